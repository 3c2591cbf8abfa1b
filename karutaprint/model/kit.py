"""Everything that was loaded for a run."""

from collections.abc import Mapping

from msgspec import Struct

from karutaprint.model.deck import Deck, Kind
from karutaprint.model.drawing.document import Press
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Picture
from karutaprint.model.layout import Back, CardLayout, SheetLayout
from karutaprint.model.options import Options


class Kit(Struct, frozen=True, eq=False):
    options: Options
    deck: Deck
    layouts: Mapping[str, CardLayout]
    """By name."""
    backs: Mapping[Kind, Back]
    sheet: SheetLayout
    """With `--paper` and `--bleed` applied."""
    fonts: Fonts
    card_fonts: Fonts
    """`fonts`, with `--font` in front."""
    pictures: Mapping[str, Picture]
    """By card id, for the cards that this run makes."""
    press: Press | None

    @property
    def initials(self) -> bool:
        return self.deck.initials if self.options.initials is None else self.options.initials

    @property
    def booklet(self) -> bool:
        """A copier has no A5 paper, so there the rulebook is a booklet unless told otherwise."""
        wanted = self.sheet.copier if self.options.booklet is None else self.options.booklet
        return wanted and not self.sheet.for_shop
