"""The Components and Gear on a record sheet."""

from collections.abc import Iterable, Iterator
from typing import get_args

from mechtable.engine.screen.parts import Badge, Gauge
from mechtable.engine.screen.view import Row
from mechtable.engine.sums import counted
from mechtable.games.metallurgent.rules.costs import gear_costs
from mechtable.games.metallurgent.rules.damage import resistance_of
from mechtable.games.metallurgent.rules.stats import is_usable
from mechtable.games.metallurgent.rules.steps import STAGES
from mechtable.games.metallurgent.schemas.gear import DamageType, Equipment
from mechtable.games.metallurgent.screen.insight import Insight, ap_shown, explained
from mechtable.games.metallurgent.unit import Item, Unit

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


KEYWORDS = (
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


FUNCTIONS = (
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


def component_row(unit: Unit, part: int, insight: Insight) -> Row:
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
            label="AP", value=ap_shown(unit, part, True), most=location.armour.ap, help=_STAGE_HELP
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


def traits(source: object, names: Iterable[str], topic: str) -> Iterator[Badge]:
    for name in names:
        if value := getattr(source, name):
            label = name.replace("_", " ").title() + ("" if value is True else f" {value}")
            yield Badge(label=label, help=explained(f"{topic}.{name.replace('_', '-')}"))


def gear_row(unit: Unit, item: Item, insight: Insight) -> Row:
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
            *traits(gear, FUNCTIONS, "function"),
            *(it for feed in feeds for it in traits(feed, KEYWORDS, "payload")),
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
