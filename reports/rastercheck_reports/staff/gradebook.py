"""One grade for each student and assignment: which work counts, and whether staff must decide."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass

from ..folder import UnusableInputError
from .graded import Graded, Program
from .names import plain_id
from .overrides import FILE, Override, Overrides
from .owners import Attempt, Owner, find_owners


@dataclass(frozen=True)
class Work:
    attempt: Attempt
    program: Program

    def order(self) -> tuple[int, int, bool]:
        return self.attempt.claim.attempt, self.attempt.claim.copy, bool(self.program.assignment)


@dataclass(eq=False)
class Grade:
    owner: Owner
    assignment: str
    possible: float
    bonus_possible: float
    works: list[Work]  # The last one counts.
    late: bool
    decision: Override | None = None  # Whether or not it still holds.

    @property
    def counted(self) -> Work | None:
        return self.works[-1] if self.works else None

    @property
    def sources(self) -> str:
        hashes = " ".join(sorted({work.program.sources for work in self.works}))
        # The letter keeps a spreadsheet from reading it as a number.
        return "s" + hashlib.sha256(hashes.encode()).hexdigest()[:12] if hashes else "none"

    @property
    def lapse(self) -> str:
        """Why the decision no longer holds."""
        if self.decision and self.decision.sources != self.sources:
            return "sources-changed"
        return "total-changed" if self.decision and self.decision.out_of != self.possible else ""

    @property
    def override(self) -> Override | None:
        return None if self.lapse else self.decision

    @property
    def doubts(self) -> list[str]:
        """Why staff must decide."""
        if self.override:
            return []
        doubts = [self.lapse]
        if last := self.counted:
            result = last.program.result
            rivals = [work.program for work in self.works if work.order() == last.order()]
            if len({(rival.total, rival.result["needs_review"]) for rival in rivals}) > 1:
                doubts.append("several")
            if result["needs_review"]:
                doubts.append("unjudged" if result["status"] == "graded" else result["status"])
            if last.program.assignment and last.attempt.claim.assignment not in claims_of(last):
                doubts.append("misnamed")
        return list(filter(None, doubts))

    @property
    def status(self) -> str:
        if self.override:
            return "overridden"
        return "review" if self.doubts else "graded" if self.works else "missing"

    @property
    def points(self) -> float | None:
        """With the bonus. None is a blank, and never a zero."""
        if self.override:
            return self.override.grade
        return self.counted.program.total if self.counted and not self.doubts else None


def claims_of(work: Work) -> tuple[str, ...]:
    """The assignments that a file holding this program may be named for."""
    assignment = work.program.assignment
    return ("", "a1", "a2") if assignment == "all" else ("", assignment)


def works_in(attempt: Attempt) -> list[Work]:
    """A file that is named for one assignment counts for no other that it carries along."""
    works = [Work(attempt, program) for program in attempt.submission.programs]
    return [work for work in works if attempt.claim.assignment in claims_of(work)] or works


class Gradebook:
    def __init__(self, graded: Graded) -> None:
        self.graded = graded
        self.owners = find_owners(graded)
        self._works = {
            owner: [work for attempt in owner.attempts for work in works_in(attempt)]
            for owner in self.owners
        }
        self.assignments = self._set_assignments()
        programs = [program for each in graded.submissions for program in each.programs]
        # A program's own totals win over those of a refused file, whose assignment is assumed.
        self._totals = {
            program.result["assignment"]: program.result["score"]
            for program in sorted(programs, key=lambda program: bool(program.assignment))
        }
        self.grades = [grade for owner in self.owners for grade in self._grades_of(owner)]
        self.overrides = Overrides(graded.folder)
        self.unused_overrides = [
            entry for entry in self.overrides.entries if not self._apply(entry)
        ]

    def _set_assignments(self) -> list[str]:
        """The commonest, and any that over half as many students handed in."""
        handed_in = Counter(
            assignment
            for works in self._works.values()
            for assignment in {work.program.assignment for work in works} - {""}
        )
        most = max(handed_in.values(), default=0)
        assumed = [
            work.program.result["assignment"] for each in self._works.values() for work in each
        ]
        return sorted(name for name, count in handed_in.items() if 2 * count > most) or assumed[:1]

    def _grades_of(self, owner: Owner) -> list[Grade]:
        by_assignment: dict[str, list[Work]] = defaultdict(list)
        held = {work.program.assignment for work in self._works[owner]}
        lacking = [name for name in self.assignments if name not in held] or self.assignments
        for work in self._works[owner]:
            claimed = work.attempt.claim.assignment
            assumed = claimed if claimed in self._totals else lacking[-1]
            by_assignment[work.program.assignment or assumed].append(work)
        if owner.student.row is not None and self.graded.is_whole:
            for assignment in self.assignments:
                by_assignment.setdefault(assignment, [])
        return [self._grade(owner, name, by_assignment[name]) for name in sorted(by_assignment)]

    def _grade(self, owner: Owner, assignment: str, works: list[Work]) -> Grade:
        works.sort(key=lambda work: (work.order(), work.program.total))
        totals = self._totals[assignment]
        late = bool(works) and (owner.student.late or self._is_late(works[-1].attempt))
        return Grade(owner, assignment, totals["possible"], totals["bonus_possible"], works, late)

    def _is_late(self, attempt: Attempt) -> bool:
        due, modified = self.graded.due, attempt.submission.modified
        return attempt.claim.late or (due is not None and modified is not None and modified > due)

    def grades_named(self, student: str, assignment: str = "") -> list[Grade]:
        name = plain_id(student)
        owners = [owner for owner in self.owners if plain_id(owner.key) == name]
        owners = owners or [owner for owner in self.owners if name in owner.aliases()]
        return [
            grade
            for grade in self.grades
            if grade.owner in owners and assignment in ("", grade.assignment)
        ]

    def _apply(self, override: Override) -> bool:
        grades = self.grades_named(override.student, override.assignment)
        if len(grades) != 1:
            return False
        if grades[0].decision:
            file = self.graded.folder.path(FILE)
            raise UnusableInputError(f"{file} has two grades for {override.student}: remove one.")
        grades[0].decision = override
        return True

    def with_status(self, status: str) -> list[Grade]:
        return [grade for grade in self.grades if grade.status == status]

    def loose_ends(self) -> dict[str, list[Grade]]:
        return {
            "missing": self.with_status("missing"),
            "unmatched": [grade for grade in self.grades if grade.owner.unmatched],
            "repeated": [g for g in self.grades if len(g.works) > 1 or g.owner.namesake],
            "late": [grade for grade in self.grades if grade.late],
        }

    def grades_for(self, assignment: str | None) -> list[Grade]:
        grades = [grade for grade in self.grades if assignment in (None, grade.assignment)]
        if assignment and not grades:
            raise UnusableInputError(f"Nobody in {self.graded.name} handed in {assignment}.")
        return grades
