import pytest

from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.rules.bid import has_bid
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges
from mechtable.games.metallurgent.rules.stats import (
    carried_load,
    output_of,
)
from mechtable.games.metallurgent.schemas.frame import (
    BASE,
    CORE,
    ELECTRONICS,
    GENERATOR,
    LEFT_ARM,
    RIGHT_ARM,
)
from tests.games.metallurgent.bench import (
    FIRE,
    HIT,
    NORTH_EAST,
    WEST,
    anvil,
    duel,
    gun,
    kit,
    lost,
    place_of,
    steps,
)


@pytest.mark.rule("step.sequence", "step.trigger", "step.refill", "step.no-overflow")
def test_a_component_steps_down_and_refills():
    s = duel(anvil(gun(payload={"damage": 30}, burst=2, heat=0)))
    for stage in 1, 2, 3:
        s.fire(HIT, HIT, 3, 3)
        assert (steps(s.b)[LEFT_ARM], lost(s.b)[LEFT_ARM], s.b.parts[LEFT_ARM].disabled) == (
            stage,
            0,
            stage == 3,
        )


@pytest.mark.rule("payload.penetration", "step.roll-on-damaged", "step.permanent-stagger")
def test_penetration_carries_through_steps():
    s = duel(anvil(gun(payload={"damage": 30, "penetration": True}))).fire(HIT, 3, 6, 6, 4)
    assert (steps(s.b)[LEFT_ARM], lost(s.b)[LEFT_ARM], s.b.has("act")) == (2, 3, True)
    s = duel(anvil(gun(payload={"damage": 17})))
    s.give(s.b, "staggered", lasts="permanent").fire(HIT, 3).fire(HIT, 3)
    assert (lost(s.b)[LEFT_ARM], s.turn(s.b).offers("clear")) == (4, False)


@pytest.mark.rule("step.order", "step.advance", "step.disabled-reroll")
def test_steps_roll_in_order_and_may_chain():
    s = duel(anvil(gun(payload={"damage": 30}, burst=2))).fire(HIT, HIT, 6, 1)
    assert [it.label for it in s.played.rolls[-2:]] == [
        "Core Damage Step",
        "Electronics Damage Step",
    ]
    s = duel()
    s.b.parts[CORE].ap = 5
    s.wreck(LEFT_ARM, 3, 1, 4, unit=s.b)
    assert (steps(s.b)[CORE], s.b.parts[CORE].ap, s.b.has("rot")) == (1, 5, True)
    assert lost(s.fire(HIT, 3, 3, 6).b)[5] == 8


@pytest.mark.rule(
    "step.disabled-stats",
    "step.disabled-load",
    "gear.arm-disabled",
    "gear.destroyed",
    "step.arm-blown-off",
)
def test_what_a_lost_arm_leaves():
    def after(stage, number):
        s = duel(anvil(gun(load=2.5), kit("optics", "right_arm"))).wreck(RIGHT_ARM, stage, number)
        return s.offers(FIRE), output_of(s.a), carried_load(s.a), len(s.state.things)

    assert [after(3, 6), after(3, 3), after(2, 1)] == [
        (False, 11, 21, 0),
        (False, 11, 15, 0),
        (False, 11, 15, 3),
    ]


@pytest.mark.rule(
    "step.disabled-base",
    "step.disabled-electronics",
    "step.disabled-generator",
    "assembly.fcs-subcomponent",
)
def test_disabled_components():
    s = duel(anvil(chassis="tracks")).wreck(BASE, 3, 4).turn()
    assert (s.a.cruise, s.offers("flank"), has_bid(s.a, "dodge"), s.face(WEST).a.charge) == (
        0,
        False,
        False,
        8,
    )
    assert [duel().wreck(ELECTRONICS, 3, it).pool()[1] for it in (5, 6)] == [5, 4]
    s = duel(anvil(electronics="visor")).wreck(ELECTRONICS, 3, 6)
    assert (has_bid(s.a, "intercept"), fcs_ranges(s.a)) == (False, (12, 5))
    s = duel().wreck(GENERATOR, 3, 6)
    assert [s.set(s.a, energy=0).turn().a.energy for _ in range(2)] == [10, 5]
    assert (s.a.in_play, s.turn().a.status) == (True, "disabled")


@pytest.mark.rule("step.temporary", "step.stacking", "step.permanent")
def test_how_long_effects_last_and_how_they_add():
    s = duel().wreck(CORE, 1, 1)
    assert [s.pool()[0], s.end().turn().pool()[0], s.end().turn().pool()[0]] == [5, 5, 6]
    s = duel().wreck(BASE, 1, 3).wreck(BASE, 2, 3).face(WEST, pay="charge")
    assert s.a.charge == 10 - (2 * 2 + 1)
    s = duel().wreck(BASE, 2, 1)
    assert not s.set(s.a, energy=0).turn(power="down").turn(power="up").offers("stand")
    assert s.a.has("low")


@pytest.mark.rule(
    "step.choose-gear",
    "step.pushed",
    "step.random-facing",
    "step.exposed-core",
    "step.no-manoeuvres",
)
def test_results_that_pick_push_and_spin():
    s = duel(anvil(gun("core"), kit("apu"))).wreck(CORE, 1, 3, lose_gear="0")
    assert (s.offers(FIRE), s.wreck(CORE, 1, 3).played.asked("lose-gear")) == (False, [])
    heavy = anvil(gun(payload={"damage": 30}))
    assert [duel(heavy, levels={11: it}).fire(HIT, 2, 5).b.at.x for it in (0, 3)] == [11, 10]
    assert duel(anvil(chassis="hover")).wreck(BASE, 1, 6, 1).a.facing == NORTH_EAST
    s = duel()
    assert s.wreck(LEFT_ARM, 3, 2, unit=s.b).harm() == 11
    s = duel(at=5).wreck(BASE, 2, 2)
    assert (
        "turn" in s.question.free,
        s.offers("fire:punch"),
        s.move(3, facing=NORTH_EAST).a.facing,
    ) == (False, False, NORTH_EAST)


@pytest.mark.rule(
    "step.generator-degraded",
    "step.tracked-disabled",
    "step.tracked-degraded",
    "step.generator-damaged",
    "step.quadruped-degraded",
)
def test_results_that_return_each_turn():
    s = duel().wreck(GENERATOR, 2, 1).turn(None, 5)
    assert (s.a.heat, lost(s.a)[GENERATOR]) == (5, 5)
    s = duel(anvil(chassis="tracks")).wreck(BASE, 3, 1).turn(None, 4)
    assert (s.a.heat, lost(s.a)[CORE]) == (4, 4)
    s = duel(anvil(chassis="tracks")).wreck(BASE, 2, 2)
    assert [
        (it.a.cruise, it.a.energy) for it in (s.copy().turn(cruise="yes"), s.turn(cruise="no"))
    ] == [(6, 16), (0, 18)]
    s = duel().wreck(GENERATOR, 1, 5)
    assert s.set(s.a, energy=0).turn().end().a.energy == 14
    assert duel(anvil(chassis="quadruped"), at=20).wreck(BASE, 2, 2).move(12).a.heat == 2
    s = duel().wreck(GENERATOR, 2, 5)
    assert (s.set(s.a, energy=0).end().a.energy, s.turn().played.asked("power")) == (0, [])


@pytest.mark.rule(
    "step.generator-disabled",
    "step.standard-arm-disabled",
    "step.electronics-degraded",
    "step.electronics-disabled",
)
def test_results_that_reach_others():
    assert lost(duel(at=6).wreck(GENERATOR, 3, 1, 1, 1).b)[0] == 32 // 4 - 4
    assert duel().wreck(GENERATOR, 3, 3).turn().a.status == "disabled"
    assert lost(duel(at=5).wreck(LEFT_ARM, 3, 4, 1, 1).b)[0] == 5 - 4
    assert duel(friends=[("tank", 7)]).wreck(ELECTRONICS, 2, 1).offers("fire:0.0:a2")
    assert duel().wreck(ELECTRONICS, 2, 5).fire([6, 6, 6, 1, 1, 1]).played.noted(Fired)[0].hits == 0
    assert duel(friends=[("tank", 25)]).wreck(ELECTRONICS, 3, 3).a2.has("jammed")
    assert duel().wreck(ELECTRONICS, 3, 1, 5).a.status == "disabled"


@pytest.mark.rule(
    "destruction.shared-steps",
    "destruction.step-limit",
    "destruction.shared-table",
    "example.machines-t72-steps",
    "destruction.frozen-state",
)
def test_a_tank_has_three_steps_in_all():
    s = duel(anvil(gun(payload={"damage": 30})), "tank")
    assert s.fire(HIT, 4, 3).b.has("atk")
    assert s.fire(HIT, 1, 4).b.has("sen")
    assert (s.copy().fire(HIT, 1, 2).b.status, s.fire(HIT, 4, 3).b.status) == (
        "destroyed",
        "disabled",
    )
    assert (steps(s.b), s.b.has("sen"), s.state.occupant(place_of(10))) == ([1, 2], True, None)


@pytest.mark.rule("destruction.conventional-tables")
def test_the_conventional_tables():
    def results(stage):
        return [list(duel("tank").wreck(1, stage, it).a.effects) for it in range(1, 7)]

    assert results(1) == [["staggered"], ["slow"], ["atk"], ["def"], [], []]
    assert results(2) == [["burning"], [], ["slow"], ["sen"], ["sys"], []]
    assert (
        duel("tank").wreck(1, 2, 2).offers(FIRE),
        lost(duel("tank").wreck(1, 2, 1).turn(None, 4).a),
    ) == (False, [0, 4])


@pytest.mark.rule(
    "destruction.independent-steps", "destruction.necessary-components", "destruction.anvil-stays"
)
def test_who_fights_on_with_a_disabled_component():
    assert [duel("elite-sp").wreck(part, 3).a.in_play for part in (1, 2)] == [False, True]
    s = duel().wreck(BASE, 3)
    assert (s.a.in_play, s.turn(power="concede").a.status) == (True, "disabled")


@pytest.mark.rule("gear.arm-disabled")
def test_an_arm_shut_off_by_the_electronics_cannot_fire():
    s = duel().wreck(ELECTRONICS, 3, 1, 4)
    assert (s.a.parts[RIGHT_ARM].disabled, s.offers(FIRE)) == (True, False)


@pytest.mark.rule("step.exposed-core")
def test_an_exposed_core_suffers_no_more_from_overheating():
    s = duel().wreck(LEFT_ARM, 3, 2)
    assert lost(s.set(s.a, heat=15).settle().a)[CORE] == 2
