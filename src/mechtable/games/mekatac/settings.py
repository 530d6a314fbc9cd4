"""The sheet's constants, and the rulings that a table may switch."""

from mechtable.engine.rules import Rules, setting


class Settings(Rules):
    cards: bool = setting(True, "Play with action cards", rule="house.no-cards", prominent=True)
    turns: int = setting(10, "Turns in a game", rule="house.victory", least=1, most=50)
    home_depth: int = setting(
        6, "Depth of a deployment zone (in)", rule="house.deployment", least=3, most=12
    )
    hit_on: int = setting(7, "Total needed to hit", rule="hit.roll", least=2, most=12)
    still_bonus: int = setting(
        2, "Bonus for an attacker that holds still", rule="hit.attacker-still", least=0, most=6
    )
    still_target_bonus: int = setting(
        2, "Bonus against a still or toppled mech", rule="hit.target-still", least=0, most=6
    )
    critical_at: int = setting(
        10, "Damage that causes a critical hit", rule="crit.trigger", least=1, most=50
    )
    pilot_hits: int = setting(6, "A pilot's hits", rule="mech.pilot", least=1, most=20)
    blast_radius: int = setting(3, "Reach of High Explosive (in)", rule="ammo.he", least=0, most=12)
    explosion_radius: int = setting(
        3, "Reach of a reactor explosion (in)", rule="crit.explosion", least=0, most=12
    )
    explosion_dice: int = setting(
        6, "D10s in a reactor explosion", rule="crit.explosion", least=1, most=20
    )
    burn_turns: int = setting(2, "Turns that a flame burns on", rule="flame.burn", least=0, most=10)
    knockback: int = setting(
        2, "Length of a knockback or a shove (in)", rule="crit.knockback", least=0, most=12
    )
    flight_height: int = setting(4, "Height of flight (in)", rule="house.flight", least=2, most=12)
    natural_rolls: bool = setting(
        False, "A 1 always misses and a 10 always hits", rule="hit.no-naturals"
    )
    jumpers_harder: bool = setting(
        False, "Jumping or flying makes a mech harder to hit", rule="hit.target-jumped"
    )
    wide_arcs: bool = setting(False, "Weapons cover 90° to either side", rule="house.arcs")
    cover_bars_at_four: bool = setting(
        True, "Cover that adds up to 4 bars the shot", rule="cover.sum"
    )
    blast_rolls_each: bool = setting(
        False, "High Explosive rolls damage for each mech", rule="ammo.he-damage"
    )
    flat_melee: bool = setting(
        False, "Hand to hand ignores how the mechs moved", rule="melee.modifiers"
    )
    one_melee_attack: bool = setting(
        False, "One hand-to-hand attack an activation", rule="melee.count"
    )
