"""All that a program or a user's file may name, a line each."""

import inspect
from functools import cache

import typer

import mechtable
import mechtable.pettingzoo
from mechtable.bots import BOTS
from mechtable.cli.commands import app
from mechtable.games import all_games, find_calculator
from mechtable.hangar.kinds import kinds_of
from mechtable.hangar.schemas import file_schema
from mechtable.server.schema import document
from tests.released.keys import NEEDED, Keys

IN_SCHEMA = " > "
_ATTRIBUTES = {
    "question": "seat kind prompt default options",
    "option": "id label",
    "result": "winners draw reason rounds",
    "event": "text rule",
    "odds": "outcomes mean chances attacks_to_destroy notes",
    "bot": "choose",
}


def listing():
    yield from names()
    for place, (keys, schema) in schemas().items():
        yield from (f"{place}{IN_SCHEMA}{path}" for path in keys.under(schema))


def broken(lines):
    """What has gone, and what a caller must now give but once could leave out."""
    now, promised = set(names()), set(lines)
    loose = {line.removesuffix(NEEDED) for line in now}
    callers = {line.rpartition(" ")[0] for line in promised} | promised
    for line in now - promised:
        if line.endswith(NEEDED) and line.rpartition(" ")[0] in callers:
            yield f"now needed: {line}"
    for line in lines:
        place, in_schema, path = line.partition(IN_SCHEMA)
        if not in_schema:
            yield from [f"gone: {line}"] * (line.removesuffix(NEEDED) not in loose)
        elif place not in schemas() or not schemas()[place][0].has(schemas()[place][1], path):
            yield f"gone: {line}"
        elif "=" not in path and not place.endswith("reply"):
            keys, schema = schemas()[place]
            needed = keys.needed(schema, path.rpartition(".")[0])
            wanted = {f"{place}{IN_SCHEMA}{it}" for it in needed}
            yield from (f"now needed: {it}" for it in wanted - promised)


def names():
    return [*_python(), *_commands(), *_ids(), *_routes()]


def _python():
    calls = {name: getattr(mechtable, name) for name in mechtable.__all__}
    calls |= {f"match.{it}": getattr(mechtable.Match, it) for it in _public(mechtable.Match)}
    for name, call in (calls | {"pettingzoo.env": mechtable.pettingzoo.env}).items():
        yield f"python {name}"
        if inspect.isfunction(call):
            for place, it in enumerate(inspect.signature(call).parameters.values()):
                where = f"@{place}" * (it.kind == it.POSITIONAL_OR_KEYWORD)
                is_needed = it.default is it.empty and "VAR" not in it.kind.name
                yield f"python {name} {it.name}{where}{NEEDED * is_needed}"
    for name, sample in _samples().items():
        for attribute in _ATTRIBUTES[name].split():
            yield from [f"python {name}.{attribute}"] * hasattr(sample, attribute)


def _public(it):
    return [name for name in dir(it) if not name.startswith("_")]


@cache
def _samples():
    match, bot = mechtable.start("mechasquad/intro", seed=1), mechtable.bot("random", seed=1)
    question = match.question
    while match.question:
        match.answer(bot.choose(match))
    return {
        "question": question,
        "option": question.options[0],
        "result": match.result,
        "event": match.log()[0],
        "odds": mechtable.odds("mechasquad", red=2),
        "bot": bot,
    }


def _commands():
    program = typer.main.get_command(app)
    for name, command in {"mechtable": program, **program.commands}.items():
        yield f"command {name}"
        for place, it in enumerate(command.params):
            flags = [flag for flag in (*it.opts, *it.secondary_opts) if flag.startswith("-")]
            for flag in flags or [f"@{place}"]:
                yield f"command {name} {flag}{NEEDED * it.required}"


def _ids():
    yield from (f"bot {name}" for name in BOTS)
    for game in all_games():
        yield from (
            f"odds {game.id} {it}" for it in find_calculator(game.id).query_type.model_fields
        )
        for kind in kinds_of(game):
            yield from (f"bundled {game.id}/{kind}/{it}" for it in game.library.ids(kind))


def _routes():
    for name, route in _operations():
        yield name
        for it in route.get("parameters", ()):
            yield f"{name} {it['name']}{NEEDED * it['required']}"


@cache
def _openapi():
    return document()


def _operations():
    for path, methods in _openapi()["paths"].items():
        yield from ((f"route {verb.upper()} {path}", it) for verb, it in methods.items())


@cache
def schemas():
    found, sent, shown = {}, Keys(_openapi()), Keys(_openapi())
    for name, route in _operations():
        good = next(it for status, it in route["responses"].items() if status.startswith("2"))
        for word, keys, part in (
            ("body", sent, route.get("requestBody", {})),
            ("reply", shown, good),
        ):
            if body := part.get("content", {}).get("application/json"):
                found[f"{name} {word}"] = keys, body["schema"]
    for name, schema in _openapi()["components"]["schemas"].items():
        if name.endswith(".own") or name == "News":
            found[f"{name} reply"] = shown, schema
    for game in all_games():
        everything = {kind.id: file_schema(game, kind) for kind in kinds_of(game).values()}
        # A game's kinds share parts, which one set of names lets us list once.
        parts = {
            name: it for each in everything.values() for name, it in each.get("$defs", {}).items()
        }
        keys = Keys({"$defs": parts})
        found |= {f"file {game.id} {kind}": (keys, it) for kind, it in everything.items()}
    return found
