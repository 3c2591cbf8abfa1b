"""Each shop's export, and how several files add up."""

import os
from datetime import date
from pathlib import Path

import pytest

from karutaprint.model.orders.order import Address, Amount, SetOrder, UnknownProduct
from tests.support import pdf
from tests.support.orders import OUT, PRODUCTS, booth, codes, surveyed, table
from tests.support.running import INPUTS, ROOT, run, snapshot, write

ALL, THIRD, FOURTH = (SetOrder(tuple(groups), "ja") for groups in ("1234", "3", "4"))
TOKYO = Address("100-0001", ("東京都見本区1-2-3", "見本荘101"))
ITEM = "商品ID : 101 / 数量 : 2 / 干支かるた"
EXPORTS = {
    "booth in English": (
        "Order Number,State,Created At,Total Price,ZIP code,Prefecture,Address Line 1,"
        "Address Line 2,Name,Item ID / Quantity / Name",
        "1,Paid,2026-12-01 10:00:00,4800,100-0001,東京都,見本区1-2-3,見本荘101,見本 花子,"
        "Item ID : 101 / Quantity : 2 / Karuta",
        "2,Completed,2026-12-01 10:00:00,1,,,,,,Item ID : 101 / Quantity : 1 / Karuta",
    ),
    "booth unshipped": (
        "フォーマット番号,注文番号,配送番号,注文日時,BOOST合計,合計金額,郵便番号,都道府県,"
        "市区町村・丁目・番地,マンション・建物名・部屋番号,氏名,商品ID / 数量 / 商品名",
        f"1,1,9,2026/12/1 10:00,0,4800,1000001,東京都,見本区1-2-3,見本荘101,見本 花子,{ITEM}",
    ),
    "base": (
        "注文ID,注文日時,氏(請求先),氏(配送先),名(配送先),郵便番号(配送先),都道府県(配送先),"
        "住所(配送先),住所2(配送先),商品名,数量,合計金額,送料,発送状況,商品ID",
        *[
            "1,2026-12-01 09:00:00,別人,見本,花子,100-0001,東京都,見本区1-2-3,見本荘101,"
            "かるた,1,2280,240,未発送,101"
        ]
        * 2,
    ),
    "minne": (
        "注文ID,注文日,注文状況,作品名,数量,小計,注文の合計,注文者の氏名,配送先の郵便番号,"
        "配送先の住所1,配送先の住所2,配送先の氏名,作品管理番号",
        '1,2026年12月1日,発送準備中,かるた,2,4560,"¥4,800",別人,1000001,東京都見本区1-2-3,見本荘101,'
        "見本 花子,101",
    ),
    "creema": (
        "注文ID,購入日,ステータス,作品タイトル,種類,数量,ギフトラッピング,ご注文金額,氏名,郵便番号,住所",
        (
            *("1", "2026/12/01", "発送準備", "101", "", "2", "なし", "4800円", "見本 花子"),
            *("〒１００－０００１", "東京都見本区1-2-3\n見本荘101"),
        ),
        "2,2026/12/01,発送完了,101,,1,なし,1,,,",
    ),
}


@pytest.fixture(autouse=True)
def products():
    write("karutaprint.yaml", PRODUCTS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", EXPORTS)
def test_one_order_as_each_shop_exports_it(name, encoding):
    found = surveyed(table("export.csv", *EXPORTS[name], encoding=encoding))
    (order,) = found.orders
    assert (found.problems, order.key) == ((), f"{name.split()[0]}:1")
    assert (order.sets, order.extras) == (((ALL, 2),), ())
    assert (order.recipient.name, order.recipient.address) == ("見本 花子", TOKYO)
    assert (order.date, order.amount) == (date(2026, 12, 1), Amount(4800))


def test_etsy():
    header = (
        "Sale Date,Item Name,Buyer,Quantity,Item Total,Currency,Listing ID,Date Shipped,Ship Name,"
        "Ship Address1,Ship City,Ship State,Ship Zipcode,Ship Country,Order ID,Variations"
    )
    row = (
        "12/01/26,Karuta,sam,1,12.50,USD,201,{},Sam Sample,1 Main St,Anytown,OR,97000,United States"
    )
    rows = [f"{row.format('')},31,Set: グループ{n}" for n in (3, 4)]
    table("etsy.csv", header, *rows, f"{row.format('12/03/2026')},32,Set: グループ3")
    said = run("orders", "etsy.csv", "--no-manual", "--lang", "en")
    assert "31: new, 48 cards" in said and "32: not built (Date Shipped 12/03/2026)" in said
    assert "left out of the Click Post file: the address is abroad" in said
    slip = pdf.text(OUT / "31/slip.pdf")
    assert "31(Etsy)Orderedon2026-12-01" in slip and "ItemstotalUSD25.00" in slip
    assert "Shipto1MainStAnytownOR97000UnitedStates" in slip


def test_the_shops_that_the_manual_describes():
    manual = (ROOT / "docs/orders.md").read_text("utf-8")
    for name in ("stores", "form"):
        start = manual.index(f"# layouts/shops/{name}.yaml")
        write(f"layouts/shops/{name}.yaml", manual[start : manual.index("```", start)])
    table(
        "in/a.csv",
        "オーダー番号,オーダー日,アイテム名,個数,氏(配送先),名(配送先),住所(配送先)",
        "9,2026-12-01,201（グループ4）,3,見本,花子,見本区1",
        encoding="cp932",
    )
    table(
        "in/b.csv",
        "タイムスタンプ,お名前,ほしいグループ,説明書に入れる名前",
        '2026/11/26 1:34:16 午後 GMT+9,見本 一郎,"3;4",さくら',
    )
    found = surveyed("in")
    assert found.problems == ()
    assert [(order.key, order.sets, order.recipient.name) for order in found.orders] == [
        ("stores:9", ((FOURTH, 3),), "見本 花子"),
        ("form:20261126-133416", ((SetOrder(("3", "4"), "ja", "さくら"), 1),), "見本 一郎"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("columns: {order: a, prodcut: b}", "unknown-key"),
        ("columns: {order: a}", "shop-without-columns"),
        ("columns: {order: a, product: a}", "header-twice"),
        ("columns: {order: a, product: b}\nstatuses: {x: maybe}", "bad-value"),
    ],
)
def test_a_faulty_description(text, code):
    path = write("layouts/shops/mine.yaml", text)
    (problem,) = surveyed(table("own.csv", "order,groups", "A,1")).problems
    assert (problem.code, problem.file) == (code, path)


def test_a_row_of_totals_is_not_taken_for_an_order():
    rows = "注文番号,注文状況,商品ID / 数量 / 商品名", f"1,支払済み,{ITEM}", "合計,,"
    (problem,) = surveyed(table("a.csv", *rows)).problems
    assert (problem.line, problem.message) == (3, "the status is empty")


def test_a_shop_that_renames_a_column():
    write("layouts/shops/booth.yaml", "columns: {order: 受注番号}")
    (order,) = surveyed(table("a.csv", "受注番号,商品ID / 数量 / 商品名", f"1,{ITEM}")).orders
    assert order.key == "booth:1"


def test_variations_in_brackets():
    write("booth.csv", (INPUTS / "orders/booth-variations.csv").read_bytes())
    found = surveyed("booth.csv")
    assert [order.sets for order in found.orders] == [((THIRD, 1),), ((FOURTH, 1),)]
    assert found.problems == ()
    write("karutaprint.yaml", 'products: [{product: "201", groups: [3]}]')
    assert codes(surveyed("booth.csv")) == ["product-contradicted", "product-covers-several"]


def test_a_survey_gives_the_keys_of_unknown_products_and_writes_nothing():
    write("karutaprint.yaml", "")
    items = "かるた（改訂版） (グループ3（英語）)", "かるた（改訂版） (グループ3（英語）)", "しおり"
    booth("booth.csv", *((n, "支払済み", 1, item) for n, item in enumerate(items)))
    before, found = snapshot("."), surveyed("booth.csv", "missing.csv")
    assert found.unknown == {
        UnknownProduct(items[0], "201", "グループ3（英語）", ("3",)): ["booth:0", "booth:1"],
        UnknownProduct("しおり", "101", "", ()): ["booth:2"],
    }
    assert codes(found) == ["no-file"] and snapshot(".") == before


def test_prices_stand_in_for_an_amount():
    entries = '{product: "101", groups: all, price: 2400}, {product: しおり, skip: true, price: 99}'
    write("karutaprint.yaml", f"products: [{entries}]")
    items = f"{ITEM}\n商品ID : 9 / 数量 : 1 / しおり"
    (order,) = surveyed(table("a.csv", "注文番号,商品ID / 数量 / 商品名", ("1", items))).orders
    assert (order.yen, order.amount) == (4899, None)


@pytest.mark.parametrize("is_saved_last", [True, False])
@pytest.mark.parametrize(
    ("older", "newer", "streets"),
    [
        ([("支払待ち", 1, "旧")], [("支払済み", 1, "新")], ["新"]),
        ([("支払済み", 1, "旧"), ("発送完了", 9, "")], [("キャンセル", 1, "新")], []),
        ([("支払済み", 1, "旧")], [("支払済み", 1, "新"), ("発送完了", 9, "")], ["新"]),
    ],
)
def test_the_newest_word_wins_however_the_files_were_copied(older, newer, streets, is_saved_last):
    for name, rows, time in (("older.csv", older, 1), ("newer.csv", newer, 2 * is_saved_last)):
        booth(name, *((n, status, day, "かるた", to) for n, (status, day, to) in enumerate(rows)))
        os.utime(name, (10**9 + time, 10**9 + time))
    for paths in (["older.csv", "newer.csv"], ["newer.csv", "older.csv", "."]):
        found = surveyed(*paths)
        assert [order.recipient.address.lines[0][3:] for order in found.orders] == streets


def test_else_the_file_saved_last_wins_and_an_older_one_fills_its_gaps():
    booth("b.csv", (1, "支払済み", 1, "かるた", "旧"), (2, "支払済み", 1, "かるた", "旧"))
    os.utime("b.csv", (10**9, 10**9))
    booth("a.csv", (1, "支払済み", 1, "かるた", "新"), (2, "支払済み", 1, "かるた"))
    lines = [order.recipient.address.lines for order in surveyed(".").orders]
    assert lines == [("東京都新",), ("東京都旧",)]


def test_a_stranger_in_a_folder_is_left_out_but_not_when_it_is_named():
    path = table("in/other.csv", "見本 花子,東京都", "見本 一郎,大阪府")
    (warning,), (error,) = surveyed("in").problems, surveyed(path).problems
    assert (warning.warning, error.warning) == (True, False) and "見本" not in str(error)
    Path("empty").mkdir()
    assert codes(surveyed("empty")) == ["no-orders"]


class TestOwnRows:
    @pytest.fixture(autouse=True)
    def export(self):
        items = [f"商品ID : 201 / 数量 : 2 / かるた（グループ{n}）" for n in (3, 4)]
        table("booth.csv", "注文番号,氏名,商品ID / 数量 / 商品名", ("1", "花子", "\n".join(items)))

    def sets(self, *rows):
        table("own.csv", "order,groups,copies,name,lang,shop", *rows)
        found = surveyed(".")
        sets = {o.key: [(*s.groups, s.name, s.lang, n) for s, n in o.sets] for o in found.orders}
        return sets, codes(found)

    def test_with_no_groups_they_reach_every_set(self):
        sets = [("3", "Sam", "en", 2), ("4", "Sam", "en", 2)]
        assert self.sets("１,,,Sam,,", "1,,,,英語,BOOTH") == ({"booth:1": sets}, [])
        assert surveyed(".").orders[0].recipient.name == "花子"

    def test_with_groups_they_reach_that_set(self):
        sets = [("3", "Sam", "ja", 1), ("3", "", "ja", 1), ("4", "", "ja", 2)]
        assert self.sets("1,3,1,Sam,,") == ({"booth:1": sets}, [])

    def test_with_other_groups_they_are_another_order(self):
        sets, problems = self.sets("1,2,,Sam,,")
        assert (sets["own:1"], problems) == ([("2", "Sam", "ja", 1)], ["same-number"])

    def test_they_must_say_which_order_they_mean(self):
        table("base.csv", "注文ID,発送状況,商品名,商品ID,数量", "1,未発送,かるた,101,1")
        assert self.sets("1,,,Sam,,", "1,,,Sam,,boot", "2,,,Sam,,")[1] == [
            *("several-orders", "no-shop", "gift-without-order")
        ]
        assert self.sets("1,,,Sam,,base")[0]["base:1"] == [(*"1234", "Sam", "ja", 1)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("4-03 絵札", [("4-03", "efuda", 1)]),
        ("４ー０３の読み札", [("4-03", "yomifuda", 1)]),
        ("4-03（取り札）、4-03 efuda", [("4-03", "efuda", 2)]),
        ("4-03 1-02", [("1-02", "4-03", "yomifuda", "efuda", 1)]),
        (
            "1-01 読札, 1-01 絵札, 2-02絵札",
            [("1-01", "yomifuda", "efuda", 1), ("2-02", "efuda", 1)],
        ),
        ("4-03 絵札 1-02", "unclear-cards"),
        ("絵札", "unclear-cards"),
        ("4-13", "no-card"),
    ],
)
def test_replacements_as_people_write_them(text, wanted):
    found = surveyed(table("own.csv", "注文番号,札", ("R", text)))
    sets = [(*s.cards, *s.kinds, copies) for s, copies in found.orders[0].sets]
    assert (sets or "".join(codes(found))) == wanted
