"""Record sheets. An enemy's shows what STENO has read of it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial

from mechtable.engine.abilities.screen import ability_sections
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Badge, Gauge, Stat
from mechtable.engine.screen.view import Section, Sheet
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.glossary import GLOSSARY, label_of
from mechtable.games.metallurgent.hexes import NOWHERE
from mechtable.games.metallurgent.rules.bid import BID_PARTS, bid_bonus, bid_cost, has_bid
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.costs import manoeuvre_cost
from mechtable.games.metallurgent.rules.damage import LAST_STEP
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges, own_targeting
from mechtable.games.metallurgent.rules.modifiers import defence_of
from mechtable.games.metallurgent.rules.stats import (
    ability_works,
    capacity_of,
    carried_load,
    fuel_capacity,
    on_fumes,
    output_of,
    steps_of,
    tolerance_of,
)
from mechtable.games.metallurgent.rules.terrain import cruise_speed, flank_speed
from mechtable.games.metallurgent.schemas.anvils import Design
from mechtable.games.metallurgent.schemas.frame import ALTITUDES
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.screen.insight import Insight, ap_shown, explained, insight_into
from mechtable.games.metallurgent.screen.rows import component_row, gear_row
from mechtable.games.metallurgent.state import Platoon, Sortie
from mechtable.games.metallurgent.unit import Unit


def health_of(unit: Unit, exact: bool) -> Gauge:
    """How far it is from being out of the fight, as a percentage."""
    frame = unit.frame
    dents = [
        1 - ap_shown(unit, part, exact) / it.armour.ap for part, it in enumerate(frame.locations)
    ]
    if frame.step_limit:
        spent = (steps_of(unit) + max(dents)) / frame.step_limit
    else:
        each = [
            min(1, (wear.step + dent) / LAST_STEP)
            for wear, dent in zip(unit.parts, dents, strict=True)
        ]
        vital = max(it for it, place in zip(each, frame.locations, strict=True) if place.necessary)
        spent = (vital + sum(each) / len(each)) / 2
    return _integrity(
        0 if unit.status in ("disabled", "destroyed") else max(1, round(100 * (1 - spent)))
    )


@cache
def _integrity(value: int) -> Gauge:
    advice = "A rough guide to how much fight is left. The Components tell the whole story."
    return Gauge(label="Integrity", value=value, most=100, help=advice)


@lru_cache(maxsize=1024)
def _stat(label: str, value: object, rule: str) -> Stat:
    return Stat(label=label, value=str(value), help=explained(rule))


def badges_of(unit: Unit, *, on_token: bool = False) -> tuple[Badge, ...]:
    found = (
        [Badge(label="Hidden", mark="?", help=explained("hidden.untargetable"), tone="good")]
        if unit.hidden
        else []
    )
    if on_fumes(unit):
        found.append(
            Badge(label="Running on Fumes", mark="Fu", help=explained("fumes.movement"), tone="bad")
        )
    if unit.hanging:
        found.append(
            Badge(
                label=f"Hanging at Level {unit.level}", mark="Cl", help=explained("biped.hanging")
            )
        )
    if unit.altitude:
        found.append(
            Badge(
                label=ALTITUDES[unit.altitude],
                mark="↑" + str(unit.altitude),
                help=explained("altitude.reach"),
            )
        )
    for kind, effects in unit.effects.items():
        entry = GLOSSARY[kind]
        for effect in effects if entry.mark or not on_token else ():
            label = label_of(unit.frame, kind, effect) + " (permanent)" * (
                effect.lasts == "permanent"
            )
            found.append(
                Badge(
                    label=label,
                    mark=entry.mark,
                    help=explained(entry.rule),
                    tone="good" if entry.good else "bad",
                )
            )
    return tuple({badge.mark if on_token else badge.label: badge for badge in found}.values())


def sheet_of(state: Sortie, unit: Unit, viewer: Viewer) -> Sheet:
    insight, platoon = insight_into(state, unit, viewer), state.platoons[unit.platoon]
    speeds = tuple(_speeds(state, unit)) if insight.exact and unit.at != NOWHERE else ()
    return _sheet(unit, insight, platoon, state.climate, state.round, speeds)


@remembered
def _sheet(
    unit: Unit,
    insight: Insight,
    platoon: Platoon,
    climate: Climate,
    round: int,
    speeds: tuple[Stat, ...],
) -> Sheet:
    status = {
        "fielded": "Hidden" * unit.hidden,
        "waiting": f"Arrives in Round {platoon.arrives}" if platoon.arrives > 1 else "To deploy",
    }
    badges = badges_of(unit)
    if not insight.identified:
        badges += (Badge(label="Not yet identified", help=explained("iff.automatic")),)
    if not insight.stats:
        badges += (Badge(label="No STENO readout", help=explained("steno.limits")),)
    return Sheet(
        id=unit.id,
        name=unit.name,
        team=unit.team,
        seat=unit.seat,
        kind=" · ".join(filter(None, (unit.design.type, platoon.pilot, "key unit" * platoon.key))),
        art=unit.design.art,
        origin=unit.design.origin,
        status=status.get(unit.status, unit.status.title()),
        group=platoon.name if len(platoon.units) > 1 else "",
        gauges=(health_of(unit, insight.exact), *(_gauges(climate, unit) if insight.exact else ())),
        stats=tuple(_stats(unit, insight, platoon, speeds)),
        badges=badges,
        sections=(
            Section(
                title="Components",
                rows=tuple(component_row(unit, part, insight) for part in range(len(unit.parts))),
            ),
            Section(title="Gear", rows=tuple(gear_row(unit, item, insight) for item in unit.items)),
            *ability_sections(unit, round, partial(ability_works, unit))[: insight.stats],
        ),
    )


def _gauges(climate: Climate, unit: Unit) -> Iterator[Gauge]:
    yield Gauge(
        label="Energy",
        value=unit.energy,
        most=capacity_of(unit),
        help=(
            "EN pays for weapons and for defending. "
            f"It gains {max(0, output_of(unit))} at each Upkeep."
        ),
    )
    if unit.frame.cooling:
        yield Gauge(
            label="Heat",
            value=unit.heat,
            most=tolerance_of(climate, unit),
            help=f"Past its Tolerance it Overheats. {explained(f'cooling.{unit.frame.cooling}')}",
        )
    if unit.frame.charge:
        yield Gauge(
            label="Charge",
            value=unit.charge,
            most=unit.frame.charge,
            help="Charge pays for Flanking and other Manoeuvres, and does not come back.",
        )
        yield Gauge(
            label="Fuel", value=unit.fuel, most=fuel_capacity(unit), help=explained("fuel.burn")
        )
    if limit := order_limit(unit):
        yield Gauge(
            label="Orders", value=unit.orders, most=limit, help=explained("lca.orders-refresh")
        )


def platoon_resistance(designs: Iterable[Design]) -> str:
    armours = [place.armour for design in designs for place in design.frame.locations]
    return "/".join(str(max(it.resists(kind) for it in armours)) for kind in ("KE", "CE", "TE"))


def _speeds(state: Sortie, unit: Unit) -> Iterator[Stat]:
    yield _stat("Cruise", cruise_speed(state, unit), "move.cruise")
    yield _stat("Flank", flank_speed(state, unit), "move.flank")
    yield _stat("Manoeuvre", manoeuvre_cost(state, unit), "manoeuvre.currency")
    if len(mates := state.platoons[unit.platoon].units) > 1:
        highest = platoon_resistance(state.units[it].design for it in mates)
        yield _stat("Platoon Resistance", highest, "operation.strategic-resistance")


def _stats(
    unit: Unit, insight: Insight, platoon: Platoon, speeds: tuple[Stat, ...]
) -> Iterator[Stat]:
    yield _stat("DV", defence_of(unit).value, "dv.units")
    yield _stat("Initiative", platoon.initiative, "initiative.order")
    if limit := unit.frame.step_limit:
        yield _stat(
            "Steps",
            f"{steps_of(unit)} of {limit}" if insight.stats else steps_of(unit),
            "destruction.step-limit",
        )
    if not insight.exact:
        return
    yield from speeds
    yield from (
        _stat(f"{kind.title()}, {bid_cost(unit, kind)} EN", bid_bonus(unit, kind), f"bid.{kind}")
        for kind in BID_PARTS
        if has_bid(unit, kind)
    )
    yield _stat(
        f"{own_targeting(unit).title()} FCS",
        "{} / {}".format(*fcs_ranges(unit)),
        f"fcs.{own_targeting(unit)}",
    )
    if unit.frame.is_anvil:
        yield _stat(
            "Load",
            f"{carried_load(unit)} of {unit.frame.tolerance[-1].load}",
            "assembly.load-tolerance",
        )
