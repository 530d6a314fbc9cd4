"""One thing that a user made or copied: reading it, judging it, and trying it in a game."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from mechtable.content import ContentError, Document, Library, Problem
from mechtable.content.header import header_for
from mechtable.content.kinds import AnyKind, Cost, Data, Figure
from mechtable.content.library import noun_of
from mechtable.content.models import LONGEST_NAME
from mechtable.content.problems import refusal
from mechtable.content.writing import as_yaml, written
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError
from mechtable.hangar.kinds import MAPS, SCENARIOS, is_scenario, kinds_of
from mechtable.hangar.mentions import MOST_WARNINGS, stray_names
from mechtable.scenarios import Found, bad_options, scenario_document, scenario_model


@dataclass(frozen=True)
class Appraisal:
    """What cannot be read has no cost and no figures."""

    problems: tuple[Problem, ...]
    cost: Cost | None = None
    figures: tuple[Figure, ...] = ()

    @property
    def readable(self) -> bool:
        return all(problem.breaks_rules for problem in self.problems)


@dataclass(frozen=True)
class Entry:
    """`document` has no header. The ids in it are looked up in `library`."""

    game: AnyGame
    kind: AnyKind
    document: Document
    library: Library

    @classmethod
    def named(cls, game: AnyGame, kind: AnyKind, id: str, library: Library) -> "Entry":
        return cls(game, kind, library.document(kind.id, id), library)

    @property
    def name(self) -> str:
        try:
            return name_of(self.draft) or self.kind.title
        except ContentError:
            return name_in(self.document.data) or self.kind.title

    @property
    def draft(self) -> Any:
        """The model, legal or not."""
        return self._read[0]

    def legal(self) -> Any:
        """The model, unless it breaks a rule."""
        if problems := self._problems:
            raise refusal(problems)
        return self.draft

    def appraise(self) -> Appraisal:
        try:
            draft, problems = self.draft, tuple(self._problems)
        except ContentError as error:
            return Appraisal((*error.problems, *self._options_in_the_unreadable()))
        cost = self.kind.cost(draft) if self.kind.cost else None
        return Appraisal(problems, cost, tuple(self.kind.figures(draft)))

    def warnings(self) -> list[Problem]:
        """What looks like a slip, but stops nothing."""
        try:
            strays = list(islice(stray_names(self.game, self.draft, self.library), MOST_WARNINGS))
        except ContentError:
            return []
        document = self.document.tidied(type(self.draft)) if strays else self.document
        return [
            Problem(document.file, document.line(*path), words, path, is_warning=True)
            for path, words in strays
        ]

    def as_file(self) -> str:
        """It names nothing else, so it opens anywhere. An illegal draft is written as it is."""
        return as_yaml(header_for(self.game.id, self.kind.id) | written(self.draft))

    def trial(self) -> "Entry":
        """A legal scenario in which it plays a part."""
        if problems := self._problems if is_scenario(self.kind) else self._read[1]:
            raise refusal(problems)
        if is_scenario(self.kind):
            return self
        if self.kind.trials is None:
            raise MechtableError(f"A {noun_of(self.kind.id)} cannot be played by itself.")
        first: list[Problem] = []
        for data in self.kind.trials(self.draft, self.library):
            scenario = self._scenario(data)
            problems = list(scenario.appraise().problems)
            if not problems:
                return scenario
            first = first or problems
        # The places lie in the scenario, which the user has never seen.
        reasons = dict.fromkeys(problem.reason or problem.message for problem in first)
        raise refusal([Problem(self.name, None, it, breaks_rules=True) for it in reasons])

    @cached_property
    def _read(self) -> tuple[Any, list[Problem]]:
        if is_scenario(self.kind):
            document = scenario_document(self.game, self.document, self.library)
            return document.draft(scenario_model(self.game, document), self.library)
        document = self.library.filled_in(self.kind.id, self.document)
        return document.draft(self.kind.model, self.library)

    @cached_property
    def _problems(self) -> list[Problem]:
        draft, breaches = self._read
        if is_scenario(self.kind):
            found = Found(self.document.file, self.game, draft)
            document = self.document.tidied(type(draft)) if draft.options else self.document
            faults = [*found.bad_options(document), *breaches]
            return faults or found.faults_in_setting_up(document)
        if self.kind.id == MAPS and not breaches:
            try:
                self.trial()  # Some of a map's rules show only when a table is laid on it.
            except ContentError as error:
                file, line = self.document.file, self.document.line()
                return [replace(problem, file=file, line=line) for problem in error.problems]
        return breaches

    def _options_in_the_unreadable(self) -> list[Problem]:
        data, game = self.document.data, self.game
        options = data.get("options") if isinstance(data, dict) and is_scenario(self.kind) else None
        if isinstance(options, dict) and scenario_model(game, self.document) is game.scenario_type:
            return bad_options(game.rules_type, options, self.document)
        return []

    def _scenario(self, data: Data) -> "Entry":
        title = f"Trial: {self.name}"[:LONGEST_NAME]
        document = Document(data | {"title": title, "summary": ""}, title)
        return Entry(self.game, kinds_of(self.game)[SCENARIOS], document, self.library)


def name_of(draft: object) -> str:
    return getattr(draft, "name", "") or getattr(draft, "title", "")


def name_in(data: object) -> str:
    """Of what may not be readable."""
    fields = data if isinstance(data, dict) else {}
    return str(fields.get("name") or fields.get("title") or "")[:LONGEST_NAME]
