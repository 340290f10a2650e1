"""Real submissions for `batch`. Building is dear, so a class shares a few small programs."""

import io
import json
import os
import subprocess
import zipfile
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "candidate/examples"

A2 = (EXAMPLES / "correct.cpp").read_text()
CORRECT = A2[: A2.index("static bool insideTriangle")]
INVERTED = CORRECT.replace("return projection;", "projection.topRows(2) *= -1;\nreturn projection;")
RADIANS = CORRECT.replace("rotation_angle * MY_PI / 180", "rotation_angle")
BROKEN = CORRECT + "this does not compile\n"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name, (2025, 3, 1, 12, 0, 0)), content)
    return packed.getvalue()


def hand_in(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    folder.chmod(0o700)
    return folder


def mixed_class(folder, size):
    """Files, folders and archives, of which a quarter are broken. Returns each one's grade."""
    programs = [(CORRECT, "30"), (INVERTED, "27"), (RADIANS, "27"), (BROKEN, ""), (CORRECT, "30")]
    files, expected = {}, {}
    for i in range(size):
        student = str(200001 + i)
        name = f"{student}_学生{i}_Homework1"
        source, expected[student] = programs[i % len(programs)]
        if i % 17 == 5:
            files[name + ".zip"], expected[student] = zipped({"a.cpp": source})[:60], ""
        elif i % 3 == 0:
            files[name + ".zip"] = zipped({"hw/candidate.cpp": source, "README.md": f"By {i}"})
        elif i % 3 == 1:
            files[name + "/candidate.cpp"] = source
        else:
            files[name + "/work.zip"] = zipped({"candidate.cpp": source})
    hand_in(folder, files)
    return expected


def run(*command, status=0, **environment):
    done = subprocess.run(
        [str(word) for word in command],
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=3600,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def results(out):
    """Every result.json, by its folder, without any shard's."""
    files = [file.relative_to(out) for file in out.rglob("result.json")]
    return {
        str(file.parent): json.loads((out / file).read_bytes())
        for file in files
        if file.parts[0] != "shards" and ".rastercheck-draft" not in file.parts
    }


def assert_same_class(one, other):
    assert (one / "grades.csv").read_bytes() == (other / "grades.csv").read_bytes()
    assert results(one) == results(other)
    assert (one / "index.html").read_bytes() == (other / "index.html").read_bytes()
