"""Everything that changes an attack's dice, success criterion or Target Number."""

from collections.abc import Callable, Sequence
from functools import cached_property

from mechtable.engine.abilities.held import RULE, Held, in_effect, terms
from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.arithmetic import Parts, margins_of
from mechtable.games.metallurgent.rules.fire_control import Control, control_of
from mechtable.games.metallurgent.rules.occasions import occasions_of
from mechtable.games.metallurgent.rules.situation import Shot, Situation, situations_of
from mechtable.games.metallurgent.rules.stats import (
    agility_of,
    can,
    equipment_of,
    is_airborne,
    mettle_of,
)
from mechtable.games.metallurgent.schemas.abilities import Ability
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.schemas.skills import SKILL_RULE
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit

CLOSE = 3
DEADZONE_ACCURACY = -2
GLARE_DEADZONE = 3
SHUTDOWN_DEFENCE = 2
DARKNESS = {"daylight": 0, "twilight": 1, "night": 2, "moonless-night": 3}


class Aim:
    """An attack as declared.

    It reads no board, so odds can be had from a Situation made by hand.
    """

    abilities: Sequence[Held[Ability]] = ()

    def __init__(
        self, rules: SortieRules, climate: Climate, shot: Shot, situation: Situation
    ) -> None:
        self.rules, self.climate, self.shot, self.situation = rules, climate, shot, situation
        self.unit, self.means, self.target = shot.attacker, shot.means, shot.target
        self.weapon, self.payload = shot.means.weapon, shot.means.payload
        self.ranged = not shot.means.is_melee
        self.airborne = shot.target is not None and is_airborne(shot.target)
        self.control = Control(True)
        if shot.means.kind != "barrage":
            self.control = control_of(
                rules,
                self.unit,
                situation.distance,
                situation.arcs,
                seen=situation.seen,
                airborne=self.airborne,
            )
        if self.unit.abilities or (shot.target and shot.target.abilities):
            self.abilities = self.abilities_against(shot.target)

    def abilities_against(self, target: Unit | None) -> Sequence[Held[Ability]]:
        """Those of both units that are in effect."""
        return in_effect(occasions_of(self.shot._replace(target=target), self.situation))

    def with_unit(self, unit: Unit) -> "Aim":
        """With a stand-in for the attacker or the target."""
        shot = (
            self.shot._replace(attacker=unit)
            if unit.id == self.unit.id
            else self.shot._replace(target=unit)
        )
        return Aim(self.rules, self.climate, shot, self.situation)

    def target_is(self, kind: str) -> bool:
        return self.target is not None and self.target.has(kind)

    @property
    def tens(self) -> int:
        """The stretches of ten hexes that Particulate counts."""
        return (self.situation.distance + 9 * self.rules.particulate_rounds_up) // 10

    @cached_property
    def occlusion(self) -> Parts:
        at_hex = self.target is None and not self.situation.at_structure
        if not self.ranged or at_hex or equipment_of(self.unit, "infrared"):
            return ()
        return OCCLUSION.terms(self)

    @cached_property
    def dice(self) -> Parts:
        if self.means.kind == "barrage":
            accuracy = Part("Accuracy", self.weapon.accuracy, "dice.pool")
            mettle = Part("Mettle", self.rules.mettle, "dice.pool")
            return mettle, accuracy, *terms(self.abilities, "dice")
        return Part("Mettle", mettle_of(self.rules, self.unit), "dice.pool"), *DICE.terms(self)

    @cached_property
    def criterion(self) -> Parts:
        shifts = CRITERION.terms(self)
        if self.means.kind == "barrage":
            shifts = tuple(
                part
                for part in shifts
                if part.rule in ("jammer.area-ecm-indirect", RULE, SKILL_RULE)
            )
        parts = Part("Usually", self.rules.criterion, "dice.success"), *shifts
        beyond = total(parts) - min(6, max(2, total(parts)))
        return (*parts, Part("Limit", -beyond, "dice.criterion")) if beyond else parts

    @property
    def sixes_double(self) -> bool:
        if self.unit.has("single-sixes") and self.means.kind != "barrage":
            return False
        return not self.shot.indirect or self.weapon.artillery

    @cached_property
    def target_number(self) -> Parts:
        if self.target is None:
            value = 2 if not self.shot.indirect else 4 if self.situation.seen else 6
            hex_itself = Part("A hex", value, "dv.hexes")
            return hex_itself, *terms(self.abilities, "target_number"), *self.occlusion
        return defence_of(self.target), *TARGET_NUMBER.terms(self), *self.occlusion

    @property
    def pools(self) -> list[int]:
        """The dice of each attempted Hit."""
        return [max(0, total(self.dice) + shot) for shot in range(self.means.attempts)]

    def margins(self, successes: int) -> range:
        return margins_of(successes, total(self.target_number), self.payload.scatter or 1)


def aim_for(state: Sortie, shot: Shot) -> Aim:
    """Along the side of the line that the defender would pick."""
    return Aim(state.rules, state.climate, shot, situations_of(state, shot)[0])


def defence_of(unit: Unit) -> Part:
    if unit.has("shutdown"):
        return Part("Shutdown", SHUTDOWN_DEFENCE, "power.shutdown")
    return Part("Defence Value", max(0, unit.frame.defence + unit.bonus("defence")), "dv.units")


class Moment:
    """A sum in the attack that effects add their terms to, in the order they are written.

    Abilities come last, and know it as `figure`.
    """

    def __init__(self, figure: str = "") -> None:
        self._figure = figure
        self._hooks: list[tuple[str, str, Callable[[Aim], int]]] = []

    def add(self, label: str, rule: str, value: Callable[[Aim], int]) -> None:
        self._hooks.append((label, rule, value))

    def terms(self, aim: Aim) -> Parts:
        found = tuple(
            Part(label, int(value), rule)
            for label, rule, hook in self._hooks
            if (value := hook(aim))
        )
        return found + terms(aim.abilities, self._figure) if aim.abilities else found


def _deadzone(aim: Aim) -> int:
    zone = aim.weapon.deadzone + GLARE_DEADZONE * aim.climate.glare
    return (
        min(0, DEADZONE_ACCURACY - aim.weapon.accuracy)
        if aim.ranged and aim.situation.distance <= zone
        else 0
    )


def _infrared(aim: Aim) -> int:
    if aim.shot.indirect or "infrared" not in (*aim.control.far, *aim.control.near):
        return 0
    occlusion = total(aim.occlusion)
    return occlusion * ("infrared" in aim.control.far) + (
        occlusion > 0 and "infrared" in aim.control.near
    )


def _infuriated(aim: Aim) -> int:
    taunts = aim.unit.effects.get("infuriated", ())
    return -2 * any(aim.target is None or taunt.source != aim.target.id for taunt in taunts)


def _flanking_defence(aim: Aim) -> int:
    if aim.target is None or aim.target_is("locked") or aim.target_is("shutdown"):
        return 0
    return aim.target.frame.flanking_defence * aim.target_is("flanking")


DICE = Moment("dice")
DICE.add("Accuracy", "dice.pool", lambda aim: aim.weapon.accuracy)
DICE.add("Momentum", "manoeuvre.kick", lambda aim: aim.means.bonus)
DICE.add("Game master", "golden.specific-wins", lambda aim: aim.unit.fiat.modifier)
DICE.add("Deadzone", "function.deadzone", _deadzone)
DICE.add(
    "Arm Agility",
    "arm.agility",
    lambda aim: aim.situation.distance <= CLOSE and agility_of(aim.unit, aim.means.part),
)
DICE.add(
    "Damaged Arm",
    "step.standard-arm-damaged",
    lambda aim: aim.unit.bonus("accuracy", aim.means.part),
)
DICE.add(
    "Flanking",
    "move.flanking-state",
    lambda aim: -(aim.ranged and aim.unit.has("flanking") and (not can(aim.unit, "recoil"))),
)
DICE.add(
    "Steady",
    "reverse-joint.steady",
    lambda aim: aim.ranged and aim.unit.has("low") and can(aim.unit, "steady"),
)
DICE.add(
    "Heavy Winds",
    "weather.wind-dice",
    lambda aim: -(aim.climate.winds == "heavy" and aim.weapon.family == "ballistic"),
)
DICE.add("Painted", "condition.painted", lambda aim: aim.ranged and aim.target_is("painted"))
DICE.add("ERR: ATK", "error.atk", lambda aim: -(aim.unit.has("atk") and aim.means.kind == "weapon"))
DICE.add("Infuriated", "chipset.control", _infuriated)
DICE.add(
    "Optical",
    "fcs.optical",
    lambda aim: (
        "optical" in aim.control.far and aim.climate.time == "daylight" and aim.climate.is_calm
    ),
)
DICE.add("Infrared", "fcs.infrared", _infrared)
DICE.add(
    "Laser",
    "fcs.laser",
    lambda aim: "laser" in aim.control.near and aim.ranged and not aim.target_is("flanking"),
)
DICE.add(
    "Tracking",
    "fcs.tracking",
    lambda aim: "tracking" in aim.control.near and aim.ranged and aim.target_is("flanking"),
)
DICE.add(
    "EWACS",
    "fcs.ewacs",
    lambda aim: aim.airborne and ("ewacs" in aim.control.far) + ("ewacs" in aim.control.near),
)

CRITERION = Moment("criterion")
CRITERION.add(
    "Beyond FCS range", "fcs.beyond-range", lambda aim: aim.ranged and not aim.control.in_range
)
CRITERION.add(
    "Indirect", "indirect.dice", lambda aim: aim.shot.indirect and not aim.weapon.artillery
)
CRITERION.add("Area ECM", "jammer.area-ecm-indirect", lambda aim: aim.situation.under_ecm)
CRITERION.add("Surprise", "hidden.surprise", lambda aim: -aim.shot.surprise)
CRITERION.add(
    "Laser-Guided",
    "payload.laser-guided",
    lambda aim: -(aim.payload.laser_guided and aim.target_is("painted")),
)
CRITERION.add(
    "Semi-Guided",
    "payload.semi-guided",
    lambda aim: -(aim.payload.semi_guided and aim.target_is("locked")),
)
CRITERION.add(
    "Anti-Air", "payload.anti-air", lambda aim: aim.payload.anti_air and (-1 if aim.airborne else 1)
)
CRITERION.add(
    "Wrecked Electronics", "step.electronics-disabled", lambda aim: aim.unit.bonus("criterion")
)

TARGET_NUMBER = Moment("target_number")
TARGET_NUMBER.add("Flanking", "move.flanking-state", _flanking_defence)
TARGET_NUMBER.add(
    "Low",
    "low.defence",
    lambda aim: aim.ranged and aim.situation.distance > 1 and aim.target_is("low"),
)

OCCLUSION = Moment()
OCCLUSION.add("Smoke", "occlusion.adds-to-tn", lambda aim: aim.situation.smoke)
OCCLUSION.add(
    "Darkness",
    "weather.time-of-day",
    lambda aim: 0 if aim.situation.lit else DARKNESS[aim.climate.time],
)
OCCLUSION.add(
    "Particulate", "weather.particulate", lambda aim: aim.climate.particulate != "none" and aim.tens
)
OCCLUSION.add(
    "Low Clouds",
    "weather.low-clouds",
    lambda aim: 3 * (aim.climate.low_clouds and aim.situation.through_clouds),
)
