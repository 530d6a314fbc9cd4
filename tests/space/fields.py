"""Random battlefields, and shapely's view of them."""

from math import cos, sin, tau
from random import Random

import shapely
from hypothesis import strategies as st

from mechtable.space import Board, Circle, Disc, Point, Rectangle, Shape

TABLE = Board("open", 24, 24).space
HEXES = Board("hexes", 12, 12).space
SQUARES = Board("squares", 12, 12).space
SPACES = {"open": TABLE, "hexes": HEXES, "squares": SQUARES}

# A whole field is drawn from one seed: far quicker than a strategy for each corner.
randoms = st.integers(0, 2**32).map(Random)


def inches(x, y):
    return Point(round(x * 1000), round(y * 1000))


def box(left, top, right, bottom):
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)))


def any_point(random, space):
    """Often on whole inches, where lines graze corners and run along sides."""
    if space.has_cells:
        return Point(random.randrange(12), random.randrange(12))
    step = random.choice((1, 1000))
    return Point(random.randrange(1000, 23001, step), random.randrange(1000, 23001, step))


def any_base(random, space):
    return space.base(any_point(random, space), random.choice((1, 1.575, 2)))


def any_shape(random, space):
    x, y = (random.randrange(int(side)) for side in space.size)
    width, height = random.randint(1, 5), random.randint(1, 3)
    match random.randrange(4):
        case 0:
            return box(x, y, x + width, y + height)
        case 1:
            return Shape(rectangle=Rectangle((x, y), width, height, random.randrange(360)))
        case 2:
            return Shape(circle=Circle((x, y), width / 2))
    spokes = [(tau * it / 7, random.uniform(0.4, 3)) for it in range(7)]
    return Shape(tuple((x + far * cos(angle), y + far * sin(angle)) for angle, far in spokes))


def any_obstacles(random, space, count):
    return [random.choice((any_shape, any_base))(random, space) for _ in range(count)]


def clearance(geometry, obstacle):
    """From a shapely geometry to an obstacle on the open table; negative inside a disc."""
    if isinstance(obstacle, Disc):
        return geometry.distance(shapely.Point(obstacle.centre)) - obstacle.radius
    return geometry.distance(shapely.Polygon(obstacle.corners))


def segment(a, b):
    return shapely.Point(a) if a == b else shapely.LineString([a, b])


def twin(space, thing):
    """A position or an obstacle after half a turn of the table."""
    if isinstance(thing, Shape):
        return thing.half_turned(space.size)
    if isinstance(thing, Disc):
        return Disc(twin(space, thing.centre), thing.radius)
    (x, y), (width, height) = space.spot(thing), space.size
    return space.locate((width - x, height - y))
