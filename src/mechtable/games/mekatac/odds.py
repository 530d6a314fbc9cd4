"""The odds of one attack, from bare numbers or from mechs."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mechtable.chance import Dice, constant, mix
from mechtable.engine.abilities.held import Held, in_effect, terms
from mechtable.engine.abilities.odds import caveats, depends_on_range, usable, use
from mechtable.engine.finder import Finder, named
from mechtable.engine.odds import (
    Calculator,
    Named,
    Odds,
    OddsQuery,
    OutOfRange,
    Words,
    entry_flag,
    flag,
    odds_of,
    use_flag,
)
from mechtable.engine.sums import Part, total
from mechtable.errors import MechtableError, no_such
from mechtable.games.mekatac.forecast import critical_chance, damage_on_a_hit
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules import shots
from mechtable.games.mekatac.rules.occasions import Occasions, new_mech, occasions_of, sharpened
from mechtable.games.mekatac.schemas.abilities import Ability
from mechtable.games.mekatac.schemas.cards import Card
from mechtable.games.mekatac.schemas.mechs import Arm, Design
from mechtable.games.mekatac.schemas.parts import TAKES_AMMUNITION, Ammunition, Frame, Mount, Weapon
from mechtable.games.mekatac.settings import Settings

_IN_AN_ATTACK = (*Occasions._fields, "second-chance", "glancing")
_FIST = Dice(1, 4)
_FRAME = Frame.model_construct(
    size=8,
    size_class="medium",
    hits=1,
    hex_move=0,
    initiative=0,
    base=1,
    punch=_FIST,
    kick=_FIST,
    melee_weapon=_FIST,
)
_NOBODY = Design.model_construct(name="Mech", frame=_FRAME)
# Its range only has to be beyond the bonuses for being close.
_NOTHING = Weapon.model_construct(name="Attack", family="ballistic", size=1, damage=_FIST, range=24)


def _fact(title: str, help: str) -> Any:
    return flag(title, help, False)


class Query(OddsQuery):
    attacker: Named | None = entry_flag("Attacker", "A mech, such as lancer.", "units")
    weapon: Named | None = entry_flag(
        "Weapon", "Such as rail-gun; or punch, kick or melee-weapon.", "weapons"
    )
    target: Named | None = entry_flag("Target", "A mech, for the chance to destroy it.", "units")
    range: float | None = flag(
        "Range", "Inches between the bases. It needs a weapon.", group="units", span=(0, 1000)
    )
    modifier: int = flag(
        "Modifier", "Added to the D10, beside other flags.", 0, group="numbers", span=(-50, 50)
    )
    damage: Dice | None = flag("Damage", "The damage dice, such as 3d6+1.", group="numbers")
    ammo: Ammunition | None = flag("Ammunition", "AP, AI or HE.", group="numbers")
    hits: int | None = flag("Hits left", "The hits that the target has left.", span=(1, 10_000))
    cover: int = flag("Cover", "Points of cover, each worth 25%.", 0, span=(0, 20))
    computer_hits: int = flag("Computers", "The attacker's Computers criticals.", 0, span=(0, 20))
    still: bool = _fact("Holding still", "The attacker spends no MP.")
    target_still: bool = _fact("Target stood still", "The target spent no MP.")
    target_toppled: bool = _fact("Target toppled", "The target is toppled.")
    target_jumped: bool = _fact("Target jumped", "The target jumped or flew.")
    targeter: bool = flag("Targeter", "The attacker uses its targeter.", False, group="choices")
    cards: Words = flag(
        "Cards",
        "Played by either side, such as lock-on,second-chance,glancing-blow.",
        (),
        group="choices",
        kind="cards",
    )
    use: Words = use_flag()


class Matchup(NamedTuple):
    mech: Mech
    arm: Arm
    target: Mech
    situation: shots.Situation
    moments: Occasions


def answer(query: Query, rules: Settings, finder: Finder) -> Odds:
    mech, arm, target, situation, moments = matchup = _matchup(query, finder)
    if reason := shots.why_no_shot(rules, arm, situation):
        error = OutOfRange if situation.gap > arm.range * INCH else MechtableError
        raise error(f"The attack cannot be made. {reason}")
    use(moments, query.use)
    cards = _cards(query, finder)
    working = [*in_effect(moments), *_played(cards, moments)]
    posture = shots.posture_of(mech, target, still=query.still, targeter=query.targeter)
    parts = [Part("Modifier", query.modifier, "hit.cumulative")] * bool(query.modifier)
    parts += (*shots.modifiers(rules, arm, situation, posture), *terms(working, "to_hit"))
    missing, faces = shots.TO_HIT_DIE - shots.hitting_faces(rules, total(parts)), shots.TO_HIT_DIE
    if "second-chance" in cards:
        missing, faces = missing**2, faces**2
    blow = damage_on_a_hit(sharpened(arm, working))
    blow = blow.map(shots.glanced) if "glancing" in cards else blow
    damage = mix([(blow, faces - missing), (constant(0), missing)])
    return odds_of(
        dict(damage.weights()),
        {"hit": (faces - missing) / faces, "critical": critical_chance(rules, damage)},
        list(_notes(query, matchup, cards)),
        target.hits if query.hits or query.target else None,
        (("Modifier to hit", parts), ("Damage from abilities", terms(working, "damage"))),
    )


def _matchup(query: Query, finder: Finder) -> Matchup:
    design, place = _armed(query, finder)
    if query.attacker and query.targeter and "targeter" not in design.systems:
        raise MechtableError(f"A {design.name} has no targeter.")
    theirs = finder.get("units", query.target, Design) if query.target else _NOBODY
    mech, target = (new_mech("", it.name, "", "", it) for it in (design, theirs))
    mech.computer_hits, target.hits = query.computer_hits, query.hits or target.hits
    target.stood_still, target.jumped = query.target_still, query.target_jumped
    target.toppled = query.target_toppled
    arm = design.arms[place]
    if query.ammo and arm.family not in TAKES_AMMUNITION:
        raise MechtableError(f"A {arm.name} takes no type of ammunition.")
    arm = arm._replace(damage=query.damage or arm.damage, ammo=query.ammo or arm.ammo)
    gap = arm.range * INCH if query.range is None else round(query.range * INCH)
    cover = (Part("Cover", -query.cover, "cover.sum"),) * bool(query.cover)
    situation = shots.Situation(gap, cover=cover)
    return Matchup(mech, arm, target, situation, occasions_of(mech, place, target, situation))


def _armed(query: Query, finder: Finder) -> tuple[Design, int]:
    """The attacker, and the place of the arm among its own."""
    if query.attacker:
        design = finder.get("units", query.attacker, Design)
        return design, _place(design, query.weapon, finder) if query.weapon else 0
    if query.weapon and named(query.weapon, ((it, it) for it in ("punch", "kick", "melee-weapon"))):
        raise MechtableError(f"The damage of a {query.weapon} depends on the attacker.")
    if not query.weapon and query.damage is None:
        raise MechtableError("Give the damage dice, or name a weapon or an attacker.")
    if not query.weapon and query.range is not None:
        raise MechtableError("A range needs a weapon, whose own it is measured against.")
    weapon = finder.get("weapons", query.weapon, Weapon) if query.weapon else _NOTHING
    mounts = (Mount.model_construct(weapon=weapon, ammo=None),)
    return Design.model_construct(name=_NOBODY.name, frame=_FRAME, weapons=mounts), 0


def _place(design: Design, word: str, finder: Finder) -> int:
    names = [(arm.name, place) for place, arm in enumerate(design.arms)]
    plain_names = [(it.weapon.name, place) for place, it in enumerate(design.weapons)]
    if (place := named(word, (*names, *plain_names))) is not None:
        return place
    with suppress(MechtableError):
        if (place := named(finder.get("weapons", word, Weapon).name, plain_names)) is not None:
            return place
    raise MechtableError(no_such(f"weapon on a {design.name} called", word, dict(names)))


def _cards(query: Query, finder: Finder) -> dict[str, Card]:
    """By their timing."""
    cards: dict[str, Card] = {}
    for card in (finder.get("cards", word, Card) for word in query.cards):
        if card.timing not in _IN_AN_ATTACK:
            raise MechtableError(f"{card.name} does not change the damage of an attack.")
        if other := cards.get(card.timing):
            raise MechtableError(f"{other.name} and {card.name} share a moment: play one of them.")
        cards[card.timing] = card
    return cards


def _played(cards: dict[str, Card], moments: Occasions) -> Iterator[Held[Ability]]:
    for occasion in moments:
        if card := cards.get(occasion.moment):
            if not occasion.suits(card.ability):
                raise MechtableError(f"{card.name} cannot be played here. {card.face}")
            yield card.held


def _notes(query: Query, matchup: Matchup, cards: dict[str, Card]) -> Iterator[str]:
    mech, arm, target, _, moments = matchup
    yield "A critical hit's further effects are left out."
    if arm.family == "flamethrower":
        yield "So are the burns of later turns."
    if arm.ammo == "HE":
        yield "So is the blast's damage to others."
    if cards:
        yield "Each card is played whenever it can be, on every attack."
    for card in cards.values():
        if card.abilities and card.ability.text:
            yield f"Ignored, as it is only text: {card.name}. {card.ability.text}"
    if query.range is None and (query.weapon or query.attacker or depends_on_range([target])):
        yield f"It is made at full range, {arm.range} in."
    yield from caveats(moments, (mech, target))


def choices(query: Query, rules: Settings, finder: Finder) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {"cards": []}
    for id in finder.library.ids("cards"):
        with suppress(MechtableError):
            card = finder.get("cards", id, Card)
            found["cards"] += [card.name] * (card.timing in _IN_AN_ATTACK)
    if query.attacker:
        found["weapon"] = [it.name for it in finder.get("units", query.attacker, Design).arms]
    with suppress(MechtableError):
        found["use"] = [it[2] for it in usable(_matchup(query, finder).moments)]
    return found


CALCULATOR = Calculator(
    "Meka Tac",
    Path(__file__).parent,
    Query,
    Settings,
    answer,
    numbers={"modifier": 2, "damage": "3d6+1"},
    units={"attacker": "lancer", "target": "kestrel", "range": 10},
    choices=choices,
    reach=lambda query, rules, finder: _matchup(query, finder).arm.range,
)
