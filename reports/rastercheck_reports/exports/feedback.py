"""One page for each student, which stands alone and says nothing of classmates."""

import re

from ..folder import Folder, UnusableInputError
from ..page import render
from ..result_page import result_page
from ..staff.gradebook import Grade, Gradebook
from ..staff.graded import Graded
from .request import Request

TEMPLATE = "staff/feedback.html"
LEDGER = ".rastercheck-feedback"


def file_name(grade: Grade, taken: set[str]) -> str:
    words = " ".join(dict.fromkeys((grade.owner.key, grade.owner.student.name)))
    stem = re.sub(r"\W+", "-", words)[:50].strip("-") or "student"
    name, copy = f"{stem}-{grade.assignment}.html", 1
    while name.casefold() in map(str.casefold, taken):
        copy += 1
        name = f"{stem}-{grade.assignment}-{copy}.html"
    return name


def page_for(grade: Grade, graded: Graded) -> str:
    if not grade.counted:
        return render(TEMPLATE, graded.language, grade=grade, result=None)
    folder = Folder(graded.folder.path(grade.counted.program.folder))
    return result_page(folder, TEMPLATE, grade=grade)


def export_feedback(request: Request) -> None:
    grades = Gradebook(request.graded).grades_for(request.assignment)
    out = request.out or request.graded.folder.path("feedback")
    if out.exists() and not out.is_dir():
        raise UnusableInputError(f"{out} is not a folder: name one with --out.")
    out.mkdir(parents=True, exist_ok=True)
    folder = Folder(out)
    earlier = set((out / LEDGER).read_text().splitlines()) if (out / LEDGER).exists() else set()
    written: set[str] = set()
    for grade in grades:
        name = file_name(grade, written)
        folder.write(name, page_for(grade, request.graded))
        written.add(name)
        if grade.points is None:
            request.tell_blank(grade)
    # A page under a student's old name would hand out an old grade.
    for name in earlier - written:
        if re.search(rf"-{request.assignment or '.*'}(-\d+)?\.html$", name):
            folder.path(name).unlink(missing_ok=True)
        else:
            written.add(name)
    folder.write(LEDGER, "".join(name + "\n" for name in sorted(written)))
    request.tell("wrote", path=out)
