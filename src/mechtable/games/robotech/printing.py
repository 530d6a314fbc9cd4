"""Squadron sheets for Robotech RPG Tactics. Mecha that are alike share one profile."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechtable.engine.printing.blocks import (
    Block,
    Cell,
    Chapter,
    Named,
    Record,
    Table,
    Track,
    countdown,
    listed,
    scale,
    ticks,
)
from mechtable.engine.printing.printer import Printer, ability_table, origin_of
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import total
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.command import pool_of
from mechtable.games.robotech.rules.muster import numbered
from mechtable.games.robotech.schemas.cards import Card
from mechtable.games.robotech.schemas.forces import Force
from mechtable.games.robotech.schemas.mecha import BLOWS, Design, Mode, Weapon
from mechtable.games.robotech.screen.sheets import KEYWORDS
from mechtable.games.robotech.state import State

_MODE_COLUMNS = (
    ("Mode", 1),
    ("SPD", 0),
    ("PIL", 0),
    ("GN", 0),
    ("DF", 0),
    ("Hand to hand (MD)", 4),
)
_WEAPON_COLUMNS = (("Weapon", 1.6), ("Range", 0), ("MD", 0), ("Special", 2), ("In modes", 1.6))
_MOST_AMMO_COLUMNS = 3
_MOST_ALIKE_IN_A_ROW = 4


class _Pilot(NamedTuple):
    name: str
    design: Design
    live: Mecha | None = None


class RobotechPrinter(Printer[State]):
    colour = "#a8262c"

    def entry(self, entry: object) -> list[Chapter] | None:
        match entry:
            case Design():
                return [Chapter("Record sheet", list(_records([_Pilot(entry.name, entry)], "")))]
            case Card() if entry.designs:
                about = listed(
                    entry.faction.name, f"{entry.type.title()} card", f"{entry.cost} points"
                )
                offers = [Track(f"+{cost} points", name) for name, cost in entry.prices.items()]
                blocks: list[Block] = [
                    *offers,
                    ability_table(entry.abilities),
                    *_records(_pilots(entry.designs), ""),
                ]
                return [Chapter(entry.name, blocks, about)]
            case Force():
                return [_army(entry)]
        return None

    def game(self, known: State, viewer: Viewer, view: View) -> list[Chapter]:
        chapters = []
        for team in known.teams:
            army = [
                _Pilot(it.name, it.design, it)
                for it in known.mecha.values()
                if it.team == team.name
            ]
            squadrons = [it for it in known.squadrons.values() if it.team == team.name]
            pool = known.pools[team.name] if known.turn else None
            blocks: list[Block] = [
                _pool([it.design for it in army], pool),
                Track("Turns", ticks(known.rules.turns, known.turn - 1)),
            ]
            for squadron in squadrons:
                pilots = [it for it in army if it.live and it.live.squadron == squadron.id]
                blocks += _records(pilots, f"{squadron.name}, {squadron.cost} points")
            chapters.append(
                Chapter(team.name, blocks, f"{sum(it.cost for it in squadrons)} points")
            )
        return chapters


def _army(force: Force) -> Chapter:
    designs = [squadron.mecha for squadron in force.squadrons]
    everyone = [design for some in designs for design in some]
    pilots = iter(_pilots(everyone))
    titles = numbered([it.name or it.card.name for it in force.squadrons])
    cards = [
        (
            Named(title),
            listed(*(" with ".join([it.card.name, *it.bought]) for it in squadron.purchases)),
            str(squadron.full_cost),
        )
        for title, squadron in zip(titles, force.squadrons, strict=True)
    ]
    blocks: list[Block] = [
        Table([("Squadron", 1), ("Cards", 3), ("Points", 0)], cards),
        _pool(everyone),
    ]
    for title, some in zip(titles, designs, strict=True):
        blocks += _records([next(pilots) for _ in some], title)
    about = listed(force.summary, force.faction.name, f"{force.cost} of {force.limit} points")
    return Chapter(force.name, blocks, about)


def _pilots(designs: list[Design]) -> list[_Pilot]:
    return list(map(_Pilot, numbered([design.name for design in designs]), designs))


def _pool(designs: list[Design], now: int | None = None) -> Track:
    return Track("Command", scale(total(pool_of(designs)), now))


def _records(pilots: Sequence[_Pilot], squadron: str) -> Iterator[Record]:
    designs = [it.design for it in pilots]
    for design in (it for place, it in enumerate(designs) if it not in designs[:place]):
        alike = [it for it in pilots if it.design == design]
        blocks = [
            Table(_MODE_COLUMNS, [_mode(mode) for mode in design.modes]),
            Table(_WEAPON_COLUMNS, [_weapon(it, design) for it in design.systems.values()]),
            ability_table(design),
            _damage(design, alike),
        ]
        about = listed(
            squadron,
            design.leadership and f"Leadership {design.leadership}",
            "Jamming" * design.jamming,
            f"Base {design.base:g} in",
            origin_of(design),
        )
        yield Record(design.name, blocks, about, f"× {len(alike)}" if alike[1:] else "")


def _mode(mode: Mode) -> tuple[Cell, ...]:
    blows = (BLOWS[id] for id in mode.hand_to_hand)
    return (
        Named(mode.name, listed("Flight" * mode.flight, "Never engages" * mode.aloof)),
        *(Named(str(figure)) for figure in (mode.spd, mode.pil, mode.gn, mode.df)),
        listed(*(f"{it.name} {it.md}" + " (+1 CP)" * it.surcharge for it in blows)) or "–",
    )


def _weapon(weapon: Weapon, design: Design) -> tuple[Cell, ...]:
    modes = [
        mode.name for mode in design.modes if any(it.name == weapon.name for it in mode.weapons)
    ]
    return (
        Named(weapon.name),
        f"{weapon.range} in",
        str(weapon.md),
        listed(
            weapon.volley != 1 and f"Volley {weapon.volley}",
            weapon.ammo and f"Ammo {weapon.ammo}",
            *(badge.label for key, badge in KEYWORDS.items() if getattr(weapon, key)),
        ),
        "All" if len(modes) == len(design.modes) else ", ".join(modes),
    )


def _damage(design: Design, pilots: list[_Pilot]) -> Table:
    """A row for each mecha. Many weapons with Ammo get rows, as they would not fit in columns."""
    limited = {name: weapon.ammo for name, weapon in design.systems.items() if weapon.ammo}
    in_columns = len(limited) <= _MOST_AMMO_COLUMNS
    rows: list[list[Cell]] = []
    for name, _, live in pilots:
        ammo = {
            it: ticks(most, most - live.ammo[it] if live else 0) for it, most in limited.items()
        }
        rows.append([Named(name), countdown(design.mdc, live.mdc if live else None)])
        if in_columns:
            rows[-1] += ammo.values()
        else:
            rows += ([weapon, boxes] for weapon, boxes in ammo.items())
    columns = [("Mecha", 1.0), (f"MDC {design.mdc}", 2.8)]
    if limited:
        return Table([*columns, *((name, 1.8) for name in limited if in_columns)], rows)
    abreast = min(len(rows), _MOST_ALIKE_IN_A_ROW if design.mdc <= 5 else 1)
    cells = [cell for row in rows for cell in row] + [""] * (2 * (-len(rows) % abreast))
    packed = [cells[n : n + 2 * abreast] for n in range(0, len(cells), 2 * abreast)]
    return Table([("Mecha", 1), (columns[1][0], 1.2)] * abreast if abreast > 1 else columns, packed)


PRINTER = RobotechPrinter()
