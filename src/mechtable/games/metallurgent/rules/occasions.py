"""An attack as its two units' abilities meet it."""

from functools import partial
from typing import NamedTuple

from mechtable.engine.abilities.held import Facts, Occasion
from mechtable.engine.abilities.schema import ATTACKING, DEFENDING
from mechtable.games.metallurgent.rules.situation import Shot, Situation
from mechtable.games.metallurgent.rules.stats import ability_works, is_in_state
from mechtable.games.metallurgent.schemas.abilities import STATES
from mechtable.games.metallurgent.unit import ANY, Unit


class _Attack(NamedTuple):
    shot: Shot
    situation: Situation


FACTS = Facts[Unit, _Attack](
    states={word: partial(is_in_state, word=word) for word in STATES},
    attacks={
        "ranged": lambda it: not it.shot.means.is_melee,
        "melee": lambda it: it.shot.means.is_melee,
        "unarmed": lambda it: it.shot.means.is_melee and it.shot.means.item is None,
        "indirect": lambda it: it.shot.indirect,
        "area": lambda it: it.shot.means.payload.radius or it.shot.means.weapon.sweeps,
        "surprise": lambda it: it.shot.surprise,
        "ballistic": lambda it: it.shot.means.weapon.family == "ballistic",
        "energetic": lambda it: it.shot.means.weapon.family == "energetic",
        "ke": lambda it: it.shot.means.payload.type == "KE",
        "ce": lambda it: it.shot.means.payload.type == "CE",
        "te": lambda it: it.shot.means.payload.type == "TE",
        "cover": lambda it: any(screen.density for screen in it.situation.cover),
        "occluded": lambda it: it.situation.smoke,
    },
)


def occasions_of(shot: Shot, situation: Situation) -> list[Occasion]:
    """The attacker's, unless the fire comes from off the map, and then the target's."""
    unit, target, item, reach = shot.attacker, shot.target, shot.means.item, situation.distance
    found, attack = [], _Attack(shot, situation)
    if shot.means.kind != "barrage":
        works = partial(ability_works, unit, weapon=item.place if item else ANY)
        found.append(Occasion(unit, ATTACKING, works, FACTS.of(unit, target, attack), reach))
    if target:
        works = partial(ability_works, target)
        found.append(Occasion(target, DEFENDING, works, FACTS.of(target, unit, attack), reach))
    return found
