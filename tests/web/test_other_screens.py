"""The Look, Print and Orders screens, in Chromium."""

import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import pdf
from tests.support.app import cell, choose_files, download, go, press, saved
from tests.support.running import ROOT, manifest, write

ORDERS = ROOT / "tests/inputs/orders"


def pick(page, group, name):
    page.get_by_role("group", name=group).get_by_role("radio", name=name).check()
    saved(page)


def test_the_look_that_is_chosen_is_the_one_that_prints(deck, visit):
    page = visit("mine", "look")
    pick(page, "Style", "School")
    pick(page, "Colours", "Wisteria and gold")
    pick(page, "Backs", "Plain")
    pick(page, "Card size", "Playing card")
    expect(page.locator(".caption")).to_have_text("63 × 88 mm")
    go(page, "Print")
    press(page, "Make the PDFs")
    backs = pdf.render(download(page, "cards.pdf"), 2)
    for colour in ((0x74, 0x58, 0x9C), (0xCF, 0x94, 0x20)):
        assert (abs(backs - colour).max(axis=2) < 3).mean() > 0.05
    assert manifest(deck.parent / "build")["options"]["card_size_mm"] == [63, 88]


def test_eto_karuta_follows_the_answers_and_reprints_a_card(visit):
    page = visit()
    press(page, "Make Eto Karuta")
    for group in "234":
        page.get_by_role("checkbox", name=re.compile(f"^{group} ")).uncheck()
    pick(page, "Where will you print?", "Convenience store")
    pick(page, "How will the backs", "Feed it twice")
    expect(page.locator(".needs .error")).to_contain_text("“How to print the backs: Two-sided”")
    expect(page.get_by_role("button", name="Make the PDFs")).to_be_disabled()
    pick(page, "How will the backs", "No backs")
    page.get_by_role("checkbox", name="Box A tray").check()
    expect(page.locator(".caption")).to_contain_text("24 cards")
    expect(page.locator(".needs")).to_contain_text("¥")
    page.wait_for_function("() => document.querySelector('.pages img')?.naturalWidth")
    press(page, "Make the PDFs")
    assert pdf.sizes(download(page, "cards.pdf")) == [(210, 297)] * 3
    assert pdf.sizes(download(page, "box.pdf"))
    press(page, "Close")
    page.get_by_role("button", name="Reprint some cards").click()
    page.get_by_role("checkbox", name="1-03").check()
    press(page, "Reprint 1 pair")
    text = pdf.text(download(page, "cards.pdf"))
    assert "とら" in text
    assert "ねずみ" not in text


def test_every_other_thing_is_made(deck, visit):
    page = visit("mine", "print")
    things = {
        "Alignment test": "calibration.pdf",
        "The rulebook alone": "manual.pdf",
        "Reader": "reader.html",
        "Udonarium": "udonarium-efuda.zip",
        "Tabletop Simulator": "README.txt",
        "Pictures for a shop": "fan-square.jpg",
    }
    for name, file in things.items():
        page.get_by_role("button", name=re.compile(f"^{name}")).click()
        assert download(page, file).stat().st_size
        press(page, "Close")
    assert "うちのかるた" in pdf.text("downloads/manual.pdf")
    assert "うちのかるた" in Path("downloads/reader.html").read_text("utf-8")
    assert zipfile.is_zipfile("downloads/udonarium-efuda.zip")


def test_the_order_desk_from_an_export_to_done(visit):
    page = visit()
    press(page, "Go to the orders")
    choose_files(page, "Choose files", ORDERS / "booth-variations.csv")
    page.get_by_role("button", name="It is not printed").first.click()
    press(page, "Choose again for 201 グループ3")
    expect(page.locator(".unknown")).to_have_count(2)
    for left in (1, 0):
        page.get_by_role("button", name="It is these groups").first.click()
        expect(page.locator(".unknown")).to_have_count(left)
    press(page, "A gift message for order 6001")
    page.get_by_label("For whom").fill("はなこ")
    page.get_by_label("Message", exact=True).fill("=おめでとう{{ 7 * 7 }}")
    press(page, "Save")
    page.get_by_label("Order 6002 is printed").check()
    expect(page.locator(".figure")).to_have_text("1 order")
    press(page, "Make the PDFs")
    text = pdf.text(download(page, "to-print.pdf"))
    assert "6001" in text
    assert "6002" not in text
    link = page.locator(".papers").get_by_role("link", name="Rulebook")
    manual = write("manual.pdf", page.request.get(link.evaluate("a => a.href")).body())
    assert "=おめでとう{{7*7}}" in pdf.text(manual)
    press(page, "I have printed these")
    expect(page.locator(".figure")).to_have_text("0 orders")
    press(page, "Undo")
    expect(page.locator(".figure")).to_have_text("1 order")
    page.get_by_role("button", name="Remove booth-variations").click()
    expect(page.get_by_text("Drop the shops' exports here")).to_be_visible()


def test_eto_karuta_is_edited_as_a_copy(visit):
    page = visit()
    press(page, "Make Eto Karuta")
    go(page, "Cards")
    expect(cell(page, "1-01")).not_to_be_editable()
    press(page, "Make a copy to edit")
    expect(cell(page, "1-01")).to_be_editable()
    cell(page, "1-01").fill("はつかねずみ")
    go(page, "Print")
    page.get_by_role("checkbox", name="Rulebook A booklet").uncheck()
    press(page, "Make the PDFs")
    assert "はつかねずみ" in pdf.text(download(page, "cards.pdf"))


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_screen_fits_a_laptop_and_names_its_controls(deck, visit, lang):
    page = visit("mine")
    if lang == "ja":
        press(page, "日本語")
    expect(page.locator("html")).to_have_attribute("lang", lang)
    for screen, sign in {
        "cards": "tbody tr",
        "look": ".tile",
        "print": ".needs dl",
        "orders": ".empty",
    }.items():
        page.locator(f'nav a[href$="{screen}"]').click()
        page.locator(f".{screen}-screen {sign}").first.wait_for()
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(f"() => {size}") == [1280, 720]
        expect(page.locator("aside > footer > *")).to_be_in_viewport(ratio=1)
        outline = page.locator("body").aria_snapshot()
        assert not re.search(
            r"- (button|textbox|combobox|checkbox|radio|link)(:|$| \[)", outline, re.M
        )
        assert not re.search(r"--[a-z]|undefined|\{\w+\}", page.inner_text("body"))
