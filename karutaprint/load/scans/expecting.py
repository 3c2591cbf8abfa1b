"""Which cards a pile should have held."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from karutaprint.load.decks.deck import load_deck
from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import KarutaError, Place, Problems, reporting
from karutaprint.model.cards.deck import Deck, cards_of
from karutaprint.model.request import DeckSource
from karutaprint.model.text import match_key, plain
from karutaprint.model.worksheet import Label, serial_cards
from karutaprint.workspace.workspace import Workspace


def expected_cards(
    workspace: Workspace, source: DeckSource, labels: Sequence[Label], problems: Problems
) -> dict[str, str] | None:
    """Their ids, each with its initial if it has one. `None` if that cannot be known."""
    fullest, ids = max(labels, key=lambda label: label.total), {label.id for label in labels}
    deck = _deck(workspace, source) if source.path or fullest.numbering == "own" else None
    if deck:
        known = {match_key(card.id) for card in deck.cards}
        if strangers := sorted(id for id in ids if match_key(id) not in known):
            if source.path:
                message = msg("the deck has no such cards: {cards}", cards=some_of(strangers))
                hint = msg("Check that the worksheets were made for this deck.")
                problems.warn("not-in-deck", message, hint, Place(deck.path))
        elif (cards := _printed(deck, ids, fullest.total, is_given=bool(source.path))) is not None:
            return cards
    if fullest.numbering == "own":
        return None
    serial = serial_cards(fullest.total)
    return serial if fullest.numbering == "kana" else dict.fromkeys(serial, "")


def _deck(workspace: Workspace, source: DeckSource) -> Deck | None:
    """Its sentences may be only half typed, which must not hold up a scan."""
    with suppress(KarutaError), reporting() as own:
        deck = load_deck(workspace, source, own)
        own.stop_on_errors()
        return deck
    return None


def _printed(deck: Deck, ids: Collection[str], total: int, is_given: bool) -> dict[str, str] | None:
    """Worksheets may have been made for only some of its groups."""
    keys = set(map(match_key, ids))
    cards = cards_of(g for g in deck.groups if any(match_key(c.id) in keys for c in g.cards))
    cards = cards if len(cards) == total else deck.cards
    if not is_given and len(cards) != total:
        return None
    return {card.id: plain(card.initial) for card in cards}
