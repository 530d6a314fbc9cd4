"""Sets up a pricing: which units are in it, and whether each can be fielded."""

from collections.abc import Mapping, Sequence
from typing import Any

from mechtable.content import Document
from mechtable.content.library import noun_of
from mechtable.content.writing import written
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import kinds_of
from mechtable.lab.asking import Terms, experiment_on
from mechtable.lab.changes import settings_of
from mechtable.lab.experiment import Experiment, Settings, Ware
from mechtable.lab.pricing.forces import HELD_BACK, Muster, battle_of, market_of

MOST_WARES = 60


def pricing(
    game: AnyGame, asked: Sequence[Entry], only: bool, options: Mapping[str, object], terms: Terms
) -> Experiment:
    """The units that are `asked` about join the bundled ones, unless they are the `only` ones."""
    market = market_of(game)
    if len(asked) > MOST_WARES:
        raise MechtableError(f"At most {MOST_WARES} units can be named, not {len(asked)}.")
    kind, library = kinds_of(game)[market.kind], game.library
    named = [_bought(game, entry) for entry in asked]
    bundled = (Entry.named(game, kind, id, library).draft for id in library.ids(kind.id))
    stock = [] if only else list(filter(market.stocked, bundled))
    settings = settings_of(game.rules_type.with_options(options), options)
    wares: list[Ware] = []
    for entry in (*named, *stock):
        if all(written(entry) != it.entry for it in wares):
            wares.append(_ware(game, entry, entry in named, settings, wares))
    if len(wares) < 2:
        raise MechtableError("A price is set against other units, so name at least two.")
    title = f"{game.title}: " + (", ".join(it.name for it in named)[:80] or "the bundled units")
    experiment = experiment_on(
        terms, 2, kind="price", game=game.id, title=title, wares=wares, options=settings
    )
    muster = Muster(experiment)
    for number in (1, HELD_BACK):
        muster.open(number)
    return experiment


def _bought(game: AnyGame, entry: Entry) -> Any:
    market, kind = market_of(game), entry.kind.id
    if entry.game is not game or kind not in (market.kind, *market.wraps):
        nouns = " or ".join(map(noun_of, (market.kind, *market.wraps)))
        raise MechtableError(f"{entry.name} is not a {game.title} {nouns}, so it has no price.")
    if kind == market.kind:
        return entry.legal()
    wrapped = Document(market.wraps[kind](entry.legal()), entry.name)
    return wrapped.parse(kinds_of(game)[market.kind].model, game.library)


def _ware(game: AnyGame, entry: Any, asked: bool, options: Settings, others: list[Ware]) -> Ware:
    position = battle_of(game, [entry], [entry], 0, options)
    ignored = game.ignored_abilities(position.checkpoint.state)
    name, namesakes = entry.name, sum(it.entry["name"] == entry.name for it in others)
    if namesakes:
        name += f" ({namesakes + 1 if asked else 'bundled'})"
    return Ware(
        name=name,
        listed=market_of(game).price(entry),
        entry=written(entry),
        asked=asked,
        ignored=tuple({(it.ability, it.text): it for it in reversed(ignored)}.values()),
    )
