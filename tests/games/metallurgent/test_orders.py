import pytest

from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.chipsets import order_support
from mechtable.games.metallurgent.schemas.frame import CORE
from tests.games.metallurgent.bench import (
    FIRE,
    HIT,
    anvil,
    duel,
    gun,
    kit,
    lost,
    score,
    sights,
    spot_of,
)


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


@pytest.mark.rule("chipset.interference", "chipset.stay-cool", "lca.blocked")
def test_what_else_orders_need():
    assert [command("err-fcs", levels={8: it}).offers("chipset") for it in (0, 9)] == [True, False]
    s = command()
    assert s.set(s.a2, energy=0).offers("stay-cool")
    assert not s.give(s.a2, "sys").offers("stay-cool")
    assert s.give(s.a, "off", part=CORE, item=0).settle().a.orders == 0


@pytest.mark.rule("destruction.lasting-effects")
def test_fused_sensors_end_with_their_commander():
    s = command(friend=anvil(fcs=sights("optical"))).do("fuse-sensors:a1")
    assert (s.a2.has("fused"), s.wreck(CORE, 3).a2.has("fused")) == (True, False)


@pytest.mark.rule("chipset.double-time", "terrain.pavement")
def test_double_time_is_a_cruise_even_after_flanking():
    s = command(at=20, ground={8: "pavement"})
    s.set(s.a2, used=("flanked",)).do("double-time:a2", ordered={"do": "move", "to": spot_of(8)})
    assert (s.a2.at.x, s.played.rolls) == (8, [])


@pytest.mark.rule("chipset.adjust-attitude")
def test_an_ally_may_be_ordered_to_flank_once_a_round():
    def to(column):
        return {"do": "move", "to": spot_of(column)}

    s = command(at=20).do("adjust-attitude:a2", ordered=to(9))
    assert (s.a2.at.x, s.a2.charge, s.a2.flank, s.a2.has("flanking")) == (9, 8, 0, True)
    with pytest.raises(Refused, match="3 Move Speed"):
        command(at=20).do("adjust-attitude:a2", ordered=to(10))
    s = command(at=20)
    asked = s.set(s.a2, used=("flank",)).do("adjust-attitude:a2", ordered="none").played
    assert not asked.asked("ordered")[0].free


@pytest.mark.rule("chipset.adjust-attitude")
def test_an_ally_may_be_ordered_to_jump():
    s = command(friend=anvil(chassis="reverse-joint"), at=20, levels={8: 3})
    s.do("adjust-attitude:a2", ordered="jump:8,6")
    assert (s.a2.at.x, s.a2.level, s.a2.charge) == (8, 3, 8)


@pytest.mark.rule("chipset.support-off-map")
def test_fire_from_off_the_map_has_no_side_to_turn_to():
    s = command("off-map-gun").do("chipset:0.0")
    s.set(s.b, facing=s.a.facing, energy=9).do("fire:barrage.0:b1", HIT, react="none")
    assert any(lost(s.b))
    assert not s.played.asked("face")
