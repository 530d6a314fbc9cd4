"""The game's dice as the log draws them."""

from collections.abc import Collection, Iterable, Sequence

from mechtable.engine.screen.parts import Die, Pool
from mechtable.games.mechasquad.state import AttackDie
from mechtable.games.mechasquad.words import SIDES


def coloured(label: str, dice: Iterable[tuple[str, int]]) -> Pool:
    return Pool(label=label, dice=[Die(face=f, sides=SIDES, colour=colour) for colour, f in dice])


def attack_pool(
    dice: Sequence[AttackDie], *, thrown: Collection[int] = (), scoring: Collection[int] = ()
) -> Pool:
    shown = [
        Die(
            face=die.face,
            sides=SIDES,
            colour=die.colour,
            mark="success" if place in scoring else "plain",
            rerolled=place in thrown,
        )
        for place, die in enumerate(dice)
    ]
    return Pool(label="Attack", dice=shown)


def spoken(dice: Iterable[tuple[str, int]]) -> str:
    """
    >>> spoken([("red", 6), ("red", 4), ("black", 2)])
    'red 6 4, black 2'
    """
    faces: dict[str, list[str]] = {}
    for colour, face in dice:
        faces.setdefault(colour, []).append(str(face))
    return ", ".join(" ".join([colour, *each]) for colour, each in faces.items())
