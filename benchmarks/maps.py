"""Veterans play a game's mirror scenario on generated maps, a new one for each game."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import mechtable
from mechtable.bots.playing import seat_bots
from mechtable.engine.maps.generator import Recipe, generate
from mechtable.games import find_game


def winner(file: Path, seed: int) -> str:
    match = mechtable.start(file, seed=seed)
    bots = seat_bots(match, ["veteran"], seed)
    while (question := match.question) is not None:
        match.answer(bots[question.seat].choose(match))
    assert match.result is not None
    return "drawn" if match.result.draw else match.result.winners[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=40)
    given = parser.parse_args()
    game = find_game(given.game)
    mirror = game.library.document("scenarios", "mirror").data
    assert game.cartographer
    assert isinstance(mirror, dict)
    results, making = Counter[str](), 0.0
    with TemporaryDirectory() as folder:
        file = Path(folder) / "generated.json"
        for seed in range(given.games):
            start = time.process_time()
            scenario = generate(game.cartographer, mirror, Recipe(seed=seed), game.library)
            making += time.process_time() - start
            file.write_text(json.dumps(scenario), encoding="utf-8")
            results[winner(file, seed)] += 1
    print(f"{game.id}: {dict(results)}; {making / given.games * 1000:.0f} ms of CPU a map.")


if __name__ == "__main__":
    main()
