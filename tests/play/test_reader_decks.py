"""The reader of a user's own deck: its text, languages and recordings."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.support.reader import ENGLISH, JAPANESE, export_reader, silence
from tests.support.running import run, write
from tests.support.samples import likeness

PETS = {"cards": [{"id": "a", "yomifuda": "いぬ"}, {"id": "b", "yomifuda": "ねこ"}]}
TWO_GROUPS = {
    "groups": [
        {"id": "x", "cards": [{"id": "a", "yomifuda": "dog"}]},
        {"id": "y", "prefix": "Little", "cards": [{"id": "b", "yomifuda": "dog"}]},
    ]
}


@pytest.mark.parametrize("text", ["</script><b>", "<!--<script>\"'&amp; {{7*7}} ${x} {count}"])
def test_text_is_shown_and_spoken_as_text(open_reader, text):
    groups = [
        {"id": "1", "name": text, "cards": [{"yomifuda": text, "efuda": text}]},
        {"id": "2", "cards": [{"yomifuda": "ねこ"}]},
    ]
    reader = open_reader(export_reader({"title": text, "maker": text, "groups": groups}))
    shown = reader.page.title(), *map(reader.text, ("h1", "footer small", "#group-1 .name"))
    assert shown == (text,) * 4
    assert not reader.has("b")
    assert reader.hear("group-2", "ordinary", "next", "answer") == [text]
    assert [reader.text("#call"), *reader.alts("img")] == [text] * 3
    assert not reader.has("b")


def test_each_card_is_said_in_its_own_language_and_never_with_both_base_and_ruby(open_reader):
    cards = [
        {"yomifuda": "｜母《はは》は ｜花《はな》がすき"},
        {"yomifuda": "ゐのなかの かはづ", "fields": {"speech": "いのなかの かわず"}},
        {"yomifuda": "APPLE"},
        {"yomifuda": "pomme", "fields": {"lang": "fr"}},
    ]
    voices = [JAPANESE, ENGLISH, {"name": "Hortense", "lang": "fr-FR"}]
    reader = open_reader(export_reader({"cards": cards}, "--lang", "en"), voices)
    assert reader.text("#ordinary strong") == "Read the cards"
    assert not reader.has("#table")
    reader.hear("ordinary", "auto", seconds=40)
    assert {each["text"]: each["lang"] for each in reader.said} == {
        "ハハは ハナがすき": "ja-JP",
        "いのなかの かわず": "ja-JP",
        "apple": "en-US",
        "pomme": "fr-FR",
    }


def test_without_a_voice_a_long_text_shows_whole_with_its_reading(open_reader):
    card = {
        "yomifuda": "奥山に 紅葉踏み分け 鳴く鹿の",
        "reading": "おくやまに もみじふみわけ なくしかの",
    }
    reader = open_reader(
        export_reader({"cards": [card]}), [], viewport={"width": 360, "height": 640}
    )
    for taps in (("ordinary", "next"), ("home", "practice", "next")):
        reader.tap(*taps)
        assert reader.page.inner_text("#call").splitlines() == list(card.values())
        assert reader.page.eval_on_selector("#call", "e => e.scrollHeight - e.clientHeight") <= 1


def test_a_prefix_in_english_is_a_word_of_its_own(open_reader):
    reader = open_reader(export_reader({**TWO_GROUPS, "rules": "eto"}))
    assert reader.has("#table")
    assert sorted(reader.hear("ordinary", "auto", seconds=20)) == ["Little dog", "dog"]


def test_in_practice_either_of_two_cards_that_read_the_same_is_right(open_reader):
    path = export_reader({"cards": [{"yomifuda": "｜橋《はし》"}, {"yomifuda": "はし"}]})
    for order in (("card-0", "card-1"), ("card-1", "card-0")):
        reader = open_reader(path)
        reader.tap("practice", "next", *order)
        assert "おてつき 0回" in reader.text(".banner")


def test_the_faces_are_the_printed_ones(open_reader):
    reader = open_reader(export_reader({"cards": PETS["cards"][:1]}, "--card-size", "60x80"))
    reader.tap("ordinary", "next", "answer")
    for kind in ("yomifuda", "efuda"):
        options = "--deck", "deck.yaml", "--card-size", "60x80", "--out", f"{kind}.png"
        run("preview", "a", "--side", kind, *options)
        source = reader.page.get_attribute(f"img.{kind}", "src")
        shown = Image.open(BytesIO(b64decode(source.partition(",")[2])))
        assert shown.size == (480, 640)
        assert likeness(shown, Path(f"{kind}.png").read_bytes()) > 0.98


def test_recordings_are_played_instead_of_the_voice(open_reader):
    prefix, card = silence(30), silence(40)
    write("recordings/prefix-y.wav", prefix)
    write("recordings/Ｂ.WAV", card)
    reader = open_reader(export_reader(TWO_GROUPS))
    reader.tap("ordinary")
    for _ in range(2):
        reader.page.click("#next")  # A page may play sound only after a real click.
        before = len(reader.said)
        reader.wait(1)
        reader.until_said(before + 1 + reader.has(".prefix"))
    played = [each["recording"] for each in reader.said if "recording" in each]
    assert [b64decode(url.partition(",")[2]) for url in played] == [prefix, card]
    assert [each["text"] for each in reader.said if "text" in each] == ["dog"]


def test_a_recording_that_will_not_play_is_reported_if_no_voice_can_stand_in(open_reader):
    write("recordings/a.mp3", "not a sound")
    path = export_reader({"cards": PETS["cards"][:1]})
    reader = open_reader(path, [])
    reader.tap("ordinary")
    assert not reader.has("#no-voice")
    reader.page.click("#next")
    reader.wait(1)
    reader.page.wait_for_selector("#no-voice")
    reader = open_reader(path)
    reader.tap("ordinary")
    reader.page.click("#next")
    reader.wait(1)
    reader.until_said(1)
    assert reader.said[0]["text"] == "いぬ"


@pytest.mark.parametrize(
    ("files", "status", "said"),
    [
        ({"c.mp3": "x", "Thumbs.db": "x"}, 0, "c.mp3: this matches no card"),
        ({"a.wma": "x"}, 0, "a.wma: this kind of file is not used"),
        ({"a.mp3": "x", "a.wav": "x"}, 1, "there are two recordings"),
        ({"a.m4a": ""}, 1, "a.m4a: the file is empty"),
    ],
)
def test_a_mistake_among_the_recordings_is_named(files, status, said):
    write("deck.csv", "id,yomifuda\na,いぬ\n")
    for name, content in files.items():
        write(f"recordings/{name}", content)
    output = run("export", "reader", "--deck", "deck.csv", status=status)
    assert said in output
    assert "Thumbs" not in output
    assert Path("build").exists() == (status == 0)


def test_it_works_where_the_browser_has_no_speech_and_refuses_storage(tab):
    page = tab()
    page.add_init_script("""
        delete window.speechSynthesis;
        Object.defineProperty(window, "localStorage", { get() { throw Error("refused"); } });""")
    page.goto(export_reader(PETS).as_uri())
    assert page.is_visible("#no-voice")
    for button in ("ordinary", "next", "next", "next"):
        page.click(f"#{button}")
    assert page.is_visible("#end")


def test_a_poem_is_read_to_its_end_and_a_table_may_give_the_speech(open_reader):
    header = "上の句,上の句かな,下の句,下の句かな,speech\n"
    rows = "春の野に,はるののに,花ぞ咲く,はなぞさく,\n"
    rows += "今日の月,けふのつき,山に出づ,やまにいづ,きょうのつき\n"
    write("poems.csv", header + rows)
    run("export", "reader", "--deck", "poems.csv", "--style", "hyakunin")
    reader = open_reader(Path("build/export/reader.html").resolve())
    heard = reader.hear("ordinary", "auto", seconds=20)
    assert sorted(heard) == ["きょうのつき", "はるののに。はなぞさく"]


def test_a_users_own_rules_and_wording(open_reader):
    write("layouts/manual/karuta.yaml", "format: 1\ncalls: from-table\n")
    write("layouts/words/ja.yaml", "format: 1\nreader-table: わが家のルール\n")
    assert open_reader(export_reader(PETS)).text("#table strong") == "わが家のルール"
