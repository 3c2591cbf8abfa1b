import json
import unicodedata
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

import karutaprint
from karutaprint.load.decks.deck import load_deck
from karutaprint.messages.problems import Problems
from karutaprint.model.request import DeckSource
from karutaprint.model.text import plain
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.running import INPUTS, ROOT, errors, manifest, run, snapshot, write
from tests.support.samples import svg

DECKS = INPUTS / "decks"
TABLE = 'yomifuda,efuda\n"｜蛙《かえる》が ぴょん, ぴょん",がま\nパンダの 髙さ,no\n'
YAML = """cards:
  - yomifuda: "｜蛙《かえる》が ぴょん, ぴょん"
    efuda: がま
  - {yomifuda: パンダの 髙さ, efuda: no}
"""


def cards_pdf(deck, **options):
    karutaprint.build(deck=deck, manual=False, **options)
    return Path("build/cards.pdf").read_bytes()


def on_card(id, kind):
    """Each character's position from the card's top left."""
    (card,) = (
        c for c in manifest()["cards"] if (c["id"], c["kind"], c["side"]) == (id, kind, "front")
    )
    x, y, width, height = card["trim_mm"]
    found = ((c, cx - x, cy - y) for c, cx, cy in pdf.characters("build/cards.pdf", card["page"]))
    return {c: (cx, cy) for c, cx, cy in found if 0 < cx < width and 0 < cy < height}


def test_iroha():
    karutaprint.build(deck=DECKS / "iroha.csv")
    dog = on_card("1-01", "yomifuda")
    assert dog["犬"][0] > dog["歩"][0] > dog["棒"][0]
    assert dog["犬"][1] == pytest.approx(dog["棒"][1], abs=0.5)
    assert 4 < dog["ぬ"][0] - dog["犬"][0] < 8 and abs(dog["ぬ"][1] - dog["犬"][1]) < 4
    noon = on_card("1-06", "yomifuda")
    assert (
        noon["1"][1] == pytest.approx(noon["2"][1], abs=0.3)
        and noon["1"][0] < noon["じ"][0] < noon["2"][0]
    )
    mouse = on_card("1-05", "yomifuda")
    assert mouse["。"][0] > mouse["た"][0] + 1.5  # In a column it sits at the top right.
    efuda = [c for c in manifest()["cards"] if (c["kind"], c["side"]) == ("efuda", "front")]
    corners = [(c["page"], (c["trim_mm"][0] + 35, c["trim_mm"][1] + 5, 12, 12)) for c in efuda]
    assert [pdf.text_in("build/cards.pdf", *corner) for corner in corners] == list("いろはちねし")
    prose = pdf.prose("build/manual.pdf")
    assert "いちばん多い人の勝ち" in prose and "論より証拠" in prose and "山札" not in prose


@pytest.mark.parametrize("name", ["iroha-excel.csv", "iroha-unicode.txt", "iroha.xlsx"])
def test_iroha_as_excel_saves_it(name):
    copy = write(f"iroha{Path(name).suffix}", (DECKS / name).read_bytes())
    assert cards_pdf(copy) == cards_pdf(DECKS / "iroha.csv")
    assert copy.read_bytes() == (DECKS / name).read_bytes()


def test_poems():
    (problem,) = errors(deck=DECKS / "poems.csv")
    assert '"No", "上の句", "下の句", "歌人"' in problem.message and "--column" in problem.hint
    said = run(
        "build",
        "--deck",
        DECKS / "poems.csv",
        "--column",
        "yomifuda=上の句",
        "--column",
        "efuda=下の句",
    )
    assert "4 cards" in said and "warning" not in said
    efuda = on_card("1-02", "efuda")
    assert set(efuda) == set("ころもほすてふあまのかぐやま") and efuda["こ"][0] > efuda["あ"][0]


def test_faulty():
    found = errors(deck=DECKS / "faulty.csv")
    assert [problem.line for problem in found] == [2, 3, 4, 5, 6]
    for problem, said in zip(
        found, ["🐉 U+1F409", "does not fit", "used twice", "empty", "missing"], strict=True
    ):
        assert said in problem.message and problem.card and problem.file.name == "faulty.csv"


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp932, crlf": lambda text: text.replace("\n", "\r\n").encode("cp932"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "half-width kana": lambda text: text.replace("パンダ", "ﾊﾟﾝﾀﾞ").encode(),
    "wide spaces": lambda text: text.replace("の ", "の\u3000 ").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "short ruby": lambda text: text.replace("｜", "").encode(),
    "upper case": lambda text: text.replace("yomifuda", "ＹｏｍｉＦｕｄａ").encode(),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize(
    "name, text", [("deck.csv", TABLE), ("deck.yaml", YAML)], ids=["table", "yaml"]
)
def test_however_it_was_saved(name, text, how):
    assert cards_pdf(write(name, SAVED[how](text))) == cards_pdf(write("clean/deck.csv", TABLE))


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n絵札;読み札\nがま;｜蛙《かえる》が ぴょん, ぴょん\nno;パンダの 髙さ",
        "メモ\t読み札 \t取り札\n"
        "1\t｜蛙《かえる》が ぴょん, ぴょん\tがま\n\t\t\n2\tパンダの 髙さ\tno\n",
        '読み札\n\nyomifuda, efuda,\n "｜蛙《かえる》が ぴょん, ぴょん" , がま,\nパンダの 髙さ,no,',
    ],
)
def test_other_separators_and_headers(text):
    assert cards_pdf(write("deck.txt", text)) == cards_pdf(write("clean/deck.csv", TABLE))


@pytest.mark.parametrize(
    "name, text, line, said",
    [
        ("d.csv", "yomifuda,efuda\nあ,い,う\n", 2, "more cells"),
        ("d.csv", 'yomifuda\nあ\n"い\nう\n', 3, "not closed"),
        ("d.csv", "yomifuda,読み札\nあ,い\n", 1, "both give"),
        ("d.csv", "id,yomifuda\n1月3日,あ\n", 2, "date"),
        ("d.csv", "group,yomifuda\n春,あ\n,い\n", 3, "group is empty"),
        ("d.csv", "yomifuda\n｜犬《いぬ\n", 2, "ruby"),
        ("d.csv", "yomifuda\nあ\n\ufffd\n", 3, "damaged"),
        ("d.csv", "yomifuda,efuda\nあ,い\nう,え,\n", 3, "more cells"),
        ("d.csv", 'yomifuda,focus\nあ,"0.5,0.2"\n', 2, "focus cannot be"),
        ("d.csv", "group,yomifuda\nすべて,あ\n", 2, "chosen by name"),
        ("d.yaml", "example: [9]\ncards: [{yomifuda: あ}]", None, "no card"),
        ("d.csv", "", None, "empty"),
        ("d.xlsx", "PK\3\4junk", None, "workbook"),
        ("d.yaml", "cards:\n  - yomifuda: あ\n    yomifuda: い\n", 3, "twice"),
        ("d.yaml", "cards:\n  - yomifuda: あ\n    efda: い\n", 3, "unknown key"),
        ("d.yaml", "cards:\n  - yomifuda：あ\n", 2, "colon is full-width"),
        ("d.yaml", "cards:\n\u3000- yomifuda: あ\n", 2, "full-width space"),
        ("d.yaml", "cards:\n\t- yomifuda: あ\n", 2, "not valid YAML"),
        ("d.yaml", "format: 2\ncards: []", 1, "unknown format"),
        ("d.yaml", "cards:\n  - {yomifuda: あ, fit: fill}", 2, "fit cannot be"),
        ("d.yaml", "title: 🐉\ncards: [{yomifuda: あ}]", 1, "U+1F409"),
    ],
)
def test_a_mistake_is_named_with_its_place(name, text, line, said):
    problem = errors(deck=write(name, text))[0]
    assert (problem.file.name, problem.line) == (name, line)
    assert said in problem.message


def test_a_decks_own_pictures_are_found_from_its_folder():
    text = "logo: art/logo.svg\ncover: lid.svg\nplayers: 2〜6人\ncards: [{yomifuda: あ}]"
    path, logo = write("mine/d.yaml", text), write("mine/art/logo.svg", svg(""))
    (problem,) = errors(deck=path)
    assert (problem.code, problem.field) == ("no-picture", "cover")
    cover = write("mine/lid.svg", svg(""))
    deck = load_deck(Workspace(Path()), DeckSource(path), Problems())
    assert (deck.logo, deck.cover, plain(deck.players[""])) == (logo, cover, "2〜6人")


def test_limits():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "yomifuda", "x"
    book.save("far.xlsx")
    decks = (
        write("bomb.yaml", bomb),
        write("deep.yaml", "a: " + "[" * 50 + "]" * 50),
        write("long.csv", "yomifuda\n" + "あ\n" * 30_000),
    )
    for deck in (*decks, "far.xlsx"):
        assert "limit" in errors(deck=deck)[0].message


def test_a_workbooks_merged_groups_and_dates():
    book = openpyxl.Workbook()
    for row in (["group", "yomifuda", "id"], ["春", "さくら", 1], [None, "つくし", 2]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save("deck.xlsx")
    cards = json.loads(run("list", "--json", "--deck", "deck.xlsx"))["cards"]
    assert [(card["group"], card["id"]) for card in cards] == [("春", "1"), ("春", "2")]
    book.active["C3"].number_format = "m/d/yy"
    book.save("deck.xlsx")
    (problem,) = errors(deck="deck.xlsx")
    assert problem.line == 3 and "date" in problem.message


@pytest.mark.parametrize("value", ["#N/A", "=A2"])
def test_a_workbooks_failed_cells_are_not_taken_for_empty(value):
    book = openpyxl.Workbook()
    for row in (["yomifuda", "efuda", "memo"], ["あ", "い", value], ["う", value]):
        book.active.append(row)
    book.save("deck.xlsx")
    (problem,) = errors(deck="deck.xlsx")
    assert problem.line == 3 and "#N/A" in problem.message


def test_a_row_merged_over_two_is_one_row():
    book = openpyxl.Workbook()
    for row in (["yomifuda"], ["あ"], [None], ["い"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save("deck.xlsx")
    assert len(json.loads(run("list", "--json", "--deck", "deck.xlsx"))["cards"]) == 2


def test_windows_1252_is_refused():
    assert "UTF-8" in errors(deck=write("d.csv", "yomifuda\nPokémon’s café\n", "cp1252"))[0].hint


@pytest.mark.parametrize("text, encoding", [("H₂O", "utf-8"), ("地図", "utf-8"), ("○×", "cp932")])
def test_a_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert f" {text}\n" in run("list", "--deck", write("d.csv", f"yomifuda\n{text}", encoding))


def test_a_block_of_text_may_have_full_width_spaces_and_colons():
    write("d.yaml", "title: |\n  はじめ\n  \u3000つぎ\n\n  1：ひとつめ\ncards：\n")
    assert [problem.line for problem in errors(deck="d.yaml")] == [6]


def test_cards_that_read_the_same_warn_unless_a_prefix_parts_them():
    deck = "groups:\n- cards: [{yomifuda: うし}]\n- cards: [{yomifuda: 丑《ウシ》}]\n"
    assert "reads the same as card 1-01" in run("check", "--deck", write("d.yaml", deck))
    assert "warning" not in run("check", "--deck", write("d.yaml", deck + "  prefix: えとの\n"))
    assert not Path("build").exists()


def test_cards_of_one_deck_are_set_at_one_size_whatever_is_built():
    write("deck.csv", "yomifuda\n一二\n三四五六七八九十 あ\n")
    pitches = []
    for options in ({}, {"cards": "1-01", "out": "build"}):
        cards_pdf("deck.csv", **options)
        card = on_card("1-01", "yomifuda")
        pitches.append(card["二"][1] - card["一"][1])
    assert pitches == pytest.approx([57 / 8] * 2, abs=0.3)


@pytest.mark.parametrize(
    "name, text, said",
    [
        ("d.csv", "読み札,ファイル\nあ,a.jpg", "--column art=ファイル"),
        ("d.yaml", "cards:\n- yomifuda: We are #1", "d.yaml:2: a # starts a comment"),
        (
            "d.csv",
            "yomifuda\nあ\nい\nう\nえ\nあいうえおかきくけこさしす せ",
            "d.csv:6: card 1-05: 1 card's text is long, and is set smaller",
        ),
    ],
)
def test_what_would_surprise_is_warned_of(name, text, said):
    assert said in run("check", "--no-manual", "--deck", write(name, text))


def test_init_writes_a_deck_that_builds_and_meets_its_schemas(monkeypatch):
    run("init", "新しい かるた")
    before = snapshot("新しい かるた")
    assert "already has" in run("init", "新しい かるた", status=1)
    assert snapshot("新しい かるた") == before
    monkeypatch.chdir("新しい かるた")
    assert len(karutaprint.build(box=True)) == 5
    files = [
        (path, path.read_text("utf-8").splitlines()[0].partition("=")[2])
        for path in Path().rglob("*.yaml")
    ]
    assert len(files) == 7
    checks = [(path, path.parent / link) for path, link in files]
    checks += [(path, "schemas/cards.json") for path in ROOT.glob("layouts/cards/*.yaml")]
    for path, schema in [*checks, (ROOT / "data/eto/deck.yaml", "schemas/deck.json")]:
        jsonschema.validate(
            yaml.safe_load(path.read_bytes()), json.loads(Path(schema).read_bytes())
        )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(
            {"cards": [{"efda": "x"}]}, json.loads(Path("schemas/deck.json").read_bytes())
        )
