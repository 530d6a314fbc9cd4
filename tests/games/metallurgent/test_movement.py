import pytest

from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.costs import manoeuvre_cost
from mechtable.games.metallurgent.rules.stats import carried_load, top_of
from mechtable.games.metallurgent.rules.terrain import flank_speed
from mechtable.games.metallurgent.schemas.frame import BASE, ELECTRONICS
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    HIT,
    MISS,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    anvil,
    duel,
    gun,
    kit,
    legs,
    lost,
    score,
)


@pytest.mark.rule(
    "move.hex-cost", "terrain.flat-rough", "terrain.mixed", "terrain.woods", "terrain.water"
)
@pytest.mark.parametrize(
    ("tile", "cost"),
    [
        ("pavement", 1),
        ("rough", 2),
        ("woods", 2),
        ("shallows", 2),
        ({"like": "woods", "types": ["woods", "rough"]}, 3),
        ({"like": "shallows", "depth": 0}, 1),
    ],
)
def test_terrain_costs_add(tile, cost):
    assert duel(ground={5: tile}).move(5).a.cruise == 6 - cost


@pytest.mark.rule("move.forward-reverse", "facing.free-after-hex", "facing.six-sides")
def test_a_unit_drives_ahead_or_astern_and_steers_one_side():
    assert duel().move(2).a.cruise == 4
    assert duel().move(5, facing=NORTH_EAST).a.cruise == 5
    assert duel().move(5, facing=NORTH_WEST).a.cruise == 4
    assert duel().cost((4, 5)) == 2
    assert duel().do({"do": "turn", "facing": 140}).a.facing == SOUTH_EAST


@pytest.mark.rule("facing.paid-turn", "biped.agile", "manoeuvre.currency")
def test_turning_is_free_once_for_a_biped_then_costs_speed_or_charge():
    s = duel().face(WEST)
    assert (s.a.cruise, s.a.charge) == (6, 10)
    s.face(EAST).face(WEST, pay="charge")
    assert (s.a.cruise, s.a.charge) == (5, 8)
    assert duel("tank").face(WEST, pay="energy").a.energy == 5


@pytest.mark.rule("facing.out-of-turn", "turn.off-turn")
def test_only_an_anvil_turns_outside_its_turn():
    s = duel(b=anvil(chassis="wheels"), foes=[("tank", 12)])
    s.set(s.b, facing=EAST, energy=9).fire(MISS, face="turn:4")
    assert (s.b.facing, s.b.charge) == (WEST, 8)
    GAME.obey(Table(s.state), "Red", {"do": "hold"})
    assert {it.split(":")[1] for it in s.options[1:]} == {"turn", "jettison"}
    assert not s.offers("b2")
    assert s.step(hold="b1:turn:0").b.facing == NORTH_EAST


@pytest.mark.rule("move.cruise", "move.flank", "move.no-dumping")
def test_flanking_is_bought_once_after_cruising():
    s = duel(at=20)
    assert "flank" not in s.options
    s.move(10).do("flank")
    assert (s.a.flank, s.a.charge) == (3, 8)
    assert s.move(13).cost(14) is None
    assert duel().move(5).end().a.cruise == 0


@pytest.mark.rule("move.minimum", "example.minimum-movement")
def test_flanking_tops_up_the_last_cruising_point():
    s = duel(ground={5: "heavy-woods"})
    s.set(s.a, cruise=1).move(5)
    assert (s.a.at.x, s.a.cruise, s.a.flank, s.a.charge) == (5, 0, 2, 8)


@pytest.mark.rule("move.flanking-state")
def test_flanking_begins_with_the_first_hex_and_ends_next_turn():
    s = duel(at=20).move(10).do("flank")
    assert s.pool()[0] == 6
    assert s.move(11).pool()[0] == 5
    assert s.end().turn(s.b).pool("fire:0.0:a1")[2] == 5
    assert not s.turn(s.a).a.has("flanking")
    assert duel(at=20, rules={"flanking_on_purchase": True}).move(10).do("flank").pool()[0] == 5


@pytest.mark.rule(
    "move.terminate",
    "gear.secondary",
    "weapon.classes",
    "example.cannon-then-flank",
    "example.machines-secondary-stop",
)
def test_a_secondary_ends_the_cruise_but_not_the_flank():
    s = duel(anvil(gun(weapon_class="secondary")), at=14).move(7).fire(score(0))
    assert (s.a.cruise, s.cost(10), s.cost(11)) == (0, 3, None)


@pytest.mark.rule("gear.tertiary")
def test_a_tertiary_leaves_movement_and_keeps_its_load_when_empty():
    s = duel(anvil({"mount": "core", "weapon": "rockets"})).fire(MISS).fire(MISS)
    assert (s.a.cruise, FIRE in s.options, carried_load(s.a)) == (6, False, 19)


@pytest.mark.rule("move.through-units", "unit.one-per-hex")
def test_units_pass_friends_and_infantry_but_never_stop_on_them():
    assert (duel(friends=[("tank", 5)]).cost(6), duel(b="infantry", at=5).cost(6)) == (2, 2)
    assert duel(at=5).cost(6) > 2
    with pytest.raises(Refused, match="Tank is there"):
        duel(friends=[("tank", 5)]).move(5)


@pytest.mark.rule("move.elevation", "example.steps", "board.grid")
@pytest.mark.parametrize(("level", "cost"), [(1, 1), (2, 2), (3, None), (-2, 2), (-3, 2)])
def test_steps_cost_by_height(level, cost):
    assert duel(levels={5: level}).cost(5) == cost
    with pytest.raises(Refused, match="off the table"):
        duel().move(-1)


@pytest.mark.rule("terrain.pavement", "sideslip.terrain", "sideslip.move", "move.when-it-ends")
def test_pavement_slips_only_at_the_end_of_a_flank():
    road = dict.fromkeys(range(5, 14), "pavement")
    assert duel(at=20, ground=road).move(10).end().played.rolls == []
    assert duel(at=20, ground=road).move(13, 2).a.at.x == 13
    s = duel(at=20, ground=road | {14: "woods"}).move(13, 1, 4)
    assert (s.a.at.x, s.a.facing) == (14, SOUTH_WEST)
    assert duel(at=14, ground=road).move(13, 1).a.at.x == 13
    assert duel(at=20, ground=road, levels={14: 3}).move(13, 1).a.at.x == 13


@pytest.mark.rule("terrain.mud", "terrain.sand", "terrain.ice", "move.when-it-ends")
def test_soft_ground_rolls_when_movement_ends():
    def stop(tile, number):
        return duel(ground={5: tile}).move(5).fire(MISS).end(number).a

    assert [
        stop("mud", 3).has("stuck"),
        stop("mud", 4).has("stuck"),
        stop("sand", 3).has("slow"),
    ] == [True, False, True]
    assert (stop("ice", 5).at.x, stop("ice", 6).at.x) == (6, 5)
    assert duel(ground={4: "mud"}).end().played.rolls == []
    assert duel(at=20, ground={11: "mud"}).move(11, 1, facing=NORTH_EAST).a.has("stuck")
    assert (
        duel(ground={5: "mud"}, rules={"slippery_cruise": False}).move(5).end().played.rolls == []
    )


@pytest.mark.rule("terrain.snow", "terrain.water")
@pytest.mark.parametrize(("tile", "heat"), [("snow", 3), ("shallows", 2)])
def test_snow_and_water_cool_and_hinder(tile, heat):
    s = duel(ground={4: tile})
    s.set(s.a, heat=14).turn().face(WEST, pay="charge")
    assert (s.a.heat, s.a.charge) == (heat, 7)


@pytest.mark.rule("terrain.lava", "terrain.water", "damage.special")
def test_lava_burns_and_neither_it_nor_water_is_flanked_into():
    s = duel(ground={5: "lava"}).move(5)
    assert (s.a.heat, s.a.cruise, manoeuvre_cost(s.state, s.a)) == (5, 4, 3)
    assert lost(s.end().a)[BASE] == 10
    for tile in "lava", "shallows":
        s = duel(ground={5: tile})
        assert s.set(s.a, cruise=1).cost(5) is None


@pytest.mark.rule("depth.flooding", "example.fording")
def test_an_anvil_floods_in_depth_three():
    assert duel(ground={5: "river"}).move(5).a.in_play
    assert duel(ground={5: "pool"}).move(5).a.status == "disabled"
    assert duel("carrier", ground={5: "pool"}).move(5).a.in_play


@pytest.mark.rule("depth.submerged", "golden.round-up", "example.rounding")
@pytest.mark.parametrize(
    ("tile", "damage", "arrives"), [("river", 15, 8), ("river", 9, 5), ("shallows", 9, 9)]
)
def test_a_submerged_unit_takes_half(tile, damage, arrives):
    assert (
        duel(anvil(gun(payload={"damage": damage})), "carrier", ground={10: tile}).harm(FIRE, HIT)
        == arrives - 3
    )


@pytest.mark.rule(
    "chassis.families", "biped.crouch", "low.movement", "quadruped.squat", "reverse-joint.steady"
)
def test_only_striders_go_low():
    s = duel().do("low")
    assert (s.a.cruise, s.cost(5), s.cost(7), s.do("stand").a.cruise) == (5, 2, None, 3)
    s = duel(anvil(chassis="reverse-joint")).do("low")
    assert (s.a.cruise, s.cost(5), s.pool()[0]) == (5, 3, 7)
    s = duel(anvil(chassis="quadruped")).do("low").do("spring")
    assert (s.a.cruise, s.a.charge, s.a.has("low")) == (6, 8, False)
    s = duel(anvil(chassis="tracks"))
    assert ("low" in s.options, s.give(s.a, "low").a.has("low")) == (False, False)


@pytest.mark.rule("low.height", "low.defence", "low.manoeuvres")
def test_a_low_unit_is_short_and_hard_to_hit():
    s = duel(levels={5: 1})
    assert s.give(s.b, "low").pool()[2] == 5
    assert s.give(s.a, "low").cost(5) == 3
    s = duel(at=5).do("low")
    assert (s.give(s.b, "low").pool()[2], s.offers("fire:kick"), s.offers("fire:punch")) == (
        4,
        False,
        True,
    )


@pytest.mark.rule("biped.climb", "biped.hanging")
def test_a_biped_climbs_and_may_hang():
    s = duel(levels={5: 5}, at=(4, 3))
    top = s.copy().do("climb:5,6:5").a
    assert (top.at.x, top.level, top.cruise, top.charge) == (5, 5, 0, 8)
    s.do("climb:4,6:4")
    assert (top_of(s.a), s.offers("fire")) == (7, False)
    assert lost(s.copy().wreck(ELECTRONICS, 1).a)[BASE] == 10
    assert s.give(s.a, "staggered").settle().a.level == 0
    assert not duel(
        anvil(kit("apu"), left_arm="riveter", right_arm="riveter"), levels={5: 5}
    ).offers("climb")


def jumper(design=None, **fields):
    s = duel(design or anvil(chassis="reverse-joint"), **fields)
    return s.set(s.a, cruise=0)


@pytest.mark.rule("reverse-joint.jump", "example.steps", "chassis.conventional-abilities")
def test_a_jump_clears_what_it_can_rise_above():
    s = jumper(levels={5: 3, 7: 3}).do("jump:7,6")
    assert (s.a.level, s.a.charge, s.a.has("flanking"), s.cost(8)) == (3, 8, False, None)
    assert not jumper(levels={5: 4}).offers("jump:6")
    assert (jumper("gp").offers("jump"), jumper(anvil()).offers("jump")) == (True, False)


@pytest.mark.rule(
    "fall.damage", "example.cliff", "reverse-joint.soft-landing", "shield.special-damage"
)
def test_a_long_drop_hurts():
    tough = anvil(kit("buckler", "left_arm"), base=legs(ap=30), electronics="visor")
    assert lost(duel(tough, levels={4: 5}).move(5).a) == [10, 20, 10, 10, 10, 10]
    assert lost(jumper(levels={4: 5}).do("jump:6,6").a) == [5, 10, 5, 5, 5, 5]


@pytest.mark.rule(
    "fall.onto-unit-faller",
    "fall.onto-unit-victim",
    "fall.push",
    "example.stomp",
    "assembly.gross-weight",
)
def test_landing_on_a_unit_hurts_both():
    s = jumper(anvil(base=legs("reverse-joint", ap=30), electronics="visor"), at=6).do(
        "jump:6,6", 1
    )
    assert lost(s.a) == [10, 20, 10, 10, 10, 10]
    assert (lost(s.b), s.a.at.x, s.b.at.x) == ([14, 7, 7, 7, 7, 7], 6, 7)


@pytest.mark.rule("fall.push")
def test_with_no_room_both_are_disabled():
    s = jumper(at=6, levels={7: 9}).do("jump:6,6", 1, pushed="2")
    assert s.b.at == (6, 7)
    s = jumper(at=6, levels={7: 9, (6, 5): 9, (6, 7): 9}).do("jump:6,6", 1)
    assert (s.a.status, s.b.status) == ("disabled", "disabled")


@pytest.mark.rule("quadruped.recoil", "quadruped.mountaineer")
def test_a_quadruped_is_steady():
    s = duel(anvil(gun(weapon_class="secondary"), chassis="quadruped"), levels={5: 2})
    assert (s.cost(5), s.give(s.a, "flanking").pool()[0], s.fire(MISS).a.cruise) == (1, 6, 6)


@pytest.mark.rule("tracks.rugged", "wheels.grip", "hover.woods", "hover.strafe")
def test_driving_chassis_have_their_own_ground():
    assert duel(anvil(chassis="tracks"), ground={5: "rough"}).cost(5) == 1
    wheels = anvil(chassis="wheels")
    assert (duel(wheels).a.cruise, duel(wheels, ground={4: "rough"}).a.cruise) == (7, 6)
    assert duel(wheels, at=20).move(11).do("flank").a.flank == 4
    s = duel(anvil(chassis="hover"), ground={5: "woods"})
    assert (s.cost(5), s.cost((4, 5))) == (3, 1)


@pytest.mark.rule("hover.cushion", "hover.inertia")
def test_a_hover_skims_and_slides():
    hover = anvil(gun(weapon_class="secondary"), chassis="hover")
    s = duel(hover, ground={5: "pool", 6: "lava", 7: "mud"}).move(7)
    assert (s.a.cruise, s.a.heat, s.copy().end().a.at.x) == (3, 2, 7)
    assert s.fire(MISS).a.at.x == 8
    assert duel(hover, at=20).move(13).a.at.x == 14


@pytest.mark.rule("altitude.zones", "sideslip.terrain")
def test_a_flyer_crosses_everything_but_tall_ground_at_nap_of_the_earth():
    s = duel("helicopter", at=5, ground={6: "woods"}, levels={7: 4})
    assert (s.cost(6), s.cost(7)) == (2, None)
    assert s.do("altitude:2").cost(7) == 3
    assert (s.move(7).end().a.at.x, s.a.facing) == (8, EAST)


@pytest.mark.rule("fuel.burn", "fumes.movement", "manoeuvre.currency")
def test_fuel_pays_for_one_manoeuvre_a_round():
    s = duel(at=20)
    s.set(s.a, charge=0, fuel=1, cruise=0).move(7)
    assert (s.a.fuel, s.a.at.x) == (0, 7)
    assert (s.turn().a.cruise, s.cost(11)) == (3, None)
    s = duel(at=5)
    assert not s.set(s.a, charge=0).do("fire:kick:b1", MISS).offers("fire:punch")


@pytest.mark.rule("condition.slow", "condition.stuck", "condition.clearing")
def test_slow_and_stuck():
    s = duel(at=5)
    s.give(s.a, "slow", "slow").turn()
    assert (s.a.cruise, flank_speed(s.state, s.a), s.pool("fire:kick:b1")[0]) == (3, 2, 6)
    with pytest.raises(Refused, match="one side"):
        s.face(WEST)
    s.give(s.a, "stuck")
    assert ("turn" in s.question.free, s.cost(3), s.offers("fire:kick"), s.a.has("slow")) == (
        False,
        None,
        False,
        False,
    )
    assert (s.do("clear:stuck").cost(3), s.a.charge) == (1, 8)


@pytest.mark.rule("condition.stuck")
def test_a_stuck_unit_does_not_also_become_slow():
    s = duel()
    assert s.give(s.a, "stuck", "slow").do("clear:stuck").turn().a.cruise == 6


@pytest.mark.rule("fumes.movement")
def test_charge_buys_no_flanking_on_fumes():
    s = duel()
    assert [s.set(s.a, cruise=0, fuel=it).offers("flank") for it in (1, 0)] == [True, False]


@pytest.mark.rule("biped.climb")
def test_a_climber_fires_only_its_core_weapons():
    s = duel(anvil(gun(), gun("core")), levels={5: 3}).do("climb:4,6:2")
    assert (s.offers("fire:0.0"), s.offers("fire:1.0")) == (False, True)
