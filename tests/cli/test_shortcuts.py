"""What only saves time can fail, and the result is the same."""

import os
from pathlib import Path
from uuid import uuid4

import pytest
from tests.verdicts.assembly import programs

from cli_tools import EXAMPLES, faults_in, run

APPROVED = EXAMPLES.parents[1] / "golden/approved"


@pytest.mark.full
def test_libraries_that_do_not_fit_the_prebuilt_lists_still_grade(rastercheck, tmp_path):
    # The macro takes a name that only those lists use.
    setting = {"CXX": "g++ -DFourDepths=1", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    run(rastercheck, "check", EXAMPLES / "inverted.cpp", "--out", tmp_path / "out", **setting)
    assert faults_in(tmp_path / "out") == ["projection.inverted"]
    assert not list((tmp_path / "cache").rglob("prebuilt.o"))


def test_a_page_is_the_same_when_the_early_python_dies(rastercheck, tmp_path):
    def page(cache):
        pictures = APPROVED / "a2.png", APPROVED / "a2-inverted.png"
        done = run(rastercheck, "diff", *pictures, "--out", cache / "out", XDG_CACHE_HOME=cache)
        assert (done.returncode, done.stderr) == (1, "")
        return (cache / "out/report.html").read_bytes()

    (tmp_path / "blocked/rastercheck").mkdir(parents=True)
    (tmp_path / "blocked/rastercheck/templates").touch()
    assert page(tmp_path / "blocked") == page(tmp_path / "open")
    assert list((tmp_path / "open/rastercheck/templates").iterdir())


def test_a_half_is_compiled_again_only_if_an_edit_reaches_it(rastercheck, tmp_path):
    folder = programs()["folder-a1"].write(tmp_path / "work")
    marker = f"marker_{uuid4().hex}"

    def halves_with_main_after(file, line):
        with (folder / file).open("a") as source:
            source.write(f"\n{line}\n")
        assert run(rastercheck, "check", folder, "--out", tmp_path / "out").returncode == 0
        cache = Path(os.environ["XDG_CACHE_HOME"])
        return sum(marker.encode() in half.read_bytes() for half in cache.rglob("others.o"))

    assert halves_with_main_after("main.cpp", f"int {marker};") == 1
    assert halves_with_main_after("rasterizer.cpp", "int one_more;") == 1
    assert halves_with_main_after("rasterizer.hpp", "extern int one_more;") == 2
