"""Gutters, a Silhouette's marks, and the files for cutting machines."""

import re
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import numpy as np
import pytest

import karutaprint
from karutaprint.model.geometry import Rect
from tests.support import pdf
from tests.support.running import errors, manifest, run, write

SVG = "{http://www.w3.org/2000/svg}"


def build(pairs, **options):
    """A deck of words, which is quick to draw."""
    write("deck.csv", "yomifuda,efuda\n" + "".join(f"w{n},e{n}\n" for n in range(pairs)))
    karutaprint.build(deck="deck.csv", manual=False, lang="en", **options)


def fronts(page=1):
    cards = manifest()["cards"]
    return [Rect(*c["trim_mm"]) for c in cards if c["side"] == "front" and c["page"] == page]


def inked(page=1):
    """Where each card is clipped on the page itself."""
    clips = (path.box for path in pdf.paths("build/cards.pdf", page) if path.operator == "W")
    return [Rect(*box) for box in clips]


@pytest.mark.parametrize(
    "options, said",
    [
        ({}, "130cuts,384corners"),
        ({"gutter": 0}, "88cuts,384corners"),
        ({"lamination": "sealed"}, "217cuts,384corners"),
        ({"backs": "fold"}, "240cuts,384corners"),
        ({"copies": 2}, "260cuts,768corners"),
        ({"sheet": "silhouette", "lamination": "sealed"}, "Steps:87cuts,384corners"),
        ({"sheet": "shop"}, "Steps:384corners"),
    ],
)
def test_the_job_sheet_counts_the_cuts(options, said):
    build(48, **options)
    assert said in pdf.text("build/job.pdf")


def test_with_no_gutter_neighbours_share_a_cut_and_the_outer_bleed_stays():
    build(5, gutter=0)
    assert pdf.cut_lines("build/cards.pdf", 1) == (
        [32, 105, 178],
        [18.5, 70.5, 122.5, 174.5, 226.5, 278.5],
    )
    clips = inked()
    for expected in ((29, 15.5, 76, 55), (105, 70.5, 76, 52), (105, 226.5, 76, 55)):
        assert any(clip == pytest.approx(expected, abs=0.01) for clip in clips)


@pytest.mark.parametrize("gutter", [0, 0.5, 2.5, 12])
def test_no_ink_or_mark_of_one_card_lies_on_another(gutter):
    build(7, gutter=gutter, side="efuda")
    trims = fronts()
    assert trims[1].x - trims[0].right == pytest.approx(gutter, abs=0.002)
    whole = [c for c in inked() if any(c.grown(0.01).within(t).size.holds(t.size) for t in trims)]
    assert len(whole) >= len(trims)
    for clip in whole:
        assert sum(clip.grown(-0.01).overlaps(trim) for trim in trims) == 1
    marks = [Rect(*mark.box) for mark in pdf.marks("build/cards.pdf", 1)]
    assert marks and not any(mark.grown(0.98).overlaps(trim) for mark in marks for trim in trims)


def test_the_backs_stay_behind_the_fronts_and_their_pattern_unbroken():
    build(10, gutter=0, side="efuda")
    backs = [Rect(*c["trim_mm"]) for c in manifest()["cards"] if c["side"] == "back"]
    assert [(210 - b.right, b.y) for b in backs] == [(f.x, f.y) for f in fronts()]
    pixels = pdf.render("build/cards.pdf", 2)
    # A window over the seam shows what it would if the same card's pattern went on.
    seam, edge = Rect(95, 30, 14, 30), Rect(168, 30, 14, 30)
    assert pdf.difference(pdf.crop(pixels, seam), pdf.crop(pixels, edge), 4).mean() < 2


@pytest.mark.parametrize(
    "options, count",
    [({}, 9), ({"paper": "letter"}, 8), ({"paper": "b5"}, 6), ({"card_size": "full"}, 1)],
)
def test_a_silhouette_sheet_has_its_marks_and_keeps_clear_of_them(options, count):
    build(5, sheet="silhouette", **options)
    assert len(fronts()) == count
    width, height = pdf.sizes("build/cards.pdf")[0]
    marks = pdf.marks("build/cards.pdf", 1)
    assert {mark.width for mark in marks} == {0.5}  # As the job sheet says to set the machine.
    assert [mark.box for mark in marks] == [
        pytest.approx(box, abs=0.01)
        for box in ((10, 10, 5, 5), (width - 30, 10, 20, 20), (10, height - 30, 20, 20))
    ]
    assert marks[1].points[1] == pytest.approx((width - 10, 10), abs=0.01)
    assert marks[2].points[1] == pytest.approx((10, height - 10), abs=0.01)
    pixels = pdf.render("build/cards.pdf", 1).copy()
    assert pdf.crop(pixels, (10, 10, 5, 5)).max() == 0
    pdf.crop(pixels, (10, 10, 5, 5), grow=0.5)[:] = 255
    for x in (10, width - 31.5):
        for y in (10, height - 31.5):
            assert pdf.crop(pixels, (x, y, 21.5, 21.5), grow=-0.6).min() == 255
    pdf.crop(pixels, (10, 10, width - 20, height - 20), grow=0.5)[:] = 255
    assert pixels.min() == 255
    job = pdf.text("build/job.pdf")
    assert "length20mm,thickness0.5mm,everyinset10mm" in job and "Round" not in job


def dxf_outlines(height):
    drawing, auditor = (found := ezdxf.readfile("build/cut.dxf")), found.audit()
    assert not auditor.has_errors and drawing.header["$INSUNITS"] == 4
    assert all(entity.is_closed for entity in drawing.modelspace())
    paths = map(ezdxf.path.make_path, drawing.modelspace())
    return [[(p.x, height - p.y) for p in path.flattening(0.005)] for path in paths]


def svg_outlines(width, height):
    root = ElementTree.parse("build/cut.svg").getroot()
    assert (root.get("width"), root.get("height")) == (f"{width:g}mm", f"{height:g}mm")
    assert root.get("viewBox") == f"0 0 {width:g} {height:g}"
    assert {(child.tag, child.get("fill")) for child in root} == {(SVG + "path", "none")}
    outlines = []
    for path in root:
        arcs = re.findall(r"[ML] (\S+) (\S+) A 3 3 0 0 1 (\S+) (\S+)", path.get("d"))
        assert len(arcs) == 4 and path.get("d").endswith("Z")
        points = []
        for x0, y0, x1, y1 in np.array(arcs, float):
            start, end = complex(x0, y0), complex(x1, y1)
            centre = (start + end) / 2 + (end - start) / 2 * 1j  # The sweep is clockwise.
            points += (centre + (start - centre) * 1j ** (n / 8) for n in range(9))
        outlines.append([(point.real, point.imag) for point in points])
    return outlines


@pytest.mark.parametrize(
    "options",
    [
        {"sheet": "silhouette"},
        {"sheet": "silhouette", "paper": "letter"},
        {"cut_files": True, "gutter": 0},
        {"cut_files": True, "backs": "fold", "card_size": "63x88"},
        {"cut_files": True, "sheet": "conbini", "paper": "b5"},
    ],
)
def test_the_cut_files_lie_on_the_printed_cards(options):
    build(6, **options)
    (width, height), trims, clips = pdf.sizes("build/cards.pdf")[0], fronts(), inked()
    bleed = manifest()["options"]["bleed_mm"]
    for trim in trims:  # The manifest tells the truth about the page.
        assert any(
            trim.grown(bleed + 0.01).within(clip).size.holds(clip.size)
            and clip.grown(0.01).within(trim).size.holds(trim.size)
            for clip in clips
        )
    for outlines in (dxf_outlines(height), svg_outlines(width, height)):
        for outline, trim in zip(outlines, trims, strict=True):
            points = np.array(outline)
            box = (*points.min(0), *np.ptp(points, axis=0))
            assert box == pytest.approx(trim, abs=0.01)
            beyond = np.maximum(abs(points - trim.centre) - np.array(trim.grown(-3).size) / 2, 0)
            assert np.hypot(*beyond.T) == pytest.approx(3, abs=0.01)


def test_a_part_filled_sheet_gets_the_whole_grid_and_the_files_go_when_unwanted():
    build(1, sheet="silhouette")
    assert len(dxf_outlines(297)) == 9 and "162×225mm" in pdf.text("build/job.pdf")
    assert {"cut.svg", "cut.dxf"} < set(manifest()["files"])
    build(1)
    assert not list(Path("build").glob("cut.*"))


@pytest.mark.parametrize(
    "options, code",
    [
        ({"sheet": "shop", "gutter": 0}, "pointless-option"),
        ({"sheet": "shop", "cut_files": True}, "pointless-option"),
        ({"sheet": "silhouette", "backs": "fold"}, "impossible-route"),
        ({"sheet": "wide.yaml"}, "impossible-route"),
        ({"sheet": "silhouette", "card_size": "190x260"}, "card-too-large"),
        ({"gutter": -1}, "bad-value"),
    ],
)
def test_what_cannot_be_cut_is_refused(options, code):
    write("wide.yaml", "format: 1\nextends: silhouette\nmargin: 12mm\n")
    assert [problem.code for problem in errors(cards="1-01", **options)] == [code]


def test_standing_choices_for_cutting_do_not_trouble_a_print_shop():
    write("karutaprint.yaml", "gutter: 0\ncut-files: true\n")
    assert "cut.svg" in run("build", "--cards", "1-01")
    assert "cut.svg" not in run("build", "--cards", "1-01", "--sheet", "shop")
