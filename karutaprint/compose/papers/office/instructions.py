"""What a set takes and how to make it, in words, for the job sheet and the app."""

from collections.abc import Iterator

from karutaprint.compose.papers.box.sizes import leaflet_folding
from karutaprint.compose.papers.office.common import supplies
from karutaprint.compose.sheets.marks import ARM, STROKE
from karutaprint.compose.sheets.placement import card_grid
from karutaprint.model.geometry import paper_name
from karutaprint.model.printing.plan import Plan
from karutaprint.model.printing.route import CORNER_RADIUS, Route
from karutaprint.model.words import Words


def materials(route: Route, plan: Plan, words: Words) -> list[tuple[str, str]]:
    totals = plan.totals
    tools = [
        words("tools" if route.rounded_by_hand else "tools-knife", radius=f"{CORNER_RADIUS:g}")
    ]
    if route.machine_cut:
        tools.append(words("tool-machine"))
    if plan.pouch:
        tools.append(words("tool-laminator"))
    if totals.manual_sheets:
        tools.append(words("tool-stapler"))
    return [*supplies(route, totals, words), (words("label-tools"), words.listed(tools))]


def card_settings(route: Route, words: Words) -> str:
    paper, edge = paper_name(route.paper), words(f"flip-{route.flip}")
    cards = words("print-one-sided", paper=paper)
    if route.press:
        cards = words(route.printing, size=route.card, bleed=f"{route.bleed:g}")
        cards += " " + words(f"shop-backs-{route.backs}")
    elif route.printing == "duplex":
        cards = words("print-two-sided", paper=paper, edge=edge)
    if any(route.back_offset) and route.printing in ("duplex", "separate"):
        cards += " " + words("print-offset", offset="{:g},{:g}".format(*route.back_offset))
    return cards


def print_settings(route: Route, plan: Plan, words: Words) -> list[tuple[str, str]]:
    one_sided = words("print-one-sided", paper=paper_name(route.paper))
    rows = [(", ".join(plan.card_files), card_settings(route, words))]
    if route.machine_cut:
        rows += _machine_settings(route, words)
    office = paper_name(route.office_paper)
    if plan.manual_pages:
        manual = words(f"print-manual-{route.binding}", pages=plan.manual_pages, paper=office)
        rows.append(("manual.pdf", manual))
    if plan.totals.leaflet_sheets:
        rows.append(("leaflet.pdf", words("print-leaflet", paper=office)))
    if route.lamination == "sealed":
        rows.append(("lamination-guide.pdf", one_sided))
    if plan.totals.box_sheets:
        rows.append(("box.pdf", one_sided))
    notes = [words("print-copier")] if route.copier else []
    if (copies := plan.selection.copies) > 1:
        notes.append(words("print-once", copies=copies))
        if plan.manual_pages:
            notes.append(words("print-manual-copies", copies=copies))
        if plan.totals.leaflet_sheets:
            notes.append(words("print-leaflet-copies", copies=copies))
    if notes:
        rows.append((words("label-note"), " ".join(notes)))
    return rows


def _machine_settings(route: Route, words: Words) -> Iterator[tuple[str, str]]:
    size = card_grid(route).bounds.grown(-route.bleed).size
    if route.inset is None:
        yield "cut.svg, cut.dxf", words("machine-files", size=size)
        return
    if route.cut_files:
        yield "cut.dxf", words("machine-dxf", size=size, paper=paper_name(route.paper))
    lengths = {"inset": route.inset, "length": ARM, "thickness": STROKE}
    yield words("label-marks"), words("machine-marks", **{k: f"{n:g}" for k, n in lengths.items()})


def making_steps(route: Route, plan: Plan, words: Words) -> list[str]:
    blanks = {
        "edge": words(f"edge-{route.flip}"),
        "seal": f"{route.seal:g}",
        "radius": f"{CORNER_RADIUS:g}",
        **leaflet_folding(route)._asdict(),
    }
    return [words(f"step-{step}", **blanks) for step in route.steps(plan.totals)]
