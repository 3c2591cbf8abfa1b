"""One set into its files. `build` makes one, and `orders` one for each that was ordered."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from karutaprint.compose.drawing.lettering import require_printable
from karutaprint.compose.papers.box.sizes import box_parts
from karutaprint.compose.papers.office.common import set_name
from karutaprint.compose.papers.office.costs import estimate, standing_sale
from karutaprint.compose.papers.office.job_sheet import job_sheet
from karutaprint.compose.sheets.cutting import cut_count
from karutaprint.compose.sheets.drawing import draw_sheets, labelled
from karutaprint.compose.sheets.lamination import lamination_guide, pouch_count
from karutaprint.compose.sheets.placement import card_grid, place
from karutaprint.export.card_files import CardFiles, card_files
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.making.parts import figures_of, prices_in, words_in
from karutaprint.load.settings.request import Request
from karutaprint.messages.problems import Problems
from karutaprint.model.geometry import paper_name
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.estimate import Sale
from karutaprint.model.printing.imposition import DrawnSheet, Imposition
from karutaprint.model.printing.manifest import MANIFEST, ChosenOptions, PrintedSide, SetManifest
from karutaprint.model.printing.plan import Plan, Selection, Totals
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.project import Pieces, Project
from karutaprint.model.words import Words
from karutaprint.workspace.memo import Memo


def make_set(
    request: Request,
    project: Project,
    pieces: Pieces,
    selection: Selection,
    order: SetOrder,
    parts: Memo,
    problems: Problems,
    sale: Sale | None = None,
) -> tuple[dict[str, bytes], Plan]:
    """The files by name, the manifest last. Raises `KarutaError` with every problem so far."""
    route, fonts = request.route, project.fonts
    words = words_in(request.lang, request.library, parts, problems)
    name = set_name(project.deck, selection.groups, words)
    boxed = route.box and bool(selection.groups)
    files: dict[str, bytes] = {}
    pages = 0

    number = sale.number if sale else ""

    def make_cards() -> tuple[CardFiles, list[int]]:
        drawn = set_sheets(request, project, pieces, selection, number, parts, problems)
        return card_files(route, drawn, name, words.lang), [len(d.sheet.pieces) for d in drawn]

    def make_box() -> bytes:
        from karutaprint.compose.papers.box.nets import box

        wording = words_in(order.lang, request.library, parts, problems)
        return to_pdf(
            box(figures_of(project, pieces, order.lang, parts), route, selection, wording)
        )

    with problems.collecting():
        shared = route.press or not number  # A print shop's pages have no label.
        cards, sheets = parts.get(("cards", selection), make_cards) if shared else make_cards()
        files |= cards.files
        if route.cut_files:
            from karutaprint.export.cut_files import cut_files

            files |= cut_files(card_grid(route), route.paper, CORNER_RADIUS)
    if (route.binding or route.leaflet) and selection.groups:
        from karutaprint.jobs.making.rules import make_rules

        with problems.collecting():
            make = partial(make_rules, request, project, pieces, order, parts, problems)
            is_personal = order.name or order.message  # It is large, and serves no other order.
            rules, pages = make() if is_personal else parts.get(("rules", order), make)
            files |= rules
    with problems.collecting():
        finished = route.finished_size()
        if route.lamination == "sealed":
            guide = parts.get("guide", lambda: to_pdf(lamination_guide(route, fonts, words)))
            files["lamination-guide.pdf"] = guide
        if boxed:
            files["box.pdf"] = parts.get(("box", selection, order.lang), make_box)
    with problems.collecting():
        prices = prices_in(request.library, parts, problems)
        for text, where in prices.texts():
            with problems.collecting(where):
                require_printable(fonts, text)
    problems.stop_on_errors()

    totals = _totals(route, selection, len(sheets), pages, boxed)
    pouch = route.pouch_size if totals.pouches else None
    costs = estimate(prices, route, [selection], totals, sale or standing_sale(prices, selection))
    cuts = cut_count(route, sheets)
    plan = Plan(selection, totals, finished, pouch, tuple(cards.files), pages, costs, cuts)
    files["job.pdf"] = to_pdf(job_sheet(route, plan, _numbered(name, number, words), fonts, words))
    files[MANIFEST] = to_json(
        _manifest(route, plan, order.lang, project.faces, list(files), [*cards.sides()])
    )
    return files, plan


def set_sheets(
    request: Request,
    project: Project,
    pieces: Pieces,
    selection: Selection,
    number: str,
    parts: Memo,
    problems: Problems,
) -> list[DrawnSheet]:
    """For every copy, each labelled with the order's `number` if there is one."""
    route, words = request.route, words_in(request.lang, request.library, parts, problems)
    name = _numbered(set_name(project.deck, selection.groups, words), number, words)

    def draw() -> list[tuple[Imposition, list[DrawnSheet]]]:
        runs = [(pieces, selection)]
        if route.tell_apart:
            from karutaprint.compose.cards.copies import told_apart

            single, copies = replace(selection, copies=1), range(1, selection.copies + 1)
            runs = [(told_apart(project, pieces, route.gutter, n), single) for n in copies]
        placed = (place(own, chosen, route) for own, chosen in runs)
        return [(one, draw_sheets(one, route, project.fonts, words)) for one in placed]

    sheets = []
    for copy, (imposition, drawn) in enumerate(parts.get(("sheets", selection), draw), start=1):
        label = words("copy", set=name, number=copy) if route.tell_apart else name
        sheets += labelled(imposition, drawn, label, project.fonts, words)
    return sheets


def _numbered(name: str, number: str, words: Words) -> str:
    return words("for-order", order=number, set=name) if number else name


def _totals(route: Route, selection: Selection, sheets: int, pages: int, boxed: bool) -> Totals:
    if route.press:  # The shop brings its own paper.
        sheets = pages = 0
    return Totals(
        cards=selection.card_count,
        sheets=sheets,
        pouches=pouch_count(route, selection.card_count, sheets),
        manual_sheets=ceil(pages / 2) * selection.copies,
        box_sheets=2 * selection.copies if boxed else 0,
        leaflet_sheets=selection.copies if route.leaflet and selection.groups else 0,
    )


def _manifest(
    route: Route,
    plan: Plan,
    lang: str,
    faces: dict[str, str],
    files: list[str],
    sides: list[PrintedSide],
) -> SetManifest:
    selection, box_mm = plan.selection, None
    if plan.totals.box_sheets:
        parts = zip(("tray", "lid"), box_parts(route, len(selection.cards)), strict=True)
        box_mm = {name: [round(n, 2) for n in (*part.base, part.depth)] for name, part in parts}
    options = ChosenOptions(
        copies=selection.copies,
        paper=paper_name(route.paper),
        card_size_mm=route.card,
        bleed_mm=route.bleed,
        gutter_mm=route.gutter,
        backs=route.backs,
        flip=route.flip,
        lamination=route.lamination,
        lang=lang,
    )
    return SetManifest(
        files=files,
        groups=list(selection.group_ids),
        options=options,
        totals=plan.totals,
        finished_mm=plan.finished,
        box_mm=box_mm,
        faces=faces,
        cards=sides,
    )
