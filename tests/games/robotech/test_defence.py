import pytest

from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.rules.command import command_phase
from tests.games.robotech.arena import GUN, duel, fight, harm, rules_told
from tests.support.scripted import option_ids, run

LASER, WING_MISSILES = "weapon-2:b1", "weapon-3:b1"


@pytest.mark.rule("example.shot", "impact.halve")
def test_a_gun_pod_hits_a_regult_that_fails_to_dodge_and_rolls_with_it():
    state = duel(red="regult", cp=(0, 2))
    fight(state, GUN, rolls=[4, 4], defend=["dodge"], impact=["roll"])
    assert (state.mecha["b1"].mdc, state.pools["Red"]) == (2, 0)


@pytest.mark.rule("dodge.cost", "dodge.roll")
@pytest.mark.parametrize(("dodge", "lost"), [(5, 0), (4, 6)])
def test_a_dodge_costs_a_point_and_must_reach_the_strikes_total(dodge, lost):
    state = duel(cp=(0, 1))
    assert not fight(state, GUN, rolls=[1]).asked("defend")
    assert (harm(state, GUN, rolls=[4, dodge]), state.pools["Red"]) == (lost, 0)


@pytest.mark.rule("dodge.roll", "strike.roll")
def test_a_dodge_adds_piloting_and_not_gunnery_to_its_d6():
    played = fight(duel(red="regult", cp=(0, 1)), GUN, rolls=[3, 4])
    assert [(roll.count, roll.sides) for roll in played.rolls] == [(1, 6), (1, 6)]
    assert rules_told(played) == ["strike.roll", "dodge.roll"]


@pytest.mark.rule("dodge.natural-six")
def test_a_six_dodges_even_a_six():
    assert harm(duel(cp=(0, 1)), GUN, rolls=[6, 6]) == 0


@pytest.mark.rule("dodge.natural-one")
def test_a_one_never_dodges():
    state = duel(red="vf-1s", cp=(0, 1))
    assert rules_told(fight(state, GUN, rolls=[2, 1]))[1:] == ["dodge.natural-one", "damage.apply"]


@pytest.mark.rule("dodge.once")
def test_each_hit_gets_one_dodge():
    state = duel(cp=(1, 9))
    played = fight(state, GUN, LASER, rolls=[6, 2, 6, 2], impact=["take"])
    assert ["dodge" in option_ids(it) for it in played.questions[-3:]] == [True, False, True]
    assert state.pools["Red"] == 7


@pytest.mark.rule("example.halving", "impact.halve")
@pytest.mark.parametrize(
    ("mode", "attack", "rolls", "lost"),
    [
        ("Guardian", WING_MISSILES, [3], 4),
        (None, "jump-kick:b1", [6, 1], 2),
        (None, "club:b1", [6, 1], 2),
        (None, "kick:b1", [6, 1], 1),
        (None, "punch:b1", [6, 1], 1),
    ],
)
def test_halving_rounds_down(mode, attack, rolls, lost):
    state = duel(mode=mode, gap=6 if mode else 0, cp=(1, 1))
    assert harm(state, attack, rolls=rolls, **{"defend" if mode else "impact": ["roll"]}) == lost


@pytest.mark.rule("impact.minimum")
def test_halving_is_not_offered_where_it_gains_nothing():
    for state, attack in (duel(cp=(0, 9)), LASER), (duel("phalanx", "regult", cp=(0, 9)), GUN):
        played = fight(state, attack, rolls=[6], defend=["take"])
        assert "roll" not in option_ids(played.asked("defend")[0])


@pytest.mark.rule("impact.once")
def test_each_hit_is_halved_once_and_paid_for():
    state = duel("tomahawk", cp=(1, 9))
    assert harm(state, GUN, LASER, rolls=[6, 6], defend=["roll", "roll"]) == 8
    assert state.pools["Red"] == 7


@pytest.mark.rule("damage.apply")
def test_damage_lasts_and_does_not_weaken():
    state = duel(red="vf-1a")
    fight(state, GUN, rolls=[6])
    run(state, command_phase, rolls=[6, 1])
    fight(state, "weapon-1:a1", who="b1", rolls=[2], defend=["take"])
    assert [mecha.mdc for mecha in state.fighting()] == [8, 8]


@pytest.mark.rule("house.anti-missile")
@pytest.mark.parametrize(("face", "lost"), [(5, 0), (4, 9)])
def test_anti_missile_fire_replaces_the_dodge_and_spends_ammunition(face, lost):
    state = duel(mode="Guardian", cp=(0, 2))
    state.mecha["b1"].facing = 0
    played = fight(
        state, WING_MISSILES, rolls=[3, face], defend=["intercept:0"], impact=["take"] * bool(lost)
    )
    assert all("dodge" not in option_ids(it) for it in played.asked("impact"))
    target = state.mecha["b1"]
    assert (19 - target.mdc, target.ammo["Missile pods"], state.pools["Red"]) == (lost, 5, 1)


@pytest.mark.rule("house.anti-missile")
@pytest.mark.parametrize(("target", "attack"), [("tomahawk", GUN), ("phalanx", WING_MISSILES)])
def test_it_needs_missiles_and_a_weapon_for_the_job(target, attack):
    played = fight(duel(red=target, mode="Guardian", cp=(0, 1)), attack, rolls=[3], defend=["take"])
    assert option_ids(played.asked("defend")[0]) == ["dodge", "roll", "take"]


@pytest.mark.rule("house.anti-missile", "house.ammo")
def test_an_empty_weapon_shoots_nothing_down():
    state = duel(mode="Guardian", cp=(0, 2))
    state.mecha["b1"].ammo = {"Missile pods": 0, "Air defense pod": 0, "Rocket boxes": 1}
    played = fight(state, WING_MISSILES, rolls=[3, 5], defend=["intercept:0"])
    assert rules_told(played)[-2:] == ["house.anti-missile", "house.ammo"]
    played = fight(state, WING_MISSILES, rolls=[3], defend=["take"])
    assert option_ids(played.asked("defend")[0]) == ["dodge", "roll", "take"]


@pytest.mark.parametrize(
    ("policy", "answers"),
    [
        ("save", ["take", None]),
        ("dodge", ["dodge", "dodge"]),
        ("roll", ["roll", "dodge"]),
        ("never", ["take", "take"]),
    ],
)
def test_standing_orders_for_a_scratch_and_for_a_certain_kill(policy, answers):
    (order,) = (it for it in GAME.standing_orders if it.id == "defence")
    (answer,) = (it.answer for it in order.policies if it.id == policy)
    given = []
    for mdc in (19, 2):
        state = duel(cp=(0, 1))
        state.mecha["b1"].mdc = mdc
        (question,) = fight(state, GUN, rolls=[4, 6]).asked("defend")
        given.append(answer(state, question))
    assert given == answers
