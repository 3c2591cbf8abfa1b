import pytest
from fontTools.ttLib import TTCollection

import karutaprint
from tests.support import pdf
from tests.support.running import errors, run, write
from tests.support.samples import block_font


def yomifuda(**options):
    return pdf.pixels_of(karutaprint.preview("1-02", side="yomifuda", dpi=100, **options))


def test_a_layout_extends_the_bundled_one_of_the_same_name():
    write(
        "layouts/cards/eto-1.yaml",
        'extends: eto-1\ncolors: {ground: "#00f"}\nyomifuda:\n  ground: {image: }\n',
    )
    card = yomifuda()
    assert card[3, 3].tolist() == [0, 0, 255] and card[140, 30].tolist() == [255, 246, 226]


@pytest.mark.parametrize(
    "box, said",
    [
        ("{colour: red}", "unknown key"),
        ("{color: reddish}", "not a colour"),
        ("\n    fill: #ff0000", "starts a comment"),
        ("{left: wide}", "left cannot be"),
        ("{size: 20}", "size cannot be"),
        ("{leading: 9}", "leading cannot be"),
        ("{font: gothic}", "no font role"),
        ("{field: yomi}", "field cannot be"),
        ("{width: 10}", "all of left, right, width"),
        ("{left: 30, right: 30}", "no width"),
        ("{image: gone.svg}", "missing"),
        ("{image: ../../secret.svg}", "outside"),
    ],
)
def test_a_layout_mistake_is_named_with_its_place(box, said):
    write("layouts/cards/eto-1.yaml", f"extends: eto-1\nyomifuda:\n  main: {box}\n")
    (problem,) = errors(cards="1-01")
    assert said in problem.message
    assert (problem.file.name, problem.line) == ("eto-1.yaml", 3 + box.count("\n"))


@pytest.mark.parametrize("size", ["55x91", "60x80", "38x52"])
def test_the_readings_stay_on_their_white_ground_at_any_size(size):
    card = pdf.pixels_of(karutaprint.preview("3-12", side="yomifuda", card_size=size))
    inside = card[:, card.shape[1] // 5 : -card.shape[1] // 5]
    band, letters = (
        (inside == colour).all(axis=2).any(axis=1).nonzero()[0]
        for colour in ((229, 50, 45), (18, 104, 201))
    )
    letters = letters[(letters > 60) & (letters < len(card) - 60)]
    assert band.max() + 10 < letters.min()


def test_a_box_with_no_value_is_dropped():
    write("layouts/cards/eto-1.yaml", "extends: eto-1\nyomifuda:\n  ground:\n")
    assert yomifuda()[3, 3].tolist() == [255, 255, 255]


def test_layouts_that_extend_each_other():
    write("layouts/cards/eto-1.yaml", "extends: mine")
    write("layouts/cards/mine.yaml", "extends: mine")
    assert "extending itself" in errors(cards="1-01")[0].message


def test_ones_own_words():
    write("layouts/words/ja.yaml", "ruler-note: ものさし")
    karutaprint.build(cards="1-01", out="mine")
    assert "ものさし" in pdf.text("mine/cards.pdf")
    write("layouts/words/ja.yaml", "\nsheet-label: '{page}'")
    (problem,) = errors(cards="1-01")
    assert problem.line == 2 and "{page}" in problem.message


@pytest.mark.parametrize(
    ("key", "command"),
    [
        ("sheet-label", "build"),
        ("job-materials", "build"),
        ("box-contents", "build --box"),
        ("calibrate-front", "calibrate"),
        ("worksheet-title", "worksheets"),
    ],
)
def test_an_emoji_in_ones_own_words_is_named_with_its_line(key, command):
    path = write("layouts/words/ja.yaml", f"format: 1\n\n{key}: たのしい😀")
    assert f"{path}:3: no font has a glyph for 😀" in run(*command.split(), status=1)


def test_an_emoji_that_only_the_rulebook_prints_is_named_with_its_line():
    cards = "cards: [{id: a, yomifuda: あ}]"
    write("deck.yaml", f"title: t\nrules: eto\ngroups:\n- id: 1\n  description: 😀\n  {cards}")
    (problem,) = errors(deck="deck.yaml")
    assert (problem.code, problem.file.name, problem.line) == ("no-glyph", "deck.yaml", 5)


@pytest.mark.parametrize("name", ["ブロック.ttf", "block.otf", "block.ttc"])
def test_ones_own_font(name):
    font = block_font("うし", cff=name.endswith("otf"))
    if name.endswith("ttc"):
        collection = TTCollection()
        collection.fonts = [font]
        font = collection
    font.save(name)
    with pytest.warns(UserWarning, match="another font stands in"):
        card = yomifuda(font=name)
    assert card[95:135, 82:122].max() < 70 and card[152:192, 82:122].max() < 70
    run("build", "--cards", "1-02", "--font", name)
    pdf.assert_fonts_embedded("build/reprint/cards.pdf")
    assert "うし" in pdf.text("build/reprint/cards.pdf")


def test_fonts_yaml_comes_before_the_bundled_fonts():
    write("fonts/fonts.yaml", "roles:\n  bold: [{file: block.ttf}]")
    block_font("う").save("fonts/block.ttf")
    card = yomifuda()
    assert card[95:135, 82:122].max() < 70 < card[152:192, 82:122].max()


def test_a_variable_font_is_set_at_the_weight_asked_for():
    inks = []
    for weight in (300, 700):
        entry = (
            f'{{package: fontpkg_fredoka, file: "files/Fredoka[wdth,wght].ttf", weight: {weight}}}'
        )
        write("fonts/fonts.yaml", f"roles:\n  round: [{entry}]")
        inks.append(
            (
                pdf.pixels_of(karutaprint.preview("2-02", side="yomifuda"))[330:520, 90:520, 1] < 99
            ).sum()
        )
    assert inks[1] > 2 * inks[0]


@pytest.mark.parametrize("word", ["FIVE", "MVP", "TV", "RV", "12V"])
def test_no_letters_of_the_round_face_run_together(word):
    write(
        "deck.yaml",
        f"title: t\ngroups: [{{id: 1, layout: eto-2, cards: [{{id: a, yomifuda: {word}}}]}}]",
    )
    card = pdf.pixels_of(karutaprint.preview("a", deck="deck.yaml", side="yomifuda"))
    inked = (card[330:450, 100:515, 1] < 99).any(axis=0)
    assert (inked[1:] & ~inked[:-1]).sum() == len(word)


def test_unusable_fonts_are_refused():
    block_font("あ", rights=2).save("locked.ttf")
    assert "forbids embedding" in errors(cards="1-01", font="locked.ttf")[0].message
    assert "not a font" in errors(cards="1-01", font=write("junk.ttf", "junk"))[0].message
    assert "no such file" in errors(cards="1-01", font="gone.ttf")[0].message
