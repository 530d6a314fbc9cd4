"""Record sheets and action cards for Meka Tac."""

from collections import Counter

from mechtable.engine.printing.blocks import (
    Beside,
    Block,
    Cell,
    Chapter,
    Named,
    Record,
    Table,
    Track,
    countdown,
    figures,
    listed,
    ticks,
)
from mechtable.engine.printing.printer import Printer, ability_table, origin_of
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Viewer
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.schemas.cards import Card, Deck
from mechtable.games.mekatac.schemas.mechs import Arm, Design, Force
from mechtable.games.mekatac.screen.sheets import TRAITS
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import State

_ARM_COLUMNS = (
    ("Weapon", 1.5),
    ("Damage", 0),
    ("Range", 0),
    ("Special", 3.4),
    ("Shots", 2.5),
    ("Lost", 0),
)
_CARDS_A_ROW, _CARD_HEIGHT = 3, 35


class MekaPrinter(Printer[State]):
    colour = "#b5541c"

    def entry(self, entry: object) -> list[Chapter] | None:
        rules = Settings()
        match entry:
            case Design():
                return [Chapter("Record sheet", [_record(entry.name, entry, rules)])]
            case Force():
                records = [_record(it.name or it.unit.name, it.unit, rules) for it in entry.units]
                size = f"Size {entry.size} of {entry.budget}"
                return [Chapter(entry.name, records, listed(entry.summary, size))]
            case Deck():
                return [_cards(entry.name, list(entry.cards.values()))]
            case Card():
                return [_cards("Action card", [entry])]
        return None

    def game(self, known: State, viewer: Viewer, view: View) -> list[Chapter]:
        chapters = []
        for team in known.teams:
            mechs = [mech for mech in known.mechs.values() if mech.team == team.name]
            records = [_record(mech.name, mech.design, known.rules, mech) for mech in mechs]
            turns = Track("Turns", ticks(known.rules.turns, known.turn - 1))
            size = f"Size {sum(mech.design.size for mech in mechs)}"
            chapters.append(Chapter(team.name, [turns, *records], size))
        deck = _cards(known.deck.name, list(known.deck.cards.values()))
        return [*chapters, deck] if known.rules.cards else chapters


def _record(name: str, design: Design, rules: Settings, mech: Mech | None = None) -> Record:
    frame = design.frame
    strip = {
        "Hits": design.hits,
        "Move points": design.move_points,
        "From jets or wings": design.lift_points or None,
        "Initiative": f"{frame.initiative:+}",
        "Spaces": f"{design.spaces_used} of {design.size}",
        "Base": f"{frame.base:g} in",
    }
    arms = [
        _arm(arm, mech.shots_fired[place] if mech else 0, bool(mech and place in mech.wrecked))
        for place, arm in enumerate(design.arms)
    ]
    fitted = Counter(item.name for item in design.equipment)
    equipment = listed(
        *(f"{item} ×{count}" if count > 1 else item for item, count in fitted.items())
    )
    blocks: list[Block] = [
        figures(strip),
        Track("Hits", countdown(design.hits, mech.hits if mech else None)),
        Track("Pilot", ticks(rules.pilot_hits, mech.pilot_hits if mech else 0, round=True)),
        Table(_ARM_COLUMNS, arms),
        *([Track("Equipment", equipment)] if equipment else []),
        ability_table(design),
        _criticals(design, mech),
    ]
    kind = listed(
        design.name * (name != design.name), f"{frame.size_class.title()} mech", origin_of(design)
    )
    return Record(name, blocks, kind, f"Size {design.size}")


def _arm(arm: Arm, fired: int, wrecked: bool) -> tuple[Cell, ...]:
    special = (TRAITS[key][1] for key in (arm.family, arm.ammo or "") if key in TRAITS)
    return (
        Named(arm.name),
        str(arm.damage),
        f"{arm.range} in",
        " ".join(special),
        ticks(arm.shots or 0, fired),
        ticks(arm.family != "limb", wrecked, round=True),
    )


def _criticals(design: Design, mech: Mech | None) -> Table:
    room = {
        "Leg destroyed": (1, mech and mech.leg_destroyed),
        "Leg damaged": (4, mech and mech.leg_damage),
        "Jets or wings lost": (bool(design.lift_points), mech and mech.lift_lost),
        "Reactor breached": (1, mech and mech.reactor_damaged),
        "Computers": (4, mech and mech.computer_hits),
        "Electrical fire": (4, mech and mech.fires),
        "System shock": (1, mech and mech.shocked),
        "Toppled": (1, mech and mech.toppled),
    }
    boxes = {label: ticks(most, taken or 0) for label, (most, taken) in room.items() if most}
    return Table([(label, 1) for label in boxes], [list(boxes.values())])


def _cards(title: str, cards: list[Card]) -> Chapter:
    faces = [
        Record(card.name, [card.face], height=_CARD_HEIGHT)
        for card in cards
        for _ in range(card.copies)
    ]
    rows = [
        Beside([[face] for face in faces[n : n + _CARDS_A_ROW]], (1,) * _CARDS_A_ROW)
        for n in range(0, len(faces), _CARDS_A_ROW)
    ]
    return Chapter(title, rows, f"{len(faces)} action cards to cut out")


PRINTER = MekaPrinter()
