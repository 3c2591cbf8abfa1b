"""One set into its files. `build` makes one, and `orders` one for each that was ordered."""

from functools import lru_cache
from math import ceil

from karutaprint.compose.papers.box import box_pages, box_pieces
from karutaprint.compose.papers.job_sheet import job_sheet
from karutaprint.compose.papers.office import set_name
from karutaprint.compose.sheets.drawing import impose
from karutaprint.compose.sheets.lamination import (
    finished_size,
    lamination_guide,
    pouch_count,
    pouch_size,
)
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.card_files import CardFiles, card_files
from karutaprint.jobs.manual import MANUAL, make_manual
from karutaprint.jobs.studio import Studio
from karutaprint.load.manifest import MANIFEST
from karutaprint.messages.problems import KarutaError
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import paper_name
from karutaprint.model.order import OrderedSet
from karutaprint.model.printing.plan import Plan, Selection, Totals
from karutaprint.model.version import VERSION
from karutaprint.model.words import Words


class SetMaker:
    """What does not differ from one customer's set to the next is made once."""

    def __init__(self, studio: Studio) -> None:
        self._studio, self._kit = studio, studio.kit
        self._words = studio.words(studio.kit.options.lang)
        self._cards = lru_cache(maxsize=4)(self._make_cards)
        self._manual = lru_cache(maxsize=4)(
            lambda groups, ordered: make_manual(studio, groups, ordered)
        )
        self._box = lru_cache(maxsize=4)(self._make_box)
        self._job = lru_cache(maxsize=16)(self._make_job)
        self._guide = lru_cache(maxsize=1)(self._make_guide)

    def make(self, selection: Selection, ordered: OrderedSet) -> tuple[dict[str, bytes], Plan]:
        """The files by name, the manifest last. Raises `KarutaError` with every problem so far."""
        kit, options, problems = self._kit, self._kit.options, self._studio.problems
        if not self._studio.drawable:
            raise KarutaError
        files: dict[str, bytes] = {}
        pages = 0
        with problems.collecting():
            cards, sheets = self._cards(selection)
            files |= cards.files
        if options.manual and selection.groups:
            with problems.collecting():
                files[MANUAL], pages = self._manual(selection.groups, ordered)
        with problems.collecting():
            finished = finished_size(options)
            if options.lamination == "sealed":
                files["lamination-guide.pdf"] = self._guide()
            if boxed := options.box and bool(selection.groups):
                files["box.pdf"] = self._box(selection, ordered.lang)
        problems.stop_on_errors()

        totals = Totals(
            cards=selection.card_count,
            sheets=0 if kit.sheet.for_shop else sheets,
            pouches=pouch_count(kit, selection.card_count, sheets),
            manual_sheets=0 if kit.sheet.for_shop else ceil(pages / 2) * selection.copies,
            box_sheets=2 * selection.copies * boxed,
        )
        pouch = pouch_size(kit) if totals.pouches else None
        plan = Plan(selection, totals, finished, pouch, tuple(cards.files), pages)
        files["job.pdf"] = self._job(plan)
        files[MANIFEST] = to_json(
            {
                "karutaprint": VERSION,
                "files": list(files),
                "groups": [group.id for group in selection.groups],
                "options": self._options(selection, ordered),
                "totals": totals,
                "finished_mm": finished,
                **self._box_sizes(selection, boxed),
                "cards": cards.sides,
            }
        )
        return files, plan

    def _name(self, selection: Selection, words: Words | None = None) -> str:
        return set_name(self._kit, selection.groups, words or self._words)

    def _make_cards(self, selection: Selection) -> tuple[CardFiles, int]:
        kit, name = self._kit, self._name(selection)
        sheets = impose(kit, self._studio.maker, selection, name, self._words)
        return card_files(kit, sheets, name, self._words.lang), len(sheets)

    def _make_box(self, selection: Selection, lang: str) -> bytes:
        words = self._studio.words(lang)
        frames = box_pages(self._kit, self._studio.figures, selection, words)
        return _pdf(
            frames * selection.copies,
            f"{self._name(selection, words)}　{words('label-box')}",
            words,
        )

    def _make_guide(self) -> bytes:
        return _pdf(
            (lamination_guide(self._kit, self._words),), self._words("guide-title"), self._words
        )

    def _make_job(self, plan: Plan) -> bytes:
        name, words = self._name(plan.selection), self._words
        return _pdf((job_sheet(self._kit, plan, name, words),), words("job-title", set=name), words)

    def _options(self, selection: Selection, ordered: OrderedSet) -> dict[str, object]:
        options, sheet = self._kit.options, self._kit.sheet
        return {
            "copies": selection.copies,
            "paper": paper_name(sheet.paper),
            "card_size_mm": options.card_size,
            "bleed_mm": sheet.bleed,
            "backs": options.backs,
            "flip": options.flip,
            "lamination": options.lamination,
            "lang": ordered.lang,
        }

    def _box_sizes(self, selection: Selection, boxed: bool) -> dict[str, object]:
        if not boxed:
            return {}
        tray, lid = (
            [round(n, 2) for n in (*p.base, p.depth)]
            for p in box_pieces(self._kit, len(selection.cards))
        )
        return {"box_mm": {"tray": tray, "lid": lid}}


def _pdf(frames: tuple[Frame, ...], title: str, words: Words) -> bytes:
    return to_pdf(Document(tuple(map(Page, frames)), title, words.lang))
