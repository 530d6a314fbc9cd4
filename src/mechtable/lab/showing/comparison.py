"""The report on several versions of a scenario."""

from collections.abc import Iterator
from typing import Any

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
_MOST_IN_DETAIL = 2


def blocks(report: Report) -> Iterator[Block]:
    versions = report["versions"]
    base, *others = versions
    team, mark = base["teams"][0]["name"], EVEN if len(base["teams"]) > 1 else None
    yield from (Finding(_finding(version, team)) for version in others)
    rates = [Span(it["label"], it["teams"][0]["win_rate"], mark, tone=1) for it in versions]
    yield Spans(f"Games won by {team}", rates, percent, (0, 1))
    for key in others[0]["differences"]:
        gaps = [(it["label"], it["differences"][key]) for it in others]
        is_rate = key != "rounds"
        yield Spans(
            f"{_TITLES[key].format(team=team)}: the change",
            [_span(label, gap) for label, gap in gaps],
            points if is_rate else signed,
            caption=f"In {'percentage points' if is_rate else 'rounds'}, from “{base['label']}”.",
        )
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
    for version in versions if len(versions) <= _MOST_IN_DETAIL else (base, others[-1]):
        yield from details(version, f": {version['label']}")


def _span(label: str, gap: Any) -> Span:
    clear = bool(gap and gap["clear"])
    return Span(label, gap, 0, "clear" if clear else TOO_SMALL, 0 if clear else -1)


def _finding(version: Report, team: str) -> str:
    gaps, label = version["differences"], version["label"]
    if (wins := gaps["win_rate"]) is None:
        return f"{label}: no seed has yet been played in both versions."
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
