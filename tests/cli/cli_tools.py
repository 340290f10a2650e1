"""Runs rastercheck as a user would. Grading is dear, so the tests share a few programs."""

import json
import os
import subprocess
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "candidate/examples"
SCHEMA = json.loads((ROOT / "docs/result.schema.json").read_bytes())


def closed(schema):
    """The schema admits keys to come, but must describe each one that is written today."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: part if key in ("if", "then") else closed(part) for key, part in schema.items()}
    return inner | ({"additionalProperties": False} if "properties" in schema else {})


def run(*command, cwd=None, **environment):
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


def result_in(folder):
    result = json.loads((folder / "result.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator(closed(SCHEMA)).validate(result)
    return result


def faults_in(folder):
    return [f["id"] for f in result_in(folder)["findings"] if f["severity"] == "fault"]


def assert_refused(done, cause):
    assert done.returncode == 2, done.stdout + done.stderr
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert cause in done.stderr
