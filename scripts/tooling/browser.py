"""A Chromium for the browser tests."""

import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from .environment import PYTHON
from .steps import SetupFailed, capture, step

SETTING = "MECHTABLE_CHROMIUM"

# The shell has no windows or tabs of its own to draw, which halves the browser's work.
_SHELL = "chromium-headless-shell"
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome")
_LAUNCH_PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def get_ahead() -> None:
    """The slow part of `provide`, if it is sure to be needed. It needs no Python packages."""
    downloads = os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or Path.home() / ".cache/ms-playwright"
    if not (os.environ.get(SETTING) or _use_installed() or Path(downloads).exists()):
        _install_with_apt()


def provide() -> None:
    """Name an installed Chromium in the setting, or else leave Playwright with its own."""
    if os.environ.get(SETTING) or _use_installed() or _playwright_has_its_own():
        return
    if _install_with_apt():
        return
    install = ["-m", "playwright", "install", *(["--with-deps"] if _apt() else []), "chromium"]
    try:
        step("Downloading Playwright's Chromium", PYTHON, *install)
    except SetupFailed as failure:
        raise SetupFailed(f"{failure} Install Chromium, or set {SETTING} to its path.") from None


@cache
def _install_with_apt() -> bool:
    """Debian has the package. Ubuntu does not, and gets Playwright's."""
    if apt := _apt():
        with suppress(SetupFailed):
            step("Updating apt's lists, to install Chromium", *apt, "update")
            packages = ["--no-install-recommends", _SHELL, "fonts-liberation"]
            step("Installing Chromium", *apt, "install", "--yes", *packages)
    return _use_installed()


def _use_installed() -> bool:
    for path in filter(None, map(shutil.which, _NAMES)):
        if capture(path, "--version")[0]:
            os.environ[SETTING] = path
            return True
    return False


def _playwright_has_its_own() -> bool:
    return capture(PYTHON, "-c", _LAUNCH_PLAYWRIGHTS_OWN)[0]


def _apt() -> list[str]:
    """The command that runs apt as root, if there is one."""
    if not shutil.which("apt-get"):
        return []
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.geteuid() == 0:
        return command
    return ["sudo", *command] if shutil.which("sudo") else []
