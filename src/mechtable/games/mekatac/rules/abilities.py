"""Choosing a mech's own abilities and paying for them."""

from collections.abc import Mapping

from mechtable.engine.abilities.choice import Purse, gains, offer
from mechtable.engine.abilities.held import Occasion
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.occasions import occasion_for
from mechtable.games.mekatac.schemas.abilities import Price
from mechtable.games.mekatac.state import Play, State


def _purse(state: State, mech: Mech) -> Purse:
    def covers(cost: Price) -> bool:
        points = cost.move_points
        return cost.hits < mech.hits and (not points or points <= points_left(state))

    async def pay(cost: Price) -> None:
        mech.hits -= cost.hits
        if cost.move_points:
            state.active.spent += cost.move_points

    return Purse(covers, pay)


async def choose(table: Play, occasion: Occasion, about: object) -> None:
    state = table.state
    await offer(table, occasion, state.turn, _purse(state, state.mechs[occasion.unit.id]), about)


async def use_at(table: Play, moment: str, mech: Mech) -> None:
    state = table.state
    apply(
        state, mech, await gains(table, occasion_for(mech, moment), state.turn, _purse(state, mech))
    )


def apply(state: State, mech: Mech, gained: Mapping[str, int]) -> None:
    """The figures that are gained or lost at once."""
    mech.hits = max(1, min(mech.design.hits, mech.hits + gained.get("repair", 0)))
    if shift := gained.get("initiative"):
        mech.initiative = (mech.initiative or 0) + shift
    if points := gained.get("move_points"):
        state.active.extra_points += points
