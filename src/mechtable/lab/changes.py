"""Makes versions of a scenario: `finisher=3`, `Trooper.hp=1200`, `Blue.Rifle.damage=5`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mechtable.content import Document
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import meant, plain
from mechtable.content.writing import written
from mechtable.engine.rules import Rules
from mechtable.errors import MechtableError, no_such
from mechtable.lab.experiment import Settings, Version
from mechtable.scenarios import Found, find_in

_TRAVEL_WITH_A_TEAM = ("name", "force", "seats")


def version_of(found: Found, label: str, options: Mapping[str, object]) -> Version:
    """Anything that would stop every game from starting is refused here."""
    teams = found.open(0, options).setup.teams
    scenario = {key: it for key, it in written(found.scenario).items() if key != "guide"}
    return Version(
        label=label,
        scenario=scenario,
        teams=tuple(team.name for team in teams),
        options=settings_of(found.rules(options), options),
    )


def settings_of(rules: Rules, options: Mapping[str, object]) -> Settings:
    """The options as the rules have read them."""
    return {(key := plain(it).replace("-", "_")): getattr(rules, key) for it in options}


def changed(version: Version, changes: Mapping[str, object]) -> Version:
    """A key without a dot is an option, if there is one of that name. Any other is a figure."""
    found, options = version.found, dict[str, object](version.options)
    settings = type(found.rules(options)).model_fields
    figures: dict[KeyPath, object] = {}
    for key, value in changes.items():
        if meant(key, settings):
            options[key] = value
        elif "." in key or meant(key, type(found.scenario).model_fields):
            figures |= dict.fromkeys(_paths(version.scenario, key), value)
        else:
            hint = " A unit's or weapon's figure is written NAME.KEY."
            raise MechtableError(no_such("option", key, settings) + hint)
    label = ", ".join(f"{key} = {value}" for key, value in changes.items())
    return version_of(find_in(Document(version.scenario, label), figures), label, options)


def can_trade_ends(version: Version) -> bool:
    """Not where a side has its own objective or ground, which belong to its end of the table."""
    sides = version.scenario.get("sides", ())
    terms = [{k: v for k, v in it.items() if k not in _TRAVEL_WITH_A_TEAM} for it in sides]
    return len(terms) == 2 and terms[0] == terms[1]


def figures_of(version: Version) -> dict[str, dict[str, int]]:
    """For each side, or for no side, the numbers and the keys by which `changed` knows them."""
    sides = {it["name"]: it for it in version.scenario.get("sides", ())} or {"": version.scenario}
    return {
        team: {
            f"{entry['name']}.{key}": value
            for _, entry in _named(side, ())
            for key, value in entry.items()
            if type(value) is int
        }
        for team, side in sides.items()
    }


def _paths(scenario: object, key: str) -> list[KeyPath]:
    """Each step is a key, a place in a list counted from 1, or the name of anything inside."""
    steps = key.split(".")
    places: dict[KeyPath, Any] = {(): scenario}
    while len(steps) > 1:
        # A name may hold dots of its own.
        for length in range(len(steps) - 1, 0, -1):
            if found := dict(_step(places, ".".join(steps[:length]))):
                places, steps = found, steps[length:]
                break
        else:
            inside = (it["name"] for at in places.values() for _, it in _named(at, ()))
            raise MechtableError(no_such("unit, weapon or key", steps[0], dict.fromkeys(inside)))
    # A crew may share the name of its unit, so the key goes to those that have it, if any do.
    holders = [path for path, _ in _keyed(places, steps[0])]
    innermost = (it for it in places if not any(_holds(it, other) for other in places))
    return holders or [(*path, plain(steps[0]).replace("-", "_")) for path in innermost]


def _holds(outer: KeyPath, inner: KeyPath) -> bool:
    return outer != inner and inner[: len(outer)] == outer


def _step(places: Mapping[KeyPath, Any], word: str) -> Sequence[tuple[KeyPath, Any]]:
    named = (each for path, data in places.items() for each in _named(data, path))
    return _keyed(places, word) or [it for it in named if plain(it[1]["name"]) == plain(word)]


def _keyed(places: Mapping[KeyPath, Any], word: str) -> list[tuple[KeyPath, Any]]:
    found: list[tuple[KeyPath, Any]] = []
    for path, data in places.items():
        if isinstance(data, dict) and (key := meant(word, data)):
            found.append(((*path, key), data[key]))
        elif isinstance(data, list) and word in (str(n + 1) for n in range(len(data))):
            found.append(((*path, int(word) - 1), data[int(word) - 1]))
    return found


def _named(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    if isinstance(data, dict | list):
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(inner, dict) and "name" in inner:
                yield (*path, key), inner
            yield from _named(inner, (*path, key))
