"""Where to draw a figure: so as to keep the most room, and the zones whole."""

from mechtable.games.mechasquad.drawings import Placement, beside, joined_to, placements
from mechtable.games.mechasquad.rules.city import figure_for, free_squares, zones_under
from mechtable.games.mechasquad.stage import SUMS
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.veteran import worth

_WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in SUMS}


class TrailJudge:
    def __init__(self, state: State) -> None:
        self._state = state
        self._free = free_squares(state)
        self._turns = worth.turns_needed(state)
        plan = state.stage.city.plan
        whole = zones_under(state, self._free)
        self._zones = {zone: plan.zones[zone] for zone in whole}
        self._next = [
            (ways / 36, self._fitting(figure_for(state, total)))
            for total, ways in _WAYS_TO_ROLL.items()
        ]

    def score(self, place: Placement) -> float:
        """In squares of useful room."""
        free = self._free & ~place.bits
        fragile = sum(bits for bits in self._zones.values() if not bits & place.bits)
        room = largest_room(place.bits, free)
        safe = largest_room(place.bits, free & ~fragile)
        snugness = (beside(place.bits) & ~free).bit_count() - (
            beside(place.bits) & free
        ).bit_count()
        return (
            0.6 * room.bit_count()
            + 0.4 * safe.bit_count()
            - 0.25 * rim(safe)
            + 0.05 * snugness
            - self._cost_of_zones(place)
            - 12 * self._chance_of_no_room(place, 0)
            - 4 * self._chance_of_no_room(place, fragile)
        )

    def _fitting(self, figure: str) -> list[int]:
        everywhere = placements(self._state.stage.city.plan, figure)
        return [place.bits for place in everywhere if not place.bits & ~self._free]

    def _cost_of_zones(self, place: Placement) -> float:
        late = self._turns - self._state.rules.reactor_turns
        costs = {"lab": 0.35 * self._turns, "power-plant": 0.7 * self._turns}
        costs["reactor"] = max(8 * late + 6, 1)
        return sum(costs[zone] for zone, bits in self._zones.items() if bits & place.bits)

    def _chance_of_no_room(self, place: Placement, avoided: int) -> float:
        touching, taken = beside(place.bits), place.bits | avoided
        return sum(
            chance
            for chance, fitting in self._next
            if not any(bits & touching and not bits & taken for bits in fitting)
        )


def largest_room(bits: int, free: int) -> int:
    """The trail can go on into only one of the spaces that it touches."""
    largest, doors = 0, beside(bits) & free
    while doors:
        door = doors & -doors
        room = door | joined_to(door, free)
        largest, doors = max(largest, room, key=int.bit_count), doors & ~room
    return largest


def rim(room: int) -> int:
    """A ragged room has a long rim, and wastes squares."""
    return beside(room).bit_count()
