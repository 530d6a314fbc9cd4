"""Which sets and runs a handful of dice holds."""

from collections.abc import Iterator, Sequence

from mechtable.games.mechasquad.words import FACES, FigureName

_SETS: dict[FigureName, int] = {
    "pair": 2,
    "three-kind": 3,
    "four-kind": 4,
    "five-kind": 5,
    "six-kind": 6,
}
_RUNS: tuple[tuple[FigureName, range], ...] = (
    ("straight", range(1, 6)),
    ("straight", range(2, 7)),
    ("long-straight", range(1, 7)),
)


def figures_in(faces: Sequence[int]) -> Iterator[tuple[FigureName, tuple[int, ...]]]:
    """Each figure, with the faces that make it.

    >>> list(figures_in([3, 5, 3, 3]))
    [('pair', (3, 3)), ('three-kind', (3, 3, 3))]
    """
    for face in FACES:
        if (count := faces.count(face)) > 1:
            yield from ((name, (face,) * size) for name, size in _SETS.items() if size <= count)
    if len(faces) >= len(_RUNS[0][1]):
        yield from ((name, tuple(run)) for name, run in _RUNS if all(f in faces for f in run))
