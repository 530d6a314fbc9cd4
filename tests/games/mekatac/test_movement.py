from math import cos, radians, sin

import pytest
from shapely import Point, Polygon

from mechtable.errors import Refused
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules.victory import score
from tests.games.mekatac.arena import (
    MISS,
    activate,
    arena,
    bonus,
    fire,
    go,
    gunner,
    mech,
    offered,
    playing,
    spot,
    step,
    straight,
    strip,
)

rule = pytest.mark.rule


def fresh(*terrain, actor=None, enemy=None):
    """A mech of 16 MP, unless another is given."""
    return arena(actor or gunner(size=2), enemy or mech(at=(4, 4)), terrain=terrain, spent=0)


@rule("move.forward")
def test_a_short_step_costs_a_whole_point():
    assert [go(fresh(), north) for north in (0.2, 1, 3, 3.1)] == [1, 1, 3, 4]


@rule("move.budget")
def test_points_run_out_and_are_not_saved():
    state = fresh(strip("heavy-woods", 14, 20))
    go(state, 7)
    go(state, 7)
    with pytest.raises(Refused, match="costs 3 MP, and 2 are left"):
        go(state, 0.5)
    activate(state, "a1", turn=2)
    with pytest.raises(Refused, match="costs 18 MP, and 16 are left"):
        straight(state, 6)


@rule("move.turn")
def test_turning_costs_the_same_on_any_ground():
    woods = strip("heavy-woods", -3, 3)
    assert [go(fresh(woods), 0, facing=to) for to in (1, 90, 270, 91, 180)] == [1, 1, 1, 2, 2]
    state = fresh()
    assert (go(state, 0, facing=90), state.actor.facing, go(state, 0, 1)) == (1, 90, 1)


@pytest.mark.parametrize(
    ("kind", "cost"),
    [
        pytest.param("rough", 4, marks=rule("move.light-terrain")),
        pytest.param("light-woods", 4, marks=rule("move.light-terrain")),
        pytest.param("light-urban", 4, marks=rule("move.light-terrain")),
        pytest.param("heavy-woods", 6, marks=rule("move.heavy-terrain")),
        pytest.param("heavy-urban", 6, marks=rule("move.heavy-terrain")),
        pytest.param("fortification", 8, marks=rule("move.fortification")),
        pytest.param("water", 4, marks=rule("move.water")),
    ],
)
def test_two_inches_of_terrain(kind, cost):
    assert go(fresh(strip(kind, -1, 5)), 2) == cost


@rule("move.elevation")
def test_a_walker_pays_for_each_inch_up_or_down_and_takes_two_at_most():
    assert go(fresh(strip("hill", 1.5, 3.5, height=2)), 5) == 5 + 2 + 2
    terraces = strip("hill", 1.5, 9, height=2), strip("hill", 4.5, 9, height=4)
    assert go(fresh(*terraces), 6) == 6 + 4
    for tower in (strip("building", 1.5, 9, height=3), strip("building", -2, 2, height=3)):
        with pytest.raises(Refused, match="more than 2 in high"):
            go(fresh(tower), 4)


@rule("move.surcharges")
def test_a_step_pays_the_worst_land_plus_water_plus_climbing():
    ground = [strip("rough", 0.1, 0.3), strip("heavy-woods", 0.3, 0.5), strip("water", 0.5, 0.7)]
    assert go(fresh(*ground, strip("hill", 0.8, 5, height=1)), 1) == 1 + 2 + 1 + 1


@rule("move.back-side", "move.mix")
def test_other_directions_cost_double_and_keep_the_facing():
    state = fresh()
    assert [go(state, 1), go(state, 0, 1), go(state, -1), go(state, 1)] == [1, 2, 2, 1]
    assert (state.actor.facing, spot(state.actor)) == (0, (25, 39))


def test_a_long_way_sideways_turns_there_and_back_if_that_is_cheaper():
    assert go(fresh(), 0, 5, facing=0) == 1 + 5 + 1


@rule("example.move", "move.back-side")
def test_the_worked_move():
    woods = {"kind": "heavy-woods", "shape": {"polygon": [[24, 30], [30, 30], [30, 38], [24, 38]]}}
    woods["shape"]["polygon"] = [[x + 0.01, y] for x, y in woods["shape"]["polygon"]]
    assert go(fresh(woods), 3, 2, via=[(3, 0)]) == 10
    assert go(fresh(strip("light-woods", -3, 3)), -1) == 4


@rule("move.one-pool")
def test_jet_points_can_be_walked_and_leg_points_jumped():
    for gait in ("walk", "jump"):
        assert go(fresh(actor=mech("lancer")), 18, gait=gait) == 18


@rule("move.no-ramming")
def test_bases_may_touch_but_never_overlap():
    def facing_one():
        return fresh(actor=mech("lancer"), enemy=mech(gap=3))

    assert go(facing_one(), 3) == 3
    with pytest.raises(Refused, match="may not ram"):
        straight(facing_one(), 8)
    with pytest.raises(Refused, match="no room"):
        go(facing_one(), 3.1, gait="jump")
    assert go(facing_one(), 8) > 8


@rule("move.no-lock")
def test_contact_holds_nobody():
    state = arena(gunner("laser-cannon"), mech(gap=0), mech(at=(30, 30)))
    assert bonus(state, at="b2") == 0
    assert go(state, -1) == 2


@rule("house.jump")
def test_a_jump_clears_everything_at_a_flat_price():
    ground = strip("heavy-woods", 1, 3), strip("building", 7, 12, height=5)
    state = fresh(*ground, actor=mech("lancer"), enemy=mech(gap=3))
    assert go(state, 9, gait="jump") == 9
    assert go(state, 0, 1, gait="jump") == 2
    assert (state.footing(state.actor), state.actor.facing) == (5, 0)
    with pytest.raises(Refused, match="no room"):
        go(fresh(actor=mech("lancer"), enemy=mech(gap=3)), 4, gait="jump")
    with pytest.raises(Refused, match="no free answer 'jump'"):
        go(fresh(), 3, gait="jump")


@rule("house.flight")
def test_a_flyer_hovers_over_anything_and_lands_only_in_the_clear():
    state = fresh(strip("hill", 1, 12, height=1), actor=mech("kestrel"), enemy=mech(gap=3))
    step(state, action="take-off")
    assert (state.active.spent, go(state, 4, gait="fly")) == (0, 4)
    assert state.footing(state.actor) == 5
    assert "land" not in offered(state)
    assert bonus(state) == 2
    activate(state, "a1", turn=2)
    assert state.actor.airborne
    go(state, 3, gait="fly")
    step(state, action="land")
    assert (state.actor.airborne, state.active.spent) == (False, 3)
    assert "take-off" not in offered(state)
    step(state, action="end")
    assert state.mechs["a1"].jumped


@rule("house.flight", "hit.target-jumped")
def test_hovering_through_an_activation_counts_as_flying():
    state = arena(gunner("laser-cannon"), mech("kestrel", gap=14, airborne=True))
    activate(state, "b1")
    go(state, 0, gait="fly", facing=170)
    activate(state, "a1", turn=2)
    assert bonus(state, still="free") == 1


@rule("house.exit", "house.score")
def test_a_mech_leaves_only_by_its_own_edge():
    state = arena(gunner(size=5, at=(24, 45)), friends=[mech(at=(4, 45))], spent=0)
    step(state, action="leave")
    assert (state.mechs["a1"].status, score(state, "Red")) == ("left", 5)
    state = arena(gunner(size=5, at=(24, 2)), spent=0)
    state.edges = {"Blue": "north", "Red": "south"}
    assert "leave" in offered(state)
    state = arena(gunner(size=5, at=(24, 2)), spent=0)
    assert "leave" not in offered(state)
    with pytest.raises(Refused, match="stay on the table"):
        go(state, 1.5)


def test_the_preview_splits_steps_from_turns():
    state = fresh()
    question = playing(state).question
    move = question.read({"do": "walk", "to": [29, 40], "facing": 180})
    assert GAME.preview(state, question, move).summary == "7 of 16 MP: steps 5, turns 2"


@rule("topple.no-move", "topple.may-attack", "topple.stand", "hit.attacker-still")
def test_a_toppled_mech_shoots_as_a_still_one_but_cannot_move():
    state = arena(gunner("laser-gun", toppled=True), mech(gap=9), spent=0)
    assert offered(state) == ["attack:0:b1", "stand", "end"]
    assert not playing(state).question.free
    assert bonus(state) == 2
    fire(state, MISS)
    assert offered(state) == ["end"]


@rule("topple.stand", "hit.latest-activation")
def test_standing_up_is_the_whole_activation():
    assert "stand" not in offered(arena(gunner("laser-gun", toppled=True), mech(gap=9), spent=1))
    state = arena(gunner("laser-gun", toppled=True, facing=10), mech(gap=9), spent=0)
    step(state, action="stand")
    risen = state.mechs["a1"]
    assert (risen.toppled, risen.facing, risen.stood_still, state.activation) == (
        False,
        10,
        True,
        None,
    )


def test_the_lit_area_goes_round_a_mech_and_a_wall_as_a_walk_does():
    tower = {
        "kind": "building",
        "height": 3,
        "shape": {"circle": {"centre": [30, 40], "radius": 1.5}},
    }
    state = fresh(tower, enemy=mech(gap=3))
    question = playing(state).question
    lit = Polygon(max(GAME.offer(state, question).tools[0].area.rings, key=len))
    for hidden in ((24, 30), (35, 40)):
        assert lit.contains(Point(hidden))
        assert len(question.read({"do": "walk", "to": hidden}).path) == 3


@pytest.mark.rule("move.forward")
def test_three_inches_forward_cost_three_on_any_facing():
    for facing in range(1, 90, 12):
        state = arena(mech(facing=facing))
        assert go(state, 3 * cos(radians(facing)), 3 * sin(radians(facing))) == 3
