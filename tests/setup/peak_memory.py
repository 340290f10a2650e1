"""Usage: peak_memory.py MEGABYTES COMMAND...

Runs a command, and fails if its processes together ever held more resident memory than that.
Each living process counts at its own peak so far, so a brief one is not missed between two looks.
"""

import re
import subprocess
import sys
import time
from pathlib import Path

TOO_MUCH = 99


def peak_of_tree(process):
    folder = Path(f"/proc/{process}")
    try:
        own = re.search(r"VmHWM:\s*(\d+) kB", (folder / "status").read_text())
        children = " ".join(file.read_text() for file in folder.glob("task/*/children")).split()
    except OSError:  # It has ended.
        return 0
    return (int(own[1]) * 1024 if own else 0) + sum(map(peak_of_tree, children))


def main():
    if not Path("/proc/thread-self/children").exists():
        sys.exit("This kernel does not list a process's children.")
    limit, command = int(sys.argv[1]), subprocess.Popen(sys.argv[2:])
    peak = 0
    while command.poll() is None:
        peak = max(peak, peak_of_tree(command.pid))
        time.sleep(0.05)
    print(f"Peak resident memory: {peak / 1e6:.0f} MB of {limit} MB", file=sys.stderr)
    return TOO_MUCH if peak > limit * 1e6 else command.returncode


if __name__ == "__main__":
    sys.exit(main())
