"""Short labels for sheets, diagrams and the box."""

from msgspec import Struct

from karutaprint.model.drawing.blocks import Align
from karutaprint.model.drawing.font import Fonts
from karutaprint.model.drawing.frame import Placed
from karutaprint.model.geometry import Rect
from karutaprint.model.text import Text, literal, plain
from karutaprint.typeset.fitting import Fitter
from karutaprint.typeset.lines import SLACK_BEFORE
from karutaprint.typeset.shaping import require_glyphs
from karutaprint.typeset.style import TextStyle, Voice

INK = "#222222"
GREY = "#666666"
RULE = "#bbbbbb"
INDIGO = "#23426b"
RED = "#c4372b"
CREAM = "#fbf5e6"
_SMALLEST = 0.55


def require_printable(fonts: Fonts, text: str) -> None:
    """Raises `KarutaError`, naming the characters that no font has."""
    require_glyphs(text, fonts["sans"])


class Lettering(Struct, frozen=True):
    fonts: Fonts

    def __call__(
        self,
        text: str | Text,
        box: Rect,
        size: float,
        *,
        align: Align = "center",
        role: str = "sans",
        colour: str = INK,
        wrap: bool = False,
        ruby: float | None = None,
    ) -> Placed:
        """A label that always fits: it is shrunk, and if that is not enough, cut short.

        With a size for its `ruby`, it stands on the foot of its box, as level with ruby as without.
        """
        text = literal(text) if isinstance(text, str) else text
        ruby_size = ruby / size if ruby else 0.5 if size < 8 else 0.33
        style = TextStyle(Voice(self.fonts[role], ruby_size=ruby_size), size, colour, 1.35)
        smallest = min(size * _SMALLEST, box.height / 2, box.width / 2)
        while not (
            found := (fitter := Fitter(text, style, box.size, wrap)).largest_size(smallest, size)
        ):
            whole = plain(text).replace("\n", " ").removesuffix("…")
            text = literal(whole[: len(whole) * 4 // 5] + "…")
        frame = fitter.frame(found, align)
        x = box.x + (box.width - frame.size.width) * SLACK_BEFORE[align]
        return frame.at(x, box.y + (box.height - frame.size.height) / (1 if ruby else 2))
