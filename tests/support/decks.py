"""Decks as they are read, and workbooks to read them from."""

import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl

from karutaprint.load.decks.deck import load_deck
from karutaprint.load.settings.columns import parse_columns
from karutaprint.messages.problems import reporting
from karutaprint.model.request import DeckSource
from karutaprint.model.text import plain
from karutaprint.workspace.workspace import Workspace
from tests.support.running import write


def read(path, *columns, **source):
    """The deck and its warnings. Raises `KarutaError`."""
    source = DeckSource(Path(path), parse_columns("\n".join(columns)), **source)
    with reporting() as problems:
        deck = load_deck(Workspace(Path()), source, problems)
    return deck, problems.warnings


def pairs(path, *columns, **source):
    deck, _ = read(path, *columns, **source)
    return [(plain(card.yomifuda), plain(card.efuda)) for card in deck.cards]


def workbook(*rows, name="deck.xlsx"):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    for row, cells in enumerate(rows, start=1):
        for column, cell in enumerate(cells, start=1):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(row, column, value).number_format = code
    book.save(name)
    return Path(name)


def rewrite(path, changes):
    """Change a workbook's parts, each by a function of its text."""
    with zipfile.ZipFile(path) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    with zipfile.ZipFile(copy := BytesIO(), "w") as target:
        for name in {**parts, **changes}:
            target.writestr(name, changes.get(name, str)(parts.get(name, "")))
    return write(path, copy.getvalue())
