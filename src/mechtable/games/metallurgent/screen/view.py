"""All that one team is shown of a Sortie."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import Field

from mechtable.engine.screen.parts import Gauge, Shown, Stat
from mechtable.engine.screen.view import Sheet, Side, View
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.hexes import COMPASS
from mechtable.games.metallurgent.rules.objectives import aim_of, attrition_of
from mechtable.games.metallurgent.schemas.intel import title_of
from mechtable.games.metallurgent.screen.insight import explained
from mechtable.games.metallurgent.screen.scene import scene_of
from mechtable.games.metallurgent.screen.sheets import sheet_of
from mechtable.games.metallurgent.state import Camp, Goal, Intel, Sortie
from mechtable.games.metallurgent.unit import Unit


class Task(Shown):
    team: str
    rank: str
    text: str
    done: bool


class ShownIntel(Shown):
    item: str
    title: str
    lines: tuple[str, ...]
    unknown: bool


class Briefing(Shown):
    """For the Sortie panel. `holding` says when each seat pauses: after `turns` or `hexes`."""

    tasks: tuple[Task, ...] = ()
    conditions: tuple[Stat, ...] = ()
    holding: dict[str, str] = Field(default_factory=dict)
    intel: tuple[ShownIntel, ...] = ()
    in_operation: bool = False


@lru_cache(maxsize=64)
def shown_intel(intel: tuple[Intel, ...]) -> tuple[ShownIntel, ...]:
    return tuple(
        ShownIntel(item=it.item, title=title_of(it.item), lines=it.lines, unknown=it.unknown)
        for it in intel
    )


def view_for(state: Sortie, viewer: Viewer, *, in_operation: bool = False) -> View:
    order = [
        name
        for platoon in state.order
        for name in state.platoons[platoon].units
        if state.units[name].in_play
    ]
    tasks = tuple(
        Task(team=camp.name, rank=goal.rank.title(), text=_worded(goal), done=goal.done)
        for camp in state.camps
        for goal in camp.goals
    )
    briefing = Briefing(
        tasks=tasks,
        conditions=tuple(_conditions(state)),
        holding={
            seat: "hexes" if seat in state.watching else "turns"
            for seat in filter(viewer.knows, state.always_holding)
        },
        intel=shown_intel(state.intel),
        in_operation=in_operation,
    )
    sheets = tuple(sheet_of(state, unit, viewer) for unit in _known_units(state, viewer))
    fielded = [sheet for sheet in sheets if state.units[sheet.id].in_play]
    return View(
        clock=f"Round {state.round} of {state.rules.round_limit}" if state.round else "Deployment",
        phase=f"{state.units[state.active].name}'s Turn" if state.active else "",
        sides=tuple(_side(state, camp, fielded) for camp in state.camps),
        scene=scene_of(state, viewer),
        sheets=sheets,
        order=tuple(order),
        warnings=tuple(it.text for it in state.cautions),
        own=briefing,
    )


def _side(state: Sortie, camp: Camp, fielded: list[Sheet]) -> Side:
    """With the Energy and Heat of the Anvil that is acting, or of the only one."""
    own = [sheet for sheet in fielded if sheet.team == camp.name]
    budget = (
        gauge
        for sheet in own
        if state.units[sheet.id].frame.is_anvil and (sheet.id == state.active or len(own) == 1)
        for gauge in sheet.gauges
        if gauge.label in ("Energy", "Heat")
    )
    gauges = (*_scores(state, camp), *budget)
    count = Stat(label="Units", value=str(len(own)), help="Those known to be in the fight.")
    return Side(team=camp.name, stats=() if gauges else (count,), gauges=gauges)


def _known_units(state: Sortie, viewer: Viewer) -> list[Unit]:
    """Unknown Starting Units are first seen as they deploy."""
    theirs = state.camps[1]
    veiled = "starting-units" in state.unknown and not viewer.knows(theirs.seats[0])
    unseen = state.waiting if veiled and not state.round else ()
    return [it for it in state.units.values() if it.team != theirs.name or it.id not in unseen]


def _worded(goal: Goal) -> str:
    return aim_of(goal.objective) if goal.objective else "Not yet revealed."


def _scores(state: Sortie, camp: Camp) -> Iterator[Gauge]:
    if camp.attrition_limit:
        left = max(0, camp.attrition_limit - attrition_of(state, camp.name))
        yield Gauge(
            label="Steps to spare",
            value=left,
            most=camp.attrition_limit,
            help=explained("intel.attrition-limit"),
        )
    main = camp.goals[0]
    if main.objective and main.objective.kind == "hold":
        yield Gauge(label="Held", value=main.held, most=main.objective.rounds, help=_worded(main))


def _conditions(state: Sortie) -> Iterator[Stat]:
    climate = state.climate
    rain = (
        "weather.heavy-precipitation"
        if climate.precipitation == "heavy"
        else "weather.mild-precipitation"
    )
    wind = f"{climate.winds}, toward the {COMPASS[state.wind]}" if state.round else climate.winds
    found = [
        ("Time", climate.time.replace("-", " "), "weather.time-of-day"),
        ("Temperature", climate.temperature, "cooling.gas"),
        ("Weather", "calm" * climate.is_calm, "weather.combining"),
        ("Winds", wind * (climate.winds != "none"), "weather.wind-drift"),
        ("Precipitation", climate.precipitation, rain),
        ("Particulate", climate.particulate, "weather.particulate"),
        ("Clouds", "low" * climate.low_clouds, "weather.low-clouds"),
        ("Glare", "yes" * climate.glare, "weather.glare"),
        ("Interference", "yes" * climate.interference, "weather.interference"),
    ]
    return (
        Stat(label=label, value=value.capitalize(), help=explained(rule))
        for label, value, rule in found
        if value not in ("", "none")
    )
