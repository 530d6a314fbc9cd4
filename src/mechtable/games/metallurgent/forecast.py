"""The exact odds of an attack, worked with the rules' own functions."""

from collections import Counter
from functools import cache, partial
from math import comb, inf
from typing import NamedTuple

from mechtable.chance import Distribution, constant
from mechtable.chance.waiting import MOST_WORK, TooLong, tries_from
from mechtable.engine.sums import total
from mechtable.games.metallurgent.pools import count_odds
from mechtable.games.metallurgent.rules.attack import aimed_part
from mechtable.games.metallurgent.rules.damage import (
    Hit,
    arriving,
    blow_of,
    is_doomed,
    is_finished,
    spread,
    stand_in,
    take_hit,
)
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.unit import Unit


class Outlook(NamedTuple):
    """An attack's result on its target."""

    lost: int
    steps: int
    fatal: bool


class Guard(NamedTuple):
    """The Bonus of each reaction that the target makes. `part` is what it Blocks with."""

    dodge: int = 0
    intercept: int = 0
    block: int = 0
    part: int = 0


UNGUARDED = Guard()
MOST_STATES = 1500
MOST_HITS_COUNTED = 400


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


def location_odds(means: Means, target: Unit) -> Distribution[int]:
    if (fixed := aimed_part(means, target)) is not None:
        return constant(fixed)
    parts = [target.frame.location_at(number) for number in range(1, 7)]
    return _any_of(*[part for part in parts if not target.parts[part].disabled])


@cache
def _any_of(*parts: int) -> Distribution[int]:
    return Distribution(Counter(parts))


def landing_hit(aim: Aim, target: Unit, *, from_aft: bool = False) -> Hit:
    blow = blow_of(aim, target)
    return Hit(
        0,
        arriving(blow, aim.situation.cover),
        blow.kind,
        aim.payload.penetration,
        from_aft or aim.weapon.top_attack,
    )


Key = tuple[object, ...]
"""All that an attack can change of its target."""


class _Strikes:
    """Tries one attack's Hits on stand-ins. With `vitals`, only those that bring its end nearer."""

    def __init__(
        self, aim: Aim, target: Unit, from_aft: bool, guard: Guard, *, vitals: bool
    ) -> None:
        self.hit, self.guard = landing_hit(aim, target, from_aft=from_aft), guard
        self.counts, self.places = hit_odds(aim, guard.dodge), location_odds(aim.means, target)
        self.is_area = bool(aim.payload.radius) or aim.weapon.sweeps
        counts_all = not vitals or target.frame.step_limit
        self.parts = [
            n for n, it in enumerate(target.frame.locations) if counts_all or it.necessary
        ]
        self.units: dict[Key, Unit] = {}

    def key_of(self, unit: Unit) -> Key:
        wear = ((it.ap, it.step, it.owed) for it in unit.parts)
        key = (*wear, *(it.left for it in unit.items), unit.has("staggered"))
        self.units.setdefault(key, unit)
        return key

    def after(self, start: Key) -> Distribution[tuple[Key, int]]:
        """The target after the whole attack, with the AP that it lost."""
        stages = [constant((start, 0, 0))]
        for number in range(max(count for count, _ in self.counts.weights())):
            stages.append(stages[-1].then(partial(self._next, is_first=not number)))
        return self.counts.then(stages.__getitem__).map(lambda it: it[:2])

    def _next(
        self, so_far: tuple[Key, int, int], *, is_first: bool
    ) -> Distribution[tuple[Key, int, int]]:
        def struck(part: int) -> tuple[Key, int, int]:
            key, lost, blocked = so_far
            if blocked < self.guard.block and part != self.guard.part:
                part, blocked = self.guard.part, blocked + 1
            twin, main = stand_in(self.units[key]), self.hit._replace(part=part)
            if is_first and self.guard.intercept:
                main = main.less("Intercept", self.guard.intercept, "bid.intercept")
            for hit in spread(twin, main) if self.is_area else (main,):
                if hit.damage and hit.part in self.parts:
                    lost += sum(total(wound.parts) for wound in take_hit(twin, hit))
            return self.key_of(twin), lost, blocked

        return self.places.map(struck)


def outlook_odds(
    aim: Aim, target: Unit, *, from_aft: bool = False, guard: Guard = UNGUARDED
) -> Distribution[Outlook]:
    strikes = _Strikes(aim, target, from_aft, guard, vitals=False)

    def outlook(end: tuple[Key, int]) -> Outlook:
        unit = strikes.units[end[0]]
        return Outlook(end[1], sum(it.owed for it in unit.parts), is_doomed(unit))

    return strikes.after(strikes.key_of(target)).map(outlook)


def attacks_to_destroy(aim: Aim, target: Unit, *, from_aft: bool, guard: Guard) -> float | None:
    """If Damage Steps had no effects but their count. None if that would take too long."""
    strikes = _Strikes(aim, target, from_aft, guard, vitals=True)

    @cache
    def settled(key: Key) -> Key:
        if is_doomed(unit := strikes.units[key]):
            return ()
        twin = stand_in(unit)
        for wear in twin.parts:
            # Steps that count towards one limit are alike wherever they fell.
            tally = twin.parts[0] if twin.frame.step_limit else wear
            tally.step, wear.owed = tally.step + wear.owed, 0
        return strikes.key_of(twin)

    def after(key: Key) -> dict[Key, float] | None:
        if len(strikes.units) > MOST_STATES:
            raise TooLong
        return strikes.after(key).map(lambda end: settled(end[0])).as_floats() if key else None

    try:
        attacks = tries_from(strikes.key_of(target), after, MOST_WORK)
    except TooLong:
        return None
    if strikes.is_area or guard.block or len(strikes.parts) > 1 or attacks == inf:
        return attacks
    hit = strikes.hit.less("Intercept", guard.intercept, "bid.intercept")
    return attacks * _share_not_rerolled(target, hit, strikes.places, strikes.parts[0])


def _share_not_rerolled(target: Unit, hit: Hit, places: Distribution[int], vital: int) -> float:
    """Of the Hit Locations rolled until `vital` is finished, those not on a Disabled Component.

    A Component is rolled a negative binomial number of times meanwhile, and takes only so many.
    """
    faces, needed = dict(places.weights()), _hits_to_finish(target, hit._replace(part=vital))
    if needed is None or vital not in faces:
        return 1
    rolled = taken = needed * places.denominator / faces[vital]
    for part, weight in faces.items():
        if part != vital and (most := _hits_to_finish(target, hit._replace(part=part))):
            ours = faces[vital] / (faces[vital] + weight)
            fewer = (comb(n + needed - 1, n) * ours**needed * (1 - ours) ** n for n in range(most))
            landed = most - sum((most - n) * chance for n, chance in enumerate(fewer))
            taken -= needed * weight / faces[vital] - landed
    return taken / rolled


def _hits_to_finish(target: Unit, hit: Hit) -> int | None:
    twin = stand_in(target)
    wear = twin.parts[hit.part]
    for count in range(1, MOST_HITS_COUNTED):
        take_hit(twin, hit)
        if is_finished(twin, hit.part):
            return count
        wear.step, wear.owed = wear.step + wear.owed, 0
    return None
