"""What every game's scenario file holds."""

from pydantic import Field

from mechtable.content import Content, Name, Word


class Tip(Content):
    """A page of an intro's guide.

    It comes up when the player is first asked a question of the kind `when`, or when the rule with
    that slug first shows in the log. The tip for "start" comes first, and gives the goal.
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
