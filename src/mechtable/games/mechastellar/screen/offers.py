"""The tools that answer each question, and why other things are not allowed."""

from collections.abc import Iterator

from mechtable.engine import battlefield
from mechtable.engine.battlefield import clipped, ground_area, joined, reach_area, without
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Barred, Choice, FormField, Offer, Tool
from mechtable.engine.screen.parts import Area
from mechtable.games.mechastellar.events.combat import clash_sums
from mechtable.games.mechastellar.forecast import forecast_after, outlook
from mechtable.games.mechastellar.rules import area, targeting
from mechtable.games.mechastellar.rules.clash import Tilt
from mechtable.games.mechastellar.rules.menu import Menu
from mechtable.games.mechastellar.rules.panels import PANEL, Panel
from mechtable.games.mechastellar.rules.placing import PLACE, Site
from mechtable.games.mechastellar.rules.push import PUSH, STEP, Pushing
from mechtable.games.mechastellar.rules.routes import Planner
from mechtable.games.mechastellar.rules.situation import reach_of
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc

_GAITS = {
    "move": "It spends one move.",
    "disengage": "A Move Action, and 1 Momentum for each enemy, to leave the melee.",
    "accelerate": "A short extra move in place of your attack. The unit flies for the turn.",
    "boost": "Accelerate: a short move for a point of Boost or Power, with Fly for the turn.",
    "feint": "A free move out of the melee.",
}

_DUTY = "The pair must close in, and attack only each other. A kill earns extra VP."
_NOTES = {
    "challenge": _DUTY,
    "revenge": _DUTY,
    "board": "Aboard, a unit is safe and is repaired. It may launch as the next round begins.",
    "reinforce": "It moves only 4 at a time this turn, and needs Zeal to attack.",
    "early-counter": "If it does, it has no Elite bonus for this defence, and no later Counter.",
    "battle-damage": "Battle Damage lasts for the rest of the battle.",
}


def offer_for(state: State, question: Question) -> Offer:
    match question.about:
        case Menu() as menu:
            tools = (tool for tool in _turn_tools(state, menu) if tool.do in question.free)
            return Offer(
                tools=tuple(tools),
                barred=tuple(_barred(state, menu)),
                note=_note(menu),
                unspent=_unspent(menu),
            )
        case Site() as site:
            return Offer(tools=(_placement(state, site),))
        case Planner() as planner:
            return Offer(tools=(_path(state, planner),))
        case Panel() as panel:
            return _panel(state, panel, is_form=PANEL in question.free)
        case Pushing(unit, steps):
            reach = ground_area(state.space, Disc(unit.at, state.space.length(STEP * steps)))
            help = "Point the way. Walls, units and falls all hurt."
            tool = Tool(
                do=PUSH, label="Push", input="template", token=unit.id, area=reach, help=help
            )
            return Offer(tools=(tool,))
    if "turn" in question.free:
        return Offer(tools=(_facing(question.token),))
    return Offer(note=_NOTES.get(question.kind, ""))


def _facing(token: str, help: str = "") -> Tool:
    return Tool(do="turn", label="Turn", input="facing", token=token, help=help)


def _placement(state: State, site: Site) -> Tool:
    space = state.space
    table = ground_area(space, battlefield.box(0, 0, *space.size))
    ground = clipped(joined(ground_area(space, it) for it in site.ground), table)
    return Tool(
        do=PLACE, label="Place", input="placement", token=site.unit.id, area=ground, turns=True
    )


def _turn_tools(state: State, menu: Menu) -> Iterator[Tool]:
    unit, space = menu.unit, state.space
    yield from (_path(state, planner) for planner in menu.planners)
    if menu.climber.pieces:
        planner = menu.climber.planners[-1]
        tops = joined(ground_area(space, piece.shape) for piece in menu.climber.pieces)
        yield Tool(
            do="climb",
            label="Climb",
            input="path",
            help="Gets onto High Ground, using as many moves and Accelerates as that takes.",
            token=unit.id,
            area=clipped(tops, ground_area(space, Disc(unit.at, planner.budget))),
            turns=planner.turns,
        )
    for slot, weapon in area.area_weapons(menu.gunsight):
        help = "Point the way. The area must cover an enemy that the unit could shoot."
        label = f"Aim {weapon.name}"
        yield Tool(do=f"area-{slot}", label=label, input="template", token=unit.id, help=help)
    yield _facing(unit.id, "It spends one move to turn on the spot.")


def _path(state: State, planner: Planner) -> Tool:
    gait = planner.gait
    return Tool(
        do=gait.id,
        label=gait.label,
        input="path",
        help=_GAITS[gait.id],
        token=planner.unit.id,
        area=_reach(state, planner),
        turns=planner.turns,
    )


def _reach(state: State, planner: Planner) -> Area:
    space = state.space

    def zone(enemy: Unit) -> Area:
        return ground_area(space, Disc(enemy.at, space.length(state.rules.engagement_range)))

    if planner.crashes:
        return ground_area(space, Disc(planner.unit.at, planner.budget))
    reach = reach_area(space, planner.router().reach())
    if planner.zones:
        into_melee = reach_area(space, planner.router(tuple(it.id for it in planner.zones)).reach())
        reach = joined([reach, clipped(into_melee, joined(map(zone, planner.zones)))])
    for enemy in planner.holders:
        reach = (without if planner.gait.breaks_off else clipped)(reach, zone(enemy))
    return reach


def _barred(state: State, menu: Menu) -> Iterator[Barred]:
    for enemy in menu.gunsight.enemies:
        for slot, weapon in menu.unit.working_weapons():
            if not any(it.slot == slot and it.target is enemy for it in menu.attacks):
                reason = _why_not(state, menu, slot, weapon, enemy)
                yield Barred(label=weapon.name, reason=reason, token=enemy.id)
    if not menu.may_end:
        yield Barred(label="End turn", reason=_note(menu))


def _why_not(state: State, menu: Menu, slot: int, weapon: Weapon, enemy: Unit) -> str:
    gunsight, unit = menu.gunsight, menu.unit
    if "crash" in weapon.tags:
        return "It is used by Crashing through an enemy."
    reason = gunsight.why_not(weapon, enemy, targeting.modes_of(weapon)[0])
    if reason == targeting.OUT_OF_RANGE:
        beyond = state.distance(unit, enemy) - state.space.length(reach_of(state.rules, weapon))
        return f"Out of range by {state.field.words(beyond)}."
    if reason:
        return f"{enemy.name} is {reason}."
    return gunsight.why_too_dear(weapon, slot)


def _note(menu: Menu) -> str:
    if menu.must_return_fire:
        return "Return Fire: this unit must attack while it has a target."
    if not menu.duty.rivals:
        return ""
    return menu.duty.reason + ("" if menu.duty.is_met else " Not every lit spot will do.")


def _unspent(menu: Menu) -> str:
    if not menu.may_end:
        return ""
    if menu.attacks:
        return f"{menu.unit.name} can still attack."
    return f"{menu.unit.name} has not moved." if menu.moves and not menu.turn.has_acted else ""


def _panel(state: State, panel: Panel, *, is_form: bool) -> Offer:
    fields = tuple(
        FormField(
            id=row.id,
            label=row.label,
            choices=tuple(Choice(id=it.id, label=it.label, help=it.help) for it in row.picks),
        )
        for row in panel.rows
    )
    form = Tool(do=PANEL, label="Combine", input="form", fields=fields)
    if not isinstance(tilt := panel.subject, Tilt):
        return Offer(tools=(form,) if is_form else ())
    clash = tilt.clash
    pools = {True: clash.offence.now.shown("Attack"), False: clash.defence.now.shown("Defence")}
    if panel.has_dice:
        unit = clash.attack.attacker if tilt.attacking else clash.attack.target
        picking = {
            "label": "Confirm",
            "pool": pools.pop(tilt.attacking),
            "locked_dice": clash.roll(tilt.attacking).now.rerolled,
            "help": f"Click any dice to reroll them with {unit.profile.points_name}.",
        }
        form = form.model_copy(update=picking)
    sums = clash_sums(clash.offence.tally(""), clash.defence.tally(""))[:2]
    return Offer(
        tools=(form,) if is_form else (),
        pools=tuple(pools.values()),
        sums=sums,
        unspent="" if tilt.attacking else _doom(state, tilt),
    )


def _doom(state: State, tilt: Tilt) -> str:
    target = tilt.clash.attack.target
    kill = outlook(forecast_after(state, tilt), target.hp).kill
    return f"Unanswered, this blow is likely to destroy {target.name}." if kill > 0.5 else ""
