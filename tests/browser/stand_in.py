"""A stand-in for the server, which sends whatever a game might and records the answers."""

from math import sqrt

from mechtable.engine.screen.offer import Ghost, Offer, Preview
from mechtable.engine.screen.parts import Gauge
from mechtable.engine.screen.scene import Scene, Token
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team
from mechtable.server.messages.play import Judgement, Prompt, Screen, ShownOption
from mechtable.server.messages.room import RoomInfo
from mechtable.server.messages.tables import TableInfo

ID = "stand-in"
ALONE = RoomInfo(
    is_host=True,
    is_game_master=False,
    has_game_master=False,
    game_master_connected=False,
    mine=["Blue"],
    seats=[],
    watchers=0,
    links=[],
    proposal=None,
    fault=None,
)


def token(name, spot, team="Blue", **fields):
    usual = {
        "art": "trooper",
        "facing": 0,
        "radius": 1,
        "health": Gauge(label="HP", value=3, most=4),
    }
    return Token(id=name, name=name, team=team, spot=spot, **{**usual, **fields})


def option(name, **fields):
    usual = {"label": name, "token": "", "card": "", "tool": "", "preview": None}
    return ShownOption(id=name, **{**usual, **fields})


def hex_centre(column, row):
    return column + 0.5 + row % 2 / 2, (row + 2 / 3) * sqrt(3) / 2


def view(*tokens, board="open", width=36, height=24, **fields):
    scene = Scene(board=board, width=width, height=height, unit="in", tokens=tokens, **fields)
    return View(clock="Round 1", scene=scene)


class StandIn:
    """Asks one question for ever. A previewed spot west of x = 2 is refused."""

    def __init__(self, table, view, *tools, options=(), barred=()):
        self.answers = []
        self._view = view
        self._prompt = Prompt(
            seat="Blue",
            kind="test",
            text="What now?",
            token="",
            default="wait",
            options=[option("wait"), *options],
            offer=Offer(tools=tools, barred=barred),
            order=None,
            dice=None,
        )
        table.page.route(f"**/api/tables/{ID}**", self._reply)
        table.page.route(f"**/api/tables/{ID}/*", self._reply)
        table.page.route(f"**/api/games/{ID}/rules", lambda route: route.fulfill(json=[]))
        table.open(ID)

    def _reply(self, route):
        request = route.request
        if request.url.endswith("/answers"):
            self.answers += request.post_data_json["answers"]
        previewed = request.url.endswith("/previews") and request.post_data_json["answers"][-1]
        reply = self._judge(previewed) if previewed else self._screen()
        route.fulfill(json=reply.model_dump(mode="json"))

    def _judge(self, answer):
        if "to" not in answer:
            return Judgement(preview=Preview(summary="Fine"), refusal=None)
        x, y = answer["to"]
        if x < 2:
            return Judgement(preview=None, refusal="That is too far.")
        tool = next(tool for tool in self._prompt.offer.tools if tool.do == answer["do"])
        ghosts = [
            Ghost(
                token=name,
                spot=answer.get("adjust", {}).get(name, {"to": (x + 3 * place, y)})["to"],
                facing=answer.get("facing", 0),
                radius=1,
            )
            for place, name in enumerate(tool.tokens or [tool.token])
        ]
        return Judgement(preview=Preview(summary=f"To {x:g}", ghosts=ghosts), refusal=None)

    def _screen(self):
        info = TableInfo(
            id=ID,
            game=ID,
            scenario=ID,
            title="Stand-in",
            players={"Blue": "person", "Red": "veteran"},
            clock="",
            waiting_for="Blue",
            outcome=None,
            played_at="",
        )
        return Screen(
            table=info,
            revision=len(self.answers),
            seat="Blue",
            teams=[Team("Blue", ("Blue",)), Team("Red", ("Red",))],
            has_secrets=False,
            next="answer",
            view=self._view,
            log=(),
            frames=(),
            prompt=self._prompt,
            version=len(self.answers),
            unseen=0,
            can_undo=False,
            can_ask_to_undo=False,
            room=ALONE,
            orders=(),
            guide=(),
            ending=None,
            notice=None,
        )
