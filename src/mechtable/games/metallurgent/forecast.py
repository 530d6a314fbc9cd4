"""The exact odds of an attack, worked with the rules' own functions."""

from collections import Counter
from functools import cache, lru_cache, partial
from typing import NamedTuple

from mechtable.chance import Distribution, constant, die
from mechtable.engine.sums import total
from mechtable.games.metallurgent.arithmetic import Throw, jams, margins_of, pool_odds
from mechtable.games.metallurgent.rules.attack import aimed_part
from mechtable.games.metallurgent.rules.damage import (
    Hit,
    arriving,
    blow_of,
    is_doomed,
    spread,
    stand_in,
    take_hit,
)
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.unit import Unit


class Outlook(NamedTuple):
    """An attack's result on its target, before any reaction."""

    lost: int
    steps: int
    fatal: bool


def hit_odds(aim: Aim, raised: int = 0) -> Distribution[int]:
    """How many Hits, if the Target Number were `raised` by a Dodge."""
    if aim.weapon.sweeps:
        return constant(1)
    touchy = bool(aim.means.item) and (
        aim.payload.temperamental or aim.unit.has_on("temperamental", aim.means.part)
    )
    needs = total(aim.target_number) + raised
    return count_odds(
        tuple(aim.pools),
        total(aim.criterion),
        aim.sixes_double,
        needs,
        aim.payload.scatter or 1,
        touchy,
    )


@lru_cache(maxsize=4096)
def count_odds(
    pools: tuple[int, ...], criterion: int, doubles: bool, needs: int, most: int, touchy: bool
) -> Distribution[int]:
    if not pools:
        return constant(0)
    rest_of_burst = count_odds(pools[1:], criterion, doubles, needs, most, touchy)
    if not touchy or len(pools) == 1:
        return (
            pool_odds(pools[0], criterion, doubles).map(lambda it: len(margins_of(it, needs, most)))
            + rest_of_burst
        )
    return _tallies(pools[0]).then(
        lambda faces: (
            (constant(0) if jams(faces) else rest_of_burst)
            + len(margins_of(Throw(faces, criterion, doubles).successes, needs, most))
        )
    )


@cache
def _tallies(dice: int) -> Distribution[tuple[int, ...]]:
    """Every pool, as its faces in order."""
    if not dice:
        return constant(())
    return _tallies(dice - 1).then(
        lambda faces: die(6).map(lambda number: tuple(sorted((*faces, number))))
    )


def location_odds(means: Means, target: Unit) -> Distribution[int]:
    if (fixed := aimed_part(means, target)) is not None:
        return constant(fixed)
    parts = (target.frame.location_at(number) for number in range(1, 7))
    return Distribution(Counter(part for part in parts if not target.parts[part].disabled))


def landing_hit(aim: Aim, target: Unit, *, from_aft: bool = False) -> Hit:
    blow = blow_of(aim, target)
    return Hit(
        0,
        arriving(blow, aim.situation.cover),
        blow.kind,
        aim.payload.penetration,
        from_aft or aim.weapon.top_attack,
    )


def outlook_odds(aim: Aim, target: Unit, *, from_aft: bool = False) -> Distribution[Outlook]:
    hit, counts = landing_hit(aim, target, from_aft=from_aft), hit_odds(aim)
    places, area = location_odds(aim.means, target), bool(aim.payload.radius) or aim.weapon.sweeps
    twins: dict[object, tuple[Unit, int]] = {None: (target, 0)}

    def struck(key: object, part: int) -> object:
        unit, lost = twins[key]
        twin, main = stand_in(unit), hit._replace(part=part)
        wounds = (
            [
                it
                for each in (spread(twin, main) if area else (main,))
                for it in take_hit(twin, each)
            ]
            if main.damage
            else []
        )
        lost += sum(total(wound.parts) for wound in wounds)
        after = (
            lost,
            *((it.ap, it.owed) for it in twin.parts),
            *(it.left for it in twin.items),
            twin.has("staggered"),
        )
        twins[after] = twin, lost
        return after

    def outlook(key: object) -> Outlook:
        unit, lost = twins[key]
        return Outlook(lost, sum(it.owed for it in unit.parts), is_doomed(unit))

    stages: list[Distribution[object]] = [constant(None)]
    for _ in range(max(count for count, _ in counts.weights())):
        stages.append(stages[-1].then(lambda key: places.map(partial(struck, key))))
    return counts.then(lambda count: stages[count].map(outlook))
