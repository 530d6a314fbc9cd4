"""The two tables that a player keeps looking up: the deck, and the critical hits."""

from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Shown
from mechtable.games.mekatac.rules.criticals import TABLE
from mechtable.games.mekatac.schemas.cards import Deck
from mechtable.games.mekatac.settings import Settings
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
    return _tables(state.rules, state.deck, state.discards, len(state.draw_pile))


@remembered
def _tables(rules: Settings, deck: Deck, discards: list[str], left: int) -> Tables:
    cards = (
        CardCount(id=id, name=it.name, text=it.face, copies=it.copies, discarded=discards.count(id))
        for id, it in deck.cards.items()
    )
    return Tables(
        left_to_draw=left,
        deck_origin=deck.origin,
        cards=tuple(cards) if rules.cards else (),
        critical_at=rules.critical_at,
        criticals=tuple(CriticalRow(faces=it.faces, name=it.name, text=it.gist) for it in TABLE),
    )
