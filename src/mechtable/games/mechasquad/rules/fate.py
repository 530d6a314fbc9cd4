"""Step 1: five dice are shared between the pilot and the monster."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.fate import BlackPlaced, FateRolled, PairSplit
from mechtable.games.mechasquad.rules.grid import boxes_showing
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import SIDES, SLOTS, FateColour, Mood, Slot

FATE_DICE: dict[FateColour, int] = {"red": 2, "white": 2, "black": 1}
BLACK_SLOTS: tuple[Slot, ...] = ("ability", "extra", "reroll")


class Pick(NamedTuple):
    """A colour placed: the pilot's face, and either the enemy's face or the black die's slot."""

    colour: FateColour
    own: int
    enemy: int = 0
    slot: Slot | None = None


def why_closed(state: State, slot: Slot, face: int) -> str | None:
    if slot != "ability":
        return "The power plant is damaged." if "power-plant" in state.damaged else None
    if "lab" in state.damaged:
        return "The lab is damaged."
    if not state.pilot.boxes["head"]:
        return "Your mecha's head is destroyed."
    return None if boxes_showing(state, face) else f"Your grid has no open {face}."


def may_pick(mood: Mood, unplaced: Sequence[FateColour]) -> Sequence[FateColour]:
    return unplaced[:1] if mood == "wounded" else unplaced


def picks_of(state: State, colour: FateColour, faces: Sequence[int], *, last: bool) -> list[Pick]:
    if colour != "black":
        high, low = max(faces), min(faces)
        return list(dict.fromkeys([Pick(colour, high, low), Pick(colour, low, high)]))
    slots = [slot for slot in BLACK_SLOTS if not why_closed(state, slot, faces[0])]
    if last and not slots:
        slots = ["unused"]
    return [Pick(colour, faces[0], slot=slot) for slot in slots]


def unplaced_colours(placed: Collection[FateColour]) -> list[FateColour]:
    return [colour for colour in FATE_DICE if colour not in placed]


async def roll_fate(table: Table[State]) -> None:
    state, turn, seat = table.state, table.state.turn, table.state.pilot.seat
    while unplaced := unplaced_colours(turn.own):
        label = ", then ".join(f"{FATE_DICE[colour]} {colour}" for colour in unplaced)
        count = sum(FATE_DICE[colour] for colour in unplaced)
        faces = iter(await table.roll(count, SIDES, seat=seat, label=f"fate dice, {label}"))
        turn.rolled = {c: tuple(next(faces) for _ in range(FATE_DICE[c])) for c in unplaced}
        table.note(FateRolled(seat, tuple(turn.rolled.items())))
        options = [
            _option(pick)
            for colour in may_pick(turn.mood, unplaced)
            for pick in picks_of(state, colour, turn.rolled[colour], last=len(unplaced) == 1)
        ]
        prompt = f"Place the {unplaced[0]} {'die' if count == 1 else 'dice'}."
        if len(unplaced) > 1:
            prompt = "Place one colour. The rest are rolled again."
        _place(table, await table.ask(seat, "fate", prompt, options))


def _option(pick: Pick) -> Option[Pick]:
    if pick.slot:
        return Option(f"black:{pick.slot}", f"Black {pick.own} in {SLOTS[pick.slot]}", pick)
    label = f"Keep {pick.colour} {pick.own}, give {pick.enemy}"
    return Option(f"{pick.colour}:{pick.own}", label, pick)


def _place(table: Table[State], pick: Pick) -> None:
    turn, seat = table.state.turn, table.state.pilot.seat
    turn.own[pick.colour], turn.rolled = pick.own, {}
    if pick.slot:
        turn.slot = pick.slot
        table.note(BlackPlaced(seat, pick.own, pick.slot))
    else:
        turn.enemy[pick.colour] = pick.enemy
        table.note(PairSplit(seat, pick.colour, pick.own, pick.enemy))
