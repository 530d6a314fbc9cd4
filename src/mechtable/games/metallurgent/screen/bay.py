"""The Anvils and the stores, as the refit bay shows them."""

from collections import Counter
from collections.abc import Iterator

from pydantic import JsonValue

from mechtable.engine.screen.parts import Badge, Gauge, Shown, Stat
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.operation import downtime, refit
from mechtable.games.metallurgent.operation.chief import LeaveItToTheChief
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Berth, Operation
from mechtable.games.metallurgent.operation.wear import anvil_pieces, mock_up
from mechtable.games.metallurgent.rules.stats import bracket_of, fuel_capacity, initiative_of
from mechtable.games.metallurgent.rules.steps import STAGES
from mechtable.games.metallurgent.schemas.anvils import MOUNTS, Anvil
from mechtable.games.metallurgent.schemas.gear import Weapon, feeds_of
from mechtable.games.metallurgent.schemas.parts import Component
from mechtable.games.metallurgent.schemas.stores import PART_SLOTS, Piece, in_slot
from mechtable.games.metallurgent.screen.figures import figures_of
from mechtable.games.metallurgent.screen.insight import explained


class Act(Shown):
    """A command, and any `refusal` that it would meet. `target` is what it is for."""

    label: str
    command: dict[str, JsonValue]
    refusal: str = ""
    target: str = ""


def act(state: Operation, seat: str, label: str, order: Order, target: object = "") -> Act:
    refusal = order.why_not(state, seat)
    return Act(label=label, command=order.command(), refusal=refusal, target=str(target))


class Magazine(Shown):
    loaded: str
    choices: tuple[str, ...]


class ShownPiece(Shown):
    id: int
    name: str
    kind: str
    figures: str
    count: int
    is_new: bool
    gauges: tuple[Gauge, ...]
    badges: tuple[Badge, ...]
    magazines: tuple[Magazine, ...]
    chipsets: tuple[str, ...]
    capacity: int


class Station(Shown):
    """One slot of an Anvil, with the Gear on it if it is a mount."""

    slot: str
    label: str
    part: ShownPiece | None
    hardpoints: Gauge | None
    gear: tuple[ShownPiece, ...]


class Rig(Shown):
    """`fits` and `repairs` are by the id of a piece, and are what this Anvil's pilot could do."""

    name: str
    art: str
    grounded: str
    gauges: tuple[Gauge, ...]
    stats: tuple[Stat, ...]
    stations: tuple[Station, ...]
    services: tuple[Act, ...]
    fits: dict[int, tuple[Act, ...]]
    repairs: dict[int, Act]


def stores_of(state: Operation) -> list[ShownPiece]:
    """Pieces that are alike are shown once."""
    counts, first = Counter[tuple[Piece, bool]](), dict[tuple[Piece, bool], Piece]()
    for piece in refit.spares(state):
        key = piece.but(id=0), piece.id > state.newest_from
        counts[key] += 1
        first.setdefault(key, piece)
    return [_shown(state, piece, counts[key]) for key, piece in first.items()]


def _shown(state: Operation, piece: Piece, count: int = 1) -> ShownPiece:
    gun = piece.gun
    choices = tuple(it.name for it in gun.payloads) if gun else ()
    feeds = feeds_of(gun, piece.payloads) if len(choices) > 1 else ()
    return ShownPiece(
        id=piece.id,
        name=piece.name,
        kind=piece.kind,
        figures=" · ".join(it.replace(" ", "\N{NO-BREAK SPACE}") for it in figures_of(piece)),
        count=count,
        is_new=piece.id > state.newest_from and not piece.chipset,
        gauges=tuple(_gauges(piece)),
        badges=tuple(_badges(piece)),
        magazines=tuple(Magazine(loaded=it.name, choices=choices) for it in feeds),
        chipsets=tuple(it.name for it in piece.chipsets),
        capacity=piece.equipment.capacity if piece.equipment else 0,
    )


def _gauges(piece: Piece) -> Iterator[Gauge]:
    part, gun, stock = piece.part, piece.gun, next(iter(piece.stocks), None)
    if isinstance(part, Component):
        left = 0 if piece.is_disabled else max(1, part.ap - downtime.ap_lost(piece))
        yield Gauge(label="AP", value=left, most=part.ap, help=explained("operation.patch"))
    if isinstance(gun, Weapon) and gun.magazine:
        most = gun.magazine * (1 + gun.dual_feed) + gun.reserve
        left = min(most, sum(stock.left) + stock.reserve) if stock else most
        advice = explained("operation.ammunition-carries")
        yield Gauge(label="Ammunition", value=left, most=most, help=advice)
    if (kit := piece.equipment) and (most := kit.ap or kit.uses):
        left = min(most, sum(stock.left)) if stock else most
        yield Gauge(label="AP" if kit.ap else "Uses", value=left, most=most)


def _badges(piece: Piece) -> Iterator[Badge]:
    if piece.step or piece.is_disabled:
        stage = "disabled" if piece.is_disabled else STAGES[min(piece.step, 2)]
        advice = explained("operation.repair")
        yield Badge(
            label=stage.title(), help=advice, tone="warning" if stage == "damaged" else "bad"
        )
    for scar in piece.scars:
        entry = GLOSSARY[scar.kind]
        label = entry.label.format(scar.amount) + f": {scar.word}" * bool(scar.word)
        yield Badge(label=label, help=explained(entry.rule), tone="good" if entry.good else "bad")


def rig_of(state: Operation, berth: Berth, stores: list[ShownPiece], *, acts: bool) -> Rig:
    """Only the pilots' own team is told what they could do."""
    unit = mock_up(berth.anvil, anvil_pieces(berth.fitted))
    gauges, stats, base = list[Gauge](), list[Stat](), in_slot(berth.fitted, "base")
    if unit and isinstance(design := unit.design, Anvil):
        frame, bracket = unit.frame, bracket_of(unit)
        limits = (
            ("Load", design.carried, frame.tolerance[-1].load, "assembly.load-tolerance"),
            ("Drain", design.drain, frame.output, "upkeep.order"),
            ("Fuel", unit.fuel, fuel_capacity(unit), "operation.fuel-carries"),
            ("Charge", unit.charge, frame.charge, "operation.charge-carries"),
        )
        gauges = [Gauge(label=a, value=b, most=c, help=explained(rule)) for a, b, c, rule in limits]
        figures = (
            ("DV", frame.defence, "dv.units"),
            ("Cruise", frame.cruise + bracket.cruise, "move.cruise"),
            ("Flank", bracket.flank, "move.flank"),
            ("Initiative", initiative_of(unit), "initiative.order"),
        )
        stats = [Stat(label=a, value=str(b), help=explained(rule)) for a, b, rule in figures]
    wanted = {it.id for it in stores if acts}
    spares = [piece for piece in refit.spares(state) if piece.id in wanted]
    mendable = (it for it in state.owned() if acts and it.step)
    return Rig(
        name=berth.anvil,
        art=f"anvil-{base.base.chassis if base and base.base else 'biped'}",
        grounded=refit.why_grounded(state, berth),
        gauges=tuple(gauges),
        stats=tuple(stats),
        stations=tuple(_stations(state, berth)),
        services=tuple(_services(state, berth)) if acts else (),
        fits={piece.id: tuple(_fits(state, berth, piece)) for piece in spares},
        repairs={
            it.id: act(state, berth.seat, "Repair", downtime.Repair(piece=it.id)) for it in mendable
        },
    )


def _stations(state: Operation, berth: Berth) -> Iterator[Station]:
    has_vehicles = any(piece.vehicle for piece in state.owned())
    for slot, label in (*PART_SLOTS.items(), *[("escort", "Escort")] * has_vehicles):
        piece = in_slot(berth.fitted, slot)
        gear = [it for it in berth.fitted if it.is_gear and it.slot == slot]
        mount = piece and (piece.core or piece.arm) if slot in MOUNTS else None
        used = sum(getattr(it.part, "size", 0) for it in gear)
        yield Station(
            slot=slot,
            label=label,
            part=_shown(state, piece) if piece else None,
            hardpoints=Gauge(label="Hardpoints", value=used, most=mount.hardpoints)
            if mount and mount.hardpoints
            else None,
            gear=tuple(_shown(state, it) for it in gear),
        )


def _services(state: Operation, berth: Berth) -> Iterator[Act]:
    for other in state.berths:
        for order in downtime.Patch(anvil=other.seat), downtime.Resupply(anvil=other.seat):
            yield act(state, berth.seat, order.do.title(), order, other.seat)
    yield act(state, berth.seat, "Ask the crew chief", LeaveItToTheChief(), berth.seat)


def _fits(state: Operation, berth: Berth, piece: Piece) -> Iterator[Act]:
    for slot in piece.slots:
        label = PART_SLOTS.get(slot, "Escort")
        yield act(state, berth.seat, label, refit.Fit(piece=piece.id, slot=slot), slot)
    for host in berth.fitted if piece.chipset else ():
        if host.equipment and host.equipment.capacity:
            order = refit.LoadChipset(piece=piece.id, into=host.id)
            yield act(state, berth.seat, host.name, order, host.id)
