"""The finished cards.pdf of 干支かるた."""

import math
from collections import Counter
from pathlib import Path

import pikepdf
import pytest

import karutaprint
from tests.support import pdf
from tests.support.running import manifest, run, snapshot, start, write
from tests.support.samples import svg

KANA = "ねずみ うし とら うさぎ りゅう へび うま ひつじ さる とり いぬ いのしし"
WORDS = "MOUSE COW TIGER RABBIT DRAGON SNAKE HORSE SHEEP MONKEY ROOSTER DOG BOAR"
KATAKANA = (
    "マウス カウ タイガー ラビット ドラゴン スネーク ホース シープ モンキー ルースター ドッグ ボア"
)
NUMBERS = "1ONEいち 2TWOに 3THREEさん 4FOURよん 5FIVEご 6SIXろく 7SEVENなな 8EIGHTはち 9NINEきゅう"
NUMBERS += " 10TENじゅう 11ELEVENじゅういち 12TWELVEじゅうに"
SIGNS = "子ね 丑うし 寅とら 卯う 辰たつ 巳み 午うま 未ひつじ 申さる 酉とり 戌いぬ 亥い"
NAMES = "銭形チュウジ 柳生ギュウベエ 佐々木コジロー 宮本ウサシ 新門タツゴロー 清水ニョロ長"
NAMES += " 東洲斎バラク 羊方トシゾー 猿飛サルスケ 服鳥ハンゾー 平賀ワンナイ 猪川ゴエモン"


def sides(folder, side, kind=None):
    return [c for c in manifest(folder)["cards"] if c["side"] == side and kind in (None, c["kind"])]


def text_of(folder, entry):
    return pdf.text_in(Path(folder) / entry["file"], entry["page"], entry["trim_mm"])


def test_a_full_set_is_96_cards_on_11_sheets(full_set):
    assert pdf.sizes(full_set / "cards.pdf") == [(210, 297)] * 22
    ids = [f"{group}-{n:02}" for group in "1234" for n in range(1, 13)]
    order = [(c["kind"], c["id"]) for c in sides(full_set, "front")]
    assert order == [(kind, id) for kind in ("yomifuda", "efuda") for id in ids]
    assert manifest(full_set)["files"] == ["cards.pdf", "manual.pdf", "job.pdf"]
    assert (full_set / "cards.pdf").stat().st_size < 5_000_000


def test_default_slots_are_pinned(full_set):
    slots = [c["trim_mm"] for c in sides(full_set, "front")]
    assert slots[:9] == [[x, y, 52, 73] for y in (33, 112, 191) for x in (21, 79, 137)]
    assert slots == (slots[:9] * 11)[:96]
    assert sides(full_set, "front", "efuda")[0] == {
        "id": "1-01",
        "kind": "efuda",
        "side": "front",
        "file": "cards.pdf",
        "page": 11,
        "trim_mm": [21, 112, 52, 73],
        "rotation": 0,
    }


@pytest.mark.parametrize("page", [1, 11, 21])
def test_marks_are_on_the_cut_lines_and_clear_of_the_cards(full_set, page):
    file = full_set / "cards.pdf"
    xs, ys = pdf.cut_lines(file, page)
    assert xs == pytest.approx([21, 73, 79, 131, 137, 189], abs=0.05)
    assert ys == pytest.approx([33, 106, 112, 185, 191, 264], abs=0.05)
    drawn = pdf.marks(file, page)
    marks = [mark.box for mark in drawn]
    for x in xs:
        ends = [
            (top, top + height)
            for left, top, width, height in marks
            if abs(left - x) + width < 0.01
        ]
        assert min(ends)[0] < 12 and max(ends)[1] > 285
    for card in (c for c in sides(full_set, "front") if c["page"] == page):
        x, y, width, height = card["trim_mm"]
        gaps = [
            max(x - mx - mw, mx - x - width, y - my - mh, my - y - height)
            for mx, my, mw, mh in marks
        ]
        assert min(gaps) > 0.99
        ticks = [mark for mark, gap in zip(drawn, gaps, strict=True) if gap < 1.01]
        assert [tick.is_white for tick in ticks] == [True] * 8 + [False] * 8
        for under, over in zip(ticks[:8], ticks[8:], strict=True):  # So that it shows on any art.
            assert under.points == over.points and under.width > over.width


def test_backs_have_no_marks_or_text(full_set):
    assert set(pdf.page_texts(full_set / "cards.pdf")[1::2]) == {""}
    assert pdf.marks(full_set / "cards.pdf", 2) == pdf.ruler(full_set / "cards.pdf", 2) == []


def test_every_sheet_has_its_label_and_a_50_mm_ruler(full_set):
    for number, text in enumerate(pdf.page_texts(full_set / "cards.pdf")[::2], start=1):
        assert f"干支かるたグループ1・2・3・4{number}/11" in text
        assert "倍率100%" in text
    edge, *ticks = pdf.ruler(full_set / "cards.pdf", 1)
    assert math.dist(*edge.points) == pytest.approx(50, abs=0.01)
    along = [math.dist(edge.points[0], tick.points[0]) for tick in ticks]
    assert along == pytest.approx(range(51), abs=0.01)
    with pikepdf.open(full_set / "cards.pdf") as file:
        assert file.pdf_version == "1.7"
        assert file.Root.ViewerPreferences.PrintScaling == "/None"
        assert file.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


@pytest.mark.parametrize(
    "options", [{}, {"bleed": 6}, {"card_size": "60x80"}, {"card_size": "38x52"}]
)
def test_ink_runs_through_the_bleed(options):
    karutaprint.build(cards="1-06,2-01,3-04,4-12", backs="none", **options)
    bleed = options.get("bleed", 3)
    for card in sides("build/reprint", "front"):
        page = pdf.render("build/reprint/cards.pdf", card["page"])
        white = pdf.crop(page, card["trim_mm"], grow=bleed - 0.3).min(axis=2) > 250
        for edge in (white[0], white[-1], white[:, 0], white[:, -1]):
            assert edge.mean() < 0.25, card


def test_each_card_has_its_kinds_back_whichever_way_up(full_set):
    looks = {}
    for card in sides(full_set, "front"):
        if card["page"] in (1, 11, 21):
            seen_through = pdf.render(full_set / "cards.pdf", card["page"] + 1)[:, ::-1]
            back = pdf.crop(seen_through, card["trim_mm"], grow=2.5)
            assert pdf.difference(back, looks.setdefault(card["kind"], back), 4).mean() < 2
            assert pdf.difference(back, back[::-1, ::-1], 4).mean() < 2
    assert pdf.difference(looks["yomifuda"], looks["efuda"], 4).mean() > 30


def test_the_back_runs_5_mm_past_the_grid(full_set):
    inked = pdf.render(full_set / "cards.pdf", 2).min(axis=2) < 250
    columns = inked.any(axis=0).nonzero()[0] / 4
    assert (columns.min(), columns.max()) == pytest.approx((13, 197), abs=0.3)


def test_each_yomifuda_says_what_the_catalogue_does(full_set):
    signs = [f"{sign}4干支読みの{sign[1:]}えとよ" for sign in SIGNS.split()]
    words = [f"{word}2{kana}" for word, kana in zip(WORDS.split(), KATAKANA.split(), strict=True)]
    groups = [[f"{kana}1" for kana in KANA.split()], words, NUMBERS.split(), signs]
    found = [text_of(full_set, card) for card in sides(full_set, "front", "yomifuda")]
    assert found[:24] == groups[0] + groups[1]
    assert list(map(Counter, found[24:])) == list(map(Counter, groups[2] + groups[3]))
    assert "干支読みのうし" in found[37]


def test_captions_and_cartouches(full_set):
    found = [text_of(full_set, card) for card in sides(full_set, "front", "efuda")]
    assert "".join(text[0] for text in found[:12]) == "鼠牛虎兎龍蛇馬羊猿鶏犬猪"
    assert (found[16], found[21]) == ("タツノオトシゴ", "雄鳥おんどり")
    assert found[25] == "サッカー"
    assert [
        text[: len(name)] for text, name in zip(found[36:], NAMES.split(), strict=True)
    ] == NAMES.split()


def test_nothing_on_a_card_is_under_6_pt(full_set):
    assert min(size for page in pdf.type_sizes(full_set / "cards.pdf") for _, size in page) >= 6


@pytest.mark.parametrize("id", ["1-03", "2-03", "3-03", "4-03"])
def test_the_corner_ornament_gives_way_to_the_initial(id):
    write(f"art/{id}.svg", svg('<rect width="58" height="79" fill="#f0f"/>'))
    marked = []
    for initials in (False, True):
        card = pdf.pixels_of(
            karutaprint.preview(id, art="art", side="efuda", initials=initials, dpi=254)
        )
        outside_the_circle = card[:25, 400:], card[:120, 496:]
        marked.append(any((part != (255, 0, 255)).any() for part in outside_the_circle))
        assert (card[-60:, -60:] != (255, 0, 255)).any()
    assert marked == [True, False]


def test_initials():
    karutaprint.build(cards="1-05,2-10,3-11,4-07", initials=True)
    found = []
    for card in sides("build/reprint", "front", "efuda"):
        x, y, _, _ = card["trim_mm"]
        found.append(pdf.text_in("build/reprint/cards.pdf", 1, (x + 38, y + 3, 11, 11)))
    assert found == ["り", "R", "11", "午"]


@pytest.mark.parametrize("name", ["cards.pdf", "manual.pdf", "job.pdf"])
def test_every_font_is_embedded_and_nothing_is_a_bitmap(full_set, name):
    pdf.assert_fonts_embedded(full_set / name)
    assert b"/Image" not in (full_set / name).read_bytes()


@pytest.mark.parametrize(
    "id, kind", [("4-03", "efuda"), ("1-05", "yomifuda"), ("3-12", "yomifuda")]
)
def test_the_preview_is_what_prints(full_set, id, kind):
    (card,) = (c for c in sides(full_set, "front", kind) if c["id"] == id)
    printed = pdf.crop(pdf.render(full_set / "cards.pdf", card["page"], 10), card["trim_mm"], 10)
    previewed = pdf.pixels_of(karutaprint.preview(id, side=kind, dpi=254))
    assert previewed.shape == (730, 520, 3)
    assert pdf.difference(printed, previewed).mean() < 1


def test_a_replacement_matches_the_set(full_set):
    karutaprint.build(cards="3-11")
    for new in sides("build/reprint", "front"):
        (old,) = (c for c in sides(full_set, "front", new["kind"]) if c["id"] == "3-11")
        first = pdf.crop(pdf.render(full_set / "cards.pdf", old["page"]), old["trim_mm"])
        second = pdf.crop(pdf.render("build/reprint/cards.pdf", 1), new["trim_mm"])
        assert pdf.difference(first, second).mean() < 1


def test_the_same_input_gives_the_same_bytes_in_another_process(full_set):
    process = start("build", PYTHONHASHSEED="7", KARUTAPRINT_CACHE="empty cache", TZ="Asia/Tokyo")
    assert b"96 cards on 11 A4 sheets" in process.communicate()[0]
    assert snapshot("build") == snapshot(full_set)


def test_copies_start_new_sheets_and_cost_little(full_set):
    karutaprint.build(copies=100, manual=False)
    assert manifest()["totals"]["sheets"] == 1100
    assert sides("build", "front")[96]["page"] == 23
    assert Path("build/cards.pdf").stat().st_size < 2 * (full_set / "cards.pdf").stat().st_size


def test_replacements_are_packed_together_beside_the_set():
    assert "8 cards on 1 A4 sheet" in run("build", "--cards", "4-12,1-03", "--copies", 2, "--box")
    assert sorted(snapshot("build")) == [
        f"reprint/{n}" for n in ("cards.pdf", "job.pdf", "manifest.json")
    ]
