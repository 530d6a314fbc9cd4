import pytest

from tests.games.mechastellar.arena import (
    GUN,
    act,
    attack,
    battle,
    begin,
    choices,
    duel,
    gun,
    hit,
    kaiju,
    momentum,
    move,
    new_round,
    piece,
    robot,
    spot,
    standing,
    unit,
)


@pytest.mark.rule("points.refresh", "round.start-order")
def test_points_refill_each_round_and_do_not_pile_up():
    state = battle([unit(24, 30, boost=2), robot(20, 30)], [kaiju(24, 20, havoc=3)])
    state.units["a1"].points, state.units["b1"].points = 0, 2
    new_round(state)
    assert [it.points for it in state.units.values()] == [2, 1, 3]


@pytest.mark.rule("points.accelerate")
def test_boost_and_power_accelerate_but_havoc_does_not():
    for blue in (unit(24, 30, boost=1), robot(24, 30)):
        state = battle([blue], [unit(24, 10)])
        move(state, 24, 26, do="boost")
        assert (state.current.actions, state.units["a1"].points, spot(state, "a1")) == (
            1,
            0,
            (24, 26),
        )
    assert choices(battle([kaiju(24, 30)], [unit(24, 10)]), "boost") == []


def test_boost_can_be_switched_to_escape_an_attack():
    assert attack(duel(red={"boost": 1})).offered("sidestep") == []
    state = duel(red={"boost": 1}, apart=22, boost_in_own_turn=False)
    assert act(state, "attack:0:b1", sidestep={"do": "boost", "to": [24, 4]}).clashes == []


@pytest.mark.rule("points.boost-reroll")
def test_one_boost_rerolls_every_defence_of_the_turn():
    state = duel(GUN, GUN, red={"boost": 1})
    state.current.actions = 2
    assert hit(state, 3, 5, resist="reroll").first.defence == 6
    assert hit(state, 3, 5, using="attack:1:b1", resist="reroll").first.defence == 6
    begin(state, "a1")
    assert "reroll" not in hit(state, 3).offered("resist")


@pytest.mark.rule("points.attack-reroll")
@pytest.mark.parametrize("blue", [robot(24, 30), kaiju(24, 30)])
def test_power_and_havoc_reroll_the_chosen_dice(blue):
    state = battle([blue], [unit(24, 20)])
    seen = attack(state, [5, 1, 1, 1, 1, 1], 1, [10, 5], press={"do": "panel", "dice": [0, 3]})
    assert (seen.first.hits, state.units["a1"].points) == (3, 0)
    assert attack(duel(blue={"boost": 1})).offered("press") == []


@pytest.mark.rule("points.weapon-cost", "example.power")
def test_one_power_fires_a_weapon_and_next_round_buys_a_reroll():
    state = battle([robot(24, 30, gun(cost=1), GUN)], [unit(24, 20)])
    attack(state)
    state.current.actions = 2
    assert choices(state, "attack") == ["attack:1:b1"]
    new_round(state)
    begin(state, "a1")
    assert attack(state, 1, 1, 5, using="attack:1:b1", press="reroll").first.hits == 6


@pytest.mark.rule("points.weapon-cost")
def test_a_counter_pays_too_and_power_buys_an_upgrade():
    state = battle([robot(24, 30, "rocket-fist")], [robot(24, 20, gun(cost=1))])
    seen = hit(state, 1, aim="upgrade", counter="counter:0")
    assert seen.tests("Armor Save")[0].throw.needs == 7
    assert [it.points for it in state.units.values()] == [0, 0]
    assert attack(battle([unit(24, 30)], [robot(24, 20, gun(cost=2))])).offered("counter") == []


@pytest.mark.rule("points.havoc-cover", "example.havoc")
def test_havoc_rerolls_three_attacks_and_later_clears_cover():
    ray = gun(damage=500)
    blue = kaiju(24, 30, ray, ray, ray, havoc=3)
    state = battle([blue], [unit(24, 20)], [piece("barricade", 24, 22)], round=2)
    for slot in range(3):
        seen = attack(state, 1, 1, 5, using=f"attack:{slot}:b1", press="reroll")
        assert (seen.first.hits, seen.first.defence) == (6, 1)
        if not slot:
            act(state, "zeal:2")
    assert (state.units["a1"].points, momentum(state)[0]) == (0, 3)
    new_round(state)
    begin(state, "a1")
    seen = attack(state, [5, 5, 4, 5, 5], 1, 1, aim="t1")
    assert (standing(state), seen.first.defence, state.units["a1"].points) == ([], 0, 2)


@pytest.mark.rule("weapon.limited-use")
def test_attacks_and_counters_use_up_a_weapon_for_good():
    state = duel(red={"weapons": [gun(uses=2)]})
    attack(state, counter="counter:0")
    begin(state, "b1")
    attack(state, using="attack:0:a1")
    new_round(state)
    begin(state, "b1")
    assert choices(state, "attack") == []


@pytest.mark.rule("weapon.free-action")
def test_a_free_action_weapon_fires_once_a_turn_for_nothing():
    state = duel(gun(tags=["free-action"]), GUN)
    attack(state)
    assert (state.current.actions, choices(state, "attack")) == (1, ["attack:1:b1"])
