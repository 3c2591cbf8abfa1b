"""The order desk over many runs: what is still to print, and that nothing is lost."""

import shutil
from pathlib import Path

import pikepdf
import pytest

from karutaprint.jobs.orders import mark
from karutaprint.jobs.session import Session
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.orders import OUT, PRODUCTS, booth, labels, summary, surveyed, table
from tests.support.running import INPUTS, manifest, run, snapshot, write

FULL, THIRD, FOURTH = "干支かるた 全48種", "干支かるた（グループ3）", "干支かるた(グループ4)"
PAID = "支払済み"


@pytest.fixture
def small():
    """A deck of two groups of one pair, as product 101."""
    write("deck.csv", "group,yomifuda,efuda\n1,あめ,あ\n2,いぬ,い\n")
    write("karutaprint.yaml", 'deck: deck.csv\nproducts: [{product: "101", groups: all}]')


def assert_to_print(sheets, cards):
    """`sheets` is how many each order has, in order."""
    found = summary()
    assert found["to_print"] == list(sheets)
    totals = found["totals"]
    assert (totals["cards"], totals["sheets"], totals["pouches"]) == (
        cards,
        *[sum(sheets.values())] * 2,
    )
    pages = pdf.page_texts(OUT / "to-print.pdf")
    numbers = [number for number, count in sheets.items() for _ in range(count)]
    assert len(pages) == 2 * len(numbers)
    assert all(f"注文{number}" in page for number, page in zip(numbers, pages[::2], strict=True))
    assert not any("注文" in back for back in pages[1::2])
    assert f"札{cards}枚用紙A4用紙{len(numbers)}枚" in pdf.text(OUT / "summary.pdf")


def test_a_fortnight():
    write("karutaprint.yaml", PRODUCTS)
    first = [
        (5001, PAID, 1, FULL, "見本区1-2-3"),
        (5002, PAID, 2, THIRD),
        (5003, "支払待ち", 3, FOURTH, "見本区7-8-9"),
        (5004, PAID, 3, FOURTH),
    ]
    booth("in/booth.csv", *first)
    assert "warning" not in run("orders", "in")
    assert_to_print({"5001": 11, "5002": 3, "5004": 3}, 144)
    assert [manifest(OUT / number)["groups"] for number in ("5002", "5004")] == [["3"], ["4"]]

    # A gift, and the first order is printed.
    table("in/gifts.csv", "注文番号,氏名,メッセージ", "5001,さくらちゃん,にゅうがく おめでとう")
    said = run("orders", "in", "--done", "5002")
    assert "5001: changed" in said and "5004: unchanged" in said and "warning" not in said
    assert_to_print({"5001": 11, "5004": 3}, 120)
    assert "さくらちゃんにゅうがくおめでとう" in pdf.text(OUT / "5001/manual.pdf")
    slip = pdf.text(OUT / "5001/slip.pdf")
    assert "ご注文日2026年12月1日お名前見本花子様お届け先〒100-0001東京都見本区1-2-3" in slip
    assert "ご注文金額2,400円" in slip and "注文5001" in pdf.text(OUT / "5001/job.pdf")
    assert "印刷済みの注文（1件）5002" in pdf.text(OUT / "summary.pdf")

    # The export alone does not undo the gift.
    gift = snapshot(OUT / "5001")
    said = run("orders", "in/booth.csv")
    assert "5001 is left as it was made" in said and "the name in the rulebook, the message" in said
    assert snapshot(OUT / "5001") == gift
    assert_to_print({"5001": 11, "5004": 3}, 120)

    # The second week: one paid, one cancelled, one shipped, and BASE's first order.
    changes = {5002: "発送完了", 5003: PAID, 5004: "キャンセル"}
    booth("in/booth (1).csv", *((n, changes.get(n, was), *rest) for n, was, *rest in first))
    shutil.copy(INPUTS / "orders/base.csv", "in")
    said = run("orders", "in", "--done", "5001")
    assert "5004 is now キャンセル, but was built before" in said and said.count("warning") == 1
    assert_to_print({"B7001": 6, "B7002": 11, "5003": 3}, 168)
    assert [row[1:4] for row in labels()] == [
        ["見本 次郎", "様", "大阪府見本市4-5-6"],
        ["例 三子", "様", "大阪府見本市4-5-6"],
        ["見本 花子", "様", "東京都見本区7-8-9"],
    ]
    assert snapshot(OUT / "5001") == gift

    # All of those are printed, and a card is lost.
    table("in/lost.csv", "注文番号,氏名,札", "R-001,見本 五郎,4-03 絵札")
    assert "Still to print: 1 order, 1 card, 1 A4 sheet" in run("orders", "in", "--done", "all")
    assert_to_print({"R-001": 1}, 1)
    printed = {(card["id"], card["kind"]) for card in manifest(OUT / "R-001")["cards"]}
    assert printed == {("4-03", "efuda")}
    assert "見本五郎様" in (slip := pdf.text(OUT / "R-001/slip.pdf")) and "4-03の絵札" in slip
    assert not (OUT / "clickpost-1.csv").exists()

    # One was marked too soon. The marks outlive the build folder.
    shutil.rmtree("build")
    run("orders", "in", "--undone", "5003", "--done", "R-001")
    assert_to_print({"5003": 3}, 24)
    assert "nothing to print" in run("orders", "in", "--done", "5003")
    assert summary()["to_print"] == [] and not any(summary()["totals"].values())
    assert not (OUT / "to-print.pdf").exists()


def test_the_batch_has_the_same_sheets_as_the_orders(small):
    table("own.csv", "order,groups,copies", "A,1,2", "B,all,1")
    run("orders", "own.csv", "--no-manual", "--tell-apart")
    own = [(OUT / "A/cards.pdf", n) for n in (1, 2, 3, 4)] + [(OUT / "B/cards.pdf", 1)]
    for page, source in enumerate(own, start=1):
        assert (pdf.render(OUT / "to-print.pdf", page, 1) == pdf.render(*source, 1)).all()
    run("orders", "own.csv", "--no-manual", "--backs", "separate")
    assert [len(pdf.sizes(OUT / f"to-print{part}.pdf")) for part in ("", "-backs")] == [3, 3]
    run("orders", "own.csv", "--no-manual", "--backs", "none")
    assert [path.name for path in OUT.glob("to-print*")] == ["to-print.pdf"]


def test_replacements_of_both_kinds_share_a_sheet():
    table(
        "own.csv",
        "order,groups,cards",
        'R,,"1-01, 2-02 読み札, 4-03 絵札, 4-03 絵札"',
        "S,,4-03 絵札",
    )
    run("orders", "own.csv")
    assert_to_print({"R": 1, "S": 1}, 6)
    printed = [(c["id"], c["kind"]) for c in manifest(OUT / "R")["cards"] if c["side"] == "front"]
    assert printed == [
        *[(id, "yomifuda") for id in ("1-01", "2-02")],
        *[(id, "efuda") for id in ("1-01", "4-03", "4-03")],
    ]
    assert "札の確認（絵札のみ" in pdf.text(OUT / "S/job.pdf")


def test_the_batch_holds_each_sheet_once_however_many_orders_want_it(small):
    run("orders", table("own.csv", "order,groups", "A,all", "B,all", "C,all"), "--no-manual")
    with pikepdf.open(OUT / "to-print.pdf") as batch:
        drawn = [[form.objgen for _, form in p.Resources.XObject.items()] for p in batch.pages[::2]]
    assert len(drawn[0]) == 1 and drawn == [drawn[0]] * 3


def test_equal_numbers_keep_their_folders_and_marks(small):
    booth("booth.csv", (7, PAID, 1, FULL, "見本区1"))
    table("base.csv", "注文ID,発送状況,商品名,商品ID,数量", "7,未発送,かるた,101,2")
    write("karutaprint.yaml", Path("karutaprint.yaml").read_text("utf-8") + "\nmanual: false")
    run("orders", "booth.csv")
    assert "7 (base): new, 8 cards" in run("orders", "base.csv")
    assert "0 orders; 2 unchanged" in run("orders", "base.csv", "booth.csv")
    assert "注文7(base)" in pdf.text(OUT / "7 (base)/cards.pdf")
    assert "base:7, booth:7" in run("orders", "base.csv", "booth.csv", "--done", "7", status=1)
    assert "no order" in run("orders", "booth.csv", "--done", "7,8", status=1)
    assert not Path("orders-done.txt").exists()
    run("orders", "base.csv", "booth.csv", "--done", "BOOTH:７")
    assert summary()["totals"]["cards"] == 8


def test_an_address_is_only_lost_on_request(small):
    run("orders", booth("booth.csv", (1, PAID, 1, FULL, "見本区1")), "--no-manual")
    said = run("orders", booth("booth.csv", (1, PAID, 1, FULL, "見本区2")), "--no-manual")
    assert "a change in the address" in said and "見本区" not in said
    run("orders", booth("booth.csv", (1, PAID, 1, FULL)), "--no-manual")
    assert "宛名を別に用意する注文1" in pdf.text(OUT / "summary.pdf")
    said = run("orders", booth("booth.csv", (1, PAID, 1, FULL)), "--no-manual", "--paper", "a3")
    assert "do not have the name on the slip, the address" in said and "not counted: 1" in said
    assert "見本区2" in pdf.text(OUT / "1/slip.pdf")
    assert "again without" in run("orders", "booth.csv", "--no-manual", "--only", "booth:1")
    assert "見本区" not in pdf.text(OUT / "1/slip.pdf")


def test_new_prices_reach_the_job_sheets_and_a_kept_order_still_counts(small):
    run("orders", table("own.csv", "order,groups,name", "A,1,", "B,1,花子"), "--no-manual")
    assert "名前・メッセージ" not in pdf.text(OUT / "summary.pdf")
    settings = Path("karutaprint.yaml").read_text("utf-8")
    write("karutaprint.yaml", settings + "\nprices: {materials: {card-paper: 99}}")
    said = run("orders", table("own.csv", "order,groups", "A,1", "B,1"), "--no-manual")
    assert "A: changed" in said and "厚紙99円" in pdf.text(OUT / "A/job.pdf")
    assert "B: left as it was" in said and summary()["to_print"] == ["A", "B"]
    write("karutaprint.yaml", settings + "\n\nprices: {materials: {card-paper: 99}}")
    assert "A: unchanged" in run("orders", "own.csv", "--no-manual")


def test_a_gift_that_will_not_be_printed_is_announced(small):
    run("orders", table("own.csv", "order,groups,name", "A,1,花子", "B,1,"))
    table("late.csv", "order,message", "B,おめでとう")
    said = run("orders", "own.csv", "late.csv", "--no-manual", "--done", "B")
    assert "A gets no rulebook" in said
    assert "B is marked as done, but there is a change in the message" in said


def test_the_file_of_marks_can_be_edited_by_hand(small):
    booth("booth.csv", *((number, PAID, 1, FULL) for number in (1, 2, 3)))
    write("orders-done.txt", "# 12月\r\n１\r\n\r\nBOOTH : 2\r\nbase:3\r\n", "cp932")
    found = surveyed(".")
    assert (found.done, found.problems) == ({"booth:1", "booth:2"}, ())
    session = Session(Workspace(Path(), confined=True))
    mark(session, "booth:1", "booth:2", done=False)
    mark(session, "booth:3", "booth:3", done=True)
    assert Path("orders-done.txt").read_text("utf-8") == "# 12月\nbase:3\nbooth:3\n"


class TestFoldersOfRelease1:
    """`released/build` is what release 1.0.0 made of the files beside it."""

    @pytest.fixture(autouse=True)
    def released(self):
        shutil.copytree(INPUTS / "orders/released", ".", dirs_exist_ok=True)

    def test_they_are_taken_over_whole(self):
        said = run("orders", ".")
        assert said.count(": changed") == 3 and "warning" not in said
        run("orders", ".", "--out", "fresh")
        assert snapshot(OUT) == snapshot("fresh")
        assert "見本花子様おめでとう" in pdf.text(OUT / "A-1/manual.pdf")

    def test_what_only_their_pdfs_hold_is_kept(self):
        before = snapshot(OUT)
        table("own.csv", "order,name,groups", "A-1,見本 花子,1", "A-2,,1")
        said = run("orders", "own.csv", booth("booth.csv", (5001, PAID, 1, FULL)))
        assert "A-1 is left as it was made, since these files do not have the message;" in said
        assert "A-2, the name on the slip, the name in the rulebook" in said
        assert "5001, the name on the slip, the address" in said
        after = snapshot(OUT)
        assert all(after[name] == data for name, data in before.items() if "/" in name)

    def test_another_shops_order_does_not_take_their_place(self):
        table("base.csv", "注文ID,発送状況,商品名,商品ID,数量", "5001,未発送,かるた,101,1")
        assert "5001 (base): new" in run("orders", "base.csv", "booth.csv", "--no-manual")
        assert "見本区1-2-3" in pdf.text(OUT / "5001/slip.pdf")

    def test_they_can_be_marked_and_left_alone(self):
        before = snapshot(OUT / "A-1")
        assert "nothing to print" in run("orders", ".", "--done", "all")
        assert snapshot(OUT / "A-1") == before
