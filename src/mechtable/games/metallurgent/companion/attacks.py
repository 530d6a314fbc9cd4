"""Declaring an attack, with the situation that its player sees."""

from collections.abc import Iterator
from functools import partial

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.hearsay import between, of
from mechtable.engine.companion.reports import declare
from mechtable.errors import Refused
from mechtable.games.metallurgent.hexes import NOSE, neighbours
from mechtable.games.metallurgent.rules import means as arms
from mechtable.games.metallurgent.rules.bid import has_bid
from mechtable.games.metallurgent.rules.desk import Action
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.situation import TOLD, shot_at, why_not_shot
from mechtable.games.metallurgent.rules.stats import equipment_of
from mechtable.games.metallurgent.rules.targets import shot_action
from mechtable.games.metallurgent.rules.witness import (
    ARCS,
    DENSEST,
    OFFSTAGE,
    clear_the_stage,
    pose,
    put_thing,
)
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

FARTHEST = 50
FAR_OFF = 35
_FIRING_POINT = Point(6, 12)


def arsenal(state: Sortie, unit: Unit) -> dict[str, Means]:
    """Weapons that are not ready too, so that choosing one says why it cannot fire."""
    found = (
        *arms.weapons_of(state.climate, unit),
        *arms.unarmed_means(state, unit),
        *arms.barrage_means(state, unit),
        *(arms.throwing_means(state, unit) if unit.abilities else ()),
    )
    return {means.id: means for means in found if not means.weapon.lays}


async def declare_attack(table: Play, unit: Unit, target: Unit | None) -> Action | None:
    """With no target it is aimed at a hex."""
    return await declare(
        table,
        unit.seat,
        "attack",
        f"{unit.name} attacks {target.name if target else 'a hex'}.",
        _facts(table.state, unit, target),
        partial(_shot, unit.id, target.id if target else ""),
        verb="Attack",
        token=unit.id,
    )


def _facts(state: Sortie, unit: Unit, target: Unit | None) -> Iterator[Fact]:
    means, pair = arsenal(state, unit), (unit.id, target.id if target else "hex")
    yield pick(
        "weapon", "Weapon", {id: it.name[0].upper() + it.name[1:] for id, it in means.items()}
    )
    yield number("range", "Range (hexes)", FARTHEST, 6, least=1).kept(between("range", *pair))
    yield pick("arc", "In the attacker's Arc", ARCS).kept(of("arc", *pair)).rare()
    if target:
        yield pick("struck", "Arc struck", ARCS).kept(of("arc", *pair[::-1]))
        bursts = [id for id, it in means.items() if it.payload.radius]
        yield switch("ground", "Aim at its hex").only_if("weapon", bursts)
    lobbed = [id for id, it in means.items() if it.weapon.artillery]
    yield switch("indirect", "Indirect fire").only_if("weapon", lobbed)
    table = (
        number("cover", "Density of Cover in its hex", DENSEST),
        number("screen", "Density of Cover on the way", DENSEST).rare(),
        number("smoke", "Smoke", 6).rare(),
        switch("unseen", "Out of sight").rare(),
        switch("lit", "Lit").rare(),
        switch("submerged", "Submerged").rare(),
        switch("ecm", "Under Area ECM").rare(),
    )
    yield from (fact.kept(of(fact.id, *pair)) for fact in table)
    yield switch("surprise", "A surprise attack, from hiding").rare()
    yield from _guards(state, target) if target else ()


def _guards(state: Sortie, target: Unit) -> Iterator[Fact]:
    """Its balloons, and its allies that could step in."""
    if _balloons(state, target):
        yield switch("decoy", "Its Decoy Balloon is next to it").kept(of("decoy", target.id))
    for ally in state.allies_of(target):
        shoots = any(
            isinstance(it.gear, Weapon) and it.gear.interceptor for it in ally.frame.fittings
        )
        if shoots or equipment_of(ally, "ciws", "lca", "radio", "radar"):
            fact = number(f"near:{ally.id}", f"Hexes from it to {ally.name}", FAR_OFF, FAR_OFF, 1)
            yield fact.kept(between("range", target.id, ally.id)).rare()
        elif has_bid(ally, "block"):
            fact = switch(f"beside:{ally.id}", ally.name, group="Next to it")
            yield fact.kept(between("beside", target.id, ally.id)).rare()


def _balloons(state: Sortie, unit: Unit) -> list[int]:
    return [at for at, it in enumerate(state.things) if (it.kind, it.owner) == ("decoy", unit.id)]


def _shot(by: str, on: str, state: Sortie, said: Said) -> Action:
    unit, target = state.units[by], state.units.get(on)
    means = arsenal(state, unit)[said["weapon"]]
    at = _pose(state, unit, target, said)
    aimed = None if means.payload.radius and said.yes("ground") else target
    shot = shot_at(unit, means, aimed, at, lobbed=means.weapon.artillery and said.yes("indirect"))
    is_blind = said.yes("unseen") and not means.is_melee and (aimed or not shot.indirect)
    reason = arms.why_not_ready(state.climate, unit, means) or why_not_shot(state, shot)
    if reason or is_blind:
        raise Refused(f"{means.name}: {reason or 'No Line of Sight.'}")
    return shot_action(shot._replace(surprise=said.yes("surprise")))


def _pose(state: Sortie, unit: Unit, target: Unit | None, said: Said) -> Point:
    """Returns the hex aimed at."""
    assert state.hearsay
    for matter in TOLD:
        state.hearsay.put(of("shot", matter), said[matter])
    clear_the_stage(state)
    at = Point(_FIRING_POINT.x + said.number("range"), _FIRING_POINT.y)
    pose(unit, _FIRING_POINT, at, said.number("arc"))
    if target:
        pose(target, at, unit.at, said.number("struck"))
        for balloon in _balloons(state, target):
            put_thing(state, balloon, neighbours(at)[1] if said.yes("decoy") else OFFSTAGE)
        for ally in state.allies_of(target):
            away = 1 if said.yes(f"beside:{ally.id}") else said.number(f"near:{ally.id}")
            if 0 < away < FAR_OFF and ally is not unit:
                place = neighbours(at)[0] if away == 1 else Point(at.x, at.y + away)
                pose(ally, place, unit.at, NOSE)
    return at
