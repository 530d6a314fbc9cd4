"""Fair maps from a seed: each side faces the same ground, and the game accepts it."""

from random import Random
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from mechtable.content import Content, Library
from mechtable.engine.maps.cartographer import Cartographer, Data
from mechtable.engine.maps.chart import Brush, Chart, Mark, Palette, Plot
from mechtable.engine.maps.themes import EPITHETS, THEMES, Theme
from mechtable.errors import BreaksRules, MechtableError, no_such
from mechtable.space import Board, Point

if TYPE_CHECKING:
    from mechtable.engine.maps.landscaper import Landscaper

_COVER = {"sparse": 0.08, "usual": 0.15, "dense": 0.26}
_ATTEMPTS = 12
_USUAL_SIDE = 48
_CELLS_TO_AN_INCH = 0.55
_RAISED = Brush(id="", name="Hill", look="hill", has_height=True)
"""Where cells are painted, a hill is their level and no kind of terrain."""


class Recipe(Content):
    """Without a `theme`, the seed picks one."""

    seed: int = Field(ge=0, le=2**53)
    theme: str = ""
    density: Literal["sparse", "usual", "dense"] = "usual"


def themes_for(palette: Palette) -> dict[str, Theme]:
    looks = {brush.look for brush in _brushes(palette)}
    return {
        id: theme
        for id, theme in THEMES.items()
        if theme.ground in palette.grounds and theme.needs in looks
    }


def generate(
    maker: Cartographer[Any, Any], scenario: Data, recipe: Recipe, library: Library
) -> Data:
    """The scenario on new terrain. The map's size, its marks and a name that was given it stay."""
    palette, bare = maker.palette(scenario, library), maker.read(scenario, library)
    # Only bundled terrain, so that a seed means the same on everyone's server.
    palette = palette.model_copy(update={"brushes": maker.palette({}, library.bundled).brushes})
    themes, chance = themes_for(palette), Random(recipe.seed)
    if recipe.theme and recipe.theme not in themes:
        raise MechtableError(no_such("landscape", recipe.theme, themes))
    # Space changes how a game is played, so it comes only when asked for.
    by_chance = chance.choice([id for id, it in themes.items() if it.ground != "space"])
    theme = themes[recipe.theme or by_chance]
    name = f"{chance.choice(EPITHETS)} {chance.choice(theme.places.split())}"
    if isinstance(scenario.get("map"), dict) and not _is_made_up(bare.name, maker):
        name = bare.name
    bare = bare.model_copy(update={"name": name, "ground": theme.ground})
    # A scenario's options may move the marks, and the map must do without them too.
    usual = maker.read({"map": scenario.get("map")}, library).marks
    rulings = [
        maker.rules_of(each, surface.options)
        for each in (scenario, {})
        for surface in palette.surfaces
    ]
    for attempt in range(_ATTEMPTS):
        cover = _COVER[recipe.density] * (1 - attempt / _ATTEMPTS)
        land = _laid_out(palette, theme, cover, (*bare.marks, *usual), chance)
        terrain = (
            {"plots": _plots(land, bare, palette)}
            if palette.painted
            else {"pieces": tuple(it.piece for it in land.laid), "mirrored": True}
        )
        made = maker.write(scenario, bare.model_copy(update=terrain), library)
        try:
            map = maker.map_of(made, library)
            for rules in dict.fromkeys(rulings):
                maker.check(map, rules)
        except BreaksRules as error:
            fault = error
        else:
            return made
    raise BreaksRules(f"No map can be made with these zones and objectives. {fault}")


def opposite(cell: Point, columns: int, rows: int) -> Point:
    """Half a turn maps hexes onto hexes if the rows are even, and a reflection if they are odd."""
    return Point(cell.x if rows % 2 else columns - 1 - cell.x, rows - 1 - cell.y)


def _is_made_up(name: str, maker: Cartographer[Any, Any]) -> bool:
    epithet, _, place = name.partition(" ")
    places = (each for theme in THEMES.values() for each in theme.places.split())
    return name == maker.blank()["name"] or (epithet in EPITHETS and place in places)


def _brushes(palette: Palette) -> tuple[Brush, ...]:
    return (*palette.brushes, _RAISED) if palette.painted else palette.brushes


def _laid_out(
    palette: Palette, theme: Theme, cover: float, marks: tuple[Mark, ...], chance: Random
) -> "Landscaper":
    from mechtable.engine.maps.landscaper import Landscaper

    width, height = size = palette.surfaces[0].size
    inch = _CELLS_TO_AN_INCH if palette.painted else 1
    # Pieces grow and shrink with the table, but less than it does.
    inch *= (width * height / (inch * _USUAL_SIDE) ** 2) ** 0.15
    land = Landscaper(size, inch, _brushes(palette), chance)
    land.lay_out(theme, cover, marks)
    return land


def _plots(land: "Landscaper", old: Chart, palette: Palette) -> tuple[Plot, ...]:
    """The cells of an objective or a hidden unit keep what they had, such as a target."""
    from shapely import contains_xy

    space, plots = Board(palette.surfaces[0].board, old.width, old.height).space, {}
    grounds = [(it.piece, it.ground | land.twin(it.ground)) for it in land.laid]
    for cell in (Point(x, y) for y in range((old.height + 1) // 2) for x in range(old.width)):
        over = [piece for piece, ground in grounds if contains_xy(ground, *space.spot(cell))]
        for place in (cell, opposite(cell, old.width, old.height)) if over else ():
            spot = space.spot(place)
            plots[spot] = Plot(spot=spot, brush=over[-1].brush, level=over[-1].height)
    kept = {spot for mark in old.marks if mark.radius or mark.art for spot in mark.spots}
    return (
        *(plot for plot in plots.values() if plot.spot not in kept),
        *(plot for plot in old.plots if plot.spot in kept),
    )
