"""Click Post's bulk file (まとめ申込): Shift_JIS, with a row for each parcel."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO

from karutaprint.messages.message import Message, msg
from karutaprint.model.orders.order import Recipient
from karutaprint.model.text import character_name, clusters

_HEADER = (
    *("お届け先郵便番号", "お届け先氏名", "お届け先敬称"),
    *(f"お届け先住所{line}行目" for line in (1, 2, 3, 4)),
    "内容品",
)
_ROWS, _LINES, _WIDTH, _CONTENTS_WIDTH = 40, 4, 40, 30
"""A full-width character is two wide."""
_ENCODING = "cp932"
_SIGNS = "=+-@＝＋－−＠"
"""A spreadsheet takes a cell that starts with one for a formula."""
_ALIKE = str.maketrans("‑‒–—‐’‘", "-----''")
_NUMBER = r"[0-9０-９]+(?:[-－−ー―][0-9０-９]+)*(?:丁目|番地|号室|[番号階F])?"
_WORD = re.compile(
    rf"{_NUMBER}|[A-Za-zＡ-Ｚａ-ｚ]+|[ァ-ヶー]+|[㐀-鿿々ヶ]{{1,6}}?[都道府県市区町村郡]|."
)
"""What is not broken between two lines, if that can be helped."""


class UnfitError(Exception):
    """This parcel cannot have a row. `why` quotes at most one character."""

    def __init__(self, why: Message) -> None:
        super().__init__(why)
        self.why = why


def label_row(recipient: Recipient, contents: str) -> tuple[str, ...]:
    """Nothing is ever cut short. Raises `UnfitError`."""
    address = recipient.address
    if address.abroad:
        raise UnfitError(msg("the address is abroad"))
    if not re.fullmatch("[0-9]{3}-[0-9]{4}", address.postcode):
        raise UnfitError(msg("the postcode does not have seven digits"))
    name = _encodable(recipient.name).removesuffix("様").strip()
    parts = [text for line in address.lines if (text := _encodable(line))]
    if not (name and parts):
        raise UnfitError(msg("the name or the address is empty"))
    if _width(name) > _WIDTH:
        raise UnfitError(msg("the name is longer than 20 full-width characters"))
    whole = " ".join(parts)
    ways = (
        [line for part in parts for line in _wrapped(_WORD.findall(part))],
        _wrapped(_WORD.findall(whole)),
        _wrapped(list(whole)),
    )
    fitting = (way for way in ways if len(way) <= _LINES and max(map(_width, way)) <= _WIDTH)
    if not (lines := next(fitting, None)):
        raise UnfitError(msg("the address is longer than four lines of 20 full-width characters"))
    if any(text[0] in _SIGNS for text in (name, *lines)):
        raise UnfitError(msg("a spreadsheet would take the name or address for a formula"))
    return address.postcode, name, "様", *lines, *[""] * (_LINES - len(lines)), _contents(contents)


def bulk_files(rows: Sequence[Sequence[str]]) -> dict[str, bytes]:
    files = {}
    for number, start in enumerate(range(0, len(rows), _ROWS), start=1):
        csv.writer(text := StringIO()).writerows([_HEADER, *rows[start : start + _ROWS]])
        files[f"clickpost-{number}.csv"] = text.getvalue().encode(_ENCODING)
    return files


def _contents(title: str) -> str:
    with suppress(UnfitError):
        if 0 < _width(text := _encodable(title)) <= _CONTENTS_WIDTH and text[0] not in _SIGNS:
            return text
    return "かるた"


def _width(text: str) -> int:
    return len(text.encode(_ENCODING))


def _encodable(text: str) -> str:
    """On one line. Ⅱ becomes II, but no kanji or letter is ever changed for another."""
    found = []
    for char in clusters(" ".join(filter(None, re.split("[ \n]+", text))).translate(_ALIKE)):
        is_letter = unicodedata.category(char[0])[0] == "L"
        forms = [char] if is_letter else [char, unicodedata.normalize("NFKC", char)]
        if not (form := next(filter(_is_shift_jis, forms), None)):
            raise UnfitError(msg("Shift_JIS has no {name}", name=character_name(char)))
        found.append(form)
    return "".join(found).strip()


def _is_shift_jis(text: str) -> bool:
    """Windows's additions, such as 髙 and ①, are not."""
    with suppress(UnicodeError):
        return text.encode(_ENCODING).decode("shift_jis").replace("\u3000", " ").isprintable()
    return False


def _wrapped(words: Sequence[str]) -> list[str]:
    lines = [""]
    for word in words:
        if lines[-1] and _width(lines[-1] + word) > _WIDTH:
            # A sign must not start a line, so what is before it goes down too.
            kept = lines[-1].rstrip(_SIGNS + " \u3000")[:-1] if word[0] in _SIGNS else lines[-1]
            lines[-1:] = kept, lines[-1][len(kept) :]
        lines[-1] = (lines[-1] + word).lstrip()
    return [line.strip() for line in lines if line.strip()]
