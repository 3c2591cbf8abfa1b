"""Which groups and cards a person means."""

import re
from collections.abc import Sequence

from karutaprint.messages.problems import KarutaError, Problem, choices_hint, error, excerpt
from karutaprint.model.deck import Card, Deck, Group, cards_of
from karutaprint.model.options import Options
from karutaprint.model.printing.plan import Selection
from karutaprint.model.text import fold, plain, sound, spoken

MAX_PRINTED_CARDS = 100_000
_LISTED = re.compile(r"(?:グループ|groups?)?\s*([^\s,，、・+＋]+)", re.IGNORECASE)
EVERYTHING = ("all", "全部", "すべて")


def select(deck: Deck, options: Options) -> Selection:
    if options.cards:
        by_id = {fold(card.id): card for card in deck.cards}
        _require_known("card", options.cards, [card.id for card in deck.cards])
        # A card named twice is made twice.
        cards = sorted((by_id[fold(id)] for id in options.cards), key=deck.cards.index)
        return limited(Selection(tuple(cards), (), options.copies))
    groups = select_groups(deck, options.groups)
    return limited(Selection(cards_of(groups), groups, options.copies))


def limited(selection: Selection) -> Selection:
    if selection.card_count > MAX_PRINTED_CARDS:
        message = f"that is {selection.card_count:,} cards, over the limit of {MAX_PRINTED_CARDS:,}"
        raise error(message, "Make fewer copies, and print the file several times.")
    return selection


def select_groups(deck: Deck, names: Sequence[str]) -> tuple[Group, ...]:
    """In the deck's order, however they were given."""
    known = {fold(group.id) for group in deck.groups}
    # Unless it is a group's own name, read it as the sheets print it too: グループ 1・4.
    names = [
        part
        for name in names
        for part in ([name] if fold(name) in known else _LISTED.findall(name) or [name])
    ]
    _require_known(
        "group",
        [n for n in names if fold(n) not in EVERYTHING],
        ["all", *(g.id for g in deck.groups)],
    )
    wanted = set(map(fold, names))
    return tuple(
        g for g in deck.groups if fold(g.id) in wanted or not wanted.isdisjoint(EVERYTHING)
    )


def _require_known(what: str, names: Sequence[str], known: Sequence[str]) -> None:
    keys = set(map(fold, known))
    if unknown := [name for name in names if fold(name) not in keys]:
        raise KarutaError(
            *(Problem(f"there is no {what} {excerpt(n)}", choices_hint(n, known)) for n in unknown)
        )


def find_cards(deck: Deck, query: str) -> tuple[str, tuple[Card, ...]]:
    """The cards that `preview` is asked for, and a name for them.

    `query` is `all`, a card's id, a group, or a card's text; in that order, since `3` may be all
    of the last three.
    """
    key = fold(query)
    if key in EVERYTHING:
        return "all", deck.cards
    named = [card for card in deck.cards if fold(card.id) == key]
    for group in deck.groups:
        if fold(group.id) == key and not named:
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
        hint = f"Give an id such as {deck.cards[0].id}, a card's text, a group, or all."
        raise error(f"there is no card or group {excerpt(query)}", hint)
    listed = "".join(f"\n    {c.id}  {plain(c.yomifuda)}  {plain(c.efuda)}" for c in found[:20])
    raise error(f"{excerpt(query)} matches {len(found)} cards", f"Give one of these ids:{listed}")
