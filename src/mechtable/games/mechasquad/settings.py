"""The size of the squad, the book's constants, and the rulings that a table may switch."""

from mechtable.engine.rules import Rules, setting

MOST_PILOTS = 8


class Settings(Rules):
    pilots: int = setting(
        1, "Pilots", rule="setup.pilots", least=1, most=MOST_PILOTS, prominent=True
    )
    first_pilot: int = setting(
        1, "The pilot who starts", rule="setup.first-pilot", least=1, most=MOST_PILOTS
    )
    most_free_boxes: int = setting(
        4, "Most free boxes", rule="setup.free-boxes", least=0, most=MOST_PILOTS
    )
    colour_cap: int = setting(
        4, "Most attack dice of one colour", rule="pool.colour-cap", least=2, most=5
    )
    reactor_turns: int = setting(
        4, "Turns until a damaged reactor blows", rule="zone.reactor", least=1, most=12
    )
    reactor_counts_at_once: bool = setting(
        False, "The countdown includes the turn of the damage", rule="zone.reactor-count"
    )
    lost_damage_hits_core: bool = setting(
        False, "Damage to destroyed parts goes to the core", rule="mecha.no-target"
    )
    abilities_before_reroll: bool = setting(
        False, "Abilities may come before the fate re-roll", rule="ability.timing"
    )
    no_mecha_skips_row: bool = setting(
        False, "No-mecha-damage cancels the whole hit", rule="bonus.no-mecha"
    )
    unused_black_needs_six: bool = setting(
        False, "An unused black die overloads only on a 6", rule="overload.unused-black"
    )
    execute_denies_bonus: bool = setting(
        False, "In Execute, small figures earn no bonus", rule="state.execute-bonus"
    )
