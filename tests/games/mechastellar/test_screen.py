import pytest
from shapely import Point, Polygon

from mechtable.engine.match import position_of
from mechtable.games.mechastellar.game import GAME
from mechtable.games.mechastellar.orders import STANDING_ORDERS
from mechtable.server.screens import judge, prompt_of
from tests.games.mechastellar.arena import battle, duel, gun, piece, unit
from tests.support.scripted import match_from


def position(state, *answers):
    match = match_from(GAME, state)
    for answer in answers:
        match.answer(answer)
    return position_of(match)


def shades(area, x, y):
    return sum(Polygon(ring).contains(Point(x, y)) for ring in area.rings) % 2 == 1


def test_the_shaded_reach_is_where_a_move_is_accepted():
    at = position(battle([unit(24, 30)], [unit(24, 24)], [piece("rock", 29, 30, 2, 4)]))
    area = prompt_of(at).offer.tools[0].area
    for x, y in [(24, 27), (22, 23), (19, 24), (24, 37), (29, 30), (31.5, 30), (24, 39), (21, 19)]:
        assert shades(area, x, y) == (judge(at, [{"do": "move", "to": [x, y]}]).refusal is None)


def test_a_barred_attack_says_why():
    red = [unit(24, 3.5), unit(24, 36), unit(20, 22), unit(28, 16)]
    barred = prompt_of(position(battle([unit(24, 30)], red))).offer.barred
    assert [it.reason.split(" is ")[-1] for it in barred] == [
        "Out of range by 2.5 in.",
        "outside the front arc.",
        "not the closest enemy.",
    ]


def test_an_attack_shows_its_odds_and_each_modifier():
    state = duel("beam-rifle", blue={"shooting": 5}, terrain=[piece("barricade", 24, 22)])
    preview = prompt_of(position(state)).options[0].preview
    terms = [(term.label, term.value) for each in preview.sums for term in each.terms]
    assert {("Rapid Fire", 1), ("Shooting bonus", 5), ("Cover", 1), ("PEN", 6)} <= set(terms)
    assert sum(it.chance for it in preview.outcomes) == pytest.approx(1)


def test_a_push_and_a_line_are_previewed_on_the_board():
    state = duel(gun(pen=6, effect="push", area="line"), terrain=[piece("rock", 30, 20, 2, 2)])
    line = judge(position(state), [{"do": "area-0", "to": [24, 10]}]).preview
    assert (shades(line.area, 24, 7), [it.token for it in line.sights]) == (True, ["b1"])
    at = position(state, "attack:0:b1", [5, 5, 1, 1, 1, 1], [1] * 6, "none", [1, 1])
    push = judge(at, [{"do": "push", "to": [40, 20]}]).preview
    assert (push.ghosts[0].spot, push.summary) == ((28.5, 20), "1 collision")


@pytest.mark.parametrize(("hp", "answer"), [(300, None), (20_000, "none")])
def test_a_standing_order_asks_only_when_a_kill_is_at_stake(hp, answer):
    at = position(duel(red={"hp": hp}), "attack:0:b1", [5, 5, 5, 1, 1, 1], [1] * 6)
    policy = next(it for it in STANDING_ORDERS if it.id == "resist").policies[0]
    assert policy.answer(at.known("Red"), at.question) == answer
