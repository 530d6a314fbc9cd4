import pytest

from mechtable.games.mechasquad.rules.fate import Pick
from mechtable.games.mechasquad.screen.fate_preview import preview_pick
from tests.games.mechasquad.cockpit import Cockpit


@pytest.mark.rule("fate.five-dice", "setup.dice")
def test_the_first_roll_is_five_six_sided_dice():
    game = Cockpit()
    assert (game.dice_asked, game.match.question.about.sides) == (5, 6)
    assert game.play([1, 2, 3, 4, 5]).state.turn.rolled == {
        "red": (1, 2),
        "white": (3, 4),
        "black": (5,),
    }


@pytest.mark.rule("fate.pick-colour", "fate.black-slots")
def test_a_pick_is_one_colour_not_yet_placed():
    game = Cockpit().play([1, 2, 3, 4, 5])
    blacks = ["black:ability", "black:extra", "black:reroll"]
    assert game.options == ["red:2", "red:1", "white:4", "white:3", *blacks]
    assert game.play("white:3", [6, 5, 2]).options == ["red:6", "red:5", *blacks]
    turn = game.play("black:extra").state.turn
    assert (turn.slot, turn.own["black"], list(turn.enemy)) == ("extra", 2, ["white"])


def test_the_first_pair_shows_what_the_other_could_make_of_it():
    state = Cockpit().play([1, 2, 3, 4, 5]).state
    assert {it.label: it.value for it in preview_pick(state, Pick("red", 1, 2)).stats} == {
        "Your attack": "3 to 6 dice; most if you keep a white 6",
        "Its lowest hit": "nothing, if you give it a white 2",
    }


@pytest.mark.rule("fate.split-pair")
@pytest.mark.parametrize(("kept", "given"), [(1, 2), (2, 1)])
def test_a_pair_is_split_as_the_pilot_likes(kept, given):
    turn = Cockpit().play([1, 2, 3, 4, 5], f"red:{kept}").state.turn
    assert (turn.own, turn.enemy) == ({"red": kept}, {"red": given})


@pytest.mark.rule("fate.reroll-rest", "fate.locked")
def test_the_rest_are_rolled_again_and_placed_dice_stay():
    game = Cockpit().play([1, 2, 3, 4, 5], "black:extra")
    assert game.dice_asked == 4
    assert game.play([6, 5, 1, 1], "red:5").dice_asked == 2
    turn = game.play([2, 3], "white:3").until().state.turn
    assert (turn.own, turn.enemy) == ({"black": 5, "red": 5, "white": 3}, {"red": 6, "white": 2})
    assert game.rules().count("fate.reroll-rest") == 2


@pytest.mark.rule("fate.black-needs-box")
def test_the_ability_slot_needs_an_open_box():
    assert "black:ability" in Cockpit(crossed=[3]).play([1, 2, 3, 4, 5]).options
    assert "black:ability" not in Cockpit(crossed=[3, 8]).play([1, 2, 3, 4, 5]).options


@pytest.mark.rule("fate.black-no-gain")
def test_an_upgrade_slot_takes_a_one():
    game = Cockpit().fate(black=(1, "extra"))
    assert (game.state.turn.slot, game.pool()) == ("extra", (2, 2))


@pytest.mark.rule("fate.black-must-place")
def test_the_only_slot_must_be_used():
    assert Cockpit(damaged={"power-plant": 0}).fate(black=(2, None)).state.turn.slot == "ability"


@pytest.mark.rule("fate.black-unused")
def test_a_black_die_with_no_slot_waits_and_goes_unused():
    shut = {"power-plant": 0, "lab": 0}
    assert Cockpit(damaged=shut).play([1, 2, 3, 3, 5]).options == ["red:2", "red:1", "white:3"]
    game = Cockpit(damaged=shut).fate(black=(6, None))
    assert (game.state.turn.slot, game.pool(), game.state.pilot.crossed) == ("unused", (2, 2), [])


@pytest.mark.rule("state.wounded")
def test_wounded_forces_red_then_white_then_black():
    game = Cockpit(3, mood="wounded").play([1, 2, 3, 4, 5])
    assert game.options == ["red:2", "red:1"]
    assert game.play("red:1", [5, 6, 2]).options == ["white:6", "white:5"]
    assert game.play("white:5", [3]).options == ["black:ability", "black:extra", "black:reroll"]
