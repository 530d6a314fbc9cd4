import pytest

from mechtable.games.robotech.rules import combat, deployment, movement, push, turn
from mechtable.games.robotech.rules.survey import faces, touching
from mechtable.games.robotech.rules.targeting import Sights
from tests.companion.onlooker import Onlooker

ON_THE_BOARD = (
    "enter",
    "deploy",
    "modes",
    "march",
    "move",
    "combat",
    "declare",
    "missiles",
    "push",
)


def facts_of(state, mecha, attack):
    sights, target = Sights(state), state.mecha[attack.target]
    situation = sights.situation(mecha, target)
    near = sights.survey.within(target, state.rules.blast_radius * 1000)
    return {
        "weapon": attack.blow or attack.name,
        f"missiles:{attack.name}": attack.missiles,
        "range": -(-sights.survey.gap(mecha, target) // 1000),
        "behind": not faces(state, mecha, target),
        **situation._asdict(),
        **{f"near:{id}": id in near for id in state.mecha},
    }


def contacts(state, mecha):
    foes = [it.id for it in touching(state, mecha)]
    return {id: id in foes for id in state.mecha}


@pytest.fixture
def onlooker(monkeypatch):
    unprompted = {"deploy": None, "modes": None, "march": "moved", "combat": "done"}
    seen = Onlooker(monkeypatch, ON_THE_BOARD, unprompted)
    watch_moves(seen)
    watch_attacks(seen)
    return seen


def watch_moves(seen):
    moves, starts = {}, {}

    @seen.before(movement, "_march")
    def marches(table, march):
        state = table.state
        planned, after = movement.marches.planned(state, march)
        for move in planned:
            moves[move.who] = {"leaves": move.fee > 0} | contacts(after, after.mecha[move.who])

    @seen.after(turn, "movement_step")
    def moved(_, table):
        state = table.state
        if not state.waiting():
            for mecha in state.members(state.acting.id):
                seen.picks("march", f"pick:{mecha.id}")
                seen.says("move", {"mode": mecha.profile.name} | moves.pop(mecha.id, {}))

    @seen.after(deployment, "choose_modes")
    def deploys(_, table, squadron, able):
        starts[squadron.id] = {it.id: it.profile.name for it in able}
        if len(starts) == len(table.state.squadrons):
            for modes in filter(None, map(starts.get, table.state.squadrons)):
                seen.picks("modes", {"do": "modes", "choices": modes})


def watch_attacks(seen):
    @seen.before(combat, "attack")
    def attacks(table, mecha, declared):
        seen.picks("combat", f"pick:{mecha.id}")
        for place, it in enumerate(declared, start=1):
            seen.picks("target", it.target)
            seen.says("attack", facts_of(table.state, mecha, it) | {"more": place < len(declared)})

    @seen.before(combat, "jam")
    def jams(table, order):
        seen.picks("combat", f"pick:{order.by}")
        seen.picks("target", order.target)
        seen.says("attack", {"weapon": "jam", "range": 1})

    @seen.after(push, "_push_on_the_board")
    def pushes(drop, table, mecha, target, face):
        seen.says("push", {"drop": drop or 0} | contacts(table.state, target))


@pytest.mark.parametrize(("scenario", "seed"), [("city", 2)])
def test_the_companion_ends_with_the_board_games_sheets(onlooker, scenario, seed):
    board, companion = onlooker.compare(f"robotech/{scenario}", seed)
    assert companion == board
    assert onlooker.entered["attack"] > 10
