import pytest

from mechtable.games.metallurgent.rules.stats import carried_load
from mechtable.games.metallurgent.schemas.frame import LEFT_ARM
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    HIT,
    WEST,
    anvil,
    duel,
    gun,
    kit,
    lost,
    sights,
    spot_of,
    steps,
)
from tests.support.scripted import option_ids


def defended(*gear, design=None, **fields):
    s = duel(design, anvil(*gear), **fields)
    return s.set(s.b, energy=9, charge=0, used=("agile", "burn"))


@pytest.mark.rule(
    "gear.ciws", "gear.ciws-jammed", "gear.ads", "gear.ads-jammed", "gear.equipment-heat"
)
def test_intercepting_with_gear():
    s = defended(kit("ciws")).fire(HIT, 6, react="gear:0")
    assert (lost(s.b)[5], s.b.energy, s.b.heat, s.b.items[0].left) == (0, 7, 1, (4,))
    static = {"interference": True}
    assert defended(kit("ciws"), climate=static).fire(HIT, 6, react="gear:0").b.items[0].left == (
        3,
    )
    assert "gear" not in defended(kit("ciws", uses=1), climate=static).bids()
    assert [defended(kit("ads"), climate=it).bids()["gear"] for it in ({}, static)] == [
        (6, 1),
        (3, 1),
    ]
    for at, guards in (14, 1), (15, 0):
        s = duel(foes=[(anvil(kit("ciws")), at)])
        assert len(s.set(s.b2, energy=2).fire(HIT, 1).played.asked("guard")) == guards


@pytest.mark.rule("gear.target-designator", "gear.infrared-module", "gear.chaff")
def test_sensors_and_chaff():
    s = duel(anvil(gun(), kit("designator")), anvil(kit("chaff"))).do("paint:b1:1")
    assert (s.a.energy, s.pool()[0]) == (17, 7)
    s.do("lock:b1").turn(s.b).do("chaff:0").turn(s.a)
    assert (s.pool()[0], s.b.has("locked"), s.offers("paint")) == (6, False, False)
    assert duel(
        anvil(gun(), kit("infrared-module"), fcs=sights("infrared")), climate={"time": "night"}
    ).pool() == (6, 4, 4)


@pytest.mark.rule("gear.flares", "gear.decoy-balloon")
def test_flares_and_decoys():
    guided = anvil(gun(payload={"semi_guided": True}))
    assert [duel(guided, anvil(kit("flares"))).harm(FIRE, HIT, *it) for it in ((4,), (3, 1))] == [
        0,
        6,
    ]
    assert duel(b=anvil(kit("flares"))).harm() == 6
    s = duel(b=anvil(kit("decoy")))
    s.turn(s.b).do({"do": "lay:0", "to": spot_of(11)}).set(s.b, energy=0).turn(s.a)
    assert (s.harm(FIRE, HIT, 3, 1), s.harm(FIRE, HIT, 4), s.fire(HIT, 4).state.things) == (
        6,
        0,
        (),
    )


def shielded(design=None, *more, **fields):
    s = defended(kit("buckler", "left_arm"), *more, design=design, **fields)
    return s.set(s.b, energy=0)


def arm_and_shield(s):
    return lost(s.b)[LEFT_ARM], s.b.items[0].left[0]


@pytest.mark.rule("shield.absorbs", "shield.block", "shield.offline", "shield.fields")
def test_a_shield_takes_the_hits_on_its_arm():
    assert arm_and_shield(shielded().fire(HIT, 3)) == (0, 8)
    assert arm_and_shield(defended(kit("buckler", "left_arm")).fire(HIT, 1, react="block:2")) == (
        0,
        8,
    )
    s = shielded()
    assert arm_and_shield(s.give(s.b, "off", part=LEFT_ARM, item=0).fire(HIT, 3)) == (7, 14)
    assert shielded(None, kit("buckler", "left_arm")).fire(HIT, 3, shield="1").b.items[1].left == (
        8,
    )


@pytest.mark.rule("shield.aft", "example.machines-shield-aft", "function.top-attack")
def test_a_shield_is_no_use_from_aft():
    s = shielded()
    assert arm_and_shield(s.set(s.b, facing=EAST).fire(HIT, 3)) == (7, 14)
    assert arm_and_shield(shielded(anvil(gun(top_attack=True))).fire(HIT, 3)) == (7, 14)
    mortar = anvil(gun(payload={"cluster": 1}))
    assert [arm_and_shield(shielded(mortar).shell(at, HIT, 3)) for at in (11, 10)] == [
        (7, 14),
        (0, 8),
    ]


@pytest.mark.rule("shield.destroyed", "shield.overflow")
def test_a_shield_breaks():
    s = shielded(anvil(gun(payload={"damage": 25}))).fire(HIT, 3)
    assert (arm_and_shield(s), steps(s.b)[LEFT_ARM], carried_load(s.b)) == ((0, 0), 0, 18)
    assert arm_and_shield(
        shielded(anvil(gun(payload={"damage": 25, "penetration": True}))).fire(HIT, 3)
    ) == (4, 0)


def jamming(mode, at, mount="core", **fields):
    return duel(anvil(gun(), kit("jammer", mount)), at=at, **fields).do("mode:1", jammer=mode)


@pytest.mark.rule(
    "jammer.modes",
    "jammer.area-ecm",
    "jammer.directional-ecm",
    "jammer.leaving",
    "jammer.own-range",
)
def test_ecm_jams_what_it_reaches():
    assert [jamming("A/ECM", at, levels={5: 9}).b.has("jammed") for at in (0, 8, 9)] == [
        True,
        True,
        False,
    ]
    assert [jamming("D/ECM:0", at).b.has("jammed") for at in (2, 18, 19)] == [False, True, False]
    assert not jamming("D/ECM:0", 10, levels={7: 9}).b.has("jammed")
    s = jamming("D/ECM:0", 18, foes=[(anvil(kit("jammer")), 2)])
    assert (
        s.a.has("jammed"),
        s.b.has("jammed"),
        s.offers("mode"),
        s.face(WEST).b.has("jammed"),
    ) == (True, True, False, False)


@pytest.mark.rule("jammer.directional-arc", "example.machines-jammer-arcs")
def test_a_directional_jammer_points_where_its_mount_can():
    def arcs(mount):
        return [
            it[-1]
            for it in option_ids(jamming("A/ECM", 10, mount).played.asked("jammer")[0])
            if it.startswith("D/ECM")
        ]

    assert (arcs("core"), arcs("left_arm")) == (["0"], ["0", "5", "4"])


@pytest.mark.rule(
    "jammer.directional-eccm",
    "condition.suppressed",
    "jammer.area-eccm",
    "jammer.area-ecm-indirect",
)
def test_counter_jamming():
    foe = anvil(kit("jammer"))
    s = jamming("D/ECCM:0", 7, b=foe)
    assert (s.b.has("suppressed"), s.a.has("jammed"), s.face(WEST).a.has("jammed")) == (
        True,
        False,
        True,
    )
    s = jamming("A/ECCM", 20, friends=[("tank", 8), ("tank", 9)], climate={"interference": True})
    assert [it.has("jammed") for it in s.state.units.values()] == [False, False, True, True]
    assert [duel(anvil(gun(artillery=True)), foe).pool(it)[1] for it in ("lob:0.0:b1", FIRE)] == [
        5,
        4,
    ]


@pytest.mark.rule("jammer.area-ecm-indirect", "condition.suppressed")
def test_a_suppressed_jammer_does_not_hamper_indirect_fire():
    s = duel(anvil(gun(artillery=True), kit("jammer")), anvil(kit("jammer")))
    assert s.do("mode:1", jammer="D/ECCM:0").pool("lob:0.0:b1")[1] == 4
