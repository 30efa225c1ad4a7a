import pytest

from tests.yardstick.offline import index_of


@pytest.fixture(autouse=True, scope="session")
def _homes():
    """Read the homes once, before any test's own checks for stray threads begin."""
    index_of("house")
