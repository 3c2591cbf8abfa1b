"""Open fields, backs, and the styles that are made of them."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import karutaprint
from karutaprint.model.cards.kana import SYLLABARY, kimariji
from tests.support import pdf
from tests.support.running import INPUTS, errors, manifest, run, snapshot, write
from tests.support.samples import RED, block_font, encoded, quartered


def sides(kind, side="front", folder="build"):
    return [c for c in manifest(folder)["cards"] if (c["kind"], c["side"]) == (kind, side)]


def characters(entry):
    x, y, width, height = entry["trim_mm"]
    found = pdf.characters(f"build/{entry['file']}", entry["page"])
    return [
        (c, cx - x, cy - y) for c, cx, cy in found if 0 < cx - x < width and 0 < cy - y < height
    ]


def text(entry):
    return "".join(char for char, _, _ in characters(entry))


def vertical_text(entry):
    """Down each column, from the right."""
    from_right = sorted(characters(entry), key=lambda c: -c[1])
    columns = np.cumsum([0, *(one[1] - other[1] > 2 for one, other in pairwise(from_right))])
    read = sorted((column, y, c) for column, (c, _, y) in zip(columns, from_right, strict=True))
    return "".join(char for *_, char in read)


def colour(entry, x, y):
    card = pdf.crop(pdf.render(f"build/{entry['file']}", entry["page"]), entry["trim_mm"])
    return tuple(card[round(4 * y), round(4 * x)])


def class_deck(kana=SYLLABARY):
    rows = "".join(
        f"{k}のつく ことばを さがそう,こども{n},{k}のせつめい\n" for n, k in enumerate(kana)
    )
    return write("組.csv", f"読み札,名前,説明\n{rows}")


def test_any_column_can_be_shown_and_can_switch_a_box():
    write("deck.csv", "読み札,産地,当たり,メモ\nりんご,青森,○,x\nみかん,,,\n")
    write(
        "layouts/cards/verse.yaml",
        "extends: verse\nyomifuda:\n  from: {bottom: 4, height: 5, field: 産地}\n"
        "  lucky: {when: 当たり, height: 5, top: 4, text: あたり}\n"
        "  other: {when: no-当たり, height: 5, top: 4, text: はずれ}\n",
    )
    said = run("build", "--deck", "deck.csv", "--no-manual")
    assert list(map(text, sides("yomifuda"))) == ["りんご青森あたり", "みかんはずれ"]
    assert 'Note: no card shows these columns: "メモ".' in said and "warning" not in said


def test_a_yaml_cards_own_fields_and_a_picture_on_the_yomifuda():
    write("a.png", encoded(quartered(), "PNG"))
    write("deck.yaml", "cards: [{yomifuda: あ, art: a.png, fields: {Hint: ひんと}}]")
    boxes = "{art: {field: art}, hint: {field: hint+id, height: 9}}"
    write("layouts/cards/verse.yaml", f"yomifuda: {boxes}\nefuda: {{a: {{field: yomifuda}}}}")
    karutaprint.build(deck="deck.yaml", manual=False)
    (card,) = sides("yomifuda")
    assert text(card) == "ひんと1-01" and colour(card, 10, 10) == RED
    (listed,) = json.loads(run("list", "--json", "--deck", "deck.yaml"))["cards"]
    assert (listed["fields"]["hint"], listed["fields"]["kimariji"]) == ("ひんと", "あ")


@pytest.mark.parametrize("box", ["{field: 産知}", "{when: intials}"])
def test_a_field_that_the_deck_lacks_is_a_slip(box):
    write("layouts/cards/verse.yaml", f"extends: verse\nyomifuda:\n  extra: {box}")
    (problem,) = errors(deck=write("deck.csv", "読み札,産地\nりんご,青森"))
    assert (problem.code, problem.line) == ("unknown-field", 3)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"flip": "short"},
        {"backs": "separate", "paper": "b5"},
        {"backs": "fold"},
        {"backs": "fold", "paper": "a3"},
        {"paper": "a3", "flip": "short"},
    ],
    ids=str,
)
def test_each_back_is_its_own_cards_and_upright_when_the_card_is_turned_over(options):
    karutaprint.build(deck=class_deck("あいうえお"), style="school", manual=False, **options)
    paper = np.array(pdf.sizes("build/cards.pdf")[0])
    pairs = zip("あいうえお", sides("yomifuda"), sides("yomifuda", "back"), strict=True)
    for kana, front, back in pairs:
        assert f"{kana}のせつめい" in text(back)
        centres = [np.add(c["trim_mm"][:2], np.divide(c["trim_mm"][2:], 2)) for c in (front, back)]
        mirrored = np.isclose(centres[0] + centres[1], paper) & ~np.isclose(*centres)
        if not mirrored.any():  # On the middle line, so go by the route.
            mirrored = np.array([True, False]) ^ (options.get("flip") == "short")
        # The initial is at the head of both sides. Seen through the paper, the heads must agree.
        heads = [
            max(
                (
                    np.subtract(at, np.divide(side["trim_mm"][2:], 2))
                    for c, *at in characters(side)
                    if c == kana
                ),
                key=np.linalg.norm,
            )
            for side in (front, back)
        ]
        assert np.dot(heads[0], np.where(mirrored, -heads[1], heads[1])) > 500


def test_preview_shows_backs():
    path = karutaprint.preview(
        "1-01", deck=class_deck("あ"), style="school", back=True, side="efuda"
    )
    assert path.name == "1-01-efuda-back.png"
    assert np.median(pdf.pixels_of(path).reshape(-1, 3), axis=0).tolist() == [63, 159, 196]


def test_a_class_gets_six_sets_that_can_be_told_apart_and_a_giant_one():
    options = ["--deck", class_deck(), "--style", "school", "--no-manual"]
    said = run("build", *options, "--copies", 6, "--tell-apart")
    assert "528 cards on 60 A4 sheets" in said and "Note: no" not in said and "warning" not in said
    assert (
        text(sides("yomifuda")[1]).endswith("こども1い") and text(sides("efuda")[1]) == "こども1い"
    )
    backs = sides("efuda", "back")
    assert [text(back) for back in backs[::44]] == ["11", "22", "33", "44", "55", "6.6."]
    assert len({colour(back, 26, 36.5) for back in backs[::44]}) == 6
    assert colour(backs[0], 26, 36.5) == colour(backs[43], 26, 36.5)

    assert "44 cards on 44 A3 sheets" in run(
        "build", *options, "--side", "efuda", "--card-size", "full", "--paper", "a3"
    )
    assert sides("efuda")[0]["trim_mm"] == [10, 10, 277, 400] and not sides("yomifuda")


def test_a_standing_side_is_only_for_previews():
    write("karutaprint.yaml", "side: efuda")
    assert "2 cards" in run("check", "--cards", "1-01")
    assert karutaprint.preview("1-01", dpi=10).name == "1-01-efuda.png"


@pytest.mark.parametrize("options", [{}, {"backs": "fold"}, {"paper": "b5"}], ids=str)
def test_a_size_that_does_not_fit_names_one_that_does(options):
    (problem,) = errors(cards="1-01", card_size="520x730", **options)
    size = dict(problem.advice.arguments)["size"]
    karutaprint.build(cards="1-01", card_size=size, **options)
    karutaprint.build(cards="1-01", card_size="full", lamination="sealed", seal=5, **options)


def test_check_reports_kana_that_are_missing_or_used_twice():
    deck = class_deck(SYLLABARY.replace("ぬ", "ナ").replace("か", "が").replace("む", ""))
    said = run("check", "--deck", deck, "--style", "school", "--no-manual")
    assert "no card starts with these kana: ぬ む\n" in said
    assert '"な" is also the initial of card 1-21' in said


def test_an_initial_that_is_not_kana_is_warned_of():
    said = run("check", "--deck", write("d.csv", "読み札\n朝の うた"), "--style", "school")
    assert '"朝" should be in kana' in said


def test_hyakunin():
    karutaprint.build(deck=INPUTS / "decks/hyakunin.csv", style="hyakunin", manual=False)
    first = "中納言朝忠逢ふことの絶えてしなくはなかなかに人をも身をも恨みざらまし"
    assert vertical_text(sides("yomifuda")[0]) == first
    pitches, columns = set(), []
    for card in sides("efuda"):
        found = characters(card)
        columns.append(["".join(c for c, x, _ in found if x // (52 / 3) == n) for n in (2, 1, 0)])
        pitches |= {size for c, size in pdf.type_sizes("build/cards.pdf")[0] if size > 20}
    assert columns[1] == ["またふみも", "みすあまの", "はしたて"]
    assert columns[4] == ["ありあけの", "つきをまち", "いてつるかな"] and len(pitches) == 1
    assert len({colour(card, 1, 30) for card in sides("efuda")}) == 4
    backs = [vertical_text(back) for back in sides("efuda", "back")]
    assert backs[0].startswith("あふこ逢ふことの") and backs[1].startswith("おほえ大江山")


@pytest.mark.parametrize("style, face", [("hyakunin-pale", "じぶん"), ("hyakunin-plain", "")])
def test_kimariji_on_the_face_or_nowhere_and_a_decks_own_wins(style, face):
    deck = write("d.csv", "上の句,下の句,決まり字\nあきのたの,わがころもでは,じぶん")
    karutaprint.build(deck=deck, style=style, manual=False)
    assert sorted(text(sides("efuda")[0])) == sorted(f"{face}わかころもては")
    assert text(sides("efuda", "back")[0]) == ""


@pytest.mark.parametrize(
    "readings, found",
    [
        (["あふことの", "おほえやま", "おほけなく", "あきのたの"], "あふこ おほえ おほけ あ"),
        (["をぐらやま", "おくやまに", "むらさめの"], "をぐ おく む"),
        (["けふこそは", "きょうみれば", "きみがため"], "け きょ きみ"),
        (["アサ ぼらけ あ", "あさぼらけ うぢ", "あさ"], "あさぼらけあ あさぼらけう あさ"),
    ],
)
def test_kimariji_goes_by_sound(readings, found):
    assert kimariji(readings) == found.split()


@given(st.lists(st.text("あかさた", min_size=6, max_size=6), min_size=1, max_size=30, unique=True))
def test_kimariji_is_the_shortest_beginning_that_no_other_has(readings):
    for start in kimariji(readings):
        assert sum(reading.startswith(start) for reading in readings) == 1
        assert len(start) == 1 or sum(reading.startswith(start[:-1]) for reading in readings) > 1


@pytest.mark.parametrize(
    "header", ["初句,二句,三句,四句,結句", "verse_1,verse2,Verse 3,verse4,verse5"]
)
def test_a_poem_may_have_a_column_for_each_phrase(header):
    write("d.csv", f"{header}\nあしびきの,やまどりのをの,しだりをの,ながながしよを,ひとりかもねむ")
    (card,) = json.loads(run("list", "--json", "--deck", "d.csv", "--style", "hyakunin"))["cards"]
    assert card["yomifuda"] == "あしびきの やまどりのをの しだりをの"
    assert card["efuda"] == "ながながしよを ひとりかもねむ"
    write("d.csv", "上の句,上の句,下の句\nあ,い,う")
    assert "both give yomifuda" in errors(deck="d.csv", style="hyakunin")[0].message


@pytest.mark.parametrize("style, kind", [("school", "yomifuda"), ("hyakunin", "efuda")])
def test_a_copys_number_covers_no_text_on_the_back(style, kind):
    deck = write("d.csv", f"読み札,説明,決まり字\nあ,{'国' * 90},{'あ' * 6}")
    corners = []
    for tell_apart in (True, False):
        karutaprint.build(deck=deck, style=style, manual=False, tell_apart=tell_apart)
        (back,) = sides(kind, "back")
        pixels = pdf.crop(pdf.render("build/cards.pdf", back["page"]), back["trim_mm"])
        corners.append(pixels[-4 * 13 : -4 * 6, -4 * 13 : -4 * 6].astype(int))
    told, bare = corners
    is_ink = bare[..., 1] < 120
    assert is_ink.any() and np.abs(told - bare)[is_ink].max() == 0


def test_words_are_horizontal_even_in_japanese():
    karutaprint.build(deck=write("d.csv", "単語,意味\napple,りんご"), style="words", manual=False)
    (yomifuda,), (efuda,), (back,) = sides("yomifuda"), sides("efuda"), sides("efuda", "back")
    assert (text(yomifuda), text(efuda), text(back)) == ("appleりんご", "りんご", "appleりんご")
    assert np.ptp([y for _, _, y in characters(efuda)]) < 1


@pytest.mark.parametrize("starter", ["verse", "school", "hyakunin", "words"])
def test_each_starter_builds_without_a_warning(starter):
    run("init", "新", "--from", starter)
    assert Path("新/build/box.pdf") in karutaprint.build(root="新", box=True, leaflet=True)


def test_a_copy_of_eto_builds_the_same_and_can_be_changed(full_set):
    run("init", "新", "--from", "eto")
    karutaprint.build(root="新")
    assert snapshot("新/build") == snapshot(full_set)
    for name, old, new in (
        ("新/deck.yaml", "yomifuda: りゅう", "yomifuda: たつ"),
        ("新/layouts/manual/eto.ja.md.j2", "1回休みです。", "2回休みです。"),
    ):
        write(name, Path(name).read_text("utf-8").replace(old, new))
    assert "2回休みです" in pdf.prose(karutaprint.manual(root="新"))
    assert "たつ" in run("list", "--deck", "新/deck.yaml", "--groups", 1)


@pytest.mark.parametrize(
    "style, table, listed",
    [
        ("school", "文,名前,説明,メモ\nあさ,はな,せつめい,ないしょ", "あさ（せつめい）はな"),
        ("hyakunin", "上の句,下の句,歌人\nあき,わが,天智", "あき（天智）わが決まり字あ"),
        ("hyakunin-plain", "上の句,下の句\nあき,わが\nはる,ころ", "あきわが1-02"),
        ("words", "単語,意味,名前\napple,りんご,ないしょ", "appleりんご"),
    ],
)
def test_the_rulebook_lists_what_the_cards_show_and_no_other_column(style, table, listed):
    path = karutaprint.manual(deck=write("d.csv", table), style=style)
    assert listed in pdf.prose(path) and "ないしょ" not in pdf.text(path)
    assert ("決まり字" in pdf.text(path)) == (style == "hyakunin")


def test_the_rulebook_can_list_a_name_that_only_the_cards_font_has():
    block_font("あ\U00030000").save("gaiji.ttf")
    deck = write("d.csv", "文,名前\nあ,\U00030000\U00030000")
    run("build", "--deck", deck, "--style", "school", "--font", "gaiji.ttf", "--leaflet")
    assert all(b"Block" in Path(f"build/{n}.pdf").read_bytes() for n in ("manual", "leaflet"))


@pytest.mark.parametrize(
    "headers, style", [("文字,文", "school"), ("上の句,下の句", "hyakunin"), ("英語,和訳", "words")]
)
def test_headers_that_a_style_knows_lead_to_it(headers, style):
    (problem,) = errors(deck=write("d.csv", f"{headers}\nあ,あめ"))
    assert problem.hint.startswith(f"--style {style} knows") and "--column" in problem.hint
    assert "--style" not in errors(deck=write("d.csv", "甲,乙\nあ,い"))[0].hint


def test_columns_that_are_not_shown_say_what_would_show_them():
    check = ["check", "--deck", class_deck("あ"), "--no-manual"]
    assert "--style school shows names" in run(*check)
    said = run(*check, "--style", "school", "--backs", "none")
    assert 'columns: "説明".\nWith --backs none' in said


def test_efuda_that_say_the_same_are_noted():
    deck = write("d.csv", "単語,意味\nbig,おおきい\nsmall,ちいさい\nlarge,おおきい")
    assert "take: 1-01 = 1-03\n" in run("check", "--deck", deck, "--style", "words", "--no-manual")


def test_a_poem_without_spaces_or_without_its_portrait_is_named():
    write("a.png", encoded(quartered().resize((900, 900)), "PNG"))
    rows = "秋の田の かりほの庵の 苫をあらみ,わが,a.png\n秋風にたなびく雲の絶え間より,もれ,"
    deck = write("d.csv", f"上の句,下の句,画像\n{rows}")
    said = run("check", "--deck", deck, "--style", "hyakunin-plain", "--no-manual")
    assert "break inside one: 1-02\n" in said and "these cards have no picture: 1-02\n" in said


def test_unknown_styles_and_starters_name_the_known():
    assert "Did you mean school?" in errors(style="schol")[0].hint
    assert "eto, hyakunin, school, verse, words" in run("init", "x", "--from", "y", status=1)
