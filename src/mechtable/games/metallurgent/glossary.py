"""What each Condition, Error and lasting effect is called, and the rule that explains it."""

from typing import NamedTuple

from mechtable.games.metallurgent.schemas.frame import Frame
from mechtable.games.metallurgent.unit import ANY, Effect


class Entry(NamedTuple):
    """`label` may show the amount. Those with a `mark` appear on the token."""

    label: str
    rule: str
    mark: str = ""
    good: bool = False


GENERIC_ERRORS = ("off", "sys", "drv", "def", "atk", "sen", "com")
SPECIAL_ERRORS = ("rot", "acq", "mob", "fcs", "act", "clg")
ERRORS = (*GENERIC_ERRORS, *SPECIAL_ERRORS)

GLOSSARY = {
    "low": Entry("Low", "low.defence", "Lo", good=True),
    "slow": Entry("Slow", "condition.slow", "Sl"),
    "stuck": Entry("Stuck", "condition.stuck", "St"),
    "staggered": Entry("Staggered", "condition.staggered", "Sg"),
    "painted": Entry("Painted", "condition.painted", "P"),
    "locked": Entry("Locked", "condition.locked", "Lk"),
    "jammed": Entry("Jammed", "condition.jammed", "J"),
    "suppressed": Entry("Suppressed", "condition.suppressed", "Su"),
    "obscured": Entry("Obscured", "condition.obscured", "O", good=True),
    "flanking": Entry("Flanking", "move.flanking-state", "»", good=True),
    "overheated": Entry("Overheated", "overheat.threshold", "H"),
    "shutdown": Entry("Shutdown", "power.shutdown", "Z"),
    "burning": Entry("On fire", "destruction.conventional-tables", "F"),
    "idle": Entry("Without Orders", "chipset.support-upkeep"),
    "vents-locked": Entry("Cooling locked", "overheat.plasma-lock"),
    "chaffed": Entry("Behind Chaff", "gear.chaff", good=True),
    "slipped-lock": Entry("Clear of a Radar's Lock", "radar.tracking", good=True),
    "burnthrough": Entry("Burnthrough", "radar.burnthrough", good=True),
    "fused": Entry("Fused Sensors", "chipset.fuse-sensors", good=True),
    "infuriated": Entry("Infuriated", "chipset.control", "In"),
    "mettle": Entry("Mettle {:+}", "step.stacking"),
    "shaken": Entry("Mettle {:+} next Sortie", "step.core-disabled"),
    "pilot-dead": Entry("Pilot killed", "step.core-disabled"),
    "stripped": Entry("No Core Resistances", "step.core-degraded"),
    "exposed": Entry("Core exposed: {:+} damage", "step.exposed-core"),
    "defence": Entry("DV {:+}", "step.core-degraded"),
    "no-block": Entry("Cannot Block", "step.core-degraded"),
    "no-intercept": Entry("Cannot Intercept", "step.electronics-degraded"),
    "no-dodge": Entry("Cannot Dodge", "step.permanent"),
    "dear-dodge": Entry("Dodge Cost doubled", "step.biped-degraded"),
    "bid": Entry("BID Bonuses {:+}", "step.generator-degraded"),
    "half-capacity": Entry("EN Capacity halved", "step.generator-damaged"),
    "brownout": Entry("{:+} EN at each Upkeep", "step.generator-damaged"),
    "tolerance": Entry("Heat Tolerance {:+}", "step.generator-degraded"),
    "seized": Entry("No Emergency Upkeep or Power Down", "step.generator-degraded"),
    "fire": Entry("On fire", "step.generator-degraded", "F"),
    "engine-fire": Entry("Engine fire", "step.tracked-disabled", "F"),
    "leak": Entry("Coolant leak", "step.tracked-disabled"),
    "choking": Entry("Losing Output", "step.generator-disabled"),
    "output": Entry("EN Output {:+}", "step.generator-disabled"),
    "failing": Entry("Powers Down at its next Upkeep", "step.generator-disabled"),
    "dead": Entry("Powered Down for good", "destruction.anvil-stays"),
    "refresh": Entry("Refresh Cost {:+}", "step.electronics-damaged"),
    "jamming": Entry("Jams itself", "condition.jammed"),
    "rogue": Entry("IFF failure", "step.electronics-degraded"),
    "outage": Entry("FCS Optical, ranges halved", "step.electronics-degraded"),
    "deaf": Entry("No Chipsets", "step.electronics-degraded"),
    "single-sixes": Entry("6s count once", "step.electronics-degraded"),
    "criterion": Entry("Success criterion {:+}", "step.electronics-disabled"),
    "fcs-spared": Entry("FCS still working", "step.disabled-electronics", good=True),
    "fcs-destroyed": Entry("FCS Destroyed", "assembly.fcs-subcomponent"),
    "nose-only": Entry("Nose Arc only", "step.standard-arm-damaged"),
    "no-melee": Entry("No melee", "step.standard-arm-degraded"),
    "accuracy": Entry("Accuracy {:+}", "step.standard-arm-damaged"),
    "limp": Entry("Agility -2, Strength 0", "step.standard-arm-degraded"),
    "dear-arm": Entry("Costs {:+}", "step.standard-arm-degraded"),
    "temperamental": Entry("Temperamental", "payload.temperamental"),
    "weapon-en": Entry("EN Cost {:+}", "step.weapon-arm-degraded"),
    "weapon-heat": Entry("Heat {:+}", "step.weapon-arm-degraded"),
    "half-range": Entry("Range halved", "step.weapon-arm-degraded"),
    "cruise": Entry("Cruising Speed {:+}", "step.stacking"),
    "limping": Entry("Can still Cruise", "step.disabled-base", good=True),
    "manoeuvre": Entry("Manoeuvre Cost {:+}", "step.stacking"),
    "dear-manoeuvre": Entry("Manoeuvre Cost doubled", "step.stacking"),
    "no-manoeuvres": Entry("No Manoeuvres", "step.no-manoeuvres"),
    "no-turning": Entry("Cannot turn", "step.reverse-joint-damaged"),
    "no-flank": Entry("Cannot Flank", "step.wheeled-degraded"),
    "dear-crouch": Entry("Going Low costs 2", "step.reverse-joint-damaged"),
    "hot-legs": Entry("Moving makes Heat", "step.quadruped-degraded"),
    "dear-cruise": Entry("Cruising costs 2 EN", "step.tracked-degraded"),
    "torn-skirt": Entry("Water and Lava cost 1 more", "step.hover-damaged"),
    "lost": Entry("Lost", "step.permanent"),
    "no-recoil": Entry("Secondaries end its movement", "step.quadruped-degraded"),
    **{
        code: Entry(
            f"ERR: {code.upper()}",
            "error.rot-acq-mob" if code in ("rot", "acq", "mob") else f"error.{code}",
            "!",
        )
        for code in ERRORS
    },
}

_ON_A_COMPONENT = (
    "off",
    "act",
    "nose-only",
    "no-melee",
    "accuracy",
    "limp",
    "dear-arm",
    "temperamental",
    "weapon-en",
    "weapon-heat",
    "half-range",
)


def label_of(frame: Frame, kind: str, effect: Effect) -> str:
    label = GLOSSARY[kind].label.format(effect.amount)
    if effect.word:
        return f"{label}: {effect.word}"
    if effect.item != ANY:
        return f"{label} ({frame.fittings[effect.item].gear.name})"
    if kind in _ON_A_COMPONENT and effect.part != ANY:
        return f"{label} ({frame.locations[effect.part].name})"
    return label
