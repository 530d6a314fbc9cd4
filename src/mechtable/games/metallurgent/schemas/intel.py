"""The items of Intel, and the game types that need each."""

from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Content

GameType = Literal["pick-up", "single-sortie", "tactical", "strategic"]
IntelItem = Literal[
    "briefing",
    "area-of-operation",
    "battlemap",
    "main-objective",
    "bonus-objective",
    "hidden-objective",
    "starting-platoons",
    "starting-units",
    "reserve-platoons",
    "reserve-units",
    "after-action",
    "command-actions",
    "terrain",
    "weather",
    "time-of-day",
    "field-control",
    "withdraw",
    "attrition-limit",
    "retry",
]
DowntimeAction = Literal["patch", "repair", "resupply"]
Prose = Annotated[str, Field(max_length=4000, json_schema_extra={"x-format": "text"})]

_ALWAYS: tuple[IntelItem, ...] = (
    "battlemap",
    "main-objective",
    "starting-platoons",
    "starting-units",
    "command-actions",
    "weather",
    "time-of-day",
)
_PERSISTENT: tuple[IntelItem, ...] = (
    *_ALWAYS,
    "reserve-platoons",
    "reserve-units",
    "after-action",
    "terrain",
    "field-control",
    "withdraw",
)
_BRIEFED: tuple[IntelItem, ...] = ("briefing", "attrition-limit", "retry")
_LESSER: tuple[IntelItem, ...] = ("bonus-objective", "hidden-objective")
NEEDED: dict[GameType, tuple[IntelItem, ...]] = {
    "pick-up": _ALWAYS,
    "single-sortie": (*_PERSISTENT, *_BRIEFED),
    "tactical": (*_PERSISTENT, *_BRIEFED, *_LESSER),
    "strategic": (*_PERSISTENT, *_LESSER, "area-of-operation"),
}
NEVER_UNKNOWN: tuple[IntelItem, ...] = ("battlemap", "main-objective", "withdraw", "retry")
BETTER_KNOWN: tuple[IntelItem, ...] = ("command-actions", "field-control")


class AfterAction(Content):
    """The Downtime that follows a Sortie."""

    actions: int = Field(2, ge=0, le=9, description="For each pilot; 0 is no Downtime.")
    allowed: tuple[DowntimeAction, ...] = Field(("patch", "repair", "resupply"), max_length=3)


def title_of(item: IntelItem) -> str:
    """
    >>> title_of("time-of-day")
    'Time of Day'
    """
    return item.replace("-", " ").title().replace(" Of ", " of ")
