from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.model.geometry import Size
from karutaprint.model.text import literal
from karutaprint.typeset.breaking import extent, fill_lines
from karutaprint.typeset.cells import cells
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.lines import set_lines
from karutaprint.typeset.shaping import shape
from karutaprint.typeset.style import TextStyle, Voice

WORDS = [
    "かるた",
    "ちょっと、",
    "「チュー」",
    "です。",
    "（はい）",
    "｜山札《やまふだ》",
    "を",
    "12枚",
    "TIGER ",
    "えっ！",
    "人々",
]
PROSE = st.lists(st.sampled_from(WORDS), min_size=1, max_size=25).map("".join)


@pytest.fixture
def voice(fonts):
    return Voice(fonts["sans"], fonts["bold"])


def glyphs(frame):
    """Each glyph's text, size and origin."""
    return [(text, run.pen.size, x, y) for run in frame.items for _, text, x, y in run.glyphs]


def columns(source, voice, box=(40, 57)):
    fitter = Fitter(
        parse_ruby(source), TextStyle(voice._replace(vertical=True), 1), Size(*box), wrap=True
    )
    found = {}
    for text, _, x, _ in glyphs(fitter.frame(fitter.largest_size(3, 10))):
        found[round(x)] = found.get(round(x), "") + text
    return [found[x] for x in sorted(found, reverse=True)]


@given(PROSE, st.floats(7, 30), st.booleans())
def test_lines_keep_the_text_the_measure_and_kinsoku(voice, source, measure, vertical):
    row = cells(parse_ruby(source), voice._replace(vertical=vertical))
    lines = fill_lines(row, measure)
    texts = ["".join(cell.text for cell in line) for line in lines]
    assert "".join(texts).replace(" ", "") == "".join(cell.text for cell in row).replace(" ", "")
    assert max(map(extent, lines)) <= measure + 1e-5
    for before, after in pairwise(texts):
        assert after[0] not in "、。」）ーょっュ！々枚 " and before[-1] not in "「（TIGE"


@given(PROSE, st.builds(Size, st.floats(10, 60), st.floats(10, 60)), st.booleans())
def test_fitted_text_stays_in_its_box_and_range(voice, source, box, vertical):
    fitter = Fitter(
        parse_ruby(source), TextStyle(voice._replace(vertical=vertical), 1), box, wrap=True
    )
    if size := fitter.largest_size(2, 9):
        assert 2 <= size <= 9 and box.grown(1e-3).holds(fitter.frame(size).size)


def paragraph(text, voice, width):
    """Each line's text, and where its last glyph ends."""
    lines = map(glyphs, set_lines(literal(text), TextStyle(voice, 1), width, "justify"))
    return [("".join(glyph[0] for glyph in line), line[-1][2] + 1) for line in lines]


def test_only_a_line_that_is_nearly_full_is_justified(voice):
    text = "動物園の先生が水族館の切符を買いました"
    assert paragraph(text, voice, 14.3)[0] == ("動物園の先生が水族館の切符を", pytest.approx(14.3))
    assert paragraph(text, voice, 13)[0] == ("動物園の先生が水族館の", 11)


def test_a_latin_paragraph_is_ragged(voice):
    text = "The reader says the word and the players race to touch the card that shows it"
    ragged = set_lines(literal(text), TextStyle(voice, 1), 15)
    justified = set_lines(literal(text), TextStyle(voice, 1), 15, "justify")
    assert list(map(glyphs, justified)) == list(map(glyphs, ragged))


def test_a_paragraph_does_not_end_on_one_character(voice):
    assert paragraph("あ" * 19 + "です。", voice, 20)[-1][0] == "あです。"
    assert paragraph("読み札を読んだら、絵札を取った人の勝ち。", voice, 18)[-1][0] == "人の勝ち。"


@pytest.mark.parametrize("char", "ー「」、。ゃッ（～")
def test_vertical_forms(voice, char):
    assert shape(char, voice.family, True).glyphs[0].id != shape(char, voice.family).glyphs[0].id


@pytest.mark.parametrize(
    "text, count, mode",
    [
        ("12", 1, "horizontal"),
        ("１２", 1, "horizontal"),
        ("100", 1, "horizontal"),
        ("!?", 1, "horizontal"),
        ("2026", 4, "horizontal"),
        ("TV", 2, "horizontal"),
        ("Q&A", 3, "horizontal"),
        ("3.5", 3, "horizontal"),
        ("1,000", 5, "horizontal"),
        ("I love you", 1, "sideways"),
        ('"Hero"', 1, "sideways"),
        ("karuta", 1, "sideways"),
        ("!", 1, "vertical"),
    ],
)
def test_latin_and_numbers_in_a_column(voice, text, count, mode):
    row = cells(literal(text), voice._replace(vertical=True))
    assert (len(row), row[0].glyphs[0].pen.mode) == (count, mode)


def test_neighbouring_punctuation_shares_a_blank(voice):
    assert extent(cells(literal("「あ。」「い」"), voice)) == 5


def test_long_ruby_overhangs_kana_but_not_kanji(voice):
    assert extent(cells(parse_ruby("の｜羊《ひつじ》の"), voice)) == 3
    assert extent(cells(parse_ruby("山｜羊《ひつじ》山"), voice)) == 3.5


def test_a_column_keeps_superscripts_and_fractions(voice):
    assert "".join(sorted("".join(columns("あ²½", voice)))) == "²½あ"


def test_font_fallback(fonts):
    faces = [
        glyph.pen.face.name
        for cell in cells(literal("A犬"), Voice(fonts["round"]))
        for glyph in cell.glyphs
    ]
    assert "Fredoka" in faces[0] and "Noto" in faces[1]


@pytest.mark.parametrize("text", ["It’s a big red dog", "3 × 4", "Is it a dog？"])
def test_latin_text_is_not_set_a_word_to_a_line(voice, text):
    fitter = Fitter(literal(text), TextStyle(voice, 1), Size(40, 57), wrap=True)
    assert fitter.frame(7).size.height < 3 * 7


def test_where_a_verse_breaks(voice):
    assert columns("あ いう えおか", voice) == ["あ", "いう", "えおか"]
    assert columns("あい う\nえお", voice) == ["あい", "う", "えお"]
    assert columns("いのしし", voice) == ["いのしし"]
    assert columns("あいうえおかきくけこさし", voice) == ["あいうえおか", "きくけこさし"]
    assert columns("あ い う え お か き く", voice) == ["あいうえ", "おかきく"]


@pytest.mark.parametrize(
    ("source", "vertical", "gaps"),
    [
        ("TIGER", False, 4),
        ("あ12い", False, 3),
        ("｜TIGER《とら》", False, 4),
        ("q\u0301a", False, 1),
        ("あ゛あ", False, 1),
        ("tiger", True, 4),
        ("あ12い", True, 2),
    ],
)
def test_tracking_comes_between_all_letters(voice, source, vertical, gaps):
    def measured(tracking):
        row = cells(parse_ruby(source), voice._replace(vertical=vertical, tracking=tracking))
        last = row[-1].glyphs[-1]
        before = sum(cell.advance for cell in row[:-1])
        return before + row[-1].advance, before + (last.y if vertical else last.x)

    assert measured(0.25) == pytest.approx([length + gaps / 4 for length in measured(0)])
