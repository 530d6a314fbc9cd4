import pytest

from mechtable.games.mekatac.events.combat import Blast, Critical
from tests.games.mekatac.arena import (
    HIT,
    activate,
    arena,
    bonus,
    critical,
    fire,
    gunner,
    lost,
    mech,
    offered,
    playing,
    spot,
    strip,
)

rule = pytest.mark.rule
BESIDE = (28.5, 28.5)
"""Exactly 3 in from the base of a Medium target."""


@rule("crit.trigger", "crit.not-summed", "crit.ap-counts")
def test_ten_damage_from_one_attack_rolls_one_critical():
    state = arena(
        gunner("rail-gun AI", "rail-gun AI", "rail-gun AP", "large-missile AI"), mech(gap=9)
    )
    assert not fire(state, HIT, [4, 5]).noted(Critical)
    assert not fire(state, HIT, [4, 5], arm=1).noted(Critical)
    assert fire(state, HIT, [4, 5], 7, arm=2).rolls[2].sides == 12
    fire(state, HIT, 10, 7, arm=3)
    assert (lost(state), state.mechs["b1"].computer_hits) == (58, 2)


@rule("crit.attacks-only", "crit.electrical-fire")
def test_fires_add_up_at_each_activation_but_cause_no_critical():
    state, target = critical(mech(fires=2), 10)
    played = activate(state, "b1", 4)
    assert (played.rolls[0].count, played.rolls[0].sides, played.noted(Critical)) == (3, 4, [])
    activate(state, "a1", turn=2)
    activate(state, "b1", 1)
    assert target.hits == 80 - 10 - 12 - 3


@rule("crit.killing-blow")
def test_a_fatal_hit_still_rolls_but_only_the_reactor_matters():
    state, target = critical(mech(hits=10), 11, others=[mech(at=BESIDE)])
    assert (target.status, spot(target), lost(state, "b2")) == ("destroyed", (24, 28.5), 0)
    state, target = critical(mech(hits=10), 6, 2, others=[mech(at=BESIDE)])
    assert (target.status, lost(state, "b2")) == ("exploded", 12)


@rule("crit.leg-destroyed")
def test_a_lost_leg_grounds_a_mech_for_good():
    state, target = critical(mech("lancer"), 1)
    assert (target.toppled, target.facing) == (True, 180)
    activate(state, "b1")
    assert "stand" not in offered(state)
    assert not playing(state).question.free
    assert bonus(state, at="a1") == 2


@rule("crit.leg-destroyed", "topple.airborne")
def test_a_flyer_that_loses_a_leg_falls():
    _, target = critical(mech("kestrel", airborne=True), 1, [1, 1])
    assert (target.airborne, target.hits) == (False, 24 - 10 - 5)


@pytest.mark.parametrize(
    ("target", "face", "dice"),
    [
        pytest.param({}, 2, ["1d6"], marks=rule("crit.pilot-shaken")),
        pytest.param({"unit": "lancer"}, 3, ["1d6"], marks=rule("crit.leg-damaged")),
        pytest.param({}, 6, ["1d6", "6d10"], marks=rule("crit.reactor", "crit.explosion")),
        pytest.param({}, 9, ["1d6"], marks=rule("house.random-direction")),
        pytest.param({}, 11, ["1d6", "1d6"], marks=rule("crit.knockback-topple")),
        pytest.param(
            {"unit": "kestrel", "airborne": True}, 9, ["1d6", "2d6"], marks=rule("fall.damage")
        ),
    ],
)
def test_the_dice_that_follow_a_critical(target, face, dice):
    state = arena(gunner("particle-accelerator"), mech(gap=10, **target), mech(at=(28, 28.5)))
    played = fire(state, HIT, 10, face, *[1] * len(dice))
    assert [f"{roll.count}d{roll.sides}" for roll in played.rolls[3:]] == dice


@rule("crit.pilot-shaken", "mech.pilot")
def test_the_sixth_pilot_hit_is_the_end():
    _, target = critical(mech(pilot_hits=2), 2, 3)
    assert (target.pilot_hits, target.hits, target.status) == (5, 70, "fighting")
    _, target = critical(mech(pilot_hits=5), 2, 1)
    assert target.status == "destroyed"


@rule("crit.leg-damaged", "crit.leg-move-loss", "crit.jets-lost")
def test_odd_is_the_leg_and_even_the_jets():
    _, odd = critical(mech("lancer"), 3, 5)
    _, even = critical(mech("lancer"), 3, 4)
    assert (odd.move_points, odd.can_jump) == (16, True)
    assert (even.move_points, even.can_jump, even.hits) == (10, False, 60)
    assert critical(mech("lancer", lift_lost=True, leg_damage=1), 3)[1].move_points == 6
    assert critical(mech("colossus", leg_damage=3), 3)[1].move_points == 0


@rule("crit.weapon-hit")
@pytest.mark.parametrize("face", [4, 5])
def test_a_random_weapon_is_lost(face):
    target = mech("lancer", gap=1, wrecked=[0], shots_fired=[0, 3, 0, 0, 0, 0])
    state = arena(gunner("particle-accelerator"), target)
    assert fire(state, HIT, 10, face, 3).rolls[3].sides == 3
    activate(state, "b1")
    assert (bonus(state, "Melee weapon", "a1"), bonus(state, "Kick", "a1")) == (None, 2)
    assert critical(mech(), face)[1].wrecked == []


@rule("crit.reactor", "crit.explosion", "crit.attacks-only")
def test_a_reactor_blows_on_three_and_hurts_all_within_three_inches():
    others = [mech(at=BESIDE), mech(at=(19.4, 28.5))]
    state, target = critical(mech(), 6, 3, [1, 2, 3, 4, 5, 6], others=others)
    assert (target.status, lost(state, "b2"), lost(state, "b3")) == ("exploded", 21, 0)


@rule("crit.reactor-recheck")
@pytest.mark.parametrize("again", [False, True])
def test_a_reactor_that_holds_is_rolled_once_at_each_activation(again):
    state, target = critical(mech(reactor_damaged=again), 6, 4)
    assert len(activate(state, "b1", 6).rolls) == 1
    assert target.fighting
    activate(state, "b1", 1, turn=2)
    assert target.status == "exploded"


@rule("crit.reactor-on-death")
def test_a_damaged_reactor_blows_when_the_pilot_dies():
    state, _ = critical(mech(reactor_damaged=True), 2, 6, 1, others=[mech(at=BESIDE)])
    assert lost(state, "b2") == 6
    state, _ = critical(mech(), 2, 6, others=[mech(at=BESIDE)])
    assert lost(state, "b2") == 0


@rule("crit.reactor-on-death")
def test_a_damaged_reactor_blows_when_a_fire_takes_the_last_hit():
    burning = mech(gap=10, hits=1, fires=1, reactor_damaged=True)
    state = arena(mech(), burning, mech(at=BESIDE))
    activate(state, "b1", 6, 1, 2)
    assert lost(state, "b2") == 12


@rule("crit.explosion", "crit.reactor-on-death")
def test_explosions_chain_in_initiative_order():
    primed = [mech(at=at, hits=1, reactor_damaged=True) for at in ((28, 28.5), (20, 28.5))]
    state = arena(gunner("laser-gun"), mech(gap=10, hits=1, reactor_damaged=True), *primed)
    state.order = ["b3", "a1", "b1", "b2"]
    assert [blast.mech for blast in fire(state, HIT, 1, 1).noted(Blast)] == ["b1", "b3", "b2"]


@rule("example.reactor")
def test_the_chances_of_a_reactor():
    holding = [face for face in range(1, 7) if critical(mech(), 6, face)[1].fighting]
    assert holding == [4, 5, 6]
    for face in range(1, 7):
        state, target = critical(mech(), 6, 4)
        activate(state, "b1", face)
        assert target.fighting == (face in holding)
    lowest, highest = (critical(mech(), 6, 1, n, others=[mech(at=BESIDE)])[0] for n in (1, 10))
    assert (lost(lowest, "b2") + lost(highest, "b2")) / 2 == 33


@rule("crit.computers")
def test_computer_hits_stack():
    state, _ = critical(gunner("laser-gun", computer_hits=1), 7)
    activate(state, "b1")
    assert bonus(state, at="a1", still="free") == -2
    assert bonus(arena(mech(computer_hits=1), mech(gap=1)), "Kick") == -1


@rule("crit.system-shock", "hit.latest-activation")
@pytest.mark.parametrize("again", [False, True])
def test_shock_costs_one_activation_however_many_there_were(again):
    state, target = critical(mech("kestrel", shocked=again, airborne=True, fires=1), 8)
    assert not activate(state, "b1", 1).questions
    assert (state.activation, target.hits) == (None, 13)
    assert (target.airborne, target.stood_still, target.jumped) == (True, True, True)
    activate(state, "b1", 1, turn=2)
    assert state.active.mech == "b1"


@pytest.mark.parametrize(
    ("face", "words"),
    [(1, "never stand"), (7, "at -1 on all"), (8, "lose its next activation"), (10, "take 1d4")],
)
def test_the_log_says_what_a_lasting_critical_does(face, words):
    match = playing(arena(gunner("particle-accelerator"), mech(gap=10)))
    for answer in ("attack:0:b1", [HIT], [10], [face]):
        match.answer(answer)
    assert [line for line in match.log() if words in line.text]


@rule("crit.topple", "house.random-direction")
def test_toppling_faces_a_random_way():
    fallen = [critical(mech(), 9, face)[1] for face in range(1, 7)]
    assert [it.facing for it in fallen if it.toppled] == [0, 60, 120, 180, 240, 300]
    assert critical(mech(toppled=True), 9, 2)[1].facing == 60
    assert critical(mech(toppled=True, leg_destroyed=True), 9)[1].facing == 180


@rule("crit.knockback", "crit.knockback-topple")
def test_knockback():
    _, target = critical(mech(), 11, 2, terrain=[strip("heavy-woods", 12, 20)])
    assert (spot(target), target.facing, target.toppled) == ((24, 26.5), 180, False)
    _, target = critical(mech(), 12, 1, 3, terrain=[strip("hill", 12.25, 20, height=1)])
    assert (spot(target), target.facing, target.toppled) == ((24, 28.5), 120, True)


@rule("crit.knockback", "topple.no-move", "hit.attacker-still")
def test_a_mech_floored_by_its_own_shell_keeps_its_attacks_but_not_its_move():
    state = arena(gunner("rail-gun HE", "laser-gun"), mech(gap=2))
    fire(state, HIT, 5, 7, 11, 1, 1)
    assert spot(state.actor) == (24, 42)
    assert offered(state) == ["attack:1:b1", "end"]
    assert bonus(state, 1) == 1


@rule("house.exit")
def test_nobody_is_knocked_off_the_table():
    state = arena(gunner("particle-accelerator", at=(24, 10)), mech(at=(24, 1.5)))
    fire(state, HIT, 10, 11, 6)
    assert spot(state.mechs["b1"]) == (24, 0.75)
