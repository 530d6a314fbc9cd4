from math import cos, radians, sin

import pytest

from tests.games.mechastellar.arena import (
    GUN,
    SWORD,
    act,
    attack,
    battle,
    begin,
    can,
    choices,
    duel,
    end_turn,
    melee,
    momentum,
    move,
    piece,
    refused,
    spot,
    unit,
)


def alone(*terrain, **blue):
    return duel(blue=blue, apart=25, terrain=terrain)


@pytest.mark.rule("turn.actions")
def test_two_moves_and_an_action_in_any_order():
    state = duel(apart=20)
    move(state, 24, 29)
    attack(state)
    move(state, 24, 28)
    assert choices(state) == ["zeal:1", "end"]


@pytest.mark.rule("move.distance")
def test_a_move_is_measured_along_its_path():
    move(alone(), 32, 30)
    with refused("0.1 in too far"):
        move(alone(), 32.1, 30)
    with refused("more than the unit has"):
        move(alone(), 28, 34.5, via=[[28, 30]])


@pytest.mark.rule("move.distance")
def test_a_move_crosses_allies_and_low_cover_but_not_walls():
    state = battle([unit(24, 30), unit(24, 28)], [unit(4, 4)], [piece("barricade", 24, 26, 30)])
    with refused("no room"):
        move(state, 24, 28.5)
    move(state, 24, 22)
    assert spot(state, "a1") == (24, 22)
    with refused("blocks"):
        move(alone(piece("wall", 24, 26, 30)), 24, 22)
    with refused("table"):
        move(battle([unit(2, 30)], [unit(4, 4)]), 0.2, 30)


@pytest.mark.rule("move.facing", "example.street-move")
def test_only_the_first_move_ends_with_a_turn():
    state = alone(move=12)
    move(state, 24, 22, facing=90)
    with refused("too far"):
        move(state, 37, 22)
    move(state, 36, 22, facing=200)
    assert (spot(state, "a1"), state.units["a1"].facing) == ((36, 22), 90)


def test_the_second_move_can_be_switched_to_turn_too():
    state = duel(second_move_turns=True)
    move(state, 24, 31)
    move(state, 24, 32, facing=200)
    assert state.units["a1"].facing == 200


@pytest.mark.rule("move.rotate")
def test_either_move_may_be_spent_on_turning():
    state = alone()
    move(state, 24, 28)
    act(state, {"do": "turn", "facing": 135})
    assert (state.units["a1"].facing, state.current.moves, spot(state, "a1")) == (135, 0, (24, 28))


@pytest.mark.rule("move.no-reverse", "unit.types")
@pytest.mark.parametrize("craft", [{"type": "warship"}, {"type": "vehicle", "tags": ["aircraft"]}])
def test_ships_and_aircraft_do_not_reverse(craft):
    state = alone(**craft)
    with refused("backwards"):
        move(state, 24, 31)
    move(state, 28, 30)
    assert spot(state, "a1") == (28, 30)


@pytest.mark.rule("unit.types")
def test_points_belong_to_their_type():
    with pytest.raises(ValueError, match="Only a super-robot has Power"):
        alone(power=1)


@pytest.mark.rule("move.accelerate")
def test_accelerate_moves_four_and_grants_fly_for_the_turn():
    state = alone(piece("wall", 24, 22, 30))
    with refused("too far"):
        move(state, 24, 25.9, do="accelerate")
    move(state, 24, 26, do="accelerate")
    assert (state.current.moves, state.current.actions) == (2, 0)
    move(state, 24, 20)
    begin(state, "a1")
    with refused("blocks"):
        move(state, 24, 26)


MODE = {"mode": {"name": "flight", "move": 3, "melee_defence_on": 7}}


@pytest.mark.rule("move.transform")
def test_transforming_at_the_start_of_a_turn():
    state = alone(**MODE)
    act(state, "transform")
    move(state, 35, 30)
    assert (spot(state, "a1"), can(state, "transform")) == ((35, 30), False)


@pytest.mark.rule("move.transform")
def test_transforming_after_melee_comes_before_the_counter():
    state = melee(SWORD, SWORD, red=MODE)
    state.current.actions = 2
    seen = attack(state, 1, 6, transform="transform")
    assert (seen.first.defence, [it.kind for it in seen.questions[1:]]) == (
        6,
        ["transform", "counter"],
    )
    assert attack(state, 1, [6, 6, 6, 6, 7, 8], using="attack:1:b1").first.defence == 2
    assert attack(duel(red=MODE)).offered("transform") == []


def roof(kind):
    """Its near edge is 1 from a1's base, and (24, 28) is just on top."""
    return piece(kind, 24, 26.5, 4, 4)


@pytest.mark.rule("height.climb")
def test_each_level_takes_four_of_movement():
    state = alone(roof("building"))
    move(state, 24, 28, do="accelerate")
    assert state.units["a1"].level == 1
    with refused("takes 8 in"):
        move(alone(roof("tower")), 24, 28, do="accelerate")


@pytest.mark.rule("height.climb")
def test_two_accelerates_pool_to_reach_level_two():
    state = alone(roof("tower"), boost=1)
    state.current.moves = 0
    move(state, 24, 28, do="climb")
    assert (state.units["a1"].level, state.units["a1"].points, state.current.actions) == (2, 0, 0)


@pytest.mark.rule("height.climb-needs-fly")
def test_climbing_takes_fly():
    with refused("High Ground"):
        move(alone(roof("building")), 24, 28)
    for state, actions in [
        (alone(roof("building")), 0),
        (alone(roof("building"), tags=["fly"]), 1),
        (duel(apart=25, terrain=[roof("building")], climb_needs_fly=False), 1),
    ]:
        move(state, 24, 28, do="climb")
        assert (state.units["a1"].level, state.current.actions) == (1, actions)


@pytest.mark.rule("height.fly-across")
def test_a_flier_crosses_from_roof_to_roof():
    roofs = piece("building", 24, 30, 3, 3), piece("building", 24, 23, 3, 3)
    state = alone(*roofs, tags=["fly"])
    move(state, 24, 23)
    assert (state.units["a1"].level, momentum(state)[0]) == (1, 5)
    with refused("gap"):
        move(alone(*roofs), 24, 23)


@pytest.mark.rule("height.drop")
@pytest.mark.parametrize(("tags", "y", "left"), [([], 38, 4), (["fly"], 34, 5), (["fly"], 38, 4)])
def test_dropping_costs_momentum_or_a_fliers_movement(tags, y, left):
    state = alone(piece("tower", 24, 30, 3, 3), tags=tags)
    move(state, 24, y)
    assert (state.units["a1"].level, momentum(state)[0]) == (0, left)


def test_there_is_no_drop_without_momentum():
    with refused("costs 1 Momentum"):
        move(duel(terrain=[piece("tower", 24, 30, 3, 3)], momentum=(0, 0)), 24, 26)


@pytest.mark.rule("height.melee-reach")
@pytest.mark.parametrize(("size", "reaches"), [(1, False), (2, True)])
def test_only_a_giant_fights_a_unit_on_high_ground(size, reaches):
    terrain = [piece("building", 24, 27, 2, 2)]
    state = melee(blue={"size": size}, red={"weapons": [SWORD]}, terrain=terrain)
    assert can(state, "attack:0:b1") == reaches
    begin(state, "b1")
    assert can(state, "attack:0:a1") == reaches


@pytest.mark.rule("engage.range")
@pytest.mark.parametrize(
    ("apart", "terrain", "engaged"),
    [(4, [], True), (4.01, [], False), (4, [piece("rock", 24, 28)], False)],
)
def test_engagement_takes_four_inches_and_sight(apart, terrain, engaged):
    state = duel(SWORD, apart=apart, terrain=terrain)
    assert can(state, "attack:0:b1") == bool(choices(state, "disengage")) == engaged


@pytest.mark.rule("engage.protected")
def test_only_those_in_a_melee_attack_into_it():
    state = battle([unit(24, 30), unit(24, 23), unit(27, 20, SWORD)], [unit(24, 20)])
    assert choices(state, "attack") == []
    begin(state, "a3")
    assert can(state, "attack:0:b1")


@pytest.mark.rule("engage.size")
def test_a_unit_two_sizes_larger_is_not_engaged():
    state = battle([unit(24, 30, size=2)], [unit(24, 27), unit(34, 20)])
    attack(state)
    assert momentum(state)[0] == 5
    begin(state, "b2")
    assert can(state, "attack:0:a1")
    begin(state, "b1")
    assert choices(state, "disengage")
    begin(state, "a1")
    move(state, 24, 38)
    assert choices(
        battle([unit(24, 30, size=2)], [unit(24, 27), unit(27, 30, size=1)]), "disengage"
    )


@pytest.mark.rule("engage.fly")
def test_only_a_flier_engages_a_flying_craft():
    state = melee(blue={"boost": 1}, red={"tags": ["fly", "aircraft"]})
    assert not can(state, "attack:0:b1")
    move(state, 24, 29.5, do="boost")
    assert can(state, "attack:0:b1")
    begin(state, "b1")
    assert choices(state, "disengage") == []
    assert can(melee(red={"tags": ["fly"]}), "attack:0:b1")


@pytest.mark.rule("engage.zone")
def test_a_path_cannot_pass_through_an_engagement_range():
    def passing(x):
        state = battle([unit(x, 30, move=12)], [unit(24, 24)])
        move(state, x, 18, via=[[x, 24]])
        return spot(state, "a1")

    assert passing(28.1) == (28.1, 18)
    with refused("engagement range"):
        passing(28)


@pytest.mark.rule("engage.zone")
def test_an_engaged_unit_circles_but_stays():
    state = melee()
    move(state, 24, 24)
    with refused("Disengage to leave"):
        move(state, 24, 22)


@pytest.mark.rule("engage.disengage")
def test_disengaging_costs_a_move_and_momentum_for_each_enemy():
    state = battle([unit(24, 30)], [unit(23, 27), unit(25, 27)])
    with refused("end clear"):
        move(state, 24, 30.5, do="disengage")
    with refused("too far"):
        move(state, 24, 34.5, do="disengage")
    move(state, 24, 34, do="disengage")
    assert (momentum(state)[0], state.current.moves) == (3, 1)


@pytest.mark.rule("engage.shooting")
def test_shooting_while_engaged_costs_two_even_to_counter():
    state = melee(GUN)
    attack(state, counter="counter:0")
    assert momentum(state) == (3, 2)
    assert not can(melee(GUN, momentum=(1, 5)), "attack:0:b1")


@pytest.mark.rule("obscuring.enter")
def test_entering_forest_ends_the_move():
    state = alone(piece("forest", 24, 25, 30, 6))
    move(state, 24, 22)
    assert spot(state, "a1") == (24, 27.9)
    move(state, 24, 20)
    assert spot(state, "a1") == (24, 20)


LAKE = piece("lake", 24, 25, 30, 6)


@pytest.mark.rule("water.sink")
@pytest.mark.parametrize(
    ("tags", "y", "submerged"),
    [([], 27.9, True), (["amphibious"], 24, False), (["fly"], 24, False)],
)
def test_deep_water(tags, y, submerged):
    state = alone(LAKE, tags=tags)
    move(state, 24, 24)
    assert (spot(state, "a1"), state.units["a1"].submerged) == ((24, y), submerged)
    assert can(state, "submerge") == (tags == ["amphibious"])


@pytest.mark.rule("water.sink")
def test_a_unit_that_accelerated_onto_water_sinks_when_its_turn_ends():
    state = alone(LAKE)
    move(state, 24, 26, do="accelerate")
    assert not state.units["a1"].submerged
    end_turn(state)
    assert state.units["a1"].submerged


@pytest.mark.rule("water.surface")
def test_surfacing_takes_a_move_and_fly():
    state = alone(LAKE)
    move(state, 24, 26)
    assert not can(state, "surface")
    with refused("must surface"):
        move(state, 24, 30)
    move(state, 24, 26, do="accelerate")
    act(state, "surface")
    assert (state.units["a1"].submerged, state.current.moves) == (False, 0)


@pytest.mark.rule("move.distance")
def test_a_full_move_is_allowed_on_any_slant():
    for angle in map(radians, range(1, 90, 12)):
        state, goal = duel(apart=25), (24 + 8 * sin(angle), 30 + 8 * cos(angle))
        move(state, *goal)
        assert spot(state, "a1") == pytest.approx(goal, abs=0.003)
