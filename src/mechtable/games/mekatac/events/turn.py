"""Set-up, the phases of a turn, cards and movement."""

from dataclasses import dataclass, replace
from typing import ClassVar

from mechtable.engine.battlefield import inches
from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Advanced, Feats
from mechtable.engine.screen.line import Cue, Line
from mechtable.engine.screen.parts import Die, Pool, Spot
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import Part, counted, sum_of, total
from mechtable.games.mekatac.schemas.cards import Card


def pool(label: str, sides: int, *faces: int) -> Pool:
    return Pool(label=label, dice=tuple(Die(face=face, sides=sides) for face in faces))


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    """Between sides or mechs, which `names` both knows."""

    faces: tuple[tuple[str, int], ...]
    stake: str
    rule: str

    def tell(self, names: Names) -> Line:
        rolls = ", ".join(f"{names.get(who, who)} {face}" for who, face in self.faces)
        pools = tuple(pool(names.get(who, who), 10, face) for who, face in self.faces)
        text = f"Roll-off for {self.stake}: {rolls}."
        return Line(text=text, rule=self.rule, weight="detail", pools=pools)


@dataclass(frozen=True, slots=True)
class TookEdge(Event):
    seat: str
    edge: str

    def tell(self, names: Names) -> Line:
        text = f"{self.seat} takes the {self.edge} edge and deploys first."
        return Line(text=text, rule="house.deployment", seat=self.seat)


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int
    turns: int

    def tell(self, names: Names) -> Line:
        return Line(text=f"Turn {self.turn} of {self.turns}", rule="turn.phases", weight="heading")


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """`cards` holds names, which only the seat's own side sees."""

    seat: str
    count: int
    cards: tuple[str, ...]

    def seen_by(self, viewer: Viewer) -> Event:
        return self if viewer.knows(self.seat) else replace(self, cards=())

    def tell(self, names: Names) -> Line:
        what = ", ".join(self.cards) or counted(self.count, "card")
        text = f"{self.seat} draws {what}."
        return Line(text=text, rule="draw.refill", seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    reveals: ClassVar[bool] = True

    seat: str
    card: str

    def tell(self, names: Names) -> Line:
        text = f"{self.seat} discards {self.card}."
        return Line(text=text, rule="draw.discard", seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    reveals: ClassVar[bool] = True

    seat: str
    card: Card
    mech: str

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{self.seat} plays {self.card.name} on {names[self.mech]}.",
            rule=self.card.rule,
            seat=self.seat,
            cue=Cue(kind="callout", token=self.mech, text=self.card.name),
        )


@dataclass(frozen=True, slots=True)
class RolledInitiative(Event):
    """Each mech with its die and its modifier."""

    rolls: tuple[tuple[str, int, int], ...]

    def tell(self, names: Names) -> Line:
        totals = ", ".join(f"{names[mech]} {face + bonus}" for mech, face, bonus in self.rolls)
        sums = tuple(
            sum_of(
                names[mech],
                [
                    Part("D10", face, "initiative.roll"),
                    Part("Frame", bonus, "house.initiative-modifier"),
                ],
            )
            for mech, face, bonus in self.rolls
        )
        return Line(
            text=f"Initiative: {totals}.",
            rule="initiative.roll",
            weight="detail",
            pools=(pool("Initiative", 10, *(face for _, face, _ in self.rolls)),),
            sums=sums,
        )


@dataclass(frozen=True, slots=True)
class OrderSet(Event):
    order: tuple[str, ...]

    def tell(self, names: Names) -> Line:
        order = ", then ".join(names[mech] for mech in self.order)
        return Line(text=f"The order is {order}.", rule="initiative.order")


_DEEDS = {
    "deployed": ("{} takes the field.", "house.deployment"),
    "held": ("{} holds still to aim.", "hit.still-commitment"),
    "idled": ("{} does nothing.", "activation.any-order"),
    "stood": ("{} spends its activation getting up.", "topple.stand"),
    "recovered": ("{} springs back to its feet.", "house.card-recovery"),
    "rebooted": ("{} loses its activation while its systems restart.", "crit.system-shock"),
    "took-off": ("{} takes off.", "house.flight"),
    "landed": ("{} lands.", "house.flight"),
    "left": ("{} leaves the table for good.", "house.exit"),
    "doused": ("{} puts out its fires.", "house.card-repair"),
}


@dataclass(frozen=True, slots=True)
class Did(Event):
    seat: str
    mech: str
    deed: str

    def tell(self, names: Names) -> Line:
        text, rule = _DEEDS[self.deed]
        quiet = self.deed in ("deployed", "held", "idled")
        return Line(
            text=text.format(names[self.mech]),
            rule=rule,
            seat=self.seat,
            weight="detail" if quiet else "normal",
        )


@dataclass(frozen=True, slots=True)
class Repaired(Event):
    seat: str
    mech: str
    face: int
    restored: int

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.mech]} regains {counted(self.restored, 'hit')}.",
            rule="house.card-repair",
            seat=self.seat,
            pools=(pool("Repair", 10, self.face),),
            cue=Cue(kind="callout", token=self.mech, text=f"+{self.restored}"),
        )


_GAITS = {
    "walk": ("walks", "move.forward"),
    "jump": ("jumps", "house.jump"),
    "fly": ("flies", "house.flight"),
}


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: str
    mech: str
    gait: str
    path: tuple[Spot, ...]
    length: int
    costs: tuple[Part, ...]

    def feats(self) -> Feats:
        return (Advanced(self.seat),)

    def tell(self, names: Names) -> Line:
        verb, rule = _GAITS[self.gait]
        deed = f"{verb} {inches(self.length)}" if self.length else "turns"
        return Line(
            text=f"{names[self.mech]} {deed} for {total(self.costs)} MP.",
            rule=rule if self.length else "move.turn",
            seat=self.seat,
            sums=(sum_of("Move points", self.costs),),
            cue=Cue(kind="move", token=self.mech, path=self.path) if self.length else None,
        )
