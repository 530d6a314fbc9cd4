from playwright.sync_api import expect


def square(table, column, row):
    on_screen = """(map, [x, y]) => {
        const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(map.getScreenCTM());
        return [point.x, point.y];
    }"""
    return table.page.locator(".sq-map").evaluate(on_screen, [column, row])


def tap_twice(table, target):
    """The first tap pencils a choice in, and the second inks it."""
    target.tap()
    expect(table.page.locator(".sq-question .confirm")).to_be_visible()
    target.tap()


def answer_by_touch(table):
    page, prompt = table.page, table.prompt
    ids = [option["id"] for option in prompt["options"]]
    if prompt["kind"] == "trail":
        places = table.screen["view"]["own"]["city"]["places"]
        page.touchscreen.tap(*square(table, *places[0]["squares"][0]))
        page.get_by_role("button", name="Turn").tap()
        for _ in range(3):
            if not page.locator(".sq-map .pencilled").count():
                page.get_by_role("button", name="Turn").tap()
        page.locator(".sq-question .confirm").tap()
    elif prompt["kind"] in ("fate", "box", "free-box"):
        said = page.locator(".sq-question").inner_text()
        assert ("a slot for the black die" in said) == any(it.startswith("black:") for it in ids)
        assert ("the die to keep" in said) == any(it.startswith(("red:", "white:")) for it in ids)
        tap_twice(table, page.locator(f'.sq-sheet [data-option="{ids[0]}"]').first)
    elif any(option.startswith("reroll:") for option in ids):
        loose = page.locator(".sq-thrown button:enabled")
        if loose.count() > 1:
            loose.first.tap()
            expect(loose.first).to_contain_text("held")
        expect(page.locator(".sq-question .confirm")).to_contain_text("on average")
        page.locator(".sq-question .confirm").tap()
    else:
        page.locator(f'.sq-question [data-option="{ids[0]}"]').tap()
    table.wait()


def test_a_game_is_finished_by_touch_on_a_phone(phone):
    phone.start("mechasquad/intro", seed=1)
    first_fate_tip = next(it for it in phone.screen["guide"] if it["when"] == "fate")
    assert "a 6 overloads" in first_fate_tip["text"]
    phone.button("No more tips").tap()
    kinds = set()
    while phone.state != "over":
        kinds.add(phone.prompt["kind"])
        answer_by_touch(phone)
    assert kinds >= {"free-box", "fate", "part", "trail", "attack"}
    phone.expect_ending()


def test_dice_are_dragged_into_place_and_a_mark_is_undone_without_a_new_roll(table):
    table.start("mechasquad/stage-1", seed=1, options={"pilots": 2})
    table.page.locator('[data-option="box:4"]').click()
    table.wait()
    table.undo()
    assert table.screen["view"]["own"]["pilots"][0]["crossed"] == []
    table.play_until("fate")
    table.audit()
    given, kept = table.screen["view"]["own"]["turn"]["rolled"]["red"]
    die = table.page.locator(f'[data-option="red:{given}"]').first
    die.drag_to(table.page.locator('[data-drop="enemy"]'))
    table.wait()
    turn = table.screen["view"]["own"]["turn"]
    assert (turn["own"], turn["enemy"]) == ({"red": kept}, {"red": given})
    table.play_until("part")
    before = table.screen["view"]
    table.take_default()
    table.undo()
    assert table.screen["view"] == before


def test_hints_and_the_keyboard_alone_spend_an_ability(table):
    table.start("mechasquad/stage-3", seed=3, options={"pilots": 4})
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        table.page.keyboard.press(key)
    table.take_default()
    assert table.screen["view"]["own"]["pilots"][0]["crossed"] == [4]
    table.undo()
    table.page.locator(".sq-question").focus()
    while not table.page.locator("[data-ability]").count():
        assert table.state == "answer"
        with table.page.expect_response("**/hints"):
            table.page.keyboard.press("h")
        table.page.evaluate(
            "new Promise(done => setTimeout(() => requestAnimationFrame(done), 30))"
        )
        table.take_default()
    table.page.keyboard.press("a")
    expect(table.page.get_by_text("Now pick a die.")).to_be_visible()
    die = table.page.locator("[data-die]:enabled").first.get_attribute("aria-keyshortcuts")
    for key in (die, "ArrowRight"):
        table.page.keyboard.press(key)
    table.take_default()
    assert "Comet spends" in table.log.inner_text()
    assert "on red" in table.log.inner_text() or "on white" in table.log.inner_text()
