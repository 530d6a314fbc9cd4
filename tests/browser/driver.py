"""The page as a player uses it. Every act that answers waits until a person is needed again."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
PATIENCE = 60_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_INSTANT = "if (location.host) localStorage['mechtable.speed'] ??= 'instant'"
_SETTLED = """before => {
    document.querySelector("dialog.briefing[open] .primary")?.click();
    const { state, revision, seat } = document.querySelector("[data-state]")?.dataset ?? {};
    const now = `${state} ${revision} ${seat}`;
    if (document.querySelector("dialog.briefing")) return false;
    return state && !["busy", "bot", "person"].includes(state) && now !== before && now;
}"""
_SCREEN = """async seat => {
    const [, , id, key = ""] = location.hash.split("/");
    const headers = { Authorization: `Bearer ${key}` };
    return (await fetch(`api/tables/${id}?seat=${seat}`, { headers })).json();
}"""
_ON_SCREEN = """([x, y]) => {
    const camera = document.querySelector(".camera").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(camera);
    return [point.x, point.y];
}"""
_FAULTS = """async () => {
    const found = await axe.run({ exclude: ".board svg" }, { resultTypes: ["violations"] });
    return found.violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ nodes }) => nodes.map(node => `${node.html}: ${node.failureSummary}`));
}"""


@contextmanager
def serving(folder, program=("-m", "mechtable"), port=0, flags=()):
    """The address of a `mechtable serve` that keeps its games in `folder`."""
    command = [
        sys.executable,
        *program,
        "serve",
        f"--port={port}",
        "--no-browser",
        *flags,
        "--data",
        folder,
    ]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            found = re.search(r"http://\S+", server.stdout.readline())
            assert found, "The server did not start."
            yield found[0]
        finally:
            server.terminate()


@contextmanager
def open_table(browser, address, **device):
    """A fresh page at instant speed, which fails if its console showed an error."""
    with browser.new_context(base_url=address, reduced_motion="reduce", **device) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(_INSTANT)
        driver = Driver(context.new_page(), touch=device.get("has_touch", False))
        yield driver
        assert not driver.errors, f"The console showed: {driver.errors}"


class Driver:
    def __init__(self, page, *, touch):
        self.page = page
        self.errors = []
        self._touch = touch
        self._standing = None
        self._screen = None
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def start(self, scenario, **plan):
        self.open(self.create(scenario, **plan))

    def create(self, scenario, *, seed=1, **plan):
        """The id of a new game; `plan` takes any field of `NewTable`."""
        plan = {"scenario": scenario, "seed": seed, "deploy_for_me": True, **plan}
        reply = self.page.request.post("api/tables", data=plan)
        assert reply.ok, reply.text()
        return reply.json()["id"]

    def open(self, table_id):
        self.page.goto("about:blank")
        self.page.goto(f"#/table/{table_id}")
        self.wait(for_change=False)

    def reload(self):
        self.page.reload()
        self.wait(for_change=False)

    def wait(self, *, for_change=True):
        """Until the game has moved on, past any briefing, and waits for a person or is over."""
        before = self._standing if for_change else None
        self._standing = self.page.wait_for_function(_SETTLED, arg=before).json_value()
        self._screen = None

    # What the page shows

    @property
    def state(self):
        """Such as "answer", "handover", "elsewhere" or "over"."""
        return self._standing.split()[0]

    @property
    def screen(self):
        """The server's `Screen` for the seat in view, as JSON."""
        if self._screen is None:
            self._screen = self.page.evaluate(_SCREEN, self._standing.split(maxsplit=2)[2])
        return self._screen

    @property
    def prompt(self):
        return self.screen["prompt"]

    @property
    def tokens(self):
        return {token["id"]: token for token in self.screen["view"]["scene"]["tokens"]}

    @property
    def log(self):
        return self.page.get_by_role("log")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pixel(self, spot):
        return self.page.evaluate(_ON_SCREEN, list(spot))

    def audit(self):
        """Fails if axe-core finds a serious or critical fault in what is on the screen."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate(_FAULTS)
        assert not faults, "\n".join(faults)

    # Pointing, which answers nothing by itself

    def hover_spot(self, spot):
        self.page.mouse.move(*self.pixel(spot))

    def click_spot(self, spot):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.pixel(spot))

    def drag(self, start, end):
        self.hover_spot(start)
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end), steps=3)
        self.page.mouse.up()

    def take_tool(self, do):
        if len(self.prompt["offer"]["tools"]) > 1:
            self._press(self.page.locator(f'[data-take="{do}"]').first)

    def fill(self, field, label):
        """Picks a choice, by its label, in one row of a form."""
        self._unfold()
        row = self.page.locator(f'[data-field="{field}"]')
        if row.locator("select").count():
            row.locator("select").select_option(label=label)
        else:
            self._press(row.get_by_role("button", name=label, exact=True))

    def pick_die(self, place):
        self._press(self.page.locator(".pick-dice button").nth(place))

    # Answering

    def confirm(self):
        """Gives the answer that the tool in hand has made."""
        self._unfold()
        self._press(self.page.locator(".confirm"))
        self.wait()

    def take_default(self):
        self.page.keyboard.press("Enter")
        if self.page.locator(".unspent").count():
            self.page.keyboard.press("Enter")
        self.wait()

    def choose(self, option_id):
        """Picks an option where a player would: on its token or its card, else in the prompt."""
        option = next(each for each in self.prompt["options"] if each["id"] == option_id)
        button = f'[data-option="{option_id}"]'
        if option["tool"]:
            self.take_tool(option["tool"])
            if option_id != self.prompt["default"]:
                self._press(self.page.get_by_text("Suggestions", exact=True))
            self._press(self.page.locator(button))
        elif option["card"]:
            self._press(self.page.locator(f'[data-card="{option["card"]}"]').first)
            self._press(self.page.locator(f".chooser {button}"))
        elif self.screen["view"]["scene"] and option["token"] in self.tokens:
            self.click_spot(self.tokens[option["token"]]["spot"])
            if self.page.locator(".chooser").count():
                self._press(self.page.locator(f".chooser {button}"))
        else:
            if not self.page.locator(button).count():
                self._press(self.page.locator(f'[data-anchor="{option["token"]}"]'))
            self._press(self.page.locator(button).last)
        self.wait()

    def ask_hint(self):
        """The id of the option that the veteran would take."""
        self._press(self.button("Hint"))
        return self.page.locator("div.hint > button").get_attribute("data-option")

    def take_hint(self):
        self.ask_hint()
        self._press(self.page.locator("div.hint > button"))
        self.wait()

    def take_seat(self):
        self._press(self.page.get_by_role("button", name=re.compile("^I am ")))
        self.wait()

    def undo(self):
        self._press(self.button("Undo"))
        self.wait()

    def play_until(self, wanted, *, most=200):
        """Takes defaults until `wanted(prompt)` holds, or until a question of that kind."""
        for _ in range(most):
            if self.state == "handover":
                self.take_seat()
            assert self.state != "over", "The game ended first."
            if wanted(self.prompt) if callable(wanted) else self.prompt["kind"] == wanted:
                return
            self.take_default()
        raise AssertionError(f"No such question came up in {most} answers.")

    def expect_ending(self):
        ending = self.page.locator("dialog.ending")
        expect(ending).to_contain_text(self.screen["ending"]["reason"], ignore_case=True)
        return ending

    def _unfold(self):
        if (folded := self.page.locator("[data-unfold][aria-expanded=false]")).count():
            self._press(folded)

    def _press(self, locator):
        (locator.tap if self._touch else locator.click)()
