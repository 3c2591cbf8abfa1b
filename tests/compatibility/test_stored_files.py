"""What was stored with release 1.0.0 opens whole.

The commands' work on these projects is in `test_interface.py`, and on order folders in
`jobs/orders/test_folders.py`.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import pdf, released
from tests.support.app import Client
from tests.support.running import INPUTS, run, snapshot, write

TITLES = {"starter": "わが｜家《や》のかるた", "edited": "Four Seasons", "copies": "Eto Karuta"}
IDS = {
    "starter": list("aiu"),
    "edited": list("aiue"),
    "copies": [f"{group}-{card:02}" for group in "1234" for card in range(1, 13)],
}


def finish(client, route, **body):
    task = client.finish(route, body)
    assert task.get("result"), task
    return task["result"]


@pytest.mark.parametrize("project", IDS)
def test_no_key_is_passed_over_as_unknown(project):
    released.lay_out(project)
    said = run("check", "--deck", "deck.yaml").splitlines()
    warnings = [line for line in said if line.startswith("warning")]
    assert [line for line in warnings if "no picture" not in line] == []


@pytest.mark.parametrize("project", IDS)
def test_every_screen_of_the_app_opens_it_and_changes_nothing(project):
    released.lay_out(project)
    before, client = snapshot("."), Client()
    (listed,) = client.ask("shelf")["projects"]
    assert listed["pairs"] == len(IDS[project])
    state = client.ask("project")
    assert (state["about"]["title"], state["problems"]) == (TITLES[project], [])
    assert [card["id"] for card in state["cards"]] == IDS[project]
    assert state["deck"]["isEditable"] and not state["deck"]["isBundled"]
    assert {problem["code"] for problem in client.ask("problems")["problems"]} <= {
        "cards-without-pictures"
    }
    wanted = {
        "card": IDS[project][-1],
        "sides": [["yomifuda", False], ["efuda", False]],
        "pixels": 50,
    }
    assert len(set(client.ask("faces", wanted)["faces"])) == 2
    for aspect in ("style", "backs", "initials"):
        assert sum(tile["isChosen"] for tile in client.ask("look")["aspects"][aspect]) == 1
    assert client.ask("orders")["problems"] == []
    assert snapshot(".") == before


@pytest.mark.parametrize("project, out", [("starter", "build"), ("edited", "printed")])
def test_the_app_prints_what_the_command_does(project, out):
    released.lay_out(project)
    run("build", "--out", "by-command")
    assert finish(Client(), "make/build")["folder"] == out
    assert snapshot(out) == snapshot("by-command")


@pytest.mark.parametrize("project", IDS)
def test_an_edit_in_the_app_changes_its_own_line_alone(project):
    released.lay_out(project)
    before = snapshot(".")
    card = IDS[project][1]
    Client().change(
        {"op": "set", "card": card, "field": "efuda", "value": "あたらしい", "was": None}
    )
    after = snapshot(".")
    then, now = (files.pop("deck.yaml").decode().splitlines() for files in (before, after))
    (changed,) = (new for old, new in zip(then, now, strict=True) if new != old)
    assert "あたらしい" in changed and after == before


def test_a_change_of_setting_keeps_the_others():
    released.lay_out("edited")
    then = Path("karutaprint.yaml").read_text("utf-8")
    Client().change({"op": "option", "name": "flip", "value": "long"})
    assert Path("karutaprint.yaml").read_text("utf-8") == then.replace("flip: short", "flip: long")


def test_a_stored_template_gets_every_name_and_figure():
    released.lay_out("edited")
    run("manual")
    text = pdf.text("printed/manual.pdf")
    for filled in (
        *(
            "わたしのあそびかた",
            "わたしたち",
            "4組",
            "かどにちゅうい",
            "はるの札です。はるのharuno",
        ),
        *("asahi", "おひさま", "はるのおぼえがき", "あさのおぼえがき1a", "paint", "※1"),
        *("20あまり11あまり12あまり0", "ひとりめ", "よむ", "ふたりめ"),
    ):
        assert filled in text


def test_stored_words_and_fonts_reach_the_paper():
    released.lay_out("edited")
    run("orders", "orders.csv")
    assert "まいどありがとう" in pdf.text("printed/orders/A-1/slip.pdf")
    assert "【にほんご】" in pdf.text("printed/orders/summary.pdf")
    fronts = Path("printed/orders/A-1/cards.pdf")
    assert "わたしのものさし" in pdf.text(fronts) and "1まいめ（ぜんぶで" in pdf.text(fronts)
    assert b"+Block" in fronts.read_bytes()


@pytest.mark.parametrize(
    "build", [lambda: run("build"), lambda: finish(Client(), "make/build")], ids=["command", "app"]
)
def test_a_stored_manifest_says_which_files_are_stale(build):
    released.lay_out("starter")
    stored = write("build/manifest.json", (released.STORED / "manifest.json").read_bytes())
    for name in [*json.loads(stored.read_bytes())["files"], "mine.pdf"]:
        write(f"build/{name}", "old")
    assert Path("build/box.pdf").exists()
    build()
    left = snapshot("build")
    assert left.pop("mine.pdf") == b"old" and b"old" not in left.values()
    assert set(left) == {"cards.pdf", "job.pdf", "manual.pdf", "manifest.json"}


def test_the_app_takes_over_stored_order_folders_as_the_command_does():
    shutil.copytree(INPUTS / "orders/released", ".", dirs_exist_ok=True)
    client = Client()
    for name in ("own.csv", "booth.csv"):
        client.ask("orders/files", Path(name).read_bytes(), name=name)
    desk = client.ask("orders")
    assert {order["number"] for order in desk["orders"]} == {"A-1", "A-2", "5001"}
    assert [product["product"] for product in desk["products"]] == ["101", "102"]
    made = finish(client, "orders/make")
    assert (len(made["orders"]), made["problems"], desk["problems"]) == (3, [], [])
    run("orders", "orders", "--out", "fresh")
    assert snapshot("build/orders") == snapshot("fresh")
    assert "見本花子様おめでとう" in pdf.text("build/orders/A-1/manual.pdf")
