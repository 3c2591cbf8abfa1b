"""The furigana that Excel keeps from a cell's typing, written out as ruby on the kanji alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from karutaprint.model.text import is_kanji, match_key, sound

_LONGEST_RUN = 255
_TYPED = re.compile(r"(?:[｜|][^｜|《》\n]*+)?《[^《》]*+》")


class Run(NamedTuple):
    """The reading of a part of the text, which is counted in UTF-16 units."""

    start: int
    end: int
    reading: str


def with_ruby(text: str, runs: Iterable[Run]) -> str:
    """Ruby that was typed stays, and a reading that does not match its text is left out."""
    positions = [at for at, char in enumerate(text) for _ in range(1 + (char > "\uffff"))]
    positions.append(len(text))
    typed = _typed(text)
    pieces, done = [], 0
    for run in sorted(runs):
        if not 0 <= run.start < run.end < len(positions) or positions[run.start] < done:
            continue
        start, end = positions[run.start], positions[run.end]
        pieces.append(text[done:start])
        for base, reading in _aligned(text[start:end], run.reading):
            is_free = typed.isdisjoint(range(start, start + len(base)))
            is_wanted = is_free and any(map(is_kanji, base)) and re.fullmatch("[ぁ-ゖー]+", reading)
            pieces.append(f"｜{base}《{reading}》" if is_wanted else base)
            start += len(base)
        done = end
    return "".join(pieces) + text[done:]


def _typed(text: str) -> set[int]:
    """The positions of ruby notation, with the characters that it glosses."""
    taken: set[int] = set()
    for found in _TYPED.finditer(text):
        start = found.start()
        while found[0][0] == "《" and start and _needs_reading(text[start - 1]):
            start -= 1
        taken.update(range(start, found.end()))
    return taken


def _needs_reading(char: str) -> bool:
    is_selector = char >= "\U000e0100" or "\ufe00" <= char <= "\ufe0f"
    return is_kanji(char) or char in "ヶヵ" or is_selector or char.isdigit()


def _hiragana(text: str) -> str:
    return "".join(sound(char) or char for char in match_key(text))


def _aligned(base: str, reading: str) -> Iterator[tuple[str, str]]:
    """Each stretch of `base` with its reading. Kana match themselves, and kanji take the rest."""
    parts = ["".join(chars) for _, chars in groupby(base, _needs_reading)]
    kana = [None if _needs_reading(part[0]) else _hiragana(part) for part in parts]
    said = _hiragana(reading) if len(base + reading) <= _LONGEST_RUN else ""
    forwards = _shares(kana, said)
    backwards = _shares([part and part[::-1] for part in reversed(kana)], said[::-1])
    if not forwards:
        yield base, ""
    elif forwards == [share[::-1] for share in reversed(backwards)]:
        yield from zip(
            parts,
            (s if k is None else "" for s, k in zip(forwards, kana, strict=True)),
            strict=True,
        )
    else:  # 物の怪 could be divided in two ways, so it is glossed as a whole.
        first, last = int(kana[0] is not None), len(parts) - (kana[-1] is not None)
        yield "".join(parts[:first]), ""
        yield "".join(parts[first:last]), "".join(forwards[first:last])
        yield "".join(parts[last:]), ""


def _shares(kana: list[str | None], said: str) -> list[str]:
    """`said` divided among the parts, each `None` taking as little as it can."""
    # Each `None` opens an atomic group, so that a reading that does not match fails at once.
    pattern = "".join(")(?>(.+?)" if k is None else f"({re.escape(k)})" for k in kana)
    found = re.match(f"(?>{pattern}$)", said)
    return list(found.groups()) if found else []
