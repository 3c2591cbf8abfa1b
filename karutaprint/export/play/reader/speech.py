"""What a synthetic voice is given to say for a card, and in which language."""

import re
from typing import NamedTuple

from karutaprint.model.cards.deck import Card
from karutaprint.model.text import Span, Text, is_japanese, is_latin, plain

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_OLD_KANA = str.maketrans("ゐゑヰヱ", "いえイエ")
_LANGUAGE_TAG = re.compile(r"[a-z]{2}(-[a-z0-9]{2,8})*", re.IGNORECASE)


class Speech(NamedTuple):
    lang: str
    text: str


def ways_to_say(card: Card, lang: str) -> list[Speech]:
    """The best first; the page takes the first that it has a voice for.

    A word in Latin letters is said in its own language, though it has a reading in kana.
    `lang` is for a text that shows no language, such as a number.
    """
    tag = plain(card.fields.get("lang", ())).replace("_", "-")
    own = tag if _LANGUAGE_TAG.fullmatch(tag) else None
    if given := card.fields.get("speech"):
        return [speech(given, lang, own)]
    texts = [card.reading or card.yomifuda]
    if _is_in_letters(plain(card.yomifuda)) and not (own or "").startswith("ja"):
        texts.insert(0, card.yomifuda)
    if lower := card.fields.get("lower"):  # A poem is read to its end, which is on the efuda.
        texts = [(*texts[-1], Span("。"), *(card.efuda or lower))]
    first, *others = dict.fromkeys(texts)
    return [speech(first, lang, own), *(speech(text, lang) for text in others)]


def speech(text: Text, lang: str, own: str | None = None) -> Speech:
    written = " ".join(plain(text).split())
    if _is_in_letters(written):
        # A voice spells out a word in capitals.
        shouted = written.isupper() and len(written) > 1
        return Speech(own or "en", written.lower() if shouted else written)
    if not is_japanese(written):
        return Speech(own or lang, written)
    # In katakana a reading is never taken for a particle, as は is for "wa".
    said = "".join(span.ruby.translate(_KATAKANA) or span.text for span in text)
    return Speech(own or "ja", " ".join(said.translate(_OLD_KANA).split()))


def _is_in_letters(text: str) -> bool:
    return is_latin(text) and any(map(str.isalpha, text))
