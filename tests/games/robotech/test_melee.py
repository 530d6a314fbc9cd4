import pytest

from mechtable.errors import Refused
from mechtable.games.robotech.events.combat import Swung
from mechtable.games.robotech.rules.command import command_phase
from mechtable.games.robotech.rules.survey import touching
from tests.games.robotech.arena import (
    At,
    arena,
    attacks,
    duel,
    fight,
    harm,
    modifiers,
    move,
    piece,
    refusal,
    rules_told,
    spot,
)
from tests.support.scripted import option_ids, run

HIT, PARRIED = [6, 1], [2, 6]
PUNCH, BLOCK, STOMP = "punch:b1", "body-block:b1", "stomp:b1"


def brawl(blue="vf-1a", red="tomahawk", **more):
    return duel(blue, red, gap=0, **more)


def between_two(**more):
    return arena(At("vf-1a", 20), [At("tomahawk", 21.5), At("tomahawk", 18.5, facing=90)], **more)


def swings(played):
    return [(it.blow, it.whom) for it in played.noted(Swung)]


@pytest.mark.parametrize(
    ("blow", "md", "surcharge", "once"),
    [
        pytest.param("punch", 2, 0, False, marks=pytest.mark.rule("attack.punch")),
        pytest.param("power-punch", 4, 1, False, marks=pytest.mark.rule("attack.power-punch")),
        pytest.param("kick", 3, 0, True, marks=pytest.mark.rule("attack.kick")),
        pytest.param("jump-kick", 5, 1, True, marks=pytest.mark.rule("attack.jump-kick")),
        pytest.param("club", 4, 0, True, marks=pytest.mark.rule("attack.club")),
        pytest.param("grab", 0, 0, False, marks=pytest.mark.rule("attack.grab")),
    ],
)
def test_each_attacks_damage_cost_and_limit(blow, md, surcharge, once):
    state, attack = brawl(), f"{blow}:b1"
    assert set(attacks(state)) - set(attacks(state, attack)) == ({attack} if once else set())
    assert (harm(state, attack, rolls=HIT), state.pools["Blue"]) == (md, 9 - surcharge)
    assert (attack in attacks(brawl(cp=(0, 0)))) == (not surcharge)


@pytest.mark.rule("melee.extra-attacks", "example.melee-cost")
def test_a_punch_a_power_punch_and_a_jump_kick():
    state = brawl()
    assert harm(state, PUNCH, "power-punch:b1", "jump-kick:b1", rolls=HIT * 3) == 11
    assert state.pools["Blue"] == 5
    assert harm(brawl(cp=(1, 0)), PUNCH, PUNCH, rolls=HIT * 2) == 4
    assert attacks(brawl(cp=(0, 0)), PUNCH) == []


@pytest.mark.rule("melee.profile-list")
def test_a_mecha_knows_only_its_own_attacks_but_always_parries():
    assert attacks(brawl("phalanx")) == [BLOCK, "kick:b1"]
    state = brawl(mode="Fighter", cp=(0, 0))
    assert attacks(state) == []
    assert not fight(state, "kick:a1", who="b1", rolls=[4, 4]).noted(Swung)[0].hit


@pytest.mark.rule("combat.either-or")
def test_a_mecha_that_wins_by_hand_does_not_then_shoot():
    state = arena(At("vf-1a", 20), [At("regult", 21.5, mdc=1), At("regult", 30, 28)])
    assert "weapon-1:b2" not in attacks(state, PUNCH)
    fight(state, PUNCH, rolls=HIT)
    assert state.waiting() == []


@pytest.mark.rule("melee.declare-first", "melee.target-order")
def test_blows_are_named_first_and_fall_target_by_target_with_the_stomp_last():
    played = fight(between_two(), "punch:b2", "kick:b1", "stomp:b2", "club:b2", rolls=HIT * 4)
    assert swings(played) == [("Punch", "b2"), ("Club", "b2"), ("Stomp", "b2"), ("Kick", "b1")]


@pytest.mark.rule("melee.target-order")
def test_blows_left_over_are_lost():
    state = brawl(red="regult")
    assert len(swings(fight(state, "jump-kick:b1", PUNCH, rolls=HIT))) == 1
    assert state.pools["Blue"] == 7


@pytest.mark.parametrize(
    ("blue", "red", "rolls", "hits"),
    [
        pytest.param("vf-1s", "glaug", [2, 2], True, marks=pytest.mark.rule("melee.strike")),
        pytest.param("vf-1a", "vf-1s", [4, 3], False, marks=pytest.mark.rule("melee.parry")),
        pytest.param("vf-1a", "vf-1a", [4, 4], False, marks=pytest.mark.rule("melee.compare")),
        pytest.param("vf-1a", "vf-1a", [4, 3], True, marks=pytest.mark.rule("melee.compare")),
        pytest.param(
            "vf-1a", "vf-1s", [6, 5], True, marks=pytest.mark.rule("melee.strike-natural-six")
        ),
        pytest.param(
            "vf-1s",
            "vf-1a",
            [1],
            False,
            marks=pytest.mark.rule("melee.strike-natural-one", "melee.both-ones"),
        ),
        pytest.param(
            "vf-1s", "vf-1a", [6, 6], False, marks=pytest.mark.rule("melee.parry-natural-six")
        ),
        pytest.param(
            "vf-1a", "vf-1s", [2, 1], True, marks=pytest.mark.rule("melee.parry-natural-one")
        ),
    ],
)
def test_strike_against_parry(blue, red, rolls, hits):
    assert harm(brawl(blue, red), PUNCH, rolls=rolls) == 2 * hits


@pytest.mark.rule("melee.strike", "melee.parry", "attack.body-block")
def test_blows_and_parries_are_a_d6_plus_piloting_and_not_gunnery():
    assert harm(brawl(red="regult"), PUNCH, rolls=[3, 3]) == 0
    played = fight(brawl(), BLOCK, rolls=[*HIT, 1])
    assert [(roll.count, roll.sides) for roll in played.rolls] == [(1, 6)] * 3


@pytest.mark.rule("melee.strike-natural-six")
def test_the_option_lets_a_high_total_parry_a_six():
    assert harm(brawl(red="vf-1s", sixes_can_be_outrolled=True), PUNCH, rolls=[6, 4]) == 0


@pytest.mark.rule("melee.no-dodge", "melee.impact")
def test_a_blow_can_be_halved_but_not_dodged_and_still_pushes():
    state = brawl(cp=(1, 1))
    played = fight(state, BLOCK, STOMP, rolls=[*HIT, *HIT, 4], impact=["roll"])
    assert option_ids(played.asked("impact")[0]) == ["roll", "take"]
    assert (state.mecha["b1"].mdc, spot(state, "b1")) == (19 - 1 - 4, (25.5, 24))


@pytest.mark.rule("house.outnumbered")
def test_outnumbering_is_counted_when_declaring():
    assert modifiers(between_two(), "kick:a1", who="b1") == {"Outnumbering": 1}
    state = arena(
        [At("vf-1a", 20), At("vf-1a", 23)],
        [At("tomahawk", 21.5), At("regult", 18.5, facing=90, mdc=1)],
    )
    played = fight(state, "punch:b2", PUNCH, rolls=HIT * 2)
    assert [len(it.parts) for it in played.noted(Swung)] == [1, 1]


@pytest.mark.rule("house.overview-only")
def test_the_overview_adds_nothing_to_a_blow():
    assert modifiers(between_two(), "kick:a1", who="b2") == {"Rear": 1, "Outnumbering": 1}
    assert modifiers(between_two(overview_only=True), "kick:a1", who="b2") == {}


@pytest.mark.rule("attack.stomp", "attack.stomp-condition")
def test_a_stomp_needs_another_hit_on_the_same_target():
    assert STOMP not in attacks(brawl())
    assert STOMP not in attacks(between_two(), "punch:b2")
    assert STOMP not in attacks(brawl(), PUNCH, STOMP)
    assert harm(brawl(), PUNCH, STOMP, rolls=PARRIED) == 0
    assert harm(brawl(), PUNCH, STOMP, rolls=HIT + PARRIED) == 2
    assert harm(brawl(), "grab:b1", STOMP, rolls=HIT * 2) == 4


@pytest.mark.rule("attack.grab", "attack.grab-duration")
def test_a_grab_holds_against_any_enemy_until_the_next_turn():
    state = arena([At("vf-1a", 20), At("vf-1a", 21.5, 25.5)], At("tomahawk", 21.5), cp=(0, 9))
    fight(state, "grab:b1", rolls=HIT)
    state.mecha["a1"].status = "destroyed"
    assert "grabbed" in refusal(state, 25, who="b1")
    assert "kick:a2" in attacks(state, who="b1")
    run(state, command_phase, rolls=[6, 1])
    move(state, 25, who="b1")
    assert spot(state, "b1") == (25, 24)


@pytest.mark.rule("attack.grab-duration")
def test_a_grabbed_mecha_can_be_pushed_and_then_moves_freely():
    state = brawl()
    fight(state, "grab:b1", BLOCK, rolls=[*HIT, *HIT, 2])
    move(state, 27, who="b1")
    assert spot(state, "b1") == (27, 24)


@pytest.mark.rule("attack.body-block", "block.disengages", "block.upright", "block.timing")
def test_a_body_block_pushes_after_the_other_blows_and_frees_both():
    state = brawl(terrain=[piece("woods", 22, 30)], cp=(1, 0))
    assert BLOCK not in attacks(state, BLOCK)
    played = fight(state, BLOCK, PUNCH, rolls=[*HIT, *HIT, 5])
    target = state.mecha["b1"]
    assert rules_told(played)[-1] == "attack.body-block"
    assert (target.mdc, spot(state, "b1"), target.facing) == (15, (26.5, 24), 270)
    assert touching(state, target) == []


@pytest.mark.rule("block.direction")
def test_the_attacker_picks_a_direction_that_leads_away():
    with pytest.raises(Refused, match="must lead away"):
        fight(brawl(), BLOCK, rolls=[*HIT, 4], push=[{"do": "push", "facing": 180}])
    state = brawl()
    played = fight(state, BLOCK, rolls=[*HIT, 4], push=[{"do": "push", "facing": 150}])
    assert (played.asked("push")[0].seat, spot(state, "b1")) == ("Blue", (23.5, 27.46))
    state = brawl()
    fight(state, BLOCK, rolls=[*HIT, 4], push=[{"do": "push", "facing": 179}])
    assert spot(state, "b1") == (21.57, 28)


@pytest.mark.rule("block.base-size", "block.disengages")
def test_a_larger_base_is_hurt_but_stays():
    state = brawl(red="glaug")
    assert harm(state, BLOCK, rolls=HIT) == 2
    assert touching(state, state.mecha["b1"])


@pytest.mark.rule("block.base-size")
@pytest.mark.parametrize(("blue", "start"), [("vf-1a", 21.5), ("glaug", 21.75)])
def test_an_equal_or_smaller_base_is_pushed(blue, start):
    state = brawl(blue)
    fight(state, BLOCK, rolls=[*HIT, 3])
    assert spot(state, "b1") == (start + 3, 24)


@pytest.mark.rule("block.stops")
def test_a_base_that_overhangs_a_hill_is_not_pushed_up_it():
    state = brawl(terrain=[piece("hill", 22, 30, 2)])
    fight(state, BLOCK, rolls=[*HIT, 3])
    assert (spot(state, "b1"), state.mecha["b1"].level) == ((21.5, 24), 0)


@pytest.mark.rule("block.stops", "block.no-bump-damage", "block.new-engagement")
def test_a_push_stops_at_a_base_and_may_start_a_new_fight():
    state = arena([At("vf-1a", 20), At("vf-1a", 25)], At("tomahawk", 21.5))
    fight(state, BLOCK, rolls=[*HIT, 6])
    assert spot(state, "b1") == (23.5, 24)
    assert [mecha.mdc for mecha in state.fighting()] == [14, 14, 17]
    assert PUNCH in attacks(state, who="a2")


@pytest.mark.rule("block.stops", "block.no-bump-damage", "house.table")
def test_a_push_stops_at_higher_ground_and_at_the_edge():
    for state, end in (
        (brawl(terrain=[piece("hill", 24, 30, 1)]), 23.25),
        (arena(At("vf-1a", 68), At("tomahawk", 69.5)), 71.25),
    ):
        assert (harm(state, BLOCK, rolls=[*HIT, 6]), spot(state, "b1")) == (2, (end, 24))


@pytest.mark.rule("block.ledge", "house.falling", "block.upright")
@pytest.mark.parametrize(
    ("height", "mode", "cp", "fall"),
    [(3, None, 0, 3), (2, None, 0, 2), (1, None, 0, 0), (3, "Guardian", 0, 0), (5, None, 2, 2)],
)
def test_a_mecha_pushed_off_a_roof_falls(height, mode, cp, fall):
    roof = [piece("building", 15, 23, height)]
    state = arena(At("vf-1a", 20), At("vf-1a", 21.5, mode=mode), roof, cp=(0, cp))
    assert harm(state, BLOCK, rolls=[*HIT, 6], impact=["take", "roll"][:cp]) == 2 + fall
    target = state.mecha["b1"]
    assert (spot(state, "b1"), target.level, target.facing) == ((23.75, 24), 0, 270)
