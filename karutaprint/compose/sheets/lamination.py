"""Lamination: the pouches that it takes, and the guide for sealed cards."""

from math import ceil

from karutaprint.compose.drawing.lettering import GREY, RED, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.sheets.grid import fit_grid
from karutaprint.compose.sheets.marks import marked_area, sheet_label, sheet_ruler
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Frame, Item, Shape
from karutaprint.model.geometry import Size, paper_name, paper_that
from karutaprint.model.printing.imposition import Grid
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.words import Words


def pouch_count(route: Route, cards: int, sheets: int) -> int:
    """`sheets` are those that the maker prints."""
    match route.lamination:
        case "sheet":
            return ceil(sheets / 2) if route.backs == "fold" else sheets
        case "sealed":
            return ceil(cards / guide_grid(route).capacity)
        case "pouch":
            return cards
    return 0


def guide_grid(route: Route) -> Grid:
    """Raises `KarutaError` if not even one card fits."""

    def on(paper: Size) -> Grid:
        return fit_grid(paper.rect, route.margin, route.card, route.seal)

    if (grid := on(route.paper)).capacity:
        return grid
    message = msg(
        "a {card} card with a {seal:g} mm seal does not fit a pouch for {paper}",
        card=route.card,
        seal=route.seal,
        paper=paper_name(route.paper),
    )
    hint = msg("Use a smaller `--seal` or `--card-size`.")
    if larger := paper_that(lambda paper: on(paper).capacity > 0):
        hint = msg("Use `--paper {paper}`, or a smaller `--seal` or `--card-size`.", paper=larger)
    raise error("card-too-large", message, hint)


def lamination_guide(route: Route, fonts: Fonts, words: Words) -> Document:
    """To lie under the pouch: where each card goes, and where to cut afterwards."""
    grid, lettering = guide_grid(route), Lettering(fonts)
    reach, (xs, ys) = marked_area(grid), grid.cuts(route.seal)
    items: list[Item] = [
        *(line((x, reach.y), (x, reach.bottom), colour=RED, width=0.2) for x in xs),
        *(line((reach.x, y), (reach.right, y), colour=RED, width=0.2) for y in ys),
    ]
    for trim in grid.trims():
        note = trim.centred(Size(trim.width - 4, 8))
        items += (
            Shape(rectangle(trim.grown(grid.bleed), CORNER_RADIUS), stroke=RED, width=0.2),
            Shape(rectangle(trim), "#eeeeee", GREY, 0.25),
            lettering(words("guide-card"), note, 3.2, colour=GREY),
        )
    label = words("guide-label", size=route.finished_size(), radius=f"{CORNER_RADIUS:g}")
    items += sheet_label(grid, lettering, label), sheet_ruler(grid, lettering, words("ruler-note"))
    return Document((Page(Frame(route.paper, tuple(items))),), words("guide-title"), words.lang)
