"""An unchanged program's verdict comes from the cache, and no other does."""

import uuid

from cli_tools import result_in, run

# Its matrix is wrong in a new way on each run, which shows whether it was run.
RESTLESS = """
#include <rastercheck/candidate.hpp>
#include <random>
#include "setting.hpp"

Matrix4f get_model_matrix(float angle) {
    return Matrix4f::Constant(angle + std::random_device()() % 1000000);
}

Matrix4f get_projection_matrix(float, float, float, float) { return Matrix4f::Identity(); }
"""


def test_only_an_unchanged_program_is_spared_a_run(rastercheck, tmp_path):
    (tmp_path / "restless.cpp").write_text(RESTLESS)
    header = tmp_path / "setting.hpp"
    header.write_text(f"// {uuid.uuid4()}\n")

    def observed(*flags):
        run(rastercheck, "check", "restless.cpp", "--out", "out", *flags, cwd=tmp_path)
        finding = next(f for f in result_in(tmp_path / "out")["findings"] if f["check"] == "model")
        return finding["evidence"][0]["actual"]

    first = observed()
    assert observed() == first
    assert observed("--rubric", "lenient", "--lang", "zh") == first
    assert result_in(tmp_path / "out")["provenance"]["rubric"]["name"] == "lenient"

    assert observed("--regrade") != first
    assert observed("--seed", "2") != first
    header.write_text(f"// {uuid.uuid4()}\n")
    assert observed() != first
