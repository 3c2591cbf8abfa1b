"""Files and folders into tables of orders, each with the shop that it came from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from karutaprint.load.orders.shops import GIFT, GOODS, Shop
from karutaprint.load.tables.table import DataTable, NoHeaderError, read_table
from karutaprint.messages.message import excerpt, msg
from karutaprint.messages.problems import Place, Problems
from karutaprint.model.orders.order import OWN
from karutaprint.workspace.workspace import Workspace

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".json")


class OrderFile(NamedTuple):
    path: Path
    shop: Shop
    table: DataTable
    saved: float


def read_files(
    workspace: Workspace,
    paths: Sequence[Path],
    shops: Mapping[str, Shop],
    not_lists: Collection[Path],
    problems: Problems,
) -> list[OrderFile]:
    """Each file once. In a folder, `not_lists` are passed over."""
    files = []
    for path, is_named in _listed(workspace, paths, not_lists, problems).values():
        with problems.collecting():
            try:
                table = _read(workspace, path, shops, problems)
            except NoHeaderError as missing:
                _report_unknown(shops, missing.place, is_named, problems)
                continue
            if table.kind.name == OWN and table.ignored:
                names = tuple(map(excerpt, table.ignored))
                message = msg("these columns are not read: {names}", names=names)
                headers = tuple(names[0] for names in table.kind.headers.values())
                hint = msg("The columns are {names}.", names=headers)
                problems.warn("columns-not-read", message, hint, Place(path))
            if not table.rows and is_named:
                hint = msg("Check that it is the right file.")
                problems.warn("no-orders", msg("the list has no orders"), hint, Place(path))
            files.append(OrderFile(path, shops[table.kind.name], table, workspace.modified(path)))
    return files


def _listed(
    workspace: Workspace, paths: Sequence[Path], not_lists: Collection[Path], problems: Problems
) -> dict[Path, tuple[Path, bool]]:
    """Under its one true spelling, each file and whether it was named itself."""
    passed_over = set(map(workspace.resolved, not_lists))

    def inside(folder: Path) -> Iterator[Path]:
        for path in workspace.listing(folder) or ():
            is_table = path.suffix.lower() in _SUFFIXES and workspace.is_file(path)
            if is_table and workspace.resolved(path) not in passed_over:
                yield path

    found = {}
    for path in paths:
        if workspace.is_file(path) or not workspace.exists(path):
            found[workspace.resolved(path)] = path, True
        elif files := list(inside(path)):
            for file in files:
                found.setdefault(workspace.resolved(file), (file, False))
        else:
            hint = msg("Put the shops' exports, or your own list, into it.")
            problems.warn("no-orders", msg("the folder has no order lists"), hint, Place(path))
    return found


def _read(
    workspace: Workspace, path: Path, shops: Mapping[str, Shop], problems: Problems
) -> DataTable:
    """The user's own list comes last, since most exports have some of its headers too."""
    others = [shop.table for shop in shops.values() if shop.id != OWN]
    with suppress(NoHeaderError):
        return read_table(workspace, path, others, problems)
    own = [shops[OWN].table] if OWN in shops else []
    kinds = [k._replace(required=(*k.required, field)) for k in own for field in (*GOODS, *GIFT)]
    return read_table(workspace, path, kinds or others, problems)


def _report_unknown(
    shops: Mapping[str, Shop], place: Place, is_named: bool, problems: Problems
) -> None:
    """What was taken for headers may be a customer's row, so it is not shown."""
    needs = ""
    for shop in shops.values():
        fields = (*shop.table.required, *(["groups"] if shop.id == OWN else []))
        needs += f"\n    {shop.name}: {', '.join(shop.table.headers[f][0] for f in fields)}"
    hint = msg(
        "To describe another shop, see docs/orders.md. These are known by their headers:{headers}",
        headers=needs,
    )
    if is_named:
        message = msg("this is not an order list that is known")
        problems.error("unknown-order-list", message, hint, place)
    else:
        message = msg("this is not an order list that is known, and is left out")
        problems.warn("unknown-order-list", message, hint, place)
