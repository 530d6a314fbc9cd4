from collections import Counter

import pytest

from mechtable.games.metallurgent.hexes import NOSE, arcs_of, around, distance
from tests.games.metallurgent.bench import (
    EAST,
    FIRE,
    HIT,
    MISS,
    anvil,
    building,
    cloud,
    cover,
    duel,
    gun,
    lost,
    place_of,
    spot_of,
)


def in_sight(**fields):
    return FIRE in duel(**fields).options


@pytest.mark.rule("los.line", "los.above-both", "los.direct-fire", "unit.height", "example.top")
def test_what_is_above_both_tops_blocks():
    assert [in_sight(levels={7: level}) for level in (3, 4)] == [True, False]
    assert [in_sight(levels={4: 4, 10: 4, 7: level}) for level in (7, 8)] == [True, False]
    assert in_sight(foes=[(anvil(), 7)])


@pytest.mark.rule(
    "los.level-with-viewer", "example.berm", "example.ridge-far", "example.ridge-adjacent"
)
def test_a_ridge_as_tall_as_the_viewer():
    assert in_sight(b="tank", levels={9: 1})
    assert not in_sight(b="tank", levels={7: 3})
    assert in_sight(b="tank", levels={7: 3, 4: 1})
    assert in_sight(b="tank", levels={5: 3})
    assert not in_sight(b="tank", levels={5: 3}, rules={"peer_over": False})


@pytest.mark.rule("los.target-hugging", "example.ridge-hugged", "los.one-way")
def test_hugging_hides_from_any_height_and_only_one_way():
    assert not in_sight(b="tank", levels={9: 3, 4: 9})

    s = duel(b="tank", levels={9: 3})
    assert s.turn(s.b).offers("fire:0.0:a1")
    assert in_sight(b="tank", levels={9: 3}, rules={"one_way_sight": False})


@pytest.mark.rule("los.hex-edge", "golden.defender-picks-side")
def test_an_edge_line_takes_the_open_side_that_suits_the_defender():
    assert in_sight(at=(5, 5), levels={5: 9})
    assert not in_sight(at=(5, 5), levels={5: 9, (4, 5): 9})
    assert [duel(at=(5, 5), ground={side: "hedge"}).harm() for side in (5, (4, 5))] == [4, 4]

    s = cloud(duel(at=(5, 5), ground={5: "hedge"}), (4, 4), 2)
    assert lost(s.copy().fire(HIT, 1, side="1").b)[0] == 4
    assert s.pool()[2] == 6


@pytest.mark.rule("los.woods", "los.structures")
def test_woods_block_in_pairs_and_structures_by_height():
    assert in_sight(ground={4: "woods", 7: "heavy-woods", 10: "woods"})
    assert not in_sight(ground={6: "woods", 7: "woods"})
    assert in_sight(ground={6: "woods", 7: {"like": "woods", "density": 1}})
    assert (in_sight(ground={7: building(1, 4)}), in_sight(ground={7: building(9, 2)})) == (
        False,
        True,
    )


@pytest.mark.rule("altitude.reach", "example.high-altitude")
@pytest.mark.parametrize(("zone", "needed"), [(2, 9), (3, 99), (4, 999)])
def test_each_zone_takes_a_range(zone, needed):
    for reach in needed - 1, needed:
        s = duel(anvil(gun(range=reach)), "jet")
        assert s.set(s.b, altitude=zone).offers(FIRE) == (reach == needed)


@pytest.mark.rule("altitude.sight")
def test_only_an_adjacent_obstacle_hides_from_aircraft():
    assert (in_sight(b="helicopter", levels={7: 9}), in_sight(b="helicopter", levels={5: 3})) == (
        True,
        False,
    )


@pytest.mark.rule("arc.geometry", "arc.mounts", "assembly.mount-arcs", "tracks.traverse")
@pytest.mark.parametrize(
    ("mount", "chassis", "arcs"),
    [
        ("core", "biped", [0]),
        ("right_arm", "biped", [0, 1, 2]),
        ("left_arm", "biped", [0, 4, 5]),
        ("core", "tracks", [0, 1, 5]),
        ("right_arm", "tracks", [0, 1, 2, 3, 5]),
    ],
)
def test_mounts_cover_their_arcs(mount, chassis, arcs):
    s = duel(anvil(gun(mount), chassis=chassis))
    assert [arc for arc in range(6) if s.set(s.a, facing=(EAST - arc) % 6).offers(FIRE)] == arcs


@pytest.mark.rule("arc.split-hex", "example.split-hex", "arc.geometry")
def test_a_split_hex_is_in_both_arcs():
    assert duel(anvil(gun("core")), at=(5, 7)).offers(FIRE)
    centre = place_of(10)
    rings = Counter(
        distance(centre, it) for it in around(centre, 4)[1:] if NOSE in arcs_of(centre, EAST, it)
    )
    assert rings == {1: 1, 2: 3, 3: 3, 4: 5}


@pytest.mark.rule(
    "occlusion.adds-to-tn", "occlusion.stacking", "example.smoke", "weather.combining"
)
def test_smoke_counts_once_and_adds_to_other_occlusion():
    assert cloud(cloud(duel(), 7, 2), 10, 2).pool()[2] == 6
    assert cloud(cloud(duel(), 7, 2), 10, 3).pool()[2] == 7
    assert cloud(duel(), 3, 2).pool()[2] == 4
    assert cloud(
        duel(at=14, climate={"time": "twilight", "particulate": "mild", "winds": "heavy"}), 7, 2
    ).pool() == (5, 4, 8)


@pytest.mark.rule("occlusion.exempt", "attack.melee")
def test_melee_and_shots_at_a_hex_ignore_occlusion():
    s = cloud(duel(at=5, climate={"time": "night"}), 5, 3)
    assert s.pool({"do": "aim:0.0", "to": spot_of(8)})[2] == 2
    assert s.give(s.a, "flanking", "fcs").pool("fire:punch.2:b1") == (7, 4, 4)


@pytest.mark.rule("weather.time-of-day", "weather.wind-dice", "weather.low-clouds")
def test_weather_on_the_roll():
    assert [
        duel(climate={"time": it}).pool()[2] for it in ("twilight", "night", "moonless-night")
    ] == [5, 6, 7]
    assert [
        duel(anvil(gun(family=it)), climate={"winds": "heavy"}).pool()[0]
        for it in ("ballistic", "energetic")
    ] == [5, 6]
    s = duel(b="helicopter", climate={"low_clouds": True})
    assert (s.pool()[2], s.set(s.b, altitude=2).pool()[2]) == (5, 8)


def laser(damage=10):
    return anvil(gun(family="energetic", payload={"type": "TE", "damage": damage}))


@pytest.mark.rule("weather.mild-precipitation", "weather.heavy-precipitation")
def test_rain_quenches():
    mild, heavy = ({"precipitation": it} for it in ("mild", "heavy"))
    assert (duel(laser(), climate=mild).harm(), duel(laser(), climate=heavy).harm()) == (4, 1)
    assert not duel(laser(), at=11, climate=heavy).offers(FIRE)
    assert (
        duel(laser(4), climate=heavy).offers(FIRE),
        duel(laser(5), climate=heavy).offers(FIRE),
    ) == (False, True)
    for climate, tolerance in (mild, 16), (heavy, 18):
        s = duel(climate=climate)
        assert [
            s.set(s.a, heat=it).settle().a.has("overheated") for it in (tolerance, tolerance + 1)
        ] == [False, True]


@pytest.mark.rule(
    "weather.particulate", "weather.glare", "function.deadzone", "weather.interference"
)
def test_dust_glare_and_interference():
    dust = {"particulate": "heavy"}
    assert [
        (s.pool()[2], s.harm()) for s in (duel(at=13, climate=dust), duel(at=14, climate=dust))
    ] == [(4, 6), (5, 5)]
    sniper = anvil(gun("core", accuracy=3, deadzone=2))
    assert [duel(sniper, at=at).pool()[0] for at in (6, 7)] == [4, 9]
    assert [duel(sniper, at=at, climate={"glare": True}).pool()[0] for at in (9, 10)] == [4, 9]
    assert duel(climate={"interference": True}).pool()[1] == 5


@pytest.mark.rule(
    "cover.density", "cover.degrade", "example.cover-ten", "example.cover-eight", "cover.miss"
)
def test_cover_soaks_damage_and_wears():
    s = duel(ground={10: "heavy-woods", 4: "woods"}).fire(HIT, 6)
    assert (lost(s.b)[5], s.density(10), s.density(4)) == (6 - 2, 3, 2)
    assert (
        lost(duel(anvil(gun(payload={"damage": 8})), ground={10: cover(4)}).fire(HIT, 6).b)[5]
        == 4 - 2
    )
    assert duel(ground={7: cover(4)}).fire(MISS).density(7) == 3
    assert duel(ground={7: cover(11)}).fire(HIT).density(7) == 11
    assert duel(at=20, ground={20: cover(4)}).do("lob:0.0:b1", MISS).density(20) == 4


@pytest.mark.rule("example.cover-three-hexes", "cover.destroyed", "cover.height")
def test_cover_adds_up_and_ends_as_rough():
    s = duel(
        anvil(gun(payload={"damage": 8})), "truck", ground={x: cover(2) for x in (5, 6, 7)}
    ).fire(HIT)
    assert (lost(s.b), [s.density(x) for x in (5, 6, 7)]) == ([2 - 1], [1, 1, 1])
    assert s.fire(MISS).cost(5) == 2
    assert (
        duel(ground={7: cover(4, 1)}).harm(),
        duel(ground={7: cover(4)}, levels={7: -1}).harm(),
    ) == (6, 6)


@pytest.mark.rule("cover.stops-attack", "payload.stopped-by-cover")
def test_a_shot_spent_on_cover_does_nothing_more():
    s = duel(anvil(gun(payload={"exothermic": 4})), ground={6: cover(10), 7: cover(1)}).fire(HIT)
    assert (s.b.heat, s.density(7)) == (0, 1)


@pytest.mark.rule("structure.roof-load", "example.roof")
def test_a_roof_bears_five_tons_a_point():
    heavy = anvil(gun(load=3.5))
    s = duel(b=heavy, ground={10: building(7)})
    assert s.shell(10, HIT).b.level == 2
    assert (s.shell(10, HIT).b.level, s.density(10)) == (0, 0)
    assert duel(ground={5: "house"}).move(5).a.level == 0


@pytest.mark.rule("structure.robust", "payload.demolition")
def test_a_robust_structure_loses_armour_points():
    assert duel(ground={7: "bunker"}).fire(HIT).density(7) == 15
    assert (
        duel(anvil(gun(payload={"demolition": True})), ground={7: "bunker"})
        .shell(7, HIT)
        .density(7)
        == 5
    )
    assert duel(ground={5: building(3, robust=True)}).move(5).a.level == 2


@pytest.mark.rule("structure.multi-hex", "example.three-hex-structure")
def test_a_building_falls_with_most_of_its_hexes():
    s = duel(ground={it: building(1) for it in ((7, 5), 7, (7, 7))}).shell(7, HIT)
    assert s.density((7, 7)) == 1
    assert s.shell((7, 5), HIT).density((7, 7)) == 0


@pytest.mark.rule("iff.automatic", "steno.readout", "steno.limits")
def test_an_enemy_is_read_once_it_is_seen():
    def told(s):
        sheet = s.sheet(s.b)
        return (
            [it["label"] for it in sheet["badges"]],
            sheet["sections"][0]["rows"][0]["detail"],
            len(sheet["gauges"]),
        )

    foe = anvil(core="bloomery")
    assert told(duel(b=foe, levels={7: 9})) == (
        ["Not yet identified", "No STENO readout"],
        "Bloomery · full",
        1,
    )
    assert told(duel(b=foe, at=25))[0] == ["Not yet identified"]
    assert told(duel(b=foe).fire(HIT, 1)) == ([], "Bloomery · KE 6 CE 6 · 27 AP · above half", 1)
    assert told(duel(b={"units": [foe], "classified": True}))[0] == ["No STENO readout"]
    assert told(duel(b=foe, rules={"open_readouts": True}))[2] > 1


@pytest.mark.rule("occlusion.exempt")
def test_darkness_hides_a_structure_but_not_its_hex():
    at_wall = {"do": "aim:0.0", "to": spot_of(8)}
    assert [
        duel(anvil(gun(payload=it)), ground={8: "wall"}, climate={"time": "night"}).pool(at_wall)[2]
        for it in ({}, {"blast": 1})
    ] == [2 + 2, 2]


@pytest.mark.rule("condition.obscured")
def test_an_obscured_unit_gives_no_readout():
    s = duel(levels={7: 9})
    cloud(s, 10, 1).put(s.a, 8).settle()
    assert "No STENO readout" in [it["label"] for it in s.sheet(s.b)["badges"]]
    assert s.put(s.b, 13).settle().sheet(s.b)["badges"] == []


@pytest.mark.rule("dv.units")
def test_a_unit_may_list_its_own_flanking_defence():
    s = duel(b="jet")
    assert (s.pool()[2], s.give(s.b, "flanking").pool()[2]) == (5, 7)


@pytest.mark.rule("structure.as-cover", "cover.miss", "example.brick-wall")
def test_a_miss_spares_the_structure_aimed_at_but_not_the_cover_before_it():
    s = duel(ground={6: "hedge", 8: "house"}).shell(8, [1, 2, 3, 3, 5, 1])
    assert (s.density(6), s.density(8)) == (1, 4)


@pytest.mark.rule("structure.robust")
def test_each_hit_of_a_burst_costs_a_robust_structure_armour():
    s = duel(anvil(gun(burst=3)), ground={7: "bunker"}).shell(7, HIT, MISS, HIT)
    assert s.density(7) == 20 - 2 * (10 - 5)
