"""A card's own picture in its box."""

from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.drawing.picture import own_trim, position, with_bleed
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.deck import Card
from karutaprint.model.drawing.frame import Item, Picture, Raster
from karutaprint.model.geometry import MM_PER_INCH
from karutaprint.model.layout import Layer

LOWEST_DPI = 200


def draw_art(
    layer: Layer, plates: Plates, card: Card, picture: Picture | None, problems: Problems
) -> list[Item]:
    rect = plates.scaling.rect(layer.box)
    if not (picture and card.art):
        return []
    shown = own_trim(picture.size, plates.scaling.card, plates.bleed)
    whole = position(picture.size, shown, rect, card.fit or layer.box.fit or "cover", card.focus)
    dpi = picture.size.width / whole.width * MM_PER_INCH
    if isinstance(picture, Raster) and round(dpi) < LOWEST_DPI:
        width, height = (round(side * 350 / dpi) for side in picture.size)
        problems.warn(
            "low-resolution",
            msg(
                "the picture prints at {dpi:.0f} dpi, and will look blurred below {lowest}",
                dpi=dpi,
                lowest=LOWEST_DPI,
            ),
            msg(
                "Use a larger original: {width} x {height} pixels would be sharp.",
                width=width,
                height=height,
            ),
            Place(card.art, card=card.id),
        )
    return plates.plate(layer, rect, *with_bleed(picture, whole, rect, plates.reach(rect)))
