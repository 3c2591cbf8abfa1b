"""Pages, and what a PDF says about them."""

from typing import Literal

from msgspec import Struct

from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Rect

Flip = Literal["long", "short"]


class Page(Struct, frozen=True):
    frame: Frame
    trim: Rect | None = None
    """Set on a page that a print shop will cut."""
    bleed: float = 0


class Bookmark(Struct, frozen=True):
    title: str
    level: int
    page: int
    """Counted from 0."""
    y: float


class Press(Struct, frozen=True):
    """A commercial press, which takes CMYK: by an ICC profile, or approximately without one."""

    profile: bytes | None = None
    name: str = ""


class Document(Struct, frozen=True):
    pages: tuple[Page, ...]
    title: str
    lang: str = "ja"
    author: str = ""
    duplex: Flip | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    press: Press | None = None
    """Set to make the file PDF/X."""
    dpi: int | None = None
    """Set to scale down photos that are finer than this where they appear largest."""
