"""A Chromium for the browser tests."""

import os
import shutil
from contextlib import suppress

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


def provide() -> None:
    """Name an installed Chromium in the setting, or else leave Playwright with its own."""
    if os.environ.get(SETTING) or _use_installed() or _playwright_has_its_own():
        return
    apt = _apt()
    if apt:
        # Debian has the package. Ubuntu does not, and gets Playwright's.
        with suppress(SetupFailed):
            step("Updating apt's lists, to install Chromium", *apt, "update")
            packages = ["--no-install-recommends", _SHELL, "fonts-liberation"]
            step("Installing Chromium", *apt, "install", "--yes", *packages)
        if _use_installed():
            return
    install = ["-m", "playwright", "install", *(["--with-deps"] if apt else []), "chromium"]
    try:
        step("Downloading Playwright's Chromium", PYTHON, *install)
    except SetupFailed as failure:
        raise SetupFailed(f"{failure} Install Chromium, or set {SETTING} to its path.") from None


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
