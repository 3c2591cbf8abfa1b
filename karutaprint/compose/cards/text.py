"""Text in a card's boxes: as large as fits, and one size across the deck where a box asks."""

from collections.abc import Iterable
from contextlib import suppress

from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.cards.scaling import Scaling
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Problems, error
from karutaprint.model.deck import Card
from karutaprint.model.drawing.frame import Item
from karutaprint.model.geometry import POINTS_PER_MM, Size
from karutaprint.model.layout import Box, Layer
from karutaprint.model.project import Project
from karutaprint.model.text import Text, is_japanese, plain
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.lines import SLACK_BEFORE
from karutaprint.typeset.shaping import clusters, face_for
from karutaprint.typeset.style import TextStyle, Voice


class TextSetter:
    def __init__(self, project: Project, problems: Problems) -> None:
        self._project, self._problems = project, problems
        self.borrowed: set[str] = set()
        """The characters that `--font` lacks."""
        self._set: dict[tuple[Layer, Text], list[Item]] = {}
        self._shared_sizes: dict[Layer, float] = {}

    def field(
        self, layer: Layer, plates: Plates, text: Text, peers: Iterable[tuple[Card, Text]]
    ) -> list[Item]:
        """`peers` are all the cards of the deck that show this box, each with its text."""
        if layer.box.uniform and layer not in self._shared_sizes:
            self._shared_sizes[layer] = self._size_for_all(layer.box, plates.scaling, peers)
        if self._project.style.font:
            self._note_borrowed(text, layer.box)
        if (layer, text) not in self._set:
            largest = self._shared_sizes.get(layer)
            self._set[layer, text] = self.labelled(layer, plates, text, largest)
        return self._set[layer, text]

    def labelled(
        self, layer: Layer, plates: Plates, text: Text, largest: float | None = None
    ) -> list[Item]:
        box, scaling = layer.box, plates.scaling
        rect = scaling.rect(box)
        low, high = (limit * scaling.factor for limit in box.size)
        fitter = self._fitter(box, scaling, text)
        if not (size := fitter.largest_size(low, largest or high)):
            raise error(
                "text-does-not-fit",
                msg(
                    "{text} does not fit the box {box}, even at {size:.1f} pt",
                    text=excerpt(plain(text), 16),
                    box=layer.name,
                    size=low * POINTS_PER_MM,
                ),
                msg(
                    "Shorten it, or change the box in {file}:{line}.",
                    file=box.place.file,
                    line=box.place.line,
                ),
            )
        vertical = _is_vertical(box, text)
        # Lines of verse hang from one height; English lines are centred under each other.
        frame = fitter.frame(size, "start" if vertical else box.align)
        ends = 2 * box.padding * scaling.factor + _hug_room(box, scaling)
        if vertical:
            length = min(rect.height, frame.size.height + ends)
            snug = rect._replace(
                y=rect.y + (rect.height - length) * SLACK_BEFORE[box.align], height=length
            )
        else:
            length = min(rect.width, frame.size.width + ends)
            snug = rect._replace(
                x=rect.x + (rect.width - length) * SLACK_BEFORE[box.align], width=length
            )
        return [*plates.plate(layer, snug if box.hug else rect), frame.centred_on(snug)]

    def _fitter(self, box: Box, scaling: Scaling, text: Text) -> Fitter:
        voice = Voice(
            self._project.card_fonts[box.font],
            (),
            _is_vertical(box, text),
            box.tracking,
            box.ruby_size,
        )
        room = scaling.rect(box).size.grown(-box.padding * scaling.factor)
        if box.hug:
            ends = _hug_room(box, scaling)
            room = (
                Size(room.width, room.height - ends)
                if voice.vertical
                else Size(room.width - ends, room.height)
            )
        return Fitter(text, TextStyle(voice, 1, box.color, box.leading), room, box.wrap)

    def _size_for_all(
        self, box: Box, scaling: Scaling, peers: Iterable[tuple[Card, Text]]
    ) -> float:
        """The largest size at which every card of the deck that has this box fits."""
        low, size = (limit * scaling.factor for limit in box.size)
        fitters, tightest = [], None
        for card, text in peers:
            if text:
                with suppress(KarutaError):  # It is reported when that card is made.
                    fitters.append(fitter := self._fitter(box, scaling, text))
                    if (own := fitter.largest_size(low, size) or size) < size:
                        size, tightest = own, card
        if tightest and (larger := size * 1.5) <= box.size[1] * scaling.factor:
            roomy = sum(fitter.fits_as_written(larger) for fitter in fitters)
            if roomy >= 0.8 * len(fitters):
                self._problems.warn(
                    "set-small",
                    msg(
                        "to match this card, every {field} is set small, at {size:.0f} pt",
                        field=box.field,
                        size=size * POINTS_PER_MM,
                    ),
                    msg("Shorten it, or give its longest phrase another space."),
                    tightest.place,
                )
        return size

    def _note_borrowed(self, text: Text, box: Box) -> None:
        own = self._project.card_fonts[box.font][:1]
        characters = clusters("".join(span.text + span.ruby for span in text))
        self.borrowed.update(char for char in characters if not face_for(char, own))


def _is_vertical(box: Box, text: Text) -> bool:
    if box.direction == "auto":
        return is_japanese(plain(text))
    return box.direction == "vertical"


def _hug_room(box: Box, scaling: Scaling) -> float:
    """A plate that hugs its text needs more room at its ends than at its sides."""
    return min(scaling.rect(box).size) / 2 if box.hug else 0
