"""Lays out the table and musters the armies."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from mechtable.engine.battlefield import ring_around
from mechtable.engine.remembered import remembered
from mechtable.errors import BreaksRules
from mechtable.games.mechastellar.field import Field, Piece
from mechtable.games.mechastellar.rules.occasions import abilities_of
from mechtable.games.mechastellar.schemas.forces import Member
from mechtable.games.mechastellar.schemas.scenarios import Battle, Map
from mechtable.games.mechastellar.schemas.units import Profile, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import ControlPoint, Side, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Board, Disc, Point, Space, Spot

CLEAR_OF_COVER = 4
FIELD_OF_FIRE = 16
SUPPORT_IN_SPACE = 12


def set_up(battle: Battle, rules: Settings) -> State:
    check_map(battle.map, rules)
    field = lay_out(battle.map, rules.board)
    points = control_points(battle.map, field.space, rules)
    units = [it for side in (0, 1) for it in _muster(battle, side, rules, field.space)]
    return State(
        rules,
        field,
        sides=[Side(army.name, army.team.seats) for army in battle.sides],
        units={unit.id: unit for unit in units},
        points=points,
        challenges=[],
        provoked=[],
        to_face=[],
    )


@lru_cache(maxsize=32)
def lay_out(map: Map, kind: str) -> Field:
    board = Board("squares" if kind == "squares" else "open", map.width, map.height)
    if kind == "hexes":
        # Rows or columns of hexes interlock, so it takes more of them to cover the same map.
        width, height = Board("hexes", map.width, map.height).space.size
        board = Board("hexes", round(map.width**2 / width), round(map.height**2 / height))
    features = [(it.kind, it.shape) for it in map.with_twins(map.terrain, board.space.size)]
    numbers: Counter[str] = Counter()
    pieces = []
    for place, (terrain, shape) in enumerate(features, start=1):
        numbers[terrain.name] += 1
        pieces.append(Piece(f"t{place}", f"{terrain.name} {numbers[terrain.name]}", terrain, shape))
    measure = {"inches": "in", "centimetres": "cm"}.get(kind, kind)
    return Field(board, measure, map.ground, tuple(pieces), map.zones)


def point_spots(map: Map, size: Spot, rules: Settings) -> dict[str, Spot]:
    (width, height), depth = size, rules.home_depth
    usual = {
        "centre": (width / 2, height / 2),
        "west": (width / 4, height / 2),
        "east": (width * 3 / 4, height / 2),
        "south": (width / 2, height - depth),
        "north": (width / 2, depth),
    }
    return {name: getattr(map.points, name) or spot for name, spot in usual.items()}


def control_points(map: Map, space: Space, rules: Settings) -> list[ControlPoint]:
    owners = {"south": 0, "north": 1} if rules.home_points_owned else {}
    return [
        ControlPoint(name, space.locate(spot), owners.get(name))
        for name, spot in point_spots(map, space.size, rules).items()
    ]


@remembered
def check_map(map: Map, rules: Settings) -> None:
    map.check_zones(rules.home_depth)
    field = lay_out(map, rules.board)
    for point in control_points(map, field.space, rules):
        _check_is_clear(field, point)


def _check_is_clear(field: Field, point: ControlPoint) -> None:
    space = field.space
    for piece in field.shelters:
        if space.gap(Disc(point.at), piece.shape) < space.length(CLEAR_OF_COVER):
            raise BreaksRules(
                f"{piece.name} is within {CLEAR_OF_COVER} of the {point.name} Control Point, "
                "which must be clear of cover."
            )
    open_ends = [
        end
        for end in ring_around(space, point.at, space.length(FIELD_OF_FIRE), 72)
        if not any(space.crosses(space.line(point.at, end), it.shape) for it in field.screens)
    ]
    if not (
        any(end.y < point.at.y for end in open_ends)
        and any(end.y > point.at.y for end in open_ends)
    ):
        raise BreaksRules(
            f"Terrain walls off the {point.name} Control Point: each side needs a clear line "
            f"of {FIELD_OF_FIRE} to it."
        )


def _muster(battle: Battle, side: int, rules: Settings, space: Space) -> Iterator[Unit]:
    army = battle.sides[side]
    members, seats = army.force.units, army.owners()
    commander = next((place for place, it in enumerate(members) if it.commander), 0)
    rival_names = [_name(member) for member in battle.sides[1 - side].force.units]
    names = [_name(member) for member in members]
    for place, member in enumerate(members):
        name = names[place]
        if names.count(name) > 1:
            name = f"{name} {names[: place + 1].count(name)}"
        if names[place] in rival_names:
            name = f"{army.name} {name}"
        profile = _in_space(member.unit) if rules.environment == "space" else member.unit
        yield Unit(
            id=f"{'ab'[side]}{place + 1}",
            name=name,
            side=side,
            seat=seats[place],
            profile=profile,
            hp=profile.hp,
            radius=space.base(Point(0, 0), 1 + profile.size).radius,
            tier=member.tier,
            traits=member.traits,
            abilities=abilities_of(profile, member.traits),
            commander=place == commander,
            fired=[0] * len(profile.weapons),
            shot_down=[0] * len(profile.weapons),
        )


def _name(member: Member) -> str:
    return member.name or member.unit.name


def _in_space(profile: Profile) -> Profile:
    """With no gravity to lob a shell, Kinetic weapons give Support in place of Indirect Fire."""

    def adapted(weapon: Weapon) -> Weapon:
        if weapon.category != "kinetic" or "indirect" not in weapon.tags:
            return weapon
        tags = tuple(tag for tag in weapon.tags if tag != "indirect")
        return weapon.model_copy(update={"tags": tags, "support_attack": SUPPORT_IN_SPACE})

    return profile.model_copy(update={"weapons": tuple(map(adapted, profile.weapons))})
