"""What was written for a card into its texts. Those that may never be shown are parsed on use."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from karutaprint.load.decks.entries import CardEntry, DeckFile, RowEntry
from karutaprint.load.formats.ruby import parse_ruby, warn_of_doubtful_ruby
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems, error
from karutaprint.model.cards.fields import BUILT_IN, Fields, field_key, field_name, is_text
from karutaprint.model.text import Text, literal, match_key

MAX_TEXT = 2000


def read_text(source: str, place: Place, problems: Problems) -> Text:
    """Raises `KarutaError`."""
    if len(source) > MAX_TEXT:
        message = msg(
            "{text} is over the limit of {limit:,} characters",
            text=excerpt(source, 12),
            limit=MAX_TEXT,
        )
        raise error("text-too-long", message, msg("Shorten it."), place)
    # Any run of spaces, full-width or not, is one place where the author allows a break.
    source = re.sub("[ \u3000]+", " ", re.sub(r"\s*\n\s*", "\n", source))
    text = parse_ruby(source, place)
    warn_of_doubtful_ruby(source, problems, place)
    return text


def fields_of_card(entry: CardEntry, place: Place) -> Fields:
    """Raises `KarutaError` for a field that is given twice."""
    typed = entry.cells if isinstance(entry, RowEntry) else _keys(entry, place)
    faults: Mapping[str, Problem] = entry.faults if isinstance(entry, RowEntry) else {}

    def parse(field: str, problems: Problems) -> Text:
        here = replace(place, field=field)
        if fault := faults.get(field):
            # A fault of the header is one problem, however many cards show that column.
            raise KarutaError(fault if fault.file else fault.at(here))
        return read_text(typed[field], here, problems) if is_text(field) else literal(typed[field])

    return Fields(typed, parse)


def filled_fields(file: DeckFile) -> dict[str, str]:
    """As `Deck.columns`, for a deck in YAML."""
    found: dict[str, tuple[str, str]] = {}
    for card in (*file.cards, *(card for group in file.groups for card in group.cards)):
        for key, text in (*_built_in(card).items(), *card.fields.items()):
            if text:
                found.setdefault(field_key(key), (field_name(key), key))
    return dict(found.values())


def _built_in(entry: CardEntry) -> dict[str, str]:
    found = {}
    for field in BUILT_IN:
        value = getattr(entry, field, "")
        if isinstance(value, dict):
            value = value.get("ja") or next(iter(value.values()), "")
        if value and isinstance(value, str):
            found[field] = value
    return found


def _keys(entry: CardEntry, place: Place) -> dict[str, str]:
    typed = _built_in(entry)
    seen = set(typed)
    for key, text in entry.fields.items():
        field = field_name(key)
        if field_key(key) in seen:
            message = msg("the card gives {field} twice", field=excerpt(field))
            raise error("field-twice", message, msg("Remove or rename one of them."), place)
        seen.add(field_key(key))
        typed |= {field: text, key: text} if match_key(key) != field else {field: text}
    return typed
