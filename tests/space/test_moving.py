from itertools import combinations, pairwise, product
from math import dist, inf, radians
from random import Random

import pytest
import shapely
from hypothesis import example, given, settings

from mechtable.errors import Refused
from mechtable.space import Disc, Point, Slide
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

BASE = Disc(inches(5, 5), 500)


def any_move(random, space, plain=False):
    """The arguments of a router, for a base that starts clear of what blocks it."""
    base = any_base(random, space)
    blocked = [it for it in any_obstacles(random, space, 10) if not space.overlaps(base, it)]
    move = {"base": base, "budget": space.length(random.randint(1, 12)), "blocked": blocked}
    if not plain:
        move["occupied"] = [it for it in any_obstacles(random, space, 3) if it != base]
        move["slow"] = [(any_shape(random, space), 2 + it) for it in range(random.randrange(3))]
        move["ahead"] = random.choice((None, None, random.choice(space.facings)))
    return move


def place_in_range(random, space, move):
    far = random.randint(0, move["budget"])
    return space.toward(move["base"].centre, any_point(random, space), far)


def test_a_move_may_spend_its_whole_budget_and_no_more():
    router = TABLE.router(BASE, 5000)
    assert router.route(inches(8, 9)) == ((BASE.centre, inches(8, 9)), 5000)
    assert router.route(inches(8, 9.001)) is None


def test_a_route_hugs_a_round_obstacle():
    # Two tangents of sqrt(4² - 2²) in, and a sixth of a circle of radius 2 in.
    route = TABLE.router(BASE, 12000, blocked=[Disc(inches(9, 5), 1500)]).route(inches(13, 5))
    assert 9023 <= route.cost <= 9023 + 60


@pytest.mark.parametrize("degrees", range(5, 180, 12))
def test_a_base_in_contact_rounds_another_without_doubling_back(degrees):
    centre = inches(12, 12)
    start, end = (TABLE.along(centre, it, 2002) for it in (20, 20 + degrees))
    route = TABLE.router(Disc(start, 1000), 9000, blocked=[Disc(centre, 1000)]).route(end)
    assert route.cost == pytest.approx(2000 * radians(degrees), rel=0.03)


def test_the_dearest_ground_sets_the_price():
    router = TABLE.router(BASE, 20000, slow=[(box(6, 0, 9, 24), 2), (box(8, 0, 10, 24), 3)])
    assert router.route(inches(11, 5)).cost == 1000 + 2 * 2000 + 3 * 2000 + 1000


@pytest.mark.parametrize(("width", "fits"), [(1.01, True), (1, True), (0.999, False)])
def test_a_base_passes_a_gap_as_wide_as_itself(width, fits):
    walls = [box(7, 0, 8, 4.5), box(7, 4.5 + width, 8, 24)]
    assert bool(TABLE.router(BASE, 9000, blocked=walls).route(inches(11, 5))) == fits


@pytest.mark.parametrize("post", [Disc(inches(5.5, 5), 500), box(5.2, 4, 6, 6)])
def test_a_base_may_leave_what_it_overlaps_but_go_no_deeper(post):
    assert not TABLE.sweeps(BASE, inches(2, 5), post)
    assert TABLE.sweeps(BASE, inches(9, 5), post)
    assert TABLE.router(BASE, 3000, blocked=[post]).route(inches(2, 5)).cost == 3000


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ([], "must begin"),
        ([(6, 6)], "must begin"),
        ([(5, 5)] * 501, "at most 500"),
        ([(5, 5), (5, 0.4)], "leaves the table"),
        ([(5, 5), (4, 5)], "backwards"),
        ([(5, 5), (9, 5)], "blocks"),
        ([(5, 5), (5, 8)], "no room"),
        ([(5, 5), (5, 11.5)], "costs 6.5 in, which is 0.5 in more"),
    ],
)
def test_a_bad_path_is_refused_with_its_reason(path, words):
    friend = Disc(inches(5, 8), 500)
    router = TABLE.router(BASE, 6000, blocked=[box(7, 4, 8, 6)], occupied=[friend], ahead=90)
    with pytest.raises(Refused, match=words):
        router.vet(tuple(inches(*it) for it in path))


def test_approach_heads_round_a_wall_and_stops_beside_an_enemy():
    assert TABLE.router(BASE, 3000, blocked=[box(7, 0, 8, 12)]).approach(inches(12, 5)).end.y > 7500
    enemy = Disc(inches(9, 8), 500)
    for kind in ("blocked", "occupied"):
        end = TABLE.router(BASE, 9000, **{kind: [enemy]}).approach(enemy.centre).end
        assert TABLE.touches(Disc(end, 500), enemy)


def test_no_step_squeezes_between_two_closed_squares():
    blocked = [Disc(Point(1, 0)), Disc(Point(0, 1))]
    assert SQUARES.router(Disc(Point(0, 0)), 9, blocked=blocked).reach().cells == ((0, 0),)


@pytest.mark.parametrize("ends", [((0, 0), (0, 4)), ((11, 1), (11, 5))])
def test_a_straight_move_along_the_ragged_edge_of_hexes_stays_on_the_board(ends):
    for a, b in (ends, ends[::-1]):
        a, b = Point(*a), Point(*b)
        assert HEXES.slide(Disc(a), b, []) == Slide(b)
        assert HEXES.router(Disc(a), 4).vet((a, b)).cost == 4


def test_a_slide_says_what_stopped_it():
    things = [box(12, 0, 13, 9), Disc(inches(9, 5), 500)]
    assert TABLE.slide(BASE, inches(20, 5), things) == Slide(inches(8, 5), 1)
    assert TABLE.slide(BASE, inches(-3, 5), things) == Slide(inches(0.5, 5), at_edge=True)
    assert SQUARES.slide(Disc(Point(1, 1)), Point(9, 1), [box(4, 0, 5, 9)]) == Slide(Point(3, 1), 0)


@given(random=randoms)
def test_a_slide_ends_clear_and_against_what_stopped_it(space, random):
    move = any_move(random, space, plain=True)
    base, blocked = move["base"], move["blocked"]
    to = space.along(base.centre, random.choice(space.facings), move["budget"])
    end, hit, at_edge = space.slide(base, to, blocked)
    there = Disc(end, base.radius)
    assert space.is_free(there, blocked)
    assert not any(space.sweeps(base, end, it) for it in blocked)
    if hit is not None:
        assert space.gap(there, blocked[hit]) <= (2 if space.has_cells else 50)
    elif at_edge:
        assert not space.on_table(Disc(end, base.radius + (1 if space.has_cells else 50)))
    else:
        assert end == to


@settings(max_examples=40)
@given(random=randoms)
def test_every_route_is_legal_at_its_own_cost(space, random):
    move = any_move(random, space)
    router, radius = space.router(**move), move["base"].radius
    routes = [*router.spread(5, 2), router.approach(any_point(random, space))]
    routes += filter(None, (router.route(place_in_range(random, space, move)) for _ in range(5)))
    for route in routes:
        assert router.vet(route.path) == route
        assert space.path_length(route.path) <= route.cost <= move["budget"]
        if route.cost:
            assert space.is_free(Disc(route.end, radius), move["blocked"] + move["occupied"])
        if route.cost and not space.has_cells:
            drawn = shapely.LineString(route.path)
            assert all(clearance(drawn, it) >= radius - 1e-6 for it in move["blocked"])


@settings(max_examples=25)
@given(random=randoms)
@example(random=Random(88))  # Skirts a round wood, then turns into it.
def test_the_drawn_reach_is_where_routes_end(random):
    move = any_move(random, TABLE)
    router = TABLE.router(**move)
    area = shapely.MultiPolygon([(it.outline, it.holes) for it in router.reach().patches])
    for _ in range(40):
        place = place_in_range(random, TABLE, move)
        spot = shapely.Point(TABLE.spot(place))
        if area.is_empty or area.boundary.distance(spot) > 0.2:
            assert place == move["base"].centre or area.contains(spot) == bool(router.route(place))


def cheapest(legs, start):
    """Bellman and Ford's search, over every leg."""
    costs, changed = {start: 0}, True
    while changed:
        changed = False
        for a, b, price in legs:
            if costs.get(a, inf) + price < costs.get(b, inf):
                costs[b], changed = costs[a] + price, True
    return costs


@pytest.mark.parametrize("space", [HEXES, SQUARES], ids=["hexes", "squares"])
@settings(max_examples=15)
@given(random=randoms)
def test_cell_routes_and_reach_agree_with_a_plain_search(space, random):
    move = any_move(random, space)
    router, start, ahead = space.router(**move), move["base"].centre, move["ahead"]
    cells = [Point(*it) for it in product(range(12), repeat=2)]
    clear = {it for it in cells if space.is_free(Disc(it), move["blocked"])}
    allowed = [it for it in clear if ahead is None or space.in_arc(start, ahead, it, 180)]
    spots = {it: space.spot(it) for it in allowed}
    prices = {cell: price for shape, price in move["slow"] for cell in space.cells(shape)}
    legs = [
        (a, b, round(apart * apart) * prices.get(b, 1))
        for a, b in product(allowed, repeat=2)
        if (apart := dist(spots[a], spots[b])) < 1.5
        and (apart < 1.1 or (a.x, b.y) in clear or (b.x, a.y) in clear)
    ]
    expected = {
        cell: cost
        for cell, cost in cheapest(legs, start).items()
        if cell == start or (cost <= move["budget"] and space.is_free(Disc(cell), move["occupied"]))
    }
    assert {it: route.cost for it in cells if (route := router.route(it))} == expected
    assert router.reach().cells == tuple(sorted(expected))


@settings(max_examples=12)
@given(random=randoms)
def test_open_routes_are_as_short_as_a_search_of_every_corner_finds(random):
    start, goal = inches(2, 12), inches(22, 12)
    shapes = [any_shape(random, TABLE) for _ in range(3)]
    shapes = [it.moved(x - it.centre[0], random.uniform(9, 15) - it.centre[1])
              for x, it in zip((8, 12, 16), shapes, strict=True)]  # fmt: skip
    ground = shapely.union_all([shapely.Polygon(it.corners) for it in shapes])
    ring = shapely.get_coordinates(ground.buffer(550, quad_segs=4).simplify(10)).tolist()
    pairs = list(combinations([start, goal, *map(tuple, ring)], 2))
    clear = shapely.distance(shapely.linestrings(pairs), ground) >= 500
    legs = [(a, b, dist(a, b)) for (a, b), ok in zip(pairs, clear, strict=True) if ok]
    best = cheapest(legs + [(b, a, price) for a, b, price in legs], start)[goal]
    route = TABLE.router(Disc(start, 500), 60000, blocked=shapes).route(goal)
    assert route.cost <= best * 1.005
    assert all(segment(*leg).distance(ground) >= 500 - 1e-6 for leg in pairwise(route.path))


@settings(max_examples=25)
@given(random=randoms)
def test_a_move_costs_the_same_from_both_sides_of_the_table(space, random):
    move = any_move(random, space, plain=True)
    router = space.router(**move)
    blocked = [twin(space, it) for it in move["blocked"]]
    other = space.router(twin(space, move["base"]), move["budget"], blocked=blocked)
    for _ in range(8):
        place = place_in_range(random, space, move)
        ours, theirs = router.route(place), other.route(twin(space, place))
        assert (ours and ours.cost) == (theirs and theirs.cost)
