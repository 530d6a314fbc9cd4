"""A Sortie between two steps."""

from dataclasses import dataclass
from typing import Literal

from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.game import Verdict
from mechtable.engine.table import Table
from mechtable.games.metallurgent.field import Battlefield
from mechtable.games.metallurgent.hexes import NOWHERE, distance
from mechtable.games.metallurgent.points import Caution
from mechtable.games.metallurgent.schemas.gear import Payload, Weapon
from mechtable.games.metallurgent.schemas.intel import IntelItem
from mechtable.games.metallurgent.schemas.maps import Place, ZoneColour
from mechtable.games.metallurgent.schemas.scenarios import NEUTRAL, Climate, Objective
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


@dataclass(slots=True)
class Platoon:
    """Summoned units have a `summoner`, and act right after it."""

    id: str
    name: str
    team: str
    seat: str
    units: tuple[str, ...]
    initiative: int
    arrives: int = 0
    key: bool = False
    classified: bool = False
    summoner: str = ""
    pilot: str = ""


@dataclass(frozen=True, slots=True)
class Goal:
    """A Hidden Objective that is still `secret` has no `objective` in what a team knows."""

    rank: Literal["main", "bonus", "hidden"]
    objective: Objective | None
    secret: bool = False
    held: int = 0
    done: bool = False


@dataclass(slots=True)
class Camp:
    """A team, its Deployment Zones and what it is fighting for."""

    name: str
    seats: tuple[str, ...]
    edge: Literal["bottom", "top"]
    zones: dict[ZoneColour, tuple[tuple[Place, Place], ...]]
    goals: list[Goal]
    attrition_limit: int = 0
    may_withdraw: bool = False
    field_control: bool = False
    escaped: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Thing:
    """An object.

    `until` is the last Round of smoke or light; a Mine was laid within `size` of `origin`.
    """

    kind: Literal["mine", "bomb", "decoy", "gear", "smoke", "light"]
    name: str
    at: Point
    owner: str
    team: str
    hidden: bool = False
    size: int = 0
    until: int = 0
    origin: Point = NOWHERE
    payload: Payload | None = None


@dataclass(frozen=True, slots=True)
class Barrage:
    """Off-map support, on call for the unit that summoned it."""

    summoner: str
    weapon: Weapon


@dataclass(frozen=True, slots=True)
class Intel:
    """One item, in words. If it is `unknown`, so is all or part of its `lines`."""

    item: IntelItem
    lines: tuple[str, ...]
    unknown: bool = False


@dataclass(slots=True)
class Sortie:
    """`order` is this Round's Platoons and `next_up` the place in it.

    `waiting` are the units yet to deploy, or to act in the Platoon whose Turn it is. `masks` are
    the Hidden units as they were last seen. `unknown` is the Intel kept from the first team, and
    `warbook` the designs beaten in an Operation's earlier Sorties. The seats that are
    `always_holding` pause after each enemy Turn, and those `watching` after each hex and action.
    """

    rules: SortieRules
    field: Battlefield
    climate: Climate
    camps: list[Camp]
    units: dict[str, Unit]
    platoons: dict[str, Platoon]
    masks: dict[str, Unit]
    round: int = 0
    wind: int = 0
    ranking: tuple[tuple[str, int], ...] = ()
    order: tuple[str, ...] = ()
    next_up: int = 0
    waiting: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    active: str = ""
    in_upkeep: bool = False
    things: tuple[Thing, ...] = ()
    barrages: tuple[Barrage, ...] = ()
    holding: tuple[str, ...] = ()
    always_holding: tuple[str, ...] = ()
    watching: tuple[str, ...] = ()
    intel: tuple[Intel, ...] = ()
    unknown: tuple[IntelItem, ...] = ()
    cautions: tuple[Caution, ...] = ()
    warbook: tuple[str, ...] = ()
    verdict: Verdict | None = None
    hearsay: Hearsay | None = None

    def camp(self, team: str) -> Camp:
        return next(camp for camp in self.camps if camp.name == team)

    def rival(self, team: str) -> Camp:
        return next(camp for camp in self.camps if camp.name != team)

    def fielded(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status == "fielded"]

    def visible(self, to_team: str = "") -> list[Unit]:
        """The units on the map that everyone can see, and that team's Hidden ones."""
        return [unit for unit in self.fielded() if not unit.hidden or unit.team == to_team]

    def occupant(self, place: Point, but: Unit | None = None) -> Unit | None:
        """The truth, Hidden units included."""
        return next((unit for unit in self.fielded() if unit.at == place and unit is not but), None)

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """Nearest first."""
        enemies = (other for other in self.visible() if other.team not in (unit.team, NEUTRAL))
        return sorted(enemies, key=lambda other: distance(unit.at, other.at))

    def allies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.visible() if are_allies(unit, other)]


def are_allies(unit: Unit, other: Unit) -> bool:
    return (
        unit.team == other.team
        and unit.id != other.id
        and not (unit.is_neutral or unit.has("rogue") or other.has("rogue"))
    )


def is_hostile(unit: Unit, other: Unit) -> bool:
    """As `unit` sees it."""
    if unit.id == other.id or unit.is_neutral:
        return False
    return other.team not in (unit.team, NEUTRAL) or unit.has("rogue")


Play = Table[Sortie]
