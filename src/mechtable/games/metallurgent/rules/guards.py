"""Intercepts made with Gear: CIWS, ADS, and weapons that shoot attacks down."""

from collections.abc import Iterator

from mechtable.engine.question import Option
from mechtable.engine.sums import total
from mechtable.games.metallurgent.arithmetic import Throw, halve
from mechtable.games.metallurgent.hexes import SIDES, arcs_of, distance
from mechtable.games.metallurgent.rules.bid import (
    Reaction,
    Volley,
    arcs_struck,
    bid_shift,
    softened,
    worst_first,
)
from mechtable.games.metallurgent.rules.costs import activate, can_activate, gear_costs
from mechtable.games.metallurgent.rules.damage import Hit, toll_of
from mechtable.games.metallurgent.rules.desk import agrees, roll_die, say
from mechtable.games.metallurgent.rules.fire_control import control_of, within_arcs
from mechtable.games.metallurgent.rules.means import Means, ready_weapons
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.sight import sees, sees_hex
from mechtable.games.metallurgent.rules.situation import Shot, Situation
from mechtable.games.metallurgent.rules.stats import equipment_of
from mechtable.games.metallurgent.schemas.gear import Equipment, Weapon
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Item, Unit


def gear_intercepts(
    state: Sortie, unit: Unit, target: Unit, volley: Volley, hits: tuple[Hit, ...]
) -> Iterator[Option[Reaction]]:
    """What `unit` can do about Hits on itself or on an ally."""
    if volley.melee or not unit.items or not hits[0].damage:
        return
    for item, gear in () if unit.has("no-intercept") else equipment_of(unit, "ciws", "ads"):
        if _covers(state, unit, item, gear, target) and can_activate(
            unit, item, uses_of(unit, gear)
        ):
            bonus = halve(gear.rating, gear.type == "ads" and unit.has("jammed"))
            if gear.type == "ads":
                bonus += bid_shift(unit, arcs_struck(unit, volley))
            if bonus > 0:
                after = cut_worst(target, hits, gear.name, bonus, f"gear.{gear.type}")
                cost = gear_costs(unit, item)[0]
                reaction = Reaction(
                    "gear", unit, after, toll_of(target, after), cost, bonus, item=item
                )
                yield Option(f"gear:{item.place}", f"Intercept with the {gear.name}", reaction)
    if volley.successes is not None and volley.payload.type != "TE":
        for means in interceptors_of(state, unit, target, volley):
            assert means.item is not None
            bonus, cost = means.payload.damage, gear_costs(unit, means.item)[0]
            after = cut_worst(target, hits, means.name, bonus, "function.interceptor")
            reaction = Reaction(
                "shoot",
                unit,
                after,
                toll_of(target, after),
                cost,
                bonus,
                item=means.item,
                means=means,
            )
            yield Option(f"shoot:{means.id}", f"Shoot it down with the {means.name}", reaction)


def cut_worst(
    target: Unit, hits: tuple[Hit, ...], label: str, amount: int, rule: str
) -> tuple[Hit, ...]:
    place = next(place for place in worst_first(target, hits) if hits[place].main)
    return softened(target, hits, place, label, amount, rule)


def uses_of(unit: Unit, gear: Weapon | Equipment) -> int:
    return 1 + (gear.type == "ciws" and unit.has("jammed"))


def _covers(state: Sortie, unit: Unit, item: Item, gear: Equipment, target: Unit) -> bool:
    if unit is target or gear.type == "ads":
        return unit is target
    in_arc = within_arcs(unit, SIDES, arcs_of(unit.at, unit.facing, target.at))
    return in_arc and distance(unit.at, target.at) <= gear.range and sees(state, unit, target)


def interceptors_of(state: Sortie, unit: Unit, target: Unit, volley: Volley) -> Iterator[Means]:
    reach, arcs = distance(unit.at, target.at), arcs_of(unit.at, unit.facing, target.at)
    defends = "ewacs" in control_of(state.rules, unit, reach, arcs).far
    if not defends and not any(
        isinstance(it.gear, Weapon) and it.gear.interceptor for it in unit.frame.fittings
    ):
        return
    defends = defends and any(sees_hex(state, unit, place) for place in volley.line)
    for means in ready_weapons(state.climate, unit):
        weapon = means.weapon
        able = weapon.interceptor or (defends and not (means.is_melee or weapon.lays))
        if (
            able
            and not weapon.artillery
            and means.payload.damage
            and reach <= means.range
            and within_arcs(unit, means.arcs, arcs)
        ):
            yield means


def interceptor_aim(state: Sortie, unit: Unit, means: Means) -> Aim:
    """A weapon's own pool, with nothing that depends on a target."""
    return Aim(
        state.rules, state.climate, Shot(unit, means, None, unit.at), Situation(99, seen=False)
    )


async def fire_gear(table: Play, reaction: Reaction, volley: Volley) -> bool:
    """Whether it cuts the attack."""
    unit, item, means = reaction.unit, reaction.item, reaction.means
    assert item is not None
    gear = unit.fitting(item).gear
    if means is None:
        activate(table, unit, item, uses_of(unit, gear))
        say(
            table,
            unit,
            f"gear.{gear.type}",
            "{unit}'s {0} takes {1} off the attack.",
            gear.name,
            reaction.bonus,
            callout="Intercept",
        )
        return True
    aim = interceptor_aim(table.state, unit, means)
    activate(table, unit, item, 1, means.feed)
    faces = await table.roll(total(aim.dice), 6, seat=unit.seat, label=means.name)
    scored = Throw(faces, interceptor_criterion(aim), aim.sixes_double).successes
    stopped = scored >= (volley.successes or 0)
    words = "{unit}'s {0} scores {1} against {2}" + (
        ", and takes {3} off the attack." if stopped else ", and fails to stop it."
    )
    say(
        table,
        unit,
        "function.interceptor",
        words,
        means.name,
        scored,
        volley.successes,
        reaction.bonus,
        faces=faces,
    )
    return stopped


def interceptor_criterion(aim: Aim) -> int:
    return min(6, aim.rules.criterion + aim.unit.bonus("criterion"))


async def foil(table: Play, target: Unit, volley: Volley, *, direct: bool) -> bool:
    """Flares and decoys, which are no BID. Whether they turn a Hit aside."""
    state, payload = table.state, volley.payload
    for item, flares in (
        equipment_of(target, "flares") if payload.laser_guided or payload.semi_guided else ()
    ):
        if can_activate(target, item, 1):
            if not await agrees(
                table,
                target,
                "flares",
                f"{target.name} is Hit by a guided shot. Fire Flares?",
                f"Fire Flares ({flares.rating}+)",
                "Keep them",
            ):
                break
            activate(table, target, item, 1)
            face = await roll_die(table, target, "Flares")
            words = (
                "{unit}'s Flares draw the shot away."
                if face >= flares.rating
                else "{unit}'s Flares fail."
            )
            say(table, target, "gear.flares", words, faces=(face,), callout="Flares")
            if face >= flares.rating:
                return True
            break
    decoys = [
        it
        for it in state.things
        if it.kind == "decoy" and it.owner == target.id and distance(it.at, target.at) == 1
    ]
    if not decoys or not direct or volley.melee:
        return False
    face = await roll_die(table, target, "Decoy Balloon")
    if face >= 4:
        state.things = tuple(it for it in state.things if it is not decoys[0])
    words = (
        "The shot bursts {unit}'s Decoy Balloon instead."
        if face >= 4
        else "{unit}'s Decoy Balloon fools nobody."
    )
    say(table, target, "gear.decoy-balloon", words, faces=(face,))
    return face >= 4
