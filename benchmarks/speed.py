"""Every measure of speed, and its peers, in one run. Name some measures to take only those.

It measures the Mechtable that is installed: only one from a wheel has its geometry compiled.
"""

import argparse
import platform

from mechtable.space import plane
from yardstick import growth, play, screen, start
from yardstick.timing import print_row

MEASURES = {
    "random": play.random_play,
    "veteran": play.veteran_play,
    "copy": play.copy_and_answer,
    "crowd": growth.ten_times_the_units,
    "length": growth.ten_times_as_long,
    "preview": screen.previews,
    "frames": screen.pan_and_zoom,
    "start": start.odds_command,
    "load": start.first_load,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    chosen = parser.parse_args().measures or list(MEASURES)
    if unknown := [name for name in chosen if name not in MEASURES]:
        parser.error(f"no such measure: {', '.join(unknown)}")
    geometry = "plain Python" if plane.__file__.endswith(".py") else "compiled"
    print(f"CPython {platform.python_version()}, geometry {geometry}")
    for name in chosen:
        print(f"\n{MEASURES[name].__doc__}\n")
        for number, row in enumerate(MEASURES[name]()):
            if not number:
                print_row(row)
                print_row("---" for _ in row)
            print_row(row.values())
