"""The cards' rounded outlines, for a cutting machine.

Both files hold the whole grid, even for a part-filled sheet: the machine's software centres a
drawing on the page, and only the whole grid is centred.
"""

from collections.abc import Iterator
from math import pi, tan

from karutaprint.model.geometry import Point, Rect, Size
from karutaprint.model.printing.imposition import Grid

SVG, DXF = "cut.svg", "cut.dxf"
_QUARTER_TURN = tan(pi / 8)
"""As a DXF bulge, anticlockwise."""
_MILLIMETRES = 4

Groups = Iterator[tuple[int, object]]


def cut_files(grid: Grid, page: Size, radius: float) -> dict[str, bytes]:
    cards = grid.trims()
    dxf = "".join(f"{code:3}\r\n{value}\r\n" for code, value in _dxf(cards, page, radius))
    return {SVG: _svg(cards, page, radius).encode(), DXF: dxf.encode()}


def _corners(card: Rect, radius: float) -> list[tuple[Point, Point]]:
    """Where each arc starts and ends, from the corner of greatest x and least y, turning to +y."""
    inner = card.grown(-radius)
    return [
        ((inner.right, card.y), (card.right, inner.y)),
        ((card.right, inner.bottom), (inner.right, card.bottom)),
        ((inner.x, card.bottom), (card.x, inner.bottom)),
        ((card.x, inner.y), (inner.x, card.y)),
    ]


def _mm(*lengths: float) -> str:
    return " ".join(f"{length:.3f}".rstrip("0").rstrip(".") for length in lengths)


def _svg(cards: list[Rect], page: Size, radius: float) -> str:
    """Plain paths alone: CanvasWorkspace is said to mistake transforms, text and clips."""
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_mm(page.width)}mm" '
        f'height="{_mm(page.height)}mm" viewBox="0 0 {_mm(*page)}">',
    ]
    for card in cards:
        arcs = " L ".join(
            f"{_mm(*start)} A {_mm(radius, radius)} 0 0 1 {_mm(*end)}"
            for start, end in _corners(card, radius)
        )
        lines.append(f'<path d="M {arcs} Z" fill="none" stroke="#000000" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>\n"])


def _dxf(cards: list[Rect], page: Size, radius: float) -> Groups:
    """Release 12, with y upwards. A card is one polyline: separate lines and arcs would kink."""
    yield from ((0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009"))
    yield from ((9, "$INSUNITS"), (70, _MILLIMETRES), (0, "ENDSEC"))
    yield from ((0, "SECTION"), (2, "ENTITIES"))
    for card in cards:
        yield from ((0, "POLYLINE"), (8, 0), (66, 1), (10, 0), (20, 0), (30, 0), (70, 1))
        for start, end in _corners(card._replace(y=page.height - card.bottom), radius):
            for (x, y), bulge in ((start, _QUARTER_TURN), (end, 0)):
                yield from ((0, "VERTEX"), (8, 0), (10, _mm(x)), (20, _mm(y)), (42, f"{bulge:.6f}"))
        yield from ((0, "SEQEND"), (8, 0))
    yield from ((0, "ENDSEC"), (0, "EOF"))
