"""Replacement cards as people list them: `4-03 絵札, 1-02` is one efuda and one pair."""

import re
from collections import Counter
from collections.abc import Iterator
from math import gcd

from karutaprint.load.decks.selection import select
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import error
from karutaprint.model.cards.deck import KINDS, Deck, Kind
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.request import Wanted
from karutaprint.model.text import match_key

_NAMES: dict[str, tuple[Kind, ...]] = {
    **dict.fromkeys(("読み札", "読札", "よみふだ", "字札", "yomifuda"), ("yomifuda",)),
    **dict.fromkeys(("絵札", "えふだ", "取り札", "取札", "efuda"), ("efuda",)),
    **dict.fromkeys(("両方", "both"), KINDS),
}
_KIND = re.compile(rf"[\s(の]*({'|'.join(_NAMES)})\)?")

Pieces = Counter[tuple[str, Kind]]


def listed_cards(text: str, deck: Deck) -> Pieces:
    """Raises `KarutaError`."""
    ids = {match_key(card.id) for card in deck.cards}
    found: Pieces = Counter()
    for entry in filter(None, map(str.strip, re.split("[,、;\n]", match_key(text)))):
        is_plain = entry in ids
        kinds = {k for name in _KIND.findall(entry) for k in _NAMES[name] if not is_plain}
        rest = entry if is_plain else _KIND.sub(" ", entry).strip()
        names = [rest] if rest in ids else re.findall(r"[^\s・]+", rest)
        if not names or (kinds and len(names) > 1):
            message = msg("it is not clear which cards {text} means", text=excerpt(entry))
            hint = msg(
                'Put a comma after each, as in "{id} 絵札, {id} 読み札".', id=deck.cards[0].id
            )
            raise error("unclear-cards", message, hint)
        cards = select(deck, Wanted(cards=tuple(names))).cards
        found.update((card.id, kind) for card in cards for kind in kinds or KINDS)
    return found


def replacement_sets(pieces: Pieces, deck: Deck, lang: str) -> Iterator[tuple[SetOrder, int]]:
    """Whole pairs, then single yomifuda, then single efuda."""
    left = pieces.copy()
    for kinds in (KINDS, *((kind,) for kind in KINDS)):
        counts = +Counter({c.id: min(left[c.id, kind] for kind in kinds) for c in deck.cards})
        left -= Counter({(id, kind): count for id, count in counts.items() for kind in kinds})
        if copies := gcd(*counts.values()):
            ids = tuple(id for id, count in counts.items() for _ in range(count // copies))
            yield SetOrder((), lang, cards=ids, kinds=kinds), copies
