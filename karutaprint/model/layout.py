"""Card, back and sheet layouts. These types are also the schema of the files in `layouts/`."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct

from karutaprint.messages.problems import NOWHERE, Place
from karutaprint.model import values
from karutaprint.model.cards.deck import Kind
from karutaprint.model.drawing.frame import Picture
from karutaprint.model.geometry import A4, Size
from karutaprint.model.text import Text, match_key


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    """A mapping in a YAML file. A field annotated with a function is parsed by that function."""

    place: Place = NOWHERE


Offset = Annotated[float, values.length]
Length = Annotated[float, values.length_between(0, 1000)]
Dimensions = Annotated[Size, values.size]
Count = Annotated[int, values.count_between(1, 100)]
BY_LANGUAGE = "by language"
Wording = Annotated[dict[str, str], BY_LANGUAGE]
"""One text for every language, or a text for each: `{ja: …, en: …}`."""
CONDITIONS = ("initials", "groups", "never")
"""Besides these, any field is a condition: that it is filled. `no-` turns one round."""


class Box(Record, frozen=True, kw_only=True):
    """One named box on a card: a plate, then an image or pattern, then a picture or text."""

    left: Offset | None = None
    right: Offset | None = None
    top: Offset | None = None
    bottom: Offset | None = None
    width: Length | None = None
    height: Length | None = None
    when: tuple[str, ...] = ()

    shape: Literal["rectangle", "ellipse"] = "rectangle"
    radius: Length = 0
    fill: str | None = None
    stroke: str | None = None
    stroke_width: Length = 0.3
    dash: Annotated[tuple[float, ...], values.dashes] = ()

    image: str | None = None
    fit: Literal["contain", "cover", "stretch"] | None = None
    tile: Annotated[float, values.length_between(2, 1000)] | None = None
    corners: bool = False
    clear_of: tuple[str, ...] = ()

    field: str | None = None
    spelling: Literal["as-written", "hiragana", "unvoiced"] = "as-written"
    lines: tuple[Count, ...] = ()
    text: str | None = None
    font: str = "bold"
    size: Annotated[tuple[float, float], values.type_sizes] = (2.5, 10.0)
    uniform: bool = False
    color: str = "#000000"
    direction: Literal["horizontal", "vertical", "auto"] = "horizontal"
    align: Literal["start", "center", "end"] = "center"
    wrap: bool = False
    hug: bool = False
    padding: Length = 0
    leading: Annotated[float, values.number_between(1, 4)] = 1.5
    tracking: Annotated[float, values.number_between(-0.2, 2)] = 0
    ruby: bool = True
    ruby_size: Annotated[float, values.number_between(0.1, 1)] = 0.5


class Layer(Struct, frozen=True, eq=False):
    """A box with its colours, image and fixed text looked up."""

    name: str
    box: Box
    image: Picture | None = None
    text: Text = ()


class Back(Struct, frozen=True):
    """An all-over pattern."""

    fill: str
    image: Picture | None
    tile: float


class CardLayout(Struct, frozen=True, eq=False):
    """One side of both cards of a pair."""

    size: Size
    """The card that the layout was drawn for. It is scaled to any other."""
    layers: Mapping[Kind, tuple[Layer, ...]]
    patterns: Mapping[Kind, Back] = {}
    """A back's, which lie under its layers."""
    by_group: "Mapping[str, CardLayout]" = {}
    """The same in other colours, by the `match_key` of a group's id."""

    def for_group(self, id: str) -> "CardLayout":
        return self.by_group.get(match_key(id), self)

    @property
    def boxes(self) -> list[Box]:
        return [layer.box for layers in self.layers.values() for layer in layers]


class SheetLayout(Record, frozen=True, kw_only=True):
    """Where the cards are printed. The grid is computed from this."""

    paper: Annotated[Size, values.paper] = A4
    papers: tuple[Annotated[Size, values.paper], ...] = ()
    margin: Annotated[float, values.length_between(0, 100)] = 3
    bleed: Annotated[float, values.length_between(0, 10)] = 3
    gutter: Annotated[float, values.length_between(0, 20)] | None = None
    marks: Literal["cut", "tombo", "silhouette"] = "cut"
    inset: Annotated[float, values.length_between(5, 50)] = 10
    copier: bool = False
    max_megabytes: Annotated[float, values.number_between(0.001, 10**6)] | None = None
    max_pages: Annotated[int, values.count_between(2, 10**6)] | None = None
