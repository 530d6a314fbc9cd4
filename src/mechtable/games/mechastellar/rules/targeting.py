"""Which attacks a unit may make, and what each costs."""

from collections.abc import Iterator
from functools import cache, cached_property

from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import sight
from mechtable.games.mechastellar.rules.challenges import rivals
from mechtable.games.mechastellar.rules.engagement import can_reach, engagers, flies
from mechtable.games.mechastellar.rules.momentum import can_pay
from mechtable.games.mechastellar.rules.situation import Attack, FireMode, Price, reach_of
from mechtable.games.mechastellar.rules.survey import in_front, survey
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc

ENGAGED_SHOT = 2
PICK_UP = 4

OUT_OF_RANGE = "out of range"
UNSEEN = "not in line of sight"


@cache
def throw_enemy(size: int) -> Weapon:
    return Weapon(name="Throw Enemy", melee=True, dice=5, damage=0, pen=size + 8, effect="push")


@cache
def throw_terrain(size: int) -> Weapon:
    damage, pen = (size + 3) * 100, size + 5
    return Weapon(name="Throw Terrain", dice=5, range=16, damage=damage, pen=pen, effect="push")


def throwables(state: State, unit: Unit) -> list[Piece]:
    space = state.space
    return [
        piece
        for piece in state.field.pieces
        if (piece.kind.destructible or piece.is_rubble)
        and space.near(Disc(unit.at), piece.shape, space.length(PICK_UP))
        and not (piece.is_tall and space.contains(piece.shape, unit.at))
    ]


def chooses_freely(unit: Unit) -> bool:
    return unit.is_elite or unit.is_warship or unit.profile.role == "sniper"


def modes_of(weapon: Weapon) -> tuple[FireMode, ...]:
    if "remote" in weapon.tags:
        return ("indirect",)
    if "indirect" in weapon.tags:
        return ("direct", "indirect")
    return (
        ("direct", "through") if weapon.category == "energy" and not weapon.melee else ("direct",)
    )


def weapon_key(weapon: Weapon, slot: int | None) -> str:
    return weapon.name.lower().replace(" ", "-") if slot is None else str(slot)


class Gunsight:
    """What one unit can attack from where it stands. Each reason is a phrase about the target."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit = state, unit
        self.enemies = state.enemies(unit)
        self.is_engaged = bool(engagers(state, unit))
        self.rivals = [rival.id for rival in rivals(state, unit)]

    @cached_property
    def protected(self) -> list[str]:
        """Enemies in a melee that this unit is no part of."""
        state, reach = self.state, self.state.rules.engagement_range
        return [
            enemy.id
            for enemy in self.enemies
            if not state.near(self.unit, enemy, reach)
            and any(foe.id != self.unit.id for foe in engagers(state, enemy))
        ]

    def why_unreachable(
        self, weapon: Weapon, target: Unit, mode: FireMode, *, needs_arc: bool = True
    ) -> str:
        """What binds every attack, Counters included."""
        state, unit = self.state, self.unit
        if not (unit.fiat.any_range or state.near(unit, target, reach_of(state.rules, weapon))):
            return OUT_OF_RANGE
        if weapon.melee and not can_reach(state, unit, target):
            return "out of reach at this height"
        if needs_arc and not unit.fiat.any_sight and not self._in_arc(weapon, target):
            return "outside the front arc"
        if target.id in self.protected:
            return "engaged in melee"
        if mode == "indirect":
            return self._why_not_indirect(target)
        if mode == "through":
            return self._why_not_through(target)
        return "" if unit.fiat.any_sight or sight.sees(state, unit, target) else UNSEEN

    def _in_arc(self, weapon: Weapon, target: Unit) -> bool:
        return weapon.melee or "all-round" in weapon.tags or in_front(self.state, self.unit, target)

    def _why_not_indirect(self, target: Unit) -> str:
        state = self.state
        if state.rules.environment == "ground" and flies(state, target):
            return "flying, and so safe from Indirect Fire"
        return "under overhead cover" if sight.is_under_a_roof(state.field, target) else ""

    def _why_not_through(self, target: Unit) -> str:
        state, unit = self.state, self.unit
        locked_on = state.near(unit, target, unit.profile.sensors)
        if not locked_on or sight.sees(state, unit, target):
            return "no case for shooting through terrain"
        return "" if sight.piece_to_shoot_through(state, unit, target) else UNSEEN

    def why_not(self, weapon: Weapon, target: Unit, mode: FireMode) -> str:
        """The same for an attack in the unit's own turn, with the rules on choosing a target."""
        if reason := self.why_unreachable(weapon, target, mode):
            return reason
        if self.rivals:
            return "" if target.id in self.rivals else "not this unit's Challenger"
        turn = self.state.current
        if chooses_freely(self.unit) or target.level or target.id == turn.aggressor:
            return ""
        if (weapon.melee or mode == "indirect") and not turn.owes_return_fire:
            return ""
        if self.state.hearsay:  # Who is closest is the players' word.
            return ""
        distance = self.state.distance(self.unit, target)
        nearer = (it for it in self.enemies if self.state.distance(self.unit, it) < distance)
        if any(not self.why_unreachable(weapon, enemy, "direct") for enemy in nearer):
            return "not the closest enemy"
        return ""

    def price(self, weapon: Weapon, slot: int | None, target_id: str) -> Price | None:
        """None if the unit cannot pay it."""
        state, unit, turn = self.state, self.unit, self.state.current
        key = weapon_key(weapon, slot)
        actions = 2 if weapon.uses is None and (key, target_id) in turn.attacks else 1
        momentum = ENGAGED_SHOT if self.is_engaged and not weapon.melee else 0
        points = weapon.cost
        if weapon is throw_enemy(unit.profile.size):
            points = max(0, state.units[target_id].profile.size - unit.profile.size)
        if "remote" in weapon.tags:
            actions, momentum = 0, momentum + actions
        elif "free-action" in weapon.tags:
            if any(used == key for used, _ in turn.attacks):
                return None
            actions = 0
        if (
            actions > turn.actions
            or points > force_points(unit)
            or not can_pay(state, unit, momentum)
        ):
            return None
        return Price(actions=actions, points=points, momentum=momentum)

    def why_too_dear(self, weapon: Weapon, slot: int | None) -> str:
        """For an attack that has no `price`."""
        turn = self.state.current
        if weapon.cost > force_points(self.unit):
            return f"It needs {weapon.cost} Power or Havoc."
        if "free-action" in weapon.tags and any(key == str(slot) for key, _ in turn.attacks):
            return "It has already fired this turn."
        if "remote" in weapon.tags or (turn.actions and self.is_engaged and not weapon.melee):
            return "There is too little Momentum."
        if turn.actions:
            return "The same weapon on the same target takes 2 Combat Actions."
        return "There is no Combat Action left."

    def arsenal(self) -> list[tuple[int | None, Weapon]]:
        unit, size = self.unit, self.unit.profile.size
        weapons: list[tuple[int | None, Weapon]] = [
            (slot, weapon) for slot, weapon in unit.working_weapons() if "crash" not in weapon.tags
        ]
        weapons.append((None, throw_enemy(size)))
        if self.state.current.actions and throwables(self.state, unit):
            weapons.append((None, throw_terrain(size)))
        return weapons

    def attacks(self) -> Iterator[Attack]:
        for slot, weapon in self.arsenal():
            for target in self.enemies:
                if price := self.price(weapon, slot, target.id):
                    for mode in modes_of(weapon):
                        if not self.why_not(weapon, target, mode):
                            situation = survey(self.state, self.unit, target, weapon, mode)
                            yield Attack(self.unit, target, weapon, slot, situation, mode, price)


def force_points(unit: Unit) -> int:
    """Power and Havoc drive weapons, throws and attack rerolls; Boost does not."""
    return 0 if unit.profile.boost else unit.points
