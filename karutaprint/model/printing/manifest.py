"""What an output folder says about itself. These keys are public; later releases may add more."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from karutaprint.model.cards.deck import Kind
from karutaprint.model.geometry import Size
from karutaprint.model.printing.plan import Totals
from karutaprint.model.version import FORMAT, VERSION

MANIFEST = "manifest.json"
ORDER_RECORD = "order.json"


class PrintedSide(Struct, frozen=True):
    id: str
    kind: Kind
    side: Literal["front", "back"]
    file: str
    page: int
    trim_mm: list[float]
    rotation: int


class ChosenOptions(Struct, frozen=True):
    copies: int
    paper: str
    card_size_mm: Size
    bleed_mm: float
    gutter_mm: float
    backs: str
    flip: str
    lamination: str
    lang: str


class SetManifest(Struct, frozen=True, kw_only=True):
    karutaprint: str = VERSION
    files: list[str]
    groups: list[str]
    options: ChosenOptions
    totals: Totals
    finished_mm: Size
    box_mm: Mapping[str, list[float]] | None = None
    faces: Mapping[str, str]
    """By role, the name and version of each font that the cards are set in."""
    cards: list[PrintedSide]


class OrderRecord(Struct, frozen=True):
    """An order is finished exactly when its fingerprint and its files' checksums match these."""

    order: str
    files: list[str]
    totals: Totals
    fingerprint: str
    checksums: Mapping[str, int]


class Recorded(Struct, frozen=True):
    """What a later run needs from either."""

    format: int = FORMAT
    files: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    faces: dict[str, str] = {}
    totals: Totals = Totals()
    fingerprint: str = ""
    checksums: dict[str, int] = {}
