"""Forces, objectives and Sorties."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Mention, Name, named
from mechtable.content.spelling import meant
from mechtable.engine import scenario
from mechtable.engine.scenario import Scenario, check_names
from mechtable.games.metallurgent.schemas.anvils import Anvil, Design
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.gear import Amount, Gear, Small
from mechtable.games.metallurgent.schemas.intel import (
    NEVER_UNKNOWN,
    AfterAction,
    IntelItem,
    Prose,
    title_of,
)
from mechtable.games.metallurgent.schemas.maps import Battlemap, Place, ZoneColour
from mechtable.games.metallurgent.schemas.parts import Component, Fcs
from mechtable.games.metallurgent.schemas.skills import Skills, breaches_in_holding
from mechtable.space import Point

PLATOON_SLOTS = 4
MOST_PLAYERS = 5
MOST_BYSTANDERS = 8
NEUTRAL = "Neutral"
"""The team of the units that are on neither side."""
Strength = Literal["none", "mild", "heavy"]
Rounds = Annotated[int, Field(ge=0, le=60)]


class Climate(Content):
    """`wind_toward` is read like a Drift die; 0 has it rolled."""

    time: Literal["daylight", "twilight", "night", "moonless-night"] = "daylight"
    temperature: Literal["cold", "temperate", "hot"] = "temperate"
    winds: Strength = "none"
    wind_toward: int = Field(0, ge=0, le=6)
    precipitation: Strength = "none"
    particulate: Strength = "none"
    low_clouds: bool = False
    glare: bool = False
    interference: bool = False

    @property
    def is_calm(self) -> bool:
        graded = self.winds, self.precipitation, self.particulate
        return graded == ("none",) * 3 and not (self.low_clouds or self.glare or self.interference)


class Formation(Content):
    """A Platoon. Objectives are about the `key` ones; `classified` ones give STENO nothing."""

    name: Name | None = None
    units: tuple[Annotated[Design, Bundled("units")], ...] = Field(max_length=12)
    seat: Name | None = None
    arrives: Rounds = 0
    key: bool = False
    classified: bool = False
    pilot: Name | None = Field(None, description="An Ace's name.")
    skills: Skills = Field((), description="Those of its pilot, or of each of its crews.")
    from_pilots: int = Field(
        1, ge=1, le=MOST_PLAYERS, description="In an Operation, the fewest pilots that it meets."
    )

    def breaches(self) -> Iterator[Breach]:
        yield from breaches_in_holding(self.skills)
        frames = (unit.frame for unit in self.units)
        slots = sum(4 if it.is_anvil else 2 if len(it.locations) > 3 else 1 for it in frames)
        if slots > PLATOON_SLOTS:
            reason = f"A Platoon has {PLATOON_SLOTS} slots, and these units take {slots}."
            yield Breach(reason, "units")
        elif not slots:
            yield Breach("A Platoon needs at least one unit.", "units")


class Force(Content):
    name: Name
    summary: str = ""
    platoons: tuple[Formation, ...] = Field(max_length=12)

    def breaches(self) -> Iterator[Breach]:
        if not self.platoons:
            yield Breach("A force needs at least one Platoon.", "platoons")


class Objective(Content):
    """It is about the key units, or all if none is key. `count` is how many of them it needs.

    `hexes` are the Structures to destroy, the ground to hold or the exit.
    """

    kind: Literal["rout", "destroy", "hold", "exit", "protect", "survive"] = "rout"
    hexes: tuple[Place, ...] = Field((), max_length=60)
    rounds: Rounds = 0
    count: Small = 0
    reward: str = Field("", max_length=300)
    revealed_in: Rounds = 0

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.kind in ("hold", "exit") and not self.hexes:
            raise ValueError(f"An objective to {self.kind} needs its hexes.")
        if self.kind in ("hold", "protect", "survive") and not self.rounds:
            raise ValueError(f"An objective to {self.kind} needs its rounds.")
        return self


class Army(scenario.Army):
    """A team. `zones` gives corner-to-corner blocks of hexes in place of the usual ones.

    `hiding` gives, by a Platoon's number from 1, the hexes where its units start Hidden.
    """

    force: Annotated[Force, Bundled("forces")]
    seats: tuple[Name, ...] = Field((), max_length=5)
    objective: Objective = Objective()
    bonus: Objective | None = None
    hidden: Objective | None = None
    attrition_limit: Amount = 0
    may_withdraw: bool = False
    field_control: bool = False
    zones: dict[ZoneColour, Annotated[tuple[tuple[Place, Place], ...], Field(max_length=200)]] = (
        Field({})
    )
    hiding: dict[
        Annotated[int, Field(ge=1, le=12)], Annotated[tuple[Place, ...], Field(max_length=4)]
    ] = Field({})


class Bystanders(Content):
    """Neutral units of one design."""

    unit: Annotated[Design, Bundled("units")]
    hexes: tuple[Place, ...] = Field((), max_length=MOST_BYSTANDERS)


class Mission(Scenario):
    """The first side owns the bottom edge. `parts` names the only parts allowed, if any."""

    map: Annotated[Battlemap, Bundled("maps")]
    climate: Climate = Climate()
    sides: tuple[Army, Army]
    neutrals: tuple[Bystanders, ...] = Field((), max_length=4)
    parts: tuple[Name, ...] = Field((), max_length=300)
    asymmetric: bool = Field(
        False, description="A Coordinator runs the second side, and points do not matter."
    )
    briefing: Prose = ""
    terrain: Prose = Field("", description="The map, in words.")
    area: Prose = Field("", title="Area of Operation")
    hour: str = Field("", max_length=20)
    after_action: AfterAction | None = None
    retry: bool | None = Field(None, description="Whether an Operation lets it be tried again.")
    unknown: tuple[IntelItem, ...] = Field(
        (), max_length=19, description="The Intel that the first side is not given."
    )

    @property
    def players(self) -> int:
        """Coordinators do not count."""
        return sum(len(side.team.seats) for side in self.sides[: 1 if self.asymmetric else 2])

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        check_names(self.sides)
        if any(side.name == NEUTRAL for side in self.sides):
            raise ValueError(f"{NEUTRAL} is the name for units on neither side.")
        for side in self.sides:
            places = [
                it
                for goal in (side.objective, side.bonus, side.hidden)
                if goal
                for it in goal.hexes
            ]
            places += [it for blocks in side.zones.values() for block in blocks for it in block]
            places += [it for hexes in side.hiding.values() for it in hexes]
            if outside := [it for it in places if it not in self.map.layout.hexes]:
                raise ValueError(
                    f"{side.name} names the hex {list(outside[0])}, which is off the map."
                )
        return self

    def breaches(self) -> Iterator[Breach]:
        if self.players > MOST_PLAYERS:
            reason = f"The book allows {MOST_PLAYERS} players at most, and here are {self.players}."
            yield Breach(reason, "sides")
        yield from self._breaches_in_targets()
        yield from self._breaches_in_neutrals()
        for place, item in enumerate(self.unknown):
            if item in NEVER_UNKNOWN:
                yield Breach(f"{title_of(item)} is never Unknown.", "unknown", place)
        for place, side in enumerate(self.sides if self.parts else ()):
            units = (unit for platoon in side.force.platoons for unit in platoon.units)
            for anvil in (unit for unit in units if isinstance(unit, Anvil)):
                if barred := [name for name in anvil.part_names if not meant(name, self.parts)]:
                    reason = (
                        f"{anvil.name} uses parts that this Sortie does not allow: "
                        f"{', '.join(barred)}."
                    )
                    yield Breach(reason, "sides", place, "force")

    def _breaches_in_neutrals(self) -> Iterator[Breach]:
        for place, group in enumerate(self.neutrals):
            for x, y in (it for it in group.hexes if it not in self.map.layout.hexes):
                yield Breach(f"The hex {x},{y} is off the map.", "neutrals", place, "hexes")

    def mentions(self) -> Iterator[Mention]:
        parts = named(Component, Fcs, Gear, Chipset)
        kinds: tuple[str, ...] = (
            "cores",
            "bases",
            "arms",
            "generators",
            "electronics",
            "fire_controls",
        )
        kinds += ("weapons", "equipment", "chipsets")
        for place, name in enumerate(self.parts):
            yield Mention("part", name, ("parts", place), parts, kinds)

    def _breaches_in_targets(self) -> Iterator[Breach]:
        """Bare ground would count as destroyed before a shot is fired."""
        grounds = self.map.layout.hexes
        for place, side in enumerate(self.sides):
            for rank in "objective", "bonus", "hidden":
                goal: Objective | None = getattr(side, rank)
                for x, y in goal.hexes if goal and goal.kind == "destroy" else ():
                    if (ground := grounds.get(Point(x, y))) and not ground.density:
                        reason = f"There is nothing to destroy in the hex {x},{y}."
                        yield Breach(reason, "sides", place, rank, "hexes")
