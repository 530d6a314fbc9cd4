"""One unit's state in a Sortie."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from mechtable.engine.abilities.held import Held
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.metallurgent.hexes import NOWHERE
from mechtable.games.metallurgent.schemas.abilities import Ability
from mechtable.games.metallurgent.schemas.anvils import Anvil, Design
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.frame import Fitting, Frame
from mechtable.games.metallurgent.schemas.scenarios import NEUTRAL
from mechtable.space import Point

Lasting = Literal["cleared", "turn", "upkeep", "shot", "field", "sortie", "permanent"]
"""Until paid off; to the end of a Turn; until its source's next Turn starts; for one shot; while
something on the field causes it; for the Sortie; until the Component is repaired."""

ANY = -1


@dataclass(frozen=True, slots=True)
class Effect:
    """A Condition, an Error or a change to a stat. `part` and `step` say where it was gained."""

    lasts: Lasting = "cleared"
    amount: int = 0
    part: int = ANY
    item: int = ANY
    step: int = 0
    turns: int = 0
    source: str = ""
    word: str = ""


@dataclass(slots=True)
class Wear:
    """A Component's damage. `owed` counts Steps taken in this activation and not yet rolled."""

    ap: int
    step: int = 0
    owed: int = 0
    disabled: bool = False
    lost: Literal["", "destroyed", "blown off"] = ""


@dataclass(slots=True)
class Item:
    """A piece of Gear. `left` is the rounds in each Magazine, or its Uses, or a Shield's AP."""

    place: int
    left: tuple[int, ...]
    reserve: int = 0
    on: bool = False
    lost: Literal["", "destroyed", "jettisoned"] = ""
    mode: str = ""
    arc: int = 0
    burnt: tuple[int, ...] = ()


@dataclass(slots=True)
class Unit:
    """`level` is what it stands on. `used` lists what it has done that is limited each Round."""

    id: str
    name: str
    seat: str
    team: str
    platoon: str
    design: Design
    parts: list[Wear]
    items: list[Item]
    status: Literal["waiting", "fielded", "disabled", "destroyed", "withdrawn"] = "waiting"
    at: Point = NOWHERE
    facing: int = 0
    level: int = 0
    altitude: int = 0
    hanging: bool = False
    energy: int = 0
    heat: int = 0
    charge: int = 0
    fuel: int = 0
    orders: int = 0
    effects: dict[str, tuple[Effect, ...]] = field(default_factory=dict)
    used: tuple[str, ...] = ()
    cruise: int = 0
    flank: int = 0
    heading: int = 0
    under_way: bool = False
    spent_energy: bool = False
    made_heat: bool = False
    strain: tuple[tuple[int, int, str], ...] = ()
    """Special damage due once the action is over: Component, amount and rule."""
    steps_taken: int = 0
    last_hurt_by: str = ""
    hidden: bool = False
    ambush: str = ""
    luck: int = 0
    """Where its dice come from while it is Hidden."""
    hides_anywhere: bool = False
    """Hidden by the game master, and so not tied to Cover or to its own zones."""
    fiat: Fiat = NO_FIAT
    identified: bool = False
    scanned: bool = False
    abilities: tuple[Held[Ability], ...] = ()

    @property
    def frame(self) -> Frame:
        return self.design.frame

    @property
    def in_play(self) -> bool:
        return self.status == "fielded"

    @property
    def is_neutral(self) -> bool:
        return self.team == NEUTRAL

    def has(self, kind: str) -> bool:
        return kind in self.effects

    def has_on(self, kind: str, part: int) -> bool:
        return kind in self.effects and any(it.part == part for it in self.effects[kind])

    def bonus(self, kind: str, part: int = ANY) -> int:
        if kind not in self.effects:
            return 0
        return sum(it.amount for it in self.effects[kind] if part in (ANY, it.part))

    def add(self, kind: str, effect: Effect) -> None:
        self.effects[kind] = (*self.effects.get(kind, ()), effect)

    def drop(self, kind: str, which: Callable[[Effect], bool] = lambda effect: True) -> bool:
        """Whether anything was dropped."""
        before = self.effects.get(kind, ())
        if kept := tuple(effect for effect in before if not which(effect)):
            self.effects[kind] = kept
        elif before:
            del self.effects[kind]
        return len(kept) < len(before)

    def fitting(self, item: Item) -> Fitting:
        return self.design.frame.fittings[item.place]

    def chipsets(self, item: Item) -> list[tuple[int, Chipset]]:
        """Those not yet burnt out, each with its slot."""
        design = self.design
        if not isinstance(design, Anvil) or item.place >= len(design.gear):
            return []
        return [it for it in enumerate(design.gear[item.place].chipsets) if it[0] not in item.burnt]


def is_clearable(effect: Effect) -> bool:
    return effect.lasts == "cleared"
