"""`orders`: a folder for each order, and a summary of the batch."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from karutaprint.compose.cards.pieces import make_pieces
from karutaprint.compose.drawing.lettering import require_printable
from karutaprint.compose.papers.office.slip import packing_slip
from karutaprint.compose.papers.office.summary import batch_summary
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.fingerprints import fingerprinter, is_finished
from karutaprint.jobs.parts import parts_memo, words_in
from karutaprint.jobs.session import Session
from karutaprint.jobs.sets import make_set
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.fonts import load_fonts
from karutaprint.load.manifest import read_manifest
from karutaprint.load.orders.lists import Batch, load_orders
from karutaprint.load.project import load_project
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problem, Problems, error, reporting
from karutaprint.model.deck import cards_of
from karutaprint.model.order import Order, SetOrder, SkippedOrder
from karutaprint.model.printing.manifest import ORDER_RECORD, OrderRecord
from karutaprint.model.printing.plan import Plan, Selection, Totals
from karutaprint.model.printing.route import Route
from karutaprint.model.text import match_key
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.names import safe_name
from karutaprint.workspace.workspace import Workspace

State = Literal["new", "changed", "remade", "unchanged"]


class Checked(NamedTuple):
    """Every row has been read and each kind of set tried. Nothing has been written yet."""

    orders: int
    replaced: tuple[str, ...]
    warnings: tuple[Problem, ...]


class Made(NamedTuple):
    order: Order
    state: State
    folder: Path
    totals: Totals


class Summed(NamedTuple):
    path: Path
    totals: Totals
    """Of every order that is up to date."""
    route: Route
    skipped: list[SkippedOrder]


def orders(
    session: Session, choices: Choices, path: Path, only: str | None = None
) -> Iterator[Checked | Made | Summed]:
    """Commits each order as it is made, so that memory does not grow and a stop loses nothing."""
    workspace, parts = session.workspace, parts_memo()
    with reporting() as problems:
        request = load_request(workspace, "orders", choices, problems)
        library, route, out = request.library, request.route, request.out.folder("orders")
        deck = load_deck(workspace, request.source, problems)
        printable = partial(require_printable, load_fonts(library, problems))
        batch = load_orders(workspace, path, deck, request.lang, printable, problems)
        ids = {id for order in batch.orders for ordered, _ in order.sets for id in ordered.groups}
        cards = cards_of(deck.groups_named(ids))
        project = load_project(
            library, deck, cards, request.style, session.pictures, problems, route
        )
        pieces = make_pieces(project, route, problems)
        problems.stop_on_errors()

        def one_set(ordered: SetOrder, copies: int) -> tuple[dict[str, bytes], Plan]:
            groups = deck.groups_named(ordered.groups)
            selection = Selection(cards_of(groups), groups, copies)
            return make_set(request, project, pieces, selection, ordered, parts, problems)

        fingerprint = fingerprinter(request, project)
        chosen = batch.orders if only is None else [_find(batch, only, path)]
        due = {
            order
            for order in chosen
            if only or not is_finished(workspace, out / safe_name(order.number), fingerprint(order))
        }
        for ordered in _kinds_of_set(order for order in chosen if order in due):
            one_set(ordered, 1)  # So that a box too big, or a template's mistake, shows now.
        words = words_in(request.lang, library, parts, problems, "orders")
        _warn_of_leftovers(workspace, batch, out, problems)
    yield Checked(len(chosen), project.replaced, problems.warnings)

    workspace.mend(out)
    for order in chosen:
        folder = out / safe_name(order.number)
        previous = read_manifest(workspace, folder / ORDER_RECORD)
        if order not in due:
            yield Made(order, "unchanged", folder, previous.totals)
            continue
        slip = packing_slip(
            project, route, order, words_in(order.lang, library, parts, problems, "orders")
        )
        sets = [one_set(ordered, copies) for ordered, copies in order.sets]
        files, totals = _order_files(order, sets, to_pdf(slip), fingerprint(order))
        workspace.commit(Bundle(folder, files, previous.files))
        again: State = "remade" if only else "changed"
        yield Made(order, again if previous.files else "new", folder, totals)

    # After `only`, other orders may be out of date: those are named, and not counted.
    finished, left_out = [], list(batch.skipped)
    for order in batch.orders:
        record = read_manifest(workspace, out / safe_name(order.number) / ORDER_RECORD)
        if record.fingerprint == fingerprint(order):
            finished.append((order, record.totals))
        else:
            left_out.append(SkippedOrder(order.number, words("summary-stale")))
    summary = to_pdf(batch_summary(project, route, finished, left_out, words))
    (written,) = workspace.commit(Bundle(out, {"summary.pdf": summary}))
    total = Totals.of(totals for _, totals in finished)
    yield Summed(written, total, route, [] if only else batch.skipped)


def _find(batch: Batch, number: str, path: Path) -> Order:
    if alike := [order for order in batch.orders if match_key(order.number) == match_key(number)]:
        return next((order for order in alike if order.number == number), alike[0])
    for skipped in batch.skipped:
        if match_key(skipped.number) == match_key(number):
            message = msg(
                "order {number} is {status}, so it is not built",
                number=skipped.number,
                status=skipped.status,
            )
            hint = msg("Change its status in the file to build it.")
            raise error("order-skipped", message, hint, Place(path))
    message = msg("there is no order {number}", number=excerpt(number))
    raise error("no-order", message, msg("Give its number as the file does."), Place(path))


def _kinds_of_set(due: Iterable[Order]) -> Iterable[SetOrder]:
    sets = (ordered for order in due for ordered, _ in order.sets)
    return {(s.groups, s.lang, bool(s.name), bool(s.message)): s for s in sets}.values()


def _warn_of_leftovers(workspace: Workspace, batch: Batch, out: Path, problems: Problems) -> None:
    for skipped in batch.skipped:
        if not skipped.in_part and workspace.exists(folder := out / safe_name(skipped.number)):
            message = msg(
                "order {number} is now {status}, but was built before",
                number=skipped.number,
                status=skipped.status,
            )
            hint = msg("Do not print it again; delete it when you like.")
            problems.warn("order-left-over", message, hint, Place(folder))


def _order_files(
    order: Order, sets: list[tuple[dict[str, bytes], Plan]], slip: bytes, fingerprint: str
) -> tuple[dict[str, bytes], Totals]:
    files = {
        prefix + name: data
        for prefix, (made, _) in zip(_subfolders(order), sets, strict=True)
        for name, data in made.items()
    }
    files["slip.pdf"] = slip
    totals = Totals.of(plan.totals for _, plan in sets)
    checksums = {name: zlib.crc32(data) for name, data in files.items()}
    record = OrderRecord(order.number, list(files), totals, fingerprint, checksums)
    return files | {ORDER_RECORD: to_json(record)}, totals


def _subfolders(order: Order) -> list[str]:
    if len(order.sets) == 1:
        return [""]
    seen: Counter[str] = Counter()
    names = []
    for ordered, _ in order.sets:
        name = safe_name("-".join(["group", *ordered.groups]), keep_case=True)
        seen[name] += 1
        names.append(f"{name}/" if seen[name] == 1 else f"{name} ({seen[name]})/")
    return names
