"""The odds' speed on new questions against icepool."""

from math import isclose
from random import Random
from time import process_time
from typing import Any, NamedTuple

import icepool

import mechtable

QUESTIONS = 400


class Attack(NamedTuple):
    dice: int
    hits: int
    defence_dice: int
    defence: int
    damage: int
    pen: int | None
    finisher: int | None
    round: int


def questions() -> list[Attack]:
    random, found = Random(1), dict[Attack, None]()
    while len(found) < QUESTIONS:
        pools = (random.randint(*span) for span in ((3, 10), (0, 8), (3, 10), (0, 6)))
        dice, hits, defence_dice, defence = pools
        pen, finisher = random.choice((None, 4, 5, 6, 7, 8)), random.choice((None, None, 1, 2))
        damage, round = 50 * random.randint(2, 16), random.randint(1, 5)
        found[Attack(dice, hits, defence_dice, defence, damage, pen, finisher, round)] = None
    return list(found)


def ours(attack: Attack) -> dict[int, float]:
    odds = mechtable.odds(
        "mechastellar",
        attack=f"{attack.dice}d10+{attack.hits}",
        defense=f"{attack.defence_dice}d10+{attack.defence}",
        damage=attack.damage,
        pen=attack.pen,
        finisher=attack.finisher,
        round=attack.round,
    )
    return dict(odds.outcomes)


# These are made once, so that icepool keeps its own caches of their sums.
DIE = icepool.d10.map(lambda face: (face >= 5) + (face == 10))
FAILURE = {needs: (icepool.d10 < needs).if_else(1, 0) for needs in range(11)}


def icepools(attack: Attack) -> dict[int, float]:
    def damage(hits: int) -> Any:
        finishes = hits >= 10 or (hits and attack.finisher is not None)
        saves = hits + (attack.finisher or 0) + attack.round if finishes else 0
        failed = min(saves, 10) @ FAILURE[2] + min(hits, 3) @ FAILURE[attack.pen or 0]
        return attack.damage * hits + 1000 * (failed + max(0, saves - 10))

    margin = attack.dice @ DIE + attack.hits - (attack.defence_dice @ DIE + attack.defence)
    dealt = margin.map(lambda hits: max(0, hits)).map(damage)
    return {amount: ways / dealt.denominator() for amount, ways in dealt.items()}


def new_questions() -> None:
    first, *asked = questions()
    seconds, answers = [], []
    for answer in (ours, icepools):
        answer(first)  # Imports are no part of a question.
        start = process_time()
        answers.append([answer(attack) for attack in asked])
        seconds.append((process_time() - start) / len(asked))
    for mine, theirs in zip(*answers, strict=True):
        if mine.keys() != theirs.keys() or not all(isclose(mine[it], theirs[it]) for it in mine):
            raise SystemExit("The two disagree.")
    print(
        f"A new MechaStellar question: {seconds[0] * 1e3:.2f} ms, and icepool "
        f"{seconds[1] * 1e3:.2f} ms: {seconds[1] / seconds[0]:.0f} times as fast"
    )


if __name__ == "__main__":
    new_questions()
