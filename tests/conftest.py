"""What all pytest files share: the built program, a cache apart from the user's, and --full."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("RASTERCHECK_BUILD", ROOT / "build")).resolve()


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow tests")


def pytest_configure():
    # One cache for all tests, so that no program is compiled twice.
    os.environ["XDG_CACHE_HOME"] = str(BUILD / "test-cache")
    # Messages follow the locale, and the tests read English unless they ask otherwise.
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        os.environ.pop(name, None)
    os.environ["LANG"] = "C.UTF-8"


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [i for i in items if not i.get_closest_marker("full")]


@pytest.fixture(scope="session")
def rastercheck():
    """The path of the built program."""
    program = BUILD / "bin/rastercheck"
    if not program.exists():
        pytest.fail(f"{program} is not built: run ci/test, or set RASTERCHECK_BUILD", pytrace=False)
    return program
