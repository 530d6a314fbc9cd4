import pytest

from tests.games.mechastellar.arena import (
    GUN,
    act,
    attack,
    battle,
    begin,
    can,
    choices,
    end_turn,
    gun,
    hit,
    momentum,
    move,
    new_round,
    piece,
    refused,
    ship,
    spot,
    unit,
)

AA = gun(tags=["anti-air"])


def flagship(*weapons, red=None, **changes):
    return battle(
        [ship(24, 30, *weapons, **changes)], [red or unit(24, 20)], round=2, momentum=(10, 10)
    )


def carrying(*passengers, red=None, **changes):
    state = battle([ship(24, 30, **changes), *passengers], [red or unit(24, 10)], active=None)
    for passenger in state.army(0, "reserve"):
        passenger.where, passenger.carrier = "aboard", "a1"
    return state


@pytest.mark.rule("warship.skills", "unit.types")
@pytest.mark.parametrize(("tier", "walls"), [("basic", False), ("battle-tested", True)])
def test_a_ships_skills(tier, walls):
    state = flagship(tier=tier, commander=True, red=unit(24, 20, gun(damage=500)))
    offered = attack(state, 3, 1).offered("press")
    assert ("focus" in offered, "valor" in offered, choices(state, "zeal")) == (True, False, [])
    begin(state, "b1")
    offered = attack(state, 5, 3, using="attack:0:a1").offered("resist")
    assert ("focus" in offered, "flash-3" in offered, "iron-wall-3" in offered) == (
        True,
        False,
        walls,
    )


@pytest.mark.rule("warship.all-weapons")
def test_all_weapons_fire_lasts_the_round_for_all_but_aa():
    state = flagship(GUN, GUN, AA)
    state.current.actions = 3
    assert attack(state, press="reaction-1").first.hits == 1
    again = attack(state, using="attack:1:b1")
    assert (again.first.hits, again.offered("press"), momentum(state)[0]) == (1, [], 9)
    assert attack(state, using="attack:2:b1").first.hits == 0
    new_round(state)
    begin(state, "a1")
    assert attack(state).first.hits == 0


@pytest.mark.rule("warship.all-weapons", "warship.anti-air")
@pytest.mark.parametrize("weapon", [GUN, AA])
def test_an_elite_captain_reacts_twice(weapon):
    state = flagship(weapon, tier="skilled")
    assert attack(state, press="reaction-2", order="pay").first.hits == 2
    assert momentum(state)[0] == 8


@pytest.mark.rule("warship.anti-air", "weapon.categories")
def test_anti_air_helps_against_explosives_and_with_aa_weapons():
    state = flagship(AA, red=unit(24, 20, gun(category="explosive"), GUN))
    begin(state, "b1")
    state.current.actions = 2
    assert hit(state, 2, using="attack:0:a1", resist="reaction-1").first.defence == 1
    assert hit(state, 2, using="attack:1:a1").first.defence == 0
    begin(state, "a1")
    assert attack(state).first.hits == 1


@pytest.mark.rule("warship.orders")
@pytest.mark.parametrize(
    ("tier", "orders"), [("basic", 0), ("battle-tested", 1), ("skilled", 2), ("ace", 3)]
)
def test_orders_by_tier(tier, orders):
    state = battle([ship(24, 30, tier=tier), *(unit(x, 40) for x in (10, 20, 30))], [unit(24, 10)])
    for _ in range(orders):
        act(state, "order")
    assert not can(state, "order")
    assert sum(it.has_support_order for it in state.army(0)) == orders


@pytest.mark.rule("warship.operations-support")
def test_operations_support_waits_for_the_next_routine_cost():
    state = battle(
        [ship(4, 44, tier="battle-tested"), unit(24, 30)], [unit(24, 20)], momentum=(0, 0)
    )
    act(state, "order", order_for="a2")
    new_round(state)
    begin(state, "a2")
    assert attack(state, 3, 1, press="focus").first.hits == 6
    assert not state.units["a2"].has_support_order
    begin(state, "b1")
    assert len(attack(state, using="attack:0:a2", counter="counter:0").clashes) == 2
    begin(state, "b1")
    assert attack(state, using="attack:0:a2").offered("counter") == []


@pytest.mark.rule("warship.launch")
@pytest.mark.parametrize(("catapult", "reach"), [(0, 8), (12, 12)])
def test_launching(catapult, reach):
    def launched(distance):
        state = carrying(unit(), unit(), hangar={"capacity": 2, "catapult": catapult})
        new_round(state, launch=[{"do": "place", "to": [24 + distance, 30]}, "stay"])
        return state

    assert [it.id for it in launched(reach).ready(0)] == ["a1", "a2"]
    with refused(f"within {reach} in"):
        launched(reach + 0.1)


@pytest.mark.rule("round.start-order")
def test_launches_come_after_initiative_and_before_the_challenge():
    seen = new_round(carrying(unit(tier="ace")), challenge="a2")
    assert [it.kind for it in seen.questions] == ["initiative", "launch", "challenge"]


@pytest.mark.rule("warship.board")
def test_boarding():
    def ending(blue, red):
        state = battle([blue, ship(24, 38)], [red])
        return state, end_turn(state).offered("board")

    assert ending(unit(24, 29.9), unit(24, 20))[1] == []
    assert ending(unit(24, 30), unit(24, 27))[1] == ending(ship(24, 30), unit(24, 20))[1] == []
    state = battle([unit(24, 30), ship(24, 38)], [unit(24, 20)])
    end_turn(state, board="a2")
    begin(state, "b1")
    assert choices(state, "attack") == ["attack:0:a2"]


@pytest.mark.rule("warship.repair", "warship.repair-bays")
@pytest.mark.parametrize(("bays", "mended"), [(1, [1000, 0, 0]), (2, [1000, 400, 0])])
def test_repairs(bays, mended):
    state = carrying(
        unit(), unit(), unit(), hangar={"capacity": 3, "repair": 1000, "repair_bays": bays}
    )
    before = {"a2": 10_000, "a3": 19_600, "a4": 10_000}
    for unit_id, hp in before.items():
        state.units[unit_id].hp = hp
    new_round(state, repair=["a2", "a3"][:bays], launch=["stay"] * 3)
    assert [state.units[unit_id].hp - hp for unit_id, hp in before.items()] == mended
    new_round(state)
    assert state.units["a2"].hp == 12_000


@pytest.mark.rule("warship.abandon")
def test_passengers_save_when_their_ship_is_lost():
    state = carrying(unit(hp=1500), unit(hp=1500), hp=100)
    begin(state, "b1")
    place = {"do": "place", "to": [32, 30]}
    hit(state, 1, [4, 5, 5], [4, 4, 5], using="attack:0:a1", escape=place)
    assert [(it.id, it.hp) for it in state.ready(0)] == [("a2", 500)]
    assert (spot(state, "a2"), state.sides[1].vp) == ((32, 30), 20)


@pytest.mark.rule("warship.wreck")
def test_a_wreck_hides_smaller_units_and_cannot_be_destroyed():
    state = battle([unit(24, 34, gun(damage=500))], [ship(24, 24, hp=100, size=3), unit(24, 16)])
    hit(state, 1)
    begin(state, "a1")
    assert (choices(state, "attack"), can(state, "terrain")) == ([], False)
    state = battle([unit(24, 34, size=3)], [ship(24, 24, hp=100, size=3), unit(24, 16, size=3)])
    hit(state, 1)
    begin(state, "a1")
    assert choices(state, "attack") == ["attack:0:b2"]


@pytest.mark.rule("warship.collision")
def test_a_ship_that_hits_terrain_takes_three_saves():
    state = battle([ship(24, 30)], [unit(24, 5)], [piece("wall", 24, 27)])
    act(state, "crash")
    assert move(state, 24, 24, 10, [4, 5, 4]).damage("a1") == 2000
    ram = gun(pen=6, effect="push", damage=0)
    state = battle([unit(24, 30, ram)], [ship(24, 20)], [piece("rock", 24, 17)])
    seen = hit(state, 3, 1, [4, 5, 5])
    assert (seen.damage("b1"), momentum(state)[1]) == (1000, 5)


@pytest.mark.rule("warship.operations-support")
def test_an_order_pays_for_focus_so_that_the_pool_stretches_to_a_flash():
    state = battle(
        [unit(24, 30)], [unit(24, 20), ship(4, 4, tier="battle-tested")], momentum=(0, 3)
    )
    seen = attack(state, 10, 3, resist="focus+flash-3")
    assert (seen.first.defence, momentum(state)[1], seen.asked("order")) == (6 + 5, 0, [])
