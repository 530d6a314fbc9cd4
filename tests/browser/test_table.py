"""Playing at the table, with MechaStellar as the game."""

import json
from math import dist

import pytest
from playwright.sync_api import expect

INTRO = "mechastellar/intro"


def attacks(table):
    enemies = [key for key, token in table.tokens.items() if token["team"] != table.screen["seat"]]
    return [it for it in table.prompt["options"] if it["token"] in enemies and not it["tool"]]


def actor(table):
    return table.tokens[table.prompt["token"]]


def places(table):
    """The suggested moves that end clear of every figure, furthest north first."""
    ids = [it["id"] for it in table.prompt["options"] if it["tool"] == "move"]
    spots = [tuple(map(float, it.removeprefix("move:").split(",")[:2])) for it in ids]
    clear = [it for it in spots if all(dist(it, t["spot"]) > 2 for t in table.tokens.values())]
    return sorted(clear, key=lambda spot: spot[1])


def test_the_intro_is_played_to_its_end_on_the_board_across_a_reload(table):
    table.start(INTRO)
    moved, shots, reloaded = set(), 0, False
    while table.state != "over":
        prompt = table.prompt
        turn = table.screen["view"]["clock"], prompt["token"]
        if prompt["kind"] == "activate":
            table.choose(prompt["options"][0]["id"])
        elif prompt["kind"] == "action" and attacks(table):
            table.choose(attacks(table)[0]["id"])
            shots += 1
        elif prompt["kind"] == "action" and turn not in moved and places(table):
            table.click_spot(places(table)[0])
            table.confirm()
            moved.add(turn)
        else:
            if prompt["kind"] in ("press", "resist"):
                end = "from" if prompt["kind"] == "press" else "to"
                expect(table.page.locator("g.attack")).to_have_attribute(f"data-{end}", turn[1])
            table.take_default()
        if shots == 2 and not reloaded:
            before = table.page.locator(".table").inner_text()
            table.reload()
            expect(table.page.locator(".table")).to_have_text(before, use_inner_text=True)
            reloaded = True

    assert reloaded
    assert moved
    expect(table.expect_ending()).to_contain_text("luck")
    table.button("Where did it turn?").click()
    review = table.page.get_by_role("region", name="How the game turned")
    expect(review.get_by_role("link").first).to_contain_text("Round")
    table.audit()
    table.button("Look at the table").click()
    line = table.log.locator("details:has(.die)").last
    line.click()
    expect(line.locator(".rule")).to_contain_text("book")

    table.button("Menu").click()
    table.page.get_by_role("link", name="Replay").click()
    expect(table.page.locator(".replay [data-token]")).to_have_count(6)

    # Stepping stops before a choice that the log does not tell, such as ending a turn.
    table_id = table.page.url.partition("/replay/")[2].partition("/")[0]
    steps = table.page.request.get(f"api/tables/{table_id}/replay").json()["steps"]
    told = [number for number, it in enumerate(steps, 1) if it["lines"]]
    before_silence = next(number for number in told if number + 1 not in told)
    assert before_silence < len(steps)
    table.page.get_by_role("slider").fill(str(told.index(before_silence) + 1))
    expect(table.page.locator(".replay")).to_have_attribute("data-step", str(before_silence))

    table.page.get_by_text("Where did it turn?").click()
    for link in review.get_by_role("link").all():
        link.click()
        step = link.get_attribute("href").rpartition("/")[2]
        expect(table.page.locator(".replay")).to_have_attribute("data-step", step)
    review.locator("li:has-text('The biggest swing') a").last.click()
    table.button("Play on from here").click()
    expect(table.page.locator("[data-state=answer], [data-state=over]")).to_be_visible()
    expect(table.page.locator("dialog.briefing")).to_have_count(0)


def test_a_tip_hides_no_choice_on_a_laptop(table):
    table.page.set_viewport_size({"width": 1366, "height": 680})
    table.start(INTRO)
    tips = {it["when"]: it["text"] for it in table.screen["guide"]}
    assert "unless the attack is one that pushes" in tips["armor.result"]
    assert "with no enemy in it" in tips["control.capture"]
    assert "If you rolled 3s or 4s" in tips["resist"]
    table.play_until("resist")
    expect(table.page.get_by_label("Guide")).to_be_visible()
    expect(table.page.locator(".question > .options .option").last).to_be_in_viewport(ratio=0.9)
    table.page.locator("[data-unfold]").click()
    expect(table.page.locator(".extras .tool")).to_be_in_viewport(ratio=0.9)


def test_a_dragged_move_is_animated_and_can_be_undone(table):
    table.start(INTRO)
    table.play_until("action")
    table.button("Menu").click()
    table.button("Slow").click()
    table.page.keyboard.press("Escape")
    unit, goal = actor(table), places(table)[0]
    table.drag(unit["spot"], goal)
    table.page.evaluate(
        """new MutationObserver(() => window.shown ||= document.querySelector(".trail"))
           .observe(document.body, { childList: true, subtree: true })"""
    )
    table.confirm()
    assert table.page.evaluate("Boolean(window.shown)")
    assert table.tokens[unit["id"]]["spot"] == pytest.approx(goal, abs=0.1)

    table.undo()
    assert table.tokens[unit["id"]]["spot"] == unit["spot"]
    expect(table.log).not_to_contain_text(f"{unit['name']} moves")


def test_a_unit_is_chosen_and_moved_by_keyboard_alone(table):
    table.start(INTRO)
    table.play_until("activate")
    keys = table.page.keyboard
    for key in ("n", "n", "Space"):
        keys.press(key)
    second = table.prompt["options"][1]["token"]
    table.wait()
    table.play_until("action")
    assert table.prompt["token"] == second

    keys.press("Enter")
    expect(table.page.get_by_role("alert")).to_contain_text("Press Enter again")

    x, y = actor(table)["spot"]
    for key in [*["ArrowUp"] * 6, "Enter", "Enter"]:
        keys.press(key)
    table.wait()
    assert table.tokens[second]["spot"] == pytest.approx((x, y - 3), abs=0.01)


def test_two_taps_make_a_move_on_a_phone(phone):
    phone.start(INTRO)
    phone.play_until("action")
    unit, goal = actor(phone), places(phone)[0]
    goal = [(3 * there + here) / 4 for here, there in zip(unit["spot"], goal, strict=True)]
    phone.click_spot(goal)
    expect(phone.page.locator(".confirm")).to_be_in_viewport()
    phone.click_spot(goal)
    phone.wait()
    assert phone.tokens[unit["id"]]["spot"] == pytest.approx(goal, abs=0.3)
    phone.button("Log").tap()
    expect(phone.log.get_by_text(f"{unit['name']} moves")).to_be_in_viewport()


@pytest.mark.parametrize("board", ["hexes", "squares"])
def test_a_move_lands_on_the_cell_that_was_clicked(table, board):
    table.start(INTRO, options={"board": board})
    table.play_until("action")
    unit = actor(table)
    cells = [cell["spot"] for cell in table.prompt["offer"]["tools"][0]["area"]["cells"]]
    x, y = min(cells, key=lambda spot: spot[1])
    table.click_spot((x + 0.25, y - 0.2))
    table.confirm()
    assert table.tokens[unit["id"]]["spot"] == pytest.approx((x, y))


def test_hot_seat_passes_between_people_and_either_may_concede(table):
    table.start(INTRO, players={"Red": "person"})
    table.play_until("activate")
    other = "Red" if table.screen["seat"] == "Blue" else "Blue"
    table.play_until(lambda prompt: prompt["seat"] == other)
    expect(table.page.get_by_label("What is asked")).to_contain_text(f"{other} · your move")

    table.button("Menu").click()
    with table.page.expect_download() as download:
        table.button("Download the save").click()
    assert INTRO in json.dumps(json.loads(download.value.path().read_bytes()))
    table.button("Concede").click()
    table.button("Concede").click()
    table.wait()
    assert other not in table.screen["ending"]["winners"]
    expect(table.expect_ending()).to_contain_text("Victory for")


def test_a_stale_page_catches_up_quietly(table):
    table.start(INTRO)
    table.play_until("activate")
    screen, chosen = table.screen, table.prompt["options"][-1]
    elsewhere = {"seat": "Blue", "revision": screen["revision"], "answers": [chosen["id"]]}
    table.page.request.post(f"api/tables/{screen['table']['id']}/answers", data=elsewhere)

    table.take_default()
    assert table.prompt["token"] == chosen["token"]
    expect(table.page.get_by_role("alert")).to_have_count(0)
    # Chromium itself reports every refused request.
    assert "409" in table.errors.pop()


def test_a_hint_is_taken_and_a_standing_order_answers_from_then_on(table):
    table.start(INTRO, deploy_for_me=False)
    table.play_until("deploy")
    expect(table.page.get_by_label("Guide")).to_be_visible()
    table.button("No more tips").click()
    unit = table.prompt["token"]
    table.take_hint()
    assert unit in table.tokens

    table.page.get_by_label("From now on").select_option("bot")
    table.wait()
    assert len(table.tokens) == len(table.screen["view"]["sheets"])
    expect(table.page.get_by_label("Guide")).to_have_count(0)
