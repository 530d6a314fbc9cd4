"""Seeded searches for trouble: random ground, and random legal Anvils in play."""

from random import Random

import pytest

from mechtable.content import ContentError
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.hexes import opposite, sides_apart
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.rules.sight import Stance, open_ways
from mechtable.games.metallurgent.rules.stats import can, capacity_of
from mechtable.games.metallurgent.rules.terrain import strides_of
from mechtable.games.metallurgent.schemas.anvils import MOUNTS
from mechtable.games.metallurgent.schemas.frame import CHASSIS_ABILITIES
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.space import Point
from tests.games.metallurgent.bench import anvil, build, duel, mission
from tests.support.scripted import match_from, state_of

SEEDS = range(6)


def rough_country(chance):
    places = [(x, y) for x in range(14) for y in range(14) if (x, y) not in ((4, 6), (10, 6))]
    tiles = GAME.library.ids("terrain")
    return {
        "ground": {it: chance.choice(tiles) for it in chance.sample(places, 45)},
        "levels": {it: chance.randint(-2, 4) for it in chance.sample(places, 45)},
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_mutual_between_equal_tops_and_never_lost_by_rising(seed):
    chance = Random(seed)
    state = duel(rules={"peer_over": False}, **rough_country(chance)).state
    for _ in range(150):
        a, b = (Stance(Point(chance.randrange(14), chance.randrange(14)), 0, 3) for _ in range(2))
        assert bool(open_ways(state, a, b)) == bool(open_ways(state, b, a))
        assert open_ways(state, a._replace(level=1), b) or not open_ways(state, a, b)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_route_is_a_chain_of_legal_steps_at_its_price(seed):
    chance = Random(seed)
    s = duel(anvil(chassis=list(CHASSIS_ABILITIES)[seed]), **rough_country(chance))
    reach, strides = s.question.about.reach, strides_of(s.state, s.a)
    for place in reach.costs:
        for facing, cost in reach.facings_at(place).items():
            at, looking = s.a.at, s.a.facing
            legs = reach.legs_to(place, facing)
            for leg in legs:
                if leg.to != at:
                    stride = next(it for it in strides[at] if it.to == leg.to)
                    assert (leg.cost, sides_apart(looking, leg.facing) <= 1) == (stride.cost, True)
                    assert can(s.a, "strafe") or stride.side in (looking, opposite(looking))
                at, looking = leg.to, leg.facing
            assert (at, looking, sum(leg.cost for leg in legs)) == (place, facing, cost)


def random_anvil(chance):
    def pick(kind):
        return chance.choice(GAME.library.ids(kind))

    kinds = {
        "core": "cores",
        "base": "bases",
        "left_arm": "arms",
        "right_arm": "arms",
        "generator": "generators",
        "electronics": "electronics",
        "fcs": "fire_controls",
    }
    design = None
    while design is None:
        design = legal(
            {"kind": "anvil", "name": "Anvil", "gear": []}
            | {slot: pick(kind) for slot, kind in kinds.items()}
        )
    for _ in range(16):
        piece = chance.choice([{"weapon": pick("weapons")}, {"equipment": pick("equipment")}])
        if piece.get("equipment") == "lca":
            piece["chipsets"] = [pick("chipsets") for _ in range(5)]
        design = (
            legal(
                design | {"gear": [*design["gear"], piece | {"mount": chance.choice(list(MOUNTS))}]}
            )
            or design
        )
    return design


def legal(design):
    try:
        build(design)
    except ContentError:
        return None
    return design


def brawl(seed):
    chance = Random(seed)
    forces = [
        [random_anvil(chance), random_anvil(chance), chance.choice(GAME.library.ids("units"))]
        for _ in range(2)
    ]
    state = muster(
        mission(*forces, size=(14, 14), **rough_country(chance)), SortieRules(round_limit=5)
    )
    match = match_from(GAME, state, seed=seed, manual_dice=False)
    while match.question:
        units = state_of(match).fielded()
        if match.question.kind == "act":
            assert len({unit.at for unit in units}) == len(units)
            assert all(0 <= unit.energy <= capacity_of(unit) for unit in units)
        for unit in units:
            assert min(unit.heat, unit.charge, unit.fuel, unit.cruise, unit.flank, unit.orders) >= 0
            assert all(wear.ap > 0 and wear.step <= 5 for wear in unit.parts)
            assert all(left >= 0 for item in unit.items for left in item.left)
        match.answer(chance.choice(match.question.options).id)
    return match


@pytest.mark.parametrize("seed", SEEDS)
def test_random_anvils_fight_to_an_end(seed):
    assert {line.rule for line in brawl(seed).log()} <= set(GAME.reference)
