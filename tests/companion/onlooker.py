"""Watches bots play on the board, and enters the same game in the companion."""

from collections import Counter, deque
from difflib import unified_diff
from inspect import iscoroutinefunction
from random import Random
from typing import NamedTuple

from mechtable.bots import make_bot
from mechtable.engine.companion.hearsay import spelt
from mechtable.engine.companion.reports import REPORT
from mechtable.engine.dice import Roll
from mechtable.engine.log import read_log
from mechtable.engine.match import Match
from mechtable.engine.seats import GAME_MASTER
from mechtable.scenarios import find_bundled
from mechtable.server.screens import prompt_of


class Entry(NamedTuple):
    """An answer to a question of that kind; about that unit, if one is named."""

    kind: str
    answer: object
    token: str = ""


class Labelled(str):
    """The option with this label."""


class Onlooker:
    """The board's answers are noted as they stand, but for those of the `board_only` kinds.

    In their place, spies note what a player at that table would say.
    """

    def __init__(self, monkeypatch, board_only, unprompted):
        self.entries = deque()
        self.entered = Counter()
        self._patch, self._board_only, self._unprompted = monkeypatch, board_only, unprompted

    def before(self, module, name):
        """Decorates a spy, which gets the arguments of each call of that rule."""

        def install(spy):
            rule = getattr(module, name)

            def watched(*args, **keywords):
                spy(*args, **keywords)
                return rule(*args, **keywords)

            self._patch.setattr(module, name, watched)

        return install

    def after(self, module, name):
        """The same, but the spy gets the result first."""

        def install(spy):
            rule = getattr(module, name)

            def watched(*args, **keywords):
                spy(result := rule(*args, **keywords), *args, **keywords)
                return result

            async def awaited(*args, **keywords):
                spy(result := await rule(*args, **keywords), *args, **keywords)
                return result

            self._patch.setattr(module, name, awaited if iscoroutinefunction(rule) else watched)

        return install

    def picks(self, kind, option, token=""):
        self.entries.append(Entry(kind, option, token))

    def says(self, kind, facts, token=""):
        self.entries.append(Entry(kind, dict(facts), token))

    def compare(self, scenario, seed):
        """The record sheets of the board game and of the companion, at the end."""
        found = find_bundled(scenario)
        board = found.open(seed, {}, manual_dice=True)
        self._watch(board, seed)
        self._patch.undo()
        companion = found.with_miniatures().open(seed, {}, manual_dice=True)
        try:
            self._enter(companion)
        except Exception:
            self._show_where_they_part(board, companion)
            raise
        assert companion.verdict == board.verdict
        return [it.game.view(it.table.state, GAME_MASTER).sheets for it in (board, companion)]

    def _show_where_they_part(self, *positions):
        logs = [[line.text for line in read_log(it, GAME_MASTER)] for it in positions]
        print(*unified_diff(*logs, "board", "companion", lineterm=""), sep="\n")

    def _watch(self, board, seed):
        bot, dice = make_bot("veteran", seed), Random(seed)
        while question := board.question:
            if isinstance(roll := question.about, Roll):
                answer = [dice.randint(1, roll.sides) for _ in range(roll.count)]
            else:
                answer = bot.choose(Match(board))
            if question.kind not in self._board_only:
                self.picks(question.kind, answer, question.token)
            self.last_answer = answer
            board.answer(answer)

    def _enter(self, companion):
        while question := companion.question:
            entry = self.entries[0] if self.entries else Entry("", None)
            if entry.kind == question.kind and entry.token in ("", question.token):
                self.entries.popleft()
                self.entered[entry.kind] += 1
                answer = entry.answer
            else:
                assert question.kind in self._unprompted, f"{question.prompt} Next is {entry}."
                answer = self._unprompted[question.kind] or question.default
            offered = {option.label: option.id for option in question.options}
            if isinstance(answer, Labelled):
                answer = offered[answer]
            elif answer == "sensors" and answer not in offered.values():
                self.entries.popleft()
                continue
            elif isinstance(answer, dict) and "do" not in answer:
                asked = [fact.id for fact in question.about.facts]
                choices = {id: spelt(value) for id, value in answer.items() if id in asked}
                answer = {"do": REPORT, "choices": choices}
                if self.entered[entry.kind] < 3:
                    prompt_of(companion)
            companion.answer(answer)
        assert not self.entries
