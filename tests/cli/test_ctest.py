"""`ctest -L candidate`, in a new build folder that borrows the built program."""

import re

import pytest

from cli_tools import EXAMPLES, ROOT, result_in, run


@pytest.fixture(scope="module")
def build(rastercheck, tmp_path_factory):
    folder = tmp_path_factory.mktemp("build 目录")
    (folder / "bin").mkdir()
    (folder / "bin/rastercheck").symlink_to(rastercheck)
    return folder


def configure(build, candidate, options=""):
    definitions = (f"-DCANDIDATE={candidate}", f"-DCANDIDATE_OPTIONS={options}")
    return run("cmake", "-S", ROOT, "-B", build, *definitions)


def ctest(build, candidate, options=""):
    configured = configure(build, candidate, options)
    assert configured.returncode == 0, configured.stderr
    done = run("ctest", "--test-dir", build, "-L", "candidate", "-j2", "--verbose")
    outcomes = dict(re.findall(r"Test +#\d+: candidate\.(\S+) \.+[ *]*(\w+)", done.stdout))
    return done, outcomes


def test_the_correct_example_passes_a_test_per_check_and_is_graded_once(build):
    done, outcomes = ctest(build, EXAMPLES / "correct.cpp")
    assert done.returncode == 0, done.stdout
    assert outcomes == {"grade": "Passed"} | {
        check["id"]: "Passed" if check["status"] == "pass" else "Skipped"
        for check in result_in(build / "candidate-result")["checks"]
    }
    assert done.stdout.count("Score: 50/50") == 1


def test_the_inverted_example_fails_for_its_projection_alone(build):
    done, outcomes = ctest(build, EXAMPLES / "inverted.cpp")
    assert done.returncode != 0
    assert [name for name, outcome in outcomes.items() if outcome == "Failed"] == ["projection"]
    assert outcomes["depth"] == outcomes["coverage"] == "Passed"


def test_options_reach_the_grader(build):
    done, _ = ctest(build, EXAMPLES / "inverted.cpp", "--rubric;lenient;--lang=zh")
    assert done.returncode == 0, done.stdout
    assert result_in(build / "candidate-result")["language"] == "zh"


def test_a_path_with_no_coursework_does_not_pass(build, tmp_path):
    done, outcomes = ctest(build, tmp_path)
    assert done.returncode != 0
    assert outcomes == {"grade": "Failed"}
    assert "does not" in configure(build, tmp_path / "missing").stderr
