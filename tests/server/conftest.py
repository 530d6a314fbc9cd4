import pytest

from tests.support.hosting import Host


@pytest.fixture
def host(showdown, tmp_path):
    with Host(tmp_path) as running:
        yield running
