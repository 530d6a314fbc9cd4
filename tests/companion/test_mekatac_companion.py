import pytest

from mechtable.games.mekatac.rules import activation, attack, damage, falling
from tests.companion.onlooker import Onlooker


def facts_of(state, shot):
    situation = shot.situation
    cover = {part.label: -part.value for part in situation.cover}
    return {
        "weapon": f"{shot.place}:{shot.card}".rstrip(":"),
        "range": -(-situation.gap // 1000),
        "solid": sum(value for label, value in cover.items() if "solid" in label),
        "light": cover.get("Light woods or town", 0),
        "heavy": cover.get("Heavy woods or town", 0) // 2,
        "fortified": "Fortification" in cover,
        **{f"screen:{it.id}": f"{it.name} in the way" in cover for it in state.fighting()},
    }


@pytest.fixture
def onlooker(monkeypatch):
    seen = Onlooker(monkeypatch, ("action", "deploy"), {"action": "end", "deploy": None})

    @seen.before(activation, "perform")
    def acts(table, action):
        state, mech = table.state, table.state.actor.id
        # With only a Double Tap left, the board asks it as a card.
        if (last := seen.entries[-1]).kind == "card" and last.token:
            seen.entries.pop()
        if isinstance(action, attack.Shot):
            seen.picks("action", f"attack:{action.target}", mech)
            seen.says("attack", facts_of(state, action))
        elif isinstance(action, activation.Move):
            gait = action.gait if action.path[-1] != action.path[0] else "turn"
            seen.picks("action", "move", mech)
            seen.says("move", {"gait": gait, "points": action.cost, "leaves": action.leaves})
        elif isinstance(action, str) and action != "end":
            seen.picks("action", action, mech)

    for module in (attack, damage):

        @seen.after(module, "caught_in_blast")
        def catches(caught, *_):
            seen.says("blast", {mech.id: True for mech in caught})

    @seen.after(falling, "_push")
    def pushes(landing, *_):
        seen.says("push", {"drop": landing.drop, "met": landing.met or "nobody"})

    @seen.after(falling, "beneath")
    def falls(met, *_):
        seen.says("fall", {"met": met or "nobody"})

    return seen


@pytest.mark.parametrize(("scenario", "seed"), [("city", 2), ("mirror", 3)])
def test_the_companion_ends_with_the_board_games_sheets(onlooker, scenario, seed):
    board, companion = onlooker.compare(f"mekatac/{scenario}", seed)
    assert companion == board
    assert onlooker.entered["attack"] > 10
