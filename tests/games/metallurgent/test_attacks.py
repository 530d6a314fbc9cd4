import pytest

from mechtable.content import ContentError
from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.events import Fired, Wounded
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.muster import reload
from mechtable.games.metallurgent.schemas.frame import BASE
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    HIT,
    MISS,
    NORTH_EAST,
    NORTH_WEST,
    WEST,
    anvil,
    build,
    cloud,
    cover,
    duel,
    gun,
    kit,
    lost,
    score,
    spot_of,
    steps,
)
from tests.support.scripted import option_ids

KICK, PUNCH, LOB = "fire:kick:b1", "fire:punch.2:b1", "lob:0.0:b1"


def wary(*designs, energy=18, facing=WEST, **fields):
    s = duel(*designs, **fields)
    return s.set(s.b, energy=energy, facing=facing, charge=0, used=("agile", "burn"))


@pytest.mark.rule(
    "attack.location",
    "attack.resolution",
    "damage.resistance",
    "assembly.common-fields",
    "assembly.fcs-subcomponent",
)
def test_the_location_die_picks_the_component():
    assert [lost(duel().fire(HIT, number).b)[number - 1] for number in range(1, 7)] == [
        6,
        6,
        7,
        7,
        7,
        8,
    ]
    assert [lost(duel(b="tank").fire(HIT, number).b) for number in (3, 4)] == [[4, 0], [0, 4]]
    assert [
        duel(anvil(gun(payload={"type": it, "damage": 3})), anvil(core="scribe")).harm()
        for it in ("KE", "CE", "TE")
    ] == [0, 1, 0]


@pytest.mark.rule(
    "weapon.range", "indirect.range", "indirect.dice", "gear.energetic-indirect", "payload.distance"
)
def test_beyond_range_a_shot_must_be_lobbed():
    short = anvil(gun(range=5))
    assert [[duel(short, at=at).offers(it) for it in (FIRE, LOB)] for at in (9, 10, 14, 15)] == [
        [True, False],
        [False, True],
        [False, True],
        [False, False],
    ]
    throw = duel(short).do(LOB, [4, 5, 6, 1, 1, 1]).played.noted(Fired)[0].throws[0]
    assert throw.successes == 2
    assert not duel(anvil(gun(range=5, family="energetic"))).offers("lob")
    assert duel(anvil(gun(range=5, payload={"distance": 1}))).offers(FIRE)


@pytest.mark.rule("damage.beyond-range", "golden.round-up", "gear.energetic-indirect")
@pytest.mark.parametrize(
    ("kind", "more", "harm"),
    [
        ("KE", {}, 4),
        ("CE", {}, 11),
        ("TE", {}, 0),
        ("CE", {"family": "energetic", "lobs": True}, 0),
    ],
)
def test_damage_beyond_range(kind, more, harm):
    s = duel(anvil(gun(range=5, payload={"type": kind, "damage": 15}, **more)))
    assert s.harm(LOB, *((HIT, 1) if harm else (HIT,))) == harm


@pytest.mark.rule("indirect.artillery", "function.artillery", "golden.specific-wins")
def test_artillery_lobs_without_penalty():
    s = duel(anvil(gun(artillery=True))).do(LOB, [4, 5, 6, 1, 1, 1])
    assert s.played.noted(Fired)[0].throws[0].successes == 4
    assert duel(anvil(gun(artillery=True)), at=28).offers(LOB)


@pytest.mark.rule("indirect.targets", "dv.hexes", "indirect.cover")
def test_a_lobbed_shot_needs_sight_only_for_a_unit():
    short, at_hex = (
        anvil(gun(range=5, payload={"type": "CE"})),
        {"do": "aim:0.0", "to": spot_of(10)},
    )
    hidden = duel(short, levels={7: 9})
    assert (hidden.offers(LOB), hidden.pool(at_hex)[2], duel(short).pool(at_hex)[2]) == (
        False,
        6,
        4,
    )
    assert [duel(short, ground={x: "hedge"}).harm(LOB) for x in (5, 7, 9, 10)] == [4, 6, 4, 4]


@pytest.mark.rule(
    "indirect.line-of-fire",
    "example.lob-past-building",
    "example.wall-shelter",
    "function.high-angle",
)
def test_only_an_adjacent_obstacle_blocks_a_lob():
    short, steep = anvil(gun(range=5)), anvil(gun(range=5, high_angle=True))
    for design, wall in (short, 5), (steep, 9):
        with pytest.raises(Refused, match="blocks indirect"):
            duel(design, "tank", ground={wall: "office"}).shell(10)
    assert duel(short, ground={5: "office"}).move(3).shell(10).played.noted(Fired)
    assert duel(steep, ground={5: "office"}).shell(10).played.noted(Fired)


@pytest.mark.rule("weapon.magazine", "gear.no-magazine", "weapon.reserve", "gear.reserve")
def test_ammunition_runs_out_until_the_sortie_is_over():
    s = duel(anvil(gun(magazine=2, reserve=3))).fire(MISS).fire(MISS)
    assert not s.turn().offers(FIRE)
    reload(s.a)
    assert (s.a.items[0].left, s.a.items[0].reserve) == ((2,), 1)
    assert duel(anvil(gun(magazine=0))).fire(MISS).offers(FIRE)


@pytest.mark.rule("arm.agility", "assembly.arm-agility", "assembly.standard-arm-fields")
def test_agility_counts_within_three_hexes():
    assert [
        duel(anvil(right_arm=arm), at=at).pool()[0]
        for arm, at in (("tweezer", 7), ("tweezer", 8), ("vice", 7))
    ] == [9, 6, 5]
    assert duel(anvil(gun("core")), at=7).pool()[0] == 6


@pytest.mark.rule(
    "arm.strength", "assembly.arm-melee-damage", "arm.unusable", "assembly.weapon-arm-no-hand"
)
def test_strength_helps_kinetic_melee():
    assert [
        duel(anvil(gun(family="melee", range=1, payload={"type": it})), at=5).harm()
        for it in ("KE", "CE")
    ] == [10, 6]
    s = duel(anvil(kit("apu"), left_arm="punch-press"), at=5)
    assert (s.offers(PUNCH), s.harm("fire:1.0:b1")) == (False, 14)


@pytest.mark.rule("manoeuvre.kick", "manoeuvre.kick-location")
def test_a_kick_strikes_the_legs():
    s = duel(at=5)
    assert s.pool(KICK)[0] == 8

    s = duel(at=5).do(KICK, HIT)
    assert (lost(s.b)[BASE], s.a.cruise, s.a.charge, s.offers(KICK)) == (5, 0, 8, False)
    s = duel(at=5)
    assert s.give(s.b, "low").harm(KICK) == 5


@pytest.mark.rule(
    "manoeuvre.kick-height", "attack.melee-reach", "example.punch-reach", "example.kick-reach"
)
@pytest.mark.parametrize(
    ("level", "kicks", "punches"),
    [
        (1, True, True),
        (2, False, True),
        (4, False, True),
        (5, False, False),
        (-2, True, True),
        (-3, False, False),
    ],
)
def test_melee_reaches_only_so_far_up_and_down(level, kicks, punches):
    s = duel(b="tank", at=5, levels={5: level})
    assert (s.offers(KICK), s.offers(PUNCH)) == (kicks, punches)


@pytest.mark.rule("manoeuvre.punch", "manoeuvre.punch-limit")
def test_each_arm_punches_as_often_as_its_agility():
    s = duel(anvil(left_arm="grapple", right_arm="vice"), at=5).do(PUNCH, score(4, 8), 6)
    assert (lost(s.b)[5], s.a.charge, s.a.cruise) == (4 - 2, 9, 6)
    assert (s.do(PUNCH, MISS).offers(PUNCH), s.offers("fire:punch.3")) == (False, True)


@pytest.mark.rule("quadruped.slam", "wheels.sideswipe", "wheels.reposition")
def test_slam_and_sideswipe():
    s = duel(anvil(chassis="quadruped"), at=3).do("fire:slam:b1", score(4, 9))
    assert (lost(s.b)[BASE], s.b.has("low"), s.a.cruise) == (14, True, 0)
    s = duel(anvil(chassis="wheels"), at=(4, 5)).do(
        "fire:sideswipe:b1", score(4, 10), reposition="4,4", reface="3"
    )
    assert (lost(s.b)[BASE], s.a.at, s.a.facing, s.a.cruise) == (5, (4, 4), 3, 0)


@pytest.mark.rule(
    "bid.dodge", "bid.intercept", "bid.block", "assembly.core-fields", "assembly.mobility-fields"
)
def test_the_three_bids():
    def after(choice, successes=5):
        b = wary().fire(score(successes), 1, react=choice).b
        return lost(b), b.energy

    assert after("dodge") == ([0] * 6, 15)
    assert after("intercept") == ([2, 0, 0, 0, 0, 0], 16)
    assert after("block:1") == ([0, 6, 0, 0, 0, 0], 16)
    assert "dodge" not in wary().bids(score(6), 1)
    assert "intercept" not in wary(at=5).bids(score(4, 8), action=KICK)


@pytest.mark.rule("bid.one-per-attack", "function.burst-defence")
def test_one_bid_answers_a_whole_burst():
    s = wary(anvil(gun(burst=3)))
    rolls = score(4), score(5, 7), score(6, 8), 1, 1, 1
    assert lost(s.copy().fire(*rolls, react="dodge").b)[0] == 6
    assert lost(s.copy().fire(*rolls, react="block:1").b)[:2] == [6, 12]
    assert (lost(s.fire(*rolls, react="intercept").b)[0], len(s.played.asked("react"))) == (14, 1)
    assert set(wary(None, "tank").bids()) == {"intercept"}


@pytest.mark.rule("bid.arc-penalty", "tracks.defensible", "function.top-attack")
def test_bids_weaken_from_behind():
    assert [wary(facing=it).bids()["intercept"][0] for it in (NORTH_WEST, NORTH_EAST, EAST)] == [
        4,
        3,
        2,
    ]
    assert set(wary(facing=EAST).bids()) == {"intercept"}
    assert [
        wary(None, anvil(chassis="tracks"), facing=it).bids()["intercept"][0]
        for it in (NORTH_EAST, EAST)
    ] == [4, 3]
    assert wary(anvil(gun(top_attack=True))).bids() == {"intercept": (2, 2)}


@pytest.mark.rule("bid.block-for-neighbour")
def test_a_neighbour_may_take_the_hit():
    s = duel(foes=[(anvil(), 11)])
    s.set(s.b2, energy=2).fire(HIT, 1, guard="block:2")
    assert (lost(s.b)[0], lost(s.b2)[2], s.b2.energy) == (0, 7, 0)


@pytest.mark.rule("damage.order", "turn.no-interrupts")
def test_reductions_follow_the_shot():
    weapon = anvil(gun(range=8, payload={"damage": 31}))
    s = wary(weapon, at=14, ground={14: cover(3)}, climate={"particulate": "heavy"}).do(
        LOB, HIT, 1, react="intercept"
    )
    assert [it.value for it in s.played.noted(Wounded)[0].parts] == [31, -15, -1, -3, -4, -4]
    s = duel(anvil(gun(payload={"damage": 30}, heat=15)))
    GAME.obey(Table(s.state), "Red", {"do": "hold", "when": "turns"})
    assert (steps(s.fire(HIT, 1).b)[0], s.a.has("overheated"), s.played.asked("hold")) == (
        1,
        True,
        [],
    )


@pytest.mark.rule("condition.staggered", "payload.high-impact")
def test_staggered_weakens_bids_and_lets_one_hit_through():
    s = duel(anvil(gun(payload={"high_impact": True}))).fire(HIT, 6)
    assert s.set(s.b, energy=9).bids() == {"intercept": (1, 2)}
    s = duel(anvil(gun(payload={"damage": 15})))
    s.give(s.b, "staggered").fire(HIT, 6)
    assert (steps(s.b)[5], lost(s.b)[5], s.b.has("staggered")) == (1, 3, False)


@pytest.mark.rule("condition.obscured", "fumes.combat")
def test_what_changes_the_price_of_a_bid():
    assert cloud(wary(), 10, 1).bids(score(5), 1)["dodge"] == (2, 2)
    s = wary(at=5)
    assert s.set(s.b, fuel=0).give(s.b, "def", "sys").bids(score(4, 7), 1)["dodge"] == (1, 9)
    assert s.set(s.a, fuel=0).pool()[0] == 4


@pytest.mark.rule("payload.scatter", "function.burst", "function.burst-short", "function.intrinsic")
def test_scatter_and_burst():
    shotgun = anvil(gun(payload={"scatter": 2}))
    assert [duel(shotgun).fire(score(it)).played.noted(Fired)[0].hits for it in (3, 4, 5, 6)] == [
        0,
        1,
        2,
        2,
    ]
    s = duel(anvil(gun(burst=3, magazine=4))).fire(MISS, MISS, MISS)
    assert ([it.count for it in s.played.rolls], s.a.energy, s.a.items[0].left) == (
        [6, 7, 8],
        15,
        (1,),
    )
    assert len(s.fire(MISS).played.rolls) == 1
    with pytest.raises(ContentError, match="at most one of Burst"):
        build(anvil(gun(burst=2, linear=True)))


@pytest.mark.rule("payload.choice", "function.dual-feed", "function.precise")
def test_a_magazine_holds_one_payload():
    payloads = [{"damage": 10}, {"name": "Hot", "damage": 12}]
    assert duel(anvil(gun(payloads=payloads) | {"payloads": ["Hot"]})).harm() == 8
    assert not duel(anvil(gun(payloads=payloads))).offers("fire:0.1")
    s = duel(anvil(gun(payloads=payloads, dual_feed=True))).do("fire:0.1:b1", HIT, 1)
    assert (lost(s.b)[0], s.a.items[0].left) == (8, (10, 9))
    s = duel(anvil(gun(precise=True))).fire(HIT, 2, precise="0")
    assert (lost(s.b)[0], sorted(option_ids(s.played.asked("precise")[0]))) == (6, ["0", "1", "2"])


@pytest.mark.rule("payload.temperamental", "example.machines-temperamental")
def test_a_temperamental_weapon_jams_on_ones():
    touchy = anvil(gun(payload={"temperamental": True}, burst=2))
    s = duel(touchy).fire([1, 1, 2, 3, 4, 5])
    assert (s.offers(FIRE), [it.successes for it in s.played.noted(Fired)[0].throws]) == (
        False,
        [2],
    )
    assert duel(touchy).fire([1, 1, 2, 2, 4, 5], MISS).offers(FIRE)


@pytest.mark.rule(
    "payload.exothermic",
    "payload.exothermic-cover",
    "example.machines-exothermic-cover",
    "payload.demolition",
)
def test_exothermic_heats_and_clears_cover():
    s = duel(anvil(gun(payload={"exothermic": 3, "damage": 8})), ground={10: cover(4)}).fire(HIT, 1)
    assert (lost(s.b)[0], s.b.heat, s.density(10)) == (0, 3, 0)
    assert (
        duel(anvil(gun(payload={"exothermic": 3})), "tank")
        .fire(HIT, 1)
        .played.noted(Wounded)[0]
        .kind
        == "TE"
    )
    assert (
        duel(anvil(gun(payload={"demolition": True})), ground={10: cover(4)}).fire(HIT).density(10)
        == 0
    )


@pytest.mark.rule("payload.cooling", "payload.illuminant", "payload.obscurant")
def test_payloads_without_damage():
    s = duel(anvil(gun(payload={"damage": 0, "cooling": 4})), friends=[(anvil(), 7)])
    assert s.set(s.a2, heat=9).give(s.a2, "burning").do("fire:0.0:a2", HIT).a2.heat == 5
    assert not s.a2.has("burning")
    s = duel(anvil(gun(payload={"damage": 0, "illuminant": 2})), climate={"time": "night"})
    assert s.shell(8, HIT).pool()[2] == 4
    s = duel(anvil(gun(payload={"damage": 0, "obscurant": 3}))).shell(9, HIT)
    assert (s.pool()[2], s.b.has("obscured")) == (7, True)
    while s.state.round < 3:
        assert s.state.things
        s.step(*([] if s.state.ranking or s.state.active else [1, 2]))
    assert not s.state.things


@pytest.mark.rule("manoeuvre.kick-height", "quadruped.slam")
def test_only_kicks_and_rams_fail_against_a_unit_on_a_ledge():
    s = duel(anvil(chassis="quadruped"), "tank", at=5, levels={5: 2})
    assert (s.offers(KICK), s.offers("fire:slam")) == (False, True)


@pytest.mark.rule("bid.block-for-neighbour")
def test_a_neighbour_takes_the_payload_with_the_hit():
    s = duel(anvil(gun(payload={"exothermic": 3, "high_impact": True})), foes=[(anvil(), 11)])
    s.set(s.b2, energy=2).fire(HIT, 1, guard="block:2")
    assert [(it.heat, it.has("staggered")) for it in (s.b, s.b2)] == [(0, False), (3, True)]


@pytest.mark.rule("attack.location")
def test_a_location_on_a_disabled_component_is_rolled_again():
    s = duel()
    assert lost(s.wreck(2, 3, 6, unit=s.b).fire(HIT, 3, 1).b)[0] == 6


@pytest.mark.rule("arc.split-hex")
def test_a_defender_takes_the_better_of_two_arcs():
    assert wary(at=(5, 7), facing=NORTH_EAST).bids(HIT, 1)["intercept"][0] == 4


@pytest.mark.rule("attack.melee", "condition.obscured")
def test_smoke_does_not_cheapen_a_dodge_in_melee():
    assert cloud(wary(at=5), 5, 1).bids(score(4, 8), action=KICK)["dodge"] == (2, 3)


@pytest.mark.rule("condition.staggered", "payload.high-impact")
def test_staggering_takes_a_hit_that_costs_armour():
    s = duel(anvil(gun(payload={"damage": 4, "high_impact": True})))
    assert not s.fire(HIT, 1).b.has("staggered")
    assert s.give(s.b, "staggered").wreck(5, 1, unit=s.b).b.has("staggered")
    assert steps(s.b)[5] == 1


@pytest.mark.rule("payload.cooling")
def test_a_cooling_error_keeps_foam_from_helping():
    s = duel(anvil(gun(payload={"damage": 0, "cooling": 4})), friends=[(anvil(), 7)])
    assert s.set(s.a2, heat=9).give(s.a2, "clg").do("fire:0.0:a2", HIT).a2.heat == 9


@pytest.mark.rule("facing.out-of-turn")
def test_a_conventional_unit_cannot_turn_to_meet_an_attack():
    assert wary(None, "tank", facing=EAST).fire(MISS).played.asked("face") == []
