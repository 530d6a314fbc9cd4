"""A report for the terminal."""

from collections.abc import Iterator, Sequence

from mechtable.lab.showing.blocks import (
    Block,
    Finding,
    Note,
    Portion,
    Spans,
    Table,
    Tiles,
    interval_of,
    value_of,
)
from mechtable.lab.showing.layout import blocks_of, byline
from mechtable.lab.tally import Report


def as_text(report: Report) -> str:
    parts = ("\n".join(_lines(block)) for block in blocks_of(report))
    return "\n\n".join((f"{report['title']}\n{byline(report)}", *filter(None, parts)))


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Finding() | Note():
            yield block.text
        case Tiles(tiles):
            yield from _columns(tiles, words=1)
        case Spans(title, rows, write):
            yield title
            yield from _columns(
                [
                    (
                        it.label,
                        value_of(it.estimate, write),
                        interval_of(it.estimate, write),
                        it.remark,
                    )
                    for it in rows
                ],
                words=1,
            )
        case Table() if not block.detail:
            yield block.title
            cells = [
                [it.text if isinstance(it, Portion) else str(it) for it in row]
                for row in block.rows
            ]
            yield from _columns([block.headings, *cells], block.words)


def _columns(rows: Sequence[Sequence[str]], words: int) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.ljust(width) if place < words else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        yield f"  {'   '.join(cells)}".rstrip()
