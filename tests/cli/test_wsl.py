"""Under WSL, a report's path is printed as Windows can open it."""

import os
import shutil
from pathlib import Path

import pytest

from cli_tools import ROOT, run


@pytest.fixture
def under_wsl(rastercheck, tmp_path):
    def printed(wslpath, *command):
        (tmp_path / "wslpath").write_text(f"#!/bin/sh\n{wslpath}\n")
        (tmp_path / "wslpath").chmod(0o755)
        path = f"{tmp_path}:{os.environ['PATH']}"
        return run(rastercheck, *command, WSL_DISTRO_NAME="Ubuntu", PATH=path).stdout

    return printed


def test_wslpath_is_asked_where_a_folder_is(under_wsl, tmp_path):
    result = shutil.copytree(Path(__file__).parent / "stored/schema-1", tmp_path / "作业 2")
    wslpath = rf"""[ "$*" = "-w {result}" ] && printf '%s\n' 'D:\作业 2'"""
    assert under_wsl(wslpath, "show", result).endswith(" D:\\作业 2\\report.html\n")


def test_failing_that_it_is_the_distributions_share(under_wsl, tmp_path):
    pictures = [ROOT / f"golden/approved/{name}.png" for name in ("a1-0", "a1-20")]
    shown = under_wsl("exit 1", "diff", *pictures, "--out", tmp_path / "out")
    assert f"//wsl$/Ubuntu{tmp_path}/out/report.html".replace("/", "\\") in shown
