"""A pilot's dossier on paper."""

from mechtable.engine.printing.blocks import Block, Record, Track, figures, listed
from mechtable.engine.printing.printer import ability_table
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.schemas.skills import spec_title


def dossier(pilot: Pilot) -> Record:
    strip = {
        "MARA": pilot.xp,
        "Skill Points": pilot.skill_points,
        "Sorties": pilot.sorties,
        **{name.title(): f"{value:+}" for name, value in pilot.attributes.items()},
    }
    notes = {
        "Knowledge": listed(*(it.title() for it in pilot.knowledges)),
        "Proficiency": listed(
            *(f"{it.title()} {rank}" for it, rank in pilot.proficiencies.items())
        ),
    }
    blocks: list[Block] = [
        figures(strip),
        *(Track(label, text) for label, text in notes.items() if text),
        ability_table(pilot.skills),
    ]
    past = listed(*(it.name for it in (pilot.lifepath, pilot.profession) if it))
    return Record(pilot.name, blocks, past, spec_title(pilot.spec or ""))
