"""The one geometry that rules are written against, whatever the board."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import pairwise

from mechtable.space.plane import covered
from mechtable.space.shape import Obstacle, Shape
from mechtable.space.values import Disc, Line, Path, Point, Reach, Ring, Route, Slide, Span, Spot


class Router(ABC):
    """Every way that one base can make one move."""

    @abstractmethod
    def route(self, destination: Point) -> Route | None:
        """The cheapest legal way there within the budget, if there is one."""

    @abstractmethod
    def approach(self, goal: Point) -> Route:
        """A legal move that ends as near to a goal as it can, heading round what is in the way.

        The goal may be too far away or occupied. At worst the base stays where it is.
        """

    @abstractmethod
    def vet(self, path: Path) -> Route:
        """Price a path that begins at the base, or raise `Refused` saying what is wrong."""

    @abstractmethod
    def reach(self) -> Reach:
        """Everywhere that the move can end, for drawing."""

    @abstractmethod
    def spread(self, directions: int = 8, rings: int = 2) -> list[Route]:
        """Legal moves to distinct places, near and far all round: candidates for a bot."""


class Space(ABC):
    """Measuring, sight and movement on one board. What blocks, costs or covers is passed in.

    Lengths are whole numbers: make them with `length` and show them with `figure`. Distances
    round up, so `distance(a, b) <= length` is exact. A boundary belongs to what it bounds.
    """

    size: Spot
    """Width and height in drawing coordinates."""

    facings: Sequence[int]
    """The facings allowed, in whole degrees clockwise from north."""

    has_cells: bool

    # Units and drawing

    @abstractmethod
    def length(self, figure: float) -> int:
        """A book's distance in inches or cells as a length. Part of a cell is dropped."""

    @abstractmethod
    def figure(self, length: int) -> float:
        """A length in inches or cells, for display."""

    @abstractmethod
    def base(self, centre: Point, width: float) -> Disc:
        """A round base, `width` inches across. On cells every base fills one cell."""

    @abstractmethod
    def spot(self, point: Point) -> Spot:
        """Where to draw a position."""

    @abstractmethod
    def locate(self, spot: Spot) -> Point:
        """The position nearest to a spot. It may be off the table."""

    @abstractmethod
    def outlines(self, obstacle: Obstacle) -> tuple[Ring, ...]:
        """The ground that it covers in play, as rings to fill by the even-odd rule."""

    @abstractmethod
    def cells(self, obstacle: Obstacle) -> tuple[Point, ...]:
        """The board's cells that it covers, in order; none on the open table."""

    @abstractmethod
    def ends(self, line: Line) -> tuple[Spot, Spot]:
        """Where to draw a line."""

    # Measuring

    @abstractmethod
    def distance(self, a: Point, b: Point) -> int:
        """Centre to centre. On squares a diagonal step counts 2."""

    def within(self, a: Point, b: Point, length: int) -> bool:
        """Centre to centre, the exact figure included."""
        return self.distance(a, b) <= length

    @abstractmethod
    def gap(self, base: Disc, other: Obstacle) -> int:
        """Edge to edge, never below 0; 1 between neighbouring cells. A point is `Disc(point)`."""

    def near(self, base: Disc, other: Obstacle, length: int) -> bool:
        """Edge to edge, the exact figure included. This is also a circular area's test."""
        return self.gap(base, other) <= length

    @abstractmethod
    def overlaps(self, base: Disc, other: Obstacle) -> bool:
        """Whether they share ground. Bases that merely touch do not."""

    @abstractmethod
    def touches(self, base: Disc, other: Obstacle) -> bool:
        """Contact: a gap of at most 0.05 in, or neighbouring cells."""

    @abstractmethod
    def contains(self, obstacle: Obstacle, point: Point) -> bool:
        """Whether a position lies in a shape or a disc."""

    @abstractmethod
    def on_table(self, base: Disc) -> bool:
        """Whether the whole base is on the table."""

    def is_free(self, base: Disc, obstacles: Iterable[Obstacle]) -> bool:
        """Whether a base can stand here: on the table and overlapping nothing."""
        return self.on_table(base) and not any(self.overlaps(base, it) for it in obstacles)

    @abstractmethod
    def nearest_free(self, base: Disc, obstacles: Sequence[Obstacle]) -> Point | None:
        """The closest place where a base can stand; None only if the table is full."""

    # Directions

    @abstractmethod
    def bearing(self, a: Point, b: Point) -> int:
        """The allowed facing that points most nearly from `a` at `b`."""

    def snap_facing(self, degrees: float) -> int:
        """The nearest allowed facing; the clockwise one of two."""
        first, step = self.facings[0], 360 // len(self.facings)
        return self.facings[int(((degrees - first) % 360 + step / 2) // step) % len(self.facings)]

    @abstractmethod
    def in_arc(self, origin: Point, facing: int, target: Point, degrees: int) -> bool:
        """Whether a target is in an arc `degrees` wide centred on a facing, boundary included."""

    @abstractmethod
    def along(self, origin: Point, facing: int, length: int) -> Point:
        """The position `length` along a facing, never farther. It may be off the table."""

    @abstractmethod
    def toward(self, origin: Point, target: Point, length: int) -> Point:
        """Like `along`, aimed at a target and past it if need be. A negative length leads away."""

    # Lines and sight

    @abstractmethod
    def line(self, a: Point, b: Point) -> Line:
        """The line from one centre to another."""

    @abstractmethod
    def ray(self, origin: Point, through: Point, length: int) -> Line:
        """A line area: from a centre, aimed through another, for its full length."""

    @abstractmethod
    def sight_lines(self, a: Disc, b: Disc) -> tuple[Line, Line, Line]:
        """Centre to centre, left edge to left edge and right to right, as `a` looks at `b`."""

    @abstractmethod
    def fan_lines(self, eye: Point, target: Disc) -> tuple[Line, Line, Line]:
        """From one centre to a base's centre, left edge and right edge."""

    @abstractmethod
    def line_length(self, line: Line) -> int:
        """How long a line is: what its spans are measured against."""

    @abstractmethod
    def crosses(self, line: Line, obstacle: Obstacle) -> bool:
        """Whether a line has any point in an obstacle, its ends included."""

    @abstractmethod
    def spans(self, line: Line, obstacle: Obstacle) -> list[Span]:
        """Each stretch of a line inside an obstacle, in order."""

    @abstractmethod
    def line_gap(self, line: Line, obstacle: Obstacle) -> int:
        """How near a line comes to an obstacle."""

    @abstractmethod
    def between(self, a: Disc, b: Disc, obstacles: Sequence[Obstacle]) -> list[tuple[int, int]]:
        """For each obstacle that any of `sight_lines(a, b)` crosses: its index, and which lines.

        The lines are bits: 1 centre, 2 left, 4 right. This is the quick way to judge sight.
        """

    @abstractmethod
    def beside(self, line: Line, shapes: Sequence[Shape], length: int) -> list[int]:
        """The indices of the shapes within `length` of a line, and maybe of a few more."""

    @abstractmethod
    def cells_between(self, a: Point, b: Point) -> tuple[Path, Path]:
        """The cells that a line passes through between two others, in order; none without cells.

        Where it runs along a side, the first answer has the cell on its left and the second the
        one on its right. A cell that it meets only at a corner is in neither.
        """

    def crossed(self, line: Line, obstacles: Sequence[Obstacle]) -> list[int]:
        """The indices of the obstacles that a line crosses, nearest first."""
        met = [(self.spans(line, it), index) for index, it in enumerate(obstacles)]
        return [index for _, index in sorted((spans[0], index) for spans, index in met if spans)]

    def depth(
        self, line: Line, obstacles: Iterable[Obstacle], start: int = 0, end: int | None = None
    ) -> int:
        """How much of a line, from `start` to `end` along it, is inside any of the obstacles."""
        spans = (span for it in obstacles for span in self.spans(line, it))
        return covered(spans, start, self.line_length(line) if end is None else end)

    def passes_below(self, line: Line, block: Obstacle, top: int, heights: tuple[int, int]) -> bool:
        """Whether a line, sloping between the heights of its ends, dips under a block's top."""
        (first, last), length = heights, self.line_length(line) or 1
        return any(
            first * (length - along) + last * along < top * length
            for span in self.spans(line, block)
            for along in span
        )

    # Movement

    def path_length(self, path: Sequence[Point]) -> int:
        """The sum of its legs, each rounded once."""
        return sum(self.distance(a, b) for a, b in pairwise(path))

    @abstractmethod
    def sweeps(self, base: Disc, to: Point, obstacle: Obstacle) -> bool:
        """Whether a base moving straight to a position runs into an obstacle.

        It may leave one that it starts on, as long as it goes no deeper.
        """

    @abstractmethod
    def slide(self, base: Disc, to: Point, obstacles: Sequence[Obstacle]) -> Slide:
        """Push a base straight towards a position, stopping at an obstacle or the table's edge."""

    @abstractmethod
    def router(
        self,
        base: Disc,
        budget: int,
        *,
        blocked: Sequence[Obstacle] = (),
        occupied: Sequence[Obstacle] = (),
        slow: Sequence[tuple[Shape, int]] = (),
        ahead: int | None = None,
    ) -> Router:
        """Plan one move. Making a router is cheap: it searches only when it must.

        The base may not cross `blocked`, and may cross but not stop on `occupied`. `slow` gives
        the price of each unit of length that its centre travels in a shape (the dearest counts).
        With `ahead`, the whole path stays in the front half of that facing.
        """
