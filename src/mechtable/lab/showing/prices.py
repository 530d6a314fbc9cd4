"""The report on what units are worth."""

from collections.abc import Iterator

from mechtable.engine.sums import counted
from mechtable.lab.showing.blocks import (
    Block,
    Finding,
    Note,
    Span,
    Spans,
    Tile,
    Tiles,
    figure,
    in_full,
    interval_of,
    percent,
    value_of,
)
from mechtable.lab.tally import Report

_MOST_FINDINGS = 4


def blocks(report: Report) -> Iterator[Block]:
    wares, currency = report["prices"], report["currency"]
    if not any(it["price"] for it in wares):
        yield Finding(
            "No prices yet: these games do not show that dearer forces win. "
            "That can take some hundreds, so play more."
        )
        return
    asked = [it for it in wares if it["asked"] and it["price"]]
    if 0 < len(asked) <= _MOST_FINDINGS:
        yield from (Finding(_worth(it, currency)) for it in asked)
    else:
        wrong = sum(map(_is_wrong, wares))
        yield Finding(f"Of {len(wares)} listed prices, the games contradict {wrong or 'none'}.")
    rows = [
        Span(
            it["name"], it["price"], it["listed"], _against_the_list(it), 0 if _is_wrong(it) else -1
        )
        for it in sorted(wares, key=lambda it: (not it["asked"], it["listed"]))
    ]
    yield Spans(f"Worth, in {currency}", rows, figure, caption="The upright is the listed price.")
    if report["check"]["games"]:
        yield from _check(report["check"])


def _worth(ware: Report, currency: str) -> str:
    worth = f"{ware['name']} is worth {in_full(ware['price'], figure)} {currency}."
    if not ware["clear"]:
        return f"{worth} The difference from its listed {ware['listed']} is too small to call."
    if not _is_wrong(ware):
        return f"{worth} Its listed {ware['listed']} is the nearest whole price."
    return f"{worth} At {ware['listed']} it is {_verdict(ware)}."


def _is_wrong(ware: Report) -> bool:
    return bool(ware["clear"] and round(ware["price"]["value"]) != ware["listed"])


def _verdict(ware: Report) -> str:
    return "too cheap" if ware["price"]["value"] > ware["listed"] else "too dear"


def _against_the_list(ware: Report) -> str:
    listed = ware["listed"]
    return f"{_verdict(ware)} at {listed}" if _is_wrong(ware) else f"listed {listed}"


def _check(check: Report) -> Iterator[Block]:
    games = f"In {counted(check['games'], 'game')} between forces that the fit never saw"
    if check["clear"]:
        how = "better" if check["gain"]["value"] > 0 else "worse"
        yield Note(f"{games}, these prices foretold the result {how} than the listed ones.")
    else:
        yield Note(f"{games}, the gap between these prices and the listed is too small to call.")
    picks = {kind: check[f"{kind}_pick_the_winner"] for kind in ("fitted", "listed")}
    yield Tiles(
        [
            Tile(
                f"Winners picked by {kind} prices", value_of(it, percent), interval_of(it, percent)
            )
            for kind, it in picks.items()
        ]
    )
    rows = [
        Span(
            f"Given {it['expected']:.0%}",
            it["won"],
            it["expected"],
            counted(it["games"], "game"),
            1,
        )
        for it in check["calibration"]
    ]
    caption = "In the unseen games. The upright is the chance that the prices gave it."
    yield Spans("How often the favourite won", rows, percent, (0, 1), caption)
