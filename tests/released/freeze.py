"""Keeps what this release stores and offers: `python -m tests.released.freeze`.

It writes a folder named for the version. Once that is released, the folder is never touched.
"""

import json
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import mechtable
from mechtable.bots.playing import seat_bots
from mechtable.engine.match import Match
from mechtable.games import all_games
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import kinds_of
from mechtable.scenarios import find_bundled
from tests.hangar.samples import drafted
from tests.released.surface import listing
from tests.support.hosting import Host

HOST_KEY = "a key for tests"


def gist(view):
    """What a player would miss, without the wording that a release may improve."""
    tokens = (view["scene"] or {}).get("tokens", ())
    return {
        "sheets": {
            it["id"]: [it["name"], *(g["value"] for g in it["gauges"])] for it in view["sheets"]
        },
        "places": {it["id"]: it["spot"] for it in tokens},
    }


def told(match):
    question, result = match.question, match.result
    return {
        "asked": question and [question.seat, question.kind],
        "result": result and vars(result),
        "log": [line.text for line in match.log()],
        "views": {seat: gist(match.view(seat)) for seat in match.seats},
    }


def play(match, until=lambda match: False):
    bots = seat_bots(match, ["veteran"], 1)
    while match.question and not until(match):
        match.answer(bots[match.question.seat].choose(match))
    return match


def matches():
    for game in all_games():
        match = mechtable.start(f"{game.id}/intro", seed=1)
        half = len(play(match.copy()).log()) // 2
        play(match, lambda it, half=half: len(it.log()) >= half)
        yield f"{game.id}-under-way", match
        yield f"{game.id}-finished", play(match)
        if game.cartographer:
            kept = Match(find_bundled(f"{game.id}/intro").with_miniatures().open(1, {}))
            for _ in range(12):
                kept.answer(kept.question.default)
            yield f"{game.id}-companion", kept
    operation = mechtable.start("metallurgent/cold-shut", seed=1, options={"pilots": 1})
    play(
        operation,
        lambda it: it.view()["own"].get("depot", {}) and it.view()["own"]["depot"]["reports"],
    )
    yield "operation-between-sorties", operation
    yield "operation-in-a-sortie", play(operation, lambda it: "Round 2" in it.view()["clock"])


def keep_saves(folder):
    for name, match in matches():
        match.save(folder / f"{name}.json")
        yield name, told(match)


def keep_entries(folder):
    """Of each kind, the bundled entry that says most."""
    for game in all_games():
        for kind in kinds_of(game).values():
            bundled = [
                Entry.named(game, kind, id, game.library) for id in game.library.ids(kind.id)
            ]
            texts = [it.as_file() for it in bundled or [drafted(game, kind, dict(kind.blank))]]
            (folder / f"{game.id}.{kind.id}.yaml").write_text(max(texts, key=len), "utf-8")


def keep_server(folder):
    with Host(folder, HOST_KEY) as host:
        table, blue, red = host.gather(["Blue", "Red"], "mekatac/intro", game_master="guest")
        master = host.invite(table, "*")
        _play_on(blue, red)
        master.overrule("set", **_a_value(master))
        blue.tell("talk", text="Good luck, <b>Zoë</b>")
        red.tell("talk", text="For my team", team_only=True)
        waiting = host.begin("robotech/intro", players={"Blue": "guest", "Red": "rookie"})
        _, first, second = host.gather(["Blue", "Red"], "mechastellar/intro")
        _play_on(first, second)
        first.overrule("set", **_a_value(first))
        unit = {"name": "Hunter", "frame": "size-6", "weapons": [{"weapon": "laser-cannon"}]}
        force = {"name": "Pack", "units": [{"unit": "my-hunter"}]}
        for kind, data in (("units", unit), ("forces", force)):
            host.create(f"library/mekatac/{kind}", json={"data": data})
        seats = blue, red, master, first, host.invite(waiting, "Blue")
        kept = [{"table": it.path.rpartition("/")[2], "key": it.key} | at_table(it) for it in seats]
    few = {"bots": "random", "games": 4, "seed": 1, "jobs": 1}
    mechtable.simulate("robotech/intro", out=folder / "lab" / "simulate", **few)
    mechtable.compare("mekatac/intro", change={"turns": 3}, out=folder / "lab" / "compare", **few)
    mechtable.price("mekatac", out=folder / "lab" / "price", **few)
    return kept


def _play_on(*seats):
    for _ in range(12):
        asked = next(it for it in seats if it.look()["prompt"])
        asked.answer(asked.screen["prompt"]["default"])


def _a_value(seat):
    values = seat.get("overrides", seat=seat.screen["seat"]).json()["values"]
    value = next(it for it in values if not isinstance(it["value"], bool) and it["value"] > 1)
    return {"id": value["id"], "value": value["value"] - 1}


def at_table(seat):
    screen = seat.look()
    return {
        "seat": screen["seat"],
        "log": seat.log(),
        "view": gist(screen["view"]),
        "is_asked": screen["prompt"] is not None,
        "voting": (screen["room"]["proposal"] or {}).get("waiting_for"),
        "talk": [it["text"] for it in seat.get("talk", seat=screen["seat"]).json()],
    }


def freeze(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / "surface.txt").write_text("\n".join(listing()) + "\n", "utf-8")
    with TemporaryDirectory() as scratch:
        saves, entries, server = (Path(scratch, it) for it in ("saves", "entries", "server"))
        saves.mkdir()
        entries.mkdir()
        keep_entries(entries)
        expected = {"saves": dict(keep_saves(saves)), "seats": keep_server(server)}
        Path(scratch, "expected.json").write_text(json.dumps(expected))
        shutil.make_archive(str(folder / "stored"), "xztar", scratch)


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    freeze(Path(__file__).parent / project["project"]["version"])
