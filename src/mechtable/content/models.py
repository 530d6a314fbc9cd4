"""What every unit, force, map and scenario schema is built from."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

LONGEST_NAME = 80

Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    Field(coerce_numbers_to_str=True),
]
Origin = Literal["rulebook", "published", "house"]


class Content(BaseModel):
    """Something written in a file. It never changes, and a key that it does not know is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Sourced(Content):
    """Content that says where its figures come from."""

    origin: Origin = "house"
    source: str = ""

    @model_validator(mode="after")
    def _published_figures_have_a_source(self) -> Self:
        if self.origin == "published" and not self.source.strip():
            raise ValueError("Published figures need a 'source' that says where they appeared.")
        return self
