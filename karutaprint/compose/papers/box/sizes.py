"""The measurements of the two-piece box: a tray for the two piles side by side, and a lid."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.geometry import Rect, Size, paper_name, paper_that
from karutaprint.model.printing.route import Route

BOX_BLEED = 1.5
LEGEND = 7.0
_PLAY = 3.0
"""Room round the piles, of which the doubled walls take about 1 mm."""
_BETWEEN_PILES = 1.0
_HEADROOM = 2.0
_LID_PLAY = 2.4
"""For card of about 0.3 mm: the walls of both pieces, and room to slide."""
_GRIP = 3.0
"""The lid is this much shallower, so that fingers can hold the tray."""
_SHALLOWEST = 13.0
_ROOM_ROUND_LEAFLET = 1.0
_PAPER_THICKNESS = 0.16
"""One layer of copier paper, with the spring of its folds."""


class Part(NamedTuple):
    """Measured between the fold lines."""

    base: Size
    depth: float
    hem: float = 0
    """A flap on each wall that folds inside and doubles it."""

    @property
    def net(self) -> Size:
        return self.base.grown(self.depth + self.hem)


class Folding(NamedTuple):
    """How many panels the leaflet is folded into, along its length and then across."""

    along: int
    across: int

    @property
    def thickness(self) -> float:
        return self.along * self.across * _PAPER_THICKNESS


def leaflet_folding(route: Route) -> Folding:
    """The fewest layers that lie flat in the tray."""
    paper, room = route.office_paper, _base(route).grown(-_ROOM_ROUND_LEAFLET)
    ways = (
        Folding(ceil(max(paper) / width), ceil(min(paper) / height))
        for width, height in (room, room.turned)
    )
    return min(ways, key=lambda way: way.thickness)


def box_parts(route: Route, pairs: int) -> tuple[Part, Part]:
    """The tray and the lid. Raises `KarutaError` if they do not fit the paper."""
    contents = pairs * route.thickness + (leaflet_folding(route).thickness if route.leaflet else 0)
    base, depth = _base(route), max(_SHALLOWEST, contents + _HEADROOM)
    plain = Part(base, depth), Part(base.grown(_LID_PLAY / 2), depth - _GRIP)

    def fits(paper: Size, parts: Sequence[Part]) -> bool:
        room = box_room(paper, route.margin).size
        return all(room.holds_either_way(part.net.grown(BOX_BLEED)) for part in parts)

    for hem in (depth, 10, 0):
        tray, lid = (part._replace(hem=min(hem, part.depth - 1)) for part in plain)
        if fits(route.paper, (tray, lid)):
            return tray, lid
    message = msg(
        "the box needs {size} opened out, and does not fit {paper}",
        size=plain[0].net,
        paper=paper_name(route.paper),
    )
    hint = msg("Use a smaller set or card, or leave out `--box`.")
    if larger := paper_that(lambda paper: fits(paper, plain)):
        hint = msg("Use `--paper {paper}`, or leave out `--box`.", paper=larger)
    raise error("box-too-large", message, hint)


def box_room(paper: Size, margin: float) -> Rect:
    """The part of the page that is left for a net."""
    inside = paper.rect.grown(-margin)
    return inside._replace(height=inside.height - LEGEND)


def _base(route: Route) -> Size:
    card = route.finished_size()
    return Size(2 * card.width + _BETWEEN_PILES + _PLAY, card.height + _PLAY)
