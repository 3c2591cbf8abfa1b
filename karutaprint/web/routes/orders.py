"""The Orders screen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, request
from msgspec import Struct

from karutaprint.compose.papers.office.instructions import card_settings
from karutaprint.jobs.orders import Checked, Made, Survey, orders, survey
from karutaprint.load.orders.products import Product, load_shop_settings
from karutaprint.messages.message import Message, msg, plural
from karutaprint.messages.problems import KarutaError, Problem, Problems
from karutaprint.model.orders.order import OWN, Order
from karutaprint.web.editing.orders import GIFTS, ORDERS, gifts_in
from karutaprint.web.routes.common import answer, body, folder, language, upload
from karutaprint.web.routes.printing import listed_files, page_words
from karutaprint.web.routes.work import started
from karutaprint.web.tasks import Task
from karutaprint.web.wording import said, shown
from karutaprint.workspace.names import stored_name

routes = Blueprint("orders", __name__)


@routes.post("/orders/files")
def add() -> Response:
    """It is kept only if it is a list of orders, and with its own date: the newest word wins."""
    opened, (name, data) = folder(), upload()
    path = ORDERS / stored_name(name, data)
    found = survey(opened.session({path: data}), opened.choices, [path])
    if not (found.orders or found.skipped):
        faults = [p for p in found.problems if not p.warning and p.code != "gift-without-order"]
        if faults:
            raise KarutaError(*faults)
    with opened.lock:
        opened.save(workspace := opened.workspace(), {path: data})
        if modified := request.args.get("modified", type=float):
            workspace.set_modified(path, modified / 1000)
    return answer({"path": path.as_posix()})


@routes.get("/orders")
def desk() -> Response:
    opened, lang = folder(), language()
    workspace, gifts = opened.workspace(), {}
    files = [path.name for path in workspace.listing(ORDERS) or () if path != GIFTS]
    found = survey(opened.session(), opened.choices, [ORDERS]) if files else Survey()
    products: tuple[Product, ...] = ()
    with suppress(KarutaError):  # The survey says what is wrong with the files.
        products = load_shop_settings(workspace, Problems()).products
        gifts = gifts_in(workspace)

    def shop(id: str) -> str:
        return said(msg("Own list"), lang) if id == OWN else found.shops.get(id, id)

    return answer(
        {
            "files": files,
            "orders": [
                {
                    "key": order.key,
                    "number": order.number,
                    "shop": shop(order.shop),
                    "date": order.date,
                    "recipient": order.recipient.name,
                    "remarks": order.recipient.remarks,
                    "goods": [said(line, lang) for line in _goods(order)],
                    "dedication": [t for s, _ in order.sets[:1] for t in (s.name, s.message) if t],
                    "hasRulebook": any(ordered.groups for ordered, _ in order.sets),
                    "gift": gifts.get(order.key) or gifts.get(f":{order.number}"),
                    "isDone": order.key in found.done,
                    "isUnknown": any(order.key in keys for keys in found.unknown.values()),
                }
                for order in found.orders
            ],
            "skipped": [
                {"number": order.number, "shop": shop(order.shop), "status": order.status}
                for order in found.skipped
            ],
            "unknown": list(found.unknown),
            "products": [
                {"product": p.product, "variation": p.variation, "groups": p.groups}
                for p in products
            ],
            "problems": [one for p in found.problems for one in _at_its_order(p, [*gifts], lang)],
        }
    )


class _Making(Struct):
    only: str | None = None


@routes.post("/orders/make")
def make() -> Response:
    opened, lang, only = folder(), language(), body(_Making).only

    def work(task: Task) -> object:
        warnings: list[Problem] = []
        papers, total, session = {}, 0, task.on(opened.session())
        for event in orders(session, opened.choices, [ORDERS], only):
            if isinstance(event, Made):
                files = session.workspace.files_under(event.folder)
                papers[event.order.key] = listed_files(filter(_is_a_paper, files), lang)
                task.advance(len(papers), total)
                continue
            warnings += event.warnings
            if isinstance(event, Checked):
                total = event.orders
            else:
                summed = event
        how = card_settings(summed.route, page_words(session, lang))
        return {
            "files": [
                {**file, "how": how * file["name"].startswith("to-print")}
                for file in listed_files(summed.files, lang)
            ],
            "papers": [
                (one.label, papers.get(one.order.key, [])) for one in summed.standing.to_print
            ],
            "folder": Path(summed.files[-1]).parent.as_posix(),
            "orders": [listed.order.key for listed in summed.standing.to_print],
            "totals": summed.standing.totals,
            "problems": shown(warnings, lang, each_card=False),
        }

    return started(msg("Building"), work)


def _at_its_order(problem: Problem, gifts: Sequence[str], lang: str) -> list[dict[str, object]]:
    """The list of gifts is the app's own file, with a row for each under its headers."""
    found = shown([problem], lang, each_card=False)
    if problem.file == GIFTS and 0 <= (row := (problem.line or 0) - 2) < len(gifts):
        place = msg("A gift message for order {number}", number=gifts[row].partition(":")[2])
        return [one | {"place": said(place, lang)} for one in found]
    return found


def _is_a_paper(path: Path) -> bool:
    """The cards of every order are in one file already."""
    return path.suffix == ".pdf" and not path.name.startswith(("cards", "backs"))


def _goods(order: Order) -> Iterator[Message]:
    for ordered, copies in order.sets:
        if ordered.groups:
            what = plural("Group {ids}", "Groups {ids}", len(ordered.groups), ids=ordered.groups)
        else:
            what = msg("Replacements: {ids}", ids=ordered.cards)
        yield msg("{item} × {count}", item=what, count=copies)
    for label, quantity in order.extras:
        yield msg("{item} × {count}, not printed", item=label, count=quantity)
