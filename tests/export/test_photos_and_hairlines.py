"""A PDF holds only the pixels that print, and a print shop's has no line too thin to print."""

from io import BytesIO

import numpy as np
import pikepdf
import pytest
from PIL import Image

import karutaprint
from karutaprint.compose.drawing.picture import stretched
from karutaprint.export.pdf.document import to_pdf
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import DRAWN_BLEED, KARUTA
from tests.support import pdf
from tests.support.running import ART, load_picture, manifest, run, write
from tests.support.samples import cmyk_profile, encoded, svg

CARD = KARUTA.grown(DRAWN_BLEED)


def images(path):
    with pikepdf.open(path) as file:
        found = [o for o in file.objects if isinstance(o, pikepdf.Stream) and "/Width" in o]
        return [(str(o.Filter), pikepdf.PdfImage(o).as_pil_image().copy()) for o in found]


def ramp(size):
    """Its red says how far across a pixel is, and its green how far down."""
    down = Image.linear_gradient("L")
    across = down.transpose(Image.Transpose.TRANSPOSE)
    return Image.merge("RGB", (across, down, Image.new("L", down.size))).resize(size)


def efuda(folder="build", grow=0):
    side = next(side for side in manifest(folder)["cards"] if side["kind"] == "efuda")
    return pdf.crop(pdf.render(f"{folder}/cards.pdf", side["page"]), side["trim_mm"], grow=grow)


def build_photo(image, format="JPEG", crop='cover,"50,50"', **options):
    write(f"a.{format}", encoded(image, format))
    deck = write("deck.csv", f"yomifuda,art,fit,focus\nあ,a.{format},{crop}")
    karutaprint.build(deck=deck, manual=False, backs="none", **options)
    return images("build/cards.pdf")


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize("focus, left", [(0, 0), (40, 0.3), (100, 0.8)])
def test_only_the_part_that_shows_is_embedded_and_it_stays_in_place(format, focus, left):
    ((_, image),) = build_photo(ramp((3900, 1095)), format, f'cover,"{focus},50"')
    assert 780 <= image.width < 900 and image.height == 1095
    row = efuda()[200]
    assert row[[4, -4], 0] / 255 == pytest.approx([left + 0.004, left + 0.196], abs=0.012)


def test_a_photo_that_is_shown_small_is_embedded_at_350_dpi():
    ((_, image),) = build_photo(ramp((4000, 3000)), crop="contain,")
    assert image.width / 52 * 25.4 == pytest.approx(350, abs=2)


def test_cards_that_show_two_ends_of_one_photo_both_have_theirs():
    write("a.jpg", encoded(ramp((3900, 1095)), "JPEG"))
    deck = write("deck.csv", 'yomifuda,art,focus\nあ,a.jpg,"0,50"\nい,a.jpg,"100,50"')
    karutaprint.build(deck=deck, manual=False, backs="none")
    page = pdf.render("build/cards.pdf", 1)
    sides = (side for side in manifest()["cards"] if side["kind"] == "efuda")
    reds = [pdf.crop(page, side["trim_mm"])[200, 104, 0] / 255 for side in sides]
    assert reds == pytest.approx([0.1, 0.9], abs=0.012)


def harsh():
    """Black against strong colours, where JPEG overshoots most."""
    cells = np.random.default_rng(1).integers(0, 2, (150, 110, 3), "uint8") * 255
    return Image.fromarray(cells).resize((770, 1050), Image.Resampling.NEAREST)


@pytest.mark.parametrize("with_profile", [False, True])
def test_a_shops_photo_is_a_jpeg_within_the_ink_limit(with_profile):
    icc = write("press.icc", cmyk_profile()) if with_profile else None
    ((encoding, image),) = build_photo(harsh(), sheet="shop", icc=icc)
    assert (encoding, image.mode) == ("/DCTDecode", "CMYK")
    assert 2.5 < np.asarray(image).sum(axis=2).max() / 255 <= 3


def test_a_shops_photo_is_lossless_if_jpeg_would_break_the_limit(monkeypatch):
    def coarsely(image, file, format=None, **options):
        """As an encoder would that is much worse at inks than Pillow's is today."""
        save(image, file, format, **options | ({"quality": 10} if image.mode == "CMYK" else {}))

    save = Image.Image.save
    monkeypatch.setattr(Image.Image, "save", coarsely)
    ((encoding, image),) = build_photo(harsh(), sheet="shop")
    assert encoding == "/FlateDecode" and np.asarray(image).sum(axis=2).max() <= 3 * 255


def test_a_shops_jpeg_has_the_colours_of_its_lossless_picture():
    build_photo(ramp((780, 1095)), "PNG", sheet="shop")
    lossless = efuda(grow=2)
    build_photo(ramp((780, 1095)), "JPEG", sheet="shop")
    assert abs(efuda(grow=2) - lossless).mean() < 2


def strokes(owner, matrix):
    """The width in points, at its narrowest, of each line that a page or form strokes."""
    saved, width = [], 1.0
    for operands, operator in pikepdf.parse_content_stream(owner, "q Q cm w S s B B* b b* Do"):
        match str(operator):
            case "q":
                saved.append((matrix, width))
            case "Q":
                matrix, width = saved.pop()
            case "cm":
                matrix = np.array(operands[:4], float).reshape(2, 2) @ matrix
            case "w":
                width = float(operands[0])
            case "Do":
                if (form := owner.Resources.XObject[operands[0]]).Subtype == "/Form":
                    yield from strokes(form, matrix)
            case _:
                yield width * np.linalg.svd(matrix, compute_uv=False)[1]


def widths(file):
    with pikepdf.open(file) as opened:
        return [width for page in opened.pages for width in strokes(page.obj, np.eye(2))]


@pytest.mark.parametrize("path", ART, ids=lambda path: path.stem)
def test_no_bundled_picture_has_a_hairline(fonts, path):
    """As it is drawn: nothing is widened in a PDF for the home."""
    picture = load_picture(path, CARD, fonts)
    frame = Frame(CARD, (stretched(picture, CARD.rect),))
    assert min(widths(BytesIO(to_pdf(Document((Page(frame),), "")))), default=1) >= 0.25


HAIRLINES = """<g stroke="#123" fill="none">
<path d="M9 9H50" stroke-width=".01"/>
<g transform="rotate(30) scale(.1 2)"><g transform="scale(.5)"><path d="M99 9V30"/></g></g>
<path id="a" d="M9 40H50" stroke-width="1"/><use href="#a" transform="scale(.02)"/></g>"""


def test_a_users_hairlines_are_widened_for_a_shop_and_nothing_else_is():
    write("a.svg", svg(HAIRLINES))
    deck = write("deck.csv", "yomifuda,art\nあ,a.svg")
    karutaprint.build(deck=deck, manual=False, out="home")
    karutaprint.build(deck=deck, manual=False, sheet="shop")
    assert sum(width < 0.2 for width in widths("home/cards.pdf")) == 3
    at_the_shop = widths("build/cards.pdf")
    assert 0.25 <= min(at_the_shop) < 0.26 and pytest.approx(pdf.MM, abs=0.001) in at_the_shop


def test_a_small_card_and_its_rulebook_have_no_hairline_for_a_shop():
    deck = write("deck.csv", f"yomifuda,art\nあ,{write('a.svg', svg(HAIRLINES))}")
    run("build", "--deck", deck, "--sheet", "shop")
    run("build", "--cards", "2-01,4-01", "--sheet", "shop", "--card-size", "30x42")
    for name in ("manual.pdf", "reprint/cards.pdf"):
        assert min(widths(f"build/{name}")) >= 0.25
