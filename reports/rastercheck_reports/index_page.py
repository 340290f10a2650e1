"""index.html for a folder of several assignments."""

from dataclasses import dataclass
from urllib.parse import quote

from .folder import Folder, Json
from .page import render
from .summary import Summary, summarise


@dataclass(frozen=True)
class Entry:
    link: str
    result: Json
    summary: Summary
    picture: str | None


def read_entry(folder: Folder, name: str) -> Entry:
    result = folder.document(f"{name}/result.json")
    own = result["pictures"]["own"]
    # An index is of no use without its folders, so it links to their pictures too.
    picture = quote(f"{name}/{own}") if own else None
    return Entry(quote(f"{name}/report.html"), result, summarise(result), picture)


def write_index_page(folder: Folder) -> None:
    index = folder.document("index.json")
    entries = [read_entry(folder, listed["folder"]) for listed in index["results"]]
    page = render("index.html", index["language"], index=index, entries=entries)
    folder.write("index.html", page)
