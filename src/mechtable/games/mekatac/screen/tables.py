"""The two tables that a player keeps looking up: the deck, and the critical hits."""

from mechtable.engine.screen.parts import Shown
from mechtable.games.mekatac.rules.criticals import TABLE
from mechtable.games.mekatac.state import State


class CardCount(Shown):
    id: str
    name: str
    text: str
    copies: int
    discarded: int


class CriticalRow(Shown):
    faces: tuple[int, ...]
    name: str
    text: str


class Tables(Shown):
    """All of it is public. `cards` is empty in a game without them."""

    left_to_draw: int
    deck_origin: str
    cards: tuple[CardCount, ...]
    critical_at: int
    criticals: tuple[CriticalRow, ...]


def tables(state: State) -> Tables:
    cards = (
        CardCount(
            id=id, name=it.name, text=it.face, copies=it.copies, discarded=state.discards.count(id)
        )
        for id, it in state.deck.cards.items()
    )
    return Tables(
        left_to_draw=len(state.draw_pile),
        deck_origin=state.deck.origin,
        cards=tuple(cards) if state.rules.cards else (),
        critical_at=state.rules.critical_at,
        criticals=tuple(CriticalRow(faces=it.faces, name=it.name, text=it.gist) for it in TABLE),
    )
