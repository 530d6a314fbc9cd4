"""The odds of an attack between two units, on bare and level ground."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, get_args

from mechtable.engine.abilities.held import Occasion, held
from mechtable.engine.abilities.odds import caveats, usable, use
from mechtable.engine.finder import Finder, named
from mechtable.engine.odds import Odds, OutOfRange
from mechtable.errors import MechtableError, no_such
from mechtable.games.metallurgent.field import Battlefield
from mechtable.games.metallurgent.forecast import (
    Guard,
    attacks_to_destroy,
    hit_odds,
    outlook_odds,
)
from mechtable.games.metallurgent.hexes import AFT, NOWHERE
from mechtable.games.metallurgent.muster import new_unit
from mechtable.games.metallurgent.pools import check_size
from mechtable.games.metallurgent.query import Arc, Query
from mechtable.games.metallurgent.rules.bid import bid_bonus
from mechtable.games.metallurgent.rules.damage import arriving, blow_of
from mechtable.games.metallurgent.rules.means import Means, unarmed_means, weapons_of
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.occasions import occasions_of
from mechtable.games.metallurgent.rules.sight import Screen
from mechtable.games.metallurgent.rules.situation import Shot, Situation
from mechtable.games.metallurgent.rules.stats import equipment_of, is_airborne, occasion_for
from mechtable.games.metallurgent.schemas.abilities import ALWAYS
from mechtable.games.metallurgent.schemas.anvils import Design
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.schemas.maps import Battlemap
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.schemas.skills import SKILL_RULE, Skill
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point

USUAL_RANGE = 6
_ERRORS = {"attack-error": "atk", "fcs-error": "fcs", "defence-error": "def"}
_DESIGN: Any = Design


def answer(query: Query, rules: SortieRules, finder: Finder) -> Odds:
    shot, situation = _declared(query, rules, finder)
    target, occasions = shot.target, _occasions(shot, situation)
    assert target is not None
    use(occasions, query.use)
    aim = Aim(rules, _climate(query), shot, situation)
    check_size(aim.pools, touchy=aim.payload.temperamental)
    arc = AFT if aim.weapon.top_attack else get_args(Arc).index(query.arc)
    guard, from_aft = _guard(query, aim, target, arc), arc == AFT
    outlook = outlook_odds(aim, target, from_aft=from_aft, guard=guard)
    chances = {
        "hit": hit_odds(aim, guard.dodge).chance(bool),
        "damage_step": outlook.chance(lambda it: it.steps > 0),
        "destroy": outlook.chance(lambda it: it.fatal),
    }
    rolled = (
        ("Dice", aim.dice),
        ("Succeeds on", aim.criterion),
        ("Target Number", aim.target_number),
    )
    return Odds(
        dict(sorted(outlook.map(lambda it: it.lost).as_floats().items())),
        {name: float(it) for name, it in chances.items()},
        (*_notes(query, aim, guard), *caveats(occasions, (shot.attacker, target))),
        partial(attacks_to_destroy, aim, target, from_aft=from_aft, guard=guard),
        (
            *(() if aim.weapon.sweeps else rolled),
            ("Damage, before Resistance", arriving(blow_of(aim, target), situation.cover)),
        ),
    )


def _occasions(shot: Shot, situation: Situation) -> list[Occasion]:
    found = occasions_of(shot, situation)
    return [*found, occasion_for(shot.target, ALWAYS)] if shot.target else found


def _climate(query: Query) -> Climate:
    weather = query.model_dump(include={"time", "winds", "precipitation", "particulate", "glare"})
    return Climate(**weather, low_clouds=query.clouds)


def _unit(word: str | None, states: tuple[str, ...], finder: Finder) -> Unit:
    if not word:
        raise MechtableError("Name both an attacker and a target.")
    design = finder.get("units", word, _DESIGN)
    unit = new_unit(word, design.name, design)
    unit.status, unit.at, unit.charge = "fielded", Point(0, 0), unit.frame.charge
    for kind in dict.fromkeys(states):
        unit.add(_ERRORS.get(kind, kind), Effect())
    return unit


@cache
def _bare_ground() -> Battlefield:
    return Battlefield(Battlemap.model_validate({"name": "Bare ground", "rows": ["." * 8] * 8}))


def _arsenal(query: Query, rules: SortieRules, unit: Unit) -> list[Means]:
    climate = _climate(query)
    state = Sortie(rules, _bare_ground(), climate, [], {unit.id: unit}, {}, {})
    return [*weapons_of(climate, unit), *unarmed_means(state, unit)]


def _means(query: Query, rules: SortieRules, unit: Unit, finder: Finder) -> Means:
    arsenal = _arsenal(query, rules, unit)
    if not query.weapon:
        if not arsenal:
            raise MechtableError(f"{unit.name} carries no weapon.")
        return next((it for it in arsenal if not it.weapon.lays), arsenal[0])
    names = [(name, it) for it in arsenal for name in (it.name, it.weapon.name, it.kind)]
    if means := named(query.weapon, names):
        return means
    wanted = finder.get("weapons", query.weapon, Weapon).name
    if means := named(wanted, names):
        return means
    carried = ", ".join(dict.fromkeys(it.name for it in arsenal))
    raise MechtableError(f"{unit.name} carries no {wanted}; it has {carried or 'no weapon'}.")


def _declared(query: Query, rules: SortieRules, finder: Finder) -> tuple[Shot, Situation]:
    attacker = _unit(query.attacker, query.attacker_is, finder)
    target = _unit(query.target, query.target_is, finder)
    for unit, names in ((attacker, query.skills), (target, query.target_skills)):
        for skill in dict.fromkeys(finder.get("skills", it, Skill) for it in names):
            unit.abilities += held(skill.abilities, skill.name, rule=SKILL_RULE)
    means = _means(query, rules, attacker, finder)
    apart = min(USUAL_RANGE, means.range) if query.range is None else query.range
    indirect = means.lobs and (query.indirect or apart > means.range)
    if means.weapon.lays:
        raise MechtableError(f"The {means.name} is laid in a hex, and makes no attack roll.")
    most = means.range * (1 + means.lobs)
    if not 0 < apart <= most:
        raise OutOfRange(f"The {means.name} needs a range from 1 to {most}, not {apart}.")
    if query.indirect and not (indirect and (apart > means.range or means.weapon.artillery)):
        raise OutOfRange(f"The {means.name} cannot fire indirectly at {apart} hexes.")
    if means.is_melee and (is_airborne(target) or is_airborne(attacker)):
        raise OutOfRange("Melee cannot reach between Zones.")
    sheltered = query.cover and (rules.cover_stops_melee or not means.is_melee)
    situation = Situation(
        apart,
        cover=(Screen(NOWHERE, query.cover),) if sheltered else (),
        smoke=query.occlusion,
        lit=query.lit,
        through_clouds=query.clouds,
        submerged=query.submerged,
        under_ecm=query.ecm and indirect,
    )
    return Shot(attacker, means, target, NOWHERE, indirect, query.surprise), situation


def _guard(query: Query, aim: Aim, target: Unit, arc: int) -> Guard:
    """With an Intercept Bonus typed in, it may be a CIWS's or an ally's, beside its own BID."""
    if query.reaction and query.block:
        raise MechtableError("A unit makes one of Block, Intercept and Dodge against an attack.")
    kind = "block" if query.block else query.reaction
    guard = Guard(query.dodge, query.intercept)
    if aim.means.is_melee and (kind == "intercept" or query.intercept):
        raise MechtableError("A melee attack cannot be Intercepted.")
    if aim.weapon.sweeps and (kind == "dodge" or query.dodge):
        raise MechtableError("A Linear or Projector attack makes no roll for a Dodge to change.")
    if kind is None:
        return guard
    if not (bonus := bid_bonus(target, kind, (arc,))):
        raise MechtableError(f"{target.name} cannot {kind.title()} this attack.")
    if not query.block:
        return guard._replace(**{kind: getattr(guard, kind) + bonus})
    if aim.payload.radius or aim.weapon.sweeps:
        raise MechtableError("Blocking the several Hits of an area is not worked out.")
    parts = {it.name: place for place, it in enumerate(target.frame.locations)}
    if (part := named(query.block, parts.items())) is None:
        raise MechtableError(no_such("Component", query.block, parts))
    return guard._replace(block=bonus, part=part)


def _notes(query: Query, aim: Aim, guard: Guard) -> Iterator[str]:
    yield "Damage is the AP that a fresh target and its Shields lose, without Damage Step rolls."
    yield "The attacks needed count Steps but not their effects, which may end it sooner."
    if (
        aim.means.attempts > 1
        or aim.payload.scatter
        or aim.payload.radius
        or aim.weapon.sweeps
        or guard.block
    ):
        yield "With several Hits at once, or a Block, the attacks needed are an estimate."
    if guard == Guard():
        yield "The target makes no Block, Intercept or Dodge."
    else:
        yield "The target can pay to react every time, and reacts to the first Hits, not the worst."
    if query.range is None:
        yield f"The range is {aim.situation.distance}."
    if aim.payload.radius or aim.shot.indirect:
        yield "A shot that Drifts counts as a miss."
    guided = aim.payload.laser_guided or aim.payload.semi_guided
    if guided and aim.target and equipment_of(aim.target, "flares"):
        yield "The target's Flares are left out."
    if aim.weapon.precise:
        yield "Precise is not used to shift the Hit."
    if aim.payload.exothermic or aim.payload.high_impact:
        yield "Heat and Conditions that it inflicts are left out."


def choices(query: Query, rules: SortieRules, finder: Finder) -> dict[str, list[str]]:
    found = {}
    if query.attacker:
        arsenal = _arsenal(query, rules, _unit(query.attacker, query.attacker_is, finder))
        found["weapon"] = [it.name for it in arsenal if not it.weapon.lays]
    if query.target:
        frame = _unit(query.target, (), finder).frame
        found["block"] = [it.name for it in frame.locations if "block" in frame.defences]
    with suppress(MechtableError):
        found["use"] = [it[2] for it in usable(_occasions(*_declared(query, rules, finder)))]
    return found


def reach(query: Query, rules: SortieRules, finder: Finder) -> int:
    means = _means(query, rules, _unit(query.attacker, query.attacker_is, finder), finder)
    return means.range * (1 + means.lobs)
