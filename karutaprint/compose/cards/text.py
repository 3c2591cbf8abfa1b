"""Text in a card's boxes: as large as fits, and one size across the deck where a box asks."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.cards.sizing import shared_size
from karutaprint.messages.message import excerpt, msg, plural, some_of
from karutaprint.messages.problems import KarutaError, Place, Problems, error
from karutaprint.model.cards.deck import Card
from karutaprint.model.drawing.frame import Item
from karutaprint.model.drawing.variants import warn_of_plain_forms
from karutaprint.model.geometry import POINTS_PER_MM, Size
from karutaprint.model.layout import Box, Layer
from karutaprint.model.project import Project
from karutaprint.model.text import Text, clusters, is_latin, plain
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.lines import SLACK_BEFORE
from karutaprint.typeset.shaping import face_for
from karutaprint.typeset.style import TextStyle, Voice


class TextSetter:
    def __init__(self, project: Project, problems: Problems) -> None:
        self._project, self._problems = project, problems
        self.borrowed: dict[Path, set[str]] = {}
        """The characters that `--font` or an installed font lacks, by its file."""
        self._set: dict[tuple[Layer, Text], list[Item]] = {}
        self._shared_sizes: dict[Layer, float] = {}
        self._fitted: dict[tuple[Layer, Text], tuple[Fitter, float | None]] = {}
        self._outliers: set[tuple[str, Text]] = set()
        self._surveyed: set[Layer] = set()
        self._wanted = {card.id for card in project.cards}

    def field(
        self, layer: Layer, plates: Plates, text: Text, peers: Iterable[tuple[Card, Text]]
    ) -> list[Item]:
        """`peers` are all the cards of the deck that show this box, each with its text."""
        if layer not in self._surveyed:
            self._surveyed.add(layer)
            self._survey(layer, plates.scaling, [peer for peer in peers if peer[1]])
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
        fitter, size = self._fit(layer, scaling, text)
        if not size:
            raise error(
                "text-does-not-fit",
                msg(
                    "{text} does not fit the box {box}, even at {size:.1f} pt",
                    text=excerpt(plain(text), 16),
                    box=layer.name,
                    size=box.size[0] * scaling.factor * POINTS_PER_MM,
                ),
                msg(
                    "Shorten it, or change the box in {file}:{line}.",
                    file=box.place.file,
                    line=box.place.line,
                ),
            )
        vertical = _is_vertical(box, text)
        # Lines of verse hang from one height; English lines are centred under each other.
        frame = fitter.frame(min(size, largest or size), "start" if vertical else box.align)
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

    def _fit(self, layer: Layer, scaling: Scaling, text: Text) -> tuple[Fitter, float | None]:
        """With the size that the text would have on its own."""
        if (layer, text) not in self._fitted:
            fitter = self._fitter(layer.box, scaling, text)
            low, high = (limit * scaling.factor for limit in layer.box.size)
            self._fitted[layer, text] = fitter, fitter.largest_size(low, high)
        return self._fitted[layer, text]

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

    def _survey(self, layer: Layer, scaling: Scaling, peers: list[tuple[Card, Text]]) -> None:
        """Sizes come from the whole deck, but warnings are only of the cards being made."""
        family = self._project.card_fonts[layer.box.font]
        for card, text in peers:
            if card.id in self._wanted:
                warn_of_plain_forms(_characters(text), family, self._problems, card.place)
        if not layer.box.uniform:
            return
        sizes = {}
        for card, text in peers:
            with suppress(KarutaError):  # It is reported when that card is made.
                if size := self._fit(layer, scaling, text)[1]:
                    sizes[card, text] = size
        if sizes:
            self._shared_sizes[layer] = shared = shared_size(sizes.values())
            smaller = [
                peer for peer in sorted(sizes, key=sizes.__getitem__) if sizes[peer] < shared
            ]
            self._warn_of_outliers(layer.box, smaller, shared)

    def _warn_of_outliers(self, box: Box, peers: list[tuple[Card, Text]], usual: float) -> None:
        """Once for a text that is on both cards of its pair."""
        cards = [
            card
            for card, text in peers
            if card.id in self._wanted and (card.id, text) not in self._outliers
        ]
        self._outliers.update((card.id, text) for card, text in peers)
        if cards:
            message = plural(
                "{count} card's text is long, and is set smaller than the others' {size:.0f} pt:"
                " {cards}",
                "{count} cards' texts are long, and are set smaller than the others' {size:.0f} pt:"
                " {cards}",
                len(cards),
                size=usual * POINTS_PER_MM,
                cards=some_of((card.id for card in cards), 40),
            )
            hint = msg("To make it larger, shorten it or put a space where a line may break.")
            place = cards[0].place if len(cards) == 1 else Place(self._project.deck.path)
            self._problems.warn("set-small", message, hint, place)

    def _note_borrowed(self, text: Text, box: Box) -> None:
        face = self._project.card_fonts[box.font][0]
        if self._project.style.font or face.is_installed:
            lacking = {char for char in clusters(_characters(text)) if not face_for(char, (face,))}
            self.borrowed.setdefault(face.path, set()).update(lacking)


def _characters(text: Text) -> str:
    return "".join(span.text + span.ruby for span in text)


def _is_vertical(box: Box, text: Text) -> bool:
    if box.direction == "auto":
        return not is_latin(plain(text))
    return box.direction == "vertical"


def _hug_room(box: Box, scaling: Scaling) -> float:
    """A plate that hugs its text needs more room at its ends than at its sides."""
    return min(scaling.rect(box).size) / 2 if box.hug else 0
