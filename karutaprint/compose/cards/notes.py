"""What the maker of a deck may like to know, though nothing is wrong."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from karutaprint.compose.cards.face import FaceDrawer
from karutaprint.messages.message import Message, excerpt, msg, some_of
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.cards.deck import Card, Deck
from karutaprint.model.cards.fields import BUILT_IN, CORE
from karutaprint.model.cards.kana import SYLLABARY, hiragana, unvoiced
from karutaprint.model.cards.wording import CardWording, fields_shown
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import plain, spoken

_ALWAYS_USED = ("id", "initial", "group", "reading", "fit", "focus", "about", "note", "romaji")
_LONGEST_PHRASE = 8


def deck_notes(project: Project, route: Route, problems: Problems) -> Iterator[Message]:
    yield from _column_notes(project, route)
    if alike := _same_efuda(project):
        yield msg(
            "Note: these efuda say the same, so players cannot tell which to take: {cards}",
            cards=some_of(" = ".join(card.id for card in cards) for cards in alike),
        )
    if project.deck.syllabary and (missing := _missing_kana(project.deck, problems)):
        yield msg("Note: no card starts with these kana: {kana}", kana=" ".join(missing))
    if project.deck.phrased and (whole := [c.id for c in project.cards if _is_unphrased(c)]):
        yield msg(
            "Note: these poems have no spaces between their phrases, "
            "so a column may break inside one: {cards}",
            cards=some_of(whole),
        )
    yield from _font_notes(project)


def _column_notes(project: Project, route: Route) -> Iterator[Message]:
    deck, shown = project.deck, [*_shown_fields(project, route)]
    if unshown := deck.columns_besides(shown):
        yield msg("Note: no card shows these columns: {names}.", names=tuple(map(excerpt, unshown)))
    on_backs = fields_shown(project.back_layout.boxes)
    if deck.columns_besides([*shown, *on_backs]) != unshown:
        yield msg("With `--backs none`, what the backs would say is not printed.")
    elif deck.columns_besides([*shown, *BUILT_IN.keys() - CORE]) != unshown:
        yield msg(
            "`--style school` shows names and explanations, `--style hyakunin` poets, "
            "and `--style words` translations."
        )


def _same_efuda(project: Project) -> list[list[Card]]:
    """Those with no picture, and the same words."""
    drawer, saying = FaceDrawer(project, 0, Problems()), defaultdict(list)
    for card in project.cards:
        layout = project.deck.group_of(card).layout
        with suppress(KarutaError):  # It is reported when that card is made.
            if not card.art and layout in project.layouts:
                saying[layout, drawer.words(card, "efuda")].append(card)
    return [cards for (_, words), cards in saying.items() if len(cards) > 1 and any(words)]


def _is_unphrased(card: Card) -> bool:
    phrases = plain(card.yomifuda).split()
    return len(phrases) == 1 and len(phrases[0]) > _LONGEST_PHRASE


def _font_notes(project: Project) -> Iterator[Message]:
    for role, families in project.sought.items():
        face = project.card_fonts["bold" if project.style.font else role][0]
        if face.is_installed:
            yield msg(
                "Note: the {role} font is {name}, from this computer.", role=role, name=face.title
            )
        else:
            yield msg(
                "Note: this computer has no {role} font, such as {example}, so {name} stands in.",
                role=role,
                example=families[0],
                name=face.title,
            )


def _shown_fields(project: Project, route: Route) -> Iterator[str]:
    yield from _ALWAYS_USED
    layouts = [*project.layouts.values(), *([] if route.backs == "none" else [project.back_layout])]
    boxes = [box for layout in layouts for box in layout.boxes]
    yield from fields_shown(boxes)
    for box in boxes:
        if box.text or box.image or box.fill:  # A column may do nothing but switch one on.
            yield from (condition.removeprefix("no-") for condition in box.when if not box.field)


def _missing_kana(deck: Deck, problems: Problems) -> list[str]:
    """A kana that two cards have is a warning: only one of them could be found by its initial."""
    wording = CardWording(deck, problems)
    first_with: dict[str, Card] = {}
    for card in deck.cards:
        kana = hiragana(spoken(wording.field(card, "initial")))
        if (first := first_with.setdefault(kana, card)) is not card:
            message = msg(
                "{kana} is also the initial of card {id}", kana=excerpt(kana), id=first.id
            )
            problems.warn(
                "initial-twice", message, msg("Give one of them another kana."), card.place
            )
    return [kana for kana in SYLLABARY if kana not in set(map(unvoiced, first_with))]
