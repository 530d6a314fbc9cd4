import pytest

from mechtable.errors import Refused
from tests.games.mechastellar.arena import (
    GUN,
    attack,
    battle,
    choices,
    duel,
    gun,
    melee,
    robot,
    unit,
)


@pytest.mark.rule("dice.success", "dice.critical", "attack.pools")
def test_fives_succeed_and_tens_count_twice():
    clash = attack(duel(), [4, 5, 9, 10, 1, 1], [4, 5, 10, 1, 1, 1]).first
    assert (clash.hits, clash.defence, clash.unblocked) == (4, 3, 1)


@pytest.mark.rule("dice.target-cap")
def test_focus_on_dice_that_already_succeed_on_three_buys_nothing():
    seen = attack(duel(success_on=3), [2, 2, 2, 2, 3, 5], 1)
    assert seen.first.hits == 2
    assert "focus" not in seen.offered("press")
    agile = {"mode": {"name": "agile", "melee_defence_on": 1}}
    state = melee(red=agile)
    state.units["b1"].transformed = True
    assert attack(state, 1, [1, 2, 2, 3, 1, 1]).first.defence == 1


@pytest.mark.rule("dice.crit-range")
@pytest.mark.parametrize(("bonus", "hits"), [(1, 8), (2, 9), (3, 10), (5, 10)])
def test_crit_range_lowers_the_threshold_no_further_than_seven(bonus, hits):
    keen = [{"moment": "attacking", "modifier": {"attack_crit": 1}}] * (bonus - 1)
    blue = {"tier": "skilled", "traits": [{"name": "Keen", "abilities": keen}]}
    assert attack(duel(blue=blue), [5, 6, 7, 8, 9, 10], 1, aim="bullseye").first.hits == hits


@pytest.mark.rule("dice.pool-cap", "example.pools")
@pytest.mark.parametrize(("dice", "rolled", "automatic"), [(5, 7, 0), (10, 10, 2)])
def test_dice_beyond_ten_become_hits(dice, rolled, automatic):
    clash = attack(duel(gun(dice=dice, rapid_fire={"range": 12, "dice": 2}))).first
    assert (clash.dice, clash.hits) == (rolled, automatic)


def test_dice_are_netted_before_the_cap_and_never_fall_below_none():
    state = duel(gun(dice=10, rapid_fire={"range": 12, "dice": -1}), blue={"sensors": 12})
    clash = attack(state).first
    assert (clash.dice, clash.hits) == (10, 0)
    assert attack(duel(gun(rapid_fire={"range": 12, "dice": -9})), 1).first.dice == 0


@pytest.mark.rule("dice.flat-bonus")
def test_a_flat_bonus_adds_successes_and_changes_no_face():
    clash = attack(duel(blue={"shooting": 5}, red={"evade": "8d10+3"}), 4, 4).first
    assert (clash.hits, clash.defence_dice, clash.defence) == (5, 8, 3)


@pytest.mark.rule("dice.reroll-once")
def test_a_rerolled_die_is_final():
    state = battle([robot(24, 30, power=2)], [unit(24, 20)])
    rerolls = [{"do": "panel", "dice": [0, 1]}, {"do": "panel", "dice": [1, 2]}]
    with pytest.raises(Refused, match="keeps its second result"):
        attack(state, 1, 1, 2, press=rerolls)


@pytest.mark.rule("dice.floor")
def test_no_total_is_negative():
    assert attack(duel(), 1, 5).first.unblocked == 0
    clash = attack(duel(gun(hits=-3), red={"evade": "6d10-4"})).first
    assert (clash.hits, clash.defence, clash.unblocked) == (0, 0, 0)


@pytest.mark.rule("example.shooting", "damage.per-hit")
def test_the_books_machine_gun():
    state = duel(gun(dice=9, damage=200), blue={"shooting": 5}, red={"evade": "8d10+3"})
    seen = attack(state, [1, 2, 2, 5, 6, 7, 7, 8, 10], [2, 2, 5, 6, 8, 8, 8, 9])
    assert (seen.first.hits, seen.first.defence) == (12, 9)
    assert state.units["b1"].hp == 20_000 - 600


@pytest.mark.rule("attack.pools")
def test_melee_is_met_by_melee_defence_and_a_spear():
    red = {"evade": "9d10+4", "melee_defence": "5d10+2", "weapons": ["spear"]}
    clash = attack(melee(blue={"melee": 6, "shooting": 1}, red=red)).first
    assert (clash.hits, clash.defence_dice, clash.defence) == (6, 5, 3)


@pytest.mark.rule("attack.declare-order")
def test_the_attacker_commits_first_and_has_no_second_word():
    seen = attack(duel(), [5, 5, 3, 3, 1, 1], [3, 3, 3, 1, 1, 1], resist="focus")
    assert [it.kind for it in seen.questions][1:3] == ["press", "resist"]
    assert len(seen.asked("press")) == 1
    assert seen.first.unblocked == 0


@pytest.mark.rule("attack.rapid-fire", "example.rapid-fire")
@pytest.mark.parametrize(
    ("weapon", "apart", "dice"),
    [
        ("beam-rifle", 17, 6),
        ("beam-rifle", 16, 7),
        ("sniper-rifle", 17, 7),
        ("sniper-rifle", 16, 4),
    ],
)
def test_rapid_fire(weapon, apart, dice):
    assert attack(duel(weapon, apart=apart)).first.dice == dice


@pytest.mark.rule("lock-on.attack", "lock-on.evade")
@pytest.mark.parametrize(("apart", "dice"), [(12, 7), (13, 6)])
def test_lock_on_adds_a_die_within_sensors(apart, dice):
    clash = attack(duel(blue={"sensors": 12}, red={"sensors": 12}, apart=apart)).first
    assert (clash.dice, clash.defence_dice) == (dice, dice)


@pytest.mark.rule("lock-on.no-melee")
def test_sensors_do_nothing_in_melee():
    clash = attack(melee(blue={"sensors": 12}, red={"sensors": 12})).first
    assert (clash.dice, clash.defence_dice) == (6, 6)


@pytest.mark.rule("lock-on.dual-sensors")
def test_dual_sensors_shoot_with_the_first_and_evade_with_the_second():
    both = {"sensors": 24, "evade_sensors": 12}
    clash = attack(duel(blue=both, red=both, apart=20)).first
    assert (clash.dice, clash.defence_dice) == (7, 6)


@pytest.mark.rule("attack.repeat-cost")
def test_the_same_weapon_on_the_same_target_takes_two_actions():
    blue = unit(24, 30, GUN, GUN, gun(uses=2), role="sniper")
    state = battle([blue], [unit(24, 20), unit(28, 20)])
    state.current.actions = 6
    for using, left in [("0:b1", 5), ("0:b1", 3), ("2:b1", 2), ("2:b1", 1)]:
        attack(state, using=f"attack:{using}")
        assert state.current.actions == left
    assert choices(state, "attack") == ["attack:0:b2", "attack:1:b1", "attack:1:b2"]
