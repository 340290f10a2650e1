"""index.html for a class."""

import shlex
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from statistics import mean, median
from urllib.parse import quote

from ..folder import Folder, Json
from ..page import render
from ..sources import decode
from ..summary import summarise
from .gradebook import Grade, Gradebook
from .graded import Program
from .owners import Owner

BANDS = 10  # And one more for full marks or above.
COMMONEST = 8


@dataclass(frozen=True)
class Spread:
    assignment: str
    possible: float
    counts: list[int]
    median: float
    mean: float


@dataclass(frozen=True)
class Mistake:
    id: str
    title: str
    count: int
    example: Program
    pictures: dict[str, str]  # Links, by role.


def spreads(book: Gradebook) -> list[Spread]:
    found = []
    for assignment in book.assignments:
        grades = [grade for grade in book.grades if grade.assignment == assignment]
        points = [grade.points for grade in grades if grade.points is not None]
        if not points or not grades[0].possible:
            continue
        bands = [min(BANDS, int(BANDS * each / grades[0].possible)) for each in points]
        counts = [bands.count(band) for band in range(BANDS + 1)]
        found.append(Spread(assignment, grades[0].possible, counts, median(points), mean(points)))
    return found


def faults_of(grade: Grade) -> list[Json]:
    """Each mistake once."""
    faults = summarise(grade.counted.program.result).faults if grade.counted else []
    return list({fault["id"]: fault for fault in faults}.values())


def link(program: Program, name: str = "report.html") -> str:
    return quote(program.file(name))


def pictures_of(program: Program, fault: Json) -> dict[str, str]:
    scenes = [entry for entry in fault["evidence"] if entry["kind"] == "picture"]
    own = program.result["pictures"]
    shown = {"actual": own["own"], "expected": own["own"] and own["golden"]}
    if scenes:
        shown = {role: scenes[0][role] for role in ("actual", "expected", "difference")}
    return {role: link(program, name) for role, name in shown.items() if name}


def mistakes(book: Gradebook) -> list[Mistake]:
    cases: dict[str, list[tuple[Program, Json]]] = defaultdict(list)
    students: dict[str, set[Owner]] = defaultdict(set)
    for grade in book.grades:
        if grade.counted:
            for fault in faults_of(grade):
                cases[fault["id"]].append((grade.counted.program, fault))
                students[fault["id"]].add(grade.owner)
    found = []
    for name in sorted(cases, key=lambda name: (-len(students[name]), name))[:COMMONEST]:
        # The program with the fewest other faults shows this one most clearly.
        program, fault = min(
            cases[name],
            key=lambda case: (not pictures_of(*case), len(summarise(case[0].result).faults)),
        )
        pictures = pictures_of(program, fault)
        found.append(Mistake(name, fault["title"], len(students[name]), program, pictures))
    return found


def readme(folder: Folder, program: Program) -> str | None:
    return (
        decode(folder.path(program.file(program.readme)).read_bytes()) if program.readme else None
    )


def override_command(grade: Grade) -> str:
    student = shlex.quote(grade.owner.key)
    return (
        f"rastercheck override . --student={student} --assignment {grade.assignment} "
        "--grade POINTS --reason 'WHY'"
    )


def write_class_page(book: Gradebook) -> None:
    graded = book.graded
    page = render(
        "staff/class.html",
        graded.language,
        styles=("page.css", "class.css"),
        scripts=("class.js",),
        book=book,
        graded=graded,
        spreads=spreads(book),
        mistakes=mistakes(book),
        faults_of=faults_of,
        link=link,
        readme=partial(readme, graded.folder),
        override_command=override_command,
    )
    graded.folder.write("index.html", page)
