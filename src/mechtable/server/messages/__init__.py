"""What the routes under /api take and give."""

from pydantic import BaseModel, ConfigDict

from mechtable.engine.screen.parts import Shown

PERSON = "person"
"""Plays at the host's own screen."""
GUEST = "guest"
"""Plays by link."""


class Sent(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Problem(Shown):
    """The body of every error: one sentence for the player."""

    detail: str
