"""The odds of one attack, from bare numbers or from units."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mechtable.engine.abilities.odds import caveats, depends_on_range, usable, use
from mechtable.engine.finder import Finder
from mechtable.engine.odds import Calculator, Odds, odds_of
from mechtable.engine.sums import Part
from mechtable.errors import MechtableError
from mechtable.games.mechastellar.forecast import Chances, Forecast
from mechtable.games.mechastellar.matchup import armed, attack_of
from mechtable.games.mechastellar.query import Query
from mechtable.games.mechastellar.rules.edges import (
    FLASHES,
    FOCUS_ON,
    SOUL,
    VALOR,
    VALOR_FROM_ROUND,
)
from mechtable.games.mechastellar.rules.harm import IRON_WALLS, harm_of, save_target
from mechtable.games.mechastellar.rules.modifiers import BEST_CRITICAL, Hand, hands
from mechtable.games.mechastellar.rules.occasions import occasions_of
from mechtable.games.mechastellar.rules.situation import Attack, reach_of
from mechtable.games.mechastellar.schemas.units import Profile
from mechtable.games.mechastellar.settings import Settings

_EXTRAS = "focus", "reroll", "skill"
_BOUGHT = (*_EXTRAS, "defense_focus", "defense_reroll", "flash", "iron_wall")


def answer(query: Query, rules: Settings, finder: Finder) -> Odds:
    attack = attack_of(query, rules, finder)
    if fault := next(_faults(query, rules, attack), None):
        raise MechtableError(fault)
    if query.use:
        use(occasions_of(attack), query.use)
    offence, defence = hands(rules, attack)
    if query.skill:
        edge = VALOR if query.skill == VALOR.id else SOUL
        offence = offence._replace(flat=(*offence.flat, Part(edge.name, edge.adds, edge.rule)))
    if query.flash:
        flash = Part("Flash", FLASHES[query.flash], "skill.flash")
        defence = defence._replace(flat=(*defence.flat, flash))
    odds = Forecast(
        _chances(offence, query.crit_range, query.focus, query.reroll),
        _chances(defence, query.defense_crit_range, query.defense_focus, query.defense_reroll),
        harm_of(rules, attack, query.round, query.iron_wall or 0),
    )
    working = (
        ("Attack dice", offence.pool),
        ("Extra Hits", offence.flat),
        ("Defence dice", defence.pool),
        ("Extra DEF", defence.flat),
        ("Armor Saves need", save_target(attack) if attack.weapon.pen else ()),
        ("DMG from abilities", odds.harm.in_per_hit),
    )
    hp = attack.target.hp if query.hp or query.target else None
    chances = {"hit": odds.hit}
    return odds_of(odds.weights(), chances, list(_notes(query, attack)), hp, working)


def _chances(hand: Hand, crit_range: int, focus: bool, rerolls: bool) -> Chances:
    dice, needs, critical, certain, _ = Chances.of_hand(hand)
    critical = max(BEST_CRITICAL, critical - crit_range)
    return Chances(dice, FOCUS_ON if focus else needs, critical, certain, rerolls)


def _faults(query: Query, rules: Settings, attack: Attack) -> Iterator[str]:
    """Nothing that was asked for may be passed over in silence."""
    weapon = attack.weapon
    for name, price, prices in (
        ("Iron Wall", query.iron_wall, IRON_WALLS),
        ("Flash", query.flash, FLASHES),
    ):
        if price is not None and price not in prices:
            yield f"{name} costs 3 or 6 Momentum, not {price}."
    if query.flash and query.iron_wall and rules.one_skill_per_defence:
        yield "A defence takes Flash or Iron Wall, not both."
    if not attack.gets_extras:
        for name in (it for it in _EXTRAS if getattr(query, it)):
            yield f"'{name}' cannot help Indirect Fire, or against a bystander."
    if query.skill and query.round < VALOR_FROM_ROUND:
        yield f"{query.skill.title()} needs round {VALOR_FROM_ROUND} or later: give the round."
    if (query.retaliating or query.intuition) and not query.counter:
        yield "Retaliate and Intuition help only a Counter."
    if query.bystander and query.mode != "area":
        yield "Only an attack in the mode 'area' has bystanders."
    if query.upgrade and not weapon.upgrade_pen:
        yield f"The {weapon.name} has no upgrade."
    if weapon.effect and weapon.pen is None:
        yield "Stun and Push work through saves: give the PEN."


def _notes(query: Query, attack: Attack) -> Iterator[str]:
    if any(getattr(query, name) for name in _BOUGHT):
        yield "What is chosen is always bought, however the dice fall, and nothing else is."
    else:
        yield "Nobody buys a skill or a reroll once the dice are down."
    yield "Failed saves cost HP, not Battle Damage, and any Counter is left out."
    if effect := attack.weapon.effect:
        yield f"What the {effect.title()} goes on to do is left out."
    units = attack.attacker, attack.target
    if query.range is None and attack.is_shot and (query.attacker or query.target):
        yield "With no range given, Rapid Fire and Lock On count only if they are named."
    if attack.attacker.abilities or attack.target.abilities:
        if query.range is None and depends_on_range(units):
            yield f"Abilities are judged at the weapon's full range, {attack.situation.distance}."
        yield from caveats(occasions_of(attack), units)


def choices(query: Query, rules: Settings, finder: Finder) -> dict[str, list[str]]:
    found = {"lost": ["head"], "target_lost": ["legs", "shield", "melee-shield"]}
    found |= {"flash": list(map(str, FLASHES)), "iron_wall": list(map(str, IRON_WALLS))}
    if query.attacker:
        carried = finder.get("units", query.attacker, Profile).weapons
        found["weapon"] = [it.name for it in sorted(carried, key=lambda it: it.melee)]
        bundled = finder.library.bundled.ids("weapons")
        own = (id for id in finder.library.ids("weapons") if id not in bundled)
        found["weapon"] += [finder.name_of("weapons", id) for id in own]
    with suppress(MechtableError):
        found["use"] = [it[2] for it in usable(occasions_of(attack_of(query, rules, finder)))]
    return found


def reach(query: Query, rules: Settings, finder: Finder) -> int:
    attacker, slot = armed(query, finder)
    return reach_of(rules, attacker.weapons[slot])


CALCULATOR = Calculator(
    "MechaStellar",
    Path(__file__).parent,
    Query,
    Settings,
    answer,
    numbers={"attack": "6d10+5", "defense": "8d10+3", "damage": 300},
    units={"attacker": "prototype", "target": "raider", "range": 12},
    choices=choices,
    reach=reach,
)
