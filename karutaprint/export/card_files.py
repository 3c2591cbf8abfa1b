"""Sheets into `cards.pdf` and `backs.pdf`, with the manifest's record of every printed side."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from karutaprint.export.pdf.document import to_pdf
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.printing.imposition import DrawnSheet, Sheet, Spot
from karutaprint.model.printing.manifest import PrintedSide
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Piece

_COPIER_DPI = 300


class _Filed(NamedTuple):
    sheet: Sheet
    front: tuple[str, int]
    """The file and page."""
    back: tuple[str, int]


class CardFiles(NamedTuple):
    files: dict[str, bytes]
    sheets: list[_Filed]

    def sides(self) -> Iterator[PrintedSide]:
        for sheet, front, back in self.sheets:
            for piece, slot in zip(sheet.pieces, sheet.slots, strict=True):
                yield _side(piece, "front", slot.front, *front)
                if slot.back:
                    yield _side(piece, "back", slot.back, *back)


def card_files(route: Route, sheets: Sequence[DrawnSheet], title: str, lang: str) -> CardFiles:
    """Too large or long a file for the copier is divided into `cards-1.pdf` and so on."""

    def too_large(made: CardFiles) -> bool:
        too_long = route.max_pages and max(side.page for side in made.sides()) > route.max_pages
        return bool(too_long) or not all(map(route.takes, made.files.values()))

    def sheets_that_fit(rest: Sequence[DrawnSheet]) -> int:
        counts = range(1, min(len(rest), route.max_pages or len(rest)) + 1)
        return bisect_left(
            counts, True, key=lambda n: too_large(_files(route, rest[:n], title, lang, ""))
        )

    if not too_large(whole := _files(route, sheets, title, lang, "")):
        return whole
    parts: list[CardFiles] = []
    while sheets:
        if not (count := sheets_that_fit(sheets)):
            raise error(
                "sheet-too-heavy",
                msg("one sheet is over the limit of {limit:g} MB", limit=route.max_megabytes),
                msg("Use smaller paper, or simpler pictures."),
            )
        parts.append(_files(route, sheets[:count], title, lang, f"-{len(parts) + 1}"))
        sheets = sheets[count:]
    files = {name: data for part in parts for name, data in part.files.items()}
    return CardFiles(files, [sheet for part in parts for sheet in part.sheets])


def _files(
    route: Route, sheets: Sequence[DrawnSheet], title: str, lang: str, suffix: str
) -> CardFiles:
    fronts = f"cards{suffix}.pdf"
    backs = f"backs{suffix}.pdf" if route.backs == "separate" else fronts
    pages: dict[str, list[Page]] = {fronts: [], backs: []}
    filed = []
    for drawn in sheets:
        pages[fronts].append(drawn.front)
        front = fronts, len(pages[fronts])
        if drawn.back:
            pages[backs].append(drawn.back)
        filed.append(_Filed(drawn.sheet, front, (backs, len(pages[backs]))))
    duplex = route.flip if route.backs == "duplex" else None
    dpi = _COPIER_DPI if route.max_megabytes else None
    documents = {
        n: Document(tuple(p), title, lang, duplex=duplex, press=route.press, dpi=dpi)
        for n, p in pages.items()
    }
    return CardFiles({name: to_pdf(document) for name, document in documents.items()}, filed)


def _side(
    piece: Piece, side: Literal["front", "back"], spot: Spot, file: str, page: int
) -> PrintedSide:
    trim = [round(length, 3) for length in spot.trim]
    return PrintedSide(piece.card.id, piece.kind, side, file, page, trim, spot.rotation)
