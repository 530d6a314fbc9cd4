from math import cos, radians, sin

import pytest

from mechtable.errors import Refused
from mechtable.games.robotech.events.turn import Moved
from mechtable.games.robotech.rules.movement import movement_step
from mechtable.games.robotech.rules.survey import touching
from tests.games.robotech.arena import (
    GUN,
    At,
    arena,
    attacks,
    begin,
    duel,
    fight,
    move,
    piece,
    refusal,
    rules_told,
    spot,
    told,
)
from tests.support.scripted import option_ids, run


def alone(mode=None, x=20, **more):
    return arena(At("vf-1a", x, mode=mode), At("regult", 60, 40), **more)


def cost(played):
    return played.noted(Moved)[0].tracks[0].cost / 1000


def engaged(state, who="a1"):
    return [enemy.id for enemy in touching(state, state.mecha[who])]


def march(state, answer):
    begin(state, "movement", *(mecha.id for mecha in state.members("A1")))
    return run(state, movement_step, answers={"march": [answer]})


@pytest.mark.rule("move.speed", "stat.profile")
def test_a_mecha_moves_once_along_a_path_of_up_to_its_spd():
    assert "more than" in refusal(alone(), 14.99)
    assert "more than" in refusal(alone(), 23, 27, via=[[23, 24]])
    state = alone()
    assert cost(move(state, 17, 26, via=[[17, 24]])) == 5
    assert (spot(state), state.active.waiting) == ((17, 26), [])


@pytest.mark.rule("move.facing")
def test_the_facing_is_chosen_and_kept():
    state = duel()
    move(state, 22, facing=200)
    fight(state, "weapon-1:a1", who="b1", rolls=[6], defend=["take"])
    assert state.mecha["a1"].facing == 200


@pytest.mark.rule("move.facing-cost")
def test_turning_is_free_unless_the_option_charges_for_it():
    assert cost(move(alone(), 25, facing=270)) == 5
    assert cost(move(alone(turning_costs=True), 23, facing=181)) == 5
    assert cost(move(alone(turning_costs=True), 23, facing=180)) == 4
    assert "SPD 5" in refusal(alone(turning_costs=True), 25, facing=91)


@pytest.mark.rule("house.table")
def test_no_base_crosses_the_edge():
    assert cost(move(alone(x=3), 0.75)) == 2.25
    assert "leaves the table" in refusal(alone(x=3), 0.7)


@pytest.mark.rule("move.bases")
def test_a_walker_passes_through_its_own_squadron_only():
    def column(squadron):
        return arena([At("vf-1a", 20), At("vf-1a", 22.5, squadron=squadron)], At("regult", 60))

    assert cost(move(column(1), 25)) == 5
    assert "blocks" in refusal(column(2), 25)
    assert "no room" in refusal(column(1), 23)
    assert "blocks" in refusal(duel(gap=1), 25)


@pytest.mark.rule("move.bases")
def test_touching_an_enemy_ends_a_walk():
    state = arena(At("vf-1a", 20), At("regult", 22, 25.53))
    assert "blocks" in refusal(state, 24.5, via=[[21, 24]])
    move(state, 22.2)
    assert engaged(state) == ["b1"]
    assert state.mecha["a1"].at.x < 22_000


@pytest.mark.rule("house.terrain-cost", "house.terrain")
def test_woods_cost_double_and_climbing_costs_its_height():
    assert cost(move(alone(terrain=[piece("woods", 21, 30)]), 23)) == 5
    state = alone(terrain=[piece("hill", 21, 30, 2)])
    assert "SPD 5" in refusal(state, 23.1)
    assert (cost(move(state, 23)), state.mecha["a1"].level) == (5, 2)
    assert (cost(move(state, 20)), state.mecha["a1"].level) == (5, 0)


@pytest.mark.rule("house.terrain-cost", "move.facing-cost")
def test_the_log_tells_the_distance_from_what_it_cost():
    (line,) = told(move(alone(terrain=[piece("woods", 21, 30)]), 23))
    assert line.text == "a1 moves 3 in, which takes 5 in of SPD with terrain."
    assert line.rule == "house.terrain-cost"
    (line,) = told(move(alone(turning_costs=True), 23, facing=180))
    assert line.text == "a1 moves 3 in, which takes 4 in of SPD with turning."
    assert line.rule == "move.facing-cost"


@pytest.mark.rule("house.terrain-cost")
def test_a_three_inch_face_cannot_be_walked_up_or_down():
    building = [piece("building", 21, 30, 3)]
    assert "blocks" in refusal(alone(terrain=building), 21.5)
    assert "more than 2 in" in refusal(alone(x=21.5, terrain=building), 20)


@pytest.mark.rule("house.flight")
def test_a_flyer_crosses_anything_and_lands_on_a_free_spot():
    terrain = [piece("woods", 21, 26), piece("building", 28, 34, 3)]
    state = arena(At("vf-1a", 20, mode="Guardian"), At("regult", 24), terrain)
    assert "no room" in refusal(state, 24)
    assert "no room" in refusal(state, 27.5)
    assert (cost(move(state, 30)), state.mecha["a1"].level) == (10, 3)


@pytest.mark.rule("house.flight")
def test_a_fighter_cannot_close_but_pays_to_leave():
    assert "cannot move into contact" in refusal(duel(mode="Fighter"), 26)
    state = duel(mode="Fighter", gap=0)
    move(state, 23)
    assert engaged(state) == ["b1"]
    move(state, 30)
    assert state.pools["Blue"] == 7


@pytest.mark.rule("house.modes")
def test_a_valkyrie_changes_mode_once_before_it_moves_and_keeps_its_state():
    state = duel(gap=0, cp=(1, 0))
    valkyrie = state.mecha["a1"]
    valkyrie.mdc, valkyrie.ammo["Wing missiles"] = 9, 1
    before, after = move(state, 8, first=["mode:Fighter"]).questions
    assert [[id for id in option_ids(it) if id.startswith("mode")] for it in (before, after)] == [
        ["mode:Guardian", "mode:Fighter"],
        [],
    ]
    assert (valkyrie.profile.df, valkyrie.mdc, valkyrie.ammo) == (6, 9, {"Wing missiles": 1})
    assert attacks(state) == ["weapon-1:b1", "weapon-3:b1"]


@pytest.mark.rule("engage.contact")
def test_contact_is_a_twentieth_of_an_inch_and_an_inch_of_height():
    assert (engaged(duel(gap=0.05)), engaged(duel(gap=0.06))) == (["b1"], [])
    assert engaged(duel(gap=0, terrain=[piece("hill", 21, 30, 1)])) == ["b1"]
    assert engaged(duel(gap=0, terrain=[piece("hill", 21, 30, 2)])) == []


@pytest.mark.rule("engage.contact", "melee.contact")
def test_a_charge_is_free_and_allows_blows_at_once():
    state = arena(At("vf-1a", 20), [At("tomahawk", 26.4), At("regult", 26, 27)])
    begin(state, "movement", "a1")
    played = run(state, movement_step, answers={"move": ["charge:b1"]})
    assert (rules_told(played)[-1], state.pools["Blue"]) == ("engage.contact", 9)
    assert {id.partition(":")[2] for id in attacks(state)} == {"b1"}
    fight(state, "kick:b1", rolls=[2, 6])
    assert state.mecha["a1"].mdc == 14


@pytest.mark.rule("engage.no-shooting", "engage.no-target")
def test_the_engaged_neither_shoot_nor_are_shot():
    state = arena(
        [At("vf-1a", 20), At("vf-1a", 16, 30)], [At("regult", 21.5), At("regult", 30, 30)]
    )
    assert not [id for id in attacks(state) if id.startswith("weapon")]
    assert attacks(state, who="a2") == ["weapon-1:b2"]


def swarmed(cp):
    regults = [At("regult", 21.5), At("regult", 20, 22.5), At("regult", 20, 25.5)]
    return arena(At("tomahawk", 20), regults, cp=(cp, 0))


@pytest.mark.rule("engage.leave-cost", "example.disengage", "engage.after-leaving")
def test_leaving_costs_a_point_for_each_enemy_and_nothing_more():
    state = swarmed(3)
    assert cost(move(state, 15)) == 5
    assert (state.pools["Blue"], state.mecha["a1"].mdc) == (0, 19)
    assert GUN in attacks(state)


@pytest.mark.rule("engage.leave-cost")
def test_sliding_round_an_enemy_is_paid_for():
    state = duel(gap=0, mode="Guardian")
    move(state, 23)
    assert (engaged(state), state.pools["Blue"]) == (["b1"], 8)


@pytest.mark.rule("engage.turn-in-place", "engage.leave-cost", "example.disengage")
def test_without_the_points_it_can_only_turn():
    state = swarmed(2)
    assert "needs 3 CP" in refusal(state, 15)
    state.mecha["a1"].grabbed = True
    move(state, 20, facing=0)
    assert (state.mecha["a1"].facing, state.pools["Blue"]) == (0, 2)


@pytest.mark.rule("engage.ends")
def test_a_mecha_freed_by_a_mate_can_shoot():
    state = arena(
        [At("vf-1a", 20), At("vf-1a", 21.5, 25.5)],
        [At("regult", 21.5, mdc=1), At("regult", 36, 26)],
    )
    fight(state, "punch:b1", rolls=[6, 1])
    assert attacks(state, who="a2") == ["weapon-1:b2"]


def test_a_squadron_keeps_its_shape_and_each_goes_as_far_as_it_can():
    state = arena([At("regult", 20), At("regult", 22), At("glaug", 20, 28)], At("vf-1a", 60))
    march(state, {"do": "march", "to": [26, 24]})
    assert [spot(state, id) for id in ("a1", "a2", "a3")] == [(25, 24), (27, 24), (26, 28)]
    assert state.active.waiting == []


def test_one_figure_of_a_march_can_be_adjusted_but_not_beyond_its_spd():
    state = arena([At("regult", 20), At("regult", 20, 27)], At("vf-1a", 60))
    with pytest.raises(Refused, match="Regult: That path costs"):
        march(state, {"do": "march", "to": [24, 24], "adjust": {"a2": {"to": [30, 27]}}})
    march(state, {"do": "march", "to": [24, 24], "adjust": {"a2": {"to": [20, 24], "facing": 10}}})
    assert (spot(state), spot(state, "a2"), state.mecha["a2"].facing) == ((24, 24), (20, 24), 10)


def test_a_march_engages_nobody_and_spends_nothing_unasked():
    state = arena(
        [At("regult", 20), At("regult", 20, 30)], [At("vf-1a", 24), At("vf-1a", 21.5, 30)]
    )
    march(state, {"do": "march", "to": [24, 24]})
    assert (engaged(state), spot(state, "a2"), state.pools["Blue"]) == ([], (20, 30), 9)


def test_a_squadron_charges_round_its_target():
    state = arena([At("regult", 20, y) for y in (22, 24, 26)], At("tomahawk", 24))
    march(state, "charge:b1")
    assert engaged(state, "b1") == ["a1", "a2", "a3"]
    assert all(state.has_room(mecha, mecha.at) for mecha in state.fighting())


@pytest.mark.rule("move.speed")
def test_a_full_move_is_allowed_on_any_slant():
    for angle in map(radians, range(1, 90, 12)):
        state, goal = duel("regult", gap=30), (20 + 5 * sin(angle), 24 + 5 * cos(angle))
        move(state, *goal)
        assert spot(state) == goal
