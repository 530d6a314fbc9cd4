"""A mech's record sheet."""

from collections.abc import Iterator
from functools import partial

from mechtable.engine.abilities.screen import ability_sections
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Badge, Gauge, Stat, Tone
from mechtable.engine.screen.view import Row, Section, Sheet
from mechtable.engine.sums import counted
from mechtable.games.mekatac.mech import LEG_DAMAGE, Mech
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.occasions import works
from mechtable.games.mekatac.rules.shots import why_not_ready
from mechtable.games.mekatac.schemas.mechs import OWN_ARTS, Design
from mechtable.games.mekatac.state import State

_STATUS = {
    "reserve": "Not yet deployed",
    "fighting": "",
    "hidden": "Hidden",
    "destroyed": "Destroyed",
    "exploded": "Exploded",
    "left": "Left the table",
    "removed": "Removed by the game master",
}
_CLASS_ARTS = {"small": "firefly", "medium": "lancer", "large": "bastion"}
TRAITS = {
    "AP": ("Armor Piercing", "+1 damage."),
    "AI": ("Guided", "+1 to hit."),
    "HE": ("High Explosive", "A hit also strikes every mech near the target, friend or foe."),
    "plasma": ("Plasma", "+1 to hit, but cannot fire in two turns running."),
    "flamethrower": ("Flame", "+1 to hit, and the target burns on in later turns."),
    "mortar": ("Indirect", "Only cover right beside the target counts."),
    "limb": ("All round", "Needs no facing."),
}


def art_of(design: Design, *, toppled: bool = False) -> str:
    usual = "kestrel" if "wings" in design.systems else _CLASS_ARTS[design.frame.size_class]
    art = design.art or usual
    return f"{art}-down" if toppled and art in OWN_ARTS else art


def hits_of(mech: Mech) -> Gauge:
    return Gauge(label="Hits", value=mech.hits, most=mech.design.hits)


def _badges(tone: Tone, *rows: tuple[int, str, str, str]) -> tuple[Badge, ...]:
    return tuple(
        Badge(label=f"{label} ×{count}" if count > 1 else label, mark=mark, help=help, tone=tone)
        for count, label, mark, help in rows
        if count
    )


def conditions(mech: Mech) -> tuple[Badge, ...]:
    """What passes: how it last moved, and flames."""
    return _badges(
        "warning",
        (mech.toppled, "Toppled", "▼", "It cannot move, and is easier to hit."),
        (len(mech.burns), "Burning", "B", "It takes the flame's damage again when it activates."),
        (mech.shocked, "System Shock", "Z", "It loses its next activation."),
    ) + _badges(
        "plain",
        (mech.airborne, "Airborne", "A", "Out of reach of fists, but it falls if it topples."),
        (mech.stood_still and not mech.toppled, "Stood still", "S", "It is easier to hit."),
        (mech.jumped and not mech.airborne, "Jumped or flew", "J", "This changes rolls to hit it."),
    )


def criticals(mech: Mech) -> tuple[Badge, ...]:
    return _badges(
        "bad",
        (mech.reactor_damaged, "Reactor Core", "!", "It may explode at each activation."),
        (mech.leg_destroyed, "Leg Destroyed", "L", "It can never move, turn or stand again."),
        (mech.fires, "Electrical Fire", "F", "1d4 damage each, whenever it activates."),
        (mech.computer_hits, "Computers", "C", "Each is -1 on all its attacks."),
        (mech.leg_damage, "Leg Damaged", "", f"Each costs it {LEG_DAMAGE} MP."),
        (mech.lift_lost, "Jets or wings lost", "", "It can no longer jump or fly."),
        (len(mech.wrecked), "Weapon Hit", "", "The weapon is gone for good."),
    )


def sheet_of(state: State, mech: Mech) -> Sheet:
    active = state.activation is not None and state.active.mech == mech.id
    points = points_left(state) if active else mech.move_points
    used = state.active.used if active else []
    return _sheet(mech, state.turn, state.rules.pilot_hits, points, used)


@remembered
def _sheet(mech: Mech, turn: int, pilot: int, points: int, used: list[int]) -> Sheet:
    design, frame = mech.design, mech.design.frame
    rolled = (
        () if mech.initiative is None else (Stat(label="This turn", value=f"{mech.initiative}"),)
    )
    equipment = (
        Row(
            name=item.name,
            detail=f"{counted(item.spaces[frame.size_class], 'space')} · {item.origin}",
        )
        for item in design.equipment
    )
    return Sheet(
        id=mech.id,
        name=mech.name,
        team=mech.team,
        seat=mech.seat,
        kind=f"{frame.size_class.title()} mech, size {frame.size}",
        art=art_of(design),
        origin=design.origin,
        status=_STATUS[mech.status],
        gauges=(
            hits_of(mech),
            Gauge(label="Move points", value=points, most=max(points, design.move_points)),
            Gauge(
                label="Pilot",
                value=pilot - mech.pilot_hits,
                most=pilot,
                help="At 0 the mech is lost.",
            ),
        ),
        stats=(
            Stat(label="Initiative", value=f"{frame.initiative:+}"),
            *rolled,
            Stat(label="Spaces", value=f"{design.spaces_used} of {design.size}"),
            Stat(label="Frame", value=frame.origin, help=frame.source),
        ),
        badges=conditions(mech),
        sections=(
            *ability_sections(mech, turn, partial(works, mech)),
            Section(
                title="Critical hits",
                rows=tuple(Row(name=it.label, detail=it.help) for it in criticals(mech)),
            ),
            Section(title="Weapons", rows=tuple(_weapons(mech, turn, used))),
            Section(title="Equipment", rows=tuple(equipment)),
        ),
    )


def _weapons(mech: Mech, turn: int, used: list[int]) -> Iterator[Row]:
    origins = [mount.weapon.origin for mount in mech.design.weapons]
    for place, arm in enumerate(mech.arms):
        trouble, left = why_not_ready(mech, place, turn), mech.shots_left(place)
        traits = [TRAITS[key] for key in (arm.family, arm.ammo or "") if key in TRAITS]
        details = [str(arm.damage), f"{arm.range} in", *origins[place : place + 1], trouble]
        yield Row(
            name=arm.name,
            detail=" · ".join(filter(None, details)),
            gauge=None if left is None else Gauge(label="Shots", value=left, most=arm.shots or 0),
            badges=tuple(Badge(label=label, help=help) for label, help in traits),
            spent=bool(trouble) or place in used,
        )
