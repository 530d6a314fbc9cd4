"""A Challenger's duty to close with its rival."""

from collections.abc import Sequence

from mechtable.errors import Refused
from mechtable.games.mechastellar.rules.challenges import rivals
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.routes import Move
from mechtable.games.mechastellar.rules.sight import sees
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

FARTHER, CLOSER, CLOSER_AND_IN_SIGHT = range(3)


class Duty:
    """The best that the active unit's ordinary `moves` can do is what it must do."""

    def __init__(self, state: State, moves: Sequence[Move]) -> None:
        self._state = state
        unit = state.active
        self.rivals = [] if engagers(state, unit) else rivals(state, unit)
        ends = [unit, *(move.after for move in moves)] if self.rivals else []
        self._owed = max(map(self._standing, ends), default=FARTHER)
        self.is_met = not self.rivals or self._standing(unit) >= self._owed

    def _standing(self, unit: Unit) -> int:
        state = self._state
        began = state.current.began_at
        return max(
            (CLOSER_AND_IN_SIGHT if sees(state, unit, rival) else CLOSER)
            if state.distance(unit, rival) < state.space.distance(began, rival.at)
            else FARTHER
            for rival in self.rivals
        )

    def allows(self, move: Move) -> bool:
        if not self.rivals:
            return True
        is_last = self._state.current.moves <= move.gait.price.moves
        return self._standing(move.after) >= (self._owed if is_last else min(self._owed, CLOSER))

    def vet(self, move: Move) -> Move:
        if not self.allows(move):
            rival = self.rivals[0].name
            if self._standing(move.after) == FARTHER:
                raise Refused(f"That is no closer to {rival}, and a Challenger must end closer.")
            raise Refused(
                f"{rival} is out of sight from there, and a Challenger must end in sight. "
                "Any suggested move does."
            )
        return move

    @property
    def reason(self) -> str:
        return f"A Challenger must end closer to {self.rivals[0].name}, and in sight if it can."
