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
    column: Mapping[str, str | Sequence[str] | None] | Sequence[str] | None
    style: str | None
    excel_ruby: bool | None
    paper: TwoLengths | None
    art: AnyPath | None
    art_by: Literal["id", "text", "order"] | None
    font: AnyPath | None
    card_size: TwoLengths | None
    initials: bool | None
    bleed: Length | None
    lamination: Literal["sheet", "sealed", "pouch", "none"] | None


class _Cards(TypedDict, total=False):
    side: Literal["both", "yomifuda", "efuda"] | None
    seal: Length | None
    pouch: TwoLengths | None


class PreviewKeywords(_Shared, _Cards, total=False):
    back: bool | None
    guides: bool | None
    dpi: int | None


class ManualKeywords(_Shared, total=False):
    groups: Names | None
    sheet: AnyPath | None
    icc: AnyPath | None
    lang: Literal["ja", "en"] | None
    booklet: bool | None
    leaflet: bool | None


class BuildKeywords(ManualKeywords, _Cards, total=False):
    gutter: Length | None
    cut_files: bool | None
    tell_apart: bool | None
    cards: Names | None
    copies: int | None
    backs: Literal["duplex", "separate", "fold", "none"] | None
    flip: Literal["long", "short"] | None
    back_offset: TwoLengths | None
    box: bool | None
    thickness: Length | None
    manual: bool | None
