"""What a player waits for, in each game's largest scenario."""

import json
import os
import tempfile
from functools import cache, partial
from random import Random
from typing import Any

import mechtable
from hosted import server
from mechtable.engine.match import Match
from mechtable.engine.position import Position
from mechtable.engine.seats import WATCHER
from mechtable.games import find_game
from mechtable.scenarios import find_bundled, scenario_ids
from mechtable.server.messages.play import Prompt
from mechtable.server.screens import judge, prompt_of
from yardstick.timing import GAMES, WARGAMES, Rows, ms, seconds, within

_MOST_QUESTIONS = 400
_FRAME = 1000 / 60
_COUNT_FRAMES = """() => {
    window.frameTimes = [];
    const tick = (now) => { frameTimes.push(now); requestAnimationFrame(tick); };
    requestAnimationFrame(tick);
}"""


@cache
def _largest(game_id: str) -> str:
    """By its record sheets; of equals, the last."""
    game = find_game(game_id)

    def sheets(scenario: str) -> int:
        return len(game.view(find_bundled(scenario).open(1, {}).known(None), WATCHER).sheets)

    return max(reversed(scenario_ids(game)), key=sheets)


def _hovers(prompt: Prompt, chance: Random) -> list[Any]:
    """A listed option, and a spot within the bounds of each lit area."""
    hovers: list[Any] = [chance.choice(prompt.options).id]
    for tool in prompt.offer.tools:
        area = tool.area
        spots = area and [*(it.spot for it in area.cells), *(it for r in area.rings for it in r)]
        if spots and tool.input != "own":
            to = [chance.uniform(min(axis), max(axis)) for axis in zip(*spots, strict=True)]
            hovers.append({"do": tool.do, "to": to})
    return hovers


def _draw(position: Position, prompts: list[Prompt]) -> None:
    prompts.append(prompt_of(position))


def previews() -> Rows:
    """The server's time for a hover, and for a prompt and its overlays. The aim is 50 ms."""
    for game in GAMES:
        position, chance = find_bundled(_largest(game)).open(1, {}), Random(1)
        bot, prompts = mechtable.bot("veteran", seed=1), list[Prompt]()
        overlays, hovers = list[float](), list[float]()
        while position.question and len(prompts) < _MOST_QUESTIONS:
            overlays.append(seconds(partial(_draw, position, prompts)))
            hovers += [
                seconds(partial(judge, position, [it])) for it in _hovers(prompts[-1], chance)
            ]
            position.answer(bot.choose(Match(position)))
        yield {
            "Scenario": _largest(game),
            "95% of hovers": ms(within(95, hovers)),
            "95% of prompts": ms(within(95, overlays)),
        }


def pan_and_zoom() -> Rows:
    """Frames in Chromium at 1440 by 900, while the board is dragged and zoomed."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as data, server(data) as (_, port), sync_playwright() as it:
        browser = it.chromium.launch(executable_path=os.environ.get("MECHTABLE_CHROMIUM") or None)
        for game in WARGAMES:
            page = browser.new_page(
                base_url=f"http://127.0.0.1:{port}/", viewport={"width": 1440, "height": 900}
            )
            page.add_init_script("if (location.host) localStorage['mechtable.speed'] = 'instant'")
            plan = {"scenario": _largest(game), "seed": 1, "deploy_for_me": True}
            table = json.loads(page.request.post("api/tables", data=plan).text())["id"]
            page.goto(f"#/table/{table}")
            page.wait_for_selector('[data-state="answer"]', timeout=120_000)
            page.mouse.move(300, 200)
            page.wait_for_timeout(500)
            page.evaluate(_COUNT_FRAMES)
            for turn in (-60, 60) * 2:
                for _ in range(12):
                    page.mouse.wheel(0, turn)
                page.mouse.down()
                page.mouse.move(700, 500, steps=30)
                page.mouse.move(300, 200, steps=30)
                page.mouse.up()
            times = page.evaluate("() => frameTimes")
            due = round((times[-1] - times[0]) / _FRAME) + 1
            page.close()
            yield {
                "Scenario": _largest(game),
                "Frames due": f"{due}",
                "Dropped": f"{max(0, due - len(times)) / due:.1%}",
            }
