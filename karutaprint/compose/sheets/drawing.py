"""Imposition: cards onto sheets, with each back behind its front."""

from collections.abc import Sequence
from functools import cache

from karutaprint.compose.cards.back import OVERRUN, back_pattern
from karutaprint.compose.cards.face import CardMaker
from karutaprint.compose.drawing.lettering import GREY, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.sheets.grid import Grid, fit_folded_grid, fit_grid
from karutaprint.compose.sheets.marks import corner_ticks, edge_marks, sheet_labels, shop_page
from karutaprint.messages.problems import error
from karutaprint.model.deck import KINDS, Card, Kind
from karutaprint.model.drawing.document import Flip, Page
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.geometry import PAPERS, Rect, Size, paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.printing.plan import Selection, Sheet, Slot, Spot
from karutaprint.model.words import Words

Side = tuple[Card, Kind]
_SEAM = 0.1
"""Neighbouring backs overlap by this much, so that no hairline shows between them."""


def card_grid(kit: Kit) -> Grid:
    """Raises `KarutaError` if not even one card fits."""
    sheet, card, folded = kit.sheet, kit.options.card_size, kit.options.backs == "fold"

    def on(paper: Size) -> Grid:
        if folded:
            return fit_folded_grid(paper, sheet.margin, card, sheet.bleed)
        return fit_grid(paper.rect, sheet.margin, card, sheet.bleed)

    if (grid := on(sheet.paper)).capacity:
        return grid
    larger = [f"--paper {name}" for name, paper in PAPERS.items() if on(paper).capacity]
    raise error(
        f"a {card} card with its bleed and marks does not fit on "
        f"{'half of ' * folded}{paper_name(sheet.paper)}",
        f"Use {' or '.join([*larger, 'a smaller --card-size'])}.",
    )


def mirrors_sideways(paper: Size, flip: Flip) -> bool:
    """Whether turning the sheet over swaps left and right, rather than top and bottom."""
    return (flip == "long") == (paper.height >= paper.width)


def behind(front: Spot, paper: Size, sideways: bool) -> Spot:
    """Where a card's back must lie, with its head behind the front's head."""
    trim = front.trim
    if sideways:
        return Spot(trim._replace(x=paper.width - trim.right), -front.rotation % 360)
    return Spot(trim._replace(y=paper.height - trim.bottom), (180 - front.rotation) % 360)


def impose(
    kit: Kit, maker: CardMaker, selection: Selection, name: str, words: Words
) -> list[Sheet]:
    """Yomifuda, then efuda. Each set starts a new sheet; replacements are packed together."""
    sets, repeats = (selection.copies, 1) if selection.groups else (1, selection.copies)
    sides = [(card, kind) for kind in KINDS for card in selection.cards for _ in range(repeats)]
    if kit.sheet.for_shop:
        return _one_to_a_page(kit, maker, sides) * sets
    imposer = _Imposer(kit, maker, words)
    count = imposer.grid.capacity
    batches = [sides[start : start + count] for start in range(0, len(sides), count)]
    labels = (
        words("sheet-label", set=name, sheet=n + 1, sheets=len(batches))
        for n in range(len(batches))
    )
    return list(map(imposer.sheet, batches, labels)) * sets


def _one_to_a_page(kit: Kit, maker: CardMaker, sides: Sequence[Side]) -> list[Sheet]:
    size, bleed = kit.options.card_size, kit.sheet.bleed
    backs = {
        kind: shop_page(size, bleed, back_pattern(back, size.grown(bleed)))
        for kind, back in kit.backs.items()
        if kit.options.backs != "none"
    }

    @cache
    def sheet(card: Card, kind: Kind) -> Sheet:
        page = shop_page(size, bleed, maker.face(card, kind))
        spot = Spot(page.frame.size.rect.centred(size), 0)
        return Sheet(page, backs.get(kind), (Slot(card.id, kind, spot, spot if backs else None),))

    return [sheet(*side) for side in sides]


class _Imposer:
    def __init__(self, kit: Kit, maker: CardMaker, words: Words) -> None:
        self._kit, self._maker, self._words = kit, maker, words
        self.grid = card_grid(kit)
        self._paper, self._folded = kit.sheet.paper, kit.options.backs == "fold"
        if self._folded:
            self._sideways = self.grid.area.width < self._paper.width
        else:
            self._sideways = mirrors_sideways(self._paper, kit.options.flip)
        self._marks = Frame(self._paper, (*edge_marks(self.grid), *self._fold_line()))
        self._backs = cache(self._back_frame)

    def sheet(self, sides: Sequence[Side], label: str) -> Sheet:
        grid, with_backs = self.grid, self._kit.options.backs != "none"
        items: list[Item] = [self._marks.at(0, 0)]
        slots = []
        for index, (card, kind) in enumerate(sides):
            front = self._front(index)
            clip = rectangle(front.trim.grown(grid.bleed))
            items.append(
                self._maker.face(card, kind).centred_on(front.trim, front.rotation, clip=clip)
            )
            items.append(corner_ticks(grid.card, grid.bleed).centred_on(front.trim))
            slots.append(Slot(card.id, kind, front, self._back(index) if with_backs else None))
        items += sheet_labels(grid, Lettering(self._kit.fonts), label, self._words("ruler-note"))
        backs = self._backs(tuple(kind for _, kind in sides)) if with_backs else None
        if backs and self._folded:
            return Sheet(Page(Frame(self._paper, (*items, backs.at(0, 0)))), None, tuple(slots))
        return Sheet(
            Page(Frame(self._paper, tuple(items))), Page(backs) if backs else None, tuple(slots)
        )

    def _front(self, index: int) -> Spot:
        return Spot(self.grid.trim(index), 90 if self.grid.turned else 0)

    def _back(self, index: int) -> Spot:
        return self._turned_over(self._front(index))

    def _turned_over(self, front: Spot) -> Spot:
        back = behind(front, self._paper, self._sideways)
        offset = (0, 0) if self._folded else self._kit.options.back_offset
        return Spot(back.trim.moved(*offset), back.rotation)

    def _back_frame(self, kinds: tuple[Kind, ...]) -> Frame:
        grid = self.grid
        printable = behind(Spot(grid.area.grown(-grid.margin), 0), self._paper, self._sideways).trim
        items = []
        for index, kind in enumerate(kinds):
            slot, column = grid.trim(index).grown(grid.bleed), index % grid.columns
            has_neighbour = (
                column > 0,
                index >= grid.columns,
                column + 1 < grid.columns and index + 1 < len(kinds),
                index + grid.columns < len(kinds),
            )
            left, top, right, bottom = (_SEAM if near else OVERRUN for near in has_neighbour)
            reach = Rect.between(
                slot.x - left, slot.y - top, slot.right + right, slot.bottom + bottom
            )
            clip = self._turned_over(Spot(reach, 0)).trim.within(printable)
            pattern = back_pattern(
                self._kit.backs[kind], self._kit.options.card_size.grown(grid.bleed)
            )
            back = self._back(index)
            if not clip.grown(0.01).within(back.trim).size.holds(back.trim.size):
                raise error(
                    "--back-offset moves the backs into the margin that the printer cannot reach",
                    "Measure again with karutaprint calibrate, or use --backs fold.",
                )
            items.append(pattern.centred_on(back.trim, back.rotation, clip=rectangle(clip)))
        return Frame(self._paper, tuple(items))

    def _fold_line(self) -> list[Item]:
        if not self._folded:
            return []
        area, margin = self.grid.area, self.grid.margin
        if self._sideways:
            ends = (area.right, margin), (area.right, area.bottom - margin)
        else:
            ends = (margin, area.bottom), (area.right - margin, area.bottom)
        return [line(*ends, colour=GREY, width=0.2, dash=(4, 1.2, 0.6, 1.2))]
