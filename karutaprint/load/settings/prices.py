"""`prices` in `karutaprint.yaml`, over the bundled ones."""

from msgspec.structs import replace

from karutaprint.load.formats.records import read_record
from karutaprint.load.formats.yaml_tree import Entries, read_yaml
from karutaprint.load.settings.choices import read_settings
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Problems
from karutaprint.model import values
from karutaprint.model.printing.prices import Prices
from karutaprint.model.text import match_key
from karutaprint.workspace.bundled import BUNDLED
from karutaprint.workspace.workspace import Workspace

_DEFAULTS = BUNDLED / "data" / "prices.yaml"


def load_prices(workspace: Workspace, problems: Problems) -> Prices:
    """Mistakes are noted. Raises `KarutaError` if `prices` is not keys and values."""
    tree, settings = read_yaml(workspace, _DEFAULTS, problems), read_settings(workspace, problems)
    if not (own := settings.get("prices")):
        return read_record(Prices, tree, tree.place, problems)
    place = settings.places["prices"]
    if isinstance(own, Entries):
        own = tree.merged(_as_bundled(own, tree))
    prices = read_record(Prices, own, place, problems)
    for name, service in prices.postage.items():
        if len(service.yen) != max(1, len(service.grams)) and not problems.has_errors:
            message = msg("{name} needs one fare in yen for each weight in grams", name=name)
            hint = msg("Write them like this: grams: [50, 100] and yen: [140, 180].")
            problems.error("fares-and-weights", message, hint, service.place)
    fees = {match_key(key): replace(fee, name=fee.name or key) for key, fee in prices.fees.items()}
    if prices.shop and isinstance(own, Entries):
        with problems.collecting():
            values.parsed("shop", prices.shop, values.one_of(fees), own.places["shop"])
    return replace(prices, fees=fees)


def _as_bundled(own: Entries, bundled: Entries) -> Entries:
    """`BOOTH` and `card_paper` override `booth` and `card-paper`. An empty value keeps its own."""
    result = Entries(own.place)
    for key, node in own.items():
        usual = match_key(key).replace("_", "-")
        if isinstance(node, Entries) and isinstance(inner := bundled.get(usual), Entries):
            node = _as_bundled(node, inner)
        if node != "" or usual not in bundled:
            result.put(usual if usual in bundled else key, node, own.places[key])
    return result
