import pytest

from tests.games.mechasquad.cockpit import Cockpit

rule = pytest.mark.rule
WHOLE = {"head": 4, "arms": 6, "legs": 6, "core": 12}
SHUT = {"lab": 0, "power-plant": 0}


def points(game):
    """Of the overload, from its line in the log."""
    sums = [each for line in game.match.log() for each in line.sums]
    return sum(each.total for each in sums if each.label == "Overload")


@rule("bonus.next-turn")
def test_a_bonus_serves_the_next_pilot_and_then_lapses():
    game = Cockpit(pilots=2).attack([2, 2, 4, 5]).turn(enemy=(3, 4))
    assert game.state.pilots[1].boxes == WHOLE
    assert game.fate(enemy=(3, 4)).kind == "part"


@rule("bonus.no-mecha")
@pytest.mark.parametrize("kind", [False, True])
def test_no_mecha_damage_leaves_the_rows_other_effects_unless_the_table_is_kind(kind):
    setup = {"bonuses": ("no-mecha",), "no_mecha_skips_row": kind}
    locked = Cockpit(**setup).fate(enemy=(1, 5))
    assert (locked.boxes, locked.state.turn.abilities_locked) == (WHOLE, not kind)
    thrown = Cockpit(**setup).turn(enemy=(1, 6))
    assert (thrown.boxes, len(thrown.state.trail)) == (WHOLE, 1 if kind else 2)


@rule("bonus.no-city")
def test_no_city_damage_draws_and_fills_nothing_but_the_mecha_is_hit():
    game = Cockpit(bonuses=("no-city",), trail=["F4"]).turn(enemy=(1, 6))
    assert (len(game.state.trail), game.state.damaged, game.boxes["core"]) == (1, {}, 10)
    assert list(game.turn().state.damaged) == ["lab"]


@rule("bonus.stun", "bonus.stun-fate")
@pytest.mark.parametrize("enemy", [(1, 3), (1, 6)])
def test_a_stunned_monster_gets_its_dice_and_does_nothing(enemy):
    game = Cockpit(mood="raged", bonuses=("stun",), trail=["F4"]).fate(enemy=enemy)
    state = game.state
    assert (tuple(state.turn.enemy.values()), state.turn.mood) == (enemy, "raged")
    assert (game.boxes, len(state.trail), state.damaged) == (WHOLE, 1, {})
    assert (game.pool(), state.turn.abilities_locked) == ((2, 2), False)


@rule("bonus.not-overload")
@pytest.mark.parametrize("bonus", ["stun", "no-mecha", "no-city"])
def test_no_bonus_stops_an_overload(bonus):
    assert Cockpit(bonuses=(bonus,)).turn(own=(6, 6)).boxes["head"] == 3
    game = Cockpit(bonuses=(bonus,), heads=False).turn(own=(6, 6))
    assert len(game.state.trail[-1]) == 4


@rule("bonus.unlock")
def test_an_unlock_gives_a_missing_ability_whose_line_then_adds_nothing():
    game = Cockpit(crossed=[3, 6], abilities=["row-1"]).attack([1, 2, 3, 4, 5, 6], own=(1, 6))
    assert game.play("claim:long-straight").options == [
        "row-2",
        "row-3",
        *(f"column-{n}" for n in "123"),
    ]
    game.play("column-1").until().attack([1, 2, 4, 6]).play("use:column-1:0:2", "claim:pair")
    assert game.state.pilot.crossed == [3, 6]
    game.fate(black=(1, "ability")).until()
    assert (game.state.pilot.crossed, game.state.pilot.abilities["column-1"]) == ([3, 6, 0], [])


@rule("overload.count")
@pytest.mark.parametrize(
    ("own", "black", "count"),
    [((6, 1), (1, "extra"), 1), ((1, 6), (6, "reroll"), 2), ((6, 6), (6, "extra"), 3)],
)
def test_each_six_kept_is_a_point(own, black, count):
    assert points(Cockpit().turn(own=own, black=black)) == count


@rule("overload.exempt")
def test_other_sixes_are_harmless():
    game = Cockpit().attack([6, 6, 6, 6], enemy=(6, 6), black=(6, "ability")).until()
    assert (points(game), game.state.heads, game.state.turn.number) == (0, True, 2)


@rule("overload.unused-black")
@pytest.mark.parametrize(
    ("kind", "face", "count"), [(False, 2, 1), (False, 6, 1), (True, 2, 0), (True, 6, 1)]
)
def test_an_unused_black_die_overloads(kind, face, count):
    game = Cockpit(damaged=SHUT, unused_black_needs_six=kind).turn(black=(face, None))
    assert points(game) == count


@rule("overload.single-row")
@pytest.mark.parametrize(
    ("own", "black", "choices", "harm"),
    [
        pytest.param((6, 1), 1, 4, {"legs": 5}, marks=rule("overload.heads-1")),
        pytest.param((6, 6), 1, 0, {"head": 3}, marks=rule("overload.heads-2")),
        pytest.param((6, 6), 6, 4, {"legs": 3}, marks=rule("overload.heads-3")),
    ],
)
def test_heads_harms_the_mecha_by_one_row_whatever_the_monsters_state(own, black, choices, harm):
    game = Cockpit(mood="raged", bonuses=("stun",)).fate(own=own, black=(black, "reroll")).until()
    game.play([1, 1, 4, 6, 2, 2][: game.dice_asked], "claim:pair")
    if choices:
        assert len(game.options) == choices
        game.play("legs")
    assert game.boxes == WHOLE | harm


@rule("overload.tails")
@pytest.mark.parametrize(("own", "black", "size"), [((6, 1), 1, 2), ((6, 6), 1, 4), ((6, 6), 6, 6)])
def test_tails_draws_a_figure_and_fills_the_outline(own, black, size):
    game = Cockpit(heads=False, bonuses=("stun",), trail=["F4"]).turn(
        own=own, black=(black, "reroll")
    )
    assert (len(game.state.trail[-1]), list(game.state.damaged), game.boxes) == (
        size,
        ["lab"],
        WHOLE,
    )


@rule("overload.flip")
def test_the_shared_coin_turns_after_each_overload_even_a_harmless_one():
    game = Cockpit(pilots=2, boxes={"head": 0})
    sides = [game.turn(own=own, enemy=(3, 4)).state.heads for own in ((6, 6), (1, 3), (6, 5))]
    assert sides == [False, False, True]


@rule("overload.can-kill")
def test_overload_can_destroy_the_last_core():
    game = Cockpit(boxes={"head": 0, "arms": 0, "legs": 0, "core": 1}).turn(own=(6, 1))
    assert game.rules()[-1] == "end.all-eliminated"
