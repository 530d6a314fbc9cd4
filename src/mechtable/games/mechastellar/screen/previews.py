"""What an answer would do, shown before it is given."""

from collections import Counter
from dataclasses import replace

from mechtable.engine.abilities.choice import IN_DEFENCE, KINDS, Decision
from mechtable.engine.abilities.screen import left_out, plain_preview
from mechtable.engine.battlefield import ghost_of, outcomes_of
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Preview, Sight
from mechtable.engine.screen.parts import Area, Stat, percent
from mechtable.engine.sums import Part, counted, sum_of
from mechtable.games.mechastellar.forecast import Forecast, forecast, forecast_after, outlook
from mechtable.games.mechastellar.rules import morale
from mechtable.games.mechastellar.rules.abilities import with_unit
from mechtable.games.mechastellar.rules.area import Sweep
from mechtable.games.mechastellar.rules.battle_damage import Loss
from mechtable.games.mechastellar.rules.clash import Tilt
from mechtable.games.mechastellar.rules.elite import Aim
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.harm import save_target
from mechtable.games.mechastellar.rules.menu import Ploy
from mechtable.games.mechastellar.rules.modifiers import hands
from mechtable.games.mechastellar.rules.momentum import ADVANCE_GAIN, shift_for_move
from mechtable.games.mechastellar.rules.occasions import occasions_of
from mechtable.games.mechastellar.rules.placing import Placement
from mechtable.games.mechastellar.rules.push import Shove
from mechtable.games.mechastellar.rules.routes import Move
from mechtable.games.mechastellar.rules.scoring import holds
from mechtable.games.mechastellar.rules.sight import cover_pieces, sees
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.targeting import Gunsight
from mechtable.games.mechastellar.rules.terrain import DIRECT_CHECKS, survives_on
from mechtable.games.mechastellar.rules.wrecking import TerrainAttack, pulled_to
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

_PLOYS = {
    "crash": ("1 action", "Each later move may pass through an enemy and a piece of terrain."),
    "terrain": ("", "Then pick a piece to destroy, to drive into an enemy or to grapple."),
    "transform": ("free", "Only at the start of a turn, or after a melee attack on it."),
    "surface": ("1 move", "Rise to the surface, to see and be seen."),
    "submerge": ("free", "Hide from every unit on the surface."),
    "hold": (f"1 move · +{ADVANCE_GAIN} Momentum", "An engaged unit counts as advancing."),
    "order": ("free", "An ally's next Focus, Counter, Disengage or drop costs 1 less."),
}


def preview_of(state: State, question: Question, value: object) -> Preview:
    if not isinstance(value, Decision):
        return _answer(state, question, value)
    if isinstance(question.about, Attack):
        return _attack(state, with_unit(question.about, value.unit), question.kind)
    return plain_preview(value)


def _answer(state: State, question: Question, value: object) -> Preview:
    match value:
        case Move():
            return _move(state, value)
        case Placement(after):
            return _standing(state, after)
        case Attack() | Aim():
            return _attack(
                state, value if isinstance(value, Attack) else value.attack, question.kind
            )
        case Tilt():
            return _tilt(state, value)
        case Sweep():
            return _sweep(state, value)
        case Shove():
            return _shove(state, value)
        case Ploy():
            return _ploy(state, value)
        case TerrainAttack():
            return _terrain(state, value)
        case morale.Command():
            return _command(state, value)
        case Loss():
            return Preview(summary=value.help)
    if question.kind == "deploy-facing" and isinstance(value, int):
        return _standing(state, replace(state.units[question.token], facing=value))
    return Preview()


def _cost(unit: Unit, price: Price) -> list[str]:
    costs = (
        (price.actions > 1, f"{price.actions} actions"),
        (price.points, f"{price.points} {unit.profile.points_name}"),
        (price.momentum, f"{price.momentum} Momentum"),
    )
    return [words for applies, words in costs if applies]


def _odds(odds: Forecast, target: Unit) -> tuple[str, tuple[Stat, ...]]:
    seen = outlook(odds, target.hp)
    summary = f"{percent(seen.hit)} to hit · {seen.mean:.0f} damage"
    return summary + (f" · {percent(seen.kill)} kill" if seen.kill >= 0.01 else ""), (
        Stat(label="To hit", value=percent(seen.hit), help="That at least one Hit is unblocked."),
        Stat(label="Mean damage", value=f"{seen.mean:.0f}", help=f"It has {target.hp} HP."),
        Stat(label="To destroy", value=percent(seen.kill)),
    )


def _attack(state: State, attack: Attack, kind: str) -> Preview:
    odds = forecast(state, attack)
    summary, stats = _odds(odds, attack.target)
    offence, defence = hands(state.rules, attack)
    sums: dict[str, tuple[Part, ...]] = {
        "Attack dice": offence.pool,
        "Extra Hits": offence.flat,
        "Defence dice": defence.pool,
        "Extra DEF": defence.flat,
        "Armor Saves need": save_target(attack) if attack.weapon.pen else (),
        "DMG from abilities": odds.harm.in_per_hit,
        "Finisher from abilities": odds.harm.in_finisher,
    }
    if kind in ("guard", IN_DEFENCE):
        summary = summary.replace("to hit", "to be hit")
    bonus = attack.guard if kind == "guard" else attack.bonus
    costs = [] if kind in ("aim", "guard", *KINDS) else _cost(attack.attacker, attack.price)
    return Preview(
        summary=" · ".join([*costs, summary]),
        stats=stats,
        sums=tuple(sum_of(label, parts) for label, parts in sums.items() if parts),
        outcomes=outcomes_of(odds.damage),
        notes=(
            bonus.help if bonus else "Before skills, rerolls and Elite bonuses.",
            *left_out(occasions_of(attack), state.round),
        ),
    )


def _tilt(state: State, tilt: Tilt) -> Preview:
    odds, target = forecast_after(state, tilt), tilt.clash.attack.target
    seen = outlook(odds, target.hp)
    parts = [f"{seen.mean:.0f} damage" if seen.mean else "no damage"]
    if len(odds.damage.weights()) > 1:
        parts = [f"about {parts[0]}"]
    if seen.kill >= 0.01:
        parts.append(f"{percent(seen.kill)} kill")
    if not tilt.dice:
        parts.insert(0, f"{tilt.clash.unblocked} unblocked")
    if cost := sum(edge.momentum for edge in tilt.edges):
        parts.insert(0, f"{cost} Momentum")
    return Preview(summary=" · ".join(parts), notes=tuple(edge.help for edge in tilt.edges))


def _sweep(state: State, sweep: Sweep) -> Preview:
    sights, mean = [], 0.0
    for attack in sweep.attacks:
        target, is_ally = attack.target, attack.target.side == sweep.attacker.side
        attack = replace(attack, is_incidental=target is not sweep.nameable[0])
        seen = outlook(forecast(state, attack), target.hp)
        label = f"{percent(seen.hit)} · {seen.mean:.0f}"
        if not sees(state, sweep.attacker, target):
            label = "if the wall falls"
        elif not is_ally:
            mean += seen.mean
        sights.append(Sight(token=target.id, label=label, tone="bad" if is_ally else "good"))
    allies = [it.target.name for it in sweep.attacks if it.target.side == sweep.attacker.side]
    parts = [*_cost(sweep.attacker, sweep.price), f"catches {len(sights)}", f"{mean:.0f} damage"]
    return Preview(
        summary=" · ".join(parts),
        stats=(Stat(label="Mean damage", value=f"{mean:.0f}", help="To all the enemies caught."),),
        notes=tuple(f"It also hits your own {name}." for name in allies),
        sights=tuple(sights),
        area=Area(rings=sweep.outline(state.space)),
    )


def _standing(state: State, placed: Unit, *, may_attack: bool = False) -> Preview:
    """A unit where it would be: whom it would see and hit, and what else would follow."""
    best: dict[str, tuple[float, str]] = {}
    for attack in Gunsight(state, placed).attacks() if may_attack else ():
        seen = outlook(forecast(state, attack), attack.target.hp)
        rated = seen.mean, f"{attack.weapon.name} {percent(seen.hit)}"
        best[attack.target.id] = max(rated, best.get(attack.target.id, rated))
    visible = [enemy for enemy in state.enemies(placed) if sees(state, placed, enemy)]
    sights = [Sight(token=key, label=label, tone="good") for key, (_, label) in best.items()]
    sights += [Sight(token=it.id, label="in sight") for it in visible if it.id not in best]
    sheltered = [it.name for it in visible if cover_pieces(state.field, it.base, placed.base)]
    notes = [f"Engaged with {foe.name}." for foe in engagers(state, placed)]
    notes += [
        f"Within reach of the {point.name} point."
        for point in state.points
        if point.owner != placed.side and holds(state, placed, point)
    ]
    if placed.level:
        notes.append("On High Ground: better attacks, but easier to hit.")
    elif sheltered:
        notes.append(f"In cover from {', '.join(sheltered)}.")
    if placed.submerged:
        notes.append("Under water.")
    ghost = ghost_of(state.space, placed.id, placed.base, placed.facing)
    return Preview(ghosts=(ghost,), sights=tuple(sights), notes=tuple(notes))


def _move(state: State, move: Move) -> Preview:
    after, gait, space = move.after, move.gait, state.space
    unit = state.units[after.id]
    may_attack = unit is state.active and state.current.actions > gait.price.actions
    there = _standing(state, after, may_attack=may_attack)
    parts = [f"{round(space.figure(move.cost), 1):g} of {gait.distance} {state.field.measure}"]
    if gait.id == "climb":
        spent = (("move", gait.price.moves), ("Accelerate", gait.accelerations))
        parts += [counted(number, what) for what, number in spent if number]
    parts += _cost(unit, Price(points=gait.price.points, momentum=move.momentum))
    left = state.sides[unit.side].momentum - move.momentum
    if shift := shift_for_move(state, unit, after, left):
        parts.append(f"{shift:+} Momentum for {'advancing' if shift > 0 else 'retreating'}")
    notes = [f"Halts on entering {move.halted_by.name}."] if move.halted_by else []
    notes += [f"Crashes through {it.name}." for it in (move.rams, move.smashes) if it]
    return Preview(
        summary=" · ".join(parts),
        ghosts=(ghost_of(space, unit.id, after.base, after.facing, move.path),),
        sights=there.sights,
        notes=(*notes, *there.notes),
    )


def _shove(state: State, shove: Shove) -> Preview:
    after, shocks = shove.after, Counter(collision.what for collision in shove.collisions)
    path = (shove.start, after.at)
    return Preview(
        summary=counted(len(shove.collisions), "collision") if shocks else "no collision",
        notes=tuple(f"{what[0].upper()}{what[1:]}: ×{times}." for what, times in shocks.items()),
        ghosts=(ghost_of(state.space, after.id, after.base, after.facing, path),),
    )


def _ploy(state: State, ploy: Ploy) -> Preview:
    if ploy.kind == "turn":
        turned = replace(state.active, facing=ploy.amount)
        return _standing(state, turned, may_attack=True).model_copy(update={"summary": "1 move"})
    if ploy.kind == "zeal":
        return Preview(summary=f"{ploy.amount} Momentum")
    summary, note = _PLOYS.get(ploy.kind, ("", ""))
    return Preview(summary=summary, notes=(note,) if note else ())


def _terrain(state: State, attack: TerrainAttack) -> Preview:
    if attack.into:
        return Preview(summary=f"moves 4 for each of 3 dice under {attack.weapon.pen}")
    holds_once = max(0, 11 - max(1, survives_on(attack.weapon.damage))) / 10
    falls = 1 - holds_once**DIRECT_CHECKS if attack.piece.kind.destructible else 0
    if attack.purpose == "destroy":
        return Preview(summary=f"{percent(falls)} to destroy")
    landing = _shove(state, pulled_to(state, state.active, attack.piece))
    return Preview(summary=f"{percent(1 - falls)} that it holds", ghosts=landing.ghosts)


def _command(state: State, command: morale.Command) -> Preview:
    times = morale.urgency(state)
    if command.name == "trust":
        unit, dice = command.units[0], morale.TRUST_DICE * times
        return Preview(summary=f"heals {dice}d10 × 100 · {unit.profile.hp - unit.hp} HP missing")
    passes = times * sum(1.1 - unit.crew.morale / 10 for unit in command.units)
    if command.name == "rally":
        return Preview(summary=f"about +{passes:.1f} Momentum")
    return Preview(
        summary=f"the enemy loses about {times * len(command.units) - passes:.1f} Momentum"
    )
