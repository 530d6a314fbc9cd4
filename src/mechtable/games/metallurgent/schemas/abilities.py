"""What an ability can say in METALLURGENT."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from mechtable.content import Breach
from mechtable.engine.abilities import schema
from mechtable.engine.abilities.schema import (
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

ALWAYS, UPKEEP, EMERGENCY_UPKEEP = "always", "upkeep", "emergency-upkeep"
MOMENTS = {
    "attacking": "When it declares an attack. On a weapon: an attack with that weapon.",
    "defending": "When an attack is declared against it.",
    ALWAYS: "All the time. Its text is shown at Upkeep.",
    UPKEEP: "At the end of its Upkeep.",
    EMERGENCY_UPKEEP: "In its Emergency Upkeep, before it purges Errors.",
}
STATES = {
    "damaged": "has taken a Damage Step",
    "flanking": "is Flanking",
    "low": "is Low",
    "overheated": "is Overheated",
    "staggered": "is Staggered",
    "painted": "is Painted",
    "locked": "is Locked",
    "faulty": "has an Error that can be purged",
    "airborne": "is an aircraft",
    "anvil": "is an Anvil",
}
ATTACKS = {
    "ranged": "It is a ranged attack.",
    "melee": "It is a melee attack.",
    "unarmed": "It is a punch, a kick or a ram.",
    "indirect": "It is indirect fire.",
    "area": "It covers an area.",
    "surprise": "It is a surprise attack.",
    "ballistic": "The weapon is ballistic.",
    "energetic": "The weapon is energetic.",
    "ke": "Its damage is KE.",
    "ce": "Its damage is CE.",
    "te": "Its damage is TE.",
    "cover": "Cover is in the way.",
    "occluded": "Smoke is in the way.",
} | about_the_enemy(STATES)
CONDITIONS = about_itself(STATES) | ATTACKS

Conditions = Annotated[tuple[Annotated[str, OneOf(CONDITIONS)], ...], ONE_OR_MORE]
_UPKEEPS = UPKEEP, EMERGENCY_UPKEEP


class Modifier(Amounts):
    """Each is added to the number that it names, whichever unit has the ability."""

    dice: int = figure("Dice", "The attack's pool.", *IN_AN_ATTACK)
    criterion: int = figure(
        "Success criterion", "What a die needs; less helps the attacker.", *IN_AN_ATTACK, most=4
    )
    target_number: int = figure("Target Number", "The successes needed.", *IN_AN_ATTACK)
    damage: int = figure("Damage", "Of each Hit, before Cover.", *IN_AN_ATTACK, most=50)
    block: int = figure("Block", "Its Block Bonus.", ALWAYS)
    intercept: int = figure("Intercept", "Its Intercept Bonus.", ALWAYS)
    dodge: int = figure("Dodge", "Its Dodge Bonus.", ALWAYS)
    cruise: int = figure("Cruise", "Its Cruising Speed.", ALWAYS)
    flank: int = figure("Flank", "Its Flanking Speed.", ALWAYS)
    initiative: int = figure("Initiative", "An Anvil's Initiative.", ALWAYS)
    output: int = figure("Output", "The EN that it gains at Upkeep.", ALWAYS)
    heat_tolerance: int = figure("Heat Tolerance", "The Heat that it can bear.", ALWAYS)
    manoeuvre_cost: int = figure("Manoeuvre Cost", "Never below 1.", ALWAYS)
    weapon_energy: int = figure("Weapon EN", "The EN of each attack; never below 1.", ALWAYS)
    weapon_heat: int = figure("Weapon Heat", "The Heat of each attack.", ALWAYS)
    refresh_cost: int = figure("Refresh Cost", "The EN to purge an Error.", ALWAYS)
    drift: int = figure("Drift dice", "When its shots Drift; never below 1.", ALWAYS)
    flanks: int = figure("Flanks a Round", "How often it may Flank.", ALWAYS, most=2)
    paints: int = figure("Free Paints a Round", "Of enemies that its FCS sees.", ALWAYS, most=2)
    throw: int = figure("Thrown KE", "It may throw an empty weapon from an Arm.", ALWAYS, most=20)
    errors: int = figure("Errors", "Below 0, so many are purged for nothing.", *_UPKEEPS)
    energy: int = figure("EN", "Gained or lost at once.", *_UPKEEPS, most=20)
    heat: int = figure("Heat", "Gained or lost at once.", *_UPKEEPS, most=20)
    speed: int = figure("MS", "Cruising Speed for this Turn.", UPKEEP)


class Price(Amounts):
    energy: int = price("EN", "Energy spent.")
    heat: int = price("Heat", "Heat gained.")
    manoeuvre: int = price("Manoeuvre Cost", "1 if it pays its Manoeuvre Cost.", most=1)


class Ability(schema.Ability):
    """It works at its moment if its conditions hold. With a cost or uses, the player is asked."""

    attack_conditions = ATTACKS
    length = "hexes"

    moment: Annotated[str, OneOf(MOMENTS)] = described("moment", ALWAYS)
    condition: Conditions = described("condition")
    unless: Conditions = described("unless")
    modifier: Modifier = described("modifier", Modifier.model_construct())
    cost: Price = described("cost", Price.model_construct())
    sustained: bool = Field(
        False, description="It is switched on and paid for at Upkeep, and works until the next."
    )
    late: bool = Field(False, description="If sustained, it is switched in Emergency Upkeep.")

    @cached_property
    def is_choice(self) -> bool:
        return self.sustained or super().is_choice

    @property
    def asked_at(self) -> str:
        if self.sustained:
            return EMERGENCY_UPKEEP if self.late else UPKEEP
        return self.moment

    @property
    def wording(self) -> str:
        return (
            super().wording + f" Sustained{', from Emergency Upkeep' * self.late}." * self.sustained
        )

    def breaches(self) -> Iterator[Breach]:
        yield from super().breaches()
        if self.moment == ALWAYS and self.is_choice and not self.sustained:
            reason = "With a cost or uses, an ability that works always must be sustained."
            yield Breach(reason, "sustained")
        if self.late and not self.sustained:
            yield Breach("Only a sustained ability can be late.", "late")
        if self.modifier.errors > 0:
            yield Breach("Errors can only be taken off.", "modifier", "errors")
        if self.moment == UPKEEP and self.sustained:
            reason = "An ability that works at Upkeep is chosen then anyway, and is not sustained."
            yield Breach(reason, "sustained")


Abilities = Annotated[tuple[Ability, ...], abilities_field()]
