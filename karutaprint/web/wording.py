"""Problems and notes as the app shows them: they name its controls, never a flag or a file."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from karutaprint.messages.message import Message, msg, plural, some_of
from karutaprint.messages.problems import Problem
from karutaprint.web.controls import CONTROLS

UNEXPECTED = Problem(
    "unexpected",
    msg("something went wrong inside karutaprint"),
    msg("Nothing was lost. Reload the page, and try again."),
)
_MOST_SHOWN = 500
_TOO_LONG = msg("this is too long for the card")
_ANOTHER_PICTURE = msg("Choose another picture for this card.")
_ADVICE = {
    "cards-without-pictures": msg("To add one, drop it on the card's row."),
    "empty-deck": msg("Type a yomifuda under Cards."),
    "empty-yomifuda": msg("Type what the reader says, or remove the card."),
    "font-lacks-characters": msg("Choose another typeface under Look, or leave it as it is."),
    "picture-cropped": msg("Drag the picture on the card to choose what shows, or show all of it."),
    "locked": msg("Close the PDF viewer or other program that has it open, and try again."),
    "unwritable": msg("Check that the folder is still there, and try again."),
    "disk-full": msg("Free some space, and try again."),
    "no-picture": _ANOTHER_PICTURE,
    "no-heic": msg("Save the photo as JPEG."),
    "many-pages": msg(
        "If these are worksheets, use Add pictures. If not, save the one page by itself."
    ),
    "no-glyph": msg("Use another character, or choose a typeface that has it under Look."),
    "no-variant": msg("If the form matters, choose a typeface that has it under Look."),
    "other-faces": msg("If they must match, choose the earlier typeface under Look."),
    "unknown-order-list": msg(
        "Drop the file just as the shop gave it. "
        "A list of your own needs the columns 注文番号 and グループ."
    ),
    "no-reading": msg("Give the kanji their furigana, under the preview."),
    "ruby-in-brackets": msg("Remove the brackets, and type the furigana under the preview."),
    "ruby-incomplete": msg("Remove ｜《》, and type the furigana under the preview."),
    "same-reading": msg("Reword one of them."),
    "text-does-not-fit": msg("Shorten it, or put a space where a line may break."),
}
"""Where the command's hint would send a person to a file that the app writes for them."""


def said(message: Message, lang: str) -> str:
    return message.text(lang, partial(_control, lang))


def shown(
    problems: Iterable[Problem], lang: str, *, each_card: bool = True
) -> list[dict[str, object]]:
    """With `each_card`, a warning that stands for several cards' is given for each of them."""
    each = [one for problem in problems for one in _apart(problem, each_card)]
    worded: list[dict[str, object]] = [
        {
            "code": problem.code,
            "warning": problem.warning,
            "what": _sentence(
                said(_TOO_LONG if _is_too_long(problem) else problem.what, lang), lang
            ),
            "advice": said(_advice(problem), lang),
            "card": problem.card,
            "field": problem.field or _field_of(problem),
            "place": _place(problem, lang),
        }
        for problem in each[:_MOST_SHOWN]
    ]
    # An efuda with no words of its own shows the yomifuda's, and has the same fault.
    placed = [one | {"field": None} for one in worded if one["field"]]
    return list({tuple(one.values()): one for one in worded if one not in placed}.values())


def _apart(problem: Problem, each_card: bool) -> Sequence[Problem]:
    """The command lists the others by file and line, which mean nothing in the app."""
    if not (problem.gathered and all(one.card for one in problem.gathered)):
        return (problem,)
    first, *others = problem.gathered
    if each_card:
        return problem.gathered
    what = plural(
        "{what}; the same in {count} more place: {places}",
        "{what}; the same in {count} more places: {places}",
        len(others),
        what=first.what,
        places=some_of((one.card for one in others), 8),
    )
    return (replace(first, what=what),)


def _is_too_long(problem: Problem) -> bool:
    """The command names each box of the layout that it does not fit."""
    return problem.code == "text-does-not-fit" and bool(problem.card)


def _advice(problem: Problem) -> Message:
    if problem.code == "no-glyph" and not problem.card:  # Only cards have a choice of typeface.
        return msg("Use another character. Emoji cannot be printed.")
    if problem.code == "outside-project" and problem.card:
        return _ANOTHER_PICTURE
    return _ADVICE.get(problem.code, problem.advice)


def _sentence(clause: str, lang: str) -> str:
    return msg("{clause}.", clause=clause[:1].upper() + clause[1:]).text(lang)


def _field_of(problem: Problem) -> str | None:
    is_picture = problem.card and problem.file and not problem.line
    return "art" if is_picture else None


def _place(problem: Problem, lang: str) -> str:
    """The file, if no card or control stands for it."""
    if problem.card or not problem.file or (problem.file.name == "deck.yaml" and not problem.line):
        return ""
    if problem.line:
        return msg("{file}, line {line}", file=problem.file.name, line=problem.line).text(lang)
    return problem.file.name


def _control(lang: str, option: str, value: str) -> str:
    name = option.removeprefix("no-")
    if name not in CONTROLS:
        return f"{option}: {value}" if value else option  # As karutaprint.yaml has it.
    control = CONTROLS[name]
    choice = next((c.label for c in control.choices if c.value == value.lower()), value)
    if name != option:
        choice = msg("off")
    if choice:
        return msg("“{control}: {choice}”", control=control.label, choice=choice).text(lang)
    return msg("“{control}”", control=control.label).text(lang)
