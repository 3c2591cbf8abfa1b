"""The ruby notation of Japanese writers: ｜干支《えと》, or just 干支《えと》 after kanji."""

import re

from karutaprint.model.problems import NOWHERE, Place, error, excerpt
from karutaprint.model.text import Span, Text

_KANJI = "々〆〇ヶ\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff\ufe00-\ufe0f\U000e0100-\U000e01ef"
_NOTATION = re.compile(
    rf"""[｜|]《(?P<bracketed>[^《》]*)》
    | (?: [｜|](?P<marked>[^｜|《》\n]+) | (?<![{_KANJI}])(?P<kanji>[{_KANJI}]++) )
      《(?P<ruby>[^｜|《》\n]*)》""",
    re.VERBOSE,
)
_HINT = "Write ruby as ｜犬《いぬ》. For the brackets themselves, write ｜《…》."


def parse_ruby(source: str, place: Place = NOWHERE, *, bold: bool = False) -> Text:
    """Raises `KarutaError` for notation that is unfinished."""
    spans: list[Span] = []

    def add_plain(text: str) -> None:
        if spans and not spans[-1].ruby:
            text = spans.pop().text + text
        if text:
            spans.append(Span(text, bold=bold))

    def add_unmarked(text: str) -> None:
        if stray := re.search("[｜《》]", text):
            near = excerpt(text[max(0, stray.start() - 6) :], 16)
            raise error(f"the ruby near {near} is incomplete", _HINT, place)
        add_plain(text)

    position = 0
    for found in _NOTATION.finditer(source):
        add_unmarked(source[position : found.start()])
        position = found.end()
        if found["bracketed"] is not None:
            add_plain(f"《{found['bracketed']}》")
        elif (base := found["marked"] or found["kanji"]).strip() and found["ruby"].strip():
            spans.append(Span(base, found["ruby"].strip(), bold))
        else:
            raise error(f"the ruby {excerpt(found[0])} is empty", _HINT, place)
    add_unmarked(source[position:])
    return tuple(spans)
