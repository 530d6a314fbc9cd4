"""Odds for the page: of one attack, and of several weapons across ranges and targets."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import inf
from time import thread_time

from mechtable.calculator import CHANCES, query_of
from mechtable.chance.histogram import bars_of
from mechtable.content import Library
from mechtable.engine.finder import Finder
from mechtable.engine.game import AnyGame
from mechtable.engine.odds import Odds, OutOfRange, working_of
from mechtable.engine.screen.parts import Stat, fine_percent
from mechtable.engine.sums import sum_of
from mechtable.errors import MechtableError
from mechtable.games import find_calculator
from mechtable.hangar.kinds import HOUSE_RULES, kinds_of
from mechtable.server.messages.odds import (
    MOST_LINES,
    Comparison,
    ComparisonAsked,
    OddsAsked,
    OddsBar,
    OddsLine,
    OddsPoint,
    Pickable,
    Reckoning,
)
from mechtable.server.odds_form import pickable

MOST_BARS = 16
MOST_RANGES = 48
LONGEST_COMPARISON = 8
"""Seconds of CPU."""


class Reckoner:
    """One request's game, rules and library. It reads no file that a caller names."""

    def __init__(self, game: AnyGame, library: Library, asked: OddsAsked) -> None:
        self.calculator, self.finder = find_calculator(game.id), Finder(game.id, library)
        self.attack, self.rules = asked.attack, self.calculator.usual_rules
        if asked.house_rules:
            house = self.finder.get(
                HOUSE_RULES, asked.house_rules, kinds_of(game)[HOUSE_RULES].model
            )
            self.rules = self.calculator.rules_type.with_options(house.chosen)

    def odds(self, **changes: object) -> Odds:
        query = query_of(self.calculator, {**self.attack, **changes})
        return self.calculator.answer(query, self.rules, self.finder)

    def reach(self, **changes: object) -> int:
        if self.calculator.reach is None:
            raise MechtableError(f"{self.calculator.title} has no weapons to compare.")
        query = query_of(self.calculator, {**self.attack, **changes})
        return self.calculator.reach(query, self.rules, self.finder)

    def choices(self) -> dict[str, tuple[Pickable, ...]]:
        """A number that is half typed must not empty the lists."""
        named = {key: value for key, value in self.attack.items() if key in ("attacker", "target")}
        if choices := self.calculator.choices:
            for attack in (self.attack, named, {}):
                with suppress(MechtableError):
                    found = choices(query_of(self.calculator, attack), self.rules, self.finder)
                    return {name: pickable(words) for name, words in found.items()}
        return {}


def reckon(reckoner: Reckoner) -> Reckoning:
    try:
        odds = reckoner.odds()
    except MechtableError as error:
        reach = None
        if isinstance(error, OutOfRange):
            with suppress(MechtableError):
                reach = reckoner.reach(range=None)
        return Reckoning(choices=reckoner.choices(), problem=str(error), reach=reach)
    return Reckoning(
        choices=reckoner.choices(),
        stats=tuple(_stats(odds)),
        bars=tuple(OddsBar(**bar._asdict()) for bar in bars_of(odds.outcomes, MOST_BARS)),
        sums=tuple(sum_of(label, parts) for label, parts in working_of(odds)),
        notes=odds.notes,
    )


def _stats(odds: Odds) -> Iterator[Stat]:
    yield Stat(label="Mean damage", value=f"{odds.mean:,.{0 if odds.mean >= 100 else 2}f}")
    for name, chance in odds.chances.items():
        yield Stat(label=CHANCES[name], value=fine_percent(chance))
    if (attacks := odds.attacks_to_destroy) is not None:
        figure = "Never" if attacks == inf else f"{attacks:,.{0 if attacks >= 100 else 1}f}"
        yield Stat(label="Attacks needed", value=figure, help="On average, to destroy it.")


def distribution_rows(odds: Odds) -> list[list[object]]:
    rows, left = list[list[object]](), 0.0
    for damage, chance in sorted(odds.outcomes.items(), reverse=True):
        left += chance
        rows.insert(0, [damage, chance, min(1.0, left)])
    return [["Damage", "Chance", "Chance of this or more"], *rows]


def compare(reckoner: Reckoner, asked: ComparisonAsked) -> Comparison:
    pairs = list(product(dict.fromkeys(asked.weapons), dict.fromkeys(asked.targets)))
    if len(pairs) > MOST_LINES:
        return Comparison(problem=f"A chart holds up to {MOST_LINES} pairs of weapon and target.")
    reaches = []
    for weapon, target in pairs:
        with suppress(MechtableError):
            reaches.append(reckoner.reach(weapon=weapon, target=target, range=None))
    longest = max(reaches, default=1)
    step = max(1, -(-longest // MOST_RANGES))
    ranges = tuple(sorted({1, *range(step, longest, step), *reaches}))
    notes, deadline = dict[str, None](), thread_time() + LONGEST_COMPARISON
    lines = tuple(_line(reckoner, *pair, ranges, notes, deadline) for pair in pairs)
    return Comparison(ranges=ranges, lines=lines, notes=tuple(notes))


def _line(
    reckoner: Reckoner,
    weapon: str,
    target: str,
    ranges: tuple[int, ...],
    notes: dict[str, None],
    deadline: float,
) -> OddsLine:
    points, problem, last = list[OddsPoint](), "", None
    for apart in ranges:
        try:
            if thread_time() > deadline:
                raise MechtableError("This takes too long: compare fewer at once.")
            odds = reckoner.odds(weapon=weapon, target=target, range=apart)
        except OutOfRange as error:
            problem = "" if points else str(error)
            continue
        except MechtableError as error:
            points, problem = [], str(error)
            break
        # The attacks needed are the dear part, and most ranges give what the last one did.
        if last is None or last.outcomes != odds.outcomes:
            last = odds
        points.append(_point(apart, odds.chances, last))
        notes |= dict.fromkeys(odds.notes)
        problem = ""
    name = target
    with suppress(MechtableError):
        name = reckoner.finder.name_of("units", target)
    return OddsLine(weapon=weapon, target=name, points=tuple(points), problem=problem)


def _point(apart: int, chances: Mapping[str, float], odds: Odds) -> OddsPoint:
    attacks = None if odds.attacks_to_destroy == inf else odds.attacks_to_destroy
    hit, destroy = chances["hit"], chances.get("destroy", 0)
    return OddsPoint(range=apart, hit=hit, mean=odds.mean, destroy=destroy, attacks=attacks)


def comparison_rows(comparison: Comparison) -> list[list[object]]:
    if comparison.problem:
        raise MechtableError(comparison.problem)
    figures = "Chance to hit", "Mean damage", "Chance to destroy", "Attacks needed"
    rows: list[list[object]] = [["Weapon", "Target", "Range", *figures]]
    for line in comparison.lines:
        rows += (
            [line.weapon, line.target, it.range, it.hit, it.mean, it.destroy, it.attacks]
            for it in line.points
        )
    return rows
