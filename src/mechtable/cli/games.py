"""mechtable play, and mechtable replay"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from mechtable.api import start
from mechtable.bots.playing import play_out, seat_bots
from mechtable.cli.common import AsJson, Options, print_json, read_options
from mechtable.engine.game import Verdict
from mechtable.engine.log import count_decisions
from mechtable.engine.match import position_of
from mechtable.engine.savefile import Save
from mechtable.engine.screen.line import Line
from mechtable.scenarios import fresh_seed


def play(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="GAME/NAME, or a file.")],
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="A bot for each team, or one for all.")
    ] = "veteran",
    seed: Annotated[int | None, typer.Option(help="One seed always gives one game.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game.")] = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play one game, and print its log."""
    seed = fresh_seed() if seed is None else seed
    match = start(scenario, seed=seed, options=read_options(option))
    play_out(match, seat_bots(match, [name.strip() for name in bots.split(",")], seed))
    if save:
        match.save(save)
    position = position_of(match)
    if as_json:
        rounds = position.game.round(position.table.state)
        counts = {"rounds": rounds, "decisions": count_decisions(position), "seed": seed}
        print_json(_outcome(position.verdict) | counts)
    else:
        print(f"{position.setup.title}, seed {seed}")
        _print_log(match.log(), position.verdict)


def replay(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    """Print a saved game."""
    save = Save.read(file)
    log, verdict = save.log(), save.latest.verdict
    if as_json:
        events = [{"text": line.text, "rule": line.rule} for line in log]
        print_json(_outcome(verdict) | {"rounds": save.latest.round, "events": events})
    else:
        print(save.opening.title)
        _print_log(log, verdict)


def _outcome(verdict: Verdict | None) -> dict[str, object]:
    return {
        "finished": verdict is not None,
        "winners": verdict.winners if verdict else [],
        "draw": bool(verdict and verdict.draw),
        "reason": verdict.reason if verdict else None,
    }


def _print_log(log: Sequence[Line], verdict: Verdict | None) -> None:
    for line in log:
        print({"heading": "\n", "normal": "  ", "detail": "    "}[line.weight] + line.text)
    print(f"\n{verdict.reason if verdict else 'The game is not over yet.'}")
