"""What was read from a pile, sorted into one drawing for each card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from karutaprint.load.scans.pile import Leaf, Read
from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import Problem
from karutaprint.model.worksheet import Drawing, Miss

_MISSES = {
    "codes": (
        msg("fewer than three of its four codes can be read"),
        msg(
            "Take it again, sharp, with all four codes in view. If they are drawn over, "
            "cut out the picture and paste it on a new sheet for this card."
        ),
    ),
    "bent": (
        msg("the paper is folded or curled too much, or two copies of it are in view"),
        msg("Press it flat, and take it again on its own."),
    ),
    "cut": (
        msg("part of the frame is out of view"),
        msg("Take it again, with the whole sheet in view."),
    ),
}


class Found(NamedTuple):
    leaf: Leaf
    drawing: Drawing


def by_card(reads: Sequence[Read]) -> dict[str, list[Found]]:
    """Each card's different drawings. The one to use is last: a retake, and never a spare blank."""
    found: defaultdict[str, dict[bytes, Found]] = defaultdict(dict)
    for leaf, sheets, _ in reads:
        for sheet in sheets:
            if isinstance(sheet, Drawing):
                found[sheet.label.id][sheet.jpeg] = Found(leaf, sheet)
    return {
        id: sorted(found[id].values(), key=lambda one: not one.drawing.is_blank)
        for id in sorted(found)
    }


def unread(reads: Sequence[Read]) -> Iterator[Problem]:
    """A warning for each page that gave nothing, and for each sheet that no page gave."""
    drawn = by_card(reads)
    for leaf, sheets, faults in reads:
        for fault in faults:
            yield _warning(fault.code, leaf, fault.what, fault.advice)
        misses = [sheet for sheet in sheets if isinstance(sheet, Miss)]
        for label, reason in misses:
            # The edge of a neighbour on the desk is no mistake, if it has a photo of its own.
            if len(misses) == len(sheets) or label.id not in drawn:
                yield _warning("sheet-unread", leaf, *_MISSES[reason], label.id)
        if not sheets and not faults:
            hint = msg("If it is one, take it again: sharp, whole, and from straight above.")
            yield _warning("no-worksheet", leaf, msg("no worksheet is found here"), hint)


def _warning(code: str, leaf: Leaf, what: Message, hint: Message, id: str | None = None) -> Problem:
    return Problem(code, leaf.about(what), hint, leaf.path, card=id, warning=True)
