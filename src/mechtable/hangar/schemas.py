"""Each kind's JSON Schema: one to drive a form, and one to publish for text editors."""

import re
from copy import deepcopy
from functools import cache

from mechtable.content import read_document
from mechtable.content.forms import BARE, SHORTHAND, Form, Schema, adapter_of
from mechtable.content.header import header_for
from mechtable.content.kinds import AnyKind
from mechtable.content.library import LIKE
from mechtable.engine.game import AnyGame

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_QUOTED = re.compile(r"@(\S+)$")
_PROSE = ("summary", "text", "source")
_COMMON = {
    "summary": "Summary | A line or two, shown in lists.",
    "origin": "Origin | Where its figures come from: the rulebook, another publication, or you.",
    "source": "Source | Where published figures appeared.",
    "art": "Picture | The silhouette that stands for it on the table.",
    "seat": "Seat | Whose it is, where several players share the side.",
    "seats": "Seats | The players who share this side, if more than one.",
    "look": "Look | How it is drawn, such as building, woods, hill, water or rough.",
    "mirrored": "Mirrored | Each piece gets a twin on the opposite side of the table.",
    "zones": "Deployment zones",
    "options": "Rulings and constants",
    "guide": "Guide | Tips that come up during play.",
}


@cache
def form_schema(game: AnyGame, kind: AnyKind) -> Schema:
    """Titles and help come from the game's fields.yaml, as `Model.field` or `field`."""
    schema = adapter_of(kind.model).json_schema()
    words = _COMMON | _words_of(game)
    for model in _models_in(schema):
        for key, field in model["properties"].items():
            _label(field, key, words.get(f"{model.get('title')}.{key}"), words.get(key))
    if "game" in schema.get("properties", ()):
        del schema["properties"]["game"]
        schema["required"].remove("game")
    return schema | {"title": kind.title}


@cache
def titled_form(game: AnyGame, kind: AnyKind) -> Form:
    schema = form_schema(game, kind)
    return Form((schema,), schema.get("$defs", {}))


def file_schema(game: AnyGame, kind: AnyKind) -> Schema:
    """It also allows the header, `like`, and the short ways to write things."""
    schema = deepcopy(form_schema(game, kind))
    header = {key: {"const": value} for key, value in header_for(game.id, kind.id).items()}
    definitions = schema.get("$defs", {})
    tops = [definitions[it["$ref"].rpartition("/")[2]] for it in schema.get("oneOf", ())]
    for top in tops or [schema]:
        top["properties"] = header | {LIKE: {"type": "string"}} | top["properties"]
    for model in _models_in(schema):
        excuses = [LIKE] if LIKE in model["properties"] else []
        _allow_shorthand(model, excuses)
    for name, model in definitions.items():
        if BARE in model:
            definitions[name] = {"anyOf": [{"type": "string"}, model]}
    if tops:
        schema["anyOf"] = schema.pop("oneOf")
    return {"$schema": DIALECT, **schema, "title": f"{game.title}: {kind.title}"}


def _allow_shorthand(model: Schema, excuses: list[str]) -> None:
    required = model.pop("required", [])
    choices = [required, *([key] for key in excuses)]
    for key, field in model.pop(SHORTHAND, {}).items():
        replaced = field.pop("replaces")
        model["properties"][key] = field
        choices.append([key if each == replaced else each for each in required])
    if len(choices) > 1:
        model["anyOf"] = [{"required": keys} for keys in choices]
    elif required:
        model["required"] = required


def _models_in(schema: Schema) -> list[Schema]:
    return [each for each in (schema, *schema.get("$defs", {}).values()) if "properties" in each]


def _label(field: Schema, key: str, for_model: str | None, for_any: str | None) -> None:
    automatic = key.replace("_", " ")
    has_title = field.get("title", automatic).lower() != automatic
    words = for_model or (None if has_title else for_any)
    title, _, help = (words or "").partition(" | ")
    field["title"] = title or (field["title"] if has_title else automatic.capitalize())
    if help and (for_model or "description" not in field):
        field["description"] = help
    if key in _PROSE:
        field.setdefault("x-format", "text")


@cache
def _words_of(game: AnyGame) -> dict[str, str]:
    path = game.folder / "fields.yaml"
    data = read_document(path).data if path.is_file() else {}
    assert isinstance(data, dict)
    return {key: _QUOTED.sub(lambda it: game.reference[it[1]].text, data[key]) for key in data}
