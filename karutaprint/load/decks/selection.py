"""Which groups and cards a person means."""

import re
from collections.abc import Callable, Sequence

from karutaprint.messages.message import Message, choices_hint, excerpt, msg
from karutaprint.messages.problems import KarutaError, Problem, error
from karutaprint.model.cards.deck import Card, Deck, Group, cards_of
from karutaprint.model.printing.plan import Selection
from karutaprint.model.request import Wanted
from karutaprint.model.text import match_key, plain, sound, spoken

MAX_PRINTED_CARDS = 100_000
_LISTED = re.compile(r"(?:グループ|groups?)?\s*([^\s,，、・+＋]+)", re.IGNORECASE)
EVERYTHING = ("all", "全部", "すべて")


def select(deck: Deck, wanted: Wanted) -> Selection:
    if wanted.cards:
        by_id = {match_key(card.id): card for card in deck.cards}
        ids = [card.id for card in deck.cards]
        _require_known("no-card", lambda id: msg("there is no card {id}", id=id), wanted.cards, ids)
        # A card named twice is made twice.
        cards = sorted((by_id[match_key(id)] for id in wanted.cards), key=deck.cards.index)
        return limited(Selection(tuple(cards), (), wanted.copies, wanted.kinds))
    groups = select_groups(deck, wanted.groups)
    return limited(Selection(cards_of(groups), groups, wanted.copies, wanted.kinds))


def limited(selection: Selection) -> Selection:
    if selection.card_count > MAX_PRINTED_CARDS:
        message = msg(
            "that is {cards:,} cards, over the limit of {limit:,}",
            cards=selection.card_count,
            limit=MAX_PRINTED_CARDS,
        )
        hint = msg("Make fewer copies, and print the file several times.")
        raise error("too-many-cards", message, hint)
    return selection


def select_groups(deck: Deck, names: Sequence[str]) -> tuple[Group, ...]:
    """In the deck's order, however they were given."""
    known = {match_key(group.id) for group in deck.groups}
    # Unless it is a group's own name, read it as the sheets print it too: グループ 1・4.
    names = [
        part
        for name in names
        for part in ([name] if match_key(name) in known else _LISTED.findall(name) or [name])
    ]
    _require_known(
        "no-group",
        lambda id: msg("there is no group {id}", id=id),
        [n for n in names if match_key(n) not in EVERYTHING],
        ["all", *(g.id for g in deck.groups)],
    )
    wanted = set(map(match_key, names))
    return tuple(
        g for g in deck.groups if match_key(g.id) in wanted or not wanted.isdisjoint(EVERYTHING)
    )


def _require_known(
    code: str, what: Callable[[Message], Message], names: Sequence[str], known: Sequence[str]
) -> None:
    keys = set(map(match_key, known))
    if unknown := [name for name in names if match_key(name) not in keys]:
        raise KarutaError(
            *(Problem(code, what(excerpt(n)), choices_hint(n, known)) for n in unknown)
        )


def find_cards(deck: Deck, query: str) -> tuple[str, tuple[Card, ...]]:
    """The cards that `preview` is asked for, and a name for them.

    `query` is `all`, a card's id, a group, or a card's text; in that order, since `3` may be all
    of the last three.
    """
    key = match_key(query)
    if key in EVERYTHING:
        return "all", deck.cards
    named = [card for card in deck.cards if match_key(card.id) == key]
    for group in deck.groups:
        if match_key(group.id) == key and not named:
            return f"group-{group.id}", group.cards
    wanted = sound(query)
    texts = {
        card: [
            sound(form(text))
            for text in (card.yomifuda, card.efuda, card.said, card.english)
            for form in (plain, spoken)
        ]
        for card in (deck.cards if wanted and not named else ())
    }
    found = (
        named
        or [card for card, forms in texts.items() if wanted in forms]
        or [
            card
            for card, forms in texts.items()
            if any(wanted in form for form in forms) and not wanted.isdigit()
        ]
    )
    if len(found) == 1:
        return found[0].id, (found[0],)
    if not found:
        hint = msg("Give an id such as {id}, a card's text, a group, or all.", id=deck.cards[0].id)
        raise error("no-card", msg("there is no card or group {name}", name=excerpt(query)), hint)
    listed = "".join(f"\n    {c.id}  {plain(c.yomifuda)}  {plain(c.efuda)}" for c in found[:20])
    message = msg("{name} matches {count} cards", name=excerpt(query), count=len(found))
    raise error("several-cards", message, msg("Give one of these ids:{cards}", cards=listed))
