"""What a unit can attack with: its weapons, its fists and feet, and fire from off the map."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import Literal, NamedTuple

from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import AFT, FORWARD_LEFT, FORWARD_RIGHT, NOSE, SIDES
from mechtable.games.metallurgent.rules.costs import (
    can_spend,
    gear_costs,
    is_at_hand,
    may_manoeuvre,
    ways_to_pay,
)
from mechtable.games.metallurgent.rules.sensors import mount_arcs
from mechtable.games.metallurgent.rules.stats import (
    agility_of,
    can,
    improved,
    is_offline,
    is_usable,
    is_working,
)
from mechtable.games.metallurgent.rules.terrain import flank_speed
from mechtable.games.metallurgent.schemas.anvils import MOUNT_ARCS
from mechtable.games.metallurgent.schemas.frame import ARMS, BASE, STRIDING
from mechtable.games.metallurgent.schemas.gear import Payload, Weapon
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Item, Unit


class Means(NamedTuple):
    """One weapon with one Payload, or an unarmed attack dressed as a weapon.

    `bonus` is an unarmed attack's extra dice.
    """

    id: str
    name: str
    kind: Literal["weapon", "punch", "kick", "slam", "sideswipe", "barrage", "throw"]
    weapon: Weapon
    payload: Payload
    part: int
    arcs: tuple[int, ...]
    range: int
    item: Item | None = None
    feed: int = 0
    bonus: int = 0

    @property
    def is_melee(self) -> bool:
        return self.weapon.family == "melee"

    @property
    def is_charge(self) -> bool:
        """Made with the Mobility Base."""
        return self.kind in ("kick", "slam", "sideswipe")

    @property
    def attempts(self) -> int:
        burst = self.weapon.burst or 1
        return min(burst, self.item.left[self.feed]) if self.item and self.item.left else burst

    @property
    def lobs(self) -> bool:
        weapon = self.weapon
        return (weapon.family == "ballistic" or weapon.lobs) and not (
            weapon.sweeps or weapon.lays or self.is_melee
        )


UNARMED = Weapon(name="Unarmed", type="Unarmed", family="melee", en=1, payloads=(Payload(),))
THROWN = Weapon(name="Thrown weapon", type="Thrown", range=3, en=1, payloads=(Payload(),))
MEANS_RULES = {
    "weapon": "attack.declaration",
    "punch": "manoeuvre.punch",
    "kick": "manoeuvre.kick",
    "slam": "quadruped.slam",
    "sideswipe": "wheels.sideswipe",
    "barrage": "chipset.support-off-map",
    "throw": "pilot.throw",
}
FEEBLE = 2
"""Heavy Precipitation stops a weapon whose TE damage it brings down to this."""


def weapons_of(climate: Climate, unit: Unit) -> Iterator[Means]:
    """Each Payload loaded in each weapon that it still carries, ready or not."""
    for item, (weapon, part, _, feeds, _) in zip(unit.items, unit.frame.fittings, strict=True):
        if not isinstance(weapon, Weapon) or item.lost:
            continue
        wet = weapon.family == "energetic" and climate.precipitation == "heavy"
        halvings, arcs = wet + unit.has_on("half-range", part), mount_arcs(unit, item)
        for feed, payload in enumerate(feeds):
            name = f"{weapon.name} ({payload.name})" if len(feeds) > 1 else weapon.name
            reach = halve(weapon.range, halvings) + payload.distance
            yield Means(
                f"{item.place}.{feed}",
                name,
                "weapon",
                weapon,
                payload,
                part,
                arcs,
                reach,
                item,
                feed,
            )


def why_not_ready(climate: Climate, unit: Unit, means: Means) -> str:
    item, payload = means.item, means.payload
    if item is None:
        return ""
    if not is_at_hand(unit, item):
        return "Its Arm is busy climbing." if is_usable(unit, item) else "It is Offline."
    if item.left and not item.left[means.feed]:
        return "Its Magazine is empty."
    if not can_spend(unit, cost := gear_costs(unit, item)[0]):
        return f"It needs {cost} EN."
    if means.is_melee and unit.has_on("no-melee", means.part):
        return "That Arm can no longer strike."
    if (
        climate.precipitation == "heavy"
        and payload.type == "TE"
        and 0 < halve(payload.damage) <= FEEBLE
    ):
        return "It is too weak to work in this downpour."
    return ""


def ready_weapons(climate: Climate, unit: Unit) -> list[Means]:
    return [means for means in weapons_of(climate, unit) if not why_not_ready(climate, unit, means)]


def punch_cost(unit: Unit, arm: int) -> int:
    return 1 + unit.bonus("dear-arm", arm)


def unarmed_means(state: Sortie, unit: Unit) -> Iterator[Means]:
    if may_manoeuvre(unit) and not unit.hanging:
        yield from _punches(state, unit)
        yield from _charges(state, unit)


@cache
def _blow(damage: int) -> Payload:
    return Payload(damage=min(damage, 99))


def _punches(state: Sortie, unit: Unit) -> Iterator[Means]:
    for arm, location in enumerate(unit.frame.locations):
        if (
            location.table != "standard-arm"
            or not is_working(unit, arm)
            or unit.has_on("no-melee", arm)
        ):
            continue
        name = f"punch.{arm}"
        if unit.used.count(name) < max(1, agility_of(unit, arm)) and ways_to_pay(
            state, unit, punch_cost(unit, arm)
        ):
            arcs = (NOSE,) if unit.has_on("nose-only", arm) else MOUNT_ARCS[arm]
            yield Means(name, f"{location.name} punch", "punch", UNARMED, _blow(0), arm, arcs, 1)


def _charges(state: Sortie, unit: Unit) -> Iterator[Means]:
    frame, base = unit.frame, unit.frame.equivalent(BASE)
    if (
        frame.chassis in ("air", "foot")
        or unit.has("low")
        or unit.has("stuck")
        or is_offline(unit, base)
    ):
        return
    if not ways_to_pay(state, unit):
        return
    whole, eager = is_working(unit, base), not unit.has("slow")
    # A conventional unit has no Mobility Base of its own, so a quarter of its weight stands in.
    load = 0 if unit.parts[base].lost else frame.base_load / (1 if frame.is_anvil else 4)
    speed = unit.flank if state.rules.slam_with_unspent_speed else flank_speed(state, unit)
    dodge = frame.defences["dodge"].bonus if whole and "dodge" in frame.defences else 0
    kick = "kick" if frame.chassis in STRIDING else "ram"
    found = [
        Means(
            "kick", kick, "kick", UNARMED, _blow(ceil(load)), base, (NOSE,), 1, bonus=dodge * eager
        )
    ]
    if can(unit, "slam"):
        found.append(
            Means(
                "slam",
                "Slam",
                "slam",
                UNARMED,
                _blow(ceil(2 * load)),
                base,
                (NOSE, AFT),
                1,
                bonus=speed * eager,
            )
        )
    if can(unit, "sideswipe"):
        arcs = NOSE, FORWARD_LEFT, FORWARD_RIGHT
        found.append(
            Means(
                "sideswipe",
                "Sideswipe",
                "sideswipe",
                UNARMED,
                _blow(ceil(load)),
                base,
                arcs,
                1,
                bonus=speed * eager,
            )
        )
    yield from (means for means in found if means.id not in unit.used)


def throwing_means(state: Sortie, unit: Unit) -> Iterator[Means]:
    """Each has the place of its weapon as its `feed`."""
    if (damage := improved(unit, "throw", 0)) and may_manoeuvre(unit) and ways_to_pay(state, unit):
        for item, (gear, part, arcs, _, built_in) in zip(
            unit.items, unit.frame.fittings, strict=True
        ):
            held = unit.frame.is_anvil and part in ARMS and not built_in and is_at_hand(unit, item)
            if held and isinstance(gear, Weapon) and item.left and not any(item.left):
                id, name = f"throw.{item.place}", f"thrown {gear.name}"
                yield Means(
                    id,
                    name,
                    "throw",
                    THROWN,
                    _blow(damage),
                    part,
                    arcs,
                    THROWN.range,
                    feed=item.place,
                )


def barrage_means(state: Sortie, unit: Unit) -> Iterator[Means]:
    on_call = [barrage.weapon for barrage in state.barrages if barrage.summoner == unit.id]
    for place, weapon in enumerate(on_call):
        if (name := f"barrage.{place}") not in unit.used:
            yield Means(
                name, weapon.name, "barrage", weapon, weapon.payloads[0], 0, SIDES, weapon.range
            )
