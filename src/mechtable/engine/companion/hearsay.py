"""What the players have said of their table. A state that has it has no board to read."""

from dataclasses import dataclass, field

YES, NO = "yes", "no"


@dataclass(slots=True)
class Hearsay:
    """The last word on each matter. Keys come from `of` and `between`."""

    said: dict[str, str] = field(default_factory=dict)

    def word(self, key: str, usual: str = "") -> str:
        return self.said.get(key, usual)

    def number(self, key: str, usual: int = 0) -> int:
        return int(self.said.get(key, usual))

    def holds(self, key: str) -> bool:
        return self.said.get(key) == YES

    def put(self, key: str, value: bool | int | str) -> None:
        self.said[key] = spelt(value)


def spelt(value: bool | int | str) -> str:
    return (YES if value else NO) if isinstance(value, bool) else str(value)


def of(matter: str, *units: str) -> str:
    """For a matter with a direction, such as one unit's cover from another."""
    return ":".join((matter, *units))


def between(matter: str, one: str, other: str) -> str:
    """
    >>> between("range", "b1", "a1") == between("range", "a1", "b1")
    True
    """
    return of(matter, *sorted((one, other)))
