import json
from contextlib import closing

import psutil

from mechtable.lab.asking import Terms, simulation
from mechtable.lab.changes import version_of
from mechtable.lab.crews import Alone, Processes
from mechtable.scenarios import find_scenario


def test_a_killed_worker_is_replaced_and_none_outlives_the_run():
    version = version_of(find_scenario("mechasquad/intro"), "Intro", {})
    experiment = simulation(version, Terms(["random"], 8, 1)).model_dump_json()
    us, records = psutil.Process(), []
    others = set(us.children())
    with closing(Processes(1)) as crew:
        for arrived in crew.play(experiment, iter(range(1, 9))):
            if arrived and not records:
                (worker,) = set(us.children()) - others
                worker.kill()
            records += arrived
    records.sort(key=lambda it: json.loads(it)["number"])
    assert records == [it for (it,) in Alone().play(experiment, iter(range(1, 9)))]
    assert set(us.children()) <= others
