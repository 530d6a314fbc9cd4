"""Building something for each game, playing it, and taking it through a file."""

import pytest
from playwright.sync_api import expect

from tests.browser.hangar import Hangar
from tests.browser.test_online import link_for


@pytest.fixture
def hangar(table):
    return Hangar(table)


def sheet_of(view, name):
    return next(sheet for sheet in view["sheets"] if name in sheet["name"])


def test_a_mechastellar_unit_with_an_altered_weapon_and_an_ability(hangar, table, tmp_path):
    hangar.open("mechastellar/units")
    hangar.page.get_by_role("link", name="Trooper", exact=True).click()
    hangar.name("Éclair <b>")
    hangar.type("hp", 2345)
    table.button("Alter Spear here").click()
    hangar.type("weapons/1/name", "Pike")
    hangar.at("abilities").get_by_role("button", name="Add ability").click()
    hangar.expect("1 problem")
    expect(hangar.at("abilities/0/within")).to_have_count(0)
    expect(hangar.at("abilities/0/condition")).not_to_contain_text("Counter")
    hangar.at("abilities/0/moment").get_by_role("combobox").select_option("attacking")
    expect(hangar.at("abilities/0/condition")).to_contain_text("Counter")
    hangar.type("abilities/0/modifier/attack_dice", 2)
    hangar.type("power", 1)
    hangar.expect("1 problem")
    expect(hangar.at("power")).to_contain_text("Only a super-robot has Power.")
    hangar.page.keyboard.press("Control+z")
    hangar.expect("Legal")
    expect(hangar.page.get_by_label("Preview")).to_contain_text("Pike")
    entry = hangar.save()
    assert entry["data"]["abilities"] == [{"moment": "attacking", "modifier": {"attack_dice": 2}}]

    assert sheet_of(hangar.play(), "Éclair <b>")["gauges"][0]["most"] == 2345
    table.take_default()
    hangar.goes_round(entry, tmp_path)


def test_a_meka_tac_mech_is_saved_overfull_then_mended(hangar, table, tmp_path):
    hangar.open("mekatac/units/new")
    hangar.name("Mantis")
    table.button("4 Small").click()
    hangar.page.get_by_role("button", name="Fit Rail Cannon").click()
    table.button("AP").click()
    hangar.page.get_by_role("button", name="Fit Laser Cannon").click()
    hangar.expect("1 problem", "5 / 4 spaces")
    table.audit()
    hangar.save()
    hangar.page.get_by_role("button", name="Fit Laser Gun").click()
    hangar.page.reload()
    hangar.expect("1 problem", "6 / 4 spaces")
    expect(table.button("Play this now")).to_be_disabled()
    table.button("Remove Weapon 2").click()
    hangar.expect("Legal", "4 / 4 spaces")
    entry = hangar.save()

    sections = sheet_of(hangar.play(), "Mantis")["sections"]
    # The bot may shoot first, and a critical hit is listed above the weapons.
    rows = [row["name"] for section in sections for row in section["rows"]]
    assert [it for it in rows if it.startswith(("Rail", "Laser"))] == [
        "Rail Cannon AP",
        "Laser Gun",
    ]
    table.take_default()
    hangar.goes_round(entry, tmp_path)


def test_a_robotech_army_of_cards(hangar, table, tmp_path):
    hangar.open("robotech/forces/new")
    hangar.name("Night watch")
    hangar.pick("Add a core card", "armored-destroid-squadron")
    hangar.pick("Attach a card", "defender-destroid-squad")
    hangar.page.get_by_label("Air-Burst Munitions").check()
    hangar.expect("1 problem", "105 / 300 points")
    table.audit()
    expect(hangar.at("squadrons")).to_contain_text("needs 2 core cards")
    hangar.type("limit", 150)
    hangar.expect("Legal", "105 / 150 points")
    entry = hangar.save()

    ours = [sheet["name"] for sheet in hangar.play()["sheets"] if sheet["team"] == "Blue"]
    assert [name.split()[0] for name in ours] == ["Tomahawk"] * 4 + ["Defender"] * 2
    table.take_default()
    hangar.goes_round(entry, tmp_path)


def test_a_form_waits_for_the_parts_that_would_move_it(hangar, table):
    hangar.page.route("**/library/robotech/units", lambda route: None)
    with hangar.page.expect_response("**/library/robotech/cards"):
        hangar.open("robotech/forces/new")
    expect(table.button("Add a core card")).to_have_count(0)
    hangar.page.unroute_all()  # This lets the held request go on.
    expect(table.button("Add a core card")).to_be_visible()


def test_an_anvil_is_assembled(hangar, table, tmp_path):
    hangar.open("metallurgent/units/new")
    hangar.name("Swage")
    hangar.pick("Base", "crawler", hangar.at("base"))
    core = hangar.page.get_by_role("region", name="Core", exact=True)
    hangar.pick("Add weapon", "blade", core)
    hangar.expect("1 problem")
    expect(core).to_contain_text("fits only an Arm")
    hangar.pick("Gear: ", "cannon", core)
    hangar.expect("Legal")
    entry = hangar.save()

    assert sheet_of(hangar.play(), "Swage")["art"] == "anvil-tracks"
    table.take_default()
    hangar.goes_round(entry, tmp_path)


def test_a_mecha_squad_stage_is_painted_by_keyboard(hangar, table, tmp_path):
    hangar.open("mechasquad/stages/stage-1")
    hangar.name("Docklands")
    hangar.type("monster", "Barnacle")
    table.button("A1, Start").focus()
    for key in ("ArrowRight", "ArrowRight", "Space", "ArrowDown", "Space"):
        hangar.page.keyboard.press(key)
    hangar.page.get_by_label("Width").focus()
    hangar.page.keyboard.type("20\n")
    hangar.expect("Legal")
    entry = hangar.save()
    rows = entry["data"]["city"]["map"].split()
    assert rows[:3] == [it.ljust(20, ".") for it in ("S.L", "..L", ".....LL")]

    hangar.play()
    expect(hangar.page.locator(".sq-sheet")).to_contain_text("Barnacle")
    table.take_default()
    hangar.goes_round(entry, tmp_path)


def test_a_map_is_drawn_and_played_under_house_rules(hangar, table, tmp_path):
    page = hangar.page
    hangar.open("mekatac/maps/new")
    hangar.name("Two towers")
    terrain = page.locator("[data-terrain]")
    table.button("Building").click()
    table.drag((8, 10), (14, 14))
    table.button("Water").click()
    table.click_spot((30, 15))
    expect(terrain).to_have_count(4)
    expect(page.locator(".map-editor")).to_have_attribute("aria-busy", "false")
    table.button("Undo").click()
    expect(terrain).to_have_count(2)
    table.button("Select").click()
    table.drag((37, 36), (37, 32))
    table.button("Zones").click()
    table.button("South zone as usual").click()
    table.drag((2, 40), (20, 48))
    expect(table.button("South zone drawn")).to_be_visible()
    expect(page.locator(".map-editor")).to_have_attribute("aria-busy", "false")
    entry = hangar.save()
    tower = {"rectangle": {"centre": [11, 16], "width": 6, "height": 4}}
    assert entry["data"]["terrain"] == [{"kind": "building", "shape": tower, "height": 2}]
    assert entry["data"]["zones"] == {"south": [2, 40, 20, 48]}
    hangar.goes_round(entry, tmp_path)

    hangar.open("mekatac/house_rules/new")
    hangar.name("Blitz")
    hangar.type("options/turns", 3)
    hangar.save()
    page.goto("#/new/mekatac")
    page.get_by_role("combobox", name="Map").select_option(label="Two towers")
    page.get_by_role("combobox", name="House rules").select_option(label="Blitz")
    table.button("Start the game").click()
    table.wait()
    table.play_until("action")
    view = table.screen["view"]
    assert view["clock"] == "Turn 1 of 3"
    assert [(it["look"], it["level"]) for it in view["scene"]["terrain"]] == [("building", 2)] * 2


def test_a_sortie_is_painted_on_a_phone_with_a_hidden_enemy(phone):
    hangar = Hangar(phone)
    hangar.open("metallurgent/scenarios/mirror")
    phone.button("Map").tap()
    phone.button("Generate").tap()
    hangar.page.get_by_label("Seed").fill("5")
    phone.button("Use this seed").tap()
    phone.button("Terrain").first.tap()
    phone.button("Woods").tap()
    expect(hangar.page.locator(".map-editor")).to_have_attribute("aria-busy", "false")
    phone.click_spot(hideout := (3.5, 0.577))
    phone.button("Zones").tap()
    hide = hangar.page.get_by_label("Red, starting Hidden").get_by_role("button", name="Hide").first
    expect(hide).to_be_in_viewport()
    hide.tap()
    phone.click_spot(hideout)
    expect(hangar.page.locator(".map-editor")).to_have_attribute("aria-busy", "false")
    data = hangar.save()["data"]
    assert data["sides"][1]["hiding"] == {"1": [[3, 0]]}
    assert data["map"]["legend"][data["map"]["rows"][0][3]] == "woods"

    teams = [token["team"] for token in hangar.play()["scene"]["tokens"]]
    assert teams.count("Red") < 2 == teams.count("Blue")


def test_set_up_offers_your_own_operation(hangar, table):
    hangar.open("metallurgent/operations/paid-escort")
    hangar.name("Long Haul")
    hangar.save()
    hangar.page.goto("#/new/metallurgent")
    hangar.page.get_by_role("radio", name="Long Haul").check()
    table.button("Start the game").click()
    table.wait()
    assert table.screen["table"]["title"] == "Long Haul"


def test_a_guest_builds_their_own_force_in_the_lobby(table, phone):
    table.start("mechastellar/intro", players={"Red": "guest"})
    phone.page.goto(link_for(table, "Red"))
    builder = Hangar(phone)
    phone.button("Build a force").tap()
    builder.name("Gatecrashers")
    builder.pick("Add unit", "jet")
    phone.button("Duplicate Unit 1").tap()
    builder.expect("Legal")
    expect(phone.page.get_by_label("Preview")).to_contain_text("Jet")
    builder.name("Gatecrashers \u0378")
    phone.button("Print this").tap()
    phone.button("Download the PDF").tap()
    expect(phone.page.get_by_role("alert")).to_contain_text("No font has")
    phone.page.keyboard.press("Escape")
    phone.button("Use this force").tap()
    expect(table.page.locator('[data-seat-row="Red"]')).to_contain_text("Gatecrashers")
    expect(phone.page.locator(".line-up span")).to_have_count(2)


def test_an_army_too_small_for_the_intro_is_set_up_at_its_own_size(hangar, table):
    page, squadrons = table.page, [{"card": "valkyrie-squadron"}]
    data = {"name": "Skull Flight", "faction": "uedf", "limit": 90, "squadrons": squadrons}
    army = page.request.post("api/library/robotech/forces", data={"data": data}).json()
    hangar.open(f"robotech/forces/{army['id']}")
    page.get_by_role("link", name="Set up a game").click()
    expect(page.get_by_label("A game of its own size")).to_be_checked()
    expect(table.button("Start the game")).to_be_enabled()
    page.get_by_role("radio", name="Scramble").check()
    expect(page.get_by_role("alert")).to_contain_text("It is built for 90 points")
    page.get_by_text("Advanced").click()
    limit = page.get_by_role("spinbutton", name="Points limit")
    expect(limit).to_have_value("300")
    limit.fill("90")
    table.button("Start the game").click()
    table.wait(for_change=False)
    assert sheet_of(table.screen["view"], "VF-1J")
    assert ["400" in it for it in table.errors] == [True, True], "Only the intro's two refusals."
    table.errors.clear()
