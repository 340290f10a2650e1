"""The suite itself: it is whole, and its comparison can fail. Nothing is compiled here."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from .assembly import ROOT, ids_reached_in_process, programs, quick_programs, read_toml
from .campaign import objections
from .grading import Grade, disagreements
from .mutation import all_mutants, survivors, swapped_lines


@cache
def catalogue():
    return {
        f"{topic}.{name}": entry
        for file in ROOT.glob("grader/catalogue/findings/*.toml")
        for topic, entries in read_toml(file).items()
        for name, entry in entries.items()
        if name not in ("place", "en", "zh")
    }


def test_every_program_assembles_and_differs_from_all_others():
    names = {}
    for program in programs().values():
        saved = (*program.texts().items(), program.setting("encoding"), program.setting("newline"))
        assert names.setdefault(saved, program.name) == program.name
        assert program.correct != bool(program.faults or program.advice), program.name
        assert len(program.lines_at_fault()) in (0, len(program.faults)), program.name


def test_every_finding_has_a_program():
    known = set(catalogue())
    expected = {label.split(":")[0] for p in programs().values() for label in p.labels()}
    assert expected == known


def test_the_quick_tests_reach_every_finding():
    quick = [programs()[name] for name in quick_programs()]
    built = {label.split(":")[0] for p in quick for label in p.labels()}
    assert built | ids_reached_in_process() == set(catalogue())


def ids_in_code():
    """Each line of the grader's C++ that has a string like an id, with that string."""
    topics = "|".join({name.split(".")[0] for name in catalogue()})
    for file in ROOT.glob("grader/**/*.[ch]pp"):
        for line in file.read_text(encoding="utf-8").splitlines():
            for name in re.findall(rf'"((?:{topics})\.[a-z-]*)"', line):
                yield f"{file.relative_to(ROOT)}: {line.strip()}", name


def test_no_id_in_the_code_is_misspelt():
    found = list(ids_in_code())
    assert len(found) > len(catalogue()) / 2
    assert [line for line, name in found if name not in catalogue()] == []


def test_no_code_branches_on_an_id():
    compared = r'(==|!=|starts_with\(|ends_with\(|contains\()\s*"{0}"|"{0}"\s*(==|!=)'
    assert [line for line, name in ids_in_code() if re.search(compared.format(name), line)] == []


def test_every_premise_that_a_check_asks_about_exists():
    asked = {
        name
        for file in ROOT.glob("grader/checks/**/*.cpp")
        for name in re.findall(r'given\.(?:holds|blocked)\(\s*"([^"]+)"', file.read_text())
    }
    assert asked
    assert asked <= set(read_toml(ROOT / "grader/catalogue/precedence.toml")["premise"])


def test_every_expected_variant_is_in_the_catalogue():
    for label in {label for program in programs().values() for label in program.labels()}:
        name, _, variant = label.partition(":")
        assert not variant or variant in catalogue()[name]["en"], label


def test_a_swap_changes_one_thing():
    assert list(swapped_lines("a[2] = -b.x() * 0.5 + 3;")) == [
        "a[2] = -b.x() / 0.5 + 3;",
        "a[2] = -b.x() * 0.5 - 3;",
        "a[2] = -b.y() * 0.5 + 3;",
        "a[2] = b.x() * 0.5 + 3;",
        "a[0] = -b.x() * 0.5 + 3;",
        "a[2] = -b.x() * 0.5 + 4;",
        "a[2] = -b.x() * 0.0 + 3;",
    ]


def test_each_survivor_names_one_mutant():
    assert len({str(mutant.program.texts()) for mutant in all_mutants()}) == len(all_mutants())
    made = Counter((mutant.part, mutant.line) for mutant in all_mutants())
    for part, lines in survivors().items():
        for line in lines:
            assert made[part, line] == 1, line


def a1_grade(*findings, earned=30, bonus=0):
    score = {"earned": earned, "possible": 30, "bonus": bonus, "unjudged": 0}
    result = {"assignment": "a1", "status": "graded", "needs_review": False, "score": score}
    return Grade(int(earned < 30), "", result | {"findings": list(findings)}, ROOT, [])


def model_fault(**changes):
    place = {"file": "candidate.cpp", "line": 4, "first_line": 3, "last_line": 11}
    fault = {"id": "model.radians", "variant": "", "severity": "fault", "message": "m"}
    return fault | {"location": place} | changes


ELSEWHERE = {"file": "candidate.cpp", "line": 15, "first_line": 14, "last_line": 26}
RIGHT = a1_grade(model_fault(), earned=27)


@pytest.mark.parametrize(
    ("got", "objection"),
    [
        (a1_grade(earned=27), "missing fault model.radians"),
        (a1_grade(model_fault(), model_fault(), earned=27), "unexpected fault model.radians"),
        (a1_grade(model_fault(), model_fault(severity="advice"), earned=27), "unexpected advice"),
        (a1_grade(model_fault(), earned=25), "earned is 25, not 27"),
        (a1_grade(model_fault(), earned=27, bonus=5), "bonus is 5, not 0"),
        (a1_grade(model_fault(location=None), earned=27), "outside the function"),
        (a1_grade(model_fault(location=ELSEWHERE), earned=27), "outside the function"),
        (replace(RIGHT, exit_status=0), "exit status is 0"),
        (replace(RIGHT, changed_files=["candidate.cpp"]), "candidate.cpp was changed"),
        (replace(RIGHT, result=None), "no grade"),
    ],
)
def test_each_departure_from_the_expected_verdict_is_one_line(got, objection):
    program = programs()["model-radians"]
    assert disagreements(program, RIGHT) == []
    [line] = disagreements(program, got)
    assert objection in line


def test_a_mutant_with_full_marks_is_objected_to():
    mutant = all_mutants()[0]
    assert objections(mutant, RIGHT) == []
    assert objections(mutant, a1_grade()) == ["survived"]
