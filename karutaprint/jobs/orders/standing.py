"""What a run is to do with each order, and the warnings that go with that."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from karutaprint.jobs.making.rules import LEAFLET, MANUAL
from karutaprint.jobs.orders.folders import Folder, difference, is_whole
from karutaprint.load.orders.marks import Marks
from karutaprint.messages.message import Message, msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.orders.order import Order, SkippedOrder
from karutaprint.model.orders.record import Detail
from karutaprint.model.printing.route import Route
from karutaprint.workspace.workspace import Workspace

State = Literal["new", "changed", "remade", "unchanged", "kept"]
"""`kept` is left as it was made, because making it again would lose something."""

_DETAILS: dict[Detail, Message] = {
    "name": msg("the name in the rulebook"),
    "message": msg("the message"),
    "addressee": msg("the name on the slip"),
    "address": msg("the address"),
    "language": msg("the language"),
    "goods": msg("the sets or cards"),
}


def state_of(
    workspace: Workspace,
    order: Order,
    folder: Folder,
    fingerprint: Callable[[Order], str],
    is_forced: bool,
    problems: Problems,
) -> State:
    if not is_forced and folder.record.fingerprint == fingerprint(order):
        return "unchanged" if is_whole(workspace, folder) else "changed"
    lost, changed, _, is_certain = difference(workspace, folder, order)
    number, place = folder.label, Place(folder.path)
    if lost and not is_forced:
        message = msg(
            "order {number} is left as it was made, since these files do not have {details}",
            number=number,
            details=_named(lost),
        )
        hint = msg(
            "Give the file that had it too. To make the order without it, use `--only {key}`.",
            key=order.key,
        )
        problems.warn("order-kept", message, hint, place)
        return "kept"
    check = msg("If you did not mean that, give the earlier file again.")
    if lost:
        message = msg(
            "order {number} is made again without {details}", number=number, details=_named(lost)
        )
        problems.warn("order-lost-details", message, check, place)
    if changed := tuple(detail for detail in changed if detail != "goods"):
        message = msg(
            "order {number} is made again, with a change in {details}",
            number=number,
            details=_named(changed),
        )
        problems.warn("order-changed-details", message, check, place)
    if not is_certain:
        message = msg(
            "order {number} is made again with no message, and may have had one", number=number
        )
        problems.warn("order-lost-details", message, check, place)
    return "new" if not folder.record.files else "remade" if is_forced else "changed"


def warn_of_new_folder(order: Order, folder: Folder, route: Route, problems: Problems) -> None:
    """Of what would surprise whoever opens it."""
    number, place = folder.label, Place(folder.path)
    if number != order.number and not folder.record.files:
        message = msg("another order has the number {number} too", number=order.number)
        hint = msg("If they are two orders, nothing needs doing. Each has its own folder.")
        problems.warn("number-shared", message, hint, place)
    had_rules = any(name.endswith((MANUAL, LEAFLET)) for name in folder.record.files)
    sets = [ordered for ordered, _ in order.sets]
    has_rules = (route.binding or route.leaflet) and any(ordered.groups for ordered in sets)
    if not has_rules and any(s.message or (s.name and had_rules) for s in sets):
        message = msg(
            "order {number} gets no rulebook, so its name or message is not in one", number=number
        )
        hint = msg("If it should be, leave out `--no-manual`.")
        problems.warn("gift-unused", message, hint, place)


def warn_if_changed_since_printing(
    workspace: Workspace, order: Order, folder: Folder, problems: Problems
) -> None:
    """What the files no longer say of a printed order does no harm."""
    if not folder.record.details:
        return
    found = difference(workspace, folder, order)
    if details := [*found.gained, *(detail for detail in found.changed if detail != "language")]:
        message = msg(
            "order {number} is marked as done, but there is a change in {details}",
            number=folder.label,
            details=_named(details),
        )
        hint = msg("To make and print it again, use `--undone {key}`.", key=order.key)
        problems.warn("done-order-changed", message, hint, Place(folder.path))


def warn_of_leftovers(
    skipped: Iterable[SkippedOrder], folders: Mapping[str, Folder], marks: Marks, problems: Problems
) -> None:
    for order in skipped:
        folder = folders[order.key]
        is_as_expected = order.stage == "shipped" and marks.has(order.shop, order.number)
        if folder.record.files and not (order.in_part or is_as_expected):
            message = msg(
                "order {number} is now {status}, but was built before",
                number=folder.label,
                status=order.status,
            )
            hint = msg("Do not print it again; delete it when you like.")
            problems.warn("order-left-over", message, hint, Place(folder.path))


def _named(details: Iterable[Detail]) -> tuple[Message, ...]:
    return tuple(_DETAILS[detail] for detail in details)
