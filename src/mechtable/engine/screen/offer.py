"""How a question is answered on the screen, and what an answer would do."""

from typing import Literal

from mechtable.engine.screen.parts import Area, Pool, Shown, Spot, Stat, Sum, Tone


class Choice(Shown):
    id: str
    label: str
    help: str = ""


class FormField(Shown):
    """One row of a folded panel. Its first choice is its default.

    The rest is for a companion's reports, which start at `value`. Switches of one `group` stand
    together. `needs` is another field's id, then the values of it for which this one is shown.
    """

    id: str
    label: str
    choices: tuple[Choice, ...]
    input: Literal["choice", "switch", "number"] = "choice"
    value: str = ""
    least: int = 0
    most: int = 0
    group: str = ""
    rare: bool = False
    needs: tuple[str, ...] = ()


class Tool(Shown):
    """A way to give the free answer `do`, whose shape is in `engine.answers`.

    path, placement and template give a `SpotAnswer`: a spot in `area` for `token`, with a facing
    if `turns`. facing gives a `FacingAnswer`. group gives a `GroupAnswer` for `tokens`. form gives
    a `FormAnswer` from `fields` and from dice picked out of `pool`. own is drawn by the game.
    """

    do: str
    label: str
    input: Literal["path", "placement", "template", "facing", "group", "form", "own"]
    help: str = ""
    token: str = ""
    tokens: tuple[str, ...] = ()
    area: Area | None = None
    turns: bool = False
    fields: tuple[FormField, ...] = ()
    pool: Pool | None = None
    locked_dice: tuple[int, ...] = ()


class Barred(Shown):
    """Something a player might try, and why the rules refuse it."""

    label: str
    reason: str
    token: str = ""


class Offer(Shown):
    """What a question shows besides its options. The first tool is in hand at once.

    `unspent` says what taking the default would waste, so that a stray key does not take it.
    """

    tools: tuple[Tool, ...] = ()
    barred: tuple[Barred, ...] = ()
    pools: tuple[Pool, ...] = ()
    sums: tuple[Sum, ...] = ()
    note: str = ""
    unspent: str = ""


class Ghost(Shown):
    """Where a unit would end up, and the way there. `token` is its sheet's id."""

    token: str
    spot: Spot
    facing: int
    radius: float
    path: tuple[Spot, ...] = ()


class Sight(Shown):
    """A line from the previewed spot, or else the acting token, to another: "Rifle 62%"."""

    token: str
    label: str
    tone: Tone = "plain"


class Outcome(Shown):
    damage: int
    chance: float


class Preview(Shown):
    """What an answer would do. `summary` is short enough for a button: "62% · 900 damage"."""

    summary: str = ""
    stats: tuple[Stat, ...] = ()
    sums: tuple[Sum, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    notes: tuple[str, ...] = ()
    ghosts: tuple[Ghost, ...] = ()
    sights: tuple[Sight, ...] = ()
    area: Area | None = None
