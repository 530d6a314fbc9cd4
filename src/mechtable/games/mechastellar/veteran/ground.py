"""What a place on the table is worth to a unit: objectives, cover, range and facing."""

from mechtable.games.mechastellar.rules.placing import ELBOW_ROOM
from mechtable.games.mechastellar.rules.sight import cover_pieces, sees
from mechtable.games.mechastellar.rules.situation import Attack, Situation, reach_of
from mechtable.games.mechastellar.rules.survey import in_front
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.games.mechastellar.veteran.values import blow_value, momentum_value

CAUTION = 0.45
"""How much of an enemy's best attack a unit expects to be the one to suffer."""
HIDDEN = 0.45
NEEDS_A_MOVE = 0.5
EAGERNESS = 0.012
"""Of a unit's VP, for each inch nearer to the range at which it fights best."""
POINT_PULL = 24
BACK_TURNED = 0.03
CROWDED = 0.08


class Ground:
    """Rates the places that one unit might stand."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit, self.enemies = state, unit, state.enemies(unit)
        self._allies = [ally.base for ally in state.allies(unit)]
        self._weapons = {
            enemy.id: [(it, reach_of(state.rules, it)) for _, it in enemy.working_weapons()]
            for enemy in self.enemies
        }
        self._threats: dict[tuple[str, str, bool, bool, bool], float] = {}
        rounds_left = state.rules.rounds - max(1, state.round)
        self._point = momentum_value(state, unit.side, 2) * min(2, rounds_left) * 0.6
        self._best_range = self._find_best_range()

    def _find_best_range(self) -> float:
        state, unit = self.state, self.unit
        enemy, weapons = state.nearest_enemy(unit), unit.working_weapons()
        if not (enemy and weapons):
            return POINT_PULL
        close = Situation(lock_on=True)
        _, best = max(
            weapons, key=lambda it: blow_value(state, Attack(unit, enemy, it[1], it[0], close))
        )
        rapid = best.rapid_fire
        if rapid and rapid.dice + rapid.hits < 0:
            return max(rapid.range + 2, min(best.range, unit.profile.sensors) - 1)
        return min(reach_of(state.rules, best), unit.profile.sensors) - 1

    def value(self, placed: Unit) -> float:
        gain = self.objectives(placed) + self.approach(placed)
        return gain - self._danger(placed) - self._crowding(placed)

    def _crowding(self, placed: Unit) -> float:
        """Units that bunch up screen each other's targets, and invite an area attack."""
        space = self.state.space
        room = space.length(ELBOW_ROOM)
        return CROWDED * placed.vp * sum(space.near(placed.base, it, room) for it in self._allies)

    def _inches(self, length: int) -> float:
        return self.state.space.figure(length)

    def objectives(self, placed: Unit) -> float:
        state, best = self.state, 0.0
        for point in state.points:
            if point.owner != placed.side:
                away = self._inches(state.space.distance(placed.at, point.at))
                beyond = away - state.rules.control_range
                best = max(best, 1.0 if beyond <= 0 else 0.5 * (1 - beyond / POINT_PULL))
        return self._point * best

    def approach(self, placed: Unit) -> float:
        state = self.state
        if not (enemy := state.nearest_enemy(placed)):
            return 0.0
        astray = abs(self._inches(state.distance(placed, enemy)) - self._best_range)
        blind = not in_front(state, placed, enemy)
        return -placed.vp * (EAGERNESS * astray + BACK_TURNED * blind + 0.1 * placed.submerged)

    def _danger(self, placed: Unit) -> float:
        threats = sorted((self.threat(enemy, placed) for enemy in self.enemies), reverse=True)
        return CAUTION * sum(threat / (rank + 1) for rank, threat in enumerate(threats))

    def threat(self, enemy: Unit, placed: Unit) -> float:
        state = self.state
        if enemy.activated and state.round >= state.rules.rounds:
            return 0.0
        distance, worst = self._inches(state.distance(enemy, placed)), 0.0
        plight = None
        for weapon, reach in self._weapons[enemy.id]:
            if distance - reach <= 2 * enemy.profile.move:
                plight = plight or self._plight(enemy, placed)
                value = self._blow(enemy, weapon, *plight)
                worst = max(worst, value * (NEEDS_A_MOVE if distance > reach else 1))
        return worst * (1 if not worst or sees(state, enemy, placed) else HIDDEN)

    def _plight(self, enemy: Unit, placed: Unit) -> tuple[bool, bool, bool]:
        """Whether it is in cover, exposed on High Ground, and facing away."""
        exposed = placed.level > 0
        cover = not exposed and bool(cover_pieces(self.state.field, enemy.base, placed.base))
        return cover, exposed, not in_front(self.state, placed, enemy)

    def _blow(self, enemy: Unit, weapon: Weapon, cover: bool, exposed: bool, blind: bool) -> float:
        state, cover = self.state, cover and not weapon.melee
        key = enemy.id, weapon.name, cover, exposed, blind
        if key not in self._threats:
            situation = Situation(cover=cover, exposed=exposed, blindside=blind)
            self._threats[key] = blow_value(
                state, Attack(enemy, self.unit, weapon, None, situation)
            )
        return self._threats[key]
