"""What the active unit does next, as its player states it."""

from collections.abc import Iterator

from mechtable.engine.companion.game import Intent, Note
from mechtable.engine.question import Option
from mechtable.games.mechastellar.companion import attacks
from mechtable.games.mechastellar.rules import area, gaits, turn
from mechtable.games.mechastellar.rules.attack import make_attack
from mechtable.games.mechastellar.rules.gaits import Gait
from mechtable.games.mechastellar.rules.menu import Menu, Ploy
from mechtable.games.mechastellar.rules.movement import make_told_move
from mechtable.games.mechastellar.rules.targeting import Gunsight
from mechtable.games.mechastellar.rules.witness import told_of_move
from mechtable.games.mechastellar.rules.wrecking import ramming
from mechtable.games.mechastellar.state import Play, State


class Errands(Menu):
    """The board's ploys. Return Fire, a Challenger's duty and reach are the players' word."""

    def __init__(self, state: State) -> None:
        self.state, self.unit, self.turn = state, state.active, state.current
        self.gunsight = Gunsight(state, self.unit)
        self.must_return_fire, self.may_idle_a_move = False, self.turn.moves > 0

    @property
    def may_end(self) -> bool:
        return True

    def _has_crash_target(self) -> bool:
        return True

    def intents(self) -> Iterator[Option[Intent | Ploy]]:
        gunsight, arms = self.gunsight, attacks.arsenal(self.unit).values()
        for enemy in gunsight.enemies:
            if any(gunsight.price(weapon, slot, enemy.id) for slot, weapon in arms):
                intent = Intent("attack", enemy.id)
                yield Option(f"attack:{enemy.id}", f"Attack {enemy.name}", intent, token=enemy.id)
        if area.area_weapons(gunsight):
            yield Option("area", "Area attack", Intent("area"))
        if _gaits(self.state):
            yield Option("move", "Move", Intent("move"))
        if attacks.wreckers(gunsight):
            yield Option("wreck", "Attack terrain", Intent("wreck"))
        yield from (Option(*ploy) for ploy in self._ploys() if ploy[0] != "terrain")

    def reminder(self) -> str:
        if self.turn.owes_return_fire:
            return "Return Fire: this unit must attack while it has a target."
        rivals = ", ".join(self.state.units[it].name for it in self.gunsight.rivals)
        return rivals and f"A Challenger must end closer to {rivals}, and in sight if it can."


async def act(table: Play) -> None:
    state = table.state
    unit, current, errands = state.active, state.current, Errands(state)
    choice = await table.ask(
        unit.seat,
        "action" if current.moves or current.actions else "extra",
        f"{unit.name}: {turn.what_is_left(current)}.",
        list(errands.intents()),
        default="end",
        token=unit.id,
        about=Note(errands.reminder()),
    )
    if isinstance(choice, Ploy):
        await turn.use_ploy(table, unit, choice)
    elif not await _carry_out(table, choice):
        return
    current.has_acted = True
    if not unit.on_table:
        state.phase = "end-turn"


async def _carry_out(table: Play, intent: Intent) -> bool:
    """False if the player backs out."""
    if intent.do == "attack":
        return await attacks.attack_unit(table, table.state.units[intent.unit])
    acts = {"move": _move, "area": attacks.attack_area, "wreck": attacks.attack_terrain}
    return await acts[intent.do](table)


def _gaits(state: State) -> dict[str, Gait]:
    climbs = {f"climb:{it.distance}": it for it in gaits.climbs(state)}
    return {it.id: it for it in gaits.gaits(state)} | climbs


async def _move(table: Play) -> bool:
    state, unit = table.state, table.state.active
    told = await told_of_move(table, unit, _gaits(state), "move", f"Move {unit.name}.")
    if told is None:
        return False
    turn.spend_on(state.current, told.gait)
    await make_told_move(table, unit, told)
    if told.rams in state.units and (attack := ramming(state, unit, state.units[told.rams])):
        await make_attack(table, attack)
    return True
