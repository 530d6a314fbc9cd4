"""Abilities in odds that are asked away from a game."""

from collections.abc import Iterable, Iterator, Sequence

from mechtable.content.spelling import plain
from mechtable.engine.abilities.held import Bearer, Occasion, activate, ignored_among
from mechtable.errors import MechtableError, no_such


def usable(occasions: Iterable[Occasion]) -> list[tuple[Occasion, int, str]]:
    """The choices that could bear on an attack, each with its slot and its name."""
    return [
        (occasion, slot, it.name)
        for occasion in occasions
        for slot, it in enumerate(occasion.unit.abilities)
        if it.ability.is_choice and it.ability.moment == occasion.moment and occasion.works(it)
    ]


def use(occasions: Iterable[Occasion], names: Sequence[str]) -> None:
    """Where both units have an ability of that name, both take it."""
    choices = usable(occasions)
    for name in names:
        chosen = [it for it in choices if plain(it[2]) == plain(name)]
        if not chosen:
            known = (it[2] for it in choices)
            raise MechtableError(no_such("ability to use in this attack called", name, known))
        for occasion, slot, _ in chosen:
            activate(occasion.unit, slot, 1)


def caveats(occasions: Sequence[Occasion], units: Iterable[Bearer]) -> Iterator[str]:
    for occasion, slot, name in usable(occasions):
        who, it = occasion.unit.name, occasion.unit.abilities[slot]
        if not occasion.suits(it.ability):
            if it.active:
                yield f"{who}'s {name} does nothing, as its conditions do not hold."
        elif it.active:
            yield f"{who} uses {name} on every attack, whatever its cost and uses."
        elif it.ability.effect:
            yield f"Not counted: {who} may use {name} ({it.ability.effect})."
    for who, name, text in ignored_among(units):
        yield f"Ignored, as it is only text: {who}'s {name}. {text}"


def depends_on_range(units: Iterable[Bearer]) -> bool:
    return any(it.ability.within or it.ability.beyond for unit in units for it in unit.abilities)
