"""A real server and a real Chromium. `table` is a desktop page and `phone` a touch screen."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from mechtable.server.app import CLIENT
from tests.browser.driver import DESKTOP, PATIENCE, PHONE, open_table, serving


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    if not (CLIENT / "index.html").exists():
        pytest.fail("The client has not been built: use scripts/test, or `npm run build` in web/.")
    with serving(tmp_path_factory.mktemp("games")) as found:
        yield found


# Playwright keeps an event loop running, which must be gone before other folders' tests start one.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("MECHTABLE_CHROMIUM") or None
        )


@pytest.fixture
def table(browser, address):
    with open_table(browser, address, **DESKTOP) as driver:
        yield driver


@pytest.fixture
def phone(browser, address):
    with open_table(browser, address, **PHONE) as driver:
        yield driver
