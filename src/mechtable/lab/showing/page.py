"""A report as HTML: one file that needs nothing else, or the same inside the Lab page."""

from collections.abc import Iterator
from pathlib import Path

from mechtable.lab.showing.blocks import (
    Block,
    Cell,
    Finding,
    GameNumber,
    Histogram,
    Note,
    Portion,
    Spans,
    Table,
    Tiles,
)
from mechtable.lab.showing.charts import histogram_chart, portion_chart, spans_chart
from mechtable.lab.showing.layout import blocks_of, byline
from mechtable.lab.showing.markup import Markup, tag
from mechtable.lab.tally import Report

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">"
    '<link rel="icon" href="data:,">'
)
_KINDS = {"simulate": "Simulation", "compare": "Comparison", "price": "Pricing"}
_WATCHING = (
    "To watch a game, open this run on Mechtable's Lab page, or save it with: "
    "mechtable extract FOLDER GAME --out FILE"
)


def _style_sheet() -> str:
    return Path(__file__).with_name("report.css").read_text(encoding="utf-8")


def as_page(report: Report) -> str:
    heading = tag(
        "header",
        tag("p.kind", f"Mechtable lab · {_KINDS[report['kind']]}"),
        tag("h1", report["title"]),
        tag("p", byline(report)),
    )
    body = tag("main.report", heading, _blocks(report, live=False), tag("p.note", _WATCHING))
    head = tag("head", _HEAD, tag("title", report["title"]), tag("style", Markup(_style_sheet())))
    return f"<!doctype html>{tag('html', head, tag('body', body), lang='en')}"


def as_fragment(report: Report) -> str:
    """Each game's number is a button, with the attribute `data-game`."""
    style = tag("style", Markup(_style_sheet()))
    return tag("div.report", style, _blocks(report, live=True), tag("p.note", byline(report)))


def _blocks(report: Report, *, live: bool) -> Iterator[Markup]:
    return (_block(block, live) for block in blocks_of(report))


def _block(block: Block, live: bool) -> Markup:
    match block:
        case Finding(text):
            return tag("p.finding", text)
        case Note(text, warns):
            return tag("p.warning" if warns else "p.note", text)
        case Tiles(tiles):
            parts = (tag("div", map(tag, ("span", "b", "small"), tile)) for tile in tiles)
            return tag("div.tiles", parts)
        case Spans():
            return _section(block, spans_chart(block))
        case Histogram():
            return _section(block, histogram_chart(block))
        case Table(title, caption=caption, folded=True):
            summary = tag("summary", tag("h2", title))
            return tag("details", summary, tag("p.note", caption), _table(block, live))
        case Table():
            return _section(block, _table(block, live))


def _section(block: Spans | Histogram | Table, content: Markup) -> Markup:
    return tag(
        "section", tag("div.title", tag("h2", block.title), tag("p", block.caption)), content
    )


def _table(table: Table, live: bool) -> Markup:
    def row(name: str, cells: Iterator[str]) -> Markup:
        kinds = (name if n < table.words else f"{name}.figure" for n in range(len(table.headings)))
        return tag("tr", map(tag, kinds, cells))

    rows = (row("td", (_cell(cell, live) for cell in cells)) for cells in table.rows)
    whole = tag("table", tag("thead", row("th", iter(table.headings))), tag("tbody", rows))
    return tag("div.scrolls", whole, tabindex=0)


def _cell(cell: Cell, live: bool) -> str:
    if isinstance(cell, Portion):
        return portion_chart(cell)
    if isinstance(cell, GameNumber) and live:
        return tag("button", f"Watch {cell:d}", type="button", data_game=int(cell))
    return str(cell)
