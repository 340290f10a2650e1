"""A result at a glance, for the top of its page and for its line in an index."""

from dataclasses import dataclass

from .folder import Json


@dataclass(frozen=True)
class Summary:
    outcome: str  # pass, fail, review, rejected or error.
    has_score: bool
    faults: list[Json]


def summarise(result: Json) -> Summary:
    faults = [finding for finding in result["findings"] if finding["severity"] == "fault"]
    if result["status"] in ("rejected", "error"):
        return Summary(result["status"], False, faults)
    outcome = "fail" if faults else "review" if result["needs_review"] else "pass"
    return Summary(outcome, True, faults)
