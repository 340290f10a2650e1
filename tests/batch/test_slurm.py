"""ci/slurm-class on a one-node Slurm that this test starts, on loopback."""

import getpass
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from class_samples import grades
from coursework import assert_same_class, mixed_class, run

SLURM_CLASS = Path(__file__).resolve().parents[2] / "ci/slurm-class"
PATH = os.environ["PATH"] + ":/usr/sbin"

CONFIGURATION = """ClusterName=test
SlurmctldHost={host}({address})
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={root}/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
StateSaveLocation={root}/state
SlurmdSpoolDir={root}/spool
SlurmctldPidFile={root}/slurmctld.pid
SlurmdPidFile={root}/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc={root}/jobs.txt
NodeName={host} NodeAddr={address} CPUs=2 RealMemory=8000
PartitionName=all Nodes={host} Default=YES
"""


def free_ports():
    with socket.socket() as one, socket.socket() as other:
        for each in (one, other):
            each.bind(("127.0.0.1", 0))
        return [each.getsockname()[1] for each in (one, other)]


def wait_until(is_ready):
    deadline = time.monotonic() + 120
    while not is_ready():
        assert time.monotonic() < deadline, "Slurm did not start"
        time.sleep(0.2)


@pytest.fixture
def slurm(tmp_path_factory, monkeypatch):
    assert shutil.which("slurmctld", path=PATH), "Install slurm-wlm and munge."
    root = tmp_path_factory.mktemp("slurm")
    # The daemons listen at the address of this machine's name.
    host, address = socket.gethostname().split(".")[0], socket.gethostbyname(socket.gethostname())
    if not address.startswith("127."):
        pytest.skip("this machine's name does not stand for a loopback address")
    configuration = CONFIGURATION.format(
        root=root, host=host, address=address, ports=free_ports(), user=getpass.getuser()
    )
    (root / "slurm.conf").write_text(configuration)
    (root / "munge.key").touch(0o600)
    (root / "munge.key").write_bytes(os.urandom(128))
    monkeypatch.setenv("SLURM_CONF", str(root / "slurm.conf"))
    monkeypatch.setenv("PATH", PATH)
    with ExitStack() as daemons:

        def start(*command):
            daemons.callback(daemons.enter_context(subprocess.Popen(command)).terminate)

        files = {"socket": "socket", "key-file": "key", "pid-file": "pid", "seed-file": "seed"}
        start(
            "munged", "-F", "-f", *(f"--{flag}={root}/munge.{end}" for flag, end in files.items())
        )
        wait_until((root / "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D")
        wait_until(lambda: subprocess.getoutput("sinfo --noheader --format=%t") == "idle")
        yield root


@pytest.mark.full
def test_a_job_array_gives_the_grades_of_one_process(slurm, tmp_path, rastercheck):
    work = tmp_path / "the class"
    expected = mixed_class(work, 12)
    run(rastercheck, "batch", work, "--jobs", 1, "--seed", 101, "--out", tmp_path / "alone")
    run(SLURM_CLASS, 3, work, tmp_path / "the array", "--seed", 101, RASTERCHECK=str(rastercheck))
    assert dict(grades(tmp_path / "the array", "student", "grade")) == expected
    assert_same_class(tmp_path / "the array", tmp_path / "alone")
    assert (slurm / "jobs.txt").read_text().count("JobState=COMPLETED") == 3
