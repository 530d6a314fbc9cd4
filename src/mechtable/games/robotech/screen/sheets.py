"""Record sheets."""

from collections.abc import Iterator
from functools import partial

from mechtable.engine.abilities.screen import ability_sections
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Badge, Gauge, Stat
from mechtable.engine.screen.view import Row, Section, Sheet
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.occasions import works
from mechtable.games.robotech.schemas.mecha import BLOWS, Mode, Weapon
from mechtable.games.robotech.state import State

KEYWORDS = {
    "missile": Badge(label="Missile", help="Anti-missile fire can stop it."),
    "anti_missile": Badge(label="Anti-Missile", help="Can shoot down a Missile hit for 1 CP."),
    "blast": Badge(label="Blast", help="Also harms unengaged mecha close to the target."),
    "rear_fire": Badge(label="Rear Fire", help="Fires all round."),
}
_ENGAGED = Badge(label="Engaged", mark="E", tone="warning", help="It cannot shoot or be shot.")
_GRABBED = Badge(label="Grabbed", mark="G", tone="bad", help="It cannot walk away this turn.")
_JAMMED = Badge(label="Jammed", mark="J", tone="bad", help="-1 to ranged strikes this turn.")
_FLIGHT = Badge(label="Flight", help="Moves over terrain and bases.")
_JAMMING = Badge(label="Jamming", help="For 1 CP each, gives enemies -1 to ranged strikes.")
BLOW_EFFECTS = {
    "body-block": "pushes it D6 in",
    "grab": "holds it this turn",
    "stomp": "only after another hit",
}
_STATUS = {
    "undeployed": "Not yet deployed",
    "fighting": "",
    "hidden": "Hidden",
    "destroyed": "Destroyed",
}


def health(mecha: Mecha) -> Gauge:
    return Gauge(label="MDC", value=mecha.mdc, most=mecha.design.mdc, help="Damage it can take.")


def conditions(mecha: Mecha, *, engaged: bool) -> tuple[Badge, ...]:
    held = ((_ENGAGED, engaged), (_GRABBED, mecha.grabbed), (_JAMMED, mecha.jammed))
    return tuple(badge for badge, holds in held if holds)


@remembered
def figures(mode: Mode) -> tuple[Stat, ...]:
    return (
        Stat(label="SPD", value=f"{mode.spd} in", help="How far it moves."),
        Stat(label="PIL", value=f"{mode.pil}", help="Added to dodges, blows and parries."),
        Stat(label="GN", value=f"{mode.gn}" if mode.weapons else "-", help="Added to shots."),
        Stat(label="DF", value=f"{mode.df}", help="What a shot must reach to hit it."),
    )


def in_brief(mode: Mode) -> str:
    return f"Speed {mode.spd} · Piloting {mode.pil} · Gunnery {mode.gn} · Defense {mode.df}"


def sheet_of(state: State, mecha: Mecha, *, engaged: bool) -> Sheet:
    squadron = state.squadrons[mecha.squadron]
    return _sheet(mecha, state.turn, squadron.name, squadron.seat, engaged=engaged)


@remembered
def _sheet(mecha: Mecha, turn: int, squadron: str, seat: str, *, engaged: bool) -> Sheet:
    design, mode = mecha.design, mecha.profile
    traits = [_FLIGHT] * mode.flight + [_JAMMING] * design.jamming
    leadership = Stat(label="Leadership", value=f"{design.leadership}", help="Extra CP each turn.")
    return Sheet(
        id=mecha.id,
        name=mecha.name,
        team=mecha.team,
        seat=seat,
        kind=f"{mode.name} mode" if design.modes[1:] else design.name,
        art=mode.art,
        origin=design.origin,
        status=_STATUS[mecha.status],
        group=squadron,
        gauges=(health(mecha),),
        stats=(*figures(mode), *[leadership] * bool(design.leadership)),
        badges=(*conditions(mecha, engaged=engaged), *traits),
        sections=tuple(it for it in _sections(mecha, turn) if it.rows) if mecha.mdc else (),
    )


def _sections(mecha: Mecha, turn: int) -> Iterator[Section]:
    mode = mecha.profile
    yield Section(title="Weapons", rows=tuple(_weapon(mecha, it) for it in mode.weapons))
    yield Section(title="Hand to hand", rows=tuple(_BLOW_ROWS[it] for it in mode.hand_to_hand))
    yield from ability_sections(mecha, turn, partial(works, mecha))
    others = (it for it in mecha.design.modes if it is not mode)
    yield Section(
        title="Other modes", rows=tuple(Row(name=it.name, detail=in_brief(it)) for it in others)
    )


def _weapon(mecha: Mecha, weapon: Weapon) -> Row:
    left = mecha.ammo.get(weapon.name)
    volley = "" if weapon.volley == 1 else f" · Volley {weapon.volley}"
    return Row(
        name=weapon.name,
        detail=f"{weapon.range} in · {weapon.md} MD{volley}",
        gauge=None if left is None else Gauge(label="Ammo", value=left, most=weapon.ammo or left),
        badges=tuple(badge for key, badge in KEYWORDS.items() if getattr(weapon, key)),
        spent=left == 0,
    )


def _blow(id: str) -> Row:
    blow = BLOWS[id]
    terms = (
        f"{blow.md} MD",
        "+1 CP" * blow.surcharge,
        "once a turn" * blow.once,
        BLOW_EFFECTS.get(id),
    )
    return Row(name=blow.name, detail=" · ".join(filter(None, terms)))


_BLOW_ROWS = {id: _blow(id) for id in BLOWS}
