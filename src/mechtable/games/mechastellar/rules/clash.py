"""The opposed roll: both pools fall, then the attacker commits, then the defender."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mechtable.engine.answers import FormAnswer
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.engine.sums import Part, counted, total
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.combat import Clashed, Tally
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw, worth
from mechtable.games.mechastellar.rules import skills
from mechtable.games.mechastellar.rules.edges import FOCUS, FOCUS_ON, Edge
from mechtable.games.mechastellar.rules.harm import Harm, harm_of
from mechtable.games.mechastellar.rules.modifiers import Hand, hands
from mechtable.games.mechastellar.rules.momentum import can_pay
from mechtable.games.mechastellar.rules.panels import PANEL, Panel, Pick, rows_of
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.targeting import force_points
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit


class Roll(NamedTuple):
    """One side's dice as they `first` fell and as they are `now`, and what it has bought."""

    hand: Hand
    first: Throw
    now: Throw
    edges: tuple[Edge, ...] = ()

    @property
    def flat(self) -> int:
        return total(self.hand.flat) + sum(edge.adds for edge in self.edges)

    @property
    def total(self) -> int:
        return max(0, self.now.successes + self.flat)

    def with_edges(self, edges: Sequence[Edge]) -> "Roll":
        now = self.now._replace(needs=FOCUS_ON) if FOCUS in edges else self.now
        return Roll(self.hand, self.first, now, (*self.edges, *edges))

    def misses(self, below: int) -> tuple[int, ...]:
        faces, again = self.now.faces, self.now.rerolled
        return tuple(n for n, face in enumerate(faces) if face < below and n not in again)

    def tally(self, seat: str) -> Tally:
        parts = [Part("Dice", self.now.successes, "dice.success"), *self.hand.flat]
        parts += [Part(edge.name, edge.adds, edge.rule) for edge in self.edges if edge.adds]
        if (shortfall := -total(parts)) > 0:
            parts.append(Part("Never below 0", shortfall, "dice.floor"))
        return Tally(seat, self.hand.pool, self.first, self.now, tuple(parts))


@dataclass(frozen=True, slots=True)
class Clash:
    attack: Attack
    offence: Roll
    defence: Roll

    @property
    def unblocked(self) -> int:
        return max(0, self.offence.total - self.defence.total)

    def roll(self, attacking: bool) -> Roll:
        return self.offence if attacking else self.defence

    def with_roll(self, attacking: bool, roll: Roll) -> "Clash":
        return replace(self, offence=roll) if attacking else replace(self, defence=roll)

    def harm(self, state: State) -> Harm:
        bought = [it.momentum for it in self.defence.edges if it.rule == "skill.iron-wall"]
        standing = state.current.iron_walls.get(self.attack.target.id, 0)
        return harm_of(state.rules, self.attack, state.round, max(bought, default=standing))


class Tilt(NamedTuple):
    """One side's answer: the clash with its `edges` applied, and the dice still to reroll."""

    clash: Clash
    attacking: bool
    edges: tuple[Edge, ...] = ()
    dice: tuple[int, ...] = ()


async def roll_clash(table: Play, attack: Attack) -> Clash:
    attacker, target = attack.attacker, attack.target
    offence, defence = hands(table.state.rules, attack)
    clash = Clash(
        attack,
        await _roll(table, attacker, offence, "attacks"),
        await _roll(table, target, defence, "defends"),
    )
    for attacking in (True, False):
        clash = await _commit(table, clash, attacking)
    tallies = clash.offence.tally(attacker.seat), clash.defence.tally(target.seat)
    table.note(Clashed(*tallies, clash.unblocked))
    return clash


async def _roll(table: Play, unit: Unit, hand: Hand, verb: str) -> Roll:
    faces = await table.roll(hand.dice, SIDES, seat=unit.seat, label=f"{unit.name} {verb}")
    throw = Throw(faces, hand.needs, hand.critical)
    return Roll(hand, throw, throw)


async def _commit(table: Play, clash: Clash, attacking: bool) -> Clash:
    """One panel, which comes back only to let a side see how its reroll fell."""
    while True:
        choices = Choices(table.state, clash, attacking)
        tilt = await choices.ask(table)
        for place, edge in enumerate(tilt.edges, start=1):
            still_due = sum(it.momentum for it in tilt.edges[place:])
            await skills.buy(table, choices.unit, edge, still_due)
        if not tilt.dice:
            return tilt.clash
        clash = await _reroll(table, choices.unit, tilt)


async def _reroll(table: Play, unit: Unit, tilt: Tilt) -> Clash:
    boosting = table.state.current.boosting
    if tilt.attacking:
        unit.points -= 1
        table.note(Did(Deed.REROLLS, unit.seat, unit.id, what=unit.profile.points_name))
    elif unit.id not in boosting:
        unit.points -= 1
        boosting.append(unit.id)
        table.note(Did(Deed.BOOSTS, unit.seat, unit.id))
    roll = tilt.clash.roll(tilt.attacking)
    fresh = await table.roll(len(tilt.dice), SIDES, seat=unit.seat, label=f"{unit.name} rerolls")
    new = dict(zip(tilt.dice, fresh, strict=True))
    faces = tuple(new.get(place, face) for place, face in enumerate(roll.now.faces))
    now = roll.now._replace(faces=faces, rerolled=(*roll.now.rerolled, *tilt.dice))
    return tilt.clash.with_roll(tilt.attacking, roll._replace(now=now))


class Choices:
    """What one side may still do about its roll."""

    def __init__(self, state: State, clash: Clash, attacking: bool) -> None:
        self.state, self.clash, self.attacking = state, clash, attacking
        attack, self.roll = clash.attack, clash.roll(attacking)
        self.unit = unit = attack.attacker if attacking else attack.target
        if attacking:
            edges = skills.attack_edges(state, attack)
            self.may_reroll = attack.gets_extras and force_points(unit) > 0
        else:
            edges = skills.defence_edges(state, attack)
            has_boost = bool(unit.profile.boost and unit.points)
            self.may_reroll = has_boost or unit.id in state.current.boosting
        taken = [edge.row for edge in self.roll.edges]
        self.edges = {it.id: it for it in edges if it.row not in taken and self._can_pay([it])}

    async def ask(self, table: Play) -> Tilt:
        clash, unit, attacking = self.clash, self.unit, self.attacking
        if not (attacking or clash.unblocked):
            return Tilt(clash, attacking)
        picks: dict[tuple[str, str], list[Pick]] = {}
        for edge in self.edges.values():
            row = edge.row.lower().replace(" ", "-"), edge.row
            picks.setdefault(row, []).append(Pick(edge.id, edge.label, edge.help))
        panel = Panel(rows_of(picks), Tilt(clash, attacking), has_dice=self.may_reroll)
        options = [*panel.options(self._worthwhile), *self._rerolls()]
        if len(options) == 1:
            return options[0].value
        result = f"{clash.unblocked} unblocked" if clash.unblocked else "all blocked"
        prompt = (
            f"{unit.name} {'attacks' if attacking else 'defends'}: "
            f"{counted(clash.offence.total, 'Hit')} against {clash.defence.total} DEF, {result}."
        )
        free = {PANEL: accepts(FormAnswer, lambda it: self.tilt(panel.read(it), it.dice))}
        kind = "press" if attacking else "resist"
        return await table.ask(
            unit.seat, kind, prompt, options, free=free, token=unit.id, about=panel
        )

    def tilt(self, picks: Sequence[str], dice: Sequence[int] = ()) -> Tilt:
        edges, throw = [self.edges[pick] for pick in picks], self.roll.now
        if not self._can_pay(edges):
            raise Refused(f"That costs {sum(it.momentum for it in edges)} Momentum: too much.")
        if len(set(dice)) < len(dice) or not all(0 <= it < len(throw.faces) for it in dice):
            raise Refused(
                f"Name dice by their places, from 0 to {len(throw.faces) - 1}, once each."
            )
        if any(place in throw.rerolled for place in dice):
            raise Refused("A die that has been rerolled keeps its second result.")
        clash = self.clash.with_roll(self.attacking, self.roll.with_edges(edges))
        # The routine prices go first, since a captain's order must be used on one of those.
        edges.sort(key=lambda edge: not edge.routine)
        return Tilt(clash, self.attacking, tuple(edges), tuple(sorted(dice)))

    def _can_pay(self, edges: Sequence[Edge]) -> bool:
        cost = sum(edge.momentum for edge in edges)
        return can_pay(self.state, self.unit, cost, routine=any(it.routine for it in edges))

    def _worthwhile(self, picks: tuple[str, ...]) -> Tilt:
        """Refuses a purchase with any part that changes nothing, so that it is never offered."""
        tilt = self.tilt(picks)
        lesser = [[other for other in picks if other != pick] for pick in picks]
        if "flash-6" in picks:
            lesser.append([pick.replace("flash-6", "flash-3") for pick in picks])
        if any(self._result(self.tilt(it)) == self._result(tilt) for it in lesser):
            raise Refused("Part of that would change nothing.")
        return tilt

    def _result(self, tilt: Tilt) -> tuple[int, Harm | None]:
        unblocked = tilt.clash.unblocked
        return unblocked, tilt.clash.harm(self.state) if unblocked and not tilt.attacking else None

    def _rerolls(self) -> list[Option[Tilt]]:
        roll, throw = self.roll, self.roll.now
        misses = roll.misses(throw.needs) if self.may_reroll else ()
        if not misses:
            return []
        if self.attacking:
            room = sum(2 - worth(face, throw.needs, throw.critical) for face in throw.faces)
            bought = sum(edge.adds for edge in self.edges.values())
            if roll.total + room + bought <= self.clash.defence.total:
                return []
        options = [Option("reroll", "Reroll the misses", self.tilt((), misses))]
        if FOCUS.id in self.edges and (lowest := roll.misses(FOCUS_ON)) not in ((), misses):
            tilt = self.tilt([FOCUS.id], lowest)
            options.append(Option("focus+reroll", "Focus, and reroll the rest", tilt, tool=PANEL))
        return options
