"""A server whose own hall takes one table, and whose annex is a real process."""

import asyncio
import multiprocessing
from collections import Counter
from functools import partial

import pytest
from starlette.websockets import WebSocketDisconnect

from mechtable.server.access import Door
from mechtable.server.annexes import Annex, next_place
from mechtable.server.run import run_annex
from tests.support.hosting import Host, bearing

KEY, INTRO = "the host key", "mechastellar/intro"


@pytest.fixture
def busy(tmp_path, monkeypatch):
    monkeypatch.setattr("mechtable.server.annexes.TABLES_WITHOUT_AN_ANNEX", 1)
    with Host(tmp_path, KEY, [Annex(partial(run_annex, tmp_path, Door(KEY)))]) as host:
        host.begin(INTRO)
        assert not multiprocessing.active_children()
        yield host
    for annex in multiprocessing.active_children():
        annex.join(30)
        assert annex.exitcode == 0


def play(*seats):
    mover = next(seat for seat in seats if seat.look()["prompt"])
    return mover.answer(mover.screen["prompt"]["default"])


def test_a_table_in_an_annex_is_played_heard_guarded_and_outlives_the_process(busy):
    table, blue, red = busy.gather(["Blue", "Red"], INTRO)
    assert table not in busy.web.app.state.hall._sittings
    assert table in [it["id"] for it in busy.web.get("/api/tables", headers=bearing(KEY)).json()]
    assert busy.web.get(blue.path).status_code == 401
    assert blue.get("", seat="Red").status_code == 403
    assert blue.post("talk", seat="Blue", text="x" * 200_000).status_code == 422
    with red.socket() as socket:
        socket.send_text(red.key)
        socket.receive_json()
        version = play(blue, red)["version"]
        assert socket.receive_json()["version"] == version
        assert all(seat["connected"] for seat in blue.look()["room"]["seats"])
        busy.invite(table, "Red")
        with pytest.raises(WebSocketDisconnect):
            [socket.receive_json() for _ in range(2)]

    before = blue.look()
    (annex,) = multiprocessing.active_children()
    annex.kill()
    annex.join()
    assert blue.get("").status_code in (200, 503)
    assert blue.look() == before


def places_of(tables, annexes):
    places = []
    for _ in range(tables):
        places.append(next_place(Counter(places), annexes))
    return places


def test_tables_that_begin_together_are_spread_over_the_processes():
    places = places_of(200, annexes=1)
    assert all(set(places[first : first + 3]) == {0, 1} for first in range(50, 198))


@pytest.mark.parametrize(
    ("tables", "annexes", "expected"),
    [
        (20, 7, {0: 20}),
        (200, 0, {0: 200}),
        (200, 7, {0: 80, 1: 120}),
        (320, 7, {0: 80, 1: 120, 2: 120}),
        (400, 1, {0: 160, 1: 240}),
    ],
)
def test_no_more_processes_are_used_than_the_tables_need(tables, annexes, expected):
    assert Counter(places_of(tables, annexes)) == expected


def test_traffic_moves_between_the_answers_of_a_backlog(host):
    done = []

    async def answer():
        async with host.web.app.state.hall.turn():
            done.append("answer")
            asyncio.get_running_loop().call_soon(done.append, "traffic")

    async def backlog():
        await asyncio.gather(answer(), answer(), answer())

    host.web.portal.call(backlog)
    assert done == ["answer", "traffic"] * 3


def test_a_table_that_has_moved_is_read_afresh_when_it_comes_back(host, monkeypatch):
    table = host.begin()
    standing = host.store.standing(table)
    standing.room.real_dice = ["Blue"]
    host.store.write_standing(standing)
    monkeypatch.setattr("mechtable.server.hall.IDLE_SECONDS", 0)
    assert host.sit(table).screen["room"]["seats"][0]["real_dice"]
