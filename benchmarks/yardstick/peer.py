"""Catanatron's random four-player games. Each measure takes them in turns with ours."""

from itertools import count
from typing import Any

from yardstick.timing import seconds

_seeds = count(1)


def _new_game() -> Any:
    try:
        from catanatron import Color, Game, RandomPlayer
    except ImportError:
        raise SystemExit("This measure needs its peer: pip install catanatron==3.2.1") from None
    return Game([RandomPlayer(colour) for colour in Color], seed=next(_seeds))


class Peer:
    def __init__(self) -> None:
        _new_game()
        self._done, self._took = 0, 0.0

    @property
    def each(self) -> float:
        """Seconds for one action, or for one copy and action."""
        return self._took / self._done

    def play(self) -> None:
        game = _new_game()
        self._took += seconds(game.play)
        self._done += len(game.state.actions)

    def copy_and_act(self) -> None:
        game = _new_game()
        while game.winning_color() is None and len(game.state.actions) < 1000:
            self._took += seconds(lambda: game.copy().play_tick())
            self._done += 1
            game.play_tick()
