"""report.html for `diff` and golden tests."""

import json
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from .folder import PNG_URL, Folder, Json, base64_of, data_url
from .page import SCRIPTS, STYLES, render
from .viewer import PIXEL_CLASSES, Comparison

FAILURES = ("different", "missing", "new")
PANES = ("expected", "actual", "difference", "heat_map")
EMBEDDED_THUMBNAILS = 40
EMBEDDED_COMPARISONS = 20
# Of the pictures that are written a second time, as scripts. The rest can only be looked at.
SIDECAR_BYTES = 10**9


def read_diff(folder: Folder) -> Json:
    """With every key, although the first release did not write these."""
    diff: Json = dict.fromkeys(("settings", "platform", "approve_prefix"))
    diff |= folder.document("diff.json")
    later = ("metrics", "non_finite", "noise", "thresholds", "values", "approve_arguments")
    absent = dict.fromkeys((*later, "heat_map", "thumbnail"))
    return diff | {"images": [absent | image for image in diff["images"]]}


def worst_first(images: list[Json], *statuses: str) -> list[Json]:
    def place(image: Json) -> tuple[int, bool, float, float]:
        metrics = image["metrics"] or {"flip": 0, "rmse": 0}
        is_finite = not image["non_finite"]
        return statuses.index(image["status"]), is_finite, -metrics["flip"], -metrics["rmse"]

    return sorted((image for image in images if image["status"] in statuses), key=place)


class Pictures:
    """A page that is opened as a file may not read the pixels of a linked picture, but may run a
    linked script. So what does not fit in the page goes in a sidecar: a script that holds it."""

    def __init__(self, folder: Folder, writers: Executor) -> None:
        self.folder = folder
        self.thumbnails = 0
        self.comparisons = 0
        self.sidecar_room = SIDECAR_BYTES
        self.writers = writers
        self.sidecars: list[Future[None]] = []

    def thumbnail(self, name: str) -> str:
        self.thumbnails += 1
        is_embedded = self.thumbnails <= EMBEDDED_THUMBNAILS
        return data_url(self.folder.path(name)) if is_embedded else quote(name)

    def comparison(self, image: Json) -> Comparison:
        files = {pane: image[pane] for pane in PANES if image[pane]}
        values = image["values"] or {}
        kept = {role: side["file"] for role, side in values.items() if side["file"]}
        paths = {name: self.folder.path(name) for name in (*files.values(), *kept.values())}
        size = sum(path.stat().st_size for path in paths.values())

        box = image["region"]
        region = box and {"column": box["x"], "row": box["y"]} | {
            side: box[side] for side in ("width", "height")
        }
        data = {"region": region, "scene": None, "values": values, "isNoisy": bool(image["noise"])}
        if found := image["non_finite"]:
            data["focus"] = {"column": found["x"], "row": found["y"]}
        urls = {pane: quote(name) for pane, name in files.items()}
        pictures = {pane: paths[name] for pane, name in files.items()}
        samples = {role: paths[name] for role, name in kept.items()}
        self.comparisons += 1
        if self.comparisons <= EMBEDDED_COMPARISONS and self.folder.takes(size):
            urls = {pane: data_url(path) for pane, path in pictures.items()}
            data["samples"] = {role: base64_of(path).decode() for role, path in samples.items()}
        elif size <= self.sidecar_room:
            self.sidecar_room -= size
            script = pictures["difference"].with_suffix(".js")
            self.sidecars.append(self.writers.submit(write_sidecar, script, pictures, samples))
            data["sidecar"] = quote(str(PurePosixPath(files["difference"]).with_suffix(".js")))
        counts = {name: image["pixels"][name] for name in PIXEL_CLASSES if name in image["pixels"]}
        return Comparison(urls, counts, data)


def write_sidecar(file: Path, pictures: dict[str, Path], samples: dict[str, Path]) -> None:
    # Not through json, which would take longer than all the rest of a report.
    script = [b"document.currentScript.held = {urls: {"]
    for pane, path in pictures.items():
        script += [f"{pane}: '{PNG_URL}".encode(), base64_of(path), b"',"]
    script.append(b"}, samples: {")
    for role, path in samples.items():
        script += [f"{json.dumps(role)}: '".encode(), base64_of(path), b"',"]
    Folder(file.parent).write(file.name, b"".join([*script, b"}};\n"]))


def write_diff_page(folder: Folder) -> None:
    diff = read_diff(folder)
    # Most of a sidecar's time goes on reading and writing, which threads can share.
    with ThreadPoolExecutor(2) as writers:
        pictures = Pictures(folder, writers)
        page = render(
            "diff.html",
            diff.get("language", "en"),
            (*STYLES, "diff.css"),
            (*SCRIPTS, "diff.js"),
            diff=diff,
            failures=worst_first(diff["images"], *FAILURES),
            tolerated=worst_first(diff["images"], "tolerated"),
            same=worst_first(diff["images"], "same"),
            picture_url=folder.picture_url,
            pictures=pictures,
            pixel_classes=PIXEL_CLASSES,
            has_sidecars=True,
        )
    for sidecar in pictures.sidecars:
        sidecar.result()
    folder.write("report.html", page)
