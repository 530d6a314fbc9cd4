"""Running a set-up step, and knowing when it need not run again."""

import hashlib
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SetupFailed(Exception):
    """A step that could not be done. The message says which, and why."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def capture(*command: str | Path, cwd: Path = ROOT) -> tuple[bool, str]:
    """Whether the command succeeded, and all that it printed."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        return False, str(error)
    return done.returncode == 0, done.stdout.strip()


def step(doing: str, *command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, showing its output only if it fails."""
    say(f"{doing}...")
    succeeded, output = capture(*command, cwd=cwd)
    if not succeeded:
        raise SetupFailed(f"{output}\n\n{doing} failed, for the reason above.")


class Stamp:
    """A file, kept among a step's results, that records which inputs they were made from."""

    def __init__(self, path: Path, inputs: Iterable[Path]) -> None:
        self._path = path
        digest = hashlib.sha256()
        for file in sorted(inputs):
            digest.update(bytes(file.relative_to(ROOT)) + b"\0" + file.read_bytes())
        self._digest = digest.hexdigest()

    def is_current(self) -> bool:
        return self._path.is_file() and self._path.read_text() == self._digest

    def record(self) -> None:
        self._path.write_text(self._digest)
