"""The box's two nets. Every guide line lies in the waste, so that none shows on the box."""

from collections.abc import Iterator

from karutaprint.compose.cards.back import back_pattern
from karutaprint.compose.drawing.lettering import RED
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.papers.box.faces import BoxFaces
from karutaprint.compose.papers.box.sizes import BOX_BLEED, LEGEND, Part, box_parts, box_room
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.office.common import set_name
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import BLACK, WHITE, Frame, Item, Outline, Shape
from karutaprint.model.geometry import Point, Rect, Size
from karutaprint.model.layout import Back
from karutaprint.model.printing.imposition import Cuts
from karutaprint.model.printing.plan import Selection
from karutaprint.model.printing.route import Route
from karutaprint.model.words import Words

_TICK = 7.0


def box(figures: Figures, route: Route, selection: Selection, words: Words) -> Document:
    project, room = figures.project, box_room(route.paper, route.margin)
    tray, lid = box_parts(route, len(selection.cards))
    faces = BoxFaces(figures, selection, route.laminated, words)

    def page(part: Part, back: Back, outside: list[Item], key: str) -> Page:
        turned = _clearance(part.net.turned, room.size) > _clearance(part.net, room.size)
        reach = part.net.rect.centred(room.size.turned if turned else room.size)
        net = Frame(part.net, (*_net(part, back, outside), *_fold_marks(part, reach)))
        name = words(key, size=part.base, depth=f"{part.depth:.1f}")
        legend = Rect(room.x + 4, room.bottom, room.width - 8, LEGEND)
        note = figures.lettering(f"{name}\n{words('box-legend')}", legend, 2.7)
        return Page(Frame(route.paper, (net.centred_on(room, 90 if turned else 0), note)))

    pages = (
        page(tray, project.backs["yomifuda"], faces.tray(tray), "box-tray"),
        page(lid, project.backs["efuda"], faces.lid(lid), "box-lid"),
    )
    title = f"{set_name(project.deck, selection.groups, words)}　{words('label-box')}"
    return Document(pages * selection.copies, title, words.lang)


def _clearance(net: Size, room: Size) -> float:
    """How much room the fold marks have, up to all that they need."""
    return min(2 * _TICK, room.width - net.width, room.height - net.height)


def _outline(part: Part) -> Outline:
    """Seen from outside. The long walls carry the glue tabs."""
    depth, hem, base = part.depth, part.hem, part.net.rect.centred(part.base)
    tab = min(depth, part.base.height / 2) - 1
    # One corner, as distances outward from the corner of the base.
    corner: list[Point] = [(0, depth), (tab, depth - 1.5), (tab, 1.5), (0, 0), (depth, 0)]
    if hem:
        corner = [(-1, depth + hem), *corner, (depth + hem, -1)]
    corners = (
        (base.right, base.y, 1, -1),
        (base.right, base.bottom, 1, 1),
        (base.x, base.bottom, -1, 1),
        (base.x, base.y, -1, -1),
    )
    outline: list[Point] = []
    for x, y, out_x, out_y in corners:
        points = [(x + dx * out_x, y + dy * out_y) for dx, dy in corner]
        outline += points if out_x != out_y else reversed(points)
    return (*outline, ())


def _folds(part: Part) -> Cuts:
    base = part.net.rect.centred(part.base)
    rects = (base, base.grown(part.depth)) if part.hem else (base,)
    return Cuts(
        sorted(x for rect in rects for x in (rect.x, rect.right)),
        sorted(y for rect in rects for y in (rect.y, rect.bottom)),
    )


def _net(part: Part, back: Back, outside: list[Item]) -> list[Item]:
    whole, cut, (xs, ys) = part.net.rect, _outline(part), _folds(part)
    base = whole.centred(part.base)
    arms = (
        Rect(whole.x, base.y, whole.width, base.height),
        Rect(base.x, whole.y, base.width, whole.height),
    )
    cross = tuple(segment for arm in arms for segment in rectangle(arm.grown(BOX_BLEED)))
    # The pattern gives way to a plain band along every edge, which forgives a fold that misses.
    bands = (
        Shape(cut, None, back.fill, 2 * BOX_BLEED),
        *(line((x, whole.y), (x, whole.bottom), colour=back.fill, width=2.4) for x in xs),
        *(line((whole.x, y), (whole.right, y), colour=back.fill, width=2.4) for y in ys),
    )
    pattern = Frame(part.net, (back_pattern(back, part.net).centred_on(whole), *bands))
    ground = Frame(part.net, (pattern.at(0, 0, cross),))
    # The ground is laid again inside the cut line, so that only the line's outer half is left.
    return [
        ground.at(0, 0),
        Shape(cut, stroke=WHITE, width=1.1, round_ends=True),
        Shape(cut, stroke=BLACK, width=0.4, round_ends=True),
        ground.at(0, 0, cut),
        *outside,
    ]


def _fold_marks(part: Part, reach: Rect) -> Iterator[Item]:
    """A rule laid between a pair of these lies on a fold."""
    (xs, ys), near = _folds(part), part.net.rect.grown(0.3)
    far = near.grown(_TICK).within(reach)
    ticks = [
        *(((x, a), (x, b)) for x in xs for a, b in ((near.y, far.y), (near.bottom, far.bottom))),
        *(((a, y), (b, y)) for y in ys for a, b in ((near.x, far.x), (near.right, far.right))),
    ]
    for ends in ticks:
        yield line(*ends, colour=WHITE, width=0.8)
        yield line(*ends, colour=RED, width=0.25, dash=(2.6, 0.7, 0.4, 0.7))
