"""Sets in an envelope: their weight, how they lie in it, and the cheapest way to post it."""

from collections.abc import Iterator, Sequence
from heapq import heapreplace
from itertools import product
from math import ceil, inf

from karutaprint.compose.papers.box.sizes import Part, box_parts, leaflet_folding
from karutaprint.model.geometry import EPSILON, Size
from karutaprint.model.printing.estimate import Parcel, Postage
from karutaprint.model.printing.plan import Selection, Totals
from karutaprint.model.printing.prices import Prices, Weights
from karutaprint.model.printing.route import Route

A5 = Size(148, 210)
_SMALLEST = Size(90, 140)
"""The least that the post takes."""
_WIDEST = 600.0
_ENVELOPE_ROOM = 10.0
_ENVELOPE_THICKNESS = 3.0
"""With a bag and the slip."""
_BOX_WALL = 0.3
_LEAF = 0.1


def square_metres(size: Size) -> float:
    return size.width * size.height / 10**6


def pack(prices: Prices, route: Route, sets: Sequence[Selection], totals: Totals) -> Parcel:
    """Spread over no more stacks than the cheapest postage calls for."""
    boxed = [chosen for chosen in sets if route.box and chosen.groups]
    boxes = [parts for s in boxed for parts in [box_parts(route, len(s.cards))] * s.copies]
    loose = totals.cards - sum(chosen.card_count for chosen in boxed)
    grams = ceil(_grams(prices.weights, route, totals, boxes))

    # The rulebooks lie over the stacks, and so do the leaflets that have no box to go in.
    on_top = totals.manual_sheets * _LEAF * (2 if route.binding == "booklet" else 1)
    if not boxes:
        on_top += totals.leaflet_sheets * leaflet_folding(route).thickness
    least = A5 if totals.manual_sheets else _SMALLEST.grown(-_ENVELOPE_ROOM)
    unit = boxes[0][1].base.grown(_BOX_WALL) if boxes else route.finished_size()
    depths = [tray.depth + 2 * _BOX_WALL for tray, _ in boxes]
    if boxes and loose:
        depths.append(ceil(loose / 2) * route.thickness)
    fewest = 1 if boxes else max(len(s.kinds) if s.groups else 1 for s in sets)

    def parcel(stacks: int, spread: Size) -> Parcel:
        size = Size(*map(max, sorted(spread), least)).grown(_ENVELOPE_ROOM)
        height = _tallest(depths, stacks) if boxes else ceil(loose / stacks) * route.thickness
        thickness = ceil(height + on_top + _ENVELOPE_THICKNESS - EPSILON)
        size = Size(*map(ceil, size))
        return Parcel(size, thickness, grams, stacks, cheapest(prices, size, thickness, grams))

    def rank(parcel: Parcel) -> tuple[float, ...]:
        girth = sum(parcel.size) + parcel.thickness
        return (parcel.postage.yen, parcel.stacks, girth) if parcel.postage else (inf, girth)

    return min((parcel(*way) for way in _spreads(unit, fewest, len(depths) or loose)), key=rank)


def cheapest(prices: Prices, size: Size, thickness: float, grams: float) -> Postage | None:
    offers = (
        Postage(key, service.name, fare)
        for key, service in prices.postage.items()
        if (fare := service.fare(size, thickness, grams)) is not None
    )
    return min(offers, key=lambda offer: offer.yen, default=None)


def _grams(
    weights: Weights, route: Route, totals: Totals, boxes: Sequence[tuple[Part, Part]]
) -> float:
    paper = weights.plain_paper if route.copier else weights.card_paper
    if route.backs == "fold":
        paper = 2 * weights.plain_paper
    card = square_metres(route.card) * paper
    if route.laminated:
        card += square_metres(route.finished_size()) * weights.film
    office = square_metres(route.office_paper)
    leaf = office if route.binding == "booklet" else square_metres(A5)
    rules = totals.manual_sheets * leaf + totals.leaflet_sheets * office
    board = sum(
        square_metres(part.base) + 2 * sum(part.base) * (part.depth + part.hem) / 10**6
        for parts in boxes
        for part in parts
    )
    papers = rules * weights.plain_paper + board * weights.box_paper
    return totals.cards * card + papers + weights.packing


def _spreads(unit: Size, fewest: int, most: int) -> Iterator[tuple[int, Size]]:
    """Each way to lay stacks out in rows: how many, and the room that they take."""
    across, down = (range(1, max(fewest, int(_WIDEST / side)) + 1) for side in unit)
    for columns, rows in product(across, down):
        if fewest <= columns * rows < most + min(columns, rows):
            yield min(most, columns * rows), Size(columns * unit.width, rows * unit.height)


def _tallest(depths: Sequence[float], stacks: int) -> float:
    """With each box, the deepest first, put on the lowest stack."""
    heights = [0.0] * stacks
    for depth in sorted(depths, reverse=True):
        heapreplace(heights, heights[0] + depth)
    return max(heights)
