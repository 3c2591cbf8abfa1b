"""Changes at the order desk. The shops' own files are never altered."""

from pathlib import Path

from karutaprint.export.spreadsheet import to_xlsx
from karutaprint.jobs.orders.marking import marked
from karutaprint.load.orders.marks import MARKS, load_marks
from karutaprint.load.orders.products import load_shop_settings
from karutaprint.load.settings.choices import SETTINGS
from karutaprint.load.tables.cells import cell_at
from karutaprint.load.tables.grids import read_grids
from karutaprint.messages.problems import reporting
from karutaprint.model.text import tidy
from karutaprint.web.editing.changes import ConflictError, Forget, Gift, Mark, OrderChange, Product
from karutaprint.web.editing.draft import Draft
from karutaprint.web.editing.settings import implied_choices
from karutaprint.web.editing.yaml_file import get, node, set_list
from karutaprint.workspace.workspace import Workspace

ORDERS = Path("orders")
GIFTS = ORDERS / "gifts.xlsx"
"""A list like any other. In a workbook, no message can be taken for a formula."""
_COLUMNS = {
    "order": "注文番号",
    "shop": "ショップ",
    "name": "氏名",
    "message": "メッセージ",
    "lang": "言語",
}
_TYPED = ("name", "message", "lang")


def change_orders(draft: Draft, change: OrderChange) -> None:
    """Raises `ConflictError` or `KarutaError`."""
    workspace = draft.workspace
    match change:
        case Product():
            _settle(draft, change)
        case Gift():
            _give(draft, change)
        case Mark():
            draft.put(MARKS, marked(load_marks(workspace), change.orders, change.done).file)
        case Forget():
            for path in workspace.listing(ORDERS) or ():
                if path.name == change.file:
                    draft.put(path, None)


def gifts_in(workspace: Workspace) -> dict[str, dict[str, str]]:
    """By the order's key, in which the shop may be empty. Raises `KarutaError`."""
    return {_key(row): _typed(row) for row in _rows(workspace)}


def _settle(draft: Draft, change: Product) -> None:
    with reporting() as problems:  # So that the entries have their shape.
        load_shop_settings(draft.workspace, problems)
    root = draft.yaml(SETTINGS, **implied_choices(draft.workspace)).root
    names = {"product": change.product, "variation": change.variation}
    entries = [
        entry
        for entry in get(root, "products") or ()
        if any(tidy(get(entry, key) or "") != name for key, name in names.items())
    ]
    if change.groups is not None:
        meaning = {"groups": list(change.groups)} if change.groups else {"skip": "true"}
        entries.append(node({key: name for key, name in names.items() if name} | meaning))
        entries[-1].fa.set_flow_style()
    set_list(root, "products", entries)


def _give(draft: Draft, change: Gift) -> None:
    rows = _rows(draft.workspace)
    shop, _, number = change.order.partition(":")
    row = next((row for row in rows if _key(row) in (change.order, f":{number}")), None)
    if row is None:
        rows.append(row := {_COLUMNS["order"]: number, _COLUMNS["shop"]: shop})
    value = {field: tidy(change.value.get(field, "")) for field in _TYPED}
    if change.was is not None and _typed(row) not in (change.was, value):
        raise ConflictError(change, " ".join(_typed(row).values()))
    row |= {_COLUMNS[field]: text for field, text in value.items()}
    if not any(row[header] for header in row.keys() - {_COLUMNS["order"], _COLUMNS["shop"]}):
        rows.remove(row)
    headers = list(dict.fromkeys([*_COLUMNS.values(), *(header for row in rows for header in row)]))
    table = [headers, *([row.get(header, "") for header in headers] for row in rows)]
    draft.put(GIFTS, to_xlsx(table) if rows else None)


def _rows(workspace: Workspace) -> list[dict[str, str]]:
    if not workspace.exists(GIFTS):
        return []
    grid = read_grids(workspace, GIFTS)[0]
    headers, *rows = [
        [tidy(cell_at(cells, n).text) for n in range(len(cells))] for _, cells in grid.rows()
    ] or [[]]
    return [dict(zip(headers, row, strict=False)) for row in rows]


def _key(row: dict[str, str]) -> str:
    return f"{row.get(_COLUMNS['shop'], '').lower()}:{row.get(_COLUMNS['order'])}"


def _typed(row: dict[str, str]) -> dict[str, str]:
    return {field: row.get(_COLUMNS[field], "") for field in _TYPED}
