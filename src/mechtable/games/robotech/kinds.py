"""What a user can make for Robotech RPG Tactics."""

from collections.abc import Iterator

from mechtable.content import Library
from mechtable.content.kinds import AnyKind, Cost, Data, Figure, Kind, face_off, table_maps
from mechtable.games.robotech.schemas.cards import Card, Faction, Upgrade
from mechtable.games.robotech.schemas.forces import (
    POINTS_PER_CORE,
    STANDARD_GAME,
    Force,
    cores_needed,
)
from mechtable.games.robotech.schemas.mecha import Design, Weapon
from mechtable.games.robotech.schemas.scenarios import Map
from mechtable.games.robotech.screen.sheets import KEYWORDS

_MAP, _RIVAL = "relay-station", "zentraedi-scouts"
_LARGEST_GAME = 2000


def _army_figures(force: Force) -> Iterator[Figure]:
    mecha = [design for squadron in force.squadrons for design in squadron.mecha]
    needed = cores_needed(force.cost, force.limit)
    yield Figure("Core cards", f"{len(force.squadrons)} (needs {needed})")
    yield Figure("Mecha", len(mecha))
    yield Figure("Total MDC", sum(design.mdc for design in mecha))


def _card_figures(card: Card) -> Iterator[Figure]:
    yield Figure("Faction", card.faction.name)
    yield Figure("Type", card.type.title())
    if card.mecha:
        yield Figure("Brings", ", ".join(f"{it.count} × {it.unit.name}" for it in card.mecha))
    if card.grants:
        yield from _upgrade_figures(card.grants)


def _upgrade_figures(upgrade: Upgrade) -> Iterator[Figure]:
    if weapon := upgrade.weapon:
        marks = [badge.label for key, badge in KEYWORDS.items() if getattr(weapon, key)]
        yield Figure("Weapon", ", ".join([f"{weapon.range} in", f"MD {weapon.md}", *marks]))
    if upgrade.replaces:
        yield Figure("Replaces", upgrade.replaces)
    for label, bonus in (("PIL", upgrade.pil), ("GN", upgrade.gn)):
        if bonus:
            yield Figure(label, f"+{bonus}")
    if upgrade.leadership:
        yield Figure("Leadership", upgrade.leadership)
    yield from (Figure("Ability", it.wording) for it in upgrade.abilities)


def _mecha_figures(design: Design) -> Iterator[Figure]:
    yield Figure("MDC", design.mdc)
    for key in ("spd", "pil", "gn", "df"):
        yield Figure(key.upper(), "/".join(str(getattr(mode, key)) for mode in design.modes))


def _weapon_figures(weapon: Weapon) -> Iterator[Figure]:
    yield Figure("Range", f"{weapon.range} in")
    yield Figure("MD", weapon.md)
    yield Figure("Ammo", weapon.ammo or "Unlimited")


def _against_itself(force: Force, library: Library) -> list[Data]:
    return [face_off(force, force, options={"points": force.limit})]


def _squadrons(faction: object, squadron: Data, **core: object) -> Iterator[Data]:
    """`core` changes a made-up core card. A dear card needs more squadrons beside it."""
    card = {"name": "Trial squadron", "faction": faction, "type": "core", "cost": 0}
    card |= {"mecha": [{"unit": "vf-1a", "count": 3}]} | core
    for others in range(_LARGEST_GAME // POINTS_PER_CORE):
        limit = _LARGEST_GAME if others else STANDARD_GAME - 1
        squadrons = [{"card": card} | squadron, *[{"card": card}] * others]
        force = {"name": "Trial army", "faction": faction, "limit": limit, "squadrons": squadrons}
        if others:
            yield face_off(force, "zentraedi-sample", options={"points": limit})
        else:
            yield face_off(force, _RIVAL, map=_MAP, options={"points": limit, "zone_depth": 7})


def _fielding(design: object, library: Library) -> Iterator[Data]:
    return _squadrons("uedf", {}, mecha=[{"unit": design, "count": 2}])


def _playing(card: Card, library: Library) -> Iterator[Data]:
    if card.type == "core":
        return _squadrons(card.faction, {"card": card})
    return _squadrons(card.faction, {"attached": [{"card": card}]}, family=card.family)


def _armed_with(weapon: Weapon, library: Library) -> Iterator[Data]:
    mode = {"spd": 5, "pil": 2, "gn": 3, "df": 5, "weapons": [weapon]}
    return _fielding({"name": "Testbed", "mdc": 14, "modes": [mode]}, library)


def _upgraded_with(upgrade: Upgrade, library: Library) -> Iterator[Data]:
    return _squadrons("uedf", {"upgrades": [upgrade]}, built_in=[{"upgrade": upgrade, "cost": 0}])


KINDS: tuple[AnyKind, ...] = (
    Kind(
        "forces",
        Force,
        "Army",
        "Armies",
        "Squadrons of one faction's force cards, within a points limit.",
        blank={"name": "New army", "faction": "uedf", "limit": STANDARD_GAME, "squadrons": []},
        cost=lambda force: Cost(force.cost, force.limit, "points"),
        figures=_army_figures,
        trials=_against_itself,
    ),
    Kind(
        "units",
        Design,
        "Mecha",
        "Mecha",
        "A profile, with its modes and their weapons.",
        blank={"name": "New mecha", "mdc": 10, "modes": [{"spd": 5, "pil": 2, "gn": 2, "df": 5}]},
        figures=_mecha_figures,
        art=lambda design: design.modes[0].art,
        trials=_fielding,
        tabular=True,
    ),
    Kind(
        "weapons",
        Weapon,
        "Weapon",
        "Weapons",
        "A weapon system.",
        blank={"name": "New weapon", "range": 24, "md": 4},
        figures=_weapon_figures,
        trials=_armed_with,
        tabular=True,
    ),
    Kind(
        "cards",
        Card,
        "Force card",
        "Force cards",
        "Mecha for a price: a core, support or special card.",
        blank={"name": "New card", "faction": "uedf", "type": "core", "cost": 80, "mecha": []},
        cost=lambda card: Cost(card.cost, None, "points"),
        figures=_card_figures,
        trials=_playing,
    ),
    Kind(
        "upgrades",
        Upgrade,
        "Upgrade",
        "Upgrades",
        "A weapon or a better pilot that a card can add.",
        blank={"name": "New upgrade", "gn": 1},
        figures=_upgrade_figures,
        trials=_upgraded_with,
    ),
    Kind(
        "factions",
        Faction,
        "Faction",
        "Factions",
        "Whose cards may serve in one army.",
        blank={"name": "New faction"},
        trials=lambda faction, library: _squadrons(faction, {}),
    ),
    table_maps(Map, lambda it, library: [face_off("uedf-patrol", _RIVAL, map=it)]),
)

QUESTIONS = """
    attack block combat declare defend deploy edge enter impact initiative march missiles modes
    move push squadron steal target
    """
"""The kinds that the rules ask, for which a tip may wait."""
