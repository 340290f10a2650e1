"""results.json for a PrairieLearn external grader. Its element escapes text, so this does not."""

import json

from ..folder import Json
from ..language import Words
from ..staff.graded import Program
from .plain import (
    captioned_pictures,
    finding_text,
    headline,
    item_title,
    only_program,
    text_about,
)
from .request import Request, printable


def not_gradable(program: Program) -> Json:
    """This costs the student no attempt."""
    say, findings = Words(program.result["language"]), program.result["findings"]
    causes = [
        printable(finding["message"]) for finding in findings if finding["severity"] == "fault"
    ]
    return {
        "gradable": False,
        "format_errors": causes or [headline(program)],
        "output": "\n\n".join(finding_text(finding, say) for finding in findings),
    }


def gradable(program: Program, request: Request) -> Json:
    result, say = program.result, Words(program.result["language"])
    possible = result["score"]["possible"]
    pictures = captioned_pictures(program, request)
    return {
        "gradable": True,
        "score": min(1, program.total / possible) if possible else 1,
        "message": headline(program),
        "images": [{"label": caption, "url": url} for caption, url in pictures.items()],
        "tests": [
            {
                "name": item_title(item, say),
                "points": item["earned"],
                "max_points": 0 if item["bonus"] else item["possible"],
                "output": text_about(result, "item", item["id"]),
            }
            for item in result["items"]
        ],
    }


def export_prairielearn(request: Request) -> None:
    program = only_program(request)
    is_graded = program.result["status"] == "graded"
    document = gradable(program, request) if is_graded else not_gradable(program)
    document["needs_review"] = program.result["needs_review"]
    request.write("prairielearn.json", json.dumps(document, ensure_ascii=False, indent=1) + "\n")
