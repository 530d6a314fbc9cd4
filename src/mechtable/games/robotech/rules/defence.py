"""Dodging, anti-missile fire, rolling with the impact and taking damage."""

from typing import NamedTuple

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.robotech.events.combat import Damaged, Dodged, Intercepted
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.forecast import Guard
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import shots
from mechtable.games.robotech.schemas.mecha import Weapon
from mechtable.games.robotech.state import Play, State

TAKE, ROLL, DODGE = "take", "roll", "dodge"


class Hit(NamedTuple):
    """`strike` is the total to dodge against, for a hit that can be dodged.

    `evasion` is what abilities add to the dodge.
    """

    by: str
    target: str
    parts: tuple[Part, ...]
    strike: int | None = None
    missile: bool = False
    evasion: tuple[Part, ...] = ()

    @property
    def md(self) -> int:
        return total(self.parts)


def halving_helps(hit: Hit, target: Mecha) -> bool:
    return shots.halved(hit.md) < min(hit.md, target.mdc)


def interceptors(state: State, hit: Hit, target: Mecha) -> list[Weapon]:
    """A weapon that needs no ammunition is never worse than another, so it is offered alone."""
    if not hit.missile or state.rules.overview_only:
        return []
    able = [weapon for weapon in target.loaded if weapon.anti_missile]
    return [weapon for weapon in able if weapon.ammo is None][:1] or able


def note_if_empty(table: Play, mecha: Mecha, weapon: Weapon) -> None:
    if mecha.fighting and weapon not in mecha.loaded:
        table.note(Did(Deed.RUNS_DRY, mecha.seat, mecha.id, what=weapon.name))


async def suffer(table: Play, hit: Hit) -> bool:
    """All that follows a hit. Returns False if the target escaped it."""
    state = table.state
    target = state.mecha[hit.target]
    response = await _response(table, hit, target)
    if response not in (TAKE, ROLL):
        state.pay(target, 1)
        if await _escapes(table, hit, target, response):
            return False
        response = await _response(table, hit._replace(strike=None, missile=False), target)
    parts = hit.parts
    if response == ROLL:
        state.pay(target, 1)
        parts = (*parts, Part("Rolled with it", shots.halved(hit.md) - hit.md, "impact.halve"))
    table.note(Damaged(target.seat, hit.by, target.id, parts, target.mdc, response == ROLL))
    target.mdc = max(0, target.mdc - total(parts))
    if not target.mdc:
        target.status = "destroyed"
    return True


async def _response(table: Play, hit: Hit, target: Mecha) -> str | Weapon:
    if not (hit.md and table.state.can_pay(target, 1)):
        return TAKE
    options: list[Option[str | Weapon]] = []
    if hit.strike is not None:
        options.append(Option(DODGE, "Dodge (1 CP)", DODGE))
    for place, weapon in enumerate(interceptors(table.state, hit, target)):
        options.append(
            Option(f"intercept:{place}", f"Shoot them down: {weapon.name} (1 CP)", weapon)
        )
    if halving_helps(hit, target):
        options.append(Option(ROLL, "Roll with the impact (1 CP)", ROLL))
    options.append(Option(TAKE, "Take the hit", TAKE))
    kind, verb = ("impact", "is about to take") if hit.strike is None else ("defend", "is hit for")
    prompt = f"{target.name} {verb} {hit.md} damage, and has {target.mdc} MDC left."
    return await table.ask(target.seat, kind, prompt, options, token=target.id, about=hit)


async def _escapes(table: Play, hit: Hit, target: Mecha, response: str | Weapon) -> bool:
    if isinstance(response, Weapon):
        if response.ammo:
            target.ammo[response.name] -= 1
        face = await table.roll_one(6, seat=target.seat, label=f"{target.name}'s anti-missile fire")
        escaped = shots.intercepts(face, table.state.rules.intercept_on)
        table.note(Intercepted(target.seat, target.id, response.name, face, escaped))
        note_if_empty(table, target, response)
        return escaped
    assert hit.strike is not None
    face = await table.roll_one(6, seat=target.seat, label=f"{target.name}'s dodge")
    piloting = target.profile.pil + total(hit.evasion)
    escaped = shots.reaches(face, piloting, hit.strike)
    table.note(Dodged(target.seat, target.id, face, piloting, hit.strike, escaped, hit.evasion))
    return escaped


def guard_of(state: State, hit: Hit, response: object) -> Guard:
    """An answer to a hit, as the odds take it."""
    if isinstance(response, Weapon):
        return Guard(intercept=state.rules.intercept_on)
    if response == DODGE:
        return Guard(state.mecha[hit.target].profile.pil + total(hit.evasion))
    return Guard(halve=response == ROLL)
