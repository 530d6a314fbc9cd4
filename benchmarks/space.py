"""CPU time of the geometry that bots call most, on a crowded table and on hexes."""

from collections.abc import Callable
from random import Random
from time import process_time

from mechtable.space import Board, Disc, Obstacle, Rectangle, Router, Shape

PIECES, BASES, MOVE = 20, 30, 10


def measure(board: Board) -> None:
    space, random = board.space, Random(1)

    def spot() -> tuple[float, float]:
        return random.uniform(1, space.size[0] - 1), random.uniform(1, space.size[1] - 1)

    terrain = [
        Shape(rectangle=Rectangle(spot(), random.uniform(2, 6), 3, random.randrange(180)))
        for _ in range(PIECES)
    ]
    bases: list[Disc] = []
    while len(bases) < BASES:
        if space.is_free(base := space.base(space.locate(spot()), 1.5), [*terrain, *bases]):
            bases.append(base)
    everything: list[Obstacle] = [*terrain, *bases]

    def router(index: int) -> Router:
        others = bases[index + 1 :] + bases[:index]
        blocked: list[Obstacle] = [*terrain[:14], *others[:15]]
        slow = [(it, 2) for it in terrain[14:]]
        budget = space.length(MOVE)
        return space.router(bases[index], budget, blocked=blocked, occupied=others[15:], slow=slow)

    aims = [space.toward(it.centre, space.locate(spot()), space.length(7)) for it in bases]
    calls: dict[str, tuple[int, Callable[[int], object]]] = {
        "between": (100, lambda it: space.between(bases[it], bases[it - 1], everything)),
        "route": (10, lambda it: router(it).route(aims[it])),
        "spread": (3, lambda it: router(it).spread()),
        "approach": (3, lambda it: router(it).approach(bases[it - 1].centre)),
        "reach": (1, lambda it: router(it).reach()),
    }
    for name, (rounds, call) in calls.items():
        best = min(milliseconds(call, BASES * rounds) for _ in range(5))
        print(f"{board.kind:6} {name:9} {best:7.3f} ms")


def milliseconds(call: Callable[[int], object], count: int) -> float:
    began = process_time()
    for index in range(count):
        call(index % BASES)
    return (process_time() - began) * 1000 / count


if __name__ == "__main__":
    measure(Board("open", 48, 48))
    measure(Board("hexes", 33, 30))
