"""Turns what the Lab page asks into an experiment."""

from mechtable.games import all_games, declared, find_game
from mechtable.hangar.kinds import HOUSE_RULES
from mechtable.hangar.opening import entry_in
from mechtable.lab.asking import Terms, comparison, simulation
from mechtable.lab.changes import changed, figures_of, version_of
from mechtable.lab.crews import all_cores
from mechtable.lab.experiment import Experiment, Version
from mechtable.lab.pricing.wares import pricing
from mechtable.scenarios import Found, SetPiece, seed_from
from mechtable.server.catalogue import settings_in
from mechtable.server.library import Reader
from mechtable.server.messages.lab import AnyInquiry, MarketInfo, Pricing, Simulation, Variables
from mechtable.server.messages.tables import Draft, Plan
from mechtable.server.plans import entry_for, find_planned, settled, sides_of


def experiment_for(asked: AnyInquiry, reader: Reader) -> Experiment:
    swap = not isinstance(asked, Pricing) and asked.swap
    terms = Terms(asked.bots, asked.games, seed_from(asked.seed), swap)
    if isinstance(asked, Pricing):
        units = [
            reader.entry(it) if isinstance(it, Draft) else entry_in(it.document())
            for it in asked.units
        ]
        return pricing(find_game(asked.game), units, asked.only, {}, terms)
    base = _version(asked.plan, reader)
    if isinstance(asked, Simulation):
        return simulation(base, terms)
    others = [_version(plan, reader, beside=asked.plan) for plan in asked.others]
    return comparison([base, *others, *(changed(base, it) for it in asked.changes if it)], terms)


def variables_of(plan: Plan, reader: Reader) -> Variables:
    version = _version(plan, reader)
    found = version.found
    is_fixed = isinstance(found.scenario, SetPiece)
    return Variables(
        teams=version.teams,
        has_forces=bool(sides_of(found)),
        settings=() if is_fixed else settings_in(found.rules(version.options)),
        figures={} if is_fixed else figures_of(version),
    )


def list_markets() -> list[MarketInfo]:
    markets = {game.id: declared(game, "market", "MARKET") for game in all_games()}
    return [
        MarketInfo(game=id, kinds=(it.kind, *it.wraps), seconds=it.seconds / all_cores())
        for id, it in markets.items()
        if it
    ]


def _version(plan: Plan, reader: Reader, beside: Plan | None = None) -> Version:
    whole = settled(plan, reader)
    found = find_planned(whole)
    changes = _changes(beside, plan, found, reader) if beside else []
    return version_of(found, ", ".join(changes) or found.scenario.title, whole.options)


def _changes(base: Plan, plan: Plan, found: Found, reader: Reader) -> list[str]:
    """What tells two plans of one scenario apart."""
    if base.scenario != plan.scenario:
        return []
    changes = [
        f"{side.force.name} for {side.name}"
        for place, side in enumerate(sides_of(found))
        if base.forces.get(place) != plan.forces.get(place)
    ]
    if base.house_rules != plan.house_rules:
        rules = plan.house_rules and entry_for(found.game, HOUSE_RULES, plan.house_rules, reader)
        changes.append(rules.name if rules else "no house rules")
    return changes
