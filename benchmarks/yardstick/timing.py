"""What the measures share: games to play, a clock, and rows of a table."""

from collections.abc import Callable, Iterable, Iterator
from statistics import quantiles
from time import process_time

from mechtable.engine.match import Match
from mechtable.engine.question import Question
from mechtable.games import all_games

Rows = Iterator[dict[str, str]]

GAMES = [game.id for game in all_games()]
WARGAMES = [game.id for game in all_games() if "mirror" in game.library.ids("scenarios")]


def seconds(work: Callable[[], object]) -> float:
    """CPU time."""
    began = process_time()
    work()
    return process_time() - began


def is_a_choice(question: Question) -> bool:
    return len(question.options) > 1


def play_to_the_end(match: Match, choose: Callable[[Match], str]) -> int:
    """How many real choices it took. The time of other questions is spread over these."""
    choices = 0
    while (question := match.question) is not None:
        choices += is_a_choice(question)
        match.answer(choose(match))
    return choices


def within(share: int, times: list[float]) -> float:
    return quantiles(times, n=100)[share - 1]


def ms(time: float) -> str:
    return f"{time * 1000:.{2 if time < 0.01 else 0}f} ms"


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
