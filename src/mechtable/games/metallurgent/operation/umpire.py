"""A game master overrules the Sortie, whether it stands alone or is part of an Operation."""

from collections.abc import Iterable

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.umpire import Tracked, Umpire
from mechtable.errors import Refused
from mechtable.games.metallurgent.operation.state import Operation, sortie_in
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.umpire import SortieUmpire

_UMPIRE = SortieUmpire()


def _sortie(state: Sortie | Operation) -> Sortie:
    if (sortie := sortie_in(state)) is None:
        raise Refused("There is no Sortie under way. Between Sorties, use the Coordinator's desk.")
    return sortie


class EitherUmpire(Umpire[Sortie | Operation]):
    can = _UMPIRE.can

    def tracked(self, state: Sortie | Operation) -> Iterable[Tracked]:
        return _UMPIRE.tracked(sortie) if (sortie := sortie_in(state)) else ()

    def move(self, state: Sortie | Operation, unit: str, to: SpotAnswer) -> None:
        _UMPIRE.move(_sortie(state), unit, to)

    def add(self, state: Sortie | Operation, like: str, to: SpotAnswer) -> str:
        return _UMPIRE.add(_sortie(state), like, to)

    def remove(self, state: Sortie | Operation, unit: str) -> None:
        _UMPIRE.remove(_sortie(state), unit)

    def conceal(self, state: Sortie | Operation, unit: str, *, hidden: bool) -> None:
        _UMPIRE.conceal(_sortie(state), unit, hidden=hidden)
