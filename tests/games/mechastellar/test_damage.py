import pytest

from mechtable.games.mechastellar.game import GAME
from tests.games.mechastellar.arena import (
    GUN,
    SWORD,
    attack,
    begin,
    can,
    duel,
    gun,
    hit,
    melee,
    new_round,
    sword,
)
from tests.support.scripted import option_ids


@pytest.mark.rule("armor.saves", "armor.result", "example.armor-saves")
def test_the_books_armor_saves():
    assert hit(duel(gun(pen=5)), 2, [3, 5]).damage("b1") == 200 + 1000
    assert hit(duel(gun(pen=4)), 4, [4, 5, 9]).damage("b1") == 400
    assert hit(duel(), 4).tests("Armor Save") == []


@pytest.mark.rule("armor.result")
def test_armor_adds_to_the_save_and_no_face_is_automatic():
    assert hit(duel(gun(pen=3), red={"armor": 2}), 1, [1]).damage("b1") == 100
    assert hit(duel(gun(pen=11)), 1, [10]).damage("b1") == 1100


@pytest.mark.rule("damage.simultaneous", "unit.destroyed")
def test_saves_are_rolled_even_when_the_hits_alone_destroy():
    state = duel(gun(pen=5, finisher=0), red={"hp": 200})
    assert hit(state, 2, [1, 1], [1, 2, 2]).damage("b1") == 3200
    assert state.army(1) == []


def test_a_unit_with_one_point_left_fights_on():
    state = duel(red={"hp": 201})
    hit(state, 2)
    assert state.units["b1"].on_table


@pytest.mark.rule("finisher.trigger")
@pytest.mark.parametrize(
    ("weapon", "saves"),
    [
        (gun(hits=9), []),
        (gun(hits=10), [10]),
        (gun(finisher=1), []),
        (gun(hits=1, finisher=1), [3]),
    ],
)
def test_what_causes_finisher_saves(weapon, saves):
    assert attack(duel(weapon)).dice_for("Finisher Save") == saves


@pytest.mark.rule("finisher.pool", "example.finisher-pool")
@pytest.mark.parametrize(("hits", "saves", "damage"), [(2, 7, 200), (7, 10, 700 + 2000)])
def test_the_finisher_pool_in_round_three(hits, saves, damage):
    seen = attack(duel(gun(hits=hits, finisher=2), round=3))
    assert (seen.dice_for("Finisher Save"), seen.damage("b1")) == ([saves], damage)


@pytest.mark.rule("finisher.pool")
@pytest.mark.parametrize(
    ("hits", "told"),
    [
        (5, "passes 10 Finisher Saves."),
        (7, "fails 2 of 12 Finisher Saves: only 10 are rolled, and the rest fail."),
    ],
)
def test_the_log_accounts_for_saves_that_fail_without_a_die(hits, told):
    state = duel(gun(hits=hits, finisher=2), round=3)
    (saves,) = attack(state).tests("Finisher Save")
    assert saves.tell(GAME.names(state)).text.endswith(told)


@pytest.mark.rule("finisher.result")
def test_a_finisher_save_fails_on_a_one_whatever_the_armor():
    assert hit(duel(gun(finisher=1), red={"armor": 3}), 1, [1, 2, 1]).damage("b1") == 2100


def elite_target(*weapons, **changes):
    red = {"tier": "battle-tested", "weapons": [*weapons] or [GUN]} | changes
    return duel(gun(pen=6), SWORD, red=red)


@pytest.mark.rule("battle-damage.choice")
def test_only_an_elite_trades_saves_and_never_hits():
    state = elite_target(shooting=2)
    assert hit(state, 2, [1, 1], battle_damage=["head", "hp"]).damage("b1") == 200 + 1000
    assert hit(duel(gun(pen=6), red={"shooting": 2}), 2, [1, 1]).offered("battle-damage") == []


@pytest.mark.rule("battle-damage.choice")
def test_an_automatic_failure_can_be_traded_and_counts_before_the_counter():
    state = duel(gun(hits=10), red={"tier": "battle-tested", "shooting": 4})
    seen = attack(state, 1, 1, 10, 1, 1, battle_damage="head", counter="counter:0")
    assert (seen.damage("b1"), seen.counter.hits) == (1000, 4 - 1 - 2)


@pytest.mark.rule("battle-damage.repeat")
@pytest.mark.parametrize(
    ("repeats", "offers"), [(True, [True, True, False]), (False, [True, False])]
)
def test_a_result_repeats_while_there_is_something_to_lose(repeats, offers):
    red = {"tier": "battle-tested", "shooting": 2}
    state = duel(gun(pen=6), red=red, battle_damage_repeats=repeats)
    seen = hit(state, 3, 1, battle_damage=["head"] * (len(offers) - 1))
    assert ["head" in option_ids(it) for it in seen.asked("battle-damage")] == offers
    new_round(state)
    assert state.units["b1"].lost.count("head") == len(offers) - 1


@pytest.mark.rule("battle-damage.weapon")
def test_which_weapons_can_be_given_up():
    state = elite_target(GUN, SWORD, "head-guns", gun(uses=1))
    state.units["b1"].fired[3] = 1
    assert hit(state, 1, 1, battle_damage="weapon-0").offered("battle-damage") == ["hp", "weapon-0"]
    begin(state, "b1")
    assert not can(state, "attack:0:a1")


@pytest.mark.rule("battle-damage.explosive", "example.explosive-loss", "weapon.categories")
def test_a_missile_pod_given_up_explodes():
    assert hit(elite_target("missile-pod"), 1, 1, battle_damage="weapon-0").damage("b1") == 1900
    inert = elite_target(gun(uses=2, damage=300))
    assert hit(inert, 1, 1, battle_damage="weapon-0").damage("b1") == 100


@pytest.mark.rule("battle-damage.shield", "example.battle-damage")
def test_losing_a_rifle_and_a_shield():
    state = melee(sword(pen=6), GUN, red={"like": "prototype", "tier": "ace"})
    state.current.actions = 4
    first = attack(state, [10] * 3 + [5, 1, 1], 1, 1, battle_damage=["weapon-0", "shield"])
    assert first.damage("b1") == 200
    for using in ("attack:0:b1", "attack:1:b1"):
        clash = attack(state, using=using, guard="dodge").first
        lock_on = using == "attack:1:b1"
        assert (clash.defence_dice, clash.defence) == (8 + lock_on, 3)


@pytest.mark.rule("battle-damage.shield")
def test_a_melee_shield_lost_lowers_only_melee_defence():
    red = {"tier": "ace", "melee_shield": 2, "melee_defence": "6d10+3", "evade": "6d10+3"}
    for state, defence in ((melee(red=red), 1), (duel(red=red), 3)):
        state.units["b1"].lost.append("melee-shield")
        clash = attack(state, guard="dodge").first
        assert (clash.defence_dice, clash.defence) == (6, defence)


@pytest.mark.rule("battle-damage.systems")
def test_head_legs_and_core():
    state = elite_target(shooting=3, evade="6d10+1", boost=2)
    hit(state, 4, 1, battle_damage=["head", "legs", "core"])
    new_round(state)
    assert state.units["b1"].points == 1
    begin(state, "a1")
    assert attack(state).first.defence == 0
    begin(state, "b1")
    assert attack(state, using="attack:0:a1").first.hits == 2


@pytest.mark.rule("battle-damage.trait")
def test_a_trait_can_be_lost_only_by_agreement():
    red = {"tier": "skilled", "traits": ["slippery"]}
    assert "trait-0" not in hit(duel(gun(pen=6), red=red), 2, 1).offered("battle-damage")
    state = duel(gun(pen=6), red=red, trait_damage=True)
    assert hit(state, 2, 1, battle_damage="trait-0").first.defence == 1
    begin(state, "a1")
    assert attack(state).first.defence == 0


@pytest.mark.rule("battle-damage.trait")
@pytest.mark.parametrize(("answer", "can_lose"), [("no", True), ("use", False)])
def test_a_limited_trait_cannot_be_lost_once_used(answer, can_lose):
    ability = {"moment": "defending", "modifier": {"defence": 1}, "uses": 1}
    red = {"tier": "skilled", "traits": [{"name": "Lucky", "abilities": [ability]}]}
    state = duel(gun(pen=6), red=red, trait_damage=True)
    seen = hit(state, 2, 1, defensive_ability=answer)
    assert ("trait-0" in seen.offered("battle-damage")) == can_lose


@pytest.mark.rule("battle-damage.called-shots")
def test_an_elite_calls_its_shot_on_a_basic_target():
    blue = {"tier": "battle-tested"}
    assert hit(duel(gun(pen=6), blue=blue), 1, 1, dice=7).offered("called-shot") == []
    state = duel(gun(pen=6), blue=blue, called_shots=True)
    seen = hit(state, 1, 1, dice=7, called_shot="weapon-0")
    assert seen.asked("called-shot")[0].seat == "Blue"
    assert (seen.damage("b1"), state.units["b1"].working_weapons()) == (100, [])
