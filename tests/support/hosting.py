"""The server in this process, and a player's side of its routes."""

from fastapi.testclient import TestClient

from mechtable.server.app import create_app
from mechtable.server.store import Store


class Host:
    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        self.store = Store(self.folder)
        app = create_app(self.store)
        self.web = TestClient(app, "http://localhost", raise_server_exceptions=False).__enter__()
        return self

    def __exit__(self, *error):
        self.web.__exit__(None, None, None)
        self.store.close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def begin(self, scenario="showdown/intro", **plan):
        made = self.web.post("/api/tables", json={"scenario": scenario, "seed": 1, **plan})
        assert made.status_code == 201, made.text
        return made.json()["id"]

    def sit(self, table, seat=None):
        return Seat(self, table, seat)


class Seat:
    def __init__(self, host, table, seat):
        self.host, self.path, self.seat = host, f"/api/tables/{table}", seat
        self.look()

    def look(self):
        reply = self.host.web.get(self.path, params={"seat": self.seat} if self.seat else {})
        assert reply.status_code == 200, reply.text
        self.screen = reply.json()
        return self.screen

    def send(self, route, **body):
        turn = {"seat": self.screen["seat"], "revision": self.screen["revision"]}
        return self.host.web.post(f"{self.path}/{route}", json=turn | body)

    def do(self, route, **body):
        reply = self.send(route, **body)
        assert reply.status_code == 200, reply.text
        self.screen = reply.json()
        return self.screen

    def answer(self, *answers):
        return self.do("answers", answers=answers)

    def log(self):
        return [line["text"] for line in self.look()["log"]]
