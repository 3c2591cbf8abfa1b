"""The deck's title, as its logotype if it has one."""

from functools import partial

from karutaprint.compose.drawing.lettering import INDIGO, Lettering
from karutaprint.compose.drawing.picture import position, stretched
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.model.drawing.frame import Frame, Item, Picture, Placed
from karutaprint.model.geometry import Rect
from karutaprint.model.project import Project
from karutaprint.model.text import Text

_LEAST_UNDER_LOGO = 2.9
"""The height of a line of 6 pt."""


def title_in(
    project: Project, title: Text, box: Rect, size: float, colour: str = INDIGO
) -> list[Item]:
    """The logotype is in the deck's first language, so any other title is written under it.

    Where that would be too small to read, it stands alone.
    """
    write = partial(Lettering(project.fonts), role="bold", colour=colour)
    if project.logo is None:
        return [write(title, box, size, wrap=True)]
    if title == next(iter(project.deck.title.values())):
        return [contained(project.logo, box)]
    above, below = box.height * 0.76, box.height * 0.24
    if below < _LEAST_UNDER_LOGO:
        return [write(title, box, size)]
    return [
        contained(project.logo, box._replace(height=above)),
        write(title, Rect(box.x, box.y + above, box.width, below), min(size, below * 0.8)),
    ]


def contained(picture: Picture, box: Rect) -> Placed:
    return stretched(picture, position(picture.size, picture.size.rect, box, "contain"))


def covering(picture: Picture, box: Rect, radius: float = 0) -> Placed:
    whole = stretched(picture, position(picture.size, picture.size.rect, box, "cover"))
    return Frame(box.size, (whole,)).at(0, 0, rectangle(box, radius))
