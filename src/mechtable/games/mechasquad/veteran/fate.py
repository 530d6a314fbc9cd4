"""Which fate dice to place: an exact look ahead over the rolls still to come."""

from functools import cache
from itertools import combinations_with_replacement
from math import inf

from mechtable.games.mechasquad.drawings import read_figure
from mechtable.games.mechasquad.rules.city import figure_for, places_for, spared_by
from mechtable.games.mechasquad.rules.fate import (
    FATE_DICE,
    Pick,
    may_pick,
    picks_of,
)
from mechtable.games.mechasquad.rules.grid import boxes_showing
from mechtable.games.mechasquad.rules.hit import hit_suffered
from mechtable.games.mechasquad.rules.overload import overloading_dice
from mechtable.games.mechasquad.rules.pool import PilotZone, pools_for, reroll_for
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.veteran import worth
from mechtable.games.mechasquad.words import FACES, SIDES, FateColour, Reroll, Slot

_NO_ROOM = 30
_USUAL_FIGURE = 3.5


Placed = tuple[Pick | None, ...]
"""The red, the white and the black pick, so far."""


class FateJudge:
    def __init__(self, state: State) -> None:
        self._state = state
        self._square = worth.of_square(state)
        self._chances = worth.dice_chances(state)
        self._outlook = cache(self._look_ahead)
        self._picks = cache(self._picks_by_roll)
        self._own = cache(self._of_own_zone)
        self._enemy = cache(self._cost_of_enemy_zone)
        self._figure = cache(self._cost_of_figure)
        self._overload = cache(self._cost_of_overload)
        self._box = cache(self._of_best_box)
        self._attacks: dict[tuple[int, int, Reroll], float] = {}

    def score(self, pick: Pick) -> float:
        turn = self._state.turn
        placed = {
            colour: Pick(colour, face, turn.enemy.get(colour, 0), turn.slot)
            for colour, face in turn.own.items()
        } | {pick.colour: pick}
        return self._outlook(tuple(map(placed.get, FATE_DICE)))

    def _look_ahead(self, placed: Placed) -> float:
        if all(placed):
            return self._of_ending(*placed)
        colours = list(FATE_DICE)
        unplaced = [colour for colour, pick in zip(colours, placed, strict=True) if not pick]
        last = len(unplaced) == 1
        bests = []
        for colour in may_pick(self._state.turn.mood, unplaced):
            before, after = placed[: colours.index(colour)], placed[colours.index(colour) + 1 :]
            picks, rolls = self._picks(colour, last)
            if last:
                worths = [self._of_ending(*before, pick, *after) for pick in picks]
            else:
                worths = [self._outlook((*before, pick, *after)) for pick in picks]
            worth_of = worths.__getitem__
            bests.append([(max(map(worth_of, ways), default=-inf), p) for ways, p in rolls])
        if last or len(bests) == 1:
            return sum(best * chance for best, chance in bests[0])
        return sum(max(one, other) * p * q for one, p in bests[0] for other, q in bests[1])

    def _picks_by_roll(
        self, colour: FateColour, last: bool
    ) -> tuple[list[Pick], list[tuple[range, float]]]:
        """Every pick of a colour; and for each way its dice fall, which picks and what chance."""
        picks: list[Pick] = []
        rolls = []
        for faces in combinations_with_replacement(FACES, FATE_DICE[colour]):
            legal = picks_of(self._state, colour, faces, last=last)
            ways = range(len(picks), len(picks) + len(legal))
            rolls.append((ways, len(set(faces)) / SIDES ** len(faces)))
            picks += legal
        return picks, rolls

    def _of_ending(self, *placed: Pick | None) -> float:
        red, white, black = placed
        assert red
        assert white
        assert black
        own = self._own(red.own, white.own, black.own, black.slot)
        return own - self._enemy(red.enemy, white.enemy)

    def _of_own_zone(self, red: int, white: int, black: int, slot: Slot | None) -> float:
        state, zone = self._state, PilotZone(red, white, black, slot)
        reroll = reroll_for(state.stage.sheet, zone)
        alike = zone.gap, black if slot == "extra" else 0, reroll
        if alike not in self._attacks:
            pools = pools_for(state, zone)
            self._attacks[alike] = max(worth.of_attack(self._chances, p, reroll) for p in pools)
        box = self._box(black) if slot == "ability" else 0
        return self._attacks[alike] + box - self._overload(len(overloading_dice(state.rules, zone)))

    def _of_best_box(self, face: int) -> float:
        boxes = boxes_showing(self._state, face)
        return max((worth.of_box(self._state, box) for box in boxes), default=0)

    def _cost_of_overload(self, points: int) -> float:
        state, overload = self._state, self._state.stage.overload
        if not points:
            return 0
        if state.heads:
            # It also turns the coin, and so takes room from the next pilot to overload.
            return worth.cost_of_blow(state, overload.heads[points - 1]) + 0.6 * self._square
        return self._figure(overload.tails[points - 1]) - 0.6 * self._square

    def _cost_of_enemy_zone(self, red: int, white: int) -> float:
        state = self._state
        hit = hit_suffered(state, red, white)
        cost = sum(worth.cost_of_blow(state, blow) for blow in hit.blows)
        cost += hit.extra_figure * (_USUAL_FIGURE + 1) * self._square
        cost += hit.locks_abilities * 0.5 * any(state.pilot.abilities.values())
        return (
            cost if spared_by(state.turn) else cost + self._figure(figure_for(state, red + white))
        )

    def _cost_of_figure(self, figure: str) -> float:
        places = len(places_for(self._state, figure))
        return len(read_figure(figure)) * self._square + 3 / places if places else _NO_ROOM
