"""Lamination, the box, the copier and the job sheet."""

import random
from pathlib import Path

import pytest
from PIL import Image

import karutaprint
from karutaprint.model.geometry import Rect
from tests.support import pdf
from tests.support.running import errors, manifest, run, write
from tests.support.samples import encoded


@pytest.mark.parametrize(
    "lamination, said",
    [
        ("sheet", "Finished size 52 x 73 mm. 3 pouches of 216 x 303 mm."),
        ("sealed", "Finished size 58 x 79 mm. 3 pouches of 216 x 303 mm."),
        ("pouch", "Finished size 60 x 95 mm. 24 pouches of 60 x 95 mm."),
        ("none", "Finished size 52 x 73 mm.\n"),
    ],
)
def test_finished_size_and_pouches(lamination, said):
    assert said in run("build", "--groups", 1, "--no-manual", "--lamination", lamination)
    assert Path("build/lamination-guide.pdf").exists() == (lamination == "sealed")


def test_the_guide_spaces_the_cards_for_the_seal():
    karutaprint.build(cards="1-01", lamination="sealed", seal=4, bleed=2)
    drawn = pdf.paths("build/reprint/lamination-guide.pdf", 1)
    places = [path.box for path in drawn if path.operator == "B"]
    cuts = [path.box for path in drawn if path.operator == "S" and len(path.points) == 8]
    assert len(places) == len(cuts) == 9
    for (x, y, width, height), cut in zip(places, cuts, strict=True):
        assert (width, height) == pytest.approx((52, 73), abs=0.01)
        assert cut == pytest.approx((x - 4, y - 4, 60, 81), abs=0.01)
    assert places[1][0] - places[0][0] == pytest.approx(60, abs=0.01)


def test_a_pouch_that_is_too_small_names_one_that_fits():
    (problem,) = errors(cards="1-01", lamination="pouch", card_size="63x88")
    assert "--pouch 70x100" in problem.hint


@pytest.mark.parametrize(
    "options, pile",
    [
        ({}, (52, 73, 19.2)),
        ({"groups": 1}, (52, 73, 4.8)),
        ({"lamination": "sealed", "thickness": 0.6}, (58, 79, 28.8)),
        ({"lamination": "pouch", "paper": "b5"}, (60, 95, 19.2)),
    ],
)
def test_the_tray_holds_the_piles_and_the_lid_fits_it(options, pile):
    karutaprint.build(box=True, manual=False, **options)
    width, height = pdf.sizes("build/box.pdf")[0]
    pieces = []
    for page in (1, 2):
        drawn = pdf.paths("build/box.pdf", page)
        folds = [path.box for path in drawn if path.dashed]
        xs = sorted({round(x, 2) for x, _, w, _ in folds if w < 0.01})
        ys = sorted({round(y, 2) for _, y, _, h in folds if h < 0.01})
        x, y, w, h = next(path.box for path in drawn if len(path.points) > 16)
        net = Rect(x, y, w, h)
        assert not any(net.overlaps(Rect(*fold).grown(0.1)) for fold in folds)
        assert min(x, y) >= 3 and x + w <= width - 3 and y + h <= height - 3
        xs, ys = [x, *xs, x + w], [y, *ys, y + h]
        middle = len(xs) // 2
        base = sorted((xs[middle] - xs[middle - 1], ys[middle] - ys[middle - 1]), reverse=True)
        pieces.append((*base, xs[middle + 1] - xs[middle]))
    tray, lid = pieces
    assert 2 < tray[0] - 2 * pile[0] < 6 and 2 < tray[1] - pile[1] < 5 and tray[2] > pile[2] + 1
    assert 1.5 < lid[0] - tray[0] < 3 and 1.5 < lid[1] - tray[1] < 3 and 8 < lid[2] <= tray[2]
    assert manifest()["box_mm"]["tray"] == pytest.approx(tray, abs=0.05)
    lid_text = pdf.page_texts("build/box.pdf")[1]
    assert all(word in lid_text for word in ("グループ1", "2人から", "どいだっけ", "手を切らない"))
    assert lid_text.count("干支かるた") == 2  # On the ends. The long walls have the logotype.


def test_a_deck_without_a_logotype_has_its_title_on_the_lid_and_all_four_walls():
    karutaprint.build(deck=write("春のうた.csv", "yomifuda\nあ"), box=True, manual=False)
    lid = pdf.page_texts("build/box.pdf")[1]
    assert lid.count("春のうた") == 5 and "2人から" in lid


def test_no_copier_file_has_over_99_pages():
    karutaprint.build(sheet="conbini", copies=5, manual=False)
    assert [len(pdf.sizes(f"build/cards-{n}.pdf")) for n in (1, 2)] == [98, 12]


def test_a_narrow_bleed_for_the_print_shop_is_warned_of():
    assert "3 mm bleed" in run("check", "--sheet", "shop", "--bleed", 1, "--cards", "1-01")


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("groups", ["1", "1,2,4"])
def test_the_boxs_words_can_be_read_however_shallow_it_is(groups, lang):
    karutaprint.build(box=True, manual=False, groups=groups, lang=lang, backs="none")
    assert min(size for page in pdf.type_sizes("build/box.pdf") for _, size in page) >= 5.99
    assert "…" not in pdf.text("build/box.pdf")


def test_a_box_too_big_for_the_paper_names_paper_that_will_do():
    (problem,) = errors(box=True, thickness=1.6, manual=False)
    assert "--paper a3" in problem.hint


def test_the_copier_gets_its_margin_its_paper_and_a_booklet():
    karutaprint.build(sheet="conbini", paper="b4", groups=4)
    assert set(pdf.sizes("build/cards.pdf")) == {(257, 364)}
    assert set(pdf.sizes("build/manual.pdf")) == {(297, 210)}
    for page in (1, 2):
        blank = pdf.render("build/cards.pdf", page)
        blank[19:-19, 19:-19] = 255
        assert blank.min() == 255
    assert "ちょっと小さめ" in pdf.text("build/job.pdf")


def test_a_file_too_large_for_the_copier_is_divided():
    noise = random.Random(1)
    for n in range(1, 13):
        write(
            f"art/1-{n:02}.jpg",
            encoded(Image.frombytes("RGB", (420, 590), noise.randbytes(420 * 590 * 3)), "JPEG"),
        )
    write("small.yaml", "extends: conbini\nmax-megabytes: 2\n")
    karutaprint.build(groups=1, art="art", sheet="small.yaml", manual=False)
    names = [name for name in manifest()["files"] if name.startswith("cards")]
    assert len(names) > 1 and all(Path("build", name).stat().st_size < 2_000_000 for name in names)
    assert sum(len(pdf.sizes(f"build/{name}")) for name in names) == 6
    assert {card["file"] for card in manifest()["cards"]} == set(names)


@pytest.mark.parametrize(
    "options, words",
    [
        (
            {"lang": "en"},
            ["11×A4", "longedge", "Laminateeachwholesheet", "3mm", "1-01ねずみ", "4-12亥"],
        ),
        (
            {"backs": "separate", "flip": "short", "lamination": "sealed"},
            ["backs.pdf", "短い辺", "赤い線"],
        ),
        (
            {"backs": "fold", "box": True, "booklet": True, "groups": 2},
            ["のり", "box.pdf", "短辺とじ"],
        ),
    ],
)
def test_the_job_sheet_is_one_page_for_the_chosen_route(options, words):
    karutaprint.build(**options)
    (text,) = pdf.page_texts("build/job.pdf")
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    "options, reason",
    [
        ({"sheet": "conbini", "paper": "letter"}, "no Letter paper"),
        ({"sheet": "conbini", "backs": "separate"}, "copier"),
        ({"sheet": "shop", "backs": "fold"}, "one card a page"),
        ({"sheet": "shop", "bleed": 0}, "bleed"),
        ({"sheet": "shop", "booklet": True}, "imposes"),
        ({"sheet": "shop", "back_offset": "1,1"}, "places the backs"),
        ({"backs": "fold", "flip": "short"}, "other side"),
        ({"icc": "press.icc"}, "--sheet shop"),
        ({"pouch": "60x90"}, "--lamination pouch"),
        ({"card_size": "200x290"}, "does not fit on A4"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(options, reason):
    assert reason in errors(cards="1-01", **options)[0].message
