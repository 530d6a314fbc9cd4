"""Robotech RPG Tactics on the board."""

import pytest
from playwright.sync_api import expect

COUNT_PRESSES = """() => {
    window.presses = 0;
    for (const kind of ["pointerdown", "keydown"])
        addEventListener(kind, () => window.presses++, true);
}"""


def ahead(token, inches):
    """A spot towards the middle of the table, for a mecha that still faces as it deployed."""
    x, y = token["spot"]
    return x, y - inches if token["facing"] == 0 else y + inches


def squadron_attack(prompt):
    return next((it for it in prompt["options"] if it["id"].startswith("focus:")), None)


def give_order(table, label):
    table.page.get_by_label("From now on").select_option(label=label)
    table.wait()


def test_the_intro_is_played_to_its_end_on_the_board(table):
    table.start("robotech/intro", seed=3)
    table.play_until("march")
    lead = table.tokens[table.prompt["token"]]
    table.click_spot(ahead(lead, 4))
    table.confirm()
    expect(table.log).to_contain_text("up to 4 in")

    table.play_until("march")
    pick = f"pick:{table.prompt['token']}"
    table.choose(pick)
    table.choose("stay")
    table.choose("hold")
    assert pick in [it["id"] for it in table.prompt["options"]]
    expect(table.page.locator(".again")).to_have_count(0)

    attacks = defences = 0
    while table.state != "over":
        prompt = table.prompt
        if attack := squadron_attack(prompt):
            table.choose(attack["id"])
            attacks += 1
        else:
            defences += prompt["kind"] == "defend"
            table.take_default()
    table.expect_ending()
    assert attacks > 0
    assert defences > 0


def test_thirteen_mecha_activate_move_and_fire_in_five_presses(table):
    table.start("robotech/battle", seed=2, players={"Blue": "veteran", "Red": "person"})
    table.play_until("initiative")
    table.take_default()
    while not (table.prompt["kind"] == "squadron" and table.screen["view"]["clock"] > "Turn 2"):
        if table.prompt["kind"] == "defend":
            give_order(table, "Let the bot decide")
        else:
            table.take_default()
    before = {id: it for id, it in table.tokens.items() if it["group"] == "B1"}
    held = list(before.values())[-1]
    table.page.evaluate(COUNT_PRESSES)

    table.click_spot(held["spot"])
    table.wait()
    x, y = held["spot"]
    table.drag((x, y), (x, y - 3))
    table.confirm()
    after = table.tokens
    table.choose(squadron_attack(table.prompt)["id"])

    assert table.page.evaluate("window.presses") == 5
    assert table.prompt["kind"] not in ("march", "combat")
    assert all(after[id]["spot"] != token["spot"] for id, token in before.items())
    expect(table.log).to_contain_text(f"Red {held['name']} fires")


def test_one_figure_is_adjusted_after_the_squadron_is_dragged(table):
    table.start("robotech/mirror", seed=1)
    table.play_until("march")
    ids = [it for it in table.prompt["offer"]["tools"][0]["tokens"] if it != table.prompt["token"]]
    held, other = (table.tokens[id] for id in ids[:2])
    table.drag(held["spot"], ahead(held, 3))
    expect(table.page.locator(".confirm")).to_contain_text("up to 3 in")
    table.drag(ahead(other, 3), ahead(other, -4))
    expect(table.page.locator(".confirm")).to_contain_text("up to 4 in")
    table.confirm()
    assert table.tokens[held["id"]]["spot"] == pytest.approx(ahead(held, 3), abs=0.15)
    assert table.tokens[other["id"]]["spot"] == pytest.approx(ahead(other, -4), abs=0.15)


def test_a_mecha_declares_its_own_attacks_on_a_phone(phone):
    phone.start("robotech/intro", seed=3)
    phone.play_until(lambda prompt: prompt["kind"] == "combat")
    phone.choose(next(it["id"] for it in phone.prompt["options"] if it["id"].startswith("pick:")))
    for _ in range(2):
        phone.choose(phone.prompt["options"][0]["id"])
    if phone.prompt["kind"] == "declare":
        phone.choose("done")
    phone.page.get_by_role("button", name="Log").tap()
    expect(phone.log).to_contain_text("pays 1 CP to fire more weapons")
