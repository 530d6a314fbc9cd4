import pytest

from mechtable.engine.deeds import Did
from mechtable.engine.seats import WATCHER
from mechtable.errors import Refused
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.rules.command import command_phase
from mechtable.games.robotech.rules.occasions import abilities_of
from mechtable.games.robotech.rules.victory import score
from mechtable.games.robotech.schemas.forces import Roster
from tests.games.robotech.arena import (
    GUN,
    At,
    arena,
    deployed,
    duel,
    fight,
    mustered,
    next_question,
    play,
    rules_told,
    spot,
)
from tests.support.scripted import match_from, option_ids, run, state_of


def apart(blue, red, cp=(0, 0), **options):
    """Squadrons of one, too far apart to fight."""
    return arena(
        [At("regult", 2, 4 * n, squadron=n) for n in range(1, blue + 1)],
        [At("regult", 70, 4 * n, squadron=n) for n in range(1, red + 1)],
        cp=cp,
        **options,
    )


def finish_turn(state, rolls=(), **answers):
    return play(state, lambda: state.phase != "action", rolls=rolls, answers=answers)


def order(played):
    return " ".join(it.who for it in played.noted(Did) if it.deed is Deed.ACTIVATES)


def initiative(state, *rolls):
    return run(state, command_phase, rolls=rolls).asked("initiative")[0].seat


@pytest.mark.rule("house.terrain", "house.table")
def test_the_standard_table():
    state = mustered()
    scene = GAME.view(state, WATCHER).scene
    pieces = [it for it in scene.terrain if it.look != "road"]
    assert (scene.width, scene.height) == (72, 48)
    assert sorted((it.look, it.level) for it in pieces) == (
        [("building", 3)] * 4 + [("hill", 2)] * 2 + [("woods", 0)] * 4
    )
    corners = {(round(x, 2), round(y, 2)) for it in pieces for x, y in it.area.rings[0]}
    assert corners == {(round(72 - x, 2), round(48 - y, 2)) for x, y in corners}
    assert all(12 < y < 36 for _, y in corners)


@pytest.mark.rule("house.deployment")
def test_the_higher_roll_picks_an_edge_and_squadrons_deploy_in_turn():
    state = mustered()
    played = play(
        state,
        lambda: state.phase == "command",
        rolls=[3, 3, 2, 5],
        answers={"edge": ["north"], "enter": ["B3"]},
    )
    assert [it.who for it in played.noted(Did) if it.deed is Deed.DEPLOYS] == [
        "B3",
        "A1",
        "B1",
        "A2",
        "B2",
    ]
    for mecha in state.mecha.values():
        depth = mecha.at.y if mecha.team == "Red" else 48_000 - mecha.at.y
        assert depth + mecha.radius <= 12_000
        assert state.has_room(mecha, mecha.at)


@pytest.mark.rule("house.deployment", "house.modes")
def test_deploying_by_hand():
    match = match_from(GAME, mustered())
    for answer in ([6, 6], [1, 1], "south", "A1"):
        match.answer(answer)
    wrong = [
        {"a2": {"to": [10, 36.7]}},
        {"a1": {"to": [10, 40]}, "a2": {"to": [11, 40]}},
        {"b1": {"to": [10, 40]}},
    ]
    for adjust in wrong:
        with pytest.raises(Refused):
            match.answer({"do": "deploy", "to": [30, 40], "adjust": adjust})
    with pytest.raises(Refused, match="within 12 in"):
        match.answer({"do": "deploy", "to": [30, 35]})
    match.answer(
        {"do": "deploy", "to": [30, 40], "adjust": {"a2": {"to": [10, 36.75], "facing": 45}}}
    )
    match.answer({"do": "modes", "choices": {"a2": "Fighter"}})
    state = state_of(match)
    assert (spot(state), spot(state, "a2")) == ((30, 40), (10, 36.75))
    assert [(it.facing, it.profile.name) for it in state.members("A1")[:2]] == [
        (0, "Battloid"),
        (45, "Fighter"),
    ]


@pytest.mark.rule("command.refill", "example.pools", "stat.leadership", "command.no-carry")
def test_pools_are_mecha_plus_leadership_and_nothing_carries_over():
    state = deployed()
    state.pools["Blue"] = 7
    run(state, command_phase, rolls=[6, 1])
    assert state.pools == {"Blue": 20, "Red": 42}


@pytest.mark.rule("command.losses")
def test_a_loss_counts_only_at_the_next_refill():
    state = arena(At("vf-1a", 20), [At("glaug", 28, mdc=1), At("regult", 60)], cp=(1, 6))
    fight(state, GUN, rolls=[6], defend=["take"])
    assert (state.mecha["b1"].status, state.pools["Red"]) == ("destroyed", 6)
    run(state, command_phase, rolls=[6, 1])
    assert state.pools["Red"] == 1


@pytest.mark.rule("command.one-pool")
def test_one_pool_pays_for_every_squadron_in_attack_and_defence():
    state = arena([At("vf-1a", 20), At("vf-1a", 20, 30, squadron=2)], At("tomahawk", 28), cp=(1, 0))
    fight(state, GUN, "weapon-2:b1", then=1)
    assert not fight(state, "weapon-1:a2", who="b1", rolls=[6]).asked("defend")
    assert state.mecha["a2"].mdc == 6


@pytest.mark.rule("turn.phases", "turn.command-steps")
def test_a_turn_is_pools_then_initiative_then_activations():
    state = apart(1, 1)
    state.phase, state.turn = "command", 0
    played = play(state, lambda: state.turn == 2, rolls=[6, 1, 6, 1])
    command = ["turn.phases", *["command.refill"] * 2, "initiative.roll", "initiative.choice"]
    assert rules_told(played) == [
        *command,
        *["activation.alternate", "move.speed", "activation.steps"] * 2,
        *command,
    ]


@pytest.mark.rule("turn.pre-action", "turn.command-steps", "army.upgrade-card")
def test_a_repair_kit_works_after_initiative_and_before_any_activation():
    cards = {"card": "armored-destroid-squadron", "attached": [{"card": "repair-kit"}]}
    state = duel("tomahawk")
    mecha = state.mecha["a1"]
    mecha.abilities = abilities_of(Roster.model_validate(cards, context=GAME.library).mecha[0])
    state.phase, mecha.mdc = "command", 10
    played = play(state, lambda: state.activation, rolls=[6, 1])
    assert rules_told(played)[-3:] == [
        "initiative.choice",
        "house.abilities",
        "activation.alternate",
    ]
    assert mecha.mdc == 11


@pytest.mark.rule("initiative.roll", "initiative.choice")
def test_the_higher_2d6_says_who_goes_first():
    state = duel("regult", "glaug")
    played = run(state, command_phase, rolls=[[4, 4], [6, 1]], answers={"initiative": ["them"]})
    assert (played.questions[0].seat, state.go) == ("Blue", "Red")
    assert [(roll.count, roll.sides) for roll in played.rolls] == [(2, 6), (2, 6)]


@pytest.mark.rule("initiative.tie-leadership", "example.initiative-tie", "stat.leadership")
def test_a_tie_goes_to_the_best_single_leader():
    assert initiative(deployed(), [3, 4], [5, 2]) == "Red"
    assert initiative(arena([At("vf-1s", 5), At("vf-1s", 9)], At("glaug", 40)), 3, 3) == "Red"
    state = arena(At("vf-1j", 5), [At("glaug", 40), At("regult", 44)])
    state.mecha["b1"].status = "destroyed"
    assert initiative(state, 3, 3) == "Blue"


@pytest.mark.rule("initiative.tie-last")
@pytest.mark.parametrize("first", ["Blue", "Red"])
def test_then_against_whoever_activated_last(first):
    state = apart(1, 1)
    state.go = first
    finish_turn(state)
    assert initiative(state, 3, 3) == first


@pytest.mark.rule("initiative.tie-reroll")
def test_then_it_is_rolled_again():
    assert initiative(apart(1, 1), 3, 3, 2, 4) == "Red"


@pytest.mark.rule("activation.alternate", "activation.leftover", "activation.resolution")
def test_sides_alternate_until_one_runs_out():
    assert order(finish_turn(apart(2, 4), squadron=["A2", "B3"])) == "A2 B3 A1 B1 B2 B4"


@pytest.mark.rule("activation.once")
def test_a_wiped_out_squadron_uses_no_go():
    state = apart(2, 2)
    state.mecha["b1"].status = "destroyed"
    assert order(finish_turn(state)) == "A1 B2 A2"


@pytest.mark.rule("activation.once")
def test_each_squadron_activates_again_in_the_next_turn():
    state = apart(1, 1)
    finish_turn(state)
    run(state, command_phase, rolls=[6, 1])
    assert order(finish_turn(state)) == "A1 B1"


@pytest.mark.rule("activation.steps", "activation.order")
def test_everyone_moves_in_the_owners_order_before_anyone_attacks():
    state = arena([At("vf-1a", 20), At("vf-1a", 24)], At("tomahawk", 40))
    answers = {
        "march": ["pick:a2"],
        "move": [{"do": "move", "to": [28, 24]}, {"do": "move", "to": [24, 24]}],
        "combat": ["pick:a2", "pick:a1"],
    }
    played = play(state, lambda: state.go == "Red", answers=answers, then=1)
    moved, shot = "move.speed", "strike.roll"
    assert rules_told(played)[1:] == [moved, moved, shot, shot]
    assert [it.who for it in played.events[-2:]] == ["a2", "a1"]
    assert spot(state) == (24, 24)


@pytest.mark.rule("activation.optional")
def test_a_squadron_need_do_nothing():
    state = duel()
    played = play(state, lambda: state.go == "Red", answers={"move": ["stay"], "combat": ["done"]})
    assert rules_told(played) == ["activation.alternate"]


@pytest.mark.rule("house.passing")
def test_only_the_side_with_fewer_squadrons_may_pass():
    played = finish_turn(apart(1, 3), squadron=["pass", "B1", "pass", "B2"])
    assert order(played) == "B1 B2 A1 B3"
    assert ["pass" in option_ids(it) for it in played.asked("squadron")] == [
        True,
        False,
        True,
        False,
    ]
    assert "pass" not in option_ids(next_question(apart(2, 2)))


@pytest.mark.rule("house.steal")
@pytest.mark.parametrize(
    ("rolls", "block", "start", "left"),
    [
        ([5], [], "A1 B1", 1),
        ([6], ["no"], "A1 A2 B1", 1),
        ([6, 5], ["yes"], "A1 A2 B1", 0),
        ([6, 6], ["yes"], "A1 B1", 0),
    ],
)
def test_stealing_and_blocking_take_a_point_and_a_six(rolls, block, start, left):
    state = apart(3, 1, cp=(2, 1))
    played = finish_turn(state, rolls, steal=["yes"], block=block)
    assert order(played).startswith(start)
    assert state.pools == {"Blue": 1, "Red": left}
    assert len(played.asked("steal")) == 1


@pytest.mark.rule("house.steal", "command.one-pool")
def test_an_empty_pool_neither_steals_nor_blocks():
    played = finish_turn(apart(2, 3, cp=(1, 0)), [6], steal=["yes"])
    assert [it.seat for it in played.questions if it.kind in ("steal", "block")] == ["Blue"]
    assert not finish_turn(apart(2, 2)).asked("steal")


@pytest.mark.rule("house.steal")
def test_a_stolen_go_cannot_be_passed():
    assert order(finish_turn(apart(2, 3, cp=(1, 0)), [6], steal=["yes"])).startswith("A1 A2")
    state = apart(2, 3)
    state.stolen = True
    assert "pass" not in option_ids(next_question(state))


@pytest.mark.rule("house.overview-only")
def test_the_overview_has_no_passing_or_stealing():
    played = finish_turn(apart(2, 3, cp=(5, 5), overview_only=True))
    assert not played.asked("steal")
    assert "pass" not in option_ids(played.questions[0])


@pytest.mark.rule("house.score", "example.score")
def test_the_score_is_a_share_of_the_squadrons_cost():
    state = deployed()
    for mecha in state.members("B1")[:6]:
        mecha.status = "destroyed"
    state.members("B2")[0].mdc = 1
    assert (score(state, "Blue"), score(state, "Red")) == (45, 0)


@pytest.mark.rule("house.victory")
def test_losing_the_last_mecha_loses_at_once():
    state = duel(red="regult")
    fight(state, GUN, rolls=[6])
    assert GAME.verdict(state).winners == ("Blue",)


@pytest.mark.rule("house.victory")
def test_a_blast_that_takes_both_last_mecha_draws():
    state = arena(At("phalanx", 20, mdc=1), At("regult", 22))
    fight(state, GUN, rolls=[6])
    assert GAME.verdict(state).draw


@pytest.mark.rule("house.victory")
@pytest.mark.parametrize(
    ("turn", "lost", "end"), [(5, "a1", None), (6, "a1", ("Red",)), (6, "", ())]
)
def test_the_score_decides_after_turn_six(turn, lost, end):
    state = apart(2, 2)
    state.turn = turn
    if lost:
        state.mecha[lost].status = "destroyed"
    finish_turn(state)
    verdict = GAME.verdict(state)
    assert (verdict and verdict.winners) == end
