"""The Start and Cards screens, in Chromium."""

import base64
from contextlib import chdir
from io import BytesIO
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.support import pdf
from tests.support.app import Running, cell, choose_files, download, drop, go, press, saved
from tests.support.decks import workbook
from tests.support.running import run, snapshot
from tests.support.samples import quartered


def cards(path):
    listed = enumerate(yaml.safe_load(path.read_bytes())["cards"], start=1)
    return {card.pop("id", f"1-{number:02}"): card for number, card in listed}


def texts(path):
    return {id: card["yomifuda"] for id, card in cards(path).items()}


def efuda(page):
    source = page.get_by_alt_text("Efuda", exact=True).get_attribute("src")
    return Image.open(BytesIO(base64.b64decode(source.partition(",")[2])))


def paste(locator, text):
    locator.click()
    locator.evaluate(
        """(element, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            element.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )


def test_a_first_karuta_by_keyboard_is_what_the_command_makes(visit):
    page = visit()
    page.get_by_role("button", name="School").press("Enter")
    expect(cell(page, "1-01")).to_be_focused()
    for text, name in (("あさがおが さいた", "はな"), ("いぬと さんぽ", "</td><b>けん")):
        page.keyboard.insert_text(text)
        page.keyboard.press("Tab")
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
    page.get_by_role("link", name="Next: the look").press("Enter")
    page.get_by_role("link", name="Next: printing").press("Enter")
    expect(page.locator(".caption")).to_contain_text("4 cards")
    page.get_by_role("button", name="Make the PDFs").press("Enter")
    expect(page.get_by_role("dialog", name="Ready to print")).to_contain_text("100 %")
    made = download(page, "cards.pdf")
    assert "あさがおが" in pdf.text(made)
    assert "</td><b>けん" in pdf.text(made)
    with chdir("shelf/School"):
        run("build", "--out", "again")
        assert snapshot("again") == snapshot("build")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".earlier li")).to_contain_text("2 pairs")


def test_enter_during_conversion_stays_in_the_cell(deck, visit):
    page = visit("mine")
    cell(page, "1-04").click()
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "にく", "selectionStart": 2, "selectionEnd": 2})
    ime.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    expect(page.locator("tbody tr")).to_have_count(4)
    ime.send("Input.insertText", {"text": "肉"})
    expect(cell(page, "1-04")).to_be_focused()
    page.keyboard.press("Enter")
    expect(cell(page, "1-05")).to_be_focused()
    saved(page)
    assert texts(deck)["1-04"] == "肉"


def test_cards_keep_their_ids_and_every_step_can_be_undone(deck, visit):
    page, before = visit("mine"), deck.read_bytes()
    cell(page, "1-01").press("Alt+Delete")
    cell(page, "1-03").press("Alt+ArrowUp")
    cell(page, "1-04").fill("にくまれっこ")
    saved(page)
    assert [*texts(deck).items()] == [
        ("1-03", "はなより だんご"),
        ("1-02", "ろんより 証拠"),
        ("1-04", "にくまれっこ"),
    ]
    for order in (["1-03", "1-02"], ["1-02", "1-03"], ["1-01", "1-02", "1-03"]):
        page.keyboard.press("Control+z")
        expect(page.locator("tbody tr:not(.blank) th")).to_have_text(order)
    assert deck.read_bytes() == before


def test_furigana_is_typed_over_its_word_and_survives_an_edit(deck, visit):
    page = visit("mine")
    cell(page, "1-02").click()
    page.get_by_label("Furigana for 証拠").fill("しょうこ")
    cell(page, "1-02").fill("論より 証拠")
    saved(page)
    assert texts(deck)["1-02"] == "論より ｜証拠《しょうこ》"
    press(page, "Fill in for all cards")
    press(page, "Fill in")
    expect(page.get_by_label("Furigana for 論")).to_have_value("ろん")


def test_a_problem_shows_at_its_field_and_goes_when_mended(deck, visit):
    page = visit("mine")
    cell(page, "1-02").fill("ながい ことば " * 150)
    note = page.locator('tr[data-card="1-02"] .note.error')
    expect(note).to_contain_text("Shorten it")
    expect(cell(page, "1-02")).to_have_attribute("aria-invalid", "true")
    cell(page, "1-02").fill("みじかい")
    expect(note).to_have_count(0)


def test_rows_are_pasted_and_a_dropped_workbook_is_never_altered(deck, visit):
    page = visit("mine")
    paste(cell(page, "1-04"), "にくまれっこ\tに\r\nほねおりぞん\tほ\r\n")
    press(page, "Take 2 cards")
    book = Path(workbook(["メモ", "句"], ["x", "へたの ながだんぎ"]))
    before = book.read_bytes()
    drop(page.locator("main"), book)
    page.get_by_label("The first row is headers").check()
    page.get_by_label("メモ").select_option("")
    page.get_by_label("句", exact=True).select_option("yomifuda")
    press(page, "Take 1 card")
    expect(page.locator("h1")).to_have_text("6 pairs")
    saved(page)
    assert [*cards(deck).values()][3:] == [
        {"yomifuda": "にくまれっこ", "efuda": "に"},
        {"yomifuda": "ほねおりぞん", "efuda": "ほ"},
        {"yomifuda": "へたの ながだんぎ"},
    ]
    assert book.read_bytes() == before


def test_columns_that_a_style_joins_are_all_taken(visit):
    page = visit()
    page.get_by_role("button", name="Hyakunin").click()
    poem = "秋の田の,かりほの庵の,苫をあらみ,わが衣手は,露にぬれつつ"
    Path("poems.csv").write_text(f"初句,二句,三句,四句,結句\n{poem}\n", "cp932")
    choose_files(page, "Import a spreadsheet", "poems.csv")
    press(page, "Take 1 card")
    expect(cell(page, "1-01")).to_have_value("秋の田の かりほの庵の 苫をあらみ")


def test_a_dropped_picture_is_cropped_by_dragging(deck, visit):
    page = visit("mine")
    quartered((1600, 730)).save("wide.png")
    drop(page.locator('tr[data-card="1-01"]'), "wide.png")
    picture = page.locator(".card.movable")
    before, box = picture.get_attribute("src"), picture.bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 20, box["y"] + 100)
    page.mouse.up()
    expect(picture).not_to_have_attribute("src", before)
    saved(page)
    assert cards(deck)["1-01"]["focus"] == "16,50"
    image = efuda(page)
    red, green, _ = image.getpixel((image.width * 3 // 4, image.height // 3))
    assert red > 200 > 60 > green  # Centred, the green quarter would be there.


def test_many_pictures_go_by_their_names_and_a_bad_one_is_told(deck, visit):
    page = visit("mine")
    for name in ("はなより だんご.png", "1-01.png"):
        quartered().save(name)
    Path("1-02.png").write_text("not a picture")
    choose_files(page, "Add pictures", "はなより だんご.png", "1-01.png", "1-02.png")
    press(page, "Put them on the cards")
    expect(page.get_by_role("dialog", name="Some pictures")).to_contain_text("1-02.png")
    saved(page)
    assert ["art" in card for card in cards(deck).values()] == [True, False, True]
    assert len(list((deck.parent / "pictures").iterdir())) == 2


def test_worksheets_go_out_and_come_back_as_pictures(deck, visit):
    page = visit("mine", "print")
    page.get_by_role("button", name="Worksheets").click()
    press(page, "Make them")
    sheets = download(page, "worksheets.pdf")
    press(page, "Close")
    image = Image.fromarray(pdf.render(sheets, 2, 6).astype("uint8"))
    image.paste((30, 90, 220), (450, 600, 800, 900))
    image.rotate(180).save("scan.pdf", resolution=152.4)
    go(page, "Cards")
    choose_files(page, "Add pictures", "scan.pdf")
    press(page, "Put them on the cards")
    expect(page.get_by_text("1 drawing is on its card.")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("1-01, 1-03")
    saved(page)
    with Image.open(deck.parent / cards(deck)["1-02"]["art"]) as drawing:
        assert any(blue > 180 > 80 > red for _, (red, _, blue) in drawing.getcolors(10**6))


def test_another_programs_change_is_noticed(deck, visit):
    page = visit("mine")
    expect(cell(page, "1-03")).to_have_value("はなより だんご")
    text = deck.read_text("utf-8")
    deck.write_text(text + "  - [", "utf-8")
    expect(page.get_by_role("heading", name="cannot be read")).to_be_visible()
    deck.write_text(text.replace("だんご", "おかし"), "utf-8")
    expect(cell(page, "1-03")).to_have_value("はなより おかし")


@pytest.mark.parametrize(("answer", "kept"), [("Keep theirs", "かれら"), ("Use mine", "わたし")])
def test_a_change_in_another_tab_is_never_overwritten_unasked(deck, app, visit, answer, kept):
    page = visit("mine")
    revision = page.request.get(app.address.replace("/?", "/api/revision?project=mine&")).text()
    page.route("**/api/revision*", lambda route: route.fulfill(body=revision))  # Not noticed yet.
    other = visit("mine", context=page.context)
    cell(other, "1-01").fill("かれら")
    saved(other)
    cell(page, "1-01").fill("わたし")
    expect(page.get_by_role("dialog")).to_contain_text("かれら")
    assert texts(deck)["1-01"] == "かれら"
    press(page, answer)
    expect(cell(page, "1-01")).to_have_value(kept)
    saved(page)
    assert texts(deck)["1-01"] == kept


def test_typing_outlives_the_server_and_the_tab(deck, app, visit):
    page = visit("mine")
    cell(page, "1-01").click()
    app.stop()
    cell(page, "1-01").fill("きえない")
    expect(page.get_by_role("alert")).to_contain_text("karutaprint has stopped.")
    context = page.context
    page.close()
    app.__dict__ |= Running("shelf", app.port).__dict__
    page = visit("mine", context=context)
    expect(cell(page, "1-01")).to_have_value("きえない")
    saved(page)
    assert texts(deck)["1-01"] == "きえない"


def test_a_lost_answer_and_a_second_tab_make_no_second_card(deck, visit):
    page = visit("mine")
    page.route("**/api/changes*", lambda route: (route.fetch(), route.abort()))
    with page.expect_event("requestfailed"):
        cell(page, "1-04").fill("ね")
    cell(page, "1-04").fill("ねこ")
    other = visit("mine", context=page.context)
    expect(cell(other, "1-04")).to_have_value("ね")
    page.unroute_all(behavior="wait")
    saved(page)
    expect(cell(other, "1-04")).to_have_value("ねこ")
    assert [*texts(deck).values()][3:] == ["ねこ"]


def test_cards_added_under_one_id_in_two_places_stay_apart(deck, app, visit):
    page = visit("mine")
    cell(page, "1-04").click()
    page.route("**/api/**", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: "changes" in request.url):
        cell(page, "1-04").fill("わたし")
    cell(page, "1-04", "efuda").fill("わ")
    deck.write_text(deck.read_text("utf-8") + "  - yomifuda: かれら\n", "utf-8")
    page.unroute_all(behavior="wait")
    saved(page)
    mine = {"yomifuda": "わたし", "efuda": "わ"}
    assert [*cards(deck).values()][3:] == [{"yomifuda": "かれら"}, mine]
