"""Reports that the real program writes for the bundled examples."""

import subprocess
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "candidate/examples"


@pytest.fixture(scope="session")
def check_faulty_example(rastercheck):
    def check(name, out, *options):
        command = [rastercheck, "check", EXAMPLES / f"{name}.cpp", "--out", out, *options]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
        assert done.returncode == 1, done.stdout + done.stderr
        return out / "report.html"

    return check
