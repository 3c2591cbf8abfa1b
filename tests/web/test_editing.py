"""Changes to a project's files, through the app's routes."""

import random
from pathlib import Path

import pytest

from karutaprint.model.text import plain
from tests.support import pdf
from tests.support.app import Client
from tests.support.decks import pairs, read
from tests.support.running import run, snapshot, write
from tests.support.samples import encoded, quartered

COMMENTED = """\
# before
title: かるた   # beside the title
groups:
  # before a group
  - id: A
    cards:
      # before a card
      - yomifuda: いち   # beside a card
      # between cards
      - {yomifuda: に, efuda: no}
  - id: B
    cards:
      - yomifuda: さん
        efuda: "007"
# after
"""


def typing(card, value, was, field="yomifuda"):
    return {"op": "set", "card": card, "field": field, "value": value, "was": was}


@pytest.fixture
def client():
    write("deck.yaml", COMMENTED)
    return Client()


def test_an_edit_changes_nothing_but_its_value(client):
    client.change(typing("B-01", "三", "さん"))
    assert Path("deck.yaml").read_text("utf-8") == COMMENTED.replace("さん", "三")


@pytest.mark.parametrize("seed", range(6))
def test_any_changes_keep_ids_and_comments_and_can_all_be_undone(client, seed):
    chance, before = random.Random(seed), snapshot(".")
    state = client.ask("project")
    wanted = {card["id"]: card["cells"]["yomifuda"] for card in state["cards"]}
    for step in range(14):
        one, other = chance.sample(state["cards"], 2)
        id, cells, group = one["id"], one["cells"], chance.choice("ABC")
        match chance.choice(["add", "move", "regroup", "set", "remove"][: 4 + (len(wanted) > 2)]):
            case "add":
                wanted[f"n{step}"] = text = f"ふだ{step}"
                change = {
                    "op": "add",
                    "card": f"n{step}",
                    "cells": {"yomifuda": text, "group": group},
                }
            case "move":
                change = {"op": "move", "card": id, "to": other["id"]}
            case "regroup":
                change = typing(id, group, cells["group"], "group")
            case "set":
                wanted[id] = f"ことば{step}"
                change = typing(id, wanted[id], cells["yomifuda"])
            case "remove":
                del wanted[id]
                change = {"op": "remove", "card": id, "was": cells}
        state = client.change(change)
        assert {card["id"]: card["cells"]["yomifuda"] for card in state["cards"]} == wanted
        text = Path("deck.yaml").read_text("utf-8")
        for comment in (
            "# before\n",
            "beside the title",
            "before a group",
            "before a card",
            "between cards",
            "# after",
        ):
            assert text.count(comment) == 1, text
    assert {card.id for card in read("deck.yaml")[0].cards} == wanted.keys()
    while client.ask("undo", {})["canUndo"]:
        pass
    assert snapshot(".") == before


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "~",
        "null",
        "007",
        "a: b",
        "- a",
        "# a",
        "[a]",
        "{a}",
        "'",
        '"',
        "*a",
        "!a",
        "<<",
        "a\nb",
        "=1",
        "1e3",
        "?x",
        ":x",
        "順位: #100",
        "\ufffd\uf8f0",
    ],
)
def test_typed_text_stays_text(client, text):
    client.change(typing("A-01", text, "いち"), typing("A-02", text, "no", "efuda"))
    assert pairs("deck.yaml")[:2] == [(text, ""), ("に", text)]


def test_the_preview_of_typing_is_that_of_the_saved_card(client):
    wanted = {"card": "A-01", "sides": [["yomifuda", False], ["efuda", False]], "pixels": 100}
    before = client.ask("faces", wanted)["faces"]
    typed = client.ask("faces", wanted | {"typed": {"yomifuda": "一《いち》"}})["faces"]
    assert Path("deck.yaml").read_text("utf-8") == COMMENTED
    client.change(typing("A-01", "一《いち》", "いち"))
    assert client.ask("faces", wanted)["faces"] == typed != before


def test_a_batch_with_a_conflict_saves_nothing(client):
    answer = client.change(typing("A-01", "一", "いち"), typing("B-01", "三", "よん"), status=409)
    assert answer["conflict"] == {"index": 1, "theirs": "さん"}
    assert Path("deck.yaml").read_text("utf-8") == COMMENTED


def test_undo_never_overwrites_another_programs_change(client):
    client.change(typing("A-01", "一", "いち"))
    write("deck.yaml", theirs := COMMENTED.replace("さん", "三"))
    assert client.refusal("undo", {}) == ["changed-elsewhere"]
    assert Path("deck.yaml").read_text("utf-8") == theirs


def test_options_are_checked_and_keep_the_files_comments(client):
    write("karutaprint.yaml", "# mine\ndeck: deck.yaml\nno-manual: true\n")
    assert client.refusal("changes", [{"op": "option", "name": "bleed", "value": "99"}])
    assert (
        client.change({"op": "option", "name": "manual", "value": "true"})["options"]["manual"]
        == "true"
    )
    assert Path("karutaprint.yaml").read_text() == "# mine\ndeck: deck.yaml\nmanual: true\n"


def test_a_spreadsheet_project_is_edited_only_as_a_copy():
    table = write("mine.csv", "読み札,名前\nあさひ,はな\nいぬ,けん\n", "cp932")
    write("karutaprint.yaml", "deck: mine.csv\nstyle: school\n")
    client, before = Client(), table.read_bytes()
    assert client.refusal("changes", [typing("1-01", "あめ", "あさひ")]) == ["read-only"]
    client.change({"op": "adopt"})
    state = client.change(typing("1-01", "あめ", "あさひ"))
    assert state["cards"][0]["cells"] == {"yomifuda": "あめ", "name": "はな"}
    assert table.read_bytes() == before
    assert "あめ" in run("list")


@pytest.mark.parametrize("starter", ["verse", "school", "words", "hyakunin", "eto"])
def test_every_choice_of_look_draws_in_a_folder_that_init_made(starter):
    run("init", "mine", "--from", starter)
    client, wanted = Client("mine"), {"sides": [["yomifuda", False], ["efuda", True]], "pixels": 60}
    usual = client.ask("faces", wanted)["faces"]
    for aspect, tiles in client.ask("look")["aspects"].items():
        assert sum(tile["isChosen"] for tile in tiles) == 1, aspect
        drawn = client.ask("faces", wanted | {"trying": [tiles[-1]["change"]]})
        assert len(drawn["faces"]) == 2, (aspect, drawn["problems"])
    client.change(
        {"op": "paint", "colours": ["#112233", "#445566"]}, {"op": "pattern", "name": "shippo"}
    )
    assert client.ask("faces", wanted)["faces"][1] != usual[1]
    client.change({"op": "paint", "colours": None}, {"op": "pattern", "name": None})
    assert client.ask("faces", wanted)["faces"] == usual


def test_a_new_title_drops_the_logo_of_the_old_one():
    run("init", "mine", "--from", "eto")
    assert read("mine/deck.yaml")[0].logo
    Client("mine").change({"op": "about", "field": "title", "value": "うちの", "was": None})
    assert not read("mine/deck.yaml")[0].logo


def test_worksheets_follow_the_project_and_a_blank_one_replaces_no_drawing():
    write("own.png", encoded(quartered(), "PNG"))
    write("deck.yaml", "title: a\ncards:\n  - {yomifuda: あ, art: own.png}\n  - yomifuda: い\n")
    write("karutaprint.yaml", "deck: deck.yaml\npaper: b4\n")
    client = Client()
    client.finish("make/worksheets", {"count": 2})
    assert pdf.sizes("build/worksheets.pdf") == [(257, 364)] * 2
    assert [*client.finish("scan", ["build/worksheets.pdf"])["result"]["pictures"]] == ["1-02"]


@pytest.mark.parametrize(
    "cards",
    [
        "cards:\n  yomifuda: いぬ",
        "cards: いぬ",
        "cards:\n  - いぬ",
        "cards:\n  - {yomifuda: いぬ, fields: x}",
        "cards:\n  - &a {yomifuda: いぬ}\n  - *a",
        "cards:\n  - &a {yomifuda: いぬ}\n  - <<: *a",
        "cards:\n  - {id: a, yomifuda: いぬ}\n  - {id: a, yomifuda: ねこ}",
    ],
)
def test_a_deck_that_a_change_could_damage_is_left_alone(cards):
    write("deck.yaml", f"title: a\n{cards}\n")
    assert Client().refusal("changes", [{"op": "add", "card": "n", "cells": {}}]) == ["read-only"]


def test_other_ways_of_writing_a_deck_can_be_changed():
    card = "  - id: ~\n    yomifuda:\tい\n    fields: {名前: はな, Level: a}\n"
    write("deck.yaml", f"title: a\nexample: [1-01]\ncards:\n  - yomifuda: あ\n{card}---\n")
    Client().change(
        {"op": "remove", "card": "1-01", "was": {"yomifuda": "あ"}},
        typing("1-02", "けん", "はな", "name"),
        typing("1-02", "b", "a", "Level"),
    )
    (card,) = read("deck.yaml")[0].cards
    texts = [plain(card.fields[field]) for field in ("id", "yomifuda", "名前", "Level")]
    assert texts == ["1-02", "い", "けん", "b"]
    assert "fields: {名前: けん, Level: b}" in Path("deck.yaml").read_text("utf-8")


def test_a_table_whose_rows_share_an_id_is_not_copied():
    write("mine.csv", "番号,読み札\n1,いぬ\n1,ねこ\n")
    write("karutaprint.yaml", "deck: mine.csv\n")
    assert Client().refusal("changes", [{"op": "adopt"}])
    assert not Path("mine.yaml").exists()


def test_undo_removes_a_file_that_a_change_made(client):
    before = snapshot(".")
    client.change({"op": "paint", "colours": ["#112233", "#445566"]})
    assert snapshot(".") != before
    client.ask("undo", {})
    assert snapshot(".") == before
