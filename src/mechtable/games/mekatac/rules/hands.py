"""The Draw Phase, and what each player may know of the cards."""

from random import Random

from mechtable.engine.copier import stand_in
from mechtable.engine.question import Option
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import counted
from mechtable.games.mekatac.events.turn import Discarded, Drew
from mechtable.games.mekatac.state import UNSEEN, Play, State


def hand_size(state: State, seat: str) -> int:
    return sum(mech.seat == seat for mech in state.fighting())


async def discard(table: Play) -> None:
    """The next seat throws away one card, or keeps the rest."""
    state = table.state
    seat = state.waiting[0]
    excess = len(state.hands[seat]) - hand_size(state, seat)
    if not state.hands[seat] or (excess <= 0 and not state.draw_pile):
        state.waiting.pop(0)
        return
    options: list[Option[str | None]] = [] if excess > 0 else [Option("keep", "Keep my hand", None)]
    options += [
        Option(f"discard:{card}", f"Discard {state.deck.cards[card].name}", card, card=card)
        for card in dict.fromkeys(state.hands[seat])
    ]
    prompt = "Discard any cards to draw new ones?"
    if excess > 0:
        prompt = f"You hold {counted(excess, 'card')} more than you have mechs. Discard one."
    forced = len(state.hands[seat]) == excess == 1
    card = await table.ask(seat, "discard", prompt, options, secret_options=not forced)
    if card is None:
        state.waiting.pop(0)
        return
    state.hands[seat].remove(card)
    state.discards.append(card)
    table.note(Discarded(seat, state.deck.cards[card].name))


async def refill(table: Play) -> None:
    state = table.state
    held = {seat: len(state.hands[seat]) for seat in state.seats_in_order()}
    for _ in state.mechs:
        for seat in held:
            if state.draw_pile and len(state.hands[seat]) < hand_size(state, seat):
                place = await table.draw(len(state.draw_pile), seat=seat)
                state.hands[seat].append(state.draw_pile.pop(place))
    for seat, before in held.items():
        if drawn := state.hands[seat][before:]:
            table.note(Drew(seat, len(drawn), tuple(state.deck.cards[it].name for it in drawn)))


def known(state: State, viewer: Viewer) -> State:
    hands = {
        seat: hand if viewer.knows(seat) else [UNSEEN] * len(hand)
        for seat, hand in state.hands.items()
    }
    return stand_in(state, hands=hands, draw_pile=[UNSEEN] * len(state.draw_pile))


def resample(state: State, viewer: Viewer, chance: Random) -> None:
    hidden = [hand for seat, hand in state.hands.items() if not viewer.knows(seat)]
    unseen = sorted([*state.draw_pile, *(card for hand in hidden for card in hand)])
    chance.shuffle(unseen)
    for hand in hidden:
        hand[:] = [unseen.pop() for _ in hand]
    state.draw_pile[:] = sorted(unseen)
