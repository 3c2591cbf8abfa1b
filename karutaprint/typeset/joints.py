"""How good a place each gap between two cells is for a line break."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from karutaprint.model.text import clusters, is_japanese, is_kanji
from karutaprint.typeset.cells import Cell
from karutaprint.typeset.characters import (
    is_hiragana,
    is_opening,
    is_western,
    never_first,
    never_last,
)

_STOPS = "、。，．！？‼⁇⁈⁉：；・…‥!?,;:"
_BRACKETS = "」』）〕］｝〉》】〗〙〟”)"
_PARTICLES = "はがにのへともてで"
_PAIRED = "—―─━…‥"


class Joint(IntEnum):
    """From the worst to the best."""

    NEVER = 0
    IN_WORD = 1
    IN_KANA = 2
    """Between two hiragana, where nothing shows whether a word ends."""
    AFTER_PARTICLE = 3
    """The same, after one that is often a particle."""
    GUESS = 4
    """Probably between words."""
    PHRASE = 5
    PUNCTUATION = 6
    SPACE = 7
    SPACE_AFTER_STOP = 8


def joints(cells: Sequence[Cell]) -> tuple[Joint, ...]:
    """The joint before each cell of a paragraph, and one more for its end."""
    return _joints(tuple(cell.text for cell in cells))


def at_space(before: Cell, after: Cell) -> bool:
    """Whether the joint is `SPACE` or better, without the cost of finding phrases."""
    return before.is_space and _may_break(before.text, after.text)


@lru_cache(maxsize=4096)
def _joints(texts: tuple[str, ...]) -> tuple[Joint, ...]:
    starts = _phrase_starts("".join(texts))
    found, stopped = [Joint.NEVER], False
    for offset, (before, after) in zip(accumulate(map(len, texts)), pairwise(texts), strict=False):
        joint = _between(before, after)
        if joint is Joint.SPACE and stopped:
            joint = Joint.SPACE_AFTER_STOP
        stopped = before[-1] in _STOPS or (stopped and before in _BRACKETS)
        if Joint.NEVER < joint < Joint.PUNCTUATION:
            joint = Joint.PUNCTUATION if stopped else max(joint, starts.get(offset, joint))
        found.append(joint)
    return (*found, Joint.SPACE_AFTER_STOP)


@lru_cache(maxsize=16384)
def _between(before: str, after: str) -> Joint:
    """What the two neighbours alone say."""
    last, first = before[-1], after[0]
    if not _may_break(before, after):
        return Joint.NEVER
    if last.isspace():
        return Joint.SPACE
    # A particle stays with the bracket before it, and a gloss with the word that it explains.
    if (last in _BRACKETS and not is_hiragana(first)) or (is_opening(first) and first not in "（("):
        return Joint.PHRASE
    if last == "を" and first not in "もば":
        return Joint.PHRASE
    if is_opening(first) or last in "-/／〜～→＝":
        return Joint.GUESS
    if is_hiragana(last) and last not in "おごっ" and not is_hiragana(first) and first.isalnum():
        return Joint.GUESS
    if (is_hiragana(last) or last == "ー") and is_hiragana(first) and first not in "んを":
        return Joint.AFTER_PARTICLE if last in _PARTICLES else Joint.IN_KANA
    return Joint.IN_WORD


def _may_break(before: str, after: str) -> bool:
    last, first = clusters(before)[-1][0], after[0]
    if first.isspace():
        return False
    if last.isspace():
        return not never_first(first) or first in "〜～" or (len(after) > 1 and after[1].isalnum())
    if never_first(first) or never_last(last):
        return False
    if last.isdigit() or (last == first and last in _PAIRED):
        return False  # A number stays with its counter, and a double dash in one piece.
    if last in "-/" and first.isalpha():
        return True
    return not (_is_alphabetic(last) and _is_alphabetic(first))


def _is_alphabetic(char: str) -> bool:
    return is_western(char) or ("０" <= char <= "ｚ" and char.isalnum())


def _phrase_starts(text: str) -> dict[int, Joint]:
    if not is_japanese(text):
        return {}
    phrases = _parser()(text)
    starts = accumulate(map(len, phrases))
    # The conditional of proverbs, as in ちりもつもれば, is one that BudouX misses.
    return {found.end(): Joint.GUESS for found in re.finditer("[えけげせてねべめれ]ば", text)} | {
        start: _trust(*pair) for start, pair in zip(starts, pairwise(phrases), strict=False)
    }


def _trust(before: str, after: str) -> Joint:
    """BudouX is right where the script changes, but also finds いの/ししが and 完全受/注生産."""
    if is_kanji(before[-1]) and is_kanji(after[0]):
        return Joint.GUESS if len(before) <= 2 else Joint.IN_WORD
    return Joint.GUESS if all(map(is_hiragana, before[-4:] + after[0])) else Joint.PHRASE


@cache
def _parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
