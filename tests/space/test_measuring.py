from collections import Counter
from itertools import product
from math import atan2, degrees, dist, remainder

import pytest
import shapely
from hypothesis import given, settings

from mechtable.space import Board, Disc, Point
from tests.space.fields import (
    HEXES,
    SQUARES,
    TABLE,
    any_base,
    any_obstacles,
    any_point,
    box,
    clearance,
    inches,
    randoms,
)

ORIGIN = Point(0, 0)
CELLS = [Point(*it) for it in product(range(12), repeat=2)]


def test_the_exact_figure_is_in_range_and_a_hair_more_is_not():
    assert TABLE.distance(ORIGIN, inches(14.4, 19.2)) == TABLE.length(24) == 24000
    assert TABLE.within(ORIGIN, inches(24, 0), 24000)
    assert not TABLE.within(ORIGIN, inches(24, 0.001), 24000)
    assert TABLE.distance(ORIGIN, inches(24, 0.001)) == 24001


@pytest.mark.parametrize(
    ("x", "overlaps", "touches"),
    [(5.999, True, True), (6, False, True), (6.05, False, True), (6.051, False, False)],
)
@pytest.mark.parametrize("other", [Disc(inches(4, 4), 1000), box(3, 3, 5, 5)])
def test_contact_begins_where_overlap_ends(other, x, overlaps, touches):
    base = TABLE.base(inches(x, 4), 2)
    assert (TABLE.overlaps(base, other), TABLE.touches(base, other)) == (overlaps, touches)


def test_cells_are_counted():
    assert HEXES.distance(ORIGIN, Point(2, 4)) == 4
    assert HEXES.distance(ORIGIN, Point(3, 4)) == 5
    assert SQUARES.distance(ORIGIN, Point(3, 4)) == 7
    assert HEXES.length(2.9) == 2
    assert [len(HEXES.cells(Disc(Point(5, 5), it))) for it in range(4)] == [1, 7, 19, 37]


def test_a_cell_is_found_from_anywhere_near_its_centre():
    for space, cell in product((HEXES, SQUARES), CELLS):
        x, y = space.spot(cell)
        for dx, dy in ((0.49, 0), (-0.49, 0), (0.3, 0.39), (-0.3, -0.39), (0, 0.49)):
            assert space.locate((x + dx, y + dy)) == cell


def test_an_arc_holds_its_boundary():
    assert TABLE.in_arc(ORIGIN, 0, inches(5, -5), 90)
    assert not TABLE.in_arc(ORIGIN, 0, inches(5.001, -5), 90)
    assert TABLE.in_arc(ORIGIN, 0, inches(-9, 0), 180)
    assert not TABLE.in_arc(ORIGIN, 0, inches(-9, 0.001), 180)
    assert not TABLE.in_arc(ORIGIN, 0, inches(0, 5), 0)


@pytest.mark.parametrize("facing", HEXES.facings)
def test_a_hex_arc_shares_the_hexes_that_it_halves(facing):
    centre = Point(5, 5)
    held = Counter(
        HEXES.distance(centre, it) for it in CELLS if HEXES.in_arc(centre, facing, it, 60)
    )
    assert [held[it] for it in (1, 2, 3, 4)] == [1, 3, 3, 5]


@given(random=randoms)
def test_arcs_and_bearings_agree_with_trigonometry(space, random):
    a, b = any_point(random, space), any_point(random, space)
    (ax, ay), (bx, by) = space.spot(a), space.spot(b)
    angle = degrees(atan2(bx - ax, ay - by))
    for _ in range(10 if a != b else 0):
        facing, width = random.choice(space.facings), random.randrange(361)
        off = abs(remainder(angle - facing, 360))
        if abs(off - width / 2) > 0.001:
            assert space.in_arc(a, facing, b, width) == (off < width / 2)
        assert abs(remainder(angle - space.bearing(a, b), 360)) <= off + 1e-6


@given(random=randoms)
def test_distance_is_a_metric_that_steps_respect(space, random):
    a, b, c = (any_point(random, space) for _ in range(3))
    length = space.distance(a, b)
    assert length == space.distance(b, a) == space.line_length(space.line(a, b))
    assert length <= space.distance(a, c) + space.distance(c, b)
    assert space.within(a, b, length)
    assert not space.within(a, b, length - 1)
    for end in (space.along(a, random.choice(space.facings), length), space.toward(a, c, -length)):
        assert a == c or length - 2 <= space.distance(a, end) <= length
    assert space.distance(space.toward(a, b, length), b) <= (0 if space.has_cells else 2)


@given(random=randoms)
def test_gaps_agree_with_shapely(random):
    base = any_base(random, TABLE)
    for it in any_obstacles(random, TABLE, 6):
        true = clearance(shapely.Point(base.centre), it)
        gap = TABLE.gap(base, it)
        assert -1e-6 < gap - max(0, true - base.radius) < 1
        assert TABLE.overlaps(base, it) == (true < base.radius - 1e-6)
        assert TABLE.contains(it, base.centre) == (true <= 0)


@settings(max_examples=40)
@given(random=randoms)
def test_near_is_the_gap_exactly(space, random):
    base = any_base(random, space)
    for it in any_obstacles(random, space, 4):
        gap = space.gap(base, it)
        assert space.near(base, it, gap)
        assert not space.near(base, it, gap - 1)


@settings(max_examples=25)
@given(random=randoms)
def test_no_free_place_is_nearer_than_the_nearest(space, random):
    base = any_base(random, space)
    obstacles = [base, *any_obstacles(random, space, 12)]
    found = space.nearest_free(base, obstacles)
    assert space.is_free(Disc(found, base.radius), obstacles)
    apart = space.distance(base.centre, found)
    if space.has_cells:
        nearer = space.cells(Disc(base.centre, apart - 1))
    else:
        nearer = [space.along(base.centre, it, apart * 98 // 100) for it in range(0, 360, 5)]
    assert not any(space.is_free(Disc(it, base.radius), obstacles) for it in nearer)


def test_a_base_is_brought_back_onto_the_table_or_finds_it_full():
    assert dist(TABLE.nearest_free(Disc(inches(-3, 5), 500), []), inches(0.5, 5)) == 0
    for kind in ("open", "hexes", "squares"):
        space = Board(kind, 3, 3).space
        assert space.nearest_free(space.base(ORIGIN, 1), [box(0, 0, 4, 4)]) is None
