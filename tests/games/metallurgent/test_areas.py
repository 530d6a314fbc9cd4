import pytest

from mechtable.engine.seats import Viewer
from mechtable.errors import Refused
from mechtable.games.metallurgent.events import Fired, Wounded
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges
from mechtable.games.metallurgent.schemas.frame import BASE, CORE
from tests.games.metallurgent.bench import (
    FIRE,
    HIT,
    MISS,
    NORTH_EAST,
    anvil,
    cover,
    duel,
    gun,
    kit,
    legs,
    lost,
    muster_bench,
    score,
    sights,
    spot_of,
)
from tests.support.scripted import match_from


def shelling(damage=20, area="blast", radius=2, **payload):
    return anvil(gun(payload={"damage": damage, "type": "CE", area: radius} | payload))


BARE = anvil(
    **{
        slot: {"like": part, "ap": 50, "ce": 0}
        for slot, part in (
            ("core", "mandrel"),
            ("left_arm", "tongs"),
            ("right_arm", "tongs"),
            ("generator", "bellows"),
        )
    },
    base=legs(ap=50, ce=0),
    electronics={"like": "caliper", "ap": 50, "ce": 0, "intercept_bonus": 5},
)


@pytest.mark.rule(
    "payload.blast",
    "example.machines-blast-falloff",
    "aoe.automatic",
    "aoe.spread",
    "example.rounding",
)
def test_a_blast_halves_with_each_hex():
    s = duel(shelling(), BARE, friends=[(BARE, 9)], foes=[(BARE, 12), (BARE, 13)])
    s.set(s.a2, energy=0).fire(HIT, 1, 1, 1)
    assert [lost(s.state.units[it])[:2] for it in ("b1", "a2", "b2", "b3")] == [
        [20, 10],
        [10, 5],
        [5, 3],
        [0, 0],
    ]


@pytest.mark.rule("payload.cluster", "aoe.origin", "example.blast-in-line")
def test_an_area_is_traced_from_its_origin():
    def far_victim(**fields):
        return max(
            lost(
                duel(shelling(area="cluster"), BARE, foes=[(BARE, 13), (BARE, 11)], **fields)
                .shell(11, HIT)
                .b2
            )
        )

    assert [far_victim(), far_victim(ground={12: cover(3)}), far_victim(levels={12: 9})] == [
        20,
        17,
        0,
    ]
    s = duel(shelling(area="cluster"), BARE, foes=[(BARE, 11)]).shell(9, HIT)
    assert (max(lost(s.b)), max(lost(s.b2))) == (20, 20)


@pytest.mark.rule(
    "drift.who", "drift.dice", "example.drift-dice", "drift.landing", "example.artillery-near-miss"
)
def test_a_missed_area_shot_drifts():
    assert len(duel().fire(MISS).played.rolls) == 1
    s = duel(shelling(), BARE, climate={"time": "night"}).fire(score(3), [2, 2, 2, 2, 5, 5], 1)
    assert lost(s.b)[0] == 5
    assert lost(duel(shelling(), BARE).fire(score(3), [1, 3], 1).b)[0] == 10
    assert lost(duel(shelling(), BARE).fire(score(2), [2, 2, 2, 2]).b) == [0] * 6
    assert (
        lost(
            duel(shelling(), BARE, at=(8, 0)).face(NORTH_EAST).shell((8, 0), score(1), [1, 6], 1).b
        )[0]
        == 5
    )


@pytest.mark.rule("weather.wind-drift")
@pytest.mark.parametrize(("winds", "harm"), [("none", 20), ("mild", 10), ("heavy", 5)])
def test_wind_carries_indirect_drift(winds, harm):
    howitzer = anvil(
        gun(
            artillery=True,
            accuracy=winds == "heavy",
            payload={"damage": 20, "type": "CE", "blast": 2},
        )
    )
    assert (
        duel(howitzer, BARE, climate={"winds": winds, "wind_toward": 2}).harm(
            "lob:0.0:b1", score(3), [1, 4], 1
        )
        == harm
    )


@pytest.mark.rule("aoe.ground-shot", "payload.blast-at-hex")
def test_only_the_target_of_the_roll_may_dodge():
    s = duel(shelling(), BARE)
    s.set(s.b, energy=9)
    assert "dodge" not in s.bids(score(2), 1, action="fire:0.0:10,6")
    assert lost(s.copy().shell(10, score(2), 1, react="none").b)[0] == 20
    assert lost(s.fire(score(4), [2, 2, 2, 2], react="dodge").b) == [0] * 6


@pytest.mark.rule(
    "aoe.intercept", "example.blast-intercept", "example.machines-blast-intercept", "aoe.block"
)
def test_bids_against_an_area():
    s = duel(shelling(), BARE)
    s.set(s.b, energy=2)
    assert lost(s.copy().fire(HIT, 1, react="intercept").b) == [15, 8, 8, 8, 8, 8]
    assert lost(s.fire(HIT, 1, react="block:2", block_hits="0+1").b) == [0, 0, 40, 10, 10, 10]


@pytest.mark.rule("example.ciws", "example.machines-ciws", "gear.intercept-whole-area")
def test_a_ciws_helps_everyone_in_the_area():
    s = duel(shelling(15, "cluster"), BARE, foes=[("flak", 12)])
    s.set(s.b2, energy=2).set(s.b, energy=2).fire(HIT, 1, 1, guard="gear:1", react="intercept")
    assert (lost(s.b)[0], lost(s.b2)[0]) == (2, 7 - 3)


@pytest.mark.rule(
    "aoe.riders",
    "payload.area-first-hit",
    "example.exothermic-blast",
    "example.machines-exothermic-blast",
)
def test_an_area_adds_its_heat_once():
    s = duel(shelling(exothermic=3), BARE).fire(HIT, 1)
    assert (len(s.played.noted(Wounded)), s.b.heat) == (6, 3)


@pytest.mark.rule("function.linear", "function.projector", "aoe.automatic")
def test_lines_and_cones_need_no_roll():
    s = duel(
        anvil(gun(linear=True, range=8)), foes=[("truck", 12), ("truck", 13), ("truck", (8, 5))]
    ).fire(1)
    assert (lost(s.b)[0], [it.in_play for it in s.state.units.values()][2:]) == (
        6,
        [False, True, True],
    )
    s = duel(
        anvil(gun(projector=True, range=3)),
        "truck",
        at=6,
        foes=[("truck", (6, 5)), ("truck", (4, 5)), ("truck", 8)],
    ).fire()
    assert ([it.in_play for it in s.state.units.values()][1:], s.played.noted(Fired)) == (
        [False, False, True, True],
        [],
    )


def lurking(ambush="never", *designs, at=10, **fields):
    s = duel(
        *designs,
        at=at,
        ground={at: "woods", 20: "woods"},
        sides=({}, {"zones": {"green": [[[6, 5], [25, 7]]]}}),
        **fields,
    )
    return s.conceal(s.b, ambush)


@pytest.mark.rule("hidden.setup")
def test_a_unit_hides_only_in_cover_and_keeps_its_turn():
    s = muster_bench([anvil()], ["tank"], ground={(3, 12): "woods"})
    with pytest.raises(Refused, match="Cover"):
        s.copy().step(deploy={"do": "hide", "to": spot_of((4, 12))})
    s.step(deploy={"do": "hide", "to": spot_of((3, 12))}).step().step()
    assert (s.a.hidden, s.state.order) == (True, ("p2", "p1"))
    assert [it["id"] for it in s.view("Red")["scene"]["tokens"]] == ["b1"]


@pytest.mark.rule("hidden.untargetable")
def test_a_hidden_unit_is_no_target_but_blasts_and_feet_find_it():
    s = lurking("never", shelling(6))
    assert (s.offers(FIRE), s.cost(10)) == (False, 7)
    s.shell(10, HIT)
    assert (s.b.hidden, s.b.luck > 0, s.density(10)) == (True, True, 1)
    assert all(it.seen_by(Viewer("Blue", ("Blue",))) is None for it in s.played.noted(Wounded))
    assert s.played.noted(Wounded)
    s.move(10)
    assert (s.a.at.x, s.a.cruise, s.b.hidden) == (9, 1, False)


def test_a_blast_that_misses_a_hidden_unit_looks_the_same_as_one_that_hits():
    def seen(at):
        s = lurking("never", shelling(12), at=10)
        match = match_from(GAME, s.set(s.b, energy=9).put(s.b, at).state, manual_dice=False)

        match.answer({"do": "aim:0.0", "to": spot_of(10)})
        waited_for = match.question.seat, match.question.kind
        match.answer("none")
        return waited_for, match.log("Blue"), match.view("Blue"), match._position.dice.used

    assert seen(10)[0] == ("Red", "lie-low")
    assert seen(10) == seen(20)


@pytest.mark.rule("hidden.idle", "hidden.reveal")
def test_a_hidden_unit_only_waits_until_it_acts():
    s = lurking()
    assert (s.turn(s.b, lurk="ambush:never").b.hidden, s.b.energy, s.state.active) == (True, 18, "")
    assert not s.turn(s.b, lurk="emerge").b.hidden
    assert not lurking("never", anvil(gun(payload={"demolition": True}))).shell(10, HIT).b.hidden
    s = lurking("never", shelling(12))
    assert not s.set(s.b, energy=9).shell(10, HIT, lie_low="intercept").b.hidden


@pytest.mark.rule("hidden.surprise", "fcs.ewacs")
def test_an_ambush_interrupts_a_move():
    s = lurking("near", anvil(fcs=sights("ewacs")))
    s.set(s.b, energy=3).set(s.a, energy=0).move(9, [3] * 7, 1)
    assert (s.a.at.x, s.played.noted(Fired)[0].throws[0].criterion, lost(s.a)[0]) == (7, 3, 5 - 4)
    assert s.state.acted[-1] == "b1"


def layer(name, *more, **fields):
    return duel(anvil({"mount": "core", "weapon": name}, *more), **fields)


@pytest.mark.rule(
    "gear.mines-bombs", "hidden.objects", "unit.objects", "destruction.lasting-effects"
)
def test_a_mine_lies_unseen_and_outlasts_its_layer():
    s = layer("mine-layer", friends=[("truck", 1)]).do({"do": "lay:0.0", "to": spot_of(7)})
    assert [len(s.view(it)["scene"]["markers"]) for it in ("Blue", "Red")] == [1, 0]
    s.wreck(CORE, 3).turn(s.b).set(s.b, energy=0).move(7)
    assert (s.b.at.x, lost(s.b)[BASE], s.state.things) == (7, 14, ())
    s = layer("bomb-dispenser", at=8).do({"do": "lay:0.0", "to": spot_of(7)})
    assert lost(s.do("detonate:0", 1).b)[0] == 7 - 4


@pytest.mark.rule("gear.optics-module", "hidden.objects")
def test_optics_find_mines():
    s = layer("mine-layer", b=anvil(gun(range=20), kit("optics")), at=11).do(
        {"do": "lay:0.0", "to": spot_of(7)}
    )
    assert fcs_ranges(s.b) == (19, 5)
    assert s.turn(s.b).shell(7, HIT).state.things[0].hidden
    assert not s.move(10).state.things[0].hidden
    assert s.shell(7, HIT).state.things == ()


@pytest.mark.rule("cover.degrade", "aoe.origin")
def test_cover_wears_once_though_both_the_shell_and_its_blast_meet_it():
    assert duel(shelling(), BARE, ground={9: cover(4)}).fire(HIT, 1).density(9) == 3


@pytest.mark.rule("aoe.origin")
def test_an_area_behind_a_unit_strikes_its_aft_arc():
    s = duel(shelling(area="cluster"), BARE)
    s.set(s.b, energy=9)
    assert [
        s.bids(HIT, 1, action={"do": "aim:0.0", "to": spot_of(at)})["intercept"][0]
        for at in (9, 11)
    ] == [5, 3]


@pytest.mark.rule("weather.wind-drift")
def test_wind_does_not_carry_a_direct_miss():
    s = duel(shelling(), BARE, climate={"winds": "mild", "wind_toward": 2})
    assert s.harm(FIRE, score(3), [1, 4], 1) == 20


@pytest.mark.rule("hidden.surprise")
@pytest.mark.parametrize(("orders", "stays_hidden"), [("range", False), ("never", True)])
def test_a_hidden_unit_may_hold_its_fire_from_the_start(orders, stays_hidden):
    s = muster_bench([anvil(gun(range=20))], ["tank"], ground={(3, 12): "woods"})
    s.step(deploy={"do": "hide", "to": spot_of((3, 12))}, ambush=orders).step().step()
    assert s.put(s.b, (5, 8)).turn(s.b).a.hidden == stays_hidden
