import csv
import io

from playwright.sync_api import expect


def figure(page, label):
    return page.get_by_role("region", name="Odds").locator(f"dt:text-is('{label}') + dd").first


def test_typed_numbers_on_a_phone(phone):
    page = phone.page
    page.goto("/")
    page.get_by_role("article", name="Robotech").get_by_role("link", name="Odds").tap()
    page.get_by_role("button", name="Type numbers").tap()
    expect(figure(page, "To hit")).to_have_text("50%")
    page.get_by_label("GN", exact=True).fill("3")
    expect(figure(page, "To hit")).to_have_text("66.7%")
    page.get_by_role("button", name="Keep these figures").tap()
    page.get_by_role("button", name="Roll with the impact").tap()
    expect(page.get_by_role("region", name="Kept for comparison")).to_contain_text("3.33")
    expect(figure(page, "Mean damage")).to_have_text("1.33")
    expect(page.get_by_text("The target can pay to defend against every hit.")).to_be_visible()
    phone.audit()
    page.get_by_role("button", name="Start afresh").evaluate("it => it.scrollIntoView()")
    expect(page.locator(".odds-ticker")).to_contain_text("1.33")
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    page.reload()
    expect(figure(page, "Mean damage")).to_have_text("1.33")
    page.get_by_label("DF", exact=True).fill("99")
    expect(page.get_by_role("alert")).to_contain_text("at most 30")


def test_your_own_mech_is_compared_and_exported(table):
    page = table.page
    gun = {"name": "=Zap é", "family": "beam", "size": 1, "damage": "2d6", "range": 10}
    gun["abilities"] = [{"moment": "attacking", "text": "It dazzles."}]
    mech = {"name": "Sparky", "size": 6, "weapons": [{"weapon": gun}, "laser-cannon"]}
    assert page.request.post("api/library/mekatac/units", data={"data": mech}).ok
    page.goto("/#/odds/mekatac/firefly")
    expect(page.get_by_label("Range", exact=True)).to_have_value("4")
    expect(figure(page, "Mean damage")).to_be_visible()
    page.get_by_label("Range", exact=True).fill("10")
    expect(page.get_by_role("alert")).to_contain_text("Out of range by 6 in")
    page.get_by_label("Weapon", exact=True).select_option("Kick")
    page.get_by_label("Attacker").select_option(label="Sparky")
    page.get_by_label("Weapon", exact=True).select_option("=Zap é")
    expect(figure(page, "Mean damage")).to_have_text("2.80")
    expect(page.get_by_role("region", name="Odds")).to_contain_text("only text: Sparky's =Zap é")

    compare = page.get_by_role("region", name="Compare weapons")
    compare.get_by_label("Add a target").select_option(label="Colossus")
    expect(compare.locator("path")).to_have_count(8)
    with page.expect_download() as saving:
        compare.get_by_role("button", name="Export CSV").click()
    rows = list(csv.reader(io.StringIO(saving.value.path().read_text("utf-8-sig"))))
    zaps = [row for row in rows if row[:2] == ["'=Zap é", "Colossus"]]
    assert [float(row[3]) for row in zaps] == [0.6] + [0.5] * 4 + [0.4] * 5

    page.get_by_label("Attacker").select_option(label="Lancer")
    expect(page.get_by_label("Weapon", exact=True)).not_to_have_value("=Zap é")
    expect(figure(page, "To hit")).to_be_visible()
