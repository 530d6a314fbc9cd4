"""Abilities on record sheets and in previews, and the standing orders for their questions."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from mechtable.engine.abilities.choice import IN_DEFENCE, OWN, Decision
from mechtable.engine.abilities.held import Bearer, Held, Occasion
from mechtable.engine.orders import Policy, StandingOrder, take_default
from mechtable.engine.screen.offer import Preview
from mechtable.engine.screen.parts import Badge, Gauge
from mechtable.engine.screen.view import Row, Section

_ANSWERS: tuple[Policy[Any], ...] = (
    Policy("always", "Whenever they can be used", lambda known, question: "use"),
    Policy("never", "Never", take_default),
)
ABILITY_ORDERS: tuple[StandingOrder[Any], ...] = (
    StandingOrder("abilities", "Using abilities", (OWN,), _ANSWERS),
    StandingOrder(
        "defensive-abilities", "Abilities in defence", (IN_DEFENCE,), _ANSWERS, reaction=True
    ),
)

_BY_HAND = Badge(
    label="By hand", help="The program only reminds you of its text. Apply it with an override."
)
_ON = Badge(label="On", help="It is in effect now.", tone="good")


def ability_sections(
    unit: Bearer, round: int, works: Callable[[Held[Any]], bool]
) -> tuple[Section, ...]:
    if not unit.abilities:
        return ()
    rows = tuple(_row(it, round, works(it)) for it in unit.abilities)
    return (Section(title="Abilities", rows=rows),)


def _row(it: Held[Any], round: int, works: bool) -> Row:
    ability, left = it.ability, it.uses_left(round)
    return Row(
        name=it.name
        if it.carrier == "unit" or it.name == it.source
        else f"{it.name} ({it.source})",
        detail=ability.wording,
        gauge=None if left is None else Gauge(label="Uses", value=left, most=ability.uses),
        badges=(_BY_HAND,) * bool(ability.text) + (_ON,) * it.active,
        spent=not works or (left == 0 and not it.active),
    )


def left_out(occasions: Iterable[Occasion], round: int) -> Iterator[str]:
    """The abilities that bear on an attack and are not in its figures."""
    for occasion in occasions:
        who = occasion.unit.name
        for _, it in occasion.choices(round):
            ability = it.ability
            gist = ", for ".join(filter(None, (ability.effect or ability.text, ability.price)))
            yield f"Not counted: {who} may use {it.name} ({gist})."
        for it in occasion.in_effect():
            if it.ability.text:
                yield f"Ignored, as it is only text: {who}'s {it.name}. {it.ability.text}"


def plain_preview(decision: Decision) -> Preview:
    """For a decision that bears on no attack."""
    ability = decision.held.ability
    return (
        Preview(summary=ability.effect, notes=(ability.wording,)) if decision.taken else Preview()
    )
