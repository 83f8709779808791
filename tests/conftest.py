"""The three sizes of a test run, and the seeding of its servers.

`--full` runs every test. By default, tests marked `exhaustive` are left out: they repeat another
test for more games, seeds or screens, or take a longer path through a page that another test opens.
`--quick` also leaves out the tests that are slow, by their mark, their place or their fixtures.
"""

import pytest

from tests import seeded

SLOW_PLACES = (
    "tests/adapters/",
    "tests/bots/",
    "tests/browser/",
    "tests/cli/",
    "tests/games/test_playthroughs.py",
    "tests/games/test_properties.py",
    "tests/lab/",
    "tests/physics/test_exam.py",
    "tests/physics/test_model.py",
    "tests/physics/test_standing.py",
    "tests/puzzles/test_solutions.py",
    "tests/review/",
    "tests/server/test_daily.py",
    "tests/server/test_fixtures.py",
    "tests/server/test_people.py",
    "tests/server/test_push.py",
    "tests/server/test_workers.py",
    "tests/test_manual.py",
    "tests/test_package.py",
    "tests/wood/test_real_bag.py",
    "tests/wood/test_slips.py",
)
SLOW_FIXTURES = {"host", "shared_server"}


@pytest.fixture(scope="session", autouse=True)
def draws_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("seeded") / "draws"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(seeded.VARIABLE, str(file))
        patch.setattr(seeded.keys, "secrets", seeded.SeededSecrets)
        yield file


@pytest.fixture(autouse=True)
def _seed_by_name(draws_file, request):
    draws_file.write_text(ascii(request.node.nodeid))


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--full", action="store_true", help="run the exhaustive tests too")


def pytest_ignore_collect(collection_path, config):
    # Merely importing the slow tests takes seconds in each worker.
    is_slow = any(collection_path.is_relative_to(config.rootpath / it) for it in SLOW_PLACES)
    return True if is_slow and config.getoption("--quick") else None


def pytest_collection_modifyitems(config, items):
    left_out = {item for item in items if _is_left_out(item, config)}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def _is_left_out(item, config):
    if item.get_closest_marker("exhaustive") and not config.getoption("--full"):
        return True
    return config.getoption("--quick") and _is_slow(item)


def _is_slow(item: pytest.Function):
    return item.get_closest_marker("slow") or SLOW_FIXTURES.intersection(item.fixturenames)
