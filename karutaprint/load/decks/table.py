"""A deck from a spreadsheet."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from karutaprint.load.decks.art import SUFFIXES
from karutaprint.load.decks.columns import Choice, read_choice
from karutaprint.load.decks.entries import DeckFile, GroupEntry, RowEntry
from karutaprint.load.decks.suggestions import column_twice, no_column, no_such_number
from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import Entries
from karutaprint.load.tables.cells import Cell, Cells, Grid, cell_at, filled
from karutaprint.load.tables.grids import read_grids
from karutaprint.load.tables.table import (
    Header,
    find_header,
    first_full_row,
    header_key,
    is_worth_reading,
    likeliest,
    read_rows,
    require_one_sheet,
    without_comments,
)
from karutaprint.messages.message import Message, excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems
from karutaprint.model.cards.fields import BUILT_IN, CORE, field_name, is_text
from karutaprint.model.request import DeckSource
from karutaprint.model.text import match_key, tidy
from karutaprint.workspace.workspace import Workspace


class DeckTable:
    """A table whose columns have been found. Making one raises `KarutaError` if they cannot be."""

    def __init__(
        self, workspace: Workspace, path: Path, source: DeckSource, problems: Problems
    ) -> None:
        self._path, self._excel_ruby = path, source.excel_ruby
        self._choice = choice = read_choice(source, path, problems)
        self.header = header = _header(read_grids(workspace, path), choice, path, problems)
        self._positions = dict(header.columns)
        keys = list(map(header_key, header.cells))
        self._twice = {
            field: self._column_twice(field, positions)
            for field, positions in header.columns.items()
            if choice.is_ambiguous(field, positions, keys)
        }
        if urgent := [p for f, p in self._twice.items() if f in CORE or f in choice.chosen]:
            raise KarutaError(*urgent)
        self.columns: dict[str, str] = {}
        """As `Deck.columns`, once `read`."""

    def read(self, problems: Problems) -> DeckFile:
        rows = read_rows(self.header, self._path, problems)
        self._add_other_columns(rows, problems)
        blanks = dict.fromkeys(self._positions, "")
        users = defaultdict(list)
        for field, positions in self._positions.items():
            for position in positions:
                users[position].append(field)
        cards = []
        for place, cells in rows:
            fields = dict.fromkeys(f for position in filled(cells) for f in users[position])
            found = {field: self._cell(field, cells) for field in fields}
            with problems.collecting(place):
                cards += self._card(found, blanks, place, problems)
        return DeckFile(
            groups=self._groups(cards, problems),
            initials="initial" in self.header.columns or None,
            place=Place(self._path),
        )

    def advice(self, problem: Problem) -> Message:
        """The problem's hint, with the option that would get round it."""
        field = problem.field or ""
        if field == "yomifuda" or field not in self.header.columns:
            return problem.advice
        name, options = excerpt(self._name(field)), self._choice.options({field: ""})
        if problem.code == "same-reading":
            return msg(
                "{hint} Or, if the column {name} is not what the reader says, use {options}",
                hint=problem.advice,
                name=name,
                options=options,
            )
        if problem.warning:
            return problem.advice
        return msg(
            "{hint} Or, to leave out the column {name}, use {options}",
            hint=problem.advice,
            name=name,
            options=options,
        )

    def _name(self, field: str) -> str:
        return "+".join(map(self.header.name, self._positions[field]))

    def _column_twice(self, field: str, positions: Sequence[int]) -> Problem:
        problem = column_twice(self.header, self._choice, field, positions)
        return problem.at(Place(self._path, self.header.line))

    def _add_other_columns(self, rows: Sequence[tuple[Place, Cells]], problems: Problems) -> None:
        """Make every column a field under its own header, and note which are filled."""
        header = self.header
        firsts = {at: str(cells[at]) for _, cells in reversed(rows) for at in filled(cells)}
        used = {position for positions in header.columns.values() for position in positions}
        by_key = defaultdict(list)
        for position in sorted({*filled(header.cells), *firsts}):
            by_key[match_key(header.name(position))].append(position)
        # A field's name means that field, even if it is switched off or has another column.
        reserved = [
            *self._choice.chosen,
            *header.columns,
            *(f for f in BUILT_IN if BUILT_IN[f].headers),
        ]
        for key in map(match_key, reserved):
            by_key.pop(key, None)
        for positions in by_key.values():
            self._positions[name := header.name(positions[0])] = positions
            if len(positions) > 1:
                self._twice[name] = self._column_twice(name, positions)
        for field, found in self._positions.items():
            if (field in header.columns or not used.issuperset(found)) and firsts.keys() & found:
                self.columns[field] = (
                    header.name(found[0]) if field in self._twice else self._name(field)
                )
        core = {at for field in CORE & header.columns.keys() for at in header.columns[field]}
        for position in sorted(firsts.keys() - core):
            if firsts[position].strip().lower().endswith(SUFFIXES):
                self._warn_of_pictures(header.name(position), problems)

    def _warn_of_pictures(self, name: str, problems: Problems) -> None:
        if self._choice.chosen.get("art") != "":
            message = msg("the column {name} names pictures, but is not read", name=excerpt(name))
            hint = msg("To use them, use {options}", options=self._choice.options({"art": name}))
            problems.warn("pictures-not-read", message, hint, Place(self._path))

    def _cell(self, field: str, cells: Cells) -> Cell:
        parts = [cell_at(cells, position) for position in self._positions[field]]
        glossed = self._excel_ruby and is_text(field) and field != "initial"
        texts = (tidy((glossed and part.with_ruby) or part.text) for part in parts)
        problem = self._twice.get(field) or next((p.problem for p in parts if p.problem), None)
        return Cell(("-" if field == "id" else " ").join(filter(None, texts)), problem)

    def _card(
        self, cells: Mapping[str, Cell], blanks: dict[str, str], place: Place, problems: Problems
    ) -> list[RowEntry]:
        """None for a row that is left out."""
        core = {f: cell for f, cell in cells.items() if f in CORE and f in self.header.columns}
        faults = {field: cell.problem for field, cell in cells.items() if cell.problem}
        if urgent := [faults[f].at(replace(place, field=f)) for f in core if f in faults]:
            raise KarutaError(*urgent)
        if not is_worth_reading(map(str, core.values()), self.header.grid, place, problems):
            return []
        entries = Entries(place)
        for field, cell in core.items():
            entries.put(field, cell.text, replace(place, field=field))
        typed = ChainMap({field: cell.text for field, cell in cells.items()}, blanks)
        return [
            replace(read_record(RowEntry, entries, place, problems), cells=typed, faults=faults)
        ]

    def _groups(self, cards: Sequence[RowEntry], problems: Problems) -> tuple[GroupEntry, ...]:
        is_grouped = any(card.group for card in cards)
        groups = defaultdict(list)
        for card in cards:
            if is_grouped and not card.group:
                hint, place = (
                    msg("Give every card its group, or none."),
                    replace(card.place, field="group"),
                )
                problems.error("empty-group", msg("the group is empty"), hint, place)
            groups[match_key(card.group)].append(card)
        return tuple(
            GroupEntry(id=alike[0].group, cards=tuple(alike), place=alike[0].place)
            for alike in groups.values()
        )


def _header(grids: Sequence[Grid], choice: Choice, path: Path, problems: Problems) -> Header:
    if not (header := find_header(grids, choice.match, path)):
        grid = likeliest(grids, path)
        if not choice.is_by_number:
            raise no_column(grid, choice, path)
        require_one_sheet(grids, path)
        header = Header(grid, 0 if grid.has_header else None, choice.columns(()))
        if header.row is None:
            _warn_of_headings(grid, path, problems)
    last = max(position for positions in header.columns.values() for position in positions)
    if last >= len(header.cells):
        width = max(len(cells) for _, cells in header.grid.rows())
        if last >= width:
            raise no_such_number(header, choice, width, path)
    return header


def _warn_of_headings(grid: Grid, path: Path, problems: Problems) -> None:
    """With no header row to say where the cards start, they start at the top."""
    *titles, (line, cells) = without_comments(grid.start[: first_full_row(grid) + 1], grid)
    if titles and all(len(filled(row)) == 1 for _, row in titles):
        message = msg("this row looks like a title, but is read as a card")
        hint = msg("If it is not a card, remove it.")
        problems.warn("title-as-card", message, hint, Place(path, titles[0][0]))
    if any(field_name(str(cell)) == "yomifuda" for cell in cells):
        message = msg("this row looks like headers, but is read as a card")
        hint = msg("Give `--column` the headers instead of numbers, or remove the row.")
        problems.warn("header-as-card", message, hint, Place(path, line))
