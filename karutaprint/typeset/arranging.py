"""The ways to divide a card's text into lines, from the author's own to the last resort.

Lengths are in ems.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from karutaprint.model.text import is_latin
from karutaprint.typeset.breaking import Line, balanced_lines, extent, trimmed, words
from karutaprint.typeset.joints import Joint

_MOST_PHRASES = 5
"""A tanka's five phrases each get a line. Beyond that, phrases share lines."""
_EASY_LINE = 8
_LONGEST_PHRASE = 10
"""A phrase up to this long is never divided merely to be set larger."""


class Way(NamedTuple):
    lines: Callable[[Line, float], list[Line]]
    """From one paragraph and the measure."""
    merit: float
    """What its type size counts for, against the first way's. At 0 it is only a last resort."""


UNBROKEN = (Way(lambda cells, _: [trimmed(cells)], 1),)


def ways_to_wrap(paragraphs: Sequence[Line]) -> tuple[Way, ...]:
    phrases = [phrase for cells in paragraphs for phrase in words(cells, Joint.SPACE)]
    is_long = any(extent(phrase) > _LONGEST_PHRASE for phrase in phrases)
    is_undivided = len(phrases) == 1 and _is_japanese(phrases[0])
    # A list such as "near, close by, short" breaks at its commas if there is room.
    by_item = Way(partial(balanced_lines, least=Joint.SPACE_AFTER_STOP), 1)
    return (
        *(() if any(map(_is_japanese, paragraphs)) else (by_item,)),
        Way(_evenly if is_undivided else _as_written, 1),
        Way(partial(_phrase_by_phrase, least=Joint.PHRASE), 0.9 * is_long),
        Way(partial(_phrase_by_phrase, least=Joint.GUESS), 0.8 * is_long),
        Way(partial(balanced_lines, least=Joint.SPACE), 0.75 * is_long),
        Way(partial(balanced_lines, least=Joint.PHRASE), 0.7 * is_long),
        Way(partial(balanced_lines, least=Joint.GUESS), 0.6 * is_long),
        Way(partial(_phrase_by_phrase, least=Joint.IN_WORD), 0.5 * is_long),
        Way(partial(balanced_lines, least=Joint.IN_WORD), 0.4 * is_long),
    )


def _is_japanese(cells: Line) -> bool:
    return not is_latin("".join(cell.text for cell in cells))


def _as_written(cells: Line, measure: float) -> list[Line]:
    phrases = words(cells, Joint.SPACE)
    if len(phrases) > _MOST_PHRASES or not _is_japanese(cells):
        return balanced_lines(cells, measure, Joint.SPACE)
    return phrases


def _evenly(cells: Line, measure: float) -> list[Line]:
    """A text with no spaces, in lines that are easy to take in, or a little more for a phrase."""
    least = _for_script(cells, Joint.PHRASE)
    lines = balanced_lines(cells, _EASY_LINE, least)
    if len(lines) == 1 or least is Joint.IN_KANA:
        return lines
    loose = balanced_lines(cells, _EASY_LINE + 1, least)
    return loose if len(loose) == len(lines) else lines


def _phrase_by_phrase(cells: Line, measure: float, least: Joint) -> list[Line]:
    """As written, but with each long phrase divided."""
    if least is Joint.GUESS:
        least = _for_script(cells, least)
    return [
        line
        for phrase in _as_written(cells, measure)
        for line in (
            balanced_lines(phrase, max(measure, _EASY_LINE), least)
            if extent(phrase) > _LONGEST_PHRASE
            else [phrase]
        )
    ]


def _for_script(cells: Line, least: Joint) -> Joint:
    """In hiragana alone, phrases are only guessed at, so they are preferred but not insisted on."""
    letters = (char for cell in cells for char in cell.text if char.isalpha())
    return Joint.IN_KANA if all("ぁ" <= char <= "ゟ" or char == "ー" for char in letters) else least
