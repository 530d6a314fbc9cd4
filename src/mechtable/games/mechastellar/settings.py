"""The book's constants, and a switch for each place where it can be read two ways."""

from typing import Any, Literal

from mechtable.engine.rules import Rules, setting


def _number(default: int, title: str, rule: str, least: int = 0, most: int = 10) -> Any:
    return setting(default, title, rule=rule, least=least, most=most)


def _ruling(title: str, rule: str, *, default: bool = True) -> Any:
    return setting(default, title, rule=rule)


class Settings(Rules):
    # The battle
    board: Literal["inches", "centimetres", "hexes", "squares"] = setting(
        "inches", "Board", rule="board.hex", prominent=True
    )
    environment: Literal["ground", "space"] = setting(
        "ground", "Fought on the ground or in space", rule="board.environment"
    )
    deployment: Literal["standard", "alternate"] = setting(
        "standard", "Deployment", rule="deploy.alternate", prominent=True
    )
    rounds: int = _number(5, "Rounds", "score.game-end", 1)
    called_shots: bool = setting(
        False, "Elites may call their shots", rule="battle-damage.called-shots", prominent=True
    )
    trait_damage: bool = _ruling(
        "Battle Damage may disable a trait", "battle-damage.trait", default=False
    )
    home_depth: int = _number(12, "Home point's distance from the edge", "deploy.zone", 8, 16)
    performance_band: int = _number(4, "Performance levels allowed", "unit.performance-band", 1)

    # Constants
    success_on: int = _number(5, "A die succeeds on", "dice.success", 3)
    critical_on: int = _number(10, "A die is critical on", "dice.critical", 7)
    pool_cap: int = _number(10, "Most dice in a pool", "dice.pool-cap", 1, 20)
    engagement_range: int = _number(4, "Engagement range", "engage.range", 1, 8)
    accelerate_distance: int = _number(4, "Accelerate distance", "move.accelerate", 1, 12)
    most_armor_saves: int = _number(3, "Most Armor Saves in an attack", "armor.saves")
    failed_save_damage: int = _number(1000, "Damage of a failed save", "armor.result", 0, 5000)
    finisher_at: int = _number(10, "Hits that cause Finisher Saves", "finisher.trigger", 1, 30)
    finisher_save_on: int = _number(2, "A Finisher Save passes on", "finisher.result", 1)
    counter_cost: int = _number(1, "Momentum for a Counter", "counter.basic")
    counter_penalty: int = _number(2, "Hits that a Counter loses", "counter.basic")
    cover_bonus: int = _number(1, "DEF from cover", "cover.bonus")
    support_cap: int = _number(2, "Most that Support adds", "support.cap")
    most_momentum: int = _number(10, "Most Momentum", "momentum.pool", 4, 20)
    control_range: int = _number(4, "Reach of a Control Point", "control.capture", 1, 6)
    control_momentum: int = _number(2, "Momentum for each point held", "control.round-end")
    commander_vp: int = _number(10, "VP a round for the Commander", "score.commander", 0, 100)
    challenge_vp: int = _number(20, "VP for winning a Challenge", "score.challenge", 0, 100)
    overkill_vp: int = _number(100, "VP for 10,000 damage at once", "score.overkill", 0, 500)

    # Rulings
    allies_deploy_close: bool = _ruling(
        "Alternate deployment keeps only enemies apart", "deploy.alternate-distance"
    )
    exempt_may_hold_fire: bool = _ruling(
        "Elites, Snipers and warships need not Return Fire", "return-fire.exempt"
    )
    second_move_turns: bool = _ruling(
        "The second move also ends with a free turn", "move.facing", default=False
    )
    climb_needs_fly: bool = _ruling("Climbing needs Fly or Accelerate", "height.climb-needs-fly")
    sight_lines: int = _number(1, "Clear lines of three that give sight", "los.required", 1, 3)
    counter_needs_arc: bool = _ruling("A shooting Counter obeys the front arc", "counter.arc")
    one_last_shift: bool = _ruling(
        "Only one shift once the enemy has no activations", "momentum.last-shift"
    )
    one_skill_per_defence: bool = _ruling(
        "Flash and Iron Wall exclude each other", "skill.per-defence"
    )
    critical_strike_keeps_guard: bool = _ruling(
        "Only an early Counter forfeits the Elite defence bonus", "elite.early-counter"
    )
    boost_in_own_turn: bool = _ruling(
        "Boost and Power Accelerate only in the unit's own turn", "points.accelerate"
    )
    areas_clear_wilderness: bool = _ruling(
        "Area attacks can destroy forest", "terrain.destructible", default=False
    )
    cover_checks_always: bool = _ruling(
        "Cover is checked whether or not the attack hit", "terrain.incidental"
    )
    advantage_is_hits: bool = _ruling(
        "Tactical Advantage adds 2 Hits, not Crit Range", "advantage.bonus"
    )
    higher_ground_counts: bool = _ruling(
        "Level 2 has the advantage over level 1", "advantage.high-ground"
    )
    support_spends_a_use: bool = _ruling("Limited-use Support spends a use", "support.limited")
    rout_on_any_kill: bool = _ruling("Rout may follow any unit's kill", "command.rout")
    battle_damage_repeats: bool = _ruling(
        "A Battle Damage result may be taken again", "battle-damage.repeat"
    )
    circle_on_attacker: bool = _ruling("A circular area is centred on the attacker", "aoe.circle")
    stun_saves_damage: bool = _ruling("A failed Stun save also deals damage", "stun.tokens")
    shutdown_below_cap: bool = _ruling(
        "Tokens above 3 plus the stat also cause Shutdown", "shutdown.threshold"
    )
    knockback_always_destroys: bool = _ruling(
        "A pushed unit always destroys the terrain it hits", "push.into-terrain"
    )
    edge_is_terrain: bool = _ruling("A push into the table edge is a collision", "push.edge")
    elite_captain_reactions: int = _number(
        2, "Uses of each reaction for an Elite captain", "warship.all-weapons", 1, 3
    )
    home_points_owned: bool = _ruling(
        "Each side starts owning its home point", "control.capture", default=False
    )
    wipeout_wins: bool = _ruling(
        "Destroying every enemy wins, whatever the VP", "score.game-end", default=False
    )
