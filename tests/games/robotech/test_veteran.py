import pytest

from mechtable.bots import make_bot
from mechtable.games.robotech.game import GAME
from tests.games.robotech.arena import GUN, At, arena, begin
from tests.support.scripted import match_from


def choice(state, *answers):
    match = match_from(GAME, state)
    for answer in answers:
        match.answer(answer)
    return make_bot("veteran", 1).choose(match)


def facing_a_swarm(cp, *, swarm_has_acted):
    red = [At("regult", 29, 15 + 3 * place) for place in range(6)]
    state = arena([At("tomahawk", 20)], red, cp=(cp, 0))
    state.squadrons["B1"].activated = swarm_has_acted
    begin(state, "combat", "a1")
    return state


@pytest.mark.parametrize(
    ("cp", "acted", "holds"), [(2, False, True), (2, True, False), (20, False, False)]
)
def test_it_keeps_points_for_defence_only_while_they_are_scarce(cp, acted, holds):
    assert (choice(facing_a_swarm(cp, swarm_has_acted=acted), "pick:a1", GUN) == "done") == holds


@pytest.mark.parametrize(("mdc", "answer"), [(19, "take"), (3, "roll")])
def test_its_last_point_saves_a_mecha_but_not_its_paint(mdc, answer):
    blue = [At("regult", 20, 18 + 3 * place) for place in range(5)]
    state = arena(blue, At("tomahawk", 34, mdc=mdc), cp=(0, 1))
    begin(state, "combat", *(it.id for it in state.members("A1")))
    assert choice(state, "pick:a1", GUN, [6]) == answer
