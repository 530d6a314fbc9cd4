from math import inf, nan

import pytest
from pydantic import TypeAdapter, ValidationError

from mechtable.space import BadGeometry, Board, Circle, Point, Rectangle, Shape
from tests.space.fields import HEXES, SQUARES, TABLE, box, inches

SHAPE = TypeAdapter(Shape)


def test_a_rectangle_turns_clockwise_about_its_centre():
    upright = Shape(rectangle=Rectangle((5, 5), 4, 2, 90))
    assert set(upright.corners) == set(box(4, 3, 6, 7).corners)
    slanted = Shape(rectangle=Rectangle((5, 5), 6, 1, 45))
    assert TABLE.contains(slanted, inches(7, 7))
    assert not TABLE.contains(slanted, inches(7, 3))


def test_a_polygon_may_run_either_way_and_repeat_its_first_corner():
    clockwise = Shape(((0, 0), (2, 0), (0, 2)))
    assert Shape(((0, 2), (2, 0), (0, 0), (0, 2))).corners == clockwise.corners


def test_a_shape_covers_the_cells_whose_centres_it_holds():
    assert SQUARES.cells(box(1, 1, 2.5, 2.4)) == ((1, 1), (2, 1))
    assert HEXES.cells(Shape(circle=Circle(HEXES.spot(Point(2, 1)), 1.1))) == (
        (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2),
    )  # fmt: skip
    assert [set(it) for it in SQUARES.outlines(box(1.2, 1.2, 1.8, 1.8))] == [
        {(1, 1), (2, 1), (2, 2), (1, 2)}
    ]


@pytest.mark.parametrize(
    "written",
    [
        {"polygon": [[0, 0], [2, 0], [0, 2.5]]},
        {"rectangle": {"centre": [5, 5], "width": 4, "height": 2, "rotation": -30}},
        {"circle": {"centre": [5, 5], "radius": 0.01}},
    ],
)
def test_a_shape_survives_a_file_and_a_move(written):
    shape = SHAPE.validate_python(written)
    assert SHAPE.validate_json(SHAPE.dump_json(shape)) == shape
    assert shape.moved(1, -2).corners == tuple((x + 1000, y - 2000) for x, y in shape.corners)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ({}, "exactly one of"),
        ({"polygon": [], "circle": {"centre": [1, 1], "radius": 1}}, "exactly one of"),
        ({"polygon": []}, "3 to 100 different corners, not 0"),
        ({"polygon": [[0, 0], [1, 1], [0, 0]]}, "corners, not 2"),
        ({"polygon": [[it, it % 2] for it in range(101)]}, "corners, not 101"),
        ({"polygon": [[0, 0], [1, 1], [2, 2]]}, "on one line"),
        ({"polygon": [[0, 0], [2, 2], [2, 0], [0, 2]]}, "cannot cross"),
        ({"polygon": [[0, 0], [nan, 0], [0, 2]]}, "from -1000 to 1000"),
        ({"polygon": [[0, 0], [1001, 0], [0, 2]]}, "from -1000 to 1000"),
        ({"circle": {"centre": [1, 1], "radius": -1}}, "radius must be from 0.01"),
        ({"circle": {"centre": [1, 1], "radius": inf}}, "radius must be from 0.01"),
        ({"rectangle": {"centre": [1, 1], "width": 0, "height": 1}}, "width must be from 0.01"),
        ({"rectangle": {"centre": [1, 1], "width": 1, "height": 1, "turn": 5}}, "turn"),
    ],
)
def test_a_bad_shape_is_refused(written, words):
    with pytest.raises(ValidationError, match=words):
        SHAPE.validate_python(written)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (("hex", 9, 9), "hexes"),
        (("open", 0, 9), "from 1 to 200, not 0 by 9"),
        (("squares", 9, 201), "from 1 to 200, not 9 by 201"),
        (("hexes", 9.5, 9), "whole numbers"),
    ],
)
def test_a_bad_board_is_refused(board, words):
    with pytest.raises(BadGeometry, match=words):
        Board(*board)


@pytest.mark.parametrize("figure", [nan, inf, -1e308])
def test_a_figure_that_is_no_distance_is_refused(space, figure):
    with pytest.raises(BadGeometry, match="ordinary number"):
        space.length(figure)
    with pytest.raises(BadGeometry, match="Coordinates"):
        space.locate((figure, 0))
