from collections import Counter
from itertools import product

import icepool
import pytest

import mechtable
from mechtable.engine.copier import copy_state
from mechtable.games.mekatac.game import GAME
from tests.games.mekatac.arena import arena, fire, gunner, lost, mech, playing, strip

rule = pytest.mark.rule


def odds(**attack):
    return mechtable.odds("mekatac", **attack)


@rule("example.plain-odds")
def test_the_chance_to_hit():
    chances = [odds(modifier=n, damage="1d4").chances["hit"] for n in (-4, -3, 0, 2, 6)]
    assert chances == pytest.approx([0, 0.1, 0.4, 0.6, 1])


@rule("example.crit-odds")
def test_the_chance_of_a_critical():
    expected = {"1d8+1": 0, "1d10": 1 / 10, "1d12": 1 / 4, "2d6": 1 / 6, "2d6+1": 5 / 18}
    expected |= {"2d10": 16 / 25, "3d6": 5 / 8, "4d6": 65 / 72}
    found = {dice: odds(modifier=6, damage=dice).chances["critical"] for dice in expected}
    assert found == pytest.approx(expected)


@rule("example.expected-damage")
def test_a_siege_gun_averages_six():
    assert odds(weapon="siege-gun", ammo="AP").mean == pytest.approx(6)
    assert odds(attacker="bastion", weapon="siege-gun").mean == pytest.approx(6)


def test_against_icepool():
    theirs = (icepool.d10 + 2 >= 7).if_else(3 @ icepool.d6 + 1, 0)
    expected = {amount: float(theirs.probability(amount)) for amount in theirs.outcomes()}
    assert odds(modifier=2, damage="3d6+1").outcomes == pytest.approx(expected)


def test_the_preview_and_the_command_agree_with_every_roll_of_the_real_attack():
    target = mech(gap=7, hits=60, jumped=True)
    start = arena(gunner("rail-gun AP"), target, terrain=[strip("light-woods", 2, 5)], spent=0)
    dealt = Counter()
    for face, *pips in product(range(1, 11), range(1, 7), range(1, 7)):
        state = copy_state(start)
        state.active.holding_still = True
        fire(state, face, *([pips] + [7] * (sum(pips) >= 9) if face >= 4 else []))
        dealt[lost(state) - 20] += 1 / 360
    question = playing(start).question
    preview = GAME.preview(start, question, question.read("attack:0:b1"))
    assert {it.damage: it.chance for it in preview.outcomes} == pytest.approx(dealt)
    flags = {"range": 7, "cover": 1, "still": True, "target_jumped": True}
    assert odds(weapon="rail-gun", ammo="AP", **flags).outcomes == pytest.approx(dealt)


def test_the_chance_to_destroy():
    found = odds(attacker="colossus", weapon="large-missile", target="kestrel")
    assert found.chances["destroy"] == pytest.approx(0.4 * 120 / 1000)
    assert odds(attacker="lancer", weapon="kick", hits=8).chances["destroy"] == pytest.approx(0.05)


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        ({}, "Give the damage dice"),
        ({"weapon": "rail-gum"}, "did you mean 'rail-gun'"),
        ({"weapon": "kick"}, "depends on the attacker"),
        ({"attacker": "kestrel", "weapon": "siege-gun"}, "choose from Laser Cannon"),
        ({"weapon": "laser-gun", "range": 13}, "Out of range by 1 in"),
        ({"weapon": "laser-gun", "ammo": "AP"}, "takes no type"),
        ({"attacker": "kestrel", "targeter": True}, "has no targeter"),
        ({"damage": "0d10"}, "from 1 to 100 dice"),
        ({"damage": "6d7"}, "no d7"),
        ({"damage": "1000000d6"}, "from 1 to 100 dice"),
        ({"damage": "1d6", "cover": -1}, "at least 0"),
        ({"damage": "1d6", "cover": 4}, "100%"),
    ],
)
def test_an_impossible_attack_says_why(attack, reason):
    with pytest.raises(mechtable.MechtableError, match=reason):
        odds(**attack)
