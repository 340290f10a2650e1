"""The sandbox as `check` and `doctor` use it. Each program here ends by itself without it."""

import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CORRECT = (ROOT / "candidate/examples/correct.cpp").read_text()
NOTICE = "The sandbox does not fully work here"

# It draws correctly, unless a deed succeeds: then it crashes, and names the deed.
TRESPASSER = """
#include <arpa/inet.h>
#include <unistd.h>
#include <fstream>
static const bool tried = [] {
    std::string done;
    if (std::ifstream("FOLDER/planted.txt")) done += " read";
    if (std::ofstream("FOLDER/forged.json")) done += " wrote";
    if (std::getenv("PLANTED_BY_THE_TEST")) done += " inherited";
    if (std::system("true") == 0) done += " forked";
    sockaddr_in address{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0) {
        done += " connected";
    }
    if (!done.empty()) throw std::runtime_error("trespass:" + done + ";");
    return true;
}();
"""

DISK_FLOOD = """
#include <fstream>
static const bool flooded = [] {
    for (int i = 0; i < 2500; ++i) std::ofstream(std::to_string(i)) << i;
    return sleep(3) == 0;
}();
"""


def run(*command, **environment):
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8", timeout=600
    )


@pytest.fixture(scope="module", params=["landlock", "separate-user"])
def fence(request, rastercheck):
    # The compiler is not needed to learn this, and its trial is slow.
    said = run(rastercheck, "doctor", RASTERCHECK_FILE_FENCE=request.param, CXX="false").stdout
    if not said.startswith("ok"):
        pytest.skip(said)
    return request.param


@pytest.fixture
def check(rastercheck, tmp_path):
    def check(extra, fence, **environment):
        source = tmp_path / "work/candidate.cpp"
        source.parent.mkdir(exist_ok=True)
        source.write_text(CORRECT + extra)
        command = [rastercheck, "check", source, "--out", tmp_path / "out"]
        done = run(*command, RASTERCHECK_FILE_FENCE=fence, **environment)
        return done, json.loads((tmp_path / "out/result.json").read_bytes())

    return check


def faults(result):
    return [found for found in result["findings"] if found["severity"] == "fault"]


def test_a_program_cannot_trespass(check, fence, tmp_path):
    (tmp_path / "planted.txt").write_text("a classmate's")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = str(listener.getsockname()[1])
        code = TRESPASSER.replace("FOLDER", str(tmp_path)).replace("PORT", port)
        done, result = check(code, fence, PLANTED_BY_THE_TEST="1")
        assert (done.returncode, faults(result)) == (0, []), done.stdout + done.stderr
        assert NOTICE not in done.stdout
        always = ["rlimits", "clean-environment", "seccomp"]
        assert result["provenance"]["protections"] == [*always, fence]
        assert not (tmp_path / "forged.json").exists()

        done, result = check(code, "none", PLANTED_BY_THE_TEST="1")
        assert "trespass: read wrote;" in faults(result)[0]["message"]
        assert NOTICE in done.stdout
        assert result["provenance"]["protections"] == always


def test_the_compiler_cannot_include_a_planted_file(check, fence, tmp_path):
    planted = tmp_path / "planted.hpp"
    planted.write_text("#error a_classmates_secret\n")
    done, result = check(f'#include "{planted}"\n', fence)
    assert result["status"] == "build-failed", done.stdout + done.stderr
    assert "a_classmates_secret" not in json.dumps(result)

    _, result = check(f'#include "{planted}"\n', "none")
    assert "a_classmates_secret" in json.dumps(result)


def test_a_crash_still_names_its_line(check, fence):
    _, result = check("static int crashed = *static_cast<volatile int*>(nullptr);\n", fence)
    assert faults(result)[0]["id"] == "run.crash"
    assert faults(result)[0]["location"]["line"] == CORRECT.count("\n") + 1


@pytest.mark.full
def test_clang_builds_inside_the_fence(check, fence):
    done, result = check("", fence, CXX="clang++")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "clang" in result["provenance"]["versions"]["compiler"]


@pytest.mark.full
def test_a_disk_flood_is_the_programs_fault(check, fence):
    _, result = check("#include <unistd.h>" + DISK_FLOOD, fence)
    assert "File size limit" in faults(result)[0]["message"]


@pytest.mark.full
def test_a_compiler_that_waits_on_its_own_output_is_stopped(check, fence):
    _, result = check('#include "/dev/stderr"\n', fence)
    assert result["status"] == "build-failed"


def test_doctor_tries_each_part(rastercheck):
    done = run(rastercheck, "doctor", RASTERCHECK_FILE_FENCE="none")
    marks = {line[6:19].strip(): line[:5].strip() for line in done.stdout.splitlines()}
    working = ["archives", "reports", "cache", "compiler", "Eigen", "OpenCV", "trial"]
    assert marks == {"sandbox": "WEAK", "": "", **dict.fromkeys(working, "ok")}
    assert "RASTERCHECK_FILE_FENCE is none." in done.stdout
    assert done.returncode == 1


def test_doctor_names_a_missing_compiler(rastercheck):
    done = run(rastercheck, "doctor", CXX="no-such-compiler")
    assert "FAIL  compiler      cannot start no-such-compiler" in done.stdout
    assert done.returncode == 3


def test_an_unknown_fence_is_refused(rastercheck, tmp_path):
    source = ROOT / "candidate/examples/correct.cpp"
    done = run(rastercheck, "check", source, "--out", tmp_path, RASTERCHECK_FILE_FENCE="landlok")
    assert done.returncode == 2
    assert "must be landlock, separate-user or none" in done.stderr
