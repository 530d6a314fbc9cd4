"""The `odds` command: one attack, from bare numbers or bundled mecha."""

from pydantic import Field

from mechtable.chance import Distribution
from mechtable.content import Library
from mechtable.engine.odds import Odds, OddsQuery
from mechtable.engine.sums import total
from mechtable.errors import MechtableError, no_such
from mechtable.games.robotech.forecast import Guard, blow_odds, chance_of_at_least, shot_odds
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.schemas.mecha import BLOWS, Design, Mode, Weapon
from mechtable.games.robotech.settings import Settings

_FOR_SHOTS = ("gunnery", "defense", "damage", "volley", "cover", "crossfire", "jammed", "weapon")
_FOR_BLOWS = ("piloting", "parry", "outnumbered")
_BEYOND_THE_OVERVIEW = (
    "anti_missile",
    "volley",
    "cover",
    "rear",
    "crossfire",
    "jammed",
    "outnumbered",
)


class Query(OddsQuery):
    gunnery: int | None = Field(None, ge=-20, le=20, description="The attacker's GN.")
    defense: int | None = Field(None, ge=0, le=30, description="The target's DF.")
    damage: int | None = Field(None, ge=0, le=1000, description="The MD, of each missile.")
    dodge: int | None = Field(None, ge=0, le=20, description="Dodge any hit, with this PIL.")
    roll_with_impact: bool = Field(False, description="Halve any hit that gets through.")
    anti_missile: bool = Field(False, description="Try to shoot down any hit, in place of dodging.")
    volley: int | None = Field(None, ge=1, le=24, description="How many missiles are fired.")
    cover: shots.Cover = Field("none", description="What the target is in or behind.")
    rear: bool = Field(False, description="The attacker is in the target's rear arc.")
    crossfire: bool = Field(False, description="A squadron mate sees its other arc.")
    jammed: bool = Field(False, description="The attacker is jammed.")
    blows: str | None = Field(None, description="Hand-to-hand attacks, such as kick,stomp.")
    piloting: int | None = Field(None, ge=0, le=20, description="The attacker's PIL, by hand.")
    parry: int | None = Field(None, ge=0, le=20, description="The target's PIL, by hand.")
    outnumbered: bool = Field(False, description="The target touches more enemies than its foe.")
    attacker: str | None = Field(None, description="A bundled mecha, such as vf-1a.")
    mode: str | None = Field(None, description="The attacker's mode, such as guardian.")
    weapon: str | None = Field(None, description="A bundled weapon, such as gun-pod.")
    target: str | None = Field(None, description="A bundled mecha, such as regult.")
    target_mode: str | None = Field(None, description="The target's mode.")
    mdc: int | None = Field(None, ge=1, le=1000, description="The MDC that the target has left.")


def _given(query: Query, names: tuple[str, ...]) -> list[str]:
    defaults = Query()
    return [it.replace("_", "-") for it in names if getattr(query, it) != getattr(defaults, it)]


def _check(query: Query) -> None:
    """Nothing that was asked for may be passed over in silence."""
    if query.mode and not query.attacker:
        raise MechtableError("Give the attacker whose mode that is.")
    if query.target_mode and not query.target:
        raise MechtableError("Give the target whose mode that is.")
    if query.blows and (stray := _given(query, _FOR_SHOTS)):
        raise MechtableError(f"'{stray[0]}' plays no part in hand to hand.")
    if not query.blows and (stray := _given(query, _FOR_BLOWS)):
        raise MechtableError(f"'{stray[0]}' is for hand to hand, so give the blows, such as kick.")


def answer(query: Query, rules: Settings, library: Library) -> Odds:
    _check(query)
    attacker = library.get("units", query.attacker, Design) if query.attacker else None
    target = library.get("units", query.target, Design) if query.target else None
    weapon = library.get("weapons", query.weapon, Weapon) if query.weapon else None
    ours, theirs = _mode(attacker, query.mode, weapon), _mode(target, query.target_mode)
    if query.blows:
        damage, hit = _by_hand(query, rules, ours, theirs)
    else:
        damage, hit = _ranged(query, rules, ours, theirs, weapon)
    chances = {"hit": hit}
    if mdc := query.mdc or (target.mdc if target else None):
        chances["destroy"] = chance_of_at_least(damage, mdc)
    dropped = _given(query, _BEYOND_THE_OVERVIEW) if rules.overview_only else []
    notes = (f"Left out, as the overview has no such rule: {', '.join(dropped)}.",)
    return Odds(dict(sorted(damage.as_floats().items())), chances, notes if dropped else ())


def _mode(design: Design | None, name: str | None, weapon: Weapon | None = None) -> Mode | None:
    """The one named, or else the first that has the weapon."""
    if design is None:
        return None
    modes = {mode.name.lower(): mode for mode in design.modes}
    if name and name.lower() not in modes:
        raise MechtableError(no_such("mode", name, modes))
    for mode in [modes[name.lower()]] if name else design.modes:
        if weapon is None or weapon.name in (it.name for it in mode.weapons):
            return mode
    raise MechtableError(f"A {design.name} has no such weapon{' in that mode' if name else ''}.")


def _figure(given: int | None, listed: int | None, wanted: str) -> int:
    figure = listed if given is None else given
    if figure is None:
        raise MechtableError(f"Give {wanted}.")
    return figure


def _ranged(
    query: Query, rules: Settings, ours: Mode | None, theirs: Mode | None, weapon: Weapon | None
) -> tuple[Distribution[int], float]:
    if ours and not ours.weapons:
        raise MechtableError("That attacker has no weapons, so give its blows, such as kick.")
    if weapon and query.volley and rules.full_rules:
        sizes = shots.volley_sizes(rules, weapon, weapon.ammo)
        if query.volley not in sizes:
            fired = f"up to {sizes[-1]}" if sizes[1:] else f"{sizes[0]}"
            raise MechtableError(f"One attack with {weapon.name} fires {fired}.")
    weapon = weapon or next(iter(ours.weapons if ours else ()), None)
    gunnery = _figure(query.gunnery, ours.gn if ours else None, "the gunnery, or an attacker")
    defense = _figure(query.defense, theirs.df if theirs else None, "the defense, or a target")
    md = _figure(query.damage, weapon.md if weapon else None, "the damage, or a weapon")
    if query.anti_missile and query.dodge is not None:
        raise MechtableError("A hit is met with a dodge or with anti-missile fire, not both.")
    if query.anti_missile and weapon and not weapon.missile:
        raise MechtableError(f"Anti-missile fire cannot stop {weapon.name}.")
    if query.anti_missile and theirs and not any(it.anti_missile for it in theirs.weapons):
        raise MechtableError("That target has no Anti-Missile weapon.")
    missiles = query.volley or (shots.volley_sizes(rules, weapon, weapon.ammo)[-1] if weapon else 1)
    situation = shots.Situation(query.cover, query.rear, query.crossfire)
    bonus = total(shots.strike_parts(rules, gunnery, situation, jammed=query.jammed))
    intercept = rules.intercept_on if query.anti_missile and rules.full_rules else None
    guard = Guard(query.dodge, intercept, query.roll_with_impact)
    damage = shot_odds(bonus, defense, md, missiles if rules.full_rules else 1, guard)
    return damage, shots.chance_to_reach(bonus, defense)


def _by_hand(
    query: Query, rules: Settings, ours: Mode | None, theirs: Mode | None
) -> tuple[Distribution[int], float]:
    declared = [name.strip().lower().replace(" ", "-") for name in (query.blows or "").split(",")]
    if len(declared) > blows.MOST_ATTACKS:
        raise MechtableError(f"Name at most {blows.MOST_ATTACKS} attacks.")
    known = list(ours.hand_to_hand if ours else BLOWS)
    if not known:
        raise MechtableError("That attacker has no hand-to-hand attacks in that mode.")
    for blow in declared:
        if blow not in known:
            raise MechtableError(no_such("hand-to-hand attack", blow, known))
        if BLOWS[blow].once and declared.count(blow) > 1:
            raise MechtableError(f"A {BLOWS[blow].name} can be made only once a turn.")
    if blows.is_wasted(declared[0], another_hit=bool(declared[1:])):
        raise MechtableError("A Stomp needs another attack with it, such as kick,stomp.")
    if query.dodge is not None or query.anti_missile:
        raise MechtableError("A hand-to-hand attack can only be parried.")
    piloting = _figure(query.piloting, ours.pil if ours else None, "the piloting, or an attacker")
    parry = _figure(query.parry, theirs.pil if theirs else None, "the parry, or a target")
    bonus = total(
        blows.blow_parts(rules, piloting, rear=query.rear, outnumbering=query.outnumbered)
    )
    damage = blow_odds(rules, bonus, parry, declared, halve=query.roll_with_impact)
    return damage, blows.connecting_rolls(rules, bonus, parry) / 36
