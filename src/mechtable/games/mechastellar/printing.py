"""Record sheets for MechaStellar."""

from collections.abc import Iterable, Iterator

from mechtable.engine.printing.blocks import (
    Block,
    Cell,
    Chapter,
    Named,
    Record,
    Table,
    Track,
    countdown,
    figures,
    listed,
    scale,
    ticks,
)
from mechtable.engine.printing.printer import Printer, ability_table, origin_of
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Viewer
from mechtable.games.mechastellar.schemas.forces import CREWS, Force, Member
from mechtable.games.mechastellar.schemas.units import Profile, Weapon
from mechtable.games.mechastellar.screen.sheets import TAGS, specials
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

_HP_A_BOX = 100
_STUN_TOKENS = 5
_WEAPON_COLUMNS = (
    *(("Weapon", 2), ("Dice", 0), ("Range", 0), ("DMG", 0), ("PEN", 0)),
    *(("Special", 3.4), ("Uses", 1.25)),
)


class StellarPrinter(Printer[State]):
    colour = "#2f5fb3"

    def entry(self, entry: object) -> list[Chapter] | None:
        if isinstance(entry, Profile):
            return [Chapter("Record sheet", [_record(Member(unit=entry))])]
        if not isinstance(entry, Force):
            return None
        members = list(entry.units)
        if members and not any(member.commander for member in members):
            members[0] = members[0].model_copy(update={"commander": True})
        cost = f"{entry.vp} VP" + (f" of {entry.budget}" if entry.budget else "")
        blocks = [*_tracks(Settings()), *map(_record, members)]
        return [Chapter(entry.name, blocks, listed(entry.summary, cost))]

    def game(self, known: State, viewer: Viewer, view: View) -> list[Chapter]:
        chapters = []
        for place, side in enumerate(known.sides):
            units = [unit for unit in known.units.values() if unit.side == place]
            tracks = _tracks(known.rules, side.momentum if known.round else None, known.round)
            records = [_record(_member_of(unit), unit) for unit in units]
            cost = f"{sum(unit.vp for unit in units)} VP"
            chapters.append(Chapter(side.name, [*tracks, *records], cost))
        return chapters


def _member_of(unit: Unit) -> Member:
    return Member.model_construct(
        unit=unit.profile,
        name=unit.name,
        tier=unit.tier,
        traits=unit.traits,
        commander=unit.commander,
    )


def _tracks(rules: Settings, momentum: int | None = None, round: int = 0) -> list[Block]:
    return [
        Track("Momentum", scale(rules.most_momentum, momentum)),
        Track("Rounds", ticks(rules.rounds, round - 1)),
    ]


def _record(member: Member, unit: Unit | None = None) -> Record:
    profile, crew = member.unit, CREWS[member.tier]
    sensors = (profile.sensors, profile.evade_sensors)
    points = profile.boost or profile.power or profile.havoc
    strip = figures(
        {
            "Move": profile.move,
            "Sensors": " / ".join(str(it) for it in sensors if it is not None),
            "Shooting": f"{profile.shooting:+}",
            "Melee": f"{profile.melee:+}",
            "Evade": profile.evade,
            "Melee DEF": profile.melee_defence,
            "Armor": profile.armor,
            "Size": profile.size,
            "Morale": f"{crew.morale}+",
            profile.points_name: points or None,
        }
    )
    weapons = [
        _weapon(weapon, unit.fired[slot] if unit else 0)
        for slot, weapon in enumerate(profile.weapons)
    ]
    blocks: list[Block] = [
        strip,
        Track(
            f"HP {profile.hp:,}", countdown(profile.hp, unit.hp if unit else None, worth=_HP_A_BOX)
        ),
        Track("Stun", ticks(_STUN_TOKENS, unit.stun if unit else 0, round=True)),
        Table(_WEAPON_COLUMNS, weapons),
        ability_table(profile, member.traits),
        *(Track(label, text) for label, text in _notes(member, unit) if text),
    ]
    subtitle = listed(
        profile.name if member.name not in (None, profile.name) else "",
        profile.type.replace("-", " ").title(),
        profile.role.replace("-", " ").title(),
        f"Frame {profile.frame}, Performance {profile.performance}",
        f"{crew.name} crew",
        "Commander" * member.commander,
        origin_of(profile),
    )
    return Record(member.name or profile.name, blocks, subtitle, f"{member.vp} VP")


def _notes(member: Member, unit: Unit | None) -> Iterator[tuple[str, str]]:
    profile = member.unit
    shields = {
        "Shield": profile.shield,
        "Melee shield": profile.melee_shield,
        "Barrier": profile.barrier,
    }
    yield (
        "Special",
        listed(*_labels(profile.tags), *(f"{it} {n}" for it, n in shields.items() if n)),
    )
    yield "Traits", listed(*(trait.name for trait in member.traits))
    if mode := profile.mode:
        defence = mode.melee_defence_on and f"Melee DEF succeeds on {mode.melee_defence_on}+"
        yield (
            "Mode",
            listed(mode.name, mode.move and f"Move {mode.move:+}", "Fly" * mode.fly, defence),
        )
    if hangar := profile.hangar:
        repair = hangar.repair and f"repairs {hangar.repair} HP ×{hangar.repair_bays}"
        catapult = hangar.catapult and f"catapult {hangar.catapult}"
        yield "Hangar", listed(f"Holds {hangar.capacity}", repair, catapult)
    yield "Battle Damage", listed(*(unit.lost if unit else ()))


def _weapon(weapon: Weapon, fired: int) -> tuple[Cell, ...]:
    reach = listed("Melee" * weapon.melee, weapon.range)
    return (
        Named(weapon.name),
        f"{weapon.dice}d10" + (f"{weapon.hits:+}" if weapon.hits else ""),
        reach,
        str(weapon.damage),
        str(weapon.pen or "–"),
        listed((weapon.effect or "").title(), *specials(weapon), *_labels(weapon.tags)),
        ticks(weapon.uses or 0, fired),
    )


def _labels(tags: Iterable[str]) -> list[str]:
    return [TAGS[tag][0] for tag in tags]


PRINTER = StellarPrinter()
