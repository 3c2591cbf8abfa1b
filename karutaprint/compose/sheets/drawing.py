"""An imposition into pages: the cards, their marks and each sheet's label."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import GREY, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.sheets.marks import (
    corner_ticks,
    edge_marks,
    registration_marks,
    sheet_label,
    sheet_ruler,
    shop_page,
)
from karutaprint.model.drawing.document import Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.printing.imposition import DrawnSheet, Imposition, Slot
from karutaprint.model.printing.route import Route
from karutaprint.model.words import Words

FOLD_DASH = (4, 1.2, 0.6, 1.2)
"""Dash and dot, which in Japan means a mountain fold."""


def draw_sheets(
    imposition: Imposition, route: Route, fonts: Fonts, words: Words
) -> list[DrawnSheet]:
    """For one set. Pages that are alike are one frame, and so are written once."""
    if imposition.grid is None:
        return _one_to_a_page(imposition, route)
    grid, page = imposition.grid, imposition.page
    marks: list[Item] = [sheet_ruler(grid, Lettering(fonts), words("ruler-note"))]
    marks += edge_marks(grid) if grid.inset is None else registration_marks(page, grid.inset)
    if imposition.fold:
        marks.append(line(*imposition.fold, colour=GREY, width=0.2, dash=FOLD_DASH))
    marked = Frame(page, tuple(marks))
    inner_bleed = min(grid.bleed, grid.gutter / 2)
    ticks = [corner_ticks(grid, slot) for slot in range(grid.capacity) if grid.inset is None]

    @cache
    def draw_backs(backs: tuple[Frame | None, ...], slots: tuple[Slot, ...]) -> Frame | None:
        items = tuple(
            back.centred_on(*slot.back, clip=rectangle(slot.back_reach))
            for back, slot in zip(backs, slots, strict=True)
            if back and slot.back
        )
        return Frame(page, items) if items else None

    drawn = []
    for sheet in imposition.sheets:
        items: list[Item] = [marked.at(0, 0)]
        for index, (piece, slot) in enumerate(zip(sheet.pieces, sheet.slots, strict=True)):
            inked = grid.reach(index, len(sheet.slots), near=inner_bleed, free=grid.bleed)
            items.append(piece.front.centred_on(*slot.front, clip=rectangle(inked)))
        items += ticks[: len(sheet.slots)]
        backs = draw_backs(tuple(piece.back for piece in sheet.pieces), sheet.slots)
        if backs and imposition.fold:
            items.append(backs.at(0, 0))
        back = Page(backs) if backs and not imposition.fold else None
        drawn.append(DrawnSheet(sheet, Page(Frame(page, tuple(items))), back))
    return drawn


def labelled(
    imposition: Imposition, drawn: Sequence[DrawnSheet], name: str, fonts: Fonts, words: Words
) -> list[DrawnSheet]:
    """For every set. The sheets are not copied, so orders for the same set can share them."""
    if (grid := imposition.grid) is None:
        return [*drawn] * imposition.sets
    lettering, sheets = Lettering(fonts), []
    for number, sheet in enumerate(drawn, start=1):
        label = words("sheet-label", set=name, sheet=number, sheets=len(drawn))
        items = sheet.front.frame.at(0, 0), sheet_label(grid, lettering, label)
        sheets.append(replace(sheet, front=Page(Frame(imposition.page, items))))
    return sheets * imposition.sets


def _one_to_a_page(imposition: Imposition, route: Route) -> list[DrawnSheet]:
    page = cache(partial(shop_page, route.card, route.bleed))
    return [
        DrawnSheet(sheet, page(piece.front), page(piece.back) if piece.back else None)
        for sheet in imposition.sheets
        for piece in sheet.pieces
    ]
