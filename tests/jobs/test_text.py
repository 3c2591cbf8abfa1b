"""Text on finished cards: where it breaks, which way up it stands, and how large it is."""

from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pytest

from karutaprint.load.formats.ruby import warn_of_doubtful_ruby
from karutaprint.messages.problems import Problems
from tests.support import pdf
from tests.support.running import INPUTS, manifest, run, write

TEXT = INPUTS / "text"


class Letter(NamedTuple):
    char: str
    points: float
    sideways: bool
    axis: float
    x: float
    y: float
    width: float
    height: float


class Made:
    """A build's cards. What it printed is in `said`."""

    def __init__(self, deck, *options):
        folder = "again" if options else "build"
        self.said = run("build", "--deck", deck, "--no-manual", "--out", folder, *options)
        self.path = f"{folder}/cards.pdf"
        fronts = (card for card in manifest(folder)["cards"] if card["side"] == "front")
        self.cards = [card for card in fronts if card["kind"] == "yomifuda"]

    def letters(self, index):
        """Those of a yomifuda's verse, in the order drawn."""
        card, found = self.cards[index], []
        x, y, width, height = card["trim_mm"]
        with pdfium.PdfDocument(self.path) as document:
            page = document[card["page"] - 1]
            text, matrix = page.get_textpage(), pdfium.raw.FS_MATRIX()
            for at in range(text.count_chars()):
                left, bottom, right, top = (edge / pdf.MM for edge in text.get_charbox(at))
                down = page.get_height() / pdf.MM - (top + bottom) / 2
                char = chr(pdfium.raw.FPDFText_GetUnicode(text, at))
                if x < left < x + width and y < down < y + height - 8 and not char.isspace():
                    pdfium.raw.FPDFText_GetMatrix(text, at, matrix)
                    size, turned = max(abs(matrix.b), abs(matrix.d)), abs(matrix.b) > 1
                    box = (left + right) / 2 - x, down - y, right - left, top - bottom
                    found.append(Letter(char, round(size, 1), turned, matrix.e / pdf.MM, *box))
        return found

    def columns(self, index):
        found = {}
        for letter in self.letters(index):
            found.setdefault(round(letter.axis), []).append(letter.char)
        return ["".join(found[axis]) for axis in sorted(found, reverse=True)]

    def size(self, index):
        return self.letters(index)[0].points

    def pixels(self, index):
        card = self.cards[index]
        return pdf.crop(pdf.render(self.path, card["page"]), card["trim_mm"])


def deck_of(*texts):
    return write("deck.csv", "yomifuda\n" + "".join(f'"{text}"\n' for text in texts))


def test_columns_break_at_punctuation_and_between_phrases():
    made = Made(TEXT / "mid-word.csv")
    assert made.columns(0) == ["動物園、", "動物病院の先生"]
    assert made.columns(1) == ["遊園地、", "水族館の切符"]
    made = Made(
        deck_of("図書館で新しい絵本を借りる", "ちりもつもればやまとなる", "テープレコーダー")
    )
    assert made.columns(0) == ["図書館で新しい", "絵本を借りる"]
    assert made.columns(1) == ["ちりもつもれば", "やまとなる"]
    assert made.columns(2) == ["テープレコーダー"]


def test_a_word_is_divided_when_nothing_else_fits():
    word = "スリジャヤワルダナプラコッテインターナショナル"
    made = Made(deck_of(word))
    assert "".join(made.columns(0)) == word and made.size(0) > 18


def test_a_long_phrase_is_wrapped_and_does_not_shrink_the_deck():
    made = Made(TEXT / "long-phrase.csv")
    assert made.size(0) == made.size(1) == 30 and 16 < made.size(2) < 30
    assert "まちつづけていた" in made.columns(2)
    assert made.said.count("warning") == 1 and "B-01" in made.said


def test_outliers_share_a_warning_and_no_face_depends_on_the_build():
    short = [f"{kana}のはな さいた" for kana in "あいうえおかきくけこ"]
    deck = deck_of(*short, "とても ながい ぶんしょうが ここに ある", "これも また ながい ぶん です")
    whole = Made(deck)
    assert whole.said.count("warning") == 1 and "1-11, 1-12" in whole.said
    assert {whole.size(index) for index in range(10)} == {30}
    sizes, faces = [whole.size(0), whole.size(10)], [whole.letters(0), whole.letters(10)]
    for id, size, face in zip(("1-01", "1-11"), sizes, faces, strict=True):
        alone = Made(deck, "--cards", id)
        assert alone.size(0) == size and ("warning" in alone.said) == (id == "1-11")
        places = [[letter[4:] for letter in each] for each in (alone.letters(0), face)]
        assert np.allclose(*places, atol=0.01)


def test_texts_of_similar_length_keep_one_size():
    made = Made(deck_of("ねこが ねる", "いぬが はしる", "うまが かけていった"))
    assert made.size(0) == made.size(1) == made.size(2) and "warning" not in made.said


def test_which_way_up_characters_stand():
    made = Made(TEXT / "vertical.csv")
    strokes = [each for card in range(3) for each in made.letters(card) if each.char in "-－→─"]
    assert len(strokes) == 5 and all(each.height > each.width for each in strokes)
    kana, mark, following = made.letters(3)
    assert mark.char == "゛" and mark.x > kana.x + 3 and mark.y < kana.y
    assert following.y - kana.y == pytest.approx(kana.points / pdf.MM, abs=0.5)
    assert "".join(each.char for each in made.letters(4) if each.sideways) == "Nguyễn"
    digits = [each for each in made.letters(5) if each.char.isdigit()]
    assert "".join(each.char for each in digits) == "１０００３１４"
    assert len({round(each.y) for each in digits[:4]}) == 4


def test_full_width_numbers_are_set_as_half_width_ones():
    wide = Made(deck_of("１，０００円と ３．１４ １２こ")).pixels(0)
    assert np.array_equal(wide, Made(deck_of("1,000円と 3.14 12こ")).pixels(0))


def test_kinsoku():
    made = Made(TEXT / "kinsoku.csv")
    for first, second in map(made.columns, range(3)):
        assert second[0] not in "‼゠" and first[-1] != "＄"


def test_european_latin_and_subscripts():
    made = Made(TEXT / "glyphs.csv")
    assert all(word in pdf.text(made.path) for word in ("H₂O", "Łódźの", "Wałęsa"))
    pdf.assert_fonts_embedded(made.path)


def test_english_that_quotes_japanese_is_horizontal_and_breaks_at_commas():
    made = Made(deck_of("honorific form for 人 (ひと)", "near, close by, short"))
    assert not any(letter.sideways for letter in made.letters(0))
    rows = {letter.char: round(letter.y / 6) for letter in made.letters(1)}
    assert rows["n"] < rows["c"] < rows["t"] and abs(rows["c"] - rows["y"]) < 1


@pytest.mark.parametrize("order", [1, -1])
def test_each_form_of_a_kanji_copies_as_typed(order):
    texts = ["葛\U000e0101飾", "葛餅", "葛\U000e0100城"][::order]
    made = Made(deck_of(*texts))
    assert "".join(texts) in pdf.text(made.path) and "warning" not in made.said
    pdf.assert_fonts_embedded(made.path)


@pytest.mark.parametrize("selector", ["\ufe01", "\U000e0102"])
def test_a_variant_that_no_font_has(selector):
    made = Made(deck_of(f"葛{selector}飾"))
    assert made.said.count("warning") == 1
    assert f"U+{ord(selector):04X}, so the plain form is printed" in made.said
    assert np.array_equal(made.pixels(0), Made(deck_of("葛飾")).pixels(0))


def test_doubtful_ruby_is_warned_of():
    said = Made(TEXT / "ruby.csv").said
    assert "｜海《うみ》" in said and "｜空《そら》" in said
    assert "｜水泳《すいえい》" in Made(deck_of("水泳(すいえい)が すき")).said


@pytest.mark.parametrize(
    "source, codes",
    [
        ("｜あおい 海《うみ》", ["ruby-too-wide"]),
        ("｜空と海《うみ》", ["ruby-too-wide"]),
        ("犬（いぬ）と 猫（ねこ）", ["ruby-in-brackets"]),
        ("｜お手付き《おてつき》 ｜読み札《よみふだ》 ｜天の川《あまのがわ》", []),
        ("｜赤い彗星《シャア》 ｜三ヶ日《さんがにち》 さんぽ (する) 東京（日本）", []),
    ],
)
def test_which_ruby_is_doubtful(source, codes):
    warn_of_doubtful_ruby(source, problems := Problems())
    assert [problem.code for problem in problems.warnings] == codes
