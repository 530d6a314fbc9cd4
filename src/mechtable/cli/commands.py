"""Every subcommand. Each parses, calls and prints."""

from typing import Annotated

import typer

from mechtable.cli import files, games, lab, odds, reference, serve, sheets
from mechtable.release import this_release

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(reference.scenarios)
app.command()(games.play)
app.command()(games.replay)
app.command()(reference.rules)
app.command()(files.export)
app.command()(files.check)
app.command()(files.schemas)
app.command()(sheets.sheet)
for command in (lab.simulate, lab.compare, lab.price, lab.resume, lab.extract):
    app.command()(command)
app.command(context_settings=odds.PASS_FLAGS_ON, add_help_option=False)(odds.odds)


@app.callback(invoke_without_command=True)
def mechtable(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
) -> None:
    """One table for mecha tabletop games. With no command, it opens the table."""
    if version:
        print(f"Mechtable {this_release()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()
