"""Who is calling, and whose eyes and hands they have."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from mechtable.engine.seats import GAME_MASTER, WATCHER
from mechtable.errors import MechtableError, no_such
from mechtable.server.messages import PERSON
from mechtable.server.room import Room

HOST_KEY_FILE = "host.key"


class NoKey(MechtableError):
    """The request has no key that opens this."""


class Forbidden(MechtableError):
    """The key is good, but not for this."""


@dataclass(frozen=True)
class Door:
    """With no `host_key`, whoever comes without a link is the host. Guests use `address`."""

    host_key: str | None = None
    address: str | None = None

    def is_host(self, key: str | None) -> bool:
        if self.host_key is None:
            return key is None
        return secrets.compare_digest(hashed(key or ""), hashed(self.host_key))

    def admit(self, key: str | None, room: Room) -> "Caller":
        if self.is_host(key):
            return Caller(None)
        given = hashed(key or "")
        for holder, kept in room.links.items():
            if secrets.compare_digest(given, kept):
                return Caller(holder)
        raise NoKey("This link does not open that game; ask its host for a new one.")


@dataclass(frozen=True)
class Caller:
    """`holder` is whose link it is: a seat's, the game master's or a watcher's. None: the host."""

    holder: str | None

    @property
    def is_host(self) -> bool:
        return self.holder is None

    def is_game_master(self, room: Room) -> bool:
        return self.holder == GAME_MASTER.name or (self.is_host and room.game_master == "host")

    def seats(self, room: Room) -> list[str]:
        if self.is_host:
            return [seat for seat, player in room.players.items() if player == PERSON]
        return [seat for seat in room.players if seat == self.holder]

    def check_host(self) -> None:
        if not self.is_host:
            raise Forbidden("Only the host can do that.")

    def check_eyes(self, room: Room, seat: str | None) -> None:
        if seat is None or seat in self.seats(room):
            return
        if seat not in (*room.players, GAME_MASTER.name):
            raise MechtableError(no_such("seat", seat, room.players))
        if not self.is_game_master(room):
            raise Forbidden(f"{title_of(seat)} is not your seat.")

    def check_hands(self, room: Room, seat: str | None) -> str:
        self.check_eyes(room, seat)
        if seat is None or seat not in self.seats(room):
            raise Forbidden("Only a player can do that, for their own seat.")
        if seat not in room.people():
            raise Forbidden(f"A bot plays {seat} just now.")
        return seat


def title_of(holder: str | None) -> str:
    titles = {None: "Host", GAME_MASTER.name: "Game master", WATCHER.name: "Watcher"}
    return titles.get(holder) or str(holder)


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def host_key_in(folder: Path) -> str:
    """It is kept, so that the host's browser is still let in after a restart."""
    file = folder / HOST_KEY_FILE
    try:
        file.touch(mode=0o600)
        if not file.read_text("ascii", errors="ignore").strip():
            file.write_text(new_key(), "ascii")
        return file.read_text("ascii", errors="ignore").strip()
    except OSError as error:
        raise MechtableError(f"Cannot keep the host key in {file}: {error.strerror}.") from None
