"""Turns the choices made at set-up into a scenario."""

from dataclasses import replace
from typing import Any, TypeVar

from mechtable.content import Document
from mechtable.engine.game import AnyGame
from mechtable.engine.scenario import Tip
from mechtable.errors import MechtableError
from mechtable.games import find_game
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import FORCES, HOUSE_RULES, MAPS, SCENARIOS, find_kind
from mechtable.hangar.opening import entry_of
from mechtable.hangar.shelf import OWN
from mechtable.scenarios import Changes, Found, find_bundled, find_in
from mechtable.server.library import GUEST_READER, Reader, whole
from mechtable.server.messages.tables import Draft, Part, Plan

AnyPlan = TypeVar("AnyPlan", bound=Plan)

_CHANGED = Tip(
    when="start",
    title="This game is changed",
    text="The guide was written for this scenario's own forces and rules. Where yours differ, go by"
    " the table.",
)


def settled(plan: AnyPlan, reader: Reader) -> AnyPlan:
    """With all that it takes from the library copied in, so that no later edit reaches the game."""
    scenario = plan.scenario
    if isinstance(scenario, str) and (name := scenario.partition("/"))[2].startswith(OWN):
        scenario = Draft(game=name[0], kind=SCENARIOS, data=name[2])
    if isinstance(scenario, Draft):
        scenario = whole(reader.entry(scenario).trial())
    plan = plan.model_copy(update={"scenario": scenario})
    if not (plan.forces or plan.map or plan.house_rules):
        return plan
    game = _find(plan, {}).game
    rules = entry_for(game, HOUSE_RULES, plan.house_rules, reader) if plan.house_rules else None
    return plan.model_copy(
        update={
            "forces": {
                side: settled_part(game, FORCES, force, reader)
                for side, force in plan.forces.items()
            },
            "map": settled_part(game, MAPS, plan.map, reader) if plan.map else None,
            "house_rules": None,
            "options": (rules.legal().chosen if rules else {}) | plan.options,
        }
    )


def settled_part(game: AnyGame, kind: str, part: Part, reader: Reader) -> Part:
    """It is read by itself, so that a file's faults are placed on its own lines."""
    if isinstance(part, str) and part in game.library.ids(kind):
        return part
    entry = entry_for(game, kind, part, reader)
    entry.legal()
    return whole(entry)


def find_planned(plan: Plan) -> Found:
    """The plan is `settled`."""
    found = _find(plan, {})
    sides = sides_of(found)
    if not all(0 <= side < len(sides) for side in (*plan.forces, *plan.sharing)):
        raise MechtableError(f"{found.id} has {len(sides)} sides that can be changed.")
    changes: dict[tuple[str | int, ...], object] = {}
    if plan.map:
        changes["map",] = entry_for(found.game, MAPS, plan.map, GUEST_READER).draft
    for side, force in plan.forces.items():
        changes["sides", side, "force"] = entry_for(found.game, FORCES, force, GUEST_READER).draft
    for side, seats in plan.sharing.items():
        name = sides[side].name
        changes["sides", side, "seats"] = [name, *(f"{name} {n}" for n in range(2, seats + 1))]
    found = _find(plan, changes) if changes else found
    if plan.companion:
        return found.with_miniatures()
    guide = found.scenario.guide
    if guide and (plan.forces or found.rules(plan.options) != found.rules({})):
        scenario = found.scenario.model_copy(update={"guide": (_CHANGED, *guide)})
        return replace(found, scenario=scenario)
    return found


def sides_of(found: Found) -> tuple[Any, ...]:
    return getattr(found.scenario, "sides", ())


def _find(plan: Plan, changes: Changes) -> Found:
    scenario = plan.scenario
    if isinstance(scenario, str):
        return find_bundled(scenario, changes)
    if isinstance(scenario, Draft):
        return find_in(Document(scenario.data, "Your scenario"), changes)
    return find_in(scenario.document(), changes)


def entry_for(game: AnyGame, kind: str, part: Part, reader: Reader) -> Entry:
    wanted = find_kind(game, kind)
    if isinstance(part, str):
        return Entry.named(game, wanted, part, reader.library(game))
    if not isinstance(part, Draft):
        return entry_of(game, wanted, part.document())
    if find_game(part.game) is not game or find_kind(game, part.kind) is not wanted:
        raise MechtableError(f"That is not one of {game.title}'s {wanted.plural.lower()}.")
    return reader.entry(part)
