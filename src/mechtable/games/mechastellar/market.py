"""How the lab fields units to price them: with Basic crews."""

from mechtable.content.kinds import face_off
from mechtable.content.market import Market
from mechtable.games.mechastellar.schemas.units import Profile

MARKET = Market[Profile](
    kind="units",
    currency="VP",
    budget=80,
    most=12,
    seconds=0.6,
    price=lambda unit: unit.vp,
    force=lambda units: {"name": "Mixed force", "units": [{"unit": it} for it in units]},
    battle=lambda force, rival: face_off(force, rival, map="crossroads"),
)
