"""Writes sample pages, and has the suites in browser/ work them in headless Chromium."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import report_samples as samples
from rastercheck_reports import folder as folder_module
from rastercheck_reports.__main__ import main

SUITES = sorted((Path(__file__).parent / "browser").glob("*.test.js"))


@pytest.fixture(scope="module")
def pages(tmp_path_factory, check_faulty_example):
    root = tmp_path_factory.mktemp("pages")

    def write(kind, folder):
        assert main([kind, str(folder)]) == 0

    write("result", samples.write_rich_result(root / "en"))
    write("result", samples.write_result(root / "pass"))
    write("result", samples.write_with_text(root / "markup", "result", samples.MARKUP))
    lines = samples.seam_evidence(root / "wireframe") | {"samples": []}
    write("result", samples.write_result(root / "wireframe", samples.finding(evidence=[lines])))
    check_faulty_example("far_in_front", root / "real", "--lang", "zh")
    write("diff", samples.write_diff(root / "diff"))
    write("diff", samples.write_resized_diff(root / "resized"))
    write("index", samples.write_index(root / "index"))
    write("result", root / "index/作业 #2")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folder_module, "EMBEDDED_PICTURE_BYTES", 0)
        write("diff", samples.write_diff(root / "linked"))
    # A report must stand alone.
    for name in ("en", "real", "diff"):
        shutil.rmtree(root / name / "images")
    return root


@pytest.mark.parametrize("suite", SUITES, ids=lambda path: path.name)
def test_in_chromium(pages, suite):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install chromium, or set CHROMIUM to its path."
    environment = os.environ | {"CHROMIUM": chromium, "REPORT_PAGES": str(pages)}
    subprocess.run(["node", "--test", suite], env=environment, check=True, timeout=900)
