import time

import pytest

from mechtable.lab.crews import Alone
from tests.support.hosting import Host

SIMULATION = {"kind": "simulate", "plan": {"scenario": "showdown/intro"}, "bots": ["random"]}


@pytest.fixture
def lab(showdown, tmp_path, monkeypatch):
    # A worker process would not know the example game.
    monkeypatch.setattr("mechtable.server.lab.Processes", lambda jobs: Alone())
    with Host(tmp_path) as host:
        yield host


def awaited(lab, run, holds):
    while not holds(reply := lab.web.get(f"/api/lab/runs/{run}").json()):
        assert reply["run"]["problem"] is None
        time.sleep(0.05)
    return reply


def finished(lab, **asked):
    run = lab.create("lab/runs", json={"seed": 1} | asked)["id"]
    return run, awaited(lab, run, lambda it: it["run"]["state"] == "finished")


def test_a_run_gives_its_files_and_opens_any_game_as_a_replay(lab):
    run, reply = finished(lab, **SIMULATION, games=25)
    path = f"/api/lab/runs/{run}"
    assert "data-game" in reply["html"]
    for name in reply["files"]:
        assert (
            lab.web.get(f"{path}/files/{name}").content
            == (lab.folder / "lab" / run / name).read_bytes()
        )
    assert lab.web.get(f"{path}/files/run.sqlite").status_code == 400
    last = lab.web.get(f"{path}/games", params={"after": 20}).json()[-1]
    table = lab.create(f"lab/runs/{run}/games/25/table")["id"]
    replay = lab.web.get(f"/api/tables/{table}/replay").json()
    assert (last["number"], last["ending"]) == (25, replay["verdict"]["reason"])
    assert lab.web.delete(path).status_code == 204
    assert (lab.web.get(path).status_code, lab.web.get("/api/lab/runs").json()) == (404, [])


def test_a_run_waits_its_turn_and_resumes_after_a_restart(lab):
    long, short = (lab.create("lab/runs", json=SIMULATION | {"games": n})["id"] for n in (10**6, 5))
    assert awaited(lab, long, lambda it: it["run"]["played"])["run"]["state"] == "running"
    assert lab.web.get(f"/api/lab/runs/{short}").json()["run"]["state"] == "waiting"
    lab.restart()
    runs = {it["id"]: it for it in lab.web.get("/api/lab/runs").json()}
    assert (runs[long]["state"], runs[long]["played"] > 0) == ("stopped", True)
    for step in (f"{long}/resume", f"{long}/stop", f"{short}/resume"):
        assert lab.web.post(f"/api/lab/runs/{step}").status_code == 204
    awaited(lab, short, lambda it: it["run"]["state"] == "finished")


def test_a_unit_from_the_library_can_be_priced(lab):
    lab.create("lab/runs", json=SIMULATION | {"games": 10**6})  # So that no game is played.
    mine = lab.create("library/mekatac/units", json={"data": {"like": "jackal", "name": "Mine"}})
    unit = {"game": "mekatac", "kind": "units", "data": mine["id"]}
    run = lab.create("lab/runs", json={"kind": "price", "game": "mekatac", "units": [unit]})["id"]
    report = lab.web.get(f"/api/lab/runs/{run}/files/report.json").json()
    assert [(it["name"], it["listed"]) for it in report["prices"] if it["asked"]] == [("Mine", 5)]


def test_a_finished_run_is_lengthened_and_keeps_its_games(lab):
    run, _ = finished(lab, **SIMULATION, games=3)
    path = f"/api/lab/runs/{run}"
    first = lab.web.get(f"{path}/games").json()
    assert "already has 3" in lab.web.post(f"{path}/resume?games=2").json()["detail"]
    assert lab.web.post(f"{path}/resume?games=6").status_code == 204
    assert awaited(lab, run, lambda it: it["run"]["state"] == "finished")["run"]["played"] == 6
    assert lab.web.get(f"{path}/games").json()[:3] == first


def test_a_version_is_named_for_its_house_rules_or_its_force(lab):
    lab.create("lab/runs", json=SIMULATION | {"games": 10**6})  # So that no game is played.
    data = {"name": "Club night", "options": {"turns": 6}}
    rules = lab.create("library/mekatac/house_rules", json={"data": data})["id"]
    plan = {"scenario": "mekatac/mirror"}
    force = {"game": "mekatac", "kind": "forces", "data": {"like": "vanguard", "name": "Mine"}}
    others = [plan | {"house_rules": rules}, plan | {"forces": {1: force}}]
    run = lab.create("lab/runs", json={"kind": "compare", "plan": plan, "others": others})
    assert run["about"].startswith("Club night, Mine for Red")
    report = lab.web.get(f"/api/lab/runs/{run['id']}/files/report.json").json()
    assert [it["options"] for it in report["versions"]] == [{}, {"turns": 6}, {}]
