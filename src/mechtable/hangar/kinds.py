"""Every kind of a game: those that it declares, and the two that all games have."""

from collections.abc import Iterator
from functools import cache
from typing import Generic, TypeVar

from pydantic import Field, field_serializer

from mechtable.content import Content, Library, Name
from mechtable.content.kinds import AnyKind, Data, Figure, Kind
from mechtable.content.library import noun_of
from mechtable.content.spelling import plain
from mechtable.engine.game import AnyGame
from mechtable.engine.rules import Rules
from mechtable.engine.scenario import Scenario
from mechtable.errors import MechtableError, no_such
from mechtable.games import declared

SCENARIOS, FORCES, MAPS, HOUSE_RULES = "scenarios", "forces", "maps", "house_rules"

R = TypeVar("R", bound=Rules)


class HouseRules(Content, Generic[R]):
    """Constants and rulings under a name. What it leaves out stays as the scenario has it."""

    name: Name
    summary: str = ""
    options: R = Field(title="Rulings and constants")

    @field_serializer("options")
    def _chosen(self, options: R) -> dict[str, object]:
        return self.chosen

    @property
    def chosen(self) -> dict[str, object]:
        """A value that is the book's still counts, since it overrules a scenario's."""
        return self.options.model_dump(exclude_unset=True)


@cache
def kinds_of(game: AnyGame) -> dict[str, AnyKind]:
    kinds = (*(declared(game, "kinds", "KINDS") or ()), _scenarios(game), _house_rules(game))
    return {kind.id: kind for kind in kinds}


def find_kind(game: AnyGame, word: str) -> AnyKind:
    """By its id, or in the singular."""
    kinds = kinds_of(game)
    for kind in kinds.values():
        if plain(word) in (plain(kind.id), plain(noun_of(kind.id))):
            return kind
    raise MechtableError(no_such(f"{game.title} file of the kind", word, map(noun_of, kinds)))


def is_scenario(kind: AnyKind) -> bool:
    return isinstance(kind.model, type) and issubclass(kind.model, Scenario)


def _scenarios(game: AnyGame) -> AnyKind:
    intro, fields = _intro(game.library), game.scenario_type.model_fields
    prose = [key for key, it in fields.items() if it.json_schema_extra == {"x-format": "text"}]
    intros_own = ("summary", "options", *prose)
    return Kind(
        SCENARIOS,
        game.scenario_type,
        "Scenario",
        "Scenarios",
        "A whole game, ready to start.",
        blank={key: value for key, value in intro.items() if key not in intros_own}
        | {"title": "New scenario"},
    )


def _house_rules(game: AnyGame) -> AnyKind:
    return Kind(
        HOUSE_RULES,
        HouseRules[game.rules_type],  # type: ignore[name-defined]
        "House rules",
        "House rules",
        "The game's constants and rulings as your table plays them.",
        blank={"name": "Our house rules", "options": {}},
        figures=_settings,
        trials=_intro_under,
    )


def _settings(rules: HouseRules[Rules]) -> Iterator[Figure]:
    for key, value in rules.chosen.items():
        shown = ("No", "Yes")[value] if isinstance(value, bool) else str(value)
        yield Figure(type(rules.options).model_fields[key].title or key, shown)


def _intro_under(rules: HouseRules[Rules], library: Library) -> Iterator[Data]:
    intro = _intro(library)
    yield intro | {"options": intro.get("options", {}) | rules.chosen}


def _intro(library: Library) -> Data:
    data = library.document(SCENARIOS, "intro").data
    assert isinstance(data, dict)
    return {key: value for key, value in data.items() if key != "guide"}
