"""The ruby notation of Japanese writers: ｜干支《えと》, or just 干支《えと》 after kanji."""

import re

from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import NOWHERE, KarutaError, Place, Problems, error
from karutaprint.model.text import Span, Text, is_japanese, is_kanji

_NOTATION = re.compile(r"(?:(?P<bar>[｜|])(?P<base>[^｜|《》\n]*+))?《(?P<ruby>[^｜|《》\n]*)》")
_HINT = msg("Write ruby as ｜犬《いぬ》. For the brackets themselves, write ｜《…》.")
_BRACKETED_KANA = re.compile(r"[（(]([ぁ-ゖー]+)[）)]")


def parse_ruby(source: str, place: Place = NOWHERE) -> Text:
    """Raises `KarutaError` for notation that is unfinished."""
    spans: list[Span] = []

    def add_plain(text: str) -> None:
        if spans and not spans[-1].ruby:
            text = spans.pop().text + text
        if text:
            spans.append(Span(text))

    def add_unmarked(text: str) -> None:
        if stray := re.search("[｜《》]", text):
            raise _incomplete(text[max(0, stray.start() - 6) :], place)
        add_plain(text)

    position = 0
    for found in _NOTATION.finditer(source):
        before, position = source[position : found.start()], found.end()
        base = found["base"] if found["bar"] else _last_kanji(before)
        add_unmarked(before if found["bar"] else before.removesuffix(base))
        if found["bar"] and not base:
            add_plain(f"《{found['ruby']}》")
        elif base.strip() and found["ruby"].strip():
            spans.append(Span(base, found["ruby"].strip()))
        else:
            raise _incomplete(found[0], place)
    add_unmarked(source[position:])
    return tuple(spans)


def warn_of_doubtful_ruby(source: str, problems: Problems, place: Place = NOWHERE) -> None:
    """Warn of what is valid notation, but will hardly print as its author meant."""
    for found in _NOTATION.finditer(source):
        base, ruby = found["base"] or "", found["ruby"].strip()
        if (kanji := _last_kanji(base)) and _is_too_wide(base.removesuffix(kanji), ruby):
            message = msg(
                "the ruby {ruby} is spread over all of {text}",
                ruby=excerpt(ruby, 16),
                text=excerpt(base, 16),
            )
            hint = msg(
                "Put ｜ just before the characters that it reads, as in {notation}.",
                notation=_written(kanji, ruby),
            )
            problems.warn("ruby-too-wide", message, hint, place)
    for found in _BRACKETED_KANA.finditer(source):
        if kanji := _last_kanji(source[: found.start()]):
            message = msg(
                "{text} is printed as it is, and not as ruby", text=excerpt(kanji + found[0], 24)
            )
            hint = msg("For ruby, write {notation}.", notation=_written(kanji, found[1]))
            problems.warn("ruby-in-brackets", message, hint, place)
            break


def _written(base: str, ruby: str) -> str:
    return f"｜{base}《{ruby}》"


def _is_too_wide(lead: str, ruby: str) -> bool:
    """Whether `lead`, which comes before the base's last kanji, is no part of the reading."""
    if not is_japanese(ruby) or not all(char < "ァ" for char in ruby if char != "ー"):
        return False  # Katakana and Latin ruby may gloss a whole phrase.
    hiragana = re.findall("[ぁ-ゖ]", lead)
    has_gap = bool(re.search(r"[\s、。（(]", lead)) and len(ruby) <= len(lead)
    return has_gap or any(char not in ruby for char in hiragana)


def _incomplete(near: str, place: Place) -> KarutaError:
    message = msg("the ruby near {text} is incomplete", text=excerpt(near, 16))
    return error("ruby-incomplete", message, _HINT, place)


def _last_kanji(text: str) -> str:
    """With ヶ, as in 三ヶ日, and with any variation selectors."""
    start = len(text)
    while start and (
        is_kanji(char := text[start - 1])
        or char == "ヶ"
        or char >= "\U000e0100"
        or "\ufe00" <= char <= "\ufe0f"
    ):
        start -= 1
    return text[start:]
