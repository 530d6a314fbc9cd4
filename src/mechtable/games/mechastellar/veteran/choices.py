"""The veteran's answer to each kind of question. Declining scores 0."""

from collections.abc import Callable
from typing import Any

from mechtable.engine.abilities.choice import KINDS, Decision
from mechtable.engine.question import Question
from mechtable.games.mechastellar.rules import bonuses, elite
from mechtable.games.mechastellar.rules.abilities import with_unit
from mechtable.games.mechastellar.rules.battle_damage import Loss, Wound
from mechtable.games.mechastellar.rules.clash import Tilt
from mechtable.games.mechastellar.rules.counter import counters
from mechtable.games.mechastellar.rules.menu import Menu
from mechtable.games.mechastellar.rules.morale import HP_PER_PIP, TRUST_DICE, Command, urgency
from mechtable.games.mechastellar.rules.placing import Placement, Site
from mechtable.games.mechastellar.rules.push import Shove
from mechtable.games.mechastellar.rules.routes import Move, Planner
from mechtable.games.mechastellar.rules.scoring import is_crippled
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.targeting import Gunsight
from mechtable.games.mechastellar.schemas.abilities import Modifier
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.games.mechastellar.veteran import values
from mechtable.games.mechastellar.veteran.actions import NEVER, Tactician
from mechtable.games.mechastellar.veteran.ground import Ground

Judge = Callable[[State, Question, Any], float]

LOSS_SHARES = {"shield": 0.05, "melee": 0.04, "core": 0.07, "trait": 0.1, "legs": 0.12, "head": 0.1}
"""What each Battle Damage result takes of a unit's worth."""
WEAPON_SHARE = 0.3
CHALLENGE_RANGE = 18


def score_options(state: State, question: Question) -> list[float]:
    about, offered = question.about, [option.value for option in question.options]
    if isinstance(about, Menu):
        return list(map(Tactician(state, about).score, offered))
    if isinstance(about, Site | Planner):
        ground = Ground(state, about.unit)
        return [_place(ground, value) for value in offered]
    if judge := _JUDGES.get(question.kind):
        return [0.0 if value is None else judge(state, question, value) for value in offered]
    return [float(option.id == question.default) for option in question.options]


def _place(ground: Ground, value: object) -> float:
    if isinstance(value, Placement | Move):
        return ground.value(value.after)
    if isinstance(value, Unit):
        # A catapult throws a slow unit further forward than it could deploy.
        return -NEVER if ground.unit.profile.type == "mech-suit" else NEVER
    return ground.value(ground.unit) if value is None else NEVER


def _activate(state: State, question: Question, unit: Unit) -> float:
    """Whoever is in the thick of it goes before it can be destroyed."""
    enemy = state.nearest_enemy(unit)
    distance = state.space.figure(state.distance(unit, enemy)) if enemy else 0
    return 8 * (1 - unit.hp / unit.profile.hp) - distance


def _aim(state: State, question: Question, aim: elite.Aim) -> float:
    attack = aim.attack
    value = values.blow_value(state, attack) - values.POINT * (attack.upgraded + bool(aim.wrecks))
    return value - (_reply(state, attack) if attack.bonus is bonuses.CRITICAL_STRIKE else 0) / 4


def _reply(state: State, attack: Attack) -> float:
    return max([0.0, *(values.attack_value(state, it) for it in counters(state, attack))])


def _guard(state: State, question: Question, attack: Attack) -> float:
    return 0.8 * _reply(state, attack) - abs(values.blow_value(state, attack))


def _tilt(state: State, question: Question, tilt: Tilt) -> float:
    return values.tilt_value(state, tilt)


def _counter(state: State, question: Question, counter: Attack) -> float:
    return values.attack_value(state, counter)


def _command(state: State, question: Question, command: Command) -> float:
    side, times = state.units[question.token].side, urgency(state)
    if command.name == "trust":
        unit = command.units[0]
        healed = min(unit.profile.hp - unit.hp, 5.5 * TRUST_DICE * times * HP_PER_PIP)
        value = values.wound_value(state, unit, healed, 0.3 * is_crippled(unit))
    else:
        passes = sum(1.1 - unit.crew.morale / 10 for unit in command.units)
        swing = passes if command.name == "rally" else len(command.units) - passes
        value = swing * times * values.momentum_value(state, side)
    # Early in a round it waits, in case there is worse to mend.
    waiting = len(state.ready(0)) + len(state.ready(1))
    return value - (values.momentum_value(state, side, 3) if waiting else 0)


def _battle_damage(state: State, question: Question, loss: Loss) -> float:
    wound = question.about
    assert isinstance(wound, Wound)
    unit = wound.unit
    after = wound.in_all - wound.damage + loss.blast
    spared = values.damage_value(state, unit, wound.in_all) - values.damage_value(
        state, unit, after
    )
    share = LOSS_SHARES.get(loss.id.partition("-")[0], WEAPON_SHARE)
    if loss.id == "core" and any(weapon.cost for _, weapon in unit.working_weapons()):
        share = WEAPON_SHARE / unit.most_points
    gain = spared - share * unit.vp * (1 - state.round / (state.rules.rounds + 1)) * 2
    return gain if question.kind == "battle-damage" else -gain


def _collision(state: State, question: Question, braced: bool) -> float:
    unit = state.units[question.token]
    if braced:
        return -values.momentum_value(state, unit.side)
    return -values.damage_value(state, unit, state.rules.failed_save_damage)


def _push(state: State, question: Question, shove: Shove) -> float:
    victim = shove.after
    shocks = sum(
        1 + (0 if it.unit is None else 1 if it.unit.side == victim.side else -1.5)
        for it in shove.collisions
    )
    pusher = state.nearest_enemy(victim)
    apart = state.space.figure(state.distance(victim, pusher)) if pusher else 0
    return shocks + victim.submerged + apart / 100


def _match_up(state: State, mine: Unit, theirs: Unit) -> float:
    """Positive for a Challenge worth making: against a near and much weaker enemy."""
    if mine.is_warship or not state.within(mine.at, theirs.at, CHALLENGE_RANGE):
        return -1.0
    return mine.hp / (theirs.hp + mine.hp) - 0.6 + theirs.vp / 1000


def _challenge(state: State, question: Question, unit: Unit) -> float:
    return max(_match_up(state, unit, enemy) for enemy in state.enemies(unit))


def _pairing(state: State, question: Question, unit: Unit) -> float:
    other = question.about
    assert isinstance(other, Unit)
    return (
        _match_up(state, other, unit) if question.kind == "rival" else _match_up(state, unit, other)
    )


def _board(state: State, question: Question, ship: Unit) -> float:
    unit = state.units[question.token]
    hangar = ship.profile.hangar
    mends = hangar and hangar.repair and unit.profile.hp - unit.hp >= hangar.repair
    return 1.0 if mends and not is_crippled(ship) else -1.0


def _ability(state: State, question: Question, decision: Decision) -> float:
    unit, ability, attack = decision.unit, decision.held.ability, question.about
    if isinstance(attack, Attack):
        gain = values.blow_value(state, with_unit(attack, unit)) - values.blow_value(state, attack)
        gain *= 1 if unit.side == attack.attacker.side else -1
    else:
        gain = _turn_gain(state, unit, ability.modifier)
    cost = values.price_value(
        state, unit, Price(momentum=ability.cost.momentum, points=ability.cost.points)
    )
    return decision.score(gain, cost, scarcity=values.AMMUNITION)


def _turn_gain(state: State, unit: Unit, modifier: Modifier) -> float:
    attacks = [values.attack_value(state, it) for it in Gunsight(state, unit).attacks()]
    room = state.rules.most_momentum - state.sides[unit.side].momentum
    return (
        modifier.actions * max([0, *attacks])
        + values.POINT * (not attacks) * (2 * modifier.moves + modifier.move / 2)
        + values.momentum_value(state, unit.side) * min(room, modifier.momentum)
        + values.wound_value(state, unit, min(modifier.repair, unit.profile.hp - unit.hp), 0)
    )


_JUDGES: dict[str, Judge] = {
    **dict.fromkeys(KINDS, _ability),
    "activate": _activate,
    "aim": _aim,
    "guard": _guard,
    "press": _tilt,
    "resist": _tilt,
    "counter": _counter,
    "early-counter": _counter,
    "command": _command,
    "rout": _command,
    "battle-damage": _battle_damage,
    "called-shot": _battle_damage,
    "collision": _collision,
    "push": _push,
    "challenge": _challenge,
    "rival": _pairing,
    "revenge": _pairing,
    "board": _board,
    "reinforce": lambda state, question, unit: 1 + unit.vp,
    "named-target": lambda state, question, unit: values.stake(state, unit) / unit.hp,
    "repair": lambda state, question, unit: -unit.hp / unit.profile.hp,
    "shake-off": lambda state, question, count: count,
    "transform": lambda state, question, yes: yes == state.units[question.token].transformed,
    "initiative": lambda state, question, side: (
        (question.seat in state.sides[side].seats) == (state.round > 1)
    ),
}
