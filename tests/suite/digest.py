"""Prints a digest of the start of a random game of each of a game's scenarios."""

import sys
from hashlib import sha256

from mechtable.games import find_game
from mechtable.scenarios import find_bundled, scenario_ids
from tests.suite.trail import fingerprint, walk


def digest(game_id):
    starts = [find_bundled(scenario).open(2, {}) for scenario in scenario_ids(find_game(game_id))]
    ends = [fingerprint(walk(start, seed=2, most=80).end) for start in starts]
    return sha256(repr(ends).encode()).hexdigest()


if __name__ == "__main__":
    print(digest(sys.argv[1]))
