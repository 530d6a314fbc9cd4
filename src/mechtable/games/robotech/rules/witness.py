"""What the players are asked of a push and of base contact, where there is no board."""

from mechtable.engine.companion.facts import Fact, number, switch
from mechtable.engine.companion.hearsay import between
from mechtable.engine.companion.reports import report
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.state import Play, State

HIGHEST = 12


def contact_facts(state: State, mecha: Mecha) -> list[Fact]:
    return [
        switch(it.id, it.name, group="In base contact with").kept(
            between("contact", mecha.id, it.id)
        )
        for it in state.enemies_of(mecha)
    ]


async def told_of_push(table: Play, mecha: Mecha, target: Mecha, inches: int) -> int:
    """The drop."""
    state = table.state
    assert state.hearsay
    for enemy in state.enemies_of(target):
        state.hearsay.put(between("contact", target.id, enemy.id), False)
    prompt = f"Push {target.name} {inches} in away from {mecha.name}, or until it meets something."
    facts = [number("drop", "Drop (in)", HIGHEST), *contact_facts(state, target)]
    return (await report(table, mecha.seat, "push", prompt, facts, target.id)).number("drop")
