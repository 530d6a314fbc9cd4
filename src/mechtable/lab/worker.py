"""A worker process: it reads an experiment, then games' numbers, and writes a record for each."""

import os
import sys
from contextlib import suppress

from mechtable.lab.playing import collect_seldom, play_sent

_COURTESY = 5
"""A table being played on the same computer comes first."""


def main() -> None:
    requests, records = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    if hasattr(os, "nice"):
        os.nice(_COURTESY)
    collect_seldom()
    experiment = requests.readline().decode()
    with suppress(BrokenPipeError, KeyboardInterrupt):
        for number in requests:
            records.write(f"{play_sent(experiment, int(number))}\n".encode())
            records.flush()
    os._exit(0)  # Nobody is left to read what a normal exit would flush.


if __name__ == "__main__":
    main()
