"""The `override` command."""

from ..folder import UnusableInputError
from .gradebook import Grade, Gradebook
from .overrides import Override
from .table import number_in


def one_grade(book: Gradebook, student: str, assignment: str) -> Grade:
    grades = book.grades_named(student, assignment)
    if not grades:
        raise UnusableInputError(
            f"No grade fits {student} {assignment}".strip() + ": see grades.csv."
        )
    if len(grades) > 1:
        choices = ", ".join(f"{grade.owner.key} ({grade.assignment})" for grade in grades)
        raise UnusableInputError(f"Choose one with --student and --assignment: {choices}.")
    return grades[0]


def decide(book: Gradebook, grade: Grade, points_given: str, reason: str) -> None:
    points, most = number_in(points_given), grade.possible + grade.bonus_possible
    if points is None or points > most:
        raise UnusableInputError(f"--grade {points_given} is not a number from 0 to {most:g}.")
    if not reason.strip():
        raise UnusableInputError("An override needs a --reason, which the student will see.")
    decision = Override(
        grade.owner.key, grade.assignment, points, grade.possible, reason.strip(), grade.sources
    )
    book.overrides.replace(grade.decision, decision)
    grade.decision = decision


def undo(book: Gradebook, grade: Grade) -> None:
    if not grade.decision:
        raise UnusableInputError(f"{grade.owner.key} has no override to remove.")
    book.overrides.replace(grade.decision, None)
    grade.decision = None
