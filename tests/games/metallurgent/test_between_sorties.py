"""What carries from one Sortie to the next, and what can be done about it."""

import pytest

from mechtable.engine.copier import copy_state
from mechtable.errors import Refused
from mechtable.games.metallurgent.rules.stats import capacity_of, on_fumes
from mechtable.games.metallurgent.schemas.frame import (
    BASE,
    CORE,
    ELECTRONICS,
    GENERATOR,
    LEFT_ARM,
    RIGHT_ARM,
)
from tests.games.metallurgent.bench import FIRE, HIT, MISS, anvil, gun, kit, lost, steps
from tests.games.metallurgent.depot import MATE, ME, Op, sortie

SALVAGING = {"field_control": True}
GO_ON = {"then": "next"}
SHIELDED = anvil(gun(), kit("buckler", "left_arm"))


@pytest.mark.rule("operation.fresh-default", "operation.damage-carries", "operation.tactical")
def test_lost_ap_steps_and_permanent_effects_carry_over():
    op = Op(anvils=[SHIELDED])
    s = op.launch()
    assert (lost(s.a), steps(s.a), s.a.items[1].left) == ([0] * 6, [0] * 6, (14,))
    s.wreck(BASE, 1, 1)
    s.a.parts[CORE].ap -= 7
    s.a.items[1].left = (5,)
    s = op.win().launch()
    assert (lost(s.a)[CORE], steps(s.a), s.a.items[1].left) == (7, [0, 1, 0, 0, 0, 0], (5,))
    assert s.a.cruise == 6 - 2
    assert (lost(s.b), steps(s.b)) == ([0, 0], [0, 0])


@pytest.mark.rule("operation.temporary-clears", "operation.energy-heat-reset")
def test_errors_conditions_fires_heat_and_spent_energy_do_not():
    op = Op(sortie(on_defeat=GO_ON))
    s = op.launch().wreck(GENERATOR, 2, 1).wreck(CORE, 2, 1).wreck(BASE, 1, 3)
    s.give(s.a, "sys", "stuck", "staggered").set(s.a, heat=12, energy=1)
    assert {"fire", "half-capacity", "mettle", "manoeuvre", "sys", "stuck"} <= set(s.a.effects)
    s = op.lose().muster()
    assert (s.a.effects, s.a.heat, s.a.energy, capacity_of(s.a)) == ({}, 0, 18, 18)


@pytest.mark.rule("operation.temporary-clears", "operation.deploy-damaged")
def test_a_dead_generator_grounds_an_anvil_until_it_is_replaced():
    op = Op(stores=[{"generator": "quench"}], pilots=2)
    s = op.launch().wreck(GENERATOR, 3, 3, 6).turn()
    assert s.a.status == "disabled"
    assert op.win().view()["own"]["depot"]["ready_labels"][ME] == "Sit this Sortie out"
    assert "m1" not in op.copy().muster().state.units
    s = op.fit("Quench", "generator").launch()
    assert (s.a.status, s.a.effects, s.offers(FIRE)) == ("fielded", {}, True)


@pytest.mark.rule("operation.deploy-damaged")
@pytest.mark.parametrize(
    ("part", "rolls", "reason"),
    [
        (CORE, [2, 6], "Its Core is Disabled, and must be replaced."),
        (LEFT_ARM, [3], "It has no Left Arm."),
        (ELECTRONICS, [5], "It has no FCS."),
        (LEFT_ARM, [6], ""),
        (ELECTRONICS, [6], ""),
        (BASE, [6], ""),
    ],
)
def test_what_keeps_an_anvil_from_deploying(part, rolls, reason):
    op = Op(pilots=2)
    op.launch().wreck(part, 3, *rolls)
    assert op.win().view()["own"]["depot"]["members"][0]["rig"]["grounded"] == reason
    s = op.muster()
    assert (s.a is None) == bool(reason)
    assert reason or s.a.parts[part].disabled


@pytest.mark.rule("operation.deploy-damaged", "operation.structure")
def test_with_no_anvil_to_deploy_the_operation_is_lost():
    op = Op()
    op.launch().wreck(LEFT_ARM, 3, 3)
    assert op.win().muster() is None
    assert op.state.verdict.winners == ("Coordinator",)


@pytest.mark.rule("operation.fuel-carries", "operation.charge-carries")
def test_fuel_and_charge_stay_as_they_were_left():
    op = Op()
    s = op.muster()
    assert (s.a.fuel, s.a.charge) == (4, 0)
    while s.state.waiting:
        s.step()
    assert (s.a.fuel, s.a.charge) == (3, 10)
    s.set(s.a, fuel=1, charge=4)
    s = op.win().muster()
    assert (s.a.fuel, s.a.charge, on_fumes(s.a)) == (1, 4, False)
    while s.state.waiting:
        s.step()
    assert (s.a.fuel, s.a.charge, on_fumes(s.a)) == (0, 10, True)


@pytest.mark.rule("operation.ammunition-carries")
def test_magazines_refill_from_what_is_left_in_reserve():
    payloads = [{"damage": 10}, {"name": "Slug", "damage": 13}]
    op = Op(anvils=[anvil(gun(reserve=3, payloads=payloads), kit("ciws"))])
    s = op.launch().fire(MISS).fire(MISS)
    s.a.items[1].left = (2,)
    s = op.win().launch()
    assert [(it.left, it.reserve) for it in s.a.items] == [((10,), 1), ((2,), 0)]
    s.fire(MISS).fire(MISS).fire(MISS)
    s = op.win().do("payloads", piece=op.gear()[0].id, payloads=["Slug"]).launch()
    assert (s.a.items[0].left, s.a.items[0].reserve, s.harm()) == ((8,), 0, 13 - 6)


@pytest.mark.rule("operation.chipsets-carry", "intel.command-actions")
def test_a_burnt_out_chipset_is_gone_and_the_rest_return():
    op = Op(anvils=[anvil(gun(), kit("radio", chipsets=["off-map-gun", "light-trucks"]))])
    assert op.intel()["command-actions"] == ["Light Trucks, Off-map Gun"]
    s = op.launch()
    s.do(next(it.id for it in s.question.options if "Off-map Gun" in it.label))
    assert s.a.items[1].burnt == (0,)
    assert op.win().intel()["command-actions"] == ["Light Trucks"]
    assert op.said("operation.chipsets-carry") == ["Anvil has burnt out: Off-map Gun."]
    assert op.do("remove", piece=op.gear()[1].id).stores == ["Field Radio", "Light Trucks"]
    op.fit("Field Radio", "core").do(
        "chipset", piece=op.spare("Light Trucks"), into=op.gear()[1].id
    )
    s = op.launch()
    assert ([it.name for _, it in s.a.chipsets(s.a.items[1])], op.stores) == (["Light Trucks"], [])


@pytest.mark.rule("operation.next-sortie-mettle")
def test_shaken_pilots_have_less_mettle_for_one_sortie():
    spares = [{"core": "mandrel"}, {"generator": "bellows"}]
    op = Op(sortie(), sortie(), sortie(), stores=spares, pilots=2)
    s = op.launch()
    s.a.parts[GENERATOR].step = 2
    s.wreck(CORE, 3, 5, 2)
    op.win().fit("Mandrel", "core").fit("Bellows", "generator")
    s = op.launch()
    assert (s.pool()[0], s.end().turn().pool()[0], s.turn(s.a2).pool()[0]) == (4, 4, 6)
    assert op.win().launch().pool()[0] == 6


@pytest.mark.rule(
    "operation.refit",
    "assembly.swap-between-sorties",
    "example.machines-arm-transplant",
    "step.permanent",
)
def test_a_component_takes_its_damage_to_another_anvil():
    op = Op(pilots=2, stores=[{"arm": "tongs"}])
    op.launch().wreck(LEFT_ARM, 2, 5).wreck(LEFT_ARM, 3, 6)
    with pytest.raises(Refused, match="during a Sortie"):
        op.do("remove", piece=op.part("left_arm").id)
    worn = op.win().part("left_arm").id
    op.fit("Tongs", "left_arm").do("fit", MATE, piece=worn, slot="right_arm")
    assert [berth.actions for berth in op.state.berths] == [2, 2]
    s = op.launch()
    assert (steps(s.a), s.a.effects, steps(s.a2)) == ([0] * 6, {}, [0, 0, 0, 3, 0, 0])
    assert (s.a2.has_on("dear-arm", RIGHT_ARM), s.turn(s.a2).offers(FIRE)) == (True, False)


@pytest.mark.rule("operation.refit")
def test_fuel_and_charge_go_with_the_generator():
    op = Op(pilots=2, stores=[{"generator": "quench"}])
    s = op.launch()
    s.set(s.a, fuel=2, charge=7)
    used = op.win().part("generator").id
    s = op.fit("Quench", "generator").do("fit", MATE, piece=used, slot="generator").muster()
    assert [(it.fuel, it.charge) for it in (s.a, s.a2)] == [(4, 0), (2, 7)]


@pytest.mark.rule("operation.inventory")
def test_the_inventory_is_shared_and_counted():
    op = Op(pilots=2, stores=[{"weapon": "rockets", "count": 2}], stores_each=[{"arm": "vice"}])
    assert op.stores == ["Rocket Tube", "Rocket Tube", "Vice", "Vice"]
    first = op.spare("Rocket Tube")
    op.fit("Rocket Tube", "core")
    with pytest.raises(Refused, match="is on Anvil, and must be taken off"):
        op.do("fit", MATE, piece=first, slot="core")
    assert op.fit("Rocket Tube", "core", MATE).stores == ["Vice", "Vice"]


@pytest.mark.rule("operation.refit", "operation.inventory")
@pytest.mark.parametrize(
    ("spare", "slot", "reason"),
    [
        ({"weapon": "howitzer"}, "left_arm", "needs 3 Hardpoints, and it has 2"),
        ({"weapon": "blade"}, "core", "fits only an Arm"),
        ({"arm": "riveter"}, "right_arm", "needs 1 Hardpoint, and it has 0"),
        ({"generator": {"like": "arc", "output": 5}}, "generator", "Drain 8 EN of an Output of 5"),
        ({"core": "scribe"}, "base", "does not go there"),
        ({"chipset": "infuriate"}, "core", "does not go there"),
    ],
)
def test_a_refit_that_breaks_a_rule_says_why_and_changes_nothing(spare, slot, reason):
    op = Op(stores=[spare])
    before = copy_state(op.state)
    with pytest.raises(Refused, match=reason):
        op.do("fit", piece=op.state.stores[0].id, slot=slot)
    with pytest.raises(Refused, match="not in the stores"):
        op.do("fit", piece=999, slot=slot)
    assert op.state == before


def battered(**after_action):
    """Two Steps on the Mobility Base, with an effect from each; dents; and little left."""
    first = sortie(after_action=after_action) if after_action else sortie()
    op = Op(
        first, anvils=[anvil(gun(reserve=4), kit("buckler", "left_arm"), kit("ciws"))], pilots=2
    )
    s = op.launch().wreck(BASE, 1, 1).wreck(BASE, 2, 4)
    s.a.parts[BASE].ap, s.a.parts[CORE].ap = 3, 11
    s.a.items[0].left, s.a.items[1].left, s.a.items[2].left = (1,), (2,), (0,)
    s.set(s.a, fuel=1, charge=3)
    return op.win()


def stocks(unit):
    return [it.left for it in unit.items], unit.items[0].reserve, unit.fuel, unit.charge


@pytest.mark.rule("operation.patch")
def test_a_patch_restores_ap_and_nothing_else():
    a = battered().do("patch").muster().a
    assert (lost(a), steps(a)[BASE], sorted(a.effects)) == ([0] * 6, 2, ["cruise", "dear-dodge"])
    assert stocks(a) == ([(5,), (14,), (0,)], 0, 1, 3)


@pytest.mark.rule("operation.resupply")
def test_a_resupply_fills_fuel_and_ammunition_and_nothing_else():
    a = battered().do("resupply").muster().a
    assert (stocks(a), lost(a)[:2]) == (([(10,), (2,), (5,)], 4, 4, 3), [9, 15])


@pytest.mark.rule("operation.repair")
def test_a_repair_lifts_one_step_and_ends_only_its_effects():
    op = battered()
    a = op.do("repair", piece=op.part("base").id).copy().muster().a
    assert (steps(a)[BASE], lost(a)[:2], list(a.effects)) == (1, [9, 0], ["cruise"])
    a = op.do("repair", piece=op.part("base").id).muster().a
    assert (steps(a)[BASE], a.effects) == (0, {})


@pytest.mark.rule("operation.repair")
def test_a_disabled_component_cannot_be_repaired():
    op = Op()
    op.launch().wreck(LEFT_ARM, 3, 6)
    with pytest.raises(Refused, match="can only be replaced"):
        op.win().do("repair", piece=op.part("left_arm").id)
    assert op.berth().actions == 2


@pytest.mark.rule("operation.downtime", "intel.after-action")
def test_each_pilot_has_the_actions_that_after_action_gives():
    op = battered().do("patch").do("resupply")
    with pytest.raises(Refused, match="no Downtime action left"):
        op.do("repair", piece=op.part("base").id)
    assert op.do("repair", MATE, piece=op.part("base").id).berth(MATE).actions == 1
    assert [berth.actions for berth in op.win().state.berths] == [2, 2]
    with pytest.raises(Refused, match="no Downtime just now"):
        battered(actions=0).do("patch")
    op = battered(actions=3, allowed=["resupply"])
    with pytest.raises(Refused, match="allows no Patch"):
        op.do("patch")
    assert op.do("resupply", MATE, anvil=ME).berth(MATE).actions == 2


@pytest.mark.rule("operation.recovery")
@pytest.mark.parametrize(("stage", "face", "disabled"), [(2, 1, False), (3, 5, True)])
def test_only_a_team_that_salvages_recovers_arms_and_gear(stage, face, disabled):
    def after(ours):
        op = Op(sortie(ours=ours), anvils=[anvil(gun(), kit("radiator", "left_arm"))])
        op.launch().wreck(RIGHT_ARM, stage, face).do("jettison:1")
        return op.win()

    op = after({})
    assert (op.part("right_arm"), op.gear(), op.stores) == (None, [], [])
    a = after(SALVAGING).muster().a
    assert (steps(a)[RIGHT_ARM], a.parts[RIGHT_ARM].disabled) == (stage, disabled)
    assert [it.lost for it in a.items] == ["", ""]


def felled(core_face, **ours):
    """The enemy Anvil has a Damaged Generator, a Disabled Left Arm and a wrecked Right Arm."""
    op = Op(sortie(anvil(gun(), kit("radiator", "left_arm")), "truck", ours=ours))
    s = op.launch()
    s.wreck(LEFT_ARM, 3, 6, unit=s.b).wreck(RIGHT_ARM, 3, 3, unit=s.b)
    s.wreck(CORE, 3, core_face, unit=s.b)
    return op


@pytest.mark.rule("operation.salvage", "intel.field-control")
def test_salvage_is_the_sound_parts_of_disabled_anvils():
    op = felled(5, **SALVAGING).win()
    assert op.stores == ["Bellows", "Caliper", "FCS", "Radiator", "Strider"]
    assert steps(op.fit("Bellows", "generator").muster().a)[GENERATOR] == 1
    assert felled(1, **SALVAGING).win().stores == []
    assert felled(5).win().stores == []
    assert felled(5, **SALVAGING).lose().stores == []


@pytest.mark.rule("operation.salvage")
@pytest.mark.parametrize(("theirs", "kept"), [({}, 8), (SALVAGING, 0)])
def test_our_disabled_anvil_comes_back_unless_the_enemy_salvages(theirs, kept):
    op = Op(sortie(theirs=theirs, on_defeat=GO_ON), pilots=2)
    op.launch().wreck(CORE, 3, 2)
    op.lose()
    assert [len(berth.fitted) for berth in op.state.berths] == [kept, 8]


@pytest.mark.rule("example.operations-abandoned-tank", "operation.salvage", "operation.escort")
def test_a_disabled_tank_is_salvaged_with_its_damage_and_can_be_repaired():
    op = Op(sortie("tank", "tank", "truck", ours=SALVAGING))
    s = op.launch()
    s.wreck(1, 1, 5, unit=s.b).wreck(0, 2, 3, unit=s.b).wreck(0, 3, 1, unit=s.b2)
    assert (s.b.status, s.b2.status, op.win().stores) == ("disabled", "destroyed", ["Tank"])
    with pytest.raises(Refused, match="needs a Repair first"):
        op.fit("Tank", "escort")
    escort = (
        op.do("repair", piece=op.spare("Tank")).fit("Tank", "escort").muster().state.units["m1e"]
    )
    assert (steps(escort), escort.seat, escort.parts[0].disabled) == ([1, 1], ME, False)


@pytest.mark.rule("operation.warbook")
def test_a_design_once_beaten_is_known_for_the_rest_of_the_operation():
    def unreadable(op):
        badges = op.launch().sheet(op.state.sortie.units["b1"], ME)["badges"]
        return any(it["label"] == "No STENO readout" for it in badges)

    secret = sortie({"units": ["gp"], "classified": True}, "truck")
    op = Op(secret, secret, sortie(), secret)
    assert unreadable(op)
    assert unreadable(op.win())
    s = op.muster()
    s.wreck(0, s.b.design.steps, 3, unit=s.b)
    assert not unreadable(op.win().win())


def test_the_crew_chief_rebuilds_a_lost_anvil_from_the_stores():
    parts = {"core": "scribe", "base": "heron", "generator": "arc", "electronics": "loupe"}
    spares = [{kind: id} for kind, id in parts.items()]
    spares += [{"arm": "tongs", "count": 2}, {"fcs": "plumb"}, {"weapon": "rifle"}]
    op = Op(sortie(), stores=spares, pilots=2)
    op.launch().wreck(CORE, 3, 1)
    s = op.win().do("chief").launch()
    assert (s.a.design.base.name, op.stores, s.fire(HIT, 1).b.parts[0].ap) == ("Heron", [], 14 - 4)
    with pytest.raises(Refused, match="nothing in the stores"):
        op.win().do("chief")


@pytest.mark.rule("operation.salvage", "operation.recovery")
def test_an_enemy_that_got_away_leaves_only_what_it_dropped_and_infantry_nothing():
    op = Op(sortie(anvil(), "infantry", ours=SALVAGING))
    s = op.launch()
    s.wreck(RIGHT_ARM, 2, 1, unit=s.b).wreck(0, 1, 3, unit=s.b2)
    assert (s.b2.status, op.win().stores) == ("disabled", ["Gun", "Tongs"])


@pytest.mark.rule("operation.deploy-damaged", "operation.salvage")
def test_a_destroyed_anvil_yields_nothing_and_a_new_fcs_works():
    op = Op(pilots=2, stores=[{"fcs": "plumb"}])
    s = op.launch()
    s.wreck(ELECTRONICS, 3, 5).wreck(CORE, 3, 1, unit=s.a2)
    assert op.win().berth(MATE).fitted == ()
    assert not op.fit("Plumb", "fcs").muster().a.has("fcs-destroyed")


@pytest.mark.rule("operation.downtime")
def test_a_reward_can_add_downtime_actions():
    assert Op(sortie(on_victory={"actions": 3})).win().berth().actions == 2 + 3


def test_a_sortie_may_allow_only_some_parts():
    names = ["Mandrel", "Strider", "Tongs", "Bellows", "Caliper", "FCS"]
    op = Op(sortie(parts=names, ours={"force": "patrol"}))
    assert op.view()["own"]["depot"]["members"][0]["rig"]["grounded"].endswith("not allow: Gun.")
    assert op.do("remove", piece=op.gear()[0].id).muster().a.items == []
