"""A written ability, as its player meets it."""

from playwright.sync_api import expect

SURGE = {"name": "Surge", "moment": "attacking", "modifier": {"hits": 3}, "uses": 2}
SURGE |= {"cost": {"momentum": 1}}
HOWL = {"name": "Howl", "text": "Enemies <b>flinch</b>."}
RIFLE = {"like": "beam-rifle", "range": 60, "tags": ["indirect", "all-round"]}


def test_it_is_offered_with_its_odds_and_shows_in_the_log_and_on_the_sheet(table):
    unit = {"like": "prototype", "name": "Able", "weapons": [RIFLE], "abilities": [SURGE, HOWL]}
    force = {"name": "Test", "units": [{"unit": unit}]}
    table.start({"game": "mechastellar", "kind": "forces", "data": force})
    while table.prompt["kind"] != "ability":
        attacks = [
            it["id"] for it in table.prompt["options"] if it["label"].startswith("Beam rifle")
        ]
        table.choose(attacks[0]) if attacks else table.take_default()
    use = table.page.locator('[data-option="use"]')
    expect(use).to_contain_text("Use Surge (1 Momentum)")
    expect(use).to_contain_text("to hit")
    table.choose("use")
    while table.prompt and table.prompt["kind"] == "press":
        table.take_default()
    expect(table.log).to_contain_text("Howl: Enemies <b>flinch</b>.")
    expect(table.log).to_contain_text("uses Surge for 1 Momentum: Hits +3. 1 use left.")
    rows = table.screen["view"]["sheets"][0]["sections"][-1]["rows"]
    assert (rows[0]["name"], rows[0]["gauge"]["value"]) == ("Surge", 1)
