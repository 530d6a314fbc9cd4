"""Play through the public API, against catanatron."""

from functools import partial
from statistics import mean
from time import process_time

import mechtable
from mechtable.engine.match import Match, position_of
from yardstick.peer import Peer
from yardstick.timing import GAMES, WARGAMES, Rows, is_a_choice, ms, play_to_the_end, seconds

WARMING_UP = 1000


def _play(scenario: str, bot: str, games: int) -> tuple[float, int, Peer]:
    """Seconds and choices in all, set-up included."""

    def one_game(seed: int) -> int:
        match = mechtable.start(scenario, seed=seed)
        return play_to_the_end(match, mechtable.bot(bot, seed=seed).choose)

    one_game(WARMING_UP)
    took, choices, peer = 0.0, 0, Peer()
    for seed in range(games):
        peer.play()
        began = process_time()
        choices += one_game(seed)
        took += process_time() - began
    return took, choices, peer


def random_play() -> Rows:
    """Random play of each intro. The aim is a third of the peer's rate."""
    for game in GAMES:
        took, choices, peer = _play(f"{game}/intro", "random", games := 40)
        yield {
            "Game": game,
            "Decisions a second": f"{choices / took:,.0f}",
            "Games a second": f"{games / took:.0f}",
            "The peer's actions a second": f"{1 / peer.each:,.0f}",
            "Share of the peer's": f"{choices / took * peer.each:.2f}",
        }


def veteran_play() -> Rows:
    """The veteran against itself on each mirror, answers included. The aim is 300 actions."""
    for game in WARGAMES:
        took, choices, peer = _play(f"{game}/mirror", "veteran", games := 8)
        yield {
            "Game": game,
            "Mean decision": ms(took / choices),
            "A game": f"{took / games:.2f} s",
            "In the peer's actions": f"{took / choices / peer.each:.0f}",
        }


def _copy_and_answer(match: Match, answer: str) -> None:
    match.copy().answer(answer)


def copy_and_answer() -> Rows:
    """A copy and one answer, at each choice of random intros. The aim is 3 times the peer's."""
    for game in GAMES:
        peer, at_checkpoints, mid_step = Peer(), list[float](), list[float]()
        for seed in range(10):
            peer.copy_and_act()
            match, bot = (
                mechtable.start(f"{game}/intro", seed=seed),
                mechtable.bot("random", seed=1),
            )
            while question := match.question:
                times = mid_step if position_of(match).entries else at_checkpoints
                answer = bot.choose(match)
                if is_a_choice(question):
                    times.append(seconds(partial(_copy_and_answer, match, answer)))
                match.answer(answer)
        yield {
            "Game": game,
            "At a checkpoint": ms(mean(at_checkpoints)),
            "Times the peer's": f"{mean(at_checkpoints) / peer.each:.1f}",
            "In mid-step": ms(mean(mid_step)),
            "Times the peer's ": f"{mean(mid_step) / peer.each:.1f}",
            "The peer's": ms(peer.each),
        }
