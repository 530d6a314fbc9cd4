"""The attacks that a unit could make now, as options and as free answers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.errors import Refused
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.attack import attack
from mechtable.games.metallurgent.rules.damage import resistance_of
from mechtable.games.metallurgent.rules.desk import Action, Actions
from mechtable.games.metallurgent.rules.means import (
    MEANS_RULES,
    Means,
    barrage_means,
    ready_weapons,
    throwing_means,
    unarmed_means,
)
from mechtable.games.metallurgent.rules.objectives import goal_structures
from mechtable.games.metallurgent.rules.situation import Shot, shot_at, why_not_shot
from mechtable.games.metallurgent.rules.stats import equipment_of, living_parts
from mechtable.games.metallurgent.state import Sortie, is_hostile
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


def every_means(state: Sortie, unit: Unit) -> list[Means]:
    near = any(distance(unit.at, other.at) == 1 for other in state.visible())
    return [
        *ready_weapons(state.climate, unit),
        *(unarmed_means(state, unit) if near else ()),
        *barrage_means(state, unit),
        *(throwing_means(state, unit) if unit.abilities else ()),
    ]


def shots_at_units(
    state: Sortie, unit: Unit, arsenal: Iterable[Means], targets: Iterable[Unit]
) -> Iterator[Shot]:
    """The legal ones. Cooling is for friends, and all else for enemies."""
    for target, means in product(targets, arsenal):
        if distance(unit.at, target.at) > 2 * means.range and not unit.fiat.any_range:
            continue
        wanted = (
            is_hostile(unit, target)
            if not means.payload.cooling
            else target.id != unit.id and target.team == unit.team
        )
        if not wanted or means.weapon.lays:
            continue
        shots = [shot_at(unit, means, target, target.at)]
        if means.weapon.artillery and not shots[0].indirect:
            shots.append(shots[0]._replace(indirect=True))
        if means.payload.radius and means.payload.damage:
            ground = shot_at(unit, means, None, target.at)
            shots.append(
                ground if not why_not_shot(state, ground) else ground._replace(indirect=means.lobs)
            )
        yield from (it for it in shots if not (_would_bounce(it) or why_not_shot(state, it)))


def _would_bounce(shot: Shot) -> bool:
    """Whether Range leaves too little damage to scratch the target anywhere."""
    means, target, payload = shot.means, shot.target, shot.means.payload
    if target is None or not shot.indirect or distance(shot.attacker.at, shot.at) <= means.range:
        return False
    if payload.type != "KE" or payload.radius or payload.exothermic or not payload.damage:
        return False
    weakest = min((resistance_of(target, part, "KE") for part in living_parts(target)), default=0)
    return halve(payload.damage) <= weakest and not (
        target.has("exposed") or equipment_of(target, "shield")
    )


def shot_option(state: Sortie, shot: Shot) -> Option[Action]:
    means, target = (
        shot.means,
        shot.target or next((it for it in state.visible() if it.at == shot.at), None),
    )
    aimed = shot.target.id if shot.target else f"{shot.at.x},{shot.at.y}"
    lobbed = shot.indirect and means.kind != "barrage"
    label = (
        means.name[0].upper()
        + means.name[1:]
        + ", indirect" * lobbed
        + (" at its hex" if target else " at the hex") * (not shot.target)
    )
    label += f": {target.name}" if target else ""
    name = f"{'lob' if lobbed else 'fire'}:{means.id}:{aimed}"
    return Option(
        name,
        label,
        shot_action(shot),
        token=target.id if target else "",
        tool="" if target else f"aim:{means.id}",
    )


def shot_action(shot: Shot) -> Action:
    return Action(MEANS_RULES[shot.means.kind], attack, shot.attacker, shot)


def attack_options(
    state: Sortie, unit: Unit, arsenal: Sequence[Means], *, surprise: bool = False
) -> Actions:
    shots = shots_at_units(state, unit, arsenal, state.visible())
    for shot in sorted(shots, key=lambda it: (it.indirect, it.target is None)):
        yield shot_option(state, shot._replace(surprise=surprise))


def aimable(arsenal: Iterable[Means]) -> list[Means]:
    return [means for means in arsenal if not means.is_melee and not means.weapon.lays]


def hex_shot(state: Sortie, unit: Unit, means: Means, place: Point) -> Shot:
    """Direct if it can be, and otherwise indirect."""
    shot = shot_at(unit, means, None, place)
    return (
        shot._replace(indirect=True)
        if means.weapon.artillery and why_not_shot(state, shot)
        else shot
    )


def demolition_options(state: Sortie, unit: Unit, arsenal: Sequence[Means]) -> Actions:
    """Shots at the Structures that its team must destroy."""
    standing = [
        place
        for place in goal_structures(state, unit.team)
        if not any(it.at == place for it in state.visible())
    ]
    for place, means in product(
        sorted(standing, key=partial(distance, unit.at))[:2], aimable(arsenal)
    ):
        shot = hex_shot(state, unit, means, place)
        if means.payload.damage and not why_not_shot(state, shot):
            yield shot_option(state, shot)


def aiming_answers(
    state: Sortie, unit: Unit, arsenal: Iterable[Means]
) -> dict[str, Vetter[Action]]:
    def vet(means: Means, answer: SpotAnswer) -> Action:
        shot = hex_shot(state, unit, means, point_of(state.field.board.space, answer.to))
        if reason := why_not_shot(state, shot):
            raise Refused(reason)
        return shot_action(shot)

    return {
        f"aim:{means.id}": accepts(SpotAnswer, partial(vet, means)) for means in aimable(arsenal)
    }
