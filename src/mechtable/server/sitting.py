"""One table in play: its game, its players, and how much of it the database has."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from mechtable.engine.orders import DEPLOYMENT, LET_THE_BOT
from mechtable.engine.position import Position
from mechtable.engine.savefile import Opening, Step
from mechtable.engine.saving import latest_of, opening_of, resume, steps_since
from mechtable.engine.seats import WATCHER, seats_of
from mechtable.engine.undo import undo
from mechtable.errors import MechtableError, Refused, no_such
from mechtable.games import find_game
from mechtable.scenarios import find_bundled, fresh_seed
from mechtable.server.messages import PERSON, NewTable, TableInfo, Turn
from mechtable.server.players import Players
from mechtable.server.store import Standing, Store

SECONDS_OF_BOT_PLAY = 0.25
"""How long bots play before the client gets something to show."""


class Stale(MechtableError):
    """The request was made on a screen that is out of date."""


@dataclass
class Sitting:
    """`stored` counts the records that the database holds and that still stand."""

    id: str
    position: Position
    players: Players
    revision: int = 0
    stored: int = 0
    played_at: str = ""
    notice: str | None = None

    @classmethod
    def begin(cls, plan: NewTable) -> "Sitting":
        seed = fresh_seed() if plan.seed is None else plan.seed
        position = find_bundled(plan.scenario, plan.forces).open(seed, plan.options)
        players = Players.choose(seats_of(position.setup.teams), plan.players)
        if plan.deploy_for_me:
            players.orders = {seat: {DEPLOYMENT: LET_THE_BOT} for seat in players.people()}
        return cls(secrets.token_hex(8), position, players)

    @classmethod
    def resume(cls, store: Store, table_id: str) -> "Sitting":
        standing, save = store.read(table_id)
        position, notice = resume(find_game(save.opening.game), save)
        info = standing.info
        players = Players(dict(info.players), standing.orders)
        stored = len(save.steps) + 1
        return cls(table_id, position, players, standing.revision, stored, info.played_at, notice)

    def commit(self, store: Store) -> None:
        position = self.position
        self.revision += 1
        self.played_at = datetime.now(UTC).isoformat(timespec="milliseconds")
        self.notice = None
        records: list[Opening | Step] = [] if self.stored else [opening_of(position)]
        records += steps_since(position, max(self.stored - 1, 0))
        standing = Standing(info=self.info(), revision=self.revision, orders=self.players.orders)
        store.write(standing, self.stored, records, latest_of(position))
        self.stored += len(records)

    def info(self) -> TableInfo:
        position = self.position
        return TableInfo(
            id=self.id,
            game=position.game.id,
            scenario=position.setup.scenario,
            title=position.setup.title,
            players=self.players.seats,
            clock=position.game.view(position.known(None), WATCHER).clock,
            waiting_for=position.question.seat if position.question else None,
            outcome=position.verdict.reason if position.verdict else None,
            played_at=self.played_at,
        )

    def usual_seat(self) -> str | None:
        """The person being asked, else the first person; a table of bots is only watched."""
        people, question = self.players.people(), self.position.question
        return question.seat if question and question.seat in people else next(iter(people), None)

    def check_seat(self, seat: str | None) -> None:
        if seat is not None and seat not in self.players.seats:
            raise MechtableError(no_such("seat", seat, self.players.seats))
        if seat is not None and self.players.seats[seat] != PERSON:
            raise Refused(f"A bot plays {seat}.")

    def check_turn(self, turn: Turn) -> None:
        self.check_seat(turn.seat)
        if turn.revision != self.revision:
            raise Stale("The game has moved on since this screen was drawn.")

    def check_asked(self, seat: str | None) -> None:
        asked = self.position.pending().seat
        if seat != asked:
            raise Refused(f"The question is for {asked}.")

    def undo(self, seat: str) -> None:
        undo(self.position, seat)
        self.stored = min(self.stored, self.position.checkpoint.number + 1)

    def play_unaided(self, after_each: Callable[[], None], *, bots: bool) -> bool:
        """Lets standing orders, and bots if asked, answer for a moment. Did any?"""
        position, players = self.position, self.players
        until, played = time.monotonic() + SECONDS_OF_BOT_PLAY, False
        while (question := position.question) and not (played and time.monotonic() > until):
            if players.needs_a_person(position) or not (bots or question.seat in players.people()):
                break
            players.answer_unaided(position)
            after_each()
            played = True
        return played
