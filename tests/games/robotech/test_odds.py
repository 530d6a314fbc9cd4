from collections import Counter
from itertools import product

import icepool
import pytest

import mechtable
from mechtable.games.robotech.game import GAME
from tests.games.robotech.arena import GUN, At, arena, begin, duel, next_question
from tests.support.scripted import match_from, state_of

FACES = range(1, 7)


def odds(**query):
    return mechtable.odds("robotech", **query)


def every_roll(state, *answers):
    """The chance of each loss to b1, by playing every face of every die, with default defences."""
    match, chances = match_from(GAME, state), Counter()
    for answer in answers:
        match.answer(answer)

    def explore(match, chance):
        while (question := match.question) and question.kind in ("defend", "impact"):
            match.answer(question.default)
        if question is None or question.kind != "roll" or not state_of(match).activation:
            chances[state.mecha["b1"].mdc - state_of(match).mecha["b1"].mdc] += chance
            return
        for face in FACES:
            twin = match.copy()
            twin.answer([face])
            explore(twin, chance / 6)

    explore(match, 1)
    return pytest.approx(dict(chances))


def declared(state, *attacks):
    begin(state, "combat", "a1")
    return every_roll(state, "pick:a1", *attacks)


@pytest.mark.rule("example.shot-odds")
def test_a_gun_pod_at_a_regult():
    query = {"attacker": "vf-1a", "weapon": "gun-pod", "target": "regult"}
    assert odds(**query).chances == pytest.approx({"hit": 4 / 6, "destroy": 4 / 6})
    assert odds(**query, dodge=2).outcomes[6] == pytest.approx(17 / 36)
    assert declared(duel(red="regult", cp=(0, 1)), GUN) == {0: 19 / 36, 5: 17 / 36}


@pytest.mark.rule("example.regult-odds")
@pytest.mark.parametrize(("cp", "chance"), [(0, 2 / 6), (1, 7 / 36)])
def test_a_regult_at_a_fighter(cp, chance):
    state = arena(At("regult", 20), At("vf-1a", 30, mode="Fighter"), cp=(0, cp))
    told = odds(attacker="regult", target="vf-1a", target_mode="fighter", dodge=2 if cp else None)
    assert told.outcomes == declared(state, GUN) == {0: 1 - chance, 4: chance}


@pytest.mark.rule("example.melee-odds")
@pytest.mark.parametrize(
    ("blue", "red", "hits"),
    [("vf-1a", "vf-1a", 15), ("vf-1s", "vf-1a", 22), ("vf-1a", "vf-1s", 10)],
)
def test_one_blow(blue, red, hits):
    played = declared(duel(blue, red, gap=0, cp=(0, 0)), "kick:b1")
    assert odds(attacker=blue, target=red, blows="kick").outcomes == played
    assert played == {0: 1 - hits / 36, 3: hits / 36}


def test_a_kick_and_a_stomp_match_the_real_procedure():
    played = declared(duel(gap=0, cp=(1, 0)), "kick:b1", "stomp:b1")
    assert odds(piloting=2, parry=2, blows="Stomp, kick").outcomes == played


def test_a_squadrons_preview_matches_the_real_procedure():
    state = arena(
        [At("vf-1a", 20, mode="Guardian"), At("tomahawk", 44, facing=270)],
        At("tomahawk", 32),
        cp=(0, 0),
    )
    begin(state, "combat", "a1", "a2")
    question = next_question(state)
    preview = GAME.preview(state, question, question.read("focus:b1"))
    assert {it.damage: it.chance for it in preview.outcomes} == every_roll(state, "focus:b1")


@pytest.mark.parametrize(("gunnery", "defense", "volley"), list(product((0, 3, 9), (5, 8), (1, 4))))
def test_against_icepool(gunnery, defense, volley):
    def damage(strike, dodge):
        total = strike + gunnery - 1
        if strike == 1 or (strike < 6 and total < defense):
            return 0
        if dodge == 6 or (dodge > 1 and dodge + 3 >= total):
            return 0
        return 5 * max(1, min(volley, total - defense + 1)) // 2

    die = icepool.map(damage, icepool.d6, icepool.d6)
    told = odds(
        gunnery=gunnery,
        defense=defense,
        damage=5,
        volley=volley,
        dodge=3,
        roll_with_impact=True,
        cover="woods",
    )
    assert told.outcomes == pytest.approx({md: n / die.denominator() for md, n in die.items()})


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"gunnery": 2, "damage": 5}, "Give the defense"),
        ({"attacker": "regult", "weapon": "gun-pod", "defense": 5}, "no such weapon"),
        ({"attacker": "vf-1a", "mode": "figter", "defense": 5}, "did you mean 'fighter'"),
        ({"piloting": 2, "parry": 2, "blows": "kick,kick"}, "only once"),
        ({"piloting": 2, "parry": 2, "blows": "kick", "dodge": 2}, "only be parried"),
        ({"piloting": 2, "parry": 2, "blows": "stomp"}, "needs another attack"),
        ({"piloting": 2, "parry": 2, "blows": "kick", "defense": 0}, "'defense' plays no part"),
        ({"piloting": 2, "parry": 2, "blows": "kick", "cover": "woods"}, "'cover' plays no part"),
        ({"attacker": "vf-1a", "mode": "fighter", "parry": 2, "blows": "kick"}, "no hand-to-hand"),
        ({"attacker": "vf-1a", "defense": 5, "parry": 2}, "'parry' is for hand to hand"),
        ({"gunnery": 2, "defense": 5, "damage": 5, "mode": "fighter"}, "Give the attacker"),
        ({"attacker": "vf-1a", "defense": 5, "target_mode": "fighter"}, "Give the target"),
        ({"attacker": "quel-regult", "defense": 5, "damage": 5}, "has no weapons"),
        ({"gunnery": 2, "defense": 5, "weapon": "gun-pod", "volley": 2}, "fires 1"),
        ({"gunnery": 2, "defense": 5, "weapon": "rocket-boxes", "volley": 9}, "fires up to 8"),
        ({"attacker": "phalanx", "target": "phalanx", "anti_missile": True}, "no Anti-Missile"),
    ],
)
def test_a_query_that_makes_no_sense_says_why(query, words):
    with pytest.raises(mechtable.MechtableError, match=words):
        odds(**query)


@pytest.mark.rule("house.overview-only")
def test_the_overviews_odds_say_what_they_leave_out():
    query = {"gunnery": 2, "defense": 6, "damage": 5, "cover": "solid", "volley": 4}
    told = odds(**query, options={"overview_only": True})
    assert told.outcomes == {0: 0.5, 5: 0.5}
    assert "Left out, as the overview has no such rule: volley, cover." in told.notes
