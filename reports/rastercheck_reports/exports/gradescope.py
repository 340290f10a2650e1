"""results.json for a Gradescope autograder: a test for each rubric item."""

import json
from html import escape

from ..folder import Json
from ..language import Words
from .plain import (
    NoScoreError,
    captioned_pictures,
    headline,
    item_title,
    only_program,
    text_about,
)
from .request import Request


def test_of(result: Json, item: Json) -> Json:
    test = {
        "name": item_title(item, Words(result["language"])),
        "name_format": "text",
        "output": f"<pre>{escape(text_about(result, 'item', item['id']))}</pre>",
        "output_format": "html",
    }
    faulty = any(f["severity"] == "fault" and f["item"] == item["id"] for f in result["findings"])
    # Points would show it as failed, or as passed, and it is neither.
    if (item["unjudged"] or item["bonus"]) and not item["earned"] and not faulty:
        return test
    return test | {
        "score": item["earned"],
        "max_score": 0 if item["bonus"] else item["possible"],
        "status": "failed" if faulty or item["earned"] < item["possible"] else "passed",
    }


def export_gradescope(request: Request) -> None:
    program = only_program(request)
    result = program.result
    if result["status"] == "error":
        raise NoScoreError(headline(program))
    figures = [
        f'<p>{escape(caption)}<br><img src="{url}" alt="{escape(caption)}" width="280"></p>'
        for caption, url in captioned_pictures(program, request).items()
    ]
    document = {
        "score": program.total,
        "output": f"<p>{escape(headline(program))}</p>" + "".join(figures),
        "output_format": "html",
        "extra_data": {"needs_review": result["needs_review"], "status": result["status"]},
        "tests": [test_of(result, item) for item in result["items"] if program.has_score],
    }
    request.write("gradescope.json", json.dumps(document, ensure_ascii=False, indent=1) + "\n")
