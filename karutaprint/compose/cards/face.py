"""The face of a card: its layout's boxes, filled from the catalogue."""

from contextlib import suppress
from functools import cache

from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.drawing.picture import (
    own_trim,
    position,
    stretched,
    tile_size,
    tiled,
    with_bleed,
)
from karutaprint.compose.drawing.shapes import ellipse, rectangle
from karutaprint.messages.problems import KarutaError, Place, Problems, error, excerpt
from karutaprint.model.deck import Card, Kind, cards_of
from karutaprint.model.drawing.frame import Frame, Item, Outline, Picture, Raster, Shape
from karutaprint.model.geometry import MM_PER_INCH, POINTS_PER_MM, Rect, Size
from karutaprint.model.kit import Kit
from karutaprint.model.layout import Box, Layer
from karutaprint.model.text import Text, in_language, is_japanese, literal, plain
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.lines import SLACK_BEFORE
from karutaprint.typeset.shaping import clusters, face_for
from karutaprint.typeset.style import Style, Voice

LOWEST_DPI = 200


class CardMaker:
    """Makes each face once. A face depends on the deck, never on what else is being built."""

    def __init__(self, kit: Kit, problems: Problems) -> None:
        self._kit, self._problems = kit, problems
        self._size, self._bleed = kit.options.card_size, kit.sheet.bleed
        self._groups = {group.id: group for group in kit.deck.groups}
        self.borrowed: set[str] = set()
        """The characters that `--font` lacks."""
        self.face = cache(self._face)
        self.trimmed = cache(self._trimmed)
        self._fixed, self._text = cache(self._fixed_layer), cache(self._labelled)
        self._shared_size = cache(self._size_for_all)

    def _face(self, card: Card, kind: Kind) -> Frame:
        """The card at its trimmed size, drawn out to the bleed. Mistakes are noted as problems."""
        layout = self._kit.layouts[self._groups[card.group].layout]
        scaling = Scaling.between(layout.size, self._size)
        items: list[Item] = []
        for layer in layout.layers[kind]:
            if self._shows(layer.box, card):
                with self._problems.collecting(card.place if layer.box.field else layer.box.place):
                    items += self._layer(layer, scaling, card)
        return Frame(self._size, tuple(items))

    def _trimmed(self, card: Card, kind: Kind) -> Frame:
        clip = rectangle(self._size.rect)
        return Frame(self._size, (self.face(card, kind).at(0, 0, clip),))

    def _shows(self, box: Box, card: Card) -> bool:
        holding = {
            "art" if card.art else "no-art",
            "initials" if self._kit.initials else "no-initials",
            "groups" if len(self._groups) > 1 else "",
        }
        return holding.issuperset(box.when)

    def _layer(self, layer: Layer, scaling: Scaling, card: Card) -> list[Item]:
        box = layer.box
        if box.field is None:
            return [self._fixed(layer, scaling).at(0, 0)]
        if box.field == "art":
            return self._art(layer, scaling, card)
        if not (text := self._field(box, card)):
            return []
        largest = (
            self._shared_size(layer, scaling, self._groups[card.group].layout)
            if box.uniform
            else None
        )
        if self._kit.options.font:
            self._note_borrowed(text, box)
        return self._text(layer, scaling, text, largest)

    def _fixed_layer(self, layer: Layer, scaling: Scaling) -> Frame:
        if layer.text:
            return Frame(self._size, tuple(self._labelled(layer, scaling, layer.text, None)))
        return Frame(self._size, tuple(self._plate(layer, scaling, scaling.rect(layer.box))))

    def _field(self, box: Box, card: Card) -> Text:
        prefix = self._groups[card.group].prefix
        match box.field:
            case "efuda":
                return card.efuda or (() if card.art else card.yomifuda)
            case "reading":
                return card.said
            case "initial":
                letters = (char for char in clusters(plain(card.said)) if char[0].isalnum())
                return card.initial or literal(next(letters, "").upper())
            case "cue":
                return prefix and prefix + card.said
            case "id":
                return literal(card.id)
            case "group":
                return literal(card.group)
            case "title":
                return in_language(self._kit.deck.title, "ja")
            case "english":
                return card.english
        return card.yomifuda

    def _reach(self, rect: Rect) -> Rect:
        """A box that touches the card's edge runs on into the bleed."""
        far = self._size.rect.grown(self._bleed)
        return Rect.between(
            min(far.x, rect.x) if rect.x <= 0 else rect.x,
            min(far.y, rect.y) if rect.y <= 0 else rect.y,
            max(far.right, rect.right) if rect.right >= self._size.width - 0.01 else rect.right,
            max(far.bottom, rect.bottom)
            if rect.bottom >= self._size.height - 0.01
            else rect.bottom,
        )

    def _outline(self, box: Box, scaling: Scaling, rect: Rect) -> Outline:
        if box.shape == "ellipse":
            return ellipse(rect)
        return rectangle(self._reach(rect), box.radius * scaling.factor)

    def _plate(self, layer: Layer, scaling: Scaling, rect: Rect, *inside: Item) -> list[Item]:
        """The box's fill, then its image and `inside`, then its stroke."""
        box, outline = layer.box, self._outline(layer.box, scaling, rect)
        items: list[Item] = [Shape(outline, box.fill)] if box.fill else []
        if layer.image:
            inside = (*self._image(layer.image, box, scaling, rect), *inside)
        if inside:
            items.append(Frame(self._size, inside).at(0, 0, outline))
        if box.stroke:
            dash = tuple(length * scaling.factor for length in box.dash)
            items.append(
                Shape(outline, None, box.stroke, box.stroke_width * scaling.factor, dash, True)
            )
        if not box.corners:
            return items
        return scaling.in_four_corners(Frame(self._size, tuple(items)))

    def _image(self, image: Picture, box: Box, scaling: Scaling, rect: Rect) -> list[Item]:
        if box.tile:
            tile = tile_size(image, box.tile * scaling.factor)
            return [tiled(image, tile, rect.size.grown(self._bleed)).centred_on(rect)]
        whole = position(image.size, image.size.rect, rect, box.fit or "contain")
        if rect == self._reach(rect):
            return [stretched(image, whole)]
        return list(with_bleed(image, whole, rect, self._reach(rect)))

    def _art(self, layer: Layer, scaling: Scaling, card: Card) -> list[Item]:
        picture, rect = self._kit.pictures.get(card.id), scaling.rect(layer.box)
        if not (picture and card.art):
            return []
        shown = own_trim(picture.size, self._size, self._bleed)
        whole = position(
            picture.size, shown, rect, card.fit or layer.box.fit or "cover", card.focus
        )
        dpi = picture.size.width / whole.width * MM_PER_INCH
        if isinstance(picture, Raster) and round(dpi) < LOWEST_DPI:
            width, height = (round(side * 350 / dpi) for side in picture.size)
            self._problems.warn(
                f"the picture prints at {dpi:.0f} dpi, and will look blurred below {LOWEST_DPI}",
                f"Use a larger original: {width} x {height} pixels would be sharp.",
                Place(card.art, card=card.id),
            )
        return self._plate(
            layer, scaling, rect, *with_bleed(picture, whole, rect, self._reach(rect))
        )

    def _fitter(self, box: Box, scaling: Scaling, text: Text) -> Fitter:
        voice = Voice(
            self._kit.card_fonts[box.font], (), _is_vertical(box, text), box.tracking, box.ruby_size
        )
        room = scaling.rect(box).size.grown(-box.padding * scaling.factor)
        if box.hug:
            ends = _hug_room(box, scaling)
            room = (
                Size(room.width, room.height - ends)
                if voice.vertical
                else Size(room.width - ends, room.height)
            )
        return Fitter(text, Style(voice, 1, box.color, box.leading), room, box.wrap)

    def _size_for_all(self, layer: Layer, scaling: Scaling, layout: str) -> float:
        """The largest size at which every card of the deck that has this box fits."""
        box, peers = layer.box, (group for group in self._groups.values() if group.layout == layout)
        low, size = (limit * scaling.factor for limit in box.size)
        fitters, tightest = [], None
        for card in cards_of(peers):
            if self._shows(box, card) and (text := self._field(box, card)):
                with suppress(KarutaError):  # It is reported when that card is made.
                    fitters.append(fitter := self._fitter(box, scaling, text))
                    if (own := fitter.largest_size(low, size) or size) < size:
                        size, tightest = own, card
        if tightest and (larger := size * 1.5) <= box.size[1] * scaling.factor:
            roomy = sum(fitter.fits_as_written(larger) for fitter in fitters)
            if roomy >= 0.8 * len(fitters):
                self._problems.warn(
                    f"to match this card, every {box.field} is set small, "
                    f"at {size * POINTS_PER_MM:.0f} pt",
                    "Shorten it, or give its longest phrase another space.",
                    tightest.place,
                )
        return size

    def _labelled(
        self, layer: Layer, scaling: Scaling, text: Text, largest: float | None
    ) -> list[Item]:
        box, rect = layer.box, scaling.rect(layer.box)
        low, high = (limit * scaling.factor for limit in box.size)
        fitter = self._fitter(box, scaling, text)
        if not (size := fitter.largest_size(low, largest or high)):
            raise error(
                f"{excerpt(plain(text), 16)} does not fit the box {layer.name}, "
                f"even at {low * POINTS_PER_MM:.1f} pt",
                f"Shorten it, or change the box in {box.place.file}:{box.place.line}.",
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
        return [*self._plate(layer, scaling, snug if box.hug else rect), frame.centred_on(snug)]

    def _note_borrowed(self, text: Text, box: Box) -> None:
        own = self._kit.card_fonts[box.font][:1]
        characters = clusters("".join(span.text + span.ruby for span in text))
        self.borrowed.update(char for char in characters if not face_for(char, own))


def _is_vertical(box: Box, text: Text) -> bool:
    if box.direction == "auto":
        return is_japanese(plain(text))
    return box.direction == "vertical"


def _hug_room(box: Box, scaling: Scaling) -> float:
    """A plate that hugs its text needs more room at its ends than at its sides."""
    return min(scaling.rect(box).size) / 2 if box.hug else 0
