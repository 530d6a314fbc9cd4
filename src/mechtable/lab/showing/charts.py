"""Charts in SVG. Lengths are percentages, so that they fit any width with no script."""

from collections.abc import Iterator
from math import ceil, floor, log10

from mechtable.lab.showing.blocks import Histogram, Portion, Span, Spans, interval_of, value_of
from mechtable.lab.showing.markup import Markup, tag

_MOST_BARS = 24
_TONES = {-1: "quiet", 0: "plain", 1: "first", 2: "second"}


def spans_chart(chart: Spans) -> Markup:
    ticks = _ticks(*(chart.scale or _extent(chart)))
    labels = (tag("text", _short(chart.write(tick)), x=_along(tick, ticks), y=12) for tick in ticks)
    axis = tag("div.span.axis", tag("svg", labels, height=16, aria_hidden="true"))
    return tag("div.spans", (_span(row, chart, ticks) for row in chart.rows), axis)


def _span(row: Span, chart: Spans, ticks: list[float]) -> Markup:
    marks = [_upright("grid", tick, ticks) for tick in ticks]
    if row.mark is not None:
        at = _along(row.mark, ticks)
        marks.append(tag("line.mark", x1=at, x2=at, y1="15%", y2="85%"))
    if it := row.estimate:
        low, high = _along(it["low"], ticks), _along(it["high"], ticks)
        marks.append(tag("line.interval", x1=low, x2=high, y1="50%", y2="50%"))
        marks.append(tag("circle", cx=_along(it["value"], ticks), cy="50%", r=6))
    detail = " · ".join(filter(None, (interval_of(it, chart.write), row.remark)))
    return tag(
        f"div.span.{_TONES.get(row.tone, 'plain')}",
        tag("span.label", row.label),
        tag("svg", marks, height=40, aria_hidden="true"),
        tag("span.reading", tag("b", value_of(it, chart.write)), tag("small", detail)),
    )


def _upright(kind: str, at: float, ticks: list[float]) -> Markup:
    return tag(f"line.{kind}", x1=_along(at, ticks), x2=_along(at, ticks), y1=0, y2="100%")


def _along(value: float, ticks: list[float]) -> str:
    return f"{min(max((value - ticks[0]) / (ticks[-1] - ticks[0]), 0), 1):.2%}"


def _extent(chart: Spans) -> tuple[float, float]:
    ends = [it for row in chart.rows if (e := row.estimate) for it in (e["low"], e["high"])]
    ends += [0, *(row.mark for row in chart.rows if row.mark is not None)]
    if all(row.mark == 0 for row in chart.rows):
        reach = max(map(abs, ends)) or 1
        return -reach, reach
    return min(ends), max(ends) or 1


def _ticks(low: float, high: float) -> list[float]:
    """
    >>> _ticks(0, 1), _ticks(-3, 47)
    ([0.0, 0.25, 0.5, 0.75, 1.0], [-20.0, 0.0, 20.0, 40.0, 60.0])
    """
    rough = (high - low) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(it * power for it in (1, 2, 2.5, 5, 10) if it * power >= rough * 0.999)
    return [round(n * step, 9) for n in range(floor(low / step), ceil(high / step) + 1)]


def _short(label: str) -> str:
    number = label.removesuffix("%")
    trimmed = number.rstrip("0").rstrip(".") if "." in number else number
    return ("0" if trimmed == "+0" else trimmed) + label[len(number) :]


def histogram_chart(chart: Histogram) -> Markup:
    bars = dict(_binned(chart.counts))
    most = max(bars.values())

    def bar(label: str, games: int) -> Markup:
        height = 0.86 * games / most
        column = tag("rect", y=f"{1 - height:.1%}", width="100%", height=f"{height:.1%}", rx=3)
        count = tag("text", f"{games:,}" * bool(games), x="50%", y=f"{1 - height:.1%}", dy=-5)
        return tag("div", tag("svg", column, count, height=140), tag("small", label))

    return tag("div.histogram", (bar(*it) for it in bars.items()))


def _binned(counts: dict[int, int]) -> Iterator[tuple[str, int]]:
    least, most = min(counts), max(counts)
    width = ceil((most - least + 1) / _MOST_BARS)
    for start in range(least, most + 1, width):
        label = f"{start}" if width == 1 else f"{start}–{start + width - 1}"
        yield label, sum(counts.get(n, 0) for n in range(start, start + width))


def portion_chart(cell: Portion) -> Markup:
    bar = tag("rect", width=f"{cell.share:.1%}", height="100%", rx=2)
    return tag(
        "span.portion", tag("span", cell.text), tag("svg", bar, height=4, aria_hidden="true")
    )
