"""干支かるた's reader, with each game played to its end."""

import pytest

from tests.support.reader import ENGLISH, JAPANESE
from tests.support.running import run

CALLS = {
    1: "ねずみ うし とら うさぎ りゅう へび うま ひつじ さる とり いぬ いのしし",
    2: "mouse cow tiger rabbit dragon snake horse sheep monkey rooster dog boar",
    3: "いち に さん よん ご ろく なな はち きゅう じゅう じゅういち じゅうに",
    4: "ネ ウシ トラ ウ タツ ミ ウマ ヒツジ サル トリ イヌ イ",
}
CALLS = {group: words.split() for group, words in CALLS.items()}
ALL = [*CALLS[1], *CALLS[2], *CALLS[3], *(f"エトヨみの{sign}" for sign in CALLS[4])]
"""In the deck's order, by which the efuda to tap are numbered."""
ANIMALS = dict(zip(CALLS[1], "鼠牛虎兎龍蛇馬羊猿鶏犬猪", strict=True))


@pytest.fixture(scope="module")
def eto(tmp_path_factory):
    folder = tmp_path_factory.mktemp("読み上げ")
    run("export", "reader", "--out", folder)
    return folder / "reader.html"


def only(*groups):
    return [f"group-{group}" for group in CALLS if group not in groups]


def test_the_full_set_is_one_file_under_3_mb(eto):
    assert eto.stat().st_size < 3_000_000
    assert [path.name for path in eto.parent.iterdir()] == ["reader.html"]


def test_ordinary_karuta_reads_every_card_once_in_its_own_language(open_reader, eto):
    reader = open_reader(eto)
    assert reader.hear("ordinary") == []
    for _ in range(49):
        reader.tap("next")
        reader.wait(1)
    heard = [each["text"] for each in reader.said]
    assert sorted(heard) == sorted(ALL)
    assert heard != ALL
    assert {each["text"] for each in reader.said if each["lang"] == "en-US"} == set(CALLS[2])
    assert "おしまい" in reader.text("#end")
    assert len(reader.alts(".read img")) == 48
    assert reader.hear("back") == heard[-1:]
    again = reader.hear("next", "next", "next") + reader.hear("next") + reader.hear("next")
    assert again != heard[:3]


def test_again_back_speed_and_the_answer(open_reader, eto):
    reader = open_reader(eto)
    [first], [second] = reader.hear(*only(1), "ordinary", "next"), reader.hear("next")
    assert (reader.alts("img.yomifuda"), reader.alts("img.efuda")) == ([second], [])
    assert reader.hear("answer") == []
    assert reader.alts("img.efuda") == [ANIMALS[second]]
    assert reader.hear("again") == [second]
    assert reader.hear("back") == [first]
    assert (reader.text("#status"), reader.alts("img.efuda")) == ("1 / 12", [])
    reader.set(speed=0.7)
    reader.hear("again")
    assert [each["rate"] for each in reader.said[-2:]] == [1, 0.7]
    assert len(reader.hear("next", "next", "next")) == 1  # Those that are skipped are not said.
    for key, status in (("ArrowRight", "5"), (" ", "6"), ("ArrowLeft", "5")):
        reader.page.keyboard.press(key)
        assert reader.text("#status") == f"{status} / 12"


@pytest.mark.parametrize("voice", [JAPANESE, {**JAPANESE, "neverEnds": True}, None])
def test_the_automatic_pace_reaches_the_end_whatever_the_voice_does(open_reader, eto, voice):
    reader = open_reader(eto, [voice] if voice else [])
    heard = reader.hear(*only(1), "ordinary", "auto", seconds=170)
    assert sorted(heard) == sorted(CALLS[1] if voice else [])
    assert reader.has("#end")


def test_the_automatic_pace_keeps_its_gap_and_stops(open_reader, eto):
    reader = open_reader(eto)
    reader.set(gap=10)
    [first] = reader.hear(*only(1), "ordinary", "auto", seconds=10)
    assert reader.alts("img.efuda") == []
    reader.wait(1)
    assert reader.alts("img.efuda") == [ANIMALS[first]]
    assert len(reader.hear(seconds=4)) == 1
    assert reader.hear("auto", seconds=60) == []
    assert reader.hear("auto", "home", seconds=60) == []


def test_it_carries_on_after_a_reload_or_a_stray_tap_on_a_group(open_reader, eto):
    reader = open_reader(eto)
    heard = reader.hear("language", *only(1), "ordinary", "next") + reader.hear("next")
    reader.page.reload()
    assert (reader.text("#status"), reader.text("#again")) == ("2 / 12", "Again")
    assert reader.hear("again") == heard[-1:]
    reader.tap("home", "group-2")
    assert not reader.has("#restart-ordinary")
    reader.tap("group-2", "ordinary")
    heard += [reader.hear("next")[0] for _ in range(10)]
    assert sorted(heard) == sorted(CALLS[1])
    reader.tap("home", "restart-ordinary")
    assert reader.text("#status") == "0 / 12"


@pytest.mark.parametrize(("groups", "call"), [((1, 4), "エトヨみの"), ((3, 4), ""), ((4,), "")])
def test_the_prefix_is_said_only_where_groups_share_readings(open_reader, eto, groups, call):
    reader = open_reader(eto)
    [heard] = reader.hear(*only(*groups), "table", "card-36", "card-37", "next", seconds=4)
    assert heard in (f"{call}ネ", f"{call}ウシ")
    assert reader.has(".prefix") == bool(call)


def test_the_circles_game_calls_only_a_card_on_the_table(open_reader, eto):
    reader, left, places = open_reader(eto), list(range(12)), set()
    reader.tap(*only(1), "table", "card-0")
    assert reader.page.is_disabled("#next")
    reader.tap("card-0")
    while len(left) > 1:
        up = left[-3:]
        assert reader.hear(*(f"card-{number}" for number in up), "next", seconds=1.9) == []
        assert not reader.has("#call")
        [heard] = reader.hear(seconds=1.3)
        places.add(up.index(called := ALL.index(heard)))
        left.remove(called)
        if len(left) == 6:
            reader.page.reload()
            assert reader.hear("again") == [heard]
        reader.tap("next")
        assert len(left) == 1 or reader.page.is_disabled(f"#card-{called}")
    assert places == {0, 1, 2}
    assert len(reader.alts("#end img")) == 11


def test_the_circles_game_can_be_undone_and_finished_early(open_reader, eto):
    reader = open_reader(eto)
    assert reader.hear("table", "card-0", "card-13", "next", "back", seconds=5) == []
    [heard] = reader.hear("next", seconds=4)
    reader.tap("next")
    assert reader.text("#status") == "のこり 47まい"
    assert reader.hear("back", "again") == [heard]
    assert reader.text("#status") == "のこり 48まい"
    reader.tap("next", "finish")
    assert len(reader.alts("#end img")) == 1


def test_practice_is_against_the_clock_and_keeps_the_best_time(open_reader, eto):
    reader = open_reader(eto)
    reader.set(laid=6)

    def take(cards, first, seconds):
        for _ in range(cards):
            [heard] = reader.hear(first, seconds=seconds)
            first = f"card-{ALL.index(heard)}"
        return first

    reader.tap("language", "practice")
    assert len(reader.alts(".laid img")) == 6
    right = take(3, "next", 2)
    reader.page.click(f".laid .tap:enabled:not(#{right})")
    assert reader.text("#clock") == "9.0 s"
    reader.page.reload()
    reader.wait(30)
    reader.tap(take(4, "next", 1))
    assert reader.text(".banner") == "A new record!13.0 sWrong touches: 1"
    reader.tap("next")
    reader.tap(take(6, "next", 3))
    assert reader.text(".banner") == "Best: 13.0 s18.0 sWrong touches: 0"


def test_without_a_voice_it_says_so_and_shows_the_text_large(open_reader, eto):
    reader = open_reader(eto, [], viewport={"width": 390, "height": 750})
    assert "声がありません" in reader.text("#no-voice")
    assert reader.hear(*only(1), "ordinary", "next") == []
    assert reader.text("#call") in CALLS[1]

    def size():
        return reader.page.eval_on_selector("#call", "e => parseInt(getComputedStyle(e).fontSize)")

    assert size() >= 48
    late = "v => { voices = [v]; speechSynthesis.dispatchEvent(new Event('voiceschanged')) }"
    reader.page.evaluate(late, {**JAPANESE, "lang": "ja_JP"})
    assert not reader.has("#no-voice")
    assert size() < 30
    assert reader.hear("again") == [reader.text("#call")]
    assert reader.said[0]["lang"] == "ja-JP"


def test_a_voice_on_the_device_comes_first_and_one_that_fails_is_passed_over(open_reader, eto):
    remote = {"name": "remote", "lang": "ja-JP", "default": True}
    reader = open_reader(eto, [remote, ENGLISH, {**JAPANESE, "fails": True}])
    reader.hear(*only(1), "ordinary", "next")
    reader.hear("again")
    assert [each["voice"] for each in reader.said] == [JAPANESE["name"], "remote"]


def test_english_falls_back_on_kana_and_numbers_may_be_in_english(open_reader, eto):
    reader = open_reader(eto, [JAPANESE])
    assert reader.hear("table", "card-12", "card-13", "next", seconds=4) in (["マウス"], ["カウ"])
    reader = open_reader(eto)
    reader.tap("settings", "english")
    reader.close()
    assert reader.hear("table", "card-24", "card-25", "next", seconds=4) in (["one"], ["two"])


@pytest.mark.parametrize(("width", "height"), [(320, 560), (740, 340), (1366, 700)])
def test_every_screen_fits_in_both_languages(open_reader, eto, width, height):
    reader = open_reader(eto, [], viewport={"width": width, "height": height})
    outside = """all => all.filter(element => {
        const box = element.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
            || Math.min(box.width, box.height) < 30;
    }).map(element => element.id || element.className)"""
    watched = "#ordinary, nav button, header button, .pair .card, #call"
    screens = "ordinary next", "answer", "home table", "home practice next", "home language"
    for taps in screens * 2:
        reader.tap(*taps.split())
        assert reader.page.eval_on_selector_all(watched, outside) == [], taps
        assert reader.page.evaluate("document.documentElement.scrollWidth") == width
