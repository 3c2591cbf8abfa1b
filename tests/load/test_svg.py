"""SVG in the PDF, against resvg's own rendering."""

import base64
from io import BytesIO
from pathlib import Path

import pytest
import resvg_py

from karutaprint.compose.drawing.picture import stretched
from karutaprint.export.png import to_png
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.drawing.frame import Frame, Raster, Vector
from karutaprint.model.geometry import Size
from tests.support import pdf
from tests.support.running import INPUTS, ROOT, load_picture, write
from tests.support.samples import RED, encoded, quartered, svg

CARD = Size(58, 79)
ART = sorted((ROOT / "data/eto/art").glob("*.svg"))


@pytest.fixture
def load(fonts):
    return lambda path: load_picture(path, CARD, fonts)


def drawn(picture):
    return pdf.pixels_of(BytesIO(to_png(Frame(CARD, (stretched(picture, CARD.rect),)), 254)))


def assert_looks_right(picture, path):
    png = resvg_py.svg_to_bytes(
        svg_string=path.read_text("utf-8"),
        width=580,
        height=790,
        dpi=96,
        background="#fff",
        skip_system_fonts=True,
    )
    wrong = pdf.difference(
        drawn(picture), pdf.pixels_of(BytesIO(png)), blur=5 if isinstance(picture, Vector) else 20
    )
    assert wrong.mean() < 2.5 and wrong.max() < 70


def test_the_set_is_complete_and_light():
    sizes = [path.stat().st_size for path in ART]
    assert len(set(map(Path.read_bytes, ART))) == 48
    assert max(sizes) < 200_000 and sum(sizes) / 48 < 100_000


@pytest.mark.parametrize("path", ART, ids=lambda path: path.stem)
def test_each_bundled_picture_is_vector_and_as_resvg_draws_it(load, path):
    picture = load(path)
    assert isinstance(picture, Vector)
    assert_looks_right(picture, path)


FLAT = [
    '<path d="m5 5h20v10l-5,5-5-5zm30 0q10 0 10 10t-5 20s5 5-9 9c0-5-3-5-5-9z" fill="teal"/>',
    '<path d="M10 40a10 15 30 1120 5A5 5 0 0 0 50 60L1e1.7e2" fill="#c33" stroke="navy"/>',
    '<path d="M5 5H50V70H5ZM15 15H40V60H15Z" fill-rule="evenodd" style="fill: rgb(0,90,200); opacity:1"/>',
    '<path d="M10 10L40 10L40 40ZL10 60" fill="none" stroke="red" stroke-width="3"/>',
    '<rect x="4" y="4" width="40" height="20" rx="6"/><ellipse cx="30" cy="50" rx="20" ry="9" fill="gold"/>',
    '<g stroke="#080" stroke-width="2" fill="none"><polyline points="5,70 20,10 22,70" stroke-dasharray="4 2"/>'
    '<polygon points="30 10 50 20 30 60" stroke-linejoin="round"/><line x1="5" y1="5" x2="50" y2="5"/></g>',
    '<defs><circle id="c" r="6"/></defs><use xlink:href="#c" x="15" y="15" fill="red"/>'
    '<g transform="rotate(20 30 40) skewX(10)"><use href="#c" transform="translate(30,50)scale(2 1)"/></g>',
    '<clipPath id="k"><path d="M5 5L40 5L40 40L5 40Z"/><path d="M20 20L20 60L55 60L55 20Z" transform="rotate(5)"/>'
    '</clipPath><rect width="58" height="79" fill="purple" clip-path="url(#k)"/>',
    '<g display="none"><rect width="58" height="79"/></g><circle cx="29" cy="40" r="5mm"/>',
]
NOT_FLAT = [
    '<rect width="40" height="40" fill="red" fill-opacity=".5"/>',
    '<rect width="50%" height="50%" fill="#ff000080"/>',
    '<circle cx="29" cy="40" r="15" fill="red" stroke="blue" stroke-width="9" paint-order="stroke"/>',
    '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#s" width="30" height="30"/>',
    '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><circle cx="9" cy="9" r="6"/></pattern>'
    '<rect width="58" height="79" fill="url(#p)"/>',
    '<g color="green"><rect width="30" height="30" fill="currentColor"/></g>',
]


@pytest.mark.parametrize("body", FLAT + NOT_FLAT, ids=range(len(FLAT + NOT_FLAT)))
def test_the_subset_stays_vector_and_the_rest_is_still_right(load, body):
    picture = load(path := write("a.svg", svg(body)))
    assert isinstance(picture, Vector if body in FLAT else Raster)
    assert_looks_right(picture, path)


def test_effects(load):
    path = INPUTS / "pictures/effects.svg"
    assert_looks_right(picture := load(path), path)
    assert drawn(picture)[620, 400].tolist() == pytest.approx([179] * 3, abs=3)


def test_as_illustrator_saves_it(load):
    start = '<?xml version="1.0" encoding="Shift_JIS"?>\n<!DOCTYPE svg [<!ENTITY ns "http://ns.adobe.com/x">]>\n'
    body = '<g id="レイヤー_1"><rect x="10" y="10" width="58" height="79" fill="#DC1E1E"/></g>'
    path = write(
        "a.svg",
        start + svg(body, 'xmlns:i="&ns;" x="0px" viewBox="10 10 58 79" xml:space="preserve"'),
        "cp932",
    )
    assert isinstance(picture := load(path), Vector)
    assert (drawn(picture) == RED).all()


@pytest.mark.parametrize(
    "paint", ["#DC1E1E;fill:color(display-p3 0.8 0.2 0.2)", "#dc1e1e icc-color(FOGRA, 0, 1, 1, 0)"]
)
def test_as_figma_and_inkscape_write_wide_colours(load, paint):
    path = write("a.svg", svg(f'<rect width="58" height="79" style="fill:{paint}"/>'))
    assert (drawn(load(path)) == RED).all()


def test_images_beside_it_and_inside_it(load):
    photo = write("art/my photo.png", encoded(quartered(), "PNG"))
    embedded = "data:image/png;base64," + base64.b64encode(photo.read_bytes()).decode()
    for link in ("my%20photo.png", embedded):
        path = write("art/a.svg", svg(f'<image xlink:href="{link}" width="58" height="79"/>'))
        assert drawn(load(path))[100, 100].tolist() == pytest.approx(RED, abs=4)


def test_text_is_drawn_with_a_warning(fonts):
    problems = Problems()
    path = write(
        "a.svg", svg('<text x="5" y="50" font-size="40" font-family="Nowhere Gothic">犬</text>')
    )
    assert drawn(load_picture(path, CARD, fonts, problems)).min() < 30
    assert "Convert the text to paths" in problems.warnings[0].hint


NESTED_USE = '<rect id="a0" width="1" height="1"/>' + "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(30)
)
REFUSED = {
    "above": (svg('<image href="../secret.png" width="9" height="9"/>'), "outside"),
    "absolute": (svg('<image href="{secret}" width="9" height="9"/>'), "outside"),
    "address": (svg('<image href="http://localhost/a.png" width="9" height="9"/>'), "outside"),
    "missing": (svg('<image href="gone.png" width="9" height="9"/>'), "links to"),
    "other file": (svg('<use href="other.svg#a"/>'), "links to"),
    "import": (svg('<style>@import "a.css";</style>'), "outside itself"),
    "variable": (svg('<rect width="9" height="9" fill="var(--a)"/>'), "cannot be drawn"),
    "html": (svg("<foreignObject/>"), "cannot be drawn"),
    "entity": (
        '<!DOCTYPE s [<!ENTITY e SYSTEM "../secret.png">]>' + svg("<title>&e;</title>"),
        "entities",
    ),
    "expansion": (svg(NESTED_USE), "expand"),
    "cycle": (svg('<g id="g"><use href="#g"/></g>'), "contains itself"),
    "depth": (svg("<g>" * 5000 + "</g>" * 5000), "deep"),
    "broken": (svg("<g>"), "not a valid SVG"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refused(load, kind):
    text, said = REFUSED[kind]
    secret = write("secret.png", encoded(quartered(), "PNG")).resolve()
    with pytest.raises(KarutaError, match=said):
        load(write("art/a.svg", text.replace("{secret}", str(secret))))
