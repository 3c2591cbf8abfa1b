"""What a job is asked for: the options, resolved into the inputs of its stages."""

from pathlib import Path

from msgspec import Struct

from karutaprint.load.settings.choices import Choices, load_options
from karutaprint.load.settings.options import SPECS
from karutaprint.load.settings.route import load_route
from karutaprint.messages.problems import Problems
from karutaprint.model.cards.deck import KINDS
from karutaprint.model.printing.route import Route
from karutaprint.model.project import CardStyle
from karutaprint.model.request import DeckSource, View, Wanted
from karutaprint.workspace.library import Library, library_for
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
    library = library_for(workspace, options.deck)
    chosen = (getattr(options, name) for name in SPECS)
    route = load_route(options, library, problems)
    kinds = KINDS if options.side == "both" else (options.side,)
    return Request(
        library,
        DeckSource(
            options.deck,
            options.column,
            "column" in options.given,
            options.art,
            excel_ruby=bool(options.excel_ruby),
            art_by=options.art_by or "id",
            style=options.style,
        ),
        # A standing `side` is for previews. It must not halve every build.
        Wanted(
            options.groups,
            options.cards,
            options.copies,
            kinds if "side" in options.given else KINDS,
        ),
        CardStyle(route.card, options.font, options.initials),
        route,
        View(kinds, options.guides, options.dpi, bool(options.back)),
        options.lang,
        Destination(options.out or Path("build"), "out" in options.given),
        tuple(repr(v) for v in chosen if v is not None and not isinstance(v, Path)),
    )
