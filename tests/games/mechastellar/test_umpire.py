from mechtable.engine.answers import SpotAnswer
from mechtable.engine.umpire import Fiat
from mechtable.games.mechastellar.game import GAME
from tests.games.mechastellar.arena import attack, can, duel, momentum, refused, spot


def test_a_modifier_adds_hits():
    plain, favoured = duel(), duel()
    favoured.active.fiat = Fiat(modifier=2)
    assert attack(favoured, 5, 5).first.hits == attack(plain, 5, 5).first.hits + 2


def test_range_and_sight_can_be_waived():
    far, behind = duel(apart=26), duel(blue={"facing": 180})
    assert not can(far, "attack:0:b1")
    assert not can(behind, "attack:0:b1")
    far.active.fiat, behind.active.fiat = Fiat(any_range=True), Fiat(any_sight=True)
    assert can(far, "attack:0:b1")
    assert can(behind, "attack:0:b1")


def test_a_shot_while_engaged_can_be_made_free():
    state = duel(apart=3, momentum=(0, 0))
    assert not can(state, "attack:0:b1")
    state.active.fiat, state.sides[0].momentum = Fiat(no_cost=True), 3
    attack(state, 5, 5)
    assert momentum(state)[0] == 3


def test_a_removed_unit_scores_nothing_and_can_be_moved_back_to_a_free_spot():
    state = duel()
    GAME.umpire.remove(state, "b1")
    assert (state.enemies(state.active), state.sides[0].vp) == ([], 0)
    with refused("no room"):
        GAME.umpire.move(state, "b1", SpotAnswer(to=(24, 30)))
    GAME.umpire.move(state, "b1", SpotAnswer(to=(24, 22)))
    assert spot(state, "b1") == (24, 22)
    assert can(state, "attack:0:b1")
