"""Which attack promises most: how a squadron's order becomes each mecha's declaration.

Promise is in whole thousandths of a point, so that no game depends on rounding.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from mechtable.engine.sums import total
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.schemas.mecha import BLOWS
from mechtable.games.robotech.state import FireOrder, State

WHOLE = 1000
WOUNDED = 650
"""What taking all but the last of a mecha's MDC is worth, of the whole."""
TARGETS_WEIGHED = 5


def worth(state: State, mecha: Mecha) -> int:
    """Its share of its squadron's cost, and something for the Command Points that it brings."""
    squadron = state.squadrons[mecha.squadron]
    return squadron.cost * mecha.design.mdc // squadron.mdc + 2 * (1 + mecha.design.leadership)


def loss(md: int, mdc: int) -> int:
    return WHOLE if md >= mdc else WOUNDED * md // mdc


def _likely_loss(md: int, mdc: int) -> int:
    return (loss(md, mdc) + loss(shots.halved(md), mdc)) // 2


@lru_cache(maxsize=8192)
def _shot_loss(bonus: int, defense: int, md: int, missiles: int, mdc: int) -> int:
    hits = (shots.landed(face, bonus, defense, missiles) for face in shots.FACES)
    return sum(_likely_loss(md * landed, mdc) for landed in hits) // len(shots.FACES)


def promise(sights: Sights, mecha: Mecha, attack: Attack, bonus: int) -> int:
    state, weapon = sights.state, attack.weapon
    target = state.mecha[attack.target]
    defense, piloting = target.profile.df, target.profile.pil
    md = weapon.md if weapon else BLOWS[attack.blow].md
    if mecha.abilities or target.abilities:
        boons = sights.boons(mecha, target, weapon)
        bonus, md = bonus + total(boons.strike), boons.md(md)
        defense, piloting = defense + total(boons.defense), piloting + total(boons.evasion)
    if weapon is None:
        rolls = blows.connecting_rolls(state.rules, bonus, piloting)
        hoped = worth(state, target) * _likely_loss(md, target.mdc) * rolls // 36
        return hoped * rolls // 36 if attack.blow == "stomp" else hoped
    hoped = worth(state, target) * _shot_loss(bonus, defense, md, attack.missiles, target.mdc)
    for other in sights.in_blast(weapon, target):
        harm = worth(state, other) * _shot_loss(bonus, defense, weapon.md, 1, other.mdc)
        hoped += -harm if other.team == mecha.team else harm
    return hoped if weapon.ammo is None else hoped * 9 // 10


def sized(state: State, mecha: Mecha, attack: Attack, bonus: int) -> Attack:
    """A Volley X with as many missiles as can land, up to twice what would destroy the target."""
    weapon, target = attack.weapon, state.mecha[attack.target]
    if weapon is None or weapon.volley != "X":
        return attack
    most = shots.volley_sizes(state.rules, weapon, mecha.ammo[weapon.name])[-1]
    useful = min(most, -(-2 * target.mdc // weapon.md))
    return attack._replace(missiles=shots.landed(6, bonus, target.profile.df, useful))


def ranked(
    sights: Sights, mecha: Mecha, targets: Sequence[Mecha], declared: Sequence[Attack] = ()
) -> list[tuple[int, Attack]]:
    """Its attacks on the first few targets that it has, with their promise, best first."""

    def openings() -> Iterator[tuple[Mecha, list[Attack]]]:
        for target in targets:
            if attacks := sights.attacks_on(mecha, target, declared):
                yield target, attacks

    found = []
    for target, attacks in islice(openings(), TARGETS_WEIGHED):
        bonus = total(sights.strike_parts(mecha, target))
        for attack in attacks:
            full = sized(sights.state, mecha, attack, bonus)
            found.append((promise(sights, mecha, full, bonus), full))
    return sorted(found, key=lambda it: -it[0])


def nearest_first(sights: Sights, mecha: Mecha) -> list[Mecha]:
    return sorted(sights.state.enemies_of(mecha), key=lambda it: sights.survey.gap(mecha, it))


def declaration(sights: Sights, mecha: Mecha, order: FireOrder) -> list[Attack]:
    """It pays for no more than its further attacks, and so makes none with a surcharge."""
    named = sights.state.mecha.get(order.target or "")
    targets = [named] if named and named.fighting and sights.attacks_on(mecha, named) else []
    at_will = not targets and not order.only
    if at_will:
        targets = nearest_first(sights, mecha)
    declared: list[Attack] = []
    for extra in range(order.attacks):
        choices = [
            attack
            for hoped, attack in ranked(sights, mecha, targets, declared)
            if cost_of([*declared, attack]) == extra and (hoped > 0 or not at_will)
        ]
        declared += choices[:1]
    return declared
