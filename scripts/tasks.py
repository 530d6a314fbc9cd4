"""What scripts/play and scripts/test do."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

from tooling import browser, checks, environment
from tooling.steps import SetupFailed, say


def play(arguments: list[str]) -> NoReturn:
    environment.prepare(for_tests=False)
    _become("mechtable", "serve", *arguments)


def test(arguments: list[str]) -> NoReturn:
    # The tests start Python many times, and each start would compile all that it imports again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(environment.VENV / "bytecode")
    with ThreadPoolExecutor() as pool:
        ahead = pool.submit(browser.get_ahead)
        environment.prepare(for_tests=True)
    ahead.result()
    if not arguments:
        browser.provide()
        sys.exit(0 if checks.run_all() else 1)
    try:
        browser.provide()
    except SetupFailed as failure:
        say(f"{failure}\nGoing on, since most tests need no browser.")
    _become("pytest", *arguments)


def _become(program: str, *arguments: str) -> NoReturn:
    path = environment.BIN / program
    os.execv(path, [str(path), *arguments])


if __name__ == "__main__":
    try:
        {"play": play, "test": test}[sys.argv[1]](sys.argv[2:])
    except SetupFailed as failure:
        say(str(failure))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
