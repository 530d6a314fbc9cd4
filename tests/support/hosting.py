"""The server in this process, and a player's side of its routes."""

from fastapi.testclient import TestClient

from mechtable.server.access import Door
from mechtable.server.app import create_app
from mechtable.server.store import Store


def bearing(key):
    return {"authorization": f"Bearer {key}"} if key else {}


class Host:
    def __init__(self, folder, key=None, annexes=()):
        self.folder, self.key, self.annexes = folder, key, annexes

    def __enter__(self):
        self.store = Store(self.folder)
        app = create_app(self.store, Door(self.key), self.annexes)
        self.web = TestClient(app, "http://localhost", raise_server_exceptions=False).__enter__()
        return self

    def __exit__(self, *error):
        self.web.__exit__(None, None, None)
        self.store.close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def create(self, path, **how):
        made = self.web.post(f"/api/{path}", headers=bearing(self.key), **how)
        assert made.status_code == 201, made.text
        return made.json()

    def begin(self, scenario="showdown/intro", **plan):
        return self.create("tables", json={"scenario": scenario, "seed": 1, **plan})["id"]

    def sit(self, table, seat=None):
        return Seat(self, table, self.key, seat)

    def invite(self, table, holder):
        return Seat(
            self, table, self.create(f"tables/{table}/links", json={"holder": holder})["key"]
        )

    def gather(self, seats, scenario="showdown/intro", **plan):
        """A game under way between guests."""
        table = self.begin(scenario, players=dict.fromkeys(seats, "guest"), **plan)
        guests = [self.invite(table, seat) for seat in seats]
        for guest in guests:
            guest.tell("lobby", ready=True)
        for guest in guests:
            guest.look()
        return table, *guests


class Seat:
    """`received` is the text of every reply."""

    def __init__(self, host, table, key, seat=None):
        self.host, self.path, self.key, self.seat = host, f"/api/tables/{table}", key, seat
        self.received = []
        self.look()

    def _request(self, method, route, **how):
        path = f"{self.path}/{route}".rstrip("/")
        reply = self.host.web.request(method, path, headers=bearing(self.key), **how)
        self.received.append(reply.text)
        return reply

    def get(self, route, **params):
        return self._request("GET", route, params=params)

    def post(self, route, **body):
        return self._request("POST", route, json=body)

    def look(self, **params):
        reply = self.get("", **({"seat": self.seat} if self.seat else {}) | params)
        assert reply.status_code == 200, reply.text
        self.screen = reply.json()
        return self.screen

    def send(self, route, **body):
        turn = {"seat": self.screen["seat"], "revision": self.screen["revision"]}
        return self.post(route, **turn | body)

    def do(self, route, **body):
        reply = self.send(route, **body)
        assert reply.status_code == 200, reply.text
        self.screen = reply.json()
        return self.screen

    def tell(self, route, **body):
        reply = self.post(route, **{"seat": self.screen["seat"]} | body)
        assert reply.status_code == 204, reply.text

    def answer(self, *answers):
        self.look()
        return self.do("answers", answers=answers)

    def overrule(self, do, **fields):
        self.look()
        return self.do("overrides", override={"do": do, **fields})

    def log(self):
        return [line["text"] for line in self.look()["log"]]

    def socket(self, **how):
        return self.host.web.websocket_connect(f"ws://localhost{self.path}/live", **how)


def take_default(seats):
    """For whichever seat is asked, or else lets the bots play."""
    for seat in seats:
        if seat.look()["next"] == "answer":
            return seat.answer(seat.screen["prompt"]["default"])
    assert seats[-1].screen["next"] == "bot"
    return seats[-1].do("advance")
