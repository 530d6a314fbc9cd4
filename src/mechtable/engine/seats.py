"""Who plays, and whose secrets each of them may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mechtable.content.spelling import meant
from mechtable.errors import BreaksRules, MechtableError, no_such


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Viewer:
    """Someone looking at the game: a team, a watcher, or the game master."""

    name: str
    seats: tuple[str, ...] = ()
    sees_all: bool = False

    def knows(self, seat: str) -> bool:
        return self.sees_all or seat in self.seats


WATCHER = Viewer("")
GAME_MASTER = Viewer("*", sees_all=True)


def uneven(totals: Mapping[str, int], worth: str, fair_percent: int) -> tuple[str, ...]:
    """Set-up's warning, if one team's force is worth so much more than another's.

    >>> uneven({"Blue": 100, "Red": 111}, "has {} points", 10)
    ('The forces are uneven: Blue has 100 points and Red has 111 points.',)
    """
    least, most = min(totals.values()), max(totals.values())
    if 100 * (most - least) <= fair_percent * least:
        return ()
    each = " and ".join(f"{team} {worth.format(total)}" for team, total in totals.items())
    return (f"The forces are uneven: {each}.",)


def viewer_for(teams: tuple[Team, ...], seat: str | None) -> Viewer:
    """Teammates share what they know. No seat is a watcher."""
    if seat is None:
        return WATCHER
    for team in teams:
        if seat in team.seats:
            return Viewer(team.name, team.seats)
    raise MechtableError(no_such("seat", seat, seats_of(teams)))


def seats_of(teams: tuple[Team, ...]) -> list[str]:
    return [seat for team in teams for seat in team.seats]


def share_out(seats: Sequence[str], wishes: Sequence[str | None]) -> list[str]:
    """A seat for each unit of a force: the one it names if that is here, else the least served.

    >>> share_out(["Ann", "Bo"], [None, None, None])
    ['Ann', 'Bo', 'Ann']
    >>> share_out(["Ann", "Bo"], [None, "ann", "Cy"])
    ['Bo', 'Ann', 'Ann']
    >>> share_out(["Ann", "Bo"], [None])
    Traceback (most recent call last):
    mechtable.errors.BreaksRules: Every seat needs a unit, and there is none for Bo.
    """
    owners = [meant(wish or "", seats) or "" for wish in wishes]
    for place, owner in enumerate(owners):
        owners[place] = owner or min(seats, key=owners.count)
    if idle := [seat for seat in seats if seat not in owners]:
        raise BreaksRules(f"Every seat needs a unit, and there is none for {', '.join(idle)}.")
    return owners
