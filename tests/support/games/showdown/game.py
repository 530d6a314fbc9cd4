from pathlib import Path

from mechtable.engine.copier import copy_state
from mechtable.engine.game import Game, Verdict
from mechtable.engine.orders import Policy, StandingOrder, take_default
from mechtable.engine.scenario import Scenario
from mechtable.engine.screen.offer import Preview
from mechtable.engine.screen.parts import Gauge
from mechtable.engine.screen.view import Card, Side, View
from mechtable.engine.seats import Team
from mechtable.engine.umpire import Umpire, track

from .events import Did
from .odds import damage_odds
from .rules import take_turn
from .state import Mech, Settings, State

LAST_ROUND = 20


class Lineup(Scenario):
    teams: dict[str, list[str]]


class Referee(Umpire):
    def tracked(self, state):
        for seat, mech in state.mechs.items():
            yield track(seat, "Hull", mech, "hull", most=state.rules.hull)
            for place in (place for place, card in enumerate(mech.hand) if card):
                yield track(seat, f"Card {place + 1}", mech.hand, place, least=1, most=3)


class Showdown(Game):
    id, title, blurb, credit = "showdown", "Showdown", "Aim, draw or shoot.", "House-made"
    folder = Path(__file__).parent
    state_type, scenario_type, rules_type = State, Lineup, Settings
    concede_rule, luck_measure, has_secrets = "end.victory", "pips", True
    umpire = Referee()
    standing_orders = (
        StandingOrder("guard", "Guarding", ("guard",), (Policy("never", "Never", take_default),)),
    )

    def set_up(self, scenario, rules):
        teams = scenario.teams.items()
        return State(rules, {s: Mech(team, rules.hull) for team, seats in teams for s in seats})

    def teams(self, state):
        names = dict.fromkeys(mech.team for mech in state.mechs.values())
        return tuple(Team(name, self._seats(state, name)) for name in names)

    async def step(self, table):
        await take_turn(table)

    def verdict(self, state):
        standing = sorted({mech.team for mech in state.mechs.values() if mech.hull})
        if len(standing) == 1:
            return Verdict(self._seats(state, standing[0]), f"{standing[0]} is left standing.")
        if self.round(state) > LAST_ROUND:
            return Verdict((), "Time ran out.", draw=True, timed_out=True)
        return None

    def round(self, state):
        return state.turn // len(state.mechs) + 1

    def names(self, state):
        return {seat: seat for seat in state.mechs}

    def known(self, state, viewer):
        known = copy_state(state)
        for seat, mech in known.mechs.items():
            if not viewer.knows(seat):
                mech.hand = [0] * len(mech.hand)
        return known

    def resample(self, state, viewer, chance):
        for seat, mech in state.mechs.items():
            if not viewer.knows(seat):
                mech.hand[:] = [chance.randint(1, 3) for _ in mech.hand]

    def obey(self, table, seat, command):
        if command.get("do") != "cheer":
            super().obey(table, seat, command)
        table.state.mechs[seat].cheers += 1
        table.note(Did(seat, "cheers", "end.cheer"))

    def view(self, known, viewer):
        sides = [
            Side(
                team=seat,
                gauges=[Gauge(label="Hull", value=mech.hull, most=known.rules.hull)],
                cards=[Card(id=f"{card}", name=f"{card}", text="") for card in mech.hand if card],
                unseen_cards=mech.hand.count(0),
            )
            for seat, mech in known.mechs.items()
        ]
        return View(clock=f"Round {self.round(known)}", sides=sides)

    def preview(self, known, question, value):
        if value not in known.mechs:
            return Preview()
        odds = damage_odds(known.mechs[question.seat].aim)
        return Preview(summary=f"{odds.mean:.1f} damage")

    def score_options(self, known, question):
        order = ["take", "draw", "shoot", "guard", "aim"]
        return [order.index(option.id.partition(":")[0]) for option in question.options]

    def evaluate(self, known, seat):
        team = known.mechs[seat].team
        ours = sum(mech.hull for mech in known.mechs.values() if mech.team == team)
        return ours / sum(mech.hull for mech in known.mechs.values())

    def _seats(self, state, team):
        return tuple(seat for seat, mech in state.mechs.items() if mech.team == team)


GAME = Showdown()
