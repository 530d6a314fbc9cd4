"""What the veteran thinks things are worth, in points of damage to the monster."""

from mechtable.games.mechasquad.hands import Hands, hands_on
from mechtable.games.mechasquad.rules.city import free_squares
from mechtable.games.mechasquad.rules.mecha import targets_of
from mechtable.games.mechasquad.rules.pool import Pool, fixed_and_loose
from mechtable.games.mechasquad.rules.scoring import damage_scale
from mechtable.games.mechasquad.sheet import Ability
from mechtable.games.mechasquad.stage import Blow
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import Bonus, Effect, Part, Reroll

DAMAGE_A_TURN = 3.6
SQUARES_A_TURN = 3.6
USE: dict[Effect, float] = {"nudge": 1.9, "reroll": 0.8, "flip": 1.5, "set": 2.9}
BONUS: dict[Bonus, float] = {
    "minus-one": 0.3,
    "no-mecha": 0.8,
    "no-city": 1.8,
    "stun": 3,
    "unlock": 3,
}
_LOSS_A_TURN: dict[Part, float] = {"head": 0.5, "arms": 2.2, "legs": 2.2, "core": 4}


def turns_needed(state: State) -> float:
    return state.life / DAMAGE_A_TURN


def own_turns_needed(state: State) -> float:
    return turns_needed(state) / max(sum(pilot.standing for pilot in state.pilots), 1)


def of_square(state: State) -> float:
    """Room is cheap until the trail would outgrow the map."""
    wanted = turns_needed(state) * SQUARES_A_TURN
    return min(max(0.75 * wanted / (free_squares(state).bit_count() + 1), 0.15), 1.0)


def cost_of_damage(state: State, part: Part, points: int) -> float:
    """A part's boxes grow dearer as they run out, and as the game has longer to run."""
    turns, left = own_turns_needed(state), state.pilot.boxes[part]
    spare = turns * (0.9 if part == "core" else 0.35) + 0.5

    def peril(boxes: int) -> float:
        return 1 if boxes <= 0 else 0.55 * 0.5 ** (2 * boxes / spare)

    loss = _LOSS_A_TURN[part] * (turns + 1)
    if part == "core" and sum(pilot.standing for pilot in state.pilots) == 1:
        loss += 15
    return 0.7 * loss * (peril(left - points) - peril(left)) + 0.02 * min(points, left)


def cost_of_blow(state: State, blow: Blow) -> float:
    targets = targets_of(state, blow).items()
    return min((cost_of_damage(state, part, points) for part, points in targets), default=0)


def of_ability(ability: Ability) -> float:
    return sum(USE[ability.effect] * (1 if c == "any" else 0.8) for c in ability.circles)


def of_box(state: State, box: int) -> float:
    """A share of each unfinished line's ability, the more the nearer the line is to done."""
    pilot, turns, worth = state.pilot, own_turns_needed(state), 0.0
    for name, line in state.stage.sheet.grid.lines.items():
        if box in line.boxes and name not in pilot.abilities:
            more = len(line.boxes.difference(pilot.crossed)) - 1
            worth += of_ability(line.ability) * 0.4**more * min(1, turns / (3 * more + 0.01))
    return worth


def dice_chances(state: State) -> Hands:
    """Figures at their damage plus the reward that they always bring."""
    figures = state.stage.sheet.figures
    return hands_on(
        tuple(
            (name, damage + (round(BONUS[always]) if (always := figures[name].always) else 0))
            for name, damage in damage_scale(state)
        )
    )


def of_attack(chances: Hands, pool: Pool, reroll: Reroll) -> float:
    return chances.mean(*fixed_and_loose(pool, reroll))
