"""Small battles for the rule tests. Blue (a1, a2...) faces east, and Red (b1, b2...) west."""

from dataclasses import dataclass

import pytest

from mechtable.engine.seats import Team
from mechtable.errors import Refused
from mechtable.games.robotech.events.combat import Fired, Swung
from mechtable.games.robotech.field import Field
from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.rules import turn
from mechtable.games.robotech.rules.combat import combat_step
from mechtable.games.robotech.rules.movement import mode_called, movement_step
from mechtable.games.robotech.rules.muster import recruit
from mechtable.games.robotech.schemas.mecha import Design
from mechtable.games.robotech.schemas.scenarios import Map
from mechtable.games.robotech.settings import Settings
from mechtable.games.robotech.state import Activation, Squadron, State
from mechtable.scenarios import find_bundled
from tests.support.scripted import match_from, option_ids, run

ROW = 24


@dataclass
class At:
    unit: str
    x: float
    y: float = ROW
    facing: int | None = None
    mode: str | None = None
    squadron: int = 1
    mdc: int | None = None


def piece(kind, left, right, height=0, top=ROW - 6, bottom=ROW + 6):
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"kind": kind, "height": height, "shape": {"polygon": corners}}


def arena(blue, red, terrain=(), cp=(9, 0), **options):
    """Blue's go in turn 1. Unless given Command Points, Red has none and so is asked nothing."""
    pools = {"Blue": cp[0], "Red": cp[1]}
    state = State(
        rules=Settings.with_options(options),
        field=Field(Map(name="Arena", terrain=terrain)),
        teams=(Team("Blue", ("Blue",)), Team("Red", ("Red",))),
        squadrons={},
        mecha={},
        pools=pools,
        full_pools=dict(pools),
        edges={"Blue": "south", "Red": "north"},
        go="Blue",
        phase="action",
        turn=1,
    )
    for team, letter, facing, units in (("Blue", "a", 90, blue), ("Red", "b", 270, red)):
        for number, at in enumerate(units if isinstance(units, list) else [units], start=1):
            design, id = (
                GAME.library.get("units", at.unit, Design),
                f"{letter.upper()}{at.squadron}",
            )
            squadron = state.squadrons.setdefault(id, Squadron(id, id, team, team, 0, 0))
            squadron.cost, squadron.mdc = squadron.cost + 10, squadron.mdc + design.mdc
            mecha = recruit(f"{letter}{number}", design.name, squadron, design)
            mecha.status, mecha.mdc = "fighting", at.mdc or mecha.mdc
            mecha.facing = facing if at.facing is None else at.facing
            mecha.mode = mode_called(mecha, at.mode) if at.mode else 0
            state.put(mecha, state.field.space.locate((at.x, at.y)))
            state.mecha[mecha.id] = mecha
    return state


def duel(blue="vf-1a", red="tomahawk", gap=6, mode=None, **more):
    return arena(
        At(blue, 20, mode=mode), At(red, 21.5 + gap + 0.25 * [blue, red].count("glaug")), **more
    )


def mustered(scenario="battle", **options):
    found = find_bundled(f"robotech/{scenario}")
    return GAME.set_up(found.scenario, found.rules(options))


def deployed(scenario="battle", **options):
    state = mustered(scenario, **options)
    play(state, lambda: state.phase == "command", rolls=[6, 1])
    return state


def begin(state, step, *who):
    squadron = state.mecha[who[0]].squadron
    state.squadrons[squadron].activated = True
    state.activation = Activation(squadron, list(who), step)


def play(state, until, **script):
    async def steps(table):
        while not until() and GAME.verdict(state) is None:
            await turn.step(table)

    return run(state, steps, **script)


def next_question(state):
    return match_from(GAME, state).question


def told(played):
    names = {id: id for letter in "abAB" for id in (f"{letter}{n}" for n in range(40))}
    return [event.tell(names) for event in played.events]


def rules_told(played):
    return [line.rule for line in told(played)]


# Attacks. A VF-1A Battloid's first weapon is its gun pod.

GUN = "weapon-1:b1"


def fight(state, *declared, who="a1", rolls=(), then=None, **answers):
    begin(state, "combat", who)
    answers = {"combat": [f"pick:{who}"], "declare": list(declared), **answers}
    return run(state, combat_step, rolls=rolls, then=then, answers=answers)


def attacks(state, *declared, who="a1"):
    """What a mecha is offered once it has declared these."""
    begin(state, "combat", who)
    match = match_from(GAME, state)
    if match.question.kind != "combat" or f"pick:{who}" not in option_ids(match.question):
        return []
    for answer in (f"pick:{who}", *declared):
        match.answer(answer)
    return option_ids(match.question)[:-1] if match.question.kind == "declare" else []


def modifiers(state, attack=GUN, who="a1"):
    """What the log shows as added to the die, beside the mecha's own skill."""
    played = fight(state, attack, who=who, then=1)
    return {part.label: part.value for part in played.noted(Fired | Swung)[0].parts[1:]}


def harm(state, *declared, **script):
    """The MDC that b1 loses."""
    before = state.mecha["b1"].mdc
    fight(state, *declared, **script)
    return before - state.mecha["b1"].mdc


# Moves


def move(state, x, y=ROW, who="a1", first=(), **more):
    begin(state, "movement", who)
    return run(
        state, movement_step, answers={"move": [*first, {"do": "move", "to": [x, y], **more}]}
    )


def refusal(state, *arguments, **more):
    with pytest.raises(Refused) as refused:
        move(state, *arguments, **more)
    return str(refused.value)


def spot(state, who="a1"):
    return pytest.approx(state.field.space.spot(state.mecha[who].at), abs=0.06)
