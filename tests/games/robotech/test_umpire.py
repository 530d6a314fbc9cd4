import pytest

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.umpire import Fiat
from mechtable.errors import Refused
from mechtable.games.robotech.game import GAME
from tests.games.robotech.arena import GUN, attacks, duel, fight, modifiers, piece


def favoured(state, **fiat):
    state.mecha["a1"].fiat = Fiat(**fiat)
    return state


def test_a_modifier_is_a_term_of_shots_and_blows():
    assert modifiers(favoured(duel(), modifier=2)) == {"Game master": 2}
    assert modifiers(favoured(duel(gap=0), modifier=-1), "kick:b1") == {"Game master": -1}


def test_range_and_sight_can_be_waived():
    wall = [piece("building", 23, 25, 3)]
    assert GUN in attacks(favoured(duel(gap=40), any_range=True))
    assert GUN in attacks(favoured(duel(terrain=wall), any_sight=True))
    assert not attacks(favoured(duel(terrain=wall), any_range=True))


def test_costs_can_be_waived():
    state = favoured(duel(cp=(0, 0)), no_cost=True)
    fight(state, GUN, "weapon-2:b1", rolls=[6, 6])
    assert (state.mecha["b1"].mdc, state.pools["Blue"]) == (12, 0)


def test_a_mecha_can_be_added_removed_and_brought_back():
    state, umpire = duel(), GAME.umpire
    with pytest.raises(Refused, match="no room"):
        umpire.add(state, "b1", SpotAnswer(to=(20.5, 24)))
    new = umpire.add(state, "b1", SpotAnswer(to=(40, 30)))
    umpire.remove(state, "b1")
    assert attacks(state) == [f"weapon-1:{new}"]
    umpire.move(state, "b1", SpotAnswer(to=(30, 20)))
    assert (state.mecha["b1"].mdc, GUN in attacks(state)) == (19, True)
