"""The pilot skills, and anything else that is bought once the dice are down."""

from typing import NamedTuple

from mechtable.games.mechastellar.rules.harm import IRON_WALLS

FOCUS_ON = 3
VALOR_FROM_ROUND = 2
FLASHES = {3: 5, 6: 10}
"""By its price, the DEF that Flash adds."""


class Edge(NamedTuple):
    """Edges of one `row` exclude each other. A `routine` price can be cut by a captain's order."""

    id: str
    row: str
    name: str
    rule: str
    help: str
    momentum: int = 0
    adds: int = 0
    routine: bool = False
    helper: tuple[str, int] | None = None

    @property
    def label(self) -> str:
        if self.rule == "skill.iron-wall":
            return f"{self.name} −{IRON_WALLS[self.momentum][0]}"
        return f"{self.name} +{self.adds}" if self.adds else self.name


FOCUS = Edge("focus", "Focus", "Focus", "skill.focus", "Succeed on 3 or more.", 1, routine=True)
VALOR = Edge("valor", "Skill", "Valor", "skill.valor", "5 more Hits.", momentum=3, adds=5)
SOUL = Edge("soul", "Skill", "Soul", "skill.soul", "7 more Hits.", momentum=5, adds=7)
