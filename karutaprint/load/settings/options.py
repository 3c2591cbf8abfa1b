"""Every option, declared once for the command line, `karutaprint.yaml` and Python."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, NamedTuple

from karutaprint.load.settings.columns import parse_columns
from karutaprint.messages.language import LANGUAGES
from karutaprint.messages.message import Message, msg
from karutaprint.model import values
from karutaprint.model.drawing.document import Flip
from karutaprint.model.geometry import KARUTA, PAPERS, Size
from karutaprint.model.printing.plan import MAX_COPIES
from karutaprint.model.printing.route import Backs, Lamination
from karutaprint.model.values import BadValueError


class Spec(NamedTuple):
    """How an option is typed and explained."""

    family: Message
    metavar: str
    parse: Callable[[str], object]
    help: Message
    shown_default: str = ""
    repeatable: bool = False

    @property
    def is_switch(self) -> bool:
        return self.parse is values.switch


def _path(text: str) -> Path:
    with suppress(RuntimeError):  # Raised where there is no home folder.
        if text.strip() and "\0" not in text:
            return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)
    raise BadValueError(msg("Give a path that this system can reach."))


class Section(NamedTuple):
    """A family of options. Each method declares one, as a dataclass field."""

    title: Message

    def value(
        self,
        default: object,
        metavar: str,
        parse: Callable[[str], object],
        help: Message,
        shown: str = "",
    ) -> Any:
        repeatable = parse in (values.names, parse_columns)
        spec = Spec(self.title, metavar, parse, help, shown, repeatable)
        return field(default=default, metadata={"spec": spec})

    def choice(self, choices: str, help: Message) -> Any:
        """The first choice is the default."""
        names = choices.split("|")
        return self.value(names[0], choices, values.one_of(names), help, names[0])

    def length(self, default: float, low: float, high: float, help: Message) -> Any:
        return self.value(default, "MM", values.length_between(low, high), help, f"{default:g}")

    def path(self, metavar: str, help: Message) -> Any:
        return self.value(None, metavar, _path, help)

    def switch(self, default: bool | None, help: Message) -> Any:
        return self.value(default, "", values.switch, help, "on" if default else "")


SELECTION, DECK = Section(msg("Selection")), Section(msg("Deck"))
PRINTING, FINISHING = Section(msg("Printing")), Section(msg("Finishing"))
RULEBOOK, PREVIEW = Section(msg("Rulebook")), Section(msg("Preview"))


@dataclass(frozen=True, repr=False, eq=False)
class Options:
    """The choices for one run. `None` leaves a choice to the deck or the sheet layout."""

    groups: tuple[str, ...] = SELECTION.value(
        ("all",), "all|1,4", values.names, msg("The groups in the set."), "all"
    )
    cards: tuple[str, ...] = SELECTION.value(
        (), "1-03,4-12", values.names, msg("Make only these pairs, as replacements.")
    )
    copies: int = SELECTION.value(
        1, "N", values.count_between(1, MAX_COPIES), msg("How many sets or replacements."), "1"
    )
    side: Literal["both", "yomifuda", "efuda"] = SELECTION.choice(
        "both|yomifuda|efuda", msg("Which cards of each pair.")
    )
    out: Path | None = SELECTION.path("PATH", msg("Where to write, if not under build/."))

    deck: Path | None = DECK.path("FILE", msg("Your own deck: xlsx, CSV, TSV, JSON or YAML."))
    style: str | None = DECK.value(
        None, "verse|school|hyakunin|words", str, msg("The kind of karuta, which sets its look.")
    )
    column: tuple[tuple[str, str], ...] = DECK.value(
        (),
        "FIELD=HEADER",
        parse_columns,
        msg(
            "Read a field from this column. "
            "A+B joins two, #2 is the second, and nothing switches it off."
        ),
    )
    excel_ruby: bool | None = DECK.switch(None, msg("Use the furigana that Excel stored as ruby."))
    art: Path | None = DECK.path(
        "DIR", msg("A folder of pictures, such as 4-03.png, or a PDF of them.")
    )
    art_by: Literal["id", "text", "order"] | None = DECK.value(
        None,
        "id|text|order",
        values.one_of(("id", "text", "order")),
        msg("How those pictures are matched to cards."),
        "id",
    )
    font: Path | None = DECK.path(
        "FILE|FAMILY", msg("A font for the cards: a file, or an installed family.")
    )
    card_size: Size | Literal["full"] = DECK.value(
        KARUTA,
        "WxH|full",
        values.card_size,
        msg("The trimmed card, in mm, or as large as fits."),
        "52x73",
    )
    initials: bool | None = DECK.switch(None, msg("Circle the first character on each efuda."))

    sheet: str = PRINTING.value(
        "home",
        "home|conbini|shop|silhouette|FILE",
        str,
        msg("Where it is printed, or a sheet layout."),
        "home",
    )
    paper: Size | None = PRINTING.value(
        None, "|".join(PAPERS), values.paper, msg("The paper. B sizes are JIS."), "a4"
    )
    bleed: float | None = PRINTING.value(
        None, "MM", values.length_between(0, 10), msg("Ink past the cut."), "3"
    )
    gutter: float | None = PRINTING.value(
        None,
        "MM",
        values.length_between(0, 20),
        msg("The gap between cards, if not twice the bleed. At 0 they share a cut."),
    )
    cut_files: bool | None = PRINTING.switch(
        None, msg("Also write the outlines for a cutting machine, as SVG and DXF.")
    )
    icc: Path | None = PRINTING.path("FILE", msg("The print shop's CMYK profile."))
    backs: Backs = PRINTING.choice(
        "duplex|separate|fold|none", msg("How the backs get onto the cards.")
    )
    flip: Flip = PRINTING.choice("long|short", msg("The edge on which the paper turns over."))
    back_offset: tuple[float, float] = PRINTING.value(
        (0.0, 0.0), "X,Y", values.offset, msg("Move the backs right and down, in mm."), "0,0"
    )
    tell_apart: bool | None = PRINTING.switch(
        None, msg("Give each copy its own back colour and number.")
    )

    lamination: Lamination = FINISHING.choice(
        "sheet|sealed|pouch|none", msg("How the cards are laminated.")
    )
    seal: float = FINISHING.length(3, 1, 10, msg("Clear film round a sealed card."))
    pouch: Size = FINISHING.value(
        Size(60, 95), "WxH", values.size, msg("A card-size pouch."), "60x95"
    )
    box: bool = FINISHING.switch(False, msg("Also make a two-piece box."))
    thickness: float = FINISHING.length(0.4, 0.05, 3, msg("One finished card, to size the box."))

    manual: bool = RULEBOOK.switch(True, msg("Make the rulebook."))
    lang: str = RULEBOOK.choice("|".join(LANGUAGES), msg("The language of rulebook and papers."))
    booklet: bool | None = RULEBOOK.switch(None, msg("Impose the rulebook, to fold and staple."))
    leaflet: bool | None = RULEBOOK.switch(
        None, msg("Also make the rules as one folded sheet that fits in the box.")
    )

    back: bool | None = PREVIEW.switch(None, msg("Show the backs."))
    guides: bool = PREVIEW.switch(False, msg("Show bleed, trim, safe area and seal."))
    dpi: int | None = PREVIEW.value(
        None, "N", values.count_between(10, 2400), msg("Pixels to the inch."), "300"
    )

    given: frozenset[str] = frozenset()
    """The options that were chosen for this run, as against standing choices and defaults."""


SPECS: dict[str, Spec] = {f.name: f.metadata["spec"] for f in fields(Options) if f.metadata}


def _names(*sections: Section) -> tuple[str, ...]:
    return tuple(name for s in sections for name, spec in SPECS.items() if spec.family == s.title)


_MAKING = _names(DECK, PRINTING, FINISHING, RULEBOOK)
_FOR_RULEBOOK = ("sheet", "paper", "bleed", "icc", "lamination", "lang", "booklet", "leaflet")
_FOR_PREVIEW = ("paper", "bleed", "lamination", "seal", "pouch")
_SOURCE = ("deck", "style", "column", "excel_ruby")
JOB_OPTIONS = {
    "build": (*_names(SELECTION), *_MAKING),
    "orders": ("out", *_MAKING),
    "preview": (*_names(PREVIEW), "side", "out", *_names(DECK), *_FOR_PREVIEW),
    "manual": ("groups", "out", *_names(DECK), *_FOR_RULEBOOK),
    "list": ("groups", *_SOURCE),
    "worksheets": ("groups", "out", *_SOURCE, "card_size", "paper", "lang"),
    "scan": _SOURCE,
    "export": ("groups", "out", *_names(DECK), "lang"),
    "calibrate": ("out", "sheet", "paper", "flip", "back_offset", "lang"),
}


def dashed(name: str) -> str:
    """As flags and `karutaprint.yaml` spell it."""
    return name.replace("_", "-")


def named(option: str) -> Message:
    """An option as the argument of a message."""
    return msg("`--{option}`", option=dashed(option))
