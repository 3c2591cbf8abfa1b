import csv
import sys
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.furigana.drafting import Drafter
from karutaprint.model.text import plain
from tests.support.decks import read, rewrite, workbook
from tests.support.running import run, write


def draft(deck, out, *options, status=0):
    return run("furigana", "--deck", deck, "--out", out, *options, status=status)


def rows(path):
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "text, grade, drafted",
    [
        ("犬も 歩けば", 0, "｜犬《いぬ》も ｜歩《ある》けば"),
        ("犬も 歩けば", 1, "犬も ｜歩《ある》けば"),
        ("犬も 歩けば", 2, "犬も 歩けば"),
        ("お弁当を食べる", 6, "お弁当を食べる"),
        ("三回目", 1, "｜三《さん》｜回《かい》｜目《め》"),
        ("二人で 1人", 0, "｜二人《ふたり》で ｜1人《ひとり》"),
        ("十一人", 0, "｜十《じゅう》｜一《いち》｜人《にん》"),
        ("10月の月", 0, "10｜月《がつ》の｜月《つき》"),
        ("｜犬《わん》と 猫《にゃん》と 鳥", 1, "｜犬《わん》と 猫《にゃん》と ｜鳥《とり》"),
        ("😀の 葛\U000e0100", 0, "😀の ｜葛\U000e0100《かずら》"),
        ("  karuta\nかるた ", 0, "  karuta\nかるた "),
    ],
)
def test_ruby_goes_on_the_kanji_not_yet_learnt(text, grade, drafted):
    assert Drafter(grade).draft(text) == drafted


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*"山犬々ヶ1のア 、\n|𠮷", "学校", "｜花《か》", "｜《あ》"])),
    st.integers(0, 2),
)
def test_a_draft_is_the_same_text_and_keeps_what_was_typed(pieces, grade):
    typed = parse_ruby(text := "".join(pieces))
    drafted = parse_ruby(Drafter(grade).draft(text))
    assert plain(drafted) == plain(typed)
    assert {span for span in typed if span.ruby} <= set(drafted)


def test_a_yaml_deck_changes_only_by_its_ruby():
    source = """\
# 学級の札
title: 学級   # 題
groups:
  - id: 春
    cards:
      - {id: 犬, yomifuda: &same "［犬］の［耳］", efuda: *same, name: 山田}
      - yomifuda: |  # 二行
          ［朝］の
          ［空］
        fields: {説明: '［青］い', 季節: 夏}
"""
    bare = source.replace("［", "").replace("］", "")
    original = write("deck.yaml", bare, "cp932").read_bytes()
    assert "Added ruby to 3 texts" in draft("deck.yaml", "new.yaml")
    for kanji, kana in zip("犬耳朝空青", ("いぬ", "みみ", "あさ", "そら", "あお"), strict=True):
        source = source.replace(f"［{kanji}］", f"｜{kanji}《{kana}》")
    assert Path("new.yaml").read_text("utf-8") == source
    assert Path("deck.yaml").read_bytes() == original


def test_a_table_keeps_its_other_cells_and_gives_each_card_its_kana():
    write("a.csv", '一覧\n番号,文,名前,備考\n007,山の上,山田,"一,二"\n', "cp932")
    draft("a.csv", "b.csv", "--style", "school", "--grade", 1)
    assert rows("b.csv")[::2] == [["一覧"], ["007", "｜山《やま》の上", "山田", "一,二"]]
    assert "warning" not in run("check", "--deck", "b.csv", "--style", "school", "--no-manual")


def test_the_cards_reading_and_excels_furigana_beat_a_guess():
    write("a.csv", "読み札,読み方\n今日の 角,けふの つの\n")
    draft("a.csv", "b.csv")
    assert rows("b.csv")[1] == ["｜今日《けふ》の ｜角《つの》", "けふの つの"]
    write("poem.csv", "上の句,下の句,下の句かな\nあ,わが衣手は 露に,わがころもでは つゆに\n")
    draft("poem.csv", "p.csv", "--style", "hyakunin")
    assert rows("p.csv")[1][1] == "わが｜衣手《ころもで》は ｜露《つゆ》に"
    cells = "<t>読み札</t>", '<t>角と耳</t><rPh sb="0" eb="1"><t>ツノ</t></rPh>'
    sheet = "".join(f'<row><c t="inlineStr"><is>{cell}</is></c></row>' for cell in cells)
    xml = f"<worksheet><sheetData>{sheet}</sheetData></worksheet>"
    draft(rewrite(workbook(), {"xl/worksheets/sheet1.xml": lambda _: xml}), "c.csv")
    assert rows("c.csv")[1] == ["｜角《つの》と｜耳《みみ》"]


def test_text_stays_text_in_a_workbook():
    write("a.json", '[{"id": "1-01", "yomifuda": "=足す"}]')
    assert "for a formula" in draft("a.json", "b.csv", status=1)
    draft("a.json", "b.xlsx")
    cells = openpyxl.load_workbook("b.xlsx").active[2]
    assert [(c.value, c.data_type) for c in cells] == [("1-01", "s"), ("=｜足《た》す", "s")]
    assert read("b.xlsx")[0].cards[0].id == "1-01"


@pytest.mark.parametrize("text", ["<r>a & b</r>", "{=1}", "http://a", "007"])
def test_what_looks_like_something_else_is_written_as_it_is(text):
    draft(write("a.csv", f"読み札\n{text}\n"), "b.xlsx")
    assert openpyxl.load_workbook("b.xlsx").active["A2"].value == text


def test_a_kanji_with_no_reading_is_named():
    assert 'no reading was found for "𠮷"' in draft(write("a.csv", "読み札\n𠮷と犬\n"), "b.csv")


@pytest.mark.parametrize(
    "out, options, said",
    [
        ("a.csv", (), "already a file"),
        ("b.yaml", (), "only be written as .xlsx, .csv"),
        ("b.csv", ("--grade", 7), "--grade"),
    ],
)
def test_a_refusal_writes_nothing(out, options, said):
    deck = write("a.csv", "読み札\n犬\n")
    assert said in draft(deck, out, *options, status=1)
    assert list(Path().iterdir()) == [deck] and deck.read_text("utf-8") == "読み札\n犬\n"


def test_without_the_dictionary_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "janome", None)
    assert "pip install janome" in draft(write("a.csv", "読み札\n犬\n"), "b.csv", status=1)
