"""`cmake --install`, and a student's project that finds the copy after it was moved."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROJECT = """
cmake_minimum_required(VERSION 3.10)
project(Homework NONE)
find_package(rastercheck 0.1 REQUIRED)
rastercheck_add_checks(OPTIONS --seed 7)
"""


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, cwd="/")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(rastercheck, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", rastercheck.parents[1], "--prefix", folder / "first")
    return (folder / "first").rename(folder / "my 工具")


@pytest.fixture
def build(prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    shutil.copy(ROOT / "candidate/examples/inverted.cpp", tmp_path)
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    return tmp_path / "build"


def test_the_copy_links_to_nothing_and_draws(prefix, tmp_path):
    assert not any(path.is_symlink() for path in prefix.rglob("*"))
    assert (prefix / "share/man/man1/rastercheck.1").exists()
    run(prefix / "bin/rastercheck", "render", "--scene", "a2", "--out", tmp_path / "a2.bmp")
    assert (tmp_path / "a2.bmp").read_bytes().startswith(b"BM")


def test_the_copy_writes_the_same_bundle(rastercheck, prefix, tmp_path):
    for name, program in (("built", rastercheck), ("installed", prefix / "bin/rastercheck")):
        run(program, "bundle", "gradescope", "--out", tmp_path / name)
    assert zipfile.is_zipfile(tmp_path / "built")
    assert (tmp_path / "built").read_bytes() == (tmp_path / "installed").read_bytes()


def test_one_call_adds_the_checks_to_ctest(build):
    listed = json.loads(run("ctest", "--test-dir", build, "--show-only=json-v1"))
    names = {test["name"] for test in listed["tests"]}
    assert {"rastercheck.grade", "rastercheck.projection", "rastercheck.depth"} < names


@pytest.mark.full
def test_the_copy_grades_through_ctest(build):
    output = run("ctest", "--test-dir", build, status=8)
    assert "rastercheck.projection (Failed)" in output
    assert " 1 tests failed" in output
    result = json.loads((build / "rastercheck-result/result.json").read_bytes())
    assert (result["score"]["earned"], result["provenance"]["seed"]) == (47, 7)
