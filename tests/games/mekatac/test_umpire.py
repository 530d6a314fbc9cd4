import pytest

from mechtable.engine.answers import SpotAnswer
from mechtable.errors import Refused
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules.victory import score
from tests.games.mekatac.arena import HIT, MISS, arena, bonus, fire, gunner, lost, mech, strip


def decree(state, label, value):
    next(it for it in GAME.umpire.tracked(state) if it.id == f"a1/{label}").write(value)


def test_each_fiat_acts():
    wall = [strip("building", 5, 8, height=3)]
    state = arena(gunner("rail-gun AP"), mech(gap=20), terrain=wall)
    decree(state, "Ignores range", True)
    assert bonus(state) is None
    decree(state, "Ignores arcs and cover", True)
    decree(state, "Modifier to hit", 3)
    assert bonus(state) == 3
    decree(state, "Needs no ammunition or recharging", True)
    fire(state, MISS)
    assert state.actor.shots_left(0) == 10


def test_an_added_mech_is_caught_in_a_blast_and_scores_nothing_when_removed():
    state = arena(gunner("rail-gun HE"), mech(gap=10))
    with pytest.raises(Refused, match="no room"):
        GAME.umpire.add(state, "b1", SpotAnswer(to=(24, 28)))
    added = GAME.umpire.add(state, "b1", SpotAnswer(to=(27, 28)))
    fire(state, HIT, 2)
    assert lost(state, added) == 4
    GAME.umpire.remove(state, added)
    assert (score(state, "Blue"), len(state.fighting())) == (0, 2)
