import pytest

from tests.games.mechasquad.cockpit import Cockpit

rule = pytest.mark.rule
ANY = [{"head": 1}, {"arms": 1}, {"legs": 1}, {"core": 1}]
ROWS = [
    pytest.param(1, 0, [{}], marks=rule("stage1.result-0")),
    pytest.param(1, 1, [{"core": 1}, {"arms": 1}], marks=rule("stage1.result-1")),
    pytest.param(1, 2, [{"head": 2}, {"arms": 2}], marks=rule("stage1.result-2")),
    pytest.param(1, 3, [{"legs": 2}, {"core": 2}], marks=rule("stage1.result-3")),
    pytest.param(1, 4, [{"core": 2}], marks=rule("stage1.result-4")),
    pytest.param(1, 5, [{"core": 2}], marks=rule("stage1.result-5")),
    pytest.param(2, 0, ANY, marks=rule("stage2.result-0")),
    pytest.param(2, 1, [{"legs": 2}, {"core": 2}], marks=rule("stage2.result-1")),
    pytest.param(2, 2, [{"core": 3}, {"arms": 3}], marks=rule("stage2.result-2")),
    pytest.param(2, 3, [{"head": 2}, {"arms": 3}], marks=rule("stage2.result-3")),
    pytest.param(2, 4, [{"core": 2, "head": 1}], marks=rule("stage2.result-4")),
    pytest.param(2, 5, [{"core": 4}], marks=rule("stage2.result-5")),
    pytest.param(3, 0, ANY, marks=rule("stage3.result-0")),
    pytest.param(3, 1, [{"core": 2}, {"arms": 2}], marks=rule("stage3.result-1")),
    pytest.param(3, 2, [{"head": 2}, {"arms": 2}], marks=rule("stage3.result-2")),
    pytest.param(3, 3, [{"legs": 3}, {"core": 3}], marks=rule("stage3.result-3")),
    pytest.param(3, 4, [{"core": 3, "head": 1}], marks=rule("stage3.result-4")),
    pytest.param(3, 5, [{"core": 5}], marks=rule("stage3.result-5")),
]


def row_of(game):
    [hit] = [slug for slug in game.rules() if ".result-" in slug]
    return int(hit[-1])


@pytest.mark.parametrize(("stage", "row", "choices"), ROWS)
def test_each_row_of_each_table(stage, row, choices):
    whole, taken = dict(Cockpit(stage).boxes), []
    for choice in range(len(choices)):
        game = Cockpit(stage).fate(enemy=(1, 1 + row))
        if choices[1:]:
            assert len(game.options) == len(choices)
            game.play(game.options[choice])
        taken.append({p: whole[p] - left for p, left in game.boxes.items() if left < whole[p]})
    assert taken == choices
    assert game.state.turn.abilities_locked == (row == 4)
    assert ("extra city figure" in game.match.question.prompt) == (row == 5)


@rule("hit.difference", "state.normal")
@pytest.mark.parametrize("enemy", [(2, 5), (5, 2)])
def test_the_row_is_the_gap_whichever_die_is_higher(enemy):
    assert row_of(Cockpit().fate(enemy=enemy)) == 3


@rule("hit.modifiers", "state.raged", "example.hit-modifier")
def test_a_modifier_moves_the_row_and_not_the_figure():
    game = Cockpit(mood="raged").fate(enemy=(4, 5))
    assert game.options == ["legs", "core"]
    assert game.play("legs").boxes["legs"] == 4
    assert game.state.turn.drawing == game.state.stage.trampling.figures[9]


@rule("state.moribund")
def test_moribund_is_a_row_milder():
    assert row_of(Cockpit(mood="moribund").fate(enemy=(2, 5))) == 2


@rule("hit.stacking", "bonus.minus-one")
@pytest.mark.parametrize(("mood", "row"), [("normal", 2), ("raged", 4), ("moribund", 1)])
def test_the_state_and_the_bonus_add(mood, row):
    assert row_of(Cockpit(mood=mood, bonuses=("minus-one",)).fate(enemy=(2, 5))) == row


@rule("hit.clamp")
@pytest.mark.parametrize(
    ("mood", "bonuses", "enemy", "row"),
    [("raged", (), (1, 6), 5), ("moribund", (), (3, 3), 0), ("raged", ("minus-one",), (1, 5), 5)],
)
def test_the_row_is_kept_on_the_table_after_all_modifiers(mood, bonuses, enemy, row):
    assert row_of(Cockpit(mood=mood, bonuses=bonuses).fate(enemy=enemy)) == row


@rule("hit.ability-lock")
def test_row_four_bars_spending_but_not_gaining_or_the_reroll():
    game = Cockpit(crossed=[0, 1])
    game.attack([1, 2, 4, 5], own=(2, 4), enemy=(1, 5), black=(6, "ability"))
    assert list(game.state.pilot.abilities) == ["row-1"]
    assert {option.split(":")[0] for option in game.options} == {"miss", "reroll"}
    assert "No set or run of five" in [option.label for option in game.match.question.options]
    assert "use:row-1:0:2" in game.play("miss").attack([1, 2, 4, 5]).options


@rule("hit.extra-figure", "hit.extra-dice-inert", "ability.attack-dice-only")
def test_row_five_draws_an_extra_figure_first_and_its_dice_do_nothing_else():
    game = Cockpit(abilities=["column-1"]).fate(enemy=(1, 6))
    assert game.dice_asked == 2
    assert game.play([6, 6]).kind == "trail"
    assert game.pool() == (2, 2)
    assert [len(figure) for figure in game.state.trail] == [5, 2]
    assert "overload.flip" not in game.play([1, 2, 4, 5], "miss").rules()
