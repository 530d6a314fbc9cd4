"""One action of the unit whose Turn it is."""

from functools import partial

from mechtable.engine.answers import FacingAnswer, SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.errors import Refused
from mechtable.games.metallurgent.events import Narrated
from mechtable.games.metallurgent.hexes import distance, side_at
from mechtable.games.metallurgent.rules.ambush import AMBUSHES, spring_ambushes, surprise_options
from mechtable.games.metallurgent.rules.chipsets import chipset_options, dismissal_options
from mechtable.games.metallurgent.rules.costs import manoeuvre_price
from mechtable.games.metallurgent.rules.deployment import Placing
from mechtable.games.metallurgent.rules.desk import Action, Actions, draw_luck, rest, reveal, say
from mechtable.games.metallurgent.rules.equipment import (
    anytime_options,
    countermeasure_options,
    drop_option,
    drops_of,
    switch_options,
)
from mechtable.games.metallurgent.rules.holds import hold_after
from mechtable.games.metallurgent.rules.manoeuvres import (
    altitude_options,
    climb_options,
    exit_options,
    jump_options,
)
from mechtable.games.metallurgent.rules.marks import marking_options
from mechtable.games.metallurgent.rules.movement import (
    buy_flank,
    move_options,
    moving_answer,
    spot_answer,
    threat_point,
)
from mechtable.games.metallurgent.rules.orders import Menu, command_options
from mechtable.games.metallurgent.rules.recovery import (
    clearing_options,
    posture_options,
    spring_options,
)
from mechtable.games.metallurgent.rules.routes import Reach, speed_to_be_had, why_not_flank
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.targets import (
    aiming_answers,
    attack_options,
    demolition_options,
    every_means,
)
from mechtable.games.metallurgent.rules.terrain import speed_in_hand, underfoot
from mechtable.games.metallurgent.rules.turning import (
    facing_toward,
    facings_open,
    turn_option,
    ways_to_turn,
)
from mechtable.games.metallurgent.rules.upkeep import emergency_upkeep, upkeep
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_PART_OF_UPKEEP = ("gear.toggle", "jammer.modes", "los.line")


async def begin_turn(table: Play, unit: Unit) -> None:
    state = table.state
    action = await _lurk(table, unit) if unit.hidden else None
    if action and isinstance(action.about, Shot):
        await action.carry_out(table)
        return
    state.active, state.in_upkeep = unit.id, True
    state.acted += (unit.id,)
    if action and action.about:
        table.note(
            Narrated(
                unit.id, unit.seat, False, "hidden.idle", "{unit} stays Hidden.", weight="detail"
            )
        )
        unit.ambush = action.about
        await draw_luck(table, unit)
        await upkeep(table, unit)
        await end_turn(table, unit, None)
        return
    reveal(table, unit, "it takes its Turn")
    say(table, unit, "time.rounds", "{unit} takes its Turn.")
    await upkeep(table, unit)
    await spring_ambushes(table, unit)


async def _lurk(table: Play, unit: Unit) -> Action:
    state = table.state
    orders = sorted(AMBUSHES, key=lambda it: it != unit.ambush)
    options = [
        Option(f"ambush:{it}", AMBUSHES[it], Action("hidden.surprise", rest, unit, it))
        for it in orders
    ]
    options.append(
        Option("emerge", "Break cover and take its Turn", Action("hidden.reveal", rest, unit))
    )
    options += surprise_options(state, unit, state.enemies_of(unit))

    return await table.ask(
        unit.seat,
        "lurk",
        f"{unit.name} is Hidden, and its Turn has come.",
        options,
        token=unit.id,
        secret_options=True,
    )


async def end_turn(table: Play, unit: Unit, about: object) -> None:
    state = table.state
    if unit.in_play:
        await emergency_upkeep(table, unit)
    state.active, state.in_upkeep = "", False
    hold_after(state, unit, state.always_holding)


async def take_action(table: Play) -> None:
    state = table.state
    unit = state.units[state.active]
    options = [Option("end", "End Turn", Action("upkeep.emergency-order", end_turn, unit))]
    free: dict[str, Vetter[Action]] = {}
    menu = Menu(unit)
    if (
        unit.in_play
        and not unit.has("shutdown")
        and (not unit.has("idle") or "lava" in underfoot(state, unit))
    ):
        menu = _moves(state, unit, options, free)
        if not unit.has("idle"):
            menu = _actions(state, menu, options, free)
    prompt = f"{unit.name} has {speed_in_hand(unit)} Move Speed and {unit.energy} Energy."
    action = await table.ask(
        unit.seat, "act", prompt, options, free=free, token=unit.id, about=menu
    )
    await carry_out(table, action)


async def carry_out(table: Play, action: Action) -> None:
    state = table.state
    unit = state.units[state.active]
    state.in_upkeep &= action.rule in _PART_OF_UPKEEP
    await action.carry_out(table)
    await settle(table)
    if state.active:
        await spring_ambushes(table, unit)
        hold_after(state, unit, state.watching)


def _moves(
    state: Sortie, unit: Unit, options: list[Option[Action]], free: dict[str, Vetter[Action]]
) -> Menu:
    reach = None
    if budget := speed_to_be_had(state, unit):
        reach = Reach(state, unit, budget)
    if reach and len(reach.costs) > 1:
        free["move"] = moving_answer(state, reach)
        options += move_options(state, reach)
    if ways := ways_to_turn(state, unit, own_turn=True):
        free["turn"] = accepts(FacingAnswer, partial(_vet_turn, state, unit, ways[0].label))
        side = facing_toward(
            unit.at, threat_point(state, unit), (unit.facing, *facings_open(unit)), unit.facing
        )
        options += (
            [turn_option(state, unit, side, ways[0].label, tool="turn")]
            if side != unit.facing
            else []
        )
    return Menu(unit, reach)


def _vet_turn(state: Sortie, unit: Unit, price: str, answer: FacingAnswer) -> Action:
    side = side_at(answer.facing)
    if side not in facings_open(unit):
        raise Refused(
            f"{unit.name} already faces that way."
            if side == unit.facing
            else "A Slow unit turns only one side at a time."
        )
    return turn_option(state, unit, side, price).value


def _actions(
    state: Sortie, menu: Menu, options: list[Option[Action]], free: dict[str, Vetter[Action]]
) -> Menu:
    unit = menu.unit
    arsenal = every_means(state, unit)
    options += attack_options(state, unit, arsenal)
    options += demolition_options(state, unit, arsenal)
    options += errands(state, unit)
    spots: dict[str, dict[Point, Option[Action]]] = {}
    if jumps := list(jump_options(state, unit)):
        spots["jump"] = {it.value.about: it for it in jumps}
        options += jumps
    for tool, drops in drops_of(state, unit, arsenal):
        spots[tool] = {drop.at: drop_option(unit, tool, drop) for drop in drops}
        options.append(
            spots[tool][min(spots[tool], key=partial(distance, threat_point(state, unit)))]
        )
    free |= {tool: spot_answer(state, found) for tool, found in spots.items()}
    free |= aiming_answers(state, unit, arsenal)
    free["look"] = accepts(SpotAnswer, partial(_vet_look, state, unit))
    return menu._replace(
        arsenal=arsenal, places={tool: list(found) for tool, found in spots.items()}
    )


def errands(state: Sortie, unit: Unit) -> Actions:
    """All that needs no hex to be picked, and is no attack."""
    for more in (
        marking_options,
        clearing_options,
        posture_options,
        spring_options,
        climb_options,
        altitude_options,
        countermeasure_options,
        command_options,
        chipset_options,
        exit_options,
    ):
        yield from more(state, unit)
    if not unit.cruise and not why_not_flank(state, unit):
        yield Option(
            "flank",
            "Buy Flanking Speed",
            Action("move.flank", buy_flank, unit, None, manoeuvre_price(state, unit)),
            token=unit.id,
        )
    if state.in_upkeep:
        yield from (*switch_options(unit), *dismissal_options(state, unit))
    yield from anytime_options(unit)


def _vet_look(state: Sortie, unit: Unit, answer: SpotAnswer) -> Action:
    """Only for its preview: what could be seen from any hex."""
    place = point_of(state.field.board.space, answer.to)
    facing = (
        facing_toward(place, threat_point(state, unit))
        if answer.facing is None
        else side_at(answer.facing)
    )
    return Action("los.line", rest, unit, Placing(place, facing))
