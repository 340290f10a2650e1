"""A verdict depends on neither the seed nor what else the machine is doing."""

import subprocess
import sys
from functools import partial

import pytest

from .assembly import programs
from .grading import JOBS, disagreements_on_seeds

pytestmark = pytest.mark.full

# The slowest correct programs, those nearest a tolerance, and faults that few pixels show.
DELICATE = [
    "scans-the-whole-frame",
    "samples-4x4",
    "samples-shifted-to-the-limit",
    "tightest-box",
    "framework-of-2020",
    "box-loses-last-row-and-column",
    "any-zero-is-inside",
    "projection-unset-cells",
    "depth-at-the-corner",
    "inverted-degrees-last-wins",
]


@pytest.mark.parametrize(
    "job",
    [partial(disagreements_on_seeds, programs()[name], seeds=range(100, 120)) for name in DELICATE],
    ids=DELICATE,
)
def test_twenty_seeds(outcome):
    assert not outcome, "\n".join(outcome)


@pytest.fixture
def busy_machine():
    # Each ends by itself if pytest is killed.
    spin = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"
    spinners = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(3 * JOBS)]
    yield
    for spinner in spinners:
        spinner.kill()
        spinner.wait()


@pytest.mark.usefixtures("rastercheck", "busy_machine")
@pytest.mark.parametrize("name", [*DELICATE, "loop-never-advances"])
def test_under_load(name, tmp_path):
    assert disagreements_on_seeds(programs()[name], tmp_path, [None]) == []
