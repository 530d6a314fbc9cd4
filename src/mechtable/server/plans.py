"""Turns the choices made at set-up into a scenario."""

from typing import Any

from mechtable.content import ContentError
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError
from mechtable.scenarios import Changes, Found, find_bundled, find_in
from mechtable.server.messages.tables import Plan, Upload


def find_planned(plan: Plan) -> Found:
    found = _find(plan, {})
    sides = sides_of(found)
    if not all(0 <= side < len(sides) for side in (*plan.forces, *plan.sharing)):
        raise MechtableError(f"{found.id} has {len(sides)} sides that can be changed.")
    changes: dict[tuple[str | int, ...], object] = {}
    for side, force in plan.forces.items():
        changes["sides", side, "force"] = _force(found.game, force, type(sides[side].force))
    for side, seats in plan.sharing.items():
        name = sides[side].name
        changes["sides", side, "seats"] = [name, *(f"{name} {n}" for n in range(2, seats + 1))]
    return _find(plan, changes) if changes else found


def sides_of(found: Found) -> tuple[Any, ...]:
    return getattr(found.scenario, "sides", ())


def _find(plan: Plan, changes: Changes) -> Found:
    if isinstance(plan.scenario, str):
        return find_bundled(plan.scenario, changes)
    return find_in(plan.scenario.document(), changes)


def _force(game: AnyGame, force: str | Upload, model: Any) -> object:
    """A file is read by itself first, so that its faults are placed on its own lines."""
    if isinstance(force, str):
        return force
    document = force.document()
    if not isinstance(document.data, dict):
        raise ContentError.at(force.name, None, "This is not a force: it has no keys.")
    if "like" not in document.data:
        document.parse(model, game.library)
    return document.data
