import pytest

from tests.games.mechastellar.arena import (
    GUN,
    SWORD,
    attack,
    battle,
    begin,
    choices,
    duel,
    gun,
    melee,
    move,
    piece,
    unit,
)

AWAY = {"facing": 0}
HILL = piece("hill", 24, 30, 3, 3)
GUNNER = gun(support_attack=12)
GUARDIAN = gun(range=20, support_defence=12)


@pytest.mark.rule("advantage.bonus", "example.stacked-advantage")
def test_advantage_is_two_hits_however_many_its_sources():
    assert attack(duel(terrain=[HILL])).first.hits == 2
    state = duel(terrain=[HILL], red={"shield": 1, **AWAY})
    assert attack(state).first.hits == 2 + 1
    state.units["b1"].facing = 180
    begin(state, "b1")
    assert attack(state, using="attack:0:a1").first.hits == 1


def test_advantage_can_be_switched_to_crit_range():
    assert attack(duel(terrain=[HILL], advantage_is_hits=False), 9, 10).first.hits == 12


@pytest.mark.rule("blindside.trigger")
def test_a_blindside_takes_starting_the_turn_behind():
    assert attack(duel(red=AWAY)).first.hits == 2
    state = battle([unit(30, 22)], [unit(24, 20)])
    move(state, 30, 16)
    assert attack(state).first.hits == 0


@pytest.mark.rule("blindside.trigger")
def test_a_counter_never_blindsides():
    state = duel(gun(tags=["all-round"]), blue={"facing": 180}, red={"shooting": 2})
    assert attack(state, 1, 1, 1, 1, counter="counter:0").counter.hits == 0


@pytest.mark.rule("blindside.effects")
def test_a_blindside_gets_round_shields_and_support():
    shielded = {"shield": 2, "melee_shield": 1, **AWAY}
    assert (attack(duel(red=shielded)).first.hits, attack(melee(red=shielded)).first.hits) == (4, 5)
    state = battle([unit(24, 30)], [unit(24, 20, **AWAY), unit(28, 18, GUARDIAN)])
    assert attack(state).first.defence == 0


@pytest.mark.rule("blindside.once")
def test_only_the_first_attack_blindsides():
    state = duel(GUN, GUN, red=AWAY)
    state.current.actions = 2
    assert [attack(state, using=f"attack:{slot}:b1").first.hits for slot in (0, 1)] == [2, 0]


@pytest.mark.rule("advantage.high-ground")
@pytest.mark.parametrize(
    ("blue", "counts", "advantage"), [("tower", True, 2), ("tower", False, 0), ("hill", True, 0)]
)
def test_the_higher_of_two_on_high_ground(blue, counts, advantage):
    terrain = piece(blue, 24, 30, 3, 3), piece("hill", 24, 20, 3, 3)
    assert attack(duel(terrain=terrain, higher_ground_counts=counts)).first.hits == 1 + advantage


@pytest.mark.rule("advantage.exposed")
def test_a_unit_on_high_ground_is_exposed_and_has_no_cover():
    terrain = piece("hill", 24, 20, 3, 3), piece("barricade", 24, 23)
    clash = attack(duel(terrain=terrain, red={"size": 2})).first
    assert (clash.hits, clash.defence) == (3, 0)


@pytest.mark.rule("advantage.conspicuous")
def test_anyone_may_shoot_a_unit_on_high_ground():
    red = [unit(20, 24), unit(24, 12), unit(30, 14)]
    state = battle([unit(24, 30)], red, [piece("hill", 24, 12, 3, 3)])
    assert choices(state, "attack") == ["attack:0:b1", "attack:0:b2"]


@pytest.mark.rule("advantage.overwhelm")
@pytest.mark.parametrize(("friends", "foes", "hits"), [(3, 1, 2), (2, 1, 0), (3, 2, 0)])
def test_three_to_one_overwhelms(friends, foes, hits):
    blue = [unit(24, 23, SWORD), unit(21, 20), unit(27, 20)][:friends]
    assert attack(battle(blue, [unit(24, 20), unit(30, 20)][:foes])).first.hits == hits


def supported(*helpers, terrain=(), **answers):
    return attack(battle([unit(24, 30), *helpers], [unit(24, 20)], terrain), **answers)


@pytest.mark.rule("support.attack", "example.support-attack")
def test_support_attack_takes_distance_range_and_sight():
    assert supported(unit(36, 30, GUNNER, facing=180)).first.hits == 1
    assert supported(unit(36, 30, GUNNER), unit(12, 30, GUNNER)).first.hits == 2
    assert supported(unit(36.1, 30, GUNNER)).first.hits == 0
    assert supported(unit(36, 30, GUNNER | {"range": 15})).first.hits == 0
    assert supported(unit(36, 30, GUNNER), terrain=[piece("rock", 30, 25, 3, 3)]).first.hits == 0


@pytest.mark.rule("support.defence", "example.support-defence")
@pytest.mark.parametrize(("x", "y", "defence"), [(36, 20, 1), (36.1, 20, 0), (24, 9, 0)])
def test_support_defence(x, y, defence):
    assert (
        attack(battle([unit(24, 30)], [unit(24, 20), unit(x, y, GUARDIAN)])).first.defence
        == defence
    )


@pytest.mark.rule("support.limited")
@pytest.mark.parametrize(("spends", "left"), [(True, 1), (False, 2)])
def test_a_missile_pod_supports_for_two_when_its_owner_chooses(spends, left):
    assert supported(unit(30, 30, "missile-pod")).first.hits == 0
    blue = [unit(24, 30), unit(30, 30, "missile-pod")]
    state = battle(blue, [unit(24, 20)], support_spends_a_use=spends)
    assert attack(state, press="support-a2-0").first.hits == 2
    assert state.units["a2"].uses_left(0) == left


@pytest.mark.rule("support.cap")
def test_support_is_capped_at_two():
    assert supported(unit(30, 30, GUNNER, GUNNER, GUNNER)).first.hits == 2
    assert supported(unit(30, 30, GUNNER, "missile-pod"), press="support-a2-1").first.hits == 2


@pytest.mark.rule("support.melee")
def test_units_in_melee_neither_give_nor_get_support():
    giving = battle([unit(24, 30), unit(34, 30, GUNNER)], [unit(24, 20), unit(37, 30)])
    getting = battle([unit(24, 23, SWORD), unit(32, 28, GUNNER)], [unit(24, 20)])
    assert attack(giving).first.hits == attack(getting).first.hits == 0


@pytest.mark.rule("support.last-unit", "example.support-alone")
def test_the_last_unit_supports_itself():
    raven = GUNNER, "missile-pod", "point-laser"
    state = battle([unit(24, 30, *raven), unit()], [unit(24, 18)])
    assert attack(state, press="support-a1-1").first.hits == 2
    begin(state, "b1")
    assert attack(state, using="attack:0:a1").first.defence == 1
    assert attack(duel(GUNNER)).first.hits == 0
    assert attack(duel(*raven, apart=17)).offered("press") == []
    assert (
        attack(battle([unit(24, 30, *raven), unit(2, 46)], [unit(24, 18)])).offered("press") == []
    )


@pytest.mark.rule("support.last-unit")
def test_the_last_unit_is_supported_by_the_twin_of_the_weapon_that_fires():
    assert attack(duel("machine-gun", "machine-gun", apart=12)).first.hits == 1 + 1
