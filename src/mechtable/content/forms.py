"""What may be written at each place in a file, as its JSON Schema says."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter

Schema = dict[str, Any]
KIND = "x-kind"
"""Marks a field that may name an entry of another kind."""
SHORTHAND = "x-shorthand"
"""On a model: keys that a file may write in place of a field, each with the one it `replaces`."""
BARE = "x-bare"
"""On a model: the field that a bare word in its place stands for."""


def adapter_of(model: Any) -> TypeAdapter[Any]:
    """`model` is a model, or a union of them."""
    return _adapter(model)


def form_of(model: Any) -> "Form":
    return _form(model)


def models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if inner := get_args(annotation):
        for each in inner:
            yield from models_in(each)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


def top_keys(model: object) -> Iterator[str]:
    """Those of its `Form`, without the cost of building one."""
    for each in models_in(model):
        yield from (field.alias or name for name, field in each.model_fields.items())
        extra: Any = each.model_config.get("json_schema_extra") or {}
        yield from extra.get(SHORTHAND, ())


@cache
def _adapter(model: Any) -> TypeAdapter[Any]:
    return TypeAdapter(model)


@cache
def _form(model: Any) -> "Form":
    schema = adapter_of(model).json_schema()
    return Form((schema,), schema.get("$defs", {}))


@dataclass(frozen=True, eq=False)
class Form:
    """One place, with all the shapes that it may take taken together."""

    schemas: tuple[Schema, ...]
    definitions: Schema

    @cached_property
    def shapes(self) -> list[Schema]:
        return [shape for schema in self.schemas for shape in self._spread(schema)]

    @cached_property
    def kind(self) -> str | None:
        return next((shape[KIND] for shape in self.shapes if KIND in shape), None)

    @cached_property
    def bare_kind(self) -> str | None:
        """The kind that a bare word names here, in place of keys and values."""
        return next((self.at(shape[BARE]).kind for shape in self.shapes if BARE in shape), None)

    @cached_property
    def types(self) -> set[str]:
        return {shape["type"] for shape in self.shapes if "type" in shape}

    @cached_property
    def words(self) -> list[str]:
        """Its enumerated values."""
        listed = (word for it in self.shapes for word in it.get("enum", [it.get("const")]))
        return [word for word in listed if isinstance(word, str)]

    @cached_property
    def fields(self) -> dict[str, "Form"]:
        found: dict[str, list[Schema]] = {}
        for shape in self.shapes:
            for key, schema in (shape.get("properties", {}) | shape.get(SHORTHAND, {})).items():
                found.setdefault(key, []).append(schema)
        return {key: Form(tuple(schemas), self.definitions) for key, schemas in found.items()}

    @cached_property
    def keys(self) -> list[str]:
        return [*self.fields, *self._under("propertyNames").words]

    @cached_property
    def item(self) -> "Form":
        """Any item of a list."""
        return self._under("items", "prefixItems")

    @cached_property
    def most_items(self) -> int | None:
        limits = [it.get("maxItems") for it in self.shapes if it.get("type") == "array"]
        return max(filter(None, limits)) if limits and all(limits) else None

    @cached_property
    def _value(self) -> "Form":
        return self._under("additionalProperties")

    def at(self, key: str) -> "Form":
        return self.fields.get(key, self._value)

    def _under(self, *keywords: str) -> "Form":
        held = [shape.get(keyword) for shape in self.shapes for keyword in keywords]
        flat = [each for it in held for each in (it if isinstance(it, list) else [it])]
        return Form(tuple(it for it in flat if isinstance(it, dict)), self.definitions)

    def _spread(self, schema: Schema) -> Iterator[Schema]:
        yield schema
        if "$ref" in schema:
            yield from self._spread(self.definitions[schema["$ref"].rpartition("/")[2]])
        for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield from self._spread(choice)
