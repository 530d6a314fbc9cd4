"""What a Coordinator may do between Sorties."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, JsonValue

from mechtable.content import ContentError, Document, Name
from mechtable.engine.sums import counted
from mechtable.errors import MechtableError, Refused, no_such
from mechtable.games.metallurgent.catalogue import CATALOGUE
from mechtable.games.metallurgent.operation.briefing import brief
from mechtable.games.metallurgent.operation.careers import gain_xp
from mechtable.games.metallurgent.operation.launch import check_playable
from mechtable.games.metallurgent.operation.opening import WithFile, add_berth, read_as
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Depot, Operation, note
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.operations import MOST_SORTIES, Stage, breaches_in_route
from mechtable.games.metallurgent.schemas.scenarios import MOST_PLAYERS
from mechtable.games.metallurgent.schemas.stores import MOST_PIECES, Piece

RULE = "operation.coordinator-desk"
NO_OBJECTIVE = "none"
KINDS_THAT_USE = {
    "hexes": ("destroy", "hold", "exit"),
    "rounds": ("hold", "protect", "survive"),
    "count": ("destroy", "exit", "protect"),
}
_OBJECTIVE_KIND = re.compile(r"(sides\.\d\.(?:objective|bonus|hidden))\.kind")


def _stage(state: Operation, key: str) -> Stage:
    for stage in state.stages:
        if stage.key == key:
            return stage
    raise Refused(no_such("Sortie still to come called", key, (it.key for it in state.stages)))


def _replan(table: Depot, seat: str, stages: tuple[Stage, ...]) -> None:
    """The pilots hear only of a change to the next Sortie, and then think again."""
    state = table.state
    if len(stages) > MOST_SORTIES:
        raise Refused(f"At most {MOST_SORTIES} Sorties can be planned ahead.")
    if not (stages or state.reports):
        raise Refused("An Operation needs a Sortie. Add another before dropping this one.")
    if faults := [
        f"{stages[int(it.path[0])].title}: {it.reason}" for it in breaches_in_route(stages)
    ]:
        raise Refused(" ".join(faults))
    before, state.stages = state.outline, stages
    try:
        check_playable(state)
    except MechtableError as error:
        raise Refused(str(error)) from None
    intel = state.intel
    brief(state)
    if not (
        before
        and stages
        and (before.key, before.leads) == (stages[0].key, state.outline and state.outline.leads)
    ):
        state.findings = ()
    if (before, intel) != (state.outline, state.intel):
        state.ready = ()
        note(table, RULE, "The Coordinator changes the next Sortie.", seat=seat, reveals=True)


def _rewrite(
    table: Depot, seat: str, key: str, data: dict[str, JsonValue], changes: dict[str, JsonValue]
) -> None:
    old = _stage(table.state, key)
    paths = {
        tuple(int(step) if step.isdecimal() else step for step in path.split(".")): value
        for path, value in changes.items()
    }
    try:
        document = Document(data | {"id": key}, old.title).changed(paths)
    except ContentError as error:
        raise Refused(str(error)) from None
    new = read_as(document, Stage)
    _replan(table, seat, tuple(new if it is old else it for it in table.state.stages))


class Amend(Order):
    """Each key of `changes` is a path in the Sortie's file, such as "climate.time".

    A Bonus or Hidden Objective whose kind is set to "none" is dropped.
    """

    do = "amend"
    sortie: Name
    changes: dict[Annotated[str, Field(max_length=80)], JsonValue] = Field(max_length=60)

    def obey(self, table: Depot, seat: str) -> None:
        data = _stage(table.state, self.sortie).model_dump(mode="json", exclude_none=True)
        _rewrite(table, seat, self.sortie, data, self.changes | dict(self._leftovers()))

    def _leftovers(self) -> Iterator[tuple[str, JsonValue]]:
        """An objective of a new kind keeps nothing that the kind has no use for."""
        for path, kind in self.changes.items():
            if not (found := _OBJECTIVE_KIND.fullmatch(path)):
                continue
            for name, kinds in KINDS_THAT_USE.items():
                if kind not in kinds:
                    yield f"{found[1]}.{name}", [] if name == "hexes" else 0
            if kind == NO_OBJECTIVE:
                yield found[1], None


class AddPlatoon(Order):
    """To the opposition. `units` are bundled ids."""

    do = "add-platoon"
    sortie: Name
    units: tuple[Name, ...] = Field(min_length=1, max_length=4)
    arrives: int = 0
    key: bool = False

    def obey(self, table: Depot, seat: str) -> None:
        data = _stage(table.state, self.sortie).model_dump(mode="json", exclude_none=True)
        platoon = {"units": list(self.units), "arrives": self.arrives, "key": self.key}
        data["sides"][1]["force"]["platoons"].append(platoon)
        _rewrite(table, seat, self.sortie, data, {})


class DropPlatoon(Order):
    """`platoon` counts the opposition's, from 0."""

    do = "drop-platoon"
    sortie: Name
    platoon: int = Field(ge=0)

    def obey(self, table: Depot, seat: str) -> None:
        stage = _stage(table.state, self.sortie)
        if self.platoon >= len(stage.sides[1].force.platoons):
            raise Refused("There is no such Platoon.")
        data, gone = stage.model_dump(mode="json", exclude_none=True), self.platoon + 1
        del data["sides"][1]["force"]["platoons"][self.platoon]
        data["sides"][1]["hiding"] = {
            str(number - (number > gone)): [list(it) for it in hexes]
            for number, hexes in stage.sides[1].hiding.items()
            if number != gone
        }
        _rewrite(table, seat, self.sortie, data, {})


def _append(table: Depot, seat: str, stage: Stage) -> None:
    state = table.state
    keys = [it.key for it in state.stages]
    names = (stage.key, *(f"{stage.key[:70]} {n}" for n in range(2, len(keys) + 3)))
    stage = stage.model_copy(update={"id": next(it for it in names if it not in keys)})
    if state.type == "single-sortie" and (state.stages or state.reports):
        raise Refused("A Single Sortie has one Sortie. Save the company, and load it in another.")
    _replan(table, seat, (*state.stages, stage))


class AddSortie(Order):
    """After the last. `like` is a bundled Sortie's id."""

    do = "add-sortie"
    like: Name

    def obey(self, table: Depot, seat: str) -> None:
        try:
            document = CATALOGUE.document("scenarios", self.like)
        except MechtableError as error:
            raise Refused(str(error)) from None
        _append(table, seat, read_as(_one_sortie(document), Stage))


class UploadSortie(WithFile):
    do = "upload-sortie"

    def obey(self, table: Depot, seat: str) -> None:
        _append(table, seat, read_as(_one_sortie(self.document()), Stage))


def _one_sortie(document: Document) -> Document:
    if isinstance(document.data, dict) and "sorties" in document.data:
        raise Refused("That is a whole Operation, not one Sortie.")
    return document


class MoveSortie(Order):
    """To this place among those to come, from 0. With no place, it is dropped."""

    do = "move-sortie"
    sortie: Name
    to: int | None = Field(None, ge=0)

    def obey(self, table: Depot, seat: str) -> None:
        stage = _stage(table.state, self.sortie)
        stages = [it for it in table.state.stages if it is not stage]
        if self.to is not None:
            stages.insert(self.to, stage)
        _replan(table, seat, tuple(stages))


class GrantPart(Order):
    """`part` is written as in a file's stores: {"weapon": "rifle", "count": 2}."""

    do = "grant-part"
    part: dict[str, JsonValue]

    def obey(self, table: Depot, seat: str) -> None:
        state, piece = table.state, read_as(Document(dict(self.part), "The part"), Piece)
        if len(state.stores) + piece.count > MOST_PIECES:
            raise Refused(f"The stores hold {MOST_PIECES} pieces at most.")
        state.take_in((piece,))
        brief(state)
        words = "The Coordinator grants {0} × {1}."
        note(table, RULE, words, piece.count, piece.name, seat=seat, reveals=True)


class GrantXp(Order):
    """`to` is a pilot's seat. `actions` are Downtime actions, of any kind."""

    do = "grant-xp"
    to: str
    xp: int = Field(0, ge=0, le=99)
    actions: int = Field(0, ge=0, le=9)

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        berth = state.berth(self.to)
        if not (self.xp or self.actions):
            raise Refused("Grant some XP, or some Downtime actions.")
        state.grant_actions(berth, self.actions)
        gifts = [f"{self.xp} XP"] * bool(self.xp)
        gifts += [counted(self.actions, "Downtime action")] * bool(self.actions)
        words = "The Coordinator grants {0} {1}."
        note(table, RULE, words, berth.pilot.name, " and ".join(gifts), seat=seat)
        gain_xp(table, berth, self.xp)


class Admit(Order):
    """A late joiner gets the next seat, a new pilot, and this Anvil or else the next issued."""

    do = "admit"
    anvil: Name | None = None

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        if len(state.berths) >= MOST_PLAYERS:
            raise Refused(f"The book allows {MOST_PLAYERS} players at most.")
        try:
            anvil = CATALOGUE.get("units", self.anvil, Anvil) if self.anvil else None
        except ContentError:
            raise Refused(f"{self.anvil} is not an Anvil.") from None
        except MechtableError as error:
            raise Refused(str(error)) from None
        berth = add_berth(state, anvil)
        _replan(table, seat, state.stages)
        words = "{0} joins as {1}, with {2}."
        note(table, RULE, words, berth.pilot.name, berth.seat, berth.anvil, seat=seat)
