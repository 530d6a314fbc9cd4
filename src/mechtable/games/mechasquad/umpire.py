"""What a game master may set on the sheets."""

from collections.abc import Iterator
from functools import partial

from mechtable.engine.umpire import Tracked, Umpire, track
from mechtable.errors import Refused
from mechtable.games.mechasquad.state import MONSTER, Pilot, State
from mechtable.games.mechasquad.words import BONUSES, EFFECTS, PARTS, Bonus, Part, Zone, zone_name

_CITY = "City"


class SquadUmpire(Umpire[State]):
    def tracked(self, state: State) -> Iterator[Tracked]:
        yield track(MONSTER, "Life", state, "life", state.stage.life(len(state.pilots)), least=1)
        for bonus in (bonus for bonus in BONUSES if bonus != "unlock"):
            label = f"Suffers {BONUSES[bonus].replace('next turn', 'this turn')}"
            yield Tracked(
                MONSTER, label, bonus in state.turn.bonuses, partial(_weaken, state, bonus)
            )
        yield track(_CITY, "The coin shows heads", state, "heads")
        yield track(_CITY, "Reactor marks", state, "reactor_marks", state.rules.reactor_turns - 1)
        for zone in state.stage.city.plan.zones:
            label = f"The {zone_name(zone)} is damaged"
            yield Tracked(_CITY, label, zone in state.damaged, partial(_damage, state, zone))
        for pilot in state.pilots:
            yield from _of_pilot(state, pilot)


def _of_pilot(state: State, pilot: Pilot) -> Iterator[Tracked]:
    sheet, seat = state.stage.sheet, pilot.seat
    for part in PARTS:
        write = partial(_set_boxes, state, pilot, part)
        yield Tracked(seat, part.title(), pilot.boxes[part], write, most=sheet.parts.boxes(part))
    for name, line in sheet.grid.lines.items():
        label = f"Uses of {EFFECTS[line.ability.effect]} ({name.replace('-', ' ')})"
        uses, most = len(pilot.abilities.get(name, ())), len(line.ability.circles)
        yield Tracked(seat, label, uses, partial(_set_uses, state, pilot, name), most=most)


def _weaken(state: State, bonus: Bonus, on: bool) -> None:
    others = tuple(other for other in state.turn.bonuses if other != bonus)
    state.turn.bonuses = (*others, bonus) if on else others


def _damage(state: State, zone: Zone, damaged: bool) -> None:
    state.damaged.pop(zone, None)
    if damaged:
        state.damaged[zone] = state.turn.number


def _set_boxes(state: State, pilot: Pilot, part: Part, boxes: int) -> None:
    if part == "core" and not boxes and pilot is state.pilot:
        raise Refused("A pilot cannot be put out during their own turn.")
    pilot.boxes[part] = boxes


def _set_uses(state: State, pilot: Pilot, line: str, uses: int) -> None:
    pilot.abilities[line] = list(state.stage.sheet.grid.lines[line].ability.circles[:uses])
