"""Every column is a field, and costs nothing until something shows it."""

from pathlib import Path

import pytest

import karutaprint
from karutaprint.load.decks.entries import CardEntry
from karutaprint.load.formats.records import fields_of
from karutaprint.messages.problems import Problems
from karutaprint.model.cards.fields import BUILT_IN
from karutaprint.model.text import Span, plain
from tests.support.decks import pairs, read, workbook
from tests.support.running import errors, write


def texts(card):
    return {name: plain(text) for name, text in card.fields.items()}


def test_a_yaml_cards_keys_are_the_built_in_fields():
    assert {*fields_of(CardEntry), "group"} == {*BUILT_IN, "fields"}


def test_every_column_is_a_field():
    deck, _ = read(write("d.csv", "読み札,氏名,Season,メモ\nあ,山田《やまだ》,春,\nい,,,"))
    first, second = deck.cards
    assert texts(first) == {
        "yomifuda": "あ",
        "読み札": "あ",
        "name": "山田",
        "氏名": "山田",
        "Season": "春",
        "メモ": "",
    }
    assert first.field("名前") == first.fields["NAME"] == (Span("山田", "やまだ"),)
    assert first.field("ｓｅａｓｏｎ") == (Span("春"),)
    assert second.field("name") == second.field("poet") == () and "poet" not in second.fields
    assert deck.columns == {"yomifuda": "読み札", "name": "氏名", "Season": "Season"}
    assert deck.columns_besides(["yomifuda", "season"]) == ("氏名",)
    assert deck.columns_besides(["読み札", "氏名"]) == ("Season",)


def test_column_names_any_field():
    path = write("d.csv", "A,B,reading,名前,note\nあ,い,う,え,お")
    deck, warnings = read(path, "yomifuda=A+B", "季節=B", "reading=", "name=", "english=A")
    (card,) = deck.cards
    assert [plain(card.field(f)) for f in ("季節", "reading", "name", "note")] == [
        "い",
        "",
        "",
        "お",
    ]
    assert (plain(card.english), card.note, warnings) == ("あ", {}, ())
    assert deck.columns_besides(["yomifuda", "english", "季節"]) == ("名前", "note")


def test_fields_in_yaml():
    text = "cards:\n- {yomifuda: あ, poet: 人麻呂, fields: {名前: 花子, season: 春《, x: }}"
    deck, _ = read(write("d.yaml", text))
    (card,) = deck.cards
    assert [plain(card.field(name)) for name in ("歌人", "name", "x")] == ["人麻呂", "花子", ""]
    assert deck.columns == {
        "yomifuda": "yomifuda",
        "poet": "poet",
        "name": "名前",
        "season": "season",
    }
    with pytest.raises(karutaprint.KarutaError, match="incomplete"):
        card.field("season")
    twice = write("d.yaml", "cards:\n- {yomifuda: あ, name: 太郎, fields: {名前: 花子}}")
    assert errors(deck=twice)[0].code == "field-twice"


@pytest.mark.parametrize(
    "headers, cells, field, code",
    [
        (["説明"], ["あ" * 3000], "explanation", "text-too-long"),
        (["english"], ["🐉《"], "english", "ruby-incomplete"),
        (["名前"], ["#N/A"], "name", "cell-failed"),
        (["提出日"], [(45658, "m/d")], "提出日", "cell-is-date"),
        (["点"], [(3, "[DBNum1]0")], "点", "cell-format"),
        (["メモ", "メモ"], ["", "い"], "メモ", "column-twice"),
        (["名前", "氏名"], ["あ", "い"], "name", "column-twice"),
    ],
)
def test_a_fault_waits_until_its_field_is_shown(headers, cells, field, code):
    karutaprint.build(deck=workbook(["読み札"], ["あ"]), manual=False, out="clean")
    path = workbook(["読み札", *headers], ["あ", *cells])
    karutaprint.build(deck=path, manual=False)
    assert Path("build/cards.pdf").read_bytes() == Path("clean/cards.pdf").read_bytes()
    (card,) = read(path)[0].cards
    assert texts(card)[field]
    with pytest.raises(karutaprint.KarutaError) as failure:
        card.field(field)
    (problem,) = failure.value.problems
    assert (problem.code, problem.file, problem.line) == (code, path, len(headers) % 2 + 1)


def test_a_row_with_only_a_name_is_left_out():
    deck, (warning,) = read(write("d.csv", "読み札,名前\nあ,花子\n,太郎"))
    assert (len(deck.cards), warning.code, warning.line) == (1, "row-left-out", 3)


def test_doubtful_ruby_is_warned_of_where_it_is_shown():
    deck, (warning,) = read(write("d.csv", "読み札,説明\n海（うみ）,山（やま）"))
    deck.cards[0].field("説明", problems := Problems())
    assert [(p.code, p.line) for p in problems.warnings] == [(warning.code, 2)]


def test_a_caller_gives_further_headers():
    headers = {"yomifuda": ("上の句",), "efuda": ("下の句", "意味"), "colour": ("色",)}
    path = write("d.csv", "上の句,下の句,色\nあ,い,青")
    assert pairs(path, headers=headers) == [("あ", "い")]
    assert plain(read(path, headers=headers)[0].cards[0].field("colour")) == "青"
    assert pairs(write("d.csv", "上の句,読み札,意味\nあ,い,う"), headers=headers) == [("い", "う")]
