"""What each answer would do."""

from typing import cast

from mechtable.engine.abilities.choice import Decision
from mechtable.engine.abilities.screen import plain_preview
from mechtable.engine.battlefield import ghost_of, inches
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Preview, Sight
from mechtable.engine.screen.parts import Stat, percent
from mechtable.engine.sums import total
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import gunnery
from mechtable.games.robotech.rules.abilities import Declared
from mechtable.games.robotech.rules.combat import Jam
from mechtable.games.robotech.rules.defence import Hit
from mechtable.games.robotech.rules.deployment import Formation, places
from mechtable.games.robotech.rules.marches import March, planned
from mechtable.games.robotech.rules.movement import Switch, mode_called
from mechtable.games.robotech.rules.push import Landing, fall_damage
from mechtable.games.robotech.rules.shots import FACES, Attack, landed
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.screen import attack_previews
from mechtable.games.robotech.screen.sheets import BLOW_EFFECTS, figures, in_brief
from mechtable.games.robotech.state import FireOrder, Squadron, State
from mechtable.space import Disc

MOST_SIGHTS = 5


def preview(state: State, question: Question, value: object) -> Preview:
    if isinstance(question.about, Hit):
        return attack_previews.of_defence(state, question.about, value)
    if isinstance(value, Decision):
        return _decision(state.with_mecha(value.unit), value, question.about)
    return _answer(state, question, value)


def _decision(state: State, decision: Decision, about: object) -> Preview:
    if isinstance(about, Declared):
        return attack_previews.of_attack(state, state.mecha[about.by], about.attack, ())
    return plain_preview(decision)


def _answer(state: State, question: Question, value: object) -> Preview:
    match value:
        case Formation():
            return _formation(state, value)
        case Squadron():
            return Preview(summary=f"{len(state.members(value.id))} mecha")
        case March():
            return _march(state, value)
        case Switch():
            return _mode(state.mecha[value.who[0]], value.mode)
        case dict() if len(set(value.values())) == 1:
            id, name = next(iter(value.items()))
            return _mode(state.mecha[id], name)
        case FireOrder():
            return attack_previews.of_order(state, value)
        case Attack():
            return _attack(state, question, value)
        case Jam():
            stat = Stat(label="Its ranged strikes", value="-1")
            return Preview(summary="-1 to its shots this turn", stats=(stat,))
        case Landing():
            return _landing(state, state.mecha[question.token], value)
        case True:
            chance = sum(face >= state.rules.steal_on for face in FACES) / len(FACES)
            return Preview(summary=f"{percent(chance)} to succeed")
    return Preview()


def _attack(state: State, question: Question, attack: Attack) -> Preview:
    mecha = state.mecha[question.token]
    target, remark = state.mecha[attack.target], BLOW_EFFECTS.get(attack.blow)
    if question.kind in ("declare", "missiles"):
        bonus = total(Sights(state).strike_parts(mecha, target))
        if question.kind == "declare":
            attack = gunnery.sized(state, mecha, attack, bonus)
        elif (
            most := landed(FACES[-1], bonus, target.profile.df, attack.missiles)
        ) < attack.missiles:
            remark = f"at most {most} can hit"
    declared = cast("tuple[Attack, ...]", question.about or ())
    shown = attack_previews.of_attack(state, mecha, attack, declared)
    return shown.model_copy(update={"summary": f"{shown.summary} · {remark}"}) if remark else shown


def _formation(state: State, formation: Formation) -> Preview:
    ghosts = tuple(
        ghost_of(state.field.space, id, Disc(at, state.mecha[id].radius), facing)
        for id, (at, facing) in places(state, formation).items()
    )
    return Preview(summary=f"{len(ghosts)} mecha", ghosts=ghosts)


def _mode(mecha: Mecha, name: str) -> Preview:
    mode = mecha.design.modes[mode_called(mecha, name)]
    weapons = ", ".join(f"{weapon.name} ({weapon.range} in)" for weapon in mode.weapons)
    notes = [f"{mecha.name}: {weapons or 'no weapons'}."]
    notes += ["It flies."] * mode.flight + ["It cannot charge."] * mode.aloof
    return Preview(summary=in_brief(mode), stats=figures(mode), notes=tuple(notes))


def _march(state: State, march: March) -> Preview:
    moves, after = planned(state, march)
    sights, movers = Sights(after), [after.mecha[id] for id in march.movers]
    far, fee = max(move.cost for move in moves), sum(move.fee for move in moves)
    engaged = sum(bool(sights.survey.touching(mecha)) for mecha in movers)
    words = [f"up to {inches(far)}" if movers[1:] else f"{inches(far)} of {movers[0].speed}"]
    words = words * bool(far) + [f"{fee} CP"] * bool(fee)
    words += [f"{engaged} engaged" if movers[1:] else "engaged"] * bool(engaged)
    return Preview(
        summary=" · ".join(words),
        stats=(Stat(label="In contact", value=f"{engaged} of {len(movers)}"),)
        if march.charge
        else (),
        ghosts=tuple(
            ghost_of(state.field.space, it.who, after.mecha[it.who].base, it.facing, it.path)
            for it in moves
        ),
        sights=_sights(sights, movers),
    )


def _sights(sights: Sights, movers: list[Mecha]) -> tuple[Sight, ...]:
    """The nearest enemies that could be attacked: by how many, or by one mecha at what odds."""
    found: list[Sight] = []
    for enemy in gunnery.nearest_first(sights, movers[0]):
        able = [(it, attacks[0]) for it in movers if (attacks := sights.attacks_on(it, enemy))]
        if able and movers[1:]:
            found.append(Sight(token=enemy.id, label=f"×{len(able)}", tone="good"))
        elif able:
            chance = attack_previews.hit_chance(sights, *able[0])
            found.append(Sight(token=enemy.id, label=percent(chance), tone="good"))
        if len(found) == MOST_SIGHTS:
            break
    return tuple(found)


def _landing(state: State, target: Mecha, end: Landing) -> Preview:
    space = state.field.space
    fall = f" · falls for {fall_damage(target, end.drop)} MD" if end.drop else ""
    base = Disc(end.at, target.radius)
    return Preview(
        summary=f"{inches(space.distance(target.at, end.at))}{fall}",
        ghosts=(ghost_of(space, target.id, base, target.facing, (target.at, end.at)),),
    )
