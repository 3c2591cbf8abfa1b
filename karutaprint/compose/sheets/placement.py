"""Imposition: which card lies where, with each back behind its front. Nothing is drawn here."""

from karutaprint.compose.cards.back import OVERRUN
from karutaprint.compose.sheets.grid import fit_folded_grid, fit_grid
from karutaprint.compose.sheets.marks import shop_layout
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Flip
from karutaprint.model.geometry import SMALLEST_CARD, Point, Size, paper_name, paper_that
from karutaprint.model.printing.imposition import Grid, Imposition, Sheet, Slot, Spot, largest_card
from karutaprint.model.printing.plan import Selection
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces

_SEAM = 0.1
"""Neighbouring backs overlap by this much, so that no hairline shows between them."""


def place(pieces: Pieces, selection: Selection, route: Route) -> Imposition:
    """Yomifuda, then efuda. Each set starts a new sheet; replacements are packed together."""
    sets, repeats = (selection.copies, 1) if selection.groups else (1, selection.copies)
    run = [
        pieces[card, kind]
        for kind in selection.kinds
        for card, kinds in selection.pairs
        if kind in kinds
        for _ in range(repeats)
    ]
    if route.press:
        page, trim = shop_layout(route.card, route.bleed)
        spot = Spot(trim, 0)
        slot = Slot(spot, None if route.backs == "none" else spot, trim.grown(route.bleed))
        return Imposition(page, tuple(Sheet((piece,), (slot,)) for piece in run), sets)

    grid = card_grid(route)
    folded = route.backs == "fold"
    sideways = (
        grid.area.width < route.paper.width if folded else mirrors_sideways(route.paper, route.flip)
    )
    batches = [tuple(run[n : n + grid.capacity]) for n in range(0, len(run), grid.capacity)]
    slots = {count: _slots(grid, count, route, sideways) for count in set(map(len, batches))}
    sheets = tuple(Sheet(batch, slots[len(batch)]) for batch in batches)
    return Imposition(route.paper, sheets, sets, grid, _fold(grid, sideways) if folded else None)


def card_grid(route: Route) -> Grid:
    """Raises `KarutaError` if not even one card fits."""

    def on(paper: Size) -> Grid:
        if route.backs == "fold":
            return fit_folded_grid(paper, route.margin, route.card, route.bleed, route.gutter)
        return fit_grid(
            paper.rect, route.margin, route.card, route.bleed, route.gutter, route.inset
        )

    if (grid := on(route.paper)).capacity:
        return grid
    card, paper = route.card, paper_name(route.paper)
    if route.backs == "fold":
        message = msg(
            "a {card} card with its bleed and marks does not fit on half of {paper}",
            card=card,
            paper=paper,
        )
    else:
        message = msg(
            "a {card} card with its bleed and marks does not fit on {paper}", card=card, paper=paper
        )
    hint = msg("Use larger `--paper`.")
    room = largest_card(
        route.paper, route.margin, route.bleed, folded=route.backs == "fold", inset=route.inset
    )
    scale = min(min(room) / min(card), max(room) / max(card))
    if min(smaller := [int(side * scale) for side in card]) >= SMALLEST_CARD:
        size = "{}x{}".format(*smaller)
        hint = msg("`--card-size {size}` fits, and so does `--card-size full`.", size=size)
        if larger := paper_that(lambda size: on(size).capacity > 0):
            hint = msg("Use `--paper {paper}`, or `--card-size {size}`.", paper=larger, size=size)
    raise error("card-too-large", message, hint)


def mirrors_sideways(paper: Size, flip: Flip) -> bool:
    """Whether turning the sheet over swaps left and right, rather than top and bottom."""
    return (flip == "long") == (paper.height >= paper.width)


def behind(front: Spot, paper: Size, sideways: bool) -> Spot:
    """Where a card's back must lie, with its head behind the front's head."""
    trim = front.trim
    if sideways:
        return Spot(trim._replace(x=paper.width - trim.right), -front.rotation % 360)
    return Spot(trim._replace(y=paper.height - trim.bottom), (180 - front.rotation) % 360)


def _slots(grid: Grid, count: int, route: Route, sideways: bool) -> tuple[Slot, ...]:
    """For a sheet with `count` cards on it."""
    offset = (0, 0) if route.backs == "fold" else route.back_offset
    printable = behind(Spot(grid.area.grown(-grid.margin), 0), route.paper, sideways).trim

    def turned_over(front: Spot) -> Spot:
        trim, rotation = behind(front, route.paper, sideways)
        return Spot(trim.moved(*offset), rotation)

    def slot(index: int) -> Slot:
        front = Spot(grid.trim(index), 90 if grid.turned else 0)
        back = None if route.backs == "none" else turned_over(front)
        wanted = grid.reach(
            index, count, near=grid.gutter / 2 + _SEAM, free=grid.gutter / 2 + OVERRUN
        )
        reach = turned_over(Spot(wanted, 0)).trim.within(printable)
        if back and not reach.grown(0.01).within(back.trim).size.holds(back.trim.size):
            raise error(
                "offset-too-large",
                msg(
                    "`--back-offset` moves the backs into the margin that the printer cannot reach"
                ),
                msg("Measure again with the calibration page, or use `--backs fold`."),
            )
        return Slot(front, back, reach)

    return tuple(map(slot, range(count)))


def _fold(grid: Grid, sideways: bool) -> tuple[Point, Point]:
    area, margin = grid.area, grid.margin
    if sideways:
        return (area.right, margin), (area.right, area.bottom - margin)
    return (margin, area.bottom), (area.right - margin, area.bottom)
