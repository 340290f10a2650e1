"""`rastercheck export` and `override`, and steps of `batch`, `bundle` and `autograde`."""

import fcntl
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NoReturn

from .bundle import write_bundle
from .exports.canvas import export_canvas
from .exports.feedback import export_feedback
from .exports.github import export_github
from .exports.gradescope import export_gradescope
from .exports.junit import export_junit
from .exports.moodle import export_moodle
from .exports.plain import NoScoreError
from .exports.prairielearn import export_prairielearn
from .exports.refusal import write_refusal
from .exports.request import Request, complain, who
from .exports.spreadsheet import grades_csv
from .folder import Folder, UnusableInputError
from .staff.class_page import write_class_page
from .staff.decide import decide, one_grade, undo
from .staff.gradebook import Gradebook
from .staff.graded import Graded, due_time, read_graded
from .staff.names import compile_pattern
from .staff.overrides import Overrides
from .staff.roster import Roster
from .staff.table import points_text

ASSIGNMENTS = ("a1", "a2", "all")


def write_class(book: Gradebook) -> None:
    book.graded.folder.write("grades.csv", grades_csv(book))
    write_class_page(book)


def export_csv(request: Request) -> None:
    book = Gradebook(request.graded)
    if request.graded.is_batch:
        write_class_page(book)  # overrides.csv may have been edited.
    for grade in book.grades_for(request.assignment):
        if grade.points is None:
            request.tell_blank(grade)
    name = f"grades-{request.assignment}.csv" if request.assignment else "grades.csv"
    request.write(name, grades_csv(book, request.assignment))


EXPORTS: dict[str, Callable[[Request], None]] = {
    "csv": export_csv,
    "canvas": export_canvas,
    "moodle": export_moodle,
    "feedback": export_feedback,
    "junit": export_junit,
    "gradescope": export_gradescope,
    "prairielearn": export_prairielearn,
    "github": export_github,
}


def read_whole(folder: Path) -> Graded:
    graded = read_graded(folder)
    if not graded.is_whole:
        raise UnusableInputError(f"{folder} is one shard of a class: use rastercheck merge first.")
    return graded


def export(given: Namespace) -> None:
    graded = read_whole(given.folder)
    EXPORTS[given.format](
        Request(graded, given.out, given.assignment, given.worksheet, given.column)
    )


def override(given: Namespace) -> None:
    book = Gradebook(read_whole(given.folder))
    if not book.graded.is_batch:
        raise UnusableInputError(f"{given.folder} was not written by batch or merge.")
    grade = one_grade(book, given.student, given.assignment or "")
    if given.remove:
        undo(book, grade)
    else:
        decide(book, grade, given.grade, given.reason)
    write_class(book)
    points = {"grade": points_text(grade.points), "possible": points_text(grade.possible)}
    Request(book.graded).tell("removed" if given.remove else "decided", who=who(grade), **points)


def before_batch(given: Namespace) -> None:
    """Refuses now what would otherwise fail when an hour's grading is done."""
    Overrides(Folder(given.folder))
    for text, read in ((given.pattern, compile_pattern), (given.due, due_time)):
        if text:
            read(text)
    if given.roster:
        Roster(Path(given.roster))


def after_batch(given: Namespace) -> None:
    book = Gradebook(read_graded(given.folder))
    write_class(book)
    request = Request(book.graded)
    for entry in book.unused_overrides if book.graded.is_whole else ():
        request.tell("unused", who=entry.student)
    request.tell(
        "counts",
        final=sum(grade.points is not None for grade in book.grades),
        review=len(book.with_status("review")),
        **{kind: len(grades) for kind, grades in book.loose_ends().items()},
    )
    request.tell("page", path=given.page or book.graded.folder.path("index.html"))


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UnusableInputError(f"{message} (see --help)")


def parser() -> Parser:
    top = Parser(prog="rastercheck")
    commands = top.add_subparsers(required=True)

    add = commands.add_parser("export", description="Write grades for another program").add_argument
    add("format", choices=EXPORTS)
    add("folder", type=Path, metavar="DIR", help="a folder that check, batch or merge wrote")
    add("--out", type=Path, metavar="PATH", help="where to write (default: in DIR)")
    add("--assignment", choices=ASSIGNMENTS, help="only this one")
    add(
        "--worksheet", type=Path, metavar="FILE", help="the site's own export (default: the roster)"
    )
    add("--column", metavar="TITLE", help="the worksheet's column for these grades")

    command = commands.add_parser("override", description="Set a student's grade, with a reason")
    command.add_argument(
        "folder", type=Path, metavar="DIR", help="a folder that batch or merge wrote"
    )
    command.add_argument("--student", required=True, help="their id, name or file name")
    command.add_argument("--assignment", choices=ASSIGNMENTS, help="if they have several")
    choice = command.add_mutually_exclusive_group(required=True)
    choice.add_argument("--grade", metavar="POINTS", help="the whole grade, with any bonus")
    choice.add_argument("--remove", action="store_true", help="go back to the automatic grade")
    command.add_argument("--reason", default="", metavar="TEXT", help="shown to the student")

    add = commands.add_parser("before-batch").add_argument
    add("folder", type=Path)
    for option in ("--roster", "--pattern", "--due"):
        add(option)
    add = commands.add_parser("after-batch").add_argument
    add("folder", type=Path)
    add("--page")

    add = commands.add_parser("write-bundle").add_argument
    add("site")
    add("--out", type=Path)
    add("--strict", action="store_true")
    for option in ("--assignment", "--rubric", "--seed", "--lang", "--micromamba"):
        add(option)
    add = commands.add_parser("refuse").add_argument
    add("format")
    add("--out", type=Path)
    add("--cause")

    runs = (export, override, before_batch, after_batch, write_bundle, write_refusal)
    for name, run in zip(commands.choices, runs, strict=True):
        commands.choices[name].set_defaults(run=run)
    return top


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Waits for a batch that is running there, or for a colleague's override."""
    if not folder.is_dir():
        raise UnusableInputError(f"{folder} is not a folder.")
    lock = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def main(command_line: list[str]) -> int:
    try:
        given = parser().parse_args(command_line)
        with held(given.folder) if "folder" in given else nullcontext():
            given.run(given)
    except (UnusableInputError, PermissionError, NotADirectoryError, FileExistsError) as error:
        complain(error)
        return 2
    except (OSError, NoScoreError) as error:
        complain(error)
        return 3
    return 0
