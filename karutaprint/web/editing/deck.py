"""Changes to the cards of a deck in YAML. A card keeps its id, whatever happens to the others."""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml.comments import CommentedMap

from karutaprint.load.decks.deck import MAX_PAIRS, too_many_pairs
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.cards.fields import field_key
from karutaprint.model.text import match_key, tidy
from karutaprint.web.editing.changes import (
    About,
    Add,
    CardChange,
    ConflictError,
    Move,
    Remove,
    Set,
    is_needed,
)
from karutaprint.web.editing.draft import Draft
from karutaprint.web.editing.rows import Rows, is_card_key, key_of, pictures_by_name
from karutaprint.web.editing.yaml_file import child, get, key_in, node, put, set_list
from karutaprint.workspace.names import stored_name
from karutaprint.workspace.workspace import PHOTO_LIMIT

_SET_ASIDE = "removed"


class DeckEditor:
    def __init__(self, draft: Draft, rows: Rows) -> None:
        if not rows.is_editable:
            message = msg("this deck cannot be changed here")
            raise error("read-only", message, msg("Make an editable copy."), Place(rows.path))
        self._draft, self._rows, self._cells = draft, rows, rows.cards
        self._root = draft.yaml(rows.path).root
        nodes = [(card, group) for group in self._groups() for card in _mappings(group, "cards")]
        self._nodes = dict(zip(rows.cards, nodes, strict=True))
        self._is_pinned = False
        self._lists: dict[int, tuple[CommentedMap, list[Any]]] = {}

    def apply(self, change: CardChange | About) -> None:
        """Raises `ConflictError` or `KarutaError`."""
        match change:
            case About():
                self._about(change)
            case Add():
                self._add(change)
            case Remove() if change.card not in self._nodes:
                pass
            case _ if change.card not in self._nodes:
                raise ConflictError(change)
            case Set() if is_needed(
                change, self._cells[change.card].get(field_key(change.field), "")
            ):
                self._set(change.card, field_key(change.field), tidy(change.value))
            case Remove():
                if _filled(change.was) != self._cells[change.card]:
                    raise ConflictError(change, self._cells[change.card].get("yomifuda", ""))
                self._take_out(change.card)
                del self._nodes[change.card], self._cells[change.card]
                if change.card in self._rows.about("example", "").split(","):
                    put(self._root, "example", "")  # The rulebook then chooses its own.
            case Move():
                self._move(change)

    def _about(self, change: About) -> None:
        lang = self._draft.lang
        if change.field in ("title", "maker") and is_needed(
            change, self._rows.about(change.field, lang)
        ):
            if change.field == "title":
                put(self._root, "logo", "")  # It is a picture of the old one.
            if isinstance(translated := get(self._root, change.field), CommentedMap):
                put(translated, lang, tidy(change.value))
            else:
                put(self._root, change.field, tidy(change.value))

    def _add(self, change: Add) -> None:
        cells = _filled(change.cells)
        if change.card in self._cells:
            if any(self._cells[change.card].get(f) != text for f, text in cells.items()):
                raise ConflictError(change, self._cells[change.card].get("yomifuda", ""))
            return
        if len(self._cells) >= MAX_PAIRS:
            raise too_many_pairs()
        self._pin_ids()
        card, group = node({"id": change.card}), self._group_named(cells.pop("group", ""))
        self._nodes[change.card], self._cells[change.card] = (card, group), {}
        for field, text in cells.items():
            self._set(change.card, field, text)
        self._put_in(change.card, group, None)

    def _set(self, id: str, field: str, text: str) -> None:
        card, _ = self._nodes[id]
        if field == "group":
            self._pin_ids()
            if (target := self._group_named(text)) is not self._nodes[id][1]:
                self._take_out(id, is_leaving=True)
                self._put_in(id, target, None)
            return
        if field == "art" and not text:
            self._set_picture_aside(id)
        own = get(card, "fields")
        key = key_of(field, own := own if isinstance(own, CommentedMap) else ())
        if is_card_key(field) and key not in own:
            put(card, field, text)
        elif text or key in own:
            put(child(card, "fields", {key: text}), key, text)
        self._cells[id] = _filled({**self._cells[id], field: text})

    def _set_picture_aside(self, id: str) -> None:
        """A picture that is named by the card's id would otherwise still be its picture."""
        workspace = self._draft.workspace
        if path := pictures_by_name(workspace, self._rows).get(match_key(id)):
            data = workspace.read_bytes(path, PHOTO_LIMIT)
            self._draft.put(path.parent / _SET_ASIDE / stored_name(path, data), data)
            self._draft.put(path, None)

    def _move(self, change: Move) -> None:
        if change.to not in self._nodes:
            raise ConflictError(change)
        other, group = self._nodes[change.to]
        position = _position(other, self._cards(group))
        self._take_out(change.card, is_leaving=self._nodes[change.card][1] is not group)
        self._put_in(change.card, group, position)

    def _take_out(self, id: str, *, is_leaving: bool = False) -> None:
        """One that `is_leaving` for another group leaves its comments behind first."""
        self._pin_ids()
        card, group = self._nodes[id]
        self._cards(group).pop(_position(card, self._cards(group)))
        if is_leaving:
            self.finish()

    def _put_in(self, id: str, group: CommentedMap, position: int | None) -> None:
        card, cards = self._nodes[id][0], self._cards(group)
        cards.insert(len(cards) if position is None else position, card)
        self._nodes[id] = card, group
        self._cells[id] = _filled({**self._cells[id], "group": get(group, "id") or ""})

    def _cards(self, group: CommentedMap) -> list[Any]:
        """As they will be after `finish`: to rearrange a list for each card would take minutes."""
        if id(group) not in self._lists:
            self._lists[id(group)] = group, list(get(group, "cards") or ())
        return self._lists[id(group)][1]

    def finish(self) -> None:
        while self._lists:
            _, (group, cards) = self._lists.popitem()
            set_list(group, "cards", cards)
            # A group that says more than its id is kept, for its next card.
            if group is not self._root and not cards and len(group) == 2:
                set_list(self._root, "groups", [g for g in self._groups() if g is not group])

    def _groups(self) -> list[CommentedMap]:
        return list(_mappings(self._root, "groups")) or [self._root]

    def _group_named(self, name: str) -> CommentedMap:
        """The last group if `name` is empty. A new name makes a group."""
        if name and self._groups()[0] is self._root:
            self._divide()
        if not name:
            return self._groups()[-1]
        for group in _mappings(self._root, "groups"):
            if match_key(get(group, "id")) == match_key(name):
                return group
        made: CommentedMap = node({"id": name, "cards": []})
        set_list(self._root, "groups", [*_mappings(self._root, "groups"), made])
        return made

    def _divide(self) -> None:
        """The deck's `cards` become its first group, under the name that they already go by."""
        self.finish()
        cards = list(_mappings(self._root, "cards"))
        set_list(self._root, "cards", [])
        put(self._root, "cards", "")
        if cards:
            first = node({"id": "1", "cards": cards})
            set_list(self._root, "groups", [first])
            for id, (card, group) in self._nodes.items():
                if group is self._root:
                    self._nodes[id], self._cells[id]["group"] = (card, first), "1"

    def _pin_ids(self) -> None:
        """An id that was left out comes from a position, and so is written down first."""
        if not self._is_pinned:
            self._is_pinned = True
            for number, group in enumerate(_mappings(self._root, "groups"), start=1):
                _pin(group, str(number))
            for id, (card, _) in self._nodes.items():
                _pin(card, id)


def _pin(mapping: CommentedMap, id: str) -> None:
    if get(mapping, "id") in (None, "", "~", "null"):
        mapping.pop(key_in(mapping, "id"), None)
        mapping.insert(0, "id", node(id))


def _mappings(parent: CommentedMap, name: str) -> Iterator[CommentedMap]:
    items = get(parent, name)
    return (i for i in (items if isinstance(items, list) else ()) if isinstance(i, CommentedMap))


def _position(item: object, items: list[Any]) -> int:
    return next(index for index, other in enumerate(items) if other is item)


def _filled(cells: Any) -> dict[str, str]:
    return {field_key(field): tidy(text) for field, text in cells.items() if tidy(text)}
