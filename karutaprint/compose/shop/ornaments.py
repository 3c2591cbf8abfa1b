"""What makes the reader page look like its deck."""

from karutaprint.compose.cards.back import back_pattern
from karutaprint.compose.drawing.lettering import CREAM
from karutaprint.compose.drawing.shapes import rectangle
from karutaprint.compose.papers.title import contained
from karutaprint.model.drawing.frame import Frame, Shape
from karutaprint.model.project import Project


def ornaments(project: Project) -> dict[str, Frame]:
    """The efuda's back, whose middle tiles at the size of a card, and the logo if there is one."""
    found = {"pattern": back_pattern(project.backs["efuda"], project.style.size)}
    if logo := project.logo:
        ground = Shape(rectangle(logo.size.rect.grown(1)), CREAM)
        found["logo"] = Frame(logo.size, (ground, contained(logo, logo.size.rect)))
    return found
