"""How the lab fields mechs to price them. A force's budget is in size, so a price is too."""

from mechtable.content.kinds import face_off
from mechtable.content.market import Market
from mechtable.games.mekatac.schemas.mechs import MOST_MECHS, Design

MARKET = Market[Design](
    kind="units",
    currency="size",
    budget=20,
    most=MOST_MECHS,
    seconds=0.4,
    price=lambda mech: mech.size,
    force=lambda mechs: {
        "name": "Mixed force",
        "budget": sum(it.size for it in mechs),
        "units": [{"unit": it} for it in mechs],
    },
    battle=lambda force, rival: face_off(force, rival, map="open-country"),
)
