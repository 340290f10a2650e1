"""A result in plain words, for the platforms that show it to one student."""

from ..folder import Json, UnusableInputError
from ..language import Words
from ..staff.graded import Program
from ..staff.table import points_text
from .request import Request, printable

LONGEST_LOG = 6000  # Letters. The platforms limit the whole to about 1 MB.


class NoScoreError(Exception):
    """rastercheck itself failed, and the platform has no way to say so but to get no result."""


def programs_of(request: Request) -> list[Program]:
    if request.graded.is_batch:
        raise UnusableInputError(
            "This format is for one student, and shows no override: name that student's folder."
        )
    programs = [
        program
        for submission in request.graded.submissions
        for program in submission.programs
        if request.assignment in (None, program.result["assignment"])
    ]
    if not programs:
        raise UnusableInputError(f"{request.graded.name} holds no result for {request.assignment}.")
    return programs


def only_program(request: Request) -> Program:
    programs = programs_of(request)
    if len(programs) > 1:
        raise UnusableInputError(
            f"This format takes one result, and {request.graded.name} has {len(programs)}: "
            "choose with --assignment, or name that result's own folder."
        )
    return programs[0]


def headline(program: Program) -> str:
    result, say = program.result, Words(program.result["language"])
    if not program.has_score:
        return printable(f"{say('outcome.' + result['status'])}: {result['problem']}")
    score = {name: points_text(points) for name, points in result["score"].items()}
    parts = [f"{score['earned']} / {score['possible']}"]
    if result["score"]["bonus"]:
        parts.append(say("score.bonus", n=score["bonus"]))
    if result["score"]["unjudged"]:
        parts.append(say("score.unjudged", n=score["unjudged"]))
    if result["needs_review"]:
        parts.append(say("outcome.review"))
    return " · ".join(parts)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LOG else text[:LONGEST_LOG] + "…"


def finding_text(finding: Json, say: Words) -> str:
    cost = say("finding.cost", n=points_text(finding["points"])) if finding["points"] else ""
    places = filter(None, (finding["location"], finding["related"]))
    lines = [
        f"{finding['title']} [{finding['id']}] {cost}".strip(),
        *(f"{place['file']}:{place['line']}".removesuffix(":0") for place in places),
        finding["message"],
        f"{say('finding.hint')}: {finding['hint']}" if finding.get("hint") else "",
        *(entry["text"] for entry in finding["evidence"] if entry["kind"] == "log"),
    ]
    return shortened(printable("\n".join(filter(None, lines))))


def text_about(result: Json, key: str, name: str) -> str:
    """The findings of one item or check, and why its checks passed or were skipped."""
    say = Words(result["language"])
    findings = [finding for finding in result["findings"] if finding[key] == name]
    checks = [check for check in result["checks"] if check["id" if key == "check" else key] == name]
    reasons = [
        f"{check['title']}: {check['reason']}" for check in checks if check["status"] != "fail"
    ]
    return "\n\n".join(
        [*(finding_text(finding, say) for finding in findings), *map(printable, reasons)]
    )


def item_title(item: Json, say: Words) -> str:
    unjudged = say("score.unjudged", n=points_text(item["unjudged"]))
    return f"{item['title']} ({unjudged})" if item["unjudged"] else str(item["title"])


def fails(result: Json, finding: Json) -> bool:
    """As for the exit status, a fault in a bonus counts only under --strict."""
    in_bonus = any(item["bonus"] and item["id"] == finding["item"] for item in result["items"])
    strict = result["provenance"]["rubric"]["strict"]
    return bool(finding["severity"] == "fault" and (strict or not in_bonus))


def captioned_pictures(program: Program, request: Request) -> dict[str, str]:
    """Data URLs. A picture of noise would take all the room that a platform gives."""
    say, folder = Words(program.result["language"]), request.graded.folder
    return {
        say("picture." + role): folder.picture_url(program.file(name))
        for role, name in program.result["pictures"].items()
        if name and folder.path(program.file(name)).stat().st_size < 150_000
    }
