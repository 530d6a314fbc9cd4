"""Choosing abilities and paying for them."""

from typing import NamedTuple

from mechtable.engine.abilities.choice import Purse, gains, offer
from mechtable.engine.abilities.held import release
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.occasions import NO_BOONS, Boons, occasion_for, occasions_of
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.schemas.abilities import Price
from mechtable.games.robotech.state import Play, State


class Declared(NamedTuple):
    """The attack that a question about an ability bears on."""

    by: str
    attack: Attack


def _purse(state: State, mecha: Mecha) -> Purse:
    async def pay(cost: Price) -> None:
        state.pay(mecha, cost.command_points)

    return Purse(lambda cost: state.can_pay(mecha, cost.command_points), pay)


async def choose_for_attack(table: Play, mecha: Mecha, attack: Attack) -> Boons:
    state = table.state
    target = state.mecha[attack.target]
    if not (mecha.abilities or target.abilities):
        return NO_BOONS
    sights, about = Sights(state), Declared(mecha.id, attack)
    occasions = occasions_of(sights.exchange(mecha, target, attack.weapon))
    for unit, occasion in zip((mecha, target), occasions, strict=True):
        await offer(table, occasion, state.turn, _purse(state, unit), about)
    boons = sights.boons(mecha, target, attack.weapon)
    release(mecha)
    release(target)
    return boons


async def use_at(table: Play, moment: str, members: list[Mecha]) -> None:
    state = table.state
    for mecha in members:
        if mecha.abilities:
            purse = _purse(state, mecha)
            gained = await gains(table, occasion_for(mecha, moment), state.turn, purse)
            mecha.haste = gained["speed"]
            mecha.mdc = max(1, min(mecha.design.mdc, mecha.mdc + gained["repair"]))
            pool = state.pools[mecha.team] = max(
                0, state.pools[mecha.team] + gained["command_points"]
            )
            state.full_pools[mecha.team] = max(pool, state.full_pools[mecha.team])
