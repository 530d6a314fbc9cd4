"""The attack sequence, from Declaration to Resolution."""

from collections.abc import Sequence

from mechtable.engine.question import Option
from mechtable.engine.sums import total
from mechtable.games.metallurgent.arithmetic import Parts, Throw, jams
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.hexes import (
    AFT,
    COMPASS,
    SIDES,
    neighbours,
    sides_toward,
)
from mechtable.games.metallurgent.rules.abilities import choose_for_attack, end_attack
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.area import explode
from mechtable.games.metallurgent.rules.bid import Volley, arcs_struck
from mechtable.games.metallurgent.rules.costs import activate, pay_manoeuvre
from mechtable.games.metallurgent.rules.damage import Blow, Hit, arriving, blow_of, toll_of
from mechtable.games.metallurgent.rules.desk import announce, decide, reveal, say, who
from mechtable.games.metallurgent.rules.footing import arrive, is_taken, trace
from mechtable.games.metallurgent.rules.guards import foil
from mechtable.games.metallurgent.rules.halting import terminate
from mechtable.games.metallurgent.rules.harm import deal, lose_gear, roll_location, wear_cover
from mechtable.games.metallurgent.rules.means import Means, punch_cost
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.reactions import (
    apply_riders,
    defend,
)
from mechtable.games.metallurgent.rules.sensors import sweep_sensors
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.shells import lob, swept_by
from mechtable.games.metallurgent.rules.situation import Shot, Situation, situations_of
from mechtable.games.metallurgent.rules.stats import can
from mechtable.games.metallurgent.rules.terrain import gait_of, stride_between
from mechtable.games.metallurgent.rules.turning import face_the_attack
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point


async def attack(table: Play, unit: Unit, shot: Shot) -> None:
    state, means, target = table.state, shot.means, shot.target
    if unit.hidden:
        reveal(table, unit, "it opens fire")
        sweep_sensors(table)
    aim = Aim(state.rules, state.climate, shot, await _pick_side(table, shot))
    if unit.abilities or (target and target.abilities):
        aim = await choose_for_attack(table, aim)
    pools, line = aim.pools, (shot.origin, *aim.situation.way, shot.at)
    name = f"{unit.name}'s {means.name}"
    volley = Volley(
        unit.id,
        name,
        shot.origin,
        means.payload,
        means.is_melee,
        means.weapon.top_attack,
        dodgeable=True,
        line=line,
    )
    if target and target.team != unit.team:
        await face_the_attack(table, target, volley)
    # Paying may use the last Fuel, and the attack still happens in full.
    blows = {it.id: blow_of(aim, it) for it in ([target] if target else [])}
    await _pay(table, unit, means, len(pools))
    if means.weapon.sweeps:
        await explode(table, swept_by(state, aim), volley)
    else:
        margins = await _roll(table, aim, pools, volley)
        if means.payload.radius:
            await lob(table, aim, volley, margins)
        else:
            await _strike(
                table, aim, volley, margins, blows[target.id] if target else blow_of(aim, None)
            )
    end_attack(aim)
    await settle(table, volley.origin)
    await _recover(table, shot)


async def _pick_side(table: Play, shot: Shot) -> Situation:
    """The defender is asked only when one side has the smoke and the other the Cover."""
    best, *others = situations_of(table.state, shot)

    def cover(situation: Situation) -> int:
        return sum(screen.density for screen in situation.cover)

    if not shot.target or not others or cover(best) >= cover(others[0]):
        return best
    options = [
        Option(str(place), f"Occlusion {it.smoke}, Cover {cover(it)}", it)
        for place, it in enumerate((best, *others))
    ]
    return await decide(
        table,
        shot.target,
        "side",
        f"The shot at {shot.target.name} runs along an edge. Which side?",
        options,
    )


async def _pay(table: Play, unit: Unit, means: Means, rounds: int) -> None:
    if means.item:
        activate(table, unit, means.item, rounds, means.feed)
        return
    unit.used += (means.id,)
    if means.kind == "throw":
        lose_gear(table, unit, unit.items[means.feed], "jettisoned")
    if means.kind != "barrage":
        await pay_manoeuvre(
            table, unit, punch_cost(unit, means.part) if means.kind == "punch" else None
        )


async def _roll(table: Play, aim: Aim, pools: Sequence[int], volley: Volley) -> list[int]:
    """The margin of each Hit."""
    unit, means, item = aim.unit, aim.means, aim.means.item
    touchy = item is not None and (
        means.payload.temperamental or unit.has_on("temperamental", means.part)
    )
    throws, jammed = [], False
    for dice in pools:
        faces = await table.roll(dice, 6, seat=unit.seat, label=volley.name)
        throws.append(Throw(faces, total(aim.criterion), aim.sixes_double))
        if jammed := touchy and jams(faces):
            break
    margins = [margin for throw in throws for margin in aim.margins(throw.successes)]
    volley.successes = max(throw.successes for throw in throws)
    target = aim.target.id if aim.target else ""
    table.note(
        Fired(
            *who(unit),
            means.name,
            _style(means),
            target,
            unit.at,
            aim.shot.at,
            tuple(throws),
            aim.dice,
            aim.criterion,
            aim.target_number,
            len(margins),
        )
    )
    if jammed and item:
        say(
            table,
            unit,
            "payload.temperamental",
            "{unit}'s {0} jams.",
            means.weapon.name,
            callout="Jams",
        )
        afflict(table, unit, "off", Effect(part=means.part, item=item.place))
        item.left = tuple(
            left + (len(pools) - len(throws)) * (feed == means.feed)
            for feed, left in enumerate(item.left)
        )
    return margins


def _style(means: Means) -> str:
    if means.weapon.family != "ballistic":
        return "melee" if means.is_melee else "beam"
    return "missile" if means.payload.type == "CE" or means.payload.radius else "bullets"


def aimed_part(means: Means, target: Unit) -> int | None:
    """The Component that is struck without a roll, if there is one."""
    base = target.frame.equivalent(BASE)
    return (
        base if means.is_charge and not (target.has("low") or target.parts[base].disabled) else None
    )


async def _strike(table: Play, aim: Aim, volley: Volley, margins: list[int], blow: Blow) -> None:
    target, payload = aim.target, aim.payload
    met: dict[Point, int] = {}
    parts = arriving(blow, aim.situation.cover, met)
    struck = bool(margins)
    if struck and total(blow.parts) and not total(parts):
        announce(
            table,
            "cover.stops-attack" if met else "damage.order",
            "Nothing of the shot gets through.",
            weight="detail",
        )
    elif struck and target:
        if await foil(table, target, volley, direct=not aim.shot.indirect):
            margins = margins[1:]
        from_aft = arcs_struck(target, volley) == (AFT,)
        hits = tuple(
            [
                Hit(
                    await _aim_point(table, aim, target, parts),
                    parts,
                    blow.kind,
                    payload.penetration,
                    from_aft,
                    margin=it,
                )
                for it in margins
            ]
        )
        if hits and total(parts):
            hits = await defend(table, target, volley, hits)
        lost = await deal(table, target, hits if total(parts) else (), aim.unit.id)
        apply_riders(table, target, payload, len(hits), lost)
        if hits and aim.means.kind == "slam":
            afflict(table, target, "low")
        struck = bool(hits) or target.id not in volley.reacted
    elif struck and payload.damage:
        _clear_objects(table, aim.shot.at)
    if not (struck or target):
        met.pop(aim.shot.at, None)
    if struck or not aim.shot.indirect:
        wear_cover(table, met, payload, max(1, len(margins)))


def _clear_objects(table: Play, place: Point) -> None:
    state = table.state
    for thing in state.things:
        if thing.at == place and not thing.hidden and thing.kind in ("mine", "bomb", "decoy"):
            state.things = tuple(it for it in state.things if it is not thing)
            announce(table, "hidden.objects", "The {0} is destroyed.", thing.name)


async def _aim_point(table: Play, aim: Aim, target: Unit, parts: Parts) -> int:
    fixed = aimed_part(aim.means, target)
    if fixed is not None or not total(parts):
        return fixed or 0
    number, frame = await roll_location(table, target), target.frame
    if not aim.weapon.precise:
        return frame.location_at(number)
    near = dict.fromkeys(
        frame.location_at(it) for it in (number, number - 1, number + 1) if 1 <= it <= 6
    )
    open_parts = [part for part in near if not target.parts[part].disabled]
    open_parts.sort(key=lambda part: -toll_of(target, [Hit(part, parts, aim.payload.type)]).danger)
    options = [Option(str(part), frame.locations[part].name, part) for part in open_parts]
    return await decide(
        table, aim.unit, "precise", f"Where does the Precise shot strike {target.name}?", options
    )


def ends_movement(unit: Unit, means: Means) -> bool:
    braced = can(unit, "recoil") and not unit.has("no-recoil")
    return means.is_charge or (
        means.kind == "weapon" and means.weapon.weapon_class == "secondary" and not braced
    )


async def _recover(table: Play, shot: Shot) -> None:
    state, unit = table.state, shot.attacker
    if unit.in_play and shot.means.kind == "sideswipe" and state.hearsay:
        say(table, unit, "wheels.reposition", "{unit} may end in any free hex by its target.")
    elif unit.in_play and shot.means.kind == "sideswipe":
        taken, pivot = {other.at for other in state.visible(unit.team)}, shot.at
        gait, hexes = gait_of(state, unit), state.field.hexes
        free = [
            it
            for it in neighbours(pivot)
            if it in hexes
            and it not in taken
            and (step := stride_between(gait, hexes[pivot], 0, it, hexes[it]))
            and not (step.harmful or step.roof)
        ]
        options = [
            Option("stay", "Stay here", unit.at),
            *(
                Option(f"{it.x},{it.y}", f"To its {COMPASS[neighbours(pivot).index(it)]}", it)
                for it in free
            ),
        ]
        place = await decide(
            table, unit, "reposition", f"Where does {unit.name} end its Sideswipe?", options
        )
        if place != unit.at and not is_taken(table, unit, place):
            trace(table, unit, place, "swerves", "wheels.reposition")
            unit.level = hexes[place].floor
            await arrive(table, unit, place)
        sides = sorted(SIDES, key=lambda side: side not in sides_toward(unit.at, pivot))
        unit.facing = await decide(
            table,
            unit,
            "reface",
            f"Which way does {unit.name} face?",
            [Option(str(it), COMPASS[it].title(), it) for it in sides],
        )
        await settle(table)
    if state.active == unit.id and ends_movement(unit, shot.means):
        await terminate(table, unit)
