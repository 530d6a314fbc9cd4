"""An Operation on the shooting range, played through the game's own steps and commands.

Each pilot has the plain Anvil of `bench`. `launch` gives a Bench on which the first pilot's Anvil
is `a`, and it is its Turn.
"""

import json
from base64 import b64encode
from copy import copy

from mechtable.content import Document
from mechtable.engine.copier import copy_state
from mechtable.engine.table import Table
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.zones import put_down
from mechtable.games.metallurgent.schemas.operations import Campaign
from mechtable.games.metallurgent.schemas.stores import in_slot
from mechtable.games.metallurgent.settings import OperationRules
from mechtable.space import Point
from tests.games.metallurgent.bench import EAST, ROW, WEST, Bench, anvil
from tests.support.scripted import match_from, run

ME, MATE, BOSS = "Pilot 1", "Pilot 2", "Coordinator"
RANGE = {"name": "Range", "rows": ["." * 16] * 14}


def sortie(*enemies, ours=None, theirs=None, **fields):
    """`enemies` are Platoons, or designs that are each a Platoon of one."""
    platoons = [
        it if isinstance(it, dict) and "units" in it else {"units": [it]}
        for it in enemies or ["tank"]
    ]
    sides = [ours or {}, {"force": {"name": "Red", "platoons": platoons}} | (theirs or {})]
    return {"title": "Raid", "briefing": "Go.", "terrain": "Flat.", "map": RANGE} | {
        "sides": sides,
        **fields,
    }


def written(*sorties, **fields):
    """Two plain Sorties follow a lone one, unless it is a Single Sortie."""
    more = [sortie()] * 2 * (len(sorties) < 2 and "type" not in fields)
    listed = [
        {"id": f"s{n}"} | it if isinstance(it, dict) else it
        for n, it in enumerate([*(sorties or [sortie()]), *more], start=1)
    ]
    return {
        "game": "metallurgent",
        "title": "Trial",
        "anvils": [anvil()],
        "sorties": listed,
    } | fields


def json_of(*sorties, **fields):
    return json.dumps(written(*sorties, **fields))


def as_upload(text, name="file.yaml"):
    return {"name": name, "content": b64encode(text.encode()).decode()}


class Field(Bench):
    def __init__(self, state):
        self.state = state
        self.a, self.a2 = state.units.get("m1"), state.units.get("m2")
        self.b, self.b2 = state.units["b1"], state.units.get("b2")

    def copy(self):
        return Field(copy_state(self.state))


class Op:
    def __init__(self, *sorties, pilots=1, rules=None, **fields):
        campaign = Document(written(*sorties, **fields), "trial.yaml").parse(Campaign, GAME.library)
        self.state = GAME.set_up(
            campaign, OperationRules.with_options({"pilots": pilots}, rules or {})
        )
        self.events = []

    def do(self, do, seat=ME, **fields):
        table = Table(self.state)
        GAME.obey(table, seat, {"do": do} | fields)
        self.events += table.events
        return self

    def step(self, *rolls, **answers):
        given = {kind: [it] for kind, it in answers.items()}
        self.played = run(self.state, GAME.step, rolls=rolls, answers=given, then=6)
        self.events += self.played.events
        return self

    def muster(self):
        """Everyone is ready, and the Sortie is about to be deployed."""
        while not (self.state.sortie or self.state.verdict):
            self.step()
        return self.state.sortie and Field(self.state.sortie)

    def launch(self, at=10):
        """Enemies stand from column `at` eastwards, with no EN."""
        field = self.muster()
        field.state.round, field.state.waiting = 1, ()
        for team, start, step, facing in (0, 4, -1, EAST), (1, at, 1, WEST):
            units = [it for it in field.state.units.values() if it.team == self.state.teams[team]]
            for place, unit in enumerate(units):
                if field.state.platoons[unit.platoon].arrives <= 1:
                    put_down(field.state, unit, Point(start + step * place, ROW), facing)
                    unit.energy *= not team
        return field.turn()

    def win(self, **answers):
        """What is left of the enemy goes home, which is a rout."""
        field = self.state.sortie or self.launch().state
        for unit in field.units.values():
            if unit.team == self.state.teams[1] and unit.status in ("waiting", "fielded"):
                unit.status = "withdrawn"
        while not field.verdict:
            self.step()
        return self.step(**answers)

    def lose(self, **answers):
        if not self.state.sortie:
            self.launch()
        if not self.state.sortie.verdict:
            self.do("give-up")
        return self.step(**answers)

    def copy(self):
        twin = copy(self)
        twin.state, twin.events = copy_state(self.state), []
        return twin

    def berth(self, seat=ME):
        return self.state.berth(seat)

    @property
    def pilot(self):
        return self.berth().pilot

    def part(self, slot, seat=ME):
        return in_slot(self.berth(seat).fitted, slot)

    def gear(self, seat=ME):
        return [it for it in self.berth(seat).fitted if it.is_gear]

    def spare(self, name):
        return next(it for it in self.view()["own"]["depot"]["stores"] if it["name"] == name)["id"]

    def fit(self, name, slot, seat=ME):
        return self.do("fit", seat, piece=self.spare(name), slot=slot)

    @property
    def stores(self):
        return sorted(it.name for it in self.state.stores)

    @property
    def match(self):
        return match_from(GAME, self.state)

    def view(self, seat=ME):
        return self.match.view(seat)

    def intel(self, seat=ME):
        return {it["item"]: it["lines"] for it in self.view(seat)["own"]["intel"]}

    def said(self, rule):
        lines = (event.tell(GAME.names(self.state)) for event in self.events)
        return [line.text for line in lines if line.rule == rule]
