"""Every picture of a set, in every shape."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from karutaprint.compose.papers.box.faces import BoxFaces
from karutaprint.compose.papers.box.sizes import box_parts
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.shop import pictures
from karutaprint.compose.shop.contents import Box, contents
from karutaprint.compose.shop.stage import Stage
from karutaprint.messages.problems import KarutaError
from karutaprint.model.cards.deck import Group
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Size
from karutaprint.model.play import Scene
from karutaprint.model.printing.plan import Selection
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Pieces
from karutaprint.model.words import Words

PIXELS_A_UNIT = 5
_SHAPES = {"square": Size(320, 320), "wide": Size(384, 216)}


def scenes(
    figures: Figures,
    pieces: Pieces,
    route: Route,
    selection: Selection,
    groups: Mapping[Group, str],
    rulebook: Frame,
    words: Words,
) -> Iterator[tuple[str, Scene]]:
    """By name. `groups` are those to picture, each with a name for its file."""
    cards = selection.cards
    subjects: dict[str, Callable[..., None]] = {
        "fan": partial(pictures.fan, cards=cards),
        **{f"group-{name}": partial(pictures.group, group=group) for group, name in groups.items()},
        "size": partial(pictures.size, cards=cards),
        "contents": partial(contents, cards=cards, rulebook=rulebook, box=None),
    }
    with suppress(KarutaError):  # A box that cannot be made is not shown.
        faces = BoxFaces(figures, selection, route.laminated, words)
        box = Box(faces, *box_parts(route, len(cards)))
        subjects["contents-boxed"] = partial(subjects["contents"], box=box)
    for name, draw in subjects.items():
        for shape, size in _SHAPES.items():
            draw(stage := Stage(figures.project, pieces, size), words=words)
            yield f"{name}-{shape}", stage.scene
