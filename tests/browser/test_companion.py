"""Two phones beside a real table."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import PHONE, open_table
from tests.browser.test_online import join, link_for, whose_move


def photograph(phone, name):
    if folder := os.environ.get("MECHTABLE_SCREENSHOTS"):
        phone.page.screenshot(path=Path(folder) / f"companion-{name}.png")


def seed_the_next_game(phone):
    """Set-up has no seed to give, and the dice decide whose weapon is tried first."""

    def seeded(route):
        plan = route.request.post_data_json
        route.continue_(post_data=plan and plan | {"seed": 1})

    phone.page.route("**/api/tables", seeded)


def tap(phone, selector):
    phone.page.locator(selector).first.tap()
    phone.wait()


def carry_on(phone):
    prompt = phone.prompt
    is_report = any(tool["do"] == "report" for tool in prompt["offer"]["tools"])
    tap(phone, ".confirm" if is_report else f'[data-option="{prompt["default"]}"]')


def attack_with_real_dice(phone):
    """Too far at first, which says why; then a hit with a 10."""
    photograph(phone, "turn")
    tap(phone, '[data-option^="attack:"]')
    reach = phone.page.get_by_role("spinbutton", name="Range (in)")
    reach.fill("70")
    expect(phone.page.get_by_role("alert")).to_contain_text("Out of range by")
    expect(phone.page.locator(".confirm")).to_be_disabled()
    photograph(phone, "refused")
    reach.fill("3")
    expect(phone.page.locator(".confirm")).to_contain_text("%")
    phone.audit()
    photograph(phone, "attack")
    phone.button("People").tap()
    phone.page.get_by_label("I roll real dice").tap()
    expect(phone.page.get_by_label("I roll real dice")).to_be_checked()
    phone.page.locator('[data-tab="Play"]').tap()
    phone.confirm()


def test_the_companion_plays_a_round_from_two_phones(browser, address):
    with (
        open_table(browser, address, **PHONE) as host,
        open_table(browser, address, **PHONE) as guest,
    ):
        seed_the_next_game(host)
        host.page.goto("#/")
        host.page.get_by_label("Meka Tac").get_by_text("Use real miniatures").tap()
        host.page.locator('[name="player-Red"]').select_option("guest")
        host.page.get_by_label("Play with action cards").uncheck()
        photograph(host, "set-up")
        host.button("Start the game").tap()
        link = link_for(host, "Red")
        expect(host.page.get_by_role("img", name="QR code for Red")).to_be_visible()
        photograph(host, "lobby")
        join(guest, link)
        host.button("I am ready").tap()

        while (first := whose_move(host, guest)).prompt["kind"] != "action":
            carry_on(first)
        before = first.screen["view"]["sheets"]
        attack_with_real_dice(first)
        while (mover := whose_move(host, guest)).screen["view"]["clock"] == "Turn 1 of 5":
            if dice := mover.prompt["dice"]:
                face = 10 if "to hit" in mover.prompt["text"] else 1
                for _ in range(dice["count"]):
                    mover.page.locator(".real-dice").get_by_text(str(face), exact=True).tap()
                photograph(mover, "dice")
                tap(mover, ".real-dice .primary")
                photograph(mover, "rolled")
            else:
                carry_on(mover)

        guest.reload()
        sheets = guest.screen["view"]["sheets"]
        (hurt,) = [
            now
            for now, was in zip(sheets, before, strict=True)
            if now["gauges"][0] != was["gauges"][0]
        ]
        for phone in (host, guest):
            tile = phone.page.locator(f'[data-unit="{hurt["id"]}"] .health')
            expect(tile).to_have_text(str(hurt["gauges"][0]["value"]))
            assert phone.page.evaluate("() => document.documentElement.scrollWidth") == 390
        host.page.locator(f'[data-unit="{hurt["id"]}"]').tap()
        expect(host.page.get_by_role("dialog")).to_contain_text("Weapons")
        photograph(host, "sheet")
