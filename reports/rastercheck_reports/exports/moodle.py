"""Moodle's offline grading worksheet, filled in."""

from ..folder import UnusableInputError
from ..staff.gradebook import Grade, Gradebook
from ..staff.roster import Roster
from ..staff.table import Rows, number_in, points_text, table_text
from .request import Request, who
from .sites import by_row, column_named, one_assignment, scale, sheet_of, with_site_ids


def export_moodle(request: Request) -> None:
    grades = one_assignment(Gradebook(request.graded), request)
    sheet = sheet_of("moodle", request)
    rows = filled_in(sheet, grades, request) if sheet else from_file_names(grades, request)
    request.write("moodle.csv", table_text(rows))


def maximum_column(sheet: Roster) -> int:
    """The headings are translated, but this is the last column with one number all the way down."""
    for column in reversed(range(2, len(sheet.headings))):
        values = {number_in(row[column]) for row in sheet.table[1:]}
        if len(values) == 1 and all(values):
            return column
    raise UnusableInputError(
        f"{sheet.path} has no maximum grade: set the assignment to use points."
    )


def capped(grade: Grade, factor: float, most: float, request: Request) -> str:
    """Moodle skips a grade above the maximum, as a bonus can be."""
    if grade.points is None:
        return ""
    if round(factor * grade.points, 2) > most:
        request.tell("capped", who=who(grade), most=points_text(most))
    return points_text(min(factor * grade.points, most))


def filled_in(sheet: Roster, grades: list[Grade], request: Request) -> Rows:
    maximum = maximum_column(sheet)
    column = column_named(request.column, sheet) if request.column else maximum - 1
    sample = sheet.table[1][maximum]
    most = number_in(sample) or 0
    factor = scale(grades, most, request)
    for row, grade in by_row(grades, sheet, request).items():
        points = capped(grade, factor, most, request)
        sheet.table[row][column] = points.replace(".", ",") if "," in sample else points
    return sheet.table


def from_file_names(grades: list[Grade], request: Request) -> Rows:
    rows = [["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"]]
    for number, grade in with_site_ids(grades, "moodle", request).items():
        points, most = capped(grade, 1, grade.possible, request), points_text(grade.possible)
        rows.append([f"Participant {number}", grade.owner.student.name, points, most, "-"])
    request.tell("english")
    return rows
