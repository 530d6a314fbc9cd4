"""What goes on paper for an entry, a whole game, or a game under way."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from mechtable.content.forms import Form
from mechtable.content.writing import written
from mechtable.engine.game import AnyGame
from mechtable.engine.position import Position
from mechtable.engine.printing.blocks import Block, Chapter, Named, Record, Table, figures, listed
from mechtable.engine.printing.printer import Printer, ability_table, origin_of
from mechtable.engine.rules import Rules
from mechtable.engine.screen.scene import Scene
from mechtable.engine.screen.view import View
from mechtable.engine.seats import GAME_MASTER, WATCHER, Viewer
from mechtable.errors import MechtableError
from mechtable.games import declared
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import FORCES, HOUSE_RULES, MAPS, is_scenario
from mechtable.hangar.schemas import titled_form
from mechtable.scenarios import Found
from mechtable.sheets.maps import map_of
from mechtable.sheets.reference import reference_of
from mechtable.sheets.typesetting import Book

_UNLISTED = ("name", "summary", "origin", "source", "abilities")
_MOST_QUESTIONS_BEFORE_DEPLOYING = 3


def entry_book(entry: Entry, options: Mapping[str, object], seat: str | None = None) -> Book:
    """A draft that breaks the rules prints too, with the reasons, unless it must be set up."""
    game, kind = entry.game, entry.kind
    if is_scenario(kind) or isinstance(entry.draft, _printer(game).in_a_game):
        return scenario_book(Found(entry.name, game, entry.trial().draft), options, seat)
    if seat is not None:
        raise MechtableError(f"Only a scenario has seats, and {entry.name} is not one.")
    chosen = entry.draft.chosen if kind.id == HOUSE_RULES else {}
    rules = game.rules_type.with_options(chosen, options)
    if kind.id == MAPS:
        position = Found(entry.name, game, entry.trial().draft).open(0, options)
        scene = _before_deploying(position, GAME_MASTER)
        assert scene is not None
        scene = _unclaimed(scene)
        return _book(game, entry.name, [Chapter(entry.name, map_of(scene, ()), _size_of(scene))])
    chapters = _printer(game).entry(entry.draft) or [Chapter(kind.title, [_listing(entry)])]
    if problems := entry.appraise().problems:
        reasons = Table([("", 1)], [(problem.reason or problem.message,) for problem in problems])
        first, *rest = chapters
        blocks = [Record("Not legal as it stands", [reasons]), *first.blocks]
        chapters = [Chapter(first.title, blocks, first.subtitle), *rest]
    if kind.id in (FORCES, HOUSE_RULES):
        chapters += reference_of(game, rules)
    return _book(game, entry.name, chapters)


def reference_book(game: AnyGame, options: Mapping[str, object]) -> Book:
    return _book(game, game.title, reference_of(game, game.rules_type.with_options(options)))


def scenario_book(found: Found, options: Mapping[str, object], seat: str | None = None) -> Book:
    """With no seat it is the referee's, and holds every side's secrets."""
    position = found.open(0, options)

    def book_for(viewer: Viewer) -> Book:
        scene = _before_deploying(found.open(0, options), viewer)
        return _game_book(position, viewer, scene, found.scenario.summary)

    return _marked(position.game, GAME_MASTER if seat is None else position.viewer(seat), book_for)


def table_book(position: Position, viewer: Viewer) -> Book:
    """It holds only what the viewer may know."""

    def book_for(viewer: Viewer) -> Book:
        view = _view(position, viewer)
        return _game_book(position, viewer, view.scene, view.clock)

    return _marked(position.game, viewer, book_for)


def _marked(game: AnyGame, viewer: Viewer, book_for: Callable[[Viewer], Book]) -> Book:
    """A copy that holds more than an onlooker's says whose it is."""
    book = book_for(viewer)
    if not game.has_secrets or book == book_for(WATCHER):
        return book
    if viewer == GAME_MASTER:
        return replace(book, secrets="The referee's copy, with every side's secrets")
    return replace(book, secrets=f"{viewer.name}'s copy, with its secrets")


def _view(position: Position, viewer: Viewer) -> View:
    return position.game.view(position.game.known(position.table.state, viewer), viewer)


def _game_book(position: Position, viewer: Viewer, scene: Scene | None, summary: str) -> Book:
    game, setup, printer = position.game, position.setup, _printer(position.game)
    known = game.known(position.table.state, viewer)
    view = game.view(known, viewer)
    chapters = printer.game(known, viewer, view)
    if scene:
        field = [
            *map_of(scene, [team.name for team in setup.teams]),
            *printer.briefing(known, view),
        ]
        chapters = [Chapter(setup.title, field, listed(_size_of(scene), summary)), *chapters]
    rules = getattr(known, "rules", None)
    chapters += reference_of(game, rules if isinstance(rules, Rules) else game.rules_type())
    return _book(game, setup.title, chapters or [Chapter(setup.title, [], summary)])


def _before_deploying(position: Position, viewer: Viewer) -> Scene | None:
    """Where the sides first roll for their edges, the zones show only after that."""
    first = _view(position, viewer).scene
    if first is None or first.zones or first.tokens:
        return first
    for _ in range(_MOST_QUESTIONS_BEFORE_DEPLOYING):
        if position.question:
            position.answer(position.question.default or position.question.options[0].id)
        scene = _view(position, viewer).scene
        if scene and scene.zones:
            return first.model_copy(update={"zones": _unclaimed(scene).zones})
    return first


def _unclaimed(scene: Scene) -> Scene:
    zones = tuple(
        zone.model_copy(
            update={"team": None, "name": zone.name if zone.area.cells else "Deployment zone"}
        )
        for zone in scene.zones
    )
    return scene.model_copy(update={"zones": zones})


def _size_of(scene: Scene) -> str:
    return "" if scene.board == "hexes" else f"{scene.width:g} × {scene.height:g} {scene.unit}"


def _listing(entry: Entry) -> Record:
    appraisal = entry.appraise()
    data = {key: value for key, value in written(entry.draft).items() if key not in _UNLISTED}
    rows = [
        (Named(title), text) for title, text in _fields(data, titled_form(entry.game, entry.kind))
    ]
    blocks: list[Block] = [
        getattr(entry.draft, "summary", ""),
        figures({it.label: it.value for it in appraisal.figures if entry.kind.id != HOUSE_RULES}),
        Table([("", 1), ("", 2)], rows),
        ability_table(entry.draft),
    ]
    cost = f"{appraisal.cost.spent} {appraisal.cost.unit}" if appraisal.cost else ""
    return Record(entry.name, blocks, origin_of(entry.draft), cost)


def _fields(data: dict[str, Any], form: Form) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        inner = form.at(key)
        title = inner.schemas[0].get("title", key) if key in form.fields else key
        if isinstance(value, dict) and not inner.kind:
            yield from ((f"{title}: {part}", text) for part, text in _fields(value, inner))
        elif key != "abilities":
            yield title, _in_words(value, inner)


def _in_words(value: object, form: Form) -> str:
    if isinstance(value, list):
        return ("\n" if form.item.fields else ", ").join(_in_words(it, form.item) for it in value)
    if isinstance(value, dict) and form.kind and "name" in value:
        return str(value["name"])
    if isinstance(value, dict):
        return listed(*(f"{title}: {text}" for title, text in _fields(value, form)))
    return ("No", "Yes")[value] if isinstance(value, bool) else str(value)


def _printer(game: AnyGame) -> Printer[Any]:
    printer: Printer[Any] = declared(game, "printing", "PRINTER") or Printer()
    return printer


def _book(game: AnyGame, title: str, chapters: list[Chapter]) -> Book:
    return Book(title, game.title, game.credit, _printer(game).colour, chapters)
