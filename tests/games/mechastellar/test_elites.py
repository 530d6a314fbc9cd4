import pytest

from tests.games.mechastellar.arena import (
    SWORD,
    attack,
    battle,
    begin,
    can,
    choices,
    duel,
    hit,
    melee,
    momentum,
    move,
    new_round,
    piece,
    refused,
    ship,
    spot,
    sword,
    unit,
)
from tests.support.scripted import option_ids

ELITE = {"tier": "battle-tested"}
ARMED = {"weapons": [SWORD]}


@pytest.mark.rule("elite.choice", "unit.tiers")
@pytest.mark.parametrize("tier", ["battle-tested", "skilled", "ace"])
def test_every_elite_picks_a_bonus_the_attacker_first(tier):
    seen = attack(duel(blue={"tier": tier}, red={"tier": tier}))
    assert [(it.kind, it.seat) for it in seen.questions[1:3]] == [("aim", "Blue"), ("guard", "Red")]


@pytest.mark.rule("elite.choice")
def test_basic_crews_and_captains_have_no_bonus():
    clash = attack(battle([ship(24, 30, tier="ace")], [unit(24, 20)])).first
    assert (clash.dice, clash.defence_dice) == (6, 6)


@pytest.mark.rule("elite.shooting")
@pytest.mark.parametrize(("bonus", "hits"), [("barrage", 7), ("bullseye", 12)])
def test_shooting_bonuses(bonus, hits):
    assert attack(duel(blue=ELITE), 9, 10, aim=bonus).first.hits == hits


@pytest.mark.rule("elite.defence")
@pytest.mark.parametrize("fight", [duel, melee])
@pytest.mark.parametrize(("bonus", "defence"), [("guard", 7), ("dodge", 12)])
def test_defence_bonuses(fight, bonus, defence):
    assert attack(fight(red=ELITE), 1, 9, guard=bonus).first.defence == defence


@pytest.mark.rule("elite.swift-strike")
def test_swift_strike():
    state = melee(blue=ELITE, red=ARMED)
    seen = attack(state, aim="swift-strike", counter="counter:0")
    assert (seen.first.dice, momentum(state)) == (7, (5, 3))


@pytest.mark.rule("elite.feint")
def test_feint_disengages_for_free_after_the_counter():
    state = melee(blue=ELITE, red=ARMED)
    away = {"do": "feint", "to": [24, 34]}
    seen = attack(state, 9, 10, aim="feint", counter="counter:0", feint=away)
    assert (seen.first.hits, seen.questions[-1].kind) == (12, "feint")
    assert (spot(state, "a1"), state.current.moves, momentum(state)[0]) == ((24, 34), 2, 5)


@pytest.mark.rule("elite.critical-strike")
def test_critical_strike_adds_two_hits():
    clash = attack(melee(blue=ELITE, red=ELITE), aim="critical-strike").first
    assert (clash.hits, clash.defence_dice) == (2, 7)


@pytest.mark.rule("elite.early-counter")
def test_an_early_counter_forfeits_the_guard_and_the_later_counter():
    state = melee(blue=ELITE, red=ELITE | ARMED)
    seen = attack(state, 1, 1, 1, 1, aim="critical-strike", early_counter="counter:0")
    assert [roll.seat for roll in seen.rolls] == ["Red", "Blue", "Blue", "Red"]
    assert (seen.offered("guard"), seen.offered("counter")) == ([], [])


@pytest.mark.rule("elite.early-counter")
def test_an_attacker_destroyed_by_an_early_counter_never_rolls():
    state = melee(blue=ELITE | {"hp": 100}, red=ARMED)
    assert len(attack(state, 5, 1, aim="critical-strike", early_counter="counter:0").clashes) == 1
    assert state.phase == "end-turn"


@pytest.mark.rule("elite.early-counter", "target.range")
@pytest.mark.parametrize(("save", "clashes"), [(10, 2), (1, 1)])
def test_an_attacker_pushed_away_by_an_early_counter_cannot_reach(save, clashes):
    state = melee(blue=ELITE, red={"weapons": [sword(pen=5, effect="push")]})
    answers = {"aim": "critical-strike", "early_counter": "counter:0"}
    seen = attack(state, [5, 5, 5, 1, 1, 1], 1, save, **answers)
    assert (len(seen.clashes), state.current.actions) == (clashes, 0)


def test_critical_strike_can_be_switched_to_always_strip_the_guard():
    state = melee(blue=ELITE, red=ELITE, critical_strike_keeps_guard=False)
    assert attack(state, aim="critical-strike").first.defence_dice == 6


@pytest.mark.rule("elite.tear-through")
def test_tear_through_the_ranks_earns_one_action_a_turn():
    state = battle([unit(24, 30, SWORD, **ELITE)], [unit(x, 27, hp=100) for x in (22, 24, 26)])
    hit(state, 1, aim="tear-through")
    assert (state.current.actions, state.current.used_skill) == (1, [])
    assert "tear-through" not in attack(state, using="attack:0:b2").offered("aim")
    spared = melee(blue=ELITE)
    hit(spared, 1, aim="tear-through")
    assert spared.current.actions == 0


@pytest.mark.rule("elite.retaliate")
def test_retaliate_moves_two_dice_to_a_free_counter():
    state = melee(blue=ELITE, red=ELITE | ARMED, momentum=(5, 0))
    seen = attack(state, 1, 1, 5, 1, aim="swift-strike", guard="retaliate", counter="counter:0")
    assert (seen.first.defence_dice, seen.counter.dice, seen.counter.hits) == (4, 8, 6)
    state = melee(red=ELITE | ARMED)
    state.units["b1"].stun = 2
    attack(state, guard="retaliate", counter="counter:0")
    assert momentum(state)[1] == 5 - 2


@pytest.mark.rule("unit.pilot-traits")
def test_traits_add_to_rolls():
    ace = {"tier": "ace", "traits": ["deadeye", "brawler"]}
    assert attack(duel(blue=ace)).first.hits == attack(melee(blue=ace)).first.hits == 1
    killer = {"tier": "ace", "traits": ["killer-instinct"]}
    assert hit(duel(blue=killer), 1, dice=7).dice_for("Finisher Save") == [3]


@pytest.mark.rule("unit.pilot-traits")
@pytest.mark.parametrize(
    ("tier", "traits"),
    [
        ("battle-tested", ["deadeye"]),
        ("skilled", ["sixth-sense"]),
        ("ace", ["sixth-sense", "deadeye"]),
    ],
)
def test_a_crew_cannot_exceed_its_traits(tier, traits):
    with pytest.raises(ValueError, match="levels of traits"):
        duel(blue={"tier": tier, "traits": traits})


def challenged(blue, red, terrain=(), **options):
    state = battle(blue, red, terrain, active=None, **options)
    new_round(state, challenge="a1", rival=[f"b{len(red)}"] if len(red) > 1 else [])
    begin(state, "a1")
    return state


@pytest.mark.rule("challenge.issue")
def test_the_second_player_challenges_only_if_the_first_declines():
    def asked(*answers):
        state = battle([unit(24, 30, **ELITE), unit(20, 30)], [unit(24, 20, **ELITE)], active=None)
        seen = new_round(state, challenge=list(answers))
        return state, [option_ids(question) for question in seen.asked("challenge")]

    assert asked("no", "b1")[1] == [["no", "a1"], ["no", "b1"]]
    state, questions = asked("a1")
    assert (len(questions), state.challenges[0].units) == (1, ("a1", "b1"))
    new_round(state)
    assert state.challenges == []


@pytest.mark.rule("challenge.attacks")
def test_challengers_attack_only_each_other_until_one_falls():
    state = challenged([unit(24, 30, **ELITE), unit(24, 26)], [unit(20, 20), unit(24, 12, hp=100)])
    assert choices(state, "attack") == ["attack:0:b2"]
    begin(state, "b2")
    assert choices(state, "attack") == ["attack:0:a1"]
    begin(state, "a1")
    attack(state, 5, 1, using="attack:0:b2")
    state.current.actions = 1
    assert choices(state, "attack") == ["attack:0:b1"]


@pytest.mark.rule("challenge.approach")
def test_a_challenger_must_close():
    state = challenged([unit(24, 30, **ELITE)], [unit(24, 10)])
    assert not can(state, "end")
    with refused("no closer to .* must end closer"):
        move(state, 24, 32)
    move(state, 24, 29)
    assert can(state, "end")


@pytest.mark.rule("challenge.approach")
def test_a_challenger_must_end_in_sight_if_it_can_and_is_excused_in_melee():
    state = challenged([unit(24, 30, **ELITE)], [unit(24, 10)], [piece("rock", 24, 25)])
    move(state, 24, 29)
    assert not can(state, "end")
    with refused("out of sight from there.* Any suggested move"):
        move(state, 24, 28)
    assert can(challenged([unit(24, 30, **ELITE)], [unit(24, 27)]), "end")


@pytest.mark.rule("challenge.revenge")
def test_revenge_is_sworn_once_and_lasts():
    reds = [unit(24, 20, hp=100, **ELITE), unit(36, 14, hp=100, **ELITE), unit(30, 10)]
    state = battle([unit(24, 30), unit(30, 20)], reds)
    hit(state, 1, revenge="b3")
    new_round(state)
    begin(state, "b3")
    assert choices(state, "attack") == ["attack:0:a1"]
    begin(state, "a2")
    assert hit(state, 1, using="attack:0:b2").offered("revenge") == []
