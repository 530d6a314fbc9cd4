"""The next Sortie as it will be fought, and as little of it as the pilots are told."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from mechtable.games.metallurgent.intel import intel_of
from mechtable.games.metallurgent.operation.state import Operation
from mechtable.games.metallurgent.points import cautions_for
from mechtable.games.metallurgent.schemas.intel import IntelItem
from mechtable.games.metallurgent.schemas.operations import END, NEXT, Reward, Setback, Stage
from mechtable.games.metallurgent.schemas.scenarios import Army, Climate, Force, Formation
from mechtable.games.metallurgent.state import Intel

A = TypeVar("A", bound=Army)

_BLANK_WHEN_UNKNOWN = {"briefing": "briefing", "terrain": "terrain", "area-of-operation": "area"}


def cast(state: Operation, stage: Stage, ours: Sequence[Formation]) -> Stage:
    """With these Platoons in place of its first side's Anvils, and an enemy to match."""
    anvils = sum(platoon.units[0].frame.is_anvil for platoon in ours)
    first, second = stage.sides
    allies = [it for it in first.force.platoons if not it.units[0].frame.is_anvil]
    limit = min(99, first.attrition_limit + stage.attrition_each * anvils)
    seats = tuple(dict.fromkeys(it.seat for it in ours if it.seat))
    first = _led(first, state.teams[0], seats, [*ours, *_for_team(state, allies)])
    first = first.model_copy(update={"attrition_limit": limit, "hiding": {}})
    theirs = _for_team(state, second.force.platoons)
    numbers = [
        n for n, it in enumerate(second.force.platoons, 1) if it.from_pilots <= len(state.berths)
    ]
    hiding = {new: second.hiding[old] for new, old in enumerate(numbers, 1) if old in second.hiding}
    second = _led(second, state.teams[1], state.coordinators[: len(theirs)], theirs)
    sides = first, second.model_copy(update={"hiding": hiding})
    return stage.model_copy(update={"sides": sides, "asymmetric": True})


def _for_team(state: Operation, platoons: Sequence[Formation]) -> list[Formation]:
    return [
        it.model_copy(update={"seat": None})
        for it in platoons
        if it.from_pilots <= len(state.berths)
    ]


def _led(side: A, name: str, seats: tuple[str, ...], platoons: Sequence[Formation]) -> A:
    force = Force.model_construct(name=name, platoons=tuple(platoons))
    return side.model_copy(update={"name": name, "seats": seats, "force": force})


def with_stand_ins(state: Operation, stage: Stage, each: int = 1) -> Stage:
    """Cast with plain Anvils, for whatever does not depend on their build."""
    design = state.issue[0].model_copy(update={"task": ""})
    seats = state.pilots * each
    return cast(state, stage, [Formation(units=(design,), seat=seat) for seat in seats])


def intel_for(state: Operation, cast_stage: Stage) -> tuple[Intel, ...]:
    held = (it for piece in state.owned() for it in (piece.chipset, *piece.chipsets) if it)
    chipsets = None if state.chipsets else sorted(chipset.name for chipset in held)
    return intel_of(cast_stage, state.type, chipsets)


def brief(state: Operation) -> None:
    """To be called whenever the next Sortie, or what is known of it, has changed."""
    state.planned = len(state.reports) + len(state.stages)
    if not state.stages:
        state.outline, state.intel, state.cautions = None, (), ()
        return
    expected = with_stand_ins(state, state.stages[0])
    state.outline, state.intel = _outline(state, state.stages[0]), intel_for(state, expected)
    state.cautions = tuple(cautions_for(expected))


def _outline(state: Operation, stage: Stage) -> Stage:
    """One Anvil stands for the enemy, and the usual value for whatever is Unknown."""
    unknown, climate = stage.unknown, stage.climate
    if "weather" in unknown:
        climate = Climate(time=climate.time)
    if "time-of-day" in unknown:
        climate = climate.model_copy(update={"time": "daylight"})
    secrets: dict[str, object] = {
        "hidden": None,
        "hiding": {},
        **({"bonus": None} if "bonus-objective" in unknown else {}),
        **({"field_control": False} if "field-control" in unknown else {}),
    }
    first, second = (side.model_copy(update=secrets) for side in stage.sides)
    enemy = Force(name="Unknown", platoons=(Formation(units=state.issue[:1]),))
    limit = 0 if "attrition-limit" in unknown else second.attrition_limit
    second = second.model_copy(update={"force": enemy, "attrition_limit": limit})
    untold = {"on_pass": Reward(), "on_fail": ""}
    changes: dict[str, object] = {
        name: Stage.model_fields[name].default
        for name in ("on_victory", "on_bonus", "on_hidden", "summary", "guide")
    }
    changes |= {name: "" for item, name in _BLANK_WHEN_UNKNOWN.items() if item in unknown}
    return stage.model_copy(
        update=changes
        | {
            "sides": (first, second),
            "climate": climate,
            "on_defeat": Setback(then=END if stage.on_defeat.then == END else NEXT),
            "hour": "" if "time-of-day" in unknown else stage.hour,
            "after_action": None if "after-action" in unknown else stage.after_action,
            "leads": tuple(lead.model_copy(update=untold) for lead in stage.leads),
        }
    )


def defeat_is_final(state: Operation) -> bool:
    is_last = state.planned == len(state.reports) + 1
    return is_last or not state.outline or state.outline.on_defeat.then == END


def uncover(state: Operation, items: Sequence[IntelItem]) -> None:
    stage = state.stages[0]
    unknown = tuple(it for it in get_args(IntelItem) if it in stage.unknown and it not in items)
    state.stages = (stage.model_copy(update={"unknown": unknown}), *state.stages[1:])
