import pytest

from tests.games.mechastellar.arena import (
    SWORD,
    act,
    attack,
    battle,
    begin,
    can,
    duel,
    gun,
    hit,
    melee,
    momentum,
    move,
    piece,
    refused,
    robot,
    spot,
    standing,
    sword,
    unit,
)

WALL = piece("barricade", 24, 22)


@pytest.mark.rule("terrain.check", "terrain.incidental", "example.terrain")
@pytest.mark.parametrize(
    ("damage", "face", "stands"),
    [(200, 2, True), (200, 1, False), (500, 5, True), (500, 4, False), (1100, 10, False)],
)
def test_cover_is_checked_even_after_a_miss(damage, face, stands):
    state = duel(gun(damage=damage), terrain=[WALL])
    attack(state, 1, 1, [face])
    assert bool(standing(state)) == stands


@pytest.mark.rule("terrain.incidental")
def test_the_defender_picks_which_cover_is_checked():
    state = duel(gun(damage=500), terrain=[WALL, piece("barricade", 24, 25)])
    assert attack(state, 1, 1, [1], cover="t2").asked("cover")[0].seat == "Red"
    assert standing(state) == ["t1"]
    switched = duel(gun(damage=500), terrain=[WALL], cover_checks_always=False)
    assert hit(switched, 3).tests("terrain check") == []


@pytest.mark.rule("terrain.destructible")
@pytest.mark.parametrize(
    ("kind", "breaks"), [("building", True), ("debris", True), ("hill", False), ("forest", False)]
)
def test_what_can_be_destroyed(kind, breaks):
    assert can(duel(gun(damage=500), terrain=[piece(kind, 30, 22)]), "terrain") == breaks


@pytest.mark.rule("terrain.direct", "example.terrain")
@pytest.mark.parametrize(("faces", "left"), [([5] * 5, ["t1"]), ([10, 10, 10, 10, 4], [])])
def test_a_piece_attacked_directly_takes_five_checks(faces, left):
    state = duel(gun(damage=500), terrain=[piece("building", 30, 12)])
    seen = act(state, "terrain", faces)
    assert (standing(state), state.current.actions, len(seen.rolls)) == (left, 0, 1)


@pytest.mark.rule("terrain.rubble")
def test_rubble_neither_hides_nor_covers_nor_blocks_but_can_be_thrown():
    state = duel(gun(damage=500), terrain=[piece("building", 24, 26.5, 30)], apart=15)
    act(state, "terrain", 1)
    begin(state, "a1")
    assert can(state, "attack:throw-terrain:b1")
    assert attack(state).first.defence == 0
    move(state, 24, 26.5)
    assert state.units["a1"].level == 0


@pytest.mark.rule("terrain.collapse")
@pytest.mark.parametrize(("tier", "hits"), [("basic", 2), ("skilled", 0)])
def test_a_basic_unit_that_falls_is_vulnerable_until_its_turn(tier, hits):
    state = duel(gun(damage=500), red={"tier": tier}, terrain=[piece("building", 24, 20, 3, 3)])
    act(state, "terrain", 1)
    assert (state.units["b1"].level, state.units["b1"].hp, momentum(state)) == (0, 20_000, (5, 5))
    begin(state, "a1")
    assert attack(state).first.hits == hits
    begin(state, "b1")
    begin(state, "a1")
    assert attack(state).first.hits == 0


RAM = gun(pen=6, effect="push", damage=0)


def pushed(state, failures, **answers):
    return hit(state, 3, [1] * failures + [10] * (3 - failures), **answers)


@pytest.mark.rule("push.move")
def test_each_failed_save_moves_four_where_the_attacker_points():
    state = duel(RAM | {"damage": 100}, momentum=(8, 8))
    seen = pushed(state, 2, push={"do": "push", "to": [30, 20]})
    assert (spot(state, "b1"), seen.damage("b1"), momentum(state)) == ((32, 20), 300, (8, 8))


@pytest.mark.rule("push.size")
def test_size_helps_against_push():
    state = duel(RAM, red={"size": 2})
    hit(state, 2, [4, 3])
    assert spot(state, "b1") == (24, 16)


@pytest.mark.rule("push.accelerate")
@pytest.mark.parametrize(("tags", "needs"), [(["close-combat"], 7), ([], 5)])
def test_a_run_up_helps_a_close_combat_push(tags, needs):
    state = duel(sword(pen=5, effect="push", tags=tags), blue={"boost": 2})
    move(state, 24, 26, do="boost")
    move(state, 24, 23, do="boost")
    assert hit(state, 1).tests("Armor Save")[0].throw.needs == needs


@pytest.mark.rule("push.collision", "example.push-fall", "push.into-terrain")
def test_off_a_roof_and_into_a_building():
    terrain = piece("building", 24, 20, 3, 3), piece("building", 24, 8, 3, 3)
    state = duel(RAM | {"hits": -1}, terrain=terrain)
    seen = pushed(state, 3, collision=["momentum", "damage"])
    assert [it.seat for it in seen.asked("collision")] == ["Red", "Red"]
    assert (seen.damage("b1"), momentum(state)[1], standing(state)) == (1000, 4, ["t1"])
    assert (spot(state, "b1"), state.units["b1"].level) == ((24, 10), 0)


@pytest.mark.rule("push.into-unit", "example.push-unit", "push.collision")
def test_into_another_unit_with_no_momentum_to_pay():
    state = battle([unit(24, 30, RAM)], [unit(24, 20), unit(24, 13)], momentum=(5, 0))
    seen = pushed(state, 3)
    assert (spot(state, "b1"), seen.damage("b1"), seen.damage("b2")) == ((24, 14), 2000, 2000)


@pytest.mark.rule("push.into-terrain")
@pytest.mark.parametrize(("kind", "paid", "left"), [("wall", 1, []), ("rock", 3, ["t1"])])
def test_terrain_stops_a_push(kind, paid, left):
    state = duel(RAM, terrain=[piece(kind, 24, 17)])
    pushed(state, 3)
    assert (spot(state, "b1"), momentum(state)[1], standing(state)) == ((24, 18), 5 - paid, left)


@pytest.mark.rule("example.terrain-knockback")
@pytest.mark.parametrize(
    ("choice", "check", "left"),
    [("momentum", [], ["t1"]), ("damage", [10], ["t1"]), ("damage", [9], [])],
)
def test_knockback_as_the_example_prints_it(choice, check, left):
    state = duel(RAM, terrain=[piece("wall", 24, 17)], knockback_always_destroys=False)
    hit(state, 1, [1], *check, collision=choice)
    assert standing(state) == left


@pytest.mark.rule("push.edge")
@pytest.mark.parametrize(("solid", "left"), [(True, 3), (False, 5)])
def test_the_edge_of_the_table(solid, left):
    state = battle([unit(24, 16, RAM)], [unit(24, 6)], edge_is_terrain=solid)
    pushed(state, 3)
    assert (spot(state, "b1"), momentum(state)[1]) == ((24, 0.5), left)


@pytest.mark.rule("push.self-pull")
@pytest.mark.parametrize(("checks", "y"), [(10, 21), (1, 30)])
def test_a_grapple_pulls_its_user_to_a_piece_that_holds(checks, y):
    state = duel({"like": "grapple", "damage": 200}, apart=25, terrain=[piece("wall", 24, 20)])
    act(state, "terrain", checks, terrain="pull:0:t1")
    assert spot(state, "a1") == (24, y)


@pytest.mark.rule("push.terrain")
@pytest.mark.parametrize(
    ("saves", "damage", "left"), [([1, 1, 6], 1000, []), ([1, 6, 6], 0, ["t1"])]
)
def test_driving_a_piece_into_an_enemy(saves, damage, left):
    state = duel(RAM, apart=14, terrain=[piece("wall", 24, 24)], momentum=(5, 0))
    assert (act(state, "terrain", saves).damage("b1"), standing(state)) == (damage, left)


THROW = "attack:throw-enemy:b1"


@pytest.mark.rule("throw.enemy")
def test_throwing_an_enemy():
    state = melee(blue={"size": 1, "melee": 2})
    seen = attack(state, 1, 1, [8, 9], using=THROW)
    assert (seen.first.dice, seen.first.hits, seen.damage("b1")) == (5, 2, 0)
    assert spot(state, "b1") == (24, 23)


@pytest.mark.rule("throw.larger")
def test_throwing_a_larger_enemy_takes_power():
    giant = [unit(24, 27, size=2)]
    for weakling in (unit(24, 30, boost=3), robot(24, 30, power=1)):
        assert not can(battle([weakling], giant), THROW)
    state = battle([robot(24, 30, power=3)], giant)
    attack(state, using=THROW)
    assert state.units["a1"].points == 1


@pytest.mark.rule("throw.terrain")
def test_throwing_terrain():
    debris, using = [piece("debris", 29, 30, 2, 2)], "attack:throw-terrain:b1"
    state = duel(blue={"size": 1, "shooting": 2}, terrain=debris, apart=16)
    seen = attack(state, using=using)
    assert (seen.first.dice, seen.damage("b1"), state.field.pieces) == (5, 800, ())
    assert seen.tests("Armor Save")[0].throw.needs == 6
    assert not can(duel(terrain=debris, apart=17), using)
    assert not can(duel(terrain=[piece("debris", 29.1, 30, 2, 2)]), using)


@pytest.mark.rule("crash.move", "crash.attack")
def test_crashing_through_an_enemy():
    state = melee(blue={"size": 1, "melee": 2}, red={"weapons": [SWORD]})
    act(state, "crash")
    seen = move(state, 24, 22, 1, 1)
    assert (spot(state, "a1"), momentum(state)[0], state.current.actions) == ((24, 22), 5, 0)
    assert (seen.first.dice, seen.damage("b1"), seen.offered("counter")) == (6, 1000, [])
    assert move(state, 24, 30).clashes == []


@pytest.mark.rule("crash.move")
def test_a_crash_passes_only_one_enemy():
    state = battle([unit(24, 30)], [unit(24, 27), unit(24, 25)])
    act(state, "crash")
    with refused("blocks"):
        move(state, 24, 22)


@pytest.mark.rule("crash.attack", "engage.fly")
def test_only_a_flyer_can_ram_a_flying_warship():
    warship = {"type": "warship", "tags": ["fly"]}
    grounded, flying = melee(red=warship), melee(blue={"tags": ["fly"]}, red=warship)
    for state in grounded, flying:
        act(state, "crash")
    assert len(move(flying, 24, 23, 1, 1).clashes) == 1
    assert move(grounded, 24, 23).clashes == []


@pytest.mark.rule("crash.attack")
def test_a_units_own_crash_weapon_replaces_the_plain_one():
    state = melee(sword(dice=9, tags=["crash"]))
    act(state, "crash")
    assert move(state, 24, 22, 1, 1).first.dice == 9


@pytest.mark.rule("crash.attack", "points.weapon-cost")
@pytest.mark.parametrize(("power", "dice"), [(1, 9), (0, 6)])
def test_a_crash_weapon_needs_its_cost_paid(power, dice):
    blue = {"type": "super-robot", "power": power}
    state = melee(sword(dice=9, tags=["crash"], cost=1), blue=blue)
    act(state, "crash")
    assert (move(state, 24, 22, 1, 1).first.dice, state.units["a1"].points) == (dice, 0)
    assert move(state, 24, 30).clashes == []


@pytest.mark.rule("push.accelerate", "crash.attack", "armor.result")
def test_a_juggernaut_takes_a_run_up_at_an_armoured_fortress():
    state = battle([unit(24, 30, like="juggernaut")], [unit(24, 20, like="fortress")])
    move(state, 24, 26, do="boost")
    act(state, "crash")
    move(state, 24, 23)
    seen = move(state, 24, 16, 1, 1)
    # PEN 5, +1 for the Accelerate, less Size 2 and an Armor Save bonus of 2.
    assert (seen.first.dice, seen.first.hits, seen.tests("Armor Save")[0].throw.needs) == (7, 8, 2)


@pytest.mark.rule("crash.terrain")
@pytest.mark.parametrize(("checks", "left"), [(4, ["t1", "t2"]), (3, ["t2"])])
def test_crashing_through_a_wall_but_not_a_rock(checks, left):
    state = duel(apart=25, terrain=[piece("wall", 24, 27, 30), piece("rock", 24, 20, 30)])
    act(state, "crash")
    assert move(state, 24, 24, checks).dice_for("terrain check") == [5]
    assert (spot(state, "a1"), standing(state)) == ((24, 24), left)
    with refused("blocks"):
        move(state, 24, 18)
