"""Fair maps from a seed: each side faces the same ground, and the game accepts it."""

from random import Random
from typing import Any, Literal

from pydantic import Field

from mechtable.content import Content, Library
from mechtable.engine.maps.cartographer import Cartographer, Data
from mechtable.engine.maps.chart import Brush, Chart, Palette, Plot
from mechtable.engine.maps.themes import EPITHETS, THEMES, Theme
from mechtable.errors import BreaksRules, MechtableError, no_such
from mechtable.space import Board, Point

_COVER = {"sparse": 0.08, "usual": 0.15, "dense": 0.26}
_ATTEMPTS = 12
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
    """The scenario on new terrain. The map's size and its marks stay as they are."""
    palette, bare = maker.palette(scenario, library), maker.read(scenario, library)
    themes, chance = themes_for(palette), Random(recipe.seed)
    if recipe.theme and recipe.theme not in themes:
        raise MechtableError(no_such("landscape", recipe.theme, themes))
    # Space changes how a game is played, so it comes only when asked for.
    by_chance = chance.choice([id for id, it in themes.items() if it.ground != "space"])
    theme = themes[recipe.theme or by_chance]
    name = f"{chance.choice(EPITHETS)} {chance.choice(theme.places.split())}"
    bare = bare.model_copy(update={"name": name, "ground": theme.ground})
    for attempt in range(_ATTEMPTS):
        cover = _COVER[recipe.density] * (1 - attempt / _ATTEMPTS)
        made = maker.write(scenario, _landscaped(bare, palette, theme, cover, chance), library)
        try:
            for surface in palette.surfaces:
                maker.check(maker.map_of(made, library), maker.rules_of(made, surface.options))
        except BreaksRules as error:
            fault = error
        else:
            return made
    raise BreaksRules(f"No map can be made with these zones and objectives. {fault}")


def opposite(cell: Point, columns: int, rows: int) -> Point:
    """Half a turn maps hexes onto hexes if the rows are even, and a reflection if they are odd."""
    return Point(cell.x if rows % 2 else columns - 1 - cell.x, rows - 1 - cell.y)


def _brushes(palette: Palette) -> tuple[Brush, ...]:
    return (*palette.brushes, _RAISED) if palette.painted else palette.brushes


def _landscaped(bare: Chart, palette: Palette, theme: Theme, cover: float, chance: Random) -> Chart:
    from shapely import contains_xy

    from mechtable.engine.maps.landscaper import Landscaper

    surface = palette.surfaces[0]
    inch = _CELLS_TO_AN_INCH if palette.painted else 1
    # Pieces grow and shrink with the table, but less than it does.
    inch *= (surface.size[0] * surface.size[1] / inch**2 / 48**2) ** 0.15
    land = Landscaper(surface.size, inch, _brushes(palette), chance)
    land.lay_out(theme, cover, bare.marks)
    if not palette.painted:
        pieces = tuple(it.piece for it in land.laid)
        return bare.model_copy(update={"pieces": pieces, "mirrored": True})

    space, plots = Board(surface.board, bare.width, bare.height).space, {}
    grounds = [(it.piece, it.ground | land.twin(it.ground)) for it in land.laid]
    for cell in (Point(x, y) for y in range((bare.height + 1) // 2) for x in range(bare.width)):
        over = [piece for piece, ground in grounds if contains_xy(ground, *space.spot(cell))]
        for place in (cell, opposite(cell, bare.width, bare.height)) if over else ():
            plots[place] = Plot(spot=space.spot(place), brush=over[-1].brush, level=over[-1].height)
    return bare.model_copy(update={"plots": tuple(plots.values())})
