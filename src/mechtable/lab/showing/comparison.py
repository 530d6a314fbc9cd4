"""The report on several versions of a scenario."""

from collections.abc import Iterator
from typing import Any

from mechtable.lab.comparing import FEWEST_SEEDS
from mechtable.lab.showing.blocks import (
    Block,
    Finding,
    Span,
    Spans,
    Table,
    figure,
    in_full,
    interval_of,
    percent,
    points,
    signed,
    value_of,
)
from mechtable.lab.showing.simulation import EVEN, details
from mechtable.lab.tally import Report

TOO_SMALL = "too small to call"
_TITLES = {
    "win_rate": "{team}'s wins",
    "draw_rate": "Draws",
    "time_out_rate": "Games that reach the round limit",
    "first_player_wins": "Wins for the first to act",
    "rounds": "Rounds",
}


def blocks(report: Report) -> Iterator[Block]:
    versions = report["versions"]
    base, *others = versions
    team, mark = base["teams"][0]["name"], EVEN if len(base["teams"]) > 1 else None
    yield from (Finding(_finding(version, team)) for version in others)
    rates = [Span(it["label"], it["teams"][0]["win_rate"], mark, tone=1) for it in versions]
    yield Spans(f"Games won by {team}", rates, percent, (0, 1))
    quiet = []
    for key in others[0]["differences"]:
        gaps = [(it["label"], it["differences"][key]) for it in others]
        title, write = _TITLES[key].format(team=team), signed if key == "rounds" else points
        if key == "win_rate" or any(gap and gap["clear"] for _, gap in gaps):
            unit = "rounds" if key == "rounds" else "percentage points"
            caption = f"In {unit}, from “{base['label']}”."
            yield Spans(f"{title}: the change", [_span(*it) for it in gaps], write, None, caption)
        else:
            quiet += [(title, label, in_full(gap, write)) for label, gap in gaps]
    if quiet:
        columns, caption = ("In", "With", "Change"), "Rates are in percentage points."
        yield Table("Other changes, none of them clear", columns, quiet, 2, caption, folded=True)
    rows = [
        (
            it["label"],
            f"{it['games']:,}",
            value_of(it["teams"][0]["win_rate"], percent),
            value_of(it["draw_rate"], percent),
            value_of(it["time_out_rate"], percent),
            in_full(it["rounds"], figure),
        )
        for it in versions
    ]
    headings = ("Version", "Games", f"{team} wins", "Drawn", "Round limit", "Rounds")
    yield Table("The versions", headings, rows)
    for version in versions:
        for table in details(version):
            yield table._replace(
                title=f"{table.title}: {version['label']}", detail=True, folded=True
            )


def _span(label: str, gap: Any) -> Span:
    if gap and gap["clear"]:
        return Span(label, gap, 0, "clear")
    is_early = gap is None or gap["seeds"] < FEWEST_SEEDS
    return Span(label, gap, 0, "too few games" if is_early else TOO_SMALL, tone=-1)


def _finding(version: Report, team: str) -> str:
    gaps, label = version["differences"], version["label"]
    if (wins := gaps["win_rate"]) is None or wins["seeds"] < FEWEST_SEEDS:
        return f"With {label}, too few games have been played to call anything."
    spread = f"({interval_of(wins, points)})"
    if wins["clear"]:
        way = "rise" if wins["value"] > 0 else "fall"
        said = f"{team}'s wins {way} by {abs(100 * wins['value']):.1f} points {spread}."
    else:
        said = (
            f"the change in {team}'s wins is {TOO_SMALL}: {points(wins['value'])} points {spread}."
        )
    also = [
        f"{_TITLES[key]} {'rise' if gap['value'] > 0 else 'fall'}."
        for key, gap in gaps.items()
        if gap["clear"] and key != "win_rate"
    ]
    return " ".join((f"With {label}, {said}", *also))
