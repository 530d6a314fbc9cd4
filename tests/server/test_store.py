import sqlite3
from contextlib import closing

import pytest

from mechtable.server.store import FILE_NAME, Store, StoreFailed


def test_a_second_server_on_one_folder_is_refused(host):
    with pytest.raises(StoreFailed, match="Another Mechtable"):
        Store(host.folder)


def test_a_newer_database_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreFailed, match="newer Mechtable"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    with pytest.raises(StoreFailed, match=FILE_NAME):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes " * 100


def test_a_full_disk_refuses_the_move_and_keeps_the_game(host):
    blue = host.sit(host.begin(players={"Red": "person"}, options={"hull": 99}))
    host.store._database.execute("PRAGMA max_page_count = 1")
    for _ in range(39):
        before = blue.look()
        reply = blue.send("answers", answers=["draw"])
        if reply.status_code != 200:
            break
    assert reply.status_code == 507
    assert "full" in reply.json()["detail"]
    assert blue.look() == before
    host.store._database.execute("PRAGMA max_page_count = 100000")
    assert blue.answer("draw")["revision"] == before["revision"] + 1


def test_one_damaged_game_does_not_hide_the_others(host):
    damaged, whole = host.begin(), host.begin()
    with host.store._database as database:
        database.execute("UPDATE tables SET standing = '{' WHERE id = ?", (damaged,))
    host.restart()
    assert [table["id"] for table in host.web.get("/api/tables").json()] == [whole]
    assert "damaged" in host.web.get(f"/api/tables/{damaged}").json()["detail"]
