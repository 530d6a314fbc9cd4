"""How the cost of play grows with the size of a battle and with its length."""

import gc
import tempfile
import tracemalloc
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean
from time import process_time
from typing import Any

import mechtable
from mechtable.content import Document
from mechtable.engine.maps.chart import Chart
from mechtable.engine.maps.generator import Recipe, generate
from mechtable.engine.match import Match
from mechtable.games import find_game
from mechtable.scenarios import Found, find_bundled, find_in
from mechtable.server.room import Room
from mechtable.server.sitting import Sitting
from mechtable.server.store import Store
from yardstick.timing import WARGAMES, Rows, is_a_choice, ms, play_to_the_end, seconds

TIMES = 10
_LISTS = {"robotech": "squadrons", "metallurgent": "platoons"}
_ROUNDS = {"mechastellar": "rounds", "metallurgent": "round_limit"}
_PASSES = ("end", "done", "stay", "hold")


def _battle(game_id: str, times: int) -> Found:
    """The mirror force's first entry so many times a side, on a generated map to match."""
    game = find_game(game_id)
    maker, library = game.cartographer, game.library
    data: Any = library.document("scenarios", "mirror").data
    assert maker is not None
    palette = maker.palette(data, library)
    width, height = (round(it[1] * sqrt(times / TIMES)) for it in (palette.widths, palette.heights))
    width, height = max(width, palette.widths[0]), max(height, palette.heights[0])
    data = maker.write(data, Chart(name="Field", width=width, height=height), library)
    found = find_in(Document(generate(maker, data, Recipe(seed=1), library), "battle"))
    scenario: Any = found.scenario
    key, force = _LISTS.get(game_id, "units"), scenario.sides[0].force
    # Copying past the schemas lets a force be larger than its game allows.
    force = force.model_copy(update={key: getattr(force, key)[-1:] * times, "budget": None})
    sides = tuple(side.model_copy(update={"force": force}) for side in scenario.sides)
    return replace(
        found, id=f"{width} by {height}", scenario=scenario.model_copy(update={"sides": sides})
    )


def _open(found: Found, seed: int) -> Match:
    scenario: Any = found.scenario
    is_priced = "points" in found.game.rules_type.model_fields
    return Match(found.open(seed, {"points": scenario.sides[0].force.cost} if is_priced else {}))


def _cost(found: Found, games: int) -> tuple[float, int]:
    """Seconds for a decision of random play, and the bytes that one more position takes."""
    began, bot = process_time(), mechtable.bot("random", seed=1)
    choices = sum(play_to_the_end(_open(found, seed), bot.choose) for seed in range(games))
    took, match = process_time() - began, _open(found, 0)
    for _ in range(choices // games // 2):
        if match.copy().question:
            match.answer(bot.choose(match))
    tracemalloc.start()
    copies = [match.copy() for _ in range(5)]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0] // len(copies)
    tracemalloc.stop()
    return took / choices, size


def ten_times_the_units() -> Rows:
    """Random play with ten times the units on a larger map. The aim is at most ten times."""
    for game in WARGAMES:
        few, many = _battle(game, 1), _battle(game, TIMES)
        (time, size), (more_time, more_size) = _cost(few, 10), _cost(many, 2)
        yield {
            "Game": game,
            "Maps": f"{few.id}, {many.id}",
            "A decision": f"{ms(time)}, {ms(more_time)}",
            "Times": f"{more_time / time:.1f}",
            "A position": f"{size / 1000:.0f} kB, {more_size / 1000:.0f} kB",
            "Times ": f"{more_size / size:.1f}",
        }


def _standoff(game: str, store: Store) -> list[list[tuple[float, float, float]]]:
    """Round by round, the seconds to copy, answer and store, as every unit passes."""
    found = find_bundled(f"{game}/mirror")
    position = found.open(1, {})
    # Past the limit of the setting, which is there for people.
    rules = position.checkpoint.state.rules
    position.checkpoint.state.rules = rules.model_copy(update={_ROUNDS.get(game, "turns"): 60})
    sitting = Sitting(position.copy(), Room(players={}))
    match, rounds = Match(sitting.position), list[list[tuple[float, float, float]]]()
    while question := match.question:
        answer = next((it.id for it in question.options if it.id in _PASSES), question.default)
        if sitting.position.game.round(sitting.position.table.state) >= len(rounds):
            rounds.append([])
        copying, answering = seconds(match.copy), seconds(partial(match.answer, answer))
        storing = seconds(partial(sitting.commit, store))
        if is_a_choice(question):
            rounds[-1].append((answering, copying, storing))
    return rounds[1:]


def ten_times_as_long() -> Rows:
    """Rounds 55 to 60 of a standoff against rounds 2 to 7. The aim is the same cost."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        for game in WARGAMES:
            games = [_standoff(game, store) for _ in range(3)]
            early, late = (
                [times for rounds in games for round in rounds[part] for times in round]
                for part in (slice(1, 7), slice(54, 60))
            )
            row = {"Game": game}
            for place, name in enumerate(("A decision", "A copy", "Storing an answer")):
                before, after = (mean(it[place] for it in times) for times in (early, late))
                row[name] = f"{ms(before)}, then {after / before:.2f} times that"
            yield row
