"""Readings guessed by Janome, and placed as ruby on the kanji that a child has not yet learnt."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from threading import Lock
from typing import Any

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.load.tables.stored_ruby import Run, with_ruby
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.layout import Record
from karutaprint.model.text import is_kanji
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.workspace import Workspace

LAST_GRADE = 6
_EXTRA = "janome"
_CORRECTIONS = BUNDLED / "data" / "furigana.yaml"
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_NOTATION_OR_CHARACTER = re.compile(f"《[^《》]*》|[｜|]|(.)[{_SELECTORS}]*", re.DOTALL)
_RUBY = re.compile("｜([^｜《》]+)《[^《》]+》")
_NUMERALS = str.maketrans("123456789１２３４５６７８９", "一二三四五六七八九" * 2)
_NUMBER = re.compile(r"[\d一二三四五六七八九十百千万]+")
_LONGEST_CORRECTION = 4
_TOKENIZING = Lock()


class _Corrections(Record, frozen=True, kw_only=True):
    words: dict[str, str]
    after_a_number: dict[str, str]


def has_dictionary() -> bool:
    return find_spec(_EXTRA) is not None


class Drafter:
    """For readers who have finished school year `grade`. Making one raises `KarutaError`."""

    def __init__(self, grade: int) -> None:
        if not has_dictionary():
            message = msg("the dictionary for furigana is not installed")
            hint = msg("Install it with: pip install {packages}", packages=_EXTRA)
            raise error("no-dictionary", message, hint)
        from kanji_lists import KYOIKU

        years = (getattr(KYOIKU.REIWA2, f"GRADE{year}") for year in range(1, grade + 1))
        self._learnt = frozenset("々").union(*years)

    def draft(self, text: str, *, stored: str = "", said: str = "", initial: bool = False) -> str:
        """Typed ruby stays. Then come what Excel `stored`, what is `said`, and last a guess.

        With `initial`, the first word has ruby even if it is easy, to give the card its kana.
        """
        if not any(map(is_kanji, text)):
            return text
        full = stored or text
        full = with_ruby(full, _phrase_by_phrase(full, said))
        full = with_ruby(full, _guesses(full))
        return self._without_easy(full, text, initial)

    def unread(self, text: str) -> list[str]:
        """The kanji of a drafted text that need ruby and have none."""
        bare = re.sub(r"[｜|][^｜|《》]*《[^《》]*》|[^\sぁ-ヴー、。]+《[^《》]*》", "", text)
        return list(filter(self._is_hard, bare))

    def _is_hard(self, char: str) -> bool:
        return is_kanji(char) and char not in self._learnt

    def _without_easy(self, full: str, typed: str, initial: bool) -> str:
        """A compound such as 三回目 keeps all of its ruby, or none."""

        def kept(word: re.Match[str]) -> str:
            is_first = initial and not any(map(str.isalnum, full[: word.start()]))
            if is_first or any(map(self._is_hard, word[0])):
                return word[0]
            return _RUBY.sub(lambda ruby: ruby[0] if ruby[0] in typed else ruby[1], word[0])

        return re.sub(f"(?:{_RUBY.pattern})+", kept, full)


def _run(text: str, start: int, end: int, reading: str) -> Run:
    start, end = (len(text[:at].encode("utf-16-le")) // 2 for at in (start, end))
    return Run(start, end, reading)


def _phrase_by_phrase(text: str, said: str) -> Iterator[Run]:
    phrases, readings = list(re.finditer(r"\S+", text)), said.split()
    if len(phrases) == len(readings):
        for phrase, reading in zip(phrases, readings, strict=True):
            yield _run(text, *phrase.span(), reading)


def _guesses(text: str) -> Iterator[Run]:
    """The dictionary sees the sentence without its notation, since a reading depends on context."""
    characters = [found for found in _NOTATION_OR_CHARACTER.finditer(text) if found[1]]
    sentence, end = "".join(found[1] for found in characters), 0
    for word, reading in _words(sentence):
        start = sentence.index(word, end)
        end = start + len(word)
        yield _run(text, characters[start].start(), characters[end - 1].end(), reading)


def _words(sentence: str) -> Iterator[tuple[str, str]]:
    with _TOKENIZING:
        tokenizer, corrections = _dictionary()
        tokens = [(token.surface, token.reading) for token in tokenizer.tokenize(sentence)]
    at = 0
    while at < len(tokens):
        (word, reading), length = tokens[at], 1
        if at and _NUMBER.fullmatch(tokens[at - 1][0]):  # 十一人 has no ひとり in it.
            reading = corrections.after_a_number.get(word, reading)
        else:
            for count in range(1, min(_LONGEST_CORRECTION, len(tokens) - at) + 1):
                joined = "".join(surface for surface, _ in tokens[at : at + count])
                if better := corrections.words.get(joined.translate(_NUMERALS)):
                    word, reading, length = joined, better, count
        yield word, reading
        at += length


@cache
def _dictionary() -> tuple[Any, _Corrections]:
    from janome.tokenizer import Tokenizer

    problems = Problems()
    tree = read_yaml(Workspace(BUNDLED), _CORRECTIONS, problems)
    return Tokenizer(), read_record(_Corrections, tree, Place(_CORRECTIONS), problems)
