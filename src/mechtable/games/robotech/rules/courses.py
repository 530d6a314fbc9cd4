"""One mecha's move: what makes it legal, and finding the way."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import inches, point_of, route_through
from mechtable.errors import Refused
from mechtable.games.robotech.field import CLIMB
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.survey import CONTACT, in_contact
from mechtable.games.robotech.state import State
from mechtable.space import Disc, Path, Point, Route, Router, turn_between

WOODS_PRICE = 2
BERTH = CONTACT + 10
"""How wide a route keeps of an enemy that it is not meant to meet."""
SNUG = 5
LAST_STRIDE = 250
"""A path may go on for this long after first contact, as the base settles against another."""
_WAYS_IN = (0, 32, -32, 64, -64, 96, -96)


class Move(NamedTuple):
    """`cost` is the SPD used, `turning` included; `fee` is the CP for leaving hand to hand."""

    who: str
    path: Path
    facing: int
    cost: int = 0
    fee: int = 0
    turning: int = 0


def why_held(state: State, mecha: Mecha, foes: int) -> str | None:
    if foes and mecha.grabbed:
        return f"{mecha.name} has been grabbed, so it can only turn."
    if not state.can_pay(mecha, foes):
        return f"{mecha.name} needs {foes} CP to leave hand to hand."
    return None


class Course:
    """The moves open to one mecha. It may not stop on the `reserved` bases."""

    def __init__(self, state: State, mecha: Mecha, reserved: Sequence[Disc] = ()) -> None:
        self.state, self.mecha, self.space = state, mecha, state.field.space
        self.speed, self._flies = mecha.speed * INCH, mecha.profile.flight
        self._reserved = reserved
        span = self.speed + mecha.radius + 3 * INCH
        self._near = [
            it
            for it in state.fighting()
            if it.id != mecha.id and self.space.within(mecha.at, it.at, span)
        ]
        self._enemies = [it for it in self._near if it.team != mecha.team]
        self.held_by = self._met_at(mecha.at, mecha.level)

    def why_stuck(self) -> str | None:
        return why_held(self.state, self.mecha, len(self.held_by))

    def router(self, budget: int, meeting: Sequence[Mecha] = (), *, climbs: bool = True) -> Router:
        mecha, field, base = self.mecha, self.state.field, self.mecha.base
        met = [it.id for it in meeting]
        mates = [it.base for it in self._near if it.squadron == mecha.squadron]
        others = [
            Disc(it.at, it.radius + BERTH * (it.team != mecha.team and it.id not in met))
            for it in self._near
            if it.squadron != mecha.squadron
        ]
        if self._flies:
            return self.space.router(base, budget, occupied=[*mates, *others, *self._reserved])
        walls = field.walls(mecha.level) if climbs else field.relief.above(mecha.level)
        return self.space.router(
            base,
            budget,
            blocked=[*others, *(it for it in walls if self.space.near(base, it, budget))],
            occupied=[*mates, *self._reserved],
            slow=[(it, WOODS_PRICE) for it in field.woods if self.space.near(base, it, budget)],
        )

    def as_drawn(self, answer: SpotAnswer) -> Move:
        """Raises Refused, saying what is wrong. With no waypoints it may go round a hill."""
        space, start = self.space, self.mecha.at
        end = self._snapped(point_of(space, answer.to))
        facing = None if answer.facing is None else space.snap_facing(answer.facing)
        answer = answer.model_copy(update={"to": space.spot(end)})
        meeting = self._beside(end)
        try:
            return self._finished(
                route_through(space, self.router(self.speed, meeting), start, answer), facing
            )
        except Refused:
            level = self.router(self.speed, meeting, climbs=False)
            if answer.via or not (detour := level.route(end)):
                raise
            return self._finished(detour, facing)

    def toward(self, goal: Point, facing: int | None = None) -> Move:
        """As far as it can go without engaging anyone."""
        budget, start = self.speed - self._turning(facing), self.mecha.at
        if not self.space.within(start, goal, 2 * self.speed):
            goal = self.space.toward(start, goal, 2 * self.speed)
        while budget > 0 and goal != start and not self.why_stuck():
            route = self.router(budget).approach(goal)
            with suppress(Refused):
                return self._finished(route, facing)
            budget = route.cost - INCH // 2
        return self.staying(facing)

    def staying(self, facing: int | None = None) -> Move:
        return self._finished(Route((self.mecha.at,), 0), facing)

    def charging(self, enemy: Mecha) -> Move | None:
        """Into contact, as nearly head on as there is room for."""
        space, mecha = self.space, self.mecha
        if mecha.profile.aloof or not space.near(mecha.base, enemy.base, self.speed):
            return None
        apart, side = mecha.radius + enemy.radius + SNUG, space.bearing(enemy.at, mecha.at)
        for turn in _WAYS_IN:
            end = (
                space.along(enemy.at, side + turn, apart)
                if turn
                else space.toward(enemy.at, mecha.at, apart)
            )
            level = self.state.field.relief.level_at(end)
            if in_contact(self.state.field, Disc(end, mecha.radius), level, enemy) and (
                route := self.router(self.speed, self._beside(end)).route(end)
            ):
                with suppress(Refused):
                    return self._finished(route, None)
        return None

    def _beside(self, point: Point) -> list[Mecha]:
        base = Disc(point, self.mecha.radius)
        return [it for it in self._enemies if self.space.near(base, it.base, BERTH)]

    def _met_at(self, point: Point, level: int) -> list[Mecha]:
        base = Disc(point, self.mecha.radius)
        return [it for it in self._enemies if in_contact(self.state.field, base, level, it)]

    def _snapped(self, point: Point) -> Point:
        """A base set down partly on an enemy's is meant to touch it."""
        space, radius = self.space, self.mecha.radius
        for it in self._enemies:
            if space.overlaps(Disc(point, radius), it.base) and not space.contains(it.base, point):
                return space.toward(it.at, point, radius + it.radius + SNUG)
        return point

    def _finished(self, route: Route, facing: int | None) -> Move:
        mecha, field, fee = self.mecha, self.state.field, 0
        if route.path[1:]:
            if reason := self.why_stuck():
                raise Refused(reason)
            fee = len(self.held_by)
            if not self._flies:
                route = self._ended_by_contact(route)
                route = Route(route.path, route.cost + self._climbing(route.path))
            if not field.can_stand(Disc(route.end, mecha.radius), ()):
                raise Refused("There is no room to stop there.")
            if mecha.profile.aloof:
                met = self._met_at(route.end, field.relief.level_at(route.end))
                if any(enemy not in self.held_by for enemy in met):
                    raise Refused(f"In {mecha.profile.name} mode it cannot move into contact.")
        if facing is None:
            facing = self._toward_the_enemy(route.end)
            if route.cost + self._turning(facing) > self.speed:
                facing = mecha.facing
        cost = route.cost + self._turning(facing)
        if cost > self.speed:
            raise Refused(f"That takes {inches(cost)}, and {mecha.name} has SPD {mecha.speed}.")
        return Move(mecha.id, route.path, facing, cost, fee, cost - route.cost)

    def _ended_by_contact(self, route: Route) -> Route:
        space, radius, level_at = self.space, self.mecha.radius, self.state.field.relief.level_at
        for enemy in self._beside(route.end):
            rim = [Disc(enemy.at, enemy.radius + CONTACT - SNUG)]
            for leg, (start, end) in enumerate(pairwise(route.path)):
                stop = space.slide(Disc(start, radius), end, rim)
                if (
                    stop.hit is not None
                    and space.path_length([stop.end, *route.path[leg + 1 :]]) > LAST_STRIDE
                    and enemy in self._met_at(stop.end, level_at(stop.end))
                ):
                    router = self.router(self.speed, self._enemies)
                    route = router.vet((*route.path[: leg + 1], stop.end))
                    break
        return route

    def _climbing(self, path: Path) -> int:
        relief = self.state.field.relief
        legs = (self.space.line(*leg) for leg in pairwise(path))
        on_the_way = [stretch.level for leg in legs for stretch in relief.under(leg)]
        levels = [self.mecha.level, *on_the_way, relief.level_at(path[-1])]
        faces = [abs(after - before) for before, after in pairwise(levels)]
        if max(faces) > CLIMB:
            raise Refused(f"A walker cannot go up or down a face of more than {CLIMB} in.")
        return sum(faces) * INCH

    def _turning(self, facing: int | None) -> int:
        if facing is None or not self.state.rules.turning_costs:
            return 0
        return -(-abs(turn_between(self.mecha.facing, facing)) // 90) * INCH

    def _toward_the_enemy(self, at: Point) -> int:
        x, y = at
        places = [enemy.at for enemy in self.state.enemies_of(self.mecha)]
        nearest = min(places, key=lambda it: (it.x - x) ** 2 + (it.y - y) ** 2, default=None)
        return self.mecha.facing if nearest is None else self.space.bearing(at, nearest)
