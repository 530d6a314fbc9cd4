"""Giving a unit a Condition, an Error or another effect."""

from dataclasses import replace

from mechtable.games.metallurgent.events import Gained
from mechtable.games.metallurgent.glossary import SPECIAL_ERRORS
from mechtable.games.metallurgent.rules.desk import who
from mechtable.games.metallurgent.schemas.frame import STRIDING
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import ANY, Effect, Unit, is_clearable

_UNTIL_CLEARED = Effect()


def afflict(table: Play, unit: Unit, kind: str, effect: Effect = _UNTIL_CLEARED) -> None:
    """Gives a Condition, an Error or another effect, unless the unit is immune or has it."""
    if _is_immune(unit, kind):
        return
    held = unit.effects.get(kind, ())
    if kind in ("off", "act"):
        held = tuple(it for it in held if (it.part, it.item) == (effect.part, effect.item))
    if (
        effect.lasts == "cleared"
        and kind not in ("painted", "locked")
        and any(it.lasts != "field" for it in held)
    ):
        return
    if kind == "slow" and is_clearable(effect) and unit.has("stuck"):
        return
    if effect.lasts == "turn":
        effect = replace(effect, turns=2 if table.state.active == unit.id else 1)
    if kind == "stuck":
        unit.drop("slow", is_clearable)
    if kind == "off":
        for item in unit.items:
            if effect.item == item.place or (
                effect.item == ANY and unit.fitting(item).part == effect.part
            ):
                item.on = False
    unit.add(kind, effect)
    table.note(Gained(*who(unit), unit.frame, kind, effect))


def _is_immune(unit: Unit, kind: str) -> bool:
    return (
        (kind in SPECIAL_ERRORS and not unit.frame.special_errors)
        or (kind == "low" and unit.frame.chassis not in STRIDING)
        or (kind in ("painted", "locked") and unit.has("chaffed"))
    )
