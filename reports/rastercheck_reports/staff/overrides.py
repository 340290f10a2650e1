"""overrides.csv: the grades that staff have decided. Grading never writes it."""

from dataclasses import dataclass

from ..folder import Folder, UnusableInputError
from .names import squashed
from .table import Rows, number_in, points_text, read_table, table_text

FILE = "overrides.csv"
HEADINGS = ("student", "assignment", "grade", "out_of", "reason", "sources")


@dataclass(frozen=True)
class Override:
    student: str
    assignment: str
    grade: float
    out_of: float | None
    reason: str
    sources: str  # Which work staff looked at.


class Overrides:
    """Keeps the columns that staff have added."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path(FILE)
        table = read_table(self._path) if self._path.exists() else [list(HEADINGS)]
        self._headings = table[0]
        found = [squashed(heading) for heading in table[0]]
        for heading in HEADINGS:
            if squashed(heading) not in found:
                raise UnusableInputError(f'{self._path} has no column headed "{heading}".')
        self._columns = [found.index(squashed(heading)) for heading in HEADINGS]
        self._rows: Rows = table[1:]
        self.entries = [self._entry(row) for row in self._rows]

    def _entry(self, row: list[str]) -> Override:
        student, assignment, grade, out_of, reason, sources = (row[at] for at in self._columns)
        points = number_in(grade)
        if points is None:
            raise UnusableInputError(f"{self._path}: {student}'s grade {grade!r} is not a number.")
        if not reason:
            raise UnusableInputError(f"{self._path}: {student}'s grade has no reason.")
        return Override(student, assignment.lower(), points, number_in(out_of), reason, sources)

    def replace(self, old: Override | None, new: Override | None) -> None:
        row = [""] * len(self._headings)
        if old:
            row = self._rows.pop(self.entries.index(old))
        if new:
            grade, out_of = points_text(new.grade), points_text(new.out_of)
            cells = (new.student, new.assignment, grade, out_of, new.reason, new.sources)
            for column, cell in zip(self._columns, cells, strict=True):
                row[column] = cell
            self._rows.append(row)
        self.entries = [self._entry(row) for row in self._rows]
        self._folder.write(FILE, table_text([self._headings, *self._rows]))
