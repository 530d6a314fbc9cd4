"""The home page, set-up and the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import ROOT


def test_one_click_plays_the_intro_which_can_be_resumed_and_deleted(table):
    page = table.page
    held = []
    page.route("**/api/games", lambda request: held.append(request), times=1)
    with page.expect_request("**/api/games"):
        page.goto("")
    expect(page.get_by_role("status")).to_have_text("Loading the games…")
    held[0].continue_()
    game = page.get_by_role("article", name="MechaStellar")
    expect(game.locator("[data-token]")).to_have_count(6)
    table.audit()
    game.get_by_role("button", name="Play").click()
    expect(page.get_by_role("dialog", name="First contact")).to_contain_text("How to win")
    expect(table.log).to_contain_text("deploys")
    expect(table.log).not_to_contain_text("Round 1")
    table.button("Begin").click()
    table.wait()
    begun = table.screen
    assert begun["table"]["scenario"] == "mechastellar/intro"
    assert sorted(begun["table"]["players"].values()) == ["person", "rookie"]

    page.get_by_role("link", name="Home").click()
    saved = page.locator(f'[data-table="{begun["table"]["id"]}"]')
    saved.get_by_role("link", name="Resume").click()
    table.wait(for_change=False)
    assert table.screen == begun

    page.go_back()
    saved.get_by_role("button", name="Delete").click()
    table.button("Delete").click()
    expect(saved).to_have_count(0)
    assert page.request.get(f"api/tables/{begun['table']['id']}").status == 404


def test_set_up_chooses_scenario_forces_players_and_settings(table):
    page = table.page
    page.goto("#/new/mechastellar")
    red = page.get_by_role("region", name="Red")
    expect(red.get_by_label("Played by")).to_have_value("rookie")
    page.get_by_role("radio", name="Mirror match").check()
    expect(red.get_by_label("Played by")).to_have_value("veteran")
    red.get_by_role("combobox", name="Force").select_option("scouts")
    red.get_by_label("Played by").select_option("person")
    page.get_by_role("combobox", name="Board").select_option("hexes")
    page.get_by_label("Deploy my units for me").uncheck()
    table.audit()
    table.button("Start the game").click()
    table.wait()

    info, view = table.screen["table"], table.screen["view"]
    assert (info["scenario"], info["players"]["Red"]) == ("mechastellar/mirror", "person")
    assert (view["scene"]["board"], view["scene"]["tokens"]) == ("hexes", [])
    assert sum(sheet["team"] == "Red" for sheet in view["sheets"]) == 3


def test_the_rules_are_searched(table):
    rule = table.page.request.get("api/games/mechastellar/rules").json()[20]
    table.page.goto("#/rules/mechastellar")
    table.page.get_by_label("Search the rules").fill(f"{rule['slug']} {rule['text']}".upper())
    expect(table.page.locator(".rule")).to_have_count(1)
    expect(table.page.locator(".rule")).to_contain_text(rule["text"])
    table.audit()


@pytest.mark.parametrize("game", ["mechastellar", "mekatac", "metallurgent", "robotech"])
def test_an_intro_opened_by_its_link_is_briefed_until_that_has_been_read(table, game):
    table.page.goto(f"#/table/{table.create(f'{game}/intro')}")
    briefing = table.page.locator("dialog.briefing")
    expect(briefing).to_contain_text("How to win")
    table.page.reload()
    table.button("Begin").click()
    table.wait()
    table.audit()
    table.page.reload()
    expect(table.page.locator("[data-state=answer]")).to_be_visible()
    expect(briefing).to_have_count(0)


def test_a_player_who_moves_to_another_device_is_not_briefed_again(table, phone):
    table.start("robotech/intro")
    for _ in range(3):
        table.take_default()
    phone.page.goto(table.page.url)
    expect(phone.page.locator("[data-state=answer]")).to_be_visible()
    expect(phone.page.locator("dialog.briefing")).to_have_count(0)


def test_a_game_master_on_a_phone_changes_one_of_two_namesakes(phone):
    phone.start("mekatac/mirror", game_master="host")
    phone.play_until("action")
    phone.button("Overrule").tap()
    phone.page.get_by_label("Change").select_option(label="Red Lancer")
    expect(phone.button("Remove")).to_be_visible()
    hits = phone.page.get_by_label("Hits", exact=True)
    hits.fill("3")
    hits.press("Enter")
    phone.wait()
    hurt = [token for token in phone.tokens.values() if token["health"]["value"] == 3]
    assert [(token["team"], token["name"]) for token in hurt] == [("Red", "Lancer")]


def test_set_up_follows_a_scenario_file_to_its_game(table):
    table.page.goto("#/new/mechastellar")
    scenario = ROOT / "src/mechtable/games/mekatac/data/scenarios/intro.yaml"
    table.page.locator(".scenarios input[type=file]").set_input_files(scenario)
    expect(table.page.locator(".setup h1")).to_have_text("Meka Tac")


def test_a_game_that_is_gone_gets_a_sentence(table):
    table.page.goto("#/table/gone")
    sentence = table.page.request.get("api/tables/gone").json()["detail"]
    expect(table.page.get_by_role("alert")).to_have_text(sentence)
    assert "404" in table.errors.pop()


def test_a_game_against_the_hardest_bot_is_downloaded_and_imported(table):
    table.page.goto("#/new/mekatac")
    opponent = table.page.locator('[name="player-Red"]')
    expect(opponent.locator("option")).to_contain_text(["(easy)", "(normal)", "(hard)"])
    opponent.select_option("ace")
    table.button("Start the game").click()
    table.wait(for_change=False)
    table.take_default()
    first, view = table.page.url, table.screen["view"]
    table.button("Menu").click()
    with table.page.expect_download() as download:
        table.button("Download the save").click()

    table.page.goto("#/")
    table.page.get_by_label("Import a save").set_input_files(download.value.path())
    table.wait(for_change=False)
    assert table.page.url != first
    assert table.screen["view"] == view
