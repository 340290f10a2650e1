"""report.html for `diff` and golden tests."""

from functools import partial

from .folder import Folder
from .page import render
from .viewer import PIXEL_CLASSES, image_comparison

FAILURES = ("different", "missing", "new")


def write_diff_page(folder: Folder) -> None:
    diff = folder.document("diff.json")
    by_status = {
        status: [image for image in diff["images"] if image["status"] == status]
        for status in (*FAILURES, "tolerated", "same")
    }
    page = render(
        "diff.html",
        diff.get("language", "en"),
        diff=diff,
        by_status=by_status,
        failures=[image for status in FAILURES for image in by_status[status]],
        picture_url=folder.picture_url,
        image_comparison=partial(image_comparison, folder),
        pixel_classes=PIXEL_CLASSES,
    )
    folder.write("report.html", page)
