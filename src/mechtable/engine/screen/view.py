"""All that one team may know of a game, ready to draw."""

from typing import Any

from mechtable.engine.screen.parts import Badge, Gauge, Shown, Stat
from mechtable.engine.screen.scene import Scene


class Row(Shown):
    """One line of a record sheet, such as a weapon. `spent` greys it out."""

    name: str
    detail: str = ""
    gauge: Gauge | None = None
    badges: tuple[Badge, ...] = ()
    spent: bool = False


class Section(Shown):
    title: str
    rows: tuple[Row, ...]


class Sheet(Shown):
    """A unit's live record sheet. It shares its token's id; `status` says why it has no token."""

    id: str
    name: str
    team: str
    kind: str
    art: str
    origin: str
    seat: str = ""
    status: str = ""
    group: str = ""
    gauges: tuple[Gauge, ...] = ()
    stats: tuple[Stat, ...] = ()
    badges: tuple[Badge, ...] = ()
    sections: tuple[Section, ...] = ()


class Card(Shown):
    id: str
    name: str
    text: str


class Side(Shown):
    """What is always in sight about a team: its score, its pools and its hand."""

    team: str
    stats: tuple[Stat, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    cards: tuple[Card, ...] = ()
    unseen_cards: int = 0


class View(Shown):
    """`order` lists sheets in activation order, where a game has one.

    `acting` and `acted` say of sheets what tokens would, where there is no scene.
    `warnings` are about how the game was set up, and are shown before it starts.
    `own` is a game's `own_type`, for what it draws itself. Only its client folder reads it.
    """

    clock: str
    phase: str = ""
    sides: tuple[Side, ...] = ()
    scene: Scene | None = None
    sheets: tuple[Sheet, ...] = ()
    order: tuple[str, ...] = ()
    acting: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    own: Any = None
