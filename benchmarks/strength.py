"""One bot against another on a game's mirror scenario, each seed from both sides."""

import argparse
import time
from collections import Counter
from statistics import mean, quantiles

import mechtable
from mechtable.bots.playing import seat_bots


def play(scenario: str, names: list[str], seed: int, side: int, thinking: list[float]) -> str:
    match = mechtable.start(scenario, seed=seed)
    bots = seat_bots(match, names[::-1] if side else names, seed)
    ours = match.teams[side]
    while (question := match.question) is not None:
        start = time.process_time()
        answer = bots[question.seat].choose(match)
        if question.seat in ours:
            thinking.append(time.process_time() - start)
        match.answer(answer)
    assert match.result is not None
    return "drawn" if match.result.draw else "won" if ours[0] in match.result.winners else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--bots", nargs=2, default=["veteran", "random"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    thinking: list[float] = []
    results = Counter(
        play(f"{given.game}/mirror", given.bots, given.seed + number // 2, number % 2, thinking)
        for number in range(given.games)
    )
    print(
        f"{given.game}: {given.bots[0]} won {results['won']} of {given.games}"
        f" ({results['won'] / given.games:.1%}), drew {results['drawn']}, lost {results['lost']}."
        f"\nCPU for its {len(thinking):,} decisions: mean {mean(thinking) * 1000:.1f} ms,"
        f" 99% within {quantiles(thinking, n=100)[-1] * 1000:.0f} ms,"
        f" slowest {max(thinking) * 1000:.0f} ms; {sum(thinking) / given.games:.1f} s a game."
    )


if __name__ == "__main__":
    main()
