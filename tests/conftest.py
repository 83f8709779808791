"""`--quick` leaves out the tests that are slow: by their mark, their place or their fixtures."""

import pytest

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
    "tests/test_manual.py",
    "tests/test_package.py",
)
SLOW_FIXTURES = {"host", "shared_server"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item: pytest.Function):
    return (
        item.get_closest_marker("slow")
        or item.nodeid.startswith(SLOW_PLACES)
        or SLOW_FIXTURES.intersection(item.fixturenames)
    )
