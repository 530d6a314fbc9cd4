"""Each action card, at the moment of the game that it belongs to.

A window opens if the hand is not empty and some card of the deck could be played, so that opening
tells nobody what the hand holds.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mechtable.engine.abilities.choice import Reminded, Worked
from mechtable.engine.abilities.held import Held, Occasion, terms
from mechtable.engine.abilities.schema import ACTIVATING, ATTACKING, DEFENDING
from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.mekatac.events.combat import Befell
from mechtable.games.mekatac.events.turn import CardPlayed, Did, Repaired
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import abilities
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.occasions import Occasions, occasion_for
from mechtable.games.mekatac.rules.shots import glanced, hit_chance
from mechtable.games.mekatac.schemas.abilities import HITTING, INITIATIVE, Ability
from mechtable.games.mekatac.schemas.cards import Card
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.state import Play, State

WINDOW = "card"
"""The kind of every question that only a card can answer."""

REPAIR_DIE = 10


class Use(NamedTuple):
    """One way to play a card. `way` tells a card's uses on one mech apart."""

    card_id: str
    card: Card
    mech: str
    way: str = ""


class Aiming(NamedTuple):
    """An attack under way, for the questions that can still change it."""

    arm: Arm
    target: str
    bonus: int


class Stake(NamedTuple):
    """What hangs on a window: an attack, or the damage about to land."""

    aiming: Aiming | None = None
    rolled: bool = False
    damage: tuple[tuple[str, int], ...] = ()


Ways = Callable[[Card], Iterable[tuple[Mech, str]]]


def _on(*mechs: Mech) -> Ways:
    return lambda card: [(mech, "") for mech in mechs]


def _if_it_suits(occasion: Callable[[], Occasion], mech: Mech) -> Ways:
    return lambda card: [(mech, "")] if occasion().suits(card.ability) else []


def held(state: State, seat: str, effect: str) -> list[str]:
    cards = state.deck.cards
    return [card for card in dict.fromkeys(state.hands[seat]) if cards[card].effect == effect]


def spend(table: Play, seat: str, card_id: str, mech: str) -> None:
    state = table.state
    state.hands[seat].remove(card_id)
    state.discards.append(card_id)
    table.note(CardPlayed(seat, state.deck.cards[card_id], mech))


async def _window(
    table: Play, seat: str, prompt: str, ways: Mapping[str, Ways], stake: Stake | None = None
) -> Use | None:
    state = table.state
    if not state.hands[seat] or (state.activation and state.activation.shocked):
        return None
    uses = [
        Use(card_id, card, mech.id, way)
        for card_id, card in state.deck.cards.items()
        if card.timing in ways and state.discards.count(card_id) < card.copies
        for mech, way in ways[card.timing](card)
    ]
    if not uses:
        return None
    options: list[Option[Use | None]] = [Option("pass", "Play no card", None)]
    options += [_option(state, use) for use in uses if use.card_id in state.hands[seat]]
    use = await table.ask(
        seat, WINDOW, prompt, options, about=stake or Stake(), secret_options=True
    )
    if use:
        spend(table, seat, use.card_id, use.mech)
        if use.card.abilities and (text := use.card.ability.text):
            table.note(Reminded(seat, use.mech, use.card.name, text))
    return use


def _option(state: State, use: Use) -> Option[Use | None]:
    mech = state.mechs[use.mech]
    way = {"hits": ": restore hits", "fires": ": put out fires"}.get(use.way, "")
    label = f"{use.card.name} on {mech.team} {mech.name}{way}"
    name = ":".join(filter(None, (use.card_id, use.mech, use.way)))
    return Option(name, label, use, card=use.card_id)


async def after_initiative(table: Play, seat: str) -> None:
    state = table.state
    team = next(team.name for team in state.teams if seat in team.seats)

    def mechs(card: Card) -> list[tuple[Mech, str]]:
        return [
            (mech, "")
            for mech in state.fighting()
            if (mech.seat == seat if card.played_on == "own" else mech.team != team)
            and occasion_for(mech, INITIATIVE).suits(card.ability)
        ]

    prompt = "Initiative is rolled. Change the order?"
    if use := await _window(table, seat, prompt, {INITIATIVE: mechs}):
        _take_effect(table, use)


def _take_effect(table: Play, use: Use) -> None:
    state, modifier = table.state, use.card.ability.modifier
    mech = state.mechs[use.mech]
    abilities.apply(state, mech, modifier.given)
    if modifier.initiative:
        shift = "seize" if modifier.initiative > 0 else "static"
        table.note(Befell(mech.id, shift, what=mech.initiative or 0))
    if modifier.move_points:
        table.note(Befell(mech.id, "overdrive", what=points_left(state)))
    if modifier.repair:
        table.note(Worked(mech.seat, mech.id, use.card.held))


async def before_effects(table: Play, mech: Mech) -> None:
    needs = {"hits": mech.hits < mech.design.hits, "fires": bool(mech.fires or mech.burns)}
    repairs = [(mech, way) for way, needed in needs.items() if needed]
    prompt = f"{mech.name} is about to activate. Repair it first?"
    use = await _window(table, mech.seat, prompt, {"repair": lambda card: repairs})
    if use and use.way == "fires":
        mech.fires, mech.burns = 0, []
        table.note(Did(mech.seat, mech.id, "doused"))
    elif use:
        face = await table.roll_one(REPAIR_DIE, seat=mech.seat, label="hits restored")
        restored = min(face, mech.design.hits - mech.hits)
        mech.hits += restored
        table.note(Repaired(mech.seat, mech.id, face, restored))


async def after_effects(table: Play, mech: Mech) -> None:
    ways = {ACTIVATING: _if_it_suits(partial(occasion_for, mech, ACTIVATING), mech)}
    prompt = f"{mech.name} has {mech.move_points} MP. Play a card on it?"
    if mech.toppled and not mech.leg_destroyed:
        ways["recovery"], prompt = _on(mech), f"{mech.name} is down. Get it up with a card?"
    use = await _window(table, mech.seat, prompt, ways)
    if use and use.card.effect:
        mech.toppled = False
        table.note(Did(mech.seat, mech.id, "recovered"))
    elif use:
        _take_effect(table, use)


async def before_roll(
    table: Play, attacker: Mech, target: Mech, aiming: Aiming, moments: Callable[[], Occasions]
) -> list[Held[Ability]]:
    rules, played = table.state.rules, []
    prompt = f"{attacker.name} aims its {aiming.arm.name} at {target.name}."
    lock = {ATTACKING: _if_it_suits(lambda: moments().attacking, attacker)}
    if use := await _window(table, attacker.seat, f"{prompt} Lock on?", lock, Stake(aiming)):
        played.append(use.card.held)
    bonus = aiming.bonus + total(terms(played, "to_hit"))

    def dodges(card: Card) -> list[tuple[Mech, str]]:
        ability = card.ability
        helps = hit_chance(rules, bonus + ability.modifier.to_hit) < hit_chance(rules, bonus)
        matters = helps or ability.modifier.damage or ability.text
        return [(target, "")] if matters and moments().defending.suits(ability) else []

    stake = Stake(aiming._replace(bonus=bonus))
    if use := await _window(table, target.seat, f"{prompt} Evade?", {DEFENDING: dodges}, stake):
        played.append(use.card.held)
    return played


async def after_miss(table: Play, attacker: Mech, aiming: Aiming) -> bool:
    """Whether the attack is rolled again."""
    if not hit_chance(table.state.rules, aiming.bonus):
        return False
    prompt = f"The {aiming.arm.name} missed. Roll again?"
    ways = {"second-chance": _on(attacker)}
    return await _window(table, attacker.seat, prompt, ways, Stake(aiming, rolled=True)) is not None


async def after_hit(
    table: Play, attacker: Mech, target: Mech, aiming: Aiming, moments: Callable[[], Occasions]
) -> list[Held[Ability]]:
    prompt = f"The {aiming.arm.name} hit {target.name}. Add to the damage?"
    ways = {HITTING: _if_it_suits(lambda: moments().hitting, target)}
    use = await _window(table, attacker.seat, prompt, ways, Stake(aiming, rolled=True))
    return [use.card.held] if use else []


async def after_damage(table: Play, damage: Mapping[str, list[Part]]) -> None:
    """Each owner, the active mech's first, may soften the blow to one mech."""
    state = table.state
    amounts = {mech: total(parts) for mech, parts in damage.items()}
    for seat in dict.fromkeys([state.actor.seat, *state.seats_in_order()]):
        hurt: Sequence[Mech] = [
            state.mechs[mech]
            for mech, amount in amounts.items()
            if state.mechs[mech].seat == seat and glanced(amount) < amount
        ]
        blows = " and ".join(f"{amounts[mech.id]} to {mech.name}" for mech in hurt)
        prompt, stake = f"Damage is rolled: {blows}. Halve it?", Stake(damage=(*amounts.items(),))
        if use := await _window(table, seat, prompt, {"glancing": _on(*hurt)}, stake):
            amount = amounts[use.mech]
            damage[use.mech].append(Part(use.card.name, glanced(amount) - amount, use.card.rule))


async def after_critical(table: Play, mech: Mech, name: str, gist: str) -> bool:
    """Whether the result is cancelled."""
    prompt = f"{mech.name} suffers {name}. {gist} Cancel it?"
    use = await _window(table, mech.seat, prompt, {"redundant": _on(mech)})
    if use:
        table.note(Befell(mech.id, "spared"))
    return use is not None
