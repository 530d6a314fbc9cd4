import pytest

from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.rules.bid import BID_PARTS, bid_bonus, bid_cost, has_bid
from mechtable.games.metallurgent.rules.costs import gear_costs, manoeuvre_cost, may_manoeuvre
from mechtable.games.metallurgent.rules.damage import resistance_of
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges, own_targeting
from mechtable.games.metallurgent.rules.means import weapons_of
from mechtable.games.metallurgent.rules.modifiers import defence_of
from mechtable.games.metallurgent.rules.routes import why_not_flank
from mechtable.games.metallurgent.rules.stats import (
    agility_of,
    can,
    capacity_of,
    carried_load,
    is_usable,
    mettle_of,
    output_of,
    refresh_cost,
    strength_of,
    tolerance_of,
)
from mechtable.games.metallurgent.rules.terrain import cruise_speed, flank_speed
from mechtable.games.metallurgent.schemas.frame import (
    BASE,
    CORE,
    ELECTRONICS,
    GENERATOR,
    LEFT_ARM,
    RIGHT_ARM,
)
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    HIT,
    NORTH_EAST,
    NORTH_WEST,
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


def readout(s):
    """Everything about `a` that a result can change, as the rules then find it."""
    a, state = s.a, s.state
    if not a.in_play:
        return {"status": a.status, "steps": steps(a)}
    gun_item = a.items[-1]
    means = next(iter(list(weapons_of(state.climate, a))[-1:]), None)
    figures = {
        "mettle": mettle_of(state.rules, a),
        "dv": defence_of(a).value,
        "resist": resistance_of(a, CORE, "KE"),
        "cruise": cruise_speed(state, a),
        "flank": 0 if why_not_flank(state, a) else flank_speed(state, a),
        "manoeuvre": manoeuvre_cost(state, a) if may_manoeuvre(a) else None,
        "capacity": capacity_of(a),
        "tolerance": tolerance_of(state.climate, a),
        "refresh": refresh_cost(a),
        "fcs": (own_targeting(a), *fcs_ranges(a)),
        "gun": (*gear_costs(a, gun_item), means.range, len(means.arcs))
        if means and is_usable(a, gun_item)
        else None,
        "arm": (agility_of(a, RIGHT_ARM), strength_of(a, RIGHT_ARM)),
        "abilities": sum(can(a, it) for it in a.frame.abilities),
        "at": (a.at.x, a.facing),
        "stores": (a.fuel, a.charge, a.heat),
        "lost": sum(bool(it.lost) for it in (*a.parts, *a.items)),
    }
    bids = {
        kind: (bid_bonus(a, kind), bid_cost(a, kind)) if has_bid(a, kind) else None
        for kind in BID_PARTS
    }
    return {kind: a.effects[kind][-1].lasts for kind in a.effects} | figures | bids


ARMED = kit("apu"), gun()
CLEARED, TURN, ALWAYS = "cleared", "turn", "permanent"
REELS, MOB, DRV = {"staggered": CLEARED, "block": (0, 2)}, {"dodge": (0, 3)}, {"drv": CLEARED}
PUSHED, SPUN, LAMED = {"at": (3, EAST)}, {"at": (4, NORTH_WEST)}, {"dodge": None}
SLOWED, DOWN, STILL = (
    {"slow": ALWAYS, "cruise": 3},
    {"low": ALWAYS, "cruise": 0},
    {"cruise": 0, "dodge": None},
)
OUT = {"status": "disabled"}
ARM_GONE = [
    {"lost": 2, "staggered": None},
    {"lost": 2, "exposed": ALWAYS},
    {"lost": 2} | REELS,
    {"lost": 2, "gun": None},
    {"lost": 2, "gun": None},
    {"lost": 0, "gun": None},
]
LEGS_GONE = [
    DOWN | {"lost": 1},
    DOWN | {"lost": 2},
    DOWN | {"mettle": 5},
    DOWN | {"staggered": ALWAYS},
    DOWN | {"stuck": ALWAYS},
]
DRIVE_WORN = [{"dear-cruise": ALWAYS}, {"manoeuvre": 4}, LAMED]
DRIVE_GONE = [
    STILL | {"staggered": ALWAYS},
    STILL,
    {"cruise": 6, "manoeuvre": None} | LAMED,
    SLOWED | LAMED,
]
FIRE_AND_LEAK = [{"engine-fire": ALWAYS, "lost": 1}, {"leak": ALWAYS, "lost": 1}]
RESULTS = [
    pytest.param(
        "biped",
        CORE,
        1,
        [{"mettle": 5}, REELS, {"off": CLEARED}, {"block": (0, 2)}, {"at": (3, WEST)}, {}],
        marks=pytest.mark.rule("step.core-damaged"),
    ),
    pytest.param(
        "biped",
        CORE,
        2,
        [
            {"mettle": 5},
            {"resist": 0, "mettle": 5},
            {"lost": 1, "mettle": 5},
            {"block": None, "mettle": 5},
            {"dv": 3, "mettle": 5},
            {},
        ],
        marks=pytest.mark.rule("step.core-degraded"),
    ),
    pytest.param(
        "biped",
        CORE,
        3,
        [
            {"status": "destroyed"},
            *(
                OUT | {"steps": [3, *(int(it == part) for it in range(1, 6))]}
                for part in range(1, 6)
            ),
        ],
        marks=pytest.mark.rule(
            "step.core-disabled", "destruction.core", "destruction.disabled-or-destroyed"
        ),
    ),
    pytest.param(
        "biped",
        GENERATOR,
        1,
        [
            {"capacity": 9},
            {"stores": (3, 10, 0)},
            {"sys": CLEARED, "stores": (4, 8, 0)},
            {"clg": CLEARED, "stores": (4, 10, 2)},
            {"brownout": TURN},
            {},
        ],
        marks=pytest.mark.rule("step.generator-damaged"),
    ),
    pytest.param(
        "biped",
        GENERATOR,
        2,
        [
            {"capacity": 9, "fire": "sortie"},
            {"stores": (0, 10, 0)},
            {"fcs": ("tracking", 5, 5), "stores": (4, 0, 0)},
            {"intercept": (3, 2), "tolerance": 9},
            {"seized": ALWAYS},
            {},
        ],
        marks=pytest.mark.rule("step.generator-degraded"),
    ),
    pytest.param(
        "biped",
        GENERATOR,
        3,
        [
            OUT,
            OUT,
            {"failing": ALWAYS},
            {"failing": ALWAYS},
            {"lost": 2, "choking": ALWAYS},
            {"choking": ALWAYS},
        ],
        marks=pytest.mark.rule("step.generator-disabled"),
    ),
    pytest.param(
        "biped",
        ELECTRONICS,
        1,
        [
            {"fcs": ("tracking", 0, 0), "refresh": 3},
            {"fcs": ("tracking", 0, 0), "refresh": 2},
            {"com": CLEARED},
            {"intercept": (2, 2)},
            DRV,
            {},
        ],
        marks=pytest.mark.rule("step.electronics-damaged"),
    ),
    pytest.param(
        "biped",
        ELECTRONICS,
        2,
        [
            {"rogue": ALWAYS},
            {"fcs": ("optical", 8, 3)},
            {"deaf": ALWAYS},
            {"intercept": None},
            {"single-sixes": ALWAYS},
            {},
        ],
        marks=pytest.mark.rule("step.electronics-degraded"),
    ),
    pytest.param(
        "biped",
        ELECTRONICS,
        3,
        [
            {"lost": 1},
            {"exposed": ALWAYS, "lost": 1},
            {"jammed": "field"},
            {"criterion": ALWAYS},
            {"fcs": ("tracking", 0, 0)},
            {"fcs": ("tracking", 15, 5), "intercept": None},
        ],
        marks=pytest.mark.rule("step.electronics-disabled"),
    ),
    pytest.param(
        "biped",
        RIGHT_ARM,
        1,
        [
            REELS | {"lost": 1},
            {"gun": (3, 2, 12, 1)},
            {"gun": None},
            {"arm": (-2, 0)},
            {"accuracy": TURN},
            {},
        ],
        marks=pytest.mark.rule("step.standard-arm-damaged"),
    ),
    pytest.param(
        "biped",
        RIGHT_ARM,
        2,
        [
            {"lost": 2},
            {"gun": (3, 2, 12, 1), "no-melee": ALWAYS},
            {"lost": 1},
            {"arm": (-2, 0)},
            {"gun": (4, 3, 12, 3)},
            {},
        ],
        marks=pytest.mark.rule("step.standard-arm-degraded"),
    ),
    pytest.param(
        "biped", RIGHT_ARM, 3, ARM_GONE, marks=pytest.mark.rule("step.standard-arm-disabled")
    ),
    pytest.param(
        "gunner",
        RIGHT_ARM,
        1,
        [
            {"temperamental": ALWAYS},
            {"gun": (3, 2, 11, 1)},
            {"gun": (6, 2, 11, 3)},
            {"gun": (3, 5, 11, 3)},
            {"accuracy": TURN},
            {},
        ],
        marks=pytest.mark.rule("step.weapon-arm-damaged"),
    ),
    pytest.param(
        "gunner",
        RIGHT_ARM,
        2,
        [
            {"lost": 2},
            {"gun": (3, 2, 11, 1)},
            {"gun": (6, 2, 11, 3)},
            {"gun": (3, 5, 11, 3)},
            {"gun": (3, 2, 6, 3)},
            {},
        ],
        marks=pytest.mark.rule("step.weapon-arm-degraded"),
    ),
    pytest.param(
        "gunner", RIGHT_ARM, 3, ARM_GONE, marks=pytest.mark.rule("step.weapon-arm-disabled")
    ),
    pytest.param(
        "biped",
        BASE,
        1,
        [{"cruise": 4}, REELS, {"manoeuvre": 3}, MOB, PUSHED, {}],
        marks=pytest.mark.rule("step.biped-damaged"),
    ),
    pytest.param(
        "biped",
        BASE,
        2,
        [
            {"low": ALWAYS, "abilities": 1},
            {"manoeuvre": None, "flank": 0},
            {"manoeuvre": 4},
            {"dodge": (2, 6)},
            {"low": CLEARED, "stuck": CLEARED},
            {},
        ],
        marks=pytest.mark.rule("step.biped-degraded"),
    ),
    pytest.param(
        "biped",
        BASE,
        3,
        [*LEGS_GONE, SLOWED | LAMED | {"manoeuvre": None}],
        marks=pytest.mark.rule("step.biped-disabled"),
    ),
    pytest.param(
        "reverse-joint",
        BASE,
        1,
        [{"dear-crouch": ALWAYS}, {"no-turning": TURN}, DRV, MOB, PUSHED, {}],
        marks=pytest.mark.rule("step.reverse-joint-damaged"),
    ),
    pytest.param(
        "reverse-joint",
        BASE,
        2,
        [
            {"low": ALWAYS, "abilities": 0},
            {"manoeuvre": None},
            {"manoeuvre": 4},
            LAMED,
            {"low": CLEARED, "stuck": CLEARED},
            {},
        ],
        marks=pytest.mark.rule("step.reverse-joint-degraded"),
    ),
    pytest.param(
        "reverse-joint",
        BASE,
        3,
        [*LEGS_GONE, SLOWED | LAMED | {"manoeuvre": None}],
        marks=pytest.mark.rule("step.reverse-joint-disabled"),
    ),
    pytest.param(
        "quadruped",
        BASE,
        1,
        [{"cruise": 5}, {"no-turning": TURN}, DRV, MOB, SPUN, {}],
        marks=pytest.mark.rule("step.quadruped-damaged"),
    ),
    pytest.param(
        "quadruped",
        BASE,
        2,
        [
            {"low": ALWAYS, "no-recoil": ALWAYS},
            {"hot-legs": ALWAYS},
            {"manoeuvre": 3},
            LAMED,
            {"low": CLEARED, "cruise": 3},
            {},
        ],
        marks=pytest.mark.rule("step.quadruped-degraded"),
    ),
    pytest.param(
        "quadruped",
        BASE,
        3,
        [*LEGS_GONE, SLOWED | LAMED | {"manoeuvre": 2}],
        marks=pytest.mark.rule("step.quadruped-disabled"),
    ),
    pytest.param(
        "tracks",
        BASE,
        1,
        [{"cruise": 5, "abilities": 2}, SPUN | {"cruise": 3}, DRV, MOB, {}, {}],
        marks=pytest.mark.rule("step.tracked-damaged", "assembly.chassis-types"),
    ),
    pytest.param(
        "tracks",
        BASE,
        2,
        [SLOWED, *DRIVE_WORN, {}, {}],
        marks=pytest.mark.rule("step.tracked-degraded"),
    ),
    pytest.param(
        "tracks",
        BASE,
        3,
        [FIRE_AND_LEAK[0], {"leak": ALWAYS, "lost": 0}, *DRIVE_GONE],
        marks=pytest.mark.rule("step.tracked-disabled"),
    ),
    pytest.param(
        "wheels",
        BASE,
        1,
        [{"cruise": 5}, REELS, {"manoeuvre": 3}, MOB, SPUN, {}],
        marks=pytest.mark.rule("step.wheeled-damaged"),
    ),
    pytest.param(
        "wheels",
        BASE,
        2,
        [{"cruise": 6, "flank": 0}, *DRIVE_WORN, {"slow": ALWAYS, "cruise": 4}, {}],
        marks=pytest.mark.rule("step.wheeled-degraded"),
    ),
    pytest.param(
        "wheels",
        BASE,
        3,
        [*FIRE_AND_LEAK, *DRIVE_GONE],
        marks=pytest.mark.rule("step.wheeled-disabled"),
    ),
    pytest.param(
        "hover",
        BASE,
        1,
        [{"torn-skirt": ALWAYS}, REELS, DRV, MOB, PUSHED, SPUN],
        marks=pytest.mark.rule("step.hover-damaged"),
    ),
    pytest.param(
        "hover",
        BASE,
        2,
        [{"abilities": 2, "flank": 0}, *DRIVE_WORN, SLOWED, {"slow": CLEARED}],
        marks=pytest.mark.rule("step.hover-degraded"),
    ),
    pytest.param(
        "hover",
        BASE,
        3,
        [
            *FIRE_AND_LEAK,
            {"at": (1, NORTH_WEST), "lost": 1},
            {"staggered": ALWAYS, "stuck": ALWAYS},
            {"stuck": ALWAYS},
            SLOWED | LAMED,
        ],
        marks=pytest.mark.rule("step.hover-disabled"),
    ),
]


@pytest.mark.parametrize(("build_of", "part", "stage", "faces"), RESULTS)
def test_each_face_of_each_table(build_of, part, stage, faces):
    design = (
        anvil(kit("apu"), right_arm="riveter")
        if build_of == "gunner"
        else anvil(*ARMED, chassis=build_of)
    )
    whole = duel(design)
    for number, expected in enumerate(faces, start=1):
        found = readout(whole.copy().wreck(part, stage, number))
        assert {key: found.get(key) for key in expected} == expected, number
        assert expected or found == readout(whole), number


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
