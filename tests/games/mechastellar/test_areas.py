import pytest

from tests.games.mechastellar.arena import (
    act,
    attack,
    battle,
    choices,
    duel,
    gun,
    momentum,
    piece,
    refused,
    standing,
    unit,
)

RAY = gun(range=36, area="line", hits=2, damage=500)
WAVE = gun(range=8, area="circle", hits=2, damage=500)
FIRE = "area:0:b1"


def in_line(*ys, terrain=(), blue=(), **options):
    return battle([unit(24, 44, RAY), *blue], [unit(24, y) for y in ys], terrain, **options)


def victims(seen):
    return [it.label.removesuffix(" defends") for it in seen.rolls if it.label.endswith("defends")]


def caught(state, *rolls, using=FIRE, **answers):
    seen = act(state, using, *rolls, **answers)
    ids = {it.name: it.id for it in state.units.values()}
    return [ids[name] for name in victims(seen)]


@pytest.mark.rule("aoe.mode")
def test_an_area_attack_loses_two_hits_and_spares_no_ally():
    assert attack(in_line(30, 20)).first.hits == 2
    seen = act(in_line(30, blue=[unit(24, 38)]), FIRE, 5, 1, 1, 1)
    assert (seen.damage("a2"), seen.clashes[1].hits) == (3000, 0)


@pytest.mark.rule("aoe.line")
def test_a_line_catches_each_base_that_it_crosses_to_its_full_range():
    red = [unit(24, 30), unit(24.4, 20), unit(24.6, 15), unit(24, 8), unit(24, 6)]
    assert caught(battle([unit(24, 44, RAY)], red)) == ["b1", "b2", "b4"]


@pytest.mark.rule("aoe.line")
def test_a_line_is_aimed_on_the_board_through_a_legal_target():
    def aimed(x):
        state = battle([unit(24, 44, RAY)], [unit(24, 34), unit(25.3, 14), unit(34, 20)])
        return caught(state, using={"do": "area-0", "to": [x, 34]})

    assert aimed(24.4) == ["b1", "b2"]
    with refused("could shoot"):
        aimed(28.2)


@pytest.mark.rule("aoe.circle")
def test_a_circle_spreads_from_the_attacker_all_in_rapid_fire():
    wave = WAVE | {"rapid_fire": {"range": 2, "dice": 1}}
    red = [unit(24, 22), unit(24, 36), unit(32.1, 30)]
    assert caught(battle([unit(24, 30, wave)], red), using="area:0:a1") == ["b2", "b1"]
    assert act(battle([unit(24, 30, wave)], red), "area:0:a1").first.dice == 7


def test_a_circle_can_be_switched_to_spread_from_a_target():
    state = battle([unit(24, 30, WAVE)], [unit(24, 22), unit(24, 15)], circle_on_attacker=False)
    assert caught(state) == ["b1", "b2"]


@pytest.mark.rule("aoe.sequence")
def test_each_unit_is_rolled_for_nearest_first_and_counters_come_last():
    state = in_line(30, 36)
    seen = act(state, "area:0:b2", 1, 1, 1, 1, counter=["counter:0", "counter:0"])
    assert [name[-1] for name in victims(seen)[:2]] == ["2", "1"]
    assert [it.defence for it in seen.clashes[:2]] == [0, 0]
    assert (len(seen.clashes), momentum(state)[1]) == (4, 3)


@pytest.mark.rule("aoe.limits")
def test_area_attacks_keep_out_of_melee_and_counters():
    assert choices(in_line(41, 30), "area") == []
    assert (
        choices(battle([unit(24, 44, RAY, tier="ace")], [unit(27, 44), unit(24, 30)]), "area") == []
    )
    assert caught(in_line(36, 25, 15, blue=[unit(27, 25)])) == ["b1", "b3"]
    seen = attack(duel(red={"weapons": [RAY]}), 1, 1, 1, 1, counter="counter:0")
    assert (seen.offered("counter"), len(seen.clashes)) == (["no", "counter:0"], 2)


@pytest.mark.rule("aoe.primary", "example.aoe")
def test_skills_and_lock_on_help_only_against_the_named_target():
    blue = unit(24, 44, RAY, commander=True, sensors=24)
    state = battle([blue], [unit(24, 36), unit(24, 30)], round=2)
    seen = act(state, FIRE, 3, 1, 3, 1, named_target="b2", press="focus+valor")
    assert [(it.dice, it.hits) for it in seen.clashes] == [(6, 0), (7, 7 + 5)]


@pytest.mark.rule("aoe.cover", "terrain.direct")
@pytest.mark.parametrize(
    ("kind", "checks", "defences"),
    [("barricade", 1, [0, 1]), ("barricade", 10, [0, 1]), ("wall", 1, [0, 2]), ("wall", 10, [0])],
)
def test_cover_in_the_way_of_an_area(kind, checks, defences):
    seen = act(in_line(36, 20, terrain=[piece(kind, 24, 30)]), FIRE, 1, 1, [checks] * 5, then=1)
    assert [it.defence for it in seen.clashes] == defences


@pytest.mark.rule("aoe.second-cover")
def test_an_area_stops_at_the_second_piece():
    state = in_line(38, 28, 18, terrain=[piece("barricade", 24, y) for y in (33, 23, 13)])
    assert caught(state, then=1) == ["b1", "b2"]
    assert standing(state) == ["t3"]
    kinds = {33: "crater", 23: "barricade", 13: "barricade"}
    state = in_line(38, terrain=[piece(kind, 24, y) for y, kind in kinds.items()])
    act(state, FIRE, then=1)
    assert standing(state) == ["t1", "t3"]


@pytest.mark.rule("terrain.destructible")
@pytest.mark.parametrize(("agreed", "left"), [(False, ["t1"]), (True, [])])
def test_forest_burns_only_by_agreement(agreed, left):
    state = in_line(36, terrain=[piece("forest", 24, 30)], areas_clear_wilderness=agreed)
    act(state, FIRE, then=1)
    assert standing(state) == left


@pytest.mark.rule("aoe.barrier")
@pytest.mark.parametrize(("face", "hit"), [(1, ["b1"]), (5, ["b1", "b2"])])
def test_a_barrier_that_blocks_everything_stops_the_line(face, hit):
    state = battle([unit(24, 44, RAY)], [unit(24, 36, barrier=1), unit(24, 30)])
    assert caught(state, face, 1) == hit


@pytest.mark.rule("aoe.barrier")
def test_in_a_circle_a_barrier_shields_only_what_is_behind_it():
    red = [unit(24, 25, barrier=1), unit(24, 23), unit(31, 30)]
    assert caught(battle([unit(24, 30, WAVE)], red), 1, 1, using="area:0:a1") == ["b1", "b3"]


@pytest.mark.rule("advantage.exposed", "terrain.collapse")
@pytest.mark.parametrize(("checks", "hits"), [(10, 1), (1, 2)])
def test_a_target_whose_roof_falls_first_is_fallen_and_no_longer_exposed(checks, hits):
    state = in_line(30, terrain=[piece("building", 24, 30, 4, 4)])
    assert act(state, FIRE, [checks] * 5, 1, 1).first.hits == hits


@pytest.mark.rule("advantage.exposed", "aoe.cover")
def test_high_ground_has_no_cover_even_behind_a_piece_that_the_area_fells():
    state = in_line(36, 20, terrain=[piece("tower", 24, 30), piece("hill", 24, 20, 4, 4)])
    seen = act(state, FIRE, then=1)
    assert [it.defence for it in seen.clashes] == [0, 0]


@pytest.mark.rule("unit.destroyed")
def test_an_attacker_destroyed_by_its_own_push_attacks_no_further():
    wave = WAVE | {"pen": 10, "effect": "push"}
    state = battle([unit(24, 30, wave, hp=1000)], [unit(24, 25), unit(31, 30)])
    answers = {"push": "a1", "collision": ["momentum", "damage"]}
    assert caught(state, 5, 1, 1, using="area:0:a1", **answers) == ["b1"]
    assert state.units["a1"].where == "destroyed"
