import pytest

from mechtable.content import ContentError
from mechtable.games.metallurgent.rules.initiative import begin_round
from mechtable.games.metallurgent.rules.stats import output_of
from mechtable.games.metallurgent.rules.terrain import flank_speed
from tests.games.metallurgent.bench import (
    FIRE,
    anvil,
    build,
    duel,
    gun,
    kit,
    mission,
)


def equipment(*names, mount="core"):
    return [kit(name, mount, size=1, load=0) for name in names]


ROOMY = {"like": "mandrel", "hardpoints": 8}
ILLEGAL = [
    pytest.param(
        {k: v for k, v in anvil().items() if k != "fcs"},
        "fcs",
        marks=pytest.mark.rule("assembly.required-parts"),
    ),
    pytest.param(
        anvil(*[gun()] * 13), "at most 12", marks=pytest.mark.rule("assembly.unit-limits")
    ),
    pytest.param(
        anvil(core={"like": "mandrel", "hardpoints": 0}),
        "hardpoints",
        marks=pytest.mark.rule("assembly.core-hardpoints"),
    ),
    pytest.param(
        anvil(chassis="legs"), "chassis", marks=pytest.mark.rule("assembly.chassis-types")
    ),
    pytest.param(
        anvil(left_arm={"like": "riveter", "strength": 3}),
        "no Strength",
        marks=pytest.mark.rule("assembly.weapon-arm-fields"),
    ),
    pytest.param(
        anvil(gun("core", load=15), base="strider"),
        "carries 33 ST",
        marks=pytest.mark.rule("assembly.overloaded", "example.machines-load-track"),
    ),
    pytest.param(
        anvil(generator={"like": "bellows", "output": 7}),
        "Drain 8",
        marks=pytest.mark.rule("assembly.drain-floor"),
    ),
    pytest.param(
        anvil(gun(), gun(size=2)),
        "needs 3 Hardpoints",
        marks=pytest.mark.rule("assembly.hardpoints"),
    ),
    pytest.param(
        anvil(gun("core", size=4)),
        "needs 4 Hardpoints",
        marks=pytest.mark.rule("assembly.size-unsplit"),
    ),
    pytest.param(
        anvil(gun(load=7.5)), "against Strength 7", marks=pytest.mark.rule("assembly.arm-strength")
    ),
    pytest.param(
        anvil(*[gun("core", weapon_class="tertiary")] * 3),
        "3 Tertiary",
        marks=pytest.mark.rule("assembly.weapon-class-limits"),
    ),
    pytest.param(
        anvil(gun(), gun(), left_arm="riveter"),
        "3 Primary",
        marks=pytest.mark.rule("assembly.weapon-arm-primary"),
    ),
    pytest.param(
        anvil(*equipment("apu", "apu", "ciws", "ciws", "chaff", "chaff", "decoy"), core=ROOMY),
        "7 pieces of equipment",
        marks=pytest.mark.rule("assembly.equipment-limit"),
    ),
    pytest.param(
        anvil(*equipment("tracking-radar", "spotting-radar", "ewacs-radar")),
        "Type radar",
        marks=pytest.mark.rule("assembly.equipment-type-limit"),
    ),
    pytest.param(
        anvil(*[kit("radiator", name=it) for it in "ABC"]),
        "Type radiator",
        marks=pytest.mark.rule("example.machines-three-radiators"),
    ),
    pytest.param(
        anvil({"mount": "core", "weapon": "blade"}),
        "only an Arm",
        marks=pytest.mark.rule("assembly.mount-restrictions"),
    ),
    pytest.param(
        anvil(kit("lca", "left_arm")),
        "only the Core",
        marks=pytest.mark.rule("assembly.mount-restrictions"),
    ),
    pytest.param(anvil(kit("buckler")), "only an Arm", marks=pytest.mark.rule("shield.mount")),
    pytest.param(
        anvil(kit("buckler", "left_arm", drain=1)),
        "no EN Cost",
        marks=pytest.mark.rule("shield.fields"),
    ),
    pytest.param(
        anvil(kit("lca", chipsets=["infuriate"] * 7)),
        "holds 6 Chipsets",
        marks=pytest.mark.rule("lca.capacity"),
    ),
    pytest.param(
        anvil(kit("radio", chipsets=["infuriate"])),
        "only Support",
        marks=pytest.mark.rule("lca.radio", "chipset.types"),
    ),
    pytest.param(
        anvil(kit("lca", chipsets=["incoming"], special=[])),
        "does not list",
        marks=pytest.mark.rule("chipset.special"),
    ),
    pytest.param(
        anvil(gun(payload={"type": "Special"})), "KE", marks=pytest.mark.rule("payload.no-special")
    ),
    pytest.param(
        anvil(gun(payload={"lingering": 2})),
        "taken out",
        marks=pytest.mark.rule("payload.lingering-removed"),
    ),
    pytest.param(anvil(task="Cook"), "Vanguard", marks=pytest.mark.rule("assembly.task-label")),
]


@pytest.mark.parametrize(
    ("design", "fault"), ILLEGAL, ids=lambda it: it if isinstance(it, str) else ""
)
def test_an_illegal_build_says_why(design, fault):
    with pytest.raises(ContentError, match=fault):
        build(design)


@pytest.mark.rule(
    "assembly.carried-load",
    "assembly.load-tolerance",
    "assembly.initiative",
    "example.machines-load-track",
    "assembly.core-hardpoints",
)
@pytest.mark.parametrize(
    ("load", "figures"), [(2.5, (7, 4, 6)), (4.5, (6, 4, 6)), (5, (6, 3, 5)), (14.5, (5, 2, 3))]
)
def test_load_sets_the_speeds(load, figures):
    s = duel(anvil(gun("core", load=load), base="strider"))
    cruise = s.a.cruise
    assert (
        cruise,
        s.set(s.a, cruise=0).do("flank").a.flank,
        s.state.platoons["p1"].initiative,
    ) == figures


@pytest.mark.rule("assembly.mixed-arms", "assembly.weapon-arm-fields", "assembly.task-label")
def test_any_arm_fits_either_side():
    for side, arms in ((4, 5), {"left_arm": "riveter"}), ((4, 7), {"right_arm": "riveter"}):
        s = duel(anvil(kit("apu"), task="Sniper", **arms), at=side)
        assert (s.harm("fire:1.0:b1"), s.sheet(s.a)["kind"]) == (8, "Sniper Anvil")


@pytest.mark.rule("assembly.parts-list")
def test_a_sortie_may_narrow_the_catalogue():
    parts = ["Mandrel", "Strider", "Tongs", "Bellows", "Caliper", "FCS", "Gun"]
    assert mission([anvil()], ["tank"], parts=parts)
    with pytest.raises(ContentError, match="does not allow: Gun"):
        mission([anvil()], ["tank"], parts=parts[:-1])


@pytest.mark.rule(
    "gear.jettison",
    "gear.jettison-not-core",
    "gear.jettison-effect",
    "gear.jettison-object",
    "assembly.load-recalculated",
)
def test_jettisoning_lightens_an_anvil():
    s = duel(
        anvil(
            gun(load=5), kit("apu"), kit("optics", "right_arm"), left_arm="riveter", base="strider"
        )
    )
    assert [it for it in s.options if it.startswith("jettison")] == ["jettison:0", "jettison:2"]
    s.do("jettison:0").do("jettison:2")
    assert (s.offers(FIRE), output_of(s.a), s.a.energy, s.a.cruise, flank_speed(s.state, s.a)) == (
        False,
        12,
        18,
        6,
        4,
    )
    assert (
        s.state.platoons["p1"].initiative,
        s.run(begin_round).state.platoons["p1"].initiative,
    ) == (4, 6)
    assert [it.at for it in s.turn().move(5).move(4).state.things] == [(4, 6)] * 2
