"""Record sheets. An enemy's shows what STENO has read of it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, get_args

from mechtable.engine.reference import read_reference
from mechtable.engine.screen.parts import Badge, Gauge, Stat
from mechtable.engine.screen.view import Row, Section, Sheet
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import counted
from mechtable.games.metallurgent.glossary import GLOSSARY, label_of
from mechtable.games.metallurgent.hexes import NOWHERE
from mechtable.games.metallurgent.rules.bid import BID_PARTS, bid_bonus, bid_cost, has_bid
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.costs import gear_costs, manoeuvre_cost
from mechtable.games.metallurgent.rules.damage import LAST_STEP, resistance_of
from mechtable.games.metallurgent.rules.fire_control import fcs_ranges, own_targeting
from mechtable.games.metallurgent.rules.modifiers import defence_of
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    carried_load,
    fuel_capacity,
    is_usable,
    on_fumes,
    output_of,
    steps_of,
    tolerance_of,
)
from mechtable.games.metallurgent.rules.steps import STAGES
from mechtable.games.metallurgent.rules.terrain import cruise_speed, flank_speed
from mechtable.games.metallurgent.schemas.frame import ALTITUDES
from mechtable.games.metallurgent.schemas.gear import DamageType, Equipment
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Item, Unit

_RULES_FILE = Path(__file__).parents[1] / "rules.md"
_EQUIPMENT_RULES = {
    "radar": "radar.automatic",
    "lca": "lca.orders-refresh",
    "radio": "lca.radio",
    "jammer": "jammer.modes",
    "shield": "shield.absorbs",
    "designator": "gear.target-designator",
    "infrared": "gear.infrared-module",
    "optics": "gear.optics-module",
    "decoy": "gear.decoy-balloon",
}
_KEYWORDS = (
    "blast",
    "cluster",
    "scatter",
    "exothermic",
    "cooling",
    "illuminant",
    "obscurant",
    "distance",
    "penetration",
    "demolition",
    "laser_guided",
    "semi_guided",
    "anti_air",
    "temperamental",
    "high_impact",
)
_FUNCTIONS = (
    "burst",
    "deadzone",
    "artillery",
    "dual_feed",
    "linear",
    "projector",
    "interceptor",
    "precise",
    "top_attack",
    "high_angle",
)
_STAGE_HELP = (
    "At 0 AP a Component takes a Damage Step and its AP refills: Damaged, Degraded, then Disabled."
)


def explained(rule: str) -> str:
    return read_reference(_RULES_FILE)[rule].text


class Insight(NamedTuple):
    """What a viewer is shown of a unit: STENO's `stats`, and its `exact` running totals."""

    stats: bool
    exact: bool
    identified: bool


def insight_into(state: Sortie, unit: Unit, viewer: Viewer) -> Insight:
    if viewer.knows(unit.seat):
        return Insight(True, True, True)
    beaten = any(
        it.design.name == unit.design.name and it.status in ("disabled", "destroyed")
        for it in state.units.values()
    )
    allowed = beaten or not state.platoons[unit.platoon].classified
    if state.rules.open_readouts:
        return Insight(allowed, allowed, True)
    return Insight(allowed and (unit.scanned or beaten), False, unit.identified or not unit.in_play)


def _ap_shown(unit: Unit, part: int, exact: bool) -> int:
    """Without exact figures it is full, above half, or half and below."""
    left, full = unit.parts[part].ap, unit.frame.locations[part].armour.ap
    if unit.parts[part].disabled:
        return 0
    return (
        left if exact or left == full else -(-3 * full // 4) if 2 * left > full else -(-full // 4)
    )


def health_of(unit: Unit, exact: bool) -> Gauge:
    """How far it is from being out of the fight, as a percentage."""
    frame = unit.frame
    dents = [
        1 - _ap_shown(unit, part, exact) / it.armour.ap for part, it in enumerate(frame.locations)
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
        kind=unit.design.type + " · key unit" * platoon.key,
        art=unit.design.art,
        origin=unit.design.origin,
        status=status.get(unit.status, unit.status.title()),
        group=platoon.name if len(platoon.units) > 1 else "",
        gauges=(health_of(unit, insight.exact), *(_gauges(state, unit) if insight.exact else ())),
        stats=tuple(_stats(state, unit, insight)),
        badges=badges,
        sections=(
            Section(
                title="Components",
                rows=tuple(_component(unit, part, insight) for part in range(len(unit.parts))),
            ),
            Section(title="Gear", rows=tuple(_gear(unit, item, insight) for item in unit.items)),
        ),
    )


def _gauges(state: Sortie, unit: Unit) -> Iterator[Gauge]:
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
            most=tolerance_of(state.climate, unit),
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


def _stats(state: Sortie, unit: Unit, insight: Insight) -> Iterator[Stat]:
    yield _stat("DV", defence_of(unit).value, "dv.units")
    yield _stat("Initiative", state.platoons[unit.platoon].initiative, "initiative.order")
    if limit := unit.frame.step_limit:
        yield _stat(
            "Steps",
            f"{steps_of(unit)} of {limit}" if insight.stats else steps_of(unit),
            "destruction.step-limit",
        )
    if not insight.exact:
        return
    if unit.at != NOWHERE:
        yield _stat("Cruise", cruise_speed(state, unit), "move.cruise")
        yield _stat("Flank", flank_speed(state, unit), "move.flank")
        yield _stat("Manoeuvre", manoeuvre_cost(state, unit), "manoeuvre.currency")
    yield from (
        _stat(kind.title(), f"{bid_bonus(unit, kind)} for {bid_cost(unit, kind)} EN", f"bid.{kind}")
        for kind in BID_PARTS
        if has_bid(unit, kind)
    )
    yield _stat(
        "FCS",
        "{}, {} / {}".format(own_targeting(unit).title(), *fcs_ranges(unit)),
        f"fcs.{own_targeting(unit)}",
    )
    if unit.frame.is_anvil:
        yield _stat(
            "Load",
            f"{carried_load(unit)} of {unit.frame.tolerance[-1].load}",
            "assembly.load-tolerance",
        )


def _component(unit: Unit, part: int, insight: Insight) -> Row:
    location, wear = unit.frame.locations[part], unit.parts[part]
    resists = {kind: resistance_of(unit, part, kind) for kind in get_args(DamageType)}
    shown = (
        f"{kind} {value}"
        for kind, value in resists.items()
        if insight.exact or (insight.stats and value == max(resists.values()))
    )
    detail = [location.model] * unit.frame.is_anvil + [" ".join(shown)]
    gauge, badges = None, []
    if insight.exact:
        gauge = Gauge(
            label="AP", value=_ap_shown(unit, part, True), most=location.armour.ap, help=_STAGE_HELP
        )
    elif not wear.disabled:
        full = location.armour.ap
        detail += (
            f"{full} AP" * insight.stats,
            "full" if wear.ap == full else "above half" if 2 * wear.ap > full else "half or below",
        )
    if wear.step or wear.disabled:
        stage = wear.lost or ("disabled" if wear.disabled else STAGES[min(wear.step, 2)])
        badges.append(
            Badge(
                label=stage.title(),
                help=_STAGE_HELP,
                tone="warning" if stage == "damaged" else "bad",
            )
        )
    return Row(
        name=location.name,
        detail=" · ".join(filter(None, detail)),
        gauge=gauge,
        badges=tuple(badges),
        spent=wear.disabled,
    )


def _traits(source: object, names: Iterable[str], topic: str) -> Iterator[Badge]:
    for name in names:
        if value := getattr(source, name):
            label = name.replace("_", " ").title() + ("" if value is True else f" {value}")
            yield Badge(label=label, help=explained(f"{topic}.{name.replace('_', '-')}"))


def _gear(unit: Unit, item: Item, insight: Insight) -> Row:
    gear, part, _, feeds, _ = unit.fitting(item)
    detail, badges, gauge = [unit.frame.locations[part].name, item.lost], list[Badge](), None
    if isinstance(gear, Equipment):
        kind = (
            gear.type.upper()
            if gear.type in ("lca", "ciws", "ads", "apu")
            else gear.type.replace("-", " ").title()
        )
        badges.append(
            Badge(label=kind, help=explained(_EQUIPMENT_RULES.get(gear.type, f"gear.{gear.type}")))
        )
        if insight.exact:
            figures = {
                "Rating": gear.rating,
                "Range": gear.range,
                "Reliable": gear.reliable,
                "Drain": gear.drain,
                "Offset": gear.offset,
            }
            detail += [f"{name} {value}" for name, value in figures.items() if value] + [
                ("on" if item.on else "off") * gear.is_switched,
                item.mode,
            ]
            badges += [
                Badge(
                    label=it.name, help=f"{it.kind.title()} Chipset, {counted(it.orders, 'Order')}."
                )
                for _, it in unit.chipsets(item)
            ]
            gauge = (
                Gauge(
                    label="AP" if gear.ap else "Uses", value=item.left[0], most=gear.ap or gear.uses
                )
                if item.left
                else None
            )
    elif insight.exact:
        energy, heat = gear_costs(unit, item)
        detail += [
            " or ".join(f"{it.damage} {it.type}" if it.damage else it.name for it in feeds),
            f"Range {gear.range}",
            f"Accuracy {gear.accuracy:+}",
            f"{energy} EN",
            f"{heat} Heat" * bool(heat),
        ]
        badges.append(
            Badge(label=gear.weapon_class.title(), help=explained(f"gear.{gear.weapon_class}"))
        )
        badges += [
            *_traits(gear, _FUNCTIONS, "function"),
            *(it for feed in feeds for it in _traits(feed, _KEYWORDS, "payload")),
        ]
        gauge = (
            Gauge(
                label="Rounds",
                value=sum(item.left),
                most=gear.magazine * len(feeds),
                help=explained("gear.magazine"),
            )
            if item.left
            else None
        )
    else:
        detail.append(gear.type)
    return Row(
        name=gear.name,
        detail=" · ".join(filter(None, detail)),
        gauge=gauge,
        badges=tuple(badges),
        spent=not is_usable(unit, item),
    )
