"""What an ability can say in Robotech RPG Tactics."""

from typing import Annotated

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

COMMAND = "command"
MOMENTS = {
    ATTACKING: "Before it rolls a shot or a blow. On a weapon: with that weapon.",
    DEFENDING: "Before a shot or a blow at it is rolled.",
    ACTIVATING: "As its squadron activates.",
    COMMAND: "In the Command Phase, after initiative.",
}
STATES = {
    "damaged": "has lost MDC",
    "half-mdc": "has half its MDC or less",
    "flying": "is in a mode with Flight",
    "leader": "has Leadership",
    "grabbed": "is Grabbed",
    "jammed": "is Jammed",
}
ATTACKS = {
    "ranged": "It is a shot.",
    "melee": "It is hand to hand.",
    "missile": "The weapon fires missiles.",
    "beam": "The weapon is a beam.",
    "blast": "The weapon has Blast.",
    "cover": "The target has cover.",
    "rear": "The attacker is in the target's rear arc.",
    "crossfire": "The target is caught in a crossfire.",
} | about_the_enemy(STATES)

Conditions = Annotated[
    tuple[Annotated[str, OneOf(about_itself(STATES) | ATTACKS)], ...], ONE_OR_MORE
]


class Modifier(Amounts):
    """Each is added to the number that it names, whichever mecha has the ability."""

    strike: int = figure("Strike", "The attacker's roll.", *IN_AN_ATTACK)
    defense: int = figure("DF", "The target's, against a shot.", *IN_AN_ATTACK)
    evasion: int = figure("Dodge and parry", "The target's rolls.", *IN_AN_ATTACK)
    damage: int = figure("MD", "Of each missile, shot or blow that hits.", *IN_AN_ATTACK, most=50)
    speed: int = figure("SPD", "For this activation.", ACTIVATING, most=24)
    repair: int = figure("MDC", "Regained, or lost down to 1.", ACTIVATING, COMMAND, most=50)
    command_points: int = figure("CP", "Gained or lost by its side.", ACTIVATING, COMMAND)


class Price(Amounts):
    command_points: int = price("CP", "From its side's pool.", most=10)


class Ability(schema.Ability):
    """It works at its moment if its conditions hold. With a cost or uses, the player is asked."""

    attack_conditions = ATTACKS

    moment: Annotated[str, OneOf(MOMENTS)] = described("moment", ACTIVATING)
    condition: Conditions = described("condition")
    unless: Conditions = described("unless")
    modifier: Modifier = described("modifier", Modifier.model_construct())
    cost: Price = described("cost", Price.model_construct())


Abilities = Annotated[tuple[Ability, ...], abilities_field()]
