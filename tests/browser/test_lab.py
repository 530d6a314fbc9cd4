from playwright.sync_api import expect


def test_a_designer_sweeps_a_rule_and_watches_a_game(phone):
    page = phone.page
    page.goto("/")
    page.get_by_role("link", name="Lab").tap()
    page.get_by_role("button", name="What if").tap()
    page.get_by_label("Game", exact=True).select_option("mechasquad")
    page.get_by_label("Squad's bot").select_option("random")
    page.get_by_label("Change").select_option("pilots")
    page.get_by_label("To", exact=True).fill("2, 3")
    page.get_by_label("Games", exact=True).fill("3")
    page.get_by_role("button", name="Run").tap()
    expect(page.get_by_text("Finished: 9 of 9 games")).to_be_visible()
    expect(page.get_by_text("With pilots = 3, too few games")).to_be_visible()
    phone.audit()
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    with page.expect_download() as download:
        page.get_by_role("button", name="games.csv").tap()
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 10
    page.get_by_text("Games to watch: pilots = 3").tap()
    page.get_by_role("button", name="Watch").first.tap()
    expect(page.get_by_role("slider")).to_be_visible()
    assert "#/replay/" in page.url


def test_saved_house_rules_are_set_against_the_books_and_played_longer(table):
    page, data = table.page, {"name": "Full squad", "options": {"pilots": 3}}
    rules = page.request.post("api/library/mechasquad/house_rules", data={"data": data}).json()
    page.goto(f"#/hangar/mechasquad/house_rules/{rules['id']}")
    page.get_by_role("link", name="Compare them").click()
    page.get_by_label("Squad's bot").select_option("random")
    page.get_by_label("Games", exact=True).fill("2")
    table.button("Run").click()
    table.button("Play 4 more").click()
    expect(page.get_by_text("Finished: 8 of 8 games")).to_be_visible()
    expect(page.get_by_text("With Full squad, too few games")).to_be_visible()


def test_a_pricing_too_short_for_prices_is_warned_of_and_leads_on(table):
    page = table.page
    page.goto("#/lab/mekatac/units/kestrel")
    page.get_by_label("Games", exact=True).fill("2")
    expect(page.get_by_text("With the veteran this takes roughly 5 s")).to_be_visible()
    page.get_by_label("Bot", exact=True).select_option("random")
    expect(page.locator(".caution")).to_contain_text("Under 300 games often give no prices")
    table.button("Run").click()
    expect(page.get_by_text("No prices yet")).to_be_visible()
    table.button("Play 298 more").click()
    table.button("Stop").click()
    expect(page.locator("[data-progress=stopped]")).to_contain_text("of 300 games")
