"""What a user can make for METALLURGENT."""

from collections.abc import Callable, Iterator
from typing import Any

from mechtable.content.kinds import AnyKind, Cost, Figure, Kind, copies_of, face_off
from mechtable.games.metallurgent import trials
from mechtable.games.metallurgent.catalogue import CATALOGUE
from mechtable.games.metallurgent.points import total_points
from mechtable.games.metallurgent.schemas.anvils import MOUNTS, Anvil, Design
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.gear import Equipment, Weapon
from mechtable.games.metallurgent.schemas.maps import Battlemap, Tile
from mechtable.games.metallurgent.schemas.operations import Campaign
from mechtable.games.metallurgent.schemas.parts import (
    Arm,
    Core,
    Electronics,
    Fcs,
    Generator,
    MobilityBase,
)
from mechtable.games.metallurgent.schemas.pilots import Lifepath, Pilot, Profession
from mechtable.games.metallurgent.schemas.scenarios import Force
from mechtable.games.metallurgent.schemas.skills import Skill, spec_title

_LABELS = {"ap": "AP", "en": "EN", "load": "Load (ST)"}


def _force_figures(force: Force) -> Iterator[Figure]:
    units = [unit for platoon in force.platoons for unit in platoon.units]
    anvils = sum(isinstance(unit, Anvil) for unit in units)
    yield Figure("Platoons", len(force.platoons))
    yield Figure("Anvils", anvils)
    yield Figure("Conventional units", len(units) - anvils)


def _unit_figures(unit: Anvil | Conventional) -> Iterator[Figure]:
    frame = unit.frame
    carried = unit.carried if isinstance(unit, Anvil) else 0
    bracket = frame.bracket(carried)
    if isinstance(unit, Anvil):
        yield Figure("Load (ST)", carried, frame.tolerance[-1].load)
        yield Figure("Drain (EN)", unit.drain, frame.output)
        for mount, place in MOUNTS.items():
            name = frame.locations[place].name
            used = sum(piece.gear.size for piece in unit.gear if piece.mount == mount)
            yield Figure(f"{name} Hardpoints", used, getattr(unit, mount).hardpoints)
    yield Figure("Total AP", sum(it.armour.ap for it in frame.locations))
    yield Figure("Cruise", frame.cruise + bracket.cruise)
    yield Figure("Flank", bracket.flank)
    yield Figure("Initiative", frame.initiative + bracket.initiative)


def _weapon_figures(weapon: Weapon) -> Iterator[Figure]:
    payload = weapon.payloads[0]
    yield Figure("Class", weapon.weapon_class.title())
    yield Figure("Damage", f"{payload.damage} {payload.type}")
    yield from _showing("range", "en", "load", "size")(weapon)


def _showing(*keys: str) -> Callable[[object], list[Figure]]:
    return lambda part: [Figure(_LABELS.get(it, it.title()), getattr(part, it)) for it in keys]


def _skill_figures(skill: Skill) -> Iterator[Figure]:
    yield Figure("Spec", spec_title(skill.spec))
    yield Figure("Category", skill.category)


def _pilot_figures(pilot: Pilot) -> Iterator[Figure]:
    yield Figure("MARA", pilot.xp)
    yield Figure("Skill Points left", pilot.skill_points)
    yield from (Figure(name.title(), f"{value:+}") for name, value in pilot.attributes.items())


def _component(id: str, model: Any, key: str, names: str, summary: str, *shown: str) -> AnyKind:
    title, _, plural = names.partition("/")
    blank = copies_of(id, CATALOGUE)[0] | {"name": f"New {title}"}
    figures, tried = _showing(*shown), trials.in_place_of(key)
    return Kind(id, model, title, plural, summary, blank, None, figures, tried, tabular=True)


_DESIGN: Any = Design

KINDS: tuple[AnyKind, ...] = (
    Kind(
        "forces",
        Force,
        "Team",
        "Teams",
        "Platoons of Anvils and conventional units.",
        blank={"name": "New team", "platoons": []},
        cost=lambda force: Cost(total_points(force), None, "points"),
        figures=_force_figures,
        trials=lambda force, library: [face_off(force, force, map="farmland")],
    ),
    Kind(
        "units",
        _DESIGN,
        "Unit",
        "Anvils and other units",
        "An Anvil assembled from the catalogue, or a conventional unit's Readout.",
        blank=trials.bundled_anvils(CATALOGUE)[0] | {"name": "New Anvil", "gear": []},
        figures=_unit_figures,
        trials=lambda unit, library: [trials.fielding(unit)],
        tabular=True,
    ),
    Kind(
        "weapons",
        Weapon,
        "Weapon",
        "Weapons",
        "A weapon and the Payloads that it can fire.",
        blank={"name": "New weapon", "type": "Rifle", "load": 1, "range": 10, "en": 3}
        | {"payloads": [{"damage": 6}]},
        figures=_weapon_figures,
        trials=lambda weapon, library: trials.mounting({"weapon": weapon}, library),
        tabular=True,
    ),
    Kind(
        "equipment",
        Equipment,
        "Equipment",
        "Equipment",
        "Radars, shields, radiators and other Gear that is no weapon.",
        blank={"name": "New equipment", "type": "radiator", "load": 1, "rating": 2},
        figures=_showing("type", "load", "size"),
        trials=lambda item, library: trials.mounting({"equipment": item}, library),
        tabular=True,
    ),
    _component(
        "cores", Core, "core", "Core/Cores", "An Anvil's body.", "ap", "load", "hardpoints", "drain"
    ),
    _component(
        "bases",
        MobilityBase,
        "base",
        "Mobility Base/Mobility Bases",
        "Legs, tracks, wheels or a hover skirt.",
        *("chassis", "ap", "cruise", "drain"),
    ),
    _component(
        "arms",
        Arm,
        "left_arm",
        "Arm/Arms",
        "A hand that holds Gear, or a Weapon Arm.",
        *("ap", "load", "strength", "hardpoints", "drain"),
    ),
    _component(
        "generators",
        Generator,
        "generator",
        "Generator/Generators",
        "Energy, fuel and cooling.",
        *("ap", "load", "output", "capacity"),
    ),
    _component(
        "electronics",
        Electronics,
        "electronics",
        "Electronics/Electronics",
        "Cameras and countermeasures.",
        *("ap", "load", "camera", "drain"),
    ),
    _component(
        "fire_controls",
        Fcs,
        "fcs",
        "Fire control/Fire controls",
        "How a unit locks on, and how far.",
        *("targeting", "reliable", "maximum", "drain"),
    ),
    Kind(
        "chipsets",
        Chipset,
        "Chipset",
        "Chipsets",
        "An order that an LCA or a Radio can give.",
        blank={"name": "New Chipset", "effect": "infuriate", "orders": 1},
        figures=_showing("effect", "orders"),
        trials=trials.loaded,
    ),
    Kind(
        "maps",
        Battlemap,
        "Map",
        "Maps",
        "Hexes, with their terrain and Levels.",
        blank={"name": "New map", "rows": ["." * 20] * 24},
        figures=lambda it: [Figure("Size", f"{it.width} × {it.height} hexes")],
        trials=trials.fought_over,
    ),
    Kind(
        "terrain",
        Tile,
        "Terrain",
        "Terrain",
        "What a hex holds.",
        blank={"name": "New terrain", "look": "rough", "types": ["rough"]},
        trials=trials.on_a_map,
    ),
    Kind(
        "operations",
        Campaign,
        "Operation",
        "Operations",
        "Sorties in a row, between which pilots, damage and stores carry over.",
        blank={"title": "New Operation", "anvils": ["journeyman"], "sorties": [{"like": "intro"}]},
        figures=lambda it: [Figure("Sorties", len(it.sorties))],
    ),
    Kind(
        "pilots",
        Pilot,
        "Pilot",
        "Pilots",
        "Someone to fly in an Operation: their past, their XP and their Skills.",
        blank={"name": "New pilot"},
        figures=_pilot_figures,
        trials=trials.flown_by,
    ),
    Kind(
        "skills",
        Skill,
        "Skill",
        "Skills",
        "Something that a pilot can learn, for an Ace or for an Operation's list.",
        blank=copies_of("skills", CATALOGUE)[0] | {"name": "New Skill"},
        cost=lambda skill: Cost(skill.price, None, "SP"),
        figures=_skill_figures,
        trials=trials.with_skill,
    ),
    Kind(
        "lifepaths",
        Lifepath,
        "Lifepath",
        "Lifepaths",
        "A pilot's upbringing.",
        blank=copies_of("lifepaths", CATALOGUE)[0] | {"name": "New Lifepath"},
    ),
    Kind(
        "professions",
        Profession,
        "Profession",
        "Professions",
        "A pilot's former trade.",
        blank=copies_of("professions", CATALOGUE)[0] | {"name": "New Profession"},
    ),
)

QUESTIONS = """
    act ambush attack block-hits burst charge cruise deploy face flares guard handover hold
    jammer lie-low lose-gear lurk move next-unit objectives ordered pay planning power precise
    prepare purge pushed react reface relief reposition retry sabotage sensors sequence shield
    shove side support surprise tie trigger warn
    """
"""The kinds that the rules ask, for which a tip may wait."""
