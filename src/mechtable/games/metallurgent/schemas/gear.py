"""Weapons, their Payloads, and equipment."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Mention, Name, Sourced
from mechtable.content.spelling import meant, plain
from mechtable.errors import BreaksRules, no_such
from mechtable.games.metallurgent.schemas.abilities import Abilities

Small = Annotated[int, Field(ge=0, le=20)]
Amount = Annotated[int, Field(ge=0, le=99)]
Cost = Annotated[int, Field(ge=1, le=20)]
Shift = Annotated[int, Field(ge=-9, le=9)]
Radius = Annotated[int, Field(ge=0, le=6)]
Tons = Annotated[float, Field(ge=0, le=99, multiple_of=0.5)]
DamageType = Literal["KE", "CE", "TE"]
Targeting = Literal["optical", "infrared", "laser", "tracking", "spotting", "ewacs"]
ArcName = Literal["nose", "forward-right", "rear-right", "aft", "rear-left", "forward-left"]
EquipmentType = Literal[
    "radar",
    "lca",
    "radio",
    "jammer",
    "shield",
    "ciws",
    "ads",
    "radiator",
    "apu",
    "fuel-tank",
    "designator",
    "infrared",
    "optics",
    "chaff",
    "flares",
    "decoy",
]

_NEEDS: dict[str, tuple[str, ...]] = {
    "radar": ("targeting", "arcs", "range", "reliable", "drain"),
    "lca": ("range", "reliable", "orders", "offset"),
    "radio": ("orders", "capacity", "offset"),
    "jammer": ("range", "reliable", "drain"),
    "shield": ("ap",),
    "ciws": ("rating", "range", "uses"),
    "ads": ("rating", "drain"),
    "radiator": ("rating",),
    "apu": ("rating",),
    "fuel-tank": ("rating",),
    "designator": ("range", "en"),
    "infrared": ("drain",),
    "optics": ("rating", "drain"),
    "chaff": ("uses",),
    "flares": ("rating", "uses"),
    "decoy": ("uses",),
}


class Payload(Content):
    name: Name = "Standard"
    damage: Amount = 0
    type: DamageType = "KE"
    blast: Radius = 0
    cluster: Radius = 0
    scatter: Radius = 0
    exothermic: Small = 0
    cooling: Small = 0
    illuminant: Radius = 0
    obscurant: Radius = 0
    distance: Small = 0
    penetration: bool = False
    demolition: bool = False
    laser_guided: bool = False
    semi_guided: bool = False
    anti_air: bool = False
    temperamental: bool = False
    high_impact: bool = False

    @property
    def radius(self) -> int:
        """0 unless it covers an area."""
        return self.blast or self.cluster or self.illuminant or min(self.obscurant, 1)

    @model_validator(mode="before")
    @classmethod
    def _is_current(cls, given: object) -> object:
        if isinstance(given, dict) and "lingering" in given:
            raise BreaksRules("The Lingering Payload was taken out of the game.")
        return given

    def breaches(self) -> Iterator[Breach]:
        spreads = (self.blast, self.cluster, self.scatter, self.illuminant, self.obscurant)
        if sum(map(bool, spreads)) > 1:
            yield Breach(
                "A Payload has at most one of Blast, Cluster, Scatter, Illuminant and Obscurant."
            )
        if self.damage and (self.cooling or self.illuminant or self.obscurant):
            yield Breach("Cooling, Illuminant and Obscurant Payloads deal no damage.", "damage")


class Gear(Sourced):
    """`fits` is a mounting restriction; `all_arcs` waives the mount's Arcs."""

    name: Name
    load: Tons = 0
    size: int = Field(1, ge=1, le=6)
    fits: Literal["any", "arm", "core"] = "any"
    all_arcs: bool = False
    heat: Small = 0
    abilities: Abilities = ()


class Weapon(Gear):
    """The first Payload is the standard one. With no `magazine` it never runs out."""

    weapon_class: Literal["primary", "secondary", "tertiary"] = "primary"
    type: Name
    family: Literal["ballistic", "energetic", "melee"] = "ballistic"
    range: int = Field(1, ge=1, le=999)
    accuracy: Shift = 0
    en: Cost
    magazine: Amount = 0
    reserve: int = Field(0, ge=0, le=999)
    payloads: tuple[Payload, ...] = Field(min_length=1, max_length=8)
    burst: Radius = 0
    deadzone: Small = 0
    artillery: bool = False
    dual_feed: bool = False
    linear: bool = False
    projector: bool = False
    interceptor: bool = False
    precise: bool = False
    top_attack: bool = False
    high_angle: bool = False
    lobs: bool = False
    lays: Literal["", "mine", "bomb"] = ""

    @property
    def sweeps(self) -> bool:
        return self.linear or self.projector

    def breaches(self) -> Iterator[Breach]:
        if bool(self.burst) + self.linear + self.projector > 1:
            reason = "A weapon has at most one of Burst, Linear and Projector."
            yield Breach(reason, "burst" if self.burst else "projector")
        if (self.burst or self.sweeps) and any(it.radius or it.scatter for it in self.payloads):
            reason = "Burst, Linear and Projector weapons take no area or Scatter Payload."
            yield Breach(reason, "payloads")
        if (self.sweeps or self.lays) and self.range > 30:
            reason = "Linear and Projector weapons and dispensers reach 30 hexes at most."
            yield Breach(reason, "range")
        if self.family == "melee" and self.range > 1:
            yield Breach("A melee weapon has Range 1.", "range")


class Armour(Content):
    ap: Amount = 0
    ke: Small = 0
    ce: Small = 0
    te: Small = 0

    def resists(self, kind: str) -> int:
        return self.ke if kind == "KE" else self.ce if kind == "CE" else self.te


class Equipment(Gear, Armour):
    """`rating` is the Type's own figure: an Intercept Bonus, Cooling, a die to beat."""

    type: EquipmentType
    en: Small = 0
    drain: Small = 0
    offset: Small = 0
    rating: Small = 0
    uses: Small = 0
    range: Amount = 0
    reliable: Amount = 0
    burnthrough: Amount = 0
    burnthrough_heat: Small = 0
    targeting: Literal["", "tracking", "spotting", "ewacs"] = ""
    arcs: tuple[ArcName, ...] = Field((), max_length=6)
    orders: Small = 0
    capacity: Small = 0
    special: tuple[Name, ...] = Field((), max_length=8)

    def mentions(self) -> Iterator[Mention]:
        for place, name in enumerate(self.special):
            yield Mention("special Chipset", name, ("special", place), _special, ("chipsets",))

    @property
    def is_switched(self) -> bool:
        return bool(self.drain or self.offset)

    @cached_property
    def search_arcs(self) -> tuple[int, ...]:
        return tuple(get_args(ArcName).index(arc) for arc in self.arcs)

    def breaches(self) -> Iterator[Breach]:
        if missing := [name for name in _NEEDS[self.type] if not getattr(self, name)]:
            reason = f"Equipment of the Type {self.type} needs: {', '.join(missing)}."
            yield Breach(reason, missing[0])
        if self.type == "shield" and (self.en or self.is_switched or self.heat):
            yield Breach("A Shield has no EN Cost, Drain, Offset or Heat.", "type")


def _special(content: Any) -> list[str]:
    return [content.name] if getattr(content, "kind", "") == "special" else []


class Mounted(Content):
    """One piece of Gear, with the Payload named for each of its Magazines."""

    weapon: Annotated[Weapon, Bundled("weapons")] | None = None
    equipment: Annotated[Equipment, Bundled("equipment")] | None = None
    payloads: tuple[Name, ...] = Field((), max_length=2)

    @property
    def gear(self) -> Weapon | Equipment:
        gear = self.weapon or self.equipment
        assert gear is not None
        return gear

    @model_validator(mode="after")
    def _is_one_piece(self) -> Self:
        if (self.weapon is None) == (self.equipment is None):
            raise ValueError("Name either a weapon or a piece of equipment.")
        return self

    def breaches(self) -> Iterator[Breach]:
        return (it.inside("payloads") for it in breaches_in_loading(self.weapon, self.payloads))


def feeds_of(weapon: Weapon | None, chosen: tuple[str, ...]) -> tuple[Payload, ...]:
    """What each Magazine holds. Those not chosen take the weapon's Payloads in order."""
    if weapon is None:
        return ()
    by_name = {plain(payload.name): payload for payload in weapon.payloads}
    named = [by_name[plain(name)] for name in chosen if plain(name) in by_name]
    return (*named, *(weapon.payloads * 2)[len(named) :])[: 1 + weapon.dual_feed]


def breaches_in_loading(weapon: Weapon | None, chosen: tuple[str, ...]) -> Iterator[Breach]:
    if len(chosen) > len(feeds_of(weapon, ())):
        yield Breach("Each Magazine holds one Payload, and only Dual Feed gives two.")
    elif weapon:
        names = [payload.name for payload in weapon.payloads]
        for place, name in enumerate(chosen):
            if not meant(name, names):
                yield Breach(no_such(f"Payload for the {weapon.name} called", name, names), place)
