"""The orders in some files, with nothing made or written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.drawing.lettering import require_printable
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.fonts import load_fonts
from karutaprint.load.orders.lists import Batch, load_orders
from karutaprint.load.orders.marks import Marks, load_marks
from karutaprint.load.orders.proofreading import Proofreader
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import Request, load_request
from karutaprint.messages.problems import KarutaError, Problem, Problems
from karutaprint.model.cards.deck import Deck
from karutaprint.model.orders.order import Order, SkippedOrder, UnknownProduct


class Read(NamedTuple):
    request: Request
    deck: Deck
    batch: Batch
    marks: Marks


class Survey(NamedTuple):
    orders: Sequence[Order] = ()
    """Those that the shops want made, in the files' order. An unknown product adds no set."""
    done: frozenset[str] = frozenset()
    """The keys of those among them that are marked as printed."""
    skipped: Sequence[SkippedOrder] = ()
    unknown: Mapping[UnknownProduct, Sequence[str]] = {}
    """Each with the keys of the orders that have it."""
    shops: Mapping[str, str] = {}
    """Each shop's name, by its id."""
    problems: tuple[Problem, ...] = ()
    """The other errors, then the warnings."""


def read(session: Session, choices: Choices, paths: Sequence[Path], problems: Problems) -> Read:
    """Raises `KarutaError` if it cannot get as far as the lists. Their mistakes are noted."""
    workspace = session.workspace
    request = load_request(workspace, "orders", choices, problems)
    deck, marks = load_deck(workspace, request.source, problems), load_marks(workspace)
    proofs = Proofreader(load_fonts(request.library, problems), require_printable, problems)
    batch = load_orders(request.library, paths, deck, request.lang, marks, proofs)
    return Read(request, deck, batch, marks)


def survey(session: Session, choices: Choices, paths: Sequence[Path]) -> Survey:
    """Never raises `KarutaError`: whatever is wrong is in the result."""
    problems, found = Problems(), Survey()
    with problems.collecting():
        _, _, batch, marks = read(session, choices, paths, problems)
        done = frozenset(o.key for o in batch.orders if marks.has(o.shop, o.number))
        found = Survey(batch.orders, done, batch.skipped, batch.unknown, batch.shops)
    try:
        problems.stop_on_errors()
    except KarutaError as failure:
        others = tuple(problem for problem in failure.problems if problem.code != "unknown-product")
        return found._replace(problems=others)
    return found._replace(problems=problems.warnings)
