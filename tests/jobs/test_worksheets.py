"""`worksheets`, and the way from its table to the cards."""

import json
from pathlib import Path

import openpyxl
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st

from karutaprint.model.worksheet import Label, Ring
from tests.support.classroom import Sheet
from tests.support.pdf import page_texts
from tests.support.running import run, snapshot, write


def listed(folder="build"):
    return json.loads(Path(folder, "worksheets.json").read_bytes())


def test_a_count_is_lettered_in_kana_order():
    run("worksheets", "--count", 47)
    assert listed()["format"] == 1
    assert [(s["id"], s["page"]) for s in listed()["sheets"]] == [
        (f"1-{n:02}", n) for n in range(1, 48)
    ]
    rows = list(openpyxl.load_workbook("build/karuta.xlsx").active.values)
    assert rows[0] == ("番号", "頭文字", "読み札", "名前", "説明")
    assert [rows[n][:2] for n in (1, 44, 46, 47)] == [
        ("1-01", "あ"),
        ("1-44", "わ"),
        ("1-46", "ん"),
        ("1-47", None),
    ]
    texts = page_texts("build/worksheets.pdf")
    assert ["ぬ" in text.replace("ぬらない", "") for text in texts] == [n == 22 for n in range(47)]


def test_the_same_input_gives_the_same_bytes():
    for folder in ("a", "b", "b"):
        assert "warning" not in run("worksheets", "--count", 2, "--out", folder)
    assert snapshot("a") == snapshot("b")


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_teachers_whole_path(lang):
    """A row is deleted, and the other pictures still go to their own cards."""
    run("worksheets", "--count", 3, "--lang", lang)
    for index in (0, 2):
        Sheet("build", index, 4).draw().image.save(write(f"scans/{index}.png", b""))
    book = openpyxl.load_workbook("build/karuta.xlsx")
    book.active["C2"], book.active["C4"] = "あさひが のぼる", "うみで およぐ"
    book.active.delete_rows(3)
    book.save("build/karuta.xlsx")
    typed = Path("build/karuta.xlsx").read_bytes()
    assert "left as it is" in run("worksheets", "--count", 3, "--lang", lang)
    assert "warning" not in run("scan", "scans", "--deck", "build/karuta.xlsx")
    said = run(
        "build", "--deck", "build/karuta.xlsx", "--style", "school", "--art", "art", "--no-manual"
    )
    assert "1-01, 1-03" in said
    assert Path("build/karuta.xlsx").read_bytes() == typed


def test_a_deck_gives_its_sentences_and_names():
    write("deck.csv", "id,yomifuda,name\nx,いぬも あるけば,みほん\ny,The cat sat,\n")
    run("worksheets", "--deck", "deck.csv", "--style", "school")
    first, second = ("".join(text.split()) for text in page_texts("build/worksheets.pdf"))
    assert "いぬもあるけば" in first and "みほん" in first
    assert "Thecatsat" in second
    assert sorted(snapshot("build")) == ["worksheets.json", "worksheets.pdf"]


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        ((), 52 / 73),
        (("--card-size", "90x60", "--paper", "b5"), 1.5),
        (("--card-size", "60x60", "--paper", "a3"), 1),
        (("--style", "words", "--lang", "en", "--paper", "letter"), 43 / 53.5),
    ],
)
def test_the_frame_has_the_pictures_shape_and_four_of_the_coarsest_codes(options, shape):
    run("worksheets", "--count", 1, *options)
    sheet = Sheet("build", 0)
    assert sheet.frame[2] / sheet.frame[3] == pytest.approx(shape, rel=0.005)
    codes = zxingcpp.read_barcodes(sheet.image)
    assert [code.extra["Version"] for code in codes] == ["1"] * 4


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--count", 0), "--count"),
        (("--count", "many"), "--count"),
        (("--count", 501), "--count"),
        (("--count", 3, "--deck", "deck.csv"), "cannot be used together"),
        (("--count", 3, "--card-size", "20x200"), "too narrow"),
        (("--deck", "deck.csv"), "too long"),
    ],
)
def test_what_could_not_be_scanned_is_refused_before_it_is_printed(options, words):
    write("deck.csv", f"id,yomifuda\n{'あ' * 23},いぬ\n")
    assert words in run("worksheets", *options, status=1)
    assert not Path("build").exists()


def test_sheets_that_are_already_printed_keep_their_meaning():
    label = Label("1-01", 130, 182, Ring(102, 28, 13), 44, "kana")
    assert Label.read("KKFC2X2TGIH1-01") == (label, 2)
    assert tuple(label.code_box(2)) == (114, 190.5, 18, 18)


@given(st.text("K019AZ-:/あ\n", max_size=20) | st.from_regex("K[0-9A-Z]{10}a", fullmatch=True))
def test_any_code_is_either_passed_over_or_read_exactly(text):
    read = Label.read(text)
    assert read is None or read[0].code(read[1]) == text
