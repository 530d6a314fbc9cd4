"""Drawing and generating maps."""

from typing import Any

from mechtable.engine.maps.chart import Chart, Palette
from mechtable.engine.maps.generator import Recipe
from mechtable.engine.screen.parts import Shown
from mechtable.server.messages import Sent


class Drafting(Sent):
    """A scenario's data, or just `{"map": ...}`, to be redrawn from a `chart` or a `recipe`."""

    scenario: dict[str, Any]
    chart: Chart | None = None
    recipe: Recipe | None = None


class Drawing(Shown):
    """`themes` titles the generator's landscapes. `fault` is why the map could not be played on."""

    scenario: dict[str, Any]
    chart: Chart
    palette: Palette
    themes: dict[str, str]
    fault: str
