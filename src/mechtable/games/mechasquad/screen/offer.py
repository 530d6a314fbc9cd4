"""The tools for a question, and why other things are not allowed."""

from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Barred, Offer, Tool
from mechtable.games.mechasquad.events.dice import attack_pool
from mechtable.games.mechasquad.rules.fate import BLACK_SLOTS, may_pick, why_closed
from mechtable.games.mechasquad.rules.grid import lines_finished_by, open_boxes
from mechtable.games.mechasquad.rules.rerolls import rerollable
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import SLOTS


def offer_for(state: State, question: Question) -> Offer:
    turn = state.turn
    if "draw" in question.free:
        return Offer(tools=[Tool(do="draw", label="Draw", input="own")])
    if "reroll" in question.free:
        fixed = [place for place in range(len(turn.dice)) if place not in rerollable(turn)]
        pool = attack_pool(turn.dice)
        tool = Tool(do="reroll", label="Re-roll", input="form", pool=pool, locked_dice=fixed)
        return Offer(tools=[tool])
    if question.kind == "free-box" and any(
        lines_finished_by(state, it) for it in open_boxes(state)
    ):
        reason = "A free box may not finish a row or column."
        return Offer(barred=[Barred(label="Unlit boxes", reason=reason)])
    return Offer(barred=_barred_picks(state)) if question.kind == "fate" else Offer()


def _barred_picks(state: State) -> list[Barred]:
    """Each has the colour, or the black die's slot, as its token."""
    rolled = state.turn.rolled
    allowed = may_pick(state.turn.mood, list(rolled))
    barred = [
        Barred(label=colour.title(), reason=f"Wounded: {allowed[0]} comes first.", token=colour)
        for colour in rolled
        if colour not in allowed
    ]
    return barred + [
        Barred(label=f"Black in {SLOTS[slot]}", reason=reason, token=slot)
        for slot in BLACK_SLOTS
        if "black" in allowed and (reason := why_closed(state, slot, rolled["black"][0]))
    ]
