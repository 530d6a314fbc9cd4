"""Hot-seat with hands of cards, in the example game, which has no battlefield."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import serving

WITH_SHOWDOWN = """
from mechtable.cli import main
from tests.support.showdown import registered
with registered():
    main()
"""


@pytest.fixture
def address(tmp_path):
    with serving(tmp_path, ("-c", WITH_SHOWDOWN)) as found:
        yield found


def test_a_hand_is_hidden_behind_the_handover_even_on_a_reload(table):
    prospect = table.page.request.post("api/prospects", data={"scenario": "showdown/intro"}).json()
    first, second = (team["seats"][0] for team in prospect["teams"])
    table.start("showdown/intro", players={first: "person", second: "person"})
    cards = table.page.locator("[data-card]")
    assert table.state == "handover"
    table.take_seat()
    table.choose("draw")

    assert table.state == "handover"
    expect(table.page.get_by_role("heading")).to_have_text(f"Pass to {second}", ignore_case=True)
    expect(cards).to_have_count(0)
    table.take_seat()
    expect(cards).to_have_count(0)
    table.choose("draw")

    table.reload()
    assert table.state == "handover"
    expect(cards).to_have_count(0)
    table.take_seat()
    assert table.screen["seat"] == first
    expect(cards).to_have_count(1)
