"""What the maker of a deck may like to know, though nothing is wrong."""

from collections.abc import Iterator

from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import Problems
from karutaprint.model.deck import Card, Deck
from karutaprint.model.kana import SYLLABARY, hiragana, unvoiced
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import spoken
from karutaprint.model.wording import CardWording, fields_in

_ALWAYS_USED = ("id", "initial", "group", "reading", "fit", "focus", "about", "note", "romaji")


def deck_notes(project: Project, route: Route, problems: Problems) -> Iterator[Message]:
    if unshown := project.deck.columns_besides(_shown_fields(project, route)):
        yield msg("Note: no card shows these columns: {names}.", names=tuple(map(excerpt, unshown)))
    if project.deck.syllabary and (missing := _missing_kana(project.deck, problems)):
        yield msg("Note: no card starts with these kana: {kana}", kana=" ".join(missing))
    yield from _font_notes(project)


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
    for box in (box for layout in layouts for box in layout.boxes):
        if box.field and "never" not in box.when:
            yield box.field
            yield from (name for names in fields_in(box.field) for name in names)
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
