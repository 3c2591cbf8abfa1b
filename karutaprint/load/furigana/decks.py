"""A deck file again, with ruby drafted in its cards' texts and nothing else changed."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

import yaml

from karutaprint.load.furigana.drafting import Drafter
from karutaprint.load.tables.cells import Cell, Cells, cell_at
from karutaprint.load.tables.table import Header, without_comments
from karutaprint.model.cards.fields import field_name
from karutaprint.model.text import match_key, tidy

_DRAFTED = ("yomifuda", "efuda", "explanation", "translation", "lower")
"""Not people's names, which no dictionary can guess."""
_IN_KANA = {"yomifuda": "reading", "lower": "efuda"}
"""The field that may spell another out."""
_OPENING = re.compile(r"""(?:&\S+\s+)?(?:["']|[|>].*\n)?""")
"""A value's anchor, and its quote or the first line of its block, which would sway the guesses."""


class DeckDrafter:
    def __init__(self, drafter: Drafter, *, initials: bool) -> None:
        self._drafter, self._initials = drafter, initials
        self.changed = 0
        """How many texts have gained ruby."""
        self.unread: dict[str, None] = {}
        """The kanji for which no reading was found."""

    def in_yaml(self, source: str) -> str:
        """Ruby needs no quoting, so it goes into the file's own text, which keeps its comments."""
        drafts = {}
        root = yaml.compose(source.replace("\u00a0", " "), yaml.BaseLoader)
        for card in _cards(root):
            card |= _entries(card.get("fields"))
            scalars = {key: n for key, n in card.items() if isinstance(n, yaml.ScalarNode)}
            fields = {field_name(key): node for key, node in scalars.items()}
            others = [node for field, node in fields.items() if field not in _DRAFTED]
            values = {field: node.value for field, node in fields.items()}
            for field, node in fields.items():
                start, end = node.start_mark.index, node.end_mark.index
                if opening := _OPENING.match(source, start, end):
                    start = opening.end()
                if node not in others and (start, end) not in drafts:  # An alias shares its node.
                    drafts[start, end] = self._draft(field, Cell(source[start:end]), values)
        pieces: list[str] = []
        done = 0
        for (start, end), draft in sorted(drafts.items()):
            pieces += source[done:start], draft
            done = end
        return "".join(pieces) + source[done:]

    def in_table(self, header: Header) -> list[list[str]]:
        """Every cell as the spreadsheet shows it."""
        grid, above = header.grid, 0 if header.row is None else header.row + 1
        rows = grid.rows() if above else without_comments(grid.rows(), grid)
        headings = [list(map(str, cells)) for _, cells in islice(rows, above)]
        return headings + [self._row(header, cells) for _, cells in rows]

    def _row(self, header: Header, cells: Cells) -> list[str]:
        row, columns = list(map(str, cells)), header.columns
        if row == list(map(str, header.cells)):
            return row
        # A column that also gives the id or the picture must stay as it is.
        kept = {at for field in ("id", "group", "art", "initial") for at in columns.get(field, ())}
        for field in filter(columns.__contains__, _DRAFTED):
            for part, at in enumerate(columns[field]):
                if at < len(row) and at not in kept:
                    kept.add(at)
                    values = {
                        other: str(cell_at(cells, found[part]))
                        for other, found in columns.items()
                        if len(found) == len(columns[field])
                    }
                    row[at] = self._draft(field, cell_at(cells, at), values, is_start=not part)
        return row

    def _draft(
        self, field: str, cell: Cell, card: Mapping[str, str], *, is_start: bool = True
    ) -> str:
        said = tidy(card.get(_IN_KANA[field], "")) if field in _IN_KANA else ""
        gives_initial = field == "yomifuda" and is_start and not (said or card.get("initial"))
        draft = self._drafter.draft(
            cell.text, stored=cell.with_ruby, said=said, initial=self._initials and gives_initial
        )
        self.changed += draft != cell.text
        self.unread |= dict.fromkeys(self._drafter.unread(draft))
        return draft


def _entries(node: yaml.Node | None) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        return {}
    own = {match_key(key.value): value for key, value in node.value}
    return _entries(own.get("<<")) | own


def _items(node: yaml.Node | None) -> list[yaml.Node | None]:
    return node.value if isinstance(node, yaml.SequenceNode) else [node]


def _cards(root: yaml.Node | None) -> Iterator[dict[str, yaml.Node]]:
    for holder in (root, *_items(_entries(root).get("groups"))):
        yield from map(_entries, _items(_entries(holder).get("cards")))
