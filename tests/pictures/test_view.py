"""The real window, on an X server of the test's own."""

import os
import struct
import subprocess
import time

import pytest
from PIL import Image

from picture_tools import APPROVED, assert_refused, run

HEADLESS = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
}


def eventually(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Screen:
    def __init__(self, number, folder):
        self.environment = HEADLESS | {"DISPLAY": f":{number}"}
        self.dump = folder / "Xvfb_screen0"

    def xdotool(self, *arguments):
        return run("xdotool", *arguments, env=self.environment).stdout.strip()

    def shows(self, file):
        """Whether the screen holds that picture, pixel for pixel, at any place."""
        xwd = self.dump.read_bytes()
        header = struct.unpack(">25I", xwd[:100])
        size, row_bytes = header[4:6], header[12]
        screen = Image.frombytes("RGB", size, xwd[-row_bytes * size[1] :], "raw", "BGRX", row_bytes)
        with Image.open(file) as picture:
            first_lit = picture.getbbox()[1]
            row = picture.crop((0, first_lit, picture.width, first_lit + 1)).tobytes()
            found = screen.tobytes().find(row)
            y, x = divmod(found // 3, screen.width)
            box = (x, y - first_lit, x + picture.width, y - first_lit + picture.height)
            return found >= 0 and screen.crop(box).tobytes() == picture.tobytes()


@pytest.fixture
def screen(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x900x24", "-nolisten", "tcp"]
    command += ["-nocursor", "-noreset", "-fbdir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Screen(int(server.stdout.readline()), tmp_path)
        finally:
            server.terminate()


@pytest.fixture
def open_view(rastercheck, screen):
    programs = []

    def start(*options):
        programs.append(subprocess.Popen([rastercheck, "view", *options], env=screen.environment))
        window = eventually(lambda: screen.xdotool("search", "--onlyvisible", "--name", "degrees"))
        screen.xdotool("windowfocus", "--sync", window)
        return programs[-1]

    yield start
    for program in programs:
        program.kill()
        program.wait()


def test_keys_turn_the_triangle_and_escape_quits(rastercheck, screen, open_view, tmp_path):
    program = open_view()
    eventually(lambda: screen.shows(APPROVED / "a1-0.png"))
    for key, angle in [("a", 10), ("a", 20), ("d", 10), ("d", 0), ("d", -10)]:
        expected = tmp_path / "expected.png"
        run(rastercheck, "render", "--scene", "a1", f"--angle={angle}", "--out", expected)
        assert not screen.shows(expected)
        screen.xdotool("key", key)
        eventually(lambda file=expected: screen.shows(file))

    assert program.poll() is None
    screen.xdotool("key", "Escape")
    assert program.wait(timeout=120) == 0


def test_window_takes_the_options_of_render(screen, open_view):
    open_view("--scene", "a2", "--samples", "4", "--inverted")
    assert eventually(lambda: screen.shows(APPROVED / "a2-supersampled-inverted.png"))


@pytest.mark.parametrize("display", [{}, {"DISPLAY": "no-such-display"}])
def test_without_a_display_it_points_to_render(rastercheck, display):
    done = run(rastercheck, "view", env=HEADLESS | display)
    assert_refused(done, "no display", "rastercheck render")
