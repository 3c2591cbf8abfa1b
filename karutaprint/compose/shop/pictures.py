"""The pictures of the cards alone: fanned, by group, and a pair with its size."""

from collections.abc import Sequence
from math import ceil

from karutaprint.compose.drawing.lettering import CREAM, INDIGO, INK, RED
from karutaprint.compose.drawing.shapes import line
from karutaprint.compose.papers.title import title_in
from karutaprint.compose.shop.stage import GOLD, Stage, mixed
from karutaprint.model.cards.deck import KINDS, Card, Group, Kind
from karutaprint.model.drawing.frame import BLACK, WHITE
from karutaprint.model.geometry import Point, Rect, Size
from karutaprint.model.text import Span, in_language, literal, plain
from karutaprint.model.words import Words

_MOST_IN_A_GROUP = 12
_LONGEST_LINE = 14
_FEW = 4
"""A group of no more than this is shown as whole pairs."""


def sample(cards: Sequence[Card], most: int, start: float = 0.25) -> list[Card]:
    """From evenly across the set, and from those with pictures if there are enough."""
    pictured = [card for card in cards if card.art]
    cards = pictured if len(pictured) >= min(most, 3) else cards
    count = min(most, len(cards))
    return [cards[int((n + start) * len(cards) / count)] for n in range(count)]


def title(stage: Stage, box: Rect, words: Words) -> None:
    text = in_language(stage.project.deck.title, words.lang)
    stage.paint(*title_in(stage.project, text, box, box.height * 0.56))


def fan(stage: Stage, cards: Sequence[Card], words: Words) -> None:
    (width, height), wide = stage.size, stage.is_wide
    heading = Rect(77, 7, 230, 52) if wide else Rect(30, 11, 260, 62)
    stage.ground(GOLD, (width / 2, height * 0.95))
    stage.gold_leaf(heading.grown(-4))
    stage.band(height - (44 if wide else 62), height + 1)
    title(stage, heading, words)
    if wide:
        shown = sample(cards, 7)
        if len(shown) < 7:
            stage.fan(shown, "yomifuda", Rect(162, 61, 60, 66), 760, 24 / max(len(shown), 4))
            stage.fan(shown, "efuda", Rect(162, 110, 60, 68), 700, 24 / max(len(shown), 4))
        else:
            stage.fan(shown, "efuda", Rect(152, 67, 80, 102), 460, 5.9)
    else:
        shown = sample(cards, 5)
        spread = 5 / (len(shown) + 1) + 0.17
        stage.fan(shown, "yomifuda", Rect(125, 81, 70, 82), 330, 9.7 * spread)
        stage.fan(shown, "efuda", Rect(115, 160, 90, 108), 400, 7.3 * spread)
    players = plain(in_language(stage.project.deck.players, words.lang)) or words("box-players")
    facts = words("shop-facts", first=words("box-contents", pairs=len(cards)), second=players)
    foot = Rect(20, height - 23, width - 40, 16) if wide else Rect(16, height - 31, width - 32, 20)
    stage.label(facts, foot, CREAM, INDIGO)


def group(stage: Stage, group: Group, words: Words) -> None:
    deck, lang, height = stage.project.deck, words.lang, stage.size.height
    tint = _colour_of(stage, group)
    stage.ground(tint)
    stage.band(height - 7, height + 1)
    name, about = (in_language(text, lang) for text in (group.name, group.description))
    number = words.groups([group])
    count = words("box-contents", pairs=len(group.cards))
    if len(deck.groups) == 1:
        name = name or in_language(deck.title, lang)
    elif name:
        count = words("shop-facts", first=number, second=count)
    if stage.is_wide:
        boxes = Rect(12, 11, 146, 13), Rect(12, 26, 146, 34), Rect(12, 65, 146, 42)
        rows, hand = Rect(168, 7, 208, 196), Rect(14, 110, 142, 84)
    else:
        boxes = Rect(20, 10, 280, 14), Rect(20, 25, 280, 36), Rect(20, 61, 280, 26)
        rows, hand = Rect(7, 89, 306, 146), Rect(20, 240, 280, 64)
    shown = sample(group.cards, _MOST_IN_A_GROUP, 0)
    few = len(shown) <= _FEW
    if few and stage.is_wide:
        boxes = boxes[0].moved(0, 46), boxes[1].moved(0, 46), boxes[2].moved(0, 46)
    if not about:
        boxes = boxes[0].moved(0, 10), boxes[1].moved(0, 12), boxes[2]
    stage.label(count, boxes[0], _readable(tint))
    name = name or literal(number)
    stage.write(name, boxes[1], 23, wrap=len(plain(name)) > _LONGEST_LINE)
    # A sentence to a line, where there is the room.
    about = tuple(Span(span.text.replace("。", "。\n"), span.ruby) for span in about)
    stage.write(about, boxes[2], 7.6 if stage.is_wide else 6.6, INK, wrap=True)
    if few:
        pairs = [(card, kind) for kind in KINDS for card in shown]
        room = rows if stage.is_wide else Rect(10, 89, 300, 214)
        _grid(stage, pairs, room, max(len(shown), 2))
        return
    _grid(stage, [(card, "efuda") for card in shown], rows)
    held = sample(shown, 3 if stage.is_wide else 6, 0)
    card = Size(hand.width / (3.1 if stage.is_wide else 6), hand.height * 0.94)
    top = hand.centred(card).moved(0, -2)
    reach = 260 if stage.is_wide else 1100
    stage.fan(held, "yomifuda", top, reach, 54 * card.width / reach)


def _grid(
    stage: Stage, cards: Sequence[tuple[Card, Kind]], room: Rect, columns: int | None = None
) -> None:
    def scale_with(columns: int) -> float:
        rows = ceil(len(cards) / columns)
        return stage.scale_for(Size(room.width / columns - 3, room.height / rows - 3))

    columns = columns or max(range(1, len(cards) + 1), key=scale_with)
    scale, rows = scale_with(columns), ceil(len(cards) / columns)
    across, down = (side * scale + 3 for side in stage.project.style.size)
    for index, key in enumerate(cards):
        row, column = divmod(index, columns)
        in_row = min(columns, len(cards) - row * columns)
        x = room.centre[0] + (column - (in_row - 1) / 2) * across
        y = room.centre[1] + (row - (rows - 1) / 2) * down
        stage.card(stage.pieces[key], (x, y), scale)


def _colour_of(stage: Stage, group: Group) -> str:
    """That of the border of its yomifuda."""
    layers = stage.project.layouts[group.layout].for_group(group.id).layers["yomifuda"]
    return next((layer.box.fill for layer in layers if layer.box.fill), GOLD)


def _readable(colour: str) -> str:
    """Dark enough to carry white letters."""
    red, green, blue = bytes.fromhex(colour[1:])
    return mixed(colour, BLACK, max(0, 1 - 125 / (1 + 0.3 * red + 0.59 * green + 0.11 * blue)))


def size(stage: Stage, cards: Sequence[Card], words: Words) -> None:
    height, wide, real = stage.size.height, stage.is_wide, stage.project.style.size
    stage.ground(GOLD)
    stage.band(height - 7, height + 1)
    if wide:
        title(stage, Rect(12, 54, 98, 36), words)
        heading, measure, room = (
            Rect(12, 100, 98, 16),
            Rect(12, 118, 98, 24),
            Rect(128, 34, 222, 142),
        )
    else:
        heading, measure, room = (
            Rect(20, 14, 280, 18),
            Rect(20, 32, 280, 32),
            Rect(22, 100, 264, 172),
        )
    stage.write(words("shop-size"), heading, heading.height * 0.62)
    stage.write(words("shop-measure", size=real), measure, measure.height * 0.72, RED)
    scale, card = stage.scale_for(Size(room.width / 2 - 6, room.height)), sample(cards, 5)[0]
    shown = Size(real.width * scale, real.height * scale)
    for kind, side in zip(KINDS, (-1, 1), strict=True):
        place = room.centred(shown).moved(side * (shown.width / 2 + 6), 0)
        if side < 0:
            stage.card(stage.pieces[card, kind], place.moved(-5, 1).centre, scale, -4, down=True)
        else:
            stage.card(stage.pieces[card, kind], place.moved(-2, 3).centre, scale, -3, down=True)
        stage.card(stage.pieces[card, kind], place.centre, scale)
        below = Rect(place.x, place.bottom + 11, place.width, 14 if wide else 17)
        stage.label(words(f"pile-{kind}"), below, INDIGO if side > 0 else RED, WHITE)
    above, beside = place.y - 9, place.right + 9
    _dimension(stage, (place.x, above), (place.right, above))
    _dimension(stage, (beside, place.y), (beside, place.bottom))
    across, down = (f"{round(side, 1):g}" for side in real)
    stage.write(f"{across} mm", Rect(place.x, above - 15, place.width, 13), 9)
    stage.write(f"{down}\nmm", Rect(beside + 2, place.centre[1] - 14, 21, 28), 9)


def _dimension(stage: Stage, start: Point, end: Point) -> None:
    dx, dy = (0, 3) if start[1] == end[1] else (3, 0)
    ticks = (((x - dx, y - dy), (x + dx, y + dy)) for x, y in (start, end))
    stage.paint(*(line(*ends, colour=INDIGO, width=0.7) for ends in ((start, end), *ticks)))
