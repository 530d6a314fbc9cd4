"""How much one server takes. docs/hosting.md states these."""

import time
from collections import OrderedDict
from threading import Lock

from mechtable.errors import MechtableError

LARGEST_REQUEST = 3_000_000  # The largest file fits, in base64.
LARGEST_IMPORT = 50_000_000
LARGEST_SOCKET_MESSAGE = 1_000
MOST_TABLES = 2_000
MOST_SOCKETS_A_TABLE = 64
MOST_REMARKS_KEPT = 500

_MOST_CALLERS_REMEMBERED = 10_000


class TooMany(MechtableError):
    """A limit has been reached."""


class Rate:
    """Each caller may do something `per_second` times, after a first `burst`."""

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self._refusal = f"Slow down: the limit is {per_second:g} {what} a second."
        self._gap = 1 / per_second
        self._grace = burst * self._gap
        self._busy_until: OrderedDict[object, float] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: object) -> None:
        now = time.monotonic()
        with self._lock:
            until = max(self._busy_until.get(caller, now), now) + self._gap
            if until > now + self._grace:
                raise TooMany(self._refusal)
            self._busy_until[caller] = until
            self._busy_until.move_to_end(caller)
            if len(self._busy_until) > _MOST_CALLERS_REMEMBERED:
                self._busy_until.popitem(last=False)


class Rates:
    def __init__(self) -> None:
        self.requests = Rate("requests", per_second=50, burst=300)
        self.strangers = Rate("requests without a key", per_second=5, burst=100)
        self.remarks = Rate("messages or pings", per_second=1, burst=20)
        self.printing = Rate("PDFs", per_second=0.1, burst=10)
