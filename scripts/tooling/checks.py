"""Every check that a change must pass."""

import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from . import client
from .environment import BIN, PYTHON
from .steps import ROOT, capture, say

Check = Callable[[], tuple[bool, str]]


def run_all() -> bool:
    """Run them all, even after one has failed."""
    client.install_packages()
    linters: dict[str, Check] = {
        "mypy": partial(capture, BIN / "mypy"),
        "Biome and tsc": _check_client,
        "ruff check": partial(capture, BIN / "ruff", "check"),
        "ruff format": partial(capture, BIN / "ruff", "format", "--check"),
        "import-linter": partial(capture, BIN / "lint-imports"),
    }
    with ThreadPoolExecutor(max_workers=2) as pool:
        passed = dict(zip(linters, pool.map(_report, linters, linters.values()), strict=True))
    passed["pytest"] = _report("pytest", _run_tests)
    failed = [name for name in passed if not passed[name]]
    say(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return not failed


def _report(name: str, check: Check) -> bool:
    start = time.monotonic()
    passed, output = check()
    took = f"{time.monotonic() - start:.0f} s"
    say(f"{name} passed ({took})" if passed else f"{name} FAILED ({took})\n{output}")
    return passed


def _check_client() -> tuple[bool, str]:
    """The client is checked against types made from the server as it is now."""
    schema = subprocess.run([PYTHON, "-m", "mechtable.server.schema"], capture_output=True)
    if schema.returncode != 0:
        return False, schema.stderr.decode(errors="replace")
    client.OPENAPI.write_bytes(schema.stdout)
    made, output = capture(client.npm(), "run", "types", cwd=client.WEB)
    return capture(client.npm(), "run", "check", cwd=client.WEB) if made else (False, output)


def _run_tests() -> tuple[bool, str]:
    spread = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
    return subprocess.call([BIN / "pytest", "--quiet", *spread], cwd=ROOT) == 0, ""
