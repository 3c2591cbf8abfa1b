"""The two-piece karuta box: a tray for the two piles side by side, and a lid."""

from collections.abc import Sequence
from typing import NamedTuple

from karutaprint.compose.cards.back import back_pattern
from karutaprint.compose.drawing.lettering import CREAM, INDIGO, RED, RULE, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.papers.figures import Figures
from karutaprint.compose.papers.office import set_name
from karutaprint.messages.message import msg
from karutaprint.messages.problems import error
from karutaprint.model.drawing.document import Document, Page
from karutaprint.model.drawing.frame import BLACK, WHITE, Frame, Item, Shape
from karutaprint.model.geometry import Point, Rect, Size, paper_name, paper_that
from karutaprint.model.layout import Back
from karutaprint.model.printing.plan import Selection
from karutaprint.model.printing.route import Route
from karutaprint.model.project import Project
from karutaprint.model.text import in_language
from karutaprint.model.words import Words

_PLAY = 3.0
"""Room round the piles, of which the doubled walls take about 1 mm."""
_BETWEEN_PILES = 1.0
_HEADROOM = 2.0
_LID_PLAY = 2.4
"""For card of about 0.3 mm: the walls of both parts, and room to slide."""
_GRIP = 3.0
"""The lid is this much shallower, so that fingers can hold the tray."""
_SHALLOWEST = 13.0
_BLEED = 1.5
_LEGEND = 7.0
_LABEL = Size(100, 68)


class Part(NamedTuple):
    """Measured between the fold lines."""

    base: Size
    depth: float
    hem: float = 0
    """A flap on each wall that folds inside and doubles it."""

    @property
    def net(self) -> Size:
        return self.base.grown(self.depth + self.hem)


def box_parts(route: Route, pairs: int) -> tuple[Part, Part]:
    """The tray and the lid. Raises `KarutaError` if they do not fit the paper."""
    card = route.finished_size()
    base = Size(2 * card.width + _BETWEEN_PILES + _PLAY, card.height + _PLAY)
    depth = max(_SHALLOWEST, pairs * route.thickness + _HEADROOM)
    plain = Part(base, depth), Part(base.grown(_LID_PLAY / 2), depth - _GRIP)

    def fits(paper: Size, parts: Sequence[Part]) -> bool:
        room = _room(paper, route.margin).size
        return all(room.holds_either_way(part.net.grown(_BLEED)) for part in parts)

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


def _room(paper: Size, margin: float) -> Rect:
    inside = paper.rect.grown(-margin)
    return inside._replace(height=inside.height - _LEGEND)


def box(
    project: Project, route: Route, figures: Figures, selection: Selection, words: Words
) -> Document:
    tray, lid = box_parts(route, len(selection.cards))
    lettering, room = Lettering(project.fonts), _room(route.paper, route.margin)

    def page(part: Part, back: Back, label: Frame, key: str) -> Frame:
        net = _net(part, back, label)
        name = words(key, size=part.base, depth=f"{part.depth:.1f}")
        legend = Rect(room.x + 4, room.bottom + 1, room.width - 8, _LEGEND - 3)
        placed = net.centred_on(room, 0 if room.size.holds(net.size.grown(_BLEED)) else 90)
        return Frame(
            route.paper, (placed, lettering(f"{name}　{words('box-legend')}", legend, 2.8))
        )

    bottom, top = (_label(project, route, shown, selection, words) for shown in (None, figures))
    pages = (
        Page(page(tray, project.backs["yomifuda"], bottom, "box-tray")),
        Page(page(lid, project.backs["efuda"], top, "box-lid")),
    )
    title = f"{set_name(project.deck, selection.groups, words)}　{words('label-box')}"
    return Document(pages * selection.copies, title, words.lang)


def _label(
    project: Project, route: Route, figures: Figures | None, selection: Selection, words: Words
) -> Frame:
    """For the top of the lid, or without its pictures for the bottom of the tray."""
    lettering, deck = Lettering(project.fonts), project.deck
    contents = words("box-contents", pairs=len(selection.cards))
    if len(deck.groups) > 1:
        contents = f"{words.groups(selection.groups)}　{contents}"
    title = Rect(6, 4, 88, 13.5) if figures else Rect(6, 20, 88, 16)
    items: list[Item] = [
        Shape(rectangle(_LABEL.rect, 2.5), CREAM),
        Shape(rectangle(_LABEL.rect.grown(-1.3), 1.6), stroke=INDIGO, width=0.3),
        lettering(in_language(deck.title, words.lang), title, 8.5, role="bold", colour=INDIGO),
        lettering(contents, Rect(6, 50, 88, 4), 3, role="bold"),
        lettering(in_language(deck.maker, words.lang), Rect(6, 54.8, 88, 4), 2.6),
    ]
    if figures:
        items.append(figures.fan(selection.cards, Rect(6, 18.5, 88, 30)))
    if route.laminated:
        items.append(
            lettering(words("warning"), Rect(5, 60, 90, 4.5), 2.7, role="bold", colour=RED)
        )
    return Frame(_LABEL, tuple(items))


def _net(part: Part, back: Back, label: Frame) -> Frame:
    """Seen from outside. The long walls carry the glue tabs."""
    depth, hem, whole = part.depth, part.hem, part.net.rect
    base = whole.centred(part.base)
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

    folds = [((x, base.y - depth), (x, base.bottom + depth)) for x in (base.x, base.right)]
    folds += [((base.x, y), (base.right, y)) for y in (base.y, base.bottom)]
    if hem:
        folds += [((x, base.y), (x, base.bottom)) for x in (base.x - depth, base.right + depth)]
        folds += [((base.x, y), (base.right, y)) for y in (base.y - depth, base.bottom + depth)]

    cross = (
        Rect(whole.x, base.y, whole.width, base.height),
        Rect(base.x, whole.y, base.width, whole.height),
    )
    clip = tuple(segment for arm in cross for segment in rectangle(arm.grown(_BLEED)))
    panel = base.grown(-4)
    scale = min(panel.width / label.size.width, panel.height / label.size.height)
    cut = (*outline, ())
    # The pattern gives way to a plain band along every line, which also edges the finished box.
    bands = (
        Shape(cut, None, back.fill, 2 * _BLEED),
        *(line(*ends, colour=back.fill, width=2.4) for ends in folds),
    )
    ground = Frame(part.net, (back_pattern(back, part.net).centred_on(whole), *bands))
    items: tuple[Item, ...] = (
        ground.at(0, 0, clip),
        label.centred_on(base, scale=scale),
        Shape(cut, stroke=WHITE, width=0.7, round_ends=True),
        Shape(cut, stroke=BLACK, width=0.2, round_ends=True),
        *(line(*ends, colour=RULE, width=0.2, dash=(1.5, 1.5)) for ends in folds),
    )
    return Frame(part.net, items)
