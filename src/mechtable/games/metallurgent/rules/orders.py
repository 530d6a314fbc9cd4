"""The Command Chipsets, which every LCA has."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mechtable.engine.question import Option, Vetter
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.command_net import arrays_of, heeds, listeners, spend_orders
from mechtable.games.metallurgent.rules.costs import gain_energy
from mechtable.games.metallurgent.rules.desk import Action, Actions, decide, murmur, rest
from mechtable.games.metallurgent.rules.errors import purge_options
from mechtable.games.metallurgent.rules.fire_control import has_fcs, own_targeting
from mechtable.games.metallurgent.rules.halting import halt
from mechtable.games.metallurgent.rules.heat import cool
from mechtable.games.metallurgent.rules.manoeuvres import (
    altitude_options,
    jump_options,
)
from mechtable.games.metallurgent.rules.means import Means, ready_weapons, unarmed_means
from mechtable.games.metallurgent.rules.movement import move_options, moving_answer, spot_answer
from mechtable.games.metallurgent.rules.recovery import clearing_options, spring_options
from mechtable.games.metallurgent.rules.routes import Reach, speed_to_be_had
from mechtable.games.metallurgent.rules.stats import capacity_of, output_of
from mechtable.games.metallurgent.rules.targets import aiming_answers, attack_options
from mechtable.games.metallurgent.rules.terrain import can_move, cruise_speed
from mechtable.games.metallurgent.rules.turning import facings_open, turn_option, ways_to_turn
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point


class Menu(NamedTuple):
    """What a question about a unit's action carries, for its tools: where each can be used."""

    unit: Unit
    reach: Reach | None = None
    arsenal: Sequence[Means] = ()
    places: Mapping[str, Sequence[Point]] | None = None


async def _comply(
    table: Play,
    ally: Unit,
    prompt: str,
    options: Sequence[Option[Action]],
    menu: Menu | None = None,
    free: Mapping[str, Vetter[Action]] | None = None,
) -> None:
    listed = [*options, Option("none", "Do nothing", Action("turn.off-turn", rest, ally))]
    action = await table.ask(
        ally.seat, "ordered", prompt, listed, free=free, token=ally.id, about=menu or Menu(ally)
    )
    await action.carry_out(table)


def _manoeuvres(state: Sortie, ally: Unit) -> list[Option[Action]]:
    blows = attack_options(state, ally, list(unarmed_means(state, ally)))
    return manoeuvres_in_place(state, ally, blows)


def manoeuvres_in_place(
    state: Sortie, ally: Unit, blows: Iterable[Option[Action]] = ()
) -> list[Option[Action]]:
    found = [
        *clearing_options(state, ally),
        *spring_options(state, ally),
        *altitude_options(state, ally),
    ]
    found += blows
    if ways := ways_to_turn(state, ally, own_turn=False):
        found += [
            turn_option(state, ally, side, ways[0].label, token=ally.id)
            for side in facings_open(ally)
        ]
    return found


async def _adjust_attitude(table: Play, ally: Unit) -> None:
    state = table.state
    options, free = _manoeuvres(state, ally), dict[str, Vetter[Action]]()
    _start_afresh(ally, 0)
    reach = Reach(state, ally, speed_to_be_had(state, ally))
    if len(reach.costs) > 1:
        free["move"] = moving_answer(state, reach)
        options += move_options(state, reach)
    if jumps := {it.value.about: it for it in jump_options(state, ally)}:
        free["jump"] = spot_answer(state, jumps)
        options += jumps.values()
    menu = Menu(ally, reach, places={"jump": list(jumps)})
    await _comply(table, ally, f"{ally.name} may make one Manoeuvre.", options, menu, free)
    await _come_to_rest(table, ally)


def _start_afresh(ally: Unit, cruise: int) -> None:
    """An ordered move is a movement of its own, apart from those of the unit's Turn."""
    ally.cruise, ally.flank = cruise, 0
    ally.used = tuple(it for it in ally.used if it != "flanked")


async def _come_to_rest(table: Play, ally: Unit) -> None:
    await halt(table, ally, abrupt=False)
    _start_afresh(ally, 0)


async def _check_system(table: Play, ally: Unit) -> None:
    await _comply(table, ally, f"{ally.name} may purge one Error.", list(purge_options(ally)))


def _shots(state: Sortie, ally: Unit) -> list[Option[Action]]:
    return list(attack_options(state, ally, ready_weapons(state.climate, ally)))


async def _covering_fire(table: Play, ally: Unit) -> None:
    state = table.state
    arsenal = ready_weapons(state.climate, ally)
    await _comply(
        table,
        ally,
        f"{ally.name} may fire one weapon.",
        _shots(state, ally),
        Menu(ally, arsenal=arsenal),
        aiming_answers(state, ally, arsenal),
    )


async def hurry(
    table: Play,
    ally: Unit,
    halved: bool = False,
    allowed: Callable[[Point], bool] = lambda place: True,
) -> None:
    """A move outside its own Turn."""
    state = table.state
    _start_afresh(ally, halve(cruise_speed(state, ally), halved))
    reach = Reach(state, ally, ally.cruise if can_move(ally) else 0)
    free = {"move": moving_answer(state, reach, allowed)}
    await _comply(
        table,
        ally,
        f"{ally.name} may move with {ally.cruise} MS.",
        list(move_options(state, reach, allowed)),
        Menu(ally, reach),
        free,
    )
    await _come_to_rest(table, ally)


def _reliefs(ally: Unit) -> list[Option[str]]:
    found = [Option("cool", "Shed Heat", "cool")] if ally.heat and not ally.has("clg") else []
    if ally.energy < capacity_of(ally) and not ally.has("sys"):
        found.insert(int(ally.has("overheated")), Option("energy", "Gain EN", "energy"))
    return found


async def _stay_cool(table: Play, ally: Unit) -> None:
    if (
        await decide(
            table, ally, "relief", f"What does {ally.name} take from Stay Cool?", _reliefs(ally)
        )
        == "cool"
    ):
        cool(table, ally)
    else:
        murmur(
            table,
            ally,
            "chipset.stay-cool",
            "{unit} gains {0} EN.",
            gain_energy(ally, output_of(ally)),
        )


async def _fuse_sensors(table: Play, lender: Unit) -> None:
    state = table.state
    user = state.units[state.active]
    for unit in (user, *state.allies_of(user)):
        if not (unit.has("com") or unit.has("deaf")) and own_targeting(unit) != own_targeting(
            lender
        ):
            afflict(
                table, unit, "fused", Effect("upkeep", source=user.id, word=own_targeting(lender))
            )


class Command(NamedTuple):
    name: str
    orders: int
    is_of_use: Callable[[Sortie, Unit], object]
    carry_out: Callable[[Play, Unit], Awaitable[None]]


COMMANDS = {
    "adjust-attitude": Command(
        "Adjust Attitude",
        1,
        lambda state, ally: _manoeuvres(state, ally) or speed_to_be_had(state, ally),
        _adjust_attitude,
    ),
    "check-system": Command(
        "Check System", 1, lambda state, ally: list(purge_options(ally)), _check_system
    ),
    "covering-fire": Command("Covering Fire", 2, _shots, _covering_fire),
    "double-time": Command(
        "Double Time", 2, lambda state, ally: can_move(ally) and cruise_speed(state, ally), hurry
    ),
    "stay-cool": Command("Stay Cool", 3, lambda state, ally: _reliefs(ally), _stay_cool),
    "fuse-sensors": Command("Fuse Sensors", 3, lambda state, ally: has_fcs(ally), _fuse_sensors),
}


def command_options(state: Sortie, unit: Unit) -> Actions:
    arrays = (
        [gear for _, gear in arrays_of(unit) if gear.type == "lca"]
        if unit.orders and not unit.has("jammed")
        else []
    )
    if not arrays:
        return
    array = max(arrays, key=lambda gear: gear.reliable)
    for slug, command in COMMANDS.items():
        own = [unit] if slug == "fuse-sensors" and heeds(unit, command.name) else []
        for ally in (
            own + listeners(state, unit, array, command.name)
            if unit.orders >= command.orders
            else ()
        ):
            if command.is_of_use(state, ally):
                action = Action(
                    f"chipset.{slug}", _command, unit, (slug, ally), orders_price(command.orders)
                )
                yield Option(
                    f"{slug}:{ally.id}", f"{command.name}: {ally.name}", action, token=ally.id
                )


def orders_price(orders: int) -> str:
    return f"{orders} Order{'s' * (orders > 1)}"


async def _command(table: Play, unit: Unit, about: tuple[str, Unit]) -> None:
    slug, ally = about
    command = COMMANDS[slug]
    spend_orders(table, unit, command.name, command.orders, f"chipset.{slug}", [ally])
    await command.carry_out(table, ally)
