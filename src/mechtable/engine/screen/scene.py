"""A wargame's battlefield as the boards draw it."""

from typing import Literal

from mechtable.engine.screen.parts import Area, Badge, Gauge, Shown, Spot


class Terrain(Shown):
    """`look` picks the art (building, woods, hill, water, rubble...); `help` says what it does."""

    id: str
    name: str
    look: str
    area: Area
    level: float = 0
    help: str = ""


class Ring(Shown):
    """A distance worth seeing round a token, from its centre; `arc` degrees wide."""

    label: str
    radius: float
    arc: int = 360


class Token(Shown):
    """A unit on the board. `facing` is in degrees clockwise from north; `art` its silhouette."""

    id: str
    name: str
    team: str
    art: str
    spot: Spot
    facing: int
    radius: float
    health: Gauge
    level: float = 0
    group: str = ""
    acted: bool = False
    active: bool = False
    badges: tuple[Badge, ...] = ()
    rings: tuple[Ring, ...] = ()


class Marker(Shown):
    """An objective, with the team that holds it."""

    id: str
    name: str
    spot: Spot
    radius: float
    team: str | None = None
    help: str = ""


class Zone(Shown):
    name: str
    area: Area
    team: str | None = None


class Scene(Shown):
    """`width` and `height` are in drawing coordinates; `unit` is what the ruler counts."""

    board: Literal["open", "hexes", "squares"]
    width: float
    height: float
    unit: str
    ground: str = "plain"
    terrain: tuple[Terrain, ...] = ()
    tokens: tuple[Token, ...] = ()
    markers: tuple[Marker, ...] = ()
    zones: tuple[Zone, ...] = ()
