import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support import pdf
from tests.support.running import INPUTS, manifest, run, snapshot, start, write
from tests.support.samples import encoded, quartered

OUT = Path("build/orders")
ORDERS = INPUTS / "orders"


@pytest.fixture
def shop():
    shutil.copy(ORDERS / "karutaprint.yaml", ".")


def cards_in(folder):
    return sum(card["side"] == "front" for card in manifest(OUT / folder)["cards"])


def test_our_own_table():
    run("orders", ORDERS / "orders.csv")
    assert [cards_in(name) for name in ("A-001", "A-002", "A-003")] == [96, 96, 24]
    assert manifest(OUT / "A-002")["groups"] == ["1", "4"]
    assert "見本花子様おたんじょうびおめでとう" in pdf.text(OUT / "A-001/manual.pdf")
    assert "髙﨑一郎様" in pdf.text(OUT / "A-002/slip.pdf")
    assert "ForSam<Sample>&Co**Enjoy**{{7*7}}" in pdf.text(OUT / "A-003/manual.pdf")
    assert "Packingslip" in pdf.text(OUT / "A-003/slip.pdf")
    assert "作業票" in pdf.text(OUT / "A-003/job.pdf")
    summary = pdf.text(OUT / "summary.pdf")
    assert all(part in summary for part in ("A-003", "216枚", "A4用紙26枚", "100µm）26枚"))


def test_booth(shop):
    said = run("orders", ORDERS / "booth.csv")
    assert "5003: not built (キャンセル)" in said
    assert sorted(path.name for path in OUT.iterdir() if path.is_dir()) == ["5001", "5002"]
    assert (cards_in("5001"), cards_in("5002")) == (96, 48)
    assert "ステッカー" in pdf.text(OUT / "5002/slip.pdf")
    assert "ステッカー" not in pdf.text(OUT / "summary.pdf")
    assert "花子" not in pdf.text(OUT / "5001/manual.pdf")


def test_base_and_that_addresses_stay_on_the_slip(shop):
    said = run("orders", ORDERS / "base.csv")
    assert [manifest(OUT / f"B7001/group-{id}")["groups"] for id in "34"] == [["3"], ["4"]]
    assert cards_in("B7002") == 96
    slip = pdf.text(OUT / "B7001/slip.pdf")
    assert all(part in slip for part in ("見本次郎様", "〒000-0000大阪府見本市4-5-6", "包装：あり"))
    for name, data in snapshot(OUT).items():
        text = (
            pdf.text(OUT / name)
            if name.endswith(".pdf")
            else data.decode("cp932" if "csv" in name else "utf-8")
        )
        assert ("見本市" in text) == name.endswith(("slip.pdf", "clickpost-1.csv"))
    assert "見本" not in said


def test_a_workbook_with_numbers_for_cells():
    book = openpyxl.Workbook()
    for row in (
        ["今週の注文"],
        [],
        ["注文番号", "グループ", "数量", "言語"],
        [1001, 2, 3.0, "英語"],
    ):
        book.active.append(row)
    book.save("orders.xlsx")
    run("orders", "orders.xlsx", "--no-manual")
    assert cards_in("1001") == 72


def test_an_unmapped_product_prints_the_lines_to_paste():
    said = run("orders", ORDERS / "base.csv", status=1)
    assert not OUT.exists()
    lines = [line for line in said.splitlines() if line.startswith(("products:", "  - "))]
    write("karutaprint.yaml", "\n".join(lines))
    assert "B7001: new, 48 cards" in run("orders", ORDERS / "base.csv", "--no-manual")
    assert '"900", groups: []' in run("orders", ORDERS / "booth.csv", status=1)


def test_slips_in_our_own_table():
    write("orders.csv", "order,groups,copies,lang\nA,1,4,,\n")
    assert "more cells" in run("orders", "orders.csv", status=1)
    write("orders.csv", "注文番号,お名前,グループ,個数,状況\n５００１.0,山田 様,グループ1,2,保留\n")
    said = run("orders", "orders.csv")
    assert "5001: new, 48 cards" in said and 'not read: "状況"' in said
    assert [pdf.text(OUT / "5001" / name).count("様") for name in ("slip.pdf", "manual.pdf")] == [
        1,
        1,
    ]
    assert "説明書は2部" in pdf.text(OUT / "5001/job.pdf")


def test_an_unknown_status_is_named_and_can_be_explained(shop):
    write("booth.csv", (ORDERS / "booth.csv").read_bytes().decode().replace("キャンセル", "保留中"))
    assert 'booth.csv:5: unknown status "保留中"' in run("orders", "booth.csv", status=1)
    write(
        "karutaprint.yaml",
        Path("karutaprint.yaml").read_bytes() + "statuses: {保留中: skip}".encode(),
    )
    assert "5003: not built (保留中)" in run("orders", "booth.csv", "--no-manual")


def test_every_bad_row_is_reported_before_anything_is_built():
    rows = [
        "A,,1,1,",
        "B,,9,1,",
        "C,,1,0,",
        ",,1,1,",
        "E,山田🐉,1,1,",
        "F,,1,1,fr",
        "G,,,1,",
        "1.2E+15,,1,1,",
        "H,,1,4,1,ja",
    ]
    write("orders.csv", "\n".join(["order,name,groups,copies,lang", *rows]))
    said = run("orders", "orders.csv", status=1)
    assert [line.split(":")[2] for line in said.splitlines() if line.startswith("error")] == [
        str(n) for n in range(3, 11)
    ]
    assert "name: no font has a glyph for 🐉 U+1F409" in said
    assert not Path("build").exists()


def test_names_keep_their_rare_forms():
    write("orders.csv", "order,groups,name\nA,1,\ufa19田 𠮷 葛\U000e0100\nB,1,渡邉\U000e01ef")
    said = run("orders", "orders.csv", "--no-manual")
    assert "orders.csv:3: name: no font has the variant 邉" in said and said.count("warning") == 1
    assert "渡邉様" in pdf.text(OUT / "B/slip.pdf")
    assert "\ufa19田𠮷葛\U000e0100様" in pdf.text(OUT / "A/slip.pdf")


def test_a_european_name_is_printed():
    run("orders", write("orders.csv", "order,groups,name\nA,1,Łucja Wałęsa"), "--no-manual")
    assert "ŁucjaWałęsa" in pdf.text(OUT / "A/slip.pdf")


def test_a_variant_in_a_buyers_remarks_does_not_stop_the_batch(shop):
    row = "B1,未発送,かるた,102,1,葛\U000e0102飾へ😊\ufe0f"
    said = run("orders", write("base.csv", f"注文ID,発送状況,商品名,商品ID,数量,備考\n{row}"))
    assert "U+E0102, so the plain form is printed" in said
    assert "葛飾へ〓" in pdf.text(OUT / "B1/slip.pdf")


def test_order_numbers_stay_inside_the_folder_and_apart():
    numbers = [
        "../x",
        "..",
        "/tmp/x",
        "a/b",
        "a\\b",
        "a_b",
        "A_B",
        "CON",
        "A.",
        "A",
        "summary.pdf",
        "C:x",
    ]
    write("orders.csv", "order,groups\n" + "".join(f"{number},1\n" for number in numbers))
    run("orders", "orders.csv", "--no-manual")
    assert len({path.name.lower().rstrip(". ") for path in OUT.iterdir() if path.is_dir()}) == len(
        numbers
    )
    assert {name.count("/") for name in snapshot(".") if name.endswith("slip.pdf")} == {3}
    assert not (OUT / "CON").exists()


def test_only_what_is_new_or_changed_is_built():
    def states(*options):
        lines = run("orders", "orders.csv", "--no-manual", *options).splitlines()
        return [line.split()[1].rstrip(",") for line in lines if line[1] == ":"]

    write("orders.csv", "order,groups\nA,1\nB,2\nB,3\n")
    assert states() == ["new", "new"]
    note = write(OUT / "B/note.txt", "mine")
    write("orders.csv", "order,groups\nC,1\nA,1\nB,2\n")
    assert states() == ["new", "unchanged", "changed"]
    assert note.exists() and not (OUT / "B/group-3").exists()
    (OUT / "A/cards.pdf").write_bytes(b"spoilt")
    assert states() == ["unchanged", "changed", "unchanged"]
    assert states("--only", "B") == ["remade"]
    write("art/2-01.png", encoded(quartered(), "PNG"))
    assert states("--art", "art") == ["unchanged", "unchanged", "changed"]
    assert states("--art", "art", "--paper", "a3") == ["changed"] * 3


def test_what_counts_as_a_change_of_layout():
    write("orders.csv", "order,groups\nA,1\n")
    write("layouts/cards/img/logo.svg", "old")
    run("orders", "orders.csv", "--no-manual")
    write("layouts/cards/Thumbs.db", "!")
    assert "A: unchanged" in run("orders", "orders.csv", "--no-manual")
    write("layouts/cards/img/logo.svg", "new")
    assert "A: changed" in run("orders", "orders.csv", "--no-manual")


def test_only_does_not_count_an_order_that_is_out_of_date():
    run("orders", write("orders.csv", "order,groups\nA,1\nB,1\n"), "--no-manual")
    run("orders", write("orders.csv", "order,groups\nA,1\nB,all\n"), "--no-manual", "--only", "A")
    summary = pdf.text(OUT / "summary.pdf")
    assert "札24枚" in summary and "B今の内容と設定では" in summary


def test_an_emoji_in_a_buyers_remarks_does_not_stop_the_batch(shop):
    write("base.csv", "注文ID,発送状況,商品名,商品ID,数量,備考\nB1,未発送,かるた,102,1,楽しみ😊")
    assert "U+1F60A" in run("orders", "base.csv", "--no-manual")
    assert "楽しみ〓" in pdf.text(OUT / "B1/slip.pdf")


def test_a_killed_run_carries_on_to_the_same_files():
    write("orders.csv", "order,groups,name\n" + "".join(f"K{n},1,客{n}\n" for n in range(8)))
    run("orders", "orders.csv", "--out", "unbroken")
    with start("orders", "orders.csv") as process:
        process.stdout.readline()
        process.kill()
    assert all((folder / "order.json").exists() for folder in OUT.glob("K*"))
    write(OUT / ".karutaprint-unfinished-K9/cards.pdf", "half")
    assert "K0: unchanged" in run("orders", "orders.csv")
    assert snapshot(OUT) == snapshot("unbroken")
