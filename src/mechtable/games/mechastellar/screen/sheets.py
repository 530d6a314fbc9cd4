"""A unit's live record sheet."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from mechtable.engine.abilities.screen import ability_sections
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Badge, Gauge, Stat, Tone
from mechtable.engine.screen.view import Row, Section, Sheet
from mechtable.games.mechastellar.rules.challenges import rivals
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.gaits import move_value
from mechtable.games.mechastellar.rules.occasions import works
from mechtable.games.mechastellar.rules.situation import is_shut_down
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

_STATUS = {
    "undeployed": "To deploy",
    "reserve": "In reserve",
    "delayed": "Delayed",
    "hidden": "Hidden",
}
TAGS = {
    "fly": ("Fly", "Crosses terrain and water, and climbs without Accelerating."),
    "aircraft": ("Aircraft", "Cannot move backwards. Only a flier can engage it."),
    "amphibious": ("Amphibious", "Crosses deep water, and may submerge."),
    "ambush": ("Ambush", "May arrive from reserve on any table edge."),
    "super-heavy": ("Super Heavy", "May have Havoc."),
    "indirect": ("Indirect Fire", "May fire without sight, at 2 Hits fewer."),
    "all-round": ("360", "Fires in any direction without turning."),
    "anti-air": ("AA", "Gains from Anti-Air Defences, not All Weapons Fire."),
    "close-combat": ("CC", "Each Accelerate this turn adds 1 to its Push PEN."),
    "crash": ("Crash", "Replaces the ordinary Crash attack."),
    "free-action": ("Free Action", "Fires once a turn without an action."),
    "remote": ("Remote", "Fired with Momentum: Indirect Fire that always Blindsides."),
    "grapple": ("Grapple", "Can also pull its user to terrain."),
}
_POINTS = {
    "Boost": "Accelerate, or reroll defence dice for a turn. Refills each round.",
    "Power": "Accelerate, reroll attack dice or drive a weapon. Refills each round.",
    "Havoc": "Reroll attack dice, attack cover or drive a weapon. Refills each round.",
}


def health(unit: Unit) -> Gauge:
    return Gauge(label="HP", value=unit.hp, most=unit.profile.hp)


def conditions(state: State, unit: Unit) -> tuple[Badge, ...]:
    foes = ", ".join(foe.name for foe in engagers(state, unit)) if unit.on_table else ""
    rival = ", ".join(enemy.name for enemy in rivals(state, unit))
    return _conditions(unit, foes, rival, shut_down=is_shut_down(state.rules, unit))


@remembered
def _conditions(unit: Unit, foes: str, rival: str, *, shut_down: bool) -> tuple[Badge, ...]:
    mode = unit.mode
    possible: tuple[tuple[object, str, str, Tone, str], ...] = (
        (unit.commander, "Commander", "★", "plain", "Gives one command a round. Worth extra VP."),
        (foes, "Engaged", "E", "warning", f"In melee with {foes}."),
        (rival, "Challenger", "C", "warning", f"Must close with and attack {rival}."),
        (unit.stun, f"Stun {unit.stun}", f"S{unit.stun}", "bad", "Each token costs an action."),
        (shut_down, "Shut down", "X", "bad", "Rolls no defence dice."),
        (unit.submerged, "Submerged", "U", "plain", "Sees, and is seen by, submerged units only."),
        (unit.fallen and not unit.is_elite, "Fallen", "F", "bad", "Attackers have the advantage."),
        (mode, mode.name.capitalize() if mode else "", "T", "plain", "Transformed."),
        (unit.has_support_order, "Operations Support", "O", "good", "A routine cost is 1 less."),
    )
    return tuple(
        Badge(label=label, mark=mark, tone=tone, help=help)
        for applies, label, mark, tone, help in possible
        if applies
    )


def sheet_of(state: State, unit: Unit) -> Sheet:
    team, measure = state.sides[unit.side].name, state.field.measure
    return _sheet(unit, state.round, team, measure, _status(state, unit), conditions(state, unit))


@remembered
def _sheet(
    unit: Unit, round: int, team: str, measure: str, status: str, badges: tuple[Badge, ...]
) -> Sheet:
    profile = unit.profile
    gauges = [health(unit)]
    if unit.most_points:
        name = profile.points_name
        gauges.append(
            Gauge(label=name, value=unit.points, most=unit.most_points, help=_POINTS[name])
        )
    sections = {
        "Weapons": [_weapon(unit, slot, measure) for slot in range(len(profile.weapons))],
        "Battle Damage": [
            Row(name=part.replace("-", " ").capitalize(), detail=f"×{times}" if times > 1 else "")
            for part, times in Counter(unit.lost).items()
            if not part.startswith(("weapon", "trait"))
        ],
    }
    crew = f"{unit.crew.name} " if unit.is_elite else ""
    return Sheet(
        id=unit.id,
        name=unit.name,
        team=team,
        seat=unit.seat,
        kind=f"{crew}{profile.name} · {profile.type.replace('-', ' ')}",
        art=profile.art,
        origin=profile.origin,
        status=status,
        gauges=tuple(gauges),
        stats=tuple(Stat(label=a, value=str(b), help=c) for a, b, c in _stats(unit, measure) if b),
        badges=(*badges, *map(_tag, profile.tags)),
        sections=(
            *(Section(title=key, rows=tuple(rows)) for key, rows in sections.items() if rows),
            *ability_sections(unit, round, partial(works, unit)),
        ),
    )


def _status(state: State, unit: Unit) -> str:
    if unit.where == "aboard":
        return f"Aboard {state.units[unit.carrier].name}"
    return "Destroyed" if unit.where == "destroyed" else _STATUS.get(unit.where, "")


def _stats(unit: Unit, measure: str) -> Iterator[tuple[str, object, str]]:
    profile = unit.profile
    sensors = " / ".join(
        str(it) for it in (profile.sensors, profile.evade_sensors) if it is not None
    )
    yield "Move", f"{move_value(unit)} {measure}", "For each of its two Move Actions."
    yield "Sensors", sensors, "Within this range it gains a die to shoot and to evade."
    yield "Shooting", f"{profile.shooting:+}", "Hits added to every shot."
    yield "Melee", f"{profile.melee:+}", "Hits added to every melee attack."
    yield "Evade", profile.evade, "Rolled against shooting."
    yield "Melee DEF", profile.melee_defence, "Rolled against melee attacks."
    yield "Shield", profile.shield, "Counted in its DEF; a Blindside gets round it."
    yield "Melee shield", profile.melee_shield, "Counted in its Melee DEF."
    yield "Barrier", profile.barrier, "DEF against shooting, in place of cover."
    yield "Armor", profile.armor, "Added to Armor Saves."
    yield "Size", profile.size, "Added to saves against Push."
    if hangar := profile.hangar:
        yield "Hangar", hangar.capacity, "How many units it carries."
        yield "Repair", f"{hangar.repair} ×{hangar.repair_bays}", "HP, and units mended each round."
    yield "Morale", f"{unit.crew.morale}+", "For Rally and Rout."
    yield "VP", unit.vp, "What the enemy scores for destroying it."


def _tag(tag: str) -> Badge:
    label, help = TAGS[tag]
    return Badge(label=label, help=help)


def describe(weapon: Weapon, measure: str) -> str:
    reach = f"{weapon.range} {measure}" if weapon.range else ""
    parts = (
        f"{weapon.dice}d10{f'{weapon.hits:+}' if weapon.hits else ''}",
        f"melee {reach}".strip() if weapon.melee else reach,
        f"DMG {weapon.damage}",
        weapon.pen and f"PEN {weapon.pen} {weapon.effect or ''}".strip(),
        *specials(weapon),
    )
    return " · ".join(part for part in parts if part)


def specials(weapon: Weapon) -> list[str]:
    rapid = weapon.rapid_fire
    gains = (
        [
            f"{n:+} {it}"
            for it, n in (
                ("die" if abs(rapid.dice) == 1 else "dice", rapid.dice),
                ("Hits", rapid.hits),
            )
            if n
        ]
        if rapid
        else []
    )
    parts = (
        rapid and gains and f"{', '.join(gains)} within {rapid.range}",
        weapon.upgrade_pen and f"+{weapon.upgrade_pen} PEN for a point",
        weapon.finisher is not None and f"Finisher +{weapon.finisher}",
        weapon.counter and f"Counter +{weapon.counter}",
        weapon.melee_defence and f"+{weapon.melee_defence} melee DEF",
        weapon.area and f"{weapon.area} area",
        weapon.cost and f"costs {weapon.cost}",
        weapon.support_attack and f"Support ATK {weapon.support_attack}",
        weapon.support_defence and f"Support DEF {weapon.support_defence}",
        weapon.category,
    )
    return [part for part in parts if isinstance(part, str) and part]


def _weapon(unit: Unit, slot: int, measure: str) -> Row:
    weapon, left = unit.profile.weapons[slot], unit.uses_left(slot)
    gauge = Gauge(label="Uses", value=left or 0, most=weapon.uses) if weapon.uses else None
    if "remote" in weapon.tags:
        gauge = Gauge(label="Dice", value=weapon.dice - unit.shot_down[slot], most=weapon.dice)
    return Row(
        name=weapon.name,
        detail=describe(weapon, measure),
        gauge=gauge,
        badges=tuple(map(_tag, weapon.tags)),
        spent=all(slot != working for working, _ in unit.working_weapons()),
    )
