"""How long a command takes to start, and how much the browser must fetch."""

import os
import subprocess
import sys
import tempfile
from time import perf_counter

from hosted import server
from yardstick.timing import Rows, ms

_BARE = ["-c", "import typer, pydantic"]
_QUESTIONS = (
    "mechastellar --attack 6d10+5 --defense 8d10+3 --damage 300",
    "robotech --gunnery 2 --defense 6 --damage 5",
    "mekatac --modifier 2 --damage 3d6+1",
    "metallurgent --dice 8 --target-number 5 --damage 10",
    "mechasquad --red 3 --white 2",
)


def _run(arguments: list[str], cache: str) -> float:
    """With bytecode cached, as pip leaves it."""
    settings = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    began = perf_counter()
    subprocess.run([sys.executable, *arguments], env=settings, check=True, capture_output=True)
    return perf_counter() - began


def odds_command() -> Rows:
    """`mechtable odds` against importing Typer and pydantic, best of nine. The aim is 3 times."""
    with tempfile.TemporaryDirectory() as cache:
        for question in _QUESTIONS:
            command = ["-m", "mechtable", "odds", *question.split()]
            runs = [(_run(command, cache), _run(_BARE, cache)) for _ in range(9)]
            ours, bare = map(min, zip(*runs, strict=True))
            game = question.split()[0]
            yield {"Game": game, "Ours": ms(ours), "Bare": ms(bare), "Times": f"{ours / bare:.1f}"}


def first_load() -> Rows:
    """All that Chromium fetches to show the home page, as it is sent. The aim is 300 kB."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as data, server(data) as (_, port), sync_playwright() as it:
        browser = it.chromium.launch(executable_path=os.environ.get("MECHTABLE_CHROMIUM") or None)
        page, requests = browser.new_page(), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(f"http://127.0.0.1:{port}/", wait_until="networkidle")
        for kind in (*sorted({request.resource_type for request in requests}), "all"):
            some = [request for request in requests if kind in (request.resource_type, "all")]
            sent = sum(request.sizes()["responseBodySize"] for request in some)
            yield {"Kind": kind, "Files": f"{len(some)}", "Sent": f"{sent / 1000:.0f} kB"}
