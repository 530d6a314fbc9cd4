"""The veteran's opinion of each option, in points of damage to the monster."""

from collections.abc import Callable
from typing import Any

from mechtable.engine.question import Question
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.veteran import attack, worth
from mechtable.games.mechasquad.veteran.fate import FateJudge
from mechtable.games.mechasquad.veteran.trail import TrailJudge


def score_options(state: State, question: Question) -> list[float]:
    score = _judge(state, question)
    return [score(option.value) for option in question.options]


def _judge(state: State, question: Question) -> Callable[[Any], float]:
    match question.kind:
        case "fate":
            return FateJudge(state).score
        case "trail":
            return TrailJudge(state).score
        case "part":
            blow = question.about
            assert isinstance(blow, dict)
            return lambda part: -worth.cost_of_damage(state, part, blow[part])
        case "free-box" | "box":
            return lambda box: -1 if box is None else worth.of_box(state, box)
        case "unlock":
            return lambda line: worth.of_ability(state.stage.sheet.grid.lines[line].ability)
        case "pool":
            return lambda pool: worth.of_attack(worth.dice_chances(state), pool, state.turn.reroll)
    return lambda choice: attack.score(state, choice)
