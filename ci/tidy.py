"""Runs clang-tidy on the sources that have not passed in their present state.

A pass is an empty file in ci/tidy-passes, named after the source and a hash of the source, the
project headers that it includes, the settings and the tool's version. Empty files never conflict
in a merge. A header is checked through the sources that include it.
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
PASSES = ROOT / "ci/tidy-passes"


@dataclass(frozen=True)
class Unit:
    source: Path
    directory: Path
    command: list[str]

    @property
    def record_name(self) -> str:
        return "-".join(self.source.relative_to(ROOT).parts)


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


def record_of(unit: Unit, version: str) -> Path:
    digest = hashlib.sha256(version.encode())
    for file in inputs_of(unit):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return PASSES / f"{unit.record_name}.{digest.hexdigest()[:16]}"


def check(unit: Unit, clang_tidy: Path, build: Path, version: str) -> bool:
    try:
        record = record_of(unit, version)
    except subprocess.CalledProcessError:
        return False  # The compiler has printed why.
    if not record.exists():
        print(f"clang-tidy {unit.source.relative_to(ROOT)}", flush=True)
        run = subprocess.run(
            [clang_tidy, "--quiet", "-p", build, unit.source], capture_output=True, check=False
        )
        if run.returncode != 0:
            sys.stdout.buffer.write(run.stdout + run.stderr)
            sys.stdout.flush()
            return False
        record.touch()
    for other in PASSES.iterdir():
        if other.stem == record.stem and other != record:
            other.unlink()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", type=Path, required=True)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    units = read_units(options.build)
    sources = [file.resolve() for file in options.files if file.suffix == ".cpp"]
    unlisted = [source for source in sources if source not in units]
    for source in unlisted:
        print(f"{source.relative_to(ROOT)}: in no CMake target, so clang-tidy cannot check it")

    # The rest of --version describes the machine.
    banner = subprocess.check_output([options.clang_tidy, "--version"], text=True)
    version = re.findall(r"version (\S+)", banner)[0]

    PASSES.mkdir(exist_ok=True)
    names = {unit.record_name for unit in units.values()}
    for record in PASSES.iterdir():
        if record.stem not in names:
            record.unlink()

    with ThreadPoolExecutor(options.jobs) as pool:
        passed = list(
            pool.map(
                lambda unit: check(unit, options.clang_tidy, options.build, version),
                [units[source] for source in sources if source in units],
            )
        )
    return 0 if all(passed) and not unlisted else 1


if __name__ == "__main__":
    sys.exit(main())
