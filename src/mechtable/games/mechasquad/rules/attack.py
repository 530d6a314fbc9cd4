"""Steps 5 and 6: the pilot rolls, improves the dice, and claims a figure."""

from mechtable.engine.question import Option
from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.attack import Claimed, Missed, PoolBuilt, Thrown
from mechtable.games.mechasquad.rules.abilities import Use, spend, use_option, uses_of
from mechtable.games.mechasquad.rules.grid import unlock_an_ability
from mechtable.games.mechasquad.rules.monster import end_game
from mechtable.games.mechasquad.rules.pool import PilotZone, Pool, pools_for, reroll_for
from mechtable.games.mechasquad.rules.rerolls import Throw, any_throw, throw_again, throw_options
from mechtable.games.mechasquad.rules.scoring import Claim, claims_in, damage_scale
from mechtable.games.mechasquad.state import AttackDie, State
from mechtable.games.mechasquad.words import FIGURES, NO_FIGURE, SIDES

FEWEST_THAT_SCORE = 2
_MISS = Option("miss", NO_FIGURE, None)


async def attack(table: Table[State]) -> None:
    state, turn = table.state, table.state.turn
    pool = await _build_pool(table)
    if sum(pool) < FEWEST_THAT_SCORE:
        table.note(Missed(state.pilot.seat, rolled=False))
        return
    await _roll(table, pool)
    while isinstance(choice := await _choose(table), Throw | Use):
        if isinstance(choice, Use):
            await spend(table, choice)
        else:
            turn.reroll = "none"
            await throw_again(table, choice.places, "reroll.once")
    turn.reroll = "none"
    if choice is None:
        table.note(Missed(state.pilot.seat, rolled=True))
    else:
        await _score(table, choice)


async def _build_pool(table: Table[State]) -> Pool:
    state, zone = table.state, PilotZone.of(table.state)
    pools = pools_for(state, zone)
    state.turn.reroll = reroll_for(state.stage.sheet, zone)
    options = [
        Option(f"pool:{pool.red}:{pool.white}", f"{pool.red} red, {pool.white} white", pool)
        for pool in sorted(pools, key=sum, reverse=True)
    ]
    pool = await table.ask(state.pilot.seat, "pool", "Choose your attack dice.", options)
    given = state.stage.sheet.dice_by_gap[zone.gap]
    table.note(PoolBuilt(state.pilot.seat, zone, given, pools[pool], pool, state.turn.reroll))
    return pool


async def _roll(table: Table[State], pool: Pool) -> None:
    state, seat = table.state, table.state.pilot.seat
    label = f"the attack, {pool.red} red, then {pool.white} white"
    faces = await table.roll(sum(pool), SIDES, seat=seat, label=label)
    dice = [AttackDie("red" if n < pool.red else "white", face) for n, face in enumerate(faces)]
    state.turn.dice = dice
    table.note(
        Thrown(seat, tuple(dice), tuple(range(len(dice))), damage_scale(state), "setup.dice")
    )


async def _choose(table: Table[State]) -> Claim | Throw | Use | None:
    """Claiming, or spending an ability, declines a re-roll that has not been taken."""
    state, turn = table.state, table.state.turn
    claims = [
        Option(f"claim:{c.figure}", FIGURES[c.figure], c) for c in claims_in(state, turn.dice)
    ]
    throws = throw_options(turn)
    options: list[Option[Claim | Throw | Use | None]] = [
        *claims,
        *([] if claims else [_MISS]),
        *throws,
        *(use_option(state, use) for use in uses_of(state)),
    ]
    prompt = "Attack: re-roll, or score a set or run." if throws else "Attack: score a set or run."
    free = {"reroll": any_throw(turn)} if throws else None
    return await table.ask(state.pilot.seat, "attack", prompt, options, free=free)


async def _score(table: Table[State], claim: Claim) -> None:
    state = table.state
    dealt = min(claim.damage, state.life)
    state.life -= dealt
    printed = state.stage.sheet.figures[claim.figure].damage
    table.note(Claimed(state.pilot.seat, tuple(state.turn.dice), claim, printed, dealt, state.life))
    if not state.life:
        end_game(table, "victory")
        return
    state.bonuses = tuple(bonus for bonus in claim.bonuses if bonus != "unlock")
    if "unlock" in claim.bonuses:
        await unlock_an_ability(table)
