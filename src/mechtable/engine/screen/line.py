"""One line of the log: an event put into words."""

from typing import Literal

from mechtable.engine.screen.parts import Area, Pool, Shown, Spot, Sum


class Cue(Shown):
    """What the board animates for a line. `style` picks a shot's look: beam, missile, melee...

    `escort` holds the moves of other tokens, made at the same time.
    """

    kind: Literal["move", "shot", "blast", "destroyed", "callout"]
    token: str = ""
    target: str = ""
    path: tuple[Spot, ...] = ()
    area: Area | None = None
    style: str = ""
    text: str = ""
    escort: tuple["Cue", ...] = ()


class Damage(Shown):
    """Floats over the token `to`, and counts on the end screen. `by` is empty for a mishap."""

    by: str
    to: str
    amount: int


class Luck(Shown):
    """What a seat's roll gave against its mean, in one measure for the whole game."""

    seat: str
    expected: float
    rolled: float


class Line(Shown):
    """`seat` is whose doing it was. A heading opens a round; a detail is shown more quietly."""

    text: str
    rule: str
    seat: str = ""
    weight: Literal["heading", "normal", "detail"] = "normal"
    pools: tuple[Pool, ...] = ()
    sums: tuple[Sum, ...] = ()
    cue: Cue | None = None
    damage: Damage | None = None
    luck: tuple[Luck, ...] = ()
