"""Lamination: the finished size, the pouches, and the guide for sealed cards."""

from math import ceil

from karutaprint.compose.drawing.lettering import GREY, RED, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.sheets.grid import Grid, fit_grid
from karutaprint.compose.sheets.marks import marked_area, sheet_labels
from karutaprint.messages.problems import error
from karutaprint.model.drawing.frame import Frame, Item, Shape
from karutaprint.model.geometry import PAPERS, Size, paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.options import Options
from karutaprint.model.words import Words

CORNER_RADIUS = 3.0
_CARD_POUCHES = [
    Size(60, 90),
    Size(60, 95),
    Size(65, 95),
    Size(70, 100),
    Size(95, 135),
    Size(111, 154),
]
_POUCH_BORDER = 3.0
"""A pouch for a whole sheet is about this much larger than the paper on every side."""


def finished_size(options: Options) -> Size:
    """The card as players hold it. Raises `KarutaError` if it does not fit its pouch."""
    card, sealed = options.card_size, options.card_size.grown(options.seal)
    if options.lamination == "sealed":
        return sealed
    if options.lamination != "pouch":
        return card
    for pouch in (options.pouch, options.pouch.turned):
        if pouch.holds(sealed):
            return pouch
    fitting = next((pouch for pouch in _CARD_POUCHES if pouch.holds_either_way(sealed)), None)
    hint = (
        f"--pouch {fitting.width:g}x{fitting.height:g} fits."
        if fitting
        else "Use --lamination sealed."
    )
    raise error(
        f"a {card} card with a {options.seal:g} mm seal needs {sealed}, "
        f"and does not fit a {options.pouch} pouch",
        hint,
    )


def pouch_size(kit: Kit) -> Size:
    by_card = kit.options.lamination == "pouch"
    return kit.options.pouch if by_card else kit.sheet.paper.grown(_POUCH_BORDER)


def pouch_count(kit: Kit, cards: int, sheets: int) -> int:
    match kit.options.lamination:
        case "sheet" if not kit.sheet.for_shop:
            return ceil(sheets / 2) if kit.options.backs == "fold" else sheets
        case "sealed":
            return ceil(cards / guide_grid(kit).capacity)
        case "pouch":
            return cards
    return 0


def guide_grid(kit: Kit) -> Grid:
    card, seal, sheet = kit.options.card_size, kit.options.seal, kit.sheet
    if (grid := fit_grid(sheet.paper.rect, sheet.margin, card, seal)).capacity:
        return grid
    larger = [
        n for n, paper in PAPERS.items() if fit_grid(paper.rect, sheet.margin, card, seal).capacity
    ]
    raise error(
        f"a {card} card with a {seal:g} mm seal does not fit a pouch for {paper_name(sheet.paper)}",
        f"Use {f'--paper {larger[0]}, or ' if larger else ''}a smaller --seal or --card-size.",
    )


def lamination_guide(kit: Kit, words: Words) -> Frame:
    """To lie under the pouch: where each card goes, and where to cut afterwards."""
    grid, lettering = guide_grid(kit), Lettering(kit.fonts)
    bounds = grid.bounds
    reach = marked_area(grid)
    items: list[Item] = []
    for column in range(grid.columns + 1):
        x = bounds.x + column * bounds.width / grid.columns
        items.append(line((x, reach.y), (x, reach.bottom), colour=RED, width=0.2))
    for row in range(grid.rows + 1):
        y = bounds.y + row * bounds.height / grid.rows
        items.append(line((reach.x, y), (reach.right, y), colour=RED, width=0.2))
    for slot in range(grid.capacity):
        trim = grid.trim(slot)
        note = trim.centred(Size(trim.width - 4, 8))
        items += (
            Shape(rectangle(trim.grown(grid.bleed), CORNER_RADIUS), stroke=RED, width=0.2),
            Shape(rectangle(trim), "#eeeeee", GREY, 0.25),
            lettering(words("guide-card"), note, 3.2, colour=GREY),
        )
    label = words("guide-label", size=finished_size(kit.options), radius=f"{CORNER_RADIUS:g}")
    return Frame(
        kit.sheet.paper, (*items, *sheet_labels(grid, lettering, label, words("ruler-note")))
    )
