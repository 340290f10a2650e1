"""`export junit`, `gradescope`, `prairielearn` and `github`."""

import hashlib
import json
import re
from xml.etree import ElementTree

import pytest

from class_samples import MARKUP, broken, fault, result, tool, write_class, write_result

HOSTILE = f"{MARKUP}\n::error::forged\r\n\n# [link](x) 100% \x00\uffff [[ATTACHMENT|secret]]"
BONUS_FAULT = fault("supersampling.wrong", 0, check="supersampling", item="supersampling")


def hostile():
    log = {"kind": "log", "text": HOSTILE + "长" * 2**20}
    return result(fault(message=HOSTILE, evidence=[log]), submission=HOSTILE)


@pytest.fixture
def export(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def exported(kind, document):
        write_result(tmp_path / "out", document)
        assert tool("export", kind, "out", "--out", "exported") == 0
        saved = (tmp_path / "exported").read_bytes()
        assert len(saved) < 10**6
        readers = {"junit": ElementTree.fromstring, "github": bytes.decode}
        return readers.get(kind, json.loads)(saved)

    return exported


def counts(suites):
    return [int(suites.get(name)) for name in ("tests", "failures", "errors", "skipped")]


def test_junit_has_a_case_for_each_check(export):
    suites = export("junit", result(fault()))
    assert counts(suites) == counts(suites[0]) == [2, 1, 0, 1]
    case = suites.find("testsuite/testcase[@name='projection']")
    assert case.find("failure").get("type") == "projection.inverted"
    assert "main.cpp:31\nMessage of projection.inverted\nHint: " in case.findtext("failure")
    assert case.findtext("system-out") == "[[ATTACHMENT|out/own.png]]"


def test_junit_fails_only_where_the_exit_status_does(export):
    document = result(BONUS_FAULT, bonus=1)
    assert counts(export("junit", document))[1] == 0
    document["provenance"]["rubric"]["strict"] = True
    assert counts(export("junit", document))[1] == 1
    assert counts(export("junit", result(status="error"))) == [1, 0, 1, 0]
    skipped = export("junit", result(unjudged=5)).find(".//skipped")
    assert skipped.get("message").startswith("Needs a human look")


def test_junit_says_in_text_what_gitlab_must_show(export):
    assert "Needs a human look" in export("junit", result(unjudged=5)).findtext(".//skipped")
    assert "Needs a human look" in export("junit", broken()).findtext(".//failure")
    assert "Why" in export("junit", result(status="rejected", problem="Why")).findtext(".//error")


def test_junit_keeps_a_students_text_as_text(export):
    text = export("junit", hostile()).findtext(".//failure")
    assert '</script></pre><b id="x"' in text
    assert "\\x1b" in text
    assert "[[ATTACHMENT" not in text


def test_several_results_get_a_suite_each_or_are_chosen_among(tmp_path, capsys):
    write_result(tmp_path / "one", result(assignment="a1"))
    write_result(tmp_path / "two", result())
    listed = [{"folder": "one"}, {"folder": "two"}]
    index = {"schema": 1, "language": "en", "name": "all", "results": listed}
    (tmp_path / "index.json").write_text(json.dumps(index))
    assert tool("export", "junit", tmp_path) == 0
    cases = ElementTree.parse(tmp_path / "junit.xml").iter("testcase")
    assert len({(case.get("classname"), case.get("name")) for case in cases}) == 4
    assert tool("export", "gradescope", tmp_path) == 2
    assert "--assignment" in capsys.readouterr().err
    assert tool("export", "gradescope", tmp_path, "--assignment", "a1") == 0
    assert json.loads((tmp_path / "gradescope.json").read_text())["score"] == 30


def test_a_class_is_refused_as_its_overrides_would_be_lost(tmp_path):
    assert tool("export", "gradescope", write_class(tmp_path, {"Ada": result()})) == 2


def test_gradescope_adds_the_bonus_without_raising_the_maximum(export):
    document = export("gradescope", result(fault(), bonus=5))
    assert document["score"] == 47
    assert [(test["score"], test["max_score"], test["status"]) for test in document["tests"]] == [
        (42, 45, "failed"),
        (5, 0, "passed"),
    ]
    assert document["output"].count('<img src="data:image/png;base64,') == 2


def test_gradescope_shows_unjudged_points_as_neither_passed_nor_failed(export):
    document = export("gradescope", result(unjudged=45))
    assert "45 not judged · Needs a human look" in document["output"]
    assert document["extra_data"]["needs_review"]
    assert not any("status" in test or "score" in test for test in document["tests"])


def test_gradescope_gets_escaped_html(export):
    test = export("gradescope", hostile())["tests"][0]
    assert test["output_format"] == "html"
    assert re.findall("<.*?>", test["output"]) == ["<pre>", "</pre>"]
    refused = export("gradescope", result(status="rejected", problem=MARKUP, pictures={}))
    assert re.findall("<.*?>", refused["output"]) == ["<p>", "</p>"]


def test_gradescope_gets_no_score_for_a_failure_of_ours(tmp_path):
    assert tool("export", "gradescope", write_result(tmp_path, result(status="error"))) == 3
    assert not (tmp_path / "gradescope.json").exists()


def test_prairielearn_gets_a_fraction_and_points_for_every_test(export):
    document = export("prairielearn", result(fault(points=9)))
    assert (document["gradable"], document["score"]) == (True, 0.8)
    assert [(test["points"], test["max_points"]) for test in document["tests"]] == [
        (36, 45),
        (0, 0),
    ]
    assert all(image["url"].startswith("data:image/png") for image in document["images"])
    assert export("prairielearn", result(bonus=5))["score"] == 1
    assert "Needs a human look" in export("prairielearn", result(unjudged=5))["message"]
    assert "\x1b" not in export("prairielearn", hostile())["tests"][0]["output"]


@pytest.mark.parametrize("document", [broken(), result(status="rejected"), result(status="error")])
def test_prairielearn_charges_no_attempt_for_what_was_not_graded(export, document):
    exported = export("prairielearn", document)
    assert exported["gradable"] is False
    assert exported["format_errors"]
    assert "score" not in exported


def test_github_annotates_the_file_in_the_checkout(export, tmp_path, capsys):
    for folder, source in (("a,1", b"other"), ("a,2", b"this")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "main.cpp").write_bytes(source)
    document = result(fault(title="One: two"), BONUS_FAULT, unjudged=5)
    document["provenance"]["sources"]["main.cpp"] = hashlib.sha256(b"this").hexdigest()
    assert "<td>37 / 45</td>" in export("github", document)
    overall, error, warning, _ = capsys.readouterr().out.splitlines()
    assert overall == "::warning title=work::37 / 45 · 5 not judged · Needs a human look"
    assert error.startswith("::error file=a%2C2/main.cpp,line=31,title=One%3A two::One: two [")
    assert warning.startswith("::warning ")


def test_github_obeys_no_command_of_a_students(export, capsys):
    summary = export("github", hostile())
    lines = capsys.readouterr().out.split("\n")
    assert [line.split()[0] for line in lines if line] == ["::notice", "::error", "Wrote"]
    assert "%0A::error::forged%0A%0A# [link](x) 100%25" in lines[1]
    blocks = r"<pre>[^<]*</pre>|<(h2|p)>[^<\n]*</\1>|<table>.*</table>"
    assert re.sub(blocks, "", summary).strip() == ""


def test_github_adds_to_the_steps_summary_within_its_limit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    summary = tmp_path / "step"
    summary.write_text("Earlier\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    write_result(tmp_path, result(*[fault(points=0, message="长" * 5000)] * 100))
    assert tool("export", "github", tmp_path) == 0
    assert summary.read_text().startswith("Earlier\n<h2>work</h2>")
    assert 900_000 < summary.stat().st_size < 2**20
