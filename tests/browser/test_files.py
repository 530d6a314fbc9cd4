"""Printing, and tables in spreadsheets."""

import re

from playwright.sync_api import expect

from tests.sheets.reading import letters_in, pages_of

TABLE = "Our guns\n\nName;Reach;MD;Notes\nÉpée;24;4;new\n=Pike;12;2;\n"


def downloaded(table, button):
    with table.page.expect_download() as download:
        table.button(button).click()
    return download.value.path().read_bytes()


def visit(table, address, place):
    table.page.goto(f"{address}#/{place}")


def test_printing_in_the_hangar_in_set_up_and_at_the_table(table, address):
    visit(table, address, "hangar/mekatac/units")
    table.button("Print Lancer").click()
    table.button("A4").click()
    assert "Lancer" in letters_in(downloaded(table, "Download the PDF"))

    table.page.goto(f"{address}#/new/mechasquad")
    table.button("Print").click()
    expect(table.button("A4")).to_have_attribute("aria-pressed", "true")
    table.button("US Letter").click()
    with table.page.expect_request(re.compile(r"sheets.*seat=\w")):  # Not a referee's copy.
        assert pages_of(downloaded(table, "Download the PDF"))[0].size == (612, 792)

    table.start("robotech/intro", seed=1)
    table.button("Menu").click()
    table.button("Print").click()
    assert "Regult" in letters_in(downloaded(table, "Download the PDF"))


def test_a_table_with_its_own_headings_comes_in_and_goes_out(table, address):
    page = table.page
    visit(table, address, "hangar/robotech/weapons")
    file = {"name": "guns.CSV", "mimeType": "text/csv", "buffer": TABLE.encode("cp1252")}
    page.get_by_label("Import", exact=True).set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("No column gives: Range (in).")
    expect(table.button("Import 2 rows")).to_be_disabled()
    page.get_by_label("Reach").select_option("range")
    table.button("Import 2 rows").click()
    expect(page.get_by_role("article", name="Épée")).to_contain_text("24 in")
    table.button("Spreadsheet").click()
    assert "'=Pike,12,2" in downloaded(table, "Yours").decode("utf-8-sig")
