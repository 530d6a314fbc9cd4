"""mechtable odds: its flags are the fields of the game's odds query."""

import shutil
from collections.abc import Iterator, Sequence
from inspect import Parameter, Signature
from math import inf
from typing import Annotated, Any

import typer
from pydantic.fields import FieldInfo

from mechtable import calculator
from mechtable.chance.histogram import bars_of
from mechtable.cli.common import AsJson, Options, print_json, read_options
from mechtable.engine.odds import AnyCalculator, Odds, working_of
from mechtable.engine.screen.parts import fine_percent
from mechtable.engine.sums import total
from mechtable.errors import MechtableError
from mechtable.games import find_calculator, game_ids

PASS_FLAGS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}
_MOST_ROWS = 24
_WIDEST_BAR = 40


def odds(context: typer.Context) -> None:
    """The exact odds of one attack. `mechtable odds GAME --help` lists a game's flags."""
    run(context.args)


def run(given: Sequence[str]) -> None:
    words, games = list(given), ", ".join(game_ids())
    if words == ["--help"]:
        print(f"Usage: mechtable odds GAME [OPTIONS]\n\n  {odds.__doc__}\n  Games: {games}.")
        return
    named = next((word for word in words if word in game_ids()), words[0] if words else "-")
    if named.startswith("-"):
        raise MechtableError(f"Name a game, as in `mechtable odds GAME --help`: {games}.")
    words.remove(named)
    _command_for(named, find_calculator(named), words)(words, prog_name=f"mechtable odds {named}")


def _command_for(game: str, found: AnyCalculator, words: Sequence[str]) -> typer.Typer:
    def command(option: list[str] | None, as_json: bool, **flags: object) -> None:
        given = {name: value for name, value in flags.items() if value not in (None, False)}
        answer = calculator.odds(game, options=read_options(option), **given)
        if as_json:
            print_json(_as_json(answer))
        else:
            print(*_histogram(answer), *_summary(answer), sep="\n")

    # Typer takes a millisecond over each flag, so it gets them all only for help or a misspelling.
    fields = {_spelt(name): name for name in found.query_type.model_fields}
    typed = {word.partition("=")[0] for word in words if word.startswith("--")}
    if typed <= {*fields, "--json", "--option"}:
        fields = {flag: name for flag, name in fields.items() if flag in typed}
    parameters = [_flag(name, found.query_type.model_fields[name]) for name in fields.values()]
    parameters += [_keyword("option", Options, None), _keyword("as_json", AsJson, False)]
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command(help=f"The exact damage of one {found.title} attack.")(command)
    return app


def _spelt(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _flag(name: str, field: FieldInfo) -> Parameter:
    """Values stay text here: the query's own schema reads them, as it does from Python."""
    if field.annotation is bool:
        option = typer.Option(_spelt(name), help=field.description)
        return _keyword(name, Annotated[bool, option], False)
    metavar = "A,B" if field.default == () else "VALUE"
    option = typer.Option(_spelt(name), help=field.description, metavar=metavar)
    return _keyword(name, Annotated[str | None, option], None)


def _keyword(name: str, annotation: Any, default: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _as_json(found: Odds) -> dict[str, object]:
    attacks = found.attacks_to_destroy
    return {
        "outcomes": {str(damage): chance for damage, chance in sorted(found.outcomes.items())},
        "mean": found.mean,
        "chances": dict(found.chances),
        "attacks_to_destroy": None if attacks == inf else attacks,
        "notes": found.notes,
    }


def _histogram(found: Odds) -> Iterator[str]:
    bars = bars_of(found.outcomes, _MOST_ROWS)
    likeliest, width = max(bar.chance for bar in bars), max(6, *(len(bar.label) for bar in bars))
    room = max(5, min(_WIDEST_BAR, shutil.get_terminal_size().columns - width - 20))
    yield f"{'Damage':>{width}} {'Chance':>7} {'Or more':>8}"
    for bar in bars:
        marks = "#" * round(room * bar.chance / likeliest)
        figures = f"{fine_percent(bar.chance):>7} {fine_percent(bar.or_more):>8}"
        yield f"{bar.label:>{width}} {figures}  {marks}".rstrip()


def _summary(found: Odds) -> Iterator[str]:
    yield f"\nMean damage: {found.mean:.2f}"
    for name, chance in found.chances.items():
        yield f"{calculator.CHANCES[name]}: {fine_percent(chance)}"
    if (attacks := found.attacks_to_destroy) is not None:
        yield "Attacks to destroy: " + (
            "none can" if attacks == inf else f"{attacks:.2f} on average"
        )
    if lines := [
        f"{label} {total(parts)}: " + ", ".join(f"{it.label} {it.value:+}" for it in parts)
        for label, parts in working_of(found)
        if len(parts) > 1
    ]:
        yield from ("", *lines)
    if found.notes:
        yield from ("", *found.notes)
