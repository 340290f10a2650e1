"""A batch that is killed, or runs out of disk, loses nothing."""

import os
import random
import signal
import subprocess
import time

import pytest

from class_samples import grades
from coursework import assert_same_class, mixed_class, results, run


def kill_after(command, lines, delay, temporary):
    """Kills the batch alone, and waits until its workers have followed it."""
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as batch:
        for _ in range(lines):
            assert batch.stdout.readline().startswith(b"[")
        time.sleep(delay)
        batch.kill()
        batch.stdout.read()
    assert batch.returncode == -signal.SIGKILL


@pytest.mark.full
def test_a_class_of_200_survives_three_kills(tmp_path, rastercheck):
    expected = mixed_class(tmp_path / "work", 200)
    command = [rastercheck, "batch", tmp_path / "work", "--jobs", "2", "--out"]
    run(*command, tmp_path / "calm")
    assert dict(grades(tmp_path / "calm", "student", "grade")) == expected

    # The first falls in a build. Later results come in dozens a second, and must not run out.
    limits = [(4, 1), (50, 0.05), (50, 0.05)]
    moments = [(random.randrange(lines), random.uniform(0, delay)) for lines, delay in limits]
    print("Killed after so many results and seconds:", moments)
    (tmp_path / "tmp").mkdir()
    for lines, delay in moments:
        kill_after([*command, tmp_path / "killed"], lines, delay, tmp_path / "tmp")
        calm = results(tmp_path / "calm")
        assert all(result == calm[name] for name, result in results(tmp_path / "killed").items())
    said = run(*command, tmp_path / "killed", TMPDIR=str(tmp_path / "tmp"))

    assert_same_class(tmp_path / "killed", tmp_path / "calm")
    redone = sum(line.startswith("[") for line in said.splitlines())
    assert redone <= 200 - sum(lines for lines, _ in moments)
    assert not list((tmp_path / "killed").rglob(".rastercheck-draft"))


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mounted = subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m,mode=700", "tmpfs", disk])
    if mounted.returncode != 0:
        pytest.skip("only root can mount a small disk")
    yield disk
    subprocess.run(["umount", disk], check=True)


@pytest.mark.full
def test_a_full_disk_gives_status_3_and_no_half_result(tmp_path, small_disk, rastercheck):
    expected = mixed_class(tmp_path / "work", 9)
    command = [rastercheck, "batch", tmp_path / "work", "--out", small_disk / "out"]
    ballast = small_disk / "ballast"
    counts = []
    for free_kib in (0, 16, 150, 150):
        ballast.unlink(missing_ok=True)
        disk = os.statvfs(small_disk)
        ballast.write_bytes(bytes(disk.f_bavail * disk.f_frsize - 1024 * free_kib))
        assert "No space left" in run(*command, status=3)
        for name in results(small_disk / "out"):
            assert (small_disk / "out" / name / "report.html").read_text().endswith("</html>")
        counts.append(len(results(small_disk / "out")))
        assert "has not finished" in run(rastercheck, "export", "csv", small_disk / "out", status=2)
    assert counts[0] == 0 < counts[-1] < 9
    ballast.unlink()
    run(*command)
    assert dict(grades(small_disk / "out", "student", "grade")) == expected
