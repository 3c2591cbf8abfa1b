"""Where things go on a card's worksheet, on A4."""

from typing import NamedTuple

from karutaprint.compose.cards.scaling import Scaling
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.cards.deck import Card
from karutaprint.model.cards.fields import field_name
from karutaprint.model.geometry import Rect, Size
from karutaprint.model.project import Project
from karutaprint.model.worksheet import SMALLEST_FRAME, Ring

_BESIDE = Rect(14, 72, 130, 184), Rect(153, 45.5, 47, 237)
_ABOVE = Rect(16, 70, 180, 142), Rect(12, 243, 188, 40)
"""The room for the frame, and the sentence's panel."""
_UPRIGHT = 0.85
_UNDER_THE_PLATE = 2.5
"""The ring is this far inside the initial's plate, which so hides where it was rubbed out."""


class Plan(NamedTuple):
    frame: Rect
    """In whole millimetres, and the shape of the card's picture."""
    ring: Ring
    panel: Rect

    @property
    def is_vertical(self) -> bool:
        return self.panel.height > self.panel.width


def plan_for(project: Project, card: Card, vertical: bool) -> Plan:
    """Raises `KarutaError`. Beside a wide frame there is no room for `vertical` writing."""
    picture, initial = _boxes(project, card)
    room, panel = _BESIDE if vertical and picture.width < picture.height * _UPRIGHT else _ABOVE
    scale = min(room.width / picture.width, room.height / picture.height)
    frame = room.centred(Size(*(round(side * scale) for side in picture.size)))
    if min(frame.size) < SMALLEST_FRAME:
        message = msg("a picture of {size} is too narrow for a worksheet", size=picture.size)
        raise error("narrow-frame", message, msg("Choose another `--card-size`."))
    ring = Ring()
    if initial and initial.overlaps(picture):
        plate = initial.within(picture).moved(-picture.x, -picture.y)
        x, y = (round(part * scale) for part in plate.centre)
        ring = Ring(x, y, max(0, round(min(plate.size) * scale / 2 - _UNDER_THE_PLATE)))
    return Plan(frame, ring, panel)


def _boxes(project: Project, card: Card) -> tuple[Rect, Rect | None]:
    """The picture's and the initial's, on the side of the pair that has the picture."""
    layout = project.layouts[project.deck.group_of(card).layout]
    scaling = Scaling.between(layout.size, project.style.size)
    for kind in ("efuda", "yomifuda"):
        boxes = (layer.box for layer in layout.layers[kind])
        shown = {
            field_name(box.field): box
            for box in boxes
            if box.field and {"no-art", "never"}.isdisjoint(box.when)
        }
        if "art" in shown:
            initial = shown.get("initial") if project.initials else None
            return scaling.rect(shown["art"]), scaling.rect(initial) if initial else None
    return project.style.size.rect, None
