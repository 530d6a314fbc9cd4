import pytest

from tests.games.mechasquad.cockpit import Cockpit, first_state

rule = pytest.mark.rule
LIFE = first_state().life


def rolled(red, white, stage=1, **setup):
    """An attack of 4 red and 3 white, with a re-roll so that the claim is always asked."""
    game = Cockpit(stage, **setup).fate(own=(6, 1), black=(2, "extra")).until("pool")
    return game.play("pool:4:3", [*red, *white])


def claimed(red, white, figure, **setup):
    game = rolled(red, white, **setup)
    life = game.state.life
    game.play(f"claim:{figure}")
    return life - game.state.life, "unlock" if game.kind == "unlock" else game.state.bonuses


def claims(game):
    return [option[6:] for option in game.options if option.startswith("claim:")]


FIGURES = [
    pytest.param(
        [2, 2, 4, 5],
        [6, 1, 1],
        "pair",
        1,
        ("minus-one",),
        marks=rule("attack.pair", "attack.bonus-column"),
    ),
    pytest.param(
        [2, 2, 2, 5], [6, 1, 1], "three-kind", 3, ("no-city",), marks=rule("attack.three-kind")
    ),
    pytest.param(
        [2, 2, 2, 2], [6, 1, 1], "four-kind", 5, ("no-mecha",), marks=rule("attack.four-kind")
    ),
    pytest.param([2, 3, 4, 5], [1, 1, 1], "straight", 5, ("stun",), marks=rule("attack.straight")),
    pytest.param(
        [2, 3, 4, 5], [6, 6, 6], "straight", 5, ("stun",), marks=rule("attack.big-figure-rewards")
    ),
    pytest.param(
        [2, 2, 2, 2], [2, 1, 1], "five-kind", 7, ("stun",), marks=rule("attack.five-kind")
    ),
    pytest.param(
        [2, 3, 4, 5], [6, 1, 1], "long-straight", 8, "unlock", marks=rule("attack.long-straight")
    ),
    pytest.param([2, 2, 2, 2], [2, 2, 2], "six-kind", 10, "unlock", marks=rule("attack.six-kind")),
    pytest.param([2, 2, 2, 5], [2, 1, 1], "four-kind", 5, (), marks=rule("attack.mixed-colours")),
    pytest.param([2, 2, 4, 5], [2, 6, 1], "three-kind", 3, (), marks=rule("attack.same-colour")),
    pytest.param([2, 2, 4, 5], [2, 6, 1], "pair", 1, ("minus-one",), marks=rule("attack.subset")),
]


@pytest.mark.parametrize(("red", "white", "figure", "damage", "reward"), FIGURES)
def test_each_figure(red, white, figure, damage, reward):
    assert claimed(red, white, figure) == (damage, reward)


@rule("attack.one-figure")
def test_a_full_house_is_a_three_or_a_pair_and_only_one_is_scored():
    game = rolled([2, 2, 2, 5], [5, 1, 1])
    assert claims(game) == ["three-kind", "pair"]
    assert game.play("claim:pair").until().state.life == LIFE - 1


@rule("attack.subset", "attack.straight")
def test_a_long_straight_holds_a_straight_but_four_in_a_row_do_not():
    assert claims(rolled([1, 2, 3, 4], [5, 6, 6])) == ["long-straight", "straight", "pair"]
    assert claims(rolled([1, 2, 3, 4], [6, 6, 1])) == ["pair"]


@rule("attack.miss")
def test_no_figure_is_a_miss_and_a_figure_must_be_claimed():
    game = Cockpit().attack([1, 2, 4, 6])
    assert (game.state.life, game.state.turn.bonuses) == (LIFE, ())
    assert "miss" not in Cockpit().attack([1, 1, 4, 6], own=(2, 4)).options


@rule("attack.life-track", "state.bands", "state.read-at-start")
def test_damage_runs_across_bands_and_the_state_changes_next_turn():
    game = rolled([2, 2, 2, 5], [6, 1, 1], life=25).play("claim:three-kind")
    assert (game.state.life, game.state.turn.mood) == (22, "normal")
    assert game.until().state.turn.mood == "raged"
    moods = [Cockpit(life=life).state.turn.mood for life in (25, 24, 13, 12)]
    assert moods == ["normal", "raged", "raged", "moribund"]


@rule("state.read-at-start")
def test_an_attack_that_reaches_execute_is_not_yet_held_back_by_it():
    assert claimed([2, 2, 2, 5], [6, 1, 1], "three-kind", stage=3, life=5)[0] == 3


@rule("state.execute")
@pytest.mark.parametrize(
    ("red", "figure", "damage"),
    [
        ([2, 2, 2, 5], "three-kind", 0),
        ([2, 2, 2, 2], "four-kind", 4),
        ([2, 3, 4, 5], "straight", 4),
    ],
)
def test_execute_needs_four_of_a_kind_or_better(red, figure, damage):
    assert claimed(red, [6, 1, 1], figure, stage=3, mood="execute")[0] == damage


@rule("state.execute-bonus")
@pytest.mark.parametrize(("strict", "bonuses"), [(False, ("minus-one",)), (True, ())])
def test_a_small_figure_in_execute(strict, bonuses):
    setup = {"stage": 3, "mood": "execute", "execute_denies_bonus": strict}
    assert claimed([2, 2, 4, 5], [6, 1, 1], "pair", **setup) == (0, bonuses)


@pytest.mark.parametrize(
    ("stage", "later"),
    [
        pytest.param(1, {"raged": 12, "moribund": 12}, marks=rule("state.stage-1")),
        pytest.param(2, {"panic": 16, "raged": 8, "moribund": 8}, marks=rule("state.stage-2")),
        pytest.param(
            3,
            {"raged": 12, "wounded": 12, "moribund": 8, "execute": 4},
            marks=rule("state.stage-3"),
        ),
    ],
)
def test_the_states_of_each_stage(stage, later):
    lives = [first_state(stage, pilots=pilots).life for pilots in (1, 2, 4)]
    assert lives[0] < lives[1] <= lives[2]
    expected = [mood for mood, boxes in later.items() for _ in range(boxes)]
    moods = [Cockpit(stage, life=life).state.turn.mood for life in range(len(expected) + 1, 0, -1)]
    assert moods == ["normal", *expected]


@rule("end.victory", "end.no-score")
def test_the_last_box_wins_for_all_before_overload_or_the_countdown():
    game = Cockpit(pilots=2, life=2, boxes={"core": 1}, damaged={"reactor": 0}, reactor_marks=2)
    game.turn(enemy=(1, 6)).attack([2, 2, 2], own=(6, 5)).play("claim:three-kind")
    assert (game.match.result.winners, game.state.life) == (["Pilot 1", "Pilot 2"], 0)
    assert (game.state.heads, game.state.reactor_marks) == (True, 3)


@rule("end.all-eliminated", "end.no-score")
def test_the_last_core_loses_at_once_and_it_is_no_draw():
    game = Cockpit(boxes={"core": 2}).fate(enemy=(1, 6))
    assert (game.match.result.winners, game.match.result.draw, game.state.trail) == ([], False, [])


def test_luck_counts_a_rerolled_attack_once():
    game = rolled([2, 2, 2, 4], [1, 6, 6]).play("reroll:4", [2])
    first, again = (luck for line in game.match.log() for luck in line.luck)
    # Three of a kind is worth 3, and four of a kind 5.
    assert (first.rolled, first.rolled + again.rolled) == (3, 5)
    assert again.expected == pytest.approx(2 / 6)
