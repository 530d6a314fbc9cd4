"""Each action card, at the moment of the game that it belongs to.

A window opens if the hand is not empty and some card of the deck could be played, so that opening
tells nobody what the hand holds.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.mekatac.events.combat import Befell
from mechtable.games.mekatac.events.turn import CardPlayed, Did, Repaired
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.shots import hit_chance
from mechtable.games.mekatac.schemas.cards import Card, Effect
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.state import Mech, Play, State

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


def held(state: State, seat: str, effect: Effect) -> list[str]:
    cards = state.deck.cards
    return [card for card in dict.fromkeys(state.hands[seat]) if cards[card].effect == effect]


def spend(table: Play, seat: str, card_id: str, mech: str) -> None:
    state = table.state
    state.hands[seat].remove(card_id)
    state.discards.append(card_id)
    table.note(CardPlayed(seat, state.deck.cards[card_id], mech))


async def _window(
    table: Play, seat: str, prompt: str, ways: Mapping[Effect, Ways], stake: Stake | None = None
) -> Use | None:
    state = table.state
    if not state.hands[seat] or (state.activation and state.activation.shocked):
        return None
    uses = [
        Use(card_id, card, mech.id, way)
        for card_id, card in state.deck.cards.items()
        if card.effect in ways and state.discards.count(card_id) < card.copies
        for mech, way in ways[card.effect](card)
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
    return use


def _option(state: State, use: Use) -> Option[Use | None]:
    mech = state.mechs[use.mech]
    way = {"hits": ": restore hits", "fires": ": put out fires"}.get(use.way, "")
    label = f"{use.card.name} on {mech.team} {mech.name}{way}"
    name = ":".join(filter(None, (use.card_id, use.mech, use.way)))
    return Option(name, label, use, card=use.card_id)


def initiative_shift(card: Card) -> int:
    return card.amount if card.effect == "seize" else -card.amount


async def after_initiative(table: Play, seat: str) -> None:
    state = table.state
    team = next(team.name for team in state.teams if seat in team.seats)
    own = [mech for mech in state.fighting() if mech.seat == seat]
    enemies = [mech for mech in state.fighting() if mech.team != team]
    ways: dict[Effect, Ways] = {"seize": _on(*own), "static": _on(*enemies)}
    if use := await _window(table, seat, "Initiative is rolled. Change the order?", ways):
        mech = state.mechs[use.mech]
        mech.initiative = (mech.initiative or 0) + initiative_shift(use.card)
        table.note(Befell(mech.id, use.card.effect, what=mech.initiative))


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
    if mech.leg_destroyed:
        return
    if mech.toppled:
        prompt = f"{mech.name} is down. Get it up with a card?"
        if await _window(table, mech.seat, prompt, {"recovery": _on(mech)}):
            mech.toppled = False
            table.note(Did(mech.seat, mech.id, "recovered"))
        return
    prompt = f"{mech.name} has {mech.move_points} MP. Add more?"
    if use := await _window(table, mech.seat, prompt, {"overdrive": _on(mech)}):
        table.state.active.extra_points += use.card.amount
        table.note(Befell(mech.id, "overdrive", what=points_left(table.state)))


def aim_shift(card: Card) -> int:
    return card.amount if card.effect == "lock-on" else -card.amount


async def before_roll(table: Play, attacker: Mech, target: Mech, aiming: Aiming) -> list[Part]:
    rules, parts = table.state.rules, []
    prompt = f"{attacker.name} aims its {aiming.arm.name} at {target.name}."
    lock: dict[Effect, Ways] = {"lock-on": _on(attacker)}
    if use := await _window(table, attacker.seat, f"{prompt} Lock on?", lock, Stake(aiming)):
        parts.append(Part(use.card.name, aim_shift(use.card), use.card.rule))
    bonus = aiming.bonus + total(parts)

    def dodges(card: Card) -> list[tuple[Mech, str]]:
        helps = hit_chance(rules, bonus + aim_shift(card)) < hit_chance(rules, bonus)
        return [(target, "")] if helps and not target.toppled else []

    stake = Stake(aiming._replace(bonus=bonus))
    if use := await _window(table, target.seat, f"{prompt} Evade?", {"evade": dodges}, stake):
        parts.append(Part(use.card.name, aim_shift(use.card), use.card.rule))
    return parts


async def after_miss(table: Play, attacker: Mech, aiming: Aiming) -> bool:
    """Whether the attack is rolled again."""
    if not hit_chance(table.state.rules, aiming.bonus):
        return False
    prompt = f"The {aiming.arm.name} missed. Roll again?"
    ways: dict[Effect, Ways] = {"second-chance": _on(attacker)}
    return await _window(table, attacker.seat, prompt, ways, Stake(aiming, rolled=True)) is not None


async def after_hit(table: Play, attacker: Mech, target: Mech, aiming: Aiming) -> list[Part]:
    prompt = f"The {aiming.arm.name} hit {target.name}. Add to the damage?"
    stake = Stake(aiming, rolled=True)
    use = await _window(table, attacker.seat, prompt, {"weak-spot": _on(target)}, stake)
    return [Part(use.card.name, use.card.amount, use.card.rule)] if use else []


def glanced(damage: int) -> int:
    return -(-damage // 2)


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
