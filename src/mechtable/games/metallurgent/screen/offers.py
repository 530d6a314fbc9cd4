"""The tools for a question's free answers, and why other things are barred."""

from collections.abc import Iterator

from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Barred, Offer, Tool
from mechtable.engine.screen.parts import Area, Cell
from mechtable.games.metallurgent.events import area_of
from mechtable.games.metallurgent.hexes import PLANE
from mechtable.games.metallurgent.rules.desk import Action
from mechtable.games.metallurgent.rules.means import weapons_of, why_not_ready
from mechtable.games.metallurgent.rules.orders import Menu
from mechtable.games.metallurgent.rules.reactions import Threat
from mechtable.games.metallurgent.rules.routes import Reach, why_not_flank
from mechtable.games.metallurgent.rules.situation import Shot, shot_at, why_not_shot
from mechtable.games.metallurgent.rules.stats import output_of
from mechtable.games.metallurgent.screen.insight import explained
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit


def offer_for(state: Sortie, question: Question) -> Offer:
    about = question.about
    if isinstance(about, Threat):
        unit = state.units[question.token]
        return Offer(
            note=(
                f"{unit.name} has {unit.energy} Energy (EN), "
                f"and gains {max(0, output_of(unit))} as its next Turn begins."
                + " Pick its name to Block with another part."
                * any(it.token for it in question.options)
            )
        )
    if not isinstance(about, Menu):
        return Offer()
    tools = tuple(_tool(state, about, do) for do in question.free)
    if question.kind != "act":
        return Offer(tools=tools)
    return Offer(
        tools=tools, barred=tuple(_barred(state, about)), unspent=_unspent(about.unit, question)
    )


def _unspent(unit: Unit, question: Question) -> str:
    """Holding back some Energy is usual, so only a Turn that spent none is queried."""
    if unit.spent_energy or question.default != "end":
        return ""
    values = (it.value for it in question.options)
    if any(isinstance(it, Action) and isinstance(it.about, Shot) for it in values):
        return f"{unit.name} has not attacked."
    return f"{unit.name} can still move." if "move" in question.free and unit.cruise else ""


def _tool(state: Sortie, menu: Menu, do: str) -> Tool:
    unit, (kind, _, name) = menu.unit, do.partition(":")
    area = area_of(menu.places[do]) if menu.places and do in menu.places else None
    if kind == "move" and menu.reach:
        advice = "Each hex shows its cost. F is a sprint (Flanking), and ! does harm."
        return Tool(
            do=do,
            label="Move",
            input="path",
            token=unit.id,
            area=_reach_area(menu.reach),
            turns=True,
            help=advice,
        )
    if kind == "turn":
        return Tool(do=do, label="Turn", input="facing", token=unit.id, help="Turn on the spot.")
    if kind == "aim":
        means = next(it for it in menu.arsenal if it.id == name)
        return Tool(
            do=do,
            label=f"Aim {means.name}",
            input="template",
            token=unit.id,
            help="Fire at a hex or a Structure.",
        )
    if kind == "lay":
        label = unit.frame.fittings[int(name.partition(".")[0])].gear.name
        return Tool(do=do, label=label, input="template", token=unit.id, area=area)
    helps = {
        "look": "Point at any hex to see what is in sight from it.",
        "hide": explained("hidden.setup"),
        "jump": explained("reverse-joint.jump"),
    }
    return Tool(
        do=do,
        label=kind.title(),
        input="placement",
        token=unit.id,
        area=area,
        turns=kind != "jump",
        help=helps.get(kind, ""),
    )


def _reach_area(reach: Reach) -> Area:
    cruise = reach.unit.cruise
    return Area(
        cells=tuple(
            Cell(
                spot=PLANE.spot(place),
                label=f"{'!' * (place in reach.perilous)}{'F' * (cost > cruise)}{cost}",
            )
            for place, cost in reach.costs.items()
            if cost
        )
    )


def _barred(state: Sortie, menu: Menu) -> Iterator[Barred]:
    unit = menu.unit
    if unit.has("shutdown") or unit.has("idle") or not unit.in_play:
        return
    if reason := why_not_flank(state, unit):
        yield Barred(label="Flank", reason=reason)
    for means in weapons_of(state.climate, unit):
        if reason := why_not_ready(state.climate, unit, means):
            yield Barred(label=means.name, reason=reason)
        elif not (means.weapon.lays or means.payload.cooling):
            for enemy in state.enemies_of(unit):
                if reason := why_not_shot(state, shot_at(unit, means, enemy, enemy.at)):
                    yield Barred(
                        label=f"{means.name} on {enemy.name}", reason=reason, token=enemy.id
                    )
