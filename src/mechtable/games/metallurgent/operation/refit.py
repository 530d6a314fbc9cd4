"""Exchanging parts between an Anvil and the stores. It takes no Downtime."""

from collections.abc import Sequence

from pydantic import Field

from mechtable.content import Name
from mechtable.content.spelling import meant
from mechtable.errors import Refused
from mechtable.games.metallurgent.operation.order import Order, piece_among
from mechtable.games.metallurgent.operation.state import Berth, Depot, Operation, note
from mechtable.games.metallurgent.operation.wear import why_not_deploy
from mechtable.games.metallurgent.schemas.stores import (
    PART_SLOTS,
    Piece,
    Slot,
    design_of,
    faults_of,
    in_slot,
)

_ON_ITS_OWN = "on your own Anvil"


def spares(state: Operation) -> list[Piece]:
    """The default list of Chipsets never runs out, so its pieces have ids below 0."""
    if any(it.item == "command-actions" and it.unknown for it in state.intel):
        return [piece for piece in state.stores if not piece.chipset]
    endless = (Piece(chipset=it, id=-n) for n, it in enumerate(state.chipsets, start=1))
    return [*state.stores, *endless]


def why_grounded(state: Operation, berth: Berth) -> str:
    if reason := why_not_deploy(berth.fitted):
        return reason
    allowed = state.outline.parts if state.outline else ()
    names = (it.name for it in berth.fitted if allowed and not it.vehicle)
    barred = [name for name in names if not meant(name, allowed)]
    return f"This Sortie does not allow: {', '.join(barred)}." if barred else ""


def _draw(state: Operation, id: int) -> Piece:
    for berth in state.berths:
        if any(it.id == id for it in berth.fitted):
            raise Refused(f"That piece is on {berth.anvil}, and must be taken off first.")
    piece = piece_among(spares(state), id, "in the stores")
    state.stores = tuple(it for it in state.stores if it.id != id)
    return piece


def _rebuild(berth: Berth, fitted: Sequence[Piece]) -> None:
    if faults := faults_of(berth.anvil, fitted):
        raise Refused(" ".join(faults))
    berth.fitted = tuple(fitted)


def _swap(berth: Berth, piece: Piece) -> None:
    _rebuild(berth, [piece if it.id == piece.id else it for it in berth.fitted])


class Fit(Order):
    """A Component takes the place of the one that is there. Gear is added to its mount."""

    do = "fit"
    piece: int
    slot: Slot

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        berth, piece = state.berth(seat), _draw(state, self.piece)
        if self.slot not in piece.slots:
            raise Refused(f"The {piece.name} does not go there.")
        if piece.is_gear and not design_of(berth.anvil, berth.fitted):
            raise Refused("Gear is mounted once the Anvil has all seven of its parts.")
        if piece.vehicle and piece.is_disabled:
            raise Refused(f"The {piece.name} is Disabled, and needs a Repair first.")
        old = None if piece.is_gear else in_slot(berth.fitted, self.slot)
        _rebuild(berth, [*(it for it in berth.fitted if it is not old), piece.but(slot=self.slot)])
        if old:
            state.put_back(old)
        rule, words = "operation.refit", "{0} fits the {1} ({2})."
        if piece.vehicle:
            rule, words = "operation.escort", "{0} takes the {1} as its escort."
        note(table, rule, words, berth.anvil, piece.name, PART_SLOTS.get(self.slot), seat=seat)


class Remove(Order):
    do = "remove"
    piece: int

    def obey(self, table: Depot, seat: str) -> None:
        berth = table.state.berth(seat)
        piece = piece_among(berth.fitted, self.piece, _ON_ITS_OWN)
        berth.fitted = tuple(it for it in berth.fitted if it is not piece)
        table.state.put_back(piece)
        words = "{0} returns the {1} to the stores."
        note(table, "operation.refit", words, berth.anvil, piece.name, seat=seat, weight="detail")


class LoadPayloads(Order):
    """One name for each Magazine."""

    do = "payloads"
    piece: int
    payloads: tuple[Name, ...] = Field(min_length=1, max_length=2)

    def obey(self, table: Depot, seat: str) -> None:
        berth = table.state.berth(seat)
        piece = piece_among(berth.fitted, self.piece, _ON_ITS_OWN)
        if not design_of(berth.anvil, berth.fitted):
            raise Refused("Payloads are loaded once the Anvil has all seven of its parts.")
        if not piece.gun:
            raise Refused(f"The {piece.name} has no Magazine.")
        _swap(berth, piece.but(payloads=self.payloads))
        words, names = "{0} loads {1} in the {2}.", " and ".join(self.payloads)
        rule = "operation.ammunition-carries"
        note(table, rule, words, berth.anvil, names, piece.name, seat=seat, weight="detail")


class LoadChipset(Order):
    do = "chipset"
    piece: int
    into: int

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        berth, chipset = state.berth(seat), _draw(state, self.piece).chipset
        host = piece_among(berth.fitted, self.into, _ON_ITS_OWN)
        if chipset is None or not host.is_gear or not design_of(berth.anvil, berth.fitted):
            raise Refused("A Chipset goes into a Radio or an LCA, on an Anvil that is whole.")
        if len(host.chipsets) >= (host.equipment.capacity if host.equipment else 0):
            raise Refused(f"The {host.name} has no room for another Chipset.")
        _swap(berth, host.but(chipsets=(*host.chipsets, chipset)))
        words, rule = "{0} loads the Chipset {1}.", "intel.command-actions"
        note(table, rule, words, berth.anvil, chipset.name, seat=seat, weight="detail")


class UnloadChipset(Order):
    """`place` counts the Chipsets in that piece, from 0."""

    do = "unload"
    piece: int
    place: int = Field(ge=0)

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        host = piece_among(state.berth(seat).fitted, self.piece, _ON_ITS_OWN)
        if self.place >= len(host.chipsets):
            raise Refused(f"The {host.name} has no Chipset there.")
        kept = list(host.chipsets)
        chipset = kept.pop(self.place)
        state.update(host.but(chipsets=tuple(kept)))
        if not state.chipsets:
            state.stores += state.numbered((Piece(chipset=chipset),))
