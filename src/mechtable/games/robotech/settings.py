"""The overview's constants, and the rulings that a table may switch."""

from mechtable.engine.rules import Rules, setting
from mechtable.games.robotech.schemas.forces import STANDARD_GAME


class Settings(Rules):
    points: int = setting(
        STANDARD_GAME, "Points limit", rule="army.points-limit", least=1, most=2000, prominent=True
    )
    overview_only: bool = setting(
        False, "Only the overview's bare rules", rule="house.overview-only", prominent=True
    )
    turns: int = setting(6, "Turns in a game", rule="house.victory", least=1, most=30)
    zone_depth: int = setting(
        12, "Depth of a deployment zone (in)", rule="house.deployment", least=6, most=12
    )
    steal_on: int = setting(6, "Roll to steal a go", rule="house.steal", least=2, most=6)
    intercept_on: int = setting(
        5, "Roll for anti-missile fire", rule="house.anti-missile", least=2, most=6
    )
    hard_cover: int = setting(2, "Penalty for solid cover", rule="house.cover", least=0, most=5)
    soft_cover: int = setting(1, "Penalty for woods", rule="house.cover", least=0, most=5)
    rear_bonus: int = setting(1, "Bonus from the rear", rule="house.rear", least=0, most=5)
    crossfire_bonus: int = setting(
        1, "Bonus for crossfire", rule="house.crossfire", least=0, most=5
    )
    outnumber_bonus: int = setting(
        1, "Bonus for outnumbering", rule="house.outnumbered", least=0, most=5
    )
    blast_radius: int = setting(1, "Reach of a Blast (in)", rule="house.blast", least=0, most=6)
    jamming_range: int = setting(
        24, "Reach of Jamming (in)", rule="house.jamming", least=1, most=120
    )
    cores_round_up: bool = setting(
        False, "Part of 150 points needs a core card too", rule="army.core-per-150"
    )
    turning_costs: bool = setting(False, "Turning costs 1 in per 90°", rule="move.facing-cost")
    sixes_can_be_outrolled: bool = setting(
        False, "A high total parries a natural 6", rule="melee.strike-natural-six"
    )

    @property
    def full_rules(self) -> bool:
        return not self.overview_only
