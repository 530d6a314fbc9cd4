"""Lays out terrain at random, so that the table is the same after half a turn."""

from itertools import pairwise, repeat
from math import cos, hypot, pi, sin, tau
from random import Random
from typing import NamedTuple

from shapely import Point, Polygon, affinity, box, get_parts, union_all
from shapely.geometry.base import BaseGeometry

from mechtable.engine.maps.chart import Brush, Footprint, Mark, Piece
from mechtable.engine.maps.footprints import outline_of
from mechtable.engine.maps.themes import Motif, Theme
from mechtable.space import Circle, Rectangle, Spot

GAP = 2.2
"""In inches between any two pieces, so that no ground is ever walled off."""
HOME_STRIP = 0.1
"""The share of the table's depth that is left bare along each side's edge."""
MOST_PIECES = 26
_TRIES = 40
_MISSES = 7
_BENDS = 7
_LOT = 6.8
_URBAN = 1.15
"""A city has this much more terrain than the country."""
_ROAD_WIDTH = 2.4


class Laid(NamedTuple):
    piece: Piece
    ground: BaseGeometry


class Landscaper:
    """`inch` is how long an inch is on this map. Only one of each pair of twins is `laid`."""

    def __init__(self, size: Spot, inch: float, brushes: tuple[Brush, ...], chance: Random) -> None:
        self.width, self.height = size
        self.inch, self.brushes, self.chance = inch, brushes, chance
        self.laid: list[Laid] = []
        self._table = box(0, 0, *size)
        self._paved: BaseGeometry = Polygon()
        self._taken: BaseGeometry = Polygon()
        self._clear: BaseGeometry = Polygon()

    def twin(self, ground: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(ground, [-1, 0, 0, -1, self.width, self.height])

    def lay_out(self, theme: Theme, cover: float, marks: tuple[Mark, ...]) -> None:
        """Until `cover` is the share of the table that has terrain, or no more will fit."""
        clear = [Point(it.spots[0]).buffer(it.clear) for it in marks if it.clear]
        self._clear = union_all([*clear, *map(self.twin, clear)])
        road, lots = self._brush("road pavement"), []
        if theme.roads == "streets":
            lots = self._streets(road)
        elif road and theme.roads == "lane":
            self._lane(road, across=bool(theme.river) or self.chance.random() < 0.5)
        if water := self._brush(theme.river):
            self._river(water)
        motifs = [it for it in theme.motifs if self._brush(it.looks)]
        bag = [motif for motif in motifs for _ in range(motif.share)]
        # Every map gets the theme's two chief kinds, and the rest as they come out of the bag.
        order = motifs[:2] + [it for _ in range(3) for it in self.chance.sample(bag, len(bag))]
        wanted = self._taken.area / 2 + cover * self._table.area * (_URBAN if lots else 1)
        misses = 0
        for motif, lot in zip(order, lots or repeat(None), strict=False):
            if self._taken.area >= wanted or len(self.laid) >= MOST_PIECES or misses > _MISSES:
                break
            misses += not self._scatter(motif, lot) and not lot

    def _brush(self, looks: str) -> Brush | None:
        for look in looks.split():
            if alike := [brush for brush in self.brushes if brush.look == look]:
                # Games list their ordinary kinds first.
                return self.chance.choice([alike[0], *alike[:2]])
        return None

    def _lay(self, brush: Brush, shape: Footprint, ground: BaseGeometry, height: int = 0) -> None:
        self.laid.append(Laid(Piece(brush=brush.id, shape=shape, height=height), ground))
        both = ground | self.twin(ground)
        if brush.look in ("road", "pavement"):
            self._paved |= both
        else:
            self._taken |= both

    def _lay_patch(self, brush: Brush, ground: BaseGeometry, height: int = 0) -> None:
        outline = outline_of(ground)
        self._lay(brush, Footprint(polygon=outline), Polygon(outline), height)

    # Roads and rivers

    def _winding(self, *, across: bool, thickness: float, sway: float) -> Polygon:
        """From edge to edge through the middle. One bank is the other's twin."""
        length, breadth = (self.width, self.height) if across else (self.height, self.width)
        slant = self.chance.uniform(-4, 4) * sway * breadth
        bend = self.chance.choice((-1, 1)) * self.chance.uniform(0.4, 0.9) * sway * breadth
        waves = self.chance.uniform(1, 1.8) * pi
        bank = []
        for step in (it / _BENDS for it in range(-_BENDS, _BENDS + 1)):
            slope = (slant + bend * waves * cos(step * waves)) / (length / 2)
            aside = slant * step + bend * sin(step * waves) + thickness / 2 * hypot(1, slope)
            x, y = (step * length / 2, aside) if across else (aside, step * length / 2)
            bank.append((round(self.width / 2 + x, 1), round(self.height / 2 + y, 1)))
        return Polygon(
            bank + [(round(self.width - x, 1), round(self.height - y, 1)) for x, y in bank]
        )

    def _lane(self, road: Brush, *, across: bool) -> None:
        lane = self._winding(across=across, thickness=_ROAD_WIDTH * self.inch, sway=0.05)
        corners = tuple((x, y) for x, y, *_ in lane.exterior.coords[:-1])
        self._lay(road, Footprint(polygon=corners), lane)

    def _streets(self, road: Brush | None) -> list[Polygon]:
        """The building lots between them, in no order."""
        width, height, wide = self.width, self.height, round(_ROAD_WIDTH * self.inch, 1)
        xs = [round(self.chance.uniform(*span) * width) for span in ((0.2, 0.36), (0.62, 0.8))]
        streets = [Rectangle((x, (height - wide) / 4), wide, (height - wide) / 2) for x in xs]
        for street in (Rectangle((width / 2, height / 2), width, wide), *streets) if road else ():
            assert road
            self._lay(road, Footprint(rectangle=street), _rectangle(street))
        lot, verge = _LOT * self.inch, (GAP / 2 - 0.6) * self.inch
        kerbs = [0, *(x + side * wide / 2 for x in xs for side in (-1, 1)), width]
        lots = [
            box(left, top, right, bottom)
            for start, end in zip(kerbs[::2], kerbs[1::2], strict=True)
            for left, right in _cuts(start - verge, end + verge, lot)
            for top, bottom in _cuts(height * HOME_STRIP - verge, (height - wide) / 2 + verge, lot)
        ]
        return self.chance.sample(lots, len(lots))

    def _river(self, water: Brush) -> None:
        """It runs from one side's edge to the other's, and only the road crosses it."""
        thickness = self.chance.uniform(2.8, 3.8) * self.inch
        courses = [self._winding(across=False, thickness=thickness, sway=0.09) for _ in range(12)]
        river = min(courses, key=lambda it: round((it & self._clear).area))
        south = box(0, self.height / 2, self.width, self.height)
        banks = river - self._clear - self._paved
        for part in get_parts(banks.buffer(-0.5 * self.inch).buffer(0.5 * self.inch)):
            if part.area > 4 * self.inch**2 and south.contains(part.centroid):
                self._lay_patch(water, part & self._table)

    # Pieces

    def _scatter(self, motif: Motif, lot: Polygon | None) -> bool:
        """On its lot, or else in the emptiest of the first few places where it fits."""
        brush, fitting = self._brush(motif.looks), []
        assert brush
        radius = self.chance.uniform(*motif.size) * self.inch
        for attempt in range(_TRIES):
            shrunk = 1 - 0.4 * attempt / _TRIES
            shape, ground = (
                self._on_lot(motif, lot, shrunk) if lot else self._sketch(motif, radius * shrunk)
            )
            if room := self._room_round(ground):
                fitting.append((room, shape, ground))
            if len(fitting) == (1 if lot else 3):
                break
        if fitting:
            self._build(brush, *max(fitting, key=lambda it: it[0])[1:])
        return bool(fitting)

    def _build(self, brush: Brush, shape: Footprint, ground: BaseGeometry) -> None:
        if brush.look != "hill":
            self._lay(brush, shape, ground, self.chance.randint(2, 5) * brush.has_height)
            return
        height = self.chance.randint(1, 2) * brush.has_height
        self._lay(brush, shape, ground, height)
        top = ground.buffer(-1.9 * self.inch)
        if height and top.area > 7 * self.inch**2:
            self._lay_patch(brush, top, height + 1)

    def _room_round(self, ground: BaseGeometry) -> float:
        """How far it is from other terrain; 0 if it may not stand there."""
        left, top, right, _ = ground.bounds
        rim = 0.4 * self.inch
        if min(left, self.width - right) < rim or top < self.height * HOME_STRIP:
            return 0
        if ground.intersects(self._clear):
            return 0
        if not self._paved.is_empty and ground.distance(self._paved) < rim:
            return 0
        room: float = self.width if self._taken.is_empty else ground.distance(self._taken)
        if room >= GAP * self.inch:
            room = min(room, ground.distance(self.twin(ground)))
        return room if room >= GAP * self.inch else 0

    def _on_lot(self, motif: Motif, lot: Polygon, shrunk: float) -> tuple[Footprint, BaseGeometry]:
        left, top, right, bottom = lot.buffer(-(GAP / 2 + 0.05) * self.inch).bounds
        width, depth = (
            side * shrunk * self.chance.uniform(0.85, 1) for side in (right - left, bottom - top)
        )
        x = round(self.chance.choice((left + width / 2, right - width / 2)), 1)
        y = round(self.chance.choice((top + depth / 2, bottom - depth / 2)), 1)
        if motif.form == "blob":
            outline = _blob((x, y), min(width, depth) / 2, self.chance)
            return Footprint(polygon=outline), Polygon(outline)
        block = Rectangle((x, y), round(width, 1), round(depth, 1))
        return Footprint(rectangle=block), _rectangle(block)

    def _sketch(self, motif: Motif, radius: float) -> tuple[Footprint, BaseGeometry]:
        chance = self.chance
        x = round(chance.uniform(radius, self.width - radius), 1)
        y = round(chance.uniform(self.height * HOME_STRIP + radius / 2, self.height / 2), 1)
        if motif.form == "disc":
            circle = Circle((x, y), round(radius, 1))
            return Footprint(circle=circle), Point(x, y).buffer(circle.radius)
        if motif.form == "blob":
            outline = _blob((x, y), radius, chance)
            return Footprint(polygon=outline), Polygon(outline)
        depth = self.inch * 1.1 if motif.form == "bar" else radius * chance.uniform(1.4, 2.3)
        turn = chance.choice((0, 0, 15, 30, 150, 165))
        block = Rectangle((x, y), round(2 * radius, 1), round(max(depth, 0.9), 1), turn)
        return Footprint(rectangle=block), _rectangle(block)


def _cuts(start: float, end: float, length: float) -> list[tuple[float, float]]:
    count = max(1, round((end - start) / length))
    return list(pairwise(start + (end - start) * cut / count for cut in range(count + 1)))


def _rectangle(it: Rectangle) -> BaseGeometry:
    (x, y), across, down = it.centre, it.width / 2, it.height / 2
    return affinity.rotate(box(x - across, y - down, x + across, y + down), it.rotation)


def _blob(centre: Spot, radius: float, chance: Random) -> tuple[Spot, ...]:
    """A circle with two, three and four soft lobes."""
    lobes = [(n, chance.uniform(0.1, 0.45) / n, chance.uniform(0, tau)) for n in (2, 3, 4)]
    corners = 12 if radius > 2.4 else 8
    spots = []
    for angle in (tau * corner / corners for corner in range(corners)):
        reach = radius * (1 + sum(size * sin(n * angle + phase) for n, size, phase in lobes))
        x, y = centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)
        spots.append((round(x, 1), round(y, 1)))
    return tuple(spots)
