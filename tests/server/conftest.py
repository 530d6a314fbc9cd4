import pytest

from tests.support.hosting import Host


@pytest.fixture
def host(showdown, tmp_path):
    with Host(tmp_path) as running:
        yield running


@pytest.fixture
def online(showdown, tmp_path):
    """A server that needs its host key."""
    with Host(tmp_path, key="the host key") as running:
        yield running
