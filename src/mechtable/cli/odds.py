"""mechtable odds: its flags are the fields of the game's odds query."""

from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from pydantic.fields import FieldInfo

from mechtable import api
from mechtable.cli.common import AsJson, Options, print_json, read_options
from mechtable.engine.game import AnyGame
from mechtable.engine.odds import Odds
from mechtable.engine.screen.parts import percent
from mechtable.errors import MechtableError
from mechtable.games import find_game, game_ids

PASS_FLAGS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}
_WIDEST_BAR = 40
_RAREST_SHOWN = 0.0005


def odds(context: typer.Context) -> None:
    """The exact odds of one attack. `mechtable odds GAME --help` lists a game's flags."""
    words, games = list(context.args), ", ".join(game_ids())
    if words == ["--help"]:
        print(f"Usage: mechtable odds GAME [OPTIONS]\n\n  {odds.__doc__}\n  Games: {games}.")
        return
    named = next((word for word in words if word in game_ids()), words[0] if words else "-")
    if named.startswith("-"):
        raise MechtableError(f"Name a game, as in `mechtable odds GAME --help`: {games}.")
    words.remove(named)
    _command_for(find_game(named))(words, prog_name=f"mechtable odds {named}")


def _command_for(game: AnyGame) -> typer.Typer:
    def command(option: list[str] | None, as_json: bool, **flags: object) -> None:
        given = {name: value for name, value in flags.items() if value not in (None, False)}
        found = api.odds(game.id, options=read_options(option), **given)
        if as_json:
            print_json(_as_json(found))
        else:
            _print_histogram(found)

    parameters = [_flag(name, field) for name, field in game.odds_type.model_fields.items()]
    parameters += [_keyword("option", Options, None), _keyword("as_json", AsJson, False)]
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command(help=f"The exact damage of one {game.title} attack.")(command)
    return app


def _flag(name: str, field: FieldInfo) -> Parameter:
    """Values stay text here: the query's own schema reads them, as it does from Python."""
    flag = f"--{name.replace('_', '-')}"
    if field.annotation is bool:
        return _keyword(name, Annotated[bool, typer.Option(flag, help=field.description)], False)
    option = typer.Option(flag, help=field.description, metavar="VALUE")
    return _keyword(name, Annotated[str | None, option], ... if field.is_required() else None)


def _keyword(name: str, annotation: Any, default: object) -> Parameter:
    default = Parameter.empty if default is ... else default
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _as_json(found: Odds) -> dict[str, object]:
    outcomes = {str(damage): chance for damage, chance in sorted(found.outcomes.items())}
    return {
        "outcomes": outcomes,
        "mean": found.mean,
        "chances": dict(found.chances),
        "notes": found.notes,
    }


def _print_histogram(found: Odds) -> None:
    likeliest, at_least = max(found.outcomes.values()), 1.0
    print(f"{'Damage':>7} {'Chance':>7} {'Or more':>8}")
    for damage, chance in sorted(found.outcomes.items()):
        if chance >= _RAREST_SHOWN:
            bar = "#" * round(_WIDEST_BAR * chance / likeliest)
            print(f"{damage:>7} {chance:>7.1%} {at_least:>8.1%}  {bar}".rstrip())
        at_least -= chance
    if rare := sum(chance < _RAREST_SHOWN for chance in found.outcomes.values()):
        print(f"Left out: {rare} results rarer than {_RAREST_SHOWN:.2%} each; --json has them all.")
    print(f"Mean damage: {found.mean:.2f}")
    for name, chance in found.chances.items():
        print(f"Chance of {name.replace('_', ' ')}: {percent(chance)}")
    for note in found.notes:
        print(note)
