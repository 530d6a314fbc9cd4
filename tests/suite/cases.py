"""What the shared suite runs on: every bundled scenario, and the example game's."""

from dataclasses import dataclass, field

from mechtable.scenarios import Found, all_scenario_ids, find_bundled
from tests.support.showdown import registered


@dataclass(frozen=True)
class Case:
    found: Found
    options: dict = field(default_factory=dict)

    def __str__(self):
        return "-".join([self.found.id, *(f"{key}={value}" for key, value in self.options.items())])

    def open(self, seed=1):
        return self.found.open(seed, self.options)


def _sizes(found):
    """A prominent number, such as how many pilots play, is tried at its ends, at 2 and at 4.

    A campaign is too long for that, so its game's own tests try its sizes. Where sides
    bring forces, the number is a limit on those, and makes the game no larger or smaller.
    """
    if found.id.partition("/")[2] not in found.game.library.ids("scenarios"):
        return
    if hasattr(found.scenario, "sides"):
        return
    usual = found.rules({})
    for name, schema in usual.model_json_schema()["properties"].items():
        if schema["prominent"] and schema.get("type") == "integer":
            least, most = schema["minimum"], schema["maximum"]
            sizes = sorted({least, 2, 4, most} - {getattr(usual, name)})
            yield from ({name: size} for size in sizes if least <= size <= most)


with registered():
    SCENARIOS = [find_bundled(scenario) for scenario in all_scenario_ids()]

INTROS = [found for found in SCENARIOS if found.id.endswith("/intro")]
CASES = [Case(found, options) for found in SCENARIOS for options in ({}, *_sizes(found))]
