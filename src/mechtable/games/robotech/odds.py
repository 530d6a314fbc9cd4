"""The odds of one attack, from bare numbers or from mecha."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

from mechtable.content.spelling import plain
from mechtable.engine.abilities.held import in_effect
from mechtable.engine.abilities.odds import caveats, depends_on_range, usable, use
from mechtable.engine.finder import Finder, named
from mechtable.engine.odds import Calculator, Odds, OutOfRange, odds_of
from mechtable.engine.sums import Part, total
from mechtable.errors import MechtableError, no_such
from mechtable.games.robotech.forecast import Guard, attack_odds, hit_chance
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.query import Query
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.rules.occasions import Boons, Exchange, abilities_of, occasions_of
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.schemas.cards import Upgrade
from mechtable.games.robotech.schemas.mecha import BLOWS, Design, Mode, Weapon
from mechtable.games.robotech.settings import Settings

_FOR_SHOTS = ("gunnery", "defense", "damage", "volley", "cover", "crossfire", "jammed", "weapon")
_FOR_BLOWS = ("piloting", "parry", "outnumbered")
_NEWER = ("anti_missile", "volley", "cover", "rear", "crossfire", "jammed", "outnumbered")
"""What the overview has no rule for."""
_BARE_MODE = Mode.model_construct(spd=0, pil=0, df=0, hand_to_hand=tuple(BLOWS))  # type: ignore[arg-type]
_NOTHING = Weapon.model_construct(name="Weapon", range=1000, md=0, missile=True)


def answer(query: Query, rules: Settings, finder: Finder) -> Odds:
    query = _with_blows(query)
    exchange = _exchange(query, finder)
    mecha, target, weapon, situation, _ = exchange
    occasions = occasions_of(exchange)
    use(occasions, query.use)
    boons, ours, theirs = Boons.of(in_effect(occasions)), mecha.profile, target.profile
    if weapon:
        attacks = [Attack("", weapon, _missiles(query, rules, weapon))]
        parts = shots.strike_parts(rules, ours.gn, situation, jammed=query.jammed)
    else:
        attacks = [Attack("", blow=it) for it in _blows(query, ours)]
        parts = blows.blow_parts(rules, ours.pil, rear=query.rear, outnumbering=query.outnumbered)
    guard = _guard(query, rules, exchange)
    mark = (
        Part("DF", theirs.df, "strike.roll") if weapon else Part("PIL", theirs.pil, "melee.parry")
    )
    working = (
        ("Strike", parts + boons.strike),
        ("DF" if weapon else "Parry", (mark, *(boons.defense if weapon else boons.evasion))),
        ("MD from abilities", boons.damage),
    )
    return odds_of(
        dict(attack_odds(rules, attacks, total(parts), theirs, boons, guard).weights()),
        {"hit": hit_chance(rules, attacks[0], total(parts), theirs, boons)},
        [*_notes(query, rules, exchange, guard), *caveats(occasions, (mecha, target))],
        target.mdc if query.mdc or query.target else None,
        working,
    )


def _with_blows(query: Query) -> Query:
    """A blow may be named as the weapon."""
    if query.weapon and not query.blows and plain(query.weapon) in BLOWS:
        return query.model_copy(update={"weapon": None, "blows": (query.weapon,)})
    return query


def _given(query: Query, names: tuple[str, ...]) -> list[str]:
    fields = Query.model_fields
    return [it.replace("_", "-") for it in names if getattr(query, it) != fields[it].default]


def _check(query: Query) -> None:
    """Nothing that was asked for may be passed over in silence."""
    if (query.mode or query.upgrades) and not query.attacker:
        raise MechtableError("Give the attacker whose mode or upgrades those are.")
    if (query.target_mode or query.dodges) and not query.target:
        raise MechtableError("Give the target whose mode or PIL that is.")
    if query.blows and (stray := _given(query, _FOR_SHOTS)):
        raise MechtableError(f"'{stray[0]}' plays no part in hand to hand.")
    if not query.blows and (stray := _given(query, _FOR_BLOWS)):
        raise MechtableError(f"'{stray[0]}' is for hand to hand, so give the blows, such as kick.")


def _exchange(query: Query, finder: Finder) -> Exchange:
    _check(query)
    attacker = _attacker(query, finder)
    target = finder.get("units", query.target, Design) if query.target else None
    weapon = None if query.blows else _weapon(query, attacker, finder)
    ours = _mode(attacker, query.mode, weapon if query.weapon else None, query.blows)
    theirs = _mode(target, query.target_mode)
    if weapon:
        if attacker and not query.weapon:
            if not ours.weapons:
                raise MechtableError(
                    "That attacker has no weapons, so give its blows, such as kick."
                )
            weapon = ours.weapons[0]
        gn = _figure(query.gunnery, ours.gn if attacker else None, "the gunnery, or an attacker")
        df = _figure(query.defense, theirs.df if target else None, "the defense, or a target")
        md = _figure(
            query.damage, None if weapon is _NOTHING else weapon.md, "the damage, or a weapon"
        )
        weapon = weapon.model_copy(update={"md": md})
        ours, theirs = (
            ours.model_copy(update={"gn": gn, "weapons": (weapon,)}),
            theirs.model_copy(update={"df": df}),
        )
    else:
        pil = _figure(
            query.piloting, ours.pil if attacker else None, "the piloting, or an attacker"
        )
        parry = _figure(query.parry, theirs.pil if target else None, "the parry, or a target")
        ours, theirs = (
            it.model_copy(update={"pil": n}) for it, n in ((ours, pil), (theirs, parry))
        )
    mecha, foe = _mecha(attacker, ours), _mecha(target, theirs)
    mecha.jammed, foe.mdc = query.jammed, query.mdc or foe.mdc
    inches = (weapon.range if weapon else 0) if query.range is None else ceil(query.range)
    return Exchange(
        mecha, foe, weapon, shots.Situation(query.cover, query.rear, query.crossfire), inches
    )


def _attacker(query: Query, finder: Finder) -> Design | None:
    design = finder.get("units", query.attacker, Design) if query.attacker else None
    for name in query.upgrades:
        design = design and finder.get("upgrades", name, Upgrade).fitted_to(design)
    return design


def _weapon(query: Query, attacker: Design | None, finder: Finder) -> Weapon:
    if not query.weapon:
        return _NOTHING
    carried = named(query.weapon, attacker.systems.items()) if attacker else None
    return carried or finder.get("weapons", query.weapon, Weapon)


def _mode(
    design: Design | None,
    name: str | None,
    weapon: Weapon | None = None,
    blows: tuple[str, ...] = (),
) -> Mode:
    """The one named, or else the first that has the weapon or can fight by hand."""
    if design is None:
        return _BARE_MODE
    modes = {plain(mode.name): mode for mode in design.modes}
    if name and plain(name) not in modes:
        raise MechtableError(no_such("mode", name, modes))
    among = [modes[plain(name)]] if name else design.modes
    for mode in sorted(among, key=lambda it: bool(blows) and not it.hand_to_hand):
        if weapon is None or weapon.name in (it.name for it in mode.weapons):
            return mode
    raise MechtableError(f"A {design.name} has no such weapon{' in that mode' if name else ''}.")


def _mecha(design: Design | None, mode: Mode) -> Mecha:
    """It has only this mode."""
    design = design or Design.model_construct(name="Mecha", mdc=1, modes=())
    design = design.model_copy(update={"modes": (mode,)})
    return Mecha(
        "", design.name, "", "", "", design, design.mdc, {}, abilities=abilities_of(design)
    )


def _figure(given: int | None, listed: int | None, wanted: str) -> int:
    figure = listed if given is None else given
    if figure is None:
        raise MechtableError(f"Give {wanted}.")
    return figure


def _missiles(query: Query, rules: Settings, weapon: Weapon) -> int:
    if query.range is not None and query.range > weapon.range:
        raise OutOfRange(f"The {weapon.name} reaches {weapon.range} in, not {query.range:g}.")
    sizes = shots.volley_sizes(rules, weapon, weapon.ammo)
    if not (query.volley and rules.full_rules):
        return sizes[-1]
    if (query.weapon or query.attacker) and query.volley not in sizes:
        fired = f"up to {sizes[-1]}" if sizes[1:] else f"{sizes[0]}"
        raise MechtableError(f"One attack with {weapon.name} fires {fired}.")
    return query.volley


def _blows(query: Query, ours: Mode) -> list[str]:
    declared = [plain(name) for name in query.blows]
    if query.range:
        raise OutOfRange("Hand to hand needs the bases to touch: a range of 0.")
    if not ours.hand_to_hand:
        raise MechtableError("That attacker has no hand-to-hand attacks in that mode.")
    for blow in declared:
        if blow not in ours.hand_to_hand:
            raise MechtableError(no_such("hand-to-hand attack", blow, ours.hand_to_hand))
        if BLOWS[blow].once and declared.count(blow) > 1:
            raise MechtableError(f"A {BLOWS[blow].name} can be made only once a turn.")
    if blows.is_wasted(declared[0], another_hit=bool(declared[1:])):
        raise MechtableError("A Stomp needs another attack with it, such as kick,stomp.")
    return declared


def _guard(query: Query, rules: Settings, exchange: Exchange) -> Guard:
    theirs, weapon = exchange.target.profile, exchange.weapon
    dodge = theirs.pil if query.dodges and query.dodge is None else query.dodge
    if not weapon and (dodge is not None or query.anti_missile):
        raise MechtableError("A hand-to-hand attack can only be parried.")
    if weapon and query.anti_missile:
        if dodge is not None:
            raise MechtableError("A hit is met with a dodge or with anti-missile fire, not both.")
        if not weapon.missile:
            raise MechtableError(f"Anti-missile fire cannot stop {weapon.name}.")
        if query.target and not any(it.anti_missile for it in theirs.weapons):
            raise MechtableError("That target has no Anti-Missile weapon.")
    intercept = rules.intercept_on if query.anti_missile and rules.full_rules else None
    return Guard(dodge, intercept, query.roll_with_impact)


def _notes(query: Query, rules: Settings, exchange: Exchange, guard: Guard) -> Iterator[str]:
    mecha, target, weapon, _, inches = exchange
    if rules.overview_only and (dropped := _given(query, _NEWER)):
        yield f"Left out, as the overview has no such rule: {', '.join(dropped)}."
    if guard == Guard():
        yield "The target spends no Command Points."
    else:
        yield "The target can pay to defend against every hit."
    if weapon and weapon.blast and rules.full_rules:
        yield "The blast's damage to others is left out."
    if weapon and weapon.volley == "X" and not query.volley and rules.full_rules:
        yield f"All {weapon.ammo} missiles are fired."
    if "body-block" in map(plain, query.blows):
        yield "A Body Block's push, and any fall, is left out."
    if weapon and query.range is None and depends_on_range((mecha, target)):
        yield f"Abilities are judged at the weapon's full range, {inches} in."


def choices(query: Query, rules: Settings, finder: Finder) -> dict[str, list[str]]:
    found = {"blows": [blow.name for blow in BLOWS.values()]}
    if attacker := _attacker(query, finder):
        modes = [it for it in attacker.modes if plain(query.mode or it.name) == plain(it.name)]
        found["mode"] = [it.name for it in attacker.modes if attacker.modes[1:]]
        found["blows"] = [BLOWS[blow].name for it in modes for blow in it.hand_to_hand]
        found["weapon"] = [weapon.name for it in modes for weapon in it.weapons]
        found["weapon"] += [it for it in found["blows"] if it not in ("Stomp", "Grab")]
    if query.target:
        modes = list(finder.get("units", query.target, Design).modes)
        found["target_mode"] = [it.name for it in modes if modes[1:]]
    with suppress(MechtableError):
        found["use"] = [it[2] for it in usable(occasions_of(_exchange(_with_blows(query), finder)))]
    return found


def reach(query: Query, rules: Settings, finder: Finder) -> int:
    weapon = _exchange(_with_blows(query), finder).weapon
    return weapon.range if weapon else 0


CALCULATOR = Calculator(
    "Robotech RPG Tactics",
    Path(__file__).parent,
    Query,
    Settings,
    answer,
    numbers={"gunnery": 2, "defense": 6, "damage": 5},
    units={"attacker": "vf-1a", "target": "glaug"},
    choices=choices,
    reach=reach,
)
