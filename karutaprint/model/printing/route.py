"""How a set is printed and finished."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Flip, Press
from karutaprint.model.geometry import A4, PAPERS, Size
from karutaprint.model.printing.plan import Totals

Backs = Literal["duplex", "separate", "fold", "none"]
Lamination = Literal["sheet", "sealed", "pouch", "none"]
Binding = Literal["pages", "booklet", "shop"]

CORNER_RADIUS = 3.0
_CARD_POUCHES = ((60, 90), (60, 95), (65, 95), (70, 100), (95, 135), (111, 154))
_POUCH_BORDER = 3.0
"""A pouch for a whole sheet is about this much larger than the paper on every side."""
_LETTER_POUCH = Size(229, 292)


class Route(Struct, frozen=True, kw_only=True):
    card: Size
    """Trimmed."""
    paper: Size
    margin: float
    bleed: float
    gutter: float
    """Between one card's trim and the next."""
    inset: float | None
    """Set if the sheets have a Silhouette's registration marks, this far from their edges."""
    cut_files: bool
    copier: bool
    max_megabytes: float | None
    max_pages: int | None
    press: Press | None
    """Set for a print shop, which takes one card a page and cuts them itself."""

    backs: Backs
    flip: Flip
    back_offset: tuple[float, float]
    tell_apart: bool
    """Whether each copy has its own colour and number on its backs."""

    lamination: Lamination
    seal: float
    pouch: Size
    box: bool
    thickness: float
    binding: Binding | None
    """How the rulebook is put together, if there is one."""
    leaflet: bool

    @property
    def has_papers(self) -> bool:
        """Whether anything is made that carries the deck's title, besides the sheets."""
        return bool(self.binding or self.leaflet or self.box)

    @property
    def printing(self) -> Backs | Literal["shop-x1a", "shop-x4"]:
        """Names the advice on printing the cards, for the command's summary and the job sheet."""
        if self.press:
            return "shop-x4" if self.press.profile else "shop-x1a"
        return self.backs

    @property
    def machine_cut(self) -> bool:
        return self.cut_files or self.inset is not None

    @property
    def rounded_by_hand(self) -> bool:
        """A machine rounds the corners that it cuts, but not those of film that is added later."""
        return not self.machine_cut or self.lamination in ("sealed", "pouch")

    @property
    def laminated(self) -> bool:
        return self.lamination != "none"

    @property
    def office_paper(self) -> Size:
        """For the papers that go with the cards."""
        return self.paper if self.paper == PAPERS["letter"] else A4

    @property
    def pouch_size(self) -> Size:
        if self.lamination == "pouch":
            return self.pouch
        return _LETTER_POUCH if self.paper == PAPERS["letter"] else self.paper.grown(_POUCH_BORDER)

    def takes(self, file: bytes) -> bool:
        """Whether it is small enough to be sent to this printer."""
        return self.max_megabytes is None or len(file) < self.max_megabytes * 10**6

    def finished_size(self) -> Size:
        """The card as players hold it. Raises `KarutaError` if it does not fit its pouch."""
        sealed = self.card.grown(self.seal)
        if self.lamination != "pouch":
            return sealed if self.lamination == "sealed" else self.card
        for pouch in (self.pouch, self.pouch.turned):
            if pouch.holds(sealed):
                return pouch
        fitting = [f"{w}x{h}" for w, h in _CARD_POUCHES if Size(w, h).holds_either_way(sealed)]
        raise error(
            "pouch-too-small",
            msg(
                "a {card} card with a {seal:g} mm seal needs {sealed}, "
                "and does not fit a {pouch} pouch",
                card=self.card,
                seal=self.seal,
                sealed=sealed,
                pouch=self.pouch,
            ),
            msg("`--pouch {size}` fits.", size=fitting[0])
            if fitting
            else msg("Use `--lamination sealed`."),
        )

    def steps(self, totals: Totals) -> Iterator[str]:
        """The names of the maker's steps, in order."""
        if self.press:
            yield "shop"
            if totals.box_sheets or totals.leaflet_sheets or self.lamination == "sealed":
                yield "print-own"
            if self.lamination == "sheet":
                yield "shop-laminate"
        else:
            yield f"test-{self.backs}" if self.backs in ("duplex", "separate") else "test"
            if totals.sheets > 1 or self.lamination == "sealed" or totals.has_papers:
                yield "print-copier" if self.copier else "print"
            if self.backs in ("separate", "fold"):
                yield self.backs
            if self.lamination == "sheet":
                yield "laminate-folded" if self.backs == "fold" else "laminate-sheet"
            if self.machine_cut:
                yield "cut-machine" if self.inset is None else "cut-silhouette"
            else:
                yield "cut" if self.gutter else "cut-shared"
        yield from {"sealed": ["seal", "cut-again"], "pouch": ["pouch"]}.get(self.lamination, [])
        if self.rounded_by_hand:
            yield "round" if self.laminated else "round-paper"
        if totals.manual_sheets:
            yield "booklet" if self.binding == "booklet" else "staple"
        if totals.leaflet_sheets:
            yield "leaflet"
        if totals.box_sheets:
            yield "box"
        yield "count"
