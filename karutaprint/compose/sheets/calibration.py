"""The two-sided page from which a person reads `--back-offset`.

The front has a cross through the middle of the sheet, and the back has two scales. If the printer
puts the back 2 mm too far left, the cross shows through at +2: the correction, sign and all.
"""

from karutaprint.compose.drawing.lettering import RED, Lettering
from karutaprint.compose.drawing.shapes import ellipse, line, rectangle
from karutaprint.compose.sheets.placement import behind, mirrors_sideways
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import BLACK, Frame, Item, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.printing.imposition import Spot
from karutaprint.model.printing.route import Route
from karutaprint.model.text import literal
from karutaprint.model.words import Words
from karutaprint.typeset.lines import set_paragraph
from karutaprint.typeset.style import TextStyle, Voice

_DESIGN = Size(170, 240)
_RANGE = 10
_SCALE_DISTANCE = 30


def calibration_page(route: Route, fonts: Fonts, words: Words) -> Document:
    if route.press:
        hint = msg("Use `--sheet home` for your printer.")
        raise error("impossible-route", msg("a print shop needs no calibration"), hint)
    if not (paper := route.paper).holds(_DESIGN):
        message = msg("the calibration page needs upright paper of B5 or more")
        raise error("impossible-route", message, msg("Use `--paper a4`."))
    lettering, area = Lettering(fonts), paper.rect.centred(_DESIGN).grown(-4)
    x, y = area.centre
    edge = words(f"flip-{route.flip}")
    spot = Rect(x - 66, y - 44, 14, 14)
    spot_behind = behind(Spot(spot, 0), paper, mirrors_sideways(paper, route.flip)).trim

    def prose(title: str, text: str, top: float) -> list[Item]:
        body = set_paragraph(
            literal(text), TextStyle(Voice(fonts["sans"]), 3.7, leading=1.7), area.width
        )
        heading = lettering(title, Rect(area.x, top, area.width, 8), 6, align="start", role="bold")
        return [heading, body.at(area.x, top + 10)]

    front = [
        *prose(words("calibrate-front"), words("calibrate-print", edge=edge), area.y),
        line((x - 50, y), (x + 50, y), width=0.35),
        line((x, y - 50), (x, y + 50), width=0.35),
        Shape(ellipse(spot), BLACK),
    ]
    back = [
        *prose(words("calibrate-back"), words("calibrate-read"), area.y),
        *_scale(lettering, "X", (x, y - _SCALE_DISTANCE), across=True),
        *_scale(lettering, "Y", (x + _SCALE_DISTANCE, y), across=False),
        Shape(rectangle(spot_behind.grown(5), 2), stroke=BLACK, dash=(1.5, 1)),
        Shape(ellipse(Rect(x, y, 0, 0).moved(*route.back_offset).grown(1.2)), stroke=RED),
        *prose(
            "--back-offset  X ＿＿＿ , Y ＿＿＿",
            words("calibrate-use", offset="{:g},{:g}".format(*route.back_offset)),
            y + 66,
        ),
    ]
    pages = tuple(Page(Frame(paper, tuple(items))) for items in (front, back))
    return Document(pages, words("calibrate-title"), words.lang, duplex=route.flip)


def _scale(
    lettering: Lettering, name: str, zero: tuple[float, float], *, across: bool
) -> list[Item]:
    def point(along: float, away: float) -> tuple[float, float]:
        return (zero[0] + along, zero[1] - away) if across else (zero[0] + away, zero[1] + along)

    def label(text: str, along: float, away: float, size: float) -> Item:
        return lettering(text, Rect(*point(along, away), 0, 0).grown(5), size, colour=BLACK)

    items = [label(name, 0, 16, 6), label("−", -_RANGE - 4, 2, 4), label("+", _RANGE + 4, 2, 4)]
    for half in range(-2 * _RANGE, 2 * _RANGE + 1):
        length = 7 if half % 10 == 0 else 4.5 if half % 2 == 0 else 2.2
        items.append(line(point(half / 2, 0), point(half / 2, length), width=0.12))
        if half % 10 == 0:
            items.append(label(f"{half // 2:+}" if half else "0", half / 2, 9.5, 2.3))
    return items
