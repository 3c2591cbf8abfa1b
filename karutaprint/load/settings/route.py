"""The options and a sheet layout into a `Route`, if they can work together.

A standing choice that has no bearing on this route is passed over. The same choice given for this
run is refused, because it would not do what was asked.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from karutaprint.load.formats.inheritance import Inheritance
from karutaprint.load.formats.records import read_record
from karutaprint.load.settings.options import Options, named
from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.drawing.document import Press
from karutaprint.model.geometry import DRAWN_BLEED, SMALLEST_CARD, Size, paper_name
from karutaprint.model.layout import SheetLayout
from karutaprint.model.printing.imposition import largest_card
from karutaprint.model.printing.route import Binding, Route
from karutaprint.workspace.library import Library

_SHEETS = "layouts/sheets"


def load_route(options: Options, library: Library, problems: Problems) -> Route:
    sheet = SheetLayout()
    with problems.collecting():
        sheet = _load_sheet(options.sheet, library, problems)
    press = Press() if sheet.marks == "tombo" else None
    if press and options.icc:
        from karutaprint.load.pictures.profile import load_profile

        with problems.collecting():
            press = load_profile(library.workspace, options.icc)
    # A copier has no A5 paper, so there the rulebook is a booklet unless told otherwise.
    booklet = sheet.copier if options.booklet is None else options.booklet
    binding: Binding = "shop" if press else "booklet" if booklet else "pages"
    paper, card = options.paper or sheet.paper, options.card_size
    bleed = sheet.bleed if options.bleed is None else options.bleed
    gutter = sheet.gutter if options.gutter is None else options.gutter
    inset = sheet.inset if sheet.marks == "silhouette" else None
    cut_files = inset is not None if options.cut_files is None else options.cut_files
    if not isinstance(card, Size):
        edge = max(bleed, options.seal) if options.lamination == "sealed" else bleed
        room = largest_card(paper, sheet.margin, edge, folded=options.backs == "fold", inset=inset)
        card = Size(*(max(side, SMALLEST_CARD) for side in room))
    route = Route(
        card=card,
        paper=paper,
        margin=sheet.margin,
        bleed=bleed,
        gutter=2 * bleed if gutter is None or press else gutter,
        inset=inset,
        cut_files=cut_files and not press,
        copier=sheet.copier,
        max_megabytes=sheet.max_megabytes,
        max_pages=sheet.max_pages,
        press=press,
        backs=options.backs,
        flip=options.flip,
        back_offset=options.back_offset,
        tell_apart=bool(options.tell_apart) and options.backs != "none",
        lamination=options.lamination,
        seal=options.seal,
        pouch=options.pouch,
        box=options.box,
        thickness=options.thickness,
        binding=binding if options.manual else None,
        leaflet=bool(options.leaflet),
    )
    if sheet.place.file:  # Otherwise it could not be read, and these would only mislead.
        _refuse_impossible(route, options.sheet, sheet, problems)
        for name, reason in _pointless(route, options):
            if name in options.given:
                problems.error("pointless-option", reason, msg("Leave it out."))
    return route


def _load_sheet(name: str, library: Library, problems: Problems) -> SheetLayout:
    """`name` is a file, or a layout in `layouts/sheets`."""
    is_file = Path(name).suffix.lower() in (".yaml", ".yml")
    path = Path(name) if is_file else library.find(_SHEETS, name.lower(), ".yaml")[0]
    tree = Inheritance(library, problems).read(_SHEETS, path)
    return read_record(SheetLayout, tree, Place(path), problems)


def _refuse_impossible(route: Route, name: str, sheet: SheetLayout, problems: Problems) -> None:
    refuse = partial(problems.error, "impossible-route")
    if sheet.papers and route.paper not in sheet.papers:
        refuse(
            msg("`--sheet {name}` has no {paper} paper", name=name, paper=paper_name(route.paper)),
            msg("It takes {papers}.", papers=tuple(map(paper_name, sheet.papers))),
        )
    if route.copier and route.backs == "separate":
        refuse(
            msg(
                "`--backs separate` feeds printed sheets in again, "
                "which a shop's copier does not allow"
            ),
            msg("Use `--backs duplex` or `--backs fold`."),
        )
    if route.press and route.backs == "fold":
        refuse(
            msg("`--backs fold` needs whole sheets, and a print shop takes one card a page"),
            msg("Use `--backs duplex`."),
        )
    if route.inset is not None and route.backs == "fold":
        refuse(
            msg("`--backs fold` would fold away the marks that the cutting machine looks for"),
            msg("Use `--backs duplex`."),
        )
    if route.inset is not None and route.inset <= route.margin:
        refuse(
            msg("the registration marks lie in the margin that the printer cannot reach"),
            msg("Make inset larger than margin."),
            sheet.place,
        )
    if route.press and route.bleed < 1:
        refuse(msg("a print shop cannot cut without a bleed"), msg("Use `--bleed 3`."))
    elif route.press and route.bleed < DRAWN_BLEED:
        message = msg(
            "print shops ask for a 3 mm bleed, and this has {bleed:g} mm", bleed=route.bleed
        )
        problems.warn("narrow-bleed", message, msg("Use `--bleed 3`, or ask the shop first."))


def _pointless(route: Route, options: Options) -> Iterator[tuple[str, Message]]:
    """The options that would do nothing on this route, each with the reason."""
    for name, is_set in (("back_offset", any(route.back_offset)), ("flip", route.flip == "short")):
        if is_set and route.backs in ("fold", "none"):
            yield (
                name,
                msg(
                    "{option} does nothing, because with `--backs {backs}` "
                    "nothing is printed on the other side",
                    option=named(name),
                    backs=route.backs,
                ),
            )
        elif is_set and route.press:
            yield (
                name,
                msg(
                    "{option} does nothing, because a print shop places the backs itself",
                    option=named(name),
                ),
            )
    if options.tell_apart and route.backs == "none":
        yield (
            "tell_apart",
            msg("`--tell-apart` marks the backs, so it cannot go with `--backs none`"),
        )
    for name, is_set in (("gutter", True), ("cut_files", bool(options.cut_files))):
        if is_set and route.press:
            yield (
                name,
                msg(
                    "{option} does nothing, because a print shop cuts the cards itself",
                    option=named(name),
                ),
            )
    if not route.press:
        yield "icc", msg("`--icc` is used only with `--sheet shop`")
    if options.booklet and not options.manual and "manual" in options.given:
        yield "booklet", msg("`--booklet` does nothing with `--no-manual`")
    elif options.booklet and route.press:
        yield "booklet", msg("`--booklet` does nothing, because a print shop imposes the pages")
    if route.lamination != "pouch":
        yield "pouch", msg("`--pouch` is used only with `--lamination pouch`")
    if route.lamination in ("sheet", "none"):
        yield (
            "seal",
            msg("`--seal` is used only with `--lamination sealed` or `--lamination pouch`"),
        )
