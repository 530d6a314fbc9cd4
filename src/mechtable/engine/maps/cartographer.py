"""What a wargame supplies so that its maps can be drawn and generated."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar, get_args

from pydantic import BaseModel

from mechtable.content import Content, Document, Library
from mechtable.engine.maps.chart import Chart, Palette
from mechtable.engine.rules import Rules
from mechtable.errors import MechtableError

Data = dict[str, Any]
M = TypeVar("M", bound=BaseModel)
R = TypeVar("R", bound=Rules)
K = TypeVar("K", bound=Content)


class Cartographer(ABC, Generic[M, R]):
    """Translates between a chart and a scenario's data, whose `map` is of the type M.

    A map by itself is given as a scenario that has nothing else. Only the map need be legal.
    """

    map_type: type[M]
    rules_type: type[R]

    @abstractmethod
    def blank(self) -> Data:
        """An empty map of the usual size."""

    @abstractmethod
    def palette(self, scenario: Data, library: Library) -> Palette: ...

    @abstractmethod
    def read(self, scenario: Data, library: Library) -> Chart: ...

    @abstractmethod
    def write(self, scenario: Data, chart: Chart, library: Library) -> Data:
        """A new scenario, with its map in full."""

    def check(self, map: M, rules: R) -> None:
        """Raises BreaksRules if no game could be played on it."""

    def map_of(self, scenario: Data, library: Library) -> M:
        map = scenario.get("map") or self.blank()
        if isinstance(map, str):
            return library.get("maps", map, self.map_type)
        return Document(map, "The map").parse(self.map_type, library)

    def rules_of(self, scenario: Data, more: Mapping[str, object] | None = None) -> R:
        options = scenario.get("options")
        return self.rules_type.with_options(
            options if isinstance(options, dict) else {}, more or {}
        )

    @property
    def grounds(self) -> tuple[str, ...]:
        return get_args(self.map_type.model_fields["ground"].annotation)


def bounds_of(model: type[BaseModel], field: str) -> tuple[int, int]:
    limits: list[Any] = model.model_fields[field].metadata
    (least,) = (it.ge for it in limits if hasattr(it, "ge"))
    (most,) = (it.le for it in limits if hasattr(it, "le"))
    return least, most


class Terrains(Generic[K]):
    """The library's kinds of terrain and those that one map brings, each with a brush's id."""

    def __init__(self, model: type[K], library: Library, used: Sequence[K]) -> None:
        self._named: dict[str, K] = {}
        for id in library.ids("terrain"):
            with suppress(MechtableError):  # A user's unfinished draft is no brush.
                self._named[id] = library.get("terrain", id, model)
        own = dict.fromkeys(kind for kind in used if kind not in self._named.values())
        self.kinds = self._named | {f"own {n}": kind for n, kind in enumerate(own, start=1)}

    def id_of(self, kind: K) -> str:
        return next(id for id, known in self.kinds.items() if known == kind)

    def written(self, id: str) -> object:
        if id in self._named or id not in self.kinds:
            return id
        return self.kinds[id].model_dump(mode="json", exclude_defaults=True)
