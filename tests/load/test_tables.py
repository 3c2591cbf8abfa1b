"""Tables that were not made for karutaprint, and the options that read them."""

import json
import re
import shlex
from pathlib import Path

import pytest

import karutaprint
from tests.support import pdf
from tests.support.decks import pairs, read
from tests.support.running import INPUTS, errors, run, write

TABLES = INPUTS / "tables"
FRUIT = [("あかい くだもの", "りんご"), ("きいろい くだもの", "バナナ")]
NUMBERS = "yomifuda=#1", "efuda=#2"


def suggested(problem):
    """Each set of options in a hint, as a shell would divide it."""
    found = re.findall("--column .*", problem.hint)
    assert found, problem.hint
    return [shlex.split(options) for options in found]


def test_phrases_are_joined():
    deck = TABLES / "phrases.csv"
    _, (warning,) = read(deck, "yomifuda=句1", "yomifuda=句2", "読み札=句3")
    (options,) = suggested(warning)
    assert options == ["--column", "yomifuda=句1+句2+句3"]
    assert "warning" not in run("build", "--no-manual", "--deck", deck, *options)
    assert set("あさのそらくもがながれてとりがなく") <= {
        c for c, *_ in pdf.characters("build/cards.pdf", 1)
    }
    assert pairs(deck, options[1]) == [("あさの そら くもが ながれて とりが なく", "")]


def test_a_list_with_no_header():
    (problem,) = errors(deck=TABLES / "no-header.txt")
    assert suggested(problem) == [["--column", "yomifuda=#1", "--column", "efuda=#2"]]
    assert pairs(TABLES / "no-header.txt", *NUMBERS) == FRUIT


@pytest.mark.parametrize(
    "text",
    [
        "あかい くだもの,りんご\nきいろい くだもの,バナナ",
        "sep=;\nあかい くだもの;りんご\nきいろい くだもの;バナナ",
        "# 果物, 2問\n#メモ\nあかい くだもの\tりんご\n\n# つぎ\nきいろい くだもの\tバナナ\t",
        "#separator:Pipe\n#html:false\nあかい くだもの|りんご\nきいろい くだもの|バナナ\n",
        "#separator:tab\n#html:true\n#columns:表\t裏\n#tags column:3\n"
        '"<b class=""x"">あかい</b>&nbsp;くだもの"\tりんご[sound:a.mp3]\t\n'
        "<div>きいろい くだもの</div>\t<ruby>バナナ<rt>ばなな</rt></ruby><br>\tfruit\n",
    ],
)
def test_lists_as_flashcard_programs_export_them(text):
    assert pairs(write("deck.txt", text), *NUMBERS) == FRUIT


def test_in_a_list_a_comma_or_a_sharp_may_be_text():
    assert pairs(write("a.txt", "Ah, oh\tああ\n#\tシャープ"), *NUMBERS) == [
        ("Ah, oh", "ああ"),
        ("#", "シャープ"),
    ]
    assert pairs(write("a.txt", "a\nb, c\nd"), "yomifuda=#1")[1] == ("b, c", "")
    (problem,) = errors(deck=write("a.txt", "a,b\nc,d,e\nf,g"), column=NUMBERS)
    assert (problem.code, problem.line) == ("too-many-cells", 2)


def test_ankis_own_columns_are_not_suggested():
    text = "#separator:tab\n#guid column:1\n#deck column:2\nx1\tA\tあ\tア\nx2\tB\tい\tイ\n"
    (problem,) = errors(deck=write("deck.txt", text))
    assert suggested(problem) == [["--column", "yomifuda=#3", "--column", "efuda=#4"]]


def test_a_title_and_headers_that_are_read_as_cards_are_pointed_out():
    _, warnings = read(write("deck.csv", "# メモ\nかるた\n読み札,絵札\nあ,い"), *NUMBERS)
    assert [(w.code, w.line) for w in warnings] == [("title-as-card", 2), ("header-as-card", 3)]


@pytest.mark.parametrize(
    "text, columns, expected",
    [
        ("A,B,A+B\nあ,い,う", ["yomifuda=A+B", "efuda=B＋A"], ("う", "い あ")),
        ("C++,B\nあ,い", ["yomifuda=C+++B"], ("あ い", "")),
        ("#2,#1\nあ,い", NUMBERS, ("い", "あ")),
        ("A,B,C\nあ,,う", ["yomifuda=A+B+C"], ("あ う", "")),
        ("句,句\nあ,い", ["yomifuda=句+句"], ("あ い", "")),
        ("読み札,\nあ,い", ["efuda=#2"], ("あ", "い")),
        ("読み札,絵札\nあ,い", ["efuda="], ("あ", "")),
        ("読み札,絵札\nあ,い", ["efuda=読み札", "yomifuda=絵札"], ("い", "あ")),
        ("読み札\nあ", ["efuda=読み札"], ("あ", "あ")),
        ("あ,い,う", ["yomifuda=＃３+#1", "efuda=#1", "id="], ("う あ", "あ")),
    ],
)
def test_the_forms_of_column(text, columns, expected):
    assert pairs(write("deck.csv", text), *columns) == [expected]


@pytest.mark.parametrize(
    "settings, column",
    [
        ('column:\n  yomifuda: "#1+#2"\n  efuda: "#3"\n  id:\n', None),
        ('column: {yomifuda: ["#1", "#2"], efuda: "#3"}', None),
        ("column:\n- yomifuda=#1+#2\n- efuda=#3\n- id=\n", None),
        ("", {"yomifuda": "#1+#2", "efuda": "#3", "id": ""}),
        ("", {"yomifuda": ["#1", "#2"], "efuda": "#3", "id": None}),
        ("", ["yomifuda=#1+#2", "efuda=#3", "id="]),
    ],
)
def test_the_forms_in_settings_and_from_python(settings, column):
    karutaprint.build(deck=write("a/deck.csv", "読み札,絵札\nあ い,う"), manual=False, out="clean")
    write("karutaprint.yaml", settings)
    karutaprint.build(deck=write("deck.csv", "あ,い,う"), column=column, manual=False)
    assert Path("clean/cards.pdf").read_bytes() == Path("build/cards.pdf").read_bytes()


def test_a_number_without_its_quotes_in_settings_is_explained():
    write("karutaprint.yaml", "column:\n  yomifuda: #1\n")
    assert '"#1"' in errors(deck=TABLES / "no-header.txt")[0].hint


def test_a_json_list():
    assert pairs(TABLES / "deck.json") == FRUIT[:1]
    text = '[{"読み札": ["あ", "い"], "x": {}},\n{"絵札": 1.50, "読み札": "う", "id": null}]'
    assert pairs(write("deck.txt", text, "utf-16")) == [("あ い", ""), ("う", "1.50")]


@pytest.mark.parametrize(
    "text, code, line",
    [
        ('{"cards": []}', "json-not-a-table", None),
        ('[{"yomifuda": "あ"},\n ["い"]]', "json-not-a-table", 2),
        ('[\n{"yomifuda": "あ",}]', "bad-json", 2),
        ("[" * 100_000, "bad-json", None),
        ("[]", "empty-table", None),
        ('[\n{"yomifuda": "あ"},\n\n{"yomifuda": {"ja": "い"}}]', "not-one-value", 4),
        ('[{"yomifuda": "あ", "yomifuda": "い"}]', "not-one-value", 1),
        ('[{"yomifuda": "\\ud800"}]', "damaged-text", 1),
        ('[\n{"yomifuda": "あ\\u0007"}]', "damaged-text", 2),
        (json.dumps([{f"k{n}": "x"} for n in range(2000)]), "table-too-large", 1),
    ],
    ids=range(10),
)
def test_other_json(text, code, line):
    (problem,) = errors(deck=write("deck.json", text))
    assert (problem.code, problem.line) == (code, line)


def test_numbers_that_restart():
    (problem,) = errors(deck=TABLES / "numbers-restart.csv")
    assert suggested(problem) == [["--column", "id="]]
    deck, _ = read(TABLES / "numbers-restart.csv", "id=ページ+番号")
    assert [card.id for card in deck.cards] == ["1-1", "1-2", "2-1"]


def test_the_readings_of_a_word_list():
    columns = "yomifuda=meaning", "efuda=word"
    _, (warning,) = read(TABLES / "word-list.csv", *columns)
    (options,) = suggested(warning)
    assert warning.code == "same-reading" and options[1::2] == [*columns, "reading="]
    assert read(TABLES / "word-list.csv", *options[1::2])[1] == ()


def test_one_column_for_two_fields():
    deck, warnings = read(TABLES / "codes.csv", "id=code", "efuda=code", "yomifuda=name")
    assert [(card.id, card.efuda[0].text) for card in deck.cards] == [("001",) * 2, ("002",) * 2]
    assert warnings == ()


@pytest.mark.parametrize(
    "text, columns, first",
    [
        ("No,上の句,下の句\n1,あ,い\n2,う,え", [], ("あ", "い")),
        ("句1,句2,句3\nあ,い,う", [], ("あ い う", "")),
        ("単語帳\n\nFront side,意味(英語)\nあ,a\nい,b", [], ("あ", "a")),
        ('"上の\n句",絵札\nあ,い', [], ("あ", "い")),
        ("word,reading,meaning\n橋,はし,bridge", [], ("橋", "bridge")),
        ("絵札\nあ", [], ("あ", "")),
        ("あ\tい", [], ("あ", "い")),
        ("1\tあ\tい\n2\tう\tえ", [], ("あ", "い")),
        ('[{"q": "あ", "a": "い"}]', [], ("あ", "い")),
        ("question,answer\nあ,い", ["yomifuda=qestion", "efuda=answer"], ("あ", "い")),
        ("question,answer\nあ,い", ["yomifda=answer"], ("い", "")),
        ("読み札\nあ", ["efuda=下の句"], ("あ", "")),
        ("あ,い", ["yomifuda=#1", "efuda=#3"], ("あ", "")),
        ("yomifuda,読み札\nあ,い", [], ("あ", "")),
        ("読み札,読み札\nあ,い", [], ("あ い", "")),
        ("読み札,絵札,絵札\nあ,い,う", [], ("あ", "い")),
        ("番号,読み札\n1,あ\n2,い\n1,う\n2,え\n1,お", [], ("あ", "")),
        ("番号,読み札\n1月1日,あ\n1月2日,い", [], ("あ", "")),
        ("グループ,句\n春,あ\n,い\n,う", ["yomifuda=句"], ("あ", "")),
        ("読み札,イラスト\nあ,犬の絵\nい,猫の絵", [], ("あ", "")),
        ("読み札,focus\nあ,grammar\nい,verbs", [], ("あ", "")),
    ],
)
def test_one_error_whose_options_read_the_table(text, columns, first):
    deck = write("deck.csv", text)
    (problem,) = errors(deck=deck, column=columns or None)
    assert pairs(deck, *suggested(problem)[0][1::2])[0] == first
    for options in suggested(problem):
        run("list", "--deck", deck, *options)


def test_many_rows_with_one_fault_make_one_message():
    text = "読み札,絵札\n" + "".join(f"{n}《,あ\n,い\n{n},う,え\n" for n in range(20))
    found = errors(deck=write("deck.csv", text))
    assert [(p.code, p.line) for p in found] == [
        ("ruby-incomplete", 2),
        ("empty-yomifuda", 3),
        ("too-many-cells", 4),
    ]
    assert all("19 more rows" in p.message and f" {p.line + 57}" in p.message for p in found)


def test_a_slip_in_a_fields_name_is_pointed_out():
    deck = write("deck.csv", "読み札,下\nあ,い")
    _, (warning,) = read(deck, "efda=下")
    assert (warning.code, warning.hint) == ("unknown-field", "Did you mean efuda?")
    assert read(deck, "season=下")[1] == read(deck, "efda=下", headers={"efda": ()})[1] == ()
