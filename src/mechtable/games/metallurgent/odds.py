"""The odds of one attack. From bare numbers they need little, so the rest loads only for units."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from mechtable.engine.finder import Finder
from mechtable.engine.odds import Calculator, Odds
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.pools import check_size, count_odds
from mechtable.games.metallurgent.query import Query
from mechtable.games.metallurgent.settings import SortieRules


def answer(query: Query, rules: SortieRules, finder: Finder) -> Odds:
    from_units = bool(query.attacker or query.weapon or query.target)
    if stray := [it for it in Query.model_fields if _is_stray(query, it, from_units=from_units)]:
        names = ", ".join(stray).replace("_", "-")
        if from_units:
            raise MechtableError(f"With an attacker and a target, leave out: {names}.")
        raise MechtableError(f"Name an attacker and a target, or leave out: {names}.")
    if not from_units:
        return _from_numbers(query, rules)
    from mechtable.games.metallurgent import matchup

    return matchup.answer(query, rules, finder)


def _is_stray(query: Query, name: str, *, from_units: bool) -> bool:
    field = Query.model_fields[name]
    about = field.json_schema_extra
    if getattr(query, name) == field.default or not isinstance(about, dict):
        return False
    if from_units:
        return about["group"] == "numbers" and name not in ("dodge", "intercept")
    return about["group"] == "units" or bool(about["needs_units"])


def _from_numbers(query: Query, rules: SortieRules) -> Odds:
    if query.dice is None or query.target_number is None or query.damage is None:
        raise MechtableError(
            "Give dice, target_number and damage, or else an attacker and a target."
        )
    lobbed = query.indirect and not query.artillery
    pools = tuple(query.dice + shot for shot in range(query.burst))
    check_size(pools, touchy=query.temperamental)
    hits = count_odds(
        pools,
        min(6, (query.criterion or rules.criterion) + lobbed),
        not lobbed,
        query.target_number + query.occlusion + query.dodge,
        query.scatter,
        query.temperamental,
    )
    each = query.damage - query.cover - query.resistance
    lost = hits.map(
        lambda count: count and max(0, each - query.intercept) + (count - 1) * max(0, each)
    )
    chances = {"hit": float(hits.chance(bool))}
    notes = ["Damage is after Resistance, and is not limited by the AP left."]
    if ap := query.ap:
        chances["damage_step"] = float(lost.chance(lambda amount: amount >= ap))
        notes.append("For a Damage Step, every Hit is taken to strike that Component.")
    if query.indirect:
        notes.append("Drift needs a board, so a shot that would Drift counts as a miss.")
    return Odds(dict(sorted(lost.as_floats().items())), chances, tuple(notes))


def choices(query: Query, rules: SortieRules, finder: Finder) -> Mapping[str, Sequence[str]]:
    from mechtable.games.metallurgent import matchup

    return matchup.choices(query, rules, finder)


def reach(query: Query, rules: SortieRules, finder: Finder) -> int:
    from mechtable.games.metallurgent import matchup

    return matchup.reach(query, rules, finder)


CALCULATOR = Calculator(
    "METALLURGENT",
    Path(__file__).parent,
    Query,
    SortieRules,
    answer,
    numbers={"dice": 8, "target_number": 5, "damage": 10},
    units={"attacker": "journeyman", "target": "tank"},
    choices=choices,
    reach=reach,
    length="hexes",
)
