import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support.showdown import registered

# The same examples on every run and machine, however busy it is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# A worker holds thousands of tests and games, which the collector need not keep walking.
gc.set_threshold(20_000, 10, 50)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left waiting for it at the end."""
    items.sort(key=lambda item: item.path.name != "test_wheel.py")


@pytest.fixture
def showdown():
    with registered() as game:
        yield game
