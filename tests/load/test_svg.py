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
from karutaprint.workspace import worker
from tests.support import pdf
from tests.support.running import ART, INPUTS, load_picture, write
from tests.support.samples import RED, encoded, quartered, svg

CARD = Size(58, 79)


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


def box(attributes="", style=""):
    return f'<rect id="r" class="a" x="10" y="15" width="30" height="40" {attributes} style="{style}"/>'


def styled(sheet):
    return f"<style>{sheet}</style><g>{box()}</g>"


INSIDE, BELOW, WHITE, BLACK, PURE_RED = (25, 35), (44, 59), (255, 255, 255), (0, 0, 0), (255, 0, 0)
HOLED = '<clipPath id="c"><path d="M9 15h40v40H9zM19 25h20v20H19z"/></clipPath>'
RED_PAINT = '<linearGradient id="{}"><stop stop-color="red"/></linearGradient>'
GONE = '<image width="9" height="9" href="../gone/sketch.png"/>'
AS_IN_A_BROWSER = {
    "light-dark": (box('fill="red"', "fill: light-dark(rgb(32, 160, 64), rgb(0, 60, 0));"), INSIDE, (32, 160, 64)),
    "shadow": (box(style="filter:drop-shadow(5px 5px 0px #c02020)"), BELOW, (192, 32, 32)),
    "shadow in the current colour": (box(style="filter:drop-shadow(5px 5px);color:#c02020"), BELOW, (192, 32, 32)),
    "feDropShadow": ('<filter id="f" width="2" height="2" color-interpolation-filters="sRGB"><feDropShadow dx="5" dy="5" stdDeviation="0" flood-color="#c02020"/></filter>' + box('filter="url(#f)"'), BELOW, (192, 32, 32)),
    "clip-rule": (f'<g clip-rule="evenodd">{HOLED}</g>' + box('clip-path="url(#c)"'), INSIDE, WHITE),
    "clip-rule is not the user's": (HOLED + box('clip-rule="evenodd" clip-path="url(#c)"'), INSIDE, BLACK),
    "unused link": (f'<defs>{RED_PAINT.format("g")}<pattern id="old">{GONE}</pattern></defs>' + box('fill="url(#g)"'), INSIDE, PURE_RED),
    "hidden layer": (f'<g style="display:none">{GONE}<flowRoot/><text>a</text></g>' + box('opacity=".5"'), INSIDE, (127, 127, 127)),
    "hsl": (box(style="fill:hsl(.5turn 80% 40%)"), INSIDE, (20, 184, 184)),
    "alpha": (box(style="fill:rgb(255 0 0 / 50%)"), INSIDE, (255, 127, 127)),
    "capitals": (box(style="FILL:currentcolor;color:RebeccaPurple"), INSIDE, (102, 51, 153)),
    "display": (box(style="display:NONE"), INSIDE, WHITE),
    "dashes": ('<path d="M0 35H58" opacity=".99" stroke="red" style="stroke-width:9;stroke-dasharray:20,10"/>', INSIDE, WHITE),
    "transform": (box(style="transform:translateX(10px) translate(0, 10px)"), BELOW, BLACK),
    "geometry": (box(style="width:5px"), INSIDE, WHITE),
    "selectors": (styled(":root rect:nth-child(1):not(.b){--x:1;fill:red}"), INSIDE, PURE_RED),
    "important": (styled(".a{fill:red!important}#r{fill:blue}"), INSIDE, PURE_RED),
    "media": (styled("@media screen{.a{fill:red}}@media (prefers-color-scheme:dark){.a{fill:blue}}"), INSIDE, PURE_RED),
    "background": (styled("svg{background:red}"), BELOW, PURE_RED),
    "missing filter": (box('filter="url(#none)"'), INSIDE, BLACK),
    "encoded id": (RED_PAINT.format("赤") + box('fill="url(#%E8%B5%A4)"'), INSIDE, PURE_RED),
    "repeated id": (RED_PAINT.format("g") + RED_PAINT.format("g").replace("red", "blue") + box('fill="url(#g)"'), INSIDE, PURE_RED),
    "symbol's size": ('<symbol id="s" viewBox="0 0 1 1" width="9" height="9"><rect width="1" height="1"/></symbol><use href="#s"/>', INSIDE, WHITE),
}  # fmt: skip


@pytest.mark.parametrize("kind", AS_IN_A_BROWSER)
def test_drawn_as_a_browser_draws_it(fonts, kind):
    body, (x, y), colour = AS_IN_A_BROWSER[kind]
    picture = load_picture(write("art/a.svg", svg(body)), CARD, fonts, problems := Problems())
    assert drawn(picture)[y * 10, x * 10].tolist() == pytest.approx(colour, abs=4)
    assert not problems.warnings


NAMED = {
    "Canvas": box('fill="Canvas"'),
    "rotate": box(style="rotate:20deg"),
    "circle(30%)": box(style="clip-path:circle(30%)"),
    "mask-image": box(style="mask-image:linear-gradient(black,transparent)"),
    "transform-box": box('transform="scale(.5)"', "transform-box:fill-box"),
    "rem": box(style="stroke:red;stroke-width:1rem"),
    "@layer": styled("@layer x{.a{fill:red}}"),
    "@media (min-width": styled("@media (min-width:9px){.a{fill:red}}"),
    "animate": '<rect width="9" height="9"><animate attributeName="x" to="9" dur="1s"/></rect>',
    "pathLength": '<path d="M5 40H55" stroke="red" pathLength="2" stroke-dasharray="1"/>',
    "filter + transform": box('transform="rotate(90)"', "filter:drop-shadow(5px 5px red)"),
}


@pytest.mark.parametrize("feature", NAMED)
def test_what_a_browser_draws_otherwise_is_named_even_from_the_cache(fonts, feature):
    path = write("a.svg", svg(NAMED[feature]))
    for problems in (Problems(), Problems()):
        load_picture(path, CARD, fonts, problems)
        (warning,) = problems.warnings
        assert warning.code == "svg-differs" and feature in warning.message


@pytest.mark.parametrize("megabytes, kind", [(1, Vector), (6, Raster)])
def test_over_5_mb_of_paths_go_to_the_worker_even_if_nothing_paints_them(load, megabytes, kind):
    path = f'<path fill="none" d="M1 1{"L10.25 20.75" * 8_000}"/>'  # A tenth of a megabyte.
    assert isinstance(load(write("a.svg", svg(path * 10 * megabytes))), kind)


def test_a_slow_filter_is_refused(load, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS", 1)
    with pytest.raises(KarutaError, match=r"a\.svg: this takes over the limit"):
        load(write("a.svg", (INPUTS / "pictures/slow-filter.svg").read_bytes()))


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
