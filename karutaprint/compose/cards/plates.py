"""A box's plate: its fill, image and stroke, run on into the bleed where it touches the edge."""

from typing import NamedTuple

from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.drawing.picture import position, stretched, tile_size, tiled, with_bleed
from karutaprint.compose.drawing.shapes import ellipse, rectangle
from karutaprint.model.drawing.frame import Frame, Item, Outline, Picture, Shape
from karutaprint.model.geometry import Rect
from karutaprint.model.layout import Box, Layer


class Plates(NamedTuple):
    """For cards of one layout and size."""

    scaling: Scaling
    bleed: float
    taken: tuple[Rect, ...] = ()
    """The boxes to which corner ornaments give way."""

    def reach(self, rect: Rect) -> Rect:
        """A box that touches the card's edge runs on into the bleed."""
        far = self.scaling.card.rect.grown(self.bleed)
        return Rect.between(
            min(far.x, rect.x) if rect.x <= 0 else rect.x,
            min(far.y, rect.y) if rect.y <= 0 else rect.y,
            max(far.right, rect.right)
            if rect.right >= self.scaling.card.width - 0.01
            else rect.right,
            max(far.bottom, rect.bottom)
            if rect.bottom >= self.scaling.card.height - 0.01
            else rect.bottom,
        )

    def _outline(self, box: Box, rect: Rect) -> Outline:
        if box.shape == "ellipse":
            return ellipse(rect)
        return rectangle(self.reach(rect), box.radius * self.scaling.factor)

    def plate(self, layer: Layer, rect: Rect, *inside: Item) -> list[Item]:
        """The box's fill, then its image and `inside`, then its stroke."""
        box, outline = layer.box, self._outline(layer.box, rect)
        items: list[Item] = [Shape(outline, box.fill)] if box.fill else []
        if layer.image:
            inside = (*self._image(layer.image, box, rect), *inside)
        if inside:
            items.append(Frame(self.scaling.card, inside).at(0, 0, outline))
        if box.stroke:
            dash = tuple(length * self.scaling.factor for length in box.dash)
            items.append(
                Shape(outline, None, box.stroke, box.stroke_width * self.scaling.factor, dash, True)
            )
        if not box.corners:
            return items
        return self.scaling.in_corners(Frame(self.scaling.card, tuple(items)), rect, self.taken)

    def _image(self, image: Picture, box: Box, rect: Rect) -> list[Item]:
        if box.tile:
            tile = tile_size(image, box.tile * self.scaling.factor)
            return [tiled(image, tile, rect.size.grown(self.bleed)).centred_on(rect)]
        whole = position(image.size, image.size.rect, rect, box.fit or "contain")
        if rect == self.reach(rect):
            return [stretched(image, whole)]
        return list(with_bleed(image, whole, rect, self.reach(rect)))
