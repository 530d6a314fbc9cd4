import math

import pytest

from tests.games.mechastellar.arena import (
    act,
    battle,
    begin,
    can,
    duel,
    end_round,
    end_turn,
    hit,
    melee,
    momentum,
    move,
    mustered,
    new_round,
    step,
    unit,
)


def elites(aces=0, skilled=0, tested=0):
    tiers = ["ace"] * aces + ["skilled"] * skilled + ["battle-tested"] * tested
    return [unit(tier=tier) for tier in ("basic", *tiers)]


@pytest.mark.rule(
    "momentum.start", "momentum.elite-level", "example.elite-level", "example.starting-momentum"
)
@pytest.mark.parametrize(
    ("blue", "red", "pools"),
    [
        (elites(2, 1), elites(4, 1), (10, 6)),
        (elites(1, 3, 3), elites(skilled=2), (5, 10)),
        (elites(4), elites(), (4, 10)),
        (elites(1), elites(tested=3), (10, 10)),
    ],
)
def test_starting_momentum(blue, red, pools):
    state = mustered(blue, red)
    step(state)
    assert momentum(state) == pools


@pytest.mark.rule("momentum.pool")
def test_gains_above_ten_are_lost():
    state = duel(momentum=(9, 0))
    state.points[3].owner = 0
    end_round(state)
    assert momentum(state)[0] == 10


@pytest.mark.rule("momentum.retreat", "momentum.advance")
@pytest.mark.parametrize(
    ("pool", "y", "after"),
    [(6, 31, 5), (5, 31, 5), (6, 26, 6), (5, 26, 5), (4, 26, 6), (4, 26.1, 4), (4, 31, 4)],
)
def test_moving_shifts_momentum(pool, y, after):
    state = duel(apart=20, momentum=(pool, 5))
    move(state, 24, y)
    assert momentum(state)[0] == after


@pytest.mark.rule("momentum.advance")
@pytest.mark.parametrize("x", [5.3, 13.3, 30.3, 41.3])
def test_a_unit_of_move_four_closes_four_on_any_slant(x):
    state = battle([unit(x, 33.1, move=4)], [unit(24, 10)], momentum=(2, 5))
    share = 4 / math.hypot(24 - x, 23.1)
    move(state, x + (24 - x) * share, 33.1 - 23.1 * share)
    assert momentum(state)[0] == 4


@pytest.mark.rule("momentum.advance")
def test_engaging_gains_momentum_however_short_the_move():
    state = duel(apart=5, momentum=(0, 5))
    move(state, 24, 29)
    assert momentum(state)[0] == 2


@pytest.mark.rule("momentum.retreat")
@pytest.mark.parametrize(("pool", "after"), [(6, 5), (7, 5)])
def test_a_retreat_is_judged_after_the_moves_own_cost(pool, after):
    state = melee(momentum=(pool, 5))
    move(state, 24, 34, do="disengage")
    assert momentum(state)[0] == after


@pytest.mark.rule("momentum.engaged")
def test_an_engaged_unit_claims_the_gain_with_a_move():
    state = melee(momentum=(4, 5))
    act(state, "hold")
    assert (momentum(state)[0], state.current.moves) == (6, 1)
    assert not can(melee(), "hold")
    assert not can(duel(momentum=(4, 5)), "hold")


@pytest.mark.rule("momentum.once-per-turn")
def test_only_one_shift_a_turn():
    state = duel(apart=20, momentum=(0, 5))
    move(state, 24, 26)
    move(state, 24, 22)
    assert momentum(state)[0] == 2


@pytest.mark.rule("momentum.last-shift")
@pytest.mark.parametrize(
    ("spent", "limited", "after"), [(True, True, 2), (False, True, 4), (True, False, 4)]
)
def test_one_last_shift_once_the_enemy_is_spent(spent, limited, after):
    state = battle(
        [unit(24, 30), unit(26, 30)], [unit(25, 10)], momentum=(0, 5), one_last_shift=limited
    )
    state.units["b1"].activated = spent
    move(state, 24, 24)
    begin(state, "a2")
    move(state, 26, 24)
    assert momentum(state)[0] == after


def commanded(**options):
    blue = [unit(24, 30, commander=True), unit(20, 30), unit(28, 30), unit(40, 40, tier="ace")]
    return battle(blue, [unit(24, 20, hp=100), unit(24, 10)], **options)


@pytest.mark.rule("command.rally", "morale.results")
@pytest.mark.parametrize(
    ("round", "rolls", "gain"), [(3, [7, 6, 10], 2), (4, [[7, 7], [6, 8], [1, 1]], 3)]
)
def test_rally(round, rolls, gain):
    state = commanded(round=round)
    seen = end_turn(state, *rolls, command="rally")
    assert [it.who for it in seen.tests("Morale Save")] == ["a1", "a2", "a3"]
    assert momentum(state)[0] == 5 + gain


@pytest.mark.rule("morale.save", "unit.tiers")
@pytest.mark.parametrize(
    ("tier", "needs"), [("basic", 7), ("battle-tested", 7), ("skilled", 6), ("ace", 5)]
)
def test_morale_by_tier(tier, needs):
    state = duel(blue={"tier": tier, "commander": True}, round=4)
    end_turn(state, [needs - 1, needs], command="rally")
    assert momentum(state)[0] == 6


@pytest.mark.rule("command.trust")
@pytest.mark.parametrize(
    ("round", "lost", "faces", "healed"),
    [(3, 5000, [3, 4], 700), (4, 5000, [1, 2, 3, 4], 1000), (1, 300, [9, 9], 300)],
)
def test_trust_heals_after_either_sides_turn(round, lost, faces, healed):
    state = commanded(round=round, active="b1")
    state.units["a4"].hp -= lost
    end_turn(state, faces, command="trust:a4")
    assert state.units["a4"].hp == 20_000 - lost + healed


@pytest.mark.rule("command.commander")
def test_one_command_a_round_from_a_commander_on_the_table():
    state = commanded()
    end_turn(state, 1, 1, 1, command="rally")
    begin(state, "a2")
    assert hit(state, 1).offered("rout") == end_turn(state).offered("command") == []
    new_round(state)
    begin(state, "a2")
    assert end_turn(state).offered("command") == ["no", "rally"]
    state.units["a1"].where = "destroyed"
    begin(state, "a3")
    assert end_turn(state).offered("command") == []


@pytest.mark.rule("command.rout", "example.rout", "morale.results")
@pytest.mark.parametrize(("round", "left"), [(3, 3), (4, 1)])
def test_the_books_rout(round, left):
    red = [unit(24, 20, hp=100), unit(24, 18, tier="ace"), *(unit(24, y) for y in (16, 14, 12, 10))]
    state = battle([unit(24, 30), unit(10, 40, commander=True)], red, round=round)
    seen = hit(state, 1, 5, 3, 5, 9, rout="rout")
    assert [it.who for it in seen.tests("Morale Save")] == ["b2", "b3", "b4", "b5"]
    assert momentum(state)[1] == left


def test_rout_can_be_switched_to_the_commanders_own_kills():
    assert hit(commanded(active="a2", rout_on_any_kill=False), 1).offered("rout") == []


@pytest.mark.rule("morale.elite-lost")
@pytest.mark.parametrize(("tier", "savers", "left"), [("skilled", ["b3"], 4), ("basic", [], 5)])
def test_the_nearest_ally_of_a_fallen_elite_saves(tier, savers, left):
    state = battle([unit(24, 30)], [unit(24, 20, hp=100, tier=tier), unit(24, 10), unit(24, 15)])
    seen = hit(state, 1, then=6)
    assert ([it.who for it in seen.tests("Morale Save")], momentum(state)[1]) == (savers, left)
