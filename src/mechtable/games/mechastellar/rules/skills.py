"""What may be bought once the dice are down: pilot skills, Support and warship reactions."""

from collections.abc import Iterator

from mechtable.games.mechastellar.events.combat import Used
from mechtable.games.mechastellar.rules.edges import (
    FLASHES,
    FOCUS,
    SOUL,
    VALOR,
    VALOR_FROM_ROUND,
    Edge,
)
from mechtable.games.mechastellar.rules.harm import IRON_WALLS, has_ace_skills
from mechtable.games.mechastellar.rules.modifiers import support_given
from mechtable.games.mechastellar.rules.momentum import pay
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit

LIMITED_SUPPORT = 2


def attack_edges(state: State, attack: Attack) -> Iterator[Edge]:
    unit = attack.attacker
    if not attack.gets_extras:
        return
    yield FOCUS
    if unit.is_warship:
        yield from _reactions(state, unit, anti_air="anti-air" in attack.weapon.tags)
    elif (
        (unit.is_elite or unit.commander)
        and state.round >= VALOR_FROM_ROUND
        and unit.id not in state.current.used_skill
    ):
        yield from (VALOR, SOUL) if has_ace_skills(unit) else (VALOR,)
    yield from _support(state, attack, attacking=True)


def defence_edges(state: State, attack: Attack) -> Iterator[Edge]:
    unit = attack.target
    yield FOCUS
    if not unit.is_warship:
        ace = " A Counter loses no Hits." if has_ace_skills(unit) else ""
        for price, adds in FLASHES.items():
            help = f"{adds} more DEF.{ace}"
            yield Edge(f"flash-{price}", "Skill", "Flash", "skill.flash", help, price, adds)
    elif attack.weapon.category == "explosive":
        yield from _reactions(state, unit, anti_air=True)
    if unit.is_elite or not unit.is_warship:
        row = "Skill" if state.rules.one_skill_per_defence else "Iron Wall"
        ace = " Failed saves deal half." if has_ace_skills(unit) else ""
        for price, (cut, least) in IRON_WALLS.items():
            if price > state.current.iron_walls.get(unit.id, 0):
                help = f"This turn, each Hit deals {cut} less, down to {least}.{ace}"
                yield Edge(f"iron-wall-{price}", row, "Iron Wall", "skill.iron-wall", help, price)
    yield from _support(state, attack, attacking=False)


def _reactions(state: State, ship: Unit, *, anti_air: bool) -> Iterator[Edge]:
    name, rule, used = "All Weapons Fire", "warship.all-weapons", ship.all_weapons_fire
    if anti_air:
        name, rule, used = "Anti-Air Defences", "warship.anti-air", ship.anti_air
    allowed = state.rules.elite_captain_reactions if ship.is_elite else 1
    for times in range(1, allowed - used + 1):
        help = f"+{times} on this roll, and on its like for the rest of the round."
        yield Edge(f"reaction-{times}", "Reaction", name, rule, help, times, times, routine=True)


def _support(state: State, attack: Attack, *, attacking: bool) -> Iterator[Edge]:
    given = support_given(state.rules, attack, attacking=attacking)
    adds = 0 if given is None else min(LIMITED_SUPPORT, state.rules.support_cap - given)
    situation = attack.situation
    for unit_id, slot in situation.attack_reserves if attacking else situation.defence_reserves:
        helper = state.units[unit_id]
        if adds and helper.on_table and helper.uses_left(slot):
            name = f"{helper.name}'s {helper.profile.weapons[slot].name}"
            help = f"Support: +{adds}, for one of its uses."
            key = f"support-{unit_id}-{slot}"
            yield Edge(
                key, "Support", name, "support.limited", help, 0, adds, helper=(unit_id, slot)
            )


async def buy(table: Play, unit: Unit, edge: Edge, still_due: int) -> None:
    """Pays for an edge, and records whatever outlasts the roll."""
    state, turn = table.state, table.state.current
    table.note(Used(unit.seat, unit.id, edge.name, edge.rule))
    await pay(
        table, unit, edge.momentum, edge.name, edge.rule, routine=edge.routine, still_due=still_due
    )
    if edge in (VALOR, SOUL):
        turn.used_skill.append(unit.id)
    elif edge.rule == "skill.iron-wall":
        turn.iron_walls[unit.id] = edge.momentum
    elif edge.rule == "warship.all-weapons":
        unit.all_weapons_fire += edge.adds
    elif edge.rule == "warship.anti-air":
        unit.anti_air += edge.adds
    elif edge.helper and state.rules.support_spends_a_use:
        helper, slot = edge.helper
        state.units[helper].fired[slot] += 1
