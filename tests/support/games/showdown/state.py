from dataclasses import dataclass, field

from mechtable.engine.rules import Rules, setting


class Settings(Rules):
    hull: int = setting(12, "Hull", rule="end.victory", least=1, most=99)


@dataclass
class Mech:
    team: str
    hull: int
    aim: int = 0
    cheers: int = 0
    hand: list[int] = field(default_factory=list)
    """A card that the viewer may not know is 0."""


@dataclass
class State:
    rules: Settings
    mechs: dict[str, Mech]
    turn: int = 0

    @property
    def acting(self):
        return list(self.mechs)[self.turn % len(self.mechs)]
