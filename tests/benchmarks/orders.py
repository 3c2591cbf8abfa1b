"""The time and memory of a large batch of orders, as whole processes. Not for Windows."""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

LIMIT = 150
"""Megabytes."""
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def write_lists(count):
    """Full sets from BOOTH, each with an address, and a name and message of its own."""
    item = "商品ID : 101 / 数量 : 1 / 干支かるた"
    tables = {
        "booth.csv": [
            (
                *("注文番号", "注文状況", "注文日時", "合計金額", "氏名"),
                *("郵便番号", "市区町村・丁目・番地", "商品ID / 数量 / 商品名"),
            ),
            *(
                (n, "支払済み", "2026-12-01", 2400, "見本 花子", "000-0000", f"見本市{n}-1", item)
                for n in range(count)
            ),
        ],
        "gifts.csv": [
            ("注文番号", "氏名", "メッセージ"),
            *((n, f"見本{chr(0x4E00 + n)}子", f"{n}番目のお客さまへ") for n in range(count)),
        ],
    }
    Path("lists").mkdir()
    for name, rows in tables.items():
        with Path("lists", name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    Path("karutaprint.yaml").write_text('products: [{product: "101", groups: all}]', "utf-8")


def within_limit(job, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-m", "karutaprint", "orders", "lists", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    megabytes, seconds = usage.ru_maxrss * RSS_UNIT / 1e6, time.perf_counter() - started
    size = Path("build/orders/to-print.pdf").stat().st_size / 1e6
    print(
        f"{job:<28}{seconds:7.1f} s ({usage.ru_utime + usage.ru_stime:.1f} s of a processor)",
        f"{megabytes:5.0f} MB (target {LIMIT}); to-print.pdf {size:.1f} MB",
        "MISSED" * (megabytes > LIMIT),
    )
    return megabytes <= LIMIT


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=200)
    count = parser.parse_args().orders
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write_lists(count)
        os.environ["KARUTAPRINT_CACHE"] = "cache"  # An empty one is the worst case.
        met = [
            within_limit(f"{count} full-set orders"),
            within_limit("again, with one marked done", "--done", "0"),
        ]
    sys.exit(not all(met))
