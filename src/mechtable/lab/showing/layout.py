"""What each kind of report says, in order."""

from collections.abc import Iterator, Sequence

from mechtable.engine.sums import counted
from mechtable.lab.showing import comparison, prices, simulation
from mechtable.lab.showing.blocks import Block, GameNumber, Note, Table
from mechtable.lab.tally import Report

_LAYOUTS = {"simulate": simulation.blocks, "compare": comparison.blocks, "price": prices.blocks}


def players_in(bots: Sequence[str]) -> str:
    return " against ".join(bots) if len(set(bots)) > 1 else f"{bots[0]} in every seat"


def byline(report: Report) -> str:
    swap = "ends swapped" if report["traded_ends"] else "sides swapped" if report["swap"] else ""
    parts = (_games(report["games"]), players_in(report["bots"]), swap, f"seed {report['seed']}")
    return " · ".join(filter(None, parts))


def blocks_of(report: Report) -> Iterator[Block]:
    versions = report.get("versions", [report])
    if report["games"] < report["planned"]:
        yield Note(f"Unfinished: {report['games']:,} of {_games(report['planned'])}.", warns=True)
    if errors := report["errors"]:
        yield Note(f"{_games(errors)} stopped with an error, and count for nobody.", warns=True)
    if report["games"] > errors:
        yield from _LAYOUTS[report["kind"]](report)
    if errors:
        failed = sorted(
            (it for v in versions for it in v["failed_games"]), key=lambda it: it["game"]
        )
        rows = [(GameNumber(it["game"]), str(it["seed"]), it["error"]) for it in failed[:20]]
        yield Table("Errors", ("Game", "Seed", "Error"), rows, words=3)
    ignored = dict.fromkeys(tuple(it.values()) for v in versions for it in v["ignored_abilities"])
    if ignored:
        caption = "These are written as text, which only people can apply."
        headings = ("Unit", "Ability", "Text")
        yield Table("Abilities that were ignored", headings, list(ignored), 3, caption)
    if options := versions[0]["options"]:
        yield Note(f"Options: {', '.join(f'{key} = {it}' for key, it in options.items())}.")
    bots = " and ".join(dict.fromkeys(report["bots"]))
    yield Note(
        f"These figures measure the play of the bot{'s' * (' and ' in bots)} {bots}, "
        "not of people. Each interval is at 95%, so about one in twenty misses."
    )


def _games(count: int) -> str:
    return counted(count, "game") if count < 1000 else f"{count:,} games"
