"""rastercheck_add_golden_test in a separate project, as a renderer's maintainer would use it."""

from picture_tools import ROOT, printed_approval, run

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(gradient LANGUAGES CXX)
enable_testing()
add_executable(gradient gradient.cpp)

include(RastercheckGolden)
rastercheck_add_golden_test(NAME gradient GOLDENS goldens COMMAND gradient "my picture.ppm")
rastercheck_add_golden_test(NAME lenient GOLDENS goldens RENDERS saved TOLERANCE 1 MAX_PIXELS 1)
"""

RENDERER = r"""
#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
    if (std::getenv("DRAW_NOTHING")) return 0;
    const bool flipped = std::getenv("FLIP");
    std::FILE* file = std::fopen(argv[1], "w");
    std::fprintf(file, "P3 8 8 255\n");
    for (int i = 0; i < 64; ++i) {
        std::fprintf(file, "%d %d 0\n", i % 8, flipped ? 7 - i / 8 : i / 8);
    }
    return std::fclose(file);
}
"""


def test_fail_approve_pass(rastercheck, tmp_path, monkeypatch):
    source, build = tmp_path / "my renderer", tmp_path / "my build"
    source.mkdir()
    (source / "CMakeLists.txt").write_text(PROJECT)
    (source / "gradient.cpp").write_text(RENDERER)
    settings = f"-DCMAKE_MODULE_PATH={ROOT}/cmake", f"-DRASTERCHECK_EXECUTABLE={rastercheck}"
    configured = run("cmake", "-S", source, "-B", build, "-G", "Ninja", *settings)
    assert configured.returncode == 0, configured.stderr
    assert run("cmake", "--build", build).returncode == 0

    def ctest(name="gradient"):
        return run("ctest", "--test-dir", build, "-j2", "--output-on-failure", "-R", f"^{name}$")

    def fails_until_approved(reason):
        failed = ctest()
        assert failed.returncode != 0
        assert reason in failed.stdout
        assert run("sh", "-c", printed_approval(failed.stdout)).returncode == 0
        assert "0 tests failed out of 3" in ctest().stdout

    fails_until_approved("new        my picture.ppm")
    monkeypatch.setenv("FLIP", "1")
    fails_until_approved("flipped vertically")

    # The last run's picture must not stand in for one that was not drawn.
    monkeypatch.setenv("DRAW_NOTHING", "1")
    assert "missing    my picture.ppm" in ctest().stdout

    golden = (source / "goldens/my picture.ppm").read_text()
    (build / "saved").mkdir()
    for blue, passes in [(1, True), (2, False)]:
        changed = golden.replace(" 0\n", " 9\n", 1).replace(" 0\n", f" {blue}\n")
        (build / "saved/my picture.ppm").write_text(changed)
        assert (ctest("lenient").returncode == 0) == passes
