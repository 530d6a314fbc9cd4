"""How the lab fields force cards to price them: each as a squadron of its own."""

from collections.abc import Sequence

from mechtable.content.kinds import Data, face_off
from mechtable.content.market import Market
from mechtable.games.robotech.schemas.cards import Card
from mechtable.games.robotech.schemas.forces import STANDARD_GAME
from mechtable.games.robotech.schemas.mecha import Design

_PAIR = 40
"""A mecha has no cost of its own, so a pair starts at that of a support card."""


def _army(cards: Sequence[Card]) -> Data:
    squadrons = [{"card": it.model_copy(update={"type": "core"})} for it in cards]
    limit = max(sum(it.cost for it in cards), STANDARD_GAME - 1)
    return {"name": "Mixed army", "faction": cards[0].faction, "limit": limit} | {
        "squadrons": squadrons
    }


def _battle(army: Data, rival: Data) -> Data:
    return face_off(army, rival, options={"points": max(army["limit"], rival["limit"])})


def _pair_of(mecha: Design) -> Data:
    card: Data = {"name": f"{mecha.name[:70]} × 2", "faction": "uedf", "type": "support"}
    return card | {"cost": _PAIR, "mecha": [{"unit": mecha, "count": 2}]}


MARKET = Market[Card](
    kind="cards",
    currency="points",
    budget=160,
    most=6,
    seconds=0.3,
    price=lambda card: card.cost,
    force=_army,
    battle=_battle,
    camp=lambda card: card.faction.name,
    stocked=lambda card: bool(card.mecha),
    wraps={"units": _pair_of},
)
