"""What a rulebook template is told: every figure in it is computed here, from the catalogue."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from karutaprint.compose.papers.figures import Entry, Figures, Seat
from karutaprint.messages.message import msg
from karutaprint.model.deck import KINDS, Card, Deck, Group, cards_of, homophones
from karutaprint.model.drawing.blocks import Figure, Rich, template_mistake
from karutaprint.model.order import SetOrder
from karutaprint.model.printing.route import Route
from karutaprint.model.text import Text, Translated, in_language, literal, plain

PLAYERS = range(2, 7)
_EXAMPLE_PLAYERS = 3
_MOST_COLUMNS = 4


def template_context(
    deck: Deck, route: Route, figures: Figures, ordered: SetOrder
) -> dict[str, object]:
    groups = deck.groups_named(ordered.groups)
    cards, numbers = cards_of(groups), count(1)

    def say(text: Translated) -> Rich:
        return Rich(in_language(text, ordered.lang))

    def note(text: Translated, card: str) -> dict[str, object] | None:
        return {"number": card and next(numbers), "card": card, "text": say(text)} if text else None

    prefixes = {group.id: group.prefix for group in groups}
    facts: dict[str, dict[str, object]] = {
        card.id: {
            "id": card.id,
            "group": card.group,
            "yomifuda": Rich(card.yomifuda),
            "efuda": Rich(card.efuda),
            "reading": Rich(card.said),
            "romaji": card.romaji,
            "english": Rich(card.english),
            "cue": Rich(prefixes[card.group] + card.said),
            "about": say(card.about) or Rich(card.efuda),
        }
        for card in cards
    }
    group_facts = []
    for group in groups:
        for card in group.cards:
            facts[card.id]["note"] = note(card.note, card.id)
        notes = [*(facts[card.id]["note"] for card in group.cards), note(group.note, "")]
        group_facts.append(
            {
                "id": group.id,
                "name": say(group.name),
                "description": say(group.description),
                "prefix": Rich(group.prefix),
                "prefix_romaji": group.prefix_romaji,
                "cards": [facts[card.id] for card in group.cards],
                "notes": [found for found in notes if found],
            }
        )
    across_groups = (alike for alike in homophones(cards) if len({c.group for c in alike}) > 1)
    totals = _totals(groups)
    return {
        "title": say(deck.title),
        "maker": say(deck.maker),
        "name": ordered.name,
        "message": ordered.message,
        "laminated": route.laminated,
        "pairs": len(cards),
        "whole": len(groups) == len(deck.groups),
        "grouped": len(deck.groups) > 1,
        "groups": group_facts,
        "clashes": [[facts[card.id] for card in alike] for alike in across_groups],
        "totals": totals,
        "deals": [
            {"players": p, "shares": [{"each": n // p, "left": n % p} for n in totals]}
            for p in PLAYERS
        ],
        "example": _example(deck, groups, facts),
        **_Drawing(figures, cards).functions(),
    }


def _totals(groups: Sequence[Group]) -> list[int]:
    """The numbers of pairs that a game with some of these groups can have."""
    sums = {0}
    for group in groups:
        sums |= {total + len(group.cards) for total in sums}
    if len(sums) - 1 > _MOST_COLUMNS:
        sums = {min(len(group.cards) for group in groups), max(sums)}
    return sorted(sums - {0})


def _example(
    deck: Deck, groups: Sequence[Group], facts: Mapping[str, object]
) -> dict[str, object] | None:
    """The deck's own example if its cards are in the set, else their likes from the first group."""
    places = {card.id: (g, n) for g in deck.groups for n, card in enumerate(g.cards)}
    chosen = [places[id] for id in deck.example if id in places]
    group = chosen[0][0] if chosen and chosen[0][0] in groups else groups[0]
    if len(group.cards) < 2 * _EXAMPLE_PLAYERS:
        return None
    positions = [n for _, n in chosen if n < len(group.cards)]
    positions = list(dict.fromkeys([*positions, *range(_EXAMPLE_PLAYERS)]))[:_EXAMPLE_PLAYERS]
    return {
        "group": group.id,
        "pairs": len(group.cards),
        "each": len(group.cards) // _EXAMPLE_PLAYERS,
        "cards": [facts[group.cards[n].id] for n in positions],
    }


def _text(value: object) -> Text:
    return value.text if isinstance(value, Rich) else literal(str(value))


def _height(value: object) -> float:
    if not (isinstance(value, int | float) and 5 <= value <= 100):
        raise template_mistake(msg("the height should be a number of millimetres from 5 to 100"))
    return value


class _Drawing:
    """The functions that a template calls for its figures."""

    def __init__(self, figures: Figures, cards: tuple[Card, ...]) -> None:
        self._figures, self._cards = figures, cards
        self._by_id = {card.id: card for card in cards}

    def functions(self) -> dict[str, object]:
        return {
            f.__name__: f
            for f in (self.cover, self.fan, self.pair, self.gallery, self.scene, self.seat)
        }

    def _card(self, facts: Any) -> Card:
        if not isinstance(facts, Mapping) or facts.get("id") not in self._by_id:
            raise template_mistake(msg("a card is needed here, such as groups[0].cards[0]"))
        return self._by_id[facts["id"]]

    def cover(self, title: object, subtitle: object = "", maker: object = "") -> Figure:
        return self._figures.cover(self._cards, _text(title), _text(subtitle), _text(maker))

    def pair(self, card: object, height: object = 20) -> Figure:
        return self._figures.pair(self._card(card), _height(height))

    def fan(self, height: object = 45) -> Figure:
        return self._figures.spread(self._cards, _height(height))

    def gallery(self, cards: Iterable[Any], mark: str = "*", romaji: bool = False) -> Figure:
        entries = []
        for facts in cards:
            card, note = self._card(facts), facts["note"]
            written, said = plain(card.yomifuda), card.romaji if romaji else plain(card.said)
            title = f"{card.id}　{written}" + (f"（{said}）" if said not in ("", written) else "")
            title += f" {mark}{note['number']}" if note else ""
            entries.append(Entry(card, literal(title), _text(facts["about"])))
        return self._figures.gallery(tuple(entries))

    def seat(
        self,
        label: object,
        note: object = "",
        stock: int = 0,
        yomifuda: object = None,
        efuda: object = None,
        marked: bool = False,
    ) -> dict[str, object]:
        return {
            "label": label,
            "note": note,
            "stock": stock,
            "yomifuda": yomifuda,
            "efuda": efuda,
            "marked": marked,
        }

    def scene(self, *seats: Mapping[str, Any]) -> Figure:
        if not 1 <= len(seats) <= 8:
            raise template_mistake(msg("a scene has from 1 to 8 seats"))
        return self._figures.scene(tuple(map(self._seat, seats)))

    def _seat(self, seat: Mapping[str, Any]) -> Seat:
        cards = tuple((self._card(seat[kind]), kind) for kind in KINDS if seat[kind] is not None)
        stock = max(0, min(int(seat["stock"]), 24))
        return Seat(_text(seat["label"]), _text(seat["note"]), stock, cards, bool(seat["marked"]))
