"""METALLURGENT on the board."""

from playwright.sync_api import expect

TALLER_FOR_AN_INSTANT = """async (log) => {
    log.style.height = `${log.clientHeight + 100}px`;
    log.scrollTop;
    log.style.height = "";
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
SHORTER = """async (log) => {
    log.style.height = `${log.clientHeight - 20}px`;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def test_the_intro_is_played_on_the_board_to_its_end(table):
    table.start("metallurgent/intro", seed=7)
    table.play_until("act")
    expect(table.page.get_by_label("Guide")).to_contain_text("the Cannon ends your movement")
    start = table.tokens["a1"]["spot"]
    cells = table.prompt["offer"]["tools"][0]["area"]["cells"]
    goal = min((it for it in cells if it["label"] == "3"), key=lambda it: it["spot"][1])["spot"]
    table.click_spot(goal)
    table.confirm()
    assert table.tokens["a1"]["spot"] == goal != start

    table.play_until(lambda prompt: any(it["id"].startswith("fire") for it in prompt["options"]))
    shot = next(it for it in table.prompt["options"] if it["id"].startswith("fire"))
    assert [it["label"] for it in shot["preview"]["sums"]][:3] == [
        "Dice",
        "Succeeds on",
        "Target Number",
    ]
    table.choose(shot["id"])
    expect(table.log).to_contain_text("Journeyman's Assault Rifle at")
    table.play_until(lambda prompt: any(it["id"] == shot["id"] for it in prompt["options"]))
    table.page.get_by_role("button", name=f"Again: {shot['label']}").click()
    table.wait()
    assert table.log.inner_text().count("Journeyman's Assault Rifle at") >= 2

    table.log.evaluate(TALLER_FOR_AN_INSTANT)
    while table.state != "over":
        table.take_hint()
    table.expect_ending()
    newest = table.log.locator(".line").last
    expect(newest).to_be_in_viewport()

    table.button("Look at the table").click()
    table.log.hover()
    table.page.mouse.wheel(0, -600)
    expect(newest).not_to_be_in_viewport()
    table.log.evaluate(SHORTER)
    expect(newest).not_to_be_in_viewport()


def test_holding_pauses_after_an_enemy_turn(table):
    table.start("metallurgent/intro", seed=7)
    table.play_until("act")
    table.button("Sortie").click()
    expect(table.page.get_by_text("Remove every enemy.").first).to_be_visible()
    table.page.get_by_label("Hold for me").select_option("turns")
    table.wait()
    expect(table.page.get_by_label("Hold for me")).to_have_value("turns")
    table.page.locator("#board").focus()
    table.play_until("hold")
    assert any("Jettison" in it["label"] for it in table.prompt["options"])
