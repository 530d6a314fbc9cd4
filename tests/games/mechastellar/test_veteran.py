import pytest

import mechtable
from mechtable.games.mechastellar.game import GAME
from tests.games.mechastellar.arena import GUN, attack, battle, begin, duel, gun, piece, unit
from tests.support.scripted import match_from, state_of

HEAVY = gun(damage=500, pen=6, hits=2)


def choice(state, *answers):
    match = match_from(GAME, state)
    for answer in answers:
        match.answer(answer)
    return mechtable.bot("veteran", seed=1).choose(match)


def after_its_turn(state):
    match, bot = match_from(GAME, state, manual_dice=False), mechtable.bot("veteran", seed=1)
    while state_of(match).phase == "act" and state_of(match).active.id == "a1":
        match.answer(bot.choose(match))
    return state_of(match)


def test_it_takes_the_attack_with_the_better_odds():
    state = battle(
        [unit(24, 30, GUN, HEAVY, tier="ace")],
        [unit(20, 20, evade="10d10+6", hp=2000), unit(28, 18, hp=2000)],
    )
    state.current.moves = 0
    assert choice(state) == "attack:1:b2"


def test_it_goes_for_a_control_point():
    state = after_its_turn(battle([unit(40, 34)], [unit()]))
    assert state.points[2].owner == 0


def test_it_prefers_cover_under_fire():
    red = unit(6, 20, HEAVY | {"range": 48})
    state = battle(
        [unit(9, 38, hp=2000, sensors=17)], [red], [piece("crater", 6, 36, 3, 3)], round=5
    )
    state.current.moves, state.current.actions = 1, 0
    match = match_from(GAME, state)
    match.answer(choice(state))
    end = state_of(match)
    begin(end, "b1")
    assert attack(end, using="attack:0:a1").first.defence == 1


@pytest.mark.parametrize(("hp", "answer"), [(2000, "flash-3"), (200_000, "none")])
def test_it_spends_momentum_to_save_a_unit_but_not_on_a_scratch(hp, answer):
    state = duel(HEAVY, red={"hp": hp})
    assert choice(state, "attack:0:b1", [5, 5, 5, 1, 1, 1], [1] * 6) == answer


def test_it_trades_equipment_to_survive():
    state = duel(gun(pen=6), red={"hp": 1000, "tier": "ace", "shield": 1}, momentum=(0, 0))
    rolls = [5, 1, 1, 1, 1, 1], [1] * 7, [1]
    assert choice(state, "attack:0:b1", "guard", *rolls) != "hp"
