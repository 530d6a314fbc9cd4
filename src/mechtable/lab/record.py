"""What is kept of one game."""

from collections import defaultdict
from dataclasses import dataclass

from mechtable.engine.feats import Advanced, Feat, Harmed, Lost, Wielded
from mechtable.engine.position import Position
from mechtable.lab.experiment import Stored

OTHER = "Other causes"


@dataclass(slots=True)
class UnitFigures:
    team: str
    name: str
    attacks: int = 0
    dealt: int = 0
    taken: int = 0
    lost: bool = False


@dataclass(slots=True)
class WeaponFigures:
    team: str
    name: str
    uses: int = 0
    dealt: int = 0


class Record(Stored):
    """`winner` and `first` are places among the version's teams. An `error` has no other figures.

    `forces` has, in a pricing, the places of each team's wares.
    """

    number: int
    error: str | None = None
    winners: tuple[str, ...] = ()
    winner: int | None = None
    first: int | None = None
    draw: bool = False
    timed_out: bool = False
    reason: str = ""
    rounds: int = 0
    decisions: int = 0
    units: tuple[UnitFigures, ...] = ()
    weapons: tuple[WeaponFigures, ...] = ()
    forces: tuple[tuple[int, ...], ...] = ()


class Scorer:
    """Adds up a finished game's feats. `first` is the team that first moved or attacked."""

    def __init__(self, position: Position) -> None:
        self.first: str | None = None
        self.units: dict[tuple[str, str], UnitFigures] = {}
        self.weapons: dict[tuple[str, str], WeaponFigures] = {}
        self._game = position.game
        self._teams = {seat: team.name for team in position.setup.teams for seat in team.seats}
        self._by_id: dict[str, UnitFigures] = {}
        for step in position.checkpoint.since(-1):
            feats = [feat for event in step.events for feat in event.feats()]
            if feats or step.previous is None:
                self._call_the_roll(step.state)
                in_hand: defaultdict[str, str] = defaultdict(lambda: OTHER)
                for feat in feats:
                    self._count(feat, in_hand)
        self.units = {key: it for key, it in self.units.items() if it.team or it.dealt or it.taken}

    def _call_the_roll(self, state: object) -> None:
        """At every step, since a campaign gives its ids to new units."""
        units = [(it.id, it.seat, it.name) for it in self._game.bearers(state)]
        for id, seat, name in units or [(id, id, it) for id, it in self._game.names(state).items()]:
            key = self._teams.get(seat, ""), name
            if key not in self.units:
                self.units[key] = UnitFigures(*key)
            self._by_id[id] = self.units[key]

    def _count(self, feat: Feat, in_hand: dict[str, str]) -> None:
        units = self._by_id
        match feat:
            case Advanced(seat):
                self.first = self.first or self._teams.get(seat)
            case Wielded(unit, weapon) if unit in units:
                self.first = self.first or units[unit].team
                in_hand[unit] = weapon
                units[unit].attacks += 1
                self._weapon(unit, weapon).uses += 1
            case Harmed(by, to, amount) if to in units:
                units[to].taken += amount
                if by in units and units[by].team != units[to].team:
                    units[by].dealt += amount
                    self._weapon(by, in_hand[by]).dealt += amount
            case Lost(unit) if unit in units:
                units[unit].lost = True

    def _weapon(self, unit: str, name: str) -> WeaponFigures:
        key = self._by_id[unit].team, name
        return self.weapons.setdefault(key, WeaponFigures(*key))
