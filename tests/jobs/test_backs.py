"""Fold, flip and cut the finished PDF, using only what is printed on it."""

from itertools import product

import numpy as np
import pytest

import karutaprint
from tests.support import pdf
from tests.support.running import errors, manifest, run, write
from tests.support.samples import svg

PAPERS = {
    "a4": (210, 297),
    "a3": (297, 420),
    "b4": (257, 364),
    "b5": (182, 257),
    "letter": (215.9, 279.4),
}
ROUTES = [*product(("duplex", "separate"), ("long", "short")), ("fold", "long")]
PER_MM = 4


@pytest.fixture
def spotted_deck():
    """48 pairs. Each face has a black spot off centre, and each back has one right behind it."""
    spot = "{left: 8, top: 12, width: 6, height: 6, shape: ellipse, fill: '#000'}"
    faces = (
        f"{kind}: {{ground: {{fill: '{fill}'}}, spot: {spot}}}"
        for kind, fill in (("yomifuda", "#f80"), ("efuda", "#08f"))
    )
    write("layouts/cards/verse.yaml", "\n".join(faces))
    write("layouts/backs/spot.svg", svg('<circle cx="44" cy="18" r="3"/>'))
    write(
        "layouts/backs/default.yaml",
        "yomifuda: {fill: '#f80', image: spot.svg, tile: 58}\n"
        "efuda: {fill: '#08f', image: spot.svg, tile: 58}",
    )
    return write("deck.csv", "yomifuda\n" + "".join(f"ふだ{n}\n" for n in range(48)))


def look(pixels, paper, rect):
    """A cut card's kind, and where on the sheet the centre of its spot is."""
    down, across = pixels.shape[0] / paper[1], pixels.shape[1] / paper[0]
    x, y, width, height = rect
    top, left = int((y + 1) * down), int((x + 1) * across)
    card = pixels[top : int((y + height - 1) * down), left : int((x + width - 1) * across)]
    red, _, blue = card.mean(axis=(0, 1))
    assert card.min(axis=2).max() < 100, "unprinted paper shows"
    ink = 255 - card.max(axis=2)
    rows, columns = np.indices(ink.shape) + 0.5
    spot = (
        (left + np.average(columns, weights=ink)) / across,
        (top + np.average(rows, weights=ink)) / down,
    )
    return "yomifuda" if red > blue else "efuda", spot


def sheets(backs, flip):
    """Each sheet's page, its front, and its back as it would be seen through the paper."""
    for page in range(1, len(pdf.sizes("build/cards.pdf")) + 1, 2 if backs == "duplex" else 1):
        front = pdf.render("build/cards.pdf", page, PER_MM)
        sideways = flip == "long"
        if backs == "fold":
            (fold,) = (path.box for path in pdf.paths("build/cards.pdf", page) if path.dashed)
            back, sideways = front, fold[2] < 0.01
        elif backs == "duplex":
            back = pdf.render("build/cards.pdf", page + 1, PER_MM)
        else:
            back = pdf.render("build/backs.pdf", page, PER_MM)
        yield page, front, back[:, ::-1] if sideways else back[::-1]


def cut(page, front):
    xs, ys = pdf.cut_lines("build/cards.pdf", page)
    for (top, bottom), (left, right) in product(
        zip(ys[::2], ys[1::2], strict=True), zip(xs[::2], xs[1::2], strict=True)
    ):
        rect = left, top, right - left, bottom - top
        assert sorted(rect[2:]) == pytest.approx([52, 73], abs=0.05)
        if pdf.crop(front, rect, PER_MM, -2).min() < 200:
            yield rect


@pytest.mark.parametrize("backs, flip", ROUTES)
@pytest.mark.parametrize("paper", PAPERS)
def test_96_cards_each_with_its_back_the_right_way_up(spotted_deck, paper, backs, flip):
    karutaprint.build(deck=spotted_deck, paper=paper, backs=backs, flip=flip, manual=False)
    assert set(pdf.sizes("build/cards.pdf")) == {PAPERS[paper]}
    kinds, rects = [], []
    for page, front, back in sheets(backs, flip):
        for rect in cut(page, front):
            (kind, spot), (back_kind, back_spot) = (
                look(side, PAPERS[paper], rect) for side in (front, back)
            )
            assert back_kind == kind
            assert back_spot == pytest.approx(spot, abs=0.1)
            kinds.append(kind)
            rects += rect
    assert kinds == ["yomifuda"] * 48 + ["efuda"] * 48
    listed = [n for card in manifest()["cards"] if card["side"] == "front" for n in card["trim_mm"]]
    assert listed == pytest.approx(rects, abs=0.05)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_landscape_sheet_of_ones_own(spotted_deck, flip):
    write("wide.yaml", "format: 1\npaper: 297x210\nmargin: 4\n")
    karutaprint.build(deck=spotted_deck, sheet="wide.yaml", flip=flip, cards="1-01")
    front, back = (pdf.render("build/reprint/cards.pdf", page) for page in (1, 2))
    rect = manifest("build/reprint")["cards"][0]["trim_mm"]
    through = back[::-1] if flip == "long" else back[:, ::-1]
    assert look(through, (297, 210), rect)[1] == pytest.approx(
        look(front, (297, 210), rect)[1], abs=0.1
    )


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_the_backs_right_and_down(spotted_deck, flip):
    spots = []
    for offset in ("0,0", "1.5,-2"):
        karutaprint.build(deck=spotted_deck, back_offset=offset, flip=flip, manual=False)
        rect = manifest()["cards"][1]["trim_mm"]
        spots.append(look(pdf.render("build/cards.pdf", 2), (210, 297), rect)[1])
    assert np.subtract(spots[1], spots[0]) == pytest.approx([1.5, -2], abs=0.1)


def test_no_backs():
    karutaprint.build(groups=1, backs="none", manual=False)
    assert len(pdf.sizes("build/cards.pdf")) == 3
    assert {card["side"] for card in manifest()["cards"]} == {"front"}


def test_an_offset_that_would_print_off_the_paper_is_refused():
    (problem,) = errors(paper="a3", back_offset="0,9", groups=1, manual=False)
    assert "margin" in problem.message


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_page_reads_as_the_correction(flip):
    run("calibrate", "--flip", flip)
    front, back = (pdf.paths("build/calibration.pdf", page) for page in (1, 2))
    level, upright = (path.box for path in front if len(path.points) == 2)
    assert (upright[0], level[1]) == pytest.approx((105, 148.5), abs=0.01)
    ticks = [path.box for path in back if len(path.points) == 2]
    assert [x - 105 for x, _, width, _ in ticks if width < 0.01] == pytest.approx(
        np.arange(-10, 10.5, 0.5), abs=0.01
    )
    # A back printed 10 mm too far left, or up, shows the cross at +10.
    plus = [(x, y) for char, x, y in pdf.characters("build/calibration.pdf", 2) if char == "+"]
    assert all(x > 105 for x, y in plus if y < 125) and all(
        y > 148.5 for x, y in plus if 125 < y < 180
    )
    (frame,) = (path.box for path in back if path.dashed)
    seen = pdf.render("build/calibration.pdf", 1)
    assert pdf.crop(seen[:, ::-1] if flip == "long" else seen[::-1], frame, grow=-9).max() == 0
