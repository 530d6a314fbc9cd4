"""One mech's activation: persistent effects, then its actions one at a time."""

from dataclasses import replace

from mechtable.engine.abilities.schema import ACTIVATING
from mechtable.engine.sums import Part
from mechtable.games.mekatac.events.turn import Did
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import abilities, cards
from mechtable.games.mekatac.rules.actions import Action, Volley, choose_action, open_shots, volley
from mechtable.games.mekatac.rules.attack import (
    Shot,
    attack,
    land_blows,
)
from mechtable.games.mekatac.rules.damage import (
    Harm,
    check_reactor,
    detonate,
    plain_harm,
    take_damage,
)
from mechtable.games.mekatac.rules.movement import Move, make_move, take_off_or_land
from mechtable.games.mekatac.state import Activation, Play, State

FIRE_DIE = 4


async def begin(table: Play, mech: Mech) -> None:
    state = table.state
    state.activation = Activation(mech.id, shocked=mech.shocked, jumped=mech.airborne)
    mech.shocked = False
    await cards.before_effects(table, mech)
    await _persistent_effects(table, mech)
    if mech.fighting and state.active.shocked:
        table.note(Did(mech.seat, mech.id, "rebooted"))
    if not mech.fighting or state.active.shocked:
        finish(state)
    else:
        if mech.abilities:
            await abilities.use_at(table, ACTIVATING, mech)
        await cards.after_effects(table, mech)


async def _persistent_effects(table: Play, mech: Mech) -> None:
    if mech.reactor_damaged:
        await check_reactor(table, mech)
    if mech.fires and mech.fighting:
        faces = await table.roll(mech.fires, FIRE_DIE, seat=mech.seat, label="electrical fire")
        take_damage(table, mech, plain_harm("crit.electrical-fire", FIRE_DIE, faces))
    for place, burn in enumerate(mech.burns):
        if mech.fighting and burn.lit_on < table.state.turn:
            mech.burns[place] = replace(burn, left=burn.left - 1)
            seat, dice = table.state.mechs[burn.by].seat, burn.damage
            faces = await table.roll(dice.count, dice.sides, seat=seat, label=f"{mech.name} burns")
            parts = [Part(str(dice), sum(faces) + dice.bonus, "flame.burn")]
            harm = Harm("flame.burn", dice.sides, faces, parts, burn.by)
            await land_blows(table, {mech.id: harm}, seat, burn.source, {})
    mech.burns = [burn for burn in mech.burns if burn.left]
    await detonate(table)


async def act(table: Play) -> None:
    await perform(table, _next_in_volley(table.state) or await choose_action(table))


async def perform(table: Play, action: Action) -> None:
    state = table.state
    mech, activation = state.actor, state.active
    activation.just_took_off_or_landed = action in ("take-off", "land")
    match action:
        case Shot():
            await attack(table, action)
        case Volley(target):
            activation.volley_at = target
        case Move():
            make_move(table, action)
        case "take-off" | "land":
            take_off_or_land(table)
        case "stand":
            mech.toppled = False
            table.note(Did(mech.seat, mech.id, "stood"))
        case "end" if not (activation.spent or activation.used):
            table.note(Did(mech.seat, mech.id, "idled"))
    if action in ("end", "stand") or not mech.fighting:
        finish(state)


def finish(state: State) -> None:
    mech, activation = state.actor, state.active
    mech.stood_still, mech.jumped = not activation.spent, activation.jumped
    state.activation = None


def _next_in_volley(state: State) -> Shot | None:
    target = state.mechs.get(state.active.volley_at or "")
    if target and target.fighting and (shots := volley(state, open_shots(state, target))):
        return shots[0]
    state.active.volley_at = None
    return None
