"""What a finished Sortie leaves behind: damage, salvage, XP, and the way on."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from mechtable.engine.sums import counted
from mechtable.games.metallurgent.intel import tally
from mechtable.games.metallurgent.operation.briefing import brief
from mechtable.games.metallurgent.operation.careers import amend_pilot, gain_xp, new_pilot
from mechtable.games.metallurgent.operation.launch import sent_by
from mechtable.games.metallurgent.operation.state import (
    Award,
    Berth,
    Depot,
    Operation,
    Report,
    note,
)
from mechtable.games.metallurgent.operation.wear import remains_of
from mechtable.games.metallurgent.rules.objectives import salvager
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.intel import AfterAction
from mechtable.games.metallurgent.schemas.operations import END, NEXT, Outcome, Reward, Stage
from mechtable.games.metallurgent.schemas.stores import MOST_PIECES, Piece, pieces_of
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit

_OUT = ("disabled", "destroyed")


def result_of(state: Operation, sortie: Sortie) -> Literal["won", "lost", "drawn"]:
    assert sortie.verdict is not None
    if sortie.verdict.draw:
        return "drawn"
    return "won" if sortie.verdict.winners == state.pilots else "lost"


def debrief(table: Depot, sortie: Sortie) -> None:
    state = table.state
    assert sortie.verdict is not None
    stage, result, reason = state.stages[0], result_of(state, sortie), sortie.verdict.reason
    words = "{0} is {1}. {2}"
    note(table, "operation.structure", words, stage.title, result, reason, reveals=True)
    outcome = stage.on_victory if result == "won" else stage.on_defeat
    done = [goal.rank for goal in sortie.camps[0].goals if goal.done]
    earned = {"bonus": stage.on_bonus, "hidden": stage.on_hidden}
    rewards: list[Reward] = [outcome, *(earned[rank] for rank in done if rank in earned)]
    flown = [berth for berth in state.berths if berth.unit in sortie.units]
    losses = [name for berth in flown for name in _bring_home(table, sortie, berth)]
    awards = tuple(_award(table, sortie, berth, sum(it.xp for it in rewards)) for berth in flown)
    state.newest_from = state.last_id
    salvage = tuple(_salvage(state, sortie))[: max(0, MOST_PIECES - len(state.stores))]
    granted = tuple(piece for reward in rewards for piece in reward.parts)
    state.take_in((*salvage, *granted))
    salvaged, given = (
        tuple(it.name for it in each for _ in range(it.count)) for each in (salvage, granted)
    )
    if salvage:
        note(table, "operation.salvage", "{0} salvages: {1}.", state.teams[0], tally(salvaged))
    if granted:
        note(table, "intel.bonus-objective", "{0} is given: {1}.", state.teams[0], tally(given))
    texts = tuple(it.text.strip() for it in rewards if it.text.strip())
    report = Report(stage.title, result, reason, texts, awards, salvaged, given, tuple(losses))
    state.reports += (report,)
    beaten = (it.design.name for it in sortie.units.values() if it.status in _OUT)
    state.warbook = tuple(dict.fromkeys((*state.warbook, *beaten)))
    _open_downtime(table, stage, sum(it.actions for it in rewards))
    state.stages = _onward(state.stages[1:], outcome)
    state.rounds += sortie.round
    state.sortie, state.findings, state.retries = None, (), 0
    state.begin_planning()
    brief(state)


def _bring_home(table: Depot, sortie: Sortie, berth: Berth) -> Iterator[str]:
    """Yields the name of each piece that is lost."""
    ours, holder = table.state.teams[0], salvager(sortie)
    before, kept = berth.fitted, {it.id: it for it in berth.fitted}
    for id, pieces in sent_by(berth).items():
        unit = sortie.units[id]
        carried, dropped, _ = remains_of(unit, pieces)
        if unit.status == "disabled" and holder not in (None, ours):
            note(table, "operation.salvage", "{0} salvages {1}.", holder, unit.name)
            carried = []
        if dropped and holder == ours:
            words, names = "{0} recovers: {1}.", tally(it.name for it in dropped)
            note(table, "operation.recovery", words, unit.name, names, seat=berth.seat)
            carried += dropped
        for piece in pieces:
            del kept[piece.id]
        kept |= {piece.id: piece for piece in carried}
    berth.fitted = tuple(kept[it.id] for it in before if it.id in kept)
    if lost := [it.name for it in before if it.id not in kept]:
        words = "{0} has lost: {1}."
        note(table, "operation.damage-carries", words, berth.anvil, tally(lost), seat=berth.seat)
    yield from lost
    had = Counter(it.name for piece in before if piece.id in kept for it in piece.chipsets)
    had -= Counter(it.name for piece in berth.fitted for it in piece.chipsets)
    if burnt := list(had.elements()):
        words, rule = "{0} has burnt out: {1}.", "operation.chipsets-carry"
        note(table, rule, words, berth.anvil, tally(burnt), seat=berth.seat)
    yield from burnt


def _salvage(state: Operation, sortie: Sortie) -> Iterator[Piece]:
    if salvager(sortie) != state.teams[0]:
        return
    for unit in sortie.units.values():
        design = unit.design
        if unit.team != state.teams[1] or sortie.platoons[unit.platoon].summoner:
            continue
        if isinstance(design, Anvil):
            carried, dropped, _ = remains_of(unit, pieces_of(design))
            found = dropped + carried * (unit.status == "disabled")
            yield from (piece for piece in found if not piece.is_disabled)
        elif unit.status == "disabled" and design.chassis not in ("air", "foot"):
            yield from remains_of(unit, [Piece(vehicle=design)]).carried


def _award(table: Depot, sortie: Sortie, berth: Berth, further: int) -> Award:
    unit, name, seat = sortie.units[berth.unit], berth.pilot.name, berth.seat
    if unit.has("pilot-dead"):
        berth.pilot = new_pilot(table.state)
        words = "{0} did not come back. {1} takes their place."
        note(table, "pilot.death", words, name, berth.pilot.name, seat=seat)
        return Award(name, "killed")
    earned = [it for it in _earnings(sortie, unit, further) if it[1]]
    for reason, xp, rule in earned:
        note(table, rule, "{0} gains {1} XP: {2}.", name, xp, reason, seat=seat, weight="detail")
    points = gain_xp(table, berth, sum(it[1] for it in earned))
    shaken = -unit.bonus("shaken")
    amend_pilot(berth, sorties=berth.pilot.sorties + 1, shaken=shaken)
    return Award(name, "shaken" if shaken else "returned", tuple(it[:2] for it in earned), points)


def _earnings(sortie: Sortie, unit: Unit, further: int) -> Iterator[tuple[str, int, str]]:
    yield "Survived", 1, "pilot.xp-survival"
    for goal in sortie.camp(unit.team).goals:
        rule = "pilot.xp-main" if goal.rank == "main" else "pilot.xp-other-objectives"
        yield f"{goal.rank.title()} Objective", int(goal.done), rule
    for other in sortie.units.values():
        if (
            other.team == sortie.rival(unit.team).name
            and other.frame.is_anvil
            and other.status in _OUT
        ):
            yield f"Felled {other.name}", int(other.last_hurt_by == unit.id), "pilot.xp-anvil"
    yield "This Sortie's award", further, "pilot.xp-scenario"


def _open_downtime(table: Depot, stage: Stage, extra: int) -> None:
    state, after = table.state, stage.after_action or AfterAction()
    actions = (after.actions + extra) * bool(after.allowed)
    state.allowed = after.allowed if actions else ()
    for berth in state.berths:
        berth.actions = actions
    words = "Downtime: each pilot has {0} to spend." if actions else "There is no Downtime."
    note(table, "operation.downtime", words, counted(actions, "action"))


def _onward(stages: tuple[Stage, ...], outcome: Outcome) -> tuple[Stage, ...]:
    if outcome.then in (NEXT, END):
        return stages if outcome.then == NEXT else ()
    return stages[[stage.key for stage in stages].index(outcome.then) :]
