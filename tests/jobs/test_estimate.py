"""Materials, weight, postage and fees."""

import re
from pathlib import Path

import pytest

from karutaprint.compose.papers.office.cost_tables import batch_blocks
from karutaprint.compose.papers.office.costs import estimate
from karutaprint.compose.papers.office.parcel import cheapest
from karutaprint.jobs.build import build
from karutaprint.jobs.session import Session
from karutaprint.load.settings.prices import load_prices
from karutaprint.load.words import load_words
from karutaprint.messages.problems import Problems
from karutaprint.model.geometry import Size
from karutaprint.model.printing.estimate import Sale
from karutaprint.model.text import plain
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.running import ROOT, errors, run, write


def built(pairs=48, **options):
    write("deck.csv", "yomifuda,efuda\n" + "".join(f"w{n},e{n}\n" for n in range(pairs)))
    return build(Session(Workspace(Path())), {"deck": "deck.csv", "manual": False, **options})


def prices():
    return load_prices(Workspace(Path()), Problems())


def test_a_boxed_set_from_paper_to_what_is_left():
    write("karutaprint.yaml", "prices: {set: 3000, shop: booth}\n")
    run("build", "--box", "--lang", "en")
    job = pdf.text("build/job.pdf")
    # 11 sheets, 6 of A5, 2 for the box, 11 pouches, and 24 sides of ink with 12 small ones.
    assert "¥916(Card¥165,Plainpaper¥3,Boxcard¥60,Pouches¥132,Ink¥516,Packing¥40)" in job
    assert "About202g,168×230mm,26mmthick" in job and "¥240byClickPost" in job
    assert "¥1,631of¥3,000,afterBOOTH’sfeeof¥213" in job and "2026-12" in job


@pytest.mark.parametrize(
    "shop, price, fee",
    [
        ("booth", 1250, 115),
        ("booth", 1251, 116),
        ("booth", 2500, 185),
        ("base", 1000, 106),
        ("minne", 1000, 106),
        ("creema", 1000, 107),
    ],
)
def test_each_shop_rounds_its_fee_in_its_own_way(shop, price, fee):
    assert prices().fees[shop].on(price) == fee


@pytest.mark.parametrize(
    "size, thickness, grams, service, yen",
    [
        ((90, 140), 5, 50, "teikeigai", 140),
        ((90, 140), 5, 51, "teikeigai", 180),
        ((340, 250), 30, 101, "click-post", 240),
        ((250, 340), 30, 2000, "click-post", 240),
        ((260, 300), 30, 900, "yu-packet", 360),
        ((168, 230), 31, 250, "teikeigai-large", 450),
        ((168, 230), 30, 2001, "teikeigai-large", 1750),
        ((168, 230), 30, 4001, None, None),
        ((400, 450), 60, 900, None, None),
    ],
)
def test_the_cheapest_postage_that_fits(size, thickness, grams, service, yen):
    found = cheapest(prices(), Size(*size), thickness, grams)
    assert ((found.service, found.yen) if found else (None, None)) == (service, yen)


@pytest.mark.parametrize(
    "pairs, options, stacks, thickness, yen",
    [
        (48, {}, 2, 23, 240),
        (100, {}, 3, 30, 240),
        (48, {"box": True, "copies": 3}, 3, 25, 240),
        (100, {"box": True, "paper": "a3"}, 1, 46, 660),
        (2, {"cards": "1-01", "side": "efuda"}, 1, 4, 140),
        (48, {"copies": 30}, None, None, None),
    ],
)
def test_stacks_lie_side_by_side_when_that_saves_postage(pairs, options, stacks, thickness, yen):
    parcel = built(pairs, **options).plan.estimate.parcel
    if yen:
        assert (parcel.stacks, parcel.thickness, parcel.postage.yen) == (stacks, thickness, yen)
    else:
        assert parcel.grams > 4000 and parcel.postage is None


@pytest.mark.parametrize(
    "options, costs",
    [
        ({"sheet": "conbini", "lamination": "none"}, {"copier": (4, 240)}),
        ({"sheet": "conbini", "paper": "a3"}, {"copier": (2, 200), "pouch": (1, 24)}),
        (
            {"backs": "fold", "lamination": "pouch"},
            {"plain-paper": (3, 3), "pouch": (10, 40), "ink": (3, 60)},
        ),
        ({"sheet": "shop"}, {}),
    ],
)
def test_each_route_buys_its_own_materials(options, costs):
    found = built(5, **options).plan.estimate
    assert {c.item: c[1:] for c in found.costs} == costs | {"packing": (1, 40)}


def test_ones_own_prices_however_they_are_typed():
    write(
        "karutaprint.yaml",
        "prices:\n  date: 2027-04\n  set: ３，０００円\n  shop: Etsy\n"
        "  materials: {card_paper: ¥20.5, ink: 0, pouch: }\n"
        "  postage: {click-post: {use: no}, yu-packet: {yen: 250}}\n"
        "  fees: {Etsy: {percent: 12.5%, yen: 75}}\n",
    )
    found = built(copies=2).plan.estimate
    assert (found.date, found.materials) == ("2027-04", 451 + 264 + 40)
    assert (found.postage.service, found.postage.yen, found.fee) == ("yu-packet", 250, 825)
    assert found.left == 6000 - 825 - 250 - 755
    assert built(cards="1-01").plan.estimate.sale.price is None


def test_nothing_is_said_to_be_left_while_a_cost_is_missing():
    write("karutaprint.yaml", "prices: {set: 900}\n")
    assert built(5, sheet="shop").plan.estimate.left is None
    write("karutaprint.yaml", "prices: {set: 900, materials: {print-shop: 80}}\n")
    assert built(5, sheet="shop").plan.estimate.left == 900 - 800 - 40 - 140


@pytest.mark.parametrize(
    "text, code, line",
    [
        ("prices: 300", "not-entries", 1),
        ("prices:\n  materials:\n    papr: 3", "unknown-key", 3),
        ("prices:\n  set: -1", "bad-value", 2),
        ("prices:\n  set: nan", "bad-value", 2),
        ("prices:\n  set: 1\n  shop: both", "bad-value", 3),
        ("prices:\n  postage:\n    teikeigai: {yen: 150}", "fares-and-weights", 3),
        ("prices:\n  postage:\n    mine: {thickness: 20}", "fares-and-weights", 3),
        ("prices:\n  fees: {booth: 5}", "not-entries", 2),
        ('prices:\n  fees: {booth: {name: "\\U0001F984"}}', "no-glyph", 2),
    ],
)
def test_a_mistake_in_the_prices_is_shown_where_it_is(text, code, line):
    write("karutaprint.yaml", text)
    (problem,) = errors(cards="1-01")
    assert (problem.code, problem.file, problem.line) == (code, Path("karutaprint.yaml"), line)


def test_the_manuals_example():
    (example,) = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/printing.md").read_text("utf-8"), re.DOTALL
    )
    write("karutaprint.yaml", example)
    found = built(100, box=True, paper="a3").plan.estimate
    assert (found.postage.yen, found.fee) == (660, 213)
    assert built(copies=30).plan.estimate.postage.name("en") == "宅配便"


def test_a_batch_adds_up_only_what_is_known():
    one = built(5)
    sales = Sale("A", 1000, "booth"), Sale("B", 1000, "etsy"), Sale("C", 500, abroad=True)
    parts = prices(), one.route, [one.plan.selection], one.plan.totals
    words = load_words("en", Library(Workspace(Path())), Problems())
    _, materials, parcels, note = batch_blocks([estimate(*parts, sale) for sale in sales], words)
    assert [plain(cell) for cell in materials.rows[-1]] == ["Total", "", "¥522"]
    assert [[plain(cell) for cell in row[2:]] for row in parcels.rows] == [
        ["¥140", "¥174", "¥1,000", "¥101", "¥585"],
        ["¥140", "¥174", "¥1,000", "—", "—"],
        ["—", "¥174", "¥500", "¥0", "—"],
        ["¥280", "¥522", "¥2,500", "¥101", "¥585"],
    ]
    assert "not known" in plain(note.text)
