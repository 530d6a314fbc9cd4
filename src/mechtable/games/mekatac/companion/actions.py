"""The active mech's moves and attacks, as its player states them."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.game import Intent, Note
from mechtable.engine.companion.hearsay import between, of
from mechtable.engine.companion.reports import Heard, declare
from mechtable.engine.question import Option
from mechtable.errors import Refused
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules import activation, cards, cover
from mechtable.games.mekatac.rules.actions import Action, stances
from mechtable.games.mekatac.rules.attack import Shot, repeatable_arms, usable_arms, why_not_usable
from mechtable.games.mekatac.rules.movement import Gait, gaits, leave, pay_for_move, points_left
from mechtable.games.mekatac.rules.shots import Situation, why_no_shot
from mechtable.games.mekatac.state import Play, State

FARTHEST = 72
_HIDDEN = {"0": "None", "1": "25%", "2": "50%", "3": "75%", "4": "All"}
_VERBS = {"walk": "walks", "jump": "jumps", "fly": "flies"}


async def act(table: Play) -> None:
    state, mech = table.state, table.state.actor
    is_armed = usable_arms(state) or _repeats(state)
    options: list[Option[Action | Intent]] = [
        Option(f"attack:{it.id}", f"Attack {it.name}", Intent("attack", it.id), token=it.id)
        for it in (state.enemies_of(mech) if is_armed else ())
    ]
    if gaits(state):
        options.append(Option("move", "Move", Intent("move", hint=f"{points_left(state)} MP left")))
    options += [*stances(state), Option("end", "End activation", "end")]
    choice = await table.ask(
        mech.seat,
        "action",
        f"What does {mech.name} do?",
        options,
        default="end",
        token=mech.id,
        about=Note(),
        secret_options=bool(state.hands[mech.seat] and repeatable_arms(state)),
    )
    if not isinstance(choice, Intent):
        await activation.perform(table, choice)
    elif choice.do == "move":
        await _move(table)
    elif shot := await _aim(table, state.mechs[choice.unit]):
        await activation.perform(table, shot)


async def _move(table: Play) -> None:
    state, mech, left = table.state, table.state.actor, points_left(table.state)
    facts = [
        pick("gait", "How", {it: it.title() for it in gaits(state)} | {"turn": "Only turn"}),
        number("points", "Move points", left, usual=left, least=1),
        switch("leaves", "It leaves by its own edge").rare(),
    ]
    prompt = f"Move {mech.name}."
    said = await declare(
        table, mech.seat, "move", prompt, facts, lambda _, said: said, verb="Moved", token=mech.id
    )
    if not said:
        return
    way, points = said["gait"], said.number("points")
    pay_for_move(table, None if way == "turn" else cast("Gait", way), points)
    table.note(Heard(mech.seat, f"{mech.name} {_VERBS.get(way, 'turns')} for {points} MP."))
    state.active.just_took_off_or_landed = False
    if said.yes("leaves"):
        leave(table)
        activation.finish(state)


def _repeats(state: State) -> list[tuple[int, str]]:
    taps = cards.held(state, state.actor.seat, "double-tap")
    return [(place, card) for card in taps for place in repeatable_arms(state)]


async def _aim(table: Play, target: Mech) -> Shot | None:
    mech = table.state.actor
    return await declare(
        table,
        mech.seat,
        "attack",
        f"{mech.name} attacks {target.name}.",
        _facts(table.state, mech, target),
        partial(_shot, target.id),
        verb="Attack",
        token=mech.id,
    )


def _facts(state: State, mech: Mech, target: Mech) -> Iterator[Fact]:
    arms = {str(place): arm.name for place, arm in enumerate(mech.arms)}
    for place, card in _repeats(state):
        arms[f"{place}:{card}"] = f"{mech.arms[place].name}, by {state.deck.cards[card].name}"
    melee = [str(place) for place, arm in enumerate(mech.arms) if arm.is_melee]
    ranged = [id for id in arms if id not in melee]
    yield pick("weapon", "Weapon", arms)
    yield number("range", "Range (in)", FARTHEST, 12).kept(between("range", mech.id, target.id))
    shelter = [
        pick("solid", "Behind solid ground", _HIDDEN),
        number("light", "Light woods or town, in 2 in lengths", 4).rare(),
        number("heavy", "Heavy woods or town, in 2 in lengths", 4).rare(),
        switch("fortified", "In a fortification").rare(),
        *(
            switch(f"screen:{it.id}", f"{it.team} {it.name}", group="In the way").rare()
            for it in state.grounded(but=mech)
            if it is not target and not it.toppled
        ),
    ]
    for fact in shelter:
        yield fact.only_if("weapon", ranged).kept(of(fact.id, mech.id, target.id))
    yield switch("aside", "Outside the attacker's arc").rare()
    yield switch("uneven", "Over 1 in higher or lower").only_if("weapon", melee)


def _shot(target_id: str, state: State, said: Said) -> Shot:
    mech, target = state.actor, state.mechs[target_id]
    slot, _, card = said["weapon"].partition(":")
    place, arm = int(slot), mech.arms[int(slot)]
    parts = [
        *cover.behind_solid(said.number("solid")),
        *cover.through_woods(said.number),
        *(cover.screened_by(it) for it in state.fighting() if said.yes(f"screen:{it.id}")),
        *[cover.FORTIFIED] * said.yes("fortified"),
    ]
    situation = Situation(
        said.number("range") * INCH,
        in_arc=not said.yes("aside"),
        abreast=not (said.yes("uneven") or mech.airborne or target.airborne),
        cover=() if arm.is_melee else tuple(parts),
    )
    unusable = None if card else why_not_usable(state, place)
    if reason := unusable or why_no_shot(state.rules, arm, situation):
        raise Refused(f"{arm.name}: {reason}")
    return Shot(place, target_id, situation, card)
