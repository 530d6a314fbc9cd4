"""The flags of `mechtable odds metallurgent`."""

from typing import Annotated, Any, Literal

from mechtable.engine.odds import LISTED, Named, OddsQuery, Words, entry_flag, flag, use_flag

Arc = Literal["nose", "forward-right", "rear-right", "aft", "rear-left", "forward-left"]
Strength = Literal["none", "mild", "heavy"]
AttackerState = Literal[
    "flanking", "low", "overheated", "jammed", "infuriated", "attack-error", "fcs-error"
]
TargetState = Literal[
    "flanking", "low", "painted", "locked", "staggered", "shutdown", "overheated", "defence-error"
]


def _number(title: str, help: str, least: int, most: int, default: int | None = None) -> Any:
    return flag(title, help, default, group="numbers", span=(least, most))


def _of_units(title: str, help: str, default: object = False, **more: Any) -> Any:
    return flag(title, help, default, needs_units=True, **more)


class Query(OddsQuery):
    attacker: Named | None = entry_flag("Attacker", "An Anvil or a conventional unit.", "units")
    weapon: Named | None = entry_flag(
        "Weapon", "One that it carries, or kick and the like.", "weapons"
    )
    target: Named | None = entry_flag("Target", "An Anvil or a conventional unit.", "units")
    range: int | None = flag(
        "Range",
        "Hexes between the units; by default 6, or the weapon's Range.",
        group="units",
        span=(0, 2000),
    )

    dice: int | None = _number("Dice", "Dice in the pool.", 0, 40)
    target_number: int | None = _number("Target Number", "Successes needed.", 0, 40)
    damage: int | None = _number("Damage", "Damage of one Hit.", 0, 999)
    resistance: int = _number("Resistance", "The Resistance that applies.", 0, 999, 0)
    criterion: int | None = _number("Succeeds on", "A die succeeds on this or more.", 2, 6)
    ap: int | None = _number(
        "AP left", "Of the Component, for the chance of a Damage Step.", 1, 999
    )
    burst: int = _number("Burst", "Rolls in a Burst, each with 1 more die.", 1, 6, 1)
    scatter: int = _number("Scatter", "The most Hits that one roll can score.", 1, 6, 1)
    dodge: int = _number("Dodge", "The Dodge Bonus, if the target Dodges.", 0, 20, 0)
    intercept: int = _number("Intercept", "The Intercept Bonus, taken off one Hit.", 0, 99, 0)
    artillery: bool = flag(
        "Artillery", "Waives the penalties of indirect fire.", False, group="numbers"
    )
    temperamental: bool = flag("Temperamental", "A jam ends the Burst.", False, group="numbers")

    cover: int = flag("Cover", "Total Density of the Cover in the way.", 0, span=(0, 99))
    occlusion: int = flag(
        "Smoke", "Occlusion from smoke, added to the Target Number.", 0, span=(0, 20)
    )
    arc: Arc = _of_units("Arc struck", "The target's, such as nose or aft.", "nose")
    time: Literal["daylight", "twilight", "night", "moonless-night"] = _of_units(
        "Time", "daylight, twilight, night or moonless-night.", "daylight"
    )
    winds: Strength = _of_units("Winds", "none, mild or heavy.", "none")
    precipitation: Strength = _of_units("Precipitation", "none, mild or heavy.", "none")
    particulate: Strength = _of_units("Particulate", "none, mild or heavy.", "none")
    indirect: bool = flag("Indirect", "The criterion is 1 higher, and 6s count once.", False)
    surprise: bool = _of_units("Surprise", "The attacker was Hidden.")
    lit: bool = _of_units("Lit", "The target is lit up in the dark.")
    glare: bool = _of_units("Glare", "Deadzones are wider.")
    clouds: bool = _of_units("Low Clouds", "The shot passes through Low Clouds.")
    ecm: bool = _of_units("Area ECM", "It covers the target of indirect fire.")
    submerged: bool = _of_units("Submerged", "The target is, and the attacker is not.")
    attacker_is: Annotated[tuple[AttackerState, ...], *LISTED] = _of_units(
        "Attacker is", "flanking, low, overheated, jammed, infuriated, attack-error, fcs-error.", ()
    )
    target_is: Annotated[tuple[TargetState, ...], *LISTED] = _of_units(
        "Target is",
        "flanking, low, painted, locked, staggered, shutdown, overheated, defence-error.",
        (),
    )
    skills: Words = _of_units("Skills", "The attacker's pilot's.", (), kind="skills")
    target_skills: Words = _of_units("Target's Skills", "The target's pilot's.", (), kind="skills")

    reaction: Literal["dodge", "intercept"] | None = _of_units(
        "Reaction", "The target's own dodge or intercept.", None, group="choices"
    )
    block: Named | None = _of_units(
        "Block with",
        "The Component that the target Blocks with, such as left-arm.",
        None,
        group="choices",
    )
    use: Words = use_flag()
