"""The face of a card: its layout's boxes, filled from the catalogue."""

from collections.abc import Iterator

from karutaprint.compose.cards.art import draw_art
from karutaprint.compose.cards.plates import Plates
from karutaprint.compose.cards.scaling import Scaling
from karutaprint.compose.cards.text import TextSetter
from karutaprint.messages.problems import Problems
from karutaprint.model.deck import Card, Kind, cards_of
from karutaprint.model.drawing.frame import Frame, Item
from karutaprint.model.layout import Box, Layer
from karutaprint.model.project import Project
from karutaprint.model.text import Text, in_language, literal, plain
from karutaprint.typeset.shaping import clusters


class FaceDrawer:
    """A face depends on the deck, never on what else is being built."""

    def __init__(self, project: Project, bleed: float, problems: Problems) -> None:
        self._project, self._problems = project, problems
        self._size, self._bleed = project.style.size, bleed
        self._groups = {group.id: group for group in project.deck.groups}
        self.setter = TextSetter(project, problems)
        self._fixed: dict[tuple[Layer, Plates], Frame] = {}

    def face(self, card: Card, kind: Kind) -> Frame:
        """The card at its trimmed size, drawn out to the bleed. Mistakes are noted as problems."""
        layout = self._project.layouts[self._groups[card.group].layout]
        scaling = Scaling.between(layout.size, self._size)
        shown = [layer for layer in layout.layers[kind] if self._shows(layer.box, card)]
        items: list[Item] = []
        for layer in shown:
            with self._problems.collecting(card.place if layer.box.field else layer.box.place):
                taken = (
                    scaling.rect(other.box) for other in shown if other.name in layer.box.clear_of
                )
                items += self._layer(layer, Plates(scaling, self._bleed, tuple(taken)), card)
        return Frame(self._size, tuple(items))

    def _shows(self, box: Box, card: Card) -> bool:
        holding = {
            "art" if card.art else "no-art",
            "initials" if self._project.initials else "no-initials",
            "groups" if len(self._groups) > 1 else "",
        }
        return holding.issuperset(box.when)

    def _layer(self, layer: Layer, plates: Plates, card: Card) -> list[Item]:
        box = layer.box
        if box.field is None:
            if (key := (layer, plates)) not in self._fixed:
                self._fixed[key] = Frame(self._size, tuple(self._fixed_items(layer, plates)))
            return [self._fixed[key].at(0, 0)]
        if box.field == "art":
            picture = self._project.pictures.get(card.id)
            return draw_art(layer, plates, card, picture, self._problems)
        if not (text := self._field(box, card)):
            return []
        return self.setter.field(layer, plates, text, self._peers(box, card))

    def _fixed_items(self, layer: Layer, plates: Plates) -> list[Item]:
        if layer.text:
            return self.setter.labelled(layer, plates, layer.text)
        return plates.plate(layer, plates.scaling.rect(layer.box))

    def _peers(self, box: Box, card: Card) -> Iterator[tuple[Card, Text]]:
        layout = self._groups[card.group].layout
        for peer in cards_of(group for group in self._groups.values() if group.layout == layout):
            if self._shows(box, peer):
                yield peer, self._field(box, peer)

    def _field(self, box: Box, card: Card) -> Text:
        text = self._written(box, card)
        return text if box.ruby else literal(plain(text))

    def _written(self, box: Box, card: Card) -> Text:
        prefix = self._groups[card.group].prefix
        match box.field:
            case "efuda":
                return card.efuda or (() if card.art else card.yomifuda)
            case "reading":
                return card.said
            case "initial":
                letters = (char for char in clusters(plain(card.said)) if char[0].isalnum())
                return card.initial or literal(next(letters, "").upper())
            case "cue":
                return prefix and prefix + card.said
            case "id":
                return literal(card.id)
            case "group":
                return literal(card.group)
            case "title":
                return in_language(self._project.deck.title, "ja")
            case "english":
                return card.english
        return card.yomifuda
