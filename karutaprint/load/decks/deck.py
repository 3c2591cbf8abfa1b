"""A deck file, whether YAML or a table, into a `Deck`."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from karutaprint.load.decks.art import art_in_folder, replace_art, with_cards
from karutaprint.load.decks.entries import CardEntry, DeckFile, GroupEntry
from karutaprint.load.decks.fields import fields_of_card, filled_fields, read_text
from karutaprint.load.decks.repeats import once_each
from karutaprint.load.decks.selection import EVERYTHING
from karutaprint.load.decks.styles import DEFAULT_STYLE, load_style, styled
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import NOWHERE, KarutaError, Place, Problems, error
from karutaprint.model.cards.deck import Card, Deck, Group, homophones
from karutaprint.model.request import DeckSource
from karutaprint.model.text import Text, Translated, literal, match_key, plain, sound, spoken, tidy
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.library import library_for
from karutaprint.workspace.workspace import Workspace

DEFAULT_DECK = BUNDLED / "data" / "eto" / "deck.yaml"
MAX_PAIRS = 5000
YAML_SUFFIXES = (".yaml", ".yml")
_DATE_LIKE = re.compile(r"\d+月\d+日|\d+-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)")


def too_many_pairs() -> KarutaError:
    message = msg("the deck is over the limit of {pairs:,} pairs", pairs=MAX_PAIRS)
    return error("deck-too-large", message, msg("Split it into several files."))


def load_deck(workspace: Workspace, source: DeckSource, problems: Problems) -> Deck:
    """Cards with mistakes are noted in `problems` and left out, so that checking can go on."""
    path = source.path or DEFAULT_DECK
    library, chosen = library_for(workspace, source.path), source.style is not None
    if path.suffix.lower() in YAML_SUFFIXES:
        if source.columns and source.columns_given:
            message = msg("`--column` is for decks in tables")
            raise error("pointless-option", message, msg("Leave it out for YAML."), Place(path))
        file = read_record(DeckFile, read_yaml(workspace, path, problems), Place(path, 1), problems)
        name = source.style or file.style or DEFAULT_STYLE
        style = load_style(name, library, problems, NOWHERE if chosen else Place(path))
        deck = _DeckBuilder(
            workspace, path, styled(file, style, overriding=chosen), problems
        ).deck()
        columns = filled_fields(file) if source.path else {}
    else:
        from karutaprint.load.decks.styled_table import open_table

        style = load_style(source.style or DEFAULT_STYLE, library, problems)
        table = open_table(workspace, path, source, style, problems)
        with once_each(problems, table.advice) as own:
            deck = _DeckBuilder(workspace, path, styled(table.read(own), style), own).deck()
        columns = table.columns
    if not deck.groups:
        problems.stop_on_errors()
        hint = msg("Give at least one yomifuda.")
        raise error("empty-deck", msg("the deck has no cards"), hint, Place(path))
    deck = replace(deck, columns=columns, syllabary=style.syllabary, phrased=style.phrased)
    if source.art:
        with problems.collecting():
            deck = replace_art(workspace, source.art, source.art_by, deck, problems)
    elif source.art_by != "id":
        message = msg("`--art-by` does nothing without `--art`")
        problems.warn("pointless-option", message, msg("Give the folder that holds the pictures."))
    return deck


class _DeckBuilder:
    def __init__(
        self, workspace: Workspace, path: Path, source: DeckFile, problems: Problems
    ) -> None:
        self._workspace, self._problems = workspace, problems
        self._path, self._source = path, source
        self._seen: dict[tuple[str, str], Place] = {}

    def deck(self) -> Deck:
        source, place = self._source, Place(self._path)
        entries = source.groups
        if source.cards and source.groups:
            raise error(
                "cards-and-groups",
                msg("the deck has both cards and groups"),
                msg("Move the cards into a group."),
                place,
            )
        if source.cards:
            entries = (GroupEntry(cards=source.cards, place=source.place),)
        if sum(len(entry.cards) for entry in entries) > MAX_PAIRS:
            raise too_many_pairs().at(place)
        groups = []
        for number, entry in enumerate(entries, start=1):
            with self._problems.collecting(entry.place):
                groups.append(self._group(entry, number))
        groups = [group for group in groups if group.cards]
        deck = Deck(
            path=self._path,
            title=self._translated(source.title, place) or {"": literal(tidy(self._path.stem))},
            groups=tuple(groups),
            maker=self._translated(source.maker, place),
            players=self._translated(source.players, place),
            logo=self._picture(source.logo, replace(place, field="logo")),
            cover=self._picture(source.cover, replace(place, field="cover")),
            rules=source.rules,
            backs=source.backs,
            initials=bool(source.initials),
            example=source.example,
            illustrated=source.art is not None,
        )
        for id in source.example:
            if ("id", match_key(id)) not in self._seen:
                message = msg("there is no card {id}", id=excerpt(id))
                here = replace(place, field="example")
                self._problems.error("no-card", message, msg("Give the cards' ids."), here)
        _warn_of_homophones(deck, self._problems)
        if source.art is None:
            return deck
        found = art_in_folder(self._workspace, self._path.parent / source.art, deck, self._problems)
        return with_cards(
            deck, {c.id: found[c.id] for c in deck.cards if c.id in found and not c.art}
        )

    def _group(self, entry: GroupEntry, number: int) -> Group:
        id = self._claim("group", entry.id or str(number), replace(entry.place, field="group"))
        cards = []
        for position, card in enumerate(entry.cards, start=1):
            place = replace(card.place, card=card.id or f"{id}-{position:02}")
            with self._problems.collecting(place):
                cards.append(self._card(card, id, place))
        return Group(
            id=id,
            cards=tuple(cards),
            layout=entry.layout or self._source.layout,
            place=entry.place,
            name=self._translated(entry.name, entry.place),
            description=self._translated(entry.description, entry.place),
            note=self._translated(entry.note, entry.place),
            prefix=self._text(entry.prefix, entry.place),
            prefix_romaji=entry.prefix_romaji,
        )

    def _card(self, entry: CardEntry, group: str, place: Place) -> Card:
        with self._problems.collecting(place):
            self._claim("id", place.card or "", replace(place, field="id"))
        art = self._picture(entry.art, replace(place, field="art"))
        if not entry.yomifuda:
            hint = msg("Write what the reader says.")
            raise error("empty-yomifuda", msg("the yomifuda is empty"), hint, place)

        def text(field: str) -> Text:
            return self._text(getattr(entry, field), place, field)

        return Card(
            id=place.card or "",
            group=group,
            place=place,
            yomifuda=text("yomifuda"),
            efuda=text("efuda"),
            reading=text("reading"),
            romaji=entry.romaji,
            english=text("english"),
            initial=text("initial"),
            about=self._translated(entry.about, place),
            note=self._translated(entry.note, place),
            art=art,
            fit=entry.fit,
            focus=entry.focus,
            fields=fields_of_card(entry, place),
        )

    def _picture(self, name: str, place: Place) -> Path | None:
        path = self._workspace.locate(self._path.parent, name) if name else None
        if name and not path:
            message = msg("the picture {name} is missing", name=excerpt(name, 80))
            hint = msg("Give the file's name, or its path from the deck's folder.")
            self._problems.error("no-picture", message, hint, place)
        return path

    def _claim(self, what: str, name: str, place: Place) -> str:
        key = what, match_key(name)
        if key in self._seen:
            message = msg("the id {name} is used twice", name=excerpt(name))
            if what == "group":
                message = msg("the group {name} is used twice", name=excerpt(name))
            hint = msg("Change one. The other is on line {line}.", line=self._seen[key].line)
            raise error(f"{what}-twice", message, hint, place)
        if _DATE_LIKE.fullmatch(key[1]) and what == "id":
            message = msg("a spreadsheet has turned the id into a date, {name}", name=name)
            hint = msg("Format the column as text (文字列), and type the value again.")
            raise error("cell-is-date", message, hint, place)
        if len(name) > 60 or re.search("[,，、\n]", name) or key[1] in EVERYTHING:
            message = msg("{name} could not be chosen by name", name=excerpt(name))
            hint = msg('Use a short name with no comma, other than "all" or すべて.')
            raise error("bad-name", message, hint, place)
        self._seen[key] = place
        return name

    def _text(self, source: str, place: Place, field: str | None = None) -> Text:
        return read_text(source, replace(place, field=field), self._problems) if source else ()

    def _translated(self, sources: dict[str, str], place: Place) -> Translated:
        for lang in sources.keys() - {"", *LANGUAGES}:
            message = msg("unknown language {name}", name=excerpt(lang))
            raise error("unknown-language", message, choices_hint(lang, LANGUAGES), place)
        return {lang: self._text(text, place) for lang, text in sources.items() if text}


def _warn_of_homophones(deck: Deck, problems: Problems) -> None:
    prefixes = {group.id: sound(spoken(group.prefix)) for group in deck.groups}
    for alike in homophones(deck.cards):
        _warn_unless_prefixed(alike, prefixes, problems)


def _warn_unless_prefixed(
    alike: Iterable[Card], prefixes: dict[str, str], problems: Problems
) -> None:
    first_with: dict[str, Card] = {}
    for card in alike:
        if (first := first_with.setdefault(prefixes[card.group], card)) is not card:
            said = excerpt(plain(card.said))
            message = msg("{text} reads the same as card {id}", text=said, id=first.id)
            hint = msg("Reword one of them, or give one of their groups a spoken prefix.")
            # Only their readings are alike, and those may be meant for the other card of the pair.
            differ = sound(spoken(card.yomifuda)) != sound(spoken(first.yomifuda))
            place = replace(card.place, field="reading") if differ else card.place
            problems.warn("same-reading", message, hint, place)
