"""`scan`, on worksheets that are drawn on, then scanned and photographed in simulation."""

from contextlib import chdir
from io import BytesIO
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageOps

from karutaprint import KarutaError
from karutaprint.jobs.scan import Progress, scan
from karutaprint.jobs.session import Session
from karutaprint.workspace import worker
from karutaprint.workspace.workspace import Workspace
from tests.support.classroom import PLAIN, SKY, TRIALS, Result, Sheet, save_pdf
from tests.support.running import run, snapshot, write

COUNT = 2 * len(TRIALS)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("worksheets")):
        run("worksheets", "--count", COUNT)
    return folder / "build"


@pytest.fixture
def page(printed):
    """A quick, clean scan of one that is drawn on."""
    return lambda index: Sheet(printed, index, 4).draw().image


def scanned(*paths, whiten=True, **choices):
    session = Session(Workspace(Path()))
    return [*scan(session, choices, [*map(Path, paths)], Path("art"), whiten)][-1]


def warnings(result, code):
    found = (each for w in result.warnings for each in w.gathered or [w])
    return [warning for warning in found if warning.code == code]


def assert_faithful(path, sheet):
    result = Result(path, sheet.frame)
    assert result.number == sheet.number
    assert result.is_faithful, (result.error, result.paper, result.fading)


@pytest.mark.parametrize("trial", TRIALS)
def test_every_sheet_comes_back_on_its_own_card_within_a_millimetre(printed, trial):
    first = 2 * [*TRIALS].index(trial)
    sheets = [Sheet(printed, index) for index in range(first, first + 2)]
    for name, sheet in zip("ba", sheets, strict=True):
        TRIALS[trial](sheet, 999 + sheet.number).save(write(f"pile/{name}.JPG", b""), quality=80)
    saved = scanned("pile").saved
    assert saved == {sheet.id: Path(f"art/{sheet.id}.jpg") for sheet in sheets}
    for sheet in sheets:
        assert_faithful(saved[sheet.id], sheet)


def test_nothing_that_was_printed_reaches_the_card(printed):
    Sheet(printed, 0).photographed(1, curl=12).save("1.jpg")
    Sheet(printed, 1).in_black().scanned(2).save("2.jpg")
    Sheet(printed, 2, 8).scanned(3, one_bit=True).save("3.png")
    result = scanned("1.jpg", "2.jpg", "3.png")
    assert len(warnings(result, "blank-sheet")) == len(result.saved) == 3
    for path in result.saved.values():
        assert Result(path, (0, 0, 1, 1)).pixels.min() > 235


def test_the_dots_are_rubbed_out_from_under_crayon(printed, page):
    page(0).save("1.png")
    sky = Result(scanned("1.png").saved["1-01"], Sheet(printed, 0, 1).frame).pixels
    height, width, _ = sky.shape
    assert np.abs(sky[height // 14 : height // 3, width // 2 :].astype(int) - SKY).max() < 12


def test_pale_pencil_keeps_its_colour_and_strokes_cross_the_ring(printed):
    sheet, tints = Sheet(printed, 0), [(228, 240, 252), (255, 225, 225), (225, 245, 220)]

    def paint(draw):
        for n, tint in enumerate(tints):
            draw.rectangle([sheet.at(n / 3, 0.5), sheet.at((n + 1) / 3, 0.7)], tint)
        for n in range(40):
            draw.line([sheet.at(0.5 + n / 80, 0), sheet.at(0.5 + n / 80, 0.5)], "navy", 5)

    sheet.colour(paint).photographed(1).save("1.jpg")
    result = Result(scanned("1.jpg").saved["1-01"], sheet.frame)
    for n, tint in enumerate(tints):
        assert result.colour(((n + 0.5) / 3, 0.6)) == pytest.approx(tint, abs=7)
    assert result.colour((0.78, 0.225)) == pytest.approx(result.colour((0.78, 0.4)), abs=10)


def test_no_whiten_keeps_the_paper(printed):
    sheet = Sheet(printed, 0, 4).draw()
    sheet.image.point(lambda shade: shade * 0.8).save("1.png")
    run("scan", "1.png", "--no-whiten", "--out", "絵")
    assert Result("絵/1-01.jpg", sheet.frame).colour(PLAIN["paper"]) == pytest.approx(204, abs=2)


def test_a_pile_says_what_it_lacks_and_keeps_the_rest(printed, page):
    hidden = Sheet(printed, 3, 4).draw().cover(0, 1).image
    again = Sheet(printed, 0, 4).draw(spill=5).image
    blank = Image.new("RGB", again.size, "white")
    save_pdf("pile.pdf", [page(2), page(0), blank, hidden, again, Sheet(printed, 2, 4).image])
    write("broken.pdf", Path("pile.pdf").read_bytes()[:3000])
    write("broken.jpg", "no picture")
    with pikepdf.open("pile.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="a", owner="a"))
    result = scanned("broken.pdf", "pile.pdf", "broken.jpg", "locked.pdf")
    assert [*result.saved] == ["1-01", "1-03"]
    assert Result("art/1-03.jpg", (0, 0, 130, 182)).number == 3
    assert result.missing == ("1-02", *(f"1-{n:02}" for n in range(4, COUNT + 1)))
    said = "\n".join(map(str, result.warnings))
    for words in (
        "1-02 い, 1-04 え",
        "pile.pdf: page 3: no worksheet",
        "pile.pdf: card 1-04: page 4: fewer than three",
        "both pile.pdf, page 2 and pile.pdf, page 5",
        "broken.pdf: this PDF is damaged",
        "broken.jpg: this picture is damaged",
        "locked.pdf: this PDF needs a password",
    ):
        assert words in said
    assert len([*Path("art/~spare").iterdir()]) == 2


def test_a_different_picture_is_announced_and_kept(printed, page):
    page(0).save("1.png")
    write("art/1-01.PNG", b"the old picture")
    write("art/1-02.jpg", b"from last week")
    result = scanned("1.png")
    assert [w.card for w in warnings(result, "picture-replaced")] == ["1-01"]
    assert "1-02" not in result.missing
    files = snapshot("art")
    assert "1-01.PNG" not in files and b"the old picture" in files.values()
    assert not warnings(scanned("1.png"), "picture-replaced")
    Sheet(printed, 0, 4).image.save("blank.png")
    assert not scanned("blank.png").saved
    assert snapshot("art") == files


def test_several_sheets_in_one_picture_and_several_pictures_in_one_file(printed, page):
    width, height = page(0).size
    desk = Image.new("RGB", (2 * width + width // 4, height), "brown")
    for index in range(3):
        desk.paste(page(index), (index * width, 0))
    others = [ImageOps.mirror(page(2)), page(3).convert("L")]
    desk.save("pile.tif", save_all=True, append_images=others, compression="tiff_lzw")
    result = scanned("pile.tif")
    assert [warning.code for warning in result.warnings] == ["cards-missing"]
    assert [*result.saved] == ["1-01", "1-02", "1-03", "1-04"]
    for index in range(3):
        assert_faithful(result.saved[f"1-0{index + 1}"], Sheet(printed, index, 1))


def test_two_copies_of_a_sheet_are_not_taken_for_one(printed):
    left, right = (Sheet(printed, 0, 4).draw().cover(*c).image for c in ((1, 2), (0, 3)))
    desk = Image.new("RGB", (2 * left.width, left.height))
    desk.paste(left), desk.paste(right, (left.width, 0))
    desk.save("1.png")
    assert "two copies" in run("scan", "1.png", status=1)
    assert not Path("art").exists()


def test_any_id_gets_a_file_that_art_matches():
    ids = ["../up", "CON", "いぬ と:ねこ", "Apple", "あ" * 22, "unscanned"]
    write("deck.csv", "id,yomifuda\n" + "".join(f"{id},文{n}\n" for n, id in enumerate(ids)))
    run("worksheets", "--deck", "deck.csv")
    save_pdf("pile.pdf", [Sheet("build", index).draw().image for index in range(5)])
    assert "pictures for 5 of 6 sheets" in run("scan", "pile.pdf")
    result = scanned("pile.pdf", deck="deck.csv")
    assert result.missing == ("unscanned",)
    assert {path.parent for path in result.saved.values()} == {Path("art")}
    said = run("check", "--deck", "deck.csv", "--art", "art")
    assert "matches no card" not in said and "have no picture: unscanned\n" in said


def test_the_bundled_deck_names_what_its_group_lacks():
    run("worksheets", "--groups", 2)
    Sheet("build", 0, 4).draw().image.save("1.png")
    assert scanned("1.png").missing == tuple(f"2-{n:02}" for n in range(2, 13))


def test_a_table_that_is_not_yet_typed_does_not_hold_up_a_scan(printed, page):
    page(0).save("1.png")
    assert len(scanned("1.png", deck=printed / "karuta.xlsx").missing) == COUNT - 1


def test_uploads_in_a_confined_workspace_and_stopping(page):
    page(0).save(upload := BytesIO(), "PNG")
    paths = [Path(f"uploads/{n}.png") for n in range(3)]
    session = Session(Workspace(Path(), dict.fromkeys(paths, upload.getvalue()), confined=True))
    events = scan(session, {}, paths, Path("art"))
    assert [next(events), next(events)] == [Progress(0, 3), Progress(1, 3, ("1-01",))]
    events.close()
    assert not Path("art").exists()
    *_, result = scan(session, {}, [Path("uploads")], Path("art"))
    assert [*snapshot("art")] == ["1-01.jpg"] and not warnings(result, "duplicate-sheet")
    with pytest.raises(KarutaError, match="outside"):
        [*scan(session, {}, paths, Path("../art"))]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere.pdf"], "no such file"),
        (["notes"], "not a PDF or a photo"),
        (["art"], "where the pictures are to be saved"),
        (["art/1.jpg", "--out", "notes/a.txt"], "it is a file"),
        (["art", "--out", "new", "--deck", "no.csv"], "no such file"),
        (["long.pdf"], "over 1,000 pages"),
        (["vast.pdf"], "no worksheet"),
    ],
)
def test_what_cannot_be_scanned_changes_nothing(arguments, words):
    write("notes/a.txt", "a"), write("art/1.jpg", "a")
    for name, pages, side in (("long.pdf", 1001, 100), ("vast.pdf", 1, 14400)):
        with pikepdf.new() as pdf:
            for _ in range(pages if name in arguments else 0):
                pdf.add_blank_page(page_size=(side, side))
            pdf.save(name)
    before = snapshot(".")
    assert words in run("scan", *arguments, status=1)
    assert snapshot(".") == before


def test_a_pdf_that_draws_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(worker, "SECONDS", 1.0)
    with pikepdf.new() as pdf:
        endless = pdf.make_stream(b"0 0 m 600 1 l 1 800 l f " * 100_000)
        for _ in range(30):
            pdf.add_blank_page().Contents = endless
        pdf.save("slow.pdf")
    said = run("scan", "slow.pdf", status=1)
    assert "page 1: this takes over the limit" in said and "page 30: this was not tried" in said
