"""The manual page, and the JSON Schema that `result_in` holds each result to."""

import re
from pathlib import Path

import jsonschema
import pytest

from cli_tools import ROOT, SCHEMA, result_in, run

STORED = Path(__file__).parent / "stored/schema-1"


def test_the_manual_names_every_command_and_option(rastercheck):
    manual = (ROOT / "docs/rastercheck.1").read_text().replace("\\-", "-")

    def compare(*command):
        usage = run(rastercheck, *command, "--help").stdout
        for option in re.findall(r"--[a-z-]+", usage):
            assert re.search(rf"{option}(?![a-z-])", manual), f"{command} {option}"
        for name in re.findall(r"^  (\w+)", usage.partition("Subcommands:")[2], re.MULTILINE):
            assert re.search(rf"^\.B.*\b{name}\b", manual, re.MULTILINE), name
            yield name
            yield from compare(*command, name)

    assert {"check", "bundle", "verify"} < set(compare())


def test_the_schema_takes_a_stored_result_and_keys_to_come():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    jsonschema.validate(result_in(STORED) | {"later": 1}, SCHEMA)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda result: result.pop("score"),
        lambda result: result.update(status="error"),
        lambda result: result["score"].update(earned="42"),
        lambda result: result["checks"][0].update(status="skip"),
        lambda result: result["findings"][0].update(severity="advice", points=1),
        lambda result: result["findings"][0].update(evidence=[{"kind": "matrix"}]),
    ],
)
def test_the_schema_refuses_a_spoilt_result(spoil):
    result = result_in(STORED)
    spoil(result)
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(result)
