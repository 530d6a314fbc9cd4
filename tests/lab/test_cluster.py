import os
import socket
import subprocess
import sys

import dask
import distributed
import pytest

import mechtable
from mechtable.lab import cluster
from tests.support.dask_worker import LOOPBACK, own_address

ASKED = {"bots": "random,veteran", "games": 60, "seed": 5, "swap": True}


@pytest.fixture(autouse=True)
def _on_loopback(monkeypatch):
    monkeypatch.setattr(distributed.utils, "_get_ip", own_address)


@pytest.fixture
def scheduler(tmp_path):
    with (
        dask.config.set({"temporary-directory": str(tmp_path)}),
        distributed.LocalCluster(
            n_workers=0, host=LOOPBACK, protocol="tcp://", dashboard_address=f"{LOOPBACK}:0"
        ) as local,
    ):
        yield local


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "tests.support.dask_worker", scheduler.scheduler_address]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    started = [subprocess.Popen([*command, tmp_path], env=env) for _ in range(2)]
    try:
        scheduler.wait_for_workers(2, timeout=120)
        yield started
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def test_a_cluster_that_loses_a_worker_equals_one_process(showdown, scheduler, workers, tmp_path):
    scenario = tmp_path / "duel.yaml"
    scenario.write_text("game: showdown\ntitle: Duel\nteams: {Ann: [Ann], Bo: [Bo]}\n")
    alone = mechtable.simulate(scenario, jobs=1, **ASKED)

    def sabotage(progress):
        scenario.unlink(missing_ok=True)  # The workers must not need it.
        if progress.played >= 30:
            workers[0].kill()

    address = scheduler.scheduler_address
    assert mechtable.simulate(scenario, cluster=address, progress=sabotage, **ASKED) == alone
    assert (alone["games"], alone["errors"], workers[0].wait() != 0) == (60, 0, True)


def test_a_cluster_without_workers_is_an_error(showdown, scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "WITHOUT_WORKERS", 0)
    with pytest.raises(mechtable.MechtableError, match="has had no workers"):
        mechtable.simulate("showdown/intro", cluster=scheduler.scheduler_address)


@pytest.mark.parametrize("listens", [False, True])
def test_an_unreachable_cluster_is_an_error_and_leaves_no_run(
    showdown, monkeypatch, tmp_path, listens
):
    monkeypatch.setattr(cluster, "CONNECTING", 0.3)
    with socket.socket() as ours:
        ours.bind((LOOPBACK, 0))
        if listens:
            ours.listen()
        address = f"tcp://{LOOPBACK}:{ours.getsockname()[1]}"
        with pytest.raises(mechtable.MechtableError, match=f"{address} cannot be reached"):
            mechtable.simulate("showdown/intro", cluster=address, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_without_dask_the_error_names_the_extra(showdown, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(mechtable.MechtableError, match=r"mechtable\[cluster\]"):
        mechtable.simulate("showdown/intro", cluster="never used")
