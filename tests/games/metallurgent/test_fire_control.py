import pytest

from tests.games.metallurgent.bench import (
    HIT,
    NORTH_EAST,
    anvil,
    cover,
    duel,
    gun,
    kit,
    lost,
    score,
    sights,
    spot_of,
)


def aimed(targeting, at, *gear, **fields):
    return duel(anvil(gun("core", range=25), *gear, fcs=sights(targeting)), at=at, **fields)


@pytest.mark.rule(
    "fcs.maximum-range", "fcs.beyond-range", "assembly.camera-modifier", "assembly.fcs-fields"
)
@pytest.mark.parametrize(
    ("head", "maximum", "reach"),
    [("caliper", 15, 15), ("loupe", 15, 19), ("visor", 15, 12), ("visor", 6, 5)],
)
def test_beyond_the_fcs_dice_need_more(head, maximum, reach):
    design = anvil(gun(range=25), electronics=head, fcs=sights(maximum=maximum))
    assert [duel(design, at=4 + it).pool()[1] for it in (reach, reach + 1)] == [4, 5]


@pytest.mark.rule("fcs.optical", "fcs.infrared", "fcs.tiers")
def test_optical_and_infrared():
    assert [
        aimed("optical", 10, climate=it).pool()[0]
        for it in ({}, {"time": "twilight"}, {"winds": "mild"})
    ] == [7, 6, 6]
    assert [aimed("infrared", at, climate={"time": "night"}).pool() for at in (9, 10, 20)] == [
        (9, 4, 6),
        (8, 4, 6),
        (6, 5, 6),
    ]


@pytest.mark.rule("fcs.jammed", "condition.jammed")
def test_jamming_leaves_the_reliable_benefit():
    static = {"time": "night", "interference": True}
    assert [aimed("infrared", at, climate=static).pool()[:2] for at in (9, 10)] == [(7, 4), (6, 5)]
    assert aimed("infrared", 9, climate=static, rules={"jamming_cancels": "both"}).pool()[0] == 6
    assert not aimed("infrared", 9, climate=static).offers("clear")


@pytest.mark.rule("fcs.laser", "condition.painted", "payload.laser-guided", "condition.marks-end")
def test_laser_paints():
    assert aimed("laser", 9).pool()[0] == 7
    s = duel(
        anvil(gun(payload={"laser_guided": True}), fcs=sights("laser")),
        foes=[("tank", 12)],
        levels={(7, 5): 9},
    )
    assert (s.pool()[:2], s.do("paint:b1").pool()[:2], s.offers("paint")) == ((6, 4), (7, 3), False)
    assert not s.turn(s.b).do("clear:painted").b.has("painted")


@pytest.mark.rule("fcs.tracking", "condition.locked", "payload.semi-guided", "condition.marks-end")
def test_tracking_locks():
    s = duel(anvil(gun(payload={"semi_guided": True})), at=9, levels={(8, 8): 9})
    assert s.give(s.b, "flanking").pool() == (7, 4, 5)
    assert s.do("lock:b1").pool() == (7, 3, 4)
    assert not s.put(s.b, 25).settle().b.has("locked")


@pytest.mark.rule("fcs.spotting", "radar.spotting", "radar.stacking")
def test_spotting_ignores_cover():
    thicket = {7: cover(3), 8: cover(4)}
    assert [aimed("spotting", at, ground=thicket).harm() for at in (9, 10)] == [5, 3]
    assert [
        aimed(it, 10, kit("spotting-radar"), ground=thicket).harm() for it in ("laser", "spotting")
    ] == [3, 3]
    assert aimed("spotting", 10, ground=thicket, rules={"spotting_per_hex": True}).harm() == 6


@pytest.mark.rule("fcs.ewacs", "payload.anti-air", "radar.reliable-bonuses", "radar.ewacs-range")
def test_against_aircraft():
    assert [aimed("ewacs", at, b="helicopter").pool()[0] for at in (9, 10)] == [8, 7]
    assert [
        aimed("laser", 24, kit("ewacs-radar"), b=it).pool()[:2] for it in ("helicopter", "tank")
    ] == [(7, 4), (6, 5)]
    flak = anvil(gun(payload={"anti_air": True}))
    assert (duel(flak, "helicopter").pool()[1], duel(flak).pool()[1], duel(flak).harm()) == (
        3,
        5,
        1,
    )


@pytest.mark.rule(
    "radar.fields",
    "radar.automatic",
    "radar.extends-fcs",
    "radar.beyond-fcs",
    "example.machines-radar-combination",
)
def test_a_radar_extends_the_fcs_in_its_arcs():
    radar = kit("tracking-radar", "left_arm")
    near, far = aimed("optical", 10, radar), aimed("optical", 24, radar)
    assert (near.pool(), far.pool(), near.b.has("locked"), far.b.has("locked")) == (
        (7, 4, 4),
        (6, 4, 4),
        True,
        True,
    )
    assert not far.face(NORTH_EAST).b.has("locked")


@pytest.mark.rule("radar.jammed", "radar.burnthrough", "radar.tracking")
def test_burnthrough_and_slipping_a_lock():
    s = aimed("optical", 14, kit("tracking-radar"), climate={"interference": True})
    assert not s.b.has("locked")
    assert (s.do("burnthrough:1").b.has("locked"), s.a.heat) == (True, 3)
    assert not s.turn().b.has("locked")
    s = aimed("optical", 14, kit("tracking-radar"))
    assert not s.turn(s.b).do("clear:locked").b.has("locked")
    assert s.turn(s.a).b.has("locked")


@pytest.mark.rule(
    "fcs.air-defence", "radar.air-defence", "radar.air-defence-limits", "function.interceptor"
)
def test_air_defence_shoots_attacks_down():
    def guarded(design, at=12):
        s = duel(foes=[(design, at)])
        return s.set(s.b2, energy=9)

    for design in (
        anvil(fcs=sights("ewacs")),
        anvil(gun(), kit("ewacs-radar")),
        anvil(gun(interceptor=True)),
    ):
        s = guarded(design)

        assert lost(s.copy().fire(score(4), 1, score(4), guard="shoot:0.0").b)[0] == 0
        assert (lost(s.fire(score(4), 1, score(3), guard="shoot:0.0").b)[0], s.b2.energy) == (6, 6)
    barred = (
        anvil(),
        anvil(gun(artillery=True), fcs=sights("ewacs")),
        anvil(gun(range=1), fcs=sights("ewacs")),
        anvil(fcs=sights("ewacs", maximum=1, reliable=1)),
    )
    assert not any(guarded(it).fire(HIT, 1).played.asked("guard") for it in barred)


@pytest.mark.rule("fcs.tiers", "fcs.infrared")
def test_targeting_needs_sight_and_infrared_a_direct_shot():
    def lobber(targeting, **fields):
        return duel(anvil(gun(artillery=True), fcs=sights(targeting)), **fields)

    at_hex = {"do": "aim:0.0", "to": spot_of(10)}
    assert [lobber("optical", levels={7: it}).pool(at_hex)[0] for it in (0, 9)] == [7, 6]
    assert lobber("infrared", climate={"time": "night"}).pool("lob:0.0:b1")[0] == 6


@pytest.mark.rule("radar.reliable-bonuses")
def test_a_radar_has_a_reliable_range_of_its_own():
    radar = kit("ewacs-radar")
    assert [aimed("laser", at, radar, b="helicopter").pool()[0] for at in (12, 13)] == [8, 7]


@pytest.mark.rule("radar.air-defence-limits", "function.interceptor")
def test_air_defence_needs_arc_sight_and_something_to_shoot_down():
    def steps_in(attacker=None, at=12, **fields):
        s = duel(attacker, foes=[(anvil(gun("core"), fcs=sights("ewacs")), at)], **fields)
        return bool(s.set(s.b2, energy=9).fire(HIT, 1).played.asked("guard"))

    laser, wall = anvil(gun(payload={"type": "TE"})), {(11, y): 9 for y in range(14)}
    assert steps_in()
    assert not any((steps_in(at=8), steps_in(levels=wall), steps_in(laser)))


@pytest.mark.rule("fcs.ewacs")
def test_ewacs_halves_a_mine():
    s = duel(anvil({"mount": "core", "weapon": "mine-layer"}), anvil(fcs=sights("ewacs")))
    s.do({"do": "lay:0.0", "to": spot_of(7)}).turn(s.b).set(s.b, energy=0).move(7)
    assert lost(s.b)[1] == 9 - 4


@pytest.mark.rule("destruction.lasting-effects")
def test_a_lock_ends_with_the_unit_that_holds_it():
    s = duel(friends=[("tank", 2)]).do("lock:b1")
    assert (s.b.has("locked"), s.wreck(0, 3, 3).b.has("locked")) == (True, False)
