"""Turns, pools, rolls between the players, and moves."""

from dataclasses import dataclass
from typing import NamedTuple

from mechtable.engine.battlefield import inches
from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Advanced, Feats
from mechtable.engine.screen.line import Cue, Line
from mechtable.engine.screen.parts import Die, Pool, Spot
from mechtable.engine.sums import Part, counted, sum_of, total
from mechtable.games.robotech.mecha import INCH

_WORTH_TELLING = INCH // 10


def one_die(label: str, face: int, *, success: bool) -> Pool:
    return Pool(
        label=label, dice=(Die(face=face, sides=6, mark="success" if success else "failure"),)
    )


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int

    def tell(self, names: Names) -> Line:
        return Line(text=f"Turn {self.turn}", rule="turn.phases", weight="heading")


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    team: str
    seat: str
    parts: tuple[Part, ...]
    lost: int

    def tell(self, names: Names) -> Line:
        lost = f", and loses {self.lost} unspent" if self.lost else ""
        return Line(
            text=f"{self.team} gathers {counted(total(self.parts), 'Command Point')}{lost}.",
            rule="command.refill",
            seat=self.seat,
            sums=(sum_of("Command Pool", self.parts),),
        )


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    prize: str
    rule: str
    rolls: tuple[tuple[str, tuple[int, ...]], ...]

    def tell(self, names: Names) -> Line:
        totals = ", ".join(f"{team} {sum(faces)}" for team, faces in self.rolls)
        pools = tuple(
            Pool(label=team, dice=tuple(Die(face=face, sides=6) for face in faces))
            for team, faces in self.rolls
        )
        return Line(text=f"Roll for {self.prize}: {totals}.", rule=self.rule, pools=pools)


@dataclass(frozen=True, slots=True)
class TriedForTheGo(Event):
    seat: str
    face: int
    success: bool
    blocking: bool

    def tell(self, names: Names) -> Line:
        aim = "block the steal" if self.blocking else "steal the next go"
        return Line(
            text=f"{self.seat} pays 1 CP to {aim}, and {'succeeds' if self.success else 'fails'}.",
            rule="house.steal",
            seat=self.seat,
            pools=(
                one_die("Block" if self.blocking else "Steal", self.face, success=self.success),
            ),
        )


class Track(NamedTuple):
    """One mecha's path, and the SPD that it used: its `length`, its `turning` and the terrain."""

    who: str
    path: tuple[Spot, ...]
    length: int
    turning: int
    cost: int
    flew: bool


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """One mecha's move, or those of several of a squadron."""

    seat: str
    squadron: str
    tracks: tuple[Track, ...]

    def feats(self) -> Feats:
        return (Advanced(self.seat),)

    def tell(self, names: Names) -> Line:
        first, *others = self.tracks
        cues = [Cue(kind="move", token=it.who, path=it.path) for it in self.tracks if it.path[1:]]
        flew = all(track.flew for track in self.tracks)
        who = names[self.squadron if others else first.who]
        if not cues:
            return Line(text=f"{who} turns on the spot.", rule="move.facing", seat=self.seat)
        farthest = max(self.tracks, key=lambda track: track.length)
        far, rule = inches(farthest.length), "house.flight" if flew else "move.speed"
        terrain = farthest.cost - farthest.turning - farthest.length >= _WORTH_TELLING
        if terrain or farthest.turning:
            causes = " and ".join(["terrain"] * terrain + ["turning"] * bool(farthest.turning))
            far += f", which takes {inches(farthest.cost)} of SPD with {causes}"
            rule = "house.terrain-cost" if terrain else "move.facing-cost"
        return Line(
            text=f"{who} {'flies' if flew else 'moves'} {'up to ' if others else ''}{far}.",
            rule=rule,
            seat=self.seat,
            cue=cues[0].model_copy(update={"escort": tuple(cues[1:])}),
        )
