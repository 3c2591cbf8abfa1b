"""Which card a picture is for, going by its file's name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath
from typing import Literal

from karutaprint.model.cards.deck import Card
from karutaprint.model.cards.kana import hiragana
from karutaprint.model.text import Text, is_japanese, literal, match_key, plain, sound, spoken

ArtBy = Literal["id", "text", "order"]

_Key = Callable[[str], str]
_Words = Callable[[Card], Iterable[Text]]


def match_pictures(names: Iterable[str], cards: Sequence[Card], by: ArtBy) -> dict[str, str]:
    """Each card's id with its file's name, in the cards' order.

    A name that could be for several cards is for none. Of several for one card, the first in
    natural order is taken.
    """
    names = sorted(names, key=natural_key)
    if by == "order":
        return {card.id: name for card, name in zip(cards, names, strict=False)}
    meant = cards_named(reversed(names), cards, by)
    found = {ids[0]: name for name, ids in meant.items() if len(ids) == 1}
    return {card.id: found[card.id] for card in cards if card.id in found}


def cards_named(
    names: Iterable[str], cards: Sequence[Card], by: Literal["id", "text"]
) -> dict[str, list[str]]:
    """Each name with the ids of the cards that it fits best. By text, an id is understood too."""
    ways: list[tuple[_Words, _Key]] = [(lambda card: [literal(card.id)], match_key)]
    if by == "text":
        said = [(words, key) for key in (match_key, sound) for words in (_efuda, _other_words)]
        ways = [*said, *ways, (_initial, sound)]
    indexes = [(_index(cards, words, key), key) for words, key in ways]

    def best(stem: str) -> list[str]:
        return next(filter(None, (index.get(key(stem)) for index, key in indexes)), [])

    return {name: best(PurePosixPath(name).stem) for name in names}


def natural_key(name: str) -> tuple[list[str | int], str]:
    """As a person sorts: 2 before 10, scan before scan (2), and ア with あ."""
    parts = re.split(r"(\d+)", hiragana(match_key(PurePosixPath(name).stem)))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], name


def _index(cards: Sequence[Card], words: _Words, key: _Key) -> dict[str, list[str]]:
    index = defaultdict(list)
    for card in cards:
        for found in {key(form(text)) for text in words(card) for form in (plain, spoken)} - {""}:
            index[found].append(card.id)
    return index


def _efuda(card: Card) -> list[Text]:
    return [card.efuda]


def _other_words(card: Card) -> list[Text]:
    translation = card.fields.get("translation", ())
    return [card.yomifuda, card.reading, card.english, literal(card.romaji), translation]


def _initial(card: Card) -> list[Text]:
    first = sound(plain(card.said))[:1]
    return [card.initial or literal(first if is_japanese(first) else "")]
