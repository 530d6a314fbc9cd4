"""Attribute tests, which pilots make to follow up leads before a Sortie."""

from typing import NamedTuple

from pydantic import Field

from mechtable.engine.sums import Part, counted, total
from mechtable.errors import Refused
from mechtable.games.metallurgent.arithmetic import Parts, Throw, pool_odds
from mechtable.games.metallurgent.events import Tested
from mechtable.games.metallurgent.intel import tally
from mechtable.games.metallurgent.operation.briefing import brief, uncover
from mechtable.games.metallurgent.operation.careers import gain_xp
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Depot, Finding, note
from mechtable.games.metallurgent.schemas.intel import title_of
from mechtable.games.metallurgent.schemas.operations import Lead
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.settings import SortieRules


class Attempt(NamedTuple):
    dice: Parts
    criterion: Parts
    target_number: int

    @property
    def chance(self) -> float:
        odds = pool_odds(total(self.dice), total(self.criterion), True).as_floats()
        return sum(chance for score, chance in odds.items() if score >= self.target_number)


def attempt_at(rules: SortieRules, pilot: Pilot, lead: Lead) -> Attempt:
    dice = [Part("Mettle", rules.mettle, "pilot.mettle-fixed")]
    criterion = [Part("Usually", rules.criterion, "dice.success")]
    if value := pilot.attributes[lead.attribute]:
        dice.append(Part(lead.attribute.title(), value, "pilot.attribute-test"))
    if lead.subject in pilot.knowledges:
        dice.append(Part(lead.subject.title(), 1, "pilot.knowledge-die"))
    elif lead.subject:
        criterion.append(Part("Unproficient", 1, "pilot.unproficient"))
    if lead.proficiency and (ranks := pilot.proficiencies[lead.proficiency]):
        criterion.append(Part(lead.proficiency.title(), -ranks, "pilot.proficiency"))
    if beyond := total(criterion) - min(6, max(2, total(criterion))):
        criterion.append(Part("Limit", -beyond, "dice.criterion"))
    return Attempt(tuple(dice), tuple(criterion), lead.target_number)


class FollowLead(Order):
    """`lead` counts the next Sortie's leads, from 0. The team has one try at each."""

    do = "lead"
    lead: int = Field(ge=0)

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        state.berth(seat)
        if not state.outline or self.lead >= len(state.outline.leads):
            raise Refused("There is no such lead.")
        if any(it.lead == self.lead for it in state.findings):
            raise Refused("That lead has been followed already.")
        state.following = seat, self.lead


async def roll_for_lead(table: Depot, seat: str, place: int) -> None:
    state = table.state
    berth, known = state.berth(seat), state.stages[0].leads[place]
    attempt = attempt_at(state.rules, berth.pilot, known)
    faces = await table.roll(total(attempt.dice), 6, seat=seat, label=known.title)
    lead, name = state.stages[0].leads[place], berth.pilot.name
    throw = Throw(faces, total(attempt.criterion), sixes_double=True)
    passed = throw.successes >= attempt.target_number
    table.note(Tested("", seat, False, name, lead.title, throw, *attempt))
    text = (lead.on_pass.text if passed else lead.on_fail).strip()
    state.following = None
    with_past = bool(berth.pilot.lifepath or berth.pilot.profession or berth.pilot.developments)
    state.findings += (Finding(place, name, throw.successes, passed, text, with_past),)
    if text:
        note(table, "pilot.attribute-test", "{0}", text, seat=seat)
    if passed:
        _reward(table, lead)


def _reward(table: Depot, lead: Lead) -> None:
    state, prize = table.state, lead.on_pass
    uncovered = [title_of(it) for it in lead.reveals if it in state.stages[0].unknown]
    gains = (
        tally(it.name for it in prize.parts for _ in range(it.count)),
        f"{prize.xp} XP each" * bool(prize.xp),
        f"{counted(prize.actions, 'Downtime action')} each" * bool(prize.actions),
        f"Intel on {' and '.join(uncovered)}" * bool(uncovered),
    )
    if listed := ", ".join(filter(None, gains)):
        note(table, "pilot.attribute-test", "{0} gains: {1}.", state.teams[0], listed)
    for berth in state.berths:
        gain_xp(table, berth, prize.xp)
        state.grant_actions(berth, prize.actions)
    state.take_in(prize.parts)
    uncover(state, lead.reveals)
    brief(state)
