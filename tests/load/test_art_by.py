"""Pictures find their cards by id, by what the card says, or in order."""

import unicodedata
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import karutaprint
from karutaprint.load.decks.deck import load_deck
from karutaprint.messages.problems import Problems
from karutaprint.model.cards.matching import match_pictures
from karutaprint.model.request import DeckSource
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.running import errors, manifest, run, write
from tests.support.samples import BLUE, GREEN, RED, YELLOW, encoded, quartered

FRUIT = "id,yomifuda,efuda\na,りんご,apple\nb,｜葡萄《ぶどう》,grapes\nc,アイス,ice cream\n"


def cards_of(table):
    source = DeckSource(write("deck.csv", table))
    return load_deck(Workspace(Path()), source, Problems()).cards


def plain(colour, format="PNG"):
    return encoded(Image.new("RGB", (520, 730), colour), format)


def pages(*colours):
    canvas = Canvas(buffer := BytesIO(), (520, 730))
    for colour in colours:
        canvas.setFillColorRGB(*(channel / 255 for channel in colour))
        canvas.rect(0, 0, 520, 730, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def efuda_colours(**options):
    karutaprint.build(deck=write("deck.csv", FRUIT), manual=False, backs="none", **options)
    page = pdf.render("build/cards.pdf", 1)
    sides = (side for side in manifest()["cards"] if side["kind"] == "efuda")
    return [tuple(pdf.crop(page, side["trim_mm"])[120, 100]) for side in sides]


@pytest.mark.parametrize(
    "name, id",
    [
        ("Apple.JPG", "a"),
        ("ａｐｐｌｅ.png", "a"),
        ("リンゴ.png", "a"),
        (unicodedata.normalize("NFD", "ぶどう.heic"), "b"),
        ("葡萄.png", "b"),
        ("ice_cream.png", "c"),
        ("icecream.png", "c"),
        ("あ.png", "c"),
        ("B.png", "b"),
        ("pineapple.png", None),
        ("_.png", None),
    ],
)
def test_the_names_that_match_by_text(name, id):
    assert match_pictures([name], cards_of(FRUIT), "text") == ({id: name} if id else {})


def test_an_exact_name_beats_one_that_only_sounds_alike():
    cards = cards_of("id,yomifuda\n1,はし\n2,ハシ\n3,C\n4,C++\n")
    names = ["はし.png", "ハシ.png", "c.png", "c++.png"]
    assert list(match_pictures(names, cards, "text").values()) == names


@pytest.mark.parametrize(
    "names",
    [
        ["IMG_9.jpg", "img_10.JPG", "IMG_100.heic"],
        ["scan.png", "scan (2).png", "scan (10).png"],
        ["２.png", "03.png", "１０.png"],
        ["あ.png", "イ.png", "う.png"],
    ],
)
def test_natural_order(names):
    found = match_pictures(reversed(names), cards_of(FRUIT), "order")
    assert found == dict(zip("abc", names, strict=True))


def test_by_id_a_card_takes_the_first_of_its_names():
    names = ["apple.png", "Ｂ.png", "a.png", "a.jpg"]
    assert match_pictures(names, cards_of(FRUIT), "id") == {"a": "a.jpg", "b": "Ｂ.png"}


def test_by_text_each_picture_prints_on_its_card():
    for name, colour in {"Apple.PNG": RED, "ぶどう.png": BLUE, "ice-cream.png": YELLOW}.items():
        write(f"art/{name}", plain(colour))
    assert efuda_colours(art="art", art_by="text") == [RED, BLUE, YELLOW]


def test_a_name_that_two_cards_say_goes_to_neither():
    write("art/bat.png", plain(RED))
    deck = write("deck.csv", "id,yomifuda,efuda\nx,こうもり,bat\ny,バット,bat\n")
    said = run("check", "--deck", deck, "--art", "art", "--art-by", "text")
    assert "any of the cards x, y" in said and "x.png" in said and "Replaced" not in said


def test_in_order_files_and_pages_take_turns():
    write("art/scan 10.png", plain(BLUE))
    write("art/scan 9.PDF", pages(RED, GREEN))
    assert efuda_colours(art="art", art_by="order") == [RED, GREEN, BLUE]


def test_art_may_be_the_pdf_itself():
    scans = write("scans.pdf", pages(YELLOW, GREEN, RED))
    assert efuda_colours(art=scans, art_by="order") == [YELLOW, GREEN, RED]


@pytest.mark.parametrize("count", [2, 4])
def test_in_order_a_missing_or_extra_picture_warns(count):
    write("scans.pdf", pages(*[RED] * count))
    deck = write("deck.csv", FRUIT)
    said = run("check", "--deck", deck, "--art", "scans.pdf", "--art-by", "order")
    assert f"the number of pictures is {count}, and of cards 3" in said


@pytest.mark.parametrize(
    "names, way", [(["apple.png", "grapes.png", "x.png"], "text"), (["P1.png", "P2.png"], "order")]
)
def test_when_ids_match_nothing_one_message_says_what_would(names, way):
    for name in names:
        write(f"art/{name}", plain(RED))
    said = run("check", "--deck", write("deck.csv", FRUIT), "--art", "art")
    assert said.count("warning") == said.count("--art-by") == said.count(f"--art-by {way}") == 1


def test_a_way_of_matching_with_no_pictures_warns():
    assert "without --art" in run("check", "--cards", "1-01", "--art-by", "text")


def test_a_scanners_one_page_pdf_is_a_picture_and_is_turned_as_it_says():
    stored = quartered().transpose(Image.Transpose.ROTATE_90)
    with pikepdf.open(BytesIO(encoded(stored, "PDF", quality=95))) as file:
        file.pages[0].Rotate = 90
        file.save("a.pdf")
    deck = write("deck.csv", "yomifuda,art\nあ,a.pdf")
    card = pdf.pixels_of(karutaprint.preview("1-01", deck=deck, side="efuda"))
    corners = card[[250, 250, -250, -250], [100, -100, 100, -100]]
    assert abs(corners - [RED, GREEN, BLUE, YELLOW]).max() < 8


@pytest.mark.parametrize(
    "data, by, code",
    [
        (pages(RED, BLUE), "id", "many-pages"),
        (b"%PDF-1.4 and no more", "id", "bad-pdf"),
        (b"", "order", "bad-pdf"),
    ],
    ids=["two pages", "damaged", "empty"],
)
def test_an_unusable_pdf(data, by, code):
    write("art/1-01.pdf", data)
    (problem,) = errors(cards="1-01", art="art", art_by=by)
    assert (problem.code, problem.file.name) == (code, "1-01.pdf")
