"""The way a set is printed: the sheet layout with the options applied, if they can work together.

A standing choice that has no bearing on this route is passed over. The same choice given for this
run is refused, because it would not do what was asked.
"""

from msgspec.structs import replace

from karutaprint.load.layouts import load_sheet
from karutaprint.messages.problems import Problems
from karutaprint.model.geometry import paper_name
from karutaprint.model.layout import SheetLayout
from karutaprint.model.options import Options, flag
from karutaprint.workspace.files import Library


def load_route(options: Options, library: Library, problems: Problems) -> SheetLayout:
    sheet = load_sheet(options.sheet, library, problems)
    bleed = sheet.bleed if options.bleed is None else options.bleed
    sheet = replace(sheet, paper=options.paper or sheet.paper, bleed=bleed)
    _refuse_impossible(options, sheet, problems)
    _refuse_pointless(options, sheet, problems)
    return sheet


def _refuse_impossible(options: Options, sheet: SheetLayout, problems: Problems) -> None:
    if sheet.papers and sheet.paper not in sheet.papers:
        problems.error(
            f"--sheet {options.sheet} has no {paper_name(sheet.paper)} paper",
            f"It takes {', '.join(map(paper_name, sheet.papers))}.",
        )
    if sheet.copier and options.backs == "separate":
        problems.error(
            "--backs separate feeds printed sheets in again, which a shop's copier does not allow",
            "Use --backs duplex or --backs fold.",
        )
    if sheet.for_shop and options.backs == "fold":
        problems.error(
            "--backs fold needs whole sheets, and a print shop takes one card a page",
            "Use --backs duplex.",
        )
    if sheet.for_shop and sheet.bleed < 1:
        problems.error("a print shop cannot cut without a bleed", "Use --bleed 3.")


def _refuse_pointless(options: Options, sheet: SheetLayout, problems: Problems) -> None:
    shop, lamination = sheet.for_shop, options.lamination
    no_turning = "a print shop places the backs itself" if shop else ""
    if options.backs in ("fold", "none"):
        no_turning = f"with --backs {options.backs} nothing is printed on the other side"
    reasons = {
        "back_offset": any(options.back_offset) and no_turning,
        "flip": options.flip == "short" and no_turning,
        "icc": not shop and "a profile is used only with --sheet shop",
        "booklet": options.booklet and shop and "a print shop imposes the pages itself",
        "pouch": lamination != "pouch" and "it is for --lamination pouch",
        "seal": lamination in ("sheet", "none") and "it is for --lamination sealed or pouch",
    }
    if options.booklet and not options.manual and "manual" in options.given:
        reasons["booklet"] = "with --no-manual there is no rulebook"
    for name, reason in reasons.items():
        if reason and name in options.given:
            problems.error(f"{flag(name)} cannot be used here: {reason}", "Leave it out.")
