"""The order of a Round."""

from collections.abc import Sequence

from mechtable.engine.question import Option
from mechtable.games.metallurgent.events import Revealed
from mechtable.games.metallurgent.hexes import COMPASS
from mechtable.games.metallurgent.muster import bring_on
from mechtable.games.metallurgent.rules.desk import announce
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.stats import initiative_of
from mechtable.games.metallurgent.rules.zones import zone_hexes
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.schemas.scenarios import NEUTRAL
from mechtable.games.metallurgent.state import Platoon, Play, Sortie

MOST_IN_A_ROW = 2


def is_present(state: Sortie, platoon: Platoon) -> bool:
    return any(state.units[name].in_play for name in platoon.units)


async def begin_round(table: Play) -> None:
    state = table.state
    state.round += 1
    state.acted = state.waiting = ()
    announce(table, "time.rounds", "Round {0}", state.round, weight="heading")
    if state.round == 1 and state.climate.winds != "none" and not state.climate.wind_toward:
        state.wind = await table.roll_one(6, seat=state.camps[-1].seats[0], label="Wind") - 1
        announce(table, "weather.wind-drift", "The wind blows toward the {0}.", COMPASS[state.wind])
    for unit in state.units.values():
        unit.used = ()
        if unit.status == "waiting" and state.platoons[unit.platoon].arrives <= state.round:
            home = zone_hexes(state, state.camp(unit.team))
            zone = home.get("green") or next(iter(home.values()))
            if state.unknown and unit.id == state.platoons[unit.platoon].units[0]:
                table.note(
                    Revealed(
                        "", "", False, "intel.reserves", "{0} brings up reserves.", (unit.team,)
                    )
                )
            bring_on(table, unit, zone[len(zone) // 2], "intel.reserves")
    platoons = [
        it for it in state.platoons.values() if it.team != NEUTRAL and is_present(state, it)
    ]
    for platoon in platoons:
        leader = state.units[platoon.units[0]]
        if leader.frame.is_anvil and not (leader.hidden or leader.parts[BASE].disabled):
            platoon.initiative = initiative_of(leader)
    order = rule_of_two(await _rank(table, [it for it in platoons if not it.summoner]))
    state.order = tuple(
        it.id
        for leader in order
        for it in (leader, *(other for other in platoons if other.summoner in leader.units))
    )
    state.next_up = 0
    await settle(table)


async def _rank(table: Play, platoons: Sequence[Platoon]) -> list[Platoon]:
    """A tie stays as it was settled until one of its Initiatives changes."""
    state, ranked = table.state, []
    for initiative in sorted({it.initiative for it in platoons}, reverse=True):
        tied = [it for it in platoons if it.initiative == initiative]
        if all((it.id, initiative) in state.ranking for it in tied):
            ranked += sorted(tied, key=lambda it: state.ranking.index((it.id, it.initiative)))
        else:
            ranked += await _break_tie(table, tied)
    state.ranking = tuple((it.id, it.initiative) for it in ranked)
    return ranked


async def _break_tie(table: Play, tied: Sequence[Platoon]) -> list[Platoon]:
    sides = [
        side for camp in table.state.camps if (side := [it for it in tied if it.team == camp.name])
    ]
    if len(sides) == 2:
        rolls = [0, 0]
        while rolls[0] == rolls[1]:
            rolls = [
                await table.roll_one(6, seat=side[0].seat, label="Initiative tie") for side in sides
            ]
        winner, loser = sides if rolls[0] > rolls[1] else sides[::-1]
        announce(
            table,
            "initiative.ties",
            "{0} wins the tie at Initiative {1}, {2} to {3}.",
            winner[0].team,
            winner[0].initiative,
            max(rolls),
            min(rolls),
            weight="detail",
        )
        options = [
            Option("first", "Go first", [winner, loser]),
            Option("second", "Go second", [loser, winner]),
        ]
        if len(tied) > 2:
            options.append(Option("mixed", "Set the order place by place", []))
        chooser = winner[0]
        prompt = f"You win the tie at Initiative {chooser.initiative}."
        if not (sides := await table.ask(chooser.seat, "tie", prompt, options)):
            return await _in_chosen_order(table, tied, chooser.seat)
    return [it for side in sides for it in await _in_chosen_order(table, side)]


async def _in_chosen_order(table: Play, tied: Sequence[Platoon], seat: str = "") -> list[Platoon]:
    left, ranked = list(tied), list[Platoon]()
    while left:
        choices = [Option(it.id, f"{it.name} ({it.team})" if seat else it.name, it) for it in left]
        prompt = f"These have the same Initiative. Which goes {'next' if ranked else 'first'}?"
        ranked.append(await table.ask(seat or left[0].seat, "tie", prompt, choices))
        left.remove(ranked[-1])
    return ranked


def rule_of_two(ranked: Sequence[Platoon]) -> list[Platoon]:
    left, order = list(ranked), list[Platoon]()
    while left:
        run = [it.team for it in order[-MOST_IN_A_ROW:]]
        order.append(next((it for it in left if run != [it.team] * MOST_IN_A_ROW), left[0]))
        left.remove(order[-1])
    return order
