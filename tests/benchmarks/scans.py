"""Worksheets, scanned and photographed in simulation: how many come back, and how fast.

Run from the checkout: python -m tests.benchmarks.scans.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

import psutil

from tests.support.classroom import TRIALS, Result, Sheet, save_pdf

CLASS, SECONDS, SHARE = 44, 20, 0.98


def karutaprint(*arguments):
    """Seconds on the clock, and of a processor for it and its workers together."""
    command = [sys.executable, "-m", "karutaprint", *map(str, arguments)]
    started, used = time.perf_counter(), {}
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                for member in (process, *process.children(recursive=True)):
                    used[member.pid] = sum(member.cpu_times()[:2])
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - started, sum(used.values())


def judged(name, folder, printed, indexes):
    """Prints a line, and gives how many are faithful and how many are on a wrong card."""
    sheets = [Sheet(printed, index, 1) for index in indexes]
    paths = {sheet: Path(folder, f"{sheet.id}.jpg") for sheet in sheets}
    results = {sheet: Result(path, sheet.frame) for sheet, path in paths.items() if path.exists()}
    right = [result for sheet, result in results.items() if result.number == sheet.number]
    faithful, wrong = sum(result.is_faithful for result in right), len(results) - len(right)
    print(
        f"{name:<20}{faithful:3} of {len(sheets)} faithful, {wrong} on a wrong card; at worst",
        f"{max((result.error for result in right), default=0):.2f} mm out,",
        f"paper {min((result.paper for result in right), default=0):.0f},",
        f"colour changed by {max((result.fading for result in right), default=0):.0f}",
    )
    return faithful, wrong


def is_accurate(each):
    total = each * len(TRIALS)
    karutaprint("worksheets", "--count", total, "--out", "trials")
    Path("pile").mkdir()
    shares = {name: range(n * each, (n + 1) * each) for n, name in enumerate(TRIALS)}
    for name, indexes in shares.items():
        for index in indexes:
            image = TRIALS[name](Sheet("trials", index), 1000 + index)
            image.save(f"pile/{str(index)[::-1]}.jpg", quality=80)
    karutaprint("scan", "pile")
    counts = [judged(name, "art", "trials", indexes) for name, indexes in shares.items()]
    faithful, wrong = map(sum, zip(*counts, strict=True))
    is_met = faithful >= SHARE * total and not wrong
    print(f"{faithful} of {total} (target {SHARE:.0%})", "MISSED" * (not is_met))
    return is_met


def make_piles():
    karutaprint("worksheets", "--count", CLASS, "--out", "class")
    Path("photos").mkdir()
    pages = []
    for index in range(CLASS):
        sheet = Sheet("class", index, 300 / 25.4).draw()
        sheet.photographed(index, 3, 1.6, (3000, 4000)).save(f"photos/{index}.jpg", quality=92)
        pages.append(sheet.scanned(index))
    save_pdf("copier.pdf", pages, 300)


def is_quick(name, pile):
    seconds, used = karutaprint("scan", pile, "--out", name)
    print(
        f"{name:<20}{seconds:.1f} s for {CLASS} ({used:.1f} s of a processor; target {SECONDS})",
        "MISSED" * (seconds > SECONDS),
    )
    faithful, _ = judged("", name, "class", range(CLASS))
    return seconds <= SECONDS and faithful >= SHARE * CLASS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=25, help="sheets in each kind of trial")
    each = parser.parse_args().each
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        make_piles()
        met = [is_quick("300 dpi PDF", "copier.pdf"), is_quick("12-megapixel photos", "photos")]
        met.append(is_accurate(each))
    sys.exit(not all(met))
