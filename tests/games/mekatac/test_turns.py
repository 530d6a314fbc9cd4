import pytest

import mechtable
from mechtable.chance import Dice
from mechtable.errors import Refused
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.mech import Burn
from mechtable.games.mekatac.rules.victory import score
from tests.games.mekatac.arena import (
    HIT,
    MISS,
    activate,
    arena,
    bonus,
    built,
    fire,
    go,
    gunner,
    lost,
    mech,
    offered,
    playing,
    step,
    unplaced,
)
from tests.support.scripted import option_ids, state_of

rule = pytest.mark.rule


def at_initiative(*mechs, **scene):
    state = arena(*mechs, **scene)
    state.phase, state.activation = "initiative", None
    return state


@rule("house.deployment", "house.deck")
def test_the_roll_off_winner_picks_an_edge_and_the_sides_alternate():
    state = unplaced([built(), built()], [built(), built()])
    assert step(state, 4, 4, 3, 9, edge="south").questions[0].seat == "Red"
    assert state.edges == {"Red": "south", "Blue": "north"}
    assert state.seats_in_order() == ["Red", "Blue"]
    step(state, deploy={"do": "place-b2", "to": [10, 42.75], "facing": 123})
    assert (state.mechs["b2"].fighting, state.mechs["b2"].facing) == (True, 123)
    assert step(state).questions[0].seat == "Blue"
    for spot, reason in (([20, 42.7], "within 6 in"), ([11, 43], "no room"), ([0.5, 45], "table")):
        with pytest.raises(Refused, match=reason):
            step(state, deploy={"do": "place-b1", "to": spot})
    assert [step(state).questions[0].seat for _ in range(2)] == ["Red", "Blue"]


@rule("house.table", "house.terrain")
def test_the_standard_table():
    match = mechtable.start("mekatac/mirror", seed=1)
    while match.question.kind in ("edge", "deploy"):
        match.answer(match.question.default)
    scene = match.view()["scene"]
    assert (scene["width"], scene["height"]) == (48, 48)
    assert [token["radius"] for token in scene["tokens"]] == [0.5, 0.75, 1] * 2
    kinds = [
        ("Building", 3),
        ("Heavy woods", 0),
        ("Hill", 1),
        ("Light woods", 0),
        ("Rough ground", 0),
    ]
    assert sorted((it["name"], it["level"]) for it in scene["terrain"]) == sorted(kinds * 2)
    corners = {
        (round(x, 2), round(y, 2)) for it in scene["terrain"] for x, y in it["area"]["rings"][0]
    }
    assert all(6 <= y <= 42 and (round(48 - x, 2), round(48 - y, 2)) in corners for x, y in corners)


@rule("turn.phases")
def test_a_turn_draws_then_rolls_initiative_then_acts():
    state = arena(mech())
    state.activation, state.waiting = None, []
    match = playing(state, manual_dice=False)
    rules = [line.rule for line in match.log("Blue") if line.rule != "initiative.tie"]
    assert rules[:4] == ["turn.phases", "draw.refill", "draw.refill", "initiative.roll"]
    while match.question.kind == "card":
        match.answer("pass")
    assert (match.question.kind, state_of(match).turn) == ("action", 2)


@rule("initiative.roll", "initiative.order", "initiative.tie", "example.initiative")
def test_mechs_go_by_total_and_then_by_modifier():
    state = at_initiative(
        mech("lancer"), mech("colossus", gap=9, toppled=True), mech("kestrel", gap=20, shocked=True)
    )
    assert [roll.sides for roll in step(state, 7, 9, 5).rolls] == [10, 10, 10]
    state.mechs["b2"].shocked = False
    assert [it.initiative for it in state.mechs.values()] == [7, 6, 7]
    assert state.order == ["b2", "a1", "b1"]
    state.mechs["b2"].status, state.mechs["b2"].reactor_damaged = "exploded", True
    assert playing(state).question.token == "a1"


@rule("initiative.tie")
def test_a_dead_heat_is_rolled_off_until_it_breaks():
    state = at_initiative(mech(), mech(gap=9))
    step(state, 1, 1, 6, 6, 2, 3)
    assert (state.order, state.mechs["a1"].initiative) == (["b1", "a1"], 0)


def burn(dice):
    return Burn("a1", Dice.parse(dice), arena(mech()).actor.at, lit_on=0, left=2)


@rule("activation.persistent-first")
def test_reactor_then_fires_then_burns_and_death_stops_them():
    hurt = mech(gap=9, reactor_damaged=True, fires=1, burns=[burn("1d8"), burn("1d12")])
    state = arena(mech(), hurt)
    played = activate(state, "b1", 6, 1, 2, 3)
    assert ([roll.sides for roll in played.rolls], lost(state)) == ([6, 4, 8, 12], 6)
    state = arena(mech(), mech(gap=9, hits=2, fires=1, burns=[burn("1d8")]))
    activate(state, "b1", 2)
    assert (state.mechs["b1"].status, state.activation) == ("destroyed", None)
    assert [roll.sides for roll in activate(arena(mech(), hurt), "b1", 3).rolls] == [6]


@rule("activation.any-order", "activation.weapon-once", "activation.targets")
def test_moves_and_shots_mix_and_each_weapon_picks_an_enemy_once():
    friend = mech(at=(27, 35))
    state = arena(
        gunner("laser-gun", "laser-gun"), mech(gap=9), mech(at=(21, 30)), friends=[friend]
    )
    go(state, 1)
    assert [it for it in offered(state) if it.startswith("attack:0")] == [
        "attack:0:b1",
        "attack:0:b2",
    ]
    fire(state, HIT, 3)
    go(state, 1)
    assert bonus(state, 0, "b2") is None
    fire(state, HIT, 4, arm=1, at="b2")
    assert (lost(state, "b1"), lost(state, "b2"), go(state, 1)) == (3, 4, 1)


def test_a_volley_makes_each_attack_but_spares_friends():
    arms = gunner("laser-gun", "small-missile HE", "laser-cannon")
    match = playing(arena(arms, mech(gap=9), friends=[mech(at=(27, 30))]))
    for answer in ("volley:b1", [HIT], [3], [HIT], [5]):
        match.answer(answer)
    assert lost(state_of(match)) == 8
    assert "attack:1:b1" in option_ids(match.question)


@rule("mech.destroyed", "house.victory")
def test_the_last_hit_removes_a_mech_and_the_last_mech_loses():
    state = arena(gunner("laser-gun", "laser-gun", hits=1), mech(gap=9, hits=4))
    fire(state, HIT, 3)
    assert GAME.verdict(state) is None
    fire(state, HIT, 4, arm=1)
    assert GAME.verdict(state).winners == ("Blue",)
    assert [token["id"] for token in playing(state).view()["scene"]["tokens"]] == ["a1"]


@rule("house.victory")
def test_one_blast_that_clears_the_table_is_a_draw():
    state = arena(gunner("chain-gun HE", hits=1), mech(gap=2, hits=1))
    fire(state, HIT, 1)
    assert GAME.verdict(state).draw


@rule("house.victory", "house.score", "example.score")
def test_after_turn_10_the_score_decides():
    state = arena(
        gunner("laser-gun"), mech("jackal", gap=9, hits=1), mech("colossus", at=(4, 4), hits=61)
    )
    fire(state, HIT, 1)
    assert score(state, "Blue") == 10
    state.mechs["b2"].hits = 60
    state.activation, state.waiting, state.turn = None, [], 9
    assert playing(state).result is None
    state.turn = 10
    assert playing(state).result.reason == "After turn 10, Blue leads by 21 to 0."


@rule("house.score")
def test_a_mech_that_blows_itself_up_counts_as_destroyed():
    state = arena(mech(), mech("jackal", gap=9, reactor_damaged=True), mech(at=(4, 4)))
    activate(state, "b1", 1)
    assert (state.mechs["b1"].status, score(state, "Blue")) == ("exploded", 10)


@rule("house.victory")
def test_equal_scores_draw():
    state = arena(gunner("laser-gun"), mech(gap=9))
    fire(state, MISS)
    state.activation, state.waiting, state.turn = None, [], 10
    assert playing(state).result.draw


def test_seats_that_share_a_side_have_their_own_mechs_and_hands(tmp_path):
    file = tmp_path / "pairs.yaml"
    file.write_text(
        "game: mekatac\ntitle: Pairs\nmap: proving-ground\nsides:\n"
        "  - name: Blue\n    seats: [Ann, Bo]\n"
        "    force: {name: Two, units: [{unit: lancer}, {unit: jackal}]}\n"
        "  - {name: Red, force: pickets}\n"
    )
    match, bot, movers = mechtable.start(file, seed=2), mechtable.bot("veteran", seed=1), set()
    while match.question:
        if match.question.kind == "action":
            movers.add((match.question.seat, match.question.token))
            assert len(state_of(match).hands["Ann"]) <= 1
        match.answer(bot.choose(match))
    assert movers == {("Ann", "a1"), ("Bo", "a2"), ("Red", "b1"), ("Red", "b2")}
