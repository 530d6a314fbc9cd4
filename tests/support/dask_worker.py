"""A Dask worker that knows the example game, and keeps to the loopback interface."""

import asyncio
import sys

import distributed

from tests.support.showdown import registered

LOOPBACK = "127.0.0.1"


def own_address(*_, **__):
    """In place of Dask's `_get_ip`, which finds it by pointing a socket at the internet."""
    return LOOPBACK


async def work(scheduler, folder):
    options = {"host": LOOPBACK, "dashboard_address": f"{LOOPBACK}:0", "local_directory": folder}
    async with distributed.Worker(scheduler, nthreads=1, **options) as worker:
        await worker.finished()


if __name__ == "__main__":
    distributed.utils._get_ip = own_address
    with registered():
        asyncio.run(work(*sys.argv[1:]))
