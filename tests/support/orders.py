"""Shops' exports, written as the shops write them."""

import csv
import json
from io import StringIO
from pathlib import Path

from karutaprint.jobs.orders import survey
from karutaprint.jobs.session import Session
from karutaprint.workspace.workspace import Workspace
from tests.support.running import write

OUT = Path("build/orders")
PRODUCTS = """products:
  - {product: "101", groups: all}
  - {product: "201", variation: グループ3, groups: [3]}
  - {product: "201", variation: グループ4, groups: [4]}
  - {product: ステッカー, skip: true}
"""


def table(name, *rows, encoding="utf-8-sig"):
    """A row is a sequence, or a line of CSV."""
    lines = (next(csv.reader([row])) if isinstance(row, str) else row for row in rows)
    csv.writer(text := StringIO()).writerows(lines)
    return write(name, text.getvalue(), encoding)


def booth(name, *orders):
    """Each order is a number, a status, a day of December, an item and perhaps an address."""
    header = "注文番号,注文状況,注文日時,合計金額,氏名,郵便番号,都道府県,市区町村・丁目・番地"
    rows = []
    for number, status, day, item, *street in orders:
        who = ("見本 花子", "100-0001", "東京都", *street) if street else ("",) * 4
        line = f"商品ID : {201 if 'グループ' in item else 101} / 数量 : 1 / {item}"
        rows.append((number, status, f"2026-12-{day:02} 10:00:00", 2400, *who, line))
    return table(name, f"{header},商品ID / 数量 / 商品名", *rows)


def surveyed(*paths):
    return survey(Session(Workspace(Path(), confined=True)), {}, [*map(Path, paths)])


def codes(found):
    return [each.code for problem in found.problems for each in problem.gathered or [problem]]


def summary():
    return json.loads((OUT / "summary.json").read_bytes())


def labels(number=1):
    text = (OUT / f"clickpost-{number}.csv").read_bytes().decode("shift_jis")
    assert text.count("\n") == text.count("\r\n")
    header, *rows = csv.reader(StringIO(text))
    assert (header[0], header[-1], len(header)) == ("お届け先郵便番号", "内容品", 8)
    return rows
