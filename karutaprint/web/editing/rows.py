"""A deck as the rows of the app's table: what was typed, whether or not it is right yet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from os.path import relpath
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.decks.deck import DEFAULT_DECK, YAML_SUFFIXES
from karutaprint.load.decks.styles import DEFAULT_STYLE, load_style
from karutaprint.load.decks.table import DeckTable
from karutaprint.load.formats.yaml_tree import Entries, Items, Node, read_yaml
from karutaprint.load.settings.request import Request, load_request
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.cards.fields import BUILT_IN, field_key
from karutaprint.model.text import match_key
from karutaprint.web.editing.settings import implied_choices
from karutaprint.workspace.workspace import Workspace

_SHARED = re.compile(r"<<: *[*[]|(?:cards|fields): *[*&]")
"""Aliases by which a change to one card would change another."""
Cells = dict[str, str]
"""The filled fields of one card. `group` is among them if the deck has groups."""


class Rows(NamedTuple):
    path: Path
    is_editable: bool
    cards: dict[str, Cells]
    """By id, in order."""
    tree: Mapping[str, Node] = {}
    """The deck's own keys, if it is YAML."""

    def about(self, key: str, lang: str) -> str:
        return _in_language(self.tree.get(key), lang)

    @property
    def names_layouts(self) -> bool:
        """Whether the deck has a look of its own, rather than a style's."""
        return any(part.get("layout") for part in (self.tree, *_entries(self.tree.get("groups"))))

    def group_names(self, lang: str) -> dict[str, str]:
        """By id, for those that have a name."""
        groups = enumerate(_entries(self.tree.get("groups")), start=1)
        return {_text(g.get("id")) or str(n): _in_language(g.get("name"), lang) for n, g in groups}


def open_deck(workspace: Workspace, problems: Problems) -> tuple[Request, Rows]:
    """Raises `KarutaError` only if the settings or the deck cannot be read at all."""
    request = load_request(workspace, "preview", implied_choices(workspace), problems)
    return request, _load_rows(workspace, request, problems)


def _load_rows(workspace: Workspace, request: Request, problems: Problems) -> Rows:
    source = request.source
    path = source.path or DEFAULT_DECK
    if path.suffix.lower() in YAML_SUFFIXES:
        return yaml_rows(workspace, path, read_yaml(workspace, path, problems))
    style = load_style(source.style or DEFAULT_STYLE, request.library, problems)
    table = DeckTable(workspace, path, replace(source, headers=style.headers), problems)
    cards = {}
    for number, group in enumerate(table.read(Problems()).groups, start=1):
        for position, card in enumerate(group.cards, start=1):
            typed = getattr(card, "cells", {})
            cells = {field_key(f): typed[f] for f in table.columns if typed.get(f) and f != "id"}
            cells |= {"group": group.id} if "group" in table.columns and group.id else {}
            cards[card.id or _id(group.id or str(number), position)] = cells
    return Rows(path, False, cards)


def yaml_rows(workspace: Workspace, path: Path, tree: Entries) -> Rows:
    cards: dict[str, Cells] = {}
    is_whole = _is_plain(tree) and not _SHARED.search(workspace.read_text(path))
    for group, position, card in _cards_in(tree):
        id = _text(card.get("id")) or _id(group, position)
        is_whole &= id not in cards
        own = card.get("fields")
        typed = {**(own if isinstance(own, Entries) else {}), **card}
        cells = {field_key(key): _text(value) for key, value in typed.items() if key != "id"}
        cells["group"] = group if tree.get("groups") else ""
        cards[id] = {field: text for field, text in cells.items() if text}
    rows = Rows(path, is_whole and path != DEFAULT_DECK, cards, tree)
    named = pictures_by_name(workspace, rows)
    for id, cells in cards.items():
        if "art" not in cells and (picture := named.get(match_key(id))):
            cells["art"] = Path(relpath(picture, path.parent)).as_posix()
    return rows


def with_typing(rows: Rows, id: str, typed: Cells) -> bytes:
    """The deck as it will be once `typed` is saved, but in JSON: as good as YAML, and far quicker.

    It changes `rows.tree`.
    """
    tree: Any = rows.tree
    cards = (card for g, n, card in _cards_in(tree) if (_text(card.get("id")) or _id(g, n)) == id)
    card: Any = next(cards, None)
    if card is None:
        group: Any = (_entries(tree.get("groups")) or [tree])[-1]
        group["cards"] = [*_entries(group.get("cards")), card := {"id": id}]
    for field, text in typed.items():
        own = card.get("fields") or {}
        if (key := key_of(field, own)) in own or not is_card_key(field):
            card["fields"] = {**own, key: text}
        elif field != "group":
            card[field] = text
    return msgspec.json.encode(tree)


def pictures_by_name(workspace: Workspace, rows: Rows) -> dict[str, Path]:
    """Those in the deck's folder of pictures, each of which belongs to the card of its name."""
    with suppress(KarutaError):
        if folder := _text(rows.tree.get("art")):
            paths = workspace.listing(rows.path.parent / folder) or ()
            return {match_key(p.stem): p for p in paths if p.suffix.lower() in SUFFIXES}
    return {}


def key_of(field: str, keys: Iterable[str]) -> str:
    """As a card's `fields` spell it, such as 名前 for `name`."""
    return next((key for key in keys if field_key(key) == field_key(field)), field)


def is_card_key(field: str) -> bool:
    """Whether a card has it as a key of its own, rather than under `fields`."""
    return field in BUILT_IN


def _is_plain(tree: Entries) -> bool:
    """Whether groups, cards and fields have their shapes, so that a change can lose none."""
    cards = [card for _, _, card in _cards_in(tree)]
    lists = [tree.get("groups"), *(g.get("cards") for g in (tree, *_entries(tree.get("groups"))))]
    return (
        all(len(_entries(items)) == len(items or ()) for items in lists)
        and all(isinstance(card.get("fields") or {}, dict) for card in cards)
        and len(set(map(id, cards))) == len(cards)
    )


def _cards_in(tree: Entries) -> Iterator[tuple[str, int, Entries]]:
    for number, group in enumerate(_entries(tree.get("groups")) or [tree], start=1):
        id = _text(group.get("id")) or str(number)
        for position, card in enumerate(_entries(group.get("cards")), start=1):
            yield id, position, card


def _entries(node: object) -> list[Entries]:
    return [item for item in node if isinstance(item, Entries)] if isinstance(node, Items) else []


def _text(node: object) -> str:
    if isinstance(node, Items):  # As `focus: [50, 30]`.
        return ",".join(map(_text, node))
    return node if isinstance(node, str) else ""


def _in_language(node: object, lang: str) -> str:
    if isinstance(node, Entries):
        node = node.get(lang) or next(iter(node.values()), "")
    return _text(node)


def _id(group: str, position: int) -> str:
    return f"{group}-{position:02}"
