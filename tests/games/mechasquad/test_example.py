"""The turn that the book works through."""

import pytest

from tests.games.mechasquad.cockpit import Cockpit, squares

rule = pytest.mark.rule


def after_fate():
    game = Cockpit(crossed=[2, 5, 6, 7], trail=["B1 C1"])
    return game.play([6, 4, 1, 3, 2], "red:6", [1, 1, 5], "black:ability", [2, 5], "white:2")


def at_the_attack():
    return after_fate().play("arms", "D1-E1-F1-F2", "box:8")


def with_final_dice():
    game = at_the_attack().play([1, 3, 5, 3, 6], "reroll:4", [2])
    return game.play("use:column-3:4:3", "use:row-3:0:roll", [5])


@rule("example.fate-red", "example.fate-black", "example.fate-white")
def test_the_fate_roll():
    game = Cockpit().play([6, 4, 1, 3, 2], "red:6")
    assert game.dice_asked == 3
    assert game.play([1, 1, 5], "black:ability").dice_asked == 2
    assert game.play([2, 5]).options == ["white:5", "white:2"]
    turn = game.play("white:2").state.turn
    assert (turn.own, turn.enemy) == ({"red": 6, "white": 2, "black": 5}, {"red": 4, "white": 5})


@rule("example.hit", "example.city")
def test_the_monsters_attack():
    game = after_fate()
    assert game.options == ["core", "arms"]
    assert game.play("arms").boxes["arms"] == 5
    assert game.play("D1-E1-F1-F2").state.trail[-1] == squares("D1 E1 F1 F2")
    assert game.match.log()[-1].text.endswith("fills B1 C1.")


@rule("example.pool", "example.attack-roll", "example.nudge", "example.ability-reroll")
def test_the_attack_roll():
    game = at_the_attack()
    assert (game.pool(), game.state.turn.reroll) == ((3, 2), "white")
    assert game.play([1, 3, 5, 3, 6], "reroll:4", [2]).faces == [1, 3, 5, 3, 2]
    assert not [option for option in game.options if option.startswith("reroll")]
    assert game.play("use:column-3:4:3").faces == [1, 3, 5, 3, 3]
    assert "use:row-3:4:roll" not in game.options
    assert game.play("use:row-3:0:roll", [5]).faces == [5, 3, 5, 3, 3]
    assert game.state.pilot.abilities == {"row-3": ["any"], "column-3": []}


@rule("example.figure-choice")
def test_the_choice_of_figures():
    claims = [o.value for o in with_final_dice().match.question.options if "claim" in o.id]
    assert [(claim.damage, claim.bonuses) for claim in claims] == [(3, ()), (1, ("minus-one",))]


@rule("example.score", "example.overload")
def test_the_score_and_the_overload():
    game = with_final_dice()
    life = game.state.life
    assert game.play("claim:pair").state.life == life - 1
    assert (game.play("legs").boxes["legs"], game.state.heads) == (5, False)
    assert "stage1.result-1" in game.fate(enemy=(1, 3)).rules()[-2:]
