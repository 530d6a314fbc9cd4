"""An attack as its two units' abilities meet it."""

from collections.abc import Callable
from functools import partial

from mechtable.engine.abilities.held import Occasion
from mechtable.engine.abilities.schema import ATTACKING, DEFENDING
from mechtable.games.metallurgent.rules.situation import Shot, Situation
from mechtable.games.metallurgent.rules.stats import ability_works, is_in_state
from mechtable.games.metallurgent.unit import ANY, Unit

_FACTS: dict[str, Callable[[Shot, Situation], object]] = {
    "ranged": lambda shot, _: not shot.means.is_melee,
    "melee": lambda shot, _: shot.means.is_melee,
    "unarmed": lambda shot, _: shot.means.is_melee and shot.means.item is None,
    "indirect": lambda shot, _: shot.indirect,
    "area": lambda shot, _: shot.means.payload.radius or shot.means.weapon.sweeps,
    "surprise": lambda shot, _: shot.surprise,
    "ballistic": lambda shot, _: shot.means.weapon.family == "ballistic",
    "energetic": lambda shot, _: shot.means.weapon.family == "energetic",
    "ke": lambda shot, _: shot.means.payload.type == "KE",
    "ce": lambda shot, _: shot.means.payload.type == "CE",
    "te": lambda shot, _: shot.means.payload.type == "TE",
    "cover": lambda _, situation: any(screen.density for screen in situation.cover),
    "occluded": lambda _, situation: situation.smoke,
}


def occasions_of(shot: Shot, situation: Situation) -> list[Occasion]:
    """The attacker's, unless the fire comes from off the map, and then the target's."""

    def holds(unit: Unit, enemy: Unit | None, word: str) -> bool:
        if word in _FACTS:
            return bool(_FACTS[word](shot, situation))
        if word.startswith("enemy-"):
            return enemy is not None and is_in_state(enemy, word.removeprefix("enemy-"))
        return is_in_state(unit, word)

    unit, target, item, reach = shot.attacker, shot.target, shot.means.item, situation.distance
    found = []
    if shot.means.kind != "barrage":
        works = partial(ability_works, unit, weapon=item.place if item else ANY)
        found.append(Occasion(unit, ATTACKING, works, partial(holds, unit, target), reach))
    if target:
        works = partial(ability_works, target)
        found.append(Occasion(target, DEFENDING, works, partial(holds, target, unit), reach))
    return found
