"""A game's own way of putting its things on paper."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from mechtable.content import Content
from mechtable.engine.abilities.held import Held
from mechtable.engine.abilities.schema import Ability
from mechtable.engine.printing.blocks import (
    Block,
    Chapter,
    Named,
    Record,
    Table,
    Track,
    countdown,
    figures,
    listed,
    ticks,
)
from mechtable.engine.screen.view import Sheet, View
from mechtable.engine.seats import Viewer

S = TypeVar("S")

_ORIGINS = {
    "house": "House-made",
    "rulebook": "From the rulebook",
    "published": "Published figures",
}


class Printer(Generic[S]):
    """A game's printing.py has one as `PRINTER`. Without it, the screen's sheets are printed."""

    colour: str = "#35506e"
    in_a_game: tuple[type, ...] = ()
    """Parts that mean little alone, and so are printed as the game that tries them."""

    def entry(self, entry: object) -> list[Chapter] | None:
        """A unit, a force or the like, which may be illegal. None has its fields listed."""
        return None

    def game(self, known: S, viewer: Viewer, view: View) -> list[Chapter]:
        """A game as it stands, but for its map."""
        teams = dict.fromkeys(sheet.team for sheet in view.sheets)
        return [
            Chapter(team, [as_on_screen(sheet) for sheet in view.sheets if sheet.team == team])
            for team in teams
        ]

    def briefing(self, known: S, view: View) -> list[Block]:
        """What goes under the map."""
        return []


def as_on_screen(sheet: Sheet) -> Record:
    blocks: list[Block] = [figures({stat.label: stat.value for stat in sheet.stats})]
    blocks += [Track(it.label, countdown(it.most, it.value)) for it in sheet.gauges]
    for section in sheet.sections:
        rows = [
            (
                Named(row.name),
                listed(row.detail, *(badge.label for badge in row.badges)),
                countdown(row.gauge.most, row.gauge.value) if row.gauge else "",
            )
            for row in section.rows
        ]
        blocks.append(Table([(section.title, 1), ("", 2), ("", 1)], rows))
    marks = (badge.label for badge in sheet.badges)
    return Record(sheet.name, blocks, listed(sheet.kind, sheet.status, *marks))


def origin_of(entry: object) -> str:
    return _ORIGINS[getattr(entry, "origin", "house")]


def ability_table(*carriers: object) -> Table:
    """The written abilities of these, and of all that they hold."""
    found = {
        (name, ability.name, ability.wording): ability
        for name, ability in _abilities_in(carriers, "")
    }
    rows = [
        (
            Named(ability.name or name, name if ability.name else ""),
            wording,
            ticks(ability.uses or 0, round=True),
        )
        for (name, _, wording), ability in found.items()
    ]
    return Table([("Ability", 1), ("", 3), ("", 0.7)], rows)


def _abilities_in(value: object, carrier: str) -> Iterator[tuple[str, Ability]]:
    if isinstance(value, Ability):
        yield carrier, value
    elif isinstance(value, Held):
        yield value.source, value.ability
    elif isinstance(value, tuple):
        for each in value:
            yield from _abilities_in(each, carrier)
    elif isinstance(value, Content):
        for key in type(value).model_fields:
            yield from _abilities_in(getattr(value, key), getattr(value, "name", "") or carrier)
