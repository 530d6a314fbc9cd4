"""What an ability can say in Meka Tac."""

from collections.abc import Iterator
from typing import Annotated

from mechtable.content import Breach
from mechtable.engine.abilities import schema
from mechtable.engine.abilities.schema import (
    ACTIVATING,
    ATTACKING,
    DEFENDING,
    IN_AN_ATTACK,
    ONE_OR_MORE,
    Amounts,
    OneOf,
    abilities_field,
    about_itself,
    about_the_enemy,
    described,
    figure,
    price,
)

HITTING, INITIATIVE = "hitting", "initiative"
MOMENTS = {
    ATTACKING: "Before it rolls to hit. On a weapon: with that weapon.",
    DEFENDING: "Before an enemy rolls to hit it.",
    HITTING: "After it hits, and before damage is rolled. On a weapon: with that weapon.",
    ACTIVATING: "As it activates, once fires have burnt.",
    INITIATIVE: "After initiative is rolled.",
}
STATES = {
    "damaged": "has lost hits",
    "half-hits": "has half its hits or fewer",
    "toppled": "is toppled",
    "airborne": "is airborne",
    "burning": "is on fire",
    "stood-still": "spent no MP in its last activation",
    "jumped": "jumped or flew in its last activation",
    "small": "is Small",
    "medium": "is Medium",
    "large": "is Large",
}
ATTACKS = {
    "ranged": "It is a ranged attack.",
    "melee": "It is hand to hand.",
    "beam": "The weapon is a beam.",
    "missile": "The weapon is a missile.",
    "ballistic": "The weapon is ballistic.",
    "plasma": "The weapon is a plasma weapon.",
    "flamethrower": "The weapon is a flamethrower.",
    "mortar": "The weapon is a mortar.",
    "cover": "The target has cover.",
} | about_the_enemy(STATES)

Conditions = Annotated[
    tuple[Annotated[str, OneOf(about_itself(STATES) | ATTACKS)], ...], ONE_OR_MORE
]


class Modifier(Amounts):
    """Each is added to the number that it names, whichever mech has the ability."""

    to_hit: int = figure("To hit", "The attacker's D10.", *IN_AN_ATTACK)
    damage: int = figure("Damage", "Of the hit, to its target.", *IN_AN_ATTACK, HITTING, most=50)
    move_points: int = figure("MP", "For this activation.", ACTIVATING, most=50)
    repair: int = figure("Hits", "Regained, or lost down to 1.", ACTIVATING, most=50)
    initiative: int = figure("Initiative", "For this turn.", INITIATIVE, most=50)


class Price(Amounts):
    move_points: int = price("MP", "Spent in its own activation, so it does not hold still.")
    hits: int = price("hits", "Its own, but never the last.", most=50)


class Ability(schema.Ability):
    """It works at its moment if its conditions hold. With a cost or uses, the player is asked."""

    attack_moments = (*IN_AN_ATTACK, HITTING)
    attack_conditions = ATTACKS

    moment: Annotated[str, OneOf(MOMENTS)] = described("moment", ACTIVATING)
    condition: Conditions = described("condition")
    unless: Conditions = described("unless")
    modifier: Modifier = described("modifier", Modifier.model_construct())
    cost: Price = described("cost", Price.model_construct())

    def breaches(self) -> Iterator[Breach]:
        yield from super().breaches()
        if self.cost.move_points and self.moment in (DEFENDING, INITIATIVE):
            reason = f"MP can be spent only in its own activation, not at {self.moment}."
            yield Breach(reason, "cost", "move_points")


Abilities = Annotated[tuple[Ability, ...], abilities_field()]
