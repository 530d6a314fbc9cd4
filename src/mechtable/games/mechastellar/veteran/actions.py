"""The veteran's turn: each action is scored by the best turn that could follow from it."""

from collections.abc import Sequence

from mechtable.engine.copier import stand_in
from mechtable.games.mechastellar.rules.area import Sweep
from mechtable.games.mechastellar.rules.menu import Menu, Ploy
from mechtable.games.mechastellar.rules.momentum import ADVANCE_GAIN, shift_for_move
from mechtable.games.mechastellar.rules.routes import Move
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.targeting import Gunsight
from mechtable.games.mechastellar.rules.wrecking import ramming
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.games.mechastellar.veteran.ground import Ground
from mechtable.games.mechastellar.veteran.values import (
    POINT,
    attack_value,
    momentum_value,
    sweep_value,
)

NEVER = -1000.0
SLIGHT = 0.05
MOVES_WEIGHED = 14
"""Attacks are worked out only from so many places, the most promising by their ground."""


class Tactician:
    def __init__(self, state: State, menu: Menu) -> None:
        self.state, self.menu, self.unit, self.turn = state, menu, state.active, state.current
        self.ground = Ground(state, self.unit)
        self.here = self.ground.value(self.unit)
        self.places = {id(move): self._place_value(move) for move in menu.moves}
        free = [self.places[id(move)] for move in menu.moves if move.gait.id == "move"]
        self.afterwards = max([self.here, *free])
        self.shot_now = max([0.0, *(attack_value(state, it) for it in menu.attacks)])
        self.weighed = self._most_promising(menu.moves)

    def _most_promising(self, moves: Sequence[Move]) -> list[int]:
        state, moves = self.state, [move for move in moves if not move.gait.price.actions]
        best = sorted(moves, key=lambda move: -self.places[id(move)])[:MOVES_WEIGHED]

        def range_to_enemy(move: Move) -> int:
            return min((state.distance(move.after, it) for it in self.ground.enemies), default=0)

        return [id(move) for move in (*best, *sorted(moves, key=range_to_enemy)[:4])]

    def _place_value(self, move: Move) -> float:
        state, side = self.state, self.unit.side
        left = state.sides[side].momentum - move.momentum
        change = shift_for_move(state, self.unit, move.after, left) - move.momentum
        cost = POINT * 2 * move.gait.price.points + SLIGHT
        return self.ground.value(move.after) + change * momentum_value(state, side) - cost

    def score(self, action: object) -> float:
        match action:
            case Move():
                return self._move(action)
            case Attack():
                return self._strike(attack_value(self.state, action), action.price.actions)
            case Sweep():
                return self._strike(sweep_value(self.state, action), action.price.actions)
            case Ploy():
                return self._ploy(action)
        return NEVER

    def _strike(self, value: float, actions: int) -> float:
        if value <= 0:
            return self.here + value - SLIGHT
        return value + self.afterwards + (0 if actions else self.shot_now)

    def _best_shot(self, state: State, placed: Unit) -> float:
        return max([0.0, *(attack_value(state, it) for it in Gunsight(state, placed).attacks())])

    def _move(self, move: Move) -> float:
        value = self.places[id(move)]
        if move.rams and (ram := ramming(self.state, move.after, move.rams)):
            value += attack_value(self.state, ram)
        if not self.turn.actions or id(move) not in self.weighed:
            return value
        if self.turn.moves > move.gait.price.moves:
            # With a move in hand, it can still get part of the way back to better ground.
            value = max(value, (value + self.afterwards) / 2 - SLIGHT)
        return value + self._best_shot(self.state, move.after)

    def _ploy(self, ploy: Ploy) -> float:
        state, unit = self.state, self.unit
        match ploy.kind:
            case "end":
                return self.here
            case "turn":
                turned = stand_in(unit, facing=ploy.amount)
                shot = self._best_shot(state, turned) if self.turn.actions else 0
                return self.ground.value(turned) + shot - 2 * SLIGHT
            case "zeal":
                return self._zeal(ploy.amount)
            case "hold":
                gain = momentum_value(state, unit.side, ADVANCE_GAIN)
                return self.here + self.shot_now + gain
            case "surface":
                return self.afterwards + self.shot_now + 1
            case "transform":
                enemy = state.nearest_enemy(unit)
                is_far = enemy is None or not state.within(unit.at, enemy.at, 18)
                return -NEVER if is_far != unit.transformed else NEVER
        return NEVER

    def _zeal(self, amount: int) -> float:
        state, turn = self.state, self.turn
        if turn.actions:
            return NEVER
        actions = amount - turn.stun_owed
        supposed = stand_in(state, turn=stand_in(turn, actions=actions))
        best_by_weapon: dict[int | None, tuple[float, int]] = {}
        for attack in Gunsight(supposed, self.unit).attacks():
            if attack.price.actions:
                rated = attack_value(state, attack), attack.price.actions
                best_by_weapon[attack.slot] = max(rated, best_by_weapon.get(attack.slot, rated))
        gain = 0.0
        for value, cost in sorted(best_by_weapon.values(), reverse=True):
            if value > 0 and cost <= actions:
                gain, actions = gain + value, actions - cost
        return self.afterwards + gain - momentum_value(state, self.unit.side, amount)
