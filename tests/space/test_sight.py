import pytest
import shapely
from hypothesis import given, settings

from mechtable.space import Disc, Point, Shape
from tests.space.fields import (
    HEXES,
    SQUARES,
    TABLE,
    any_base,
    any_obstacles,
    any_point,
    any_shape,
    box,
    clearance,
    inches,
    randoms,
    segment,
    twin,
)

EASTWARD = TABLE.line(inches(0, 5), inches(10, 5))


def test_each_sight_line_has_its_bit():
    a, b = Disc(inches(2, 5), 1000), Disc(inches(12, 5), 1000)
    north, post, south = box(6, 0, 7, 4.5), Disc(inches(7, 5), 100), box(6, 5, 7, 9)
    assert TABLE.between(a, b, [north, box(0, 9, 1, 10), post, south]) == [(0, 2), (2, 1), (3, 5)]


def test_a_wall_that_a_base_only_touches_hides_nothing():
    a, b = Disc(inches(2, 5), 1000), Disc(inches(12, 5), 1000)
    assert TABLE.between(a, b, [box(0, 6, 20, 7)]) == []


def test_no_line_slips_through_a_seam_or_past_a_corner():
    assert TABLE.spans(EASTWARD, box(2, 0, 4, 5)) == [(2000, 4000)]
    assert TABLE.spans(EASTWARD, Shape(((3, 5), (4, 7), (2, 7)))) == [(3000, 3000)]
    assert not TABLE.crosses(EASTWARD, box(2, 0, 4, 4.999))


def test_depth_counts_shared_ground_once():
    woods = [box(5, 0, 8, 9), box(2, 0, 6, 9), Disc(inches(9, 5.3), 500)]
    assert TABLE.crossed(EASTWARD, woods) == [1, 0, 2]
    assert TABLE.depth(EASTWARD, woods) == 6000 + 800
    assert TABLE.depth(EASTWARD, woods, 3000, 7000) == 4000
    assert SQUARES.depth(SQUARES.line(Point(0, 0), Point(9, 0)), [box(2, 0, 5, 1)]) == 3


def test_a_sloping_line_clears_a_top_that_it_only_meets():
    block = box(4, 0, 6, 9)
    assert not TABLE.passes_below(EASTWARD, block, 4, (0, 10))
    assert TABLE.passes_below(EASTWARD, block, 5, (0, 10))


def test_a_ray_runs_its_full_length(space):
    a, b = space.locate((1.5, 0.5)), space.locate((3.5, 0.5))
    assert space.ray(a, b, space.length(7)) == space.line(a, space.locate((8.5, 0.5)))


def test_a_line_along_a_hex_side_crosses_both_hexes_and_each_edge_line_one():
    a, b, west, east = (Disc(Point(*it)) for it in ((3, 4), (3, 2), (2, 3), (3, 3)))
    assert HEXES.between(a, b, [west, east]) == [(0, 1 + 2), (1, 1 + 4)]


@pytest.mark.parametrize("space", [HEXES, SQUARES], ids=["hexes", "squares"])
@settings(max_examples=30)
@given(random=randoms)
def test_a_line_crosses_the_cells_that_shapely_says(space, random):
    line = space.line(any_point(random, space), any_point(random, space))
    drawn = segment(*space.ends(line))
    for it in any_obstacles(random, space, 5):
        cells = [shapely.Polygon(*space.outlines(Disc(cell))) for cell in space.cells(it)]
        assert space.crosses(line, it) == any(drawn.distance(cell) < 1e-9 for cell in cells)


@given(random=randoms)
def test_lines_agree_with_shapely(random):
    a, b = any_point(random, TABLE), any_point(random, TABLE)
    line, drawn = TABLE.line(a, b), segment(a, b)
    for it in any_obstacles(random, TABLE, 6):
        true = clearance(drawn, it)
        assert TABLE.crosses(line, it) == (true <= 0) == bool(TABLE.spans(line, it))
        assert -1e-6 < TABLE.line_gap(line, it) - max(0, true) < 1
    shape = any_shape(random, TABLE)
    inside = drawn.intersection(shapely.Polygon(shape.corners)).length
    assert TABLE.depth(line, [shape]) == pytest.approx(inside, abs=4)


@settings(max_examples=50)
@given(random=randoms)
def test_sight_is_mutual_and_alike_from_both_sides_of_the_table(space, random):
    a, b, obstacles = (
        any_base(random, space),
        any_base(random, space),
        any_obstacles(random, space, 8),
    )
    found, lines = space.between(a, b, obstacles), space.sight_lines(a, b)
    slowly = [sum(space.crosses(lines[n], it) << n for n in range(3)) for it in obstacles]
    assert found == [(index, bits) for index, bits in enumerate(slowly) if bits]
    swapped = [(index, bits & 1 | (bits & 2) << 1 | (bits & 4) >> 1) for index, bits in found]
    assert space.between(b, a, obstacles) == swapped
    assert space.depth(lines[0], obstacles) == space.depth(space.sight_lines(b, a)[0], obstacles)
    twins = [twin(space, it) for it in obstacles]
    assert space.between(twin(space, a), twin(space, b), twins) == found


def test_a_line_along_hex_sides_has_a_left_way_and_a_right_way():
    assert HEXES.cells_between(Point(3, 4), Point(3, 0)) == (
        ((2, 3), (3, 2), (2, 1)),
        ((3, 3), (3, 2), (3, 1)),
    )
    assert SQUARES.cells_between(Point(0, 0), Point(2, 2)) == (((1, 1),), ((1, 1),))


@pytest.mark.parametrize("space", [HEXES, SQUARES], ids=["hexes", "squares"])
@given(random=randoms)
def test_the_cells_between_are_those_that_hold_some_of_the_line(space, random):
    a, b = any_point(random, space), any_point(random, space)
    drawn = segment(space.spot(a), space.spot(b))
    cells = [it for it in space.cells(box(0, 0, 13, 13)) if it not in (a, b)]
    close = [it for it in cells if space.crosses(space.line(a, b), Disc(it))]
    grounds = {it: shapely.Polygon(*space.outlines(Disc(it))).buffer(1e-9) for it in close}
    left, right = space.cells_between(a, b)
    assert {*left, *right} == {it for it in close if (drawn & grounds[it]).length > 1e-6}
    assert space.cells_between(b, a) == (right[::-1], left[::-1])
