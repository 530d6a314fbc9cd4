"""The crew chief makes an Anvil fit to fight from whatever is in the stores."""

from mechtable.errors import Refused
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.refit import Fit, Remove
from mechtable.games.metallurgent.operation.state import Depot
from mechtable.games.metallurgent.schemas.parts import Component
from mechtable.games.metallurgent.schemas.stores import PART_SLOTS, Piece, Slot, faults_of, in_slot

DEGRADED = 2
WEAPONS_WANTED = 2


class LeaveItToTheChief(Order):
    """Replaces what is missing, Disabled or Degraded, and sees that two weapons work."""

    do = "chief"

    def obey(self, table: Depot, seat: str) -> None:
        berth = table.state.berth(seat)
        before = berth.fitted
        for slot in PART_SLOTS:
            old = in_slot(berth.fitted, slot)
            if old is None or old.is_disabled or old.step >= DEGRADED:
                _replace(table, seat, slot, old)
        for piece in berth.fitted:
            if piece.weapon and not _works(piece, berth.fitted):
                Remove(piece=piece.id).obey(table, seat)
        for piece in sorted(filter(_is_a_threat, table.state.stores), key=_punch, reverse=True):
            armed = sum(_is_a_threat(it) and _works(it, berth.fitted) for it in berth.fitted)
            if piece.weapon and armed < WEAPONS_WANTED:
                _mount(table, seat, piece)
        if berth.fitted == before:
            raise Refused("The crew chief finds nothing in the stores that would help.")


def _replace(table: Depot, seat: str, slot: Slot, old: Piece | None) -> None:
    """With the soundest spare that costs the least Gear."""
    berth, choices = table.state.berth(seat), []
    for piece in table.state.stores:
        sound = not piece.is_disabled and (old is None or old.is_disabled or piece.step < DEGRADED)
        if sound and slot in piece.slots and not piece.is_gear:
            kept, shed = [it for it in berth.fitted if it is not old], []
            gear = sorted(
                (it for it in kept if it.is_gear), key=lambda it: (it.slot != slot, _punch(it))
            )
            while (faults := faults_of(berth.anvil, [*kept, piece.but(slot=slot)])) and gear:
                shed.append(gear.pop(0))
                kept.remove(shed[-1])
            if not faults:
                ap = piece.part.ap if isinstance(piece.part, Component) else 0
                choices.append(((len(shed), piece.step, -ap), piece, shed))
    if choices:
        _, piece, shed = min(choices, key=lambda it: it[0])
        for each in shed:
            Remove(piece=each.id).obey(table, seat)
        Fit(piece=piece.id, slot=slot).obey(table, seat)


def _mount(table: Depot, seat: str, piece: Piece) -> None:
    fitted = table.state.berth(seat).fitted
    for slot in piece.slots:
        order = Fit(piece=piece.id, slot=slot)
        if _works(piece.but(slot=slot), fitted) and not order.why_not(table.state, seat):
            order.obey(table, seat)
            return


def _works(piece: Piece, fitted: tuple[Piece, ...]) -> bool:
    mount = in_slot(fitted, piece.slot or "")
    return mount is not None and not mount.is_disabled


def _is_a_threat(piece: Piece) -> bool:
    gun = piece.gun
    return bool(gun and gun.range > 3 and gun.weapon_class != "tertiary" and _punch(piece))


def _punch(piece: Piece) -> int:
    gun = piece.gun
    spent = any(stock.left and not any(stock.left) for stock in piece.stocks)
    return 0 if gun is None or spent else gun.payloads[0].damage + gun.range
