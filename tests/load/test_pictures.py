"""Photos and scans look on the card as they do in a viewer."""

import os
import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import pikepdf
import pillow_heif
import pytest
from PIL import Image

import karutaprint
from karutaprint.workspace import cache, worker
from tests.support import pdf
from tests.support.running import ROOT, errors, manifest, run, snapshot, start, write
from tests.support.samples import BLUE, GREEN, RED, YELLOW, encoded, quartered, swapped_rgb_profile

UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def printed(name, data, grow=0):
    """The card with this picture, at four pixels to the millimetre."""
    write(f"art/{name}", data)
    karutaprint.build(cards="1-01", art="art", out="build", backs="none")
    return pdf.crop(pdf.render("build/cards.pdf", 1), manifest()["cards"][1]["trim_mm"], grow=grow)


def quarters(card):
    return np.array([card[y, x] for y in (70, 220) for x in (50, 160)])


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("format", ["JPEG", "TIFF"])
def test_a_phones_rotation(format, orientation):
    turns = Image.Transpose
    undo = {
        2: turns.FLIP_LEFT_RIGHT,
        3: turns.ROTATE_180,
        4: turns.FLIP_TOP_BOTTOM,
        5: turns.TRANSPOSE,
        6: turns.ROTATE_90,
        7: turns.TRANSVERSE,
        8: turns.ROTATE_270,
    }
    stored = quartered().transpose(undo[orientation]) if orientation > 1 else quartered()
    exif = Image.Exif()
    exif[0x0112] = orientation
    assert (
        abs(quarters(printed(f"1-01.{format}", encoded(stored, format, exif=exif))) - UPRIGHT).max()
        < 8
    )


def heic(image, **options):
    pillow_heif.from_pillow(image).save(buffer := BytesIO(), **options)
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["1-01.HEIC", "1-01.jpg"])
def test_an_iphones_photo_is_turned_once_and_keeps_its_profile(name):
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = quartered().transpose(Image.Transpose.ROTATE_90)
    data = heic(stored, exif=exif.tobytes(), icc_profile=swapped_rgb_profile())
    assert abs(quarters(printed(name, data)) - [c[::-1] for c in UPRIGHT]).max() < 8


def test_heic_without_its_extra_says_how_to_get_it():
    write("art/1-01.heic", heic(quartered((64, 90))))
    hidden = write("hidden/pillow_heif.py", "raise ImportError").parent.absolute()
    process = start(
        "check", "--cards", "1-01", "--art", "art", PYTHONPATH=f"{hidden}{os.pathsep}{ROOT}"
    )
    said = process.communicate()[0].decode()
    assert process.returncode == 1 and "1-01.heic" in said and "pip install pillow-heif" in said


def clear_red():
    image = quartered().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 260, 365))
    return image


SAVED = {
    "progressive.jpg": (lambda: encoded(quartered(), "JPEG", progressive=True), UPRIGHT),
    "cmyk.jpg": (lambda: encoded(quartered().convert("CMYK"), "JPEG"), UPRIGHT),
    "lossless.webp": (lambda: encoded(quartered(), "WEBP", lossless=True), UPRIGHT),
    "lzw.tif": (lambda: encoded(quartered(), "TIFF", compression="tiff_lzw"), UPRIGHT),
    "palette.png": (lambda: encoded(quartered().quantize(4), "PNG"), UPRIGHT),
    "misnamed.png": (lambda: encoded(quartered(), "JPEG"), UPRIGHT),
    "alpha.png": (lambda: encoded(clear_red(), "PNG"), [(255, 255, 255), *UPRIGHT[1:]]),
    "keyed.png": (
        lambda: encoded(quartered(), "PNG", transparency=RED),
        [(255, 255, 255), *UPRIGHT[1:]],
    ),
    "16-bit.png": (
        lambda: encoded(Image.new("I;16", (520, 730), 0x4040), "PNG"),
        [(64, 64, 64)] * 4,
    ),
    "16-bit.tif": (
        lambda: encoded(Image.new("I;16B", (520, 730), 0x4040), "TIFF"),
        [(64, 64, 64)] * 4,
    ),
    "fax.tif": (
        lambda: encoded(Image.new("1", (520, 730)), "TIFF", compression="group4"),
        [(0, 0, 0)] * 4,
    ),
    "profile.jpg": (
        lambda: encoded(quartered(), "JPEG", icc_profile=swapped_rgb_profile()),
        [c[::-1] for c in UPRIGHT],
    ),
}


@pytest.mark.parametrize("kind", SAVED)
def test_however_it_was_saved(kind):
    make, colours = SAVED[kind]
    assert abs(quarters(printed("1-01" + Path(kind).suffix, make())) - colours).max() < 8


@pytest.mark.parametrize("size", [(520, 730), (1200, 700), (500, 1500)])
def test_a_picture_with_no_bleed_gets_one_with_no_white_line(size):
    write("art/art.yaml", "cards: {1-01: {focus: [50, 50]}}")
    card = printed("1-01.png", encoded(quartered(size), "PNG"), grow=2.7)
    assert card[130].min(axis=1).max() < 70 and card[:, 60].min(axis=1).max() < 70
    assert card[0, 0].tolist() == list(RED) and card[-1, -1].tolist() == list(YELLOW)


def test_a_picture_in_the_shape_of_the_bleed_is_not_enlarged():
    image = Image.new("RGB", (580, 790), RED)
    image.paste(BLUE, (30, 30, 550, 760))
    row = printed("1-01.png", encoded(image, "PNG"), grow=2)[150]
    assert row[5].tolist() == list(RED) and row[10].tolist() == list(BLUE)


def test_focus_and_contain():
    wide = encoded(quartered((2400, 730)), "PNG")
    write("art/art.yaml", "cards: {1-01: {focus: [90, 50]}}")
    assert quarters(printed("1-01.png", wide)).tolist() == [
        list(c) for c in (GREEN, GREEN, YELLOW, YELLOW)
    ]
    write("art/art.yaml", "fit: contain")
    card = printed("1-01.png", wide)
    assert [card[y, x].tolist() for y, x in ((70, 100), (135, 3), (155, 204))] == [
        [255] * 3,
        list(RED),
        list(YELLOW),
    ]


def framed(size):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (15, 15, size[0] - 15, size[1] - 15))
    return encoded(image, "PNG")


@pytest.mark.parametrize(
    "size, card, fit",
    [
        ((580, 790), "52x73", "contain"),
        ((579, 790), "52x73", "contain"),
        ((580, 790), "60x60", "contain"),
        ((798, 800), "60x60", "contain"),
        ((798, 800), "60x60", "cover"),
        ((799, 800), "60x61", "cover"),
    ],
)
def test_a_picture_near_the_shape_of_the_bleed_keeps_its_border(size, card, fit):
    write("a.png", framed(size))
    deck = write("deck.csv", f"yomifuda,art,fit\nあ,a.png,{fit}")
    pixels = pdf.pixels_of(karutaprint.preview("1-01", deck=deck, side="efuda", card_size=card))
    for line in (pixels[len(pixels) // 2], pixels[:, pixels.shape[1] // 2]):
        red, blue = (np.flatnonzero((line == colour).all(axis=1)) for colour in (RED, BLUE))
        assert red.min() < blue.min() and red.max() > blue.max()


def test_contain_fits_a_picture_inside_a_round_box():
    write("a.png", encoded(Image.new("RGB", (800, 600), RED), "PNG"))
    box = "picture: {shape: ellipse, width: 40, height: 40}"
    write("layouts/cards/verse.yaml", f"extends: verse\nefuda:\n  {box}")
    deck = write("deck.csv", "yomifuda,art,fit\nあ,a.png,contain")
    pixels = pdf.pixels_of(karutaprint.preview("1-01", deck=deck, side="efuda"))
    red = (abs(pixels - RED).max(axis=2) < 3)[len(pixels) // 4 : len(pixels) * 3 // 4]
    assert red.sum() == pytest.approx(red.any(axis=0).sum() * red.any(axis=1).sum(), rel=0.005)


@pytest.mark.parametrize(
    "width, settings, lost",
    [
        (690, "", None),
        (705, "", "26%"),
        (1040, "fit: cover", "50%"),
        (1040, "fit: contain", None),
        (1040, "cards: {1-01: {focus: '50,50'}}", None),
    ],
)
def test_losing_over_a_quarter_warns_unless_the_crop_was_chosen(width, settings, lost):
    write("art/1-01.png", encoded(quartered((width, 730)), "PNG"))
    write("art/art.yaml", f"format: 1\n{settings}")
    said = run("check", "--cards", "1-01", "--art", "art")
    assert said.count("warning") == bool(lost)
    if lost:
        assert f"{lost} of the picture is cut off" in said
        assert all(cure in said for cure in ("fit: contain", "focus:", "--card-size"))


def test_a_bundled_picture_on_a_card_of_another_shape_warns():
    said = run("check", "--cards", "3-01", "--card-size", "91x55")
    assert "card 3-01: 57% of the picture is cut off" in said


def test_many_pictures_with_one_fault_make_one_warning():
    ids = [f"{group}-{number:02}" for group in range(1, 5) for number in range(1, 12)]
    for id in ids:
        write(
            f"art/{id}.png", encoded(quartered((130, 182) if id == "2-05" else (260, 365)), "PNG")
        )
    said = run("check", "--art", "art", "--groups", "all", "--no-manual")
    assert said.count("warning") == said.count("blurred") == said.count("hint") == 1
    assert all(f"{id}.png" in said for id in ids)
    assert "2-05.png (63 dpi)" in said and "2-06.png (127 dpi)" in said


@pytest.mark.parametrize("format", ["PNG", "TIFF", "WEBP"])
def test_a_huge_photo_is_still_turned_upright(format):
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = quartered((520, 730)).transpose(Image.Transpose.ROTATE_90)
    write("art/1-01.png", encoded(stored.resize((2920, 2080), 0), format, exif=exif))
    card = pdf.pixels_of(karutaprint.preview("1-01", art="art", side="efuda", card_size="24x30"))
    assert abs(card[20, 20] - RED).max() < 8 and abs(card[20, -20] - GREEN).max() < 8


def test_a_picture_longer_than_jpeg_can_hold():
    write("art/1-01.png", encoded(Image.new("RGB", (70_000, 20), RED), "PNG"))
    assert "cut off" in run("check", "--cards", "1-01", "--art", "art")


def test_a_photo_that_needs_too_much_memory_is_refused(monkeypatch):
    monkeypatch.setattr(worker, "MEMORY", 100_000_000)
    write("art/1-01.png", encoded(Image.new("RGB", (7000, 7000)), "PNG", compress_level=1))
    (problem,) = errors(cards="1-01", art="art")
    assert (problem.code, problem.file.name, problem.card) == ("over-limit", "1-01.png", "1-01")


def test_a_decks_crop_holds_for_a_picture_from_the_art_folder():
    write("art/1-01.png", encoded(quartered((2400, 730)), "PNG"))
    deck = write("deck.csv", 'yomifuda,focus\nあ,"0,50"')
    card = pdf.pixels_of(karutaprint.preview("1-01", deck=deck, art="art", side="efuda"))
    assert card[200, -20].tolist() == list(RED)


def test_a_new_picture_does_not_inherit_the_old_ones_crop():
    for name in ("old.png", "art/1-01.png"):
        write(name, encoded(quartered((2400, 730)), "PNG"))
    deck = write("deck.csv", "yomifuda,art,fit\nあ,old.png,contain")
    with pytest.warns(UserWarning, match="cut off"):
        card = pdf.pixels_of(karutaprint.preview("1-01", deck=deck, art="art", side="efuda"))
    assert card[20, 20].tolist() == list(RED)


def test_resolution_is_warned_of_and_scaled_down():
    write("art/1-01.png", encoded(quartered((260, 365)), "PNG"))
    write("art/1-02.jpg", encoded(quartered((3000, 4200)), "JPEG"))
    said = run("build", "--cards", "1-01,1-02", "--art", "art")
    assert "card 1-01: the picture prints at 127 dpi" in said and said.count("warning") == 1
    with pikepdf.open("build/reprint/cards.pdf") as file:
        widths = [o.Width for o in file.objects if isinstance(o, pikepdf.Stream) and "/Width" in o]
    assert max(widths) / 52 * 25.4 == pytest.approx(350, abs=2)


def test_the_rulebook_holds_only_a_thumbnail_of_a_photo():
    write("art/1-02.png", encoded(quartered((1040, 1460)), "PNG"))
    with pikepdf.open(karutaprint.manual(groups=1, art="art")) as file:
        (image,) = (o for o in file.objects if isinstance(o, pikepdf.Stream) and "/Width" in o)
        assert 20 < image.Height / 350 * 25.4 < 40  # Millimetres, where the card is 73.


def test_it_says_what_it_replaced_and_what_matched_no_card():
    for name in ("４－０３.PNG", "4-3.png", "4-04.psd", ".DS_Store", "Thumbs.db"):
        write(f"art/{name}", encoded(quartered(), "PNG"))
    before = snapshot("art")
    said = run("check", "--art", "art", "--groups", 4, "--no-manual")
    assert "Replaced 1 picture: 4-03" in said and "4-3.png: this matches no card" in said
    assert "4-04.psd: this kind of file is not used" in said and said.count("warning") == 2
    assert "one of the deck's pictures" in run(
        "preview", "4-03", "--art", "art", "--out", "art/４－０３.PNG", status=1
    )
    assert snapshot("art") == before


def enormous_png():
    data = bytearray(encoded(Image.new("1", (8, 8)), "PNG"))
    data[16:24] = struct.pack(">II", 12_000, 12_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    "data, said",
    [
        (b"", "damaged"),
        (encoded(quartered(), "JPEG")[:900], "damaged"),
        (b"\0\0\0\x18ftypheic", "damaged"),
        (enormous_png(), "megapixels"),
    ],
    ids=["empty", "cut short", "heic", "enormous"],
)
def test_an_unusable_picture(data, said):
    write("art/1-01.jpg", data)
    (problem,) = errors(cards="1-01", art="art")
    assert said in problem.message and (problem.file.name, problem.card) == ("1-01.jpg", "1-01")


def test_a_card_with_no_picture_is_set_as_text_and_warns():
    write("deck.yaml", "art: art\nlayout: eto-4\ncards: [{id: a, yomifuda: 寅, efuda: とらさん}]")
    Path("art").mkdir()
    with pytest.warns(UserWarning, match="these cards have no picture: a"):
        karutaprint.build(deck="deck.yaml", manual=False)
    assert "とらさん" in pdf.text("build/cards.pdf")


def test_the_cache_never_changes_the_output(monkeypatch):
    def built(folder):
        monkeypatch.setenv("KARUTAPRINT_CACHE", folder)
        karutaprint.build(cards="1-01,2-01")
        return Path("build/reprint/cards.pdf").read_bytes()

    first = built("cache")
    assert built("cache") == first
    one, other, *rest = sorted(Path("cache").iterdir())
    one.write_bytes(other.read_bytes())
    for entry in rest:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert built("cache") == first
    assert built(str(write("a file, so unwritable", "!"))) == first
    monkeypatch.setattr(cache, "MAX_BYTES", 20_000)
    assert built("small") == first
    assert sum(entry.stat().st_size for entry in Path("small").iterdir()) <= 20_000
