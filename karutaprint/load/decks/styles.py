"""`layouts/styles`: the layouts, headers and checks that make a kind of karuta."""

from msgspec.structs import replace

from karutaprint.load.decks.entries import DeckFile
from karutaprint.load.formats.inheritance import Inheritance
from karutaprint.load.formats.records import read_record
from karutaprint.messages.problems import NOWHERE, Place, Problems
from karutaprint.model.layout import Record, Wording
from karutaprint.model.text import match_key
from karutaprint.workspace.library import Library

_STYLES = "layouts/styles"
DEFAULT_STYLE = "verse"


class StyleFile(Record, frozen=True, kw_only=True):
    name: Wording = {}
    description: Wording = {}
    layout: str
    backs: str = "default"
    initials: bool = False
    syllabary: bool = False
    """Whether a deck should have one card for each kana."""
    phrased: bool = False
    """Whether a yomifuda should have its phrases marked, as no rule can find those of a poem."""
    headers: dict[str, tuple[str, ...]] = {}
    """Further headers for fields."""
    columns: dict[str, Wording] = {}
    """The fields that the app's table starts with, and their labels."""


def load_style(
    name: str, library: Library, problems: Problems, place: Place = NOWHERE
) -> StyleFile:
    path = library.find(_STYLES, match_key(name), ".yaml", place)[0]
    tree = Inheritance(library, problems).read(_STYLES, path)
    return read_record(StyleFile, tree, Place(path), problems)


def style_names(library: Library) -> list[str]:
    return library.names(_STYLES, ".yaml")


def styled(file: DeckFile, style: StyleFile, *, overriding: bool = False) -> DeckFile:
    """The deck's own layouts stand, unless the style was chosen for this run."""
    if overriding:
        groups = tuple(replace(group, layout="") for group in file.groups)
        file = replace(file, layout="", backs="", groups=groups)
    return replace(
        file,
        layout=file.layout or style.layout,
        backs=file.backs or style.backs,
        initials=style.initials if file.initials is None else file.initials,
    )
