"""What a platform is told of input that got no result, such as a folder with no coursework."""

import json
from argparse import Namespace
from xml.etree.ElementTree import Element, SubElement

from .github import command
from .junit import add_outcome, document_of
from .request import one_line, write_whole


def refusal(platform: str, cause: str) -> str:
    if platform == "gradescope":
        return json.dumps({"score": 0, "output": cause, "output_format": "text"})
    if platform == "prairielearn":
        return json.dumps({"gradable": False, "format_errors": [cause]})
    suite = Element("testsuite", name="rastercheck")
    case = SubElement(suite, "testcase", classname="rastercheck", name="grading")
    add_outcome(case, "error", cause, type="rejected")
    return document_of([suite])


def write_refusal(given: Namespace) -> None:
    cause = one_line(given.cause)
    if given.format == "github":
        print(command("error", cause, title="rastercheck"))
        return
    print(cause)
    write_whole(given.out, refusal(given.format, cause))
