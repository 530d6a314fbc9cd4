import pytest

from tests.space.fields import SPACES


@pytest.fixture(params=SPACES, scope="session")
def space(request):
    return SPACES[request.param]
