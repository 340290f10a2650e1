"""Grades the mechanical mutants, and prints each that survives without a reason in survivors.toml.

Run it from the project's root: python3 -m tests.verdicts.campaign [NAME...]
Each mutant and its result stay in build/verdicts/mutants/NAME.
"""

import argparse
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch

from .grading import BONUS, JOBS, KEPT, RASTERCHECK, disagreements, grade
from .mutation import all_mutants

# A mutant is noticed in one of these ways, or else it has survived.
NAMED = "named"
UNNAMED = "only *.wrong"
NO_BONUS = "only lost its bonus"
REFERRED = "left to a person"
NOTICED = (NAMED, UNNAMED, NO_BONUS, REFERRED)


def fate_of(mutant, got):
    if got.is_missing or got.result["status"] != "graded":
        return "not graded"
    ids = got.ids("fault") + got.ids("advice")
    if ids:
        return UNNAMED if all(found.endswith(".wrong") for found in ids) else NAMED
    if got.result["needs_review"]:
        return REFERRED
    if got.result["score"]["bonus"] < BONUS * len(mutant.program.setting("bonuses")):
        return NO_BONUS
    return "survived"


def objections(mutant, got):
    """Why this grade will not do for this mutant; empty if it will."""
    if mutant.excuse:
        return disagreements(mutant.program, got)
    fate = fate_of(mutant, got)
    return [] if fate in NOTICED else [fate, *disagreements(mutant.program, got)]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("patterns", nargs="*", metavar="NAME", help="such as 'inside-*'")
    parser.add_argument("--verbose", action="store_true", help="print every mutant's findings")
    parser.add_argument("--jobs", type=int, default=JOBS)
    options = parser.parse_args()

    if not RASTERCHECK.exists():
        parser.error(f"{RASTERCHECK} is not built")
    patterns = options.patterns or ["*"]
    chosen = [m for m in all_mutants() if any(fnmatch(m.name, pattern) for pattern in patterns)]
    if not chosen:
        parser.error("no mutant matches")

    def run(mutant):
        folder = KEPT / "mutants" / mutant.name
        shutil.rmtree(folder, ignore_errors=True)
        return grade(mutant.program, folder)

    fates, failed = Counter(), 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for mutant, got in zip(chosen, pool.map(run, chosen), strict=True):
            fates[("listed as sound, " if mutant.excuse else "") + fate_of(mutant, got)] += 1
            lines = objections(mutant, got)
            failed += bool(lines)
            if options.verbose and not lines:
                lines = got.ids("fault") + got.ids("advice") or [fate_of(mutant, got)]
            if lines:
                print(f"{mutant.name}: {mutant.line}", *lines, sep="\n    ", flush=True)
    print(f"{len(chosen)} mutants:", "; ".join(f"{n} {fate}" for fate, n in fates.most_common()))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
