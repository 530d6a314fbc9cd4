"""A piece's figures, in a line."""

from collections.abc import Iterator

from mechtable.engine.sums import counted
from mechtable.games.metallurgent.schemas.gear import Equipment, Weapon
from mechtable.games.metallurgent.schemas.parts import Component
from mechtable.games.metallurgent.schemas.stores import Piece


def figures_of(piece: Piece) -> Iterator[str]:
    if it := piece.core:
        yield from (f"DV {it.defence}", f"Block {it.block_bonus}")
    elif base := piece.base:
        yield from (base.chassis.title(), f"Cruise {base.cruise}", f"Dodge {base.dodge_bonus}")
        yield f"bears {base.tolerance[-1].load} ST"
    elif arm := piece.arm:
        yield f"Agility {arm.agility:+}"
        yield from (
            (arm.weapon.name, *_gun(arm.weapon)) if arm.weapon else [f"Strength {arm.strength}"]
        )
    elif power := piece.generator:
        yield from (f"Output {power.output}", f"Capacity {power.capacity}")
        yield f"{power.cooling}-cooled to {power.heat_tolerance} Heat"
    elif head := piece.electronics:
        yield from (f"Intercept {head.intercept_bonus}", f"Camera {head.camera:+}")
    elif fcs := piece.fcs:
        yield from (fcs.targeting.title(), f"Range {fcs.maximum}", f"Reliable {fcs.reliable}")
    elif chipset := piece.chipset:
        yield from (f"{chipset.kind.title()} Chipset", counted(chipset.orders, "Order"))
    elif vehicle := piece.vehicle:
        yield from (vehicle.type, *(it.gear.name for it in vehicle.gear))
    yield from _build(piece.part)


def _build(part: object) -> Iterator[str]:
    if isinstance(part, Component):
        yield from (f"KE {part.ke} CE {part.ce} TE {part.te}", f"{part.load:g} ST")
    elif isinstance(part, Weapon | Equipment):
        if isinstance(part, Weapon):
            yield from (part.weapon_class.title(), *_gun(part))
        else:
            named = {"Rating": part.rating, "Range": part.range, "Drain": part.drain}
            yield from (f"{name} {value}" for name, value in named.items() if value)
        yield from (f"{part.load:g} ST", f"Size {part.size}")


def _gun(weapon: Weapon) -> Iterator[str]:
    if (payload := weapon.payloads[0]).damage:
        yield f"{payload.damage} {payload.type}"
    yield from (f"Range {weapon.range}", f"Accuracy {weapon.accuracy:+}", f"{weapon.en} EN")
