"""The job sheet: one page that takes the maker from the PDFs to the finished set."""

from functools import cache
from math import ceil

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import GREY, INDIGO, INK, RED, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.pages.flow import Flow, stack
from karutaprint.compose.papers.office.common import MARGIN, text_table
from karutaprint.compose.papers.office.cost_tables import estimate_blocks
from karutaprint.compose.papers.office.instructions import making_steps, materials, print_settings
from karutaprint.compose.sheets.lamination import guide_grid
from karutaprint.compose.sheets.marks import registration_marks
from karutaprint.compose.sheets.placement import card_grid
from karutaprint.model.cards.deck import KINDS, Card, Kind
from karutaprint.model.drawing.blocks import Block, Figure, Heading, Listing, Paragraph
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.printing.imposition import Grid
from karutaprint.model.printing.plan import Plan, Selection
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.text import Span, literal, plain
from karutaprint.model.words import Words

_DIAGRAM = Size(40, 54)
_MOST_TICK_COLUMNS, _MOST_TICK_ROWS = 6, 17
_Pair = tuple[Card, tuple[Kind, ...]]


def job_sheet(route: Route, plan: Plan, name: str, fonts: Fonts, words: Words) -> Document:
    paper, title = route.office_paper, words("job-title", set=name)
    area = paper.rect.grown(-MARGIN)
    page = _set_page(route, plan, title, area.width, fonts, words)
    if page.size.height > area.height:  # Set wider, so that it fills the page once it is shrunk.
        wider = area.width * page.size.height / area.height
        page = _set_page(route, plan, title, wider, fonts, words)
    scale = min(area.width / page.size.width, area.height / page.size.height)
    placed = page.centred_on(area._replace(height=page.size.height * scale), scale=scale)
    return Document((Page(Frame(paper, (placed,))),), title, words.lang)


def _set_page(
    route: Route, plan: Plan, title: str, width: float, fonts: Fonts, words: Words
) -> Frame:
    flow, lettering = Flow(fonts, width, 3.3, 1.55), Lettering(fonts)
    steps = Listing(
        tuple((Paragraph(literal(step)),) for step in making_steps(route, plan, words)), 1
    )
    beside = flow._replace(width=width - _DIAGRAM.width - 6)
    column, diagram = stack(beside.slices([steps]), beside.width), _diagram(route, lettering, words)
    height = max(column.size.height, diagram.size.height)
    both = Frame(Size(width, height), (column.at(0, 0), diagram.at(width - _DIAGRAM.width, 0)))
    made = words("made", cards=plan.totals.cards, copies=plan.selection.copies, size=plan.finished)
    ticks = "job-ticks" if plan.selection.kinds == KINDS else f"job-ticks-{plan.selection.kinds[0]}"
    blocks: list[Block] = [
        Heading(literal(title)),
        Paragraph((Span(words("job-product") + "　", bold=True), Span(made))),
        Heading(literal(words("job-materials")), 2),
        text_table((), materials(route, plan, words)),
        Heading(literal(words("job-settings")), 2),
        text_table((), print_settings(route, plan, words)),
        Heading(literal(_steps_heading(route, plan, words)), 2),
        Figure((both,)),
        Heading(literal(words(ticks, copies=plan.selection.copies)), 2),
        Figure((_tick_list(plan.selection, width, lettering),)),
        *estimate_blocks(plan.estimate, words),
    ]
    return stack(flow.slices(blocks), width)


def _steps_heading(route: Route, plan: Plan, words: Words) -> str:
    corners = 4 * plan.totals.cards if route.rounded_by_hand else 0
    counts = (("count-cuts", plan.cuts), ("count-corners", corners))
    if work := [words(key, count=f"{count:,}") for key, count in counts if count]:
        return words("job-steps-counted", steps=words("job-steps"), work=words.listed(work))
    return words("job-steps")


def _diagram(route: Route, lettering: Lettering, words: Words) -> Frame:
    """The sheet in small: first the cuts down it, then those across the strips."""
    if route.press and route.lamination != "sealed":
        card = Rect(0, 0, *_DIAGRAM).grown(-4).centred(Size(26, 36))
        items = Shape(rectangle(card), stroke=GREY), Shape(rectangle(card, 3), "#e3e8f0", RED, 0.3)
        return Frame(_DIAGRAM, (*items, lettering(f"R {CORNER_RADIUS:g} mm", card, 3)))
    grid, seal = (guide_grid(route), route.seal) if route.press else (card_grid(route), 0)
    sheet = _machine_sheet(grid) if route.machine_cut else _cut_sheet(grid, seal)
    room = Rect(0, 0, _DIAGRAM.width, _DIAGRAM.height - 8)
    scale = min(room.width / sheet.size.width, room.height / sheet.size.height)
    first, second = (Rect(0, room.bottom + y, room.width, 3.5) for y in (1, 4.5))
    legend = [
        lettering(
            words("cut-outlines" if route.machine_cut else "cut-first"), first, 2.6, colour=RED
        )
    ]
    if not route.machine_cut:
        legend.append(lettering(words("cut-second"), second, 2.6, colour=INDIGO))
    return Frame(_DIAGRAM, (sheet.centred_on(room, scale=scale), *legend))


def _machine_sheet(grid: Grid) -> Frame:
    area, pen = grid.area, max(grid.area.size) / 220
    items: list[Item] = [Shape(rectangle(area), WHITE, GREY, pen)]
    items += (Shape(rectangle(trim, CORNER_RADIUS), "#e3e8f0", RED, pen) for trim in grid.trims())
    if grid.inset is not None:
        items += (replace(mark, width=pen) for mark in registration_marks(area.size, grid.inset))
    return Frame(area.size, tuple(items))


def _cut_sheet(grid: Grid, seal: float) -> Frame:
    area, pen = grid.area, max(grid.area.size) / 220
    # Cuts in a sheet of paper stop short of its edges, as the steps say. Those in film run through.
    (xs, ys), reach = grid.cuts(seal), area if seal else grid.bounds.grown(2).within(area.grown(-5))
    items: list[Item] = [Shape(rectangle(area), WHITE, GREY, pen)]
    items += (Shape(rectangle(trim), "#e3e8f0") for trim in grid.trims())
    for y in ys:
        items.append(
            line((reach.x, y), (reach.right, y), colour=INDIGO, width=pen, dash=(5 * pen, 3 * pen))
        )
    for x in xs:
        items.append(line((x, reach.y), (x, reach.bottom), colour=RED, width=pen))
    return Frame(area.size, tuple(items))


def _tick_columns(selection: Selection) -> list[list[list[_Pair]]]:
    """A column for each group if they fit. Each row is a pair, or a run if there are too many."""
    cards, groups = selection.pairs, selection.groups
    if 1 < len(groups) <= _MOST_TICK_COLUMNS and all(
        len(g.cards) <= _MOST_TICK_ROWS for g in groups
    ):
        return [[[(card, selection.kinds)] for card in group.cards] for group in groups]
    run = ceil(len(cards) / _MOST_TICK_COLUMNS / _MOST_TICK_ROWS)
    runs = [cards[start : start + run] for start in range(0, len(cards), run)]
    rows = ceil(len(runs) / (4 if len(runs) <= 48 else _MOST_TICK_COLUMNS))
    return [runs[start : start + rows] for start in range(0, len(runs), rows)]


def _tick_list(selection: Selection, width: float, lettering: Lettering) -> Frame:
    ticks = _tick_columns(selection)
    column_width, longest = width / max(4, len(ticks)), 9 if len(ticks) <= 4 else 5
    lefts = dict(zip(selection.kinds[::-1], (3.4, 0), strict=False))

    @cache
    def boxes(kinds: tuple[Kind, ...]) -> Frame:
        squares = (rectangle(Rect(lefts[kind], 0, 2.8, 2.8)) for kind in kinds)
        return Frame(Size(6.2, 2.8), tuple(Shape(one, stroke=INK, width=0.15) for one in squares))

    items: list[Item] = []
    for column, runs in enumerate(ticks):
        for row, ((first, kinds), *rest) in enumerate(runs):
            x, y = column * column_width, row * 4.6
            text = " ".join(plain(first.yomifuda).split())
            label = f"{first.id}　{text[: longest - 1] + '…' if len(text) > longest + 2 else text}"
            label = f"{first.id} – {rest[-1][0].id}" if rest else label
            items += (
                boxes(kinds).at(x, y + 0.6),
                lettering(label, Rect(x + 7.6, y, column_width - 8.4, 4), 3, align="start"),
            )
    return Frame(Size(width, max(map(len, ticks)) * 4.6), tuple(items))
