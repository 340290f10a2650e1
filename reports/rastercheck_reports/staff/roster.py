"""Who is in the class: a list of one's own, a Canvas gradebook or a Moodle grading worksheet."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from ..folder import UnusableInputError
from .names import Claim, plain_id, spellings, squashed
from .table import Rows, read_table

# Headings without case, spaces and punctuation. The earlier one is preferred.
ID_HEADINGS = (
    *(
        "studentid",
        "studentnumber",
        "studentno",
        "sid",
        "学号",
        "学生学号",
        "sisuserid",
        "idnumber",
    ),
    *("id", "sisloginid", "login", "username", "netid", "用户名"),
)
NAME_HEADINGS = ("name", "fullname", "studentname", "student", "姓名", "学生姓名", "全名")
FIRST_NAME_HEADINGS = ("firstname", "givenname", "名")
LAST_NAME_HEADINGS = ("lastname", "surname", "familyname", "姓")
SUMMARY_LABELS = ("total", "totals", "grandtotal", "average", "合计", "总计", "平均")
TITLE_ROWS = 10  # How far down the headings may be.

PARTICIPANT = re.compile(r"(\D{3,})(\d+)")
ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+")


@dataclass(frozen=True, eq=False)
class Student:
    name: str
    ids: tuple[str, ...] = ()
    site: str = ""
    site_id: str = ""
    submission: str = ""  # A file that staff have said is theirs.
    late: bool = False
    row: int | None = None  # In the roster's table.

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else self.site_id


def is_a_person(student: Student) -> bool:
    """Not a rule of dashes, or a row that sums up those above it."""
    text = squashed(student.id + student.name)
    return bool(text) and text.strip("0123456789") not in SUMMARY_LABELS


class Roster:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.table = from_headings(read_table(path), path)
        self.headings = [squashed(cell) for cell in self.table[0]]
        self.site = site_of(self.table)
        listed = (self._student(row) for row in range(1, len(self.table)))
        self.students = [student for student in listed if is_a_person(student)]
        if self.site == "canvas":
            # Its rows of points and posting policies have no ID.
            self.students = [student for student in self.students if student.site_id]
        if not self.students:
            raise UnusableInputError(f"{path} lists no students.")
        self._check_ids()
        self._by_site_id = {student.site_id: student for student in self.students}
        self._by_id: dict[str, set[Student]] = defaultdict(set)
        self._by_name: dict[str, set[Student]] = defaultdict(set)
        for student in self.students:
            for known in student.ids:
                self._by_id[plain_id(known)].add(student)
            for spelling in spellings(student.name):
                self._by_name[spelling].add(student)

    def cells(self, row: int, *headings: str) -> list[str]:
        columns = [self.headings.index(name) for name in headings if name in self.headings]
        return [self.table[row][column] for column in columns if self.table[row][column]]

    def _student(self, row: int) -> Student:
        site_id = ""
        id_headings: tuple[str, ...] = ID_HEADINGS
        names = self.cells(row, *NAME_HEADINGS) or [
            " ".join(self.cells(row, *FIRST_NAME_HEADINGS, *LAST_NAME_HEADINGS))
        ]
        if self.site == "canvas":
            site_id = "".join(self.cells(row, "id"))
            id_headings = ("sisuserid", "sisloginid")
        elif self.site == "moodle":
            site_id = PARTICIPANT.sub(r"\2", self.table[row][0])
            names = [names[0] or self.table[row][1]]
        return Student(
            name=names[0],
            ids=tuple(self.cells(row, *id_headings)),
            site=self.site,
            site_id=site_id,
            submission="".join(self.cells(row, "submission")),
            late=any(re.search(r"\blate\b", cell) for cell in self.cells(row, "status")),
            row=row,
        )

    def _check_ids(self) -> None:
        seen = set()
        for student in self.students:
            if ROUNDED_NUMBER.fullmatch(student.id):
                raise UnusableInputError(
                    f"{self.path} has the id {student.id}, which a spreadsheet has rounded: "
                    "format that column as text, and enter the ids again."
                )
            if student.id and plain_id(student.id) in seen:
                raise UnusableInputError(f"{self.path} lists the id {student.id} twice.")
            seen.add(plain_id(student.id))

    def candidates(self, claim: Claim) -> set[Student]:
        """Who the claim may be. Only a set of one is a match, so nothing is guessed."""
        if claim.site and claim.site == self.site:
            student = self._by_site_id.get(claim.site_id)
            return {student} if student else set()
        named = self._by_name.get(squashed(claim.name), set())
        if claim.id and self._by_id:
            numbered = self._by_id.get(plain_id(claim.id), set())
            # A slip in a student number must not give the work to a classmate.
            return (numbered & named or numbered | named) if numbered else set()
        numbered = self._by_id.get(plain_id(claim.site_id or claim.name), set())
        return (numbered & named or named) if claim.site else (named or numbered)


def site_of(table: Rows) -> str:
    headings = [squashed(cell) for cell in table[0]]
    if "id" in headings and "section" in headings:
        canvas_only = {"sisuserid", "sisloginid"} & set(headings)
        if canvas_only or any("Points Possible" in row[0] for row in table[1:4]):
            return "canvas"
    # Moodle translates its headings, but each row starts with one word for "Participant".
    words = {match and match[1] for match in (PARTICIPANT.fullmatch(row[0]) for row in table[1:])}
    if len(words) == 1 and None not in words and len(headings) >= 5:
        has_maximum = any(re.fullmatch(r"\d+[.,]00", cell) for cell in table[1])
        if has_maximum or headings[0] not in ID_HEADINGS + NAME_HEADINGS:
            return "moodle"
    return ""


def from_headings(table: Rows, path: Path) -> Rows:
    known = {*ID_HEADINGS, *NAME_HEADINGS, *LAST_NAME_HEADINGS}
    for start, row in enumerate(table[:TITLE_ROWS]):
        if known & set(map(squashed, row)) or site_of(table[start:]) == "moodle":
            return table[start:]
    raise UnusableInputError(
        f'{path} needs a column headed "name" or "id" (or 姓名 or 学号), but starts with '
        f"{', '.join(table[0])[:80]!r}."
    )
