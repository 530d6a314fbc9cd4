"""Where a move may go: round enemies and walls, up and down High Ground, into forest and water."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import path_of, route_through
from mechtable.engine.copier import stand_in
from mechtable.errors import Refused
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules.challenges import rivals
from mechtable.games.mechastellar.rules.engagement import can_reach, engagers, flies, towers_over
from mechtable.games.mechastellar.rules.gaits import Gait
from mechtable.games.mechastellar.rules.momentum import can_pay
from mechtable.games.mechastellar.rules.survey import HALF_CIRCLE
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Obstacle, Path, Point, Route, Router

LEVEL_COST = 4
BESIDE = 1
DROP_COST = 1


@dataclass(slots=True)
class Move:
    """A legal move. `after` is a copy of the unit as it would end up."""

    gait: Gait
    path: Path
    cost: int
    after: Unit
    drops: bool = False
    halted_by: Piece | None = None
    rams: Unit | None = None
    smashes: Piece | None = None

    @property
    def momentum(self) -> int:
        return self.gait.price.momentum + self.drops * DROP_COST


def sinks(state: State, unit: Unit, *, flying: bool) -> bool:
    floats = flying or "amphibious" in unit.profile.tags
    return not floats and state.field.is_water(unit.at)


class Planner:
    """Plans one unit's move in one gait. Whatever it returns is legal."""

    def __init__(self, state: State, unit: Unit, gait: Gait) -> None:
        self.state, self.unit, self.gait, self.space = state, unit, gait, state.space
        self.budget = self.space.length(gait.distance)
        self.flying = gait.accelerations > 0 or flies(state, unit)
        self.holders = engagers(state, unit)
        turn = state.turn
        self.turns = bool(
            turn and gait.price.moves and (not turn.moves_taken or state.rules.second_move_turns)
        )
        self.crashes = bool(turn and turn.is_crashing and gait.id == "move")
        self._routers: dict[tuple[str, ...], Router] = {}

    # What is in the way

    @cached_property
    def zones(self) -> list[Unit]:
        """The nearby enemies whose engagement range the unit cannot enter and leave again."""
        state, unit, reach = self.state, self.unit, self.state.rules.engagement_range
        return [
            enemy
            for enemy in state.enemies(unit)
            if state.within(unit.at, enemy.at, self.gait.distance + reach + 1)
            and not self._is_in_zone(unit.at, enemy)
            and not towers_over(unit, enemy)
            and (can_reach(state, unit, enemy) or (self.flying and enemy.is_craft))
        ]

    @cached_property
    def walls(self) -> list[Piece]:
        if self.flying:
            return []
        return [piece for piece in self.state.field.tall if not self._can_walk_onto(piece)]

    def _can_walk_onto(self, piece: Piece) -> bool:
        level, unit = piece.kind.high_ground, self.unit
        if not level or self.gait.id == "climb":
            return level > 0
        adjoins = self.space.near(unit.base, piece.shape, self.space.length(BESIDE))
        return level < unit.level or (level == unit.level and adjoins)

    @cached_property
    def snags(self) -> list[Piece]:
        """Forest and deep water, which end a move that enters them."""
        floats = self.flying or "amphibious" in self.unit.profile.tags
        return [
            piece
            for piece in self.state.field.pieces
            if (piece.is_forest or (piece.kind.deep_water and not floats))
            and not self.space.contains(piece.shape, self.unit.at)
            and self.space.near(Disc(self.unit.at), piece.shape, self.budget)
        ]

    def zone_of(self, enemy: Unit) -> Disc:
        """The ground that the unit's base must keep off, for its centre to stay out of range."""
        reach = self.space.length(self.state.rules.engagement_range)
        return Disc(enemy.at, max(0, reach - self.unit.radius) + (not self.space.has_cells))

    def _is_in_zone(self, point: Point, enemy: Unit) -> bool:
        return self.state.within(point, enemy.at, self.state.rules.engagement_range)

    def router(self, opened: tuple[str, ...] = (), crashed: tuple[str, ...] = ()) -> Router:
        """`opened` names zones that may be entered, and `crashed` what may be passed through."""
        key = (*opened, "", *crashed)
        if key not in self._routers:
            state, unit = self.state, self.unit
            blocked: list[Obstacle] = [it.shape for it in self.walls if it.id not in crashed]
            blocked += [it.base for it in state.enemies(unit) if it.id not in crashed]
            blocked += [self.zone_of(it) for it in self.zones if it.id not in key]
            self._routers[key] = self.space.router(
                unit.base,
                self.budget,
                blocked=blocked,
                occupied=[other.base for other in state.others(unit)],
                ahead=unit.facing if unit.is_craft else None,
            )
        return self._routers[key]

    def _zones_around(self, goal: Point) -> tuple[str, ...]:
        return tuple(enemy.id for enemy in self.zones if self._is_in_zone(goal, enemy))

    # Making a move

    def follow(self, answer: SpotAnswer) -> Move:
        """The move that a player drew. Raises Refused, saying what is wrong with it."""
        space, start = self.space, self.unit.at
        path = path_of(space, start, answer)
        goal = path[-1]
        if (beyond := space.distance(start, goal) - self.budget) > 0:
            raise Refused(f"That is {self.state.field.words(beyond)} too far.")
        if self.crashes and (move := self.crash_along(path)):
            return self._facing(move, answer.facing)
        try:
            route = route_through(space, self.router(self._zones_around(goal)), start, answer)
        except Refused:
            self._explain(path)
            raise
        return self._facing(self.settle(route), answer.facing)

    def towards(self, goal: Point) -> Move:
        space, start = self.space, self.unit.at
        if self.unit.is_craft and not space.in_arc(start, self.unit.facing, goal, HALF_CIRCLE):
            raise Refused("That is behind the unit, which cannot move backwards.")
        apart = space.distance(start, goal)
        stop = space.toward(start, goal, self.budget) if apart > self.budget else goal
        if route := self.router(self._zones_around(stop)).route(stop):
            return self.settle(route)
        # Looking two moves ahead finds the way round a building, and spares a search of the board.
        if apart > 2 * self.budget:
            goal = space.toward(start, goal, 2 * self.budget)
        return self.settle(self.router(self._zones_around(goal)).approach(goal))

    def crash_along(self, path: Path) -> Move | None:
        """A move through one enemy and one piece of terrain; None if it meets neither."""
        state, unit = self.state, self.unit
        enemies = [
            it
            for it in rivals(state, unit) or state.enemies(unit)
            if self._meets(path, it.base) and can_reach(state, unit, it)
        ]
        pieces = [
            piece
            for piece in (*state.field.tall, *state.field.shelters)
            if piece.kind.destructible
            and not self.space.contains(piece.shape, unit.at)
            and self._meets(path, piece.shape)
        ]
        rams = min(enemies, key=lambda enemy: state.distance(unit, enemy), default=None)
        smashes = pieces[0] if pieces else None
        if not (rams or smashes):
            return None
        crashed = tuple(it.id for it in (rams, smashes) if it)
        route = self.router(self._zones_around(path[-1]), crashed).vet(path)
        return replace(self.settle(route, rams), smashes=smashes)

    def settle(self, route: Route, rams: Unit | None = None) -> Move:
        """Holds a path that the board allows to the rules of engagement, height and water."""
        state, unit, field = self.state, self.unit, self.state.field
        path, snag = self._halted(route.path)
        if len(path) < 2 or path[-1] == unit.at:
            raise Refused("That is where the unit already stands.")
        after = stand_in(unit, at=path[-1], level=field.level_at(path[-1]))
        if snag or self.crashes or len(self.walls) < len(field.tall):
            bases = (other.base for other in state.others(unit))
            if not (field.has_room(after.base) and self.space.is_free(after.base, bases)):
                raise Refused("There is no room to stop there.")
        if unit.submerged and not field.is_water(after.at):
            raise Refused("A submerged unit must surface before it leaves the water.")
        after.submerged = unit.submerged or sinks(state, after, flying=self.flying)
        self._check_engagement(path, rams)
        cost, drops = self._with_height(self.space.path_length(path), after.level)
        if self.turns and (enemy := state.nearest_enemy(after)):
            after.facing = self.space.bearing(after.at, enemy.at)
        return Move(self.gait, path, cost, after, drops, snag, rams)

    def _facing(self, move: Move, facing: int | None) -> Move:
        if facing is not None and self.turns:
            move.after.facing = self.space.snap_facing(facing)
        return move

    def _meets(self, path: Path, obstacle: Obstacle) -> bool:
        radius = self.unit.radius
        return any(self.space.sweeps(Disc(a, radius), b, obstacle) for a, b in pairwise(path))

    def _explain(self, path: Path) -> None:
        """Raises Refused with the rule that stops this path, if it is more than a wall."""
        level = 0 if self.flying else self.state.field.level_at(path[-1])
        if level > self.unit.level:
            raise Refused("That is High Ground: use Climb to get on top.")
        if level and any(self.space.contains(wall.shape, path[-1]) for wall in self.walls):
            raise Refused("It takes Fly to cross the gap: use Climb.")
        self._check_engagement(path, None)

    def _halted(self, path: Path) -> tuple[Path, Piece | None]:
        space, stride = self.space, self.space.length(0.1) or 1
        for leg, (a, b) in enumerate(pairwise(path) if self.snags else ()):
            line, length = space.line(a, b), space.distance(a, b)
            for index in space.crossed(line, [snag.shape for snag in self.snags]):
                snag = self.snags[index]
                entry = space.spans(line, snag.shape)[0].entry
                first = max(1, entry - 1) if space.has_cells else entry + stride
                for along in (*range(first, length, stride)[:3], length):
                    stop = b if along == length else space.toward(a, b, along)
                    if space.contains(snag.shape, stop):
                        return (*path[: leg + 1], stop), snag
        return path, None

    def _check_engagement(self, path: Path, rams: Unit | None) -> None:
        for enemy in self.holders:
            if self.gait.breaks_off and self._is_in_zone(path[-1], enemy):
                raise Refused(f"To Disengage, the unit must end clear of {enemy.name}.")
            if not (self.gait.breaks_off or enemy is rams or self._stays(path, enemy)):
                raise Refused(f"{enemy.name} holds the unit engaged: Disengage to leave.")
        for enemy in self.zones:
            if enemy is not rams and self._meets(path, self.zone_of(enemy)):
                if not self._is_in_zone(path[-1], enemy):
                    raise Refused(f"That path passes through {enemy.name}'s engagement range.")
                inside = next(n for n, it in enumerate(path) if self._is_in_zone(it, enemy))
                if not self._stays(path[inside:], enemy):
                    raise Refused(f"Once engaged with {enemy.name}, the unit must stay engaged.")

    def _stays(self, path: Path, enemy: Unit) -> bool:
        return all(self._is_in_zone(point, enemy) for point in path)

    def _with_height(self, length: int, level: int) -> tuple[int, bool]:
        """The movement used, and whether Momentum must pay for a drop."""
        space, unit = self.space, self.unit
        if level > unit.level:
            # The price of a climb includes the step from beside the piece to its top.
            step_up = space.length(BESIDE) + 2 * unit.radius
            cost = max(0, length - step_up) + space.length(LEVEL_COST) * (level - unit.level)
            if cost > self.budget:
                raise Refused(f"That climb takes {self.state.field.words(cost)} of movement.")
            return cost, False
        if self.gait.id == "climb" and not level:
            raise Refused("A climb ends on High Ground.")
        if level == unit.level:
            return length, False
        if self.flying and length + space.length(LEVEL_COST) <= self.budget:
            return length + space.length(LEVEL_COST), False
        if not can_pay(self.state, unit, self.gait.price.momentum + DROP_COST, routine=True):
            raise Refused("Dropping off High Ground costs 1 Momentum.")
        return length, True
