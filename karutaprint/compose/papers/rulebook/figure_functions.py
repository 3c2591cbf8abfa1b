"""The functions that a template calls for its figures."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any

from karutaprint.compose.papers.figures import Figures, Seat
from karutaprint.compose.papers.rulebook.covers import back_cover_head, front_cover
from karutaprint.compose.papers.rulebook.gallery import Entry, gallery
from karutaprint.messages.message import msg
from karutaprint.model.cards.deck import KINDS, Card
from karutaprint.model.drawing.blocks import Figure, Rich, template_mistake
from karutaprint.model.text import Text, literal, plain


class FigureFunctions:
    def __init__(
        self, figures: Figures, cards: tuple[Card, ...], read_ruby: Callable[[str], Text]
    ) -> None:
        self._figures, self._cards, self._read_ruby = figures, cards, read_ruby
        self._by_id, self._turns = {card.id: card for card in cards}, count(1)

    def by_name(self) -> dict[str, object]:
        functions = (
            *(self.cover, self.back_cover, self.fan, self.ornament, self.blanks),
            *(self.pair, self.gallery, self.scene, self.seat),
        )
        return {function.__name__: function for function in functions}

    def cover(
        self, title: object, subtitle: object = "", maker: object = "", gift: object = ""
    ) -> Figure:
        return front_cover(
            self._figures, self._cards, *map(self._text, (title, subtitle, maker, gift))
        )

    def back_cover(self, title: object) -> Figure:
        return back_cover_head(self._figures, self._text(title))

    def pair(self, card: object, height: object = 20) -> Figure:
        return self._figures.pair(self._card(card), _height(height))

    def fan(self, height: object = 45) -> Figure:
        return self._figures.spread(self._cards, _height(height))

    def ornament(self) -> Figure:
        return self._figures.ornament(self._cards, next(self._turns))

    def blanks(self) -> Figure:
        return self._figures.blanks()

    def gallery(
        self,
        cards: Iterable[Any],
        mark: str = "*",
        romaji: bool = False,
        height: object = 21,
        notes: bool = False,
    ) -> Figure:
        entries = []
        for facts in cards:
            card, note = self._card(facts), facts["note"]
            written, said = plain(card.yomifuda), card.romaji if romaji else plain(card.said)
            title = written
            if said not in ("", written):
                gap = "\n" if len(written) > 2 and not self._figures.compact else "　"
                title = f"{written} ({said})" if romaji else written + gap + said
            texts = [facts["about"]]
            if note and notes:
                texts.append(note["text"])
            elif note:
                title += f" {mark}{note['number']}"
            entries.append(Entry(card, literal(title), tuple(map(self._text, texts))))
        return gallery(self._figures, tuple(entries), _height(height))

    def seat(
        self,
        label: object,
        note: object = "",
        stock: int = 0,
        yomifuda: object = None,
        efuda: object = None,
        marked: bool = False,
    ) -> dict[str, object]:
        return {
            "label": label,
            "note": note,
            "stock": stock,
            "yomifuda": yomifuda,
            "efuda": efuda,
            "marked": marked,
        }

    def scene(self, *seats: Mapping[str, Any]) -> Figure:
        if not 1 <= len(seats) <= 8:
            raise template_mistake(msg("a scene has from 1 to 8 seats"))
        return self._figures.scene(tuple(map(self._seat, seats)))

    def _seat(self, seat: Mapping[str, Any]) -> Seat:
        cards = tuple((self._card(seat[kind]), kind) for kind in KINDS if seat[kind] is not None)
        stock = max(0, min(int(seat["stock"]), 24))
        label, note = self._text(seat["label"]), self._text(seat["note"])
        return Seat(label, note, stock, cards, bool(seat["marked"]))

    def _card(self, facts: Any) -> Card:
        if not isinstance(facts, Mapping) or facts.get("id") not in self._by_id:
            raise template_mistake(msg("a card is needed here, such as groups[0].cards[0]"))
        return self._by_id[facts["id"]]

    def _text(self, value: object) -> Text:
        """A list is joined. The template's own strings in it may have ruby; values never do."""
        if not isinstance(value, list):
            return value.text if isinstance(value, Rich) else literal(str(value))
        parts = (p.text if isinstance(p, Rich) else self._read_ruby(str(p)) for p in value)
        return tuple(span for part in parts for span in part)


def _height(value: object) -> float:
    if not (isinstance(value, int | float) and 5 <= value <= 100):
        raise template_mistake(msg("the height should be a number of millimetres from 5 to 100"))
    return value
