import csv
import json
import sqlite3
from contextlib import closing

import pytest

import mechtable
from mechtable.bots.playing import play_out, seat_bots
from mechtable.engine.match import position_of
from mechtable.lab import playing
from mechtable.lab.outputs import played_again
from mechtable.lab.record import Scorer
from mechtable.lab.runs import Run

pytestmark = pytest.mark.usefixtures("showdown")


def simulate(scenario="showdown/intro", **asked):
    usual = {"bots": "random", "games": 40, "seed": 1, "jobs": 1}
    return mechtable.simulate(scenario, **usual | asked)


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def played(scenario, bots, seed):
    match = mechtable.start(scenario, seed=seed)
    play_out(match, seat_bots(match, bots, seed))
    return match


def test_the_counts_are_those_of_the_games_played_one_by_one(tmp_path):
    report = simulate("showdown/pairs", bots="random,veteran", games=21, swap=True, out=tmp_path)
    games = rows(tmp_path / "games.csv")
    matches = [played("showdown/pairs", it["bots"].split(", "), int(it["seed"])) for it in games]
    results = [it.result for it in matches]
    assert [it["seed"] for it in games[:20:2]] == [it["seed"] for it in games[1::2]]
    assert [it["bots"] for it in games[:2]] == ["random, veteran", "veteran, random"]
    assert report["wins_by_seat"] == {
        seat: sum(seat in it.winners for it in results) for seat in matches[0].seats
    }
    as_random = sum(("Red" if n % 2 else "Blue") in it.winners for n, it in enumerate(results))
    draws = sum(it.draw for it in results)
    assert report["wins_by_bot"] == [as_random, 21 - draws - as_random]
    assert (report["games"], report["draws"], report["time_outs"]) == (21, draws, draws)
    assert report["rounds"]["value"] == sum(it.rounds for it in results) / 21
    blows = [line.damage for match in matches for line in match.log() if line.damage]
    blue = next(it for it in report["units"] if it["name"] == "Blue")
    assert blue["dealt"]["value"] == sum(it.amount for it in blows if it.by == "Blue") / 21
    assert json.loads((tmp_path / "report.json").read_text()) == report


def test_the_first_to_act_wins_when_one_shot_is_enough():
    report = simulate(options={"hull": 1}, games=200)
    assert report["first_player_win_rate"]["low"] > 0.8


@pytest.mark.parametrize(
    "game", ["mechastellar", "robotech", "mekatac", "metallurgent", "mechasquad"]
)
def test_feats_agree_with_the_log(game):
    match = played(f"{game}/intro", ["veteran"], 3)
    position, log = position_of(match), match.log()
    events = [event for step in position.checkpoint.since(-1) for event in step.events]
    harm = [it for event in events for it in event.feats() if type(it).__name__ == "Harmed"]
    assert harm == [(it.by, it.to, it.amount) for line in log if (it := line.damage)]
    scorer = Scorer(position)
    units, weapons = scorer.units.values(), scorer.weapons.values()
    assert sum(it.dealt for it in units) == sum(it.dealt for it in weapons) > 0
    assert sum(it.attacks for it in units) == sum(it.uses for it in weapons) > 0
    assert scorer.first in [team.name for team in position.setup.teams]
    wrecks = {line.cue.token for line in log if line.cue and line.cue.kind == "destroyed"}
    assert game == "mechasquad" or sum(it.lost for it in units) == len(wrecks)


def test_a_simulation_puts_nothing_into_words(monkeypatch):
    monkeypatch.setattr("mechtable.games.showdown.events.Line", None)
    assert simulate()["errors"] == 0


def test_any_number_of_jobs_gives_one_report(tmp_path):
    asked = {"scenario": "mechasquad/intro", "games": 12, "options": {"pilots": 2}}
    alone, shared = (simulate(jobs=n, out=tmp_path / str(n), **asked) for n in (1, 2))
    assert alone == shared
    assert rows(tmp_path / "1/games.csv") == rows(tmp_path / "2/games.csv")
    assert (alone["errors"], alone["draws"], len(alone["wins_by_seat"])) == (0, 0, 2)


def test_a_stopped_run_loses_nothing_and_can_be_lengthened(tmp_path):
    def stop(progress):
        if progress.played == 13:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(out=tmp_path, games=30, progress=stop)
    seen = []
    assert simulate(out=tmp_path, seed=None, progress=seen.append) == simulate()
    assert [it.played for it in seen] == list(range(13, 41))
    with pytest.raises(mechtable.MechtableError, match="differs in its bots, scenario"):
        simulate(out=tmp_path, bots="veteran", options={"hull": 3})


def test_a_game_that_raises_is_counted_with_its_seed_and_not_scored(monkeypatch, tmp_path):
    def damage(face, aim, guard=0):
        return face // (face + aim - 8) * 0 + face

    monkeypatch.setattr("mechtable.games.showdown.rules.damage", damage)
    report = simulate(out=tmp_path)
    failed = report["failed_games"]
    assert 0 < report["errors"] == len(failed) < 40
    assert sum(report["wins_by_bot"]) + report["draws"] + report["errors"] == report["games"] == 40
    with pytest.raises(ZeroDivisionError):
        played("showdown/intro", ["random"], failed[0]["seed"])
    assert str(failed[0]["seed"]) in (tmp_path / "report.html").read_text(encoding="utf-8")
    with Run(tmp_path) as run:
        assert played_again(run, failed[0]["game"]).verdict is None


def test_a_game_that_never_ends_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 2)
    report = simulate(games=3, out=tmp_path)
    assert (report["errors"], report["wins_by_bot"]) == (3, [0, 0])


def test_a_game_is_not_shown_if_it_no_longer_goes_as_it_did(monkeypatch, tmp_path):
    simulate(games=1, out=tmp_path)
    monkeypatch.setattr("mechtable.games.showdown.rules.damage", lambda *_: 99)
    with Run(tmp_path) as run, pytest.raises(mechtable.MechtableError, match="no longer goes"):
        played_again(run, 1)


def test_names_stay_text_and_ignored_abilities_are_listed(tmp_path):
    name = "=<b>Zoë</b>"
    mech = {
        "like": "jackal",
        "name": name,
        "abilities": [{"moment": "attacking", "text": "<i>Sings"}],
    }
    force = {"name": "One", "units": [{"unit": mech}]}
    sides = [{"name": team, "force": force} for team in ("@A", "B")]
    scenario = {"game": "mekatac", "title": "</title><script>", "map": "proving-ground"}
    (tmp_path / "s.json").write_text(json.dumps(scenario | {"sides": sides}))
    report = simulate(tmp_path / "s.json", games=1, options={"turns": 1}, out=tmp_path)
    assert [it["text"] for it in report["ignored_abilities"]] == ["<i>Sings"]
    unit = rows(tmp_path / "units.csv")[0]
    assert (unit["team"], unit["name"]) == ("'@A", f"'{name}")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert not any(it in page for it in ("<script", "<i>", "<b>Zo", "http:", "https:"))
    assert all(it in page for it in ("&lt;i&gt;Sings", "&lt;b&gt;Zoë", "the bot random"))


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"games": 0}, "from 1 to 1,000,000"),
        ({"games": "many"}, "from 1 to 1,000,000"),
        ({"jobs": 0}, "from 1 to 256"),
        ({"bots": "random,random,random"}, "this scenario has 2, not 3"),
        ({"bots": "vetran"}, "did you mean 'veteran'"),
        ({"options": {"hull": 0}}, "Bad option"),
        ({"seed": 1.5}, "whole number"),
        ({"cluster": " "}, "looks like"),
    ],
)
def test_what_cannot_be_played_is_refused_before_a_folder_is_made(tmp_path, asked, cause):
    with pytest.raises(mechtable.MechtableError, match=cause):
        simulate(out=tmp_path / "run", **asked)
    assert not (tmp_path / "run").exists()


def test_a_newer_or_damaged_run_is_refused(tmp_path):
    simulate(games=1, out=tmp_path)
    with closing(sqlite3.connect(tmp_path / "run.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(mechtable.MechtableError, match="newer Mechtable"):
        simulate(out=tmp_path)
    (tmp_path / "run.sqlite").write_text("Not a database, and long enough to be read as one.")
    with pytest.raises(mechtable.MechtableError, match="cannot be used"):
        simulate(out=tmp_path)
    with pytest.raises(mechtable.MechtableError, match="cannot be used"):
        simulate(out=tmp_path / "games.csv")
