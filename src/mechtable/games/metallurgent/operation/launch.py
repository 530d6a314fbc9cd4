"""From the bay to a Sortie that is ready to deploy."""

from mechtable.errors import BreaksRules, MechtableError
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.operation.briefing import cast, intel_for, with_stand_ins
from mechtable.games.metallurgent.operation.refit import why_grounded
from mechtable.games.metallurgent.operation.state import Berth, Depot, Operation, note
from mechtable.games.metallurgent.operation.wear import anvil_pieces, wear_in
from mechtable.games.metallurgent.schemas.operations import Stage
from mechtable.games.metallurgent.schemas.scenarios import Formation
from mechtable.games.metallurgent.schemas.stores import Piece, design_of, in_slot
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Effect


def rules_for(state: Operation, stage: Stage) -> SortieRules:
    usual = {name: getattr(state.rules, name) for name in SortieRules.model_fields}
    return SortieRules.with_options(usual, stage.options)


def check_playable(state: Operation) -> None:
    """Each Sortie must have room for every pilot and an escort."""
    for stage in state.stages:
        try:
            muster(with_stand_ins(state, stage, each=2), rules_for(state, stage))
        except MechtableError as error:
            raise type(error)(f"{stage.title}: {error}") from None


def sent_by(berth: Berth) -> dict[str, list[Piece]]:
    """The pieces of each unit that a pilot takes into a Sortie, by its id."""
    escort = in_slot(berth.fitted, "escort")
    extra = {f"{berth.unit}e": [escort]} if escort and not escort.is_disabled else {}
    return {berth.unit: anvil_pieces(berth.fitted)} | extra


def sortie_for(state: Operation, stage: Stage) -> Sortie:
    flying = [berth for berth in state.berths if not why_grounded(state, berth)]
    if not flying:
        raise BreaksRules("No Anvil can deploy.")
    sent = [(berth, id, pieces) for berth in flying for id, pieces in sent_by(berth).items()]
    platoons = [_platoon(berth, pieces) for berth, _, pieces in sent]
    mission = cast(state, stage, platoons)
    sortie = muster(mission, rules_for(state, stage))
    for unit, (berth, id, pieces) in zip(list(sortie.units.values()), sent, strict=False):
        _rename(sortie, unit.id, id)
        wear_in(unit, pieces)
        if id == berth.unit and berth.pilot.shaken:
            unit.add("mettle", Effect("sortie", -berth.pilot.shaken))
    sortie.camps[0].seats, sortie.camps[1].seats = state.pilots, state.coordinators
    sortie.intel, sortie.warbook = intel_for(state, mission), state.warbook
    return sortie


def _platoon(berth: Berth, pieces: list[Piece]) -> Formation:
    if vehicle := pieces[0].vehicle:
        return Formation(units=(vehicle,), seat=berth.seat)
    pilot, design = berth.pilot, design_of(berth.anvil, pieces)
    assert design is not None
    return Formation(units=(design,), seat=berth.seat, pilot=pilot.name, skills=pilot.skills)


def _rename(sortie: Sortie, old: str, new: str) -> None:
    """An Anvil keeps one id throughout, so that the log's totals are its own."""
    unit = sortie.units[old]
    unit.id = new
    sortie.units = {it.id: it for it in sortie.units.values()}
    sortie.platoons[unit.platoon].units = (new,)
    sortie.waiting = tuple(new if it == old else it for it in sortie.waiting)


def launch(table: Depot) -> None:
    state = table.state
    stage = state.stages[0]
    state.sortie, state.ready = sortie_for(state, stage), ()
    words, number = "Sortie {0}: {1}", len(state.reports) + 1
    note(table, "operation.structure", words, number, stage.title, weight="heading", reveals=True)
    for berth in state.berths:
        name, seat = berth.pilot.name, berth.seat
        if reason := why_grounded(state, berth):
            words = "{0} stays behind with {1}. {2}"
            note(table, "operation.deploy-damaged", words, name, berth.anvil, reason, seat=seat)
        elif berth.pilot.shaken:
            words, rule = "{0} is still shaken: Mettle {1:+}.", "operation.next-sortie-mettle"
            note(table, rule, words, name, -berth.pilot.shaken, seat=seat)
