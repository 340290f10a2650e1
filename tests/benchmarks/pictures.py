"""The reference against llvmpipe, and diff against odiff."""

import json
import os
import subprocess

from ..verdicts.grading import BUILD, RASTERCHECK
from .timing import print_growth, print_race, rastercheck, seconds, seconds_and_megabytes, shell

KERNELS = BUILD / "bin/reference_benchmark"
PAIRS = 50


def measure_reference(scratch):
    options = ["--benchmark_repetitions=9", "--benchmark_enable_random_interleaving"]
    output = subprocess.check_output([KERNELS, "--benchmark_format=json", *options])
    times = {
        run["run_name"]: run["real_time"] / 1e9
        for run in json.loads(output)["benchmarks"]
        if run.get("aggregate_name") == "median"
    }
    for scene in ("a2", "small", "large"):
        print_race(f"Reference, {scene}", times[f"reference/{scene}"], times[f"llvmpipe/{scene}"])

    def cost(scene):
        name = f"reference/{scene}"
        alone = shell(KERNELS, f"--benchmark_filter={name}") + " 2>&1"
        return times[name], seconds_and_megabytes(alone)[1]

    print_growth("Ten times the triangles", cost("small"), cost("triangles-x10"))
    print_growth("Ten times the pixels", cost("large"), cost("pixels-x10"))


def measure_diff(scratch):
    def renders(name, angles):
        for number, angle in enumerate(angles):
            out = scratch / name / f"{number}.png"
            scene = ["--scene=a2", "--samples=4", f"--angle={angle}"]
            subprocess.run(
                [RASTERCHECK, "render", *scene, "--out", out], check=True, stdout=subprocess.DEVNULL
            )
        return scratch / name

    expected = renders("expected", range(PAIRS))
    for work, actual in {
        "diff, all equal": renders("equal", range(PAIRS)),
        "diff, a tenth changed": renders("few", (n + (n % 10 == 0) / 2 for n in range(PAIRS))),
        "diff, all changed": renders("all", (n + 0.5 for n in range(PAIRS))),
    }.items():
        odiff = [
            shell(os.environ["ODIFF"], file, actual / file.name, scratch / "diff.png", "-t", 0)
            + " || [ $? = 22 ]"
            for file in expected.iterdir()
        ]
        ours = seconds(rastercheck("diff", expected, actual), runs=5)
        print_race(work, ours, seconds("set -e; " + "; ".join(odiff), runs=5))
