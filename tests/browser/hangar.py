"""The hangar as a player uses it."""

import re

from playwright.sync_api import expect


class Hangar:
    def __init__(self, table):
        self.table, self.page = table, table.page

    def open(self, place):
        self.page.goto(f"#/hangar/{place}")

    def name(self, name):
        self.page.locator(".naming input").fill(name)

    def type(self, path, text):
        self.at(path).locator("input, textarea").first.fill(str(text))

    def at(self, path):
        return self.page.locator(f'[data-path="{path}"]').first

    def pick(self, button, entry, within=None):
        self.settle()
        (within or self.page).get_by_role("button", name=button).first.click()
        self.page.locator(f'dialog [data-entry="{entry}"]').click()
        self.settle()

    def settle(self):
        """An appraisal's problems move the form, and a click under way would miss."""
        expect(self.page.locator("[data-appraised=true]")).to_be_visible()

    def expect(self, status, cost=None):
        self.settle()
        expect(self.page.get_by_role("status").first).to_have_text(status)
        if cost:
            expect(self.page.locator(".budget").first).to_have_text(cost)

    def save(self):
        """The entry as the server now holds it."""
        self.table.button("Save").click()
        expect(self.table.button("Saved")).to_be_visible()
        return self.stored()

    def stored(self):
        expect(self.page).to_have_url(re.compile("/my-"))
        return self.page.request.get(f"api/library/{self.page.url.split('#/hangar/')[1]}").json()

    def play(self):
        self.table.button("Play this now").click()
        self.table.wait(for_change=False)
        return self.table.screen["view"]

    def export(self, file):
        with self.page.expect_download() as download:
            self.table.button("Export").click()
        download.value.save_as(file)
        return file.read_text(encoding="utf-8")

    def goes_round(self, entry, folder):
        """Exported, deleted and imported, it is the same entry and gives the same file."""
        self.open(f"{entry['game']}/{entry['kind']}/{entry['id']}")
        first = self.export(folder / "first.yaml")
        self.table.button("Delete").click()
        self.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(self.page.get_by_role("region", name="Bundled")).to_be_visible()
        expect(self.page.get_by_role("article", name=entry["name"])).to_have_count(0)
        self.page.get_by_label("Import", exact=True).set_input_files(folder / "first.yaml")
        assert self.stored()["appraisal"] == entry["appraisal"]
        assert self.export(folder / "second.yaml") == first
