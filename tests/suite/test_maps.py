"""Every wargame's maps, through the editor's chart and the generator."""

import pytest

from mechtable.content import Document
from mechtable.engine.maps.chart import Footprint, Piece
from mechtable.engine.maps.generator import Recipe, generate, opposite, themes_for
from mechtable.engine.maps.tabletop import Zone
from mechtable.engine.seats import GAME_MASTER, viewer_for
from mechtable.errors import BreaksRules, MechtableError, Refused
from mechtable.games import all_games, find_game
from mechtable.scenarios import find_in
from mechtable.space import Board, Point, Shape

WARGAMES = [game.id for game in all_games() if game.cartographer]
ON_TABLES = ["mechastellar", "mekatac", "robotech"]


class Desk:
    def __init__(self, game, scenario="mirror"):
        self.game = find_game(game)
        self.maker, self.library = self.game.cartographer, self.game.library
        self.data = self.library.document("scenarios", scenario).data

    @property
    def chart(self):
        return self.maker.read(self.data, self.library)

    def change(self, **changes):
        chart = self.chart.model_copy(update=changes)
        self.data = self.maker.write(self.data, chart, self.library)

    def mark(self, id, *spots):
        moved = {"spots": spots, "usual": False}
        marks = self.chart.marks
        assert id in [it.id for it in marks]
        self.change(marks=[it.model_copy(update=moved) if it.id == id else it for it in marks])

    def generate(self, **recipe):
        self.data = generate(self.maker, self.data, Recipe(**recipe), self.library)
        return self.data["map"]

    def open(self):
        return find_in(Document(self.data, "drawn.yaml")).open(1, {})

    def deployed(self):
        position = self.open()
        while self.game.round(position.checkpoint.state) < 1:
            position.answer(position.question.default)
        return position

    def scene(self, position):
        return self.game.view(position.checkpoint.state, GAME_MASTER).scene


@pytest.mark.parametrize("game", WARGAMES)
def test_a_bundled_map_is_the_same_after_the_editor_has_written_it(game):
    desk = Desk(game)
    for name in desk.library.ids("maps"):
        desk.data = desk.data | {"map": name}
        before = desk.chart
        desk.change()
        assert desk.chart == before


@pytest.mark.parametrize("game", WARGAMES)
def test_every_landscape_is_the_same_for_both_sides(game):
    desk = Desk(game)
    for seed, theme in enumerate(themes_for(desk.maker.palette(desk.data, desk.library))):
        desk.generate(seed=seed, theme=theme)
        chart, scene = desk.chart, desk.scene(desk.open())
        if chart.plots:
            space = Board("hexes", chart.width, chart.height).space
            cells = {space.locate(it.spot): (it.brush, it.level) for it in chart.plots}
            assert cells == {opposite(at, chart.width, chart.height): cells[at] for at in cells}
            assert len(set(cells.values())) >= 3
        else:
            size = scene.width, scene.height
            shapes = [(it.look, it.level, Shape(it.area.rings[0])) for it in scene.terrain]
            assert {(*it, frozenset(shape.corners)) for *it, shape in shapes} == {
                (*it, frozenset(shape.half_turned(size).corners)) for *it, shape in shapes
            }
            assert len(shapes) >= 8


@pytest.mark.parametrize("game", WARGAMES)
def test_a_seed_gives_one_map(game):
    first, again, other = (Desk(game).generate(seed=seed) for seed in (7, 7, 8))
    assert first == again != other


def test_only_a_name_that_the_generator_made_up_is_replaced():
    desk = Desk("robotech")
    assert desk.generate(seed=1)["name"] != desk.generate(seed=2)["name"]
    desk.change(name="Iron Maiden")
    assert desk.generate(seed=1)["name"] == "Iron Maiden"


@pytest.mark.parametrize("game", ON_TABLES)
def test_units_deploy_only_in_the_zones_that_were_drawn(game):
    desk = Desk(game)
    desk.change(pieces=())
    bottom = desk.chart.height
    zones = Zone(0, bottom - 14, 15, bottom), Zone(30, 2, 46, 16)
    desk.mark("south", zones[0][2:], zones[0][:2])
    desk.mark("north", zones[1][:2], zones[1][2:])
    homes = {
        (token.team, zone)
        for token in desk.scene(desk.deployed()).tokens
        for zone in [next(it for it in zones if _holds(it, *token.spot))]
    }
    assert len(homes) == len({zone for _, zone in homes}) == 2

    position = desk.open()
    while position.question.kind != "deploy":
        position.answer(position.question.default)
    tool = position.question.options[0].tool
    for y in (3, bottom - 3):
        with pytest.raises(Refused, match="zone"):
            position.answer({"do": tool, "to": [23, y]})


def _holds(zone, x, y):
    return zone.left <= x <= zone.right and zone.top <= y <= zone.bottom


@pytest.mark.parametrize("game", ON_TABLES)
def test_zones_may_not_overlap(game):
    desk = Desk(game)
    desk.mark("south", (0, 2), (20, 20))
    with pytest.raises(BreaksRules, match="overlap"):
        desk.open()


def test_a_control_point_moves_and_new_terrain_keeps_clear_of_it():
    desk = Desk("mechastellar")
    desk.mark("point west", (7, 33))
    desk.generate(seed=3, theme="city", density="dense")
    markers = {it.id: it.spot for it in desk.scene(desk.open()).markers}
    assert (markers["west"], markers["east"]) == ((7, 33), (36, 24))


def test_a_map_made_for_one_scenario_is_legal_under_the_usual_rules_too():
    for seed in range(3):
        desk = Desk("mechastellar", "intro")
        desk.data = Desk("mechastellar").data | {"map": desk.generate(seed=seed, density="dense")}
        assert desk.scene(desk.open()).terrain


def test_new_terrain_leaves_an_objectives_target_standing():
    map = Desk("metallurgent", "night-raid").generate(seed=1)
    assert map["legend"][map["rows"][4][10]] == "furnace"


def test_a_scribble_becomes_a_shape_and_a_speck_is_refused():
    desk = Desk("mekatac")
    bow_tie = Footprint(polygon=((2, 2), (14, 10), (14, 2), (2, 4)))
    line = Footprint(polygon=((0, 20), (12, 20)), thickness=2)
    desk.change(pieces=[Piece(brush="water", shape=it) for it in (bow_tie, line)])
    lake, canal = (piece.shape.polygon for piece in desk.chart.pieces)
    assert set(lake) == {(4.4, 3.6), (14, 10), (14, 2)}
    assert {min(y for _, y in canal), max(y for _, y in canal)} == {19, 21}
    assert min(x for x, _ in canal) == 0
    with pytest.raises(MechtableError, match="too small"):
        desk.change(pieces=[Piece(brush="water", shape=Footprint(polygon=((2, 2), (2, 3))))])


def test_a_maps_own_kind_of_terrain_survives_editing():
    desk = Desk("mekatac")
    tar = {"name": "Tar", "look": "mud", "extra": 4}
    piece = {"kind": tar, "shape": {"circle": {"centre": [9, 9], "radius": 2}}}
    desk.data = desk.data | {"map": {"name": "Pit", "terrain": [piece]}}
    desk.change(width=60)
    assert desk.data["map"]["terrain"] == [piece]


@pytest.mark.rule("hidden.setup")
def test_a_sortie_places_zones_objectives_and_hidden_units():
    desk = Desk("metallurgent")
    desk.change(plots=())
    spot = Board("hexes", 40, 40).space.spot
    desk.mark("0 goal objective", spot(Point(4, 5)))
    desk.mark("1 hiding 2", spot(Point(9, 14)))
    desk.mark("1 zone yellow", spot(Point(0, 12)), spot(Point(1, 12)))
    blue, red = desk.data["sides"]
    assert blue["objective"] == {"hexes": [[4, 5]]}
    assert "zones" not in blue
    assert red["zones"]["yellow"] == [[[0, 12], [1, 12]]]
    assert red["zones"]["green"] == [[[0, 0], [desk.chart.width - 1, 1]]]

    position = desk.deployed()
    lurker = position.checkpoint.state.units["b2"]
    assert (lurker.at, lurker.hidden) == ((9, 14), True)
    seen = desk.game.known(position.checkpoint.state, viewer_for(position.setup.teams, "Blue"))
    assert seen.units["b2"].at != lurker.at
