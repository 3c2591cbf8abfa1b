"""A value as Excel's number format shows it (ECMA-376 part 1, 18.8.31)."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

BUILT_IN = {
    **dict(enumerate(["General", "0", "0.00", "#,##0", "#,##0.00"])),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"], start=9)),
    **dict.fromkeys([37, 38], "#,##0;-#,##0"),
    **dict.fromkeys([39, 40], "#,##0.00;-#,##0.00"),
    **dict.fromkeys([*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)], "yyyy/m/d"),
    48: "##0.0E+0",
    49: "@",
}
"""As Japanese Excel has them. No date is shown, so one code stands for them all."""

_LONGEST_CODE = 255
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|e[+-]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_UNSEEN = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]|\*.")
_CURRENCY = re.compile(r"\[\$([^-\]]*)(-\w{1,4}|-[a-z]{2}-\w+)?\]", re.IGNORECASE)
_DATE_PART = re.compile(r"[ymdhsge]|\[(h+|m+|s+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_PLACES = "0#?"
_PADDING = {"0": "0", "#": "", "?": " "}
_WORD = "\0"
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_FRACTION = re.compile(r"(\0*)(?:([#0?,]+)(\0+))?[#0?]+/([#0?]+|[1-9]\d*)(\0*)")


class CannotShowError(Exception):
    """The format asks for something that is not imitated here, such as kanji numerals."""


class DateError(CannotShowError):
    """The format is that of a date or a time."""


class _Section(NamedTuple):
    pattern: str
    """With `_WORD` in place of each of `words`, and G for General."""
    words: tuple[str, ...]
    condition: tuple[str, Decimal] | None

    def worded(self, pattern: str, text: str = "") -> str:
        words = iter(self.words)
        shown = re.sub("[\0@]", lambda found: text if found[0] == "@" else next(words), pattern)
        return shown.strip()


def general(number: float) -> str:
    return f"{number:.15g}".upper()


def show_text(text: str, code: str) -> str:
    """Raises `CannotShowError`."""
    if "@" not in code or code == "@":
        return text
    section = _section(_split(code)[-1])
    if section.pattern.count("@") > 2:
        raise CannotShowError
    return section.worded(section.pattern, text) if "@" in section.pattern else text


def show_number(number: float, code: str) -> str:
    """Raises `CannotShowError`."""
    value = Decimal(general(number))
    sections = [s for s in map(_section, _split(code)[:3]) if "@" not in s.pattern]
    if not value.is_finite():
        raise CannotShowError
    if not sections:
        return general(number)
    section, is_signed = _choose(sections, value)
    digits = _digits(abs(value), section.pattern)
    sign = "-" if is_signed and value < 0 and re.search("[1-9]", digits) else ""
    return sign + section.worded(digits)


@lru_cache(maxsize=256)
def _split(code: str) -> tuple[tuple[str, ...], ...]:
    if len(code) > _LONGEST_CODE:
        raise CannotShowError
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


@lru_cache(maxsize=256)
def _section(tokens: tuple[str, ...]) -> _Section:
    if any(_DATE_PART.fullmatch(token.lower()) for token in tokens):
        raise DateError
    pattern, words, condition = "", [], None
    for token in tokens:
        if found := _CONDITION.fullmatch(token):
            condition = found[1], Decimal(found[2])
        elif token.lower() == "general":
            pattern += "G"
        elif re.fullmatch("[0-9#?.,%/@]|[eE][+-]", token):
            pattern += token.upper()
        elif not _UNSEEN.fullmatch(token.lower()):
            pattern += _WORD
            words.append(_word(token))
    return _Section(pattern, tuple(words), condition)


def _word(token: str) -> str:
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    if token[0] == "[":
        raise CannotShowError
    return {'"': token[1:-1], "\\": token[1:], "_": " "}.get(token[0], token)


def _choose(sections: list[_Section], value: Decimal) -> tuple[_Section, bool]:
    """The section for a value, and whether it leaves the minus sign to be added."""
    if any(section.condition for section in sections):
        if value < 0:  # Whether Excel then shows the sign follows no published rule.
            raise CannotShowError
        for section in sections:
            sign, limit = section.condition or ("=", value)
            if _COMPARISONS[sign](value, limit):
                return section, False
        raise CannotShowError
    if value < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _digits(value: Decimal, pattern: str) -> str:
    if "G" in pattern:
        return pattern.replace("G", general(float(value)))
    value = value.scaleb(2 * pattern.count("%"))
    if "/" in pattern:
        return _fraction(value, pattern)
    if found := re.fullmatch(r"([^E]*)E([+-])([^E]*)", pattern):
        return _scientific(value, *found.groups())
    return _decimal(value, pattern)


def _count(pattern: str) -> int:
    return sum(char in _PLACES for char in pattern)


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _decimal(value: Decimal, pattern: str) -> str:
    if re.search(r"[1-9E]|\..*\.", pattern):
        raise CannotShowError
    if not _count(pattern):
        return pattern
    thousands = sum(map(len, re.findall(r"(?<=[0#?]),+(?![0#?,])", pattern)))
    before, point, after = pattern.replace(",", "").partition(".")
    rounded = _rounded(value.scaleb(-3 * thousands), _count(after))
    whole, _, part = f"{rounded:f}".partition(".")
    before = _fill(before if _count(before) else before + "#", whole.lstrip("0"))
    if re.search("[0#?],+[0#?]", pattern):
        before = re.sub(r"(?<=\d)(?=(\d{3})+(?!\d))", ",", before)
    decimals = iter(part.rstrip("0"))
    return before + point + re.sub("[0#?]", lambda at: next(decimals, _PADDING[at[0]]), after)


def _fill(pattern: str, digits: str) -> str:
    """From the right. The first place takes all that the others cannot."""
    spare = len(digits) - _count(pattern)
    pieces = iter(
        [digits[: spare + 1], *digits[spare + 1 :]] if spare > 0 else [""] * -spare + [*digits]
    )
    return re.sub("[0#?]", lambda at: next(pieces) or _PADDING[at[0]], pattern)


def _scientific(value: Decimal, mantissa: str, plus: str, power: str) -> str:
    before, _, after = mantissa.partition(".")
    step = _count(before)
    if not step or (step > 1 and "#" not in before):
        raise CannotShowError
    exponent = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-exponent), _count(after)) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else plus.strip("-")
    return f"{_decimal(value.scaleb(-exponent), mantissa)}E{sign}{_fill(power, str(abs(exponent)))}"


def _fraction(value: Decimal, pattern: str) -> str:
    if not (found := _FRACTION.fullmatch(pattern)):
        raise CannotShowError
    before, mixed, between, below, after = found.groups("")
    if below[0] in _PLACES:
        nearest = Fraction(value).limit_denominator(10 ** len(below) - 1)
        top, bottom = nearest.as_integer_ratio()
    else:
        top, bottom = int(_rounded(value * int(below), 0)), int(below)
    if not mixed:
        return f"{before}{top}/{bottom}{after}"
    whole, top = divmod(top, bottom)
    units = _decimal(Decimal(whole), mixed)
    if not top:
        return before + (units if whole else "0") + between + after
    return f"{before}{units}{between}{top}/{bottom}{after}"
