"""What an xlsx file says of its cells besides their values: formats, failures and furigana."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from karutaprint.load.tables.number_format import BUILT_IN
from karutaprint.load.tables.stored_ruby import Run


class Details(NamedTuple):
    format: str | None = "General"
    """`None` for one that depends on the computer's region."""
    failure: str = ""
    """An error such as #N/A, or a formula that has no value."""
    furigana: tuple[Run, ...] = ()


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(65 + (number - 1) % 26) if number else ""


class Parts:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        links = self._tree("xl/_rels/workbook.xml.rels")
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        self._sheets = {
            sheet.get("name"): posixpath.normpath(posixpath.join("/xl", targets[value]))[1:]
            for sheet in self._tree("xl/workbook.xml").iterfind("{*}sheets/*")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        styles = self._tree("xl/styles.xml")
        codes = {str(id): code for id, code in BUILT_IN.items()} | {
            found.get("numFmtId", ""): found.get("formatCode", "")
            for found in styles.iterfind("{*}numFmts/*")
        }
        self._formats = {
            str(index): codes.get(style.get("numFmtId", "0"))
            for index, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        }
        strings = self._elements("xl/sharedStrings.xml", "si")
        self._furigana = {str(index): _runs(string) for index, string in enumerate(strings)}

    def details(self, sheet: str) -> dict[tuple[int, int], Details]:
        """By row and column, from 1, for the filled cells that have any."""
        found, row = {}, 0
        part = self._sheets[sheet]
        for line in self._elements(part if part.lower() in self._names else part[3:], "row"):
            row, column = int(line.get("r", row + 1)), 0
            for cell in line:
                column = column_number(cell.get("r", "")[:3].rstrip("0123456789")) or column + 1
                if len(cell) and (details := self._details(cell)) != Details():
                    found[row, column] = details
        return found

    def _details(self, cell: Element) -> Details:
        kind, value, formula = cell.get("t"), cell.findtext("{*}v", ""), cell.findtext("{*}f")
        if kind == "e":
            return Details(failure=value or "#N/A")
        if formula is not None and not value and kind not in ("str", "inlineStr"):
            return Details(failure=f"={formula}")
        furigana = self._furigana.get(value, ()) if kind == "s" else _runs(cell.find("{*}is"))
        return Details(self._formats.get(cell.get("s", "0"), "General"), furigana=furigana)

    def _tree(self, part: str) -> Element:
        name = self._names.get(part.lower())
        return fromstring(self._archive.read(name).lstrip()) if name else Element("none")

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        if name := self._names.get(part.lower()):
            with self._archive.open(name) as file:
                for _, element in iterparse(file):
                    if element.tag.rpartition("}")[2] == tag:
                        yield element
                        element.clear()


def _runs(string: Element | None) -> tuple[Run, ...]:
    return tuple(
        Run(int(run.get("sb", 0)), int(run.get("eb", 0)), run.findtext("{*}t", ""))
        for run in (() if string is None else string.iterfind("{*}rPh"))
    )
