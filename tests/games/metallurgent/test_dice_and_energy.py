import pytest

from mechtable.content import ContentError
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.initiative import begin_round
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    MISS,
    WEST,
    anvil,
    duel,
    gun,
    kit,
    legs,
    mission,
    muster_bench,
    spot_of,
    started,
)


@pytest.mark.rule(
    "golden.meet-or-beat", "example.meet-or-beat", "dice.success", "attack.roll", "dv.units"
)
def test_four_successes_hit_a_target_number_of_four():
    assert duel().harm(FIRE, [4, 4, 5, 5, 3, 1], 1) == 6
    assert duel().harm(FIRE, [4, 5, 5, 3, 3, 1]) == 0


@pytest.mark.rule("dice.six-doubles", "example.brick-wall", "dv.hexes", "structure.as-cover")
def test_one_six_hits_a_wall():
    s = duel(ground={8: "wall"}).shell(8, [1, 2, 3, 3, 6, 1])
    assert (s.played.noted(Fired)[0].hits, s.density(8)) == (1, 2)


@pytest.mark.rule("dice.criterion", "example.criteria")
@pytest.mark.parametrize(("shift", "successes"), [(1, 3), (-1, 5), (2, 2), (5, 2), (-5, 6)])
def test_the_criterion_shifts_between_two_and_six(shift, successes):
    s = duel()
    s.give(s.a, "criterion", amount=shift).fire([1, 2, 3, 4, 5, 6])
    assert s.played.noted(Fired)[0].throws[0].successes == successes


@pytest.mark.rule("dice.pool", "gear.weapon-fields")
def test_the_pool_is_mettle_plus_accuracy():
    assert duel(anvil(gun(accuracy=2))).pool() == (8, 4, 4)
    assert duel(anvil(gun(accuracy=-7))).fire().played.rolls == []


@pytest.mark.rule("golden.open-numbers", "attack.declaration")
def test_the_target_number_is_shown_before_committing():
    s = duel(climate={"time": "night"})
    question = s.question
    shown = GAME.preview(s.state, question, question.read(FIRE))
    assert {it.label: it.total for it in shown.sums}["Target Number"] == 6
    s = duel()
    s.set(s.b, facing=EAST, energy=9).fire(MISS)
    assert [it.kind for it in s.played.questions][:2] == ["act", "face"]


@pytest.mark.rule("energy.start-full", "fuel.charge-up")
def test_a_sortie_starts_full_and_cold():
    s = started([anvil()], ["tank"])
    assert (s.a.energy, s.a.heat, s.a.charge, s.a.fuel) == (18, 0, 10, 3)
    s = muster_bench([anvil()], ["tank"]).step(charge="no")
    assert (s.a.charge, s.a.fuel) == (0, 4)
    assert s.turn().a.charge == 0


@pytest.mark.rule(
    "energy.cost",
    "weapon.activation-cost",
    "attack.activation",
    "gear.weapon-costs",
    "gear.magazine",
)
def test_a_shot_is_paid_for_hit_or_miss():
    s = duel()
    s.set(s.a, energy=3, heat=14).fire(MISS)
    assert (s.a.energy, s.a.heat, s.a.items[0].left) == (0, 16, (9,))
    assert FIRE not in s.set(s.a, energy=2).options


@pytest.mark.rule("energy.cap", "assembly.net-output", "upkeep.order", "assembly.generator-fields")
def test_upkeep_gives_output_up_to_capacity():
    s = duel()
    assert s.set(s.a, energy=1).turn().a.energy == 11
    assert s.turn().a.energy == 18


@pytest.mark.rule("upkeep.order", "gear.equipment-heat", "lca.fields")
def test_gear_heat_comes_after_cooling():
    s = duel(anvil(kit("lca")))
    assert s.set(s.a, heat=3).turn().a.heat == 2


@pytest.mark.rule(
    "upkeep.switching", "gear.toggle", "gear.drain-offset-active", "energy.drain-offset"
)
def test_gear_is_switched_once_and_only_in_upkeep():
    s = duel(anvil(gun(), kit("lca")))
    assert s.a.energy == 14
    assert "switch:1" not in s.copy().move(5).options
    assert "switch:1" not in s.do("switch:1").options
    assert s.a.energy == 14
    assert s.turn().a.energy == 18
    assert (s.do("switch:1").a.energy, s.a.orders) == (14, 4)


@pytest.mark.rule("energy.drain-offset", "assembly.drain-floor", "gear.start-state")
def test_gear_that_would_drain_too_much_stays_off():
    s = duel(anvil(kit("optics", drain=11)))
    assert (s.a.items[0].on, s.offers("switch")) == (False, False)
    s = muster_bench([anvil(kit("optics"))], ["tank"])
    assert not s.step(prepare="switch:0").a.items[0].on


@pytest.mark.rule("upkeep.emergency-energy", "upkeep.emergency-cooling")
def test_the_emergency_bonuses_are_earned_separately():
    s = duel(anvil(gun(heat=0)))
    s.set(s.a, energy=5, heat=12)
    idle, busy = s.copy().face(WEST, pay="charge").end().a, s.copy().fire(MISS).end().a
    assert (idle.energy, idle.heat, busy.energy, busy.heat) == (15, 2, 2, 2)
    assert duel().fire(MISS).end().a.heat == 2


@pytest.mark.rule("upkeep.emergency-order", "error.purge", "assembly.electronics-fields")
def test_errors_are_purged_with_the_bonus_energy():
    s = duel()
    s.set(s.a, energy=0).give(s.a, "rot", "atk")
    assert not s.offers("purge")
    assert (s.end().a.energy, s.a.effects) == (6, {})


@pytest.mark.rule(
    "time.once-per-round", "turn.free-order", "gear.repeat-fire", "gear.primary", "weapon.classes"
)
def test_moving_and_firing_mix_freely():
    s = duel().move(5).fire(MISS).move(6).fire(MISS).fire(MISS)
    assert (s.a.cruise, s.a.energy) == (4, 9)


@pytest.mark.rule("time.rounds", "time.once-per-round", "initiative.order")
def test_each_unit_has_a_turn_each_round():
    s = started([anvil()], ["tank"])
    turns = []
    while s.state.round < 3:
        if s.state.active:
            turns.append(s.state.active)
            s.a.used += ("burn",)
        s.step()
    assert (turns, s.a.used) == (["b1", "a1", "b1", "a1"], ())


def quick(initiative):
    return anvil(base=legs(initiative=initiative))


@pytest.mark.rule("initiative.ties")
def test_a_tie_is_rolled_off_once():
    s = started([quick(5)], ["tank"], 3, 3, 2, 5, answers={"tie": "second"})
    assert (s.state.order, s.played.asked("tie")[0].seat) == (("p1", "p2"), "Red")
    assert s.run(begin_round).played.rolls == []
    assert started([quick(2), quick(2)], ["tank"], answers={"tie": "p2"}).state.order == (
        "p3",
        "p2",
        "p1",
    )


@pytest.mark.rule("initiative.rule-of-two", "example.rule-of-two")
def test_no_team_acts_three_times_running():
    s = started([quick(3), quick(1)], ["carrier", "carrier", "tank"])
    assert s.state.order == ("p3", "p4", "p1", "p5", "p2")


@pytest.mark.rule("platoon.slots")
@pytest.mark.parametrize("units", [["sp", "sp", "tank"], ["journeyman", "truck"], ["tank"] * 5])
def test_a_platoon_has_four_slots(units):
    with pytest.raises(ContentError):
        mission([{"units": units}], ["tank"])
    assert mission([{"units": ["sp", "gp", "tank"]}], ["tank"])


@pytest.mark.rule("platoon.initiative", "platoon.turn")
def test_a_platoon_acts_together_on_its_mean():
    s = started([quick(1)], [{"units": ["tank", "carrier"]}])
    assert s.state.platoons["p2"].initiative == 6
    assert s.step().step(next_unit="b2").state.active == "b2"
    assert s.end().step().state.active == "b1"
    s.set(s.b2, status="disabled").run(begin_round)
    assert s.state.platoons["p2"].initiative == 6
    assert s.set(s.b, status="disabled").run(begin_round).state.order == ("p1",)


def starts(initiative, **fields):
    s = muster_bench([quick(initiative)], [quick(0)], size=(33, 30), **fields)
    s.set(s.a, charge=10).step(deploy={"do": "deploy", "to": spot_of((16, 1))})
    return set(s.question.about.places["deploy"])


@pytest.mark.rule("deploy.zones", "example.lower-zone")
@pytest.mark.parametrize(("initiative", "row"), [(2, 28), (3, 25), (5, 25), (6, 21), (8, 21)])
def test_initiative_opens_the_forward_zones(initiative, row):
    rows = {place.y for place in starts(initiative)}
    assert (min(rows), max(rows)) == (row, 29)


@pytest.mark.rule("deploy.free-placement", "deploy.sides", "example.lower-zone")
def test_initiative_nine_starts_anywhere_clear_of_the_enemy():
    places = starts(9)
    assert {(16, 7), (16, 29), (0, 21)} <= places
    assert not {(16, 6), (0, 0), (0, 7)} & places
    yellow = {"zones": {"green": [[[0, 29], [9, 29]]], "yellow": [[[3, 15], [3, 15]]]}}
    assert (3, 15) in starts(1, sides=(yellow, {}))


@pytest.mark.rule("energy.cap", "energy.drain-offset")
def test_energy_never_exceeds_capacity_nor_capacity_falls_below_zero():
    assert duel().wreck(4, 1, 1).a.energy == 9
    assert not duel(anvil(kit("lca", offset=19))).a.items[0].on


@pytest.mark.rule("upkeep.emergency-energy")
def test_energy_spent_in_an_earlier_turn_does_not_forfeit_the_bonus():
    s = duel(anvil(gun(), generator={"like": "bellows", "capacity": 30})).fire(MISS).end()
    assert s.set(s.a, energy=0).turn().end().a.energy == 20


@pytest.mark.rule("initiative.order")
def test_load_changes_the_order():
    nimble = anvil(base=legs(initiative=4, tolerance=[{"load": 40, "flank": 3, "initiative": 2}]))
    assert [started([it], ["tank"]).state.order[0] for it in (quick(4), nimble)] == ["p2", "p1"]


@pytest.mark.rule("initiative.ties")
def test_the_winner_of_a_tie_may_go_between_its_enemies():
    s = started([quick(5)], ["tank", "tank"], 5, 2, answers={"tie": ["mixed", "p3", "p1"]})
    assert s.state.order == ("p3", "p1", "p2")
    assert {it.seat for it in s.played.asked("tie")} == {"Blue"}
