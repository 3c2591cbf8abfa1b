"""All that a deck's cards are drawn from."""

from collections.abc import Iterable

from karutaprint.load.fonts import FontLoader
from karutaprint.load.layouts import LayoutLoader
from karutaprint.load.pictures.loader import PictureLoader
from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.cards.deck import Card, Deck
from karutaprint.model.geometry import DRAWN_BLEED, Size
from karutaprint.model.printing.route import Route
from karutaprint.model.project import CardStyle, Project
from karutaprint.workspace.library import Library
from karutaprint.workspace.memo import Memo

_LID = Size(125, 90)


def load_project(
    library: Library,
    deck: Deck,
    cards: Iterable[Card],
    style: CardStyle,
    converted: Memo,
    problems: Problems,
    route: Route | None = None,
) -> Project:
    """Loading goes on past a mistake wherever it can, so that `problems` ends up with them all.

    The logo and the lid's picture are loaded only if `route` makes something that shows them.
    """
    workspace, cards = library.workspace, tuple(dict.fromkeys(cards))
    font_loader = FontLoader(library, problems)
    fonts = font_loader.fonts()
    cover = style.size.grown(DRAWN_BLEED)
    pictures = PictureLoader(workspace, cover, fonts["sans"], converted, problems)
    loader = LayoutLoader(library, deck, font_loader.roles, pictures, problems)
    layouts = {}
    for name, group in {(g := deck.group_of(card)).layout: g for card in cards}.items():
        with problems.collecting():
            layouts[name] = loader.card_layout(name, group.place)
    backs = loader.backs(deck.backs, Place(deck.path))
    used = {box.font for layout in (*layouts.values(), backs) for box in layout.boxes}
    card_fonts = font_loader.fonts(used)
    if style.font:
        with problems.collecting():
            card_fonts = font_loader.with_first(card_fonts, style.font)
    leading = [font_loader.role_named(style.font) or ""] if style.font else sorted(used)
    sought = {role: names for role in leading if (names := font_loader.candidates(role))}
    art = pictures.load_all(cards)
    if not problems.has_errors:
        _warn_of_missing_pictures(deck, cards, problems)
    logo = lid = None
    with problems.collecting():
        large = PictureLoader(workspace, _LID, fonts["sans"], converted, problems)
        logo = large.load(deck.logo) if deck.logo and route and route.has_papers else None
        lid = large.load(deck.cover) if deck.cover and route and route.box else None
    return Project(deck, cards, style, layouts, backs, fonts, card_fonts, art, logo, lid, sought)


def _warn_of_missing_pictures(deck: Deck, cards: Iterable[Card], problems: Problems) -> None:
    bare = [card.id for card in cards if not card.art]
    if bare and (deck.illustrated or any(card.art for card in deck.cards)):
        problems.warn(
            "cards-without-pictures",
            msg("these cards have no picture: {cards}", cards=some_of(bare)),
            msg(
                "Name pictures by id, such as {id}.png, and give their folder with `--art`.",
                id=bare[0],
            ),
            Place(deck.path),
        )
