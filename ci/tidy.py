"""Runs clang-tidy on the sources that have not passed in their present state.

A pass is a line of ci/tidy-passes.txt: the source, and a hash of the source, the project headers
that it includes, the settings and the tool's version. A header is checked through the sources that
include it.
"""

import argparse
import hashlib
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = ROOT / "ci/tidy-passes.txt"


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    command: list[str]

    @property
    def name(self) -> str:
        return str(self.source.relative_to(ROOT))


def parts_of(entry: dict[str, str]) -> list[dict[str, str]]:
    """A command for each source that a unity file includes."""
    whole = Path(entry["file"])
    if whole.parent.name != "Unity":
        return [entry]
    return [
        entry | {"file": source, "command": entry["command"].replace(str(whole), source)}
        for source in re.findall(r'#include "(.+)"', whole.read_text())
    ]


def one_file_at_a_time(build: Path) -> Path:
    """A folder with the build's commands, less its unity files and precompiled headers.

    Both would hide a missing #include, and clang-tidy cannot read GCC's precompiled headers.
    """
    listed = json.loads((build / "compile_commands.json").read_bytes())
    entries = [part for entry in listed for part in parts_of(entry)]
    for entry in entries:
        words = shlex.split(entry["command"])
        for at in reversed(range(1, len(words))):
            if words[at - 1] == "-include" and words[at].endswith("cmake_pch.hxx"):
                del words[at - 1 : at + 1]
                break
        entry["command"] = shlex.join(words)
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return folder


def read_units(build: Path) -> dict[Path, Unit]:
    units = (
        Unit(Path(entry["file"]).resolve(), Path(entry["directory"]), shlex.split(entry["command"]))
        for entry in json.loads((build / "compile_commands.json").read_bytes())
    )
    return {unit.source: unit for unit in units if unit.source.is_relative_to(ROOT)}


def inputs_of(unit: Unit) -> list[Path]:
    """The project's files that decide what clang-tidy says of a unit."""
    output = unit.command.index("-o")
    command = [*unit.command[:output], *unit.command[output + 2 :], "-MM"]
    rule = subprocess.check_output(command, cwd=unit.directory, text=True)
    names = shlex.split(rule.replace("\\\n", " "))[1:]
    files = {(unit.directory / name).resolve() for name in names}
    files |= {folder / ".clang-tidy" for folder in unit.source.parents}
    return sorted(file for file in files if file.is_relative_to(ROOT) and file.exists())


def record_of(unit: Unit, version: str) -> str:
    digest = hashlib.sha256(version.encode())
    for file in inputs_of(unit):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return f"{unit.name} {digest.hexdigest()[:16]}"


def check(unit: Unit, clang_tidy: Path, build: Path, version: str, known: set[str]) -> str | None:
    """The record of the unit's pass, or None if it fails."""
    try:
        record = record_of(unit, version)
    except subprocess.CalledProcessError:
        return None  # The compiler has printed why.
    if record in known:
        return record
    print(f"clang-tidy {unit.name}", flush=True)
    run = subprocess.run(
        [clang_tidy, "--quiet", "-p", build, unit.source], capture_output=True, check=False
    )
    if run.returncode == 0:
        return record
    sys.stdout.buffer.write(run.stdout + run.stderr)
    sys.stdout.flush()
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", type=Path, required=True)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    commands = one_file_at_a_time(options.build)
    units = read_units(commands)
    sources = [file.resolve() for file in options.files if file.suffix == ".cpp"]
    unlisted = [source for source in sources if source not in units]
    for source in unlisted:
        print(f"{source.relative_to(ROOT)}: in no CMake target, so clang-tidy cannot check it")

    # The rest of --version describes the machine.
    banner = subprocess.check_output([options.clang_tidy, "--version"], text=True)
    version = re.findall(r"version (\S+)", banner)[0]

    known = set(PASSES.read_text().splitlines())
    checked = [units[source] for source in sources if source in units]
    with ThreadPoolExecutor(options.jobs) as pool:
        records = list(
            pool.map(
                lambda unit: check(unit, options.clang_tidy, commands, version, known), checked
            )
        )

    others = {unit.name for unit in units.values()} - {unit.name for unit in checked}
    kept = [record for record in known if record.rpartition(" ")[0] in others]
    PASSES.write_text("".join(f"{record}\n" for record in sorted([*kept, *filter(None, records)])))
    return 0 if all(records) and not unlisted else 1


if __name__ == "__main__":
    sys.exit(main())
