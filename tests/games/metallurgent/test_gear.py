import pytest

from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.chipsets import order_support
from mechtable.games.metallurgent.rules.stats import carried_load
from mechtable.games.metallurgent.schemas.frame import CORE, LEFT_ARM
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
    score,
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


def command(*chipsets, friend=None, place=6, **fields):
    return duel(
        anvil(kit("lca", chipsets=chipsets), gun()), friends=[(friend or anvil(), place)], **fields
    )


@pytest.mark.rule(
    "lca.orders-refresh",
    "lca.orders-kept",
    "lca.orders-limit",
    "chipset.command-stock",
    "chipset.once-per-target",
)
def test_orders_are_refreshed_and_spent():
    s = command().do("adjust-attitude:a2", ordered="none")
    assert (s.a.orders, s.offers("adjust-attitude")) == (3, False)
    s.do("double-time:a2", ordered="none")
    assert (
        s.offers("covering-fire"),
        s.end().a.orders,
        s.turn().a.orders,
        s.offers("adjust-attitude"),
    ) == (False, 1, 4, True)
    assert duel(anvil(kit("lca"), kit("radio"))).a.orders == 4


@pytest.mark.rule(
    "lca.range", "lca.jammed", "chipset.not-self", "golden.ally-not-self", "lca.own-turn"
)
def test_whom_orders_reach():
    assert [command(place=at, levels={5: 9}).offers("double-time:a2") for at in (11, 12)] == [
        True,
        False,
    ]
    assert [it for it in command().options if it.endswith(":a1")] == ["fuse-sensors:a1"]
    assert [command("infuriate", at=at).offers("chipset") for at in (20, 21)] == [True, False]
    jammed = [command("infuriate", at=at, climate={"interference": True}) for at in (11, 12)]
    assert [(s.offers("chipset"), s.offers("double-time")) for s in jammed] == [
        (True, False),
        (False, False),
    ]
    s = command().end()
    GAME.obey(Table(s.state), "Blue", {"do": "hold"})
    assert (s.question.kind, any("double-time" in it for it in s.options)) == ("hold", False)


@pytest.mark.rule("lca.blocked", "error.com", "lca.radio")
def test_what_stops_orders():
    s = command()
    assert not s.copy().do("switch:0").a.orders
    assert not s.give(s.a2, "com").offers("double-time")
    s = command()
    assert not s.give(s.a, "com").offers("double-time")
    assert not duel(anvil(kit("radio")), friends=[("tank", 6)]).offers("double-time")


@pytest.mark.rule(
    "chipset.adjust-attitude",
    "chipset.check-system",
    "chipset.covering-fire",
    "chipset.double-time",
    "chipset.stay-cool",
)
def test_the_command_chipsets():
    s = command()
    s.give(s.a2, "slow", "rot").do("adjust-attitude:a2", ordered="clear:slow").do(
        "check-system:a2", ordered="purge:rot"
    )
    assert (s.a2.effects, s.a2.charge, s.a2.energy) == ({}, 8, 16)
    assert (lost(s.do("covering-fire:a2", HIT, 1, ordered=FIRE).b)[0], s.a2.energy, s.a.orders) == (
        6,
        13,
        0,
    )
    s = command(at=20).do("double-time:a2", ordered={"do": "move", "to": spot_of(12)})
    assert (s.a2.at.x, s.a2.cruise) == (12, 0)
    s = command()
    s.set(s.a2, energy=1, heat=12)
    assert (
        s.copy().do("stay-cool:a2", relief="energy").a2.energy,
        s.do("stay-cool:a2", relief="cool").a2.heat,
    ) == (11, 2)


@pytest.mark.rule("chipset.fuse-sensors")
def test_fused_sensors_last_until_the_next_turn():
    s = command(friend=anvil(fcs=sights("optical"))).do("fuse-sensors:a2")
    assert (s.pool("fire:1.0:b1")[0], s.turn().pool("fire:1.0:b1")[0]) == (7, 6)


@pytest.mark.rule(
    "chipset.interference",
    "chipset.cost",
    "chipset.burn-out",
    "example.machines-duplicate-chipset",
    "chipset.types",
)
def test_interference_burns_out():
    s = command("err-fcs", "err-fcs", foes=[("tank", 12)]).do("chipset:0.0:b1")
    assert (s.b.has("fcs"), s.a.orders, s.a.energy, s.a.heat, s.offers("chipset:0.1:b1")) == (
        True,
        2,
        13,
        3,
        False,
    )
    assert (s.do("chipset:0.1:b2").b2.has("fcs"), s.turn().offers("chipset")) == (False, False)


@pytest.mark.rule("chipset.control", "chipset.into-the-breach")
def test_control_chipsets():
    s = command("infuriate").do("chipset:0.0:b1")
    assert [s.turn(s.b).pool(f"fire:0.0:{it}")[0] for it in ("a1", "a2")] == [6, 4]
    assert (
        command("into-the-breach", at=20)
        .do("chipset:0.0", ordered={"do": "move", "to": spot_of(9)})
        .a2.at.x
        == 9
    )
    with pytest.raises(Refused, match="Reliable Range"):
        command("into-the-breach", at=20, place=10).do(
            "chipset:0.0", ordered={"do": "move", "to": spot_of(12)}
        )


@pytest.mark.rule("chipset.incoming", "chipset.everybody-down")
def test_special_chipsets_help_in_the_enemys_turn():
    s = command("incoming")
    s.turn(s.b).do("fire:0.0:a2", [6, 5, 5, 5, 5, 5], 1, react="dodge+")
    assert (lost(s.a2)[0], s.a.orders) == (0, 3)
    s = command("everybody-down", b=anvil(gun(payload={"damage": 12, "cluster": 1})))
    s.turn(s.b).shell(6, HIT, 1, warn="yes", react="intercept")
    assert (lost(s.a2)[0], s.a.orders) == (12 - 7 - 4, 2)


@pytest.mark.rule("chipset.support", "chipset.support-off-map")
def test_off_map_guns_fire_once_a_turn_until_dismissed():
    s = command("off-map-gun", at=25).do("chipset:0.0").do("fire:barrage.0:b1", score(4), 1)
    assert (lost(s.b)[0], s.offers("fire:barrage"), s.turn().offers("fire:barrage")) == (
        11,
        False,
        True,
    )
    assert not s.do("dismiss").offers("fire:barrage")


@pytest.mark.rule(
    "chipset.support-control", "chipset.support-upkeep", "destruction.lasting-effects"
)
def test_summoned_units_follow_their_summoner_and_need_orders():
    s = duel(anvil(kit("radio", chipsets=["light-trucks"])), "tank")
    s.state.order, s.state.next_up, s.state.acted = ("p1", "p2"), 1, ("a1",)
    s.do("chipset:0.0").end().step().step()
    trucks = [s.state.units[it] for it in ("a2", "a3")]
    assert (s.state.active, trucks[0].at.y, s.offers("move")) == ("a2", 13, True)
    s.set(s.a, orders=1).set(trucks[0], used=()).set(trucks[1], used=())
    assert s.copy().run(order_support, s.state.platoons["p3"], []).a.orders == 0
    s.run(order_support, s.state.platoons["p3"], trucks, support="no")
    assert s.step().played.questions == []
    assert [it.status for it in s.wreck(CORE, 3).state.units.values()][2:] == ["withdrawn"] * 2
