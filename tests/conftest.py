import json
import shutil

import pytest
from hypothesis import settings

from tests.support import schooling, servers
from tests.support.servers import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


# What `run.py test --quick` leaves out, with the browser tests: servers, kernels and long simulations.
SLOW = (
    "test_advice",
    "test_coach",
    "test_contract",
    "test_exports",
    "test_families",
    "test_languages",
    "test_machines",
    "test_notebooks",
    "test_own_lessons",
    "test_practicals",
    "test_results",
    "test_room_life",
    "test_rooms",
    "test_server",
    "test_simulation",
    "test_site",
    "test_strategies",
    "test_training",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser" or item.path.stem in SLOW:
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def class_(tmp_path):
    with schooling.Class(tmp_path) as built:
        yield built


@pytest.fixture(scope="session")
def server():
    with servers.serve() as running:
        yield running


POLISH = {
    "table.roll": "Rzuć",
    "home.play": "Graj",
    "class.count_one": "{{count}} uczeń",
    "class.count_few": "{{count}} uczniowie",
    "class.count_many": "{{count}} uczniów",
}


@pytest.fixture(scope="module")
def with_polish(tmp_path_factory):
    """The folder to put on the PYTHONPATH."""
    folder = tmp_path_factory.mktemp("polish")
    for name in ("farmwidgets", "notebooks"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "farmwidgets/static/locales/pl.json").write_text(json.dumps(POLISH))
    return folder
