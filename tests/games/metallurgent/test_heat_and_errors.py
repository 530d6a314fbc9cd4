import pytest

from mechtable.games.metallurgent.events import Narrated, Wounded
from mechtable.games.metallurgent.rules.costs import ways_to_pay
from mechtable.games.metallurgent.rules.stats import output_of
from mechtable.games.metallurgent.schemas.frame import BASE, CORE, GENERATOR, RIGHT_ARM
from tests.games.metallurgent.bench import FIRE, HIT, MISS, WEST, anvil, duel, gun, kit, lost


def powered(cooling="gas", *gear, **fields):
    return duel(anvil(gun(), *gear, generator={"like": "bellows", "cooling": cooling}), **fields)


@pytest.mark.rule("cooling.gas", "cooling.liquid", "cooling.plasma")
@pytest.mark.parametrize(
    ("cooling", "climate", "left"),
    [
        ("gas", {}, 3),
        ("gas", {"temperature": "cold"}, 1),
        ("gas", {"temperature": "hot", "winds": "mild"}, 4),
        ("gas", {"precipitation": "mild"}, 1),
        ("gas", {"particulate": "mild"}, 5),
        ("liquid", {}, 6),
        ("liquid", {"temperature": "hot"}, 7),
        ("liquid", {"temperature": "cold", "precipitation": "mild"}, 4),
        ("plasma", {"temperature": "hot"}, 0),
    ],
)
def test_cooling(cooling, climate, left):
    s = powered(cooling, climate=climate)
    assert s.set(s.a, heat=13).turn().a.heat == left


def overheated(cooling, *gear):
    s = powered(cooling, *gear)
    return s.set(s.a, heat=13).fire(MISS)


@pytest.mark.rule(
    "overheat.threshold", "overheat.common", "overheat.gas-stats", "overheat.gas-damage"
)
def test_gas_overheating():
    s = powered()
    assert not s.set(s.a, heat=12).fire(MISS).a.has("overheated")
    s = overheated("gas", kit("optics"))
    assert (lost(s.a), s.a.items[1].on, s.pool()[1]) == ([2] * 6, False, 5)
    assert lost(s.fire(MISS).a) == [4] * 6
    s.set(s.a, energy=0).turn()
    assert (s.a.energy, s.a.heat, s.a.has("overheated"), s.a.items[1].on) == (1, 4, False, False)


@pytest.mark.rule("overheat.liquid")
def test_liquid_overheating():
    s = overheated("liquid")
    assert (s.a.energy, lost(s.a)[GENERATOR], lost(s.end().a)[GENERATOR]) == (9, 4, 8)


@pytest.mark.rule("overheat.plasma-lock", "overheat.plasma-damage", "gear.radiator")
def test_plasma_overheating():
    s = overheated("plasma", kit("radiator")).fire(MISS)
    assert (s.a.heat, lost(s.a)[RIGHT_ARM]) == (15, 3)
    assert (s.end().turn().end().a.heat, s.turn().a.heat) == (15, 0)


@pytest.mark.rule("overheat.before-steps", "step.overheat-first")
def test_overheating_is_settled_before_its_steps():
    s = powered()
    s.a.parts[CORE].ap = 1
    s.set(s.a, heat=14).fire(MISS)
    rules = [it.rule for it in s.played.events if isinstance(it, Narrated | Wounded)]
    assert rules[-7:] == ["overheat.gas-damage"] * 6 + ["step.core-damaged"]


@pytest.mark.rule(
    "gear.radiator", "gear.apu", "gear.passive", "gear.fuel-tank", "gear.equipment-fields"
)
def test_passive_equipment():
    s = powered("liquid", kit("radiator", rating=4), kit("apu"), kit("fuel-tank", "left_arm"))
    s.set(s.a, heat=12, energy=0).turn()
    assert (s.a.heat, s.a.energy, s.a.fuel, s.do("jettison:3").a.fuel) == (2, 12, 6, 4)
    assert output_of(overheated("gas", kit("apu")).a) == 3


@pytest.mark.rule("error.no-duplicates", "error.who")
def test_who_can_have_which_errors():
    s = duel(b="tank", foes=[("sp", 12)])
    s.give(s.a, "rot", "rot").give(s.a, "act", part=2).give(s.a, "act", part=3).give(
        s.b, "rot", "atk"
    ).give(s.b2, "rot")
    assert (
        {kind: len(it) for kind, it in s.a.effects.items()},
        list(s.b.effects),
        list(s.b2.effects),
    ) == ({"rot": 1, "act": 2}, ["atk"], ["rot"])


def faulty(*errors, design=None, at=10, **effect):
    s = duel(design, at=at)
    return s.give(s.a, *errors, **effect)


@pytest.mark.rule("error.off", "error.atk", "error.sen", "error.fcs", "error.act")
def test_errors_that_spoil_attacks():
    s = faulty("off", part=RIGHT_ARM)
    assert (s.offers(FIRE), output_of(s.a), s.end().turn().offers(FIRE)) == (False, 11, True)
    assert (faulty("atk").pool()[0], faulty("atk").fire(MISS).a.energy) == (5, 14)
    assert (faulty("sen").offers(FIRE), faulty("sen", at=(4, 7)).offers(FIRE)) == (True, False)
    assert (faulty("fcs", at=8).pool()[1], faulty("fcs").offers("lock")) == (5, False)
    s = faulty("act", at=5, part=RIGHT_ARM)
    assert (s.pool()[0], lost(s.do("fire:punch.3:b1", HIT).b)) == (4, [0] * 6)


@pytest.mark.rule("error.sys", "error.drv", "error.clg")
def test_errors_that_tax():
    s = faulty("sys").fire(MISS).face(WEST, pay="charge")
    assert (s.a.energy, s.a.charge) == (14, 7)

    s = faulty("sys")
    assert s.set(s.a, energy=2).end().a.energy == 2
    assert (
        lost(faulty("drv").face(WEST, pay="fuel").a)[BASE],
        lost(faulty("drv").face(WEST).a)[BASE],
    ) == (3, 0)
    s = faulty("clg")
    assert (s.copy().fire(MISS).a.heat, s.set(s.a, heat=5).end().a.heat) == (3, 5)


@pytest.mark.rule("error.def", "error.rot-acq-mob")
@pytest.mark.parametrize(
    ("error", "bids"),
    [
        ("def", {"block": (1, 3), "intercept": (3, 3), "dodge": (1, 4)}),
        ("rot", {"intercept": (4, 2), "dodge": (2, 3)}),
        ("acq", {"block": (2, 2), "intercept": (2, 2), "dodge": (2, 3)}),
        ("mob", {"block": (2, 2), "intercept": (4, 2)}),
    ],
)
def test_errors_that_weaken_bids(error, bids):
    s = duel()
    assert s.set(s.b, energy=9).give(s.b, error).bids() == bids


@pytest.mark.rule("power.down", "power.shutdown", "power.up")
def test_powering_down_and_up():
    s = overheated("gas").end()
    s.give(s.a, "atk", "slow").turn(power="down")
    assert (s.a.heat, s.a.energy, s.step().played.questions) == (0, 18, [])
    s.turn(s.b)
    assert (s.pool("fire:0.0:a1")[2], s.do("fire:0.0:a1", HIT, 1).played.asked("react")) == (2, [])
    assert (list(s.turn(s.a, power="up").a.effects), s.a.cruise) == (["slow"], 3)


@pytest.mark.rule("overheat.threshold", "upkeep.order")
def test_cooling_ends_overheating_before_a_leak_adds_heat():
    s = overheated("gas")
    s.give(s.a, "leak", lasts="permanent").turn(None, 3)
    assert (s.a.heat, lost(s.a)) == (15 - 13 + 3, [2] * 6)


@pytest.mark.rule("power.up", "power.shutdown")
def test_a_shutdown_unit_spends_nothing_and_keeps_permanent_errors():
    s = overheated("gas").end()
    s.give(s.a, "atk", lasts="permanent").turn(power="down")
    assert ways_to_pay(s.state, s.a) == []
    assert s.turn(power="up").a.has("atk")


@pytest.mark.rule("error.sen")
def test_a_sensor_error_confines_a_jammer_to_the_nose():
    jammer = anvil(kit("jammer"))
    assert [faulty("sen", design=jammer, at=at).settle().b.has("jammed") for at in (6, 2)] == [
        True,
        False,
    ]
