"""Purging Errors."""

from functools import partial
from operator import is_
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.glossary import label_of
from mechtable.games.metallurgent.rules.costs import can_spend, spend_energy
from mechtable.games.metallurgent.rules.desk import Action, Actions, say
from mechtable.games.metallurgent.rules.stats import refresh_cost
from mechtable.games.metallurgent.schemas.frame import ELECTRONICS
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Effect, Unit, is_clearable

_WORST_FIRST = (
    "sys", "fcs", "off", "atk", "sen", "def", "mob", "drv", "clg", "act", "rot", "acq", "com"
)  # fmt: skip


class Purge(NamedTuple):
    code: str
    effect: Effect


def _purges(unit: Unit) -> list[Purge]:
    effects = ((code, it) for code in _WORST_FIRST for it in unit.effects.get(code, ()))
    return [Purge(code, effect) for code, effect in effects if is_clearable(effect)]


def purge_options(unit: Unit) -> Actions:
    if can_spend(unit, cost := refresh_cost(unit)):
        for purge in _purges(unit):
            code, effect = purge
            name = f"purge:{code}" + f":{effect.part}:{effect.item}" * (code in ("off", "act"))
            label = f"Purge {label_of(unit.frame, code, effect)}"
            yield Option(name, label, Action("error.purge", _purge, unit, purge, f"{cost} EN"))


def purge_for_nothing(table: Play, unit: Unit, count: int) -> None:
    for purge in _purges(unit)[:count]:
        unit.drop(purge.code, partial(is_, purge.effect))
        say(table, unit, "error.purge", "{unit} is rid of {0}.", label_of(unit.frame, *purge))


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
