"""What is chosen before the dice are rolled: Elite bonuses, upgrades and Havoc."""

from dataclasses import replace
from typing import NamedTuple

from mechtable.engine.answers import FormAnswer
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.combat import Used
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules.bonuses import attack_bonuses, defence_bonuses
from mechtable.games.mechastellar.rules.panels import PANEL, Panel, Pick, Row, rows_of
from mechtable.games.mechastellar.rules.situation import Attack, EliteBonus
from mechtable.games.mechastellar.rules.survey import survey
from mechtable.games.mechastellar.rules.targeting import force_points
from mechtable.games.mechastellar.rules.terrain import batter
from mechtable.games.mechastellar.state import Play


class Aim(NamedTuple):
    """An attack with its attacker's choices made, and the cover that Havoc strikes first."""

    attack: Attack
    wrecks: Piece | None = None


async def take_aim(table: Play, attack: Attack) -> Attack:
    """The attacker's one panel before the roll."""
    state, unit = table.state, attack.attacker
    bonuses = attack_bonuses(attack, tore_through=state.current.tore_through)
    may_wreck = unit.profile.havoc and unit.points and attack.mode == "direct"
    pieces = [
        piece
        for piece in attack.situation.cover_pieces
        if may_wreck and piece.kind.destructible and not attack.is_counter
    ]
    panel = Panel(_rows(attack, bonuses, pieces), attack)

    def build(picks: tuple[str, ...]) -> Aim:
        bonus = next((it for it in bonuses if it.id in picks), None)
        wrecks = next((it for it in pieces if it.id in picks), None)
        if ("upgrade" in picks) + (wrecks is not None) > unit.points:
            raise Refused(f"{unit.name} has too little {unit.profile.points_name} for both.")
        return Aim(replace(attack, bonus=bonus, upgraded="upgrade" in picks), wrecks)

    free = {PANEL: accepts(FormAnswer, lambda answer: build(panel.read(answer)))}
    attack, wrecks = await table.ask(
        unit.seat,
        "aim",
        f"How does {unit.name} attack {attack.target.name}?",
        list(panel.options(build)),
        free=free if len(panel.rows) > 1 else None,
        token=unit.id,
        about=panel,
    )
    if attack.upgraded:
        unit.points -= 1
        what = f"1 {unit.profile.points_name} for PEN +{attack.weapon.upgrade_pen}"
        table.note(Did(Deed.SPENDS_POINT, unit.seat, unit.id, what=what))
    if wrecks:
        unit.points -= 1
        table.note(Did(Deed.WRECKS_COVER, unit.seat, unit.id, wrecks.id))
        await batter(table, unit, wrecks, attack.weapon.damage)
        now = survey(state, unit, attack.target, attack.weapon)
        attack = replace(attack, situation=now._replace(blindside=attack.situation.blindside))
    if attack.bonus:
        table.note(Used(unit.seat, unit.id, attack.bonus.name, attack.bonus.rule))
    return attack


def _rows(attack: Attack, bonuses: tuple[EliteBonus, ...], pieces: list[Piece]) -> tuple[Row, ...]:
    unit, pen = attack.attacker, attack.weapon.upgrade_pen
    may_upgrade = pen and force_points(unit) and not attack.is_incidental
    upgrade = Pick("upgrade", f"PEN +{pen} for 1 {unit.profile.points_name}")
    optional = rows_of(
        {
            ("upgrade", "Upgrade"): [upgrade] if may_upgrade else [],
            ("havoc", "Attack cover first"): [
                Pick(piece.id, f"Attack {piece.name} for 1 Havoc") for piece in pieces
            ],
        }
    )
    picks = tuple(Pick(bonus.id, bonus.name, bonus.help) for bonus in bonuses)
    return (Row("bonus", "Elite bonus", picks), *optional) if picks else optional


async def choose_guard(table: Play, attack: Attack) -> Attack:
    target = attack.target
    bonuses = defence_bonuses(table.state.rules, attack)
    options = [Option(it.id, it.name, replace(attack, guard=it)) for it in bonuses]
    if options:
        prompt = f"How does {target.name} meet {attack.attacker.name}'s {attack.weapon.name}?"
        attack = await table.ask(target.seat, "guard", prompt, options, token=target.id)
    if attack.guard:
        table.note(Used(target.seat, target.id, attack.guard.name, attack.guard.rule))
    return attack
