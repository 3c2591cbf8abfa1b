"""Kana by sound: the syllabary, old spelling, and 決まり字."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile
from operator import eq

SYLLABARY = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわ"
)
"""The 44 kana that begin a card. A deck may add を and ん."""
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_VOICING = dict.fromkeys((0x3099, 0x309A))
_SMALL = "ぁぃぅぇぉゃゅょゎ"
_SAID_ANYWHERE = str.maketrans("ゐゑをぢづ", "いえおじず")
_SAID_INSIDE_A_PHRASE = str.maketrans("はひふへほ", "わいうえお")
_A_ROW, _E_ROW = "あかがさざただなはばぱまやらわゃ", "えけげせぜてでねへべぺめれ"
_O_ROW = "おこごそぞとどのほぼぽもよろおょ"
_BEFORE_U = dict(zip(_A_ROW, _O_ROW, strict=True)) | {
    e: f"{i}ょ" for e, i in zip(_E_ROW, "いきぎしじちじにひびぴみり", strict=True)
}


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def unvoiced(text: str) -> str:
    """Without ゛ and ゜, as torifuda are written."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_VOICING))


def kimariji(readings: Sequence[str]) -> list[str]:
    """For each, the shortest beginning that sounds like no other's, as it is spelled."""
    spelled = [[[c for c in p if c.isalnum()] for p in hiragana(r).split()] for r in readings]
    said = [_as_said(phrases) for phrases in spelled]
    shared = [0] * len(readings)
    order = sorted(range(len(readings)), key=said.__getitem__)
    for one, other in pairwise(order):
        alike = sum(takewhile(bool, map(eq, said[one], said[other])))
        shared[one], shared[other] = max(shared[one], alike), alike
    found = []
    for phrases, length in zip(spelled, shared, strict=True):
        kana = "".join(map("".join, phrases))
        end = length + 2 if kana[length + 1 : length + 2] in _SMALL else length + 1
        found.append(kana[:end])
    return found


def _as_said(phrases: list[list[str]]) -> list[str]:
    """A sound for each kana. あふこと is said おおこと, and けふ きょお."""
    sounds: list[str] = []
    for phrase in phrases:
        for position, kana in enumerate(phrase):
            sound = kana.translate(_SAID_ANYWHERE)
            sound = sound.translate(_SAID_INSIDE_A_PHRASE) if position else sound
            if position and sound == "う" and (sounds[-1] in _BEFORE_U or sounds[-1] in _O_ROW):
                sounds[-1], sound = _BEFORE_U.get(sounds[-1], sounds[-1]), "お"
            sounds.append(sound)
    return sounds
