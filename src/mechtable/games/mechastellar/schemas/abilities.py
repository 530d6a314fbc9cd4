"""What an ability can say in MechaStellar."""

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

MOMENTS = {
    ATTACKING: "Before it rolls an attack or a Counter. On a weapon: with that weapon.",
    DEFENDING: "Before an attack on it is rolled.",
    ACTIVATING: "As its turn begins.",
}
STATES = {
    "damaged": "has lost HP",
    "half-hp": "has half its HP or less",
    "elite": "has an Elite crew",
    "commander": "is the Commander",
    "transformed": "is transformed",
    "submerged": "is submerged",
    "high-ground": "is on High Ground",
    "stunned": "has a Stun token",
    "mech-suit": "is a mech suit",
    "super-robot": "is a super robot",
    "kaiju": "is a kaiju",
    "warship": "is a warship",
    "vehicle": "is a vehicle",
    "aircraft": "is an aircraft",
}
ATTACKS = {
    "ranged": "It is a shooting attack.",
    "melee": "It is a melee attack.",
    "kinetic": "The weapon is kinetic.",
    "energy": "The weapon is an energy weapon.",
    "explosive": "The weapon is explosive.",
    "counter": "It is a Counter.",
    "indirect": "It is Indirect Fire.",
    "area": "It is an area attack.",
    "cover": "The target has cover.",
    "lock-on": "The target is within the attacker's Sensors.",
    "rapid-fire": "The target is within Rapid Fire range.",
    "blindside": "The attacker comes from behind.",
} | about_the_enemy(STATES)

Conditions = Annotated[
    tuple[Annotated[str, OneOf(about_itself(STATES) | ATTACKS)], ...], ONE_OR_MORE
]


class Modifier(Amounts):
    """Each is added to the number that it names, whichever unit has the ability."""

    attack_dice: int = figure("Attack dice", "The attacker's pool.", *IN_AN_ATTACK)
    hits: int = figure("Hits", "The attacker's flat Hits.", *IN_AN_ATTACK)
    attack_crit: int = figure("Attack Crit Range", "The attacker's.", *IN_AN_ATTACK, most=4)
    defence_dice: int = figure("Defence dice", "The target's pool.", *IN_AN_ATTACK)
    defence: int = figure("DEF", "The target's flat DEF.", *IN_AN_ATTACK)
    defence_crit: int = figure("Defence Crit Range", "The target's.", *IN_AN_ATTACK, most=4)
    damage: int = figure("DMG", "Of each unblocked Hit.", *IN_AN_ATTACK, most=10_000)
    pen: int = figure("PEN", "Of a weapon that has PEN.", *IN_AN_ATTACK)
    finisher: int = figure("Finisher", "A bonus makes any weapon a Finisher.", *IN_AN_ATTACK)
    move: int = figure("Move", "Of each move in this turn.", ACTIVATING, most=24)
    moves: int = figure("Move Actions", "For this turn.", ACTIVATING, most=3)
    actions: int = figure("Combat Actions", "For this turn.", ACTIVATING, most=3)
    momentum: int = figure("Momentum", "Gained or lost by its side.", ACTIVATING)
    repair: int = figure("HP", "Regained, or lost down to 1.", ACTIVATING, most=10_000)


class Price(Amounts):
    momentum: int = price("Momentum", "From its side's pool.", most=10)
    points: int = price("Boost, Power or Havoc", "From its own points.", most=10)


class Ability(schema.Ability):
    """It works at its moment if its conditions hold. With a cost or uses, the player is asked."""

    attack_conditions = ATTACKS

    moment: Annotated[str, OneOf(MOMENTS)] = described("moment", ACTIVATING)
    condition: Conditions = described("condition")
    unless: Conditions = described("unless")
    modifier: Modifier = described("modifier", Modifier.model_construct())
    cost: Price = described("cost", Price.model_construct())


Abilities = Annotated[tuple[Ability, ...], abilities_field()]
