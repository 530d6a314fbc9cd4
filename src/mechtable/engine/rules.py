"""A game's constants and rulings, as one frozen value that players and designers can change."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Self, cast

from pydantic import Field, ValidationError

from mechtable.content import Content, plain_problems
from mechtable.content.forms import form_of
from mechtable.content.spelling import plain
from mechtable.content.tidying import Tidier
from mechtable.errors import MechtableError, no_such


class Rules(Content):
    """Each field is a `setting`: a bool, an int or a Literal of words, the book's by default."""

    @classmethod
    def with_options(cls, *layers: Mapping[str, object]) -> Self:
        """Later layers win. Text such as "7" or "yes" is read as the field's own type."""
        options = {_field_name(key): value for layer in layers for key, value in layer.items()}
        for key in options:
            if key not in cls.model_fields:
                raise MechtableError(no_such("option", key, cls.model_fields))
        with suppress(ValidationError):
            return cast(Self, _one_of_each(cls.model_validate(options)))
        try:
            return cls.model_validate(Tidier().tidy(options, form_of(cls)))
        except ValidationError as error:
            raise MechtableError(f"Bad option: {'; '.join(plain_problems(error))}") from None


@lru_cache(maxsize=64)
def _one_of_each(rules: Rules) -> Rules:
    """Games under equal rules share one value, which caches then know without comparing it."""
    return rules


def setting(
    default: object,
    title: str,
    *,
    rule: str,
    least: int | None = None,
    most: int | None = None,
    prominent: bool = False,
) -> Any:
    """A field of `Rules`. Set-up folds it under "Advanced" unless it is `prominent`."""
    extra: dict[str, Any] = {"rule": rule, "prominent": prominent}
    return Field(default, title=title, ge=least, le=most, json_schema_extra=extra)


def _field_name(key: object) -> str:
    return plain(key).replace("-", "_")
