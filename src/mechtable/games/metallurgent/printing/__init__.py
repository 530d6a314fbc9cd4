"""What METALLURGENT puts on paper."""

from mechtable.engine.printing.blocks import (
    Block,
    Chapter,
    Named,
    Table,
    figures,
    listed,
)
from mechtable.engine.printing.printer import Printer, as_on_screen
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.muster import new_unit
from mechtable.games.metallurgent.operation.state import Operation, sortie_in
from mechtable.games.metallurgent.operation.wear import anvil_pieces, wear_in
from mechtable.games.metallurgent.points import total_points
from mechtable.games.metallurgent.printing.dossiers import dossier
from mechtable.games.metallurgent.printing.readouts import readout, step_tables
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.schemas.scenarios import Force
from mechtable.games.metallurgent.schemas.stores import design_of
from mechtable.games.metallurgent.screen.insight import insight_into
from mechtable.games.metallurgent.screen.view import Briefing
from mechtable.games.metallurgent.state import Sortie


class SortiePrinter(Printer[Sortie | Operation]):
    colour = "#8a5a12"

    def entry(self, entry: object) -> list[Chapter] | None:
        if isinstance(entry, Pilot):
            return [Chapter("Pilot", [dossier(entry)])]
        if isinstance(entry, Anvil | Conventional):
            return [Chapter("Readout", [readout(new_unit("", entry.name, entry))])]
        if not isinstance(entry, Force):
            return None
        units, records = [], []
        for number, platoon in enumerate(entry.platoons, start=1):
            for design in platoon.units:
                units.append(new_unit("", design.name, design))
                about = listed(platoon.name or f"Platoon {number}", platoon.pilot)
                records.append(readout(units[-1], about, platoon.skills))
        about = listed(f"{total_points(entry)} points", entry.summary)
        return [Chapter(entry.name, records, about), *step_tables(units)]

    def game(self, state: Sortie | Operation, viewer: Viewer, view: View) -> list[Chapter]:
        """An enemy's Readout has only what the screen shows of it."""
        if (known := sortie_in(state)) is None:
            assert isinstance(state, Operation)
            return _between_sorties(state, viewer) or super().game(state, viewer, view)
        sheets = {sheet.id: sheet for sheet in view.sheets}
        read = [it for it in known.units.values() if insight_into(known, it, viewer).exact]
        ids = {unit.id for unit in read}
        chapters = [
            Chapter(
                camp.name,
                [
                    readout(
                        unit,
                        listed(
                            sheets[id].group,
                            known.platoons[unit.platoon].pilot,
                            sheets[id].status * bool(known.round),
                        ),
                    )
                    if id in ids
                    else as_on_screen(sheets[id])
                    for id, unit in known.units.items()
                    if unit.team == camp.name
                ],
            )
            for camp in known.camps
        ]
        return [*chapters, *step_tables(read)]

    def briefing(self, state: Sortie | Operation, view: View) -> list[Block]:
        if (known := sortie_in(state)) is None:
            return super().briefing(state, view)
        briefing = Briefing.model_validate(view.own)
        rows = [
            (
                Named(camp.name, f"From the {camp.edge} edge"),
                " ".join(f"{it.rank}: {it.text}" for it in briefing.tasks if it.team == camp.name)
                + f" It loses at {camp.attrition_limit} Damage Steps." * bool(camp.attrition_limit),
            )
            for camp in known.camps
        ]
        weather = figures({stat.label: stat.value for stat in briefing.conditions})
        return [weather, Table([("", 1), ("", 5)], rows)]


def _between_sorties(state: Operation, viewer: Viewer) -> list[Chapter]:
    chapters, units = [], []
    for berth in (berth for berth in state.berths if viewer.knows(berth.seat)):
        records, pieces = [dossier(berth.pilot)], anvil_pieces(berth.fitted)
        if design := design_of(berth.anvil, pieces):
            units.append(new_unit(berth.unit, berth.anvil, design))
            wear_in(units[-1], pieces)
            records.append(readout(units[-1]))
        chapters.append(Chapter(berth.seat, records))
    return [*chapters, *step_tables(units)]


PRINTER = SortiePrinter()
