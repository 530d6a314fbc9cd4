"""What a user can make for Meka Tac."""

from collections.abc import Iterator
from typing import get_args

from mechtable.content import Library
from mechtable.content.kinds import AnyKind, Cost, Data, Figure, Kind, face_off, table_maps
from mechtable.games.mekatac.schemas.cards import Card, Deck
from mechtable.games.mekatac.schemas.mechs import MOST_MECHS, Design, Force
from mechtable.games.mekatac.schemas.parts import LARGEST, Ammunition, Equipment, Frame, Weapon
from mechtable.games.mekatac.schemas.scenarios import Map, TerrainKind
from mechtable.games.mekatac.screen.sheets import art_of

_MAP, _RIVAL = "proving-ground", "pickets"


def _force_figures(force: Force) -> Iterator[Figure]:
    yield Figure("Mechs", len(force.units), MOST_MECHS)
    yield Figure("Total hits", sum(member.unit.hits for member in force.units))


def _mech_figures(mech: Design) -> Iterator[Figure]:
    yield Figure("Size", f"{mech.size} ({mech.frame.size_class})")
    yield Figure("Hits", mech.hits)
    yield Figure("Move points", mech.move_points)
    yield Figure("Initiative", f"{mech.frame.initiative:+}")


def _weapon_figures(weapon: Weapon) -> Iterator[Figure]:
    yield Figure("Damage", str(weapon.damage))
    yield Figure("Range", f"{weapon.range} in")
    yield Figure("Shots", weapon.shots or "Unlimited")


def _skirmish(force: object = "patrol", **scenario: object) -> list[Data]:
    return [face_off(force, _RIVAL, **{"map": _MAP} | scenario)]


def _fielding(mech: object) -> list[Data]:
    return _skirmish({"name": "Trial patrol", "units": [{"unit": mech}, {"unit": "jackal"}]})


def _testbeds(**fitted: object) -> Iterator[Data]:
    for size in (7, 4, LARGEST):
        yield from _fielding({"name": "Testbed", "size": size, "weapons": ["laser-gun"]} | fitted)


def _armed_with(weapon: Weapon, library: Library) -> Iterator[Data]:
    for ammo in (None, get_args(Ammunition)[0]):
        yield from _testbeds(weapons=[{"weapon": weapon, "ammo": ammo}])


def _built_on(frame: Frame, library: Library) -> list[Data]:
    return _fielding({"name": "Testbed", "frame": frame, "weapons": ["laser-gun"]})


def _shuffled_in(card: Card, library: Library) -> list[Data]:
    """One other card, so that the new one is soon drawn."""
    return _skirmish(deck={"cards": {"new": card, "lock-on": "lock-on"}})


def _on_a_map(kind: TerrainKind, library: Library) -> list[Data]:
    shape = {"circle": {"centre": [16, 16], "radius": 4}}
    piece = {"kind": kind, "shape": shape, "height": 2 * kind.solid}
    return _skirmish(map={"name": kind.name, "height": 36, "mirrored": True, "terrain": [piece]})


KINDS: tuple[AnyKind, ...] = (
    Kind(
        "forces",
        Force,
        "Force",
        "Forces",
        "Up to six mechs, within a total size.",
        blank={"name": "New force", "budget": 20, "units": []},
        cost=lambda force: Cost(force.size, force.budget, "size"),
        figures=_force_figures,
        trials=lambda force, library: [face_off(force, force, map="open-country")],
    ),
    Kind(
        "units",
        Design,
        "Mech",
        "Mechs",
        "A frame of some size, with weapons and equipment in its spaces.",
        blank={"name": "New mech", "frame": "size-6"},
        cost=lambda mech: Cost(mech.spaces_used, mech.size, "spaces"),
        figures=_mech_figures,
        art=art_of,
        trials=lambda mech, library: _fielding(mech),
        tabular=True,
    ),
    Kind(
        "weapons",
        Weapon,
        "Weapon",
        "Weapons",
        "A gun, launcher or flamethrower.",
        blank={"name": "New weapon", "family": "beam", "size": 2, "damage": "2d6", "range": 24},
        cost=lambda weapon: Cost(weapon.size, None, "spaces"),
        figures=_weapon_figures,
        trials=_armed_with,
        tabular=True,
    ),
    Kind(
        "equipment",
        Equipment,
        "Equipment",
        "Equipment",
        "Armor, legs, jets and the like.",
        blank={"name": "New equipment", "system": "armor", "hits": 10}
        | {"spaces": {"small": 1, "medium": 1, "large": 1}},
        figures=lambda item: [Figure(f"{it.title()} spaces", n) for it, n in item.spaces.items()],
        trials=lambda item, library: _testbeds(equipment=[item]),
    ),
    Kind(
        "frames",
        Frame,
        "Frame",
        "Frames",
        "The hits, speed and blows that come with a size.",
        blank={"size": 6, "size_class": "medium", "hits": 60, "hex_move": 6, "initiative": 0}
        | {"base": 1.5, "punch": "1d6", "kick": "1d8", "melee_weapon": "1d10"},
        figures=lambda frame: [Figure("Size", frame.size), Figure("Hits", frame.hits)],
        trials=_built_on,
    ),
    Kind(
        "cards",
        Card,
        "Action card",
        "Action cards",
        "A trick to play from the hand.",
        blank={"name": "New card"}
        | {"abilities": [{"moment": "attacking", "modifier": {"to_hit": 1}}]},
        figures=lambda card: [Figure("Copies", card.copies)],
        trials=_shuffled_in,
    ),
    Kind(
        "decks",
        Deck,
        "Deck",
        "Decks",
        "The action cards that both sides draw from.",
        blank={"name": "New deck", "cards": {"lock-on": "lock-on", "evade": "evade"}},
        figures=lambda deck: [Figure("Cards", sum(it.copies for it in deck.cards.values()))],
        trials=lambda deck, library: _skirmish(deck=deck),
    ),
    table_maps(Map, lambda it, library: _skirmish(map=it)),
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
    action attack blast card deploy discard edge fall move push still targeter
    """
"""The kinds that the rules ask, for which a tip may wait."""
