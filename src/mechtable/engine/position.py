"""Drives a game's coroutines. A position is a checkpoint plus what has been fed to it since."""

from collections import deque
from collections.abc import Coroutine, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pydantic import JsonValue

from mechtable.engine.copier import copy_state
from mechtable.engine.dice import ROLL, DiceStream, Roll, derive_seed
from mechtable.engine.events import Conceded, Event
from mechtable.engine.game import AnyGame, Verdict
from mechtable.engine.history import Checkpoint, Entry, Source, tell
from mechtable.engine.overrides import apply_change
from mechtable.engine.question import Question
from mechtable.engine.scenario import Tip
from mechtable.engine.seats import Team, Viewer, viewer_for
from mechtable.engine.table import Request, Table
from mechtable.errors import Refused


@dataclass(frozen=True, slots=True)
class Setup:
    """How a game was set up. All seats roll real dice, or else only those in `real_dice`."""

    game: AnyGame
    teams: tuple[Team, ...]
    scenario: str = ""
    title: str = ""
    guide: tuple[Tip, ...] = ()
    manual_dice: bool = False
    real_dice: tuple[str, ...] = ()

    def without_real_dice(self) -> "Setup":
        return replace(self, manual_dice=False, real_dice=())

    def is_rolled_by_hand(self, roll: Roll) -> bool:
        return not roll.secret and (self.manual_dice or roll.seat in self.real_dice)


class Position:
    """Raises Refused if `entries` do not fit the questions that the checkpoint leads to."""

    table: Table[Any]
    entries: list[Entry]
    _step: Coroutine[Request, object, None]

    def __init__(
        self,
        setup: Setup,
        checkpoint: Checkpoint,
        dice: DiceStream,
        entries: Iterable[Entry] = (),
        verdict: Verdict | None = None,
    ) -> None:
        self.setup = setup
        self.game = setup.game
        self.dice = dice
        self.question: Question | None = None
        self.verdict = verdict
        self.restore(checkpoint, entries)

    def viewer(self, seat: str | None) -> Viewer:
        return viewer_for(self.setup.teams, seat)

    def known(self, seat: str | None) -> Any:
        return self.game.known(self.table.state, self.viewer(seat))

    def pending(self) -> Question:
        if self.question is None:
            raise Refused("The game is over.")
        return self.question

    def answer(self, answer: JsonValue, by: Source = "seat") -> None:
        question = self.pending()
        value = question.read(answer)
        if isinstance(question.about, Roll):
            value = self._rolled(question.about, value if isinstance(value, tuple) else None)
        else:
            self.entries.append(Entry(by, question.seat, question.kind, answer))
        self._run(value)

    def command(self, seat: str, command: Mapping[str, JsonValue]) -> None:
        """Conceding ends the game at once. Other commands wait for the step under way to end."""
        self.pending()
        team = self.viewer(seat)
        entry = Entry("command", seat, "command", dict(command))
        if command.get("do") == "concede":
            winners = [s for t in self.setup.teams if t.name != team.name for s in t.seats]
            self.table.note(Conceded(seat, self.game.concede_rule))
            self.entries.append(entry)
            self.verdict = Verdict(tuple(winners), f"{seat} conceded.")
            self.restore(self._close_step())
            return
        self._between_steps(entry)

    def override(self, by: str, change: JsonValue) -> None:
        """Like a command, it waits for the step under way to end."""
        self.pending()
        self._between_steps(Entry("override", by, "change", change))

    def start_again(
        self, state: object, entries: Iterable[Entry], why: Entry, event: Event
    ) -> None:
        """Ends the step under way with an old state, and feeds `entries` to the next."""
        self.table.note(event)
        told = tell(self.game, self.setup.teams, self.table.state, self.table.events)
        self.entries.append(why)
        self.table.state, self.verdict = state, None
        checkpoint = self._close_step()
        checkpoint.told = told
        self.restore(checkpoint, entries)

    def copy(self) -> "Position":
        dice = DiceStream(self.dice.seed, self.dice.used)
        return Position(self.setup, self.checkpoint, dice, self.entries, self.verdict)

    def imagine(self, seat: str, seed: int) -> "Position":
        """A copy with no past, fresh dice, and all that `seat` may not know dealt afresh.

        It plays on only if the question is that team's, whose options rest on what it knows.
        """
        start = Checkpoint(self.checkpoint.state)
        twin = Position(self.setup, start, DiceStream(seed), self.entries, self.verdict)
        twin._apply(Entry("resample", seat, "resample", derive_seed(seed, "secrets")))
        return twin

    def restore(self, checkpoint: Checkpoint, entries: Iterable[Entry] = ()) -> None:
        self._script = deque(entry for entry in entries if entry.by != "reveal")
        if self._open_step(checkpoint):
            self._run(None)

    def _between_steps(self, entry: Entry) -> None:
        trial = Table(copy_state(self.checkpoint.state))
        self._obey(trial, entry)
        if self.entries:
            self.entries.append(entry)
        else:
            self.table, self.entries = trial, [entry]
            self.restore(self._close_step())

    def _obey(self, table: Table[Any], entry: Entry) -> None:
        if entry.by == "override":
            apply_change(self.game, self.setup.teams, table, entry.seat, entry.value)
        elif isinstance(entry.value, dict):
            self.game.obey(table, entry.seat, entry.value)

    def _open_step(self, checkpoint: Checkpoint) -> bool:
        if self.game.admits_latecomers:
            self._seat_latecomers(checkpoint.state)
        self.checkpoint = checkpoint
        self.table = Table(copy_state(checkpoint.state))
        self.entries = []
        self.question = None
        self.verdict = self.verdict or self.game.verdict(checkpoint.state)
        if self.verdict is None:
            self._step = self.game.step(self.table)
        return self.verdict is None

    def _seat_latecomers(self, state: object) -> None:
        if (teams := self.game.teams(state)) != self.setup.teams:
            self.setup = replace(self.setup, teams=teams)

    def _close_step(self) -> Checkpoint:
        self._mark_reveal()
        last = self.checkpoint
        return Checkpoint(self.table.state, last, last.number + 1, self.entries, self.table.events)

    def _run(self, value: object) -> None:
        while True:
            try:
                request = self._step.send(value)
            except StopIteration:
                if self._script:
                    raise Refused("The step ended before its recorded answers did.") from None
                self._obey_commands()
                if not self._open_step(self._close_step()):
                    return
                value = None
                continue
            self._mark_reveal()
            while self._script and self._script[0].by in ("command", "override", "resample"):
                self._apply(self._script.popleft())
            if self._script:
                value = self._feed(self._script.popleft(), request)
            elif isinstance(request, Roll) and not self.setup.is_rolled_by_hand(request):
                value = self._rolled(request, None)
            else:
                self.question = request.question() if isinstance(request, Roll) else request
                return

    def _rolled(self, roll: Roll, faces: tuple[int, ...] | None) -> tuple[int, ...]:
        faces = faces or self.dice.throw(roll)
        self.entries.append(Entry("dice", roll.seat, ROLL, list(faces)))
        return faces

    def _feed(self, entry: Entry, request: Request) -> object:
        question = request.question() if isinstance(request, Roll) else request
        if (entry.seat, entry.kind) != (question.seat, question.kind):
            raise Refused(f"An answer to {entry.kind!r} met the question {question.kind!r}.")
        self.entries.append(entry)
        return question.read(entry.value)

    def _apply(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.by == "resample":
            self.game.resample(self.table.state, self.viewer(entry.seat), Random(str(entry.value)))

    def _obey_commands(self) -> None:
        for entry in self.entries:
            if entry.by in ("command", "override"):
                try:
                    self._obey(self.table, entry)
                except Refused:
                    # It was legal when sent, but the step has made it moot: its unit is gone, say.
                    continue

    def _mark_reveal(self) -> None:
        if self.table.revealed:
            self.table.revealed = False
            self.entries.append(Entry("reveal", "", "reveal", None))
