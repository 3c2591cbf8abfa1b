"""Sentences that are translated when they are shown.

A message is written whole, in English, with `{blanks}` for its arguments; `ja.po` has the Japanese.
It refers to an option in backticks, as in `--paper a4`, which each front end spells in its own way.
"""

import gettext
import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files

from msgspec import Struct

Speller = Callable[[str, str], str]
"""From an option's name, such as `card-size`, and its value if it has one, to the words for it."""

OPTION = re.compile(r"`--([^` ]+) ?([^`]*)`")
_MOST_CHOICES = 30


def as_flag(name: str, value: str) -> str:
    return f"--{name} {value}".rstrip()


class Message(Struct, frozen=True):
    english: str
    arguments: tuple[tuple[str, object], ...] = ()
    """A message among them is translated too, and a tuple is listed."""
    english_plural: str = ""

    def text(self, lang: str = "en", spell: Speller = as_flag) -> str:
        def shown(value: object) -> object:
            if isinstance(value, tuple) and not hasattr(value, "_fields"):
                return _COMMA.text(lang).join(str(shown(item)) for item in value)
            return value.text(lang, spell) if isinstance(value, Message) else value

        blanks = {name: shown(value) for name, value in self.arguments}
        # Options are found before the blanks are filled, so that users' text is never one.
        parts = [part.format_map(blanks) for part in OPTION.split(self._template(lang))]
        options = map(spell, parts[1::3], parts[2::3])
        return "".join(text + next(options, "") for text in parts[::3])

    def _template(self, lang: str) -> str:
        if not self.english_plural:
            return _catalogue(lang).gettext(self.english)
        is_one = dict(self.arguments)["count"] == 1
        return _catalogue(lang).ngettext(self.english, self.english_plural, 1 if is_one else 2)


def msg(english: str, /, **arguments: object) -> Message:
    return Message(english, tuple(arguments.items()))


def plural(one: str, many: str, /, count: int, **arguments: object) -> Message:
    return Message(one, (("count", count), *arguments.items()), many)


_COMMA = msg(", ")


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    if lang == "en":
        return gettext.NullTranslations()
    with (files(__package__) / f"{lang}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def translations(lang: str) -> dict[str, str]:
    """Each message by its English, for a page that fills the blanks itself."""
    every = getattr(_catalogue(lang), "_catalog", {})  # gettext has no public way to list them.
    return {key if isinstance(key, str) else key[0]: text for key, text in every.items() if key}


def excerpt(text: str, limit: int = 40) -> Message:
    """A user's text, quoted and cut short."""
    flat = "".join(char if char.isprintable() else " " for char in text[:limit])
    return msg('"{text}"', text=flat + "…" if len(text) > limit else flat)


def some_of(items: Iterable[object], most: int = 12) -> object:
    """An argument that lists the first few, and counts the rest."""
    every = tuple(items)
    if len(every) <= most:
        return every
    return msg("{first} and {rest} more", first=every[:most], rest=len(every) - most)


def choices_hint(word: str, choices: Iterable[str]) -> Message:
    """Name the choice that `word` most resembles, and list the choices."""
    from difflib import get_close_matches

    known = tuple(choices)
    listed = known if len(known) <= _MOST_CHOICES else (*known[:8], "…", known[-1])
    if close := get_close_matches(word, known, n=1, cutoff=0.7):
        return msg("Did you mean {close}? Choose from: {choices}.", close=close[0], choices=listed)
    return msg("Choose from: {choices}.", choices=listed)
