"""What an answer would do."""

from collections.abc import Iterator, Sequence

from mechtable.engine.abilities.choice import Decision
from mechtable.engine.abilities.screen import left_out, plain_preview
from mechtable.engine.battlefield import ghost_of, outcomes_of
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Outcome, Preview, Sight
from mechtable.engine.screen.parts import Area, Cell, Stat, percent
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import counted, sum_of, total
from mechtable.games.metallurgent.arithmetic import pool_odds
from mechtable.games.metallurgent.events import area_of
from mechtable.games.metallurgent.forecast import hit_odds, outlook_odds
from mechtable.games.metallurgent.hexes import AFT, PLANE, arcs_of, around, degrees, distance
from mechtable.games.metallurgent.rules.attack import ends_movement
from mechtable.games.metallurgent.rules.bid import Reaction, bid_bonus
from mechtable.games.metallurgent.rules.costs import gear_costs, manoeuvre_price
from mechtable.games.metallurgent.rules.damage import arriving, blow_of
from mechtable.games.metallurgent.rules.deployment import Placing
from mechtable.games.metallurgent.rules.desk import Action, rest
from mechtable.games.metallurgent.rules.equipment import Drop
from mechtable.games.metallurgent.rules.fire_control import within_arcs
from mechtable.games.metallurgent.rules.guards import interceptor_aim, interceptor_criterion
from mechtable.games.metallurgent.rules.halting import SLIPS
from mechtable.games.metallurgent.rules.means import punch_cost, weapons_of
from mechtable.games.metallurgent.rules.modifiers import Aim, aim_for
from mechtable.games.metallurgent.rules.occasions import occasions_of
from mechtable.games.metallurgent.rules.reactions import Threat
from mechtable.games.metallurgent.rules.routes import Move
from mechtable.games.metallurgent.rules.shells import swept_by
from mechtable.games.metallurgent.rules.sight import sees, sees_hex
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.stats import can, capacity_of, output_of, tolerance_of
from mechtable.games.metallurgent.rules.targets import shots_at_units
from mechtable.games.metallurgent.rules.terrain import felt, floods, gait_of, speed_in_hand
from mechtable.games.metallurgent.rules.turn import end_turn
from mechtable.games.metallurgent.rules.turning import change_facing
from mechtable.games.metallurgent.rules.zones import supposed
from mechtable.games.metallurgent.screen.insight import explained, insight_into
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Disc, Point


def preview_of(state: Sortie, question: Question, value: object) -> Preview:
    if isinstance(value, Reaction) and isinstance(question.about, Threat):
        return _reaction(state, value, question.about)
    if isinstance(value, Decision):
        aim = question.about
        return (
            _shot(state, aim.with_unit(value.unit).shot)
            if isinstance(aim, Aim)
            else plain_preview(value)
        )
    if not isinstance(value, Action):
        return Preview()
    unit, about = value.unit, value.about
    if isinstance(about, Shot):
        return _shot(state, about)
    if isinstance(about, Move):
        return _move(state, about)
    if isinstance(about, Placing):
        return _standing(state, unit, about.at, about.facing, surveying=value.rule == "los.line")
    if value.do is end_turn:
        return Preview(summary=_ending(unit))
    if value.do is change_facing:
        return _standing(state, unit, unit.at, about).model_copy(update={"summary": value.price})
    if value.rule == "reverse-joint.jump":
        notes = (
            ("It would land on another unit, and both would be badly hurt.",)
            if any(it.at == about for it in state.visible(unit.team))
            else ()
        )
        return _standing(state, unit, about, unit.facing).model_copy(
            update={"summary": value.price, "notes": notes}
        )
    if isinstance(about, Drop):
        return Preview(summary=value.price, area=area_of([about.at]))
    return Preview(summary=value.price, notes=() if value.do is rest else (explained(value.rule),))


def _ending(unit: Unit) -> str:
    room = min(capacity_of(unit) - unit.energy, output_of(unit))
    bonus = room > 0 and not (unit.spent_energy or unit.has("sys") or unit.has("seized"))
    return f"Gains {room} EN for spending none" if bonus else f"Keeps {unit.energy} EN for defence"


def _move(state: Sortie, move: Move) -> Preview:
    unit, legs = move.reach.unit, move.legs
    summary, notes = f"{move.cost} MS", list(_hazards(state, move))
    if move.cost > speed_in_hand(unit):
        summary += f" + {manoeuvre_price(state, unit)}"
    if move.cost > unit.cruise:
        notes.append(
            "Flanking: +1 DV until its next Turn"
            + ("." if can(unit, "recoil") else ", and 1 die fewer on ranged attacks.")
        )
    ghost = ghost_of(
        PLANE, unit.id, Disc(move.to), degrees(move.facing), (unit.at, *(leg.to for leg in legs))
    )
    there = _standing(state, unit, move.to, move.facing, flanking=move.cost > unit.cruise)
    return there.model_copy(update={"summary": summary, "notes": tuple(notes), "ghosts": (ghost,)})


def _hazards(state: Sortie, move: Move) -> Iterator[str]:
    unit, ground = move.reach.unit, state.field.hexes[move.to]
    gait = gait_of(state, unit)
    if floods(gait, ground):
        yield "Warning: this Water is too deep. The unit would flood and be lost."
    elif move.to in move.reach.perilous:
        yield "Warning: a fall, Lava, a Mine or a weak roof would harm it here."
    yield from (
        f"Stopping on {kind.title()} rolls a die."
        for kind in felt(gait, ground)
        if kind in SLIPS and kind != "pavement"
    )


def _standing(
    state: Sortie,
    unit: Unit,
    place: Point,
    facing: int,
    *,
    flanking: bool = False,
    surveying: bool = False,
) -> Preview:
    """From a hex: whom it could hit, and the ground that its weapons cover or that it sees."""
    twin = supposed(state, unit, place, facing, flanking=flanking)
    arsenal = [
        it for it in weapons_of(state.climate, twin) if it.payload.damage and not it.weapon.lays
    ]
    sights = []
    for enemy in state.enemies_of(twin):
        shots = [shot for shot in shots_at_units(state, twin, arsenal, [enemy]) if shot.target]
        if shots:
            chance, name = max(
                (hit_odds(aim_for(state, shot)).chance(bool), shot.means.name) for shot in shots
            )
            sights.append(
                Sight(token=enemy.id, label=f"{name} {percent(float(chance))}", tone="good")
            )
        elif sees(state, enemy, twin):
            sights.append(Sight(token=enemy.id, label="Can see you", tone="warning"))

    def is_covered(there: Point) -> bool:
        reach, arcs = distance(place, there), arcs_of(place, facing, there)
        return any(reach <= it.range and within_arcs(twin, it.arcs, arcs) for it in arsenal)

    shaded = [
        it
        for it in state.field.hexes
        if it != place and (surveying or is_covered(it)) and sees_hex(state, twin, it)
    ]
    area = Area(
        cells=tuple(
            Cell(spot=PLANE.spot(it), label="+" * (surveying and is_covered(it))) for it in shaded
        )
    )
    ghost = ghost_of(PLANE, unit.id, Disc(place), degrees(facing))
    return Preview(summary=f"Level {twin.level}", ghosts=(ghost,), sights=tuple(sights), area=area)


def _shot(state: Sortie, shot: Shot) -> Preview:
    aim, unit = aim_for(state, shot), shot.attacker
    victim = shot.target or next(
        (
            it
            for it in state.visible()
            if it.at == shot.at and (aim.payload.radius or aim.weapon.sweeps)
        ),
        None,
    )
    chance = percent(float(hit_odds(aim).chance(bool)))
    stats = [Stat(label="To Hit", value=chance, help=explained("attack.roll"))]
    summary, outcomes = chance, tuple[Outcome, ...]()
    if (
        shot.target
        and not aim.weapon.sweeps
        and (
            dodge := bid_bonus(
                shot.target,
                "dodge",
                (AFT,)
                if aim.weapon.top_attack
                else arcs_of(shot.at, shot.target.facing, shot.origin),
            )
        )
    ):
        stats.append(
            Stat(
                label="Through a Dodge",
                value=percent(float(hit_odds(aim, dodge).chance(bool))),
                help=explained("bid.dodge"),
            )
        )
    if victim and aim.payload.damage + aim.means.is_melee and not _is_classified(state, victim):
        source = shot.at if aim.payload.radius else shot.origin
        outlook = outlook_odds(
            aim, victim, from_aft=arcs_of(victim.at, victim.facing, source) == (AFT,)
        )
        lost = outlook.map(lambda it: it.lost)
        summary, outcomes = f"{chance} hit · {float(lost.mean()):.1f} AP", outcomes_of(lost)
        stats.append(
            Stat(
                label="Damage Step",
                value=percent(float(outlook.chance(lambda it: it.steps > 0))),
                help=explained("step.trigger"),
            )
        )
        fatal = float(outlook.chance(lambda it: it.fatal))
        stats.append(Stat(label="Knock-out", value=percent(fatal)))
        summary += f" · {percent(fatal)} kill" * bool(fatal)
    sums = [
        sum_of("Dice", aim.dice),
        sum_of("Succeeds on", aim.criterion),
        sum_of("Target Number", aim.target_number),
    ] * (not aim.weapon.sweeps)
    sums.append(
        sum_of("Damage, before Resistance", arriving(blow_of(aim, victim), aim.situation.cover))
    )
    area = (
        swept_by(state, aim).hexes
        if aim.weapon.sweeps
        else around(shot.at, aim.payload.radius)
        if aim.payload.radius or not shot.target
        else ()
    )
    price = (
        f"{gear_costs(unit, shot.means.item)[0]} EN"
        if shot.means.item
        else _unarmed_price(state, shot)
    )
    return Preview(
        summary=f"{summary} · {price}",
        stats=tuple(stats),
        sums=tuple(sums),
        outcomes=outcomes,
        notes=tuple(_cautions(state, aim, area)),
        area=area_of(area) if area else None,
    )


def _unarmed_price(state: Sortie, shot: Shot) -> str:
    unit, means = shot.attacker, shot.means
    return (
        "free"
        if means.kind == "barrage"
        else manoeuvre_price(
            state, unit, punch_cost(unit, means.part) if means.kind == "punch" else None
        )
    )


def _is_classified(state: Sortie, unit: Unit) -> bool:
    return (
        state.platoons[unit.platoon].classified and not insight_into(state, unit, Viewer("")).stats
    )


def _cautions(state: Sortie, aim: Aim, area: Sequence[Point]) -> Iterator[str]:
    unit, item = aim.unit, aim.means.item
    if item and unit.frame.cooling:
        heat, tolerance = unit.heat + gear_costs(unit, item)[1], tolerance_of(state.climate, unit)
        yield f"Heat rises to {heat} of {tolerance}" + (
            ": it will Overheat." if heat > tolerance else "."
        )
    if ends_movement(unit, aim.means) and unit.cruise + unit.flank:
        yield f"This ends its movement, losing {unit.cruise + unit.flank} MS."
    unknown = aim.target is not None and _is_classified(state, aim.target)
    yield from left_out(
        occasions_of(aim.shot, aim.situation)[: 1 if unknown else None], state.round
    )
    if aim.payload.radius:
        yield "A miss Drifts and goes off elsewhere; the figures count only a Hit."
    if (
        aim.payload.damage
        and (aim.payload.radius or aim.weapon.sweeps)
        and (
            friends := [
                it.name
                for it in state.visible(unit.team)
                if it.at in area and (it.team == unit.team or it.is_neutral)
            ]
        )
    ):
        yield f"It would also catch {', '.join(friends)}."


def _reaction(state: Sortie, reaction: Reaction, threat: Threat) -> Preview:
    toll = reaction.toll
    result = (
        "knocked out"
        if toll.fatal
        else f"{toll.lost} AP lost" + f", {counted(toll.steps, 'Damage Step')}" * bool(toll.steps)
    )
    if reaction.kind == "none":
        return Preview(summary=result)
    if reaction.kind == "dodge" and not reaction.hits:
        result = "it misses"
    if reaction.means:
        aim = interceptor_aim(state, reaction.unit, reaction.means)
        chance = pool_odds(total(aim.dice), interceptor_criterion(aim), aim.sixes_double).chance(
            lambda it: it >= (threat.volley.successes or 0)
        )
        result = f"{percent(float(chance))} chance of {result}"
    return Preview(
        summary=f"{result} · {reaction.cost} EN, leaving {reaction.unit.energy - reaction.cost}"
    )
