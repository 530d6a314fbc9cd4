import pytest
from shapely import Polygon

from mechtable.engine import battlefield
from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import box, clipped, ground_area, joined, without
from mechtable.errors import Refused
from mechtable.space import Board, Disc

OPEN = Board("open", 20, 20).space
SQUARES = Board("squares", 20, 20).space


def size(area):
    rings = sorted((Polygon(ring).area for ring in area.rings), reverse=True)
    return len(area.cells) or rings[0] - sum(rings[1:])


@pytest.mark.parametrize("space", [OPEN, SQUARES])
def test_areas_join_clip_and_lose_holes(space):
    left, right = ground_area(space, box(0, 0, 6, 6)), ground_area(space, box(4, 0, 10, 6))
    assert size(joined([left, right])) == 60
    assert size(clipped(left, right)) == 12
    assert size(without(left, ground_area(space, box(2, 2, 4, 4)))) == 32


def test_a_route_goes_round_a_wall_unless_the_player_drew_it():
    start = OPEN.locate((2, 10))
    router = OPEN.router(Disc(start, 500), OPEN.length(15), blocked=[box(5, 8, 6, 12)])
    assert len(battlefield.route_through(OPEN, router, start, SpotAnswer(to=(9, 10))).path) > 2
    with pytest.raises(Refused, match="blocks"):
        battlefield.route_through(OPEN, router, start, SpotAnswer(to=(9, 10), via=((4, 10),)))


@pytest.mark.parametrize("spot", [(-1, 5), (5, 9000)])
def test_a_spot_off_the_table_is_refused(spot):
    with pytest.raises(Refused, match="off the table"):
        battlefield.point_of(OPEN, spot)


def test_a_ring_on_hexes_is_not_held_to_six_directions():
    space = Board("hexes", 20, 20).space
    centre = space.locate((8, 8))
    ring = battlefield.ring_around(space, centre, 4, 12)
    assert [space.distance(centre, point) for point in ring] == [4] * 12
