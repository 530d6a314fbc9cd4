"""How the lab fields units to price them: like with like in a Platoon, to a rout."""

from collections.abc import Sequence

from mechtable.content.kinds import Data, face_off
from mechtable.content.market import Market
from mechtable.games.metallurgent.points import points_of
from mechtable.games.metallurgent.schemas.anvils import Design
from mechtable.games.metallurgent.schemas.scenarios import Formation


def _team(units: Sequence[Design]) -> Data:
    platoons: list[list[Design]] = []
    for unit in units:
        last = platoons[-1] if platoons else []
        if unit in last and not any(Formation.model_construct(units=(*last, unit)).breaches()):
            last.append(unit)
        else:
            platoons.append([unit])
    return {"name": "Mixed team", "platoons": [{"units": it} for it in platoons]}


MARKET = Market[Design](
    kind="units",
    currency="points",
    budget=150,
    most=20,
    seconds=1.5,
    price=points_of,
    force=_team,
    battle=lambda force, rival: face_off(force, rival, map="farmland"),
)
