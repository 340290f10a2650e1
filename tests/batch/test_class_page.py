"""Writes class pages, and has class_page.test.mjs work them in headless Chromium."""

import os
import shutil
import subprocess
from pathlib import Path

from class_samples import MARKUP, broken, fault, result, scoring, tool, write_class

WORK = {
    "200001_Ada_hw2.zip": scoring(9),
    "200002_Bo_hw2.zip": result(fault("depth.reversed", 5), fault()),
    "200003_José_hw2_LATE.zip": result(bonus=5),
    "200004_张伟_hw2.zip": broken(readme=f"我完成了提高项 {MARKUP}".encode("gbk", "ignore")),
    "200004_张伟_hw2_v0.pdf": result(status="rejected"),
    f"{MARKUP.replace('/', '')}.zip": result(status="rejected", problem=MARKUP),
}
ROSTER = "id,name\n200001,Ada\n200002,Bo\n200003,José\n200004,张伟\n200005,Eve\n"


def test_in_chromium(tmp_path):
    for language in ("en", "zh"):
        write_class(tmp_path / language, WORK, ROSTER, language=language)
    assert tool("override", tmp_path / "zh", "--student=Bo", "--grade=40", "--reason=a") == 0
    assert tool("export", "feedback", tmp_path / "zh") == 0
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install chromium, or set CHROMIUM to its path."
    suite = Path(__file__).parent / "class_page.test.mjs"
    environment = os.environ | {"CHROMIUM": chromium, "REPORT_PAGES": str(tmp_path)}
    subprocess.run(["node", "--test", suite], env=environment, check=True, timeout=900)
