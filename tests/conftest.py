import pytest
from hypothesis import settings

from tests import schooling, servers

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture
def class_(tmp_path):
    with schooling.Class(tmp_path) as built:
        yield built


@pytest.fixture(scope="session")
def server():
    with servers.serve() as running:
        yield running
