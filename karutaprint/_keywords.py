"""The keywords of `build`, `preview` and `manual`. Each takes a flag's text, or a value."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypedDict

AnyPath = str | PathLike[str]
Length = float | str
TwoLengths = tuple[float, float] | str
Names = str | int | Sequence[str | int] | set[str] | set[int]


class _Shared(TypedDict, total=False):
    out: AnyPath | None
    deck: AnyPath | None
    column: Mapping[str, str] | Sequence[str] | None
    art: AnyPath | None
    font: AnyPath | None
    card_size: TwoLengths | None
    initials: bool | None
    bleed: Length | None
    lamination: Literal["sheet", "sealed", "pouch", "none"] | None


class _Sealing(TypedDict, total=False):
    seal: Length | None
    pouch: TwoLengths | None


class PreviewKeywords(_Shared, _Sealing, total=False):
    side: Literal["both", "yomifuda", "efuda"] | None
    guides: bool | None
    dpi: int | None


class ManualKeywords(_Shared, total=False):
    groups: Names | None
    sheet: AnyPath | None
    icc: AnyPath | None
    lang: Literal["ja", "en"] | None
    booklet: bool | None
    leaflet: bool | None
    paper: TwoLengths | None


class BuildKeywords(ManualKeywords, _Sealing, total=False):
    cards: Names | None
    copies: int | None
    backs: Literal["duplex", "separate", "fold", "none"] | None
    flip: Literal["long", "short"] | None
    back_offset: TwoLengths | None
    box: bool | None
    thickness: Length | None
    manual: bool | None
