"""The job sheet: one page that takes the maker from the PDFs to the finished set."""

from math import ceil

from karutaprint.compose.drawing.lettering import GREY, INDIGO, INK, RED, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.pages.flow import Flow, stack
from karutaprint.compose.papers.office import MARGIN, office_paper, supplies, text_table
from karutaprint.compose.sheets.drawing import card_grid
from karutaprint.compose.sheets.grid import Grid
from karutaprint.compose.sheets.lamination import CORNER_RADIUS, guide_grid
from karutaprint.model.deck import Card
from karutaprint.model.drawing.blocks import Block, Figure, Heading, Listing, Paragraph
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import Rect, Size, paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.printing.plan import Plan
from karutaprint.model.text import literal, plain
from karutaprint.model.words import Words

_DIAGRAM = Size(40, 54)
_TICK_COLUMNS, _MOST_TICKS = 6, 102


def job_sheet(kit: Kit, plan: Plan, name: str, words: Words) -> Frame:
    paper, lettering = office_paper(kit), Lettering(kit.fonts)
    area = paper.rect.grown(-MARGIN)
    flow = Flow(kit.fonts, area.width, 3.3, 1.55)
    steps = Listing(tuple((Paragraph(literal(step)),) for step in _steps(kit, plan, words)), 1)
    beside = flow._replace(width=area.width - _DIAGRAM.width - 6)
    column, diagram = stack(beside.slices([steps]), beside.width), _diagram(kit, lettering, words)
    height = max(column.size.height, diagram.size.height)
    both = Frame(
        Size(area.width, height), (column.at(0, 0), diagram.at(area.width - _DIAGRAM.width, 0))
    )
    blocks: list[Block] = [
        Heading(literal(words("job-title", set=name))),
        Heading(literal(words("job-materials")), 2),
        text_table((), _materials(kit, plan, words)),
        Heading(literal(words("job-settings")), 2),
        text_table((), _settings(kit, plan, words)),
        Heading(literal(words("job-steps")), 2),
        Figure((both,)),
        Heading(literal(words("job-ticks", copies=plan.selection.copies)), 2),
        Figure((_tick_list(plan.selection.cards, area.width, lettering),)),
    ]
    page = stack(flow.slices(blocks), area.width)
    scale = min(1, area.height / page.size.height)
    return Frame(
        paper, (page.centred_on(area._replace(height=page.size.height * scale), scale=scale),)
    )


def _materials(kit: Kit, plan: Plan, words: Words) -> list[tuple[str, str]]:
    totals = plan.totals
    made = words("made", cards=totals.cards, copies=plan.selection.copies, size=plan.finished)
    rows = [(words("label-cards"), made), *supplies(kit, totals, words)]
    tools = [words("tools", radius=f"{CORNER_RADIUS:g}")]
    tools += [words("tool-laminator")] * bool(plan.pouch)
    tools += [words("tool-stapler")] * bool(totals.manual_sheets)
    return [*rows, (words("label-tools"), words.listed(tools))]


def _settings(kit: Kit, plan: Plan, words: Words) -> list[tuple[str, str]]:
    options, sheet = kit.options, kit.sheet
    paper, edge = paper_name(sheet.paper), words(f"flip-{options.flip}")
    one_sided = words("print-one-sided", paper=paper)
    if sheet.for_shop:
        standard = "shop-x4" if kit.press and kit.press.profile else "shop-x1a"
        cards = words(standard, size=options.card_size, bleed=f"{sheet.bleed:g}")
        cards += " " + words(f"shop-backs-{options.backs}")
    else:
        cards = (
            words("print-two-sided", paper=paper, edge=edge)
            if options.backs == "duplex"
            else one_sided
        )
        if any(options.back_offset) and options.backs in ("duplex", "separate"):
            cards += " " + words("print-offset", offset="{:g},{:g}".format(*options.back_offset))
    rows = [(", ".join(plan.card_files), cards)]
    if plan.manual_pages:
        kind = "shop" if sheet.for_shop else "booklet" if kit.booklet else "pages"
        rows.append(("manual.pdf", words(f"print-manual-{kind}", pages=plan.manual_pages)))
    if options.lamination == "sealed":
        rows.append(("lamination-guide.pdf", one_sided))
    if plan.totals.box_sheets:
        rows.append(("box.pdf", one_sided))
    notes = [words("print-copier")] if sheet.copier else []
    if (copies := plan.selection.copies) > 1:
        notes.append(words("print-once", copies=copies))
        if plan.manual_pages:
            notes.append(words("print-manual-copies", copies=copies))
    if notes:
        rows.append((words("label-note"), " ".join(notes)))
    return rows


def _steps(kit: Kit, plan: Plan, words: Words) -> list[str]:
    options = kit.options
    if kit.sheet.for_shop:
        keys = ["shop", *(["shop-laminate"] if options.lamination == "sheet" else [])]
    else:
        keys = [f"test-{options.backs}" if options.backs in ("duplex", "separate") else "test"]
        keys += ["print-copier" if kit.sheet.copier else "print"] * (plan.totals.sheets > 1)
        keys += [options.backs] * (options.backs in ("separate", "fold"))
        laminate = "laminate-folded" if options.backs == "fold" else "laminate-sheet"
        keys += [laminate, "cut"] if options.lamination == "sheet" else ["cut"]
    keys += {"sealed": ["seal", "cut-again"], "pouch": ["pouch"]}.get(options.lamination, [])
    keys.append("round-paper" if options.lamination == "none" else "round")
    if plan.totals.manual_sheets:
        keys.append("booklet" if kit.booklet else "staple")
    if plan.totals.box_sheets:
        keys.append("box")
    values = {
        "edge": words(f"edge-{options.flip}"),
        "seal": f"{options.seal:g}",
        "radius": f"{CORNER_RADIUS:g}",
    }
    return [words(f"step-{key}", **values) for key in (*keys, "count")]


def _diagram(kit: Kit, lettering: Lettering, words: Words) -> Frame:
    """The sheet in small: first the cuts down it, then those across the strips."""
    if kit.sheet.for_shop and kit.options.lamination != "sealed":
        card = Rect(0, 0, *_DIAGRAM).grown(-4).centred(Size(26, 36))
        items = Shape(rectangle(card), stroke=GREY), Shape(rectangle(card, 3), "#e3e8f0", RED, 0.3)
        return Frame(_DIAGRAM, (*items, lettering(f"R {CORNER_RADIUS:g} mm", card, 3)))
    grid = guide_grid(kit) if kit.sheet.for_shop else card_grid(kit)
    sheet = _cut_sheet(grid, 0 if not kit.sheet.for_shop else grid.bleed)
    room = Rect(0, 0, _DIAGRAM.width, _DIAGRAM.height - 8)
    scale = min(room.width / sheet.size.width, room.height / sheet.size.height)
    first, second = (Rect(0, room.bottom + y, room.width, 3.5) for y in (1, 4.5))
    legend = (
        lettering(words("cut-first"), first, 2.6, colour=RED),
        lettering(words("cut-second"), second, 2.6, colour=INDIGO),
    )
    return Frame(_DIAGRAM, (sheet.centred_on(room, scale=scale), *legend))


def _cut_sheet(grid: Grid, seal: float) -> Frame:
    area, pen = grid.area, max(grid.area.size) / 220
    trims = [grid.trim(slot) for slot in range(grid.capacity)]
    cuts = [trim.grown(seal) for trim in trims]
    items: list[Item] = [Shape(rectangle(area), WHITE, GREY, pen)]
    items += (Shape(rectangle(trim), "#e3e8f0") for trim in trims)
    for y in sorted({edge for cut in cuts for edge in (cut.y, cut.bottom)}):
        items.append(
            line((0, y), (area.right, y), colour=INDIGO, width=pen, dash=(5 * pen, 3 * pen))
        )
    for x in sorted({edge for cut in cuts for edge in (cut.x, cut.right)}):
        items.append(line((x, 0), (x, area.bottom), colour=RED, width=pen))
    return Frame(area.size, tuple(items))


def _tick_list(cards: tuple[Card, ...], width: float, lettering: Lettering) -> Frame:
    """Two boxes for each pair, or for each run of pairs if there are too many for the page."""
    run = ceil(len(cards) / _MOST_TICKS)
    runs = [cards[start : start + run] for start in range(0, len(cards), run)]
    rows, column_width = ceil(len(runs) / _TICK_COLUMNS), width / _TICK_COLUMNS
    boxes = Frame(
        Size(6.2, 2.8),
        tuple(Shape(rectangle(Rect(x, 0, 2.8, 2.8)), stroke=INK, width=0.15) for x in (0, 3.4)),
    )
    items: list[Item] = []
    for index, (first, *rest) in enumerate(runs):
        x, y = index // rows * column_width, index % rows * 4.6
        text = " ".join(plain(first.yomifuda).split())
        label = (
            f"{first.id} – {rest[-1].id}"
            if rest
            else f"{first.id}　{text[:5] + '…' if len(text) > 7 else text}"
        )
        items += (
            boxes.at(x, y + 0.6),
            lettering(label, Rect(x + 7.2, y, column_width - 8, 4), 2.5, align="start"),
        )
    return Frame(Size(width, rows * 4.6), tuple(items))
