import pytest

from tests.games.mechastellar.arena import (
    GUN,
    attack,
    battle,
    begin,
    can,
    choices,
    duel,
    gun,
    hit,
    melee,
    momentum,
    piece,
    robot,
    unit,
)


def in_sight(*terrain, **options):
    state = duel(terrain=terrain, **options)
    seen = can(state, "attack:0:b1")
    begin(state, "b1")
    assert can(state, "attack:0:a1") == seen
    return seen


def cover(*terrain, **options):
    return attack(duel(terrain=terrain, **options)).first.defence


PEEK = piece("rock", 22.2, 25, 4, 1)
"""Blocks the left and centre lines, and leaves the right one."""


@pytest.mark.rule("los.required", "los.mutual", "setup.terrain")
def test_one_clear_line_of_three_gives_sight_both_ways():
    assert not in_sight(piece("rock", 24, 25))
    assert in_sight(piece("barricade", 24, 25))
    assert in_sight(PEEK)
    assert not in_sight(PEEK, sight_lines=2)


@pytest.mark.rule("los.height")
@pytest.mark.parametrize(
    ("blue", "red", "between", "seen"),
    [
        ("building", None, None, True),
        ("building", None, "wall", False),
        ("tower", None, "building", True),
        ("tower", None, "tower", False),
        ("building", "building", "building", True),
        ("building", "building", "tower", False),
    ],
)
def test_height_decides_what_blocks(blue, red, between, seen):
    placed = zip((blue, red, between), (30, 20, 25), strict=True)
    assert in_sight(*(piece(kind, 24, y, 3, 3) for kind, y in placed if kind)) == seen


@pytest.mark.rule("target.range", "board.range")
def test_range_runs_from_centre_to_centre_and_includes_its_limit():
    big = {"size": 3}
    assert in_sight(apart=24, blue=big, red=big)
    assert not in_sight(apart=24.01, blue=big, red=big)


@pytest.mark.rule("target.range")
def test_a_whip_reaches_eight_against_melee_defence():
    state = duel("arc-whip", apart=8, red={"melee_defence": "3d10"})
    assert choices(state, "disengage") == []
    assert attack(state).first.defence_dice == 3


@pytest.mark.rule("target.arc")
def test_shots_need_the_front_arc_and_blows_do_not():
    assert can(duel(blue={"facing": 90}), "attack:0:b1")
    assert not can(duel(blue={"facing": 91}), "attack:0:b1")
    assert can(melee(blue={"facing": 180}), "attack:0:b1")


@pytest.mark.rule("target.turn-to-face")
def test_attacking_and_countering_turn_the_unit():
    state = duel(blue={"facing": 60}, red={"facing": 120})
    attack(state, counter="counter:0")
    assert [it.facing for it in state.units.values()] == [0, 180]


@pytest.mark.rule("target.all-round")
def test_a_360_weapon_fires_behind_without_turning():
    state = duel(gun(tags=["all-round"]), blue={"facing": 180})
    assert attack(state).clashes
    assert state.units["a1"].facing == 180


@pytest.mark.rule("target.closest")
def test_a_basic_unit_shoots_the_closest_that_it_can():
    behind, hidden, engaged = unit(24, 36), unit(30, 28), unit(17, 28)
    red = [unit(22, 20), unit(26, 20), unit(24, 12), behind, hidden, engaged]
    state = battle([unit(24, 30), unit(14, 28)], red, [piece("rock", 28, 29, 1, 3)])
    assert choices(state, "attack:0") == ["attack:0:b1", "attack:0:b2"]


@pytest.mark.rule("target.free-choice")
@pytest.mark.parametrize(
    "blue",
    [
        {"role": "sniper"},
        {"type": "warship"},
        {"tier": "battle-tested"},
        {"weapons": [gun(tags=["indirect"])]},
    ],
)
def test_who_chooses_freely(blue):
    state = battle([unit(24, 30, **blue)], [unit(22, 20), unit(28, 12)])
    assert any(choice.endswith(":0:b2") for choice in choices(state))


@pytest.mark.rule("cover.bonus")
def test_cover_gives_one_def_against_shots_only():
    assert (cover(), cover(piece("barricade", 24, 22), piece("barricade", 24, 25))) == (0, 1)
    assert attack(melee(terrain=[piece("crater", 24, 27, 2, 2)])).first.defence == 0


@pytest.mark.rule("cover.partly-hidden")
def test_terrain_or_a_unit_across_any_line_gives_cover():
    assert cover(PEEK) == 1
    assert attack(battle([unit(24, 30), unit(24.8, 25)], [unit(24, 20)])).first.defence == 1
    assert attack(battle([unit(24, 30), unit(25.1, 25)], [unit(24, 20)])).first.defence == 0


@pytest.mark.rule("cover.nearby")
@pytest.mark.parametrize(
    ("x", "y", "defence"), [(25.4, 23, 1), (25.6, 23, 0), (25.4, 26, 0), (24, 18.8, 0), (24, 20, 1)]
)
def test_cover_near_the_target_and_the_line(x, y, defence):
    assert cover(piece("barricade", x, y, 1, 1)) == defence


@pytest.mark.rule("cover.own")
def test_cover_next_to_the_attacker_does_not_count():
    assert (cover(piece("barricade", 24, 28)), cover(piece("barricade", 24, 27.9))) == (0, 1)


@pytest.mark.rule("cover.barrier")
def test_the_better_of_cover_and_barrier():
    wall = piece("barricade", 24, 22)
    assert (cover(red={"barrier": 1}), cover(wall, red={"barrier": 1})) == (1, 1)
    assert cover(wall, red={"barrier": 3}) == 3
    assert cover(wall, red={"shield": 2, "evade": "6d10+2"}) == 3


@pytest.mark.rule("cover.shoot-through", "weapon.categories")
def test_a_locked_on_beam_fires_through_one_destructible_piece():
    def behind(*kinds, category="energy", sensors=12):
        terrain = [piece(kind, 24, 25 + 2 * place) for place, kind in enumerate(kinds)]
        return duel(gun(category=category, pen=7), blue={"sensors": sensors}, terrain=terrain)

    seen = hit(behind("wall"), 3, using="through:0:b1")
    assert (seen.first.defence, seen.tests("Armor Save")[0].throw.needs) == (2, 4)
    barred = behind("rock"), behind("wall", "wall"), behind("wall", sensors=9)
    for state in (*barred, behind("wall", category="kinetic")):
        assert choices(state, "through") == []


@pytest.mark.rule("obscuring.blocks")
def test_forest_hides_all_but_from_high_ground():
    forest = piece("forest", 24, 25)
    assert not in_sight(forest)
    assert in_sight(forest, piece("hill", 24, 30, 3, 3))


@pytest.mark.rule("obscuring.inside")
def test_a_unit_in_forest_is_seen_and_has_cover():
    forest = piece("forest", 24, 20, 8, 8)
    assert in_sight(forest)
    assert cover(forest) == 1


def underwater(*unit_ids, weapon=GUN):
    state = duel(weapon, terrain=[piece("lake", 24, 25, 20, 20)])
    for unit_id in unit_ids:
        state.units[unit_id].submerged = True
    return state


@pytest.mark.rule("water.sight")
def test_the_surface_parts_sight():
    assert [can(underwater(*ids), "attack:0:b1") for ids in (["a1"], ["b1"], ["a1", "b1"])] == [
        False,
        False,
        True,
    ]


@pytest.mark.rule("water.energy")
@pytest.mark.parametrize(("category", "needs"), [("energy", 4), ("kinetic", 7)])
def test_water_weakens_beams(category, needs):
    state = underwater("a1", "b1", weapon=gun(category=category, pen=7))
    assert hit(state, 1).tests("Armor Save")[0].throw.needs == needs


MORTAR = gun(tags=["indirect"], hits=3)
LOB = "indirect:0:b1"


@pytest.mark.rule("indirect.basic", "lock-on.attack")
def test_indirect_fire_needs_no_sight_and_loses_two_hits_without_lock_on():
    rock = [piece("rock", 24, 25)]
    assert attack(duel(MORTAR, terrain=rock), using=LOB).first.hits == 1
    locked = attack(duel(MORTAR, terrain=rock, blue={"sensors": 12}), using=LOB).first
    assert (locked.hits, locked.dice) == (3, 6)
    assert attack(duel(MORTAR)).first.hits == 3
    assert not can(duel(MORTAR, blue={"facing": 180}), LOB)


@pytest.mark.rule("indirect.cover")
def test_any_cover_shelters_from_indirect_fire_and_a_roof_stops_it():
    assert (
        attack(duel(MORTAR, terrain=[piece("barricade", 24, 28.5)]), using=LOB).first.defence == 1
    )
    assert choices(duel(MORTAR, terrain=[piece("shelter", 24, 20, 3, 3)]), "indirect") == []


@pytest.mark.rule("indirect.no-bonuses")
def test_indirect_fire_gets_only_barrage():
    mortar = MORTAR | {"rapid_fire": {"range": 12, "dice": 2}}
    blue = robot(24, 30, mortar, tier="ace", traits=["deadeye"], shooting=2)
    state = battle([blue, unit(28, 30, "machine-gun")], [unit(24, 20, facing=0)], round=2)
    seen = attack(state, 3, 1, using=LOB)
    assert (seen.first.dice, seen.first.hits) == (7, 3)
    assert seen.offered("aim") == seen.offered("press") == []


@pytest.mark.rule("indirect.no-bonuses")
def test_indirect_fire_cannot_counter():
    state = duel(MORTAR, red={"weapons": [MORTAR]}, terrain=[piece("rock", 24, 25)])
    assert attack(state, using=LOB).offered("counter") == []


@pytest.mark.rule("indirect.environment", "board.environment")
def test_indirect_fire_on_the_ground_and_in_space():
    flier, missile = {"tags": ["fly"]}, MORTAR | {"category": "explosive"}
    assert not can(duel(missile, red=flier), LOB)
    assert can(duel(missile, red=flier, environment="space"), LOB)
    assert not can(duel(MORTAR, environment="space"), LOB)
    state = battle([unit(24, 30), unit(36, 30, MORTAR)], [unit(24, 20)], environment="space")
    assert attack(state).first.hits == 1


@pytest.mark.rule("remote.cost")
def test_a_remote_weapon_costs_momentum_in_place_of_actions():
    state = duel("drones", momentum=(4, 5))
    for left in (3, 1):
        attack(state, using=LOB)
        assert (momentum(state)[0], state.current.actions) == (left, 1)
    assert not can(state, LOB)


@pytest.mark.rule("remote.attack")
def test_a_remote_attack_blindsides_from_the_front_once():
    state = duel("drones", blue={"shooting": 3}, red={"shield": 1}, terrain=[piece("rock", 24, 25)])
    assert [attack(state, using=LOB).first.hits for _ in range(2)] == [3 - 2 + 2 + 1, 3 - 2]


@pytest.mark.rule("remote.shoot-down")
@pytest.mark.parametrize(
    ("red", "dice"), [({"tier": "ace"}, 4), ({"tier": "skilled", "commander": True}, 6)]
)
def test_an_aces_tens_shoot_down_remotes(red, dice):
    state = duel("drones", red=red)
    attack(state, 1, [10, 10, 9, 9, 1, 1], using=LOB, guard="dodge")
    assert attack(state, using=LOB).first.dice == dice
