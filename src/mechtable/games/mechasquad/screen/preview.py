"""What each choice would do."""

from dataclasses import replace

from mechtable.chance import Distribution
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Outcome, Preview
from mechtable.engine.screen.parts import Stat, percent
from mechtable.games.mechasquad.drawings import Placement, joined_to
from mechtable.games.mechasquad.events.grid import ability_in_words, uses_in_words
from mechtable.games.mechasquad.hands import hand_of, hands_on
from mechtable.games.mechasquad.rules.abilities import Use
from mechtable.games.mechasquad.rules.city import free_squares, zones_under
from mechtable.games.mechasquad.rules.fate import Pick
from mechtable.games.mechasquad.rules.grid import lines_finished_by
from mechtable.games.mechasquad.rules.pool import Pool, fixed_and_loose
from mechtable.games.mechasquad.rules.rerolls import Throw
from mechtable.games.mechasquad.rules.scoring import Claim, claims_in, damage_scale
from mechtable.games.mechasquad.screen.fate_preview import preview_pick
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import (
    BONUSES,
    FIGURES,
    LOSSES,
    NO_FIGURE,
    PARTS,
    ZONES,
    Part,
    zone_name,
)


def preview_of(state: State, question: Question, value: object) -> Preview:
    lines = state.stage.sheet.grid.lines
    match value:
        case Pick():
            return preview_pick(state, value)
        case Placement():
            return _placement(state, value)
        case Pool():
            dice = fixed_and_loose(value, state.turn.reroll)
            return _chances(state, hands_on(damage_scale(state)).attack(*dice))
        case Throw():
            return _throw(state, value.places)
        case Use():
            return _use(state, value)
        case Claim():
            return Preview(summary=_gains(state, value))
        case int():
            gained = [lines[line].ability for line in lines_finished_by(state, value)]
            return Preview(summary="; ".join(f"Gain {ability_in_words(a)}" for a in gained))
        case str() if isinstance(question.about, dict):
            part = PARTS[PARTS.index(value)]
            return _damage(state, part, question.about[part])
        case str():
            return Preview(summary=f"Uses: {uses_in_words(lines[value].ability)}")
    return Preview()


def _damage(state: State, part: Part, points: int) -> Preview:
    left = state.pilot.boxes[part] - points
    return Preview(summary=f"{left} left" if left > 0 else f"Destroyed: {LOSSES[part]}")


def _placement(state: State, place: Placement) -> Preview:
    room = joined_to(place.bits, free_squares(state) & ~place.bits).bit_count()
    notes = [
        f"On the {zone_name(zone)}: when this is filled, {ZONES[zone]}."
        for zone in zones_under(state, place.bits)
    ]
    return Preview(summary=f"{room} free squares stay within reach", notes=notes)


def _chances(state: State, damage: Distribution[int]) -> Preview:
    victory = damage.chance(lambda dealt: dealt >= state.life)
    return Preview(
        summary=f"{float(damage.mean()):.2f} damage on average",
        stats=[Stat(label="Victory", value=percent(float(victory)), tone="good")] * bool(victory),
        outcomes=[Outcome(damage=d, chance=c) for d, c in sorted(damage.as_floats().items())],
    )


def _throw(state: State, places: tuple[int, ...]) -> Preview:
    held = hand_of(die.face for place, die in enumerate(state.turn.dice) if place not in places)
    return _chances(state, hands_on(damage_scale(state)).after(held, len(places)))


def _use(state: State, use: Use) -> Preview:
    if use.face is None:
        preview = _throw(state, (use.place,))
    else:
        dice = list(state.turn.dice)
        dice[use.place] = replace(dice[use.place], face=use.face)
        made = [f"{FIGURES[c.figure]}: {_gains(state, c)}" for c in claims_in(state, dice)]
        preview = Preview(summary=made[0] if made else NO_FIGURE)
    if state.turn.reroll == "none" or state.rules.abilities_before_reroll:
        return preview
    return preview.model_copy(update={"notes": ("This gives up your re-roll.",)})


def _gains(state: State, claim: Claim) -> str:
    if claim.damage >= state.life:
        return f"{claim.damage} damage, and victory"
    return ", ".join([f"{claim.damage} damage", *(BONUSES[bonus] for bonus in claim.bonuses)])
