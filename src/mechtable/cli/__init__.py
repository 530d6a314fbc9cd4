"""The `mechtable` command."""

import gc
import io
import sys

from mechtable.errors import BreaksRules, MechtableError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks one of a name's letters should still show the rest.
            stream.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:])
    except MechtableError as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, BreaksRules) else 2)


def _run(words: list[str]) -> None:
    """Odds are asked in the middle of a real game, so they wait for no other command's imports."""
    if words[:1] != ["odds"]:
        from mechtable.cli.commands import app

        app(prog_name="mechtable")
        return
    gc.disable()  # Importing makes no garbage, and looking for it takes a tenth of the time.
    try:
        from mechtable.cli.odds import run

        run(words[1:])
    finally:
        gc.enable()
    sys.exit(0)
