"""Whatever a game master is allowed to do, the game must go on from."""

import json
from contextlib import suppress
from random import Random

import pytest

from mechtable.content import Document
from mechtable.engine.log import read_log
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import Refused
from mechtable.scenarios import find_in, set_piece_of
from mechtable.server.screens import prompt_of
from tests.suite.cases import INTROS
from tests.suite.trail import walk


@pytest.fixture(scope="module", params=INTROS, ids=lambda found: found.game.id)
def starts(request):
    """Positions at the start of a step, where an override acts at once."""
    stops = walk(request.param.open(5, {}), seed=5, most=130).stops.values()
    return [Position(stop.setup, stop.checkpoint, stop.copy().dice) for stop in stops]


def changes_to(position, chance):
    game, state = position.game, position.checkpoint.state
    values = list(game.umpire.tracked(state))
    assert len({value.id for value in values}) == len(values)
    for value in chance.sample(values, min(len(values), 6)):
        ends = [not value.value] if isinstance(value.value, bool) else [value.least, value.most]
        yield {"do": "set", "id": value.id, "value": chance.choice(ends)}
    view = game.view(state, GAME_MASTER)
    for deed in game.umpire.can:
        change = {"do": deed, "unit": chance.choice(view.sheets).id}
        spot = [chance.uniform(2, side - 2) for side in (view.scene.width, view.scene.height)]
        yield change | {"to": spot} if deed in ("move", "add") else change


def test_play_goes_on_after_any_override(starts):
    chance, done = Random(1), set()
    for start in starts:
        for change in changes_to(start, chance):
            position = start.copy()
            with suppress(Refused):
                if change["do"] == "reveal":
                    position.override(GAME_MASTER.name, change | {"do": "hide"})
                position.override(GAME_MASTER.name, change)
                done.add(change["do"])
            if position.question:
                prompt_of(position)
            read_log(walk(position, seed=1, most=10).end, GAME_MASTER)
    assert done == {"set", *starts[0].game.umpire.can}


def test_a_hidden_unit_is_out_of_the_enemys_sight_until_it_is_revealed_as_it_was(starts):
    if not starts[0].game.umpire.can:
        pytest.skip("This game has no units on a board.")
    in_play = (it for it in starts if it.game.round(it.checkpoint.state) and not it.entries)
    position = next(in_play).copy()
    game, first = position.game, position.setup.teams[0]

    def tokens():
        view = game.view(position.known(first.seats[0]), position.viewer(first.seats[0]))
        return {it.id: (it.team, it.spot, it.health.value) for it in view.scene.tokens}

    before = tokens()
    acting = game.acting(position.checkpoint.state).split("/")
    unit = [id for id, (team, *_) in before.items() if team != first.name and id not in acting][-1]
    position.override(GAME_MASTER.name, {"do": "hide", "unit": unit})
    assert set(before) - set(tokens()) == {unit}
    assert walk(position.copy(), seed=2).end.verdict
    with pytest.raises(Refused):
        position.override(GAME_MASTER.name, {"do": "hide", "unit": unit})
    position.override(GAME_MASTER.name, {"do": "reveal", "unit": unit})
    assert tokens()[unit] == before[unit]


def test_a_position_saved_as_a_scenario_starts_there(starts, showdown):
    start = starts[-1]
    text = set_piece_of(start).model_dump_json()
    opened = find_in(Document.from_text(text, "position.json")).open(1, {})
    first = opened.checkpoint.since(-1)[0].state
    assert json.loads(start.game.state_schema.dump_json(first)) == json.loads(text)["position"]
