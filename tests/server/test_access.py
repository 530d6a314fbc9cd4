import pytest
from starlette.websockets import WebSocketDisconnect

from mechtable.server.access import host_key_in
from mechtable.server.app import api
from tests.support.hosting import bearing

OPEN_TO_ALL = {"/api/health", "/api/visitor", "/api/games", "/api/games/{game}/rules"}
FOR_BUILDING_A_FORCE = ("get /api/library/", "post /api/drafts")
ROUTES = [
    (method.upper(), path)
    for path, methods in api().openapi()["paths"].items()
    for method in methods
    if path not in OPEN_TO_ALL
    and not path.startswith("/api/odds/")
    and not f"{method} {path}".startswith(FOR_BUILDING_A_FORCE)
]
AS_RED = {
    "answers": {"answers": ["aim"]},
    "previews": {"answers": ["aim"]},
    "hints": {},
    "advance": {},
    "undo": {},
    "resume": {},
    "commands": {"command": {"do": "concede"}},
    "orders": {"orders": {"guard": "never"}},
    "overrides": {"override": {"do": "rewind", "step": 0}},
    "votes": {"agree": True},
}
AS_RED_AT_ANY_TIME = {
    "seats": {"player": "veteran"},
    "lobby": {"ready": True},
    "talk": {"text": "I give up", "team_only": True},
    "pings": {"spot": [1, 1]},
}
HOSTS_OWN = {"links", "branches"}


@pytest.mark.parametrize("key", [None, "a guess"])
def test_without_a_key_no_route_of_a_table_answers(online, key):
    table = online.begin()
    for method, path in ROUTES:
        address = path.format(
            table=table, game="mekatac", kind="units", id="lancer", name="x", number=1
        )
        reply = online.web.request(method, address, headers=bearing(key), json={})
        assert reply.status_code == 401, (method, path)


def test_every_route_that_takes_a_seat_is_tried_below():
    posts = {
        path.rpartition("/")[2] for method, path in ROUTES if method == "POST" and "{table}" in path
    }
    assert posts == {*AS_RED, *AS_RED_AT_ANY_TIME, *HOSTS_OWN}


@pytest.mark.parametrize("holder", ["Blue", ""])
@pytest.mark.parametrize("seat", ["Red", "*"])
def test_no_route_lets_one_seat_act_or_look_as_another(online, holder, seat):
    table, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    intruder = online.invite(table, holder)
    before = red.look()
    replies = [intruder.send(route, seat=seat, **body) for route, body in AS_RED.items()]
    replies += [intruder.post(r, seat=seat, **body) for r, body in AS_RED_AT_ANY_TIME.items()]
    replies += [intruder.get(route, seat=seat) for route in ("", "replay", "talk", "overrides")]
    replies += [intruder.get("scenario"), intruder.post("links", holder=seat)]
    replies += [intruder.post("branches", step=0)]
    assert all(400 <= reply.status_code <= 403 for reply in replies)
    assert red.look() == before


def test_a_link_opens_only_its_own_table_and_not_the_hosts_routes(online):
    (_, blue, _), other = online.gather(["Blue", "Red"]), online.begin()
    for path in (f"/api/tables/{other}", "/api/tables"):
        assert online.web.get(path, headers=bearing(blue.key)).status_code == 401
    assert online.web.delete(blue.path, headers=bearing(blue.key)).status_code == 401


def test_the_host_does_not_see_a_guests_hand(online):
    table, *_ = online.gather(["Red"])
    assert online.sit(table).get("", seat="Red").status_code == 403


def test_a_link_is_stored_hashed_survives_a_restart_and_can_be_revoked(online):
    table, _, red = online.gather(["Blue", "Red"])
    online.restart()
    assert red.look()["seat"] == "Red"
    assert all(red.key.encode() not in file.read_bytes() for file in online.folder.iterdir())
    again = online.invite(table, "Red")
    assert (red.get("").status_code, len(again.key)) == (401, 32)
    online.web.delete(f"{again.path}/links?holder=Red", headers=bearing(online.key))
    assert again.get("").status_code == 401


def test_revoking_a_link_closes_its_socket(online):
    table, _, red = online.gather(["Blue", "Red"])
    with red.socket() as socket:
        socket.send_text(red.key)
        assert socket.receive_json()["kind"] == "changed"
        online.invite(table, "Red")
        assert socket.receive_json()["kind"] == "changed"
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_a_socket_needs_a_key_and_the_tables_own_page(online):
    _, blue, _ = online.gather(["Blue", "Red"])
    with blue.socket() as socket:
        socket.send_text("a guess")
        assert socket.receive()["code"] == 1008
    with (
        pytest.raises(WebSocketDisconnect),
        blue.socket(headers={"origin": "http://other.example"}),
    ):
        pass


def test_a_socket_on_a_local_server_refuses_a_foreign_host(host):
    with (
        pytest.raises(WebSocketDisconnect),
        host.sit(host.begin()).socket(headers={"host": "other.example"}),
    ):
        pass


def test_the_host_key_is_kept_for_the_owner_alone(tmp_path):
    assert host_key_in(tmp_path) == host_key_in(tmp_path) != ""
    assert (tmp_path / "host.key").stat().st_mode & 0o077 == 0


def test_limits_refuse_with_their_figure(online, monkeypatch):
    _, blue, _ = online.gather(["Blue", "Red"])
    assert "500" in blue.post("talk", seat="Blue", text="x" * 501).json()["detail"]
    with monkeypatch.context() as frozen:
        frozen.setattr(
            "mechtable.server.limits.time", type("Clock", (), {"monotonic": lambda: 1e9})
        )
        codes = [blue.post("talk", seat="Blue", text="hi").status_code for _ in range(21)]
    assert codes == [204] * 20 + [429]
    monkeypatch.setattr("mechtable.server.hall.MOST_TABLES", 1)
    refused = online.web.post(
        "/api/tables", json={"scenario": "showdown/intro"}, headers=bearing(online.key)
    )
    assert (refused.status_code, "at most 1 games" in refused.text) == (429, True)
