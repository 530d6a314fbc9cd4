"""Attribute tests, which pilots make to follow up leads before a Sortie."""

from typing import NamedTuple

from pydantic import Field

from mechtable.engine.sums import Part, total
from mechtable.errors import Refused
from mechtable.games.metallurgent.arithmetic import Parts, Throw, pool_odds
from mechtable.games.metallurgent.events import Tested
from mechtable.games.metallurgent.operation.briefing import brief, uncover
from mechtable.games.metallurgent.operation.careers import gain_xp
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Depot, Finding, note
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
    state.findings += (Finding(place, name, throw.successes, passed, text),)
    if text:
        note(table, "pilot.attribute-test", "{0}", text, seat=seat)
    if passed:
        for each in state.berths:
            gain_xp(each, lead.on_pass.xp)
            state.grant_actions(each, lead.on_pass.actions)
        state.take_in(lead.on_pass.parts)
        uncover(state, lead.reveals)
        brief(state)
