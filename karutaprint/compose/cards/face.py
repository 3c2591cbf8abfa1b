"""One side of a card: its layout's boxes, filled from the catalogue."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from karutaprint.compose.cards.art import draw_art
from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.cards.text import TextSetter
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import KarutaError, Place, Problems
from karutaprint.model.cards.deck import Card, Group, Kind, cards_of
from karutaprint.model.cards.fields import field_name
from karutaprint.model.cards.kana import hiragana, unvoiced
from karutaprint.model.cards.wording import CardWording, fields_in
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.layout import Box, CardLayout, Layer
from karutaprint.model.project import Project
from karutaprint.model.text import Text, clusters, is_kanji, literal, plain, spoken


class FaceDrawer:
    """A face depends on the deck, never on what else is being built."""

    def __init__(self, project: Project, bleed: float, problems: Problems) -> None:
        self._project, self._problems = project, problems
        self._size, self._bleed = project.style.size, bleed
        self._groups = {group.id: group for group in project.deck.groups}
        self._wording = CardWording(project.deck, problems)
        self.setter = TextSetter(project, problems)
        self._fixed: dict[tuple[Layer, Plates], Frame] = {}

    def front(self, card: Card, kind: Kind) -> Frame:
        """The card at its trimmed size, drawn out to the bleed. Mistakes are noted as problems."""
        name = self._groups[card.group].layout
        peers = [group for group in self._groups.values() if group.layout == name]
        return self._face(self._project.layouts[name], card, kind, peers)

    def over_back(self, card: Card, kind: Kind) -> Frame:
        """What lies on the back's pattern."""
        return self._face(self._project.back_layout, card, kind, self._project.deck.groups)

    def words(self, card: Card, kind: Kind) -> tuple[Text, ...]:
        """What its front says in fields, box by box. Raises `KarutaError` for a mistake in one."""
        layers = self._project.layouts[self._groups[card.group].layout].layers[kind]
        boxes = (layer.box for layer in layers if layer.box.field and self._shows(layer.box, card))
        return tuple(self._text(box, card) for box in boxes)

    def _face(self, layout: CardLayout, card: Card, kind: Kind, peers: Sequence[Group]) -> Frame:
        scaling = Scaling.between(layout.size, self._size)
        layers = layout.for_group(card.group).layers[kind]
        shown = [layer for layer in layers if self._shows(layer.box, card)]
        items: list[Item] = []
        for layer in shown:
            try:
                others = (other.box for other in shown if other.name in layer.box.clear_of)
                plates = Plates(scaling, self._bleed, tuple(map(scaling.rect, others)))
                items += self._layer(layer, plates, card, peers)
            except KarutaError as failure:
                with self._problems.collecting(_place(layer.box, card)):
                    raise failure from None
        return Frame(self._size, tuple(items))

    def _shows(self, box: Box, card: Card) -> bool:
        return all(
            self._holds(name.removeprefix("no-"), card) != name.startswith("no-")
            for name in box.when
        )

    def _holds(self, condition: str, card: Card) -> bool:
        match field_name(condition):
            case "art":
                return bool(card.art)
            case "initials":
                return self._project.initials
            case "groups":
                return len(self._groups) > 1
            case "never":
                return False
        try:
            return bool(self._wording.written(card, condition))
        except KarutaError:  # It is filled, and is reported by the box that shows it.
            return True

    def _layer(
        self, layer: Layer, plates: Plates, card: Card, peers: Sequence[Group]
    ) -> list[Item]:
        box = layer.box
        if box.field is None:
            if (key := (layer, plates)) not in self._fixed:
                self._fixed[key] = Frame(self._size, tuple(self._fixed_items(layer, plates)))
            return [self._fixed[key].at(0, 0)]
        if field_name(box.field) == "art":
            picture = self._project.pictures.get(card.id)
            return draw_art(layer, plates, card, picture, self._problems)
        if not (text := self._text(box, card)):
            return []
        if box.spelling != "as-written" and any(map(is_kanji, plain(text))):
            message = msg(
                "{text} should be in kana, but its reading is not known", text=excerpt(plain(text))
            )
            hint = msg(
                "Give the kanji ruby, as in ｜犬《いぬ》, or write the reading in its own column."
                ' "karutaprint furigana" can draft the ruby.'
            )
            self._problems.warn("no-reading", message, hint, card.place)
        return self.setter.field(layer, plates, text, self._peers(box, peers))

    def _fixed_items(self, layer: Layer, plates: Plates) -> list[Item]:
        if layer.text:
            return self.setter.labelled(layer, plates, layer.text)
        return plates.plate(layer, plates.scaling.rect(layer.box))

    def _peers(self, box: Box, groups: Sequence[Group]) -> Iterator[tuple[Card, Text]]:
        for peer in cards_of(groups):
            with suppress(KarutaError):  # It is reported when that card is made.
                if self._shows(box, peer):
                    yield peer, self._text(box, peer)

    def _text(self, box: Box, card: Card) -> Text:
        text = self._wording.of(card, box.field or "")
        if box.spelling != "as-written":
            kana = hiragana(spoken(text))
            text = literal(unvoiced(kana) if box.spelling == "unvoiced" else kana)
        if box.lines:
            characters = iter(clusters("".join(plain(text).split())))
            lines = ("".join(islice(characters, count)) for count in (*box.lines, None))
            return literal("\n".join(filter(None, lines)))
        return text if box.ruby else literal(plain(text))


def _place(box: Box, card: Card) -> Place:
    if box.field is None:
        return box.place
    names = (field_name(name) for part in fields_in(box.field) for name in part)
    field = next((name for name in names if card.fields.get(name)), None)
    return replace(card.place, field=field) if field else card.place
