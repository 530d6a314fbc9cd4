import pytest

from tests.games.mechastellar.arena import (
    act,
    attack,
    begin,
    choices,
    duel,
    end_turn,
    gun,
    hit,
    momentum,
)

TASER = gun(pen=6, effect="stun")


def stunned(tokens, *, answers=None, **options):
    state = duel(active=None, **options)
    state.units["a1"].stun = tokens
    begin(state, "a1", **answers or {})
    return state


@pytest.mark.rule("stun.tokens")
@pytest.mark.parametrize(("hurts", "damage"), [(True, 2300), (False, 300)])
def test_each_failed_save_is_a_token_up_to_five(hurts, damage):
    state = duel(TASER, stun_saves_damage=hurts)
    assert hit(state, 3, [1, 1, 6]).damage("b1") == damage
    assert state.units["b1"].stun == 2
    state.units["b1"].stun = 3
    begin(state, "a1")
    hit(state, 3, 1)
    assert state.units["b1"].stun == 5


@pytest.mark.rule("stun.actions")
@pytest.mark.parametrize(("choice", "left"), [("moves:2", (0, 1)), ("moves:1", (1, 0))])
def test_the_owner_chooses_which_actions_are_lost(choice, left):
    turn = stunned(2, answers={"stunned": choice}).current
    assert (turn.moves, turn.actions) == left


@pytest.mark.rule("stun.actions")
def test_zeal_comes_at_once_and_pays_off_the_fourth_token():
    state = stunned(4, round=2)
    assert choices(state) == ["zeal:2", "end"]
    act(state, "zeal:2")
    assert state.current.actions == 1


@pytest.mark.rule("stun.counter-cost")
def test_new_tokens_make_the_counter_dearer():
    state = duel(TASER)
    hit(state, 2, 1, counter="counter:0")
    assert momentum(state)[1] == 2


@pytest.mark.rule("stun.recovery", "example.stun")
def test_the_books_recovery():
    state = stunned(4)
    assert (state.current.moves, state.current.actions) == (0, 0)
    end_turn(state, [2, 5, 7, 4])
    assert state.units["a1"].stun == 2
    begin(state, "b1")
    assert attack(state, using="attack:0:a1").first.defence_dice == 6


@pytest.mark.rule("stun.spend-point")
def test_a_point_removes_a_token():
    state = duel(TASER, red={"boost": 2})
    hit(state, 2, 1, shake_off="1")
    assert (state.units["b1"].stun, state.units["b1"].points) == (1, 1)
    begin(state, "b1", shake_off="1")
    assert (state.current.moves, state.current.actions) == (2, 1)


@pytest.mark.rule("shutdown.threshold")
@pytest.mark.parametrize(
    ("tokens", "boost", "early", "down"),
    [
        (3, 0, True, False),
        (4, 0, True, True),
        (4, 1, True, False),
        (5, 3, True, True),
        (4, 0, False, False),
    ],
)
def test_when_a_unit_shuts_down(tokens, boost, early, down):
    state = duel(red={"boost": boost}, shutdown_below_cap=early)
    state.units["b1"].stun, state.units["b1"].points = tokens, 0
    assert (act(state, "attack:0:b1", then=1).first.defence_dice == 0) == down


@pytest.mark.rule("shutdown.effects")
def test_a_shut_down_unit_keeps_only_its_flat_def():
    state = duel(red={"evade": "10d10+3", "barrier": 2, "sensors": 12, "tier": "ace"})
    state.units["b1"].stun = 5
    seen = attack(state, 1)
    assert (seen.first.defence_dice, seen.first.defence, seen.first.hits) == (0, 3, 2)
    assert seen.offered("guard") == []


@pytest.mark.rule("stun.spend-point", "shutdown.effects")
@pytest.mark.parametrize("using", ["attack:0:b1", "area:0:b1"])
@pytest.mark.parametrize(("spent", "dice"), [("0", 0), ("1", 6)])
def test_a_refilled_point_can_end_a_shutdown_as_an_attack_comes_in(using, spent, dice):
    state = duel(gun(area="line"), red={"boost": 1})
    state.units["b1"].stun = 5
    assert act(state, using, shake_off=spent, then=1).first.defence_dice == dice
