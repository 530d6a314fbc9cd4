"""What a game master may change."""

from collections.abc import Iterator
from functools import partial

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.table import Table
from mechtable.engine.umpire import Tracked, Umpire, track, track_fiat
from mechtable.errors import Refused
from mechtable.games.metallurgent.glossary import ERRORS, GLOSSARY
from mechtable.games.metallurgent.hexes import NOWHERE, side_at
from mechtable.games.metallurgent.muster import enlist
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.deployment import hide
from mechtable.games.metallurgent.rules.desk import reveal
from mechtable.games.metallurgent.rules.settle import remove
from mechtable.games.metallurgent.rules.stats import capacity_of, fuel_capacity
from mechtable.games.metallurgent.rules.zones import put_down
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.schemas.scenarios import Formation
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Effect, Item, Unit
from mechtable.space import Point

_SWITCHES = (
    "low",
    "slow",
    "stuck",
    "staggered",
    "flanking",
    "shutdown",
    *(it for it in ERRORS if it not in ("off", "act")),
)


class SortieUmpire(Umpire[Sortie]):
    can = ("move", "add", "remove", "hide", "reveal")

    def tracked(self, state: Sortie) -> Iterator[Tracked]:
        for camp in state.camps:
            yield track(camp.name, "Attrition Limit", camp, "attrition_limit", 99)
        for unit in state.fielded():
            if unit.at != NOWHERE:
                yield from _pools(state, unit)
                yield from _damage(unit)
                for kind in _SWITCHES:
                    yield Tracked(
                        unit.id,
                        GLOSSARY[kind].label,
                        unit.has(kind),
                        partial(_switch, state, unit, kind),
                    )
                yield from track_fiat(
                    unit.id,
                    unit,
                    modifier="Extra dice",
                    any_range="Ignores Range",
                    any_sight="Ignores Line of Sight",
                    no_cost="Pays no EN or Charge",
                )

    def move(self, state: Sortie, unit: str, to: SpotAnswer) -> None:
        moved = state.units[unit]
        if moved.status in ("disabled", "destroyed"):
            raise Refused(f"{moved.name} is a wreck. Add a fresh unit like it instead.")
        _set_down(state, moved, to)

    def add(self, state: Sortie, like: str, to: SpotAnswer) -> str:
        model = state.units[like]
        _free_hex(state, None, to)
        platoon = enlist(
            state, model.team, model.seat, Formation.model_construct(units=(model.design,))
        )
        unit = state.units[platoon.units[0]]
        unit.charge = unit.frame.charge
        _set_down(state, unit, to)
        return unit.id

    def remove(self, state: Sortie, unit: str) -> None:
        if not state.round or not state.units[unit].in_play:
            raise Refused("Only a unit on the map can be removed, once deployment is over.")
        remove(Table(state), state.units[unit], "withdrawn", "intel.withdraw")

    def conceal(self, state: Sortie, unit: str, *, hidden: bool) -> None:
        lurker = state.units[unit]
        if not hidden:
            reveal(Table(state), lurker, "")
        elif lurker.is_neutral:
            raise Refused("A neutral unit has nobody to hide from.")
        elif not lurker.in_play or lurker.hidden or state.active == unit:
            raise Refused("Only a unit in plain sight can be hidden, and not in its own Turn.")
        else:
            lurker.hides_anywhere = True
            hide(state, lurker)


def _free_hex(state: Sortie, unit: Unit | None, to: SpotAnswer) -> Point:
    place = point_of(state.field.board.space, to.to)
    if other := state.occupant(place, but=unit):
        raise Refused(f"{other.name} is there.")
    return place


def _set_down(state: Sortie, unit: Unit, to: SpotAnswer) -> None:
    put_down(
        state,
        unit,
        _free_hex(state, unit, to),
        unit.facing if to.facing is None else side_at(to.facing),
    )
    unit.hanging = False
    if unit.hidden:
        unit.hides_anywhere = state.masks[unit.id].hides_anywhere = True
    if not state.round:
        state.waiting = tuple(name for name in state.waiting if name != unit.id)


def _pools(state: Sortie, unit: Unit) -> Iterator[Tracked]:
    limits = {
        ("Energy", "energy"): capacity_of(unit),
        ("Heat", "heat"): 99 * bool(unit.frame.cooling),
        ("Charge", "charge"): unit.frame.charge,
        ("Fuel", "fuel"): fuel_capacity(unit),
        ("Orders", "orders"): order_limit(unit),
        ("Move Speed", "cruise"): 30 * (state.active == unit.id),
    }
    return (
        track(unit.id, label, unit, name, most) for (label, name), most in limits.items() if most
    )


def _damage(unit: Unit) -> Iterator[Tracked]:
    for place, (wear, location) in enumerate(
        zip(unit.parts, unit.frame.locations, strict=True), start=1
    ):
        if not wear.disabled:
            yield track(
                unit.id, f"{place} {location.name}: AP", wear, "ap", location.armour.ap, least=1
            )
            if not unit.frame.step_limit:
                yield track(unit.id, f"{place} {location.name}: Damage Steps", wear, "step", 2)
    for item in unit.items:
        gear = unit.fitting(item).gear
        most = gear.magazine if isinstance(gear, Weapon) else gear.ap or gear.uses
        for feed, left in enumerate(() if item.lost else item.left):
            label = f"Gear {item.place + 1}{'ab'[feed] * (len(item.left) > 1)}, {gear.name}"
            yield Tracked(
                unit.id,
                label,
                left,
                partial(_restock, item, feed),
                int(gear.type == "shield"),
                most,
            )


def _restock(item: Item, feed: int, left: int) -> None:
    item.left = (*item.left[:feed], left, *item.left[feed + 1 :])


def _switch(state: Sortie, unit: Unit, kind: str, on: bool) -> None:
    unit.drop(kind)
    if on:
        afflict(
            Table(state),
            unit,
            kind,
            Effect("upkeep", source=unit.id) if kind == "flanking" else Effect(),
        )
