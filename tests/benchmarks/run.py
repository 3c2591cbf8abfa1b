"""Times karutaprint beside Typst, as whole processes, and prints ratios. Not for Windows.

Install the package without `-e`: only a wheel has the bundled pictures already converted.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from statistics import median
from typing import NamedTuple

TYPST = [sys.executable, str(Path(__file__).resolve().with_name("typst_job.py")), "typst.pdf"]
KARUTAPRINT = [sys.executable, "-m", "karutaprint"]
CARDS = "build --groups all --no-manual"
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    seconds: float
    megabytes: float


def measure(command, cache="cache"):
    """One run, into a new output folder."""
    shutil.rmtree("build", ignore_errors=True)
    shutil.rmtree("empty", ignore_errors=True)
    environment = {**os.environ, "KARUTAPRINT_CACHE": cache}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Run(time.perf_counter() - started, usage.ru_maxrss * RSS_UNIT / 1e6)


def ours(arguments, cache="cache"):
    return measure(KARUTAPRINT + arguments.split(), cache)


def report(job, run, ratio, target):
    verdict = "" if ratio <= target and run.megabytes <= 200 else "  MISSED"
    print(
        f"{job:<48}{run.seconds:7.2f} s{run.megabytes:6.0f} MB{ratio:7.2f} x",
        f"(target {target}){verdict}",
    )


def typical(runs):
    return Run(median(run.seconds for run in runs), max(run.megabytes for run in runs))


def against_typst(rounds, orders):
    jobs = {
        f"{CARDS}, run again": (CARDS, "cache", 0.8),
        "the same with an empty cache": (CARDS, "empty", 1.0),
        "build --groups all, run again": ("build --groups all", "cache", 1.2),
        "preview 4-03": ("preview 4-03", "cache", 0.9),
    }
    # Taking turns spreads any noise over all of them. The first round only warms up.
    turns = [
        [measure(TYPST), *(ours(*job[:2]) for job in jobs.values())] for _ in range(rounds + 1)
    ]
    typst, *results = map(typical, zip(*turns[1:], strict=True))
    print(f"{'Typst':<48}{typst.seconds:7.2f} s{typst.megabytes:6.0f} MB")
    for index, (name, (_, _, target)) in enumerate(jobs.items(), start=1):
        ratio = median(turn[index].seconds / turn[0].seconds for turn in turns[1:])
        report(name, results[index - 1], ratio, target)
    for count in (orders // 4, orders):
        rows = (f"A-{n},見本{chr(0x4E00 + n)}子,all,{n}番目のお客さまへ\n" for n in range(count))
        Path("orders.csv").write_text("order,name,groups,message\n" + "".join(rows), "utf-8")
        run = ours("orders orders.csv")
        each = run.seconds / count / typst.seconds
        report(f"{count} full-set orders (ratio for each)", run, each, 0.2)


def against_itself():
    sizes = []
    for copies in (1, 100):
        run = ours(f"{CARDS} --copies {copies}")
        sizes.append(Path("build/cards.pdf").stat().st_size)
    report(f"--copies 100 (size against one, {sizes[0] / 1e6:.1f} MB)", run, sizes[1] / sizes[0], 2)
    runs = []
    for pairs in (480, 4800):
        rows = (
            f"{n}ばんめの ｜歌《うた》を よみあげる,{chr(0x4E00 + n)}のふだ\n" for n in range(pairs)
        )
        Path("deck.csv").write_text("yomifuda,efuda\n" + "".join(rows), "utf-8")
        runs.append(typical([ours("build --deck deck.csv") for _ in range(3)]))
    report("4,800 pairs (time against 480)", runs[1], runs[1].seconds / runs[0].seconds, 11)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--orders", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        against_typst(arguments.rounds, arguments.orders)
        against_itself()
