"""mechtable scenarios, and mechtable rules"""

import shutil
import textwrap
from itertools import groupby
from typing import Annotated

import typer

from mechtable.cli.common import AsJson, print_json
from mechtable.engine.seats import seats_of
from mechtable.games import find_game
from mechtable.scenarios import all_scenario_ids, find_bundled


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    found = [find_bundled(scenario_id) for scenario_id in all_scenario_ids()]
    if as_json:
        print_json(
            [
                {
                    "id": each.id,
                    "game": each.game.id,
                    "title": each.scenario.title,
                    "summary": each.scenario.summary,
                    "seats": seats_of(each.open(0, {}).setup.teams),
                }
                for each in found
            ]
        )
        return
    width = max(len(each.id) for each in found)
    for each in found:
        print(f"{each.id:{width}}  {each.scenario.title}")


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    word: Annotated[str, typer.Argument(metavar="[WORD]", help="Only rules that hold it.")] = "",
    as_json: AsJson = False,
) -> None:
    """Look up a game's rules."""
    found = [
        rule
        for rule in find_game(game).reference.values()
        if word.casefold() in f"{rule.slug} {rule.text}".casefold()
    ]
    if as_json:
        print_json([rule.model_dump() for rule in found])
        return
    if not found:
        print(f"No rule mentions {word!r}.")
    width = min(shutil.get_terminal_size().columns, 100)
    for topic, group in groupby(found, key=lambda rule: rule.topic):
        print(topic)
        for rule in group:
            print(f"  {rule.slug} ({rule.origin})")
            print(textwrap.indent(textwrap.fill(rule.text, max(width - 4, 20)), "    "))
