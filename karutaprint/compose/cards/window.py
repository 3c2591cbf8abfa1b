"""How much of a card's picture shows, for whoever chooses its crop."""

from typing import NamedTuple

from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.drawing.picture import own_trim, position
from karutaprint.model.cards.deck import KINDS, Card, Fit, Kind
from karutaprint.model.cards.fields import field_name
from karutaprint.model.geometry import Size
from karutaprint.model.project import Project


class Window(NamedTuple):
    kind: Kind
    """The card of the pair that has the picture."""
    fit: Fit
    focus: tuple[float, float]
    box: Size
    picture: Size
    """The whole picture as it lies under the box, when it covers that."""


def window_of(project: Project, card: Card, bleed: float) -> Window | None:
    picture = project.pictures.get(card.id)
    layout = project.layouts[project.deck.group_of(card).layout]
    for kind in reversed(KINDS):
        for box in (layer.box for layer in layout.layers[kind]):
            if picture and field_name(box.field or "") == "art":
                size, rect = (
                    picture.size,
                    Scaling.between(layout.size, project.style.size).rect(box),
                )
                whole = position(size, own_trim(size, project.style.size, bleed), rect, "cover")
                fit: Fit = card.fit or ("contain" if box.fit == "contain" else "cover")
                return Window(kind, fit, card.focus, rect.size, whole.size)
    return None
