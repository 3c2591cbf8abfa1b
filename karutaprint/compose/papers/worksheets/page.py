"""A worksheet for each card: a frame to draw in, and lines for the sentence and the name."""

from collections.abc import Iterator
from typing import NamedTuple

from karutaprint.compose.drawing.lettering import GREY, INK, Lettering
from karutaprint.compose.drawing.shapes import line, rectangle
from karutaprint.compose.papers.worksheets import marks
from karutaprint.compose.papers.worksheets.marks import BLUE, GREEN, WARM, YELLOW, disc
from karutaprint.compose.papers.worksheets.plan import Plan, plan_for
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Problems, error
from karutaprint.model.cards.deck import Card
from karutaprint.model.cards.kana import hiragana
from karutaprint.model.cards.wording import CardWording
from karutaprint.model.drawing.frame import WHITE, Frame, Item, Shape
from karutaprint.model.geometry import A4, Rect, Size, paper_name
from karutaprint.model.project import Project
from karutaprint.model.text import Text, in_language, is_latin, plain
from karutaprint.model.words import Words
from karutaprint.model.worksheet import CORNERS, DOT, LINE, LONGEST_ID, Label, Numbering
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.style import TextStyle, Voice

_SMALLEST_SCALE = 0.7
_BADGE = 26, 24
_TITLE, _NAME = Rect(46, 10, 122, 11), Rect(46, 23, 154, 16)
_FOOT = Rect(12, 285, 188, 4)
_LINES = 3
_RULE, _DOTS = "#f0b49a", "#e58a7b"


class Worksheet(NamedTuple):
    card: Card
    page: Frame
    frame: Rect
    """The part of the page that becomes the picture."""


def draw_worksheets(
    project: Project, paper: Size, numbering: Numbering, words: Words, problems: Problems
) -> list[Worksheet]:
    """Mistakes in a card are noted. Raises `KarutaError` if no sheet could be drawn."""
    scale = min(paper.width / A4.width, paper.height / A4.height)
    if scale < _SMALLEST_SCALE:
        message = msg("{paper} is too small for a worksheet", paper=paper_name(paper))
        raise error("paper-too-small", message, msg("Use `--paper a4`."))
    area = paper.rect.centred(Size(A4.width * scale, A4.height * scale))
    drawer, sheets = _Drawer(project, words, problems), []
    for card in project.cards:
        is_japanese = not (card.yomifuda and is_latin(plain(card.yomifuda)))
        plan = plan_for(project, card, words("worksheet-direction") == "vertical" and is_japanese)
        width, height = map(round, plan.frame.size)
        label = Label(card.id, width, height, plan.ring, len(project.cards), numbering)
        form = drawer.form(plan, label)  # A mistake in its words is not the card's.
        with problems.collecting(card.place):
            _require_short(card.id)
            drawn = Frame(A4, (form, *drawer.items(card, plan, label)))
            frame = Rect(*(part * scale for part in plan.frame)).moved(area.x, area.y)
            sheets.append(Worksheet(card, Frame(paper, (drawn.centred_on(area, 0, scale),)), frame))
    return sheets


def _require_short(id: str) -> None:
    if len(id.encode()) > LONGEST_ID:
        message = msg("the id {id} is too long for a worksheet's codes", id=excerpt(id))
        hint = msg("Shorten it to {count} characters or fewer.", count=LONGEST_ID // 3)
        raise error("long-id", message, hint)


class _Drawer:
    def __init__(self, project: Project, words: Words, problems: Problems) -> None:
        self._project, self._words = project, words
        self._letter, self._wording = Lettering(project.fonts), CardWording(project.deck, problems)
        self._fixed: dict[Plan, Frame] = {}

    def form(self, plan: Plan, label: Label) -> Item:
        if plan not in self._fixed:
            parts = *self._head(), *self._frame(plan, label), *self._panel(plan)
            self._fixed[plan] = Frame(A4, parts)
        return self._fixed[plan].at(0, 0)

    def items(self, card: Card, plan: Plan, label: Label) -> Iterator[Item]:
        for corner in CORNERS:
            box = label.code_box(corner).moved(plan.frame.x, plan.frame.y)
            yield marks.qr_code(label.code(corner), box)
        letter, project = self._letter, self._project
        badge = Rect(*_BADGE, 0, 0).grown(10)
        initial = hiragana(plain(self._wording.field(card, "initial"))) if project.initials else ""
        if initial:
            yield letter(initial, badge, 14.5, role="round")
        elif card.yomifuda:
            yield marks.blossom(_BADGE, 19, -12)
        if name := self._wording.written(card, "name"):
            yield letter(name, Rect(_NAME.x + 32, _NAME.y, _NAME.width - 38, _NAME.height), 8)
        yield from self._sentence(card.yomifuda, initial, plan)
        title = plain(in_language(project.deck.title, self._words.lang))
        yield letter(f"{title}　{card.id}".strip(), _FOOT, 2.8, align="end", colour=GREY)

    def _say(self, key: str, box: Rect, size: float, colour: str) -> Item:
        return self._letter(self._words(key), box, size, role="round", colour=colour)

    def _head(self) -> Iterator[Item]:
        yield from marks.sun(_BADGE, 24)
        title = self._words("worksheet-title")
        yield self._letter(title, _TITLE, 8, align="start", role="round", colour=WARM)
        for n, colour in enumerate((WARM, YELLOW, GREEN, BLUE)):
            yield marks.crayon((174 + 7 * n, 14.5), 14, 125, colour)
        yield Shape(rectangle(_NAME, 5), None, GREEN, 0.7)
        yield self._say("worksheet-name", Rect(_NAME.x + 3, _NAME.y, 21, _NAME.height), 5, GREEN)
        x = _NAME.x + 26
        yield _dotted((x, _NAME.y + 3), (x, _NAME.bottom - 3), GREEN)

    def _frame(self, plan: Plan, label: Label) -> Iterator[Item]:
        frame = plan.frame
        yield Shape(rectangle(frame.grown(LINE), 2.5), None, BLUE, 0.7)
        for x, y in plan.ring.dots:
            yield Shape(disc((frame.x + x, frame.y + y), DOT), _DOTS)
        top, bottom = (label.code_box(n).moved(frame.x, frame.y) for n in (0, 3))
        left, width = top.right + 4, frame.width - 2 * (top.right + 4 - frame.x)
        yield self._say("worksheet-draw", Rect(left, top.y + 1, width, 10), 7, BLUE)
        notes = [
            ("worksheet-ring" if plan.ring.radius else "", top.y + 12),
            ("worksheet-fill", bottom.y + 2.5),
            ("worksheet-codes", bottom.y + 9.5),
        ]
        for key, y in notes:
            if key:
                yield self._letter(self._words(key), Rect(left, y, width, 6), 3.8, colour=GREY)

    def _panel(self, plan: Plan) -> Iterator[Item]:
        panel = plan.panel
        yield Shape(rectangle(panel, 5), None, WARM, 0.7)
        if plan.is_vertical:
            yield self._say("worksheet-sentence", Rect(panel.x, panel.y + 2, 47, 10), 7, WARM)
            for n, (size, turn) in enumerate(((7, 10), (12, -12), (7, 40))):
                centre = panel.centre[0] + 12 * (n - 1), panel.bottom - 9
                yield marks.blossom(centre, size, turn)
        else:
            yield self._say("worksheet-sentence", Rect(panel.x + 2, panel.y + 5, 28, 10), 5.5, WARM)
            yield marks.blossom((panel.x + 16, panel.bottom - 13), 13, -12)

    def _sentence(self, text: Text, initial: str, plan: Plan) -> Iterator[Item]:
        """As the deck has it, or else lines to write it on, the first with its initial."""
        panel, vertical = plan.panel, plan.is_vertical
        room = Rect.between(panel.x + 32, panel.y, panel.right - 4, panel.bottom)
        if vertical:
            room = Rect.between(panel.x, panel.y + 15, panel.right, panel.bottom - 18)
        if text:
            yield self._set(text, room.grown(-3), vertical)
            return
        pitch = (room.width if vertical else room.height) / _LINES
        for n in range(1, _LINES):
            x, y = room.x + n * pitch, room.y + n * pitch
            if vertical:
                yield _dotted((x, room.y), (x, room.bottom), _RULE)
            else:
                yield _dotted((room.x, y), (room.right, y), _RULE)
        first = Rect(room.right - pitch if vertical else room.x, room.y, pitch, pitch).grown(-1.7)
        if initial:
            yield Shape(disc(first.centre, first.width), WHITE, WARM, 0.4)
            yield self._letter(initial, first, first.width * 0.65, role="round")

    def _set(self, text: Text, box: Rect, vertical: bool) -> Item:
        style = TextStyle(Voice(self._project.fonts["bold"], vertical=vertical), 1, INK)
        for wrap, smallest in ((False, 7), (True, 3)):  # The panel is long, so one line is best.
            fitter = Fitter(text, style, box.size, wrap=wrap)
            if size := fitter.largest_size(smallest, 11):
                break
        else:
            return self._letter(text, box, 3, wrap=True)
        frame = fitter.frame(size, "start")
        placed = box.centred(frame.size)
        return frame.at(placed.x, box.y) if vertical else frame.at(box.x, placed.y)


def _dotted(start: tuple[float, float], end: tuple[float, float], colour: str) -> Item:
    return line(start, end, colour=colour, width=0.35, dash=(1.2, 1.2))
