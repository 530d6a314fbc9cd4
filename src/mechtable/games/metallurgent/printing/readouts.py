"""Readouts for METALLURGENT, and the Damage Step tables that they need."""

from collections.abc import Iterable, Iterator
from typing import get_args

from mechtable.engine.printing.blocks import (
    Beside,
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
from mechtable.engine.printing.printer import ability_table, origin_of
from mechtable.engine.sums import counted
from mechtable.games.metallurgent.rules.bid import BID_PARTS, bid_bonus, bid_cost, has_bid
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.costs import gear_costs
from mechtable.games.metallurgent.rules.damage import LAST_STEP
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges, own_targeting
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    carried_load,
    fuel_capacity,
    output_of,
    steps_of,
)
from mechtable.games.metallurgent.rules.steps import STAGES
from mechtable.games.metallurgent.rules.tables import TABLES
from mechtable.games.metallurgent.schemas.gear import DamageType, Equipment, Payload, Weapon
from mechtable.games.metallurgent.schemas.skills import Skill
from mechtable.games.metallurgent.screen.insight import explained
from mechtable.games.metallurgent.screen.rows import FUNCTIONS, KEYWORDS, traits
from mechtable.games.metallurgent.screen.sheets import badges_of
from mechtable.games.metallurgent.unit import Item, Unit

_RESISTANCES = tuple((kind, 0) for kind in get_args(DamageType))
_WEAPON_COLUMNS = (
    *(("Weapon", 2), ("Damage", 1.5), ("Range", 0), ("Acc.", 0), ("EN", 0), ("Heat", 0)),
    *(("Functions", 1.2), ("Magazine", 2.3)),
)
_FIGURES = ("rating", "range", "reliable", "burnthrough", "drain", "offset", "heat", "orders")


def readout(unit: Unit, note: str = "", skills: tuple[Skill, ...] = ()) -> Record:
    design, frame = unit.design, unit.frame
    carried = carried_load(unit)
    bracket = frame.bracket(carried if frame.is_anvil else 0)
    strip = {
        "DV": frame.defence,
        "Initiative": frame.initiative + bracket.initiative,
        "Cruise": frame.cruise + bracket.cruise,
        "Flank": bracket.flank,
        "Manoeuvre": frame.manoeuvre_cost,
        "EN Output": output_of(unit),
        **{
            f"{kind.title()}/EN": f"{bid_bonus(unit, kind)} / {bid_cost(unit, kind)}"
            for kind in BID_PARTS
            if has_bid(unit, kind)
        },
        f"{own_targeting(unit).title()} FCS": "{} / {}".format(*fcs_ranges(unit)),
        "Load": f"{carried} of {frame.tolerance[-1].load}" if frame.is_anvil else None,
    }
    gear = [(item, unit.fitting(item).gear) for item in unit.items]
    notes = {
        "Chassis": listed(
            *(it.replace("-", " ").title() for it in (frame.chassis, *frame.abilities))
        ),
        "Conditions": listed(*(badge.label for badge in badges_of(unit) if unit.in_play)),
    }
    blocks: list[Block] = [
        figures(strip),
        _components(unit),
        *_tracks(unit),
        Table(
            _WEAPON_COLUMNS,
            [_weapon(unit, item, it) for item, it in gear if isinstance(it, Weapon)],
        ),
        Table(
            (("Equipment", 2), ("", 3.9), ("", 2.3)),
            [_equipment(unit, item, it) for item, it in gear if isinstance(it, Equipment)],
        ),
        ability_table(unit.abilities, skills),
        *(Track(label, text) for label, text in notes.items() if text),
    ]
    about = listed(
        design.type,
        note,
        frame.cooling and f"{frame.cooling.title()} cooling",
        f"Refresh {frame.refresh_cost} EN",
        f"Height {frame.height}",
        frame.ceiling and f"Ceiling {frame.ceiling}",
        origin_of(design),
    )
    return Record(unit.name, blocks, about, "Anvil" * frame.is_anvil)


def _components(unit: Unit) -> Table:
    """AP refills at each Step, so a Component that counts its own has a track for each."""
    frame = unit.frame
    stages = 1 if frame.step_limit else LAST_STEP
    rows: list[list[Cell]] = []
    for part, (location, wear) in enumerate(zip(frame.locations, unit.parts, strict=True)):
        faces = [face for face in range(1, 7) if frame.location_at(face) == part]
        full, step = location.armour.ap, 0 if frame.step_limit else wear.step
        left = [
            0 if wear.disabled or stage < step else wear.ap if stage == step else full
            for stage in range(stages)
        ]
        rows.append(
            [
                Named(f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0])),
                Named(location.name, location.model * frame.is_anvil),
                *(str(location.armour.resists(kind)) for kind in get_args(DamageType)),
                Named(str(full)),
                *(countdown(full, each) for each in left),
            ]
        )
    headings = ["Refills at each Step"] if stages == 1 else [it.title() for it in STAGES[:stages]]
    tracks = [(heading, 6 / stages) for heading in headings]
    return Table([("D6", 0), ("Component", 1.15), *_RESISTANCES, ("AP", 0), *tracks], rows)


def _tracks(unit: Unit) -> Iterator[Block]:
    frame, playing = unit.frame, unit.in_play
    yield Track("Energy", scale(capacity_of(unit), unit.energy if playing else None))
    if frame.cooling:
        yield Track("Heat", scale(frame.heat_tolerance, unit.heat if playing else None))
    fuel = fuel_capacity(unit)
    small = {
        "Steps": (frame.step_limit, steps_of(unit)),
        "Charge": (frame.charge, (frame.charge - unit.charge) * playing),
        "Fuel": (fuel, fuel - unit.fuel),
        "Orders": (order_limit(unit), 0),
    }
    stacks = [[Track(label, ticks(most, used))] for label, (most, used) in small.items() if most]
    if stacks:
        yield Beside(stacks)


def _place(unit: Unit, item: Item, *more: object) -> Named:
    gear, part, *_ = unit.fitting(item)
    return Named(gear.name, listed(unit.frame.locations[part].name, *more, item.lost))


def _weapon(unit: Unit, item: Item, weapon: Weapon) -> tuple[Cell, ...]:
    feeds = unit.fitting(item).feeds
    energy, heat = gear_costs(unit, item)
    functions = (badge.label for badge in traits(weapon, FUNCTIONS, "function"))
    rounds = weapon.magazine * len(feeds)
    return (
        _place(unit, item, weapon.weapon_class.title()),
        "\n".join(map(_payload, feeds)),
        "Melee" if weapon.family == "melee" else str(weapon.range),
        f"{weapon.accuracy:+}",
        str(energy),
        str(heat or "–"),
        listed(
            "Energetic" * (weapon.family == "energetic"),
            *functions,
            "Lobs" * weapon.lobs,
            weapon.lays and f"Lays {weapon.lays}s",
            "All Arcs" * weapon.all_arcs,
        ),
        ticks(rounds, rounds - sum(item.left)),
    )


def _payload(payload: Payload) -> str:
    keywords = (badge.label for badge in traits(payload, KEYWORDS, "payload"))
    return ", ".join(
        [f"{payload.damage} {payload.type}" if payload.damage else payload.name, *keywords]
    )


def _equipment(unit: Unit, item: Item, gear: Equipment) -> tuple[Cell, ...]:
    most = gear.ap or gear.uses
    about = listed(
        *(f"{name.title()} {value}" for name in _FIGURES if (value := getattr(gear, name))),
        gear.en and f"{gear.en} EN",
        gear.ap and f"AP {gear.ap}, KE {gear.ke}, CE {gear.ce}, TE {gear.te}",
        ", ".join(gear.arcs),
        *(f"{it.name} ({counted(it.orders, 'Order')})" for _, it in unit.chipsets(item)),
    )
    return _place(unit, item), about, ticks(most, most - sum(item.left))


def step_tables(units: Iterable[Unit]) -> list[Chapter]:
    names = dict.fromkeys(location.table for unit in units for location in unit.frame.locations)
    # One Anvil's tables send you to another's, so they are printed together.
    every = dict.fromkeys(table.rpartition("-")[0] for table in TABLES)
    rows: list[tuple[Cell, ...]] = [
        (
            Named(name.replace("-", " ").title()),
            *(explained(f"step.{name}-{it}") for it in STAGES[1:]),
        )
        for name in every
        if name != "conventional" and "core" in names
    ]
    blocks: list[Block] = [Table([("", 1), *((stage.title(), 3) for stage in STAGES[1:])], rows)]
    if "conventional" in names:
        rules = ("destruction.shared-table", "destruction.conventional-tables")
        blocks.append(Record("Conventional units", [" ".join(map(explained, rules))]))
    return [Chapter("Damage Steps", blocks, "Roll a D6 for each Step.")] * bool(names)
