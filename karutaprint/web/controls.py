"""What the app calls each option and each field. The page draws its forms from these."""

from typing import NamedTuple

from karutaprint.messages.message import Message, msg


class Choice(NamedTuple):
    value: str
    label: Message | str
    about: Message | str = ""


class Control(NamedTuple):
    label: Message
    choices: tuple[Choice, ...] = ()
    about: Message | str = ""


_PAPERS = tuple(Choice(name.lower(), name) for name in ("A4", "A3", "B4", "B5", "Letter"))
CONTROLS = {
    "sheet": Control(
        msg("Where to print"),
        (
            Choice("home", msg("My own printer"), msg("At home or at school.")),
            Choice("conbini", msg("Convenience store"), msg("On the shop's copier.")),
            Choice("shop", msg("Print shop"), msg("They print it and cut it.")),
            Choice("silhouette", msg("Cutting machine"), msg("With marks for a Silhouette.")),
        ),
    ),
    "backs": Control(
        msg("How to print the backs"),
        (
            Choice("duplex", msg("Two-sided"), msg("The printer turns the paper.")),
            Choice("separate", msg("Feed it twice"), msg("You turn the paper over.")),
            Choice("fold", msg("Fold and glue"), msg("One side only, and twice as thick.")),
            Choice("none", msg("No backs"), msg("The backs stay white.")),
        ),
    ),
    "lamination": Control(
        msg("Laminating"),
        (
            Choice("sheet", msg("Film on whole sheets"), msg("Laminate, then cut. The quickest.")),
            Choice("sealed", msg("Sealed edges"), msg("Cut, laminate, cut again. Waterproof.")),
            Choice("pouch", msg("A pouch each"), msg("In card-size pouches.")),
            Choice("none", msg("No film"), msg("Print on thick paper.")),
        ),
    ),
    "groups": Control(msg("Groups")),
    "copies": Control(msg("Number of sets")),
    "manual": Control(msg("Rulebook"), about=msg("A booklet with the rules and every card.")),
    "leaflet": Control(msg("Leaflet"), about=msg("The rules on one sheet that fits in the box.")),
    "box": Control(msg("Box"), about=msg("A tray and a lid, to cut out and fold.")),
    "side": Control(
        msg("Cards to print"),
        (
            Choice("both", msg("Yomifuda and efuda")),
            Choice("yomifuda", msg("Yomifuda only")),
            Choice("efuda", msg("Efuda only")),
        ),
    ),
    "paper": Control(msg("Paper"), _PAPERS),
    "lang": Control(msg("Language on paper"), (Choice("ja", "日本語"), Choice("en", "English"))),
    "booklet": Control(msg("Rulebook as folded sheets")),
    "tell-apart": Control(msg("A different back for each set")),
    "flip": Control(
        msg("Two-sided flip"),
        (Choice("long", msg("Long edge")), Choice("short", msg("Short edge"))),
    ),
    "back-offset": Control(msg("Move the backs (right, down; mm)")),
    "bleed": Control(msg("Bleed (mm)")),
    "gutter": Control(msg("Gap between cards (mm)")),
    "seal": Control(msg("Sealed edge (mm)")),
    "pouch": Control(msg("Pouch size (mm)")),
    "thickness": Control(msg("Thickness of a card (mm)")),
    "cut-files": Control(msg("Files for a cutting machine")),
    "cards": Control(msg("Reprint some cards")),
    "style": Control(msg("Style")),
    "font": Control(msg("Typeface")),
    "card-size": Control(msg("Card size"), (Choice("full", msg("As large as the paper")),)),
    "initials": Control(msg("Circled first letter")),
    "art": Control(msg("Add pictures")),
    "count": Control(msg("Number of worksheets")),
    "only": Control(msg("Make this order again")),
    "undone": Control(msg("Printed")),
}
"""By the option's dashed name."""

FIELDS = {
    "id": msg("No."),
    "art": msg("Picture"),
    "yomifuda": msg("Yomifuda"),
    "efuda": msg("Words on the efuda"),
    "group": msg("Group"),
    "name": msg("Child's name"),
    "explanation": msg("Explanation"),
    "translation": msg("Translation"),
    "poet": msg("Poet"),
    "lower": msg("Lower verse"),
    "reading": msg("How it is read"),
    "initial": msg("First letter"),
    "kimariji": msg("Kimariji"),
    "english": msg("Second reading"),
}

_FILES = {
    "cards": msg("The cards"),
    "backs": msg("The cards' backs"),
    "to-print-backs": msg("The cards' backs"),
    "manual": msg("Rulebook"),
    "leaflet": msg("Leaflet"),
    "box": msg("Box"),
    "job": msg("Job sheet"),
    "lamination-guide": msg("Guide for laminating"),
    "cut": msg("Outlines for the cutting machine"),
    "calibration": msg("Alignment test"),
    "worksheets": msg("Worksheets"),
    "reader": msg("Reader"),
    "to-print": msg("Everything to print"),
    "slip": msg("Packing slip"),
    "summary": msg("Summary"),
    "clickpost": msg("Click Post addresses"),
}


def file_label(name: str, lang: str) -> str:
    label = _FILES.get(name.rpartition(".")[0].rstrip("-0123456789"))
    return label.text(lang) if label else name
