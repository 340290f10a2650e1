"""The arithmetic behind the pictures for the maths."""

import pytest

from rastercheck_reports.figures import PLOT_SIZE, inside_plot, matrix_cell, sign_case
from report_samples import frustum, inside_evidence

UPRIGHT = {"x_sign": 1, "y_sign": 1}


def test_a_cell_hides_float_noise_but_never_the_mistake():
    assert matrix_cell(0, -4.371139e-08, wrong=False).actual == "0"
    close = matrix_cell(1.004008, 1.004108, wrong=True)
    assert (close.expected, close.actual) == ("1.004008", "1.004108")
    assert matrix_cell(1, "-inf", wrong=True).actual == "−∞"


@pytest.mark.parametrize(
    ("changes", "orientation", "axis", "rows"),
    [
        ({}, "turned_by_w", "y", ["yours", "negated"]),
        ({"w_sign": -1}, "turned_by_scale", "y", ["yours"]),
        ({"y_sign": 1}, "mirrored", "x", ["yours"]),
        ({"x_sign": 1}, "mirrored", "y", ["yours"]),
        (UPRIGHT | {"near_ndc": 1, "far_ndc": -1}, "upright", "y", ["yours", "framework"]),
        ({"near_ndc": "nan"}, "turned_by_w", "y", []),
    ],
)
def test_the_frustum_tells_the_story_that_fits(changes, orientation, axis, rows):
    case = sign_case(frustum(**changes))
    assert (case.orientation, case.axis) == (orientation, axis)
    assert [name for name, _, _ in case.depth_rows] == rows


def test_the_inside_plot_has_y_up_and_rings_the_simplest_mistake():
    plot = inside_plot(inside_evidence())
    origin, right, top = plot.corners
    assert right[0] - origin[0] == pytest.approx(origin[1] - top[1], abs=0.02)
    assert right[0] > origin[0]
    assert plot.simplest == pytest.approx(
        (origin[0] + 1.4 * (right[0] - origin[0]), origin[1]), 1e-3
    )
    assert [mark for _, mark in plot.points] == ["inside", "outside", "extra", "missing"]
    assert all(0 < value < PLOT_SIZE for point, _ in plot.points for value in point)


def test_a_point_is_drawn_where_the_function_tests_it():
    point = {"x": 9.5, "y": -0.5, "expected": True, "actual": False}
    plot = inside_plot(inside_evidence(offset=0.5, points=[point]))
    assert plot.simplest == plot.corners[1]


def test_a_triangle_of_no_size_can_be_plotted():
    point = {"x": 3, "y": 3, "expected": False, "actual": True}
    plot = inside_plot(inside_evidence(triangle=[[3, 3, 1]] * 3, points=[point]))
    assert plot.edge_lines == []
    assert plot.simplest == (PLOT_SIZE / 2, PLOT_SIZE / 2)
