"""The estimate for a parcel: its materials, postage and fee."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from karutaprint.compose.papers.office.parcel import A5, pack, square_metres
from karutaprint.model.geometry import A4, PAPERS, Size
from karutaprint.model.printing.estimate import Cost, Estimate, Sale
from karutaprint.model.printing.plan import Selection, Totals
from karutaprint.model.printing.prices import Materials, Prices
from karutaprint.model.printing.route import Route
from karutaprint.model.text import match_key


def estimate(
    prices: Prices, route: Route, sets: Sequence[Selection], totals: Totals, sale: Sale
) -> Estimate:
    """For `sets` in one parcel. `totals` are of them all."""
    quantities: Counter[str] = Counter()
    yen: dict[str, float] = {}
    needs = [*_needs(prices.materials, route, totals)]
    if not sale.shares_parcel:
        needs.append(("packing", 1, prices.materials.packing))
    for item, quantity, each in needs:
        quantities[item] += quantity
        yen[item] = yen.get(item, 0) + quantity * each
    terms, fee = prices.fees.get(match_key(sale.shop)), None
    if sale.price is not None and (terms or not sale.shop):
        fee = terms.on(sale.price) if terms and sale.price else 0
    parcel = None
    if sets and not sale.shares_parcel:  # Goods that are only packed have no known size.
        parcel = pack(replace(prices, postage={}) if sale.abroad else prices, route, sets, totals)
    return Estimate(
        date=prices.date,
        costs=tuple(Cost(item, n, round(yen[item])) for item, n in quantities.items() if n),
        unpriced=bool(route.press) and prices.materials.print_shop is None,
        parcel=parcel,
        sale=sale,
        shop_name=terms.name if terms else sale.shop,
        fee=fee,
    )


def standing_sale(prices: Prices, selection: Selection) -> Sale:
    """A set with no order sells at the price in the settings. Replacements have none."""
    if prices.set is None or not selection.groups:
        return Sale()
    return Sale(price=round(prices.set * selection.copies), shop=prices.shop)


def _needs(price: Materials, route: Route, totals: Totals) -> Iterator[tuple[str, int, float]]:
    """Each item with its quantity and the price of one. An item may come more than once."""

    def in_a4(paper: Size) -> float:
        return square_metres(paper) / square_metres(A4)

    sheet = in_a4(route.paper)
    sides = totals.sheets * (2 if route.backs in ("duplex", "separate") else 1) + totals.box_sheets
    leaf = route.office_paper if route.binding == "booklet" else A5
    rules = (totals.manual_sheets, leaf), (totals.leaflet_sheets, route.office_paper)
    if route.press and price.print_shop is not None:
        yield "print-shop", totals.cards, price.print_shop
    if route.copier:
        large = not PAPERS["b4"].holds_either_way(route.paper)
        yield "copier", sides, price.copier_a3 if large else price.copier
        yield "copier", 2 * (totals.manual_sheets + totals.leaflet_sheets), price.copier
    else:
        if route.backs == "fold":
            yield "plain-paper", totals.sheets, price.plain_paper * sheet
        else:
            yield "card-paper", totals.sheets, price.card_paper * sheet
        yield from (("plain-paper", n, price.plain_paper * in_a4(paper)) for n, paper in rules)
    yield "box-paper", totals.box_sheets, price.box_paper * sheet
    pouch = price.card_pouch if route.lamination == "pouch" else price.pouch * sheet
    yield "pouch", totals.pouches, pouch
    if not route.copier:
        yield "ink", sides, price.ink * sheet
        yield from (("ink", 2 * n, price.text_ink * in_a4(paper)) for n, paper in rules)
