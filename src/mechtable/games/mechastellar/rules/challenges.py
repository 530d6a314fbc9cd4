"""Challenges and Revenge: pairs of units that must fight each other."""

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.state import Challenge, Play, State
from mechtable.games.mechastellar.unit import Unit


def are_rivals(state: State, a: Unit, b: Unit) -> bool:
    return any(a.id in it.units and b.id in it.units for it in state.challenges)


def rivals(state: State, unit: Unit) -> list[Unit]:
    if not state.challenges:
        return []
    return [enemy for enemy in state.enemies(unit) if are_rivals(state, unit, enemy)]


def choice_of(units: list[Unit]) -> list[Option[Unit | None]]:
    """An option for each unit, anchored to its token."""
    return [Option(unit.id, unit.name, unit, token=unit.id) for unit in units]


async def offer_challenge(table: Play) -> None:
    state = table.state
    for side in (state.go, 1 - state.go):
        seat, enemies = state.sides[side].seat, state.army(1 - side)
        elites = [unit for unit in state.army(side) if unit.is_elite and enemies]
        options = [Option("no", "No Challenge", None), *choice_of(elites)]
        elite = await table.ask(seat, "challenge", "Issue a Challenge? Choose your Elite.", options)
        if elite is None:
            continue
        targets = [Option(enemy.id, enemy.name, enemy, token=enemy.id) for enemy in enemies]
        prompt = f"Whom does {elite.name} challenge?"
        rival = await table.ask(elite.seat, "rival", prompt, targets, token=elite.id, about=elite)
        state.challenges.append(Challenge((elite.id, rival.id)))
        table.note(Did(Deed.CHALLENGES, elite.seat, elite.id, rival.id))
        return


async def offer_revenge(table: Play, fallen: Unit, killer: Unit) -> None:
    state = table.state
    side = state.sides[fallen.side]
    is_pilot = fallen.is_elite and not fallen.is_warship
    if side.took_revenge or not is_pilot or killer.side == fallen.side or not killer.on_table:
        return
    options = [Option("no", "No Revenge", None), *choice_of(state.army(fallen.side))]
    prompt = f"Avenge {fallen.name}? Choose who hunts {killer.name} for the rest of the battle."
    if avenger := await table.ask(side.seat, "revenge", prompt, options, about=killer):
        side.took_revenge = True
        state.challenges.append(Challenge((avenger.id, killer.id), is_revenge=True))
        table.note(Did(Deed.SWEARS_REVENGE, avenger.seat, avenger.id, killer.id))
