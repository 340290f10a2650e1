import struct

import pytest
from PIL import Image

from picture_tools import assert_refused, noise, raw_png, run, save


@pytest.fixture
def differs(rastercheck, tmp_path):
    """Whether `diff` tells two files apart. Each is a path or its bytes."""

    def compare(*sources):
        files = [tmp_path / "first", tmp_path / "second"]
        for file, source in zip(files, sources, strict=True):
            file.write_bytes(source if isinstance(source, bytes) else source.read_bytes())
        done = run(rastercheck, "diff", *files, "--out", tmp_path / "out")
        assert done.returncode in (0, 1), done.stderr
        return done.returncode == 1

    return compare


def words(*values):
    return struct.pack(f">{len(values)}H", *values)


@pytest.mark.parametrize(
    ("mode", "name"),
    [(mode, "a.png") for mode in ("1", "L", "LA", "P", "RGB")]
    + [(mode, "a.bmp") for mode in ("1", "L", "P", "RGB")]
    + [("1", "a.pbm"), ("L", "a.pgm"), ("RGB", "a.ppm"), ("L", "a.jpg"), ("RGB", "a.jpg")],
)
def test_reads_what_pillow_reads(differs, tmp_path, mode, name):
    file = save(noise().convert(mode), tmp_path / name)
    decoded = Image.open(file).convert("RGBA")
    assert not differs(file, save(decoded, tmp_path / "copy.png"))
    red, *others = decoded.getpixel((47, 35))
    decoded.putpixel((47, 35), (red ^ 1, *others))
    assert differs(file, save(decoded, tmp_path / "copy.png"))


@pytest.mark.parametrize("channel", range(4))
def test_one_step_of_16_bits_is_a_difference(differs, channel):
    pixel = [1000, 2000, 3000, 4000]
    before = raw_png((1, 1), 16, 6, [words(*pixel)])
    pixel[channel] += 1
    assert differs(before, raw_png((1, 1), 16, 6, [words(*pixel)]))


def test_one_step_of_alpha_is_a_difference(differs):
    assert differs(raw_png((1, 1), 8, 2, [b"abc"]), raw_png((1, 1), 8, 6, [b"abc\xfe"]))


def test_a_keyed_grey_is_transparent(differs):
    keyed = raw_png((2, 1), 8, 0, [b"\x05\x06"], transparent=words(5))
    assert not differs(keyed, raw_png((2, 1), 8, 4, [b"\x05\x00\x06\xff"]))
    assert differs(keyed, raw_png((2, 1), 8, 0, [b"\x05\x06"]))


@pytest.mark.parametrize(
    "ppm",
    [
        b"P3\r\n# a comment\r\n1 1\r\n255\r\n17 34 255",
        b"P3 1 1 15 1 2 15\n",
        b"P3 1 1 65535 4369 8738 65535\n",
        b"P6\n# 7 7\n1 1\n15\n\x01\x02\x0f",
        b"P6 1 1 1500\n" + words(100, 200, 1500),
    ],
)
def test_ppm_is_scaled_to_its_own_white(differs, ppm):
    assert not differs(ppm, raw_png((1, 1), 8, 2, [bytes([17, 34, 255])]))


@pytest.mark.parametrize("keep", [0, 10, 700, -2])
@pytest.mark.parametrize("name", ["cut.png", "cut.jpg", "progressive.jpg", "cut.bmp", "cut.ppm"])
def test_truncated_image_is_refused(rastercheck, tmp_path, name, keep):
    file = save(noise(), tmp_path / name, progressive=name.startswith("progressive"))
    file.write_bytes(file.read_bytes()[:keep])
    done = run(rastercheck, "diff", file, file, "--out", tmp_path / "out")
    assert_refused(done, name, "truncated" if keep else "empty")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["huge.png", "huge.jpg", "huge.bmp", "huge.ppm"])
def test_pixel_limit_is_applied_to_the_header(rastercheck, tmp_path, name):
    size = (8000, 5001)
    file = save(noise(), tmp_path / name)
    data = bytearray(file.read_bytes())
    if name == "huge.png":
        data = raw_png(size, 8, 0, [b""])
    elif name == "huge.jpg":
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, *size)
    elif name == "huge.bmp":
        struct.pack_into("<II", data, 18, *size)
    else:
        data = data.replace(b"48 36", b"%d %d" % size, 1)
    file.write_bytes(data)
    assert_refused(run(rastercheck, "diff", file, file), name, "40 million pixels")


def test_terminal_escapes_in_a_refused_name_stay_text(rastercheck, tmp_path):
    file = tmp_path / "a\x1b[2J\n\x9b.png"
    file.write_text("not an image")
    assert_refused(run(rastercheck, "diff", file, file), r"a\x1b[2J\x0a\xc2\x9b.png is not a PNG")
