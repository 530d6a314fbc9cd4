import pytest

from tests.games.mechastellar.arena import (
    GUN,
    SWORD,
    attack,
    duel,
    gun,
    hit,
    melee,
    momentum,
    sword,
)


def countered(state, *rolls, **answers):
    return attack(state, *rolls or (1, 1, 1, 1), counter="counter:0", **answers)


@pytest.mark.rule("counter.basic")
def test_a_counter_costs_one_momentum_and_two_hits_even_when_unhurt():
    state = duel(red={"shooting": 5})
    state.units["b1"].activated = True
    seen = countered(state)
    assert (seen.counter.hits, seen.damage("a1"), momentum(state)) == (3, 300, (5, 4))


@pytest.mark.rule("counter.basic", "momentum.pool")
@pytest.mark.parametrize(
    "changes", [{"momentum": (5, 0)}, {"red": {"hp": 100}}, {"red": {"weapons": [gun(range=9)]}}]
)
def test_there_is_no_counter_without_momentum_life_and_range(changes):
    assert hit(duel(**changes), 1).offered("counter") == []


@pytest.mark.rule("counter.no-chain")
def test_a_counter_is_not_countered():
    assert len(countered(duel()).asked("counter")) == 1


@pytest.mark.rule("counter.no-extras")
def test_a_counter_has_no_lock_on_or_elite_bonus_but_may_focus():
    both = {"sensors": 12, "tier": "ace"}
    seen = countered(duel(blue=both, red=both), 1, 1, 3, 1, press="focus")
    assert (seen.first.dice, seen.first.defence_dice) == (8, 8)
    assert (seen.counter.dice, seen.counter.defence_dice, seen.counter.hits) == (6, 6, 4)


@pytest.mark.rule("counter.no-rapid-fire")
@pytest.mark.parametrize(("weapon", "dice"), [("beam-rifle", 6), ("sniper-rifle", 4)])
def test_rapid_fire_only_hinders_a_counter(weapon, dice):
    assert countered(duel(red={"weapons": [weapon]})).counter.dice == dice


@pytest.mark.rule("counter.weapon-bonus")
def test_a_spear_counters_better():
    assert countered(melee(red={"weapons": ["spear"], "melee": 4})).counter.hits == 3


@pytest.mark.rule("counter.arc")
def test_an_attacker_behind_is_countered_only_in_melee_or_all_round():
    red = {"facing": 0, "weapons": [GUN, gun(tags=["all-round"]), SWORD]}
    assert attack(melee(red=red)).offered("counter") == ["no", "counter:1", "counter:2"]
    assert "counter:0" in attack(melee(red=red, counter_needs_arc=False)).offered("counter")


@pytest.mark.rule("counter.pushed")
def test_a_unit_pushed_out_of_melee_cannot_counter_even_with_a_gun():
    ram = sword(pen=6, effect="push")
    assert hit(melee(ram), 1, [1]).offered("counter") == []
    assert hit(melee(ram), 1, [6]).offered("counter") == ["no", "counter:0"]


@pytest.mark.rule("example.melee-attack", "example.melee-counter")
def test_the_books_melee_clash():
    djinn = {"tier": "battle-tested", "melee": 5, "melee_defence": "6d10+4"}
    asura = {"tier": "ace", "melee": 5, "melee_defence": "6d10+5", "weapons": ["beam-saber"]}
    rolls = [5, 5, 5, 6, 7, 9, 9], [2, 2, 7, 8, 10, 10], 10, 10
    reply = [1, 1, 2, 5, 8, 10, 10], [1, 1, 2, 2, 5, 6]
    state = melee("heat-sword", blue=djinn, red=asura)
    seen = countered(state, *rolls, *reply, aim="feint", guard="dodge")
    assert (seen.first.hits, seen.first.defence, seen.damage("b1")) == (14, 11, 1500)
    assert (seen.counter.hits, seen.counter.defence) == (9, 6)
    assert [(len(it.throw.faces), it.throw.needs) for it in seen.tests("Armor Save")] == [
        (3, 5),
        (3, 7),
    ]
    assert (seen.dice_for("Finisher Save"), momentum(state)) == ([5], (5, 4))
