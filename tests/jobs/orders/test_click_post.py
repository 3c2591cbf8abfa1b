import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karutaprint.export.clickpost import UnfitError, bulk_files, label_row
from karutaprint.model.orders.order import Address, Recipient
from tests.support import pdf
from tests.support.orders import OUT, labels, table
from tests.support.running import run, write


def row(*lines, name="見本 花子", postcode="100-0001"):
    return label_row(Recipient(name, Address(postcode, lines)), "干支かるた")


def test_the_file_has_forty_rows_and_reports_what_it_leaves_out():
    write("deck.csv", "yomifuda,efuda\nあめ,あ\n")
    rows = [f"A{n},all,1,見本 花子 様,060-0001,北海道見本市{n}" for n in range(40)]
    others = (
        "BIG,all,200,見本 一郎,0600001,北海道見本市40",
        "KANJI,all,1,髙﨑 一郎,060-0001,北海道見本市",
        'SUM,all,1,"=SUM(1,2)",060-0001,北海道見本市',
        "ZERO,all,1,見本 一郎,600001,北海道見本市",
        "NONE,all,1,見本 一郎,,",
    )
    table("own.csv", "order,groups,copies,name,postcode,address", *rows, *others)
    said = run("orders", "own.csv", "--deck", "deck.csv", "--box", "--no-manual")
    assert [label[3] for n in (1, 2) for label in labels(n)] == [
        f"北海道見本市{n}" for n in range(41)
    ]
    assert labels(2)[0][:3] == ["060-0001", "見本 一郎", "様"] and labels()[0][1] == "見本 花子"
    assert all(why in said for why in ("no 髙 U+9AD9", "formula", "seven digits", "BIG may not"))
    assert "北海道" not in said
    assert "宛名を別に用意する注文KANJI、SUM、ZERO" in pdf.text(OUT / "summary.pdf")


def test_lines_break_between_words_and_keep_numbers_whole():
    street, building = (
        "神奈川県横浜市見本ケ丘区見本町見本台１２丁目３４－５６",
        "グランメゾンⅡ 101号室",
    )
    assert row(street, building)[3:7] == (
        "神奈川県横浜市見本ケ丘区見本町見本台",
        "１２丁目３４－５６",
        "グランメゾンII 101号室",
        "",
    )
    assert row("あ" * 50, "い" * 29)[3:7] == (
        "あ" * 20,
        "あ" * 20,
        "あ" * 10 + " " + "い" * 9,
        "い" * 20,
    )


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (["あ" * 81], "花子"),
        (["あ"], "花" * 21),
        (["あ"], ""),
        (["あ", "@SUM(1)"], "花子"),
        (["é"], "A"),
    ],
)
def test_what_does_not_fit_is_refused(lines, name):
    with pytest.raises(UnfitError):
        row(*lines, name=name)


@settings(max_examples=300)
@given(st.lists(st.text('東京都市1２-－=+@ 　"A,ァ丁目', min_size=1, max_size=60), max_size=3))
def test_a_row_is_whole_and_harmless_or_there_is_none(lines):
    try:
        (data,) = bulk_files([row(*lines)]).values()
    except UnfitError:
        return
    _, cells = csv.reader(StringIO(data.decode("cp932")))
    assert "".join("".join(cells[3:7]).split()) == "".join("".join(lines).split())
    assert all(len(cell.encode("cp932")) <= 40 for cell in cells)
    assert not any(cell.lstrip().startswith(tuple("=+-@－")) for cell in cells)
