"""The piles for Udonarium and Tabletop Simulator, read back as those programs read them."""

import json
import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.support.running import run, snapshot, write
from tests.support.samples import likeness

KINDS = ("yomifuda", "efuda")
AWKWARD = "</data><b>&[b]"
ON_THE_TABLE = {"location.name", "location.x", "location.y", "posZ", "rotate", "owner", "zindex"}


def printed(id, kind, *options):
    run("preview", id, "--side", kind, "--dpi", 200, "--out", "card.png", *options)
    return Path("card.png").read_bytes()


def named(element):
    return {child.get("name"): child for child in element}


def values(element):
    return {name: child.text or "" for name, child in named(element).items()}


def read_pile(kind):
    """Its name, and each card's name, front and back, from the top."""
    with ZipFile(f"build/export/udonarium-{kind}.zip") as archive:
        *images, last = archive.namelist()
        stack = ElementTree.fromstring(archive.read(last))
        files = {name: archive.read(name) for name in images}
    assert re.fullmatch(r"\w+\.xml", last)
    by_hash = {sha256(data).hexdigest(): data for data in files.values()}
    assert images == [f"{hash}.webp" for hash in by_hash]
    assert max(map(len, files.values())) <= 2 * 2**20
    assert all((e.text or "") == (e.text or "").strip() and not e.tail for e in stack.iter())

    def parts(thing, tag, **attributes):
        assert (thing.tag, set(thing.attrib)) == (tag, {*ON_THE_TABLE, *attributes})
        fixed = {"location.name": "table", "posZ": "0", "owner": "", "zindex": "0", **attributes}
        assert fixed.items() <= thing.attrib.items()
        assert all(thing.get(key).isdecimal() for key in ("location.x", "location.y", "rotate"))
        assert (thing[0].tag, thing[0].get("name")) == ("data", tag)
        data = named(thing[0])
        assert list(data) == ["image", "common", "detail"]
        assert len(data["detail"]) == 0
        assert {each.get("type") for each in data["image"]} == {"image"}
        pictures = values(data["image"])
        assert pictures.pop("imageIdentifier") == ""
        return pictures, values(data["common"])

    no_pictures, own = parts(stack, "card-stack", isShowTotal="true")
    _, root = stack
    assert (no_pictures, root.tag, root.get("name")) == ({}, "node", "cardRoot")
    cards = []
    for card in root:
        pictures, common = parts(card, "card", state="1")
        assert (len(card), common["size"]) == (1, "2")
        cards.append((common["name"], by_hash[pictures["front"]], by_hash[pictures["back"]]))
    return own["name"], cards


def read_saved_object():
    """For each pile, each card's name, face and back."""
    folder, piles = Path("build/export/tabletop"), []
    saved = json.loads((folder / "karuta.json").read_bytes())
    note = (folder / "README.txt").read_text("utf-8-sig")
    sheets = {path.name: Image.open(BytesIO(path.read_bytes())) for path in folder.glob("*.jpg")}
    assert set(re.findall(r"[\w-]+\.jpg", json.dumps(saved))) == set(sheets)
    assert all(name in note and max(image.size) <= 4096 for name, image in sheets.items())

    def cell(name, sheet, number):
        (width, height), across, down = sheets[name].size, sheet["NumWidth"], sheet["NumHeight"]
        assert (width % across, height % down) == (0, 0)
        assert across <= 10 and down <= 7 and number < across * down
        (row, column), width, height = divmod(number, across), width // across, height // down
        x, y = column * width, row * height
        return sheets[name].crop((x, y, x + width, y + height))

    for deck in saved["ObjectStates"]:
        cards = deck.get("ContainedObjects", [deck])
        if len(cards) > 1:
            assert deck["Name"] == "DeckCustom"
            assert deck["DeckIDs"] == [card["CardID"] for card in cards]
        piles.append([])
        for card in cards:
            assert card["Name"] == "Card"
            for transform in (card["Transform"], deck["Transform"]):
                assert set(transform) == {k + a for k in ("pos", "rot", "scale") for a in "XYZ"}
                assert transform["rotY"] == transform["rotZ"] == 180
            key, number = divmod(card["CardID"], 100)
            sheet = deck["CustomDeck"][str(key)]
            assert (sheet["BackIsHidden"], sheet["Type"]) == (True, 0)
            back = sheet["BackURL"]
            back = cell(back, sheet, number) if sheet["UniqueBack"] else sheets[back]
            piles[-1].append((card["Nickname"], cell(sheet["FaceURL"], sheet, number), back))
    assert len({deck["Transform"]["posX"] for deck in saved["ObjectStates"]}) == 2
    return piles


def exported(table, *options):
    run("export", table, *options)
    return read_saved_object() if table == "tabletop" else [read_pile(kind)[1] for kind in KINDS]


both_tables = pytest.mark.parametrize("table", ["udonarium", "tabletop"])


@both_tables
def test_each_card_has_its_printed_face_and_back(table):
    piles = exported(table, "--groups", 1)
    assert [len(pile) for pile in piles] == [12, 12]
    assert [pile[2][0] for pile in piles] == ["とら", "虎"]
    for kind, pile in zip(KINDS, piles, strict=True):
        for number in (0, 7, 11):
            wanted = printed(f"1-{number + 1:02}", kind)
            scores = [likeness(face, wanted) for _, face, _ in pile]
            assert scores[number] == max(scores) > 0.96
        back = printed("1-01", kind, "--back")
        assert min(likeness(card[2], back) for card in pile) > 0.96


@both_tables
def test_backs_that_differ_stay_with_their_cards(table):
    write("words.csv", "word,translation\ndog,いぬ\nelephant,ぞう\nhippopotamus,かば\n")
    options = "--deck", "words.csv", "--style", "words"
    _, efuda = exported(table, *options)
    for number in range(3):
        wanted = printed(f"1-0{number + 1}", "efuda", "--back", *options)
        scores = [likeness(back, wanted) for _, _, back in efuda]
        assert [n for n, score in enumerate(scores) if score == max(scores)] == [number]


def test_more_than_70_cards_take_more_sheets():
    write("deck.csv", "yomifuda\n" + "".join(f"{number}\n" for number in range(71)))
    yomifuda, _ = exported("tabletop", "--deck", "deck.csv")
    assert [name for name, _, _ in yomifuda] == [str(number) for number in range(71)]
    for number in (69, 70):
        wanted = printed(f"1-{number + 1}", "yomifuda", "--deck", "deck.csv")
        scores = [likeness(face, wanted) for _, face, _ in yomifuda]
        assert scores[number] == max(scores)


@both_tables
def test_one_card_whose_text_looks_like_markup(table):
    write("deck.csv", f"yomifuda\n{AWKWARD}\n")
    wanted = AWKWARD if table == "udonarium" else "</data><b>&［b］"
    assert [pile[0][0] for pile in exported(table, "--deck", "deck.csv")] == [wanted] * 2


@pytest.mark.parametrize(("lang", "heading"), [("ja", "読み込み方"), ("en", "How to load")])
@both_tables
def test_the_note_is_in_the_language_asked_for_and_names_the_files(table, lang, heading):
    write("deck.csv", "yomifuda\nいぬ\nねこ\n")
    output = run("export", table, "--deck", "deck.csv", "--lang", lang)
    files = snapshot("build/export")
    [note] = (name for name in files if name.endswith(".txt"))
    text = files.pop(note).decode("utf-8-sig")
    assert f"{Path(note).name} says how" in output
    assert heading in text
    assert all(Path(name).name in text for name in files)


@pytest.mark.parametrize("kind", ["reader", "udonarium", "tabletop"])
def test_the_same_deck_gives_the_same_bytes(kind):
    write("deck.csv", "yomifuda\nいぬ\nねこ\n")
    for folder in "ab":
        run("export", kind, "--deck", "deck.csv", "--out", folder)
    assert snapshot("a") == snapshot("b")


def test_a_new_export_removes_the_old_sheets_and_nothing_else():
    mine = write("build/export/tabletop/mine.png", "x")
    for word in ("いぬ", "ねこ"):
        write("deck.csv", f"yomifuda\n{word}\nとり\n")
        assert exported("tabletop", "--deck", "deck.csv")[0][0][0] == word
    assert mine.exists()


def test_an_unknown_kind_and_a_huge_deck_are_refused():
    assert "udonarium" in run("export", "udonarum", status=1)
    write("deck.csv", "yomifuda\n" + "".join(f"{number}\n" for number in range(1001)))
    assert "1,000 pairs" in run("export", "reader", "--deck", "deck.csv", status=1)
    assert not Path("build").exists()
