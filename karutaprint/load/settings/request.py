"""What a job is asked for: the options, resolved into the inputs of its stages."""

from pathlib import Path

from msgspec import Struct

from karutaprint.load.settings.choices import Choices, load_options
from karutaprint.load.settings.options import SPECS
from karutaprint.load.settings.route import load_route
from karutaprint.messages.problems import Problems
from karutaprint.model.deck import KINDS
from karutaprint.model.printing.route import Route
from karutaprint.model.project import CardStyle
from karutaprint.model.request import DeckSource, View, Wanted
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace


class Destination(Struct, frozen=True):
    base: Path
    is_exact: bool
    """Whether it was given for this run. A standing choice only takes the place of `build`."""

    def folder(self, name: str = "") -> Path:
        return self.base if self.is_exact else self.base / name


class Request(Struct, frozen=True, eq=False):
    library: Library
    source: DeckSource
    wanted: Wanted
    style: CardStyle
    route: Route
    view: View
    lang: str
    """The language on paper."""
    out: Destination
    settings: tuple[str, ...]
    """The options that are not paths, as text, for an order's fingerprint."""


def load_request(workspace: Workspace, job: str, given: Choices, problems: Problems) -> Request:
    """Raises `KarutaError` for options that cannot be read. Any that clash are noted."""
    options = load_options(workspace, job, given, problems)
    library = Library(workspace, *([options.deck.parent] if options.deck else []), Path())
    chosen = (getattr(options, name) for name in SPECS)
    return Request(
        library,
        DeckSource(options.deck, options.column, "column" in options.given, options.art),
        Wanted(options.groups, options.cards, options.copies),
        CardStyle(options.card_size, options.font, options.initials),
        load_route(options, library, problems),
        View(KINDS if options.side == "both" else (options.side,), options.guides, options.dpi),
        options.lang,
        Destination(options.out or Path("build"), "out" in options.given),
        tuple(repr(v) for v in chosen if v is not None and not isinstance(v, Path)),
    )
