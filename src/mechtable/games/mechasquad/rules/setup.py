"""Handing out the sheets."""

from mechtable.errors import MechtableError
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.stage import Cadet, Mission
from mechtable.games.mechasquad.state import Pilot, State, Turn
from mechtable.games.mechasquad.words import PARTS

_ALIASES = ("Comet", "Vesper", "Rivet", "Juniper", "Tango", "Halo", "Moth", "Zenith")


def set_up(mission: Mission, rules: Settings) -> State:
    if rules.first_pilot > rules.pilots:
        raise MechtableError(
            f"Pilot {rules.first_pilot} cannot start: the squad has only {rules.pilots}."
        )
    stage = mission.stage
    cadets = [*mission.pilots, *(Cadet(alias=a) for a in _ALIASES[len(mission.pilots) :])]
    pilots = [
        Pilot(
            seat=f"Pilot {number}",
            name=cadet.name or "",
            alias=cadet.alias,
            boxes={part: stage.sheet.parts.boxes(part) for part in PARTS},
        )
        for number, cadet in enumerate(cadets[: rules.pilots], start=1)
    ]
    return State(rules, stage, pilots, Turn(0, phase="free-boxes"), stage.life(rules.pilots))
