"""Text with ruby, and the few ways in which it is compared."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    ruby: str = ""
    bold: bool = False


Text = tuple[Span, ...]

Translated = Mapping[str, Text]
"""Text by language code. Empty if there is none."""

# NFC would turn compatibility ideographs, which people have in their names, into other glyphs.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_HALF_WIDTH_KANA = re.compile("[\uff61-\uff9f]+")
_VOICED_APART = re.compile("[ぁ-ヾ][゛゜]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LINE_ENDS = re.compile("\r\n?|[\v\u2028\u2029]")
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def literal(text: str, bold: bool = False) -> Text:
    """A string as text, with nothing in it taken for notation."""
    return (Span(text, bold=bold),) if text else ()


def plain(text: Text) -> str:
    """What is written, without the ruby."""
    return "".join(span.text for span in text)


def spoken(text: Text) -> str:
    """What is said: ruby in place of the characters that it glosses."""
    return "".join(span.ruby or span.text for span in text)


def clusters(text: str) -> list[str]:
    """Characters, each with the marks and variation selectors that follow it."""
    found: list[str] = []
    for char in text:
        is_mark = unicodedata.category(char)[0] == "M" or char == "\u200d"
        if found and (is_mark or (char in "゛゜" and "ぁ" <= found[-1] <= "ヿ")):
            found[-1] += char
        else:
            found.append(char)
    return found


def in_language(text: Translated, lang: str) -> Text:
    """The text in `lang`, or else in the language that it was written in."""
    return text.get(lang) or next(iter(text.values()), ())


def tidy(text: str) -> str:
    """Undo the differences that only the program that saved the text has made."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", text)).replace("\u00a0", " ").replace("\t", " ")
    text = _HALF_WIDTH_KANA.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _VOICED_APART.sub(lambda found: _voiced(found[0]), text)
    return _COMPOSABLE.sub(lambda found: unicodedata.normalize("NFC", found[0]), text).strip()


def _voiced(pair: str) -> str:
    """か゛ is が, but あ゛ has no character of its own."""
    joined = unicodedata.normalize("NFC", pair[0] + chr(ord(pair[1]) - 2))
    return joined if len(joined) == 1 else pair


@lru_cache(maxsize=4096)
def match_key(name: str) -> str:
    """A key under which the ways of typing one name (case, width, dash) are equal."""
    key = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).translate(_DASHES)
    # A Japanese input method gives ー for the hyphen key.
    return re.sub(r"(?<=[0-9a-z])ー", "-", key.casefold()).strip()


def sound(text: str) -> str:
    """A key under which texts that are read alike are equal."""
    return "".join(char for char in match_key(text).translate(_HIRAGANA) if char.isalnum())


def is_kanji(char: str) -> bool:
    ranges = ("々", "〇"), ("\u3400", "\u9fff"), ("\uf900", "\ufaff"), ("\U00020000", "\U0003ffff")
    return any(first <= char <= last for first, last in ranges)


def is_japanese(text: str) -> bool:
    """Whether it has kana or kanji. Full-width punctuation alone does not count."""
    return any(("ぁ" <= char <= "ー" and char != "・") or is_kanji(char) for char in text)


def is_latin(text: str) -> bool:
    """Whether it has no Japanese, or is a Latin sentence that only quotes some."""
    japanese = sum(map(is_japanese, text))
    return not japanese or (4 * japanese < len(text) and len(re.findall("[a-z]{2} ", text)) >= 3)


def character_name(text: str) -> str:
    """A character with its code points, which a console can show even if it lacks the glyph."""
    codes = " ".join(f"U+{ord(char):04X}" for char in text)
    return f"{text} {codes}" if text.isprintable() else codes
