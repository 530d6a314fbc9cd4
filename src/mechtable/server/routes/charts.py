"""The map editor's one route. It stores nothing."""

from fastapi import APIRouter

from mechtable.engine.maps.generator import generate, themes_for
from mechtable.errors import BreaksRules, MechtableError
from mechtable.games import find_game
from mechtable.server.messages.charts import Drafting, Drawing
from mechtable.server.routes.callers import HOST_ONLY, TheReader

router = APIRouter()


@router.post("/games/{game}/charts", dependencies=HOST_ONLY)
def draw(game: str, asked: Drafting, reader: TheReader) -> Drawing:
    found, scenario = find_game(game), asked.scenario
    maker, library = found.cartographer, reader.library(found)
    if maker is None:
        raise MechtableError(f"{found.title} is played without a map.")
    if asked.chart:
        scenario = maker.write(scenario, asked.chart, library)
    if asked.recipe:
        scenario = generate(maker, scenario, asked.recipe, library)
    palette, fault = maker.palette(scenario, library), ""
    try:
        maker.check(maker.map_of(scenario, library), maker.rules_of(scenario))
    except BreaksRules as error:
        fault = str(error)
    return Drawing(
        scenario=scenario,
        chart=maker.read(scenario, library),
        palette=palette,
        themes={id: theme.title for id, theme in themes_for(palette).items()},
        fault=fault,
    )
