"""Asking the defenders, and only when an answer could help."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.bid import (
    BID_PARTS,
    Reaction,
    Volley,
    block_with,
    blocks,
    dodges,
    intercepts,
)
from mechtable.games.metallurgent.rules.command_net import INCOMING_BONUS, burn_chipset, callers
from mechtable.games.metallurgent.rules.costs import gain_heat, spend_energy
from mechtable.games.metallurgent.rules.damage import Hit, Toll, toll_of
from mechtable.games.metallurgent.rules.desk import agrees, decide, reveal, say
from mechtable.games.metallurgent.rules.guards import fire_gear, gear_intercepts
from mechtable.games.metallurgent.rules.harm import deal
from mechtable.games.metallurgent.schemas.gear import Payload
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit


class Threat(NamedTuple):
    """What a reaction is about: these Hits on that unit, and what they would do."""

    target: Unit
    hits: tuple[Hit, ...]
    toll: Toll
    volley: Volley


def threat_to(target: Unit, volley: Volley, hits: tuple[Hit, ...]) -> Threat:
    toll = toll_of(target, hits)
    heat = volley.payload.exothermic * bool(target.frame.cooling)
    return Threat(target, hits, toll._replace(danger=toll.danger + heat), volley)


async def defend(
    table: Play, target: Unit, volley: Volley, hits: tuple[Hit, ...], *, area: bool = False
) -> tuple[Hit, ...]:
    """The Hits that land on the target once its allies, and then it, have answered them."""
    state = table.state
    allies = state.allies_of(target)
    for ally in () if area else allies:
        if ally.id not in volley.reacted and (
            options := list(gear_intercepts(state, ally, target, volley, hits))
        ):
            hits = (await react(table, ally, threat_to(target, volley, hits), options)).hits
    for ally in allies:
        if (
            hits
            and ally.id not in volley.reacted
            and distance(ally.at, target.at) == 1
            and ally.altitude == target.altitude
        ):
            options = list(blocks(ally, target, volley, hits))
            hits = (await react(table, ally, threat_to(target, volley, hits), options)).hits
    if not hits or target.id in volley.reacted:
        return hits
    options = own_bids(state, target, volley, hits)
    options += () if area else gear_intercepts(state, target, target, volley, hits)
    made = await react(table, target, threat_to(target, volley, hits), options)
    if made.kind == "dodge":
        words = (
            "Part of the attack now misses {unit}."
            if made.hits
            else "The attack now misses {unit}."
        )
        say(table, target, "bid.dodge", words)
    return made.hits


def own_bids(
    state: Sortie, unit: Unit, volley: Volley, hits: tuple[Hit, ...], *, only_dodge: bool = False
) -> list[Option[Reaction]]:
    def bids(extra: int) -> list[Option[Reaction]]:
        others = (
            ()
            if only_dodge
            else (*intercepts(unit, volley, hits, extra), *blocks(unit, unit, volley, hits, extra))
        )
        return [*dodges(unit, volley, hits, extra), *others]

    options = bids(0)
    for helper, _ in callers(state, unit, "incoming")[:1]:
        plain = {option.id: option.value.toll for option in options}
        options += [
            Option(f"{it.id}+", f"{it.label}, with Incoming!", it.value._replace(helper=helper))
            for it in bids(INCOMING_BONUS)
            if plain.get(it.id) != it.value.toll
        ]
    return options


def ranked_reactions(
    unit: Unit, threat: Threat, options: Sequence[Option[Reaction]]
) -> list[Option[Reaction]]:
    """Best first. If none would help, there is only taking the Hit."""
    nothing = Option(
        "none",
        "Take the Hit" if unit is threat.target else "Stay out of it",
        Reaction("none", unit, threat.hits, threat.toll),
    )
    if not any(option.value.toll.danger < threat.toll.danger for option in options):
        return [nothing]
    ranked = sorted(
        (nothing, *options),
        key=lambda it: it.value.toll.danger + it.value.cost + 4 * bool(it.value.helper),
    )
    # All but the best Block wait behind the unit's own token.
    for option in [it for it in ranked if it.value.kind == "block"][1:]:
        option.token = unit.id
    return ranked


def describe(threat: Threat) -> str:
    target, main = threat.target, [hit for hit in threat.hits if hit.main] or list(threat.hits)
    places = " and ".join(dict.fromkeys(target.frame.locations[hit.part].name for hit in main))
    times = f"{len(main)} × " if len(main) > 1 else ""
    return (
        f"{threat.volley.name} Hits {target.name}'s {places} for "
        f"{times}{main[0].damage} {main[0].kind} damage."
    )


async def react(
    table: Play, unit: Unit, threat: Threat, options: Sequence[Option[Reaction]]
) -> Reaction:
    ranked = ranked_reactions(unit, threat, options)
    if len(ranked) == 1:
        return ranked[0].value
    own = unit is threat.target
    prompt = f"{describe(threat)} {'Defend?' if own else f'Does {unit.name} step in?'}"
    reaction = await decide(table, unit, "react" if own else "guard", prompt, ranked, threat)
    return await commit_reaction(table, reaction, threat, options)


async def commit_reaction(
    table: Play, reaction: Reaction, threat: Threat, options: Sequence[Option[Reaction]] = ()
) -> Reaction:
    """If an ally withholds the Incoming! that it counted on, the unit picks again from
    `options`.
    """
    if (helper := reaction.helper) and not await _gives_warning(table, helper, reaction.unit):
        return await react(
            table, reaction.unit, threat, [it for it in options if not it.value.helper]
        )
    return await make_reaction(table, reaction, threat)


async def _gives_warning(table: Play, helper: Unit, unit: Unit) -> bool:
    prompt = f"{unit.name} asks for a warning. Spend Orders on Incoming!?"
    if helper.seat != unit.seat and not await agrees(
        table, helper, "warn", prompt, "Incoming!", "Keep the Chipset"
    ):
        return False
    loaded = next(
        loaded for ally, loaded in callers(table.state, unit, "incoming") if ally is helper
    )
    burn_chipset(table, helper, loaded, "chipset.incoming", [unit])
    return True


async def make_reaction(table: Play, reaction: Reaction, threat: Threat) -> Reaction:
    """Pays for it. What is returned has the Hits that still land."""
    unit, volley, kind = reaction.unit, threat.volley, reaction.kind
    if kind == "none":
        return reaction
    volley.reacted.append(unit.id)
    reveal(table, unit, "it defends itself")
    if kind in ("gear", "shoot"):
        return (
            reaction
            if await fire_gear(table, reaction, volley)
            else reaction._replace(kind="none", hits=threat.hits)
        )
    if kind == "block":
        reaction = await _pick_hits(table, reaction, threat)
    spend_energy(unit, reaction.cost, unit.frame.equivalent(BID_PARTS[kind]))
    if kind == "block":
        rule = "bid.block" if unit is threat.target else "bid.block-for-neighbour"
        name = unit.frame.locations[reaction.part].name
        say(
            table,
            unit,
            rule,
            "{unit} Blocks with its {0} for {1} EN.",
            name,
            reaction.cost,
            callout="Block",
        )
        lost = await deal(table, unit, reaction.taken, volley.by)
        apply_riders(table, unit, volley.payload, sum(hit.main for hit in reaction.taken), lost)
    else:
        words = (
            "{unit} Dodges for {1} EN: +{0} DV."
            if kind == "dodge"
            else "{unit} Intercepts for {1} EN: -{0} damage."
        )
        say(table, unit, f"bid.{kind}", words, reaction.bonus, reaction.cost, callout=kind.title())
    return reaction


async def _pick_hits(table: Play, reaction: Reaction, threat: Threat) -> Reaction:
    unit, target, hits = reaction.unit, threat.target, threat.hits
    places = [
        place for place, hit in enumerate(hits) if unit is not target or hit.part != reaction.part
    ]
    if len(places) <= reaction.bonus:
        return reaction
    options = {}
    for moved in combinations(places, reaction.bonus):
        label = ", ".join(sorted(target.frame.locations[hits[place].part].name for place in moved))
        block = block_with(unit, target, threat.volley, hits, reaction.part, moved, reaction.bonus)
        options[label] = Option("+".join(map(str, moved)), label, block)
    ranked = sorted(options.values(), key=lambda option: option.value.toll.danger)
    return await decide(
        table, unit, "block-hits", f"Which Hits does {unit.name} Block?", ranked, threat
    )


def apply_riders(table: Play, unit: Unit, payload: Payload, hits: int, lost: int) -> None:
    """What a Payload does besides damage, for so many main Hits that cost so much AP."""
    if not hits:
        return
    if payload.exothermic and unit.frame.cooling:
        for _ in range(hits):
            gain_heat(table, unit, payload.exothermic)
        say(
            table,
            unit,
            "payload.exothermic",
            "{unit} is set alight: +{0} Heat.",
            payload.exothermic * hits,
        )
    if payload.cooling:
        if not (unit.has("clg") or unit.has("vents-locked")):
            unit.heat = max(0, unit.heat - payload.cooling * hits)
        unit.drop("burning")
        say(table, unit, "payload.cooling", "{unit} is doused.")
    if payload.high_impact and lost:
        afflict(table, unit, "staggered")
