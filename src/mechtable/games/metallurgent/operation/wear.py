"""Damage and ammunition, from the pieces in the bay to a unit in a Sortie and back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechtable.games.metallurgent.muster import new_item, new_unit, reload
from mechtable.games.metallurgent.rules.damage import LAST_STEP
from mechtable.games.metallurgent.rules.stats import fuel_capacity
from mechtable.games.metallurgent.schemas.stores import (
    PART_SLOTS,
    Damage,
    Piece,
    Scar,
    Stock,
    design_of,
    in_slot,
)
from mechtable.games.metallurgent.unit import Effect, Item, Unit, Wear

_COMPONENTS = list(PART_SLOTS)[:6]
_LEFT_BEHIND = ("fcs-destroyed", "pilot-dead", "engine-fire")


def _places(unit: Unit, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, list[int], list[Item]]]:
    """Each piece, with the Components and the Gear of the unit that it stands for."""
    carried = iter(unit.items)
    for piece in pieces:
        if piece.vehicle:
            yield piece, list(range(len(unit.parts))), unit.items
        elif piece.is_gear:
            yield piece, [], [next(carried)]
        elif piece.slot in _COMPONENTS:
            part = _COMPONENTS.index(piece.slot)
            fittings = ((item, unit.fitting(item)) for item in unit.items)
            yield piece, [part], [item for item, it in fittings if it.built_in and it.part == part]
        else:
            yield piece, [], []


def anvil_pieces(fitted: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in fitted if not piece.vehicle]


def wear_in(unit: Unit, pieces: Sequence[Piece]) -> None:
    """Gives a fresh unit all that the pieces it was built from carry over."""
    for piece, parts, items in _places(unit, pieces):
        for part, damage in zip(parts, piece.damage, strict=False):
            left = max(1, unit.parts[part].ap - damage.lost)
            step = damage.step if unit.frame.step_limit else min(damage.step, LAST_STEP)
            disabled = damage.disabled or (not unit.frame.step_limit and step == LAST_STEP)
            unit.parts[part] = Wear(left, step, disabled=disabled)
        for scar in piece.scars if parts else ():
            part = parts[scar.part % len(parts)]
            effect = Effect("permanent", scar.amount, part, step=scar.step, word=scar.word)
            unit.add(scar.kind, effect)
        for item, stock in zip(items, piece.stocks, strict=False):
            if len(stock.left) == len(item.left):
                item.left = tuple(map(min, item.left, stock.left))
            item.reserve = min(item.reserve, stock.reserve)
            item.lost = "destroyed" if stock.gone else ""
        if piece.generator:
            full = fuel_capacity(unit)
            unit.fuel = full if piece.fuel is None else min(full, piece.fuel)
            unit.charge = min(piece.charge, unit.frame.charge)


def mock_up(name: str, pieces: Sequence[Piece], seat: str = "") -> Unit | None:
    """The Anvil or the vehicle as it would deploy, if it is whole."""
    design = pieces[0].vehicle if pieces and pieces[0].vehicle else design_of(name, pieces)
    if design is None:
        return None
    unit = new_unit("", name, design, seat)
    wear_in(unit, pieces)
    return unit


class Remains(NamedTuple):
    """A unit's pieces after a Sortie: still on it, lying on the field, or destroyed."""

    carried: list[Piece]
    dropped: list[Piece]
    destroyed: list[Piece]


def remains_of(unit: Unit, pieces: Sequence[Piece]) -> Remains:
    """Reloads the unit, and writes its state onto the pieces that it was built from."""
    reload(unit)
    found = Remains([], [], [])
    for piece, parts, items in _places(unit, pieces):
        fates = [*(unit.parts[part].lost for part in parts), *(item.lost for item in items)]
        fate = "" if piece.vehicle or not fates else fates[0]
        worn = _worn(unit, piece, parts, items)
        if fate in ("blown off", "jettisoned"):
            found.dropped.append(worn)
        elif fate or unit.status == "destroyed" or (piece.fcs and unit.has("fcs-destroyed")):
            found.destroyed.append(piece)
        else:
            found.carried.append(worn)
    return found


def _worn(unit: Unit, piece: Piece, parts: list[int], items: list[Item]) -> Piece:
    scars = tuple(
        Scar(kind=kind, amount=it.amount, step=it.step, word=it.word, part=parts.index(it.part))
        for kind, effects in unit.effects.items()
        for it in effects
        if it.lasts == "permanent" and it.part in parts and kind not in _LEFT_BEHIND
    )
    stocks = tuple(
        Stock(left=it.left, reserve=it.reserve, gone=bool(piece.vehicle and it.lost))
        for it in items
    )
    damage = tuple(_damage(unit, part) for part in parts)
    worn = piece.but(damage=damage if any(it != Damage() for it in damage) else (), scars=scars)
    if stocks != tuple(Stock(left=it.left, reserve=it.reserve) for it in _fresh(unit, items)):
        worn = worn.but(stocks=stocks)
    if piece.chipsets:
        worn = worn.but(chipsets=tuple(chipset for _, chipset in unit.chipsets(items[0])))
    if piece.generator:
        worn = worn.but(fuel=unit.fuel, charge=unit.charge)
    return worn


def _fresh(unit: Unit, items: list[Item]) -> list[Item]:
    return [new_item(item.place, unit.fitting(item)) for item in items]


def _damage(unit: Unit, part: int) -> Damage:
    wear = unit.parts[part]
    # An Arm that was blown off while only Degraded works again once it is bolted back on.
    disabled = wear.step >= LAST_STEP if wear.lost == "blown off" else wear.disabled
    lost = unit.frame.locations[part].armour.ap - wear.ap
    return Damage(lost=lost, step=wear.step, disabled=disabled)


def why_not_deploy(fitted: Sequence[Piece]) -> str:
    missing = [label for slot, label in PART_SLOTS.items() if not in_slot(fitted, slot)]
    if missing:
        return f"It has no {', '.join(missing)}."
    for piece in fitted:
        if (piece.core or piece.generator) and piece.is_disabled and piece.slot:
            return f"Its {PART_SLOTS[piece.slot]} is Disabled, and must be replaced."
    return ""
