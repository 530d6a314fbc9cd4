"""From a scenario to a Sortie that is ready to deploy."""

from collections import Counter
from collections.abc import Container
from functools import partial
from itertools import count
from typing import Literal

from mechtable.engine.abilities.held import Held, held
from mechtable.engine.seats import share_out
from mechtable.errors import BreaksRules
from mechtable.games.metallurgent.field import Battlefield
from mechtable.games.metallurgent.hexes import COMPASS, distance
from mechtable.games.metallurgent.intel import intel_of
from mechtable.games.metallurgent.points import cautions_for
from mechtable.games.metallurgent.rules.deployment import hide
from mechtable.games.metallurgent.rules.desk import say
from mechtable.games.metallurgent.rules.equipment import can_switch_on, switch_on
from mechtable.games.metallurgent.rules.movement import threat_point
from mechtable.games.metallurgent.rules.stats import fuel_capacity, initiative_of
from mechtable.games.metallurgent.rules.turning import facing_toward
from mechtable.games.metallurgent.rules.zones import (
    can_stand,
    enemy_hexes,
    put_down,
    starting_hexes,
)
from mechtable.games.metallurgent.schemas.abilities import Ability
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.conventional import Conventional, Hull
from mechtable.games.metallurgent.schemas.frame import ELECTRONICS, Fitting
from mechtable.games.metallurgent.schemas.gear import Equipment, Weapon
from mechtable.games.metallurgent.schemas.parts import Component
from mechtable.games.metallurgent.schemas.scenarios import (
    NEUTRAL,
    Army,
    Bystanders,
    Formation,
    Mission,
)
from mechtable.games.metallurgent.schemas.skills import SKILL_RULE
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Camp, Goal, Platoon, Play, Sortie
from mechtable.games.metallurgent.unit import Item, Unit, Wear
from mechtable.space import Point

_AHEAD = {"bottom": "north-west", "top": "south-east"}


def new_unit(
    name: str,
    title: str,
    design: Anvil | Conventional,
    seat: str = "",
    team: str = "",
    platoon: str = "",
) -> Unit:
    frame = design.frame
    parts = [Wear(location.armour.ap) for location in frame.locations]
    unit = Unit(
        name,
        title,
        seat,
        team,
        platoon,
        design,
        parts,
        [new_item(*it) for it in enumerate(frame.fittings)],
    )
    unit.abilities = _abilities_of(design)
    unit.energy, unit.fuel, unit.altitude = (
        frame.capacity,
        fuel_capacity(unit),
        min(1, frame.ceiling),
    )
    for item in unit.items:
        gear = unit.fitting(item).gear
        if isinstance(gear, Equipment) and can_switch_on(unit, item, gear):
            switch_on(unit, item)
    return unit


def _abilities_of(design: Anvil | Conventional) -> tuple[Held[Ability], ...]:
    frame = design.frame
    found = held(design.abilities, design.name)
    for place, location in enumerate(frame.locations):
        if isinstance(part := location.armour, Component | Hull):
            found += held(part.abilities, part.name, "part", place)
    found += held(frame.fcs.abilities, frame.fcs.name, "part", frame.equivalent(ELECTRONICS))
    for place, (gear, *_) in enumerate(frame.fittings):
        carrier = "weapon" if isinstance(gear, Weapon) else "equipment"
        found += held(gear.abilities, gear.name, carrier, place)
    return found


def new_item(place: int, fitting: Fitting) -> Item:
    gear = fitting.gear
    if isinstance(gear, Weapon):
        return Item(
            place, (gear.magazine,) * len(fitting.feeds) if gear.magazine else (), gear.reserve
        )
    stock = gear.ap or gear.uses
    return Item(place, (stock,) if stock else (), mode="A/ECM" if gear.type == "jammer" else "")


def reload(unit: Unit) -> None:
    """Between Sorties, each Magazine is refilled from its Reserve as far as that goes."""
    for item in unit.items:
        gear, left = unit.fitting(item).gear, []
        if isinstance(gear, Weapon):
            for rounds in item.left:
                drawn = min(item.reserve, gear.magazine - rounds)
                item.reserve -= drawn
                left.append(rounds + drawn)
            item.left = tuple(left)


def enlist(state: Sortie, team: str, seat: str, formation: Formation) -> Platoon:
    letter = "abn"[[*(camp.name for camp in state.camps), NEUTRAL].index(team)]
    name, units = _next_id("p", state.platoons), []
    for design in formation.units:
        title = formation.name if formation.name and design.frame.is_anvil else design.name
        unit = new_unit(
            _next_id(letter, state.units), _unused(state, title), design, seat, team, name
        )
        for skill in formation.skills if state.rules.skills else ():
            unit.abilities += held(skill.abilities, skill.name, rule=SKILL_RULE)
        state.units[unit.id] = unit
        units.append(unit)
    initiative = -(-sum(map(initiative_of, units)) // len(units))
    platoon = Platoon(
        name,
        formation.name or units[0].name,
        team,
        seat,
        tuple(it.id for it in units),
        initiative,
        formation.arrives,
        formation.key,
        formation.classified,
        pilot=formation.pilot or "",
    )
    state.platoons[name] = platoon
    return platoon


def _next_id(letter: str, taken: Container[str]) -> str:
    return next(it for number in count(1) if (it := f"{letter}{number}") not in taken)


def _unused(state: Sortie, title: str) -> str:
    taken = [unit.name for unit in state.units.values()]
    return next(
        it
        for number in range(1, len(taken) + 2)
        if (it := f"{title} {number}" if number > 1 else title) not in taken
    )


def open_field(mission: Mission, rules: SortieRules) -> Sortie:
    """With no unit in it yet."""
    edges: tuple[Literal["bottom", "top"], ...] = ("bottom", "top")
    veiled = "bonus-objective" in mission.unknown
    camps = [_camp(side, edge, veiled) for side, edge in zip(mission.sides, edges, strict=True)]
    return Sortie(
        rules,
        Battlefield(mission.map),
        mission.climate,
        camps,
        {},
        {},
        {},
        wind=max(0, mission.climate.wind_toward - 1),
        unknown=mission.unknown,
    )


def muster(mission: Mission, rules: SortieRules) -> Sortie:
    state = open_field(mission, rules)
    state.intel, state.cautions = intel_of(mission, "pick-up"), tuple(cautions_for(mission))
    for side, camp in zip(mission.sides, state.camps, strict=True):
        platoons = side.force.platoons
        for seat, formation in zip(
            share_out(camp.seats, [it.seat for it in platoons]), platoons, strict=True
        ):
            enlist(state, camp.name, seat, formation)
        units = [
            unit
            for unit in state.units.values()
            if unit.team == camp.name and state.platoons[unit.platoon].arrives <= 1
        ]
        room = len(units)
        if not units or any(len(starting_hexes(state, unit, room)) < room for unit in units):
            raise BreaksRules(
                f"{camp.name} needs units at the start, and room for them in its Deployment Zones."
            )
    for group in mission.neutrals:
        _stand_by(state, group)
    for side in mission.sides:
        _lie_in_wait(state, side)
    state.waiting = tuple(it for it in deployment_order(state) if not state.units[it].in_play)
    return state


def _stand_by(state: Sortie, group: Bystanders) -> None:
    """The Coordinator's seat rolls their dice."""
    seat, formation = state.camps[-1].seats[0], Formation.model_construct(units=(group.unit,))
    for at in (Point(*it) for it in group.hexes):
        unit = state.units[enlist(state, NEUTRAL, seat, formation).units[0]]
        if state.occupant(at) or not can_stand(state, unit, at):
            raise BreaksRules(f"{unit.name} has no room to stand at {at.x},{at.y}.")
        put_down(state, unit, at, 0)


def _lie_in_wait(state: Sortie, side: Army) -> None:
    platoons = [it for it in state.platoons.values() if it.team == side.name]
    for number, platoon in enumerate(platoons, start=1):
        for name, place in zip(platoon.units, side.hiding.get(number, ()), strict=False):
            unit, at = state.units[name], Point(*place)
            if platoon.arrives > 1:
                raise BreaksRules(f"{unit.name} arrives later, so it cannot start Hidden.")
            if any(it.at == at for it in state.fielded()) or not can_stand(state, unit, at):
                raise BreaksRules(f"{unit.name} has no room to hide at {at.x},{at.y}.")
            unit.hides_anywhere = True
            hide(state, unit)
            put_down(state, unit, at, COMPASS.index(_AHEAD[state.camp(side.name).edge]))


def _camp(side: Army, edge: Literal["bottom", "top"], bonus_is_secret: bool) -> Camp:
    goals = [Goal("main", side.objective)]
    goals += [Goal("bonus", side.bonus, bonus_is_secret)] if side.bonus else []
    goals += [Goal("hidden", side.hidden, secret=True)] if side.hidden else []
    return Camp(
        side.name,
        side.team.seats,
        edge,
        dict(side.zones),
        goals,
        side.attrition_limit,
        side.may_withdraw,
        side.field_control,
    )


def deployment_order(state: Sortie) -> tuple[str, ...]:
    """Lowest Initiative first, and ties by turns."""
    ranked, seen = [], Counter[tuple[str, int]]()
    for platoon in state.platoons.values():
        if platoon.arrives <= 1:
            seen[platoon.team, platoon.initiative] += 1
            ranked.append((platoon.initiative, seen[platoon.team, platoon.initiative], platoon))
    ranked.sort(key=lambda it: it[:2])
    return tuple(name for *_, platoon in ranked for name in platoon.units)


def bring_on(table: Play, unit: Unit, near: Point, rule: str) -> None:
    """A latecomer takes the free hex nearest to a place."""
    state = table.state
    taken = {other.at for other in state.visible(unit.team)} | set(enemy_hexes(state, unit))
    free = [
        it for it in state.field.hexes if it not in taken and can_stand(state, unit, it)
    ] or list(state.field.hexes)
    place = min(free, key=partial(distance, near))
    put_down(state, unit, place, 0)
    unit.facing = unit.heading = facing_toward(place, threat_point(state, unit))
    if unit.frame.charge and unit.fuel > 1:
        unit.fuel, unit.charge = unit.fuel - 1, unit.frame.charge
    say(table, unit, rule, "{unit} arrives.", callout="Arrives")
