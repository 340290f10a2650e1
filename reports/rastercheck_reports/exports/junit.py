"""JUnit XML, for GitLab and Jenkins: a suite for each program, and a case for each check."""

import os
import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..folder import Json
from ..language import Words
from ..staff.graded import Program
from .plain import fails, headline, programs_of, text_about
from .request import Request, printable

COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def add_outcome(case: Element, tag: str, message: str, text: str = "", **more: str) -> None:
    """GitLab shows an element's text, and never its message."""
    SubElement(case, tag, more, message=message).text = text or message


def add_check(case: Element, result: Json, check: Json) -> None:
    # GitLab would take a student's own [[ATTACHMENT|path]] for ours.
    text = text_about(result, "check", check["id"]).replace("[[ATTACHMENT", "[ [ATTACHMENT")
    reason, review = printable(check["reason"]), Words(result["language"])("outcome.review")
    faults = [f for f in result["findings"] if f["check"] == check["id"] and fails(result, f)]
    if faults:
        text += f"\n\n{review}" if result["needs_review"] else ""
        add_outcome(case, "failure", reason, text, type=faults[0]["id"])
        return
    if check.get("skipped") == "unjudged":
        reason = f"{review}: {reason}"
    if check["status"] != "pass":
        add_outcome(case, "skipped", reason)
    SubElement(case, "system-out").text = text


def suite_of(program: Program, request: Request) -> Element:
    result, name = program.result, printable(program.folder or request.graded.name)
    suite = Element("testsuite", name=name)
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="score", value=headline(program))
    SubElement(
        properties, "property", name="needs_review", value=str(result["needs_review"]).lower()
    )
    if not program.has_score:
        case = SubElement(suite, "testcase", classname=name, name="grading")
        add_outcome(case, "error", headline(program), type=result["status"])
        return suite
    for check in result["checks"]:
        case = SubElement(suite, "testcase", classname=name, name=check["id"])
        add_check(case, result, check)
        if case.find("failure") is not None and result["pictures"]["own"]:
            picture = request.graded.folder.path(program.file(result["pictures"]["own"]))
            SubElement(
                case, "system-out"
            ).text = f"[[ATTACHMENT|{printable(os.path.relpath(picture))}]]"
    return suite


def document_of(each_suite: list[Element]) -> str:
    suites = Element("testsuites", name="rastercheck")
    suites.extend(each_suite)
    for element in (suites, *suites):
        for count, tag in COUNTS.items():
            element.set(count, str(len(list(element.iter(tag)))))
    indent(suites)
    # XML has no way to write these two.
    text = re.sub("[\ufffe\uffff]", "\ufffd", tostring(suites, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def export_junit(request: Request) -> None:
    suites = [suite_of(program, request) for program in programs_of(request)]
    request.write("junit.xml", document_of(suites))
