"""Printer's marks: cut marks, registration marks, the ruler and the sheet's label, and トンボ."""

from functools import lru_cache

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.model.drawing.document import Page
from karutaprint.model.drawing.frame import (
    BLACK,
    REGISTRATION,
    WHITE,
    Frame,
    GlyphRun,
    Item,
    Placed,
    Shape,
)
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.printing.imposition import MARK_BAND, SENSOR_ROOM, Grid

CLEARANCE = 1.0
"""No mark comes nearer than this to a card."""
RULER = 50
_TOMBO = 10.0
ARM, STROKE = 20.0, 0.5
"""Of a Silhouette's registration marks."""
_SQUARE = 5.0


def _label_room(grid: Grid) -> tuple[bool, float, float]:
    """Whether labels go above and below the grid; their distance from the edge; their height."""
    across, down = grid.bounds.x - grid.area.x, grid.bounds.y - grid.area.y
    if grid.inset is not None:
        return down >= across, grid.inset + 6, 4
    spare = max(0, max(across, down) - grid.margin - MARK_BAND)
    height = min(4, 2.2 + spare / 2)
    return down >= across, grid.margin + min(3, spare / 4), height


def marked_area(grid: Grid) -> Rect:
    """How far marks may run: to the printer's margin, or to the labels."""
    on_top, inset, height = _label_room(grid)
    short = inset + height + 0.4
    x, y = (grid.margin, short) if on_top else (short, grid.margin)
    return grid.area.centred(Size(grid.area.width - 2 * x, grid.area.height - 2 * y))


def edge_marks(grid: Grid) -> list[Item]:
    """Both ends of every cut line, from the grid out to the edges of the sheet."""
    outer, inner = marked_area(grid), grid.bounds.grown(max(0, CLEARANCE - grid.bleed))
    xs, ys = grid.cuts()
    marks: list[Item] = []
    for cut in xs:
        marks += (
            line((cut, outer.y), (cut, inner.y)),
            line((cut, inner.bottom), (cut, outer.bottom)),
        )
    for cut in ys:
        marks += line((outer.x, cut), (inner.x, cut)), line((inner.right, cut), (outer.right, cut))
    return marks


def registration_marks(page: Size, inset: float) -> list[Shape]:
    """A Silhouette's: a square at the top left, and an L at the two corners next to it."""
    left, top, right, bottom = inset, inset, page.width - inset, page.height - inset
    return [
        Shape(rectangle(Rect(left, top, _SQUARE, _SQUARE)), BLACK, BLACK, STROKE),
        line((right - ARM, top), (right, top), (right, top + ARM), width=STROKE),
        line((left + ARM, bottom), (left, bottom), (left, bottom - ARM), width=STROKE),
    ]


def corner_ticks(grid: Grid, slot: int) -> Placed:
    """Ticks round a card, which outlast the first cut: black on white, to show on any art."""
    trim = grid.trim(slot)
    far = grid.reach(slot, grid.capacity, near=grid.gutter / 2, free=grid.bleed)
    lengths = trim.x - far.x, trim.y - far.y, far.right - trim.right, far.bottom - trim.bottom
    return _ticks(grid.card, *(round(length, 6) for length in lengths)).centred_on(trim)


@lru_cache(maxsize=32)
def _ticks(card: Size, left: float, top: float, right: float, bottom: float) -> Frame:
    ticks = []
    for x, out_x, across in ((0, -1, left), (card.width, 1, right)):
        for y, out_y, down in ((0, -1, top), (card.height, 1, bottom)):
            if across > CLEARANCE:
                ticks.append(((x + out_x * CLEARANCE, y), (x + out_x * across, y)))
            if down > CLEARANCE:
                ticks.append(((x, y + out_y * CLEARANCE), (x, y + out_y * down)))
    pens = (WHITE, 0.6), (BLACK, 0.15)
    return Frame(card, tuple(line(*tick, colour=c, width=w) for c, w in pens for tick in ticks))


@lru_cache(maxsize=8)
def _ruler(height: float) -> Frame:
    ticks = [
        line(
            (mm, height),
            (mm, height * (0 if mm % 10 == 0 else 0.35 if mm % 5 == 0 else 0.6)),
            width=0.12,
        )
        for mm in range(RULER + 1)
    ]
    return Frame(Size(RULER, height), (line((0, height), (RULER, height), width=0.12), *ticks))


def sheet_label(grid: Grid, lettering: Lettering, label: str) -> Item:
    """Along the top of the sheet, or its left side."""
    strip, (edge, _), rotation = _label_strips(grid)
    text = _with_shared_glyphs(_small_print(lettering, label, strip.rect))
    return Frame(strip, (text,)).centred_on(edge, rotation)


def _with_shared_glyphs(item: Item) -> Item:
    """A batch has thousands of labels that differ in a few digits. This saves 6 kB on each."""
    if isinstance(item, GlyphRun):
        return replace(item, glyphs=tuple(map(_shared, item.glyphs)))
    if isinstance(item, Placed) and isinstance(frame := item.content, Frame):
        items = tuple(map(_with_shared_glyphs, frame.items))
        return replace(item, content=Frame(frame.size, items))
    return item


@lru_cache(maxsize=2048)
def _shared(glyph: tuple[int, str, float, float]) -> tuple[int, str, float, float]:
    return glyph


def sheet_ruler(grid: Grid, lettering: Lettering, note: str) -> Item:
    """Along the edge opposite the label."""
    strip, (_, edge), rotation = _label_strips(grid)
    items: list[Item] = [_ruler(strip.height * 0.8).at(0, strip.height * 0.1)]
    if strip.width > RULER + 10:
        room = Rect(RULER + 2, 0, strip.width - RULER - 2, strip.height)
        items.append(_small_print(lettering, note, room))
    return Frame(strip, tuple(items)).centred_on(edge, rotation)


def _small_print(lettering: Lettering, text: str, room: Rect) -> Item:
    return lettering(text, room, min(2.6, room.height * 0.9), align="start", colour=BLACK)


def _label_strips(grid: Grid) -> tuple[Size, list[Rect], int]:
    """The room for a line, the two edges that it can be centred on, and its rotation there."""
    (on_top, inset, height), area = _label_room(grid), grid.area
    ends = grid.margin + 4 if grid.inset is None else grid.inset + SENSOR_ROOM + 1
    strip = Size((area.width if on_top else area.height) - 2 * ends, height)
    if on_top:
        ys = area.y + inset, area.bottom - inset - height
        return strip, [Rect(area.x, y, area.width, height) for y in ys], 0
    xs = area.x + inset, area.right - inset - height
    return strip, [Rect(x, area.y, height, area.height) for x in xs], 270


@lru_cache(maxsize=4)
def _tombo(size: Size, bleed: float) -> Frame:
    far = bleed + _TOMBO
    strokes: list[tuple[tuple[float, float], ...]] = []
    for x, out_x in ((0, -1), (size.width, 1)):
        for y, out_y in ((0, -1), (size.height, 1)):
            for corner in (
                ((far, bleed), (0, bleed), (0, far)),
                ((far, 0), (bleed, 0), (bleed, far)),
            ):
                strokes.append(tuple((x + out_x * dx, y + out_y * dy) for dx, dy in corner))
    middle_x, middle_y = size.rect.centre
    for cross in (((-10, bleed + 3), (10, bleed + 3)), ((0, bleed + 1), (0, far))):
        for x, y, out in ((0, 0, -1), (size.width, size.height, 1)):
            strokes.append(tuple((middle_x + along, y + out * away) for along, away in cross))
            strokes.append(tuple((x + out * away, middle_y + along) for along, away in cross))
    return Frame(size, tuple(line(*points, colour=REGISTRATION, width=0.1) for points in strokes))


def shop_layout(size: Size, bleed: float) -> tuple[Size, Rect]:
    """A page with room for トンボ round a trim of `size`, and that trim."""
    paper = size.grown(bleed + _TOMBO + 2)
    return paper, paper.rect.centred(size)


def shop_page(size: Size, bleed: float, content: Frame) -> Page:
    """トンボ round a trim of `size`, with `content` centred on it and cut at the bleed."""
    paper, trim = shop_layout(size, bleed)
    placed = content.centred_on(trim, clip=rectangle(trim.grown(bleed)))
    return Page(Frame(paper, (placed, _tombo(size, bleed).at(trim.x, trim.y))), trim, bleed)
