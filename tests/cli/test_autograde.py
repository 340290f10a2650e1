"""`rastercheck autograde`, which the bundles, the Action and the GitLab template run."""

import json
import shutil
from xml.etree import ElementTree

import pytest
import yaml

from cli_tools import EXAMPLES, ROOT, assert_refused, result_in, run


@pytest.fixture
def work(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def autograde(rastercheck, work, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def graded(platform, *options):
        return run(rastercheck, "autograde", platform, ".", "--out", "../out", *options, cwd=work)

    return graded


def site_results(done, work):
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((work.parent / "out").read_bytes())


def test_a_fault_is_a_grade_and_no_failure_of_the_autograder(autograde, work):
    shutil.copy(EXAMPLES / "inverted.cpp", work)
    assert site_results(autograde("gradescope"), work)["score"] == 47


def test_each_platform_is_told_why_there_is_no_result(autograde, work):
    cause = "holds no assignment"
    github = autograde("github")
    assert github.returncode == 2
    assert github.stdout.splitlines()[-1].startswith(f"::error title=rastercheck::. {cause}")
    assert autograde("gitlab").returncode == 2
    assert cause in ElementTree.parse(work / "../out/junit.xml").find(".//error").get("message")
    shutil.rmtree(work.parent / "out")

    results = site_results(autograde("gradescope"), work)
    assert (results["score"], results["output_format"]) == (0, "text")
    assert cause in results["output"]
    results = site_results(autograde("prairielearn"), work)
    assert results["gradable"] is False
    assert cause in results["format_errors"][0]


def test_on_a_site_a_submission_borrows_no_file_from_outside(autograde, work):
    (work.parent / "course.hpp").write_text("#error secret\n")
    source = (EXAMPLES / "correct.cpp").read_text()
    (work / "main.cpp").write_text(source + '#include "../course.hpp"\n')
    output = site_results(autograde("gradescope"), work)["output"]
    assert "lies outside" in output
    assert "secret" not in output


@pytest.mark.full
def test_a_site_takes_one_program(autograde, work):
    for name in ("correct", "inverted"):
        (work / name).mkdir()
        shutil.copy(EXAMPLES / f"{name}.cpp", work / name)
    assert "hand in only one" in site_results(autograde("gradescope"), work)["output"]


def test_neither_the_rubric_nor_the_result_can_be_the_students(autograde, work):
    (work / "mine.toml").write_text("version = 1\n")
    for name in ("mine", "mine.toml", work / "mine"):
        assert_refused(autograde("gradescope", "--rubric", name), "No rubric is installed")
    (work.parent / "out").symlink_to("nowhere")
    assert_refused(autograde("gitlab"), "exists already")


def test_github_obeys_no_command_while_a_students_text_is_printed(autograde, work):
    shutil.copy(EXAMPLES / "inverted.cpp", work / "##[error]forged.cpp")
    done = autograde("github")
    assert done.returncode == 1
    first, rest = done.stdout.split("\n", 1)
    fenced, after = rest.split(f"::{first.removeprefix('::stop-commands::')}::\n")
    assert "forged" in fenced
    starts = [line.split()[0] for line in after.splitlines()]
    assert starts == ["::notice", "::error", "::warning", "Wrote"]


@pytest.mark.full
def test_the_gitlab_job_fails_on_a_fault_and_leaves_its_artifacts(rastercheck, work):
    header, jobs = yaml.safe_load_all((ROOT / "ci/gitlab.yml").read_text())
    job = jobs["rastercheck"]
    script = "\n".join(job["script"]).replace("$[[ inputs.options ]]", "--assignment all")
    shutil.copy(EXAMPLES / "inverted.cpp", work)
    (work / "rastercheck-result").mkdir()
    (work / "rastercheck-result/result.json").write_text("{}")

    path = header["spec"]["inputs"]["path"]["default"]
    done = run(
        "sh", "-ec", f"PATH='{rastercheck.parent}':$PATH\n{script}", cwd=work, SUBMISSION=path
    )
    assert done.returncode == 1, done.stderr
    assert result_in(work / job["artifacts"]["paths"][0])["score"]["earned"] == 47
    report = ElementTree.parse(work / job["artifacts"]["reports"]["junit"])
    assert [failure.get("type") for failure in report.iter("failure")] == ["projection.inverted"]
