"""Going Low, standing up, and paying to clear Conditions."""

from mechtable.engine.question import Option
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.costs import manoeuvre_price, pay_manoeuvre
from mechtable.games.metallurgent.rules.desk import Action, Actions, say
from mechtable.games.metallurgent.rules.stats import can
from mechtable.games.metallurgent.rules.terrain import speed_in_hand, spend_speed
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit, is_clearable

STANDING_UP = 2
_CLEARABLE = ("slow", "stuck", "staggered", "painted", "locked")


def posture_options(state: Sortie, unit: Unit) -> Actions:
    if not unit.has("low"):
        cost = 0 if can(unit, "squat") else 1 + unit.has("dear-crouch")
        able = can(unit, "squat") or can(unit, "crouch") or can(unit, "steady")
        if able and not unit.hanging and speed_in_hand(unit) >= cost:
            yield Option(
                "low",
                "Go Low",
                Action("low.height", _go_low, unit, cost, f"{cost} MS" if cost else "Free"),
                token=unit.id,
            )
    elif _can_rise(unit) and speed_in_hand(unit) >= STANDING_UP:
        yield Option(
            "stand",
            "Stand up",
            Action("low.movement", _stand, unit, STANDING_UP, f"{STANDING_UP} MS"),
        )


def _can_rise(unit: Unit) -> bool:
    return unit.has("low") and all(map(is_clearable, unit.effects["low"]))


def spring_options(state: Sortie, unit: Unit) -> Actions:
    """A Quadruped may pay to stand at any time."""
    if _can_rise(unit) and can(unit, "squat") and (price := manoeuvre_price(state, unit)):
        yield Option(
            "spring", "Spring up", Action("quadruped.squat", _stand, unit, 0, price), token=unit.id
        )


async def _go_low(table: Play, unit: Unit, cost: int) -> None:
    spend_speed(unit, cost)
    afflict(table, unit, "low")


async def _stand(table: Play, unit: Unit, cost: int) -> None:
    if cost:
        spend_speed(unit, cost)
    else:
        await pay_manoeuvre(table, unit)
    unit.drop("low")
    say(table, unit, "low.movement", "{unit} stands up.")


def clearing_options(state: Sortie, unit: Unit) -> Actions:
    for kind in _CLEARABLE:
        held = unit.effects.get(kind, ())
        if (
            held
            and all(it.lasts in ("cleared", "field") for it in held)
            and (price := manoeuvre_price(state, unit))
        ):
            yield Option(
                f"clear:{kind}",
                f"Clear {GLOSSARY[kind].label}",
                Action("condition.clearing", _clear, unit, kind, price),
            )


async def _clear(table: Play, unit: Unit, kind: str) -> None:
    await pay_manoeuvre(table, unit)
    for mark in unit.effects[kind]:
        if mark.lasts == "field":
            unit.add("slipped-lock", Effect("upkeep", source=mark.source))
    unit.drop(kind)
    say(table, unit, "condition.clearing", "{unit} is no longer {0}.", GLOSSARY[kind].label)
