"""What a field says for a card: as it was written, or else as it follows from the deck."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from karutaprint.messages.problems import Problems
from karutaprint.model.cards.deck import Card, Deck
from karutaprint.model.cards.fields import field_name
from karutaprint.model.cards.kana import kimariji
from karutaprint.model.layout import Box
from karutaprint.model.text import Span, Text, in_language, literal, plain, spoken

COMPUTED = ("cue", "title")
"""The fields that no column gives. `efuda`, `reading`, `initial` and `kimariji` may be either."""
_FIRST_LETTER = re.compile(r"[^\W_][\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]*")


def fields_in(expression: str) -> list[list[str]]:
    """`a+b|c` is `a`, then `b` if that is filled and otherwise `c`."""
    return [[name.strip() for name in part.split("|")] for part in expression.split("+")]


def fields_shown(boxes: Iterable[Box]) -> Iterator[str]:
    """Each box's `field` as it is spelled, and the names in it."""
    for box in boxes:
        if box.field and "never" not in box.when:
            yield box.field
            yield from (name for names in fields_in(box.field) for name in names)


class CardWording:
    def __init__(self, deck: Deck, problems: Problems) -> None:
        self._deck, self._problems = deck, problems
        self._prefixes = {group.id: group.prefix for group in deck.groups}

    def written(self, card: Card, name: str) -> Text:
        """Raises `KarutaError` for a mistake in it."""
        match name := field_name(name):
            case "id" | "group":
                return literal(getattr(card, name))
            case "yomifuda" | "efuda" | "reading" | "english" | "initial":
                text: Text = getattr(card, name)
                return text
        return card.field(name, self._problems)

    def field(self, card: Card, name: str) -> Text:
        if text := self.written(card, name):
            return text
        match field_name(name):
            case "efuda":
                return () if card.art else card.yomifuda
            case "reading":
                return card.said
            case "initial":
                first = _FIRST_LETTER.search(plain(card.said))
                return literal(first[0].upper() if first else "")
            case "cue":
                return (prefix := self._prefixes[card.group]) and prefix + card.said
            case "title":
                return in_language(self._deck.title, "ja")
            case "kimariji":
                return literal(self._kimariji[card])
        return ()

    def of(self, card: Card, expression: str) -> Text:
        """A box's `field`. Joined ones are phrases. A column that is spelled like one wins."""
        if expression in card.fields:
            return self.field(card, expression)
        joined: Text = ()
        for *firsts, last in fields_in(expression):
            filled = filter(None, (self.written(card, name) for name in firsts))
            if text := next(filled, None) or self.field(card, last):
                joined += (Span(" "), *text) if joined else text
        return joined

    @cached_property
    def _kimariji(self) -> dict[Card, str]:
        cards = self._deck.cards
        return dict(zip(cards, kimariji([spoken(card.said) for card in cards]), strict=True))
