"""The three Downtime actions. A pilot may spend theirs on a teammate's Anvil."""

from mechtable.errors import Refused
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.operation.order import Order, piece_among
from mechtable.games.metallurgent.operation.state import Depot, Operation, note
from mechtable.games.metallurgent.operation.wear import anvil_pieces, mock_up
from mechtable.games.metallurgent.rules.stats import fuel_capacity
from mechtable.games.metallurgent.rules.steps import STAGES
from mechtable.games.metallurgent.schemas.intel import DowntimeAction
from mechtable.games.metallurgent.schemas.stores import Damage, Piece, Stock


def _spend(state: Operation, seat: str, action: DowntimeAction) -> str:
    """Returns the pilot's name."""
    berth = state.berth(seat)
    if not state.allowed:
        raise Refused("There is no Downtime just now.")
    if action not in state.allowed:
        raise Refused(f"This Downtime allows no {action.title()}.")
    if not berth.actions:
        raise Refused(f"{berth.pilot.name} has no Downtime action left.")
    berth.actions -= 1
    return berth.pilot.name


def ap_lost(piece: Piece) -> int:
    """What a Patch would restore."""
    if piece.equipment and piece.is_shield:
        return sum(piece.equipment.ap - left for stock in piece.stocks for left in stock.left)
    return sum(it.lost for it in piece.damage if not it.disabled)


class Patch(Order):
    """`anvil` is its pilot's seat; by default one's own."""

    do = "patch"
    anvil: str = ""

    def obey(self, table: Depot, seat: str) -> None:
        name, berth = _spend(table.state, seat, "patch"), table.state.berth(self.anvil or seat)
        pieces = anvil_pieces(berth.fitted)
        if not (restored := sum(map(ap_lost, pieces))):
            raise Refused(f"{berth.anvil} has lost no AP.")
        for piece in pieces:
            damage = _tidy([it.model_copy(update={"lost": 0}) for it in piece.damage])
            stocks = () if piece.is_shield else piece.stocks
            table.state.update(piece.but(damage=damage, stocks=stocks))
        words = "{0} patches {1}, restoring {2} AP."
        note(table, "operation.patch", words, name, berth.anvil, restored, seat=seat)


class Repair(Order):
    """A vehicle is lifted one Step even from Disabled, since it has no parts to replace."""

    do = "repair"
    piece: int

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        piece = piece_among(state.owned(), self.piece, "the team's")
        if piece.is_disabled and not piece.vehicle:
            raise Refused(f"The {piece.name} is Disabled, and can only be replaced.")
        if not piece.step:
            raise Refused(f"The {piece.name} has taken no Damage Step.")
        name, damage = _spend(state, seat, "repair"), list(piece.damage)
        part = damage.index(max(damage, key=lambda it: (it.disabled, it.step)))
        left, damage[part] = damage[part].step, Damage(step=max(0, damage[part].step - 1))
        cured = [it for it in piece.scars if it.part == part and it.step >= left]
        scars = tuple(it for it in piece.scars if it not in cured)
        piece = piece.but(damage=_tidy(damage), scars=scars)
        state.update(piece)
        stage = STAGES[min(piece.step, 2)].title()
        ends = "".join(f" Gone: {GLOSSARY[it.kind].label.format(it.amount)}." for it in cured)
        words = "{0} repairs the {1} to {2}.{3}"
        rule = "operation.escort" if piece.vehicle else "operation.repair"
        note(table, rule, words, name, piece.name, stage, ends, seat=seat)


class Resupply(Order):
    """Its escort is resupplied with it."""

    do = "resupply"
    anvil: str = ""

    def obey(self, table: Depot, seat: str) -> None:
        name, berth = _spend(table.state, seat, "resupply"), table.state.berth(self.anvil or seat)
        before, unit = berth.fitted, mock_up(berth.anvil, anvil_pieces(berth.fitted))
        needs_fuel = unit is None or unit.fuel < fuel_capacity(unit)
        berth.fitted = tuple(
            it
            if it.is_shield
            else it.but(stocks=_refilled(it), fuel=None if needs_fuel else it.fuel)
            for it in before
        )
        if berth.fitted == before:
            raise Refused(f"{berth.anvil} is short of nothing.")
        words = "{0} resupplies {1} with Fuel and ammunition."
        note(table, "operation.resupply", words, name, berth.anvil, seat=seat)


def _refilled(piece: Piece) -> tuple[Stock, ...]:
    """A vehicle's wrecked Gear stays wrecked. A Stock is never read as more than full."""
    if not any(stock.gone for stock in piece.stocks):
        return ()
    return tuple(
        it if it.gone else Stock(left=(99,) * len(it.left), reserve=999) for it in piece.stocks
    )


def _tidy(damage: list[Damage]) -> tuple[Damage, ...]:
    return tuple(damage) if any(it != Damage() for it in damage) else ()
