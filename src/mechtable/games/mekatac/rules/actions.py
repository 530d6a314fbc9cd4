"""What the active mech is offered to do next."""

from functools import partial
from typing import Literal, NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.engine.sums import total
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import cards, courses
from mechtable.games.mekatac.rules.attack import (
    Shot,
    modifiers_for,
    repeatable_arms,
    shots_at,
    usable_arms,
)
from mechtable.games.mekatac.rules.cover import Sighting, splashed
from mechtable.games.mekatac.rules.movement import Move, gaits
from mechtable.games.mekatac.rules.shots import hit_chance
from mechtable.games.mekatac.rules.victory import points_for
from mechtable.games.mekatac.state import Play, State


class Volley(NamedTuple):
    """Saves clicks: the attacks of `volley`, made one after another."""

    target: str


Action = Shot | Volley | Move | Literal["end", "stand", "take-off", "land"]


def volley(state: State, shots: list[Shot]) -> list[Shot]:
    """The shots that have a chance to hit and could catch no friend in a blast."""
    mech, still = state.actor, not state.active.spent
    return [
        shot
        for shot in shots
        if hit_chance(state.rules, total(modifiers_for(state, shot, still=still)))
        and all(
            other.team != mech.team
            for other in splashed(state, mech.arms[shot.place], state.mechs[shot.target])
        )
    ]


def open_shots(state: State, target: Mech) -> list[Shot]:
    return list(shots_at(state, state.actor, target, usable_arms(state)))


async def choose_action(table: Play) -> Action:
    state = table.state
    mech = state.actor
    options: list[Option[Action]] = [*_attacks(state), *stances(state), *_moves(state)]
    free: dict[str, Vetter[Action]] = {
        it: accepts(SpotAnswer, partial(courses.vet_move, state, it)) for it in gaits(state)
    }
    repeats = [
        shot
        for enemy in (state.enemies_of(mech) if state.hands[mech.seat] else [])
        for shot in shots_at(state, mech, enemy, repeatable_arms(state))
    ]
    taps = [
        _shot_option(state, shot._replace(card=card))
        for card in cards.held(state, mech.seat, "double-tap")
        for shot in repeats
    ]
    only_cards = not (options or free)
    return await table.ask(
        mech.seat,
        cards.WINDOW if only_cards else "action",
        f"Fire one of {mech.name}'s weapons again?" if only_cards else _prompt(state, options),
        [*options, *taps, Option("end", "End activation", "end")],
        default="end",
        free=free,
        token=mech.id,
        secret_options=bool(repeats),
    )


def _prompt(state: State, options: list[Option[Action]]) -> str:
    can = {
        "move": bool(gaits(state)),
        "attack": any(isinstance(option.value, Shot) for option in options),
        "stand up": any(option.id == "stand" for option in options),
    }
    deeds = " or ".join(deed for deed, open_ in can.items() if open_)
    return f"{state.actor.name} may {deeds or 'take off or land'}."


def _shot_option(state: State, shot: Shot) -> Option[Action]:
    arm, target = state.actor.arms[shot.place], state.mechs[shot.target]
    label = f"{arm.name} {'again ' if shot.card else ''}at {target.name}"
    name = f"{shot.card or 'attack'}:{shot.place}:{shot.target}"
    return Option(name, label, shot, token=shot.target, card=shot.card)


def _attacks(state: State) -> list[Option[Action]]:
    options: list[Option[Action]] = []
    for enemy in state.enemies_of(state.actor):
        shots = open_shots(state, enemy)
        if len(shots) > 1 and (count := len(volley(state, shots))) > 1:
            label = f"{count} attacks at {enemy.name}"
            options.append(Option(f"volley:{enemy.id}", label, Volley(enemy.id), token=enemy.id))
        options += [_shot_option(state, shot) for shot in shots]
    return options


def stances(state: State) -> list[Option[Action]]:
    mech, activation = state.actor, state.active
    if mech.toppled and not (mech.leg_destroyed or activation.spent or activation.used):
        return [Option("stand", "Stand up", "stand")]
    # Both are free, so undoing one at once is left to Undo, and an activation always ends.
    if not mech.can_fly or activation.just_took_off_or_landed:
        return []
    if not mech.airborne:
        return [Option("take-off", "Take off", "take-off")]
    return (
        [Option("land", "Land", "land")] if state.hearsay or state.has_room(mech, mech.at) else []
    )


def _moves(state: State) -> list[Option[Action]]:
    mech = state.actor
    if not gaits(state):
        return []
    options: list[Option[Action]] = [
        Option(f"{gait}:{number}", f"{gait.title()} {words}", move, tool=gait)
        for gait in gaits(state)
        for number, (words, move) in enumerate(courses.candidates(state, gait))
    ]
    for enemy in state.enemies_of(mech):
        if not Sighting(state, mech, enemy).in_arc and (turn := courses.turn_to(state, enemy)):
            options.append(Option(f"face:{enemy.id}", f"Face {enemy.name}", turn, token=enemy.id))
    if way_out := courses.way_out(state):
        # A sound mech has no reason to go, so the screen keeps that off its buttons.
        sound = not (points_for(mech) or mech.reactor_damaged)
        options.append(Option("leave", "Leave the table", way_out, tool=way_out.gait * sound))
    return options
