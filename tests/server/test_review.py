from mechtable.bots.review import Swing
from mechtable.engine.history import Checkpoint, Entry
from mechtable.engine.seats import Team
from mechtable.scenarios import find_bundled
from mechtable.server.review import _last_move, _turning_points, review_of


def turning_points(*chances):
    """Each roll's step is its number, from 1."""
    pairs = enumerate(zip((0.5, *chances), chances, strict=False), 1)
    return sorted(_turning_points([Swing(n, now, now - was, 0) for n, (was, now) in pairs]))


def test_swings_that_last_outrank_a_leap_that_the_reply_undoes():
    leap, decline = [0.2, 0.5, 0.5, 0.5, 0.5], [0.35] * 4 + [0.2] * 4 + [0.05] * 4
    assert turning_points(*leap, *decline, 0) == [6, 10, 14]


def test_a_team_that_plays_alone_is_not_sent_back_to_its_first_move():
    position = find_bundled("mechasquad/intro").open(1, {})
    while position.question:
        position.answer(position.question.default)
    moments = review_of(position, None).moments
    assert {it.last_move for it in moments if it.is_turning_point} == {None}


def test_a_standing_orders_answer_is_not_a_move_to_go_back_to():
    step = Checkpoint(None)
    for by, seat in [("seat", "Blue"), ("seat", "Red"), ("order", "Blue"), ("seat", "Red")]:
        step = Checkpoint(None, step, step.number + 1, [Entry(by, seat, "action", "end")])
    assert _last_move(step, Team("Blue", ("Blue",))) == 1
