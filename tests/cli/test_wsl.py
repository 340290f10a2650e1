"""Under WSL, a report's path is printed as Windows can open it."""

import shutil
from pathlib import Path

import pytest

from cli_tools import ROOT, run


@pytest.fixture
def result(tmp_path):
    return shutil.copytree(Path(__file__).parent / "stored/schema-1", tmp_path / "作业 2")


def test_wslpath_is_asked_where_a_folder_is(rastercheck, result, tmp_path):
    tool = tmp_path / "wslpath"
    tool.write_text(f'#!/bin/sh\n[ "$*" = "-w {result}" ] && printf "%s\\n" "D:\\\\作业 2"\n')
    tool.chmod(0o755)
    shown = run(rastercheck, "show", result, WSL_DISTRO_NAME="Ubuntu", PATH=str(tmp_path)).stdout
    assert shown.endswith(" D:\\作业 2\\report.html\n")


def test_without_wslpath_it_is_the_distributions_share(rastercheck, result):
    pictures = [ROOT / f"golden/approved/{name}.png" for name in ("a1-0", "a1-20")]
    expected = "\\\\wsl$\\Ubuntu" + str(result / "report.html").replace("/", "\\")
    for command in (("show", result), ("diff", *pictures, "--out", result / "diff")):
        shown = run(rastercheck, *command, WSL_DISTRO_NAME="Ubuntu", PATH="/nowhere").stdout
        assert expected in shown.replace("\\diff", "")
