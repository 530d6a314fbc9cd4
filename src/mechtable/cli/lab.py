"""mechtable simulate, compare, price, resume and extract"""

import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from mechtable.cli.common import AsJson, Options, print_json, read_options
from mechtable.errors import MechtableError

Scenario = Annotated[str, typer.Argument(metavar="SCENARIO", help="GAME/NAME, or a file.")]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")]
Bots = Annotated[str, typer.Option(metavar="A,B", help="A bot for each team, or one for all.")]
Games = Annotated[int, typer.Option(metavar="N", help="How many to play.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="One seed always gives one result.")]
Swap = Annotated[bool, typer.Option(help="Play each seed from both sides.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Cores to use, if not all.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to use.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep the run here, or carry on with the one that is here."),
]
Changes = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="An option, or a figure such as Trooper.hp=1200."),
]

_INTERRUPTED = 130


def simulate(
    scenario: Scenario,
    bots: Bots = "veteran",
    games: Games = 200,
    seed: Seed = None,
    swap: Swap = False,
    option: Options = None,
    change: Changes = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and report who wins and how."""
    from mechtable.lab import api

    ask = partial(api.simulate, scenario, bots=bots, games=games, seed=seed, swap=swap)
    ask = partial(ask, options=read_options(option), change=read_options(change, "--change"))
    _conduct(partial(ask, jobs=jobs, cluster=cluster), out, as_json)


def compare(
    scenarios: Annotated[
        list[str],
        typer.Argument(metavar="SCENARIO...", help="The others are set against the first."),
    ],
    change: Changes = None,
    sweep: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B,C", help="A version for each value.")
    ] = None,
    bots: Bots = "veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many of each version.")] = 200,
    seed: Seed = None,
    swap: Swap = True,
    option: Options = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Play versions of a scenario on the same seeds, and report what differs."""
    from mechtable.lab import api

    swept = read_options(sweep, "--sweep").items()
    values = {key: [it.strip() for it in text.split(",")] for key, text in swept}
    ask = partial(api.compare, *scenarios, bots=bots, games=games, seed=seed, swap=swap)
    ask = partial(ask, options=read_options(option), change=read_options(change, "--change"))
    _conduct(partial(ask, sweep=values, jobs=jobs, cluster=cluster), out, as_json)


def price(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    units: Annotated[
        list[str] | None, typer.Argument(metavar="[UNIT]...", help="Files, or bundled units.")
    ] = None,
    only: Annotated[bool, typer.Option("--only", help="Field no other bundled units.")] = False,
    bots: Bots = "veteran",
    games: Games = 1000,
    seed: Seed = None,
    option: Options = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Fit units' prices to games between mixed forces, and check them on others."""
    from mechtable.lab import api

    ask = partial(api.price, game, *units or (), only=only, bots=bots, games=games, seed=seed)
    _conduct(partial(ask, options=read_options(option), jobs=jobs, cluster=cluster), out, as_json)


def resume(
    folder: Folder, jobs: Jobs = None, cluster: Cluster = None, as_json: AsJson = False
) -> None:
    """Finish a run that was stopped, and report on it."""
    from mechtable.lab.api import conduct

    _conduct(partial(conduct, None, jobs=jobs, cluster=cluster), folder, as_json)


def extract(
    folder: Folder,
    game: Annotated[int, typer.Argument(metavar="GAME", help="Its number in games.csv.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The save to write.")],
) -> None:
    """Save one game of a run, to replay."""
    from mechtable.engine.saving import save_of
    from mechtable.lab.outputs import played_again
    from mechtable.lab.runs import Run

    with Run(folder) as run:
        save_of(played_again(run, game)).write(out)


def _conduct(ask: Callable[..., dict[str, Any]], out: Path | None, as_json: bool) -> None:
    from mechtable.cli.progress import progress_bar
    from mechtable.lab.outputs import PAGE
    from mechtable.lab.playing import collect_seldom
    from mechtable.lab.runs import default_home, is_run, new_folder
    from mechtable.lab.showing.text import as_text

    collect_seldom()
    folder = out or new_folder(default_home())
    kept = f"The finished games are kept. To carry on: mechtable resume {shlex.quote(str(folder))}"
    with progress_bar() as bar:
        try:
            report = ask(out=folder, progress=bar.show)
        except KeyboardInterrupt:
            bar.say(f"Stopped. {kept}" if is_run(folder) else "Stopped.")
            raise typer.Exit(_INTERRUPTED) from None
        except MechtableError as error:
            if not bar.begun:
                raise
            raise MechtableError(f"{error}\n{kept}") from None
    if as_json:
        print_json(report)
    else:
        print(as_text(report), end="\n\n")
    print(f"The report, with charts: {folder / PAGE}", file=sys.stderr if as_json else sys.stdout)
