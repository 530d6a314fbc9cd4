"""The Combat Step: each mecha's declaration, with the situation that its player sees."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.game import Intent, Note
from mechtable.engine.companion.hearsay import between, of
from mechtable.engine.companion.reports import declare
from mechtable.engine.question import Option
from mechtable.errors import Refused
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import shots
from mechtable.games.robotech.rules.attacks import attack
from mechtable.games.robotech.rules.combat import Jam, jam
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.survey import USUAL_RANGE, touching
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.schemas.mecha import BLOWS
from mechtable.games.robotech.state import Play, State

FARTHEST = 96
JAM = "jam"
_COVER = {"none": "None", "woods": "Woods", "solid": "Solid"}


class Plan(NamedTuple):
    """An attack to add to those `declared`, and whether `more` will follow."""

    attack: Attack
    declared: tuple[Attack, ...]
    more: bool


async def combat_step(table: Play) -> None:
    state, squadron = table.state, table.state.acting
    options: list[Option[Intent | None]] = [
        Option(f"pick:{it.id}", it.name, Intent("attack", it.id), token=it.id)
        for it in state.waiting()
        if _means(state, it)
    ]
    options.append(Option("done", "End the activation", None))
    prompt = f"{squadron.name}: who attacks?"
    chosen = await table.ask(squadron.seat, "combat", prompt, options, default="done", about=Note())
    if chosen is None:
        state.active.waiting.clear()
    elif declared := await _declare(table, mecha := state.mecha[chosen.unit]):
        state.active.waiting.remove(mecha.id)
        await attack(table, mecha, declared)


async def _declare(table: Play, mecha: Mecha) -> tuple[Attack, ...]:
    state, declared = table.state, tuple[Attack, ...]()
    while target := await _pick_target(table, mecha, declared):
        plan = await declare(
            table,
            mecha.seat,
            "attack",
            f"{mecha.name} attacks {target.name}.",
            _facts(state, mecha, target, declared),
            partial(_plan, mecha.id, target.id, declared),
            verb="Attack",
            token=mecha.id,
        )
        if isinstance(plan, Jam):
            jam(table, plan)
            break
        if plan:
            declared = (*declared, plan.attack)
            if not plan.more:
                break
    return declared


async def _pick_target(table: Play, mecha: Mecha, declared: tuple[Attack, ...]) -> Mecha | None:
    enemies = touching(table.state, mecha) or table.state.enemies_of(mecha)
    options: list[Option[Mecha | None]] = [
        Option(it.id, it.name, it, token=it.id) for it in enemies
    ]
    options.append(Option("done", "Make these attacks" if declared else "Back", None))
    named = "; ".join(f"{it.name} at {table.state.mecha[it.target].name}" for it in declared)
    return await table.ask(
        mecha.seat,
        "target",
        f"{mecha.name}: pick a target.",
        options,
        default="done",
        token=mecha.id,
        about=Note(named and f"Declared: {named}."),
    )


def _means(state: State, mecha: Mecha) -> dict[str, str]:
    if touching(state, mecha):
        return {blow: BLOWS[blow].name for blow in mecha.profile.hand_to_hand}
    weapons = {weapon.name: weapon.name for weapon in mecha.profile.weapons}
    return weapons | ({JAM: "Jam (1 CP)"} if mecha.design.jamming else {})


def _facts(
    state: State, mecha: Mecha, target: Mecha, declared: tuple[Attack, ...]
) -> Iterator[Fact]:
    means, pair = _means(state, mecha), (mecha.id, target.id)
    if declared:
        means.pop(JAM, None)
    yield pick("weapon", "Attack with", means)
    if not touching(state, mecha):
        yield from _shooting_facts(state, mecha, target)
    yield switch("rear", "From its rear").kept(of("behind", *pair))
    yield switch("more", "Then declare another attack").only_if(
        "weapon", [it for it in means if it != JAM]
    )


def _shooting_facts(state: State, mecha: Mecha, target: Mecha) -> Iterator[Fact]:
    pair, weapons = (mecha.id, target.id), mecha.profile.weapons
    for weapon in mecha.loaded:
        if (sizes := shots.volley_sizes(state.rules, weapon, mecha.ammo.get(weapon.name)))[1:]:
            fact = number(f"missiles:{weapon.name}", "Missiles", sizes[-1], least=1)
            yield fact.only_if("weapon", [weapon.name])
    yield number("range", "Range (in)", FARTHEST, USUAL_RANGE).kept(between("range", *pair))
    yield pick("cover", "Cover", _COVER).kept(of("cover", *pair))
    yield switch("crossfire", "Crossfire").kept(of("crossfire", *pair))
    yield switch("behind", "Behind the attacker").kept(of("behind", *pair[::-1])).rare()
    if blasts := [weapon.name for weapon in weapons if weapon.blast]:
        group = f"Within {state.rules.blast_radius} in of it"
        for other in state.fighting():
            if other is not target:
                fact = switch(f"near:{other.id}", f"{other.team} {other.name}", group=group)
                yield (
                    fact.kept(between("near", target.id, other.id)).only_if("weapon", blasts).rare()
                )


def _plan(by: str, at: str, declared: tuple[Attack, ...], state: State, said: Said) -> Plan | Jam:
    sights, mecha, target, name = Sights(state), state.mecha[by], state.mecha[at], said["weapon"]
    if name == JAM:
        if not sights.can_jam(mecha, target):
            reach = state.rules.jamming_range
            raise Refused(f"Jamming takes 1 CP, and a target within {reach} in not yet jammed.")
        return Jam(by, at)
    for it in sights.attacks_on(mecha, target, declared):
        if name == (it.blow or it.name):
            sized = it._replace(missiles=said.number(f"missiles:{name}") or it.missiles)
            return Plan(sized, declared, said.yes("more"))
    raise Refused(_why_not(sights, mecha, target, name, declared))


def _why_not(
    sights: Sights, mecha: Mecha, target: Mecha, name: str, declared: tuple[Attack, ...]
) -> str:
    if name in BLOWS:
        return "There is too little CP, it is used up, or it is a Stomp with no blow before it."
    if mecha.ammo.get(name) == 0:
        return f"{name} is out of ammunition."
    if any(it.name == name for it in declared):
        return f"{name} is already declared."
    if not sights.state.can_pay(mecha, len(declared)):
        return "There is too little CP for another weapon."
    if sights.survey.gap(mecha, target) > (reach := mecha.design.systems[name].range) * INCH:
        return f"{name} reaches only {reach} in."
    return sights.why_not(mecha, target)
