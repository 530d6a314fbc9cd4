"""The Coordinator's desk: the Sorties ahead as forms, and what can be added."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, get_args

from pydantic import Field, JsonValue

from mechtable.engine.screen.offer import Choice
from mechtable.engine.screen.parts import Shown
from mechtable.games.metallurgent.catalogue import CATALOGUE
from mechtable.games.metallurgent.intel import tally
from mechtable.games.metallurgent.operation.briefing import with_stand_ins
from mechtable.games.metallurgent.operation.desk import KINDS_THAT_USE, NO_OBJECTIVE
from mechtable.games.metallurgent.operation.launch import rules_for
from mechtable.games.metallurgent.operation.state import Operation
from mechtable.games.metallurgent.points import ANVIL_POINTS, points_of, total_points
from mechtable.games.metallurgent.schemas.intel import (
    NEVER_UNKNOWN,
    AfterAction,
    IntelItem,
    title_of,
)
from mechtable.games.metallurgent.schemas.operations import END, NEXT, Reward, Stage
from mechtable.games.metallurgent.schemas.scenarios import Climate, Formation, Objective
from mechtable.games.metallurgent.schemas.stores import FOLDERS
from mechtable.games.metallurgent.screen.sheets import platoon_resistance


class Blank(Shown):
    """One thing to fill in. `path` is where its value goes in an "amend" command.

    It applies only while each Blank that it `needs`, by path, has one of the values given.
    """

    group: str
    path: str
    label: str
    input: Literal["line", "text", "number", "switch", "choice", "checks", "hexes", "parts"]
    value: JsonValue
    choices: tuple[Choice, ...] = ()
    needs: dict[str, tuple[str, ...]] = Field({})


class ShownPlatoon(Shown):
    name: str
    arts: tuple[str, ...]
    detail: str


class Plan(Shown):
    key: str
    title: str
    strength: str
    blanks: tuple[Blank, ...]
    platoons: tuple[ShownPlatoon, ...]


class Catalogue(Shown):
    """The bundled things. `parts` are by their kind."""

    sorties: tuple[Choice, ...]
    units: tuple[Choice, ...]
    anvils: tuple[Choice, ...]
    parts: dict[str, tuple[Choice, ...]]


class Desk(Shown):
    plans: tuple[Plan, ...]
    catalogue: Catalogue


def desk_of(state: Operation) -> Desk:
    plans = (_plan(state, place, stage) for place, stage in enumerate(state.stages))
    return Desk(plans=tuple(plans), catalogue=_catalogue())


def _entries(folder: str) -> Iterator[tuple[Choice, dict[str, object]]]:
    for id in CATALOGUE.ids(folder):
        if isinstance(data := CATALOGUE.document(folder, id).data, dict):
            yield Choice(id=id, label=data.get("name") or data["title"]), data


@cache
def _catalogue() -> Catalogue:
    units = list(_entries("units"))
    parts = {
        kind: tuple(it for it, data in _entries(folder) if kind != "weapon" or "load" in data)
        for kind, folder in FOLDERS.items()
    }
    return Catalogue(
        sorties=tuple(it for it, _ in _entries("scenarios")),
        units=tuple(it for it, _ in units),
        anvils=tuple(it for it, data in units if data["kind"] == "anvil"),
        parts=parts | {"vehicle": tuple(it for it, data in units if data["kind"] != "anvil")},
    )


@cache
def _maps() -> tuple[Choice, ...]:
    return tuple(it for it, _ in _entries("maps"))


def _plan(state: Operation, place: int, stage: Stage) -> Plan:
    points = total_points(with_stand_ins(state, stage).sides[1].force)
    limit = rules_for(state, stage).round_limit
    return Plan(
        key=stage.key,
        title=stage.title,
        strength=f"{points} points against the pilots' {ANVIL_POINTS * len(state.berths)}",
        blanks=(
            *_setting(stage),
            _blank("Conditions", "options.round_limit", "Round limit", limit),
            *_stakes(stage),
            *_sequel(stage, state.stages[place + 1 :]),
        ),
        platoons=tuple(_platoon(it) for it in stage.sides[1].force.platoons),
    )


def _platoon(platoon: Formation) -> ShownPlatoon:
    facts = (
        f"{sum(map(points_of, platoon.units))} points",
        f"Resistance {platoon_resistance(platoon.units)}",
        f"arrives in Round {platoon.arrives}" * (platoon.arrives > 1),
        f"only against {platoon.from_pilots} or more pilots" * (platoon.from_pilots > 1),
        "key" * platoon.key,
    )
    return ShownPlatoon(
        name=tally(unit.name for unit in platoon.units),
        arts=tuple(unit.art for unit in platoon.units),
        detail=" · ".join(filter(None, facts)),
    )


def _blank(
    group: str, path: str, label: str, value: JsonValue, choices: Iterable[Choice] = ()
) -> Blank:
    listed = tuple(choices)
    usual = "switch" if isinstance(value, bool) else "number" if isinstance(value, int) else "line"
    input = _INPUTS.get(path.rpartition(".")[2]) or ("choice" if listed else usual)
    return Blank(group=group, path=path, label=label, input=input, value=value, choices=listed)


_INPUTS: dict[str, Literal["text", "checks", "hexes", "parts"]] = {
    "parts": "parts",
    "reward": "text",
    "briefing": "text",
    "terrain": "text",
    "text": "text",
    "unknown": "checks",
    "hexes": "hexes",
}


def _words(annotation: object) -> list[Choice]:
    return [Choice(id=it, label=it.replace("-", " ").capitalize()) for it in get_args(annotation)]


def _setting(stage: Stage) -> Iterator[Blank]:
    yield _blank("Briefing", "title", "Title", stage.title)
    yield _blank("Briefing", "briefing", "Briefing", stage.briefing)
    yield _blank("Briefing", "terrain", "Terrain", stage.terrain)
    maps = Choice(id="", label=f"{stage.map.name} (as it is)"), *_maps()
    yield _blank("Conditions", "map", "Battlemap", "", maps)
    yield _blank("Conditions", "hour", "Hour", stage.hour)
    for name in ("time", "temperature", "winds", "precipitation", "particulate"):
        words = _words(Climate.model_fields[name].annotation)
        value = getattr(stage.climate, name)
        yield _blank("Conditions", f"climate.{name}", name.title(), value, words)


_KINDS = _words(Objective.model_fields["kind"].annotation)


def _only_for(blanks: Iterable[Blank], at: str, kinds: Iterable[str]) -> Iterator[Blank]:
    needs = {f"{at}.kind": tuple(kinds)}
    return (blank.model_copy(update={"needs": needs}) for blank in blanks)


def _objective(
    group: str, at: str, label: str, goal: Objective | None, kinds: Iterable[Choice]
) -> Iterator[Blank]:
    yield _blank(group, f"{at}.kind", label, goal.kind if goal else NO_OBJECTIVE, kinds)
    values = (goal or Objective()).model_dump(mode="json")
    labels = {"hexes": "Its hexes", "rounds": "Its Rounds", "count": "How many (0 is all)"}
    for name, users in KINDS_THAT_USE.items():
        yield from _only_for([_blank(group, f"{at}.{name}", labels[name], values[name])], at, users)


def _lesser_objective(stage: Stage, place: int, rank: str) -> Iterator[Blank]:
    """Only the pilots have a use for a reward."""
    group = f"{rank.title()} Objective for the {('pilots', 'opposition')[place]}"
    at, goal = f"sides.{place}.{rank}", getattr(stage.sides[place], rank)
    yield from _objective(group, at, "Kind", goal, [Choice(id=NO_OBJECTIVE, label="None"), *_KINDS])
    goal = goal or Objective()
    more = [_blank(group, f"{at}.reward", "Why it matters", goal.reward)]
    if rank == "hidden":
        label = "Revealed in Round (0 is when met)"
        more.append(_blank(group, f"{at}.revealed_in", label, goal.revealed_in))
    if not place:
        more += _reward(group, f"on_{rank}", getattr(stage, f"on_{rank}"))
    yield from _only_for(more, at, (it.id for it in _KINDS))


def _reward(group: str, at: str, reward: Reward) -> Iterator[Blank]:
    parts: JsonValue = [it.model_dump(mode="json", exclude_none=True) for it in reward.parts]
    yield _blank(group, f"{at}.xp", "Extra XP", reward.xp)
    yield _blank(group, f"{at}.actions", "Extra Downtime actions", reward.actions)
    yield _blank(group, f"{at}.parts", "Parts given", parts)
    yield _blank(group, f"{at}.text", "Debriefing", reward.text)


def _stakes(stage: Stage) -> Iterator[Blank]:
    for place, group in enumerate(("The pilots", "The opposition")):
        side, at = stage.sides[place], f"sides.{place}"
        yield from _objective(group, f"{at}.objective", "Main Objective", side.objective, _KINDS)
        yield _blank(group, f"{at}.attrition_limit", "Attrition Limit", side.attrition_limit)
        if not place:
            yield _blank(group, "attrition_each", "… and for each Anvil", stage.attrition_each)
        yield _blank(group, f"{at}.may_withdraw", "May withdraw", side.may_withdraw)
        yield _blank(group, f"{at}.field_control", "Field Control", side.field_control)
        for rank in "bonus", "hidden":
            yield from _lesser_objective(stage, place, rank)
    items: list[IntelItem] = [it for it in get_args(IntelItem) if it not in NEVER_UNKNOWN]
    hideable = (Choice(id=it, label=title_of(it)) for it in items if it != "hidden-objective")
    yield _blank("Unknown to the pilots", "unknown", "Unknown Intel", [*stage.unknown], hideable)


def _sequel(stage: Stage, later: tuple[Stage, ...]) -> Iterator[Blank]:
    actions = (stage.after_action or AfterAction()).actions
    yield _blank("Afterwards", "after_action.actions", "Downtime actions", actions)
    yield _blank("Afterwards", "retry", "May be retried", bool(stage.retry))
    ways = [Choice(id=NEXT, label="The next Sortie"), Choice(id=END, label="The end")]
    ways += [Choice(id=it.key, label=it.title) for it in later]
    for name, outcome in ("victory", stage.on_victory), ("defeat", stage.on_defeat):
        yield _blank(f"After a {name}", f"on_{name}.then", "Go on to", outcome.then, ways)
        yield from _reward(f"After a {name}", f"on_{name}", outcome)
