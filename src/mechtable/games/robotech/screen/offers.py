"""The tools that each question puts in a player's hand, and why other things are barred."""

from typing import cast

from mechtable.engine.battlefield import clipped, joined, outline_area, reach_area
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Barred, Choice, FormField, Offer, Tool
from mechtable.engine.screen.parts import Area
from mechtable.engine.sums import counted, sum_of
from mechtable.games.robotech.field import CLIMB
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.courses import Course
from mechtable.games.robotech.rules.defence import Hit, halving_helps
from mechtable.games.robotech.rules.deployment import undeployed, zone
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.screen.sheets import in_brief
from mechtable.games.robotech.state import State


def offer(state: State, question: Question) -> Offer:
    match question.kind:
        case "deploy":
            return _deploy(state, cast("str", question.about))
        case "modes":
            return _modes([state.mecha[id] for id in cast("tuple[str, ...]", question.about)])
        case "march" | "move":
            return _move(state, question)
        case "combat":
            note = "Click an enemy to attack with everyone, or one of yours to choose its attacks."
            return Offer(note=note, barred=_out_of_reach(state, question, state.waiting()))
        case "declare":
            return _declare(state, question)
        case "defend" | "impact":
            return _defend(state, cast("Hit", question.about))
        case "push":
            help = "Point the way that it is pushed."
            tool = Tool(do="push", label="Push", input="facing", token=question.token, help=help)
            return Offer(tools=(tool,))
    return Offer()


def _deploy(state: State, squadron: str) -> Offer:
    ids = tuple(mecha.id for mecha in undeployed(state, squadron))
    tool = Tool(
        do="deploy",
        label="Deploy",
        input="group",
        help="Click in your zone. Then drag single figures to adjust them.",
        token=ids[0],
        tokens=ids,
        area=outline_area(state.field.space, zone(state, state.squadrons[squadron].team)),
        turns=True,
    )
    return Offer(tools=(tool,))


def _modes(able: list[Mecha]) -> Offer:
    fields = tuple(
        FormField(
            id=mecha.id,
            label=mecha.name,
            choices=tuple(
                Choice(id=mode.name, label=mode.name, help=in_brief(mode))
                for mode in mecha.design.modes
            ),
        )
        for mecha in able
    )
    return Offer(tools=(Tool(do="modes", label="A mode for each", input="form", fields=fields),))


def _move(state: State, question: Question) -> Offer:
    ids, lead = cast("tuple[str, ...]", question.about), state.mecha[question.token]
    courses = [Course(state, state.mecha[id]) for id in ids]
    alone = question.kind == "move"
    tool = Tool(
        do=question.kind,
        label="Move",
        input="path" if alone else "group",
        help="" if alone else "Drag any of them, or click the ground. Click one to move it alone.",
        token=lead.id,
        tokens=ids,
        area=_reach(Course(state, lead)),
        turns=True,
    )
    barred = tuple(
        Barred(label=it.mecha.name, reason=reason) for it in courses if (reason := it.why_stuck())
    )
    note = ""
    if any(course.held_by for course in courses):
        note = "Leaving hand to hand costs 1 CP for each enemy touched."
        if not all(course.held_by for course in courses):
            note += " Engaged mecha stay, unless you move them singly."
    return Offer(tools=(tool,), barred=barred, note=note)


def _reach(course: Course) -> Area | None:
    """Where it can go on its own level, and with what is left after a climb."""
    if course.why_stuck():
        return None
    mecha, space, relief = course.mecha, course.space, course.state.field.relief
    area = reach_area(space, course.router(course.speed, climbs=False).reach())
    blocks = [it for it in relief.blocks if space.near(mecha.base, it[0], course.speed)]
    if mecha.profile.flight or not blocks:
        return area
    if mecha.level:
        tops = (outline_area(space, shape) for shape, top in blocks if top == mecha.level)
        area = clipped(area, joined(tops))
    steps = [abs(top - mecha.level) for top in (0, *(top for _, top in blocks))]
    climb = max((step for step in steps if step <= CLIMB), default=0) * INCH
    if not 0 < climb < course.speed:
        return area
    return joined([area, reach_area(space, course.router(course.speed - climb).reach())])


def _out_of_reach(state: State, question: Question, able: list[Mecha]) -> tuple[Barred, ...]:
    sights, offered = Sights(state), {option.token for option in question.options}
    armed = [mecha for mecha in able if mecha.loaded] or able
    return tuple(
        Barred(
            label=enemy.name,
            reason=sights.why_not(min(armed, key=lambda it: sights.survey.gap(it, enemy)), enemy),
            token=enemy.id,
        )
        for enemy in state.enemies_of(able[0])
        if enemy.id not in offered
    )


def _declare(state: State, question: Question) -> Offer:
    declared = cast("tuple[Attack, ...]", question.about)
    named = "; ".join(f"{it.name} at {state.mecha[it.target].name}" for it in declared)
    return Offer(
        note=f"Declared, for {cost_of(declared)} CP: {named}."
        if declared
        else "Undo goes back to the squadron.",
        barred=_out_of_reach(state, question, [state.mecha[question.token]]),
    )


def _defend(state: State, hit: Hit) -> Offer:
    target, barred = state.mecha[hit.target], []
    if not halving_helps(hit, target):
        barred.append(
            Barred(label="Roll with the impact", reason="Halving it would change nothing.")
        )
    strike = (
        "" if hit.strike is None else f"{state.mecha[hit.by].name} rolled {hit.strike} to strike. "
    )
    return Offer(
        note=f"{strike}You have {counted(state.pools[target.team], 'Command Point')} (CP).",
        sums=(sum_of("Mega-Damage", hit.parts),) if hit.parts[1:] else (),
        barred=tuple(barred),
    )
