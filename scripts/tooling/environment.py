"""The checkout's own Python environment, in .venv."""

import os
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

from . import client, kernels
from .steps import ROOT, SetupFailed, Stamp, capture, step

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
PYPROJECT = ROOT / "pyproject.toml"
PINS = ROOT / "scripts" / "constraints.txt"


def prepare(*, for_tests: bool) -> None:
    """Make `mechtable` runnable from .venv, with a client built from the sources as they are."""
    _create()
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    if (for_tests or not client.is_built()) and not client.has_node():
        _install("Installing Node.js into .venv", client.NODE_FROM_PYPI)
    with ThreadPoolExecutor() as pool:
        built = pool.submit(client.build)
        _install_once(
            "test" if for_tests else "play", "Installing Python packages", *_needs(for_tests)
        )
    built.result()
    _install_mechtable()


def _needs(for_tests: bool) -> list[str]:
    settings = tomllib.loads(PYPROJECT.read_text("utf-8"))
    tools = settings["dependency-groups"]["dev"] if for_tests else []
    return [*settings["project"]["dependencies"], *tools]


def _install_mechtable() -> None:
    # An editable install is never compiled, so it need not fetch the tools for that.
    os.environ[kernels.SWITCH] = "0"
    _install_once("own", "Installing Mechtable into .venv", "--no-deps", "--editable", str(ROOT))
    del os.environ[kernels.SWITCH]


def _create() -> None:
    # An environment names its own folder in its scripts, so one that was moved is made again.
    activate = BIN / "activate"
    if PYTHON.exists() and activate.exists() and os.fsencode(VENV) in activate.read_bytes():
        return
    make = [sys.executable, "-m", "venv", "--clear", "--without-pip"]
    step("Making a Python environment in .venv", *make, VENV)


def _install_once(name: str, doing: str, *requirements: str) -> None:
    stamp = Stamp(VENV / f".inputs-{name}", [PYPROJECT, PINS])
    if not stamp.is_current():
        _install(doing, *requirements)
        stamp.record()


def _install(doing: str, *requirements: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if not capture(*pip, "--version")[0] and not capture(PYTHON, "-m", "ensurepip")[0]:
        raise SetupFailed("This Python lacks pip. On Debian or Ubuntu: apt install python3-venv")
    step(doing, *pip, "install", "--no-compile", "--constraint", PINS, *requirements)
