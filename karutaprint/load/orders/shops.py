"""`layouts/shops/NAME.yaml`: how one kind of order list is laid out. It is known by its headers.

The shops publish no specification and their columns vary, so only a few are required.
"""

from typing import Literal, NamedTuple

from karutaprint.load.formats.records import read_record, unknown_key
from karutaprint.load.formats.yaml_tree import read_yaml
from karutaprint.load.tables.table import TableKind, header_key
from karutaprint.messages.message import choices_hint, excerpt, msg
from karutaprint.messages.problems import Place, Problems, error
from karutaprint.model.layout import Record
from karutaprint.model.orders.order import Stage
from karutaprint.model.text import match_key
from karutaprint.workspace.library import Library

FOLDER = "layouts/shops"
GOODS = ("items", "product", "product-id", "groups", "cards")
"""The fields that say what was ordered."""
GIFT = ("name", "message", "lang")
"""The fields that a row with no goods can add to another order."""
ADDRESS = ("postcode", "prefecture", "city", "street", "building", "country")
FIELDS = (
    *("order", "shop", "status", "shipped", "date", *GOODS, "variation", "copies", "option"),
    *("lang", "name", "given-name", "dedication", "message", "remarks", *ADDRESS),
    *("amount", "subtotal", "postage", "adjustment", "currency"),
)


class ShopFormat(Record, frozen=True, kw_only=True):
    name: str = ""
    columns: dict[str, tuple[str, ...]] = {}
    """For each field, the headers that it goes by."""
    required: tuple[str, ...] = ()
    """If not given, the number and what was ordered."""
    statuses: dict[str, Stage] = {}
    option_rows: str = ""
    """How the product's name begins in a row that is an option on another item."""
    dates: Literal["year-first", "month-first", "day-first"] = "year-first"
    name_in_rulebook: bool = False


class Shop(NamedTuple):
    id: str
    format: ShopFormat
    table: TableKind
    """Its `name` is `id`."""

    @property
    def name(self) -> str:
        return self.format.name or self.id


def load_shops(library: Library, problems: Problems) -> dict[str, Shop]:
    """By id. A user's file changes the keys that it gives in a bundled one of the same name."""
    shops = {}
    for name in library.names(FOLDER, ".yaml"):
        paths = library.find(FOLDER, name, ".yaml")
        with problems.collecting(place := Place(paths[0], 1)):
            tree, *own = (read_yaml(library.workspace, path, problems) for path in paths[::-1])
            for over in own:
                tree = tree.merged(over)
            format, id = read_record(ShopFormat, tree, place, problems), match_key(name)
            shops[id] = Shop(id, format, _table_kind(id, format))
    return shops


def _table_kind(id: str, format: ShopFormat) -> TableKind:
    columns = {field.replace("_", "-"): names for field, names in format.columns.items()}
    fields: dict[str, str] = {}
    for field, names in columns.items():
        if field not in FIELDS:
            raise unknown_key(field, choices_hint(field, FIELDS))
        for name in names:
            if (other := fields.setdefault(header_key(name), field)) != field:
                message = msg(
                    "the header {name} is given for both {field} and {other}",
                    name=excerpt(name),
                    field=field,
                    other=other,
                )
                raise error("header-twice", message, msg("Keep one of the two."))
    number = [field for field in ("order", "date") if field in columns][:1]
    goods = [field for field in GOODS if field in columns][:1]
    if not (number and goods):
        message = msg("this does not say which columns hold the order's number and its goods")
        hint = msg("Under columns, give order (or date), and product (or groups).")
        raise error("shop-without-columns", message, hint)
    required = tuple(field.replace("_", "-") for field in format.required) or (*number, *goods)
    for field in required:
        if field not in columns:
            raise unknown_key(field, choices_hint(field, columns))
    # A misspelled header must not make every cancelled order look wanted.
    gates = () if format.required else [f for f in ("status", "shipped") if f in columns]
    return TableKind(id, columns, (*required, *gates))
