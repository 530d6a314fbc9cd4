"""Play on a small touch screen, over a connection that comes and goes."""

from playwright.sync_api import expect


def cut_off(phone, route="**/api/**"):
    phone.page.route(route, lambda request: request.abort())


def reconnect(phone):
    expect(phone.page.get_by_text("does not answer just now").first).to_be_visible()
    phone.page.unroute_all()
    expect(phone.page.get_by_text("does not answer just now")).to_have_count(0)
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]


def test_a_chooser_leaves_both_units_in_sight(phone):
    phone.start("metallurgent/intro", seed=7)
    phone.play_until(lambda prompt: any(it["id"].startswith("fire") for it in prompt["options"]))
    target = next(it["token"] for it in phone.prompt["options"] if it["id"].startswith("fire"))
    phone.page.locator(f'[data-anchor="{target}"]').tap()
    phone.page.wait_for_function(
        """ids => ids.every(id => {
            const box = selector => document.querySelector(selector).getBoundingClientRect();
            return box(`[data-token="${id}"]`).bottom < box(".chooser").top;
        })""",
        arg=[target, phone.prompt["token"]],
    )
    meters = phone.page.locator(".side .meter")
    assert (
        meters.evaluate_all("all => all.map(it => it.scrollWidth > it.clientWidth)") == [False] * 3
    )


def test_a_move_made_without_a_connection_can_be_confirmed_once_it_is_back(phone):
    phone.start("metallurgent/intro", seed=7)
    phone.play_until("act")
    unit = phone.prompt["token"]
    x, y = phone.tokens[unit]["spot"]
    cut_off(phone)
    phone.click_spot((x + 2, y))
    reconnect(phone)
    phone.confirm()
    assert phone.tokens[unit]["spot"] == [x + 2, y]


def test_the_bots_go_on_by_themselves_after_a_drop(phone):
    phone.start("metallurgent/intro", seed=7)
    phone.play_until("act")
    cut_off(phone, "**/advance")
    phone.page.locator('[data-option="end"]').tap()
    if phone.page.locator(".unspent").count():
        phone.page.keyboard.press("Enter")
    reconnect(phone)
    phone.wait()
    assert phone.state == "answer"
