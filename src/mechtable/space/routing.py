"""What makes a move legal, on any board. Each kind of board adds its own search."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from mechtable.errors import Refused
from mechtable.space.compass import UNIT, heading
from mechtable.space.protocol import Router, Space
from mechtable.space.shape import Obstacle, Shape
from mechtable.space.values import Disc, Path, Point, Route

MOST_WAYPOINTS: Final = 500


class Move(NamedTuple):
    """What `Space.router` was asked."""

    base: Disc
    budget: int
    blocked: Sequence[Obstacle]
    occupied: Sequence[Obstacle]
    slow: Sequence[tuple[Shape, int]]
    ahead: int | None


class BaseRouter(Router):
    def __init__(self, space: Space, move: Move) -> None:
        base, budget, blocked, occupied, slow, ahead = move
        self.space, self.base, self.start = space, base, base.centre
        self.budget, self.ahead = max(0, budget), ahead
        self.blocked, self.taken = tuple(blocked), (*blocked, *occupied)
        self.slow = tuple((shape, price) for shape, price in slow if price > 1)

    @abstractmethod
    def price(self, a: Point, b: Point) -> int | None:
        """What one straight leg costs; None if it is blocked."""

    @abstractmethod
    def has_room(self, point: Point) -> bool:
        """Whether the base overlaps nothing at a point within the budget's distance."""

    @abstractmethod
    def search(self, destination: Point) -> Route | None:
        """The cheapest way within the budget to a place where the base may stop."""

    @abstractmethod
    def way_to(self, goal: Point) -> Path:
        """A path to a goal at any cost, which may end in an obstacle, or fall short."""

    @abstractmethod
    def stops(self, a: Point, b: Point, budget: int) -> Iterator[Point]:
        """Places worth trying along a leg that cannot be finished, farthest first."""

    def may_pass(self, point: Point) -> bool:
        return self.space.on_table(Disc(point, self.base.radius)) and (
            self.ahead is None or self.space.in_arc(self.start, self.ahead, point, 180)
        )

    def may_stop(self, point: Point) -> bool:
        return self.may_pass(point) and self.has_room(point)

    def route(self, destination: Point) -> Route | None:
        if destination == self.start:
            return Route((self.start,), 0)
        distance = self.space.distance(self.start, destination)
        if distance > self.budget or not self.may_stop(destination):
            return None
        if self.price(self.start, destination) == distance:
            return Route((self.start, destination), distance)
        return self.search(destination)

    def approach(self, goal: Point) -> Route:
        return self.route(goal) or self.cut_short(self.way_to(goal))

    def cut_short(self, path: Path) -> Route:
        """As much of a path as makes a legal move."""
        costs = [0]
        for a, b in pairwise(path):
            price = self.price(a, b) if self.may_pass(b) else None
            if price is None or costs[-1] + price > self.budget:
                break
            costs.append(costs[-1] + price)
        for index, spent in reversed(list(enumerate(costs))):
            here, so_far = path[index], path[: index + 1]
            onward = path[min(index + 1, len(path) - 1)]
            for stop in self.stops(here, onward, self.budget - spent) if onward != here else ():
                price = self.price(here, stop) if stop != here and self.may_stop(stop) else None
                if price is not None and spent + price <= self.budget:
                    return Route((*so_far, stop), spent + price)
            if self.may_stop(here):
                return Route(so_far, spent)
        return Route((self.start,), 0)

    def vet(self, path: Path) -> Route:
        if not path or path[0] != self.start:
            raise Refused("The path must begin where the unit stands.")
        if len(path) > MOST_WAYPOINTS:
            raise Refused(f"A path may have at most {MOST_WAYPOINTS} waypoints.")
        legs = [(a, b) for a, b in pairwise(path) if a != b]
        cost = sum(self._vet_leg(a, b) for a, b in legs)
        if cost > self.budget:
            raise Refused(
                f"That path costs {self._words(cost)}, "
                f"which is {self._words(cost - self.budget)} more than the unit has."
            )
        if legs and not self.has_room(path[-1]):
            raise Refused("There is no room to stop there.")
        return Route((self.start, *(b for _, b in legs)), cost)

    def _vet_leg(self, a: Point, b: Point) -> int:
        if not self.space.on_table(Disc(b, self.base.radius)):
            raise Refused("That path leaves the table.")
        if not self.may_pass(b):
            raise Refused("That path goes behind the unit, which cannot move backwards.")
        price = self.price(a, b)
        if price is None:
            raise Refused("Something blocks that path.")
        return price

    def _words(self, length: int) -> str:
        if self.space.has_cells:
            return "1 cell" if length == 1 else f"{length} cells"
        return f"{self.space.figure(length):g} in"

    def spread(self, directions: int = 8, rings: int = 2) -> list[Route]:
        space, start = self.space, self.start
        x, y = space.spot(start)
        routes: dict[Point, Route] = {}
        for turn in range(directions):
            dx, dy = heading((self.ahead or 0) + 360 * turn // directions)
            aim = space.locate((x + 100 * dx / UNIT, y + 100 * dy / UNIT))
            for ring in range(rings, 0, -1):
                target = space.toward(start, aim, self.budget * ring // rings)
                route = self.route(target) or self.cut_short((start, target))
                if route.path[-1] != start:
                    routes.setdefault(route.path[-1], route)
        return list(routes.values())
