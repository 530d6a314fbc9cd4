"""What a user can make for MechaStellar."""

from collections.abc import Iterator

from mechtable.content import Library
from mechtable.content.kinds import AnyKind, Cost, Data, Figure, Kind, face_off, table_maps
from mechtable.games.mechastellar.schemas.forces import CREWS, Force
from mechtable.games.mechastellar.schemas.scenarios import Map, TerrainKind
from mechtable.games.mechastellar.schemas.units import Profile, Trait, Weapon

_MAP, _RIVAL = "outpost", "scouts"


def _force_figures(force: Force) -> Iterator[Figure]:
    yield Figure("Units", len(force.units))
    yield Figure("Total HP", sum(member.unit.hp for member in force.units))
    yield Figure("Elite crews", sum(bool(CREWS[it.tier].level) for it in force.units))


def _unit_figures(unit: Profile) -> Iterator[Figure]:
    yield Figure("HP", unit.hp)
    yield Figure("Move", unit.move)
    yield Figure("Evade", str(unit.evade))
    yield Figure("Armor", unit.armor)
    yield Figure("Weapons", len(unit.weapons))


def _weapon_figures(weapon: Weapon) -> Iterator[Figure]:
    yield Figure("Attack", f"{weapon.dice}d10" + (f"{weapon.hits:+}" if weapon.hits else ""))
    yield Figure("Range", weapon.range or "Melee")
    yield Figure("Damage", weapon.damage)
    if weapon.pen:
        yield Figure("PEN", weapon.pen)


def _against_itself(force: Force, library: Library) -> Iterator[Data]:
    yield face_off(force, force, map="crossroads")


def _patrol_with(member: Data) -> Iterator[Data]:
    force = {"name": "Trial patrol", "units": [member, {"unit": "trooper"}, {"unit": "trooper"}]}
    yield face_off(force, _RIVAL, map=_MAP, options={"home_depth": 8})


def _on_a_trooper(weapon: Weapon, library: Library) -> Iterator[Data]:
    return _patrol_with({"unit": {"like": "trooper", "name": "Testbed", "weapons": [weapon]}})


def _on_an_ace(trait: Trait, library: Library) -> Iterator[Data]:
    return _patrol_with({"unit": "prototype", "tier": "ace", "traits": [trait]})


def _on_a_map(kind: TerrainKind, library: Library) -> Iterator[Data]:
    piece = {"kind": kind, "shape": {"circle": {"centre": [16, 14], "radius": 3}}}
    field = {"name": kind.name, "mirrored": True, "terrain": [piece]}
    yield face_off("patrol", _RIVAL, map=field)


KINDS: tuple[AnyKind, ...] = (
    Kind(
        "forces",
        Force,
        "Force",
        "Forces",
        "Units with their crews, within a budget of Victory Points.",
        blank={"name": "New force", "budget": 100, "units": []},
        cost=lambda force: Cost(force.vp, force.budget, "VP"),
        figures=_force_figures,
        trials=_against_itself,
    ),
    Kind(
        "units",
        Profile,
        "Unit",
        "Units",
        "The profile of a mech suit, super robot, kaiju, warship or vehicle.",
        blank={"name": "New unit", "vp": 10, "hp": 1000, "move": 8, "sensors": 12}
        | {"evade": "6d10", "melee_defence": "6d10"},
        cost=lambda unit: Cost(unit.vp, None, "VP"),
        figures=_unit_figures,
        trials=lambda unit, library: _patrol_with({"unit": unit}),
        tabular=True,
    ),
    Kind(
        "weapons",
        Weapon,
        "Weapon",
        "Weapons",
        "A gun or a blade, for any unit to carry.",
        blank={"name": "New weapon", "dice": 6, "range": 18, "damage": 200},
        figures=_weapon_figures,
        trials=_on_a_trooper,
        tabular=True,
    ),
    Kind(
        "traits",
        Trait,
        "Crew trait",
        "Crew traits",
        "What a Skilled or Ace crew adds to its rolls.",
        blank={"name": "New trait"},
        figures=lambda trait: [Figure("Level", trait.level)],
        trials=_on_an_ace,
    ),
    table_maps(Map, lambda it, library: [face_off("patrol", _RIVAL, map=it)]),
    Kind(
        "terrain",
        TerrainKind,
        "Terrain",
        "Terrain",
        "What a piece on the table does.",
        blank={"name": "New terrain", "look": "rough"},
        trials=_on_a_map,
    ),
)

QUESTIONS = """
    action activate aim area arrive attack battle-damage board called-shot challenge closest
    collapse collision command counter cover deploy deploy-facing deploy-mode deploy-next
    deploy-turn early-counter escape extra feint guard initiative launch move named-target order
    order-for pick-up press push reinforce repair resist revenge rival rout shake-off shelter
    sidestep stunned terrain transform wreck
    """
"""The kinds that the rules ask, for which a tip may wait."""
