"""report.html for one graded program."""

from functools import partial

from .figures import PLOT_SIZE, inside_plot, matrix_cells, sign_case
from .folder import Folder
from .page import render
from .sources import excerpt
from .summary import summarise
from .viewer import PIXEL_CLASSES, scene_comparison


def write_result_page(folder: Folder) -> None:
    result = folder.document("result.json")
    page = render(
        "result.html",
        result["language"],
        result=result,
        summary=summarise(result),
        picture_url=folder.picture_url,
        excerpt=partial(excerpt, folder),
        scene_comparison=partial(scene_comparison, folder),
        pixel_classes=PIXEL_CLASSES,
        matrix_cells=matrix_cells,
        sign_case=sign_case,
        inside_plot=inside_plot,
        plot_size=PLOT_SIZE,
    )
    folder.write("report.html", page)
