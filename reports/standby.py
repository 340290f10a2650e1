"""Writes pages on request, for support/standby.hpp. The argument is a folder for templates."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from rastercheck_reports.__main__ import WRITERS
from rastercheck_reports.folder import Folder
from rastercheck_reports.page import keep_compiled_templates

LONGEST_REQUEST = 8192

keep_compiled_templates(Path(sys.argv[1]))
requests = socket.socket(fileno=sys.stdin.fileno())
while True:
    request, files, _, _ = socket.recv_fds(requests, LONGEST_REQUEST, 1)
    if not request:
        break
    kind, folder = os.fsdecode(request).split(" ", 1)
    # After a failure, rastercheck runs the command by itself, which names the cause.
    with suppress(Exception), os.fdopen(files[0], "wb") as answer:
        WRITERS[kind](Folder(Path(folder)))
        answer.write(b"+")
