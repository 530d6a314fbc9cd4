"""How much damage reaches a target, and what it does there. Nothing here rolls or asks."""

from collections.abc import Iterable
from typing import NamedTuple

from mechtable.engine.abilities.held import never_negative, terms
from mechtable.engine.copier import copy_state
from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.arithmetic import Parts, halve
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.fire_control import fcs_control
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.sight import Screen
from mechtable.games.metallurgent.rules.stats import (
    equipment_of,
    is_airborne,
    living_parts,
    strength_of,
)
from mechtable.games.metallurgent.schemas.frame import CORE
from mechtable.games.metallurgent.schemas.gear import Equipment, Payload
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.unit import ANY, Item, Unit, is_clearable
from mechtable.space import Point

SPECIAL = "Special"
LAST_STEP = 3


class Blow(NamedTuple):
    """Damage on its way. `halvings` are worked together, so that they round once."""

    parts: Parts
    kind: str
    halvings: tuple[tuple[str, str], ...] = ()
    losses: Parts = ()
    spotting: int = 0
    spots_each_hex: bool = False

    def halved(self, label: str, rule: str, times: int = 1) -> "Blow":
        return self._replace(halvings=self.halvings + ((label, rule),) * times)


class Hit(NamedTuple):
    """`margin` is how far a Dodge must raise the Target Number beyond, to undo it."""

    part: int
    parts: Parts
    kind: str
    penetrates: bool = False
    from_aft: bool = False
    main: bool = True
    is_attack: bool = True
    margin: int = 99
    shield: int = ANY

    @property
    def damage(self) -> int:
        return total(self.parts)

    def less(self, label: str, amount: int, rule: str) -> "Hit":
        return self._replace(parts=(*self.parts, Part(label, -min(amount, self.damage), rule)))


class Wound(NamedTuple):
    """What a Hit cost a Component, or the Shield `item` on it."""

    part: int
    item: int
    parts: Parts


def weathered(climate: Climate, parts: Parts, kind: str) -> Blow:
    blow = Blow(parts, kind)
    if kind == "TE" and climate.precipitation == "heavy":
        return blow.halved("Heavy Precipitation", "weather.heavy-precipitation")
    if kind == "TE" and climate.precipitation == "mild":
        return blow._replace(losses=(Part("Precipitation", -2, "weather.mild-precipitation"),))
    return blow


def kind_against(payload: Payload, target: Unit | None) -> str:
    return "TE" if payload.exothermic and target and not target.frame.cooling else payload.type


def blow_of(aim: Aim, target: Unit | None) -> Blow:
    """An attack's damage before Cover, to its target or to another unit in its area."""
    payload, means = aim.payload, aim.means
    parts = [Part(means.name, payload.damage, "attack.resolution")]
    if means.is_melee and payload.type == "KE" and not means.is_charge:
        parts.append(
            Part("Half Strength", halve(strength_of(aim.unit, means.part)), "arm.strength")
        )
    if (aim.unit.abilities or (target and target.abilities)) and total(parts):
        parts = list(never_negative(parts, terms(aim.abilities_against(target), "damage")))
    beyond = aim.situation.distance > means.range and aim.shot.indirect and means.kind != "barrage"
    if beyond and (payload.type == "TE" or aim.weapon.family == "energetic"):
        parts.append(Part("Beyond Range", -total(parts), "damage.beyond-range"))
    blow = weathered(aim.climate, tuple(parts), kind_against(payload, target))
    if beyond and payload.type == "KE":
        blow = blow.halved("Beyond Range", "damage.beyond-range")
    if payload.anti_air and not (target and is_airborne(target)):
        blow = blow.halved("Anti-Air", "payload.anti-air")
    if (
        aim.shot.surprise
        and target
        and is_forewarned(aim.rules, target, distance(aim.unit.at, target.at))
    ):
        blow = blow.halved("EWACS warning", "fcs.ewacs")
    if aim.situation.submerged and not (payload.radius or aim.weapon.sweeps):
        blow = blow.halved("Submerged", "depth.submerged")
    if aim.climate.particulate == "heavy" and aim.tens and aim.ranged:
        blow = blow._replace(
            losses=(*blow.losses, Part("Particulate", -aim.tens, "weather.particulate"))
        )
    spotting = 4 * ("spotting" in aim.control.far) + 2 * ("spotting" in aim.control.near)
    return blow._replace(spotting=spotting, spots_each_hex=aim.rules.spotting_per_hex)


def is_forewarned(rules: SortieRules, unit: Unit, reach: int) -> bool:
    return "ewacs" in fcs_control(rules, unit, reach).near


def arriving(blow: Blow, cover: Iterable[Screen], met: dict[Point, int] | None = None) -> Parts:
    """What is left after Cover. `met` collects the damage that arrives at each hex of it."""
    parts, full = list(blow.parts), total(blow.parts)
    left = full
    for times, (label, rule) in enumerate(blow.halvings, start=1):
        parts.append(Part(label, halve(full, times) - left, rule))
        left = halve(full, times)
    for loss in blow.losses:
        parts.append(loss._replace(value=max(loss.value, -left)))
        left += parts[-1].value
    ignored = blow.spotting
    for place, density in cover:
        if left <= 0:
            break
        if met is not None:
            met[place] = max(left, met.get(place, 0))
        spotted = min(ignored, density)
        ignored -= 0 if blow.spots_each_hex else spotted
        parts.append(
            Part(
                "Cover, after Spotting" if spotted else "Cover",
                -min(left, density - spotted),
                "cover.density",
            )
        )
        left += parts[-1].value
    return tuple(parts)


def spread(unit: Unit, main: Hit) -> tuple[Hit, ...]:
    """An area's main Hit, and half of it on each other Component."""
    half = (Part("Half the main Hit", halve(main.damage), "aoe.spread"),)
    others = (part for part in living_parts(unit) if part != main.part)
    return main, *(
        main._replace(part=part, parts=half, main=False, penetrates=False) for part in others
    )


def shields_for(unit: Unit, hit: Hit) -> list[tuple[Item, Equipment]]:
    if hit.from_aft or not hit.is_attack:
        return []
    return [it for it in equipment_of(unit, "shield") if unit.fitting(it[0]).part == hit.part]


def resistance_of(unit: Unit, part: int, kind: str) -> int:
    if kind == SPECIAL or (part == CORE and unit.has("stripped")):
        return 0
    return unit.frame.locations[part].armour.resists(kind)


def take_hit(unit: Unit, hit: Hit) -> list[Wound]:
    """Changes the unit's AP, and leaves any Damage Steps owed."""
    if unit.parts[hit.part].disabled:
        return []
    shields = shields_for(unit, hit)
    if not shields:
        return [_wound(unit, hit)]
    item, shield = next((it for it in shields if it[0].place == hit.shield), shields[0])
    hit = hit.less(
        "Shield's Resistance",
        0 if hit.kind == SPECIAL else shield.resists(hit.kind),
        "shield.absorbs",
    )
    surplus = max(0, hit.damage - item.left[0])
    item.left = (item.left[0] - hit.damage + surplus,)
    if not item.left[0]:
        item.lost = "destroyed"
    wounds = [
        Wound(
            hit.part,
            item.place,
            hit.less("Surplus", surplus, "shield.overflow").parts if surplus else hit.parts,
        )
    ]
    if surplus and (hit.penetrates or (unit.has("staggered") and hit.kind != SPECIAL)):
        wounds.append(
            _wound(
                unit, hit._replace(parts=(Part("Through the Shield", surplus, "shield.overflow"),))
            )
        )
    return wounds


def _wound(unit: Unit, hit: Hit) -> Wound:
    wear, full = unit.parts[hit.part], unit.frame.locations[hit.part].armour.ap
    if hit.part == CORE and hit.is_attack and hit.damage and unit.has("exposed"):
        hit = hit._replace(
            parts=(*hit.parts, Part("Exposed Core", unit.bonus("exposed"), "step.exposed-core"))
        )
    if resistance := resistance_of(unit, hit.part, hit.kind):
        hit = hit.less(f"{hit.kind} Resistance", resistance, "damage.resistance")
    left, penetrates = hit.damage, hit.penetrates
    if left and hit.kind != SPECIAL and unit.has("staggered"):
        penetrates = True
        unit.drop("staggered", is_clearable)
    while left and (penetrates or not wear.owed) and not is_finished(unit, hit.part):
        taken = min(left, wear.ap)
        wear.ap -= taken
        left -= taken
        if not wear.ap:
            wear.ap, wear.owed = full, wear.owed + 1
    return Wound(
        hit.part,
        ANY,
        hit.less("No overflow", left, "step.no-overflow").parts if left else hit.parts,
    )


def is_finished(unit: Unit, part: int) -> bool:
    """Whether it has no Step left to take, counting those owed."""
    if limit := unit.frame.step_limit:
        return sum(wear.step + wear.owed for wear in unit.parts) >= limit
    return unit.parts[part].step + unit.parts[part].owed >= LAST_STEP


def is_doomed(unit: Unit) -> bool:
    return any(
        it.necessary and is_finished(unit, part) for part, it in enumerate(unit.frame.locations)
    )


def stand_in(unit: Unit) -> Unit:
    """A copy to try Hits on."""
    return copy_state(unit)


class Toll(NamedTuple):
    """What some Hits would do.

    `danger` weighs it all in one figure, to rank a defender's choices.
    """

    lost: int = 0
    steps: int = 0
    fatal: bool = False
    danger: int = 0


def importance(unit: Unit, part: int) -> int:
    return (5, 3, 3, 3, 4, 2)[part] if unit.frame.is_anvil else 4


def toll_of(unit: Unit, hits: Iterable[Hit]) -> Toll:
    twin, lost, danger = stand_in(unit), 0, 0
    for hit in hits:
        for wound in take_hit(twin, hit):
            amount = total(wound.parts)
            lost += amount
            danger += amount * (
                importance(unit, wound.part) + unit.parts[wound.part].step
                if wound.item == ANY
                else 1
            )
    steps = sum(wear.owed for wear in twin.parts)
    danger += sum(
        4 * importance(unit, part) * it.owed * (it.step + it.owed)
        for part, it in enumerate(twin.parts)
    )
    fatal = is_doomed(twin)
    return Toll(lost, steps, fatal, danger + 200 * fatal)
