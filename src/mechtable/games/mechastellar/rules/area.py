"""Area attacks: a line or a circle that sweeps over units and terrain, nearest first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.combat import Swept
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import elite, sight
from mechtable.games.mechastellar.rules.attack import (
    Blow,
    expend,
    offer_counter,
    strike,
    turn_to_face,
)
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.modifiers import barrier_of
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.stun import shake_off
from mechtable.games.mechastellar.rules.survey import is_higher, survey
from mechtable.games.mechastellar.rules.targeting import Gunsight
from mechtable.games.mechastellar.rules.terrain import batter, is_standing
from mechtable.games.mechastellar.rules.witness import PIECES_IN_AN_AREA, told_of_shelter
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Line, Obstacle, Point, Ring, Space

MOST_PIECES = 2
DRAWN_HALF_WIDTH = 0.2


@dataclass(frozen=True, slots=True)
class Sweep:
    """`attacks` has one for each unit caught, nearest first. The area spreads from `origin`."""

    attacker: Unit
    weapon: Weapon
    slot: int
    price: Price
    aim: Point
    origin: Point
    template: Line | Disc
    attacks: tuple[Attack, ...]
    nameable: tuple[Unit, ...]

    def outline(self, space: Space) -> tuple[Ring, ...]:
        if isinstance(self.template, Disc):
            return space.outlines(self.template)
        (ax, ay), (bx, by) = space.ends(self.template)
        scale = DRAWN_HALF_WIDTH / (((bx - ax) ** 2 + (by - ay) ** 2) ** 0.5 or 1)
        dx, dy = (by - ay) * scale, (ax - bx) * scale
        return (((ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)),)


def area_weapons(gunsight: Gunsight) -> list[tuple[int, Weapon]]:
    weapons = [] if gunsight.is_engaged else gunsight.unit.working_weapons()
    return [(slot, it) for slot, it in weapons if it.area and gunsight.price(it, slot, "")]


def is_aimed(state: State, weapon: Weapon) -> bool:
    return weapon.area == "line" or not state.rules.circle_on_attacker


def sweeps(gunsight: Gunsight) -> Iterator[tuple[Unit, Sweep]]:
    """Each area attack, with the unit that it is aimed at or centred on."""
    for slot, weapon in area_weapons(gunsight):
        for mark in gunsight.enemies if is_aimed(gunsight.state, weapon) else [gunsight.unit]:
            try:
                yield mark, plan_sweep(gunsight, slot, mark.at)
            except Refused:
                continue


def plan_sweep(gunsight: Gunsight, slot: int, aim: Point) -> Sweep:
    state, unit, space = gunsight.state, gunsight.unit, gunsight.state.space
    weapon = unit.profile.weapons[slot]
    reach, origin = space.length(weapon.range), unit.at
    template: Line | Disc
    if weapon.area == "line":
        template = space.ray(unit.at, aim, reach)
    else:
        origin = aim if is_aimed(state, weapon) else unit.at
        template = Disc(origin, reach)
    caught = [
        other
        for other in sorted(state.others(unit), key=lambda it: space.distance(origin, it.at))
        if _covers(space, template, other.base if weapon.area == "line" else Disc(other.at))
        and other.submerged == unit.submerged
        and not engagers(state, other)
    ]
    return sweep_over(gunsight, slot, aim, origin, template, caught)


def sweep_over(
    gunsight: Gunsight,
    slot: int,
    aim: Point,
    origin: Point,
    template: Line | Disc,
    caught: list[Unit],
) -> Sweep:
    state, unit = gunsight.state, gunsight.unit
    weapon = unit.profile.weapons[slot]
    enemies = [
        enemy
        for enemy in caught
        if enemy.side != unit.side and (not gunsight.rivals or enemy.id in gunsight.rivals)
    ]
    marks = [it for it in enemies if _may_aim_at(gunsight, weapon, it, origin)]
    if not marks or (aim == unit.at and is_aimed(state, weapon)):
        raise Refused("An area attack must be aimed at an enemy that the unit could shoot.")
    prices = {it.id: price for it in enemies if (price := gunsight.price(weapon, slot, it.id))}
    if len(prices) < len(enemies):
        raise Refused("Attacking a target again with the same weapon takes 2 Combat Actions.")
    ids = [other.id for other in caught]
    attacks = tuple(
        Attack(unit, it, weapon, slot, survey(state, unit, it, weapon, "area", caught=ids), "area")
        for it in caught
    )
    nameable = (*marks, *(it for it in enemies if it not in marks))
    return Sweep(unit, weapon, slot, max(prices.values()), aim, origin, template, attacks, nameable)


def _may_aim_at(gunsight: Gunsight, weapon: Weapon, enemy: Unit, origin: Point) -> bool:
    if gunsight.state.hearsay or not is_aimed(gunsight.state, weapon):
        return True
    on_the_mark = weapon.area == "line" or gunsight.state.space.contains(enemy.base, origin)
    return on_the_mark and not gunsight.why_not(weapon, enemy, "area")


def _covers(space: Space, template: Line | Disc, obstacle: Obstacle) -> bool:
    if isinstance(template, Line):
        return space.crosses(template, obstacle)
    return space.near(Disc(template.centre), obstacle, template.radius)


async def make_sweep(table: Play, sweep: Sweep) -> None:
    state, unit, weapon = table.state, sweep.attacker, sweep.weapon
    options = [Option(it.id, it.name, it, token=it.id) for it in sweep.nameable]
    prompt = "Which target gets the benefit of Lock On, skills and bonuses?"
    named = await table.ask(unit.seat, "named-target", prompt, options, token=unit.id, about=sweep)
    rule = f"aoe.{weapon.area}"
    table.note(Swept(unit.seat, unit.id, weapon.name, rule, sweep.outline(state.space)))
    await expend(table, unit, weapon, sweep.slot, sweep.price)
    turn_to_face(state, unit, weapon, sweep.aim if is_aimed(state, weapon) else named.at)
    for blow in await _Wave(table, sweep, named).spread():
        await offer_counter(table, blow)


class _Wave:
    """The attack as it spreads. What it has already met shelters what lies behind."""

    def __init__(self, table: Play, sweep: Sweep, named: Unit) -> None:
        self.table, self.state, self.sweep, self.named = table, table.state, sweep, named
        self.hidden = {
            attack.target.id: not sight.sees(self.state, sweep.attacker, attack.target)
            for attack in sweep.attacks
        }
        self.met: list[Piece] = []
        self.barriers: list[Unit] = []
        self.destroyed = 0

    async def spread(self) -> list[Blow]:
        blows = []
        for _, thing in sorted(self._things(), key=lambda pair: pair[0]):
            if not self.sweep.attacker.on_table:
                break
            if isinstance(thing, Piece):
                if await self._gets_past("the next piece"):
                    await self._meet(thing)
            elif (
                thing.target.on_table
                and self._reaches(thing.target)
                and await self._gets_past(thing.target.name)
            ):
                blows.append(await self._hit(thing))
        return blows

    def _things(self) -> list[tuple[int, Piece | Attack]]:
        """All that it covers, each with how far off it is."""
        state, sweep, space = self.state, self.sweep, self.state.space
        unit, source = sweep.attacker, Disc(sweep.origin)
        if state.hearsay:
            ranges = (state.hearsay.number(key) for key in PIECES_IN_AN_AREA)
            return [
                *((space.length(it), state.field.pieces[0]) for it in ranges if it),
                *((state.distance(unit, it.target), it) for it in sweep.attacks),
            ]
        pieces = [
            piece
            for piece in state.field.shelters
            if _covers(space, sweep.template, piece.shape)
            and not space.contains(piece.shape, unit.at)
            and (piece.is_tall or not sight.is_right_next_to(state.field, unit.base, piece))
        ]
        things: list[tuple[int, Piece | Attack]] = [
            (space.gap(source, it.shape), it) for it in pieces
        ]
        things += [(space.distance(sweep.origin, it.target.at), it) for it in sweep.attacks]
        return things

    async def _gets_past(self, to: str) -> bool:
        """With no board, only the players know what a piece that still stands is hiding."""
        if not self.state.hearsay or self.destroyed == len(self.met):
            return True
        return not await told_of_shelter(self.table, self.sweep.attacker, to)

    def _is_before(self, obstacle: Obstacle, point: Point) -> bool:
        space = self.state.space
        is_line = isinstance(self.sweep.template, Line)
        if self.state.hearsay:
            return is_line
        return is_line or space.crosses(space.line(self.sweep.origin, point), obstacle)

    def _is_under(self, piece: Piece, unit: Unit) -> bool:
        state = self.state
        return piece.is_tall and not state.hearsay and state.space.contains(piece.shape, unit.at)

    async def _meet(self, piece: Piece) -> None:
        state, unit = self.state, self.sweep.attacker
        middle = state.space.locate(piece.shape.centre)
        before = [it for it in self.met if self._is_before(it.shape, middle)]
        stopped = len(before) >= MOST_PIECES or any(
            it.is_tall and is_standing(state, it) and not unit.level for it in before
        )
        if stopped or any(self._is_before(it.base, middle) for it in self.barriers):
            return
        self.met.append(piece)
        burns = piece.is_forest and state.rules.areas_clear_wilderness
        if (piece.kind.destructible or burns) and self.destroyed < MOST_PIECES:
            self.destroyed += await batter(self.table, unit, piece, self.sweep.weapon.damage)

    def _reaches(self, target: Unit) -> bool:
        unit = self.sweep.attacker
        before = [
            it
            for it in self.met
            if self._is_before(it.shape, target.at) and not self._is_under(it, target)
        ]
        barrier = next((it for it in self.barriers if self._is_before(it.base, target.at)), None)
        line = sight.sightline(self.state, unit, target)
        if barrier:
            deed, obstacle = Deed.AREA_ABSORBED, barrier.id
        elif len(before) >= MOST_PIECES:
            deed, obstacle = Deed.AREA_SPENT, before[MOST_PIECES - 1].id
        elif not (line.clear or self.state.hearsay) and line.blockers:
            deed, obstacle = Deed.AREA_BLOCKED, line.blockers[0][0].id
        else:
            return True
        self.table.note(Did(deed, unit.seat, obstacle, target.id))
        return False

    async def _hit(self, attack: Attack) -> Blow:
        table, target = self.table, attack.target
        # The area may have just brought down the roof that the target stood on.
        situation = attack.situation._replace(
            exposed=target.level > 0, higher=is_higher(self.state, attack.attacker, target)
        )
        if self.hidden[target.id] and not target.level:
            situation = situation._replace(cover=True, pierced_cover=True)
        attack = replace(attack, situation=situation, is_incidental=target.id != self.named.id)
        table.note(Did(Deed.CAUGHT, attack.attacker.seat, target.id))
        await shake_off(table, target)
        attack = await elite.choose_guard(table, await elite.take_aim(table, attack))
        blow = await strike(table, attack)
        if not blow.clash.unblocked and barrier_of(self.state.rules, attack):
            self.barriers.append(target)
        return blow
