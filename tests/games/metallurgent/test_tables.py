"""Every face of every Anvil Damage Step table."""

import pytest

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
    is_usable,
    mettle_of,
    refresh_cost,
    strength_of,
    tolerance_of,
)
from mechtable.games.metallurgent.rules.terrain import cruise_speed, flank_speed
from mechtable.games.metallurgent.schemas.frame import BASE, CORE, ELECTRONICS, GENERATOR, RIGHT_ARM
from tests.games.metallurgent.bench import EAST, NORTH_WEST, WEST, anvil, duel, gun, kit, steps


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
