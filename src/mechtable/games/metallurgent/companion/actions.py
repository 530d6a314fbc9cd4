"""What the unit whose Turn it is does next, as its player states it."""

from collections.abc import Iterator
from dataclasses import replace

from mechtable.engine.companion.game import Intent, Note
from mechtable.engine.question import Option
from mechtable.games.metallurgent.companion.attacks import arsenal, declare_attack
from mechtable.games.metallurgent.companion.moves import declare_move, declare_sensors, sensor_facts
from mechtable.games.metallurgent.hexes import NOSE, neighbours
from mechtable.games.metallurgent.rules import turn
from mechtable.games.metallurgent.rules.command_net import spend_orders
from mechtable.games.metallurgent.rules.costs import manoeuvre_price, may_manoeuvre, pay_manoeuvre
from mechtable.games.metallurgent.rules.desk import Action, Actions, say
from mechtable.games.metallurgent.rules.equipment import drop_option, drops_of
from mechtable.games.metallurgent.rules.flow import review
from mechtable.games.metallurgent.rules.means import ready_weapons
from mechtable.games.metallurgent.rules.orders import COMMANDS, manoeuvres_in_place
from mechtable.games.metallurgent.rules.routes import speed_to_be_had
from mechtable.games.metallurgent.rules.terrain import speed_in_hand, underfoot
from mechtable.games.metallurgent.rules.turning import change_facing, facings_open, ways_to_turn
from mechtable.games.metallurgent.rules.witness import OFFSTAGE, clear_the_stage, pose
from mechtable.games.metallurgent.state import Play, Sortie, is_hostile
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_CENTRE_STAGE = Point(12, 12)
_ON_THE_TABLE = {
    "adjust-attitude": "{unit} may make one Manoeuvre.",
    "double-time": "{unit} may move at its Cruising Speed.",
    "covering-fire": "{unit} may fire one weapon.",
}


async def take_action(table: Play) -> None:
    state = table.state
    unit = state.units[state.active]
    options = list(_options(state, unit))
    options.append(Option("end", "End Turn", Action("upkeep.emergency-order", turn.end_turn, unit)))
    prompt = f"{unit.name} has {speed_in_hand(unit)} Move Speed and {unit.energy} Energy."
    choice = await table.ask(
        unit.seat, "act", prompt, options, default="end", token=unit.id, about=Note()
    )
    if action := await _declared(table, unit, choice) if isinstance(choice, Intent) else choice:
        await turn.carry_out(table, action)
        review(table, round_over=False)


async def _declared(table: Play, unit: Unit, intent: Intent) -> Action | None:
    if intent.do == "attack":
        return await declare_attack(table, unit, table.state.units.get(intent.unit))
    return await (declare_move if intent.do == "move" else declare_sensors)(table, unit)


def _options(state: Sortie, unit: Unit) -> Iterator[Option[Intent | Action]]:
    if not unit.in_play or unit.has("shutdown"):
        return
    is_idle = unit.has("idle")
    yield from () if is_idle else _targets(state, unit)
    if is_idle and "lava" not in underfoot(state, unit):
        return
    if speed_to_be_had(state, unit):
        yield Option("move", "Move", Intent("move"))
    if ways := ways_to_turn(state, unit, own_turn=True):
        action = Action(
            "facing.paid-turn", change_facing, unit, facings_open(unit)[0], ways[0].label
        )
        yield Option("turn", "Turn on the spot", action)
    if not is_idle:
        yield from _errands(state, unit)
    if any(sensor_facts(state)):
        yield Option("sensors", "Jamming, smoke and marks", Intent("sensors"))


def _targets(state: Sortie, unit: Unit) -> Iterator[Option[Intent]]:
    means = arsenal(state, unit).values()
    cools = any(it.payload.cooling for it in means)
    for other in state.fielded() if means else ():
        is_enemy = is_hostile(unit, other)
        if other is not unit and (is_enemy or cools):
            label = f"{'Attack' if is_enemy else 'Douse'} {other.name}"
            yield Option(f"attack:{other.id}", label, Intent("attack", other.id), token=other.id)
    if any(not it.is_melee for it in means):
        yield Option("attack:hex", "Fire at a hex", Intent("attack"), token=unit.id)


def _errands(state: Sortie, unit: Unit) -> Actions:
    """Reach and sight are the players' word, so meanwhile all stand under its Nose."""
    ahead = neighbours(_CENTRE_STAGE)[0]
    for other in state.fielded():
        pose(other, ahead, _CENTRE_STAGE, NOSE)
    pose(unit, _CENTRE_STAGE, ahead, NOSE)
    found = list(turn.errands(state, unit))
    clear_the_stage(state)
    for option in found:
        action = option.value
        if action.rule.removeprefix("chipset.") in _ON_THE_TABLE:
            action = action._replace(do=_command)
        label = "Set off a Bomb" if option.id.startswith("detonate") else option.label
        if action.rule != "chipset.into-the-breach":
            yield replace(option, label=label, value=action, token=unit.id)
    for tool, (drop, *_) in drops_of(state, unit, ready_weapons(state.climate, unit)):
        option = drop_option(unit, tool, drop._replace(at=OFFSTAGE))
        label = f"Put down: {unit.fitting(drop.item).gear.name}"
        yield Option(tool, label, option.value, token=unit.id)
    if may_manoeuvre(unit) and (price := manoeuvre_price(state, unit)):
        action = Action("manoeuvre.currency", _manoeuvre, unit, None, price)
        yield Option("manoeuvre", "Pay for a climb or a jump", action, token=unit.id)


async def _manoeuvre(table: Play, unit: Unit, about: object) -> None:
    await pay_manoeuvre(table, unit)


async def _command(table: Play, unit: Unit, about: tuple[str, Unit]) -> None:
    slug, ally = about
    command, rule = COMMANDS[slug], f"chipset.{slug}"
    spend_orders(table, unit, command.name, command.orders, rule, [ally])
    say(table, ally, rule, _ON_THE_TABLE[slug])
    if slug == "double-time":
        return
    options: list[Option[Intent | Action | None]] = [*_targets(table.state, ally)]
    if slug == "adjust-attitude":
        options = [*manoeuvres_in_place(table.state, ally)]
    options.append(Option("none", "Do nothing", None))
    prompt = _ON_THE_TABLE[slug].format(unit=ally.name)
    choice = await table.ask(ally.seat, "ordered", prompt, options, token=ally.id, about=Note())
    if action := await _declared(table, ally, choice) if isinstance(choice, Intent) else choice:
        await action.carry_out(table)
