"""One run: check everything, make each order that is due, and sum up what is still to print."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.papers.office.summary import Standing
from karutaprint.jobs.making.parts import parts_memo, prices_in
from karutaprint.jobs.orders.fingerprints import fingerprinter
from karutaprint.jobs.orders.folders import Folder, difference, is_whole, place_orders
from karutaprint.jobs.orders.marking import find_key, keys_in, mark, marked
from karutaprint.jobs.orders.press import Press
from karutaprint.jobs.orders.reading import read
from karutaprint.jobs.orders.standing import (
    State,
    state_of,
    warn_if_changed_since_printing,
    warn_of_leftovers,
    warn_of_new_folder,
)
from karutaprint.jobs.session import Session
from karutaprint.load.decks.selection import EVERYTHING
from karutaprint.load.orders.contents import selection_of
from karutaprint.load.orders.lists import Batch
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Problem, Problems, error
from karutaprint.model.orders.order import Order, SetOrder, SkippedOrder
from karutaprint.model.printing.estimate import Sale
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route
from karutaprint.model.text import match_key


class Checked(NamedTuple):
    """Every row has been read and each kind of set tried. Nothing has been written yet."""

    orders: int
    """How many `Made` will follow. An order that is marked as done has none."""
    replaced: tuple[str, ...]
    warnings: tuple[Problem, ...]


class Made(NamedTuple):
    order: Order
    label: str
    state: State
    folder: Path
    totals: Totals


class Summed(NamedTuple):
    files: tuple[Path, ...]
    """What is to be printed, any Click Post files, `summary.pdf` and `summary.json`."""
    standing: Standing
    route: Route
    warnings: tuple[Problem, ...]
    """Those that came up after `Checked`."""


def orders(
    session: Session,
    choices: Choices,
    paths: Sequence[Path],
    only: str | None = None,
    *,
    done: Sequence[str] = (),
    undone: Sequence[str] = (),
) -> Iterator[Checked | Made | Summed]:
    """Commits each order as it is made, so that memory does not grow and a stop loses nothing.

    `only`, `done` and `undone` name orders by number or by key. Raises `KarutaError`.
    """
    workspace = session.workspace
    with session.reporting() as problems:
        request, deck, batch, marks = read(session, choices, paths, problems)
        problems.stop_on_errors()
        library, route, out = request.library, request.route, request.out.folder("orders")
        folders = place_orders(workspace, out, [*batch.orders, *batch.skipped])
        made = [order.key for order in batch.orders if folders[order.key].record.files]
        ticked = _keys(done, keys_in(batch), made, problems)
        unticked = _keys(undone, [*keys_in(batch), *marks.keys], keys_in(batch), problems)
        marks = marked(marked(marks, ticked, done=True), unticked, done=False)
        waiting = [order for order in batch.orders if not marks.has(order.shop, order.number)]
        chosen = waiting if only is None else [_find(batch, only)]
        problems.stop_on_errors()

        sets = {ordered for order in (*waiting, *chosen) for ordered, _ in order.plain().sets}
        wanted = {card for ordered in sets for card in selection_of(deck, ordered, 1).cards}
        cards = (card for card in deck.cards if card in wanted)
        project = load_project(
            library, deck, cards, request.style, session.pictures, problems, route
        )
        pieces = make_pieces(project, route, problems)
        problems.stop_on_errors()
        parts = parts_memo()
        fingerprint = fingerprinter(request, project, prices_in(library, parts, problems))
        press = Press(request, project, pieces, fingerprint, parts, problems)

        states = {
            o.key: state_of(workspace, o, folders[o.key], fingerprint, bool(only), problems)
            for o in chosen
        }
        due = [order for order in chosen if states[order.key] not in ("unchanged", "kept")]
        for order in due:
            warn_of_new_folder(order, folders[order.key], route, problems)
        for ordered in _kinds_of_set(due):
            # So that a box too big, or a template's mistake, shows now.
            press.one_set(ordered, selection_of(deck, ordered, 1), Sale())
        press.words(request.lang)
        finished = [order for order in batch.orders if marks.has(order.shop, order.number)]
        for order in (order for order in finished if order.key not in states):
            warn_if_changed_since_printing(workspace, order, folders[order.key], problems)
        warn_of_leftovers(batch.skipped, folders, marks, problems)
    yield Checked(len(chosen), project.replaced, problems.warnings)

    mark(session, *ticked, done=True)
    mark(session, *unticked, done=False)
    for order in chosen:
        folder, state = folders[order.key], states[order.key]
        if state not in ("unchanged", "kept"):
            bundle, record = press.order_bundle(order, folder, batch.shops[order.shop])
            workspace.commit(bundle)
            del bundle  # Or its files would be held while the next are made.
            folders[order.key] = folder = folder._replace(record=record)
        yield Made(order, folder.label, state, folder.path, folder.record.totals)

    standing = _standing(press, folders, waiting, finished, batch.skipped)
    bundle = press.batch_bundle(out, standing)
    yield Summed(workspace.commit(bundle), standing, route, bundle.warnings)


def _keys(
    names: Sequence[str], known: Sequence[str], every: Sequence[str], problems: Problems
) -> list[str]:
    keys: list[str] = []
    for name in names:
        with problems.collecting():
            keys += every if match_key(name) in EVERYTHING else [find_key(name, known)]
    return keys


def _find(batch: Batch, name: str) -> Order:
    key = find_key(name, keys_in(batch))
    for order in batch.orders:
        if order.key == key:
            return order
    skipped = next(order for order in batch.skipped if order.key == key)
    message = msg(
        "order {number} is {status}, so it is not built",
        number=skipped.number,
        status=skipped.status,
    )
    raise error("order-skipped", message, msg("Change its status in the file to build it."))


def _kinds_of_set(due: Iterable[Order]) -> Iterable[SetOrder]:
    sets = (ordered for order in due for ordered, _ in order.sets)
    return {(s.groups, s.lang, bool(s.name), bool(s.message)): s for s in sets}.values()


def _standing(
    press: Press,
    folders: Mapping[str, Folder],
    waiting: Iterable[Order],
    finished: Iterable[Order],
    skipped: Iterable[SkippedOrder],
) -> Standing:
    """A folder whose cards are out of date, as after `only`, is named and not counted."""
    workspace, to_print, stale = press.request.library.workspace, [], []
    for order in waiting:
        folder = folders[order.key]
        if folder.record.fingerprint == press.fingerprint(order):
            to_print.append(press.listed(order, folder))
        elif (
            folder.record.sheets_fingerprint == press.fingerprint(order.plain())
            and (lost := difference(workspace, folder, order).lost)
            and is_whole(workspace, folder)
        ):
            to_print.append(press.listed(order, folder, lost))
        else:
            stale.append(folder.label)
    done = [folders[order.key].label for order in finished]
    return Standing(to_print, done, stale, [(folders[o.key].label, o) for o in skipped])
