"""The lines of a submission that a finding points at."""

import re
from dataclasses import dataclass

from charset_normalizer import from_bytes

from .folder import Folder, Json

CONTEXT_LINES = 6  # On each side, where the function's extent is unknown.


@dataclass(frozen=True)
class Excerpt:
    first_line: int
    lines: list[str]


def decode(source: bytes) -> str:
    # A few words of comment among C++ are too little for statistics, which then guess Korean or
    # Cyrillic. With an empty sample, the first of these that fits every byte wins.
    encodings = ["utf_8", "utf_16", "gb18030", "latin_1"]
    return str(
        from_bytes(
            source, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
        ).best()
    )


def excerpt(folder: Folder, location: Json) -> Excerpt | None:
    if not location["source"] or location["line"] < 1:
        return None
    text = decode(folder.path(location["source"]).read_bytes())
    # The compiler's line ends: splitlines() would also break at a form feed.
    lines = re.split(r"\r\n|\r|\n", text.rstrip("\r\n"))
    line = location["line"]
    first = max(1, min(location["first_line"] or line - CONTEXT_LINES, line))
    last = max(location["last_line"] or line + CONTEXT_LINES, line)
    shown = lines[first - 1 : last]
    return Excerpt(first, shown) if shown else None
