"""Control Points, Victory Points and the end of the battle."""

from mechtable.engine.companion.hearsay import of
from mechtable.engine.deeds import Did
from mechtable.engine.game import Verdict
from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.events.battle import BattleEnded, Scored
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules.challenges import are_rivals
from mechtable.games.mechastellar.rules.momentum import change_momentum
from mechtable.games.mechastellar.state import ControlPoint, Play, State
from mechtable.games.mechastellar.unit import Unit

OVERKILL = 10_000


def holds(state: State, unit: Unit, point: ControlPoint) -> bool:
    if state.hearsay:
        in_range = state.hearsay.word(of("point", unit.id)) == point.name
    else:
        in_range = state.within(unit.at, point.at, state.rules.control_range)
    return in_range and unit.on_table and not unit.just_arrived


def review_points(table: Play, capturing: Unit | None = None) -> None:
    """In a turn only the unit `capturing` takes points; at the end of a round, any unit does."""
    state = table.state
    for point in state.points:
        present = [unit for unit in state.units.values() if holds(state, unit, point)]
        if any(unit.side != present[0].side for unit in present):
            if point.owner is not None:
                point.owner = None
                table.note(Did(Deed.CONTESTED, "", what=point.name))
        elif present and point.owner != present[0].side and (capturing or present[0]) in present:
            point.owner = present[0].side
            table.note(Did(Deed.CAPTURES, state.sides[point.owner].seat, what=point.name))


def pay_for_points(table: Play) -> None:
    state = table.state
    for side in (0, 1):
        gain = state.rules.control_momentum * sum(it.owner == side for it in state.points)
        change_momentum(table, side, gain, "Control Points", "control.round-end")


def score(table: Play, against: Unit, *parts: Part) -> None:
    side = table.state.sides[1 - against.side]
    side.vp += total(parts)
    table.note(Scored(side.seat, side.name, against.id, parts))


def bounty(state: State, unit: Unit, killer: Unit | None) -> list[Part]:
    rules, parts = state.rules, [Part("Destroyed", unit.vp, "score.destroyed")]
    if unit.commander:
        vp = rules.commander_vp * state.round
        parts.append(Part(f"Commander, in round {state.round}", vp, "score.commander"))
    if killer and killer.side != unit.side and are_rivals(state, unit, killer):
        parts.append(Part("Challenge", rules.challenge_vp, "score.challenge"))
    return parts


def is_crippled(unit: Unit) -> bool:
    return unit.where != "destroyed" and 2 * unit.hp < unit.profile.hp


def is_wiped_out(state: State, side: int) -> bool:
    return all(unit.where == "destroyed" for unit in state.units.values() if unit.side == side)


def end_battle(table: Play) -> None:
    state = table.state
    for unit in filter(is_crippled, state.units.values()):
        score(table, unit, Part("Below half its HP", (unit.vp + 1) // 2, "score.damaged"))
    state.phase, state.turn = "over", None
    table.note(BattleEnded(tuple((side.name, side.vp) for side in state.sides)))


def verdict(state: State) -> Verdict | None:
    if state.phase != "over":
        return None
    standing = [side for number, side in enumerate(state.sides) if not is_wiped_out(state, number)]
    if state.rules.wipeout_wins and len(standing) == 1:
        return Verdict(standing[0].seats, f"{standing[0].name} destroyed every enemy.")
    loser, winner = sorted(state.sides, key=lambda side: side.vp)
    timed_out = len(standing) == len(state.sides)
    if winner.vp == loser.vp:
        reason = f"Both sides scored {winner.vp} Victory Points."
        return Verdict((), reason, draw=True, timed_out=timed_out)
    reason = f"{winner.name} wins by {winner.vp} Victory Points to {loser.vp}."
    return Verdict(winner.seats, reason, timed_out=timed_out)
