"""A card's own picture in its box."""

from math import hypot

from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.drawing.picture import own_trim, position, with_bleed
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.cards.deck import CENTRE, Card
from karutaprint.model.drawing.frame import Item, Picture, Raster
from karutaprint.model.geometry import MM_PER_INCH, Rect
from karutaprint.model.layout import Layer

LOWEST_DPI = 200
_SHARP_DPI = 350
_MOST_LOST = 0.25


def draw_art(
    layer: Layer, plates: Plates, card: Card, picture: Picture | None, problems: Problems
) -> list[Item]:
    rect = plates.scaling.rect(layer.box)
    if not (picture and card.art):
        return []
    size, place = picture.size, Place(card.art, card=card.id)
    fit = card.fit or layer.box.fit or "cover"
    shown = own_trim(size, plates.scaling.card, plates.bleed) if fit == "cover" else size.rect
    whole = position(size, shown, rect, fit, card.focus)
    if fit == "contain" and layer.box.shape == "ellipse":
        whole = _inside_ellipse(whole, rect)
    scale = whole.width / size.width
    if fit == "cover" and card.focus is CENTRE:  # A focus, even "50,50", is a crop that was chosen.
        kept = rect.width * rect.height / (shown.width * shown.height * scale**2)
        _check_crop(1 - kept, place, problems)
    if isinstance(picture, Raster):
        _check_resolution(MM_PER_INCH / scale, rect, place, problems)
    return plates.plate(layer, rect, *with_bleed(picture, whole, rect, plates.reach(rect)))


def _inside_ellipse(whole: Rect, box: Rect) -> Rect:
    excess = hypot(whole.width / box.width, whole.height / box.height)
    width, height = whole.width / excess, whole.height / excess
    return Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def _check_crop(lost: float, place: Place, problems: Problems) -> None:
    if round(lost, 6) > _MOST_LOST:
        problems.warn(
            "picture-cropped",
            msg("{percent}% of the picture is cut off to fill the card", percent=round(lost * 100)),
            msg(
                "In the deck or the pictures' art.yaml, write fit: contain to show it whole, or "
                'focus: "50,30" to choose what stays. Or match its shape with `--card-size`.'
            ),
            place,
        )


def _check_resolution(dpi: float, box: Rect, place: Place, problems: Problems) -> None:
    if round(dpi) < LOWEST_DPI:
        width, height = (round(side / MM_PER_INCH * _SHARP_DPI) for side in box.size)
        problems.warn(
            "low-resolution",
            msg(
                "the picture prints at {dpi:.0f} dpi, and will look blurred below {lowest}",
                dpi=round(dpi),
                lowest=LOWEST_DPI,
            ),
            msg(
                "Use a larger original: {width} x {height} pixels would be sharp.",
                width=width,
                height=height,
            ),
            place,
        )
