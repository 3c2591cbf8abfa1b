"""Every option, declared once for the command line, `karutaprint.yaml` and Python."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, NamedTuple

from karutaprint.model import values
from karutaprint.model.drawing.document import Flip
from karutaprint.model.geometry import KARUTA, PAPERS, Size

LANGUAGES = ("ja", "en")
MAX_COPIES = 500


class Spec(NamedTuple):
    """How an option is typed and explained."""

    family: str
    metavar: str
    parse: Callable[[str], object]
    help: str
    shown_default: str

    @property
    def is_switch(self) -> bool:
        return self.parse is values.switch


def _path(text: str) -> Path:
    if not text.strip() or "\0" in text:
        raise ValueError("a path")
    try:
        path = Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()  # Raises for a name that is too long, or a folder that may not be entered.
    except (OSError, RuntimeError):
        raise ValueError("a path that this system can reach") from None
    return path


def _columns(text: str) -> tuple[tuple[str, str], ...]:
    pairs = [line.replace("＝", "=").partition("=") for line in text.splitlines()]
    if not all(name.strip() and header.strip() for name, _, header in pairs):
        raise ValueError("FIELD=HEADER such as yomifuda=上の句")
    return tuple((name.strip(), header.strip()) for name, _, header in pairs)


class _Family(NamedTuple):
    name: str

    def value(
        self, default: object, metavar: str, parse: Callable[[str], object], help: str, shown: str
    ) -> Any:
        spec = Spec(self.name, metavar, parse, help, shown)
        return field(default=default, metadata={"spec": spec})

    def choice(self, choices: str, help: str) -> Any:
        """The first choice is the default."""
        names = choices.split("|")
        return self.value(names[0], choices, values.one_of(names), help, names[0])

    def length(self, default: float, low: float, high: float, help: str) -> Any:
        return self.value(default, "MM", values.length_between(low, high), help, f"{default:g}")

    def path(self, metavar: str, help: str) -> Any:
        return self.value(None, metavar, _path, help, "")

    def switch(self, default: bool | None, help: str) -> Any:
        return self.value(default, "", values.switch, help, "on" if default else "")


SELECTION, DECK, PRINTING, FINISHING, RULEBOOK, PREVIEW = map(
    _Family, ("Selection", "Deck", "Printing", "Finishing", "Rulebook", "Preview")
)


@dataclass(frozen=True, repr=False, eq=False)
class Options:
    """The choices for one run. `None` leaves a choice to the deck or the sheet layout."""

    groups: tuple[str, ...] = SELECTION.value(
        ("all",), "all|1,4", values.names, "The groups in the set.", "all"
    )
    cards: tuple[str, ...] = SELECTION.value(
        (), "1-03,4-12", values.names, "Make only these pairs, as replacements.", ""
    )
    copies: int = SELECTION.value(
        1, "N", values.count_between(1, MAX_COPIES), "How many sets or replacements.", "1"
    )
    out: Path | None = SELECTION.path("PATH", "Where to write, if not under build/.")

    deck: Path | None = DECK.path("FILE", "Your own deck: YAML, CSV, TSV or xlsx.")
    column: tuple[tuple[str, str], ...] = DECK.value(
        (), "FIELD=HEADER", _columns, "Read a field from this column. Repeatable.", ""
    )
    art: Path | None = DECK.path("DIR", "Pictures named by card id, such as 4-03.png.")
    font: Path | None = DECK.path("FILE", "A font for the cards: TTF, OTF or TTC.")
    card_size: Size = DECK.value(KARUTA, "WxH", values.size, "The trimmed card, in mm.", "52x73")
    initials: bool | None = DECK.switch(None, "Circle the first character on each efuda.")

    sheet: str = PRINTING.value(
        "home", "home|conbini|shop|FILE", str, "Where it is printed, or a sheet layout.", "home"
    )
    paper: Size | None = PRINTING.value(
        None, "|".join(PAPERS), values.paper, "The paper. B sizes are JIS.", "a4"
    )
    bleed: float | None = PRINTING.value(
        None, "MM", values.length_between(0, 10), "Ink past the cut.", "3"
    )
    icc: Path | None = PRINTING.path("FILE", "The print shop's CMYK profile.")
    backs: Literal["duplex", "separate", "fold", "none"] = PRINTING.choice(
        "duplex|separate|fold|none", "How the backs get onto the cards."
    )
    flip: Flip = PRINTING.choice("long|short", "The edge on which the paper turns over.")
    back_offset: tuple[float, float] = PRINTING.value(
        (0.0, 0.0), "X,Y", values.offset, "Move the backs right and down, in mm.", "0,0"
    )

    lamination: Literal["sheet", "sealed", "pouch", "none"] = FINISHING.choice(
        "sheet|sealed|pouch|none", "How the cards are laminated."
    )
    seal: float = FINISHING.length(3, 1, 10, "Clear film round a sealed card.")
    pouch: Size = FINISHING.value(Size(60, 95), "WxH", values.size, "A card-size pouch.", "60x95")
    box: bool = FINISHING.switch(False, "Also make a two-piece box.")
    thickness: float = FINISHING.length(0.4, 0.05, 3, "One finished card, to size the box.")

    manual: bool = RULEBOOK.switch(True, "Make the rulebook.")
    lang: str = RULEBOOK.choice("|".join(LANGUAGES), "The language of rulebook and papers.")
    booklet: bool | None = RULEBOOK.switch(None, "Impose the rulebook on A4, to fold and staple.")

    side: Literal["both", "yomifuda", "efuda"] = PREVIEW.choice(
        "both|yomifuda|efuda", "Which card of the pair."
    )
    guides: bool = PREVIEW.switch(False, "Show bleed, trim, safe area and seal.")
    dpi: int | None = PREVIEW.value(
        None, "N", values.count_between(10, 2400), "Pixels to the inch.", "300"
    )

    given: frozenset[str] = frozenset()
    """The options that were chosen for this run, as against standing choices and defaults."""

    def folder(self, name: str = "") -> Path:
        """Where a job writes: `--out`, or else `name` under the standing output folder."""
        base = self.out or Path("build")
        return base if "out" in self.given else base / name


SPECS: dict[str, Spec] = {f.name: f.metadata["spec"] for f in fields(Options) if f.metadata}


def _names(*families: _Family) -> tuple[str, ...]:
    return tuple(name for f in families for name, spec in SPECS.items() if spec.family == f.name)


_MAKING = _names(DECK, PRINTING, FINISHING, RULEBOOK)
COMMAND_OPTIONS = {
    "build": (*_names(SELECTION), *_MAKING),
    "check": (*_names(SELECTION), *_MAKING),
    "orders": ("out", *_MAKING),
    "preview": (*_names(PREVIEW), "out", *_names(DECK), "bleed", "lamination", "seal", "pouch"),
    "manual": (
        "groups",
        "out",
        *_names(DECK),
        "sheet",
        "bleed",
        "icc",
        "lamination",
        "lang",
        "booklet",
    ),
    "list": ("groups", "deck", "column"),
    "calibrate": ("out", "sheet", "paper", "flip", "back_offset", "lang"),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
