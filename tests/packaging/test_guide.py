"""The guide's example game, taken from the guide and put through the shared suite."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILE = re.compile(r"^`(joust/[\w/.]+)`.*?^```\w+\n(.*?)^```", re.DOTALL | re.MULTILINE)
WITH_THE_GAME = """
import sys, pytest, mechtable.games
mechtable.games.__path__.append(sys.argv[1])
sys.exit(pytest.main(sys.argv[2:]))
"""


def write_out(folder):
    guide = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, text in FILE.findall(guide):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def test_the_guides_game_passes_the_shared_suite(tmp_path):
    write_out(tmp_path)
    # The first needs a committed playthrough, and the second a game that a new Python can find.
    chosen = "joust and not as_committed and not any_hash_seed"
    suite = ["tests/suite", "-k", chosen, "-p", "no:cacheprovider"]
    done = subprocess.run(
        [sys.executable, "-c", WITH_THE_GAME, tmp_path, *suite],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "src")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
