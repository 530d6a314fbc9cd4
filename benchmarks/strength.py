"""One bot against another on a game's mirror scenario, each seed from both sides."""

import argparse
import gc
import time
from collections import Counter
from statistics import mean, quantiles

import mechtable
from mechtable.bots.playing import seat_bots
from mechtable.engine.match import position_of
from mechtable.lab.intervals import wilson
from mechtable.lab.showing.blocks import in_full, percent


class Trial:
    """`thinking` is the first bot's CPU time for each decision."""

    def __init__(self, scenario: str, names: list[str]) -> None:
        self.scenario, self.names = scenario, names
        self.thinking: list[float] = []
        self.activations = 0.0

    def play(self, seed: int, side: int) -> str:
        match = mechtable.start(self.scenario, seed=seed)
        bots = seat_bots(match, self.names[::-1] if side else self.names, seed)
        ours, position, activations = match.teams[side], position_of(match), set()
        while (question := match.question) is not None:
            activations.add(position.game.acting(position.table.state))
            start = time.process_time()
            answer = bots[question.seat].choose(match)
            if question.seat in ours:
                self.thinking.append(time.process_time() - start)
            match.answer(answer)
        self.activations += len(activations - {""}) / len(match.teams)
        result = match.result
        assert result is not None
        return "drawn" if result.draw else "won" if ours[0] in result.winners else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--bots", nargs=2, default=["veteran", "random"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    gc.set_threshold(50_000)  # As the lab does.
    trial, results = Trial(f"{given.game}/mirror", given.bots), Counter[str]()
    for number in range(given.games):
        results[trial.play(given.seed + number // 2, number % 2)] += 1
        if (played := number + 1) % 10 == 0 or played == given.games:
            won = in_full(wilson(results["won"] / played, played), percent)
            print(f"{given.game}, {played} games: {dict(results)}, won {won}", flush=True)
    thinking = trial.thinking
    print(
        f"CPU for {given.bots[0]}'s {len(thinking):,} decisions: mean {mean(thinking):.3f} s,"
        f" 99% within {quantiles(thinking, n=100)[-1]:.3f} s, slowest {max(thinking):.3f} s;"
        f" {sum(thinking) / trial.activations:.2f} s an activation."
    )


if __name__ == "__main__":
    main()
