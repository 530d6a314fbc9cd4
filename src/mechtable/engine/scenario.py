"""What every game's scenario file holds."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import Field, model_validator

from mechtable.content import Content, Mention, Name, Word
from mechtable.content.legality import contents_in
from mechtable.engine.seats import Team


class Tip(Content):
    """A page of an intro's guide.

    It comes up when the player is first asked a question of the kind `when`, or when the rule with
    that slug first shows in the log. The tips for "start" are the briefing, and give the goal.
    """

    when: Word
    title: Name
    text: str


class Scenario(Content):
    """A game adds its own fields. With `sides`, each holding a `force`, set-up can swap forces."""

    game: str
    title: Name
    summary: str = ""
    options: dict[str, bool | int | str] = Field(default_factory=dict)
    guide: tuple[Tip, ...] = ()


class Army(Content):
    """One of a scenario's `sides`. A game narrows its `force`, and limits its `seats`."""

    name: Name
    force: Content
    seats: tuple[Name, ...] = ()

    @property
    def team(self) -> Team:
        return Team(self.name, self.seats or (self.name,))

    def owners(self) -> list[str]:
        """The seat of each part of the force, in a game that uses `share_out`."""
        return []

    def mentions(self) -> Iterator[Mention]:
        for path, part in contents_in(self.force, ("force",)) if self.seats else ():
            if seat := getattr(part, "seat", None):
                yield Mention("seat", seat, (*path, "seat"), lambda content: self.seats)

    @model_validator(mode="after")
    def _can_be_shared_out(self) -> Self:
        self.owners()
        return self


def check_names(sides: Sequence[Army]) -> None:
    for names in ([it.name for it in sides], [seat for it in sides for seat in it.team.seats]):
        if len(set(names)) < len(names):
            raise ValueError("Every side and every seat needs a name of its own.")
