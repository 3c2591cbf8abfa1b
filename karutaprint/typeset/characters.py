"""What Unicode and JLReq say of a character: its script, and where it may stand in a line.

`regex` has the properties but is slow to import, so everyday characters are answered without it.
"""

import re
import unicodedata
from functools import lru_cache

EVERYDAY = re.compile(
    "[\n -~²µ×é–—‘’“”…※→○●★☆\u3000-〇〈-】〜〝〟ぁ-ゖゝゞァ-ヾ\u4e00-\u9fff"
    "！％（），．／：；＝？～]"
)
MARKS = (
    "\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u200d\u20d0-\u20ff\u302a-\u302f\u3099\u309a"
    "\ufe00-\ufe0f\ufe20-\ufe2f\U000e0100-\U000e01ef"
)
"""As the inside of a character class, like the next two."""
ALPHABET = "A-Za-zÀ-ÖØ-öø-\u02c1\u0370-\u052f\u1d00-\u1dbf\u1e00-\u1fff\u2c60-\u2c7f\ua722-\ua7ff"
"""Latin, Greek and Cyrillic."""
WESTERN = f"{ALPHABET}!-~¡-¿\u02c2-\u02ff\u2010-\u2013\u2018-\u201e\u2070-\u20bf"
_WESTERN = re.compile(f"[{WESTERN}]")

# UAX 14's strict rules, with what JLReq adds: the wave dash (cl-03) and units (cl-13).
_NEVER_FIRST = (
    r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=SY}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{lb=PO}"
    r"\p{lb=BA}\p{lb=HY}\p{lb=GL}\p{lb=WJ}\p{lb=CM}\p{Pf}～〰－〱-〵ℓ㌀-㍗㍱-㍺㎀-㏟"
    # Class HH, which only the newest `regex` knows by name.
    "\u00ad\u058a\u05be\u1400\u2010\u2e17\u2e40\u2e5d\U00010d6e\U00010ead]"
)
_EVERYDAY_NEVER_FIRST = (
    "!%),-./:;?]|}–’”…\u3000、。々〉》」』】〜〟ぁぃぅぇぉっゃゅょゎゕゖゝゞ"
    "ァィゥェォッャュョヮヵヶ・ーヽヾ！％），．：；？～"
)
# JLReq adds the number sign (cl-12), and ※ belongs to the note that it starts.
_NEVER_LAST = r"[\p{lb=OP}\p{lb=PR}\p{lb=BB}\p{lb=GL}\p{lb=WJ}\p{Pi}#＃※]"
_EVERYDAY_NEVER_LAST = "#$(+[\\{‘“※〈《「『【〝（"


@lru_cache(maxsize=8192)
def never_first(char: str) -> bool:
    """行頭禁則."""
    return char in _EVERYDAY_NEVER_FIRST if EVERYDAY.match(char) else _has(_NEVER_FIRST, char)


@lru_cache(maxsize=8192)
def never_last(char: str) -> bool:
    """行末禁則."""
    return char in _EVERYDAY_NEVER_LAST if EVERYDAY.match(char) else _has(_NEVER_LAST, char)


def is_western(char: str) -> bool:
    return bool(_WESTERN.match(char))


def is_hiragana(char: str) -> bool:
    return "ぁ" <= char <= "ゟ"


def is_opening(char: str) -> bool:
    return unicodedata.category(char) in ("Ps", "Pi")


def _has(properties: str, char: str) -> bool:
    import regex

    return bool(regex.match(properties, char))
