"""A layout that was drawn for one card size, on a card of another."""

from collections.abc import Sequence
from typing import NamedTuple

from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.frame import Frame, Item, Placed
from karutaprint.model.geometry import SAFE_AREA, Matrix, Rect, Size
from karutaprint.model.layout import Box


class Scaling(NamedTuple):
    """The safe area keeps its width. What lies inside it is scaled, and stays by its own edges."""

    card: Size
    factor: float

    @classmethod
    def between(cls, drawn: Size, card: Size) -> "Scaling":
        old, new = drawn.grown(-SAFE_AREA), card.grown(-SAFE_AREA)
        return cls(card, min(new.width / old.width, new.height / old.height))

    def rect(self, box: Box) -> Rect:
        x, width = self._span(box.left, box.right, box.width, self.card.width)
        y, height = self._span(box.top, box.bottom, box.height, self.card.height)
        if min(width, height) <= 0:
            hint = msg("Check its edges against the card's size.")
            raise error("empty-box", msg("this box has no width or no height"), hint, box.place)
        return Rect(x, y, width, height)

    def in_corners(self, frame: Frame, rect: Rect, taken: Sequence[Rect]) -> list[Item]:
        """`frame` mirrored into each corner where its part `rect` would overlap nothing `taken`."""
        width, height = self.card
        return [
            Placed(frame, Matrix(1 - 2 * x, 0, 0, 1 - 2 * y, width * x, height * y))
            for x, left in enumerate((rect.x, width - rect.right))
            for y, top in enumerate((rect.y, height - rect.bottom))
            if not any(map(Rect(left, top, *rect.size).overlaps, taken))
        ]

    def _span(
        self, start: float | None, end: float | None, length: float | None, whole: float
    ) -> tuple[float, float]:
        before, after = self._inset(start or 0), self._inset(end or 0)
        if length is None:
            return before, whole - before - after
        length *= self.factor
        if start is not None:
            return before, length
        return (whole - length) / 2 if end is None else whole - after - length, length

    def _inset(self, distance: float) -> float:
        return min(distance, SAFE_AREA) + max(0, distance - SAFE_AREA) * self.factor
