"""Force cards and their upgrades."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Breach, Bundled, Content, Mention, Name, Sourced, named
from mechtable.content.spelling import plain
from mechtable.games.robotech.schemas.abilities import Abilities
from mechtable.games.robotech.schemas.mecha import Design, Skill, Weapon

Points = Annotated[int, Field(ge=0, le=2000)]


class Faction(Sourced):
    """`rationed` has the most mecha of a model that one army may hold."""

    name: Name
    summary: str = ""
    rationed: dict[Name, Annotated[int, Field(ge=0, le=100)]] = Field({}, max_length=40)

    def mentions(self) -> Iterator[Mention]:
        for model in self.rationed:
            yield Mention("model of mecha", model, ("rationed", model), _models, ("units",))


def _models(content: Content) -> list[str]:
    return [content.kind] if isinstance(content, Design) else []


class Upgrade(Sourced):
    """`weapon` is fitted in every mode, in place of the one that it `replaces` if that is named."""

    name: Name
    weapon: Annotated[Weapon, Bundled("weapons")] | None = None
    replaces: Name | None = None
    pil: Skill = 0
    gn: Skill = 0
    leadership: Skill = 0
    abilities: Abilities = ()

    def mentions(self) -> Iterator[Mention]:
        if self.replaces:
            yield Mention(
                "weapon", self.replaces, ("replaces",), named(Weapon), ("weapons", "units")
            )

    def fitted_to(self, design: Design) -> Design:
        added = (self.weapon,) if self.weapon else ()
        gone = {plain(name) for name in (self.replaces or "", *(it.name for it in added))}
        modes = tuple(
            mode.model_copy(
                update={
                    "pil": min(12, mode.pil + self.pil),
                    "gn": min(12, mode.gn + self.gn),
                    "weapons": (*(it for it in mode.weapons if plain(it.name) not in gone), *added)[
                        :12
                    ],
                }
            )
            for mode in design.modes
        )
        leadership = max(design.leadership, self.leadership)
        fitted = design.model_copy(update={"modes": modes, "leadership": leadership})
        return fitted.with_abilities(self.abilities, self.name)


class BuiltIn(Content):
    upgrade: Annotated[Upgrade, Bundled("upgrades")]
    cost: Points


class Brought(Content):
    unit: Annotated[Design, Bundled("units")]
    count: int = Field(1, ge=1, le=24)


class Card(Sourced):
    """`family` is a core card's kind, and the kind of core card that any other must join.

    `grants` is an upgrade for one mecha of the squadron. A card that is `sole` cannot join a
    squadron that already has its mecha. Each mecha that it brings has its `abilities`.
    """

    name: Name
    faction: Annotated[Faction, Bundled("factions")]
    type: Literal["core", "support", "special"]
    family: Name | None = None
    cost: Points
    mecha: tuple[Brought, ...] = Field((), max_length=8)
    grants: Annotated[Upgrade, Bundled("upgrades")] | None = None
    sole: bool = False
    built_in: tuple[BuiltIn, ...] = Field((), max_length=8)
    abilities: Abilities = ()

    def breaches(self) -> Iterator[Breach]:
        if not self.mecha and (self.type == "core" or not self.grants):
            reason = "A card brings 'mecha'; only an attached one may just grant an upgrade."
            yield Breach(reason, "mecha")

    @property
    def prices(self) -> dict[str, int]:
        return {it.upgrade.name: it.cost for it in self.built_in}

    @property
    def designs(self) -> list[Design]:
        return [
            it.unit.with_abilities(self.abilities, self.name)
            for it in self.mecha
            for _ in range(it.count)
        ]
