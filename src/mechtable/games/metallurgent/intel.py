"""A Sortie's Intel, in the words that the players are given."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

from mechtable.engine.sums import counted
from mechtable.games.metallurgent.hexes import COMPASS
from mechtable.games.metallurgent.rules.objectives import aim_of
from mechtable.games.metallurgent.schemas.intel import NEEDED, AfterAction, GameType, IntelItem
from mechtable.games.metallurgent.schemas.scenarios import (
    Army,
    Climate,
    Formation,
    Mission,
    Objective,
)
from mechtable.games.metallurgent.state import Intel

STANDARD_MAP = 33, 30
UNKNOWN = "Unknown"
_OWN_IS_KNOWN: tuple[IntelItem, ...] = (
    "starting-platoons",
    "starting-units",
    "reserve-platoons",
    "reserve-units",
    "attrition-limit",
)


def intel_of(
    mission: Mission, game_type: GameType, chipsets: Sequence[str] | None = None
) -> tuple[Intel, ...]:
    """What the game type needs, and whatever else the Sortie has something to say about.

    With no `chipsets`, the default list is in use.
    """
    found = []
    for item in get_args(IntelItem):
        lines, is_given = _facts(mission, item, chipsets)
        hidden = item in mission.unknown and item != "hidden-objective"
        if hidden and item in _OWN_IS_KNOWN:
            lines = [lines[0], f"{mission.sides[1].name}: {UNKNOWN}"]
        elif hidden:
            lines = [UNKNOWN]
        if is_given or hidden or item in NEEDED[game_type]:
            found.append(Intel(item, tuple(lines), hidden))
    return tuple(found)


def _facts(
    mission: Mission, item: IntelItem, chipsets: Sequence[str] | None
) -> tuple[list[str], bool]:
    if item in _OF_A_TEAM:
        worded, nothing = _OF_A_TEAM[item]
        each = [(side.name, worded(side)) for side in mission.sides]
        return [f"{name}: {text or nothing}" for name, text in each], any(it for _, it in each)
    board, after, time = mission.map, mission.after_action, mission.climate.time
    size = "standard" if (board.width, board.height) == STANDARD_MAP else "agreed"
    text = {
        "briefing": mission.briefing,
        "area-of-operation": mission.area,
        "battlemap": f"{board.name}, at the {size} size of {board.width} × {board.height} hexes",
        "after-action": _downtime(after or AfterAction()),
        "command-actions": "Any Chipset, up to Capacity" if chipsets is None else tally(chipsets),
        "terrain": mission.terrain,
        "weather": ", ".join(_weather(mission.climate)).capitalize(),
        "time-of-day": ", ".join(filter(None, (mission.hour, time.replace("-", " ").title()))),
        "retry": "Allowed" if mission.retry else "Not allowed",
    }[item].strip()
    is_given = {"after-action": after, "retry": mission.retry}.get(item, text or None) is not None
    return [text or "None"], is_given


def tally(names: Iterable[str]) -> str:
    """
    >>> tally(["Tank", "Truck", "Tank"])
    '2 × Tank, Truck'
    """
    return ", ".join(
        name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items()
    )


def _downtime(after: AfterAction) -> str:
    if not (after.actions and after.allowed):
        return "No Downtime"
    kinds = ", ".join(it.title() for it in after.allowed)
    return f"{counted(after.actions, 'Downtime action')} for each pilot: {kinds}"


def _weather(climate: Climate) -> Iterator[str]:
    yield climate.temperature
    if climate.is_calm:
        yield "calm"
    if climate.winds != "none":
        toward = climate.wind_toward and f"toward the {COMPASS[climate.wind_toward - 1]}"
        yield f"{climate.winds} winds {toward or 'whose direction is rolled before Round 1'}"
    for name in ("precipitation", "particulate"):
        if (strength := getattr(climate, name)) != "none":
            yield f"{strength} {name}"
    for name in ("low_clouds", "glare", "interference"):
        if getattr(climate, name):
            yield name.replace("_", " ")


def _platoons(side: Army, *, reserves: bool) -> list[Formation]:
    return [it for it in side.force.platoons if (it.arrives > 1) == reserves]


def _types(platoons: Iterable[Formation]) -> str:
    return tally(
        "Unidentified" if platoon.classified else unit.type
        for platoon in platoons
        for unit in platoon.units
    )


def _arrivals(side: Army) -> str:
    rounds = Counter(sorted(it.arrives for it in _platoons(side, reserves=True)))
    return ", ".join(f"{count} in Round {round}" for round, count in rounds.items())


def _aim(objective: Objective | None) -> str:
    return f"{aim_of(objective)} {objective.reward}".strip() if objective else ""


_OF_A_TEAM: dict[IntelItem, tuple[Callable[[Army], str], str]] = {
    "main-objective": (lambda side: _aim(side.objective), ""),
    "bonus-objective": (lambda side: _aim(side.bonus), "None"),
    "hidden-objective": (lambda side: "One, to be revealed" * bool(side.hidden), "None"),
    "starting-platoons": (lambda side: str(len(_platoons(side, reserves=False))), ""),
    "starting-units": (lambda side: _types(_platoons(side, reserves=False)), "None"),
    "reserve-platoons": (_arrivals, "None"),
    "reserve-units": (lambda side: _types(_platoons(side, reserves=True)), "None"),
    "field-control": (lambda side: "Salvages if it wins" * side.field_control, "No"),
    "withdraw": (lambda side: "Allowed" * side.may_withdraw, "Not allowed"),
    "attrition-limit": (
        lambda side: counted(side.attrition_limit, "Damage Step") * bool(side.attrition_limit),
        "None",
    ),
}
"""How to word each item for one team, and what to say if it has none."""
