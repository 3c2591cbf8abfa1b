"""What a rulebook template is told: every figure in it is computed here, from the catalogue."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count

from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.rulebook.figure_functions import FigureFunctions
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.cards.deck import Card, Deck, Group, cards_of, homophones
from karutaprint.model.cards.fields import CORE, field_name
from karutaprint.model.cards.wording import CardWording, fields_shown
from karutaprint.model.drawing.blocks import Rich
from karutaprint.model.orders.order import SetOrder
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import Text, Translated, in_language, literal

PLAYERS = range(2, 7)
_EXAMPLE_PLAYERS = 3
_MOST_COLUMNS = 4


def template_context(
    figures: Figures,
    route: Route,
    ordered: SetOrder,
    read_ruby: Callable[[str], Text],
    spare: int = 0,
) -> dict[str, object]:
    deck = figures.project.deck
    groups = deck.groups_named(ordered.groups)
    cards, numbers = cards_of(groups), count(1)

    def say(text: Translated) -> Rich:
        return Rich(in_language(text, ordered.lang))

    def note(text: Translated, card: str) -> dict[str, object] | None:
        return {"number": card and next(numbers), "card": card, "text": say(text)} if text else None

    shown = _shown_fields(figures.project, groups)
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
            "fields": shown[card],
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
        "name": Rich(literal(ordered.name)),
        "message": Rich(literal(ordered.message)),
        "leaflet": figures.compact,
        "spare": spare,
        "laminated": route.laminated,
        "pairs": len(cards),
        "whole": len(groups) == len(deck.groups),
        "grouped": len(deck.groups) > 1,
        "groups": group_facts,
        "fields": list(dict.fromkeys(name for card in cards for name in shown[card])),
        "clashes": [[facts[card.id] for card in alike] for alike in across_groups],
        "totals": totals,
        "deals": [
            {"players": p, "shares": [{"each": n // p, "left": n % p} for n in totals]}
            for p in PLAYERS
        ],
        "example": _example(deck, groups, facts),
        **FigureFunctions(figures, cards, read_ruby).by_name(),
    }


def _shown_fields(project: Project, groups: Sequence[Group]) -> dict[Card, dict[str, Rich]]:
    """Only those that a card's layouts show: a column may hold what is not for players to see."""
    wording, found = CardWording(project.deck, Problems()), {}
    for group in groups:
        layouts = filter(None, (project.layouts.get(group.layout), project.back_layout))
        names = map(field_name, fields_shown(box for layout in layouts for box in layout.boxes))
        wanted = [name for name in dict.fromkeys(names) if name not in CORE]
        for card in group.cards:
            found[card] = fields = dict[str, Rich]()
            for name in wanted:
                with suppress(KarutaError):  # It is reported when that card is made.
                    if text := wording.field(card, name):
                        fields[name] = Rich(text)
    return found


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
