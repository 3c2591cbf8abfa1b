"""Sheets into `cards.pdf` and `backs.pdf`, with the manifest's record of every printed side."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from karutaprint.export.pdf.document import to_pdf
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.kit import Kit
from karutaprint.model.printing.plan import Sheet, Slot, Spot
from karutaprint.workspace.files import MEGABYTE

_COPIER_DPI = 300


class CardFiles(NamedTuple):
    files: dict[str, bytes]
    sides: list[dict[str, object]]


def card_files(kit: Kit, sheets: Sequence[Sheet], title: str, lang: str) -> CardFiles:
    """Too large a file for the copier is divided into `cards-1.pdf`, `cards-2.pdf` and so on."""
    limit = (kit.sheet.max_megabytes or float("inf")) * MEGABYTE

    def too_large(made: CardFiles) -> bool:
        return max(map(len, made.files.values())) >= limit

    def sheets_that_fit(rest: Sequence[Sheet]) -> int:
        counts = range(1, len(rest) + 1)
        return bisect_left(
            counts, True, key=lambda n: too_large(_files(kit, rest[:n], title, lang, ""))
        )

    if not too_large(whole := _files(kit, sheets, title, lang, "")):
        return whole
    parts: list[CardFiles] = []
    while sheets:
        if not (count := sheets_that_fit(sheets)):
            message = f"one sheet is over the limit of {limit / MEGABYTE:g} MB"
            raise error(message, "Use smaller paper, or simpler pictures.")
        parts.append(_files(kit, sheets[:count], title, lang, f"-{len(parts) + 1}"))
        sheets = sheets[count:]
    files = {name: data for part in parts for name, data in part.files.items()}
    return CardFiles(files, [side for part in parts for side in part.sides])


def _files(kit: Kit, sheets: Sequence[Sheet], title: str, lang: str, suffix: str) -> CardFiles:
    fronts = f"cards{suffix}.pdf"
    backs = f"backs{suffix}.pdf" if kit.options.backs == "separate" else fronts
    pages: dict[str, list[Page]] = {fronts: [], backs: []}
    sides = []
    for sheet in sheets:
        pages[fronts].append(sheet.front)
        front_page = len(pages[fronts])
        if sheet.back:
            pages[backs].append(sheet.back)
        for slot in sheet.slots:
            sides.append(_side(slot, "front", slot.front, fronts, front_page))
            if slot.back:
                sides.append(_side(slot, "back", slot.back, backs, len(pages[backs])))
    duplex = kit.options.flip if kit.options.backs == "duplex" else None
    dpi = _COPIER_DPI if kit.sheet.max_megabytes else None
    documents = {
        n: Document(tuple(p), title, lang, duplex=duplex, press=kit.press, dpi=dpi)
        for n, p in pages.items()
    }
    return CardFiles({name: to_pdf(document) for name, document in documents.items()}, sides)


def _side(slot: Slot, side: str, spot: Spot, file: str, page: int) -> dict[str, object]:
    return {
        "id": slot.card,
        "kind": slot.kind,
        "side": side,
        "file": file,
        "page": page,
        "trim_mm": [round(length, 3) for length in spot.trim],
        "rotation": spot.rotation,
    }
