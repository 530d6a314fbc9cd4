"""What a blow needs to know of the table midway. With no board, the players are asked."""

from mechtable.engine.companion.facts import Fact, number, pick, switch
from mechtable.engine.companion.reports import report
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.cover import caught_near
from mechtable.games.mekatac.state import Play, State

NOBODY = "nobody"
HIGHEST = 12


async def caught_in_blast(table: Play, centre: Mech, radius: int) -> list[Mech]:
    state = table.state
    if not state.hearsay:
        return caught_near(state, centre, radius)
    others = [it for it in state.in_initiative_order() if it.fighting and it is not centre]
    facts = [switch(it.id, f"{it.team} {it.name}", group="Caught") for it in others]
    prompt = f"Who else is within {radius} in of {centre.name}'s base?"
    said = await report(table, state.actor.seat, "blast", prompt, facts, centre.id)
    return [it for it in others if said.yes(it.id)]


async def told_of_push(
    table: Play, mech: Mech, way: str, passed: list[str]
) -> tuple[int, str | None]:
    """The drop, and the mech that it runs into."""
    prompt = (
        f"Push {mech.name} {table.state.rules.knockback} in {way}. "
        "It stops at higher ground, the edge, a mech, or below a drop."
    )
    facts = [number("drop", "Drop (in)", HIGHEST), _met(table.state, mech, passed, "Runs into")]
    said = await report(table, mech.seat, "push", prompt, facts * (not mech.airborne), mech.id)
    return said.number("drop"), None if said.get("met", NOBODY) == NOBODY else said["met"]


async def beneath(table: Play, mech: Mech, passed: list[str]) -> str | None:
    """The mech that a fallen one has come down on."""
    state = table.state
    if state.hearsay:
        fact, prompt = _met(state, mech, passed, "Lands on"), f"Does {mech.name} fall on a mech?"
        said = await report(table, mech.seat, "fall", prompt, [fact], mech.id)
        return None if said["met"] == NOBODY else said["met"]
    under = (
        other.id
        for other in state.grounded(but=mech)
        if other.id not in passed and state.field.space.overlaps(mech.base, other.base)
    )
    return next(under, None)


def _met(state: State, mech: Mech, passed: list[str], label: str) -> Fact:
    others = {it.id: f"{it.team} {it.name}" for it in state.grounded(mech) if it.id not in passed}
    return pick("met", label, {NOBODY: "Nobody"} | others)
