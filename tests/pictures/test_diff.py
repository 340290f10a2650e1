import json
import os

import pytest
from PIL import Image, ImageChops, ImageOps
from PIL.PngImagePlugin import PngInfo

from picture_tools import APPROVED, assert_refused, noise, raw_png, run, save


def swap_red_and_blue(image):
    return Image.merge("RGB", image.split()[::-1])


def with_pixel(image, at, colour):
    changed = image.copy()
    changed.putpixel(at, colour)
    return changed


@pytest.fixture
def diff(rastercheck, tmp_path):
    """Compares two pictures, and gives the finished command and their entry in diff.json."""

    def compare(expected, actual, *options):
        files = save(expected, tmp_path / "expected.png"), save(actual, tmp_path / "actual.png")
        done = run(rastercheck, "diff", *files, *options, "--out", tmp_path / "out")
        assert done.returncode in (0, 1), done.stderr
        return done, json.loads((tmp_path / "out/diff.json").read_text())["images"][0]

    return compare


@pytest.mark.parametrize("source", ["noise", "a2"])
@pytest.mark.parametrize(
    ("change", "words", "ids"),
    [
        (lambda image: image.rotate(180), "turned 180°;", ["turned-180"]),
        (ImageOps.flip, "flipped vertically;", ["flipped-vertically"]),
        (ImageOps.mirror, "flipped horizontally;", ["flipped-horizontally"]),
        (swap_red_and_blue, "red and blue swapped;", ["red-blue-swapped"]),
        (
            lambda image: swap_red_and_blue(ImageOps.flip(image)),
            "flipped vertically, red and blue swapped;",
            ["flipped-vertically", "red-blue-swapped"],
        ),
        (lambda image: ImageChops.offset(image, 0, 1), "shifted 1 pixel down;", ["shifted"]),
        (
            lambda image: image.rotate(0, translate=(-9, -2)),
            "shifted 9 pixels left and 2 pixels up;",
            ["shifted"],
        ),
        (
            lambda image: with_pixel(image.rotate(180), (3, 3), (1, 2, 3)),
            "turned 180°, except for 1 pixel;",
            ["turned-180"],
        ),
        (lambda image: image.resize((20, 30)), "to 20×30", ["resized"]),
    ],
)
def test_names_the_change(diff, source, change, words, ids):
    image = noise() if source == "noise" else Image.open(APPROVED / "a2.png")
    done, entry = diff(image, change(image))
    assert done.returncode == 1
    assert words in done.stdout
    assert entry["changes"] == ids


@pytest.mark.parametrize(("locale", "options"), [("C", ["--lang=zh"]), ("zh_CN.GBK", [])])
def test_speaks_chinese_by_option_or_locale(diff, tmp_path, monkeypatch, locale, options):
    monkeypatch.setenv("LANG", locale)
    done, entry = diff(noise(), noise().rotate(180), *options)
    assert entry["changes"] == ["turned-180"]
    assert "actual.png：旋转了 180°；" in done.stdout
    page = (tmp_path / "out/report.html").read_text()
    assert '<html lang="zh-Hans">' in page
    assert "旋转了 180°；" in page


@pytest.mark.parametrize("name", ["a1-0", "a1-20", "a1-90", "a1-135", "a2", "a2-supersampled"])
def test_an_inverted_render_is_called_turned(diff, name):
    done, _ = diff(*(Image.open(APPROVED / f"{name}{end}.png") for end in ("", "-inverted")))
    assert "turned 180°" in done.stdout


@pytest.mark.parametrize("other", ["a2-far-in-front", "a2-supersampled", "a2-thin", "a1-0", None])
def test_names_no_change_that_was_not_made(diff, other):
    actual = Image.open(APPROVED / f"{other}.png") if other else Image.new("RGB", (700, 700))
    done, entry = diff(Image.open(APPROVED / "a2.png"), actual)
    assert (done.returncode, entry["changes"]) == (1, [])


def test_a_spot_that_vanished_near_an_edge_was_not_shifted(diff):
    blank = Image.new("RGB", (30, 30))
    assert diff(with_pixel(blank, (28, 5), (9, 9, 9)), blank)[1]["changes"] == []


@pytest.mark.parametrize(
    ("shift", "words"), [((230, -20), "230 pixels right"), ((-30, 220), "30 pixels left")]
)
def test_a_far_shift_is_found_through_noise_within_the_tolerance(diff, shift, words):
    image = noise(size=(700, 700))
    moved = image.rotate(0, translate=shift).point(lambda value: min(value + 6, 255))
    assert f"shifted {words}" in diff(image, moved, "--tolerance=6")[0].stdout
    assert diff(image, moved, "--tolerance=5")[1]["changes"] == []


def test_a_preview_has_the_pixels_and_nothing_that_a_browser_would_apply(rastercheck, tmp_path):
    extras = PngInfo()
    extras.add(b"gAMA", (20_000).to_bytes(4, "big"))
    extras.add_text("Author", "private")
    expected = save(noise(), tmp_path / "expected.png", pnginfo=extras)
    actual = tmp_path / "deep.png"
    actual.write_bytes(raw_png((48, 36), 16, 2, [bytes([10, 10, 20, 20, 30, 30]) * 48] * 36))
    run(rastercheck, "diff", expected, actual, "--out", tmp_path / "out")
    shown = Image.open(tmp_path / "out/diff-images/0-expected.png")
    assert (shown.tobytes(), shown.info) == (noise().tobytes(), {})
    shown = Image.open(tmp_path / "out/diff-images/0-actual.png").convert("RGB")
    assert shown.getcolors() == [(48 * 36, (10, 20, 30))]


def test_report_locates_and_classifies_the_pixels(diff, tmp_path):
    blank = Image.new("RGB", (9, 7))
    expected = with_pixel(with_pixel(blank, (2, 1), (9, 9, 9)), (3, 4), (7, 7, 7))
    actual = with_pixel(with_pixel(blank, (6, 2), (9, 9, 9)), (3, 4), (7, 7, 8))
    done, entry = diff(expected, actual)
    assert "3 pixels differ, by up to 9 of 255" in done.stdout
    assert entry["pixels"] == {"missing": 1, "extra": 1, "wrong_colour": 1, "tolerated": 0}
    assert entry["region"] == {"x": 2, "y": 1, "width": 5, "height": 4}
    out = tmp_path / "out"
    assert Image.open(out / entry["actual"]).convert("RGB").tobytes() == actual.tobytes()
    assert Image.open(out / entry["difference"]).convert("RGB").getpixel((2, 1)) == (
        0x00,
        0x72,
        0xB2,
    )
    assert "golden update" in (out / "report.html").read_text()

    assert diff(expected, expected)[1]["status"] == "same"
    assert sorted(path.name for path in out.iterdir()) == ["diff.json", "report.html"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("", "different"),
        ("--tolerance 4.9", "different"),
        ("--tolerance 5", "tolerated"),
        ("--max-pixels 1", "different"),
        ("--max-pixels 2", "tolerated"),
        ("--tolerance 1 --max-pixels 1", "tolerated"),
    ],
)
def test_tolerance(diff, options, status):
    blank = Image.new("RGB", (4, 4))
    actual = with_pixel(with_pixel(blank, (1, 1), (0, 5, 0)), (2, 2), (1, 1, 1))
    done, entry = diff(blank, actual, *options.split())
    assert (entry["status"], done.returncode) == (status, int(status == "different"))


def test_no_tolerance_excuses_a_changed_size(diff):
    done, _ = diff(Image.new("L", (4, 4)), Image.new("L", (4, 5)), "--max-pixels", "99")
    assert done.returncode == 1


def test_a_wide_and_a_tall_image_are_not_laid_over_each_other(diff):
    done, entry = diff(Image.new("L", (200_000, 1)), Image.new("L", (1, 200_000)))
    assert (done.returncode, entry["changes"]) == (1, ["resized"])


def test_folders_are_matched_by_path(rastercheck, tmp_path):
    expected, actual = tmp_path / "expected", tmp_path / "actual"
    for name in ["same.png", "room/changed.PNG", "gone.bmp"]:
        save(noise(), expected / name)
    for name, seed in [("same.png", 1), ("room/changed.PNG", 2), ("fresh.jpg", 1)]:
        save(noise(seed), actual / name)
    (actual / "notes.txt").write_text("not an image")
    (actual / "._same.png").write_text("litter from macOS")

    for _ in range(2):  # The second run must not compare the first one's report.
        done = run(rastercheck, "diff", expected, actual, "--out", actual / "report")
        assert done.returncode == 1
        assert [line.split()[:2] for line in done.stdout.splitlines()[:3]] == [
            ["new", "fresh.jpg:"],
            ["missing", "gone.bmp:"],
            ["different", "room/changed.PNG:"],
        ]
        assert "4 images: 1 same, 1 different, 1 new, 1 missing." in done.stdout


def test_report_goes_to_the_cache_by_default(rastercheck, tmp_path):
    files = save(noise(1), tmp_path / "a.png"), save(noise(2), tmp_path / "b.png")
    done = run(rastercheck, "diff", *files, env=os.environ | {"XDG_CACHE_HOME": f"{tmp_path}/c"})
    [report] = (tmp_path / "c").rglob("report.html")
    assert f"Report: {report}" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.png a.png", "absent.png does not exist"),
        ("a.png absent.png", "absent.png does not exist"),
        ("a.png empty", "two images or two folders"),
        ("empty empty", "holds a PNG"),
        ("a.png a.png --tolerance=-1", "--tolerance"),
        ("a.png a.png --max-pixels=-1", "--max-pixels"),
        ("a.png a.png --out a.png", "--out takes a folder"),
        ("a.png a.png --out mine", "not from an earlier report"),
    ],
)
def test_wrong_usage(rastercheck, tmp_path, arguments, cause):
    save(noise(), tmp_path / "a.png")
    (tmp_path / "empty").mkdir()
    (tmp_path / "mine/diff-images").mkdir(parents=True)
    assert_refused(run(rastercheck, "diff", *arguments.split(), cwd=tmp_path), cause)


@pytest.mark.parametrize("width", [1, 31, 33, 70])
def test_the_difference_marks_each_changed_pixel_at_any_width(diff, tmp_path, width):
    expected = Image.linear_gradient("L").resize((width, 9)).convert("RGB")
    changed = {(0, 1), (width // 2, 4), (width - 1, 8)}
    actual = expected.copy()
    for at in changed:
        actual.putpixel(at, (255, 0, 7))
    _, entry = diff(expected, actual)
    difference = Image.open(tmp_path / "out" / entry["difference"]).convert("RGB")
    places = [(x, y) for x in range(width) for y in range(9)]
    assert {at for at in places if len(set(difference.getpixel(at))) > 1} == changed
    assert sum(entry["pixels"].values()) == len(changed)
