"""A METALLURGENT Operation in the browser."""

import re

from playwright.sync_api import expect

from tests.games.metallurgent.bench import anvil, gun
from tests.games.metallurgent.depot import BOSS, MATE, ME, as_upload, json_of, sortie

YARD = {"name": "Yard", "rows": ["." * 8] * 8}
HAMMER = gun(payload={"damage": 99, "penetration": True}, accuracy=9, en=1)


def press(table, scope, name):
    """A button whose command changes the game."""
    scope.get_by_role("button", name=name).first.click()
    table.wait()


def depot(table):
    return table.screen["view"]["own"]["depot"]


def test_a_pilot_is_made_fights_salvages_repairs_learns_and_fights_again(table):
    prize = anvil(
        gun("core", name="Prize Gun", payload={"damage": 1}), core={"like": "scribe", "ap": 1}
    )
    first = sortie(prize, map=YARD, ours={"field_control": True})
    lame = {"damage": [{"step": 1}], "scars": [{"kind": "cruise", "amount": -2, "step": 1}]}
    plan = json_of(first, anvils=[anvil(HAMMER)], stores=[{"base": "sprinter"} | lame])
    table.start(as_upload(plan), options={"pilots": 1})
    page = table.page
    expect(page.locator('[data-intel="starting-units"]')).to_contain_text("Red: Anvil")

    table.button("Pilot").click()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Name").blur()
    table.wait()
    press(table, page, "Born in a works town")
    press(table, page, "Fitter")
    page.get_by_label("Development 1").select_option(label="+1 Endurance")
    table.wait()
    expect(page.locator('[data-focus="endurance"]')).to_have_text("Endurance +2")
    expect(page.locator('[data-focus="engineering"]')).to_contain_text("Mechanical 1")

    press(table, page, "Launch")
    while table.prompt["kind"] != "planning":
        table.take_hint()
    expect(page.get_by_role("heading", name="Victory")).to_be_visible()
    expect(page.get_by_role("region", name="Salvage")).to_contain_text("Prize Gun")
    expect(page.get_by_role("region", name="Ada")).to_contain_text("Felled")

    table.button("Bay").click()
    stores = page.get_by_role("region", name="Stores")
    press(table, stores.get_by_role("article", name="Prize Gun"), "Core")
    page.get_by_role("region", name="Mobility Base").get_by_role("button", name="Change").click()
    press(table, page.get_by_role("dialog").get_by_role("article", name="Sprinter"), "Fit")
    base = page.get_by_role("region", name="Mobility Base")
    expect(base).to_contain_text("Cruising Speed -2")
    table.audit()
    press(table, base, "Repair")
    expect(base).not_to_contain_text("Cruising Speed -2")

    table.button("Skills").click()
    page.get_by_role("button", name="Scout").click()
    table.button("Become a Scout").click()
    press(table, page, "Choose for life")
    press(table, page.get_by_role("article", name="Trailblazer"), "Learn for 2 SP")

    page.get_by_role("button", name="Launch").click()
    if page.get_by_role("dialog").count():
        table.button("Go anyway").click()
    table.wait()
    table.play_until("act")
    sheet = table.screen["view"]["sheets"][0]
    rows = [row["name"] for section in sheet["sections"] for row in section["rows"]]
    assert (sheet["kind"], rows[-2:]) == ("Anvil · Ada", ["Prize Gun", "Trailblazer"])
    # The Sprinter's 7, with 1 for its light load and 1 for the Skill, and no longer lame.
    expect(page.get_by_role("heading", name="Anvil has 9 Move Speed")).to_be_visible()


def test_a_coordinator_rewrites_the_next_sortie_and_admits_a_late_joiner(table):
    table.start(as_upload(json_of()), players={ME: "veteran", MATE: "veteran", BOSS: "person"})
    page = table.page
    page.get_by_label("Title").fill("Night Raid")
    page.get_by_role("combobox", name="Time").select_option("night")
    ours = page.get_by_role("region", name="The pilots", exact=True)
    ours.get_by_role("combobox").select_option("exit")
    ours.get_by_text("Pick them on the map").click()
    ours.get_by_role("img").click()
    expect(ours.get_by_label("Its hexes")).to_have_value(re.compile("^[78],[67]$"))
    bonus = page.get_by_role("region", name="Bonus Objective for the pilots")
    bonus.get_by_role("combobox").select_option("survive")
    bonus.get_by_label("Its Rounds").fill("3")
    bonus.get_by_label("Add a part").select_option(label="Buckler")
    press(table, page, "Save changes")
    expect(bonus.get_by_role("button", name="Buckler")).to_be_visible()
    press(table, page, "Add a Platoon")
    press(table, page, "Put it in the stores")
    press(table, page, "Admit a late joiner")
    assert table.screen["table"]["players"]["Pilot 3"] == "guest"
    assert [it["name"] for it in depot(table)["stores"]] == ["Assault Rifle"]
    table.button("Briefing").click()
    expect(page.get_by_role("heading", name="Night Raid", exact=True)).to_be_visible()
    expect(page.locator('[data-intel="main-objective"]')).to_contain_text("by the exit")
    expect(page.locator('[data-intel="bonus-objective"]')).to_contain_text("through Round 3")
    expect(page.locator('[data-intel="time-of-day"]')).to_contain_text("Night")
    expect(page.locator('[data-intel="starting-units"]')).to_contain_text("3 × AnvilRed: 2 × Main")
    press(table, page, "Approve the Sortie")
    assert (table.state, table.screen["table"]["waiting_for"]) == ("elsewhere", "Pilot 3")


def test_a_single_sortie_is_given_up_retried_saved_and_loaded_on_a_phone(phone):
    lead = {"title": "Ask", "attribute": "grace", "target": 1, "on_pass": {"xp": 5}}
    plan = as_upload(json_of(sortie(map=YARD, retry=True, leads=[lead]), type="single-sortie"))
    phone.start(plan, options={"pilots": 1})
    page = phone.page
    press(phone, page, "Try it")
    expect(page.get_by_text("Cinder passed")).to_be_visible()
    for choice in "retry", "accept":
        page.get_by_role("button", name="Launch").click()
        expect(page.get_by_role("dialog")).to_contain_text("Cinder can be given a past")
        press(phone, page, "Go anyway")
        phone.play_until("act")
        phone.button("Sortie").click()
        phone.button("Give up this Sortie").click()
        press(phone, page.get_by_role("dialog"), "Give up")
        phone.choose(choice)
    with page.expect_download() as saved:
        phone.button("Save the company").click()
    press(phone, page, "End the Operation")
    phone.expect_ending()

    phone.start(plan, options={"pilots": 1})
    phone.button("Pilot").click()
    page.locator("input[type=file]").set_input_files(saved.value.path())
    phone.wait()
    expect(page.get_by_role("region", name="Service record")).to_contain_text("MARA6")
