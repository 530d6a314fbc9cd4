"""How often Mecha Squad's stages are won, by bot and size of squad."""

import argparse
import time
from collections import Counter
from statistics import quantiles

import mechtable
from mechtable.bots.playing import seat_bots


def play(scenario: str, pilots: int, bot: str, seed: int, thinking: list[float]) -> str:
    match = mechtable.start(scenario, seed=seed, options={"pilots": pilots})
    bots = seat_bots(match, [bot], seed)
    while (question := match.question) is not None:
        start = time.process_time()
        answer = bots[question.seat].choose(match)
        thinking.append(time.process_time() - start)
        match.answer(answer)
    return match.log()[-1].rule.removeprefix("end.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--pilots", type=int, nargs="+", default=[1, 2, 4, 8])
    parser.add_argument("--stages", nargs="+", default=["stage-1", "stage-2", "stage-3"])
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    thinking: list[float] = []
    for stage in given.stages:
        for pilots in given.pilots:
            scenario = f"mechasquad/{stage}"
            endings = Counter(play(scenario, pilots, given.bot, seed, thinking) for seed in seeds)
            won = endings.pop("victory", 0) / given.games
            print(f"{stage}, {pilots} pilots: {won:4.0%} won; lost by {dict(endings)}", flush=True)
    print(f"99% of decisions within {quantiles(thinking, n=100)[-1] * 1000:.0f} ms of CPU.")


if __name__ == "__main__":
    main()
