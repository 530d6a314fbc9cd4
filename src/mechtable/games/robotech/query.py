"""The flags of `mechtable odds robotech`."""

from typing import Any

from mechtable.engine.odds import Named, OddsQuery, Words, entry_flag, flag, use_flag
from mechtable.games.robotech.rules.shots import Cover


def _number(title: str, help: str, least: int, most: int) -> Any:
    return flag(title, help, group="numbers", span=(least, most))


def _choice(title: str, help: str, *, needs_units: bool = False) -> Any:
    return flag(title, help, False, group="choices", needs_units=needs_units)


class Query(OddsQuery):
    attacker: Named | None = entry_flag("Attacker", "A mecha, such as vf-1a.", "units")
    mode: Named | None = flag("Mode", "The attacker's mode, such as guardian.", group="units")
    weapon: Named | None = entry_flag(
        "Weapon", "Such as gun-pod; or one blow, such as kick.", "weapons"
    )
    target: Named | None = entry_flag("Target", "A mecha, such as regult.", "units")
    target_mode: Named | None = flag("Target's mode", "The target's mode.", group="units")
    range: float | None = flag("Range", "Inches between the bases.", group="units", span=(0, 1000))

    gunnery: int | None = _number("GN", "The attacker's GN.", -20, 20)
    defense: int | None = _number("DF", "The target's DF.", 0, 30)
    damage: int | None = _number("MD", "The MD, of each missile.", 0, 1000)
    dodge: int | None = _number("Dodge with PIL", "Dodge any hit, with this PIL.", 0, 20)
    piloting: int | None = _number("PIL, by hand", "The attacker's PIL, by hand.", 0, 20)
    parry: int | None = _number("Parry with PIL", "The target's PIL, by hand.", 0, 20)

    mdc: int | None = flag("MDC left", "The MDC that the target has left.", span=(1, 1000))
    volley: int | None = flag("Missiles", "How many missiles are fired.", span=(1, 24))
    cover: Cover = flag("Cover", "What the target is in or behind: none, woods or solid.", "none")
    rear: bool = flag("Rear", "The attacker is in the target's rear arc.", False)
    crossfire: bool = flag("Crossfire", "A squadron mate sees its other arc.", False)
    jammed: bool = flag("Jammed", "The attacker is jammed.", False)
    outnumbered: bool = flag("Outnumbered", "The target touches more enemies than its foe.", False)
    blows: Words = flag("Blows", "Hand-to-hand attacks, such as kick,stomp.", ())
    upgrades: Words = flag(
        "Upgrades", "Fitted to the attacker.", (), kind="upgrades", needs_units=True
    )

    dodges: bool = _choice(
        "Dodge", "The target dodges any hit, with its own PIL.", needs_units=True
    )
    anti_missile: bool = _choice("Anti-missile", "Try to shoot down any hit, in place of dodging.")
    roll_with_impact: bool = _choice("Roll with the impact", "Halve any hit that gets through.")
    use: Words = use_flag()
