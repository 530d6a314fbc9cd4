"""What the veteran does between Sorties. Being ready scores 0."""

from mechtable.engine.question import Question
from mechtable.games.metallurgent.operation.careers import ChooseSpec, Learn
from mechtable.games.metallurgent.operation.chief import LeaveItToTheChief
from mechtable.games.metallurgent.operation.downtime import Patch, Repair, Resupply, ap_lost
from mechtable.games.metallurgent.operation.flow import ACCEPT, KEEP_PLAN, RETRY
from mechtable.games.metallurgent.operation.leads import FollowLead
from mechtable.games.metallurgent.operation.state import Berth, Operation
from mechtable.games.metallurgent.operation.wear import anvil_pieces, mock_up
from mechtable.games.metallurgent.rules.damage import importance
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.schemas.stores import PART_SLOTS

RETRIES = 1
_SPECS = ("marksmech", "professional", "guardian")


def planning_scores(state: Operation, question: Question) -> list[float]:
    if question.kind == RETRY:
        wanted = KEEP_PLAN if state.retries < RETRIES else ACCEPT
        return [float(it.value == wanted) for it in question.options]
    if question.seat in state.coordinators:
        return [0.0] * len(question.options)
    return [_score(state, state.berth(question.seat), it.value) for it in question.options]


def _score(state: Operation, berth: Berth, order: object) -> float:
    if isinstance(order, LeaveItToTheChief | FollowLead):
        return 1000
    if isinstance(order, ChooseSpec):
        return 500 if order.spec == _SPECS[state.berths.index(berth) % len(_SPECS)] else -1
    if isinstance(order, Learn):
        skill = next(it for it in state.skills if it.name == order.skill)
        return 500 + skill.price if skill.spec == berth.pilot.spec else -1
    if isinstance(order, Patch):
        return sum(map(ap_lost, anvil_pieces(berth.fitted)))
    unit = mock_up(berth.anvil, anvil_pieces(berth.fitted))
    if unit and isinstance(order, Repair):
        piece = next(it for it in berth.fitted if it.id == order.piece)
        part = list(PART_SLOTS).index(piece.slot) if piece.slot in PART_SLOTS else 0
        return 3 * piece.step * importance(unit, part) + 8 * len(piece.scars) + ap_lost(piece)
    if unit and isinstance(order, Resupply):
        guns = [
            (it, gear) for it in unit.items if isinstance(gear := unit.fitting(it).gear, Weapon)
        ]
        short = sum(sum(item.left) < gear.magazine for item, gear in guns)
        return 1 + 15 * short + 20 * max(0, 2 - unit.fuel) + 5 * (unit.fuel < 3)
    return 0


def standing_between_sorties(state: Operation, seat: str) -> float:
    """As the last Sortie left it, so that a search sees the end of a Sortie for what it is."""
    if state.verdict:
        return float(seat in state.verdict.winners)
    if state.retries:
        return float(seat in state.coordinators)
    if not state.reports:
        return 0.5
    return float((state.reports[-1].result == "won") == (seat in state.pilots))
