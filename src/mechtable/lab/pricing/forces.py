"""Draws two mixed forces from a game's seed."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from mechtable.content import Document
from mechtable.content.market import AnyMarket
from mechtable.engine.dice import derive_seed
from mechtable.engine.game import AnyGame
from mechtable.engine.position import Position
from mechtable.errors import MechtableError
from mechtable.games import declared, find_game
from mechtable.hangar.kinds import kinds_of
from mechtable.lab.experiment import Experiment, Settings
from mechtable.scenarios import find_in

Force = tuple[int, ...]
"""The places of its wares, in order."""

HELD_BACK = 5
"""One force in so many is kept from the fit, and one game in so many is between two of those."""
_SPREAD = 0.25
"""Forces differ in cost, or nothing would show what a point is worth."""
_MOST_MODELS = 3
_TRIES, _SET_UPS = 2000, 20


def market_of(game: AnyGame) -> AnyMarket:
    market: AnyMarket | None = declared(game, "market", "MARKET")
    if market is None:
        raise MechtableError(f"{game.title} has no forces to buy, so it has nothing to price.")
    return market


def is_a_check(number: int) -> bool:
    return number % HELD_BACK == 0


def weights_of(experiment: Experiment) -> list[float]:
    """The listed prices, except that what is listed as free still takes up room."""
    market = market_of(find_game(experiment.game))
    return [ware.listed or market.budget / market.most for ware in experiment.wares]


class Muster:
    def __init__(self, experiment: Experiment) -> None:
        self._experiment, self._game = experiment, find_game(experiment.game)
        self._market, self._weights = market_of(self._game), weights_of(experiment)
        model, library = kinds_of(self._game)[self._market.kind].model, self._game.library
        wares = experiment.wares
        self._entries = [Document(it.entry, it.name).parse(model, library) for it in wares]
        self._camps = [self._market.camp(it) for it in self._entries]
        self._asked = [place for place, ware in enumerate(wares) if ware.asked]
        self._budget = max(self._market.budget, 1.5 * max(self._weights))

    def open(self, number: int) -> tuple[tuple[Force, Force], Position]:
        """Forces that the game's rules do not allow are drawn again."""
        seed, reason = self._experiment.fixture(number).seed, ""
        chance, options = Random(derive_seed(seed, "forces")), self._experiment.options
        for _ in range(_SET_UPS):
            forces = self.match_up(chance, is_a_check(number))
            ours, theirs = ([self._entries[place] for place in force] for force in forces)
            try:
                return forces, battle_of(self._game, ours, theirs, seed, options)
            except MechtableError as error:
                reason = str(error)
        raise MechtableError(f"No legal forces can be made of these units. {reason}")

    def match_up(self, chance: Random, held_back: bool) -> tuple[Force, Force]:
        found: list[Force] = []
        for _ in range(_TRIES):
            force = self._force(chance)
            is_held = derive_seed(self._experiment.seed, f"force {force}") % HELD_BACK == 0
            if is_held == held_back and force not in found:
                found.append(force)
            if len(found) == 2:
                return found[0], found[1]
        raise MechtableError("These units make too few different forces; price more together.")

    def _force(self, chance: Random) -> Force:
        """Of a few models only, since forces that all look alike tell the models apart slowly."""
        everything = range(len(self._entries))
        first = chance.choice(self._asked if self._asked and chance.random() < 0.4 else everything)
        allies = [it for it in everything if self._camps[it] == self._camps[first]]
        models = [first, *chance.choices(allies, k=chance.randrange(_MOST_MODELS))]
        force = [first]
        left = self._budget * chance.uniform(1 - _SPREAD, 1 + _SPREAD) - self._weights[first]
        while len(force) < self._market.most:
            # One that overspends by less than half its price still comes nearer to the budget.
            affordable = [it for it in models if self._weights[it] < 2 * left]
            if not affordable:
                break
            force.append(chance.choice(affordable))
            left -= self._weights[force[-1]]
        return tuple(sorted(force))


def battle_of(
    game: AnyGame, ours: Sequence[object], theirs: Sequence[object], seed: int, options: Settings
) -> Position:
    market, title = market_of(game), "Mixed forces"
    data = market.battle(market.force(ours), market.force(theirs))
    return find_in(Document(data | {"game": game.id, "title": title}, title)).open(seed, options)


@lru_cache(maxsize=4)
def muster_of(experiment: Experiment) -> Muster:
    return Muster(experiment)
