import pytest

from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.game import GAME
from tests.games.metallurgent.bench import (
    EAST,
    MISS,
    NORTH_EAST,
    SOUTH_EAST,
    WEST,
    anvil,
    duel,
    started,
)

WOODS = {10: "woods"}
AMBUSH = "b1:fire:0.0:a1"


def holding(s, when):
    GAME.obey(Table(s.state), "Red", {"do": "hold", "when": when})
    return s


@pytest.mark.rule("facing.out-of-turn", "turn.off-turn")
def test_an_anvil_may_turn_between_two_hexes_of_an_enemy_move():
    s = holding(duel(), "hexes").move(7, hold=["none", "b1:turn:0", "none"])
    assert (len(s.played.asked("hold")), s.a.at.x, s.b.facing) == (3, 7, NORTH_EAST)
    assert (s.question.kind, s.question.seat) == ("hold", "Red")
    assert s.step(hold="none").question.kind == "act"


@pytest.mark.rule("hidden.surprise")
def test_a_seat_that_holds_at_each_hex_chooses_when_to_spring_its_ambush():
    s = duel(ground=WOODS)
    s.set(s.b, energy=9).conceal(s.b, "range")
    assert s.copy().move(8, MISS).a.at.x == 5
    holding(s, "hexes")
    patient = s.copy().move(8, hold=["none"] * 3)
    assert (patient.a.at.x, patient.b.hidden) == (8, True)
    s.move(8, MISS, hold=["none", AMBUSH, "none"])
    assert (s.a.at.x, s.a.cruise, s.played.noted(Fired)[0].throws[0].criterion) == (6, 4, 3)


def test_the_bot_springs_the_ambush_of_a_seat_that_holds():
    s = duel(ground=WOODS)
    holding(s.set(s.b, energy=9).conceal(s.b, "range"), "hexes").move(5)
    scores = GAME.score_options(s.state, s.question)
    assert s.options[scores.index(max(scores))] == AMBUSH


def test_when_a_seat_holds():
    s = holding(duel(), "turns").move(7)
    assert (s.question.kind, s.view("Red")["own"]["holding"]) == ("act", {"Red": "turns"})
    assert (s.view("Blue")["own"]["holding"], s.copy().end().question.kind) == ({}, "hold")
    assert holding(holding(s, "hexes"), "never").move(8).end().state.holding == ()
    with pytest.raises(Refused, match="time to hold"):
        holding(s, "later")


@pytest.mark.rule("facing.out-of-turn")
def test_an_anvil_surprised_in_its_own_turn_may_turn_to_meet_the_shot():
    s = duel(anvil(chassis="wheels"), ground=WOODS)
    s.set(s.b, energy=9).conceal(s.b, "range").set(s.a, facing=WEST)
    s.move(3, MISS, face=f"turn:{EAST}")
    assert (s.a.facing, s.a.charge) == (EAST, 8)


@pytest.mark.rule("hidden.setup")
def test_units_that_the_sortie_hides_face_the_enemy_and_are_given_a_trigger():
    hiding = {"hiding": {1: [[2, 7], [3, 7]]}}
    s = started(
        [anvil()], [{"units": ["tank"] * 2}], answers={"trigger": "aft"}, sides=({}, hiding)
    )
    assert [(it.ambush, it.facing) for it in (s.b, s.b2)] == [("aft", SOUTH_EAST)] * 2
