"""Veterans play a METALLURGENT Operation from end to end, and again with a save between Sorties."""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

import mechtable
from mechtable.bots import make_bot
from mechtable.engine.dice import derive_seed
from mechtable.engine.match import Match

_OVER = ("is won.", "is lost.", "is drawn.")


def play(match: Match, seed: int) -> list[str]:
    answers: list[str] = []
    bots = {seat: make_bot("veteran", derive_seed(seed, seat)) for seat in match.seats}
    while question := match.question:
        answers.append(bots[question.seat].choose(match))
        match.answer(answers[-1])
    return answers


def replay_with_stops(match: Match, answers: list[str]) -> tuple[Match, int]:
    """Saves to a file and loads it again as each Planning Phase begins."""
    stops, planning = 0, False
    with tempfile.TemporaryDirectory() as folder:
        for answer in answers:
            assert match.question is not None
            planning, was_planning = match.question.kind == "planning", planning
            if planning and not was_planning:
                match.save(Path(folder, "operation.json"))
                match, stops = mechtable.load(Path(folder, "operation.json")), stops + 1
            match.answer(answer)
    return match, stops


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="metallurgent/cold-shut")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--pilots", type=int, default=2)
    parser.add_argument("--no-stops", action="store_true", help="skip the second playing")
    given = parser.parse_args()
    results, wins, stops, seconds = Counter[str](), 0, 0, 0.0
    for seed in range(given.seed, given.seed + given.games):
        match = mechtable.start(given.scenario, seed=seed, options={"pilots": given.pilots})
        again, start = match.copy(), time.process_time()
        answers = play(match, seed)
        seconds += time.process_time() - start
        assert match.result is not None
        wins += match.result.winners == match.teams[0]
        for line in match.log():
            if line.rule == "intel.retry":
                results[f"{line.text.partition(' will')[0]} is retried"] += 1
            elif line.rule == "operation.structure" and any(it in line.text for it in _OVER):
                results[line.text.partition(".")[0]] += 1
        if not given.no_stops:
            again, count = replay_with_stops(again, answers)
            stops += count
            assert (again.log(), again.result) == (match.log(), match.result), seed
            assert [again.view(it) for it in again.seats] == [match.view(it) for it in match.seats]
    print(
        f"{given.pilots} pilots won {wins} of {given.games}, in {seconds / given.games:.1f} s each."
    )
    print("\n".join(f"  {text}: {count}" for text, count in sorted(results.items())))
    if stops:
        print(f"{stops} saves and loads between Sorties changed nothing.")


if __name__ == "__main__":
    main()
