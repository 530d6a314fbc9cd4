"""The book's constants, and the rulings that players may switch."""

from typing import Literal

from mechtable.engine.rules import Rules, setting


class SortieRules(Rules):
    round_limit: int = setting(
        20, "Rounds before a draw", rule="intel.simultaneous-end", least=1, most=60
    )
    mettle: int = setting(6, "Mettle", rule="dice.pool", least=1, most=12)
    criterion: int = setting(4, "A die succeeds on", rule="dice.success", least=2, most=6)
    skills: bool = setting(True, "Specs and Skills", rule="pilot.skills-optional")
    fall_damage: int = setting(
        10, "Damage for each Level fallen", rule="fall.damage", least=0, most=40
    )
    lava_damage: int = setting(
        10, "Damage for stopping on Lava", rule="terrain.lava", least=0, most=40
    )
    drift_dice: int = setting(
        2, "Drift dice for each success short", rule="drift.dice", least=1, most=3
    )
    open_readouts: bool = setting(
        False, "Show the enemy's exact AP, EN, Heat and ammunition", rule="steno.readout"
    )
    flanking_on_purchase: bool = setting(
        False, "Flanking begins as soon as it is paid for", rule="move.flanking-state"
    )
    slippery_cruise: bool = setting(
        True, "Ending a Cruise on Mud, Sand or Ice rolls a die", rule="terrain.mud"
    )
    peer_over: bool = setting(
        True,
        "A unit sees over an adjacent obstacle of its own height",
        rule="los.level-with-viewer",
    )
    one_way_sight: bool = setting(True, "Sight can be one-way", rule="los.one-way")
    particulate_rounds_up: bool = setting(
        False, "Particulate counts part of ten hexes", rule="weather.particulate"
    )
    cover_stops_melee: bool = setting(True, "Cover reduces melee damage", rule="cover.density")
    burn_without_charge: bool = setting(
        True, "An Anvil at 0 Charge may Burn Fuel", rule="fuel.burn"
    )
    jump_is_flanking: bool = setting(False, "A jump counts as Flanking", rule="reverse-joint.jump")
    slam_with_unspent_speed: bool = setting(
        False, "Slam and Sideswipe add only unspent Flanking Speed", rule="quadruped.slam"
    )
    hover_woods_on_top: bool = setting(True, "Hovers pay for Woods twice", rule="hover.woods")
    jamming_cancels: Literal["maximum", "nothing", "both"] = setting(
        "maximum", "Targeting benefits that Jamming cancels", rule="fcs.jammed"
    )
    spotting_per_hex: bool = setting(
        False, "Spotting applies to each hex of Cover", rule="fcs.spotting"
    )
    push_sideways: bool = setting(
        True, "A unit that is landed on may be pushed aside", rule="fall.push"
    )
    low_is_short_afoot: bool = setting(
        True, "Low also halves height for steps, falls and wading", rule="low.height"
    )


class OperationRules(SortieRules):
    pilots: int = setting(2, "Pilots", rule="operation.asymmetric", least=1, most=5, prominent=True)
    coordinators: int = setting(
        1, "Coordinators", rule="operation.second-coordinator", least=1, most=2
    )
