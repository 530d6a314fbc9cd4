"""Purging Errors."""

from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.glossary import label_of
from mechtable.games.metallurgent.rules.costs import can_spend, spend_energy
from mechtable.games.metallurgent.rules.desk import Deed, Deeds, say
from mechtable.games.metallurgent.rules.stats import refresh_cost
from mechtable.games.metallurgent.schemas.frame import ELECTRONICS
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Effect, Unit, is_clearable


class Purge(NamedTuple):
    code: str
    effect: Effect


def purge_options(unit: Unit) -> Deeds:
    if can_spend(unit, cost := refresh_cost(unit)):
        for code in (
            "sys",
            "fcs",
            "off",
            "atk",
            "sen",
            "def",
            "mob",
            "drv",
            "clg",
            "act",
            "rot",
            "acq",
            "com",
        ):
            for effect in filter(is_clearable, unit.effects.get(code, ())):
                name = f"purge:{code}" + (
                    f":{effect.part}:{effect.item}" if code in ("off", "act") else ""
                )
                yield Option(
                    name,
                    f"Purge {label_of(unit.frame, code, effect)}",
                    Deed("error.purge", _purge, unit, Purge(code, effect), f"{cost} EN"),
                )


async def _purge(table: Play, unit: Unit, purge: Purge) -> None:
    cost = refresh_cost(unit)
    spend_energy(unit, cost, unit.frame.equivalent(ELECTRONICS))
    unit.drop(purge.code, lambda effect: effect is purge.effect)
    say(
        table,
        unit,
        "error.purge",
        "{unit} purges {0} for {1} EN.",
        label_of(unit.frame, *purge),
        cost,
    )
