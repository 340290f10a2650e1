"""The command that rastercheck runs: python -m rastercheck_reports result|index|diff DIR."""

import argparse
import sys
from pathlib import Path

from .diff_page import write_diff_page
from .folder import Folder, UnusableInputError
from .index_page import write_index_page
from .result_page import write_result_page

WRITERS = {"result": write_result_page, "index": write_index_page, "diff": write_diff_page}


def main(command_line: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="rastercheck_reports")
    parser.add_argument("kind", choices=WRITERS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args(command_line)
    try:
        WRITERS[arguments.kind](Folder(arguments.folder))
    except (UnusableInputError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
