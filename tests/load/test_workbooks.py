"""A workbook is read as Excel shows it."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import karutaprint
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.tables.number_format import CannotShowError, show_number, show_text
from karutaprint.load.tables.stored_ruby import Run, with_ruby
from karutaprint.load.tables.table import TableKind, read_table
from karutaprint.messages.problems import Problems
from karutaprint.model.text import Span, plain
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.decks import pairs, read, rewrite, workbook
from tests.support.fuzzing import reads_some_and_refuses_some
from tests.support.running import INPUTS, errors

SHOWN = [
    (0.5, "0%", "50%"),
    (0.1235, "0.0%", "12.4%"),
    (7, "000", "007"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (0.5, "#.##", ".5"),
    (1.5, "0.0#", "1.5"),
    (-0.001, "0.0", "0.0"),
    (1234567, "#,##0", "1,234,567"),
    (1234567, '#,##0,"千円"', "1,235千円"),
    (1200, '"¥"#,##0;[Red]"¥"\\-#,##0', "¥1,200"),
    (1200, "[$¥-411]#,##0", "¥1,200"),
    (-5, '0;"▲ "0', "▲ 5"),
    (-5, '0"℃"', "-5℃"),
    (3, "0_ ", "3"),
    (0, '_ * #,##0_ ;_ * \\-#,##0_ ;_ * "-"_ ;_ @_ ', "-"),
    (3, 'General"年生"', "3年生"),
    (3, '"第"0"回; 1.0"', "第3回; 1.0"),
    (600001, "000\\-0000", "060-0001"),
    (1000001, "[<=999]000;[<=9999]000\\-00;000\\-0000", "100-0001"),
    (0.75, "# ?/?", "3/4"),
    (1.5, "#\\ ?/?", "1 1/2"),
    (2, "# ?/?", "2"),
    (1.5, "?/?", "3/2"),
    (0.5, "# ?/8", "4/8"),
    (0.3, "?/10", "3/10"),
    (12345, "0.00E+00", "1.23E+04"),
    (0.00999, "0.0E+0", "1.0E-2"),
    (12345, "##0.0E+0", "12.3E+3"),
    (0.1 + 0.2, "General", "0.3"),
    (7, "@", "7"),
    (7, ";;;", ""),
    ("花子", '@"さん"', "花子さん"),
    ("花子", "0.0", "花子"),
    (True, "General", "TRUE"),
]


def test_the_cards_have_what_excel_shows():
    karutaprint.build(deck=INPUTS / "tables/formats.xlsx", manual=False)
    printed = "".join(char for char, *_ in pdf.characters("build/cards.pdf", 1))
    assert "50%" in printed and "007" in printed


def test_number_formats():
    rows = ([f"{n}", (value, code)] for n, (value, code, _) in enumerate(SHOWN))
    found = pairs(workbook(["読み札", "絵札"], *rows))
    assert [efuda for _, efuda in found] == [shown for *_, shown in SHOWN]


@pytest.mark.parametrize(
    "code, kind",
    [
        ("[DBNum1][$-411]General", "cell-format"),
        ('m"月"d"日"', "cell-is-date"),
        ("h:mm", "cell-is-date"),
    ],
)
def test_what_cannot_be_shown_is_named_by_its_cell(code, kind):
    deck = workbook(["読み札", "メモ", "絵札"], ["あ", (3, code), (3, code)])
    (problem,) = errors(deck=deck)
    assert problem.code == kind and "cell C2 " in problem.message
    assert problem.hint.endswith("--column efuda=") and pairs(deck, "efuda=") == [("あ", "")]


def test_a_date_in_a_format_of_japanese_excels_own_is_not_taken_for_a_number():
    deck = workbook(["読み札"], [(45658, "0%")])
    rewrite(deck, {"xl/styles.xml": lambda text: text.replace('numFmtId="9"', 'numFmtId="56"')})
    assert errors(deck=deck)[0].code == "cell-is-date"


def test_an_order_list_has_numbers_without_their_units():
    path = workbook(["a", "b", "c"], [(2, '0"個"'), (600001, "000-0000"), (3, "[DBNum1]0")])
    kind = TableKind("", {name: [name] for name in "abc"}, ("a",))
    (row,) = read_table(Workspace(Path()), path, [kind], Problems()).rows
    assert row.cells == {"a": "2", "b": "060-0001", "c": "3"}


CODES = st.lists(st.sampled_from([*'0#?.,%/;@"\\_* 1-\0', "E+", "General", "[<5]"])).map("".join)


@reads_some_and_refuses_some(st.floats(), CODES, examples=500, refusal=CannotShowError)
def test_any_format_shows_a_number_or_is_refused(number, code):
    assert isinstance(show_number(number, code), str)


@reads_some_and_refuses_some(st.lists(CODES).map("@".join), examples=500, refusal=CannotShowError)
def test_any_format_shows_a_text_or_is_refused(code):
    assert isinstance(show_text("あ", code), str)


@pytest.mark.parametrize(
    "text, runs, expected",
    [
        ("犬も歩けば", [(0, 1, "イヌ"), (2, 3, "アル")], "｜犬《いぬ》も｜歩《ある》けば"),
        ("お取り寄せ", [(0, 5, "ｵﾄﾘﾖｾ")], "お｜取《と》り｜寄《よ》せ"),
        ("パン屋", [(0, 3, "パンヤ")], "パン｜屋《や》"),
        ("𠮷田の山", [(0, 3, "ヨシダ"), (4, 5, "ヤマ")], "｜𠮷田《よしだ》の｜山《やま》"),
        ("物の怪だ", [(0, 4, "モノノケダ")], "｜物の怪《もののけ》だ"),
        ("明日《あす》の朝", [(0, 2, "アシタ"), (7, 8, "アサ")], "明日《あす》の｜朝《あさ》"),
        ("｜お日様《ひさま》", [(2, 3, "ニチ")], "｜お日様《ひさま》"),
        ("走る", [(0, 2, "アルク"), (1, 9, "ル")], "走る"),
        ("東京 3", [(0, 2, "100-0001"), (3, 4, "サン")], "東京 3"),
    ],
)
def test_stored_furigana_go_on_the_kanji_alone(text, runs, expected):
    assert with_ruby(text, [Run(*run) for run in runs]) == expected


@given(
    st.text("犬猫のも 1", max_size=8),
    st.lists(st.builds(Run, st.integers(0, 8), st.integers(0, 8), st.text("イノモ", max_size=6))),
)
def test_stored_furigana_never_change_the_text(text, runs):
    assert plain(parse_ruby(with_ruby(text, runs))) == text


@pytest.mark.parametrize("shared", [True, False])
def test_stored_furigana_are_ruby_when_asked_for(shared):
    string = '<t>犬も</t><rPh sb="0" eb="1"><t>イヌ</t></rPh><phoneticPr fontId="1"/>'
    cell = 't="s"><v>0</v>' if shared else f't="inlineStr"><is>{string}</is>'
    row = f'<row r="2"><c r="A2" {cell}</c><c r="B2" {cell}</c></row></sheetData>'
    header = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in ("読み札", "番号"))
    parts = {
        "xl/worksheets/sheet1.xml": lambda _: (
            f"<worksheet><sheetData><row>{header}</row>{row}</worksheet>"
        ),
        "xl/sharedStrings.xml": lambda _: f"<sst><si>{string}</si></sst>",
    }
    deck = rewrite(workbook(), parts)
    assert read(deck)[0].cards[0].yomifuda == (Span("犬も"),)
    (card,) = read(deck, excel_ruby=True)[0].cards
    assert (card.yomifuda, card.id) == ((Span("犬", "いぬ"), Span("も")), "犬も")
