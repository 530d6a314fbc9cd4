import pytest

from mechtable.games.mechastellar.game import GAME
from tests.games.mechastellar.arena import (
    SWORD,
    act,
    attack,
    battle,
    begin,
    can,
    choices,
    duel,
    end_round,
    end_turn,
    gun,
    hit,
    momentum,
    move,
    mustered,
    new_round,
    piece,
    refused,
    spot,
    step,
    unit,
)


def order_of_play(state):
    """Who takes a turn, in order, until the round is over."""
    order = []
    while state.phase != "end-round":
        step(state)
        if state.phase == "act":
            order.append(state.active.id)
            end_turn(state)
    return order


@pytest.mark.rule("round.initiative")
@pytest.mark.parametrize(("choice", "first"), [("first", 1), ("second", 0)])
def test_the_higher_roll_chooses_after_ties_are_rolled_again(choice, first):
    state = duel(active=None)
    state.phase = "new-round"
    assert step(state, 4, 4, 3, 8, initiative=choice).asked("initiative")[0].seat == "Red"
    assert state.go == first


@pytest.mark.rule("round.alternate", "round.end")
def test_sides_alternate_until_every_unit_has_gone():
    state = battle([unit(x, 40) for x in (10, 20, 30)], [unit(24, 4)], active=None)
    assert order_of_play(state) == ["a1", "b1", "a2", "a3"]


def provoked(*red, blue=(), **options):
    """a1, a Sniper, misses b1 from 16 away."""
    state = battle([unit(24, 36, role="sniper"), *blue], red, **options)
    attack(state)
    end_turn(state)
    return state, step(state)


@pytest.mark.rule("return-fire.activation")
def test_the_unit_attacked_must_go_next():
    state, seen = provoked(unit(24, 20), unit(10, 10))
    assert (state.active.id, seen.offered("activate")) == ("b1", [])


@pytest.mark.rule("return-fire.activation")
def test_the_owner_picks_among_several_attacked_and_one_that_has_gone_is_free():
    def next_go(*gone):
        state = battle([unit(24, 36, role="sniper")], [unit(x, 20) for x in (20, 24, 28, 32)])
        state.current.actions = 2
        for unit_id in gone:
            state.units[unit_id].activated = True
        attack(state)
        attack(state, using="attack:0:b2")
        end_turn(state)
        return step(state).offered("activate")

    assert (next_go(), next_go("b1", "b2")) == (["b1", "b2"], ["b3", "b4"])


BYSTANDERS = unit(18, 26), unit(32, 28)


@pytest.mark.rule("return-fire.target")
def test_it_must_attack_its_aggressor_or_the_closest():
    state, _ = provoked(unit(24, 20), blue=BYSTANDERS)
    assert choices(state, "attack") == ["attack:0:a1", "attack:0:a2"]
    assert (can(state, "end"), choices(state, "accelerate")) == (False, [])
    assert can(provoked(unit(24, 20, SWORD))[0], "end")
    whip = SWORD | {"range": 30}
    state, _ = provoked(unit(24, 20, whip), blue=BYSTANDERS)
    assert choices(state, "attack") == ["attack:0:a1", "attack:0:a2"]


@pytest.mark.rule("return-fire.exempt")
@pytest.mark.parametrize("red", [{"role": "sniper"}, {"type": "warship"}, {"tier": "skilled"}])
def test_some_units_return_fire_as_they_please(red):
    state, _ = provoked(unit(24, 20, **red), unit(4, 4), blue=BYSTANDERS)
    assert (state.active.id, len(choices(state, "attack")), can(state, "end")) == ("b1", 3, True)
    assert not can(provoked(unit(24, 20, **red), exempt_may_hold_fire=False)[0], "end")


def waiting(reserve, *, red=None, terrain=()):
    state = battle([unit(4, 44), reserve], [red or unit(24, 4)], terrain, active=None, round=2)
    state.units["a1"].activated = True
    return state


def arrive(state, x, y):
    step(state, reinforce="a2", arrive={"do": "place", "to": [x, y]})
    return spot(state, "a2")


@pytest.mark.rule("reinforce.timing", "round.end")
def test_a_reserve_may_come_once_no_other_unit_is_ready():
    state = battle([unit(4, 44), unit()], [unit(24, 4)], active=None)
    assert order_of_play(state) == ["a1", "b1", "a2"]
    state = waiting(unit())
    state.units["b1"].activated = True
    step(state, reinforce="wait")
    step(state)
    assert state.phase == "end-round"


@pytest.mark.rule("reinforce.timing")
def test_a_side_with_an_empty_table_must_reinforce():
    state = battle([unit()], [unit(24, 4)], active=None)
    assert step(state).offered("reinforce") == []
    assert state.active.id == "a1"


@pytest.mark.rule("reinforce.place")
def test_it_arrives_touching_its_edge_or_at_an_owned_point_unengaged():
    assert arrive(waiting(unit()), 30, 47) == (30, 47.5)
    with refused("must be placed"):
        arrive(waiting(unit()), 24, 20)
    state = waiting(unit(), red=unit(24, 17))
    state.points[0].owner = 0
    with refused("engaged"):
        arrive(state, 24, 20)
    assert arrive(state, 28, 24) == (28, 24)


@pytest.mark.rule("reinforce.ambush")
def test_an_ambush_comes_from_any_edge_far_off_or_hidden():
    ambusher = unit(tags=["ambush"])
    assert arrive(waiting(ambusher), 44.5, 0.5) == (44.5, 0.5)
    with refused("ambush"):
        arrive(waiting(ambusher), 34, 0.5)
    assert arrive(waiting(ambusher, terrain=[piece("rock", 30, 3, 1, 6)]), 34, 0.5) == (34, 0.5)
    with refused("must be placed"):
        arrive(waiting(unit()), 44.5, 0.5)


@pytest.mark.rule("reinforce.turn")
def test_an_arrival_moves_four_needs_zeal_to_attack_and_captures_nothing():
    state = waiting(unit(), red=unit(24, 20))
    arrive(state, 24, 47.5)
    with refused("too far"):
        move(state, 24, 43)
    move(state, 24, 43.5)
    move(state, 24, 39.5)
    assert choices(state) == ["zeal:1", "zeal:2", "end"]
    end_turn(state)
    end_round(state)
    assert state.points[3].owner is None


def owners(state):
    return [point.owner for point in state.points]


@pytest.mark.rule("control.capture", "control.keep")
def test_a_point_is_taken_by_starting_or_ending_a_turn_near_it_and_kept():
    state = battle([unit(24, 40, move=12)], [unit(4, 4)])
    assert owners(state) == [None, None, None, 0, None]
    move(state, 24, 28)
    move(state, 16, 24)
    end_turn(state)
    assert owners(state) == [None, 0, None, 0, None]


def test_home_points_can_be_switched_to_start_owned():
    assert owners(mustered([unit()], [unit()], home_points_owned=True)) == [None, None, None, 0, 1]


@pytest.mark.rule("control.contested")
def test_one_enemy_contests_a_point_against_any_number():
    state = battle([unit(24, 28), unit(23, 27)], [unit(24, 14)])
    assert owners(state)[0] == 0
    begin(state, "b1")
    move(state, 24, 20)
    end_turn(state)
    assert owners(state)[0] is None


@pytest.mark.rule("control.round-end", "round.end")
def test_the_round_ends_by_settling_and_paying_for_points():
    state = battle([unit(24, 24), unit(12, 24)], [unit(4, 4)], active=None, momentum=(1, 1))
    state.points[0].owner = state.points[4].owner = 1
    end_round(state)
    assert (owners(state), momentum(state)) == ([0, 0, None, None, 1], (5, 3))
    assert [side.vp for side in state.sides] == [0, 0]


@pytest.mark.rule("score.game-end")
@pytest.mark.parametrize(("vp", "winners"), [(11, ("Blue",)), (10, ()), (9, ("Red",))])
def test_after_round_five_the_higher_score_wins(vp, winners):
    state = duel(round=4)
    state.sides[0].vp, state.sides[1].vp = vp, 10
    end_round(state)
    assert GAME.verdict(state) is None
    new_round(state)
    end_round(state)
    assert (GAME.verdict(state).winners, GAME.verdict(state).draw) == (winners, not winners)


@pytest.mark.rule("score.game-end")
@pytest.mark.parametrize(("outright", "winner"), [(False, "Red"), (True, "Blue")])
def test_a_wipeout_ends_the_battle_at_once(outright, winner):
    state = duel(red={"hp": 100}, wipeout_wins=outright)
    state.sides[1].vp = 50
    step(state, 5, 1, action="attack:0:b1")
    assert GAME.verdict(state).winners == (winner,)


@pytest.mark.rule("score.destroyed")
def test_a_unit_destroyed_by_its_own_side_still_scores():
    state = battle(
        [unit(24, 30, gun(area="line")), unit(24, 26, hp=100, vp=7)], [unit(24, 20, hp=100, vp=18)]
    )
    act(state, "area:0:b1", 5, 1, 5, 1)
    assert [side.vp for side in state.sides] == [18, 7]


@pytest.mark.rule("score.damaged")
@pytest.mark.parametrize(("hp", "vp"), [(10_000, 0), (9_999, 8)])
def test_a_survivor_below_half_is_worth_half(hp, vp):
    state = duel(red={"vp": 15}, round=5)
    state.units["b1"].hp = hp
    end_round(state)
    assert state.sides[0].vp == vp


@pytest.mark.rule("score.commander", "example.commander-kill")
def test_the_commander_is_worth_ten_a_round():
    state = duel(red={"hp": 100, "commander": True}, round=5)
    hit(state, 1)
    assert state.sides[0].vp == 10 + 50


@pytest.mark.rule("score.challenge")
@pytest.mark.parametrize(("killer", "vp"), [("a1", 30), ("a2", 10)])
def test_only_the_challenger_earns_the_bonus(killer, vp):
    state = battle([unit(24, 30, tier="ace"), unit(28, 30)], [unit(24, 20, hp=100)], active=None)
    new_round(state, challenge="a1")
    begin(state, killer)
    attack(state, 5, 1)
    assert state.sides[0].vp == vp


@pytest.mark.rule("score.overkill")
@pytest.mark.parametrize(("damage", "vp"), [(5000, 110), (4999, 10)])
def test_ten_thousand_damage_at_once(damage, vp):
    state = duel(gun(damage=damage), red={"hp": 100})
    hit(state, 2)
    assert state.sides[0].vp == vp


@pytest.mark.rule("score.overkill")
def test_a_counter_is_no_overkill():
    state = duel(red={"weapons": [gun(damage=3000)]})
    assert attack(state, 1, 1, 5, 1, counter="counter:0").damage("a1") == 12_000
    assert state.sides[1].vp == 0
