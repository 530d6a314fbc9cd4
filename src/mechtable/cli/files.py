"""mechtable export, check and schemas"""

import json
from pathlib import Path
from typing import Annotated

import typer

from mechtable.cli.common import AsJson, print_json
from mechtable.content import write_atomically
from mechtable.errors import MechtableError
from mechtable.games import all_games
from mechtable.hangar.checking import problems_in
from mechtable.hangar.kinds import kinds_of
from mechtable.hangar.opening import find_entry
from mechtable.hangar.schemas import file_schema

EntryReference = Annotated[
    str, typer.Argument(metavar="FILE_OR_ID", help="GAME/NAME, GAME/KIND/NAME, or a file.")
]


def export(
    reference: EntryReference,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The YAML file to write.")],
    as_json: AsJson = False,
) -> None:
    """Write a scenario, force, unit or part as one self-contained file to edit."""
    entry = find_entry(reference)
    write_atomically(out, entry.as_file())
    if as_json:
        print_json({"file": str(out), "game": entry.game.id, "kind": entry.kind.id})
    else:
        print(f"Wrote {entry.name} to {out}.")


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], as_json: AsJson = False
) -> None:
    """Report every problem in scenarios, forces, units, tables, saves and the rest."""
    found = {file: problems_in(file) for file in files}
    problems = [it for some in found.values() for it in some if not it.is_warning]
    if as_json:
        listed = [
            {
                "file": it.file,
                "line": it.line,
                "message": it.message,
                "breaks_rules": it.breaks_rules,
            }
            for it in problems
        ]
        warnings = [
            {"file": it.file, "line": it.line, "message": it.message}
            for some in found.values()
            for it in some
            if it.is_warning
        ]
        print_json({"problems": listed, "warnings": warnings})
    else:
        for file, some in found.items():
            print("\n".join(map(str, some)) or f"{file}: no problems.")
    if problems:
        raise typer.Exit(1 if all(problem.breaks_rules for problem in problems) else 2)


def schemas(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write them in.")],
) -> None:
    """Write a JSON Schema for each kind of file, for a text editor to check and complete it."""
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MechtableError(f"{out} cannot be made a folder: {error.strerror}.") from None
    for game in all_games():
        for kind in kinds_of(game).values():
            path = out / f"{game.id}.{kind.id}.json"
            write_atomically(path, json.dumps(file_schema(game, kind), indent=1) + "\n")
            print(path)
