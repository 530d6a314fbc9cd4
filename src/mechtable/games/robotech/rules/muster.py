"""From two army lists to mecha waiting to deploy."""

from collections import Counter

from mechtable.engine.maps.tabletop import EDGES
from mechtable.errors import BreaksRules
from mechtable.games.robotech.field import Field
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.occasions import abilities_of
from mechtable.games.robotech.schemas.mecha import Design
from mechtable.games.robotech.schemas.scenarios import Army, Battle
from mechtable.games.robotech.settings import Settings
from mechtable.games.robotech.state import Squadron, State

ELBOW_ROOM = 2
"""How many times its base's square each mecha needs of a deployment zone."""


def set_up(scenario: Battle, rules: Settings) -> State:
    scenario.map.check_zones(rules.zone_depth)
    names = [side.name for side in scenario.sides]
    state = State(
        rules=rules,
        field=Field(scenario.map),
        teams=tuple(side.team for side in scenario.sides),
        squadrons={},
        mecha={},
        pools=dict.fromkeys(names, 0),
        full_pools=dict.fromkeys(names, 0),
        edges={},
        go=names[0],
    )
    for letter, side in zip("ab", scenario.sides, strict=True):
        for breach in side.force.breaches_of_size(rules.points, round_up=rules.cores_round_up):
            advice = f" It is built for {side.force.limit} points: change the Points limit setting."
            raise BreaksRules(breach.reason + (advice if side.force.limit != rules.points else ""))
        _muster(state, letter, side)
    return state


def recruit(id: str, name: str, squadron: Squadron, design: Design) -> Mecha:
    ammo = {name: weapon.ammo for name, weapon in design.systems.items() if weapon.ammo}
    mecha = Mecha(id, name, squadron.team, squadron.seat, squadron.id, design, design.mdc, ammo)
    mecha.abilities = abilities_of(design)
    return mecha


def numbered(names: list[str]) -> list[str]:
    """
    >>> numbered(["Regult", "Glaug", "Regult"])
    ['Regult 1', 'Glaug', 'Regult 2']
    """
    seen: Counter[str] = Counter()
    found = []
    for name in names:
        seen[name] += 1
        found.append(f"{name} {seen[name]}" if names.count(name) > 1 else name)
    return found


def _muster(state: State, letter: str, side: Army) -> None:
    rosters = side.force.squadrons
    designs = [roster.mecha for roster in rosters]
    everyone = [design for some in designs for design in some]
    zones = (state.field.map.zone(edge, state.rules.zone_depth) for edge in EDGES)
    if ELBOW_ROOM * sum(it.base**2 for it in everyone) > min(it.width * it.depth for it in zones):
        raise BreaksRules(f"{side.force.name} has too many mecha for this map's deployment zone.")
    titles = numbered([roster.name or roster.card.name for roster in rosters])
    names = enumerate(numbered([design.name for design in everyone]), start=1)
    for place, seat in enumerate(side.owners()):
        cost, mdc = rosters[place].full_cost, sum(design.mdc for design in designs[place])
        squadron = Squadron(
            f"{letter.upper()}{place + 1}", titles[place], side.name, seat, cost, mdc
        )
        state.squadrons[squadron.id] = squadron
        for design, (number, name) in zip(designs[place], names, strict=False):
            state.mecha[f"{letter}{number}"] = recruit(f"{letter}{number}", name, squadron, design)
