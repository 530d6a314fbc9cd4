"""Contact, range and sight between mecha, worked out once for each lie of the table."""

from functools import cached_property, lru_cache
from typing import cast

from mechtable.engine.companion.hearsay import Hearsay, between, of
from mechtable.games.robotech.field import Field
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.shots import Cover
from mechtable.games.robotech.state import State
from mechtable.space import Disc, Obstacle, Point

HEIGHT = 2
"""A mecha's, in inches. It looks from the top, at the waist of another."""
WAIST = 1
REACH_UP = 1
CONTACT = 50
USUAL_RANGE = 12
"""In inches, until players say otherwise."""

Figure = tuple[str, str, str, Point, float, int]
"""A mecha's id, team, squadron, place, base and level."""


def _abreast(level: int, other: int) -> bool:
    return abs(level - other) <= REACH_UP


def in_contact(field: Field, base: Disc, level: int, other: Mecha) -> bool:
    return _abreast(level, other.level) and field.space.touches(base, other.base)


def touching(state: State, mecha: Mecha) -> list[Mecha]:
    """The enemies that a mecha is engaged with."""
    return [state.mecha[id] for id in survey_of(state).touching(mecha)]


def faces(state: State, mecha: Mecha, other: Mecha) -> bool:
    """Whether the other is in its front arc."""
    if state.hearsay:
        return not state.hearsay.holds(of("behind", other.id, mecha.id))
    return state.field.space.in_arc(mecha.at, mecha.facing, other.at, 180)


class Survey:
    def __init__(self, field: Field, figures: tuple[Figure, ...]) -> None:
        self._field, self._space, self._figures = field, field.space, figures
        self._bases = {id: Disc(at, round(base * INCH / 2)) for id, _, _, at, base, _ in figures}
        self._touching: dict[str, list[str]] = {}
        self._gaps: dict[tuple[str, str], int] = {}
        self._covers: dict[tuple[str, str], Cover | None] = {}
        self._screens: dict[str, list[Obstacle]] = {}

    def gap(self, mecha: Mecha, other: Mecha) -> int:
        pair = mecha.id, other.id
        if pair not in self._gaps:
            self._gaps[pair] = self._space.gap(self._bases[mecha.id], self._bases[other.id])
        return self._gaps[pair]

    def touching(self, mecha: Mecha) -> list[str]:
        if mecha.id not in self._touching:
            self._touching[mecha.id] = [
                id
                for id, team, _, _, _, level in self._around(mecha, CONTACT)
                if team != mecha.team and _abreast(level, mecha.level)
            ]
        return self._touching[mecha.id]

    def within(self, mecha: Mecha, length: int) -> list[str]:
        """The other mecha of either side."""
        return [figure[0] for figure in self._around(mecha, length)]

    def _around(self, mecha: Mecha, length: int) -> list[Figure]:
        base = self._bases[mecha.id]
        x, span = mecha.at.x, base.radius + length + self._widest
        return [
            it
            for it in self._figures
            if -span <= it[3][0] - x <= span
            and it[0] != mecha.id
            and self._space.near(base, self._bases[it[0]], length)
        ]

    @cached_property
    def _widest(self) -> int:
        return max(base.radius for base in self._bases.values())

    def cover(self, mecha: Mecha, target: Mecha) -> Cover | None:
        """None if the target cannot be seen."""
        pair = mecha.id, target.id
        if pair not in self._covers:
            blocked = self._blocked_lines(mecha, target)
            self._covers[pair] = (
                None if blocked == 3 else "solid" if blocked else self._woods(mecha, target)
            )
        return self._covers[pair]

    @cached_property
    def _tops(self) -> dict[Obstacle, int]:
        tops: dict[Obstacle, int] = {self._bases[it[0]]: it[5] + HEIGHT for it in self._figures}
        for shape, top in self._field.relief.blocks:
            tops[shape] = max(top, tops.get(shape, 0))
        return tops

    def _blocked_lines(self, mecha: Mecha, target: Mecha) -> int:
        space, base = self._space, self._bases[target.id]
        if mecha.squadron not in self._screens:
            self._screens[mecha.squadron] = [
                *self._field.relief.above(0),
                *(self._bases[it[0]] for it in self._figures if it[2] != mecha.squadron),
            ]
        screens = [it for it in self._screens[mecha.squadron] if it is not base]
        heights, blocked = (mecha.level + HEIGHT, target.level + WAIST), 0
        for place, crossed in space.between(Disc(mecha.at), base, screens):
            top = self._tops[screens[place]]
            if top >= max(heights) > min(heights):
                blocked |= crossed
                continue
            for bit, line in zip((1, 2, 4), space.fan_lines(mecha.at, base), strict=True):
                if crossed & bit and space.passes_below(line, screens[place], top, heights):
                    blocked |= bit
        return blocked.bit_count()

    def _woods(self, mecha: Mecha, target: Mecha) -> Cover:
        space, line = self._space, self._space.line(mecha.at, target.at)
        woods = [shape for shape in self._field.woods if space.crosses(line, shape)]
        if woods and (
            any(space.contains(shape, target.at) for shape in woods)
            or space.depth(line, woods, mecha.radius, space.line_length(line) - target.radius)
        ):
            return "woods"
        return "none"


class ToldSurvey:
    """The same answers, from what the players have said."""

    def __init__(self, state: State, hearsay: Hearsay) -> None:
        self._state, self._hearsay = state, hearsay

    def gap(self, mecha: Mecha, other: Mecha) -> int:
        if self._hearsay.holds(between("contact", mecha.id, other.id)):
            return 0
        return self._hearsay.number(between("range", mecha.id, other.id), USUAL_RANGE) * INCH

    def touching(self, mecha: Mecha) -> list[str]:
        return self._those("contact", mecha)

    def within(self, mecha: Mecha, length: int) -> list[str]:
        """Only a blast asks."""
        return self._those("near", mecha)

    def cover(self, mecha: Mecha, target: Mecha) -> Cover | None:
        return cast("Cover", self._hearsay.word(of("cover", mecha.id, target.id), "none"))

    def _those(self, matter: str, mecha: Mecha) -> list[str]:
        holds = self._hearsay.holds
        return [it.id for it in self._state.fighting() if holds(between(matter, mecha.id, it.id))]


_remembered = lru_cache(maxsize=128)(Survey)


def survey_of(state: State) -> Survey | ToldSurvey:
    if state.hearsay:
        return ToldSurvey(state, state.hearsay)
    figures = [
        (it.id, it.team, it.squadron, it.at, it.design.base, it.level)
        for it in state.mecha.values()
        if it.status == "fighting"
    ]
    return _remembered(state.field, tuple(figures))
