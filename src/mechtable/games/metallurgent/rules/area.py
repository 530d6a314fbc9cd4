"""Attacks that Hit everything in an area."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mechtable.engine.companion.hearsay import of
from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.events import Exploded
from mechtable.games.metallurgent.hexes import AFT, around, distance
from mechtable.games.metallurgent.rules.bid import Volley, arcs_struck, blocks, can_bid, intercepts
from mechtable.games.metallurgent.rules.command_net import burn_chipset, callers, listeners
from mechtable.games.metallurgent.rules.damage import (
    Blow,
    Hit,
    arriving,
    is_forewarned,
    kind_against,
    spread,
    weathered,
)
from mechtable.games.metallurgent.rules.desk import agrees, decide, draw_luck
from mechtable.games.metallurgent.rules.guards import gear_intercepts
from mechtable.games.metallurgent.rules.harm import deal, locate, wear_cover
from mechtable.games.metallurgent.rules.reactions import (
    apply_riders,
    defend,
    describe,
    make_reaction,
    ranked_reactions,
    threat_to,
)
from mechtable.games.metallurgent.rules.sight import (
    Screen,
    Stance,
    cover_on,
    is_submerged,
    open_ways,
    stance_at,
    stance_of,
)
from mechtable.games.metallurgent.rules.stats import can, living_parts
from mechtable.games.metallurgent.rules.witness import told_of_burst
from mechtable.games.metallurgent.rules.zones import hiding_places
from mechtable.games.metallurgent.schemas.gear import Payload
from mechtable.games.metallurgent.state import Play, Sortie, are_allies
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


class Burst(NamedTuple):
    """An area going off.

    `blow` gives the damage before falloff and Cover, against a unit or a hex.
    """

    origin: Stance
    hexes: tuple[Point, ...]
    blow: Callable[[Unit | None], Blow]
    falls_off: bool = False
    rule: str = "aoe.automatic"
    helpless: str = ""


def blast_at(
    state: Sortie,
    place: Point,
    payload: Payload,
    blow: Callable[[Unit | None], Blow],
    altitude: int = 0,
) -> Burst:
    ground = state.field.hexes.get(place)
    level = 0 if ground is None else ground.floor
    hexes = tuple(it for it in around(place, payload.radius) if it in state.field.hexes)
    rule = "payload.blast" if payload.blast else "payload.cluster"
    return Burst(Stance(place, level, 1, altitude), hexes, blow, bool(payload.blast), rule)


def _reaching(
    state: Sortie,
    burst: Burst,
    target: Stance,
    unit: Unit | None,
    met: dict[Point, int] | None = None,
) -> Hit | None:
    """The main Hit, not yet located; None where the area does not reach."""
    origin = burst.origin
    lines = open_ways(state, origin, target)
    if not lines:
        return None
    blow = burst.blow(unit).halved(
        "Distance from the Blast", "payload.blast", distance(origin.at, target.at) * burst.falls_off
    )
    if unit and is_submerged(state, target, can(unit, "cushion")):
        blow = blow.halved("Submerged", "depth.submerged")
    covers = [cover_on(state, (*way, target.at), target) for way in lines]
    if state.hearsay and unit and (density := state.hearsay.number(of("burst-cover", unit.id))):
        covers = [(Screen(target.at, density),)]
    parts = arriving(
        blow, max(covers, key=lambda cover: sum(screen.density for screen in cover)), met
    )
    return Hit(0, parts, blow.kind) if total(parts) or not total(blow.parts) else None


def _main_hit(state: Sortie, burst: Burst, volley: Volley, unit: Unit) -> Hit | None:
    is_low_enough = unit.altitude == burst.origin.altitude or (
        volley.successes is None and burst.rule.startswith("function") and unit.altitude <= 1
    )
    if unit.at not in burst.hexes or not is_low_enough:
        return None
    hit = _reaching(state, burst, stance_of(unit), unit)
    return hit and hit._replace(
        penetrates=volley.payload.penetration, from_aft=arcs_struck(unit, volley) == (AFT,)
    )


async def explode(
    table: Play, burst: Burst, volley: Volley, on_the_way: Mapping[Point, int] | None = None
) -> None:
    """`on_the_way` is Cover that the shell has already met, which still wears only once."""
    state = table.state
    volley.origin, volley.dodgeable = burst.origin.at, False
    table.note(Exploded(volley.by, "", False, volley.name, burst.rule, burst.hexes))
    order = {platoon: place for place, platoon in enumerate(state.order)}
    units = sorted(state.visible(), key=lambda unit: order.get(unit.platoon, 0))
    if state.hearsay and units:
        units = await told_of_burst(table, volley.name, burst.origin.at, burst.hexes, units)
    caught = [(unit, hit) for unit in units if (hit := _main_hit(state, burst, volley, unit))]
    if burst.helpless:
        volley.reacted.append(burst.helpless)
    cuts = await _shared_intercepts(table, volley, caught) if volley.payload.damage else []
    await _take_cover(table, volley, [unit for unit, _ in caught])
    for unit, hit in caught:
        hits = await _located(table, unit, hit, cuts)
        await _land(
            table,
            unit,
            volley,
            await defend(table, unit, volley, hits, area=True) if hits[0].damage else hits,
        )
    for unit in state.fielded():
        if unit.hidden and any(place in burst.hexes for place in hiding_places(state, unit)):
            await _ride_out(table, unit, burst, volley, cuts)
    met = dict(on_the_way or {})
    for place in () if burst.origin.altitude else burst.hexes:
        if state.field.hexes[place].density:
            _reaching(state, burst, stance_at(state, place), None, met)
    wear_cover(table, met, volley.payload)
    state.things = tuple(
        it
        for it in state.things
        if not (
            volley.payload.damage
            and it.kind in ("decoy", "mine", "bomb")
            and not it.hidden
            and it.at in burst.hexes
        )
    )


async def _located(table: Play, unit: Unit, hit: Hit, cuts: Sequence[Part]) -> tuple[Hit, ...]:
    for cut in cuts:
        hit = hit.less(*cut)
    return spread(unit, hit._replace(part=await locate(table, unit))) if hit.damage else (hit,)


async def _land(table: Play, unit: Unit, volley: Volley, hits: tuple[Hit, ...]) -> None:
    lost = await deal(table, unit, [hit for hit in hits if hit.damage], volley.by, "aoe.spread")
    apply_riders(table, unit, volley.payload, sum(hit.main for hit in hits), lost)


async def _shared_intercepts(
    table: Play, volley: Volley, caught: Sequence[tuple[Unit, Hit]]
) -> list[Part]:
    """Intercepts made with Gear, which help everyone in the area."""
    state, cuts = table.state, []
    worst = sorted(caught, key=lambda it: -it[1].damage)
    for guard in state.visible():
        for unit, hit in worst if guard.id not in volley.reacted else ():
            hits = spread(unit, hit._replace(part=(living_parts(unit) or [0])[0]))
            options = (
                list(gear_intercepts(state, guard, unit, volley, hits))
                if guard is unit or are_allies(guard, unit)
                else []
            )
            if options:
                threat = threat_to(unit, volley, hits)
                prompt = (
                    f"{volley.name} bursts over {unit.name} for {hit.damage} {hit.kind}. "
                    f"Does {guard.name} Intercept it for everyone?"
                )
                chosen = await decide(
                    table, guard, "guard", prompt, ranked_reactions(guard, threat, options), threat
                )
                if (made := await make_reaction(table, chosen, threat)).kind != "none":
                    cuts.append(
                        Part(f"{guard.name}'s Intercept", made.bonus, "gear.intercept-whole-area")
                    )
                break
    return cuts


async def _take_cover(table: Play, volley: Volley, caught: Sequence[Unit]) -> None:
    state = table.state
    able = [unit for unit in caught if can_bid(unit, "intercept") and unit.id not in volley.reacted]
    found = [it for unit in able for it in callers(state, unit, "everybody-down")]
    for caller, loaded in found[:1] if volley.payload.damage else ():
        if await agrees(
            table,
            caller,
            "warn",
            f"{volley.name} is about to catch {caller.name}'s allies.",
            "Everybody Down!",
            "Keep the Chipset",
        ):
            warned = listeners(state, caller, loaded.array, loaded.chipset.name)
            burn_chipset(table, caller, loaded, "chipset.everybody-down", warned)
            volley.braced += [unit.id for unit in warned]


async def _ride_out(
    table: Play, unit: Unit, burst: Burst, volley: Volley, cuts: Sequence[Part]
) -> None:
    """Its owner is asked whether or not it was caught, so that the pause tells the enemy
    nothing.
    """
    await draw_luck(table, unit)
    hit = _main_hit(table.state, burst, volley, unit)
    hits = await _located(table, unit, hit, cuts) if hit else ()
    threat = threat_to(unit, volley, hits)
    options = ranked_reactions(
        unit,
        threat,
        [*intercepts(unit, volley, hits), *blocks(unit, unit, volley, hits)] if hits else [],
    )
    prompt = (
        f"{describe(threat)} Reacting would reveal it."
        if hits
        else f"{volley.name} misses {unit.name}'s hiding place."
    )
    chosen = await table.ask(
        unit.seat,
        "lie-low",
        prompt,
        options,
        default="none",
        token=unit.id,
        about=threat,
        secret_options=True,
    )
    await _land(table, unit, volley, (await make_reaction(table, chosen, threat)).hits)


async def detonate(
    table: Play,
    place: Point,
    payload: Payload,
    name: str,
    by: str,
    *,
    helpless: str = "",
    buried: bool = False,
) -> None:
    """An explosion that nobody rolled for. A `buried` one is a Bomb, which EWACS warns of."""
    state = table.state

    def blow(unit: Unit | None) -> Blow:
        found = weathered(
            state.climate,
            (Part(name, payload.damage, "payload.blast"),),
            kind_against(payload, unit),
        )
        warned = buried and unit and is_forewarned(state.rules, unit, distance(unit.at, place))
        return found.halved("EWACS warning", "fcs.ewacs") if warned else found

    burst = blast_at(state, place, payload, blow)._replace(helpless=helpless)
    await explode(table, burst, Volley(by, name, place, payload))
