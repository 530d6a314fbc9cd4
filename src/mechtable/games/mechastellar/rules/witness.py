"""What the players are asked in place of reading the board, where there is none."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.hearsay import between, of
from mechtable.engine.companion.reports import declare, report
from mechtable.games.mechastellar.rules import momentum
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.gaits import DISENGAGE, Gait
from mechtable.games.mechastellar.state import USUAL_RANGE, Play, State
from mechtable.games.mechastellar.unit import Unit

NONE = "none"
FARTHEST = 96
HIGHEST = 5
PIECES_IN_AN_AREA = ("area-piece:1", "area-piece:2")
"""Under which the range to each is told; 0 is none."""
_ORDINALS = ("Closest", "Second", "Third", "Fourth")


class ToldMove(NamedTuple):
    """`closer` is how much nearer it ends to the enemy that was nearest."""

    gait: Gait
    closer: int
    engages: bool
    drops: bool
    rams: str


def range_fact(state: State, unit: Unit, other: Unit, id: str = "range", label: str = "") -> Fact:
    fact = number(id, label or f"Range ({state.field.measure})", FARTHEST, USUAL_RANGE)
    return fact.kept(between("range", unit.id, other.id))


def standing_facts(state: State, unit: Unit) -> Iterator[Fact]:
    """All that lasts of where a unit stands. `stand` takes them in."""
    reach, measure = state.rules.engagement_range, state.field.measure
    for enemy in state.enemies(unit):
        is_close = unit.on_table and state.near(unit, enemy, reach)
        yield switch(f"close:{enemy.id}", enemy.name, is_close, f"Within {reach} {measure} of")
    points = {NONE: "None"} | {point.name: point.name.title() for point in state.points}
    yield pick("point", "Control Point in reach", points).kept(of("point", unit.id))
    yield number("level", "Level of High Ground", max(HIGHEST, unit.level), unit.level).rare()
    yield switch("submerged", "Submerged", unit.submerged).rare()


def stand(state: State, unit: Unit, said: Said) -> None:
    assert state.hearsay
    reach = state.rules.engagement_range
    unit.level, unit.submerged = said.number("level"), said.yes("submerged")
    for enemy in state.enemies(unit):
        is_close = said.yes(f"close:{enemy.id}")
        if is_close != state.near(unit, enemy, reach):
            state.hearsay.put(
                between("range", unit.id, enemy.id), reach + DISENGAGE * (not is_close)
            )
        if is_close:
            state.hearsay.put(between("unseen", unit.id, enemy.id), False)


async def told_of_move(
    table: Play, unit: Unit, gaits: Mapping[str, Gait], kind: str, prompt: str
) -> ToldMove | None:
    """The unit now stands as told, and has yet to pay."""
    state, measure = table.state, table.state.field.measure
    ways = {id: f"{it.label} ({it.distance} {measure})" for id, it in gaits.items()}
    climbs = {id: ways.pop(id) for id, it in gaits.items() if it.id == "climb"}
    facts = [pick("gait", "How", ways)]
    if momentum.may_shift(state, unit):
        nearer = f"{momentum.ADVANCE} {measure} or more closer"
        choices = {NONE: "About as near", "advance": nearer, "retreat": "Farther"}
        facts.append(pick("way", "From the nearest enemy, it ends", choices))
    if unit is state.active and state.current.is_crashing:
        victims = {NONE: "Nobody"} | {it.id: it.name for it in state.enemies(unit)}
        facts.append(pick("rams", "It crashes through", victims))
    facts += standing_facts(state, unit)
    if climbs:
        facts.append(
            pick("climb", "Instead, with its moves pooled", {NONE: "No climb"} | climbs).rare()
        )
    if unit.level:
        facts.append(switch("drops", "It drops from High Ground"))
    read = partial(_move, unit.id, gaits)
    return await declare(table, unit.seat, kind, prompt, facts, read, verb="Moved", token=unit.id)


def _move(id: str, gaits: Mapping[str, Gait], state: State, said: Said) -> ToldMove:
    unit, way = state.units[id], said.get("way")
    old_foes = [foe.id for foe in engagers(state, unit)]
    stand(state, unit, said)
    return ToldMove(
        gaits.get(said.get("climb", NONE)) or gaits[said["gait"]],
        closer=state.space.length(momentum.ADVANCE) if way == "advance" else -(way == "retreat"),
        engages=any(foe.id not in old_foes for foe in engagers(state, unit)),
        drops=said.yes("drops"),
        rams=said.get("rams", NONE),
    )


async def told_of_place(
    table: Play, unit: Unit, kind: str, prompt: str, instead: Mapping[str, str]
) -> str | None:
    """The id of what is done instead; or None, and the unit is on the table."""
    state = table.state
    facts = [pick("where", "Where", {"table": "On the table", **instead})] * bool(instead)
    for fact in standing_facts(state, unit):
        facts.append(fact.rare().only_if("where", ["table"]) if instead else fact.rare())
    said = await report(table, unit.seat, kind, prompt, facts, unit.id)
    if said.get("where", "table") != "table":
        return said["where"]
    unit.where, unit.carrier = "table", ""
    stand(state, unit, said)
    return None


async def told_of_push(table: Play, by: Unit, unit: Unit, steps: int, stride: int) -> Said:
    """`hits` is a unit's id, "solid", "frail" or "edge"; `step` is the one that it cut short."""
    state, measure = table.state, table.state.field.measure
    things = {NONE: "Nothing", "solid": "Solid terrain", "frail": "Destructible terrain"}
    things |= {"edge": "The table's edge"} | {it.id: it.name for it in state.others(unit)}
    legs = {f"{step}": f"{stride * step} {measure}" for step in range(1, steps + 1)}
    facts = [
        pick("hits", "It runs into", things),
        pick("step", "Before it has gone", legs).only_if("hits", [*things][1:]),
        number("falls", "Falls on the way", steps).rare(),
        *(fact.rare() for fact in standing_facts(state, unit) if fact.id != f"close:{by.id}"),
        range_fact(state, unit, by, label=f"Range from {by.name} now"),
    ]
    prompt = f"Push {unit.name} {stride * steps} {measure}, in any one direction."
    said = await report(table, by.seat, "push", prompt, facts, unit.id)
    said[f"close:{by.id}"] = "yes" if state.near(unit, by, state.rules.engagement_range) else "no"
    stand(state, unit, said)
    return said


async def told_of_collapse(table: Play, by: Unit) -> list[Unit]:
    """A piece is gone, and with it the destructible cover around `by`. Returns who stood on it."""
    state = table.state
    assert state.hearsay
    for other in state.others(by):
        for key in (of("cover", by.id, other.id), of("cover", other.id, by.id)):
            if state.hearsay.word(key) == "frail":
                state.hearsay.put(key, NONE)
    if not (high := [unit for unit in state.units.values() if unit.on_table and unit.level]):
        return []
    facts = [switch(unit.id, unit.name, group="It stood under") for unit in high]
    said = await report(table, by.seat, "collapse", "Take the piece off the table.", facts)
    return [unit for unit in high if said.yes(unit.id)]


async def told_of_shelter(table: Play, attacker: Unit, whom: str) -> bool:
    facts, prompt = [switch("hidden", "It is hidden")], f"Does standing terrain hide {whom}?"
    return (await report(table, attacker.seat, "shelter", prompt, facts)).yes("hidden")


async def told_of_closest(
    table: Play, unit: Unit, allies: Iterable[Unit], count: int
) -> list[Unit]:
    left, found = list(allies), list[Unit]()
    if len(left) <= count:
        return left
    for ordinal in _ORDINALS[:count]:
        fact = pick("ally", ordinal, {it.id: it.name for it in left})
        prompt = f"Which allies are closest to {unit.name}?"
        said = await report(table, unit.seat, "closest", prompt, [fact], unit.id)
        found.append(table.state.units[said["ally"]])
        left.remove(found[-1])
    return found
