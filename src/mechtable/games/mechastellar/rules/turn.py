"""One unit's activation."""

from dataclasses import replace

from mechtable.engine.deeds import Did
from mechtable.engine.sums import counted
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules import momentum, stun, wrecking
from mechtable.games.mechastellar.rules.abilities import on_activating
from mechtable.games.mechastellar.rules.area import Sweep, make_sweep
from mechtable.games.mechastellar.rules.attack import make_attack
from mechtable.games.mechastellar.rules.engagement import flies
from mechtable.games.mechastellar.rules.gaits import Gait
from mechtable.games.mechastellar.rules.menu import Action, Menu, Ploy
from mechtable.games.mechastellar.rules.morale import offer_command
from mechtable.games.mechastellar.rules.movement import make_move
from mechtable.games.mechastellar.rules.routes import Move, sinks
from mechtable.games.mechastellar.rules.scoring import review_points
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.survey import in_front, survey
from mechtable.games.mechastellar.rules.transform import transform
from mechtable.games.mechastellar.rules.warships import give_order, offer_boarding
from mechtable.games.mechastellar.state import Play, Turn
from mechtable.games.mechastellar.unit import Unit


async def begin_turn(table: Play, unit: Unit) -> None:
    state = table.state
    state.turn = turn = Turn(unit.id, unit.at, actions=0 if unit.just_arrived else 1)
    turn.behind = [enemy.id for enemy in state.enemies(unit) if not in_front(state, enemy, unit)]
    if unit.id in state.provoked:
        turn.aggressor, turn.owes_return_fire = state.aggressor, True
    deed = Deed.RETURNS_FIRE if turn.aggressor else Deed.ACTIVATES
    table.note(Did(Deed.ARRIVES if unit.just_arrived else deed, unit.seat, unit.id, turn.aggressor))
    unit.activated, unit.fallen = True, False
    state.phase, state.passes = "act", 0
    review_points(table, unit)
    if unit.abilities:
        await on_activating(table, unit)
    await stun.lose_actions(table, unit)


async def act(table: Play) -> None:
    state = table.state
    unit, turn, menu = state.active, state.current, Menu(state)
    options = menu.options()
    action = await table.ask(
        unit.seat,
        "action" if turn.moves or turn.actions else "extra",
        f"{unit.name}: {what_is_left(turn)}.",
        options,
        default="end" if menu.may_end else None,
        free=menu.free_answers(),
        token=unit.id,
        about=menu,
    )
    turn.may_submerge = False
    await _perform(table, unit, action)
    turn.has_acted = True
    if not unit.on_table:
        state.phase = "end-turn"


def what_is_left(turn: Turn) -> str:
    kinds = (("move", turn.moves), ("Combat Action", turn.actions))
    left = " and ".join(counted(number, kind) for kind, number in kinds if number)
    return f"{left or 'no actions'} left"


def spend_on(turn: Turn, gait: Gait) -> None:
    turn.spend_moves(gait.price.moves)
    turn.spend_actions(gait.price.actions)
    turn.accelerations += gait.accelerations


async def _perform(table: Play, unit: Unit, action: Action) -> None:
    state = table.state
    match action:
        case Move():
            spend_on(state.current, action.gait)
            await make_move(table, unit, action)
            can_dive = "amphibious" in unit.profile.tags and not unit.submerged
            state.current.may_submerge = can_dive and state.field.is_water(unit.at)
            await wrecking.crash_through(table, unit, action)
        case Attack(slot=None, is_shot=True):
            await wrecking.pick_up_terrain(table, unit)
            now = survey(state, unit, action.target, action.weapon)
            await make_attack(table, replace(action, situation=now))
        case Attack():
            await make_attack(table, action)
        case Sweep():
            await make_sweep(table, action)
        case Ploy():
            await use_ploy(table, unit, action)


async def use_ploy(table: Play, unit: Unit, ploy: Ploy) -> None:
    state, turn = table.state, table.state.current
    match ploy.kind:
        case "end":
            state.phase = "end-turn"
        case "turn":
            turn.spend_moves(1)
            unit.facing = ploy.amount
            table.note(Did(Deed.TURNS, unit.seat, unit.id))
        case "zeal":
            await _zeal(table, unit, ploy.amount)
        case "crash":
            turn.spend_actions(1)
            turn.is_crashing = True
            table.note(Did(Deed.CHARGES, unit.seat, unit.id))
        case "terrain":
            await wrecking.attack_terrain(table, unit)
        case "transform":
            transform(table, unit)
        case "surface":
            turn.spend_moves(1)
            unit.submerged = False
            table.note(Did(Deed.SURFACES, unit.seat, unit.id))
        case "submerge":
            _sink(table, unit)
        case "hold":
            turn.spend_moves(1)
            momentum.shift(table, unit, momentum.ADVANCE_GAIN, "Pressing on", "momentum.engaged")
        case "order":
            await give_order(table, unit)


async def _zeal(table: Play, unit: Unit, amount: int) -> None:
    turn = table.state.current
    gained = amount - turn.stun_owed
    turn.actions += gained
    turn.stun_owed = 0
    turn.used_skill.append(unit.id)
    table.note(Did(Deed.ZEAL, unit.seat, unit.id, what=counted(gained, "more Combat Action")))
    await momentum.pay(table, unit, amount, "Zeal", "skill.zeal")


def _sink(table: Play, unit: Unit) -> None:
    unit.submerged = True
    table.note(Did(Deed.SINKS, unit.seat, unit.id))


async def end_turn(table: Play) -> None:
    state = table.state
    unit, turn = state.active, state.current
    state.turn, unit.haste = None, 0
    if unit.on_table and not unit.submerged and sinks(state, unit, flying=flies(state, unit)):
        _sink(table, unit)
    review_points(table, unit)
    if unit.on_table:
        await stun.recover(table, unit)
        await offer_boarding(table, unit)
    attacked = [target for _, target in turn.attacks]
    state.provoked = [enemy.id for enemy in state.ready(1 - unit.side) if enemy.id in attacked]
    state.aggressor = unit.id
    for side in (unit.side, 1 - unit.side):
        await offer_command(table, side)
    state.phase, state.go = "activate", 1 - unit.side
