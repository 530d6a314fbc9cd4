"""Scenarios built around something that a user has made, to try it out."""

from collections.abc import Callable, Iterator

from mechtable.content import Library
from mechtable.content.kinds import Data, copies_of, face_off
from mechtable.games.metallurgent.schemas.anvils import MOUNTS
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.maps import Battlemap, Tile
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.schemas.skills import Skill

_MAP, _RIVAL = "proving-ground", "patrol"


def fielding(unit: object) -> Data:
    return face_off({"name": "Trial team", "platoons": [{"units": [unit]}]}, _RIVAL, map=_MAP)


def bundled_anvils(library: Library) -> list[Data]:
    return [unit for unit in copies_of("units", library) if unit["kind"] == "anvil"]


def in_place_of(key: str) -> Callable[[object, Library], Iterator[Data]]:
    """On a bundled Anvil that can take it: with all of its Gear, or else with less."""

    def trials(part: object, library: Library) -> Iterator[Data]:
        for kept in (None, 1, 0):
            for anvil in bundled_anvils(library):
                yield fielding(anvil | {key: part, "gear": anvil["gear"][:kept]})

    return trials


def mounting(piece: Data, library: Library) -> Iterator[Data]:
    for kept in (1, 0):
        for anvil in bundled_anvils(library):
            for mount in reversed(MOUNTS):
                gear = [piece | {"mount": mount}, *anvil["gear"][:kept]]
                yield fielding(anvil | {"gear": gear})


def loaded(chipset: Chipset, library: Library) -> Iterator[Data]:
    holder = {"like": "lca", "special": [chipset.name]}
    return mounting({"equipment": holder, "chipsets": [chipset]}, library)


def on_a_map(tile: Tile, library: Library) -> list[Data]:
    clear, strewn = "." * 16, "..xx...x....xx.."
    field = {
        "name": tile.name,
        "legend": {"x": tile},
        "rows": [*[clear] * 7, strewn] * 2 + [clear] * 7,
    }
    return [face_off("apprentice", _RIVAL, map=field)]


def with_skill(skill: Skill, library: Library) -> list[Data]:
    """A Subskill is tried with its Skill, if that is bundled."""
    platoon = {"units": ["journeyman"], "skills": [skill]}
    alone = platoon | {"skills": [skill.model_copy(update={"parent": None})]}
    known = (it for it in copies_of("skills", library) if it["name"] == skill.parent)
    teams = [platoon | {"skills": [skill, *known]}, alone]
    return [face_off({"name": "Trial team", "platoons": [it]}, _RIVAL, map=_MAP) for it in teams]


def flown_by(pilot: Pilot, library: Library) -> list[Data]:
    company = {"crews": [{"pilot": pilot}]}
    return [copies_of("operations", library)[-1] | {"company": company}]


def fought_over(field: Battlemap, library: Library) -> list[Data]:
    return [face_off("apprentice", _RIVAL, map=field)]
