from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import icepool
import pytest

import mechtable
from mechtable.engine.copier import copy_state
from mechtable.engine.dice import Roll
from mechtable.engine.table import Table
from mechtable.games.mechastellar.forecast import forecast
from mechtable.games.mechastellar.rules.attack import make_attack
from mechtable.games.mechastellar.rules.targeting import Gunsight
from tests.games.mechastellar.arena import duel, gun, piece

BARE = {"attack": "6d10", "defense": "6d10", "damage": 100}
FACES = {
    "attacks": {1: 4, 5: 5, 10: 1},
    "defends": {1: 4, 5: 5, 10: 1},
    "Armor Saves": {5: 5, 6: 5},
    "Finisher Saves": {1: 1, 2: 9},
}
"""For each roll, one face for every kind of result, and how many faces give that result."""


def every_outcome(start, script=()):
    """The damage of the real procedure, over every way that its dice can fall."""
    state = copy_state(start)
    procedure = make_attack(Table(state), next(Gunsight(state, state.active).attacks()))
    left, value = list(script), None
    try:
        while not isinstance(request := procedure.send(value), Roll) or left:
            value = left.pop(0) if isinstance(request, Roll) else request.read(request.default)
    except StopIteration:
        return Counter({start.units["b1"].hp - state.units["b1"].hp: Fraction(1)})
    kinds = next(faces for label, faces in FACES.items() if request.label.endswith(label))
    throws, chances = Counter(), Counter()
    for faces in product(kinds, repeat=request.count):
        throws[tuple(sorted(faces))] += Fraction(prod(kinds[it] for it in faces), 10**request.count)
    for faces, chance in throws.items():
        for damage, share in every_outcome(start, (*script, faces)).items():
            chances[damage] += chance * share
    return chances


def test_the_forecast_is_the_real_procedure_over_every_roll():
    weapon = gun(dice=2, pen=6, finisher=0, damage=100)
    terrain = [piece("crater", 24, 20, 3, 3)]
    state = duel(weapon, blue={"shooting": 1}, red={"evade": "1d10"}, terrain=terrain)
    odds = forecast(state, next(Gunsight(state, state.active).attacks()))
    assert dict(odds.damage.items()) == every_outcome(state)


@pytest.mark.parametrize(
    ("dice", "flat", "pen", "finisher", "round"),
    [(6, 5, None, None, 1), (6, 5, 6, 2, 3), (12, 9, 4, None, 5)],
)
def test_odds_agree_with_icepool(dice, flat, pen, finisher, round):
    def failures(saves, needs):
        return saves @ icepool.d10.map(lambda face: int(face < needs))

    def damage(hits):
        saves = hits + (finisher or 0) + round if hits >= 10 or (hits and finisher) else 0
        failed = failures(min(saves, 10), 2) + max(0, saves - 10) + failures(min(hits, 3), pen or 0)
        return 300 * hits + 1000 * failed

    die = icepool.d10.map(lambda face: (face >= 5) + (face == 10))
    hits = min(dice, 10) @ die + max(0, dice - 10) + flat - (8 @ die + 3)
    expected = hits.map(lambda left: damage(max(0, left)))
    query = {"pen": pen, "finisher": finisher, "round": round}
    odds = mechtable.odds(
        "mechastellar", attack=f"{dice}d10+{flat}", defense="8d10+3", damage=300, **query
    )
    assert odds.outcomes == pytest.approx({it: float(expected.probability(it)) for it in expected})


def test_units_and_modifiers_give_the_same_odds_as_their_numbers():
    named = {"attacker": "prototype", "weapon": "beam-rifle", "target": "raider"}
    flags = {"rapid_fire": True, "lock_on": True, "cover": True, "advantage": True}
    bare = {"attack": "8d10+7", "defense": "8d10+4", "damage": 300, "pen": 6, "hp": 2200}
    by_name = mechtable.odds("mechastellar", **named, **flags)
    assert by_name.outcomes == mechtable.odds("mechastellar", **bare).outcomes
    assert 0 < by_name.chances["destroy"] < by_name.chances["hit"]


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ({"attack": "6d6", "defense": "8d10", "damage": 1}, "d10"),
        ({"attack": "6d10", "damage": 1}, "Give the defense"),
        ({"defense": "8d10"}, "Give the attack"),
        ({"attacker": "troper", "target": "tank"}, "did you mean 'trooper'"),
        ({"attacker": "tank", "target": "tank", "iron_wall": 4}, "3 or 6"),
        (BARE | {"bonus": "feint"}, "allows barrage or bullseye"),
        (BARE | {"bonus": "bullseye", "mode": "indirect"}, "allows barrage\\."),
        (BARE | {"guard": "retaliate"}, "allows guard or dodge"),
        (BARE | {"guard": "guard", "counter": True}, "allows none"),
        (BARE | {"melee": True, "mode": "area"}, "always direct"),
    ],
)
def test_a_bad_query_names_its_fault(query, why):
    with pytest.raises(mechtable.MechtableError, match=why):
        mechtable.odds("mechastellar", **query)
