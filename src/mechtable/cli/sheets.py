"""mechtable sheet"""

from pathlib import Path
from typing import Annotated

import typer

from mechtable.cli.common import AsJson, Options, print_json, read_options
from mechtable.content import write_atomically
from mechtable.content.spelling import meant
from mechtable.errors import MechtableError, no_such
from mechtable.games import find_game, game_ids
from mechtable.hangar.house_rules import with_house_rules
from mechtable.hangar.opening import find_entry
from mechtable.sheets.books import entry_book, reference_book
from mechtable.sheets.typesetting import PAPERS, as_pdf, warning_about


def sheet(
    reference: Annotated[
        str,
        typer.Argument(
            metavar="FILE_OR_ID",
            help="GAME/NAME, GAME/KIND/NAME, or a file. GAME alone is its one-page reference.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    seat: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Print only what this seat of a scenario may know, not the referee's copy.",
        ),
    ] = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Print record sheets for a unit, a force or a whole scenario."""
    size = meant(paper, PAPERS)
    if size is None:
        raise MechtableError(no_such("paper", paper, PAPERS))
    if meant(reference, game_ids()):
        game = find_game(reference)
        book = reference_book(game, with_house_rules(game, read_options(option)))
    else:
        entry = find_entry(reference)
        book = entry_book(entry, with_house_rules(entry.game, read_options(option)), seat)
    write_atomically(out, as_pdf(book, size))
    if warning := warning_about(book):
        typer.echo(warning, err=True)
    if as_json:
        print_json(
            {
                "file": str(out),
                "title": book.title,
                "warning": warning or None,
                "secrets": book.secrets or None,
            }
        )
    else:
        print(f"Wrote {book.title} to {out}.")
        if book.secrets:
            print(f"{book.secrets}.", *["For a player's, give --seat NAME."] * (seat is None))
