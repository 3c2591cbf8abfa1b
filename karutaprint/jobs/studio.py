"""Loading, which every job starts with."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from karutaprint.compose.cards.face import CardMaker
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.office import require_printable
from karutaprint.compose.papers.rulebook import TEXT_AREA
from karutaprint.load.decks.art import replace_art
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.fonts import load_fonts, with_font_first
from karutaprint.load.layouts import LayoutLoader
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.load.settings.route import load_route
from karutaprint.load.words import load_words
from karutaprint.messages.problems import Place, Problems, excerpt
from karutaprint.model.deck import KINDS, Card, Deck
from karutaprint.model.drawing.document import Press
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.geometry import DRAWN_BLEED
from karutaprint.model.kit import Kit
from karutaprint.model.layout import CardLayout, SheetLayout
from karutaprint.model.options import Options
from karutaprint.model.text import plain
from karutaprint.workspace.files import Library

if TYPE_CHECKING:
    from karutaprint.load.template import Templates


def library_for(options: Options) -> Library:
    return Library(*([options.deck.parent] if options.deck else []), Path())


class Studio:
    """The inputs of one run, and the faces of the cards that it `wants` from the deck.

    Loading goes on past a mistake wherever it can, so that `problems` ends up with them all.
    """

    def __init__(
        self, options: Options, problems: Problems, wants: Callable[[Deck, Fonts], Iterable[Card]]
    ) -> None:
        self.problems, self.library = problems, library_for(options)
        sheet, press = SheetLayout(), None
        with problems.collecting():
            sheet = load_route(options, self.library, problems)
        if sheet.for_shop:
            press = Press()
            if options.icc:
                from karutaprint.load.pictures.profile import load_profile

                with problems.collecting():
                    press = load_profile(options.icc)
        fonts = card_fonts = load_fonts(self.library, problems)
        if options.font:
            with problems.collecting():
                card_fonts = with_font_first(fonts, options.font)
        deck, replaced = load_deck(options, problems), frozenset[str]()
        if options.art:
            with problems.collecting():
                deck, replaced = replace_art(options.art, deck, problems)
        self.drawable = False
        with problems.collecting(Place(deck.path), prefix="title, maker or group: "):
            names = [*map(plain, (*deck.title.values(), *deck.maker.values()))]
            require_printable(fonts, "".join(names + [group.id for group in deck.groups]))
            self.drawable = True
        cards = tuple(dict.fromkeys(wants(deck, fonts)))
        self.replaced = tuple(card for card in cards if card.id in replaced)

        pictures = PictureLoader(options.card_size.grown(DRAWN_BLEED), fonts["sans"], problems)
        loader = LayoutLoader(self.library, fonts, pictures, problems)
        layouts: dict[str, CardLayout] = {}
        for name, group in {(g := deck.group_of(card)).layout: g for card in cards}.items():
            with problems.collecting():
                layouts[name] = loader.card_layout(name, group.place)
        backs = loader.backs(deck.backs, Place(deck.path))
        art = pictures.load_all(cards)
        self.kit = Kit(options, deck, layouts, backs, sheet, fonts, card_fonts, art, press)
        self.words = cache(lambda lang: load_words(lang, self.library, problems))

        self.maker = CardMaker(self.kit, problems)
        for card in cards:
            if deck.group_of(card).layout not in layouts:
                self.drawable = False
                continue
            for kind in KINDS:
                self.maker.face(card, kind)
        self.figures = Figures(self.kit, self.maker, TEXT_AREA.size)
        if not problems.has_errors:
            self._warn_of_missing_pictures(cards)
        if options.font and (lacking := "".join(sorted(self.maker.borrowed))):
            message = f"this font lacks {excerpt(lacking)}, so another font stands in"
            problems.warn(message, "Look at the cards with preview.", Place(options.font))

    @cached_property
    def templates(self) -> "Templates":
        from karutaprint.load.template import Templates

        return Templates(self.library)

    def _warn_of_missing_pictures(self, cards: Iterable[Card]) -> None:
        deck = self.kit.deck
        bare = [card.id for card in cards if not card.art]
        if bare and (deck.illustrated or any(card.art for card in deck.cards)):
            listed = ", ".join(bare[:12]) + (f" and {len(bare) - 12} more" if bare[12:] else "")
            self.problems.warn(
                f"no picture, so the efuda is set as text: {listed}",
                f"Name pictures by id, such as {bare[0]}.png, and give their folder with --art.",
                Place(deck.path),
            )
