"""A dropped or pasted table as plain rows, with a first guess at which column is which."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from karutaprint.load.decks.columns import Choice
from karutaprint.load.decks.deck import MAX_PAIRS, YAML_SUFFIXES, too_many_pairs
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.load.tables.cells import HEADER_WITHIN, Cells, Grid, cell_at, grid_of
from karutaprint.load.tables.grids import read_grids
from karutaprint.load.tables.table import header_key, likeliest, without_comments
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error, reporting
from karutaprint.model.cards.fields import field_name
from karutaprint.model.text import tidy
from karutaprint.web.editing.rows import yaml_rows
from karutaprint.web.wording import shown
from karutaprint.workspace.workspace import Workspace

_MOST_COLUMNS = 60


class Sheet(NamedTuple):
    name: str
    rows: list[Cells]
    header: int | None
    """Which of the rows has the headers, if one seems to."""
    fields: dict[int, str]
    """By column."""

    def shown(self, lang: str) -> dict[str, object]:
        width = min(_MOST_COLUMNS, max(map(len, self.rows)))
        cells = [[cell_at(row, column) for column in range(width)] for row in self.rows]
        has_ruby = any(cell.with_ruby for row in cells for cell in row)
        faults = {
            column: shown([replace(cell.problem, file=None)], lang)[0]
            for row in cells
            for column, cell in enumerate(row)
            if cell.problem
        }
        return {
            "name": self.name,
            "header": self.header,
            "fields": [self.fields.get(column, "") for column in range(width)],
            "rows": [[tidy(cell.text) for cell in row] for row in cells],
            "ruby": [[tidy(cell.with_ruby) for cell in row] for row in cells] if has_ruby else None,
            "faults": faults,
        }


def sheets_in(
    workspace: Workspace, path: Path, headers: Mapping[str, Sequence[str]], *, is_pasted: bool
) -> list[Sheet]:
    """The likeliest first. `headers` are the style's. Raises `KarutaError`."""
    if path.suffix.lower() in YAML_SUFFIXES:
        grids = [_deck_as_grid(workspace, path)]
    else:
        grids = read_grids(workspace, path)
    if is_pasted:  # A spreadsheet always puts tabs between the cells that it copies.
        grids = [grid for grid in grids if grid.name == "\t"] or grids
    first = likeliest(grids, path)
    others = (grid for grid in grids if grid is not first and grid.start and not grid.is_text)
    choice = Choice({}, {field_name(field): names for field, names in headers.items()})
    return [_sheet(grid, choice, path) for grid in (first, *others)]


def _sheet(grid: Grid, choice: Choice, path: Path) -> Sheet:
    most = MAX_PAIRS + HEADER_WITHIN
    rows = [cells for _, cells in islice(without_comments(grid.rows(), grid), most + 1)]
    if not rows:
        raise error(
            "empty-table", msg("the table is empty"), msg("Choose another file."), Place(path)
        )
    if len(rows) > most:
        raise too_many_pairs().at(Place(path))
    name = "" if grid.is_text else grid.name
    for number, cells in enumerate(rows[:HEADER_WITHIN]):
        found = choice.columns(list(map(header_key, cells)))
        # One word that happens to be a header, such as 名前 in a word list, makes no header row.
        if "yomifuda" in found or len(found) > 1 or (found and number == 0):
            fields = {at: field for field, places in [*found.items()][::-1] for at in places}
            return Sheet(name, rows, number, fields)
    return Sheet(name, rows, 0 if grid.has_header else None, {})


def _deck_as_grid(workspace: Workspace, path: Path) -> Grid:
    with reporting() as problems:
        cards = yaml_rows(workspace, path, read_yaml(workspace, path, problems)).cards
    fields = list(dict.fromkeys(field for cells in cards.values() for field in cells))
    rows = [[id, *(cells.get(field, "") for field in fields)] for id, cells in cards.items()]
    return grid_of(path.stem, list(enumerate([["id", *fields], *rows], start=1)))
