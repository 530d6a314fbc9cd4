"""Where an area attack comes down."""

from functools import partial
from typing import Literal

from mechtable.engine.sums import total
from mechtable.games.metallurgent.hexes import COMPASS, arcs_of, around, distance, neighbours, rays
from mechtable.games.metallurgent.rules.area import Burst, blast_at, explode
from mechtable.games.metallurgent.rules.bid import Volley
from mechtable.games.metallurgent.rules.damage import Blow, Hit, arriving, blow_of, spread
from mechtable.games.metallurgent.rules.desk import announce, decide, say
from mechtable.games.metallurgent.rules.fire_control import within_arcs
from mechtable.games.metallurgent.rules.guards import foil
from mechtable.games.metallurgent.rules.harm import wear_cover
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.reactions import (
    commit_reaction,
    own_bids,
    ranked_reactions,
    threat_to,
)
from mechtable.games.metallurgent.rules.sight import stance_of
from mechtable.games.metallurgent.rules.stats import improved, living_parts
from mechtable.games.metallurgent.state import Play, Sortie, Thing
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

WIND_DRIFT = {"none": 0, "mild": 1, "heavy": 2}


async def lob(table: Play, aim: Aim, volley: Volley, margins: list[int]) -> None:
    """An area Payload, which goes off wherever it comes down."""
    state, payload, target = table.state, aim.payload, aim.target
    short = total(aim.target_number) - (volley.successes or 0)
    if margins and target and payload.damage:
        short = (
            1
            if await foil(table, target, volley, direct=False)
            else await _dodge_the_shell(table, aim, target, volley, margins[0])
        )
    met: dict[Point, int] = {}
    on_the_way = (
        [it for it in aim.situation.cover if it.at != aim.shot.at]
        if short <= 0 or not aim.shot.indirect
        else []
    )
    left = arriving(blow_of(aim, None), on_the_way, met)
    stopped = tuple(part for part in left if part.rule == "cover.density")
    place = await _drift(table, aim, short) if short > 0 else aim.shot.at

    def blow(unit: Unit | None) -> Blow:
        found = blow_of(aim, unit)
        return (
            found._replace(parts=found.parts + stopped)
            if not found.halvings
            else found._replace(losses=found.losses + stopped)
        )

    if payload.obscurant or payload.illuminant:
        kind: Literal["smoke", "light"] = "smoke" if payload.obscurant else "light"
        state.things += (
            Thing(
                kind,
                payload.name,
                place,
                aim.unit.id,
                aim.unit.team,
                size=payload.obscurant or payload.illuminant,
                until=state.round + 1,
            ),
        )
        rule = "payload.obscurant" if payload.obscurant else "payload.illuminant"
        announce(
            table,
            rule,
            "{0} spreads from {1}, and lasts through the next Round.",
            kind.title(),
            "where it lands" if state.hearsay else f"{place.x},{place.y}",
        )
    elif total(left) or not payload.damage:
        await explode(
            table,
            blast_at(state, place, payload, blow, target.altitude if target and short <= 0 else 0),
            volley,
            met,
        )
    else:
        wear_cover(table, met, payload)


async def _dodge_the_shell(table: Play, aim: Aim, target: Unit, volley: Volley, margin: int) -> int:
    """How many successes short the attack now is."""
    blow = blow_of(aim, target)
    hits = spread(
        target,
        Hit(living_parts(target)[0], arriving(blow, aim.situation.cover), blow.kind, margin=margin),
    )
    threat = threat_to(target, volley, hits)
    options = ranked_reactions(
        target, threat, own_bids(table.state, target, volley, hits, only_dodge=True)
    )
    prompt = (
        f"{volley.name} is about to burst on {target.name} for {hits[0].damage} {blow.kind}. "
        "Dodge, so that it Drifts?"
    )
    chosen = await decide(table, target, "react", prompt, options, threat)
    return (await commit_reaction(table, chosen, threat)).bonus - margin


async def _drift(table: Play, aim: Aim, short: int) -> Point:
    state, place = table.state, aim.shot.at
    dice = short * state.rules.drift_dice
    if aim.means.kind != "barrage":
        dice = improved(aim.unit, "drift", dice, least=1)
    faces = await table.roll(dice, 6, seat=aim.unit.seat, label="Drift")
    downwind = [state.wind] * WIND_DRIFT[state.climate.winds] * aim.shot.indirect
    sides = (*(number - 1 for number in faces), *downwind)
    for side in sides:
        place = neighbours(place)[side]
    say(
        table,
        aim.unit,
        "drift.dice",
        "The shot Drifts {0}, {1} from its mark.",
        ", ".join(COMPASS[it] for it in sides) if state.hearsay else f"to {place.x},{place.y}",
        distance(place, aim.shot.at),
        faces=faces,
    )
    return place


def swept_by(state: Sortie, aim: Aim) -> Burst:
    """The area of a Linear or Projector weapon."""
    unit, at, reach = aim.unit, aim.shot.at, aim.means.range
    if aim.weapon.linear:
        enemies = [enemy.at for enemy in state.enemies_of(unit)]
        hexes = min(
            rays(unit.at, at, reach), key=lambda ray: sum(place in enemies for place in ray)
        )
    else:
        arc = next(
            it
            for it in arcs_of(unit.at, unit.facing, at)
            if within_arcs(unit, aim.means.arcs, (it,))
        )
        hexes = tuple(
            it for it in around(unit.at, reach)[1:] if arc in arcs_of(unit.at, unit.facing, it)
        )
    rule = "function.linear" if aim.weapon.linear else "function.projector"
    return Burst(
        stance_of(unit),
        tuple(it for it in hexes if it in state.field.hexes),
        partial(blow_of, aim),
        rule=rule,
    )
